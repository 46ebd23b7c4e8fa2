//! `HOLD`: who carries or grips whom, by the holder's slot.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::store::{Hold, Id, Kind, Store};

pub(super) const SECTION: Section = Section { tag: b"HOLD", required_from: None, write, read };

const HOLDS: [Hold; 2] = [Hold::Carry, Hold::Grip];

fn write(out: &mut Writer, store: &Store) {
    let of = |holder: Id| {
        HOLDS.into_iter().find_map(|hold| Some((holder, store.held(holder.slot(), hold)?, hold)))
    };
    let pairs = || store.ids.iter().filter_map(of);
    if pairs().next().is_some() {
        out.list(pairs, |out, (holder, body, hold)| {
            out.id(holder);
            out.id(store.id(body));
            out.u8(hold as u8);
        });
    }
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let pairs = input.list("holds", limits::BODIES, |input| {
        Ok((input.id()?, input.id()?, input.choice("hold", &HOLDS)?))
    })?;
    for (holder, body, hold) in pairs {
        let is_free = |id: Id, actors: bool| {
            store.ids.contains(id)
                && store.hot(id.slot()).is_movable()
                && (actors || store.hot(id.slot()).kind == Kind::Pushable)
                && store.rare(id.slot()).held.or(store.rare(id.slot()).holder).is_none()
        };
        if holder == body || !is_free(holder, true) || !is_free(body, hold == Hold::Carry) {
            fail!(BadSnapshot, "{holder} cannot hold {body}");
        }
        store.take_hold(holder.slot(), body.slot(), hold);
    }
    Ok(())
}
