//! Finding paths and following them.

mod budget;
mod cases;
mod edits;
mod following;
mod model;
mod movingai;
mod properties;
mod scene;
mod terrain;
