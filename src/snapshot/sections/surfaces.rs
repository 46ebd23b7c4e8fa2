//! `SURF`: the surfaces of tags, by rising tag. Ordinary ground is left out.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::store::setting::GREATEST;
use crate::store::{Store, Surface};
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"SURF", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    if !store.surfaces.is_empty() {
        out.list(
            || store.surfaces.iter(),
            |out, (&tag, surface)| {
                out.u32(tag);
                out.floats(surface.belt);
                out.u32(surface.friction.to_bits());
            },
        );
    }
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    let surfaces = input.list("surfaces", limits::SURFACES, |input| {
        let (tag, belt) = (input.u32()?, input.floats("a belt", GREATEST)?);
        Ok((tag, Surface { belt, friction: input.float("a friction", GREATEST)? }))
    })?;
    let is_sound = |(_, surface): &(u32, Surface)| surface.friction >= 0.0 && *surface != Surface::default();
    if !surfaces.is_sorted_by(|a, b| a.0 < b.0) || !surfaces.iter().all(is_sound) {
        fail!(BadSnapshot, "its surfaces are out of order, ordinary, or have a friction below 0");
    }
    draft.store.surfaces = Arc::new(surfaces.into_iter().collect());
    Ok(())
}
