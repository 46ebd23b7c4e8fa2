//! Questions about overlap and contact.

use super::moves::TerraceHit;
use super::pointers::borrow;
use super::prelude::*;
use crate::{Box3, Filter, Kinds};

/// For the `kinds` of a query: solids that are not one-way, and solid cells.
pub const TERRACE_FIND_SOLIDS: u32 = 1;
/// Pushables.
pub const TERRACE_FIND_PUSHABLES: u32 = 2;
/// Actors, whether or not they block.
pub const TERRACE_FIND_ACTORS: u32 = 4;
/// One-way solids and cells, the floors of a layered world among them.
pub const TERRACE_FIND_ONE_WAYS: u32 = 8;
/// Sensors, sensor cells and ladder cells.
pub const TERRACE_FIND_SENSORS: u32 = 16;
/// Stairs.
pub const TERRACE_FIND_STAIRS: u32 = 32;
/// Solids, solid cells and pushables.
pub const TERRACE_FIND_BLOCKERS: u32 = 3;
/// All of those.
pub const TERRACE_FIND_ALL: u32 = 63;
/// The floors of a layered world, and any other one-ways that face +z, as things that stop a ray from below too.
/// TERRACE_FIND_ALL leaves this out.
pub const TERRACE_FIND_CEILINGS: u32 = 64;

/// The mask that has every layer.
pub const TERRACE_ALL_LAYERS: u32 = 0xFFFF_FFFF;

/// A flag of a filter: only bodies and cells with its `tag` count.
pub const TERRACE_FILTER_TAG: u32 = 1;

/// What a query looks for. `kinds`, `mask` and `except` are as for terrace_any_in.
#[repr(C)]
pub struct TerraceFilter {
    pub kinds: u32,
    pub mask: u32,
    pub except: TerraceId,
    /// TERRACE_FILTER_*.
    pub flags: u32,
    /// It must be 0 without TERRACE_FILTER_TAG.
    pub tag: u32,
    /// Must be 0.
    pub reserved: [u32; 4],
}

impl TerraceWorld {
    pub(super) fn filter_from(&self, filter: &TerraceFilter) -> Outcome<Filter> {
        let &TerraceFilter { kinds, mask, except, flags, tag, reserved } = filter;
        if flags & !TERRACE_FILTER_TAG != 0 || reserved != [0; 4] {
            refuse!(
                TERRACE_INVALID_ARGUMENT,
                "filter: it has unknown flags, or reserved fields that are not 0"
            );
        }
        if flags & TERRACE_FILTER_TAG == 0 && tag != 0 {
            refuse!(TERRACE_INVALID_ARGUMENT, "filter: it has a tag, but not the flag TERRACE_FILTER_TAG");
        }
        Ok(Filter {
            tag: (flags & TERRACE_FILTER_TAG != 0).then_some(tag),
            ..self.filter(kinds, mask, except)?
        })
    }

    pub(super) fn filter(&self, kinds: u32, mask: u32, except: TerraceId) -> Outcome<Filter> {
        if kinds & !(TERRACE_FIND_ALL | TERRACE_FIND_CEILINGS) != 0 {
            refuse!(TERRACE_INVALID_ARGUMENT, "kinds: {kinds:#x} has bits that are not TERRACE_FIND_*");
        }
        let filter = Filter::new(Kinds(kinds), mask);
        let Some(except) = optional_id(except) else { return Ok(filter) };
        self.world.slot("except", except)?;
        Ok(filter.except(except))
    }

    fn list_all(&self, region: Box3, filter: Filter, list: super::pointers::List<TerraceFound>) -> Outcome {
        let found = &mut self.scratch.borrow_mut().found;
        self.world.all_in(region, filter, found)?;
        list.put(found.iter().copied())
    }
}

/// The first solid, pushable or grid on a layer in `mask` that fills part of the box, else 0. One-ways do not
/// count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_blocker_in(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    mask: u32,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let first = w.world.first_in(read("box", r#box)?, Filter::new(Kinds::BLOCKERS, mask))?;
            output("out", out)?.put(first.map(|found| found.body))
        })
    }
}

/// 1 if anything of these TERRACE_FIND_* `kinds`, on a layer in `mask`, fills part of the box, else 0. `except`
/// is a body to leave out, or 0. In a layered world, a box with no height stands for the whole of its level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_any_in(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut u32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.any_in(read("box", r#box)?, w.filter(kinds, mask, except)?)?)
        })
    }
}

/// The first such thing: of the body created first, the lowest cell by z, y and x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_first_in(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.first_in(read("box", r#box)?, w.filter(kinds, mask, except)?)?)
        })
    }
}

/// Lists every such body and cell, in that order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_all_in(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            w.list_all(
                read("box", r#box)?,
                w.filter(kinds, mask, except)?,
                list("found", found, capacity, count)?,
            )
        })
    }
}

/// terrace_all_in with a filter, which can ask for one tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_all_in_with(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    filter: *const TerraceFilter,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let filter = w.filter_from(borrow("filter", filter)?)?;
            w.list_all(read("box", r#box)?, filter, list("found", found, capacity, count)?)
        })
    }
}

/// terrace_any_in for one pixel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_any_at(
    w: *const TerraceWorld,
    point: *const TerraceVec,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut u32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.any_in(read("point", point)?, w.filter(kinds, mask, except)?)?)
        })
    }
}

/// terrace_first_in for one pixel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_first_at(
    w: *const TerraceWorld,
    point: *const TerraceVec,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.first_in(read("point", point)?, w.filter(kinds, mask, except)?)?)
        })
    }
}

/// terrace_all_in for one pixel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_all_at(
    w: *const TerraceWorld,
    point: *const TerraceVec,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            w.list_all(
                read("point", point)?.into(),
                w.filter(kinds, mask, except)?,
                list("found", found, capacity, count)?,
            )
        })
    }
}

/// The first blocker that a body would overlap if it were `offset` from where it is. One-ways do not count. Here
/// and in the calls below, a blocker's layer must be in both `mask` and the body's own TERRACE_KEY_MASK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_blocker_at(
    w: *const TerraceWorld,
    id: TerraceId,
    offset: *const TerraceVec,
    mask: u32,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.blocker_at(Id::from_bits(id), read("offset", offset)?, mask)?)
        })
    }
}

/// The index of the first of `count` offsets at which a body would overlap no blocker in `mask` and its own, else
/// -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_first_free(
    w: *const TerraceWorld,
    id: TerraceId,
    offsets: *const TerraceVec,
    count: size_t,
    mask: u32,
    out: *mut i32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let index = w.world.first_free(Id::from_bits(id), slice("offsets", offsets, count)?, mask)?;
            output("out", out)?.put(index.map_or(-1, |index| index as i32))
        })
    }
}

/// The first blocker in `mask` and the body's own that it stands on, or the first ladder that holds it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_support(
    w: *const TerraceWorld,
    id: TerraceId,
    mask: u32,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.support(Id::from_bits(id), mask)?)) }
}

/// The first blocker in `mask` and the body's own that is flush against one of its TERRACE_DIR_* sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_touching(
    w: *const TerraceWorld,
    id: TerraceId,
    side: u32,
    mask: u32,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.touching(Id::from_bits(id), direction("side", side)?, mask)?)
        })
    }
}

/// The first blocker in `mask` and the body's own that is flush against its top.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ceiling(
    w: *const TerraceWorld,
    id: TerraceId,
    mask: u32,
    out: *mut TerraceFound,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.ceiling(Id::from_bits(id), mask)?)) }
}

/// The wall in `mask` and the body's own on one sideways TERRACE_DIR_* side of it, or with TERRACE_DIR_NONE, on the
/// first such side that has one. A wall is flush against the body and would stop a step towards it, so it is not a
/// slope that the body climbs or a box that it can push. It changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_wall(
    w: *mut TerraceWorld,
    id: TerraceId,
    side: u32,
    mask: u32,
    out: *mut TerraceHit,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let wall = w.world.wall(Id::from_bits(id), optional_direction("side", side)?, mask)?;
            output("out", out)?.put(wall.map_or_else(TerraceHit::default, ToC::to_c))
        })
    }
}

/// The one body that would carry this one if it moved, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_carrier(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.carrier(Id::from_bits(id))?)) }
}
