//! Gaps in rails and outer walls, and floors that no stairs lead to. With no hero to go by, it goes cell by cell.

use super::{Storeys, overlap_from_above};
use crate::map::plan::Meaning;
use crate::map::warning::{self, Warnings};
use crate::{Box3, Kinds, Vec3, View};

/// A larger map is not checked, as that would take longer than loading it.
const MOST_CELLS: i64 = 1 << 19;
/// An opening is a gap if the wall that it is in is this many times as long. Otherwise the edge is open by design.
const WALL_TO_GAP: usize = 3;
const SIDES: [Vec3; 4] = [Vec3::new(1, 0, 0), Vec3::new(-1, 0, 0), Vec3::new(0, 1, 0), Vec3::new(0, -1, 0)];

#[derive(Clone, Copy, Default)]
struct Cell {
    has_floor: bool,
    /// Some of it is solid, if only a thin rail.
    has_wall: bool,
    /// Its middle is solid.
    is_blocked: bool,
    has_stairs: bool,
    /// For stairs with rails, the one side by which they are left on this level.
    way_off: Option<Vec3>,
    /// An object, such as a door, says that one may leave here.
    has_object: bool,
}

/// The cells of the main grid from level 0 up. The z of a cell is its level.
struct Levels {
    origin: Vec3,
    cell_size: Vec3,
    count: Vec3,
    cells: Vec<Cell>,
}

impl Levels {
    fn index(&self, cell: Vec3) -> Option<usize> {
        let Vec3 { x, y, z } = self.count;
        let is_inside = (0..x).contains(&cell.x) && (0..y).contains(&cell.y) && (0..z).contains(&cell.z);
        is_inside.then(|| ((cell.z * y + cell.y) * x + cell.x) as usize)
    }

    fn get(&self, cell: Vec3) -> Option<Cell> {
        self.index(cell).map(|index| self.cells[index])
    }

    fn all(&self) -> impl Iterator<Item = Vec3> + use<> {
        let Vec3 { x, y, z } = self.count;
        (0..x * y * z).map(move |index| Vec3::new(index % x, index / x % y, index / (x * y)))
    }

    fn on(&self, level: i32) -> impl Iterator<Item = Vec3> + use<> {
        let Vec3 { x, y, .. } = self.count;
        (0..x * y).map(move |index| Vec3::new(index % x, index / x, level))
    }

    fn pixels(&self, cell: Vec3) -> Box3 {
        let size = self.cell_size;
        Box3::new(
            self.origin + Vec3::new(cell.x * size.x, cell.y * size.y, cell.z.saturating_mul(size.z)),
            size,
        )
    }

    fn mark(&mut self, area: Box3, level: i32, mark: impl Fn(&mut Cell)) {
        let span = |min: i32, size: i32, origin: i32, side: i32, count: i32| {
            (min - origin).div_euclid(side).max(0)
                ..=(min + size.max(1) - 1 - origin).div_euclid(side).min(count - 1)
        };
        for y in span(area.min.y, area.size.y, self.origin.y, self.cell_size.y, self.count.y) {
            for x in span(area.min.x, area.size.x, self.origin.x, self.cell_size.x, self.count.x) {
                if let Some(index) = self.index(Vec3::new(x, y, level)) {
                    mark(&mut self.cells[index]);
                }
            }
        }
    }

    fn is_walkable(&self, cell: Vec3) -> bool {
        self.get(cell).is_some_and(|it| (it.has_floor || it.has_stairs) && !it.is_blocked)
    }

    /// The cells not yet `seen` that `steps` lead to from `starts`.
    fn flood<I: Iterator<Item = Vec3>>(
        &self,
        starts: Vec<Vec3>,
        seen: &mut [bool],
        steps: impl Fn(Vec3) -> I,
    ) -> Vec<Vec3> {
        let (mut waiting, mut found) = (starts, Vec::new());
        while let Some(cell) = waiting.pop() {
            if let Some(index) = self.index(cell).filter(|&index| !seen[index] && self.is_walkable(cell)) {
                seen[index] = true;
                found.push(cell);
                waiting.extend(steps(cell));
            }
        }
        found
    }

    /// Whether the rails and ends of stairs let a step pass.
    fn may_step(&self, from: Vec3, to: Vec3) -> bool {
        match [from, to].map(|cell| self.get(cell).and_then(|it| it.way_off)) {
            [Some(way_off), None] => way_off == to - from,
            [None, Some(way_off)] => way_off == from - to,
            _ => true,
        }
    }

    /// Where a step to one side ends, after any fall.
    fn landing(&self, mut cell: Vec3) -> Vec3 {
        while self.get(cell).is_some_and(|it| !(it.has_floor || it.has_stairs || it.is_blocked)) {
            cell.z -= 1;
        }
        cell
    }
}

impl Storeys<'_> {
    pub(super) fn check_floors(&self, warnings: &mut Warnings) {
        let Some(levels) = self.levels() else { return };
        if !self.plan.has_neighbours {
            // A layered world's upper floors have their rails checked instead.
            let count = if self.world.view() == View::Layered { 1 } else { levels.count.z };
            (0..count).for_each(|level| check_outer_wall(&levels, level, warnings));
        }
        // The tops of a top-down world's walls are floors too, with no rails and no way up.
        if self.world.view() != View::Layered {
            return;
        }
        let mut reached = vec![false; levels.cells.len()];
        levels.flood(levels.on(0).collect(), &mut reached, |cell| {
            let is_stairs = |cell| levels.get(cell).is_some_and(|it| it.has_stairs);
            let climbs = [1, -1]
                .map(|z| cell + Vec3::new(0, 0, z))
                .map(|next| (is_stairs(cell) && is_stairs(next)).then_some(next));
            let steps =
                SIDES.map(|side| levels.may_step(cell, cell + side).then(|| levels.landing(cell + side)));
            steps.into_iter().chain(climbs).flatten()
        });
        let mut seen = vec![false; levels.cells.len()];
        for start in levels.all().filter(|&cell| cell.z > 0 && levels.is_walkable(cell)) {
            let floor =
                levels.flood(vec![start], &mut seen, |cell| SIDES.map(|side| cell + side).into_iter());
            self.check_rails(&levels, &floor, warnings);
            if !floor.is_empty()
                && !floor.iter().filter_map(|&cell| levels.index(cell)).any(|index| reached[index])
            {
                let message = format!("no stairs lead from the ground to this floor on level {}", start.z);
                warnings.add_each(warning::new("unreachable", message).at(levels.pixels(start)));
            }
        }
    }

    fn levels(&self) -> Option<Levels> {
        let (grid, height) = (&self.plan.grids[0], self.world.level_height());
        let count = Vec3 { z: grid.origin.z / height + grid.count.z, ..grid.count };
        let area = i64::from(count.x) * i64::from(count.y);
        // Marking an object costs up to a level's cells.
        let marking = area.saturating_mul(self.plan.objects.len() as i64);
        if area.saturating_mul(count.z.into()) > MOST_CELLS || marking > MOST_CELLS << 8 {
            return None;
        }
        let (origin, cell_size) = (Vec3 { z: 0, ..grid.origin }, Vec3 { z: height, ..grid.cell_size });
        let mut levels = Levels { origin, cell_size, count, cells: Vec::new() };
        let look_at = |cell: Vec3| {
            let area = levels.pixels(cell);
            let middle = area.min + Vec3::xy(cell_size.x / 2, cell_size.y / 2);
            Cell {
                has_floor: self.has_floor(area, cell.z),
                has_wall: self.has(Kinds::SOLIDS | Kinds::ONE_WAYS, area, area.min.z),
                is_blocked: self.has(Kinds::SOLIDS, middle.into(), area.min.z),
                ..Cell::default()
            }
        };
        levels.cells = levels.all().map(look_at).collect();
        for object in &self.plan.objects {
            let (area, verdict) = (object.listed.bounds, object.verdict);
            match verdict.meaning {
                Meaning::Stairs => (verdict.level.max(0)..=(verdict.level + verdict.height).min(count.z))
                    .for_each(|level| {
                        let mut way_off = Vec3::ZERO;
                        way_off[verdict.up.axis()] =
                            verdict.up.sign() * if level == verdict.level { -1 } else { 1 };
                        let way_off = (!verdict.has_open_sides).then_some(way_off);
                        levels.mark(area, level, |cell| (cell.has_stairs, cell.way_off) = (true, way_off));
                    }),
                Meaning::Sensor | Meaning::Nothing => {
                    levels.mark(area, verdict.level, |cell| cell.has_object = true)
                }
                _ => {}
            }
        }
        Some(levels)
    }

    fn check_rails(&self, levels: &Levels, floor: &[Vec3], warnings: &mut Warnings) {
        let (mut rails, mut gaps) = (0, Vec::new());
        for &cell in floor {
            let Some(here) = levels.get(cell).filter(|it| !it.has_stairs && !it.has_object) else { continue };
            for side in SIDES {
                match levels.get(cell + side) {
                    Some(next) if next.has_wall => rails += 1,
                    Some(next) if next.has_floor || next.has_stairs || next.has_object => {}
                    _ if here.has_wall => rails += 1,
                    None if self.plan.has_neighbours => {}
                    None => gaps.push((cell, "out of the map")),
                    Some(_) => gaps.push((cell + side, "into the air")),
                }
            }
        }
        if gaps.len() * WALL_TO_GAP <= rails {
            warn_of_gaps(levels, &gaps, warnings);
        }
    }
}

fn check_outer_wall(levels: &Levels, level: i32, warnings: &mut Warnings) {
    let is_outermost = |cell: &Vec3| SIDES.iter().any(|&side| levels.get(*cell + side).is_none());
    let is_closed = |&cell: &Vec3| levels.get(cell).is_some_and(|it| it.has_wall || it.has_object);
    let (walls, mut gaps): (Vec<Vec3>, Vec<Vec3>) =
        levels.on(level).filter(is_outermost).partition(is_closed);
    if gaps.len() * WALL_TO_GAP <= walls.len() {
        // High in a wall, an opening is only a window unless a floor leads to it.
        let is_floor = |cell: Vec3| levels.is_walkable(cell) && !is_outermost(&cell);
        gaps.retain(|&cell| {
            level == 0 || levels.is_walkable(cell) && SIDES.iter().any(|&side| is_floor(cell + side))
        });
        warn_of_gaps(
            levels,
            &gaps.into_iter().map(|cell| (cell, "out of the map")).collect::<Vec<_>>(),
            warnings,
        );
    }
}

/// Neighbouring cells are one gap.
fn warn_of_gaps(levels: &Levels, gaps: &[(Vec3, &str)], warnings: &mut Warnings) {
    let gaps = &gaps[..gaps.len().min(256)];
    for (index, &(cell, end)) in gaps.iter().enumerate() {
        let around = Box3::rect(cell.x - 1, cell.y - 1, 3, 3);
        if !gaps[..index].iter().any(|&(earlier, _)| overlap_from_above(around, earlier.into())) {
            let message =
                format!("through a gap in the wall or rail of level {}, the hero can walk {end}", cell.z);
            warnings.add_each(warning::new("gap", message).at(levels.pixels(cell)));
        }
    }
}
