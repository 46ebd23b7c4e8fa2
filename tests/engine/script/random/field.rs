//! Plain actors among tiles and many small solids, which is the engine's fastest path.

use super::{Call, Writer};
use terrace::{Axis, Box3, Kind, Shape, Vec3, View, setting};

impl Writer {
    pub(super) fn roam_a_field(&mut self) {
        let cell = self.pick(&[1, 2, 3, 8, 8, 13]);
        let (view, cells, grid) = (self.script.view, self.rng.i32(6..26), self.next_key());
        (self.size, self.span) = (cell * self.pick(&[1, 1, 2, 4, 9]), cell * cells);
        // The field is the far corner of a grid, so it takes in the grid's edge and often a chunk's.
        let mut count = Vec3::new(1, 1, if view == View::Side { 1 } else { self.rng.i32(1..4) });
        let (mut origin, mut cell_size) = (self.corner, Vec3::new(cell, cell, self.rng.i32(1..9)));
        cell_size.y += self.pick(&[0, 0, 1]);
        for axis in [Axis::X, Axis::Y] {
            count[axis] = self.pick(&[cells, 64, 64 + cells / 2, 128 + cells / 2]);
            origin[axis] -= (count[axis] - cells) * cell_size[axis] + self.pick(&[0, 0, 5]);
        }
        self.write(grid, Call::AddGrid { origin, cell_size, count });
        let has_shapes = self.chance(30);
        for _ in 0..self.rng.i32(0..=cells * cells / 8) {
            let back = Vec3::new(self.rng.i32(1..=cells), self.rng.i32(1..=cells), self.rng.i32(1..=count.z));
            let is_shaped = has_shapes && self.chance(30);
            let shape = if is_shaped { self.shape(cell_size) } else { Shape::full(terrace::Role::Solid, 0) };
            self.write(grid, Call::Fill((count - back).into(), shape));
        }
        let usual = (self.size, self.span);
        (self.size, self.span) = (self.pick(&[2, 5, 30]), self.span * self.pick(&[1, 3, 9]));
        for _ in 0..self.pick(&[0, 0, 3, 45, 70]) {
            let (key, bounds) = (self.next_key(), self.place());
            let kind = if has_shapes && self.chance(5) { Kind::Sensor } else { Kind::Solid };
            self.write(key, Call::Add(kind, bounds));
            if self.chance(5) {
                self.write(key, Call::SetInt(setting::LAYER.key(), 2));
            }
        }
        (self.size, self.span) = usual;
        for _ in 0..8 {
            let (key, bounds) = (self.next_key(), self.place());
            let bounds = if self.chance(50) {
                Box3::new(
                    self.corner + Vec3::xy(self.rng.i32(0..self.span), self.rng.i32(0..self.span)),
                    bounds.size,
                )
            } else {
                bounds
            };
            self.write(key, Call::Add(Kind::Actor, bounds));
            if self.chance(25) {
                self.adjust(key, Kind::Actor, 50);
            }
            let Some(id) = self.player.id(key) else { continue };
            for _ in 0..12 {
                let mut pixels = self.pixels(id);
                if self.chance(60) {
                    (pixels.x, pixels.y) = (self.rng.i32(-9..=9), self.rng.i32(-9..=9));
                }
                let amounts = <[i32; 3]>::from(pixels).map(|whole| whole as f32 * 0.9);
                let call = if self.chance(70) { Call::Move(amounts) } else { Call::MoveExact(pixels) };
                self.write(key, call);
            }
            (0..2).for_each(|_| self.act());
        }
    }
}
