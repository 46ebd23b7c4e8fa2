//! `MAPP`: the shapes of each loaded map, and whether unloading it may free them.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::grid::Shape;
use crate::store::Store;
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"MAPP", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    if store.maps.values().all(|map| map.shapes.is_empty()) {
        return;
    }
    for map in store.maps.values() {
        out.list(
            || map.shapes.iter(),
            |out, &number| {
                out.u16(number);
                out.u8(store.palette.is_only_for_maps(number).into());
            },
        );
    }
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    for map in store.maps.values_mut() {
        let read_shape = |input: &mut Reader| Ok((input.u16()?, input.choice("owner", &[false, true])?));
        let shapes = input.list("shapes", limits::SHAPES, read_shape)?;
        let is_added = |&(number, _): &(u16, bool)| number > Shape::FULL && store.palette.has(number);
        if !shapes.is_sorted_by(|one, next| one.0 < next.0) || !shapes.iter().all(is_added) {
            fail!(BadSnapshot, "a map's shape is repeated, out of order or not in the palette");
        }
        for (number, is_only_for_maps) in shapes {
            Arc::make_mut(map).shapes.push(number);
            store.palette.set_only_for_maps(number, is_only_for_maps);
        }
    }
    Ok(())
}
