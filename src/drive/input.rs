//! What a player, or a plan, tells the controller in one tick.

use crate::geom::Dir;

/// A stick and a button.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// From -1, left, to 1, right.
    pub x: f32,
    /// From -1, up the screen, to 1, down it.
    pub y: f32,
    /// True for as long as the button is held.
    pub jump: bool,
}

impl Input {
    /// Hands off the controls.
    pub const IDLE: Self = Self::new(0.0, 0.0, false);

    /// The stick at `x` and `y`. What lies beyond -1 or 1 counts as the end.
    pub const fn new(x: f32, y: f32, jump: bool) -> Self {
        Self { x, y, jump }
    }

    /// How far the stick is pushed towards `dir`.
    #[inline]
    pub(crate) fn towards(&self, dir: Dir) -> f32 {
        [self.x, self.y, 0.0][dir.index()] * dir.sign() as f32
    }

    /// Whether the stick is far enough over to mean "up" or "down". A thumb that runs is seldom level.
    #[inline]
    pub(crate) fn points(&self, dir: Dir) -> bool {
        self.towards(dir) > 0.5
    }
}
