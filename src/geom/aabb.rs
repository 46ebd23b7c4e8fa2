//! The box that the engine computes with.

/// A half-open box by its two corners, indexed by axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Aabb {
    pub lo: [i32; 3],
    pub hi: [i32; 3],
}
