//! The limits, as numbers that cbindgen can read. A test holds them to [`crate::limits`].

/// Space runs from minus this to this on each axis, in pixels. Its edge blocks like a wall.
pub const TERRACE_MAX_SPACE: i32 = 1 << 28;
/// The longest move on one axis, in pixels.
pub const TERRACE_MAX_MOVE: i32 = 1 << 20;
/// The most pixels for climb, snap, nudge and the radius of terrace_unstick.
pub const TERRACE_MAX_ASSIST: i32 = 256;
/// The most bodies in a world.
pub const TERRACE_MAX_BODIES: i32 = 1 << 22;
/// The most shapes in a world, the two built-in ones included.
pub const TERRACE_MAX_SHAPES: i32 = 1 << 16;
/// The most boxes in one shape.
pub const TERRACE_MAX_SHAPE_BOXES: i32 = 4096;
/// The most cells in a grid.
pub const TERRACE_MAX_CELLS: i32 = 1 << 28;
/// The most events that wait in the queue.
pub const TERRACE_MAX_EVENTS: i32 = 1 << 16;
/// The most bytes in all the files of one map, once unpacked.
pub const TERRACE_MAX_MAP_BYTES: i32 = 1 << 28;
/// How deep the files and groups of one map may nest.
pub const TERRACE_MAX_MAP_DEPTH: i32 = 16;
/// The most things that one query lists.
pub const TERRACE_MAX_FOUND: i32 = 1 << 23;
/// The greatest height of a level, in pixels.
pub const TERRACE_MAX_LEVEL_HEIGHT: i32 = 1 << 16;
/// The most chunks of 64 by 64 by 1 cells that one call may fill.
pub const TERRACE_MAX_FILLED_CHUNKS: i32 = 1 << 18;
/// The greatest budget of a path search, in nodes.
pub const TERRACE_MAX_PATH_NODES: i32 = 1 << 24;
/// The widest and deepest cell of a grid that paths are found over, in pixels.
pub const TERRACE_MAX_PATH_CELL: i32 = 4096;
/// The most tags that have a surface.
pub const TERRACE_MAX_SURFACES: i32 = 1 << 16;
/// The longest tick of the controller, in seconds.
pub const TERRACE_MAX_TICK: i32 = 60;
/// The most ticks a second that a plan is made for.
pub const TERRACE_MAX_PLAN_RATE: i32 = 1000;
/// The most places that a search for a plan may come to. Each pixel of floor is one.
pub const TERRACE_MAX_PLAN_PLACES: i32 = 1 << 20;
/// The most tags that a plan avoids.
pub const TERRACE_MAX_PLAN_TAGS: i32 = 8;
/// The greatest cost of ground that is not forbidden. The least is 1/16.
pub const TERRACE_MAX_PATH_COST: i32 = 256;
/// The most costs, the most ledges, the most links and the most fields in a world.
pub const TERRACE_MAX_PATH_RULES: i32 = 1 << 16;
/// The most maps and grids that a search may join.
pub const TERRACE_MAX_JOINED_MAPS: i32 = 1024;
/// The longest hop down a ledge, in pixels along the ground.
pub const TERRACE_MAX_HOP: i32 = 512;
/// The greatest count or capacity of an array. A larger one is taken for a mistake.
pub const TERRACE_MAX_ITEMS: i32 = 0x7FFF_FFFF;
