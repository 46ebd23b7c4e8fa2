//! What paths heed besides blockers: costs, ledges and links.

use super::pointers::optional;
use super::prelude::*;
use crate::{Dir, Link};

/// A flag of a link: it also leads from `to` to `from`.
pub const TERRACE_LINK_BOTH_WAYS: u32 = 1;

/// A way between two places that no move would find: a door, a warp or a leap.
#[derive(Default)]
#[repr(C)]
pub struct TerraceLink {
    /// Where a body's least corner is when it enters. The body must fit and stand there.
    pub from: TerraceVec,
    /// Where it is when it comes out.
    pub to: TerraceVec,
    /// What it adds to the cost of a path, in pixels.
    pub cost: f32,
    /// TERRACE_LINK_*.
    pub flags: u32,
    /// A body may use it if its layer shares a bit with this. 0 stands for all layers.
    pub mask: u32,
    /// Must be 0.
    pub reserved: u32,
}

impl ToC<TerraceLink> for Option<Link> {
    fn to_c(self) -> TerraceLink {
        let Some(Link { from, to, cost, both_ways, mask }) = self else { return TerraceLink::default() };
        let flags = flags_of([(both_ways, TERRACE_LINK_BOTH_WAYS)]);
        TerraceLink { from: from.to_c(), to: to.to_c(), cost, flags, mask, reserved: 0 }
    }
}

fn link_from(link: &TerraceLink) -> Outcome<Link> {
    if link.flags & !TERRACE_LINK_BOTH_WAYS != 0 || link.reserved != 0 {
        refuse!(TERRACE_INVALID_ARGUMENT, "link: it has unknown flags, or a reserved field that is not 0");
    }
    let mask = if link.mask == 0 { u32::MAX } else { link.mask };
    Ok(Link {
        from: link.from.to_rust(),
        to: link.to.to_rust(),
        cost: link.cost,
        both_ways: link.flags != 0,
        mask,
    })
}

/// Sets what a pixel costs a path on floors, and in sensors and sensor cells, that have this tag: from 1/16 to 256,
/// or infinity for forbidden. Ordinary ground costs 1. A search reads table 0 for the tags that its own table lacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_cost_set(
    w: *mut TerraceWorld,
    table: u32,
    tag: u32,
    cost: f32,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_path_cost(table, tag, cost)?)) }
}

/// What a search with this table pays for a pixel of ground that has this tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_cost_get(
    w: *const TerraceWorld,
    table: u32,
    tag: u32,
    out: *mut f32,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.path_cost(table, tag))) }
}

/// Makes the solids and solid cells that have this tag into ledges that are hopped towards `side`, or with
/// TERRACE_DIR_NONE into plain walls again. A ledge stands on the level that one hops from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ledge_set(w: *mut TerraceWorld, tag: u32, side: u32) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_ledge(tag, optional_direction("side", side)?)?)) }
}

/// The direction in which things with this tag are hopped, or TERRACE_DIR_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ledge_get(w: *const TerraceWorld, tag: u32, out: *mut u32) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(Dir::code(w.world.ledge(tag)))) }
}

/// Hops a body over the ledge that it is flush with on this side, down to the first place beyond that has a floor and
/// room. Call it with the direction of each hit of a move. `hopped` gets 1 if it did, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_hop(
    w: *mut TerraceWorld,
    body: TerraceId,
    side: u32,
    hopped: *mut u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let hopped = optional_output("hopped", hopped)?;
            hopped.put(w.world.hop(Id::from_bits(body), direction("side", side)?)?.is_some())
        })
    }
}

/// Adds a link under a number of your choice, or replaces the one that has it. If `link` is null, that one is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_link_set(
    w: *mut TerraceWorld,
    number: u32,
    link: *const TerraceLink,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            if let Some(link) = optional("link", link)? {
                w.world.set_link(number, link_from(link)?)?;
            } else {
                w.world.remove_link(number);
            }
            Ok(())
        })
    }
}

/// The link that has this number, else zeros. `found` gets 1 if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_link_get(
    w: *const TerraceWorld,
    number: u32,
    out: *mut TerraceLink,
    found: *mut u32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (out, found, link) = (output("out", out)?, output("found", found)?, w.world.link(number));
            out.put(link)?;
            found.put(link.is_some())
        })
    }
}

/// The number of the cheapest link that takes a body from one point to another. `found` gets 1 if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_link_between(
    w: *const TerraceWorld,
    body: TerraceId,
    from: *const TerraceVec,
    to: *const TerraceVec,
    number: *mut u32,
    found: *mut u32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (number, found) = (output("number", number)?, output("found", found)?);
            let key = w.world.link_between(Id::from_bits(body), read("from", from)?, read("to", to)?)?;
            number.put(key.unwrap_or(0))?;
            found.put(key.is_some())
        })
    }
}
