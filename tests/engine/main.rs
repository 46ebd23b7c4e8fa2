//! The rules of movement, through the public API.

mod actors;
mod assists;
mod determinism;
mod levels;
mod pushables;
mod sensors;
mod solids;
mod stage;
mod time;
