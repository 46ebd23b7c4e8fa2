//! Moves in the manner of a game engine's character body: the game owns the velocity, and a move goes up to a surface,
//! takes away the part that goes into it, and goes on along it.
//!
//! `mover` takes a body from one contact to the next, by ordinary moves. `grounded` and `floating` decide what each
//! contact does to the rest of the move and to the velocity. `cast` is for rays and boxes that have no body.

mod cast;
mod floating;
mod grounded;
mod margin;
mod mover;
mod options;
mod report;
mod vector;
mod vicinity;

pub(crate) use cast::CastRoom;
pub use cast::{Cast, CastHit};
pub(crate) use floating::slide_floating;
pub(crate) use grounded::{slide_grounded, snap_to_floor};
pub(crate) use mover::Mover;
pub use options::{OnLeave, SlideOptions};
pub use report::{Collision, Slide};
pub(crate) use vector::Vector;
