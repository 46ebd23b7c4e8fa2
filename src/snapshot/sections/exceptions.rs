//! `PASS`: the pairs of bodies that pass through each other, by rising slots.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::store::{Id, Kind, Store};

pub(super) const SECTION: Section = Section { tag: b"PASS", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    if !store.exceptions.is_empty() {
        out.list(
            || store.exceptions.iter().filter(|(slot, other)| slot < other),
            |out, &(slot, other)| {
                out.id(store.id(slot));
                out.id(store.id(other));
            },
        );
    }
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let pairs = input.list("exceptions", u32::MAX as usize, |input| Ok((input.id()?, input.id()?)))?;
    for (id, other) in pairs {
        let can_pass = |id: Id| {
            let kinds = [Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Grid];
            store.ids.contains(id) && kinds.contains(&store.hot(id.slot()).kind)
        };
        if id == other || !can_pass(id) || !can_pass(other) {
            fail!(BadSnapshot, "{id} cannot have an exception for {other}");
        }
        store.set_exception(id.slot(), other.slot(), true);
    }
    Ok(())
}
