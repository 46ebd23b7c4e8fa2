//! The rules of movement, through the public API.

mod actors;
mod allocation;
mod assists;
mod creation;
mod determinism;
mod goals;
mod grids;
mod levels;
mod limits;
mod model;
mod move_log;
mod move_options;
mod observers;
mod properties;
mod pushables;
mod queries;
mod script;
mod sensors;
mod settings;
mod solids;
mod stage;
mod time;
