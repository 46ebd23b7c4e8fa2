//! Axes and directions.

/// One of the three axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Left to right.
    X,
    /// Top of the screen to bottom.
    Y,
    /// Ground to sky.
    Z,
}

impl Axis {
    /// The axes in the order that a move takes them.
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];
}

/// A direction along an axis. It also names the face of a box that looks that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// Right.
    PosX,
    /// Left.
    NegX,
    /// Down the screen.
    PosY,
    /// Up the screen.
    NegY,
    /// Away from the ground.
    PosZ,
    /// Towards the ground.
    NegZ,
}

impl Dir {
    /// All six, in the order of their numbers in the C ABI.
    pub const ALL: [Self; 6] = [Self::PosX, Self::NegX, Self::PosY, Self::NegY, Self::PosZ, Self::NegZ];

    /// The axis that it runs along.
    pub const fn axis(self) -> Axis {
        Axis::ALL[self.index()]
    }

    /// 1 or -1.
    #[inline(always)]
    pub const fn sign(self) -> i32 {
        1 - 2 * (self as i32 & 1)
    }

    /// The other way along the same axis.
    #[inline(always)]
    pub const fn opposite(self) -> Self {
        match self {
            Self::PosX => Self::NegX,
            Self::NegX => Self::PosX,
            Self::PosY => Self::NegY,
            Self::NegY => Self::PosY,
            Self::PosZ => Self::NegZ,
            Self::NegZ => Self::PosZ,
        }
    }

    /// The direction of `amount` along the axis with index `axis`.
    #[inline(always)]
    pub(crate) const fn along(axis: usize, amount: i32) -> Self {
        // Unlike a look-up, this lets the compiler see the axis in the result.
        match (axis, amount < 0) {
            (0, false) => Self::PosX,
            (0, true) => Self::NegX,
            (1, false) => Self::PosY,
            (1, true) => Self::NegY,
            (_, false) => Self::PosZ,
            (_, true) => Self::NegZ,
        }
    }

    /// The index of its axis.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize >> 1
    }

    /// The offset of a move of `distance` this way.
    #[inline(always)]
    pub(crate) fn times(self, distance: i32) -> [i32; 3] {
        super::each(|axis| if axis == self.index() { self.sign() * distance } else { 0 })
    }

    /// Its number in settings and in the C ABI, where 0 means no direction.
    pub(crate) const fn code(dir: Option<Self>) -> u32 {
        match dir {
            Some(dir) => dir as u32 + 1,
            None => 0,
        }
    }

    /// The direction with this number, if there is one.
    pub(crate) fn from_code(code: u32) -> Option<Self> {
        Self::ALL.get(code.checked_sub(1)? as usize).copied()
    }

    #[inline(always)]
    pub(crate) const fn is_positive(self) -> bool {
        self as usize & 1 == 0
    }
}
