//! Movement as a player expects it. Expected values come from the scenes' geometry, and not from the rules.

mod carriers;
mod corners;
mod holding;
mod hurtboxes;
mod lines;
mod one_ways;
mod refusals;
mod scenes;
mod sliding;
mod slopes;
mod stage;
mod surfaces;
mod time;
mod unstick;
mod walking;
mod wrapping;
