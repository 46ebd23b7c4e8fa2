//! Levels as games set them up, and walkers that make many small moves through them.

use super::{Answer, Call, Key, Writer};
use terrace::{Axis, Box3, Dir, Kind, MoveOptions, Role, Shape, Vec3, View, limits, setting};

/// Sides of cells and of bodies, on and round the widths of machine words.
const CELLS: [i32; 22] = [1, 2, 3, 4, 5, 7, 8, 8, 12, 15, 16, 16, 16, 17, 31, 32, 33, 48, 63, 64, 65, 100];
const BODIES: [i32; 20] = [1, 2, 3, 5, 8, 10, 10, 14, 14, 16, 17, 24, 31, 33, 48, 58, 63, 64, 65, 90];

/// The part of a grid in which the level is.
#[derive(Clone, Copy)]
struct Tiles {
    grid: Key,
    cell_size: Vec3,
    cells: Box3,
}

struct Walker {
    key: Key,
    /// Pixels a move.
    velocity: [f32; 3],
}

impl Writer {
    pub(super) fn play_a_level(&mut self) {
        let cell = self.pick(&CELLS);
        let sizes: Vec<_> = BODIES.into_iter().filter(|&size| size <= (9 * cell).max(17)).collect();
        self.size = self.pick(&sizes);
        self.span = (5 * self.size).clamp(6 * cell, 40 * cell);
        self.corner = <[i32; 3]>::from(self.corner).map(|at| at.min(limits::SPACE - self.span)).into();
        self.oddness = self.pick(&[0, 0, 2, 10]);
        let mut spots = Vec::new();
        for index in 0..self.pick(&[1, 1, 1, 2, 3]) {
            let cell = if index == 0 || self.rng.bool() { cell } else { self.pick(&CELLS).max(cell / 2) };
            let tiles = self.add_tiles(cell, index > 0);
            if index == 0 && self.script.view != View::Layered && self.chance(85) {
                self.lay_ground(tiles, &mut spots);
            }
            (0..self.pick(&[0, 3, 6, 12])).for_each(|_| self.scatter_cells(tiles, &mut spots));
        }
        spots.push(Box3::new(self.corner, Vec3::new(self.span, self.span, 1)));
        // Some levels lack each sort of thing, since the engine may take another path where it is absent.
        self.furnish(&mut spots);

        let (blocks, has_sensors) = (self.pick(&[0, 0, 50, 100]), self.rng.bool());
        let mut walkers = Vec::new();
        for _ in 0..self.pick(&[1, 2, 4, 8]) {
            let key = self.add_walker(blocks, has_sensors);
            walkers.push(Walker { key, velocity: [0.0; 3] });
        }
        for _ in 0..8 {
            // A few meet at one spot, so that even among large cells their small moves come up against something.
            let spot = self.pick(&spots);
            self.rng.shuffle(&mut walkers);
            let party = self.rng.usize(1..=walkers.len().min(4));
            walkers[..party].iter_mut().for_each(|walker| self.start_at(walker, spot));
            for turn in 0..14 + 2 * party {
                self.take_a_turn(&mut walkers[turn % party]);
            }
            match self.rng.u32(..10) {
                0..=2 => self.act(),
                3..=4 => self.take_stairs(),
                _ => {}
            }
        }
    }

    /// An empty grid, which often has the seam of two chunks within the level.
    fn add_tiles(&mut self, cell: i32, is_extra: bool) -> Tiles {
        let (grid, view) = (self.next_key(), self.script.view);
        let (mut origin, mut cell_size) = (self.corner, Vec3::new(cell, cell, cell));
        if self.chance(20) {
            cell_size[self.pick(self.axes())] = self.pick(&[cell + 1, 2 * cell, cell / 2 + 1]);
        }
        let mut cells = Box3::from(Vec3::ZERO);
        for &axis in self.axes() {
            cells.size[axis] = (self.span / cell_size[axis]).clamp(2, if axis == Axis::Z { 5 } else { 40 });
            let seam = self.pick(&[0, 0, 8, 16, 32, 64, 64, 128]);
            cells.min[axis] =
                if axis == Axis::Z { 0 } else { (seam - self.rng.i32(0..=cells.size[axis])).max(0) };
            origin[axis] -= cells.min[axis] * cell_size[axis];
            origin[axis] += if is_extra && self.rng.bool() { self.rng.i32(0..cell) } else { 0 };
        }
        match view {
            View::Side => cell_size.z = 1,
            View::Layered => (cell_size.z, cells.size.z) = (self.script.level_height, 3),
            _ => {}
        }
        self.write(grid, Call::AddGrid { origin, cell_size, count: cells.max() });
        self.adjust(grid, Kind::Grid, 50);
        Tiles { grid, cell_size, cells }
    }

    /// Fills the cells, as far as they are in the level, and notes where they are.
    fn paint(&mut self, tiles: Tiles, mut cells: Box3, shape: Shape, spots: &mut Vec<Box3>) {
        let Some(grid) = self.player.id(tiles.grid) else { return };
        let mut spot = self.player.world.bounds(grid).unwrap();
        for axis in Axis::ALL {
            cells.size[axis] = cells.size[axis].min(tiles.cells.max()[axis] - cells.min[axis]);
            spot.min[axis] += cells.min[axis] * tiles.cell_size[axis];
            spot.size[axis] = cells.size[axis] * tiles.cell_size[axis];
        }
        spots.push(spot);
        self.write(tiles.grid, Call::Fill(cells, shape));
    }

    /// Ground that rises and falls along one axis, by ramps, steps and one-ways.
    fn lay_ground(&mut self, tiles: Tiles, spots: &mut Vec<Box3>) {
        let (view, up) = (self.script.view, self.script.view.up());
        let forward = if view == View::Side { Dir::PosX } else { self.pick(&[Dir::PosX, Dir::PosY]) };
        let (along, upright, Tiles { cells, cell_size, .. }) = (forward.axis(), up.axis(), tiles);
        let mut strip = cells;
        for &axis in self.axes() {
            strip.size[axis] = if axis == along || axis == upright { 1 } else { cells.size[axis].min(8) };
        }
        let (tall, rows, tags) = (cell_size[upright], cells.size[upright], self.pick(&[1, 3]));
        let mut depth = self.rng.i32(0..rows.min(3));
        for column in cells.min[along]..cells.max()[along] {
            let mut paint = |writer: &mut Self, height: i32, shape| {
                let mut strip = strip;
                strip.min[along] = column;
                strip.min[upright] += if up.sign() > 0 { height } else { rows - 1 - height };
                if (0..rows).contains(&height) {
                    writer.paint(tiles, strip, shape, spots);
                }
            };
            let (tag, choice) = (self.rng.u32(..tags), self.rng.u32(..12));
            let ramp = |rises, low, high| {
                let boxes = Shape::ramp(view, cell_size, rises, low, high).unwrap().boxes;
                Shape::new(boxes, Role::Solid, tag)
            };
            let (top, rise) = match choice {
                0..=2 if depth < rows - 1 => (Some(ramp(forward, 0, tall)), 1),
                3..=4 if depth > 0 => {
                    depth -= 1;
                    (Some(ramp(forward.opposite(), 0, tall)), 0)
                }
                5 => {
                    let (rises, high) = (self.pick(&[forward, forward.opposite()]), self.rng.i32(1..=tall));
                    (Some(ramp(rises, self.rng.i32(0..=high.min(2)), high)), 0)
                }
                6 => {
                    // A kerb that is about as high as a walker can climb.
                    let mut kerb = Box3::new(Vec3::ZERO, cell_size);
                    kerb.size[upright] = self.rng.i32(1..=tall.min(4));
                    kerb.min[upright] = if up.sign() > 0 { 0 } else { tall - kerb.size[upright] };
                    (Some(Shape::new([kerb], self.pick(&[Role::Solid, Role::OneWay(up)]), tag)), 0)
                }
                7 => (Some(self.shape(cell_size)), 0),
                _ => (None, 0),
            };
            let role = if self.chance(15) { Role::OneWay(up) } else { Role::Solid };
            paint(self, depth - 1, Shape::full(role, tag));
            top.into_iter().for_each(|shape| paint(self, depth, shape));
            depth += rise;
        }
    }

    /// A wall, ledge, pool or ladder.
    fn scatter_cells(&mut self, tiles: Tiles, spots: &mut Vec<Box3>) {
        let mut cells = tiles.cells;
        for axis in Axis::ALL {
            cells.min[axis] += self.rng.i32(0..cells.size[axis]);
            cells.size[axis] = self.pick(&[1, 1, 2, if axis == Axis::Z { 1 } else { 5 }]);
        }
        let roles =
            [Role::Solid, Role::Solid, Role::OneWay(self.script.view.up()), Role::Sensor, Role::Ladder];
        let shape = if self.chance(35) {
            self.shape(tiles.cell_size)
        } else {
            Shape::full(self.pick(&roles), self.rng.u32(..3))
        };
        self.paint(tiles, cells, shape, spots);
    }

    /// Coins, platforms, boxes and stairs.
    fn furnish(&mut self, spots: &mut Vec<Box3>) {
        for kind in [Kind::Sensor, Kind::Solid, Kind::Pushable, Kind::Stairs] {
            let counts = if kind == Kind::Sensor { [0, 2, 6, 20] } else { [0, 0, 2, 5] };
            for _ in 0..self.pick(&counts) {
                let size = Vec3::from([(); 3].map(|()| self.rng.i32(1..=self.size + 4)));
                let spot = self.pick(spots);
                let mut bounds = Box3::new(self.beside(spot, size), size);
                if kind != Kind::Stairs {
                    self.add(kind, bounds, &[]);
                } else if self.script.view == View::Layered {
                    bounds.size = size + Vec3::xy(self.size, self.size);
                    let (key, up, lower) = (self.next_key(), self.dir(), self.pick(&[0, 0, 1]));
                    self.write(key, Call::AddStairs { area: bounds, up, lower, upper: lower + 1 });
                    self.adjust(key, kind, 100);
                    (bounds.min.z, bounds.size.z) =
                        (lower * self.script.level_height, 2 * self.script.level_height);
                    spots.extend([bounds; 3]);
                } else {
                    break;
                }
                spots.push(bounds);
            }
        }
    }

    /// A position for a box of this size within a few pixels of an edge or corner of `spot`.
    fn beside(&mut self, spot: Box3, size: Vec3) -> Vec3 {
        let (mut position, up) = (spot.min, self.script.view.up());
        let side = if self.script.view != View::Layered && self.chance(55) { up } else { self.dir() };
        for &axis in self.axes() {
            let (before, after) = (spot.min[axis] - size[axis], spot.max()[axis]);
            let (anywhere, gap) = (self.rng.i32(before..=after), self.pick(&[0, 0, 1, 2, 3, 7]));
            position[axis] = match axis == side.axis() {
                true if side.sign() > 0 => after + gap,
                true => before - gap,
                false => self.pick(&[
                    anywhere,
                    anywhere,
                    before + gap,
                    after - gap,
                    spot.min[axis],
                    after - size[axis],
                ]),
            };
        }
        if self.script.view == View::Layered {
            position.z += self.rng.i32(0..spot.size.z);
        }
        position
    }

    /// `blocks` is its chance of blocking others, in percent.
    fn add_walker(&mut self, blocks: u32, has_sensors: bool) -> Key {
        let usual = self.size;
        let size =
            Vec3::from([(); 3].map(|()| if self.rng.bool() { usual } else { self.rng.i32(1..=usual + 2) }));
        let (key, bounds) =
            (self.next_key(), Box3::new(self.corner + Vec3::xy(self.span / 2, self.span / 2), size));
        let kind = if self.chance(12) { Kind::Pushable } else { Kind::Actor };
        self.write(key, Call::Add(kind, bounds));
        self.adjust(key, kind, 20);
        let nudges = (setting::NUDGE_POS_X.key()..=setting::NUDGE_NEG_Z.key()).map(|nudge| (nudge, 35));
        for (assist, percent) in nudges.chain([(setting::CLIMB.key(), 85), (setting::SNAP.key(), 75)]) {
            if self.chance(percent) {
                let pixels = self.pick(&[1, 2, 2, 2, 3, 3, 4, 9, 20, 70]);
                self.write(key, Call::SetInt(assist, pixels));
            }
        }
        let blocks = if kind == Kind::Actor { blocks } else { 0 };
        for (switch, percent) in
            [(setting::BLOCKS.key(), blocks), (setting::CATCH.key(), 25), (setting::PUSH_STRENGTH.key(), 30)]
        {
            if self.chance(percent) {
                self.write(key, Call::SetInt(switch, 1));
            }
        }
        for _ in 0..if has_sensors { self.pick(&[0, 1, 1, 1, 2, 3]) } else { 0 } {
            // A hurtbox is the body's own box. A sword or a feeler is another, which may be far off.
            let mut area = bounds;
            if self.chance(60) {
                let reach = self.pick(&[2, 4, usual, 3 * usual]);
                for &axis in self.axes() {
                    area.min[axis] += self.rng.i32(-reach..=reach);
                    area.size[axis] = self.rng.i32(1..=size[axis] + reach);
                }
            }
            let sensor = self.add(Kind::Sensor, area, &[]);
            self.write(sensor, Call::Attach(Some(key)));
        }
        key
    }

    /// Puts a walker by a spot, mostly on its feet, and turns it towards the spot.
    fn start_at(&mut self, walker: &mut Walker, spot: Box3) {
        let Some(id) = self.player.id(walker.key) else { return };
        let size = self.player.world.bounds(id).unwrap().size;
        for _ in 0..3 {
            let position = self.beside(spot, size);
            self.write(walker.key, Call::Teleport(position));
            if self.player.world.blocker_at(id, Vec3::ZERO, u32::MAX) == Ok(None) {
                break;
            }
        }
        let (down, here) = (self.script.view.down(), self.player.world.position(id).unwrap());
        if self.script.view != View::Layered && self.chance(65) {
            let mut fall = Vec3::ZERO;
            fall[down.axis()] = down.sign() * self.span.min(40);
            self.write(walker.key, Call::MoveExact(fall));
        }
        let fastest = self.pick(&[2.0, 3.0, 3.0, 6.0, 14.0, 40.0]);
        for &axis in self.axes() {
            let is_before = 2 * (here[axis] - spot.min[axis]) + size[axis] < spot.size[axis];
            let way = if is_before == self.chance(85) { 1.0 } else { -1.0 };
            walker.velocity[axis as usize] = way * fastest * self.rng.f32();
        }
    }

    /// One move under gravity. A walker jumps now and then, and may turn back from a wall.
    fn take_a_turn(&mut self, walker: &mut Walker) {
        let (view, velocity) = (self.script.view, &mut walker.velocity);
        let (upright, down) = (view.down().axis() as usize, view.down().sign() as f32);
        if view != View::Layered {
            let speed = if self.chance(6) { -6.0 } else { (velocity[upright] * down + 1.25).min(5.0) };
            velocity[upright] = speed * down;
        }
        let call = match self.rng.u32(..40) {
            0 => Call::TryMove(*velocity, self.mask()),
            1 => Call::Step(0.25),
            2..=4 => Call::MoveExact(velocity.map(|speed| speed as i32).into()),
            5..=6 => Call::MoveWith(*velocity, MoveOptions::default().pressing()),
            _ => Call::Move(*velocity),
        };
        if let Some(Answer::Travelled(travel)) = self.write_and_answer(walker.key, call) {
            for axis in (0..3).filter(|&axis| travel.hits[axis].is_some()) {
                velocity[axis] *= if axis == upright { 0.0 } else { self.pick(&[-1.0, -1.0, 1.0]) };
            }
        }
    }
}
