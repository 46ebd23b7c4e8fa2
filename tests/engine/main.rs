//! The rules of movement, through the public API.

mod actors;
mod allocation;
mod assists;
mod determinism;
mod grids;
mod levels;
mod limits;
mod model;
mod properties;
mod pushables;
mod queries;
mod script;
mod sensors;
mod settings;
mod solids;
mod stage;
mod time;
