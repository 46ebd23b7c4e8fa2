//! Collision exceptions.

use super::convert::flag;
use super::prelude::*;

/// Lets two bodies pass through each other whatever their layers (1), or ends that (0). Neither then blocks, pushes or
/// carries the other. Sensors still see both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_exception(
    w: *mut TerraceWorld,
    id: TerraceId,
    other: TerraceId,
    on: u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            Ok(w.world.set_exception(Id::from_bits(id), Id::from_bits(other), flag("on", on)?)?)
        })
    }
}

/// Lists the bodies that one passes through, in the order of creation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_exceptions(
    w: *const TerraceWorld,
    id: TerraceId,
    ids: *mut TerraceId,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, ids) = (list("ids", ids, capacity, count)?, &mut w.scratch.borrow_mut().ids);
            w.world.exceptions(Id::from_bits(id), ids)?;
            list.put(ids.iter().copied())
        })
    }
}
