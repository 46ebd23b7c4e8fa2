//! Bodies and grids, anywhere.

use super::{Call, Key, Room, Writer};
use terrace::{Axis, Box3, Filter, Kind, Role, Shape, Vec3, View};

impl Writer {
    pub(super) fn add_body(&mut self) {
        use Kind::{Actor, Grid, Pushable, Sensor, Solid, Stairs};
        let (key, layered) = (self.next_key(), self.script.view == View::Layered);
        let kind =
            self.pick(&[Actor, Actor, Actor, Pushable, Pushable, Pushable, Solid, Solid, Sensor, Grid]);
        let kind = if layered && self.chance(20) { Stairs } else { kind };
        let mut bounds = self.place();
        for _ in 0..2 {
            if self.player.world.any_in(bounds, Filter::BLOCKERS) != Ok(false) {
                bounds = self.place();
            }
        }
        let is_defined = !matches!(kind, Grid | Stairs) && self.chance(30);
        match kind {
            Grid => self.add_grid(key),
            Stairs => {
                let (up, lower) = (self.dir(), self.pick(&[0, 0, 0, 1]));
                bounds.size =
                    bounds.size + Vec3::xy(self.rng.i32(0..=2 * self.size), self.rng.i32(0..=2 * self.size));
                let upper = lower + self.pick(&[1, 1, 1, 2]);
                self.write(key, Call::AddStairs { area: bounds, up, lower, upper });
            }
            _ if is_defined => {
                let (settings, host) = (self.settings(kind, 100), self.host().filter(|_| kind == Sensor));
                self.write(key, Call::Define(kind, bounds, settings, host));
            }
            _ => self.write(key, Call::Add(kind, bounds)),
        }
        if self.player.id(key).is_none() {
            return;
        }
        self.adjust(key, kind, if is_defined { 0 } else { 100 });
        if matches!(kind, Actor | Pushable) && !layered && self.chance(60) {
            self.write(key, Call::Unstick(self.size.min(6)));
            let (down, mut fall) = (self.script.view.down(), Vec3::ZERO);
            fall[down.axis()] = down.sign() * self.span.min(60);
            self.write(key, Call::MoveExact(fall));
        }
    }

    pub(super) fn load_or_unload(&mut self) {
        if let Some(map) = self.rng.choice(self.player.maps.keys().copied()).filter(|_| self.chance(60)) {
            return self.write(map, Call::Unload);
        }
        let (offset, tile, width) = (self.place().min, self.rng.i32(1..=self.size), self.rng.usize(1..5));
        let mut walls = vec![vec![true; width]; self.rng.usize(1..4)];
        walls.iter_mut().flatten().skip(1).for_each(|is_wall| *is_wall = self.rng.bool());
        let mut objects = Vec::new();
        for _ in 0..self.rng.u32(..4) {
            let Box3 { min, size } = self.place();
            let kind = self.pick(&[Kind::Solid, Kind::Pushable, Kind::Sensor]);
            objects.push((kind, Box3::rect(min.x - offset.x, min.y - offset.y, size.x, size.y)));
        }
        // A file's numbers are floats, so its objects are near its own corner.
        objects.retain(|(_, bounds)| bounds.min.x.abs().max(bounds.min.y.abs()) < 10_000);
        let key = self.next_key();
        self.extra_keys += objects.len();
        self.write(key, Call::Load(Room { offset, tile, walls, objects }));
    }

    /// A grid whose filled cells may lie across the border of a chunk.
    fn add_grid(&mut self, key: Key) {
        let Box3 { min: mut origin, size: mut cell_size } = self.place();
        let mut cells = Box3::from(Vec3::ZERO);
        for &axis in self.axes() {
            cell_size[axis] = self.rng.i32(1..=self.size + 1);
            cells.size[axis] = self.rng.i32(1..=if axis == Axis::Z { 3 } else { 7 });
            cells.min[axis] = if axis == Axis::Z { 0 } else { self.pick(&[0, 0, 61, 126]) };
            origin[axis] -= cells.min[axis] * cell_size[axis];
        }
        cells.size.z += i32::from(self.script.view == View::Layered && self.chance(70));
        self.write(key, Call::AddGrid { origin, cell_size, count: cells.max() });
        (0..self.rng.u32(2..9)).for_each(|_| self.fill(key));
    }

    /// Fills some of the last cells of a grid.
    pub(super) fn fill(&mut self, key: Key) {
        let Some(grid) = self.player.id(key) else { return };
        let (count, mut cells) = (self.player.world.cell_count(grid).unwrap(), Box3::default());
        for axis in Axis::ALL {
            cells.min[axis] = self.rng.i32((count[axis] - 7).max(0)..count[axis]);
            cells.size[axis] = self.rng.i32(1..=(count[axis] - cells.min[axis]).min(4));
        }
        let shape = self.shape(self.player.world.cell_size(grid).unwrap());
        self.write(key, Call::Fill(cells, shape));
    }

    pub(super) fn shape(&mut self, cell: Vec3) -> Shape {
        let (view, face, tag) = (self.script.view, self.dir(), self.rng.u32(..3));
        let ledge = Role::OneWay(view.up());
        let role = self.pick(&[
            Role::Solid,
            Role::Solid,
            ledge,
            ledge,
            Role::OneWay(face),
            Role::Sensor,
            Role::Ladder,
        ]);
        match self.rng.u32(..10) {
            0 => Shape::new([], Role::Solid, 0),
            1..=3 => Shape::full(Role::Solid, 0),
            4..=5 => Shape::full(role, tag),
            6..=7 if face.axis() != view.up().axis() && view != View::Layered => {
                Shape::ramp(view, cell, face, 0, cell[view.up().axis()]).unwrap()
            }
            _ => {
                let mut boxes = vec![Box3::default(); self.rng.usize(1..4)];
                for part in &mut boxes {
                    for axis in Axis::ALL {
                        part.min[axis] = self.rng.i32(0..=cell[axis]) * i32::from(self.rng.bool());
                        part.size[axis] = self.rng.i32(1..=cell[axis] + 1);
                    }
                }
                Shape::new(boxes, role, tag)
            }
        }
    }
}
