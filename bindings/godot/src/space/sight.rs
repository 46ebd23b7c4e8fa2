//! Rays, draw order, picking and shadows.

use super::TerraceSpace;
use super::bodies::KINDS;
use super::filters::{filtered_queries, to_filter};
use super::shapes::from_role;
use crate::convert::*;
use crate::failure::attempt;
use godot::prelude::*;
use terrace::{Bands, Box3, DebugRect, DrawOrder, Place, RayHit, Rect, Shadow, Sprite, Vec3};

fn to_rect(rect: Rect2i) -> Rect {
    Rect::new(rect.position.x, rect.position.y, rect.size.x, rect.size.y)
}

fn from_rect(rect: Rect) -> Rect2i {
    Rect2i::from_components(rect.x, rect.y, rect.width, rect.height)
}

fn to_sprite(&[x, y, z, w, d, h, left, top, width, height]: &[i32; 10]) -> Sprite {
    Sprite::new(Box3::new(Vec3::new(x, y, z), Vec3::new(w, d, h)), Rect::new(left, top, width, height))
}

fn from_ray_hit(hit: RayHit) -> VarDictionary {
    let mut result = thing(Some(hit.body), hit.cell, hit.tag);
    result.set("point", from_vec(hit.point));
    result.set("last_free", from_vec(hit.last_free));
    result.set("face", hit.face.map_or(0, from_dir));
    result.set("fraction", hit.fraction);
    result
}

fn from_place(place: Place) -> VarDictionary {
    let mut result = thing(Some(place.body), place.cell, place.tag);
    result.set("point", from_vec(place.point));
    result.set("level", place.level);
    result.set("face", from_dir(place.face));
    result.set("visible", place.visible);
    result.set("standable", place.standable);
    result
}

fn from_shadow(piece: Shadow) -> VarDictionary {
    vdict! {
        "body" => from_id(piece.body),
        "bounds" => &from_box(piece.bounds),
        "screen" => from_rect(piece.screen),
        "distance" => piece.distance,
    }
}

fn from_debug_rect(part: DebugRect) -> VarDictionary {
    let ([red, green, blue, alpha], (role, closed_face)) = (part.color, from_role(part.role));
    vdict! {
        "rect" => from_rect(part.rect),
        "color" => Color::from_rgba8(red, green, blue, alpha),
        "body" => from_id(part.body),
        "kind" => code_of(part.kind, &KINDS),
        "role" => role,
        "closed_face" => closed_face,
        "tag" => part.tag,
        "level" => part.level,
        "face" => from_dir(part.face),
    }
}

filtered_queries! {
    /// The first thing on the way from one pixel to another: `body`, `tag`, `point`, `last_free`, `face`,
    /// `fraction` and maybe `cell`.
    fn ray(from: Vector3i, to: Vector3i; FIND_BLOCKERS) -> VarDictionary =
        |world, filter| Ok(world.ray(to_vec(from), to_vec(to), filter)?.map(from_ray_hit).unwrap_or_default());

    /// Whether neither the ray from one pixel to the other nor the ray back hits anything.
    fn line_of_sight(from: Vector3i, to: Vector3i; FIND_BLOCKERS) -> bool =
        |world, filter| Ok(world.line_of_sight(to_vec(from), to_vec(to), filter)?);

    /// Every face that is drawn at a pixel of the screen, nearest first: `body`, `tag`, `point`, `level`, `face`,
    /// `visible`, `standable` and maybe `cell`.
    fn pick(x: i64, y: i64; FIND_ALL) -> Array<VarDictionary> = |world, filter| {
        let (x, y) = (narrow("x", x)?, narrow("y", y)?);
        list(|places| world.pick(x, y, filter, places), from_place)
    };

    /// A picture of everything but the ground in a rectangle of the screen, in the order to paint it: `rect`,
    /// `color`, `body`, `kind`, `role`, `closed_face`, `tag`, `level` and `face`.
    fn debug_draw(screen: Rect2i; FIND_ALL) -> Array<VarDictionary> =
        |world, filter| list(|rects| world.debug_draw(to_rect(screen), filter, rects), from_debug_rect);
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// The z index for art that is sliced by level. Floors are not upright; walls and bodies are. `sub` is 0 to 7.
    #[func]
    fn band(level: i64, upright: bool, #[opt(default = 0)] sub: i64, #[opt(default = 0)] base: i64) -> i32 {
        attempt(|| {
            let bands = Bands::GODOT.counted_from(narrow("base", base)?);
            Ok(bands.band(narrow("level", level)?, upright, narrow("sub", sub)?)?)
        })
    }

    /// The rectangle of the screen that a box covers in this world's view.
    #[func]
    fn screen_rect(&mut self, min: Vector3i, size: Vector3i) -> Rect2i {
        self.run(0, |world| Ok(from_rect(world.screen_rect(to_box(min, size))?)))
    }

    /// Sorts sprites of ten integers each: a box, then the x, y, width and height of the picture. The result has
    /// `order`, the indices in the order to draw them, and `cycles`, the pairs that are drawn the wrong way round.
    #[func]
    fn sort_sprites(&mut self, sprites: PackedInt32Array) -> VarDictionary {
        self.run(0, |world| {
            let sprites: Vec<Sprite> = records("sprites", &sprites)?.iter().map(to_sprite).collect();
            let mut sorted = DrawOrder::new();
            world.sort_sprites(&sprites, &mut sorted)?;
            let order: PackedInt32Array = sorted.order().iter().map(|index| index.cast_signed()).collect();
            let cycles = sorted.cycles().iter().map(|pair| Vector2i::from_array(pair.map(u32::cast_signed)));
            Ok(vdict! { "order" => &order, "cycles" => &cycles.collect::<Array<Vector2i>>() })
        })
    }

    /// The bodies and cells that hide part of a body. `screen` is the rectangle of its picture, or an empty one for
    /// that of its box.
    #[func]
    fn occluders(
        &mut self,
        id: i64,
        screen: Rect2i,
        #[opt(default = TerraceSpace::FIND_BLOCKERS)] kinds: i64,
        #[opt(default = ALL_LAYERS)] mask: i64,
        #[opt(default = 0)] except: i64,
    ) -> Array<VarDictionary> {
        self.run(id, |world| {
            let screen = (screen.size != Vector2i::ZERO).then(|| to_rect(screen));
            let filter = to_filter(kinds, mask, except)?;
            list(|found| world.occluders(to_id(id), screen, filter, found), from_found)
        })
    }

    /// The highest floor under any part of a body: `body`, `tag`, `top`, `level`, `distance` and maybe `cell`.
    #[func]
    fn floor_below(&mut self, id: i64, #[opt(default = ALL_LAYERS)] mask: i64) -> VarDictionary {
        self.run(id, |world| {
            let Some(floor) = world.floor_below(to_id(id), to_mask(mask))? else {
                return Ok(VarDictionary::new());
            };
            let mut result = thing(Some(floor.body), floor.cell, floor.tag);
            result.set("top", floor.top);
            result.set("level", floor.level);
            result.set("distance", floor.distance);
            Ok(result)
        })
    }

    /// The pieces of a body's shadow, highest first: `body`, `bounds`, `screen` and `distance`.
    #[func]
    fn shadow(&mut self, id: i64, #[opt(default = ALL_LAYERS)] mask: i64) -> Array<VarDictionary> {
        self.run(id, |world| list(|pieces| world.shadow(to_id(id), to_mask(mask), pieces), from_shadow))
    }
}
