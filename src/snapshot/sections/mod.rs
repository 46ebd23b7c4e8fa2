//! The sections of a snapshot, a file for each.
//!
//! To save something new, give it a file here and a line at the end of [`ALL`]. Let `required_from` be `None`, and
//! write nothing while the world does not use the feature: earlier releases then still open such worlds. The
//! checksum covers the section with no more work. A new setting needs no section.
//!
//! Two rules hold for every section. Equal worlds give equal bytes, whatever their history. And a matching hash
//! proves nothing about who wrote the bytes, so `read` checks all that the engine relies on.

mod bodies;
mod drive;
mod exceptions;
mod fields;
mod free_shapes;
mod free_slots;
mod grids;
mod holding;
mod map_details;
mod map_shapes;
mod maps;
mod path_rules;
mod shapes;
mod surfaces;
mod world;

use super::reader::Reader;
use super::tag::Tag;
use super::writer::Writer;
use crate::error::Result;
use crate::grid::Grid;
use crate::store::{Id, Store};

/// In the order in which they are written and read, so each may rely on those before it.
pub(super) const ALL: &[Section] = &[
    world::SECTION,
    shapes::SECTION,
    free_shapes::SECTION,
    free_slots::SECTION,
    grids::SECTION,
    bodies::SECTION,
    maps::SECTION,
    map_details::SECTION,
    map_shapes::SECTION,
    surfaces::SECTION,
    holding::SECTION,
    drive::SECTION,
    path_rules::SECTION,
    fields::SECTION,
    exceptions::SECTION,
];

#[derive(Clone, Copy)]
pub(super) struct Section {
    pub tag: &'static Tag,
    /// The format from which every snapshot has it, if there is one.
    pub required_from: Option<u32>,
    /// A section that writes nothing is left out.
    pub write: fn(&mut Writer, &Store),
    /// Is not called if the snapshot lacks the section.
    pub read: fn(&mut Reader, &mut Draft) -> Result<()>,
}

/// A world while it is being read.
pub(super) struct Draft {
    pub store: Store,
    /// These two wait for the bodies, which come after them.
    pub removed: Vec<Id>,
    pub grids: Vec<Grid>,
}
