//! The view: which way is down, and how a box is drawn.

use super::Dir;

/// How a world is looked at. A world keeps one view for life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// For platformers. Down is +y, and every z is ignored.
    Side,
    /// Real height. Down is -z, and a point is drawn at y - z.
    TopDown,
    /// Maps painted level by level. Down is -z, and a point is drawn at y.
    Layered,
}

impl View {
    /// The way things fall.
    pub const fn down(self) -> Dir {
        match self {
            Self::Side => Dir::PosY,
            Self::TopDown | Self::Layered => Dir::NegZ,
        }
    }

    /// The face of a box that others stand on.
    pub const fn up(self) -> Dir {
        self.down().opposite()
    }
}
