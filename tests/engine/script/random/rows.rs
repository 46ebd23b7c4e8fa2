//! Rows of boxes for one long push to collect.

use super::{Call, Writer};
use terrace::{Box3, Dir, Kind, Role, Shape, Vec3, View, setting};

impl Writer {
    /// Boxes with gaps between them, perhaps on a floor and among clutter, and something that sweeps them up.
    pub(super) fn sweep_up_boxes(&mut self) {
        let (view, size, dir) = (self.script.view, self.size.min(8), self.dir());
        let (up, cube) = (view.up(), Vec3::new(size, size, size));
        let mut first = Box3::new(self.corner, cube);
        first.min[dir.axis()] += if dir.sign() > 0 { 0 } else { self.span };
        first.min[up.axis()] += up.sign() * self.pick(&[0, 3 * self.span]) * i32::from(view != View::Layered);
        let ahead = |distance: i32| {
            let mut bounds = first;
            bounds.min[dir.axis()] += dir.sign() * distance;
            bounds
        };
        if dir.axis() != up.axis() && view != View::Layered && self.chance(70) {
            self.lay_floor(first, dir, 30 * size);
        }
        let (mut start, clutter) = (0, self.pick(&[0, 0, 10, 40]));
        for _ in 0..self.rng.u32(2..10) {
            start += size + self.pick(&[0, 1, 1, 2, 5, 20]);
            let mut bounds = ahead(start);
            if self.chance(clutter) {
                let axis = self.pick(self.axes());
                bounds.min[axis] += self.rng.i32(-size..=size) * i32::from(self.rng.bool());
                bounds.size[axis] = self.rng.i32(1..=2 * size);
            }
            let key = self.add(Kind::Pushable, bounds, &[]);
            if self.chance(clutter) {
                let bits = self.pick(&[1, 3]);
                self.write(key, Call::SetInt(setting::MASK.key(), bits));
            }
            if self.chance(clutter) {
                let (mut bounds, axis) =
                    (ahead(start + self.rng.i32(-size..12 * size)), self.pick(self.axes()));
                bounds.min[axis] += self.pick(&[-size, -1, 0, 1, size]);
                let kind = self.pick(&[Kind::Pushable, Kind::Actor, Kind::Sensor, Kind::Solid]);
                let layer = self.pick(&[1, 1, 2]);
                self.add(kind, bounds, &[(setting::LAYER.key(), layer)]);
            }
        }
        let (kind, strength) =
            (self.pick(&[Kind::Actor, Kind::Pushable, Kind::Solid]), self.pick(&[3, 5, 99, 99]));
        let mover = self.add(kind, first, &[]);
        if kind != Kind::Solid {
            self.write(mover, Call::SetInt(setting::PUSH_STRENGTH.key(), strength));
        }
        if self.chance(30) {
            // A load that may overhang the first boxes, and a box in its way.
            let overhang = self.rng.i32(0..3 * size);
            let (mut load, mut high) = (ahead(overhang * i32::from(dir.sign() < 0)), ahead(start));
            load.size[dir.axis()] += overhang;
            for bounds in [&mut load, &mut high] {
                bounds.min[up.axis()] += up.sign() * size;
            }
            for bounds in [load, high] {
                self.add(Kind::Pushable, bounds, &[]);
            }
        }
        let velocity = self.pick(&[0.0, 2.0]);
        self.write(mover, Call::SetFloat(setting::VELOCITY_X.key(), velocity));
        for _ in 0..2 {
            let distance = self.rng.i32(1..=start + 4 * size);
            let mut pixels = Vec3::ZERO;
            pixels[dir.axis()] = dir.sign() * distance;
            let is_dry = kind != Kind::Solid && self.chance(20);
            self.write(mover, if is_dry { Call::TryPush(pixels, u32::MAX) } else { Call::MoveExact(pixels) });
        }
    }

    /// A floor from under `first` onwards. If it is of cells, they span several chunks and may have a hole.
    fn lay_floor(&mut self, first: Box3, dir: Dir, length: i32) {
        let (down, mut floor) = (self.script.view.down(), first);
        floor.min[down.axis()] += down.sign() * first.size[down.axis()];
        floor.min[dir.axis()] -= if dir.sign() > 0 { 0 } else { length - first.size[dir.axis()] };
        floor.size[dir.axis()] = length;
        if self.chance(40) {
            self.add(Kind::Solid, floor, &[]);
            return;
        }
        let (grid, mut cell_size, mut count, mut hole) =
            (self.next_key(), floor.size, Vec3::new(1, 1, 1), Vec3::ZERO);
        (cell_size[dir.axis()], count[dir.axis()]) = (1, length);
        self.write(grid, Call::AddGrid { origin: floor.min, cell_size, count });
        self.write(grid, Call::Fill(Box3::new(Vec3::ZERO, count), Shape::full(Role::Solid, 0)));
        hole[dir.axis()] = self.rng.i32(0..length);
        count[dir.axis()] = self.rng.i32(1..=length - hole[dir.axis()]).min(10);
        if self.chance(50) {
            let shape = self.shape(cell_size);
            self.write(grid, Call::Fill(Box3::new(hole, count), shape));
        }
    }
}
