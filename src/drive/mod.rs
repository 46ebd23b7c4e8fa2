//! The character controller. It moves a body only as a game could: by moves, and by changing its settings.
//!
//! `driver` runs a tick, out of the parts in the other files. docs/controller.md says what a player sees.

mod arc;
mod assists;
mod climbing;
mod crouching;
mod driver;
mod input;
mod jumping;
mod ladders;
mod moving;
mod openings;
mod report;
mod running;
#[cfg(test)]
mod tests;
mod tick;

use assists::Assists;
pub(crate) use driver::Driver;
pub use input::Input;
pub(crate) use ladders::{Ladders, heeds};
pub use report::Drive;
