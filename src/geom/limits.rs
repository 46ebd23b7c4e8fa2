//! The limits of a world. A call that would pass one fails and changes nothing.

/// Space runs from `-SPACE` to `SPACE` on each axis. Its edge blocks like a wall.
pub const SPACE: i32 = 1 << 28;
/// The longest move on one axis, in pixels.
pub const MOVE: i32 = 1 << 20;
/// The most pixels for `climb`, `snap`, `nudge` and the radius of `unstick`.
pub const ASSIST: i32 = 256;
/// The most bodies in a world.
pub const BODIES: usize = 1 << 22;
/// The most shapes in a world, the two built-in ones included.
pub const SHAPES: usize = 1 << 16;
/// The most boxes in one shape.
pub const SHAPE_BOXES: usize = 4096;
/// The most cells in a grid.
pub const CELLS: u64 = 1 << 28;
/// The most events that wait in the queue. Later ones are dropped, and the queue says so.
pub const EVENTS: usize = 1 << 16;
/// The most bytes in all the files of one map, once unpacked.
pub const MAP_BYTES: usize = 256 << 20;
/// How deep the files and groups of one map may nest.
pub const MAP_DEPTH: usize = 16;
/// The most things that one query lists.
pub const FOUND: usize = 1 << 23;
/// The greatest height of a level, in pixels.
pub const LEVEL_HEIGHT: i32 = 1 << 16;
/// The most chunks of 64 by 64 by 1 cells that one call may fill.
pub const FILLED_CHUNKS: usize = 1 << 18;
/// The greatest budget of a path search, in nodes.
pub const PATH_NODES: u32 = 1 << 24;
/// The widest and deepest cell of a grid that paths are found over, in pixels.
pub const PATH_CELL: i32 = 4096;
/// The most tags that have a surface.
pub const SURFACES: usize = 1 << 16;
/// The longest tick of the controller, in seconds.
pub const TICK: u32 = 60;
/// The most ticks a second that a plan is made for.
pub const PLAN_RATE: u32 = 1000;
/// The most places that a search for a plan may come to. Each pixel of floor is one.
pub const PLAN_PLACES: usize = 1 << 20;
/// The most tags that a plan avoids.
pub const PLAN_TAGS: usize = 8;
/// The least and the greatest cost of ground that is not forbidden.
pub const PATH_COST: [f32; 2] = [0.0625, 256.0];
/// The most costs, the most ledges, the most links and the most fields in a world.
pub const PATH_RULES: usize = 1 << 16;
/// The most maps and grids that a search may join.
pub const JOINED_MAPS: usize = 1024;
/// The longest hop down a ledge, in pixels along the ground.
pub const HOP: i32 = 512;
