//! `WRLD`: what is true of the world as a whole.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{View, limits};
use crate::store::Store;

pub(super) const SECTION: Section = Section { tag: b"WRLD", required_from: Some(1), write, read };

/// In the order of their numbers.
const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];

fn write(out: &mut Writer, store: &Store) {
    out.u8(VIEWS.iter().take_while(|&&view| view != store.view).count() as u8);
    out.u32(store.level_height as u32);
    out.id(store.ground);
    out.u64(store.next_serial);
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    *store = Store::new(input.choice("view", &VIEWS)?);
    (store.level_height, store.ground, store.next_serial) =
        (input.u32()?.cast_signed(), input.id()?, input.u64()?);
    if !(2..=limits::LEVEL_HEIGHT).contains(&store.level_height) {
        fail!(BadSnapshot, "the level height is {}", store.level_height);
    }
    Ok(())
}
