//! The C ABI. It checks pointers, converts types and calls [`World`](crate::World).
//!
//! The doc comment of each `pub` item here is its comment in `terrace.h`, and the modules come in the header's
//! order. Functions are written out because cbindgen and csbindgen expand no macros.
//!
//! Every `unsafe` block rests on one promise of the caller: a pointer that is aligned and not null points to as
//! many live items as the call says, and no other thread uses them during the call.
#![allow(unsafe_code)]
#![allow(dead_code, reason = "most constants are here only for the header")]

mod convert;
mod guard;
mod pointers;
mod status;
mod types;

mod world;

mod bodies;
mod settings;

mod moves;
mod queries;
mod rays;
mod sensors;

mod grids;
mod levels;
mod shapes;

mod drawing;
mod picking;

mod paths;

mod maps;
mod snapshots;

mod limits;

#[cfg(test)]
mod tests;

/// What the files of exported functions have in common.
mod prelude {
    pub(super) use super::convert::{ToC, direction, optional_id};
    pub(super) use super::guard::{changing, guarded, reading};
    pub(super) use super::pointers::{list, optional_output, output, read, slice};
    pub(super) use super::status::{Outcome, TerraceStatus, refuse};
    pub(super) use super::types::*;
    pub(super) use super::world::TerraceWorld;
    pub(super) use crate::Id;

    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub(super) use libc::{c_char, size_t};
    // Bare WebAssembly has no C library, and `libc` is empty there.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub(super) use {core::ffi::c_char, core::primitive::usize as size_t};
}
