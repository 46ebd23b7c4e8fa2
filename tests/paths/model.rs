//! A plain Dijkstra over the lattice, which learns each edge by moving a real body one pixel at a time.

use crate::scene::Scene;
use crate::terrain::Terrain;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use terrace::{Box3, Filter, Kinds, Vec3, View, setting};

const UP: Vec3 = Vec3::new(0, 0, 1);

pub struct Model {
    scene: Scene,
    cell: Vec3,
    /// The points of the lattice lie within this.
    area: Box3,
    walks: HashMap<(Vec3, Vec3), Option<Vec3>>,
}

impl Model {
    pub fn new(terrain: &Terrain) -> Self {
        let scene = terrain.scene.clone();
        Self {
            area: scene.world.bounds(scene.grid).unwrap(),
            scene,
            cell: terrain.cell,
            walks: HashMap::new(),
        }
    }

    fn step(&mut self, by: Vec3) -> bool {
        !self.scene.world.move_exact(self.scene.body, by).unwrap().is_blocked()
    }

    /// Lets the body fall, and returns where it stands if that was no further than it may.
    fn settle(&mut self, already: i32) -> Option<Vec3> {
        let (body, top) = (self.scene.body, self.scene.position().z);
        match self.scene.world.view() {
            View::TopDown => {
                while self.scene.world.support(body, u32::MAX).unwrap().is_none() {
                    self.step(-UP).then_some(())?;
                }
            }
            View::Layered => drop(self.scene.world.drop(body).ok()?),
            _ => {}
        }
        let (end, most) = (self.scene.position(), self.scene.world.get(body, setting::MAX_DROP).unwrap());
        (end.z == top || top - end.z + already <= most as i32).then_some(end)
    }

    fn walk(&mut self, from: Vec3, by: Vec3) -> Option<Vec3> {
        if let Some(&end) = self.walks.get(&(from, by)) {
            return end;
        }
        self.scene.place(from);
        // Each pixel is due at the fraction of the way where it starts, and x goes first.
        let along_x = (0..by.x.abs()).map(|i| (i * by.y.abs(), 0, Vec3::xy(by.x.signum(), 0)));
        let along_y = (0..by.y.abs()).map(|i| (i * by.x.abs(), 1, Vec3::xy(0, by.y.signum())));
        let mut pixels: Vec<_> = along_x.chain(along_y).collect();
        pixels.sort_by_key(|&(due, axis, _)| (due, axis));
        let world = &self.scene.world;
        let caught = world.view() == View::TopDown && world.get(self.scene.body, setting::CATCH).unwrap();
        let end = pixels.iter().all(|pixel| self.step(pixel.2)).then(|| self.settle(caught.into())).flatten();
        self.walks.insert((from, by), end);
        end
    }

    /// Climbs to the next rung, or to `limit`. The ladders of random terrain are its only sensors.
    fn climb(&mut self, from: Vec3, way: Vec3, limit: Option<i32>) -> Option<Vec3> {
        self.scene.place(from);
        loop {
            let Box3 { min, size } = self.scene.world.bounds(self.scene.body).unwrap();
            let upper = if way == UP { min + UP } else { min };
            let held =
                self.scene.world.any_in(Box3::new(upper - UP, size + UP), Filter::new(Kinds::SENSORS, 1));
            let (moved, z) = (held.unwrap() && self.step(way), self.scene.position().z);
            if !moved || limit.map_or(z % self.cell.z == 0, |limit| z == limit) {
                return self.settle(0);
            }
        }
    }

    fn neighbours(&mut self, from: Vec3, diagonals: bool) -> Vec<Vec3> {
        let mut ends = Vec::new();
        for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))).filter(|&step| step != (0, 0)) {
            let (across, down) = (Vec3::xy(x * self.cell.x, 0), Vec3::xy(0, y * self.cell.y));
            let (to, Box3 { min, .. }, max) = (from + across + down, self.area, self.area.max());
            let straight = x == 0 || y == 0;
            if (straight || diagonals) && (min.x..max.x).contains(&to.x) && (min.y..max.y).contains(&to.y) {
                let end = self.walk(from, across + down);
                let mut by_corner =
                    |first, second| self.walk(from, first).and_then(|at| self.walk(at, second));
                ends.extend(
                    end.filter(|_| {
                        straight || [by_corner(across, down), by_corner(down, across)] == [end; 2]
                    }),
                );
            }
        }
        let Box3 { size, .. } = self.scene.world.bounds(self.scene.body).unwrap();
        if self.scene.world.any_in(Box3::new(from - UP, size + UP), Filter::new(Kinds::SENSORS, 1)).unwrap() {
            ends.extend([UP, -UP].into_iter().filter_map(|way| self.climb(from, way, None)));
        }
        ends
    }

    /// Whether a body at `point` is on a floor and in no wall.
    pub fn is_standable(&mut self, point: Vec3) -> bool {
        self.scene.place(point);
        let free = self.scene.world.blocker_at(self.scene.body, Vec3::ZERO, u32::MAX).unwrap().is_none();
        free && self.settle(0) == Some(point)
    }

    /// The least cost of each point that can be reached from `start`.
    pub fn costs(&mut self, start: Vec3, diagonals: bool) -> BTreeMap<[i32; 3], f64> {
        // The bits of floats that are not negative sort as the floats do.
        let (mut costs, mut open) =
            (BTreeMap::new(), BinaryHeap::from([Reverse((0, <[i32; 3]>::from(start)))]));
        while let Some(Reverse((bits, point))) = open.pop() {
            if costs.contains_key(&point) {
                continue;
            }
            costs.insert(point, f64::from_bits(bits));
            for end in self.neighbours(point.into(), diagonals) {
                open.push(Reverse((
                    (f64::from_bits(bits) + cost(&[point.into(), end])).to_bits(),
                    end.into(),
                )));
            }
        }
        costs
    }

    /// The least cost of `goal`, which a last leg along a ladder may reach between two rungs.
    pub fn least(&mut self, costs: &BTreeMap<[i32; 3], f64>, goal: Vec3) -> Option<f64> {
        let near = [1 - self.cell.z, self.cell.z].map(|dz| [goal.x, goal.y, goal.z + dz]);
        let totals = costs.range(near[0]..near[1]).filter_map(|(&from, &so_far)| {
            let (from, way) = (Vec3::from(from), if from[2] < goal.z { UP } else { -UP });
            let arrives = from == goal || self.climb(from, way, Some(goal.z)) == Some(goal);
            arrives.then(|| so_far + cost(&[from, goal]))
        });
        totals.min_by(f64::total_cmp)
    }
}

/// The distance along the ground plus the height climbed.
pub fn cost(points: &[Vec3]) -> f64 {
    let steps = points.windows(2).map(|pair| pair[1] - pair[0]);
    steps.map(|step| f64::from(step.x).hypot(f64::from(step.y)) + f64::from(step.z.max(0))).sum()
}
