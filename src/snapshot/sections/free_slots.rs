//! `FREE`: the slots that are free, so that a restored world hands out the same ids next.

use super::{Draft, Reader, Section, Writer};
use crate::error::Result;
use crate::geom::limits;
use crate::store::Store;

pub(super) const SECTION: Section = Section { tag: b"FREE", required_from: Some(1), write, read };

fn write(out: &mut Writer, store: &Store) {
    out.list(|| store.ids.removed().iter(), |out, &id| out.id(id));
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    draft.removed = input.list("free slots", limits::BODIES, Reader::id)?;
    Ok(())
}
