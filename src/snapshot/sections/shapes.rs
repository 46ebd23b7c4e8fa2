//! `SHAP`: the shapes that were added to the palette.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Dir, limits};
use crate::grid::{Role, Shape, Stencil};
use crate::memory::require_memory;
use crate::store::Store;

pub(super) const SECTION: Section = Section { tag: b"SHAP", required_from: Some(1), write, read };

/// In the order of their numbers.
const ROLES: [Role; 9] = {
    use {Dir::*, Role::*};
    [
        Solid,
        OneWay(PosX),
        OneWay(NegX),
        OneWay(PosY),
        OneWay(NegY),
        OneWay(PosZ),
        OneWay(NegZ),
        Sensor,
        Ladder,
    ]
};

fn write(out: &mut Writer, store: &Store) {
    let added = || {
        (usize::from(Shape::FULL) + 1..store.palette.len()).filter(|&number| store.palette.has(number as u16))
    };
    out.list(added, |out, number| write_shape(out, store.palette.get(number as u16)));
}

fn write_shape(out: &mut Writer, stencil: &Stencil) {
    out.u8(ROLES.iter().take_while(|&&role| role != stencil.role).count() as u8);
    out.u32(stencil.tag);
    out.list(|| stencil.boxes.iter(), Writer::aabb);
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    input.list("shapes", limits::SHAPES - 2, |input| read_shape(input, &mut draft.store))?;
    Ok(())
}

fn read_shape(input: &mut Reader, store: &mut Store) -> Result<()> {
    let (role, tag) = (input.choice("role", &ROLES)?, input.u32()?);
    let boxes = input.list("boxes", limits::SHAPE_BOXES, |input| input.aabb().map(Aabb::to_box))?;
    let number = store.palette.len();
    require_memory(Stencil::memory_for(boxes.len()))?;
    if usize::from(store.palette.intern(Stencil::new(store.view, &Shape::new(boxes, role, tag))?)?) != number
    {
        fail!(BadSnapshot, "shape {number} repeats an earlier one");
    }
    Ok(())
}
