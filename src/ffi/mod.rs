//! The C ABI. It checks pointers, converts types and calls [`World`](crate::World).
//!
//! The doc comment of each `pub` item here is its comment in `terrace.h`, and the modules come in the header's
//! order. Functions are written out because cbindgen and csbindgen expand no macros.
//!
//! Every `unsafe` block rests on one promise of the caller: a pointer that is aligned and not null points to as
//! many live items as the call says, and no other thread uses them during the call.
#![allow(unsafe_code)]
#![allow(dead_code, reason = "most constants are here only for the header")]

// What the files of exported functions stand on. These do not use the prelude, which is made of them.
mod convert;
mod guard;
mod handle;
mod pointers;
mod status;
mod types;

mod prelude;

mod world;

mod bodies;
mod creation;
mod settings;

mod moves;

mod exceptions;
mod holding;
mod lines;
mod queries;
mod rays;
mod sensors;
mod surfaces;

mod casts;
mod slides;

mod grids;
mod levels;
mod shapes;

mod drawing;
mod picking;

mod paths;

mod drive;
mod hordes;
mod path_rules;
mod plans;

mod maps;

mod value_tree;

mod map_values;

mod snapshots;

mod limits;

#[cfg(test)]
mod tests;
