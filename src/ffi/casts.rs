//! Rays and boxes that have no body, and start and end anywhere within a pixel.

use super::convert::cell_and_flags;
use super::pointers::borrow;
use super::prelude::*;
use super::queries::TerraceFilter;
use crate::{Cast, CastHit};

/// A flag of a cast: what it starts in stops it at once. Otherwise it passes through that.
pub const TERRACE_CAST_HITS_FROM_INSIDE: u32 = 1;

/// A box on its way along a straight line, in pixels. With no size it is a ray.
#[repr(C)]
pub struct TerraceCast {
    /// Its least corner at the start.
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// How far it goes.
    pub dx: f64,
    pub dy: f64,
    /// The height at which it goes.
    pub z: i32,
    /// TERRACE_CAST_*.
    pub flags: u32,
    /// Must be 0.
    pub reserved: [u32; 4],
}

/// What a cast met.
#[repr(C)]
pub struct TerraceCastHit {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    pub tag: u32,
    /// The share of the way that was free, from 0 to 1.
    pub fraction: f64,
    /// The x at which the two touch.
    pub x: f64,
    /// The y at which they do.
    pub y: f64,
    /// The direction away from the surface. It is zero for a ray that starts inside.
    pub normal: TerracePoint,
    pub flags: u32,
    pub reserved: [u32; 3],
}

impl ToC<TerraceCastHit> for CastHit {
    fn to_c(self) -> TerraceCastHit {
        let ((cell, flags), [x, y]) = (cell_and_flags(self.found.cell), self.point);
        TerraceCastHit {
            body: self.found.body.to_c(),
            cell,
            tag: self.found.tag,
            fraction: self.fraction,
            x,
            y,
            normal: self.normal.to_c(),
            flags,
            reserved: [0; 3],
        }
    }
}

fn cast_from<'a>(cast: &TerraceCast, except: &'a [Id]) -> Outcome<Cast<'a>> {
    let &TerraceCast { x, y, width, height, dx, dy, z, flags, reserved } = cast;
    if flags & !TERRACE_CAST_HITS_FROM_INSIDE != 0 || reserved != [0; 4] {
        refuse!(TERRACE_INVALID_ARGUMENT, "cast: it has unknown flags, or reserved fields that are not 0");
    }
    Ok(Cast { z, hits_from_inside: flags != 0, except, ..Cast::new([x, y], [width, height], [dx, dy]) })
}

/// Lists what a ray or a box that has no body meets first: several bodies, if it meets them at once. A one-way that
/// the filter admits stops it from every side. It leaves out the bodies in `except`, and that of the filter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_cast(
    w: *const TerraceWorld,
    cast: *const TerraceCast,
    filter: *const TerraceFilter,
    except: *const TerraceId,
    except_count: size_t,
    hits: *mut TerraceCastHit,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let except = slice("except", except, except_count)?;
            for &id in except {
                w.world.slot("except", id)?;
            }
            let (cast, filter) = (cast_from(borrow("cast", cast)?, except)?, borrow("filter", filter)?);
            let (list, scratch) = (list("hits", hits, capacity, count)?, &mut *w.scratch.borrow_mut());
            w.world.cast_in(&mut scratch.cast_room, &cast, w.filter_from(filter)?, &mut scratch.cast_hits)?;
            list.put(scratch.cast_hits.iter().copied())
        })
    }
}
