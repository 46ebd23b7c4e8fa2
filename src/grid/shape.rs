//! What a cell can hold.

use crate::error::{Result, fail};
use crate::geom::{Box3, Dir, Vec3, View, limits};

/// What a shape does to the bodies that meet it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Blocks from every side.
    Solid,
    /// Blocks only a step through this face of each box, from outside. A ledge has [`View::up`].
    OneWay(Dir),
    /// Blocks nothing, and reports what enters and leaves.
    Sensor,
    /// A sensor that also supports a body that overlaps it or stands on top of it.
    Ladder,
}

impl Role {
    /// Whether a box with this role, `gap` pixels ahead, stops a body that goes along `dir`. `one_ways` is
    /// false for a body that drops through.
    #[inline]
    pub(crate) fn stops(self, dir: Dir, gap: i32, one_ways: bool) -> bool {
        match self {
            Self::Solid => true,
            Self::OneWay(face) => one_ways && gap >= 0 && face == dir.opposite(),
            Self::Sensor | Self::Ladder => false,
        }
    }

    pub(crate) fn senses(self) -> bool {
        matches!(self, Self::Sensor | Self::Ladder)
    }
}

/// A list of boxes inside a cell, with a role and the game's tag.
///
/// The boxes count from the cell's least corner, and each grid clips them to its own cell size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// The pixels that the shape fills.
    pub boxes: Vec<Box3>,
    /// What the shape does.
    pub role: Role,
    /// The game's own number, reported with hits and events.
    pub tag: u32,
}

impl Shape {
    /// The number of the shape that holds nothing.
    pub const EMPTY: u16 = 0;
    /// The number of the solid shape that fills its cell, with tag 0.
    pub const FULL: u16 = 1;

    /// A shape of the given boxes.
    pub fn new(boxes: impl Into<Vec<Box3>>, role: Role, tag: u32) -> Self {
        Self { boxes: boxes.into(), role, tag }
    }

    /// A shape that fills a cell of any size.
    pub fn full(role: Role, tag: u32) -> Self {
        Self::new([Box3::new(Vec3::ZERO, [limits::SPACE; 3].into())], role, tag)
    }

    /// A solid slope in a cell of size `cell`, as a staircase of thin boxes. Towards `rises` it goes up from
    /// `low` to `high` pixels above the cell's bottom.
    pub fn ramp(view: View, cell: Vec3, rises: Dir, low: i32, high: i32) -> Result<Self> {
        let (along, upright) = (rises.axis(), view.up().axis());
        if view == View::Layered {
            fail!(WrongKind, "a layered world has stairs, not ramps");
        }
        if along == upright || (view == View::Side && along != crate::Axis::X) {
            fail!(InvalidArgument, "rises: a ramp rises sideways, not along {along:?}");
        }
        let cell = Vec3 { z: if view == View::Side { 1 } else { cell.z }, ..cell };
        if <[i32; 3]>::from(cell).iter().any(|size| !(1..=limits::SPACE).contains(size)) {
            fail!(InvalidArgument, "cell: the size {cell} is empty or larger than space");
        }
        if low < 0 || low > high || high > cell[upright] {
            fail!(InvalidArgument, "low and high: need 0 <= {low} <= {high} <= {}", cell[upright]);
        }
        let length = cell[along];
        if length as usize > limits::SHAPE_BOXES {
            fail!(Limit, "cell: a ramp is at most {} px long, not {length}", limits::SHAPE_BOXES);
        }
        let height_at =
            |step: i32| low + ((high - low) as u64 * (step + 1) as u64).div_ceil(length as u64) as i32;
        let steps: Vec<i32> = (0..length).collect();
        let treads = steps.chunk_by(|&a, &b| height_at(a) == height_at(b)).map(|tread| {
            let (start, run, height) = (tread[0], tread.len() as i32, height_at(tread[0]));
            let mut part = Box3::new(Vec3::ZERO, cell);
            part.min[along] = if rises.is_positive() { start } else { length - start - run };
            part.size[along] = run;
            part.min[upright] = if view.up().is_positive() { 0 } else { cell[upright] - height };
            part.size[upright] = height;
            part
        });
        Ok(Self::new(treads.filter(|part| part.size[upright] > 0).collect::<Vec<_>>(), Role::Solid, 0))
    }
}
