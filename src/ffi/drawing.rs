//! Draw order and debug draw.

use super::convert::flag;
use super::pointers::{outputs, twins};
use super::prelude::*;
use super::shapes::role_and_face;
use crate::{Bands, DebugRect};

/// Something to draw.
#[repr(C)]
pub struct TerraceSprite {
    /// The space that it takes in the world. A size may be 0, as the height of a shadow or a rug is.
    pub bounds: TerraceBox,
    /// The pixels that its picture covers.
    pub screen: TerraceRect,
}
twins!(TerraceSprite = crate::Sprite);

/// Where a cycle was broken: the sprite at index `behind` is behind the one at `before`, yet is drawn after it.
#[repr(C)]
pub struct TerraceCycle {
    pub behind: u32,
    pub before: u32,
    pub flags: u32,
    pub reserved: u32,
}

/// One rectangle of a picture of the world.
#[repr(C)]
pub struct TerraceDebugRect {
    pub body: TerraceId,
    pub rect: TerraceRect,
    /// Red, green, blue and alpha, not premultiplied. The shades may change between releases.
    pub color: [u8; 4],
    /// The TERRACE_KIND_* of the body.
    pub kind: u32,
    /// The TERRACE_ROLE_* of the body or the cells.
    pub role: u32,
    /// The closed TERRACE_DIR_* face of a one-way, else 0.
    pub closed_face: u32,
    pub tag: u32,
    /// The level of the box's bottom, or the one that it is the floor of.
    pub level: i32,
    /// The face that it shows: TERRACE_DIR_POS_Y for a front in a top-down world, else TERRACE_DIR_POS_Z.
    pub face: u32,
    pub flags: u32,
    pub reserved: u64,
}

impl ToC<TerraceCycle> for &[u32; 2] {
    fn to_c(self) -> TerraceCycle {
        TerraceCycle { behind: self[0], before: self[1], flags: 0, reserved: 0 }
    }
}

impl ToC<TerraceDebugRect> for &DebugRect {
    fn to_c(self) -> TerraceDebugRect {
        let (role, closed_face) = role_and_face(self.role);
        TerraceDebugRect {
            body: self.body.to_c(),
            rect: self.rect.to_c(),
            color: self.color,
            kind: self.kind.to_c(),
            role,
            closed_face,
            tag: self.tag,
            level: self.level,
            face: self.face.to_c(),
            flags: 0,
            reserved: 0,
        }
    }
}

/// The z index for art that is sliced by level: 8 * (2 * (level - base) + upright) + sub. `upright` is 0 for floors
/// and 1 for walls and bodies, and `sub` is 0 to 7. It is TERRACE_LIMIT if that is not from `least` to `most`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_band(
    level: i32,
    upright: u32,
    sub: u32,
    base: i32,
    least: i32,
    most: i32,
    out: *mut i32,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            let bands = Bands::within(least, most).counted_from(base);
            output("out", out)?.put(bands.band(level, flag("upright", upright)?, sub)?)
        })
    }
}

/// The rectangle of the screen that a box covers in this world's view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_screen_rect(
    w: *const TerraceWorld,
    r#box: *const TerraceBox,
    out: *mut TerraceRect,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.screen_rect(read("box", r#box)?)?)) }
}

/// Writes the index of each of `sprite_count` sprites into `order`, in the order to draw them, and lists the
/// cycles that it broke. With null `cycles` it still sorts. The world gives only its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_sort_sprites(
    w: *const TerraceWorld,
    sprites: *const TerraceSprite,
    sprite_count: size_t,
    order: *mut u32,
    cycles: *mut TerraceCycle,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (order, cycles) =
                (outputs("order", order, sprite_count)?, list("cycles", cycles, capacity, count)?);
            let sorted = &mut w.scratch.borrow_mut().draw_order;
            w.world.sort_sprites(slice("sprites", sprites, sprite_count)?, sorted)?;
            cycles.put(sorted.cycles().iter())?;
            order.put_all(sorted.order().iter().copied());
            Ok(())
        })
    }
}

/// Lists the bodies and cells that hide part of a body. `screen` is the rectangle of its picture, or null for that
/// of its box. `kinds`, `mask` and `except` are as for terrace_any_in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_occluders(
    w: *const TerraceWorld,
    id: TerraceId,
    screen: *const TerraceRect,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let screen = if screen.is_null() { None } else { Some(read("screen", screen)?) };
            let (list, found) = (list("found", found, capacity, count)?, &mut w.scratch.borrow_mut().found);
            w.world.occluders(Id::from_bits(id), screen, w.filter(kinds, mask, except)?, found)?;
            list.put(found.iter().copied())
        })
    }
}

/// Lists a picture of everything but the ground in a rectangle of the screen, in the order to paint it.
/// Neighbouring cells that do the same are merged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_debug_draw(
    w: *const TerraceWorld,
    screen: *const TerraceRect,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    rects: *mut TerraceDebugRect,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, rects) =
                (list("rects", rects, capacity, count)?, &mut w.scratch.borrow_mut().debug_rects);
            w.world.debug_draw(read("screen", screen)?, w.filter(kinds, mask, except)?, rects)?;
            list.put(rects.iter())
        })
    }
}
