//! Vectors of x and y, in fractions of a pixel.

use crate::geom::Dir;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vector(pub [f32; 2]);

impl Vector {
    pub const ZERO: Self = Self([0.0; 2]);

    /// The x and y of three parts.
    pub fn flat([x, y, _]: [f32; 3]) -> Self {
        Self([x, y])
    }

    pub fn of_pixels(pixels: [i32; 3]) -> Self {
        Self::flat(pixels.map(|part| part as f32))
    }

    pub fn unit(dir: Dir) -> Self {
        Self::of_pixels(dir.times(1))
    }

    /// The nearest whole pixels. A half stays where it is, as a remainder may.
    pub fn pixels(self) -> [i32; 3] {
        let nearest = |part: f32| ((part.abs() - 0.5).ceil() * part.signum()) as i32;
        [nearest(self[0]), nearest(self[1]), 0]
    }

    pub fn dot(self, other: Self) -> f32 {
        self[0] * other[0] + self[1] * other[1]
    }

    /// How far it goes across a unit vector, to either side.
    pub fn across(self, unit: Self) -> f32 {
        (self[0] * unit[1] - self[1] * unit[0]).abs()
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn is_tiny(self) -> bool {
        self[0].abs().max(self[1].abs()) < 1e-5
    }

    pub fn with_length(self, length: f32) -> Self {
        if self.is_tiny() { Self::ZERO } else { self * (length / self.length()) }
    }

    /// Its part along a unit vector.
    pub fn along(self, unit: Self) -> Self {
        unit * self.dot(unit)
    }

    /// What is left without that part.
    pub fn without(self, unit: Self) -> Self {
        self - self.along(unit)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self([self[0] + other[0], self[1] + other[1]])
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([self[0] - other[0], self[1] - other[1]])
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

impl Index<usize> for Vector {
    type Output = f32;
    fn index(&self, axis: usize) -> &f32 {
        &self.0[axis]
    }
}

impl IndexMut<usize> for Vector {
    fn index_mut(&mut self, axis: usize) -> &mut f32 {
        &mut self.0[axis]
    }
}
