//! What the files of exported functions have in common.

pub(super) use super::convert::{ToC, direction, flags_of, optional_direction, optional_id};
pub(super) use super::guard::{changing, guarded, reading};
pub(super) use super::handle::TerraceWorld;
pub(super) use super::pointers::{list, optional_output, output, read, slice};
pub(super) use super::status::{Outcome, TerraceStatus, refuse};
pub(super) use super::types::*;
pub(super) use crate::Id;
