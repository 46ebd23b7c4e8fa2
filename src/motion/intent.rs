//! What the rules may know of the whole move that a step is part of.

use crate::geom::Dir;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intent {
    /// The amounts that were asked for. To the rules, only their signs count. A move of whole pixels has none.
    pub amounts: [f32; 3],
    /// How far the mover has been nudged so far.
    pub nudged: u16,
    /// It is a straight move that slides.
    pub slides: bool,
}

impl Intent {
    #[inline(always)]
    pub fn of([dx, dy, dz]: [f32; 3]) -> Self {
        Self { amounts: [dx, dy, dz], nudged: 0, slides: false }
    }

    /// Whether the move goes that way at all.
    #[inline(always)]
    pub fn heads(&self, dir: Dir) -> bool {
        let amount = self.amounts[dir.index()];
        if dir.is_positive() { amount > 0.0 } else { amount < 0.0 }
    }
}
