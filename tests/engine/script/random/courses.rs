//! Set pieces that chance alone seldom builds.

use super::{Call, Key, Writer};
use terrace::{Axis, Box3, Dir, Kind, Role, Shape, Vec3, View, setting};

impl Writer {
    pub(super) fn add(&mut self, kind: Kind, bounds: Box3, settings: &[(u32, i64)]) -> Key {
        let key = self.next_key();
        self.write(key, Call::Add(kind, bounds));
        self.adjust(key, kind, 30);
        settings.iter().for_each(|&(setting, value)| self.write(key, Call::SetInt(setting, value)));
        key
    }

    fn walk(&mut self, key: Key, dir: Dir, distance: i32) {
        let mut pixels = Vec3::ZERO;
        pixels[dir.axis()] = dir.sign() * distance;
        self.write(key, Call::MoveExact(pixels));
    }

    /// Uneven ground, and a pile of climbers that is driven across it.
    pub(super) fn add_hills(&mut self) {
        let (view, size, corner) = (self.script.view, self.size.min(8), self.corner);
        let (up, forward) = (view.up(), self.pick(&Dir::ALL[..if view == View::Side { 2 } else { 4 }]));
        let base = self.rng.i32(4..4 + self.span);
        let piece = |start: i32, length: i32, rise: i32, height: i32| {
            let mut bounds = Box3::new(corner, Vec3::new(size, size, size));
            for (dir, start, size) in [(forward, start, length), (up, base + rise, height)] {
                bounds.min[dir.axis()] += if dir.sign() > 0 { start } else { 40 - start - size };
                bounds.size[dir.axis()] = size;
            }
            bounds
        };
        let (mut start, mut top) = (3 * size, 0);
        self.add(Kind::Solid, piece(-size, 4 * size, -4, 4), &[]);
        for _ in 0..self.rng.u32(2..7) {
            let (length, face) = (self.rng.i32(1..=2 * size), self.pick(&[0, 0, up as i64 + 1]));
            top += self.rng.i32(-2..=2);
            self.add(Kind::Solid, piece(start, length, top - 3, 3), &[(setting::ONE_WAY.key(), face)]);
            start += length;
        }
        if self.chance(40) {
            let (grid, role) = (self.next_key(), self.pick(&[Role::Ladder, Role::Ladder, Role::Sensor]));
            let Box3 { min: origin, size: cell_size } = piece(self.rng.i32(0..start), size, 0, 2 * size);
            self.write(grid, Call::AddGrid { origin, cell_size, count: Vec3::new(1, 1, 1) });
            self.write(grid, Call::Fill(Vec3::ZERO.into(), Shape::full(role, 1)));
        }
        let mut pile = Vec::new();
        for (column, row) in [(0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (1, 2)] {
            let kind = self.pick(&[Kind::Pushable, Kind::Pushable, Kind::Actor]);
            let assists =
                [setting::CLIMB, setting::SNAP].map(|assist| (assist.key(), self.pick(&[0, 1, 2, 2, 4])));
            if column == 0 || self.chance(70) {
                let key = self.add(kind, piece(column * size, size, row * size, size), &assists);
                self.write(key, Call::SetInt(setting::PUSH_STRENGTH.key(), 9));
                pile.push(key);
            }
        }
        let (there, other) = (self.rng.i32(size..start), self.pick(&pile));
        if self.chance(50) {
            let height = self.rng.i32(1..4 * size);
            pile[0] = self.add(Kind::Solid, piece(-size, size, 0, height), &[]);
        }
        self.walk(pile[0], forward, there);
        self.write(other, Call::SetFloat(setting::GRAVITY.key(), 9.0));
        let velocity = self.pick(&[setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z]);
        self.write(other, Call::SetFloat(velocity.key(), 3.0));
        self.write(other, Call::Step(1.0));
        self.walk(other, forward.opposite(), there);
    }

    /// An actor with every nudge goes diagonally at the corner of a solid, which it just clips.
    pub(super) fn head_into_a_corner(&mut self) {
        let (block, [x, y]) = (self.place(), [(); 2].map(|()| self.pick(&[-1, 1])));
        let mut bounds = block;
        bounds.min = block.min + Vec3::xy(-x * block.size.x, -y * (block.size.y - self.rng.i32(1..=2)));
        let nudges: Vec<_> =
            (setting::NUDGE_POS_X.key()..=setting::NUDGE_NEG_Y.key()).map(|key| (key, 3)).collect();
        self.add(Kind::Solid, block, &[]);
        let key = self.add(Kind::Actor, bounds, &nudges);
        (0..3).for_each(|_| self.write(key, Call::Move([1.06 * x as f32, 1.06 * y as f32, 0.0])));
    }

    /// Puts a body a little way into another, among actors, and has it find its way out.
    pub(super) fn bury(&mut self, key: Key) {
        let Box3 { min, size } = self.place();
        let mut depth = Vec3::ZERO;
        self.axes().iter().for_each(|&axis| depth[axis] = self.rng.i32(-4..=4));
        if self.rng.bool() {
            self.add(Kind::Actor, Box3::new(min, size), &[]);
        }
        let radius = self.rng.i32(3..12);
        self.write(key, Call::Teleport(min + depth));
        if let Some(id) = self.player.id(key).filter(|_| self.rng.bool()) {
            // A thin wall that it is pressed against.
            let (body, side) = (self.player.world.bounds(id).unwrap(), self.dir());
            let (mut wall, axis) = (body, side.axis());
            wall.min[axis] = if side.sign() > 0 { body.max()[axis] } else { body.min[axis] - 1 };
            wall.size[axis] = 1;
            self.add(Kind::Solid, wall, &[]);
            let mut crusher = Box3::new(body.min - Vec3::new(7, 7, 7), body.size + Vec3::new(14, 14, 14));
            crusher.min[axis] = body.min[axis] - if side.sign() > 0 { 2 } else { 0 };
            crusher.size[axis] = body.size[axis] + 2;
            crusher.min.z = if self.script.view == View::Layered { body.min.z } else { crusher.min.z };
            self.add(Kind::Solid, crusher, &[]);
        }
        self.write(key, Call::Unstick(radius));
    }

    /// Puts an actor, and perhaps something that pushes it, at one end of some stairs, and sends it along them.
    pub(super) fn take_stairs(&mut self) {
        let Some((_, stairs)) = self.body(|kind| kind == Kind::Stairs) else { return };
        let (flight, dir) = (self.player.world.bounds(stairs).unwrap(), self.dir());
        let mut bounds = Box3::new(flight.min, Vec3::new(1, 1, 1));
        for axis in [Axis::X, Axis::Y] {
            bounds.size[axis] = self.rng.i32(1..=flight.size[axis].min(self.size));
            bounds.min[axis] += self.rng.i32(0..=flight.size[axis] - bounds.size[axis]);
        }
        let (along, mut behind) = (dir.axis(), Vec3::ZERO);
        bounds.min[along] =
            if dir.sign() > 0 { flight.min[along] - bounds.size[along] } else { flight.max()[along] };
        bounds.min.z = self.pick(&[flight.min.z, flight.max().z - 1]);
        let mut mover = self.add(Kind::Actor, bounds, &[]);
        if self.chance(30) {
            // A sword, and someone in the middle of the stairs, on either level.
            let sword = self.add(
                Kind::Sensor,
                Box3::new(bounds.min - Vec3::xy(2, 2), bounds.size + Vec3::xy(4, 4)),
                &[],
            );
            self.write(sword, Call::Attach(Some(mover)));
            let mut other = bounds;
            other.min[along] = flight.min[along] + (flight.size[along] - other.size[along]) / 2;
            other.min.z = self.pick(&[flight.min.z, flight.max().z - 1]);
            self.add(Kind::Actor, other, &[]);
        }
        if self.chance(25) {
            behind[along] = -dir.sign() * bounds.size[along];
            mover = self.add(Kind::Solid, Box3::new(bounds.min + behind, bounds.size), &[]);
        }
        let distance = self.rng.i32(1..=2 * flight.size[along]);
        self.walk(mover, dir, distance);
        self.walk(mover, dir.opposite(), distance / 2);
    }
}
