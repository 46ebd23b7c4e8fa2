//! The character controller and its plans.

mod common;
mod coverage;
mod height;
mod jumping;
mod ladders;
mod levels;
mod medley;
mod plans;
mod running;
mod script;
