//! The types that many calls share.
//!
//! Every struct of the ABI spells out its padding and holds no pointer, so it has one layout on every target.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(super) use libc::{c_char, size_t};
// Bare WebAssembly has no C library, and `libc` is empty there.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(super) use {core::ffi::c_char, core::primitive::usize as size_t};

/// Names a body or a map in one world and its copies. 0 is never an id, and stands for none.
pub type TerraceId = u64;

/// A position, offset or size in pixels, or a cell of a grid.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TerraceVec {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// A half-open box: two that touch do not overlap.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TerraceBox {
    /// The corner with the least x, y and z.
    pub min: TerraceVec,
    pub size: TerraceVec,
}

/// A half-open rectangle of the screen, in the world's pixels: no camera has moved or scaled it.
#[repr(C)]
pub struct TerraceRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// The amounts of a move, remainders or a speed.
#[derive(Default)]
#[repr(C)]
pub struct TerraceFloatVec {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A point or a vector in the plane of x and y, such as a corner of an outline.
#[derive(Default)]
#[repr(C)]
pub struct TerracePoint {
    pub x: f32,
    pub y: f32,
}

/// A body or a cell that a query found. All of it is 0 if there was none.
#[derive(Default)]
#[repr(C)]
pub struct TerraceFound {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    pub flags: u32,
    pub reserved: u32,
}

/// A flag of a result: its `cell` is a cell of its `body`.
pub const TERRACE_HAS_CELL: u32 = 1;

/// No direction.
pub const TERRACE_DIR_NONE: u32 = 0;
/// Right. A direction also names the face of a box that looks that way.
pub const TERRACE_DIR_POS_X: u32 = 1;
/// Left.
pub const TERRACE_DIR_NEG_X: u32 = 2;
/// Down the screen.
pub const TERRACE_DIR_POS_Y: u32 = 3;
/// Up the screen.
pub const TERRACE_DIR_NEG_Y: u32 = 4;
/// Away from the ground.
pub const TERRACE_DIR_POS_Z: u32 = 5;
/// Towards the ground.
pub const TERRACE_DIR_NEG_Z: u32 = 6;
