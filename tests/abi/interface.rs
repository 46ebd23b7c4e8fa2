//! The record of the public Rust interface. Each of its lines uses one item as a program may, so this stops compiling
//! if a released item goes or changes. A recorded line may never be edited. `tests/abi/interface.py --add` appends
//! those of new items.

// The lines are only compiled, and are written in one form whatever would be neater.
#![allow(unused, irrefutable_let_patterns, deprecated, clippy::all)]

include!("interface.record");
