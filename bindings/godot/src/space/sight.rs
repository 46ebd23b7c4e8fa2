//! Rays, draw order, picking and shadows.

use super::bodies::KINDS;
use super::shapes::from_role;
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::attempt;
use godot::prelude::*;
use terrace::{Bands, Box3, DebugRect, DrawOrder, Rect, Sprite, Vec3};

fn to_sprite(&[x, y, z, w, d, h, left, top, width, height]: &[i32; 10]) -> Sprite {
    Sprite::new(Box3::new(Vec3::new(x, y, z), Vec3::new(w, d, h)), Rect::new(left, top, width, height))
}

impl Record for DebugRect {
    fn record(self) -> VarDictionary {
        let ([red, green, blue, alpha], (role, closed_face)) = (self.color, from_role(self.role));
        vdict! {
            "rect" => self.rect.answer(),
            "color" => Color::from_rgba8(red, green, blue, alpha),
            "body" => from_id(self.body),
            "kind" => code_of(self.kind, &KINDS),
            "role" => role,
            "closed_face" => closed_face,
            "tag" => self.tag,
            "level" => self.level,
            "face" => from_dir(self.face),
        }
    }
}

calls! { |world|
    /// The first thing on the way from one pixel to another: `body`, `tag`, `point`, `last_free`, `face`,
    /// `fraction` and maybe `cell`.
    fn ray(from: Vector3i, to: Vector3i; filter = FIND_BLOCKERS) -> VarDictionary = world.ray(from, to, filter)?;

    /// Whether neither the ray from one pixel to the other nor the ray back hits anything.
    fn line_of_sight(from: Vector3i, to: Vector3i; filter = FIND_BLOCKERS) -> bool =
        world.line_of_sight(from, to, filter)?;

    /// Every face that is drawn at a pixel of the screen, nearest first: `body`, `tag`, `point`, `level`, `face`,
    /// `visible`, `standable` and maybe `cell`.
    fn pick(x: i64, y: i64; filter = FIND_ALL) -> Array<VarDictionary> =
        list(|places| world.pick(x, y, filter, places))?;

    /// A picture of everything but the ground in a rectangle of the screen, in the order to paint it: `rect`,
    /// `color`, `body`, `kind`, `role`, `closed_face`, `tag`, `level` and `face`.
    fn debug_draw(screen: Rect2i; filter = FIND_ALL) -> Array<VarDictionary> =
        list(|rects| world.debug_draw(to_rect(screen), filter, rects))?;

    /// The rectangle of the screen that a box covers in this world's view.
    fn screen_rect(min: Vector3i, size: Vector3i) -> Rect2i = world.screen_rect(to_box(min, size))?;

    /// Sorts sprites of ten integers each: a box, then the x, y, width and height of the picture. The result has
    /// `order`, the indices in the order to draw them, and `cycles`, the pairs that are drawn the wrong way round.
    fn sort_sprites(sprites: PackedInt32Array) -> VarDictionary = {
        let sprites: Vec<Sprite> = records("sprites", &sprites)?.iter().map(to_sprite).collect();
        let mut sorted = DrawOrder::new();
        world.sort_sprites(&sprites, &mut sorted)?;
        let order: PackedInt32Array = sorted.order().iter().map(|index| index.cast_signed()).collect();
        let cycles = sorted.cycles().iter().map(|pair| Vector2i::from_array(pair.map(u32::cast_signed)));
        vdict! { "order" => &order, "cycles" => &cycles.collect::<Array<Vector2i>>() }
    };

    /// The bodies and cells that hide part of a body. `screen` is the rectangle of its picture, or an empty one for
    /// that of its box.
    fn occluders(id: i64, screen: Rect2i; filter = FIND_BLOCKERS) -> Array<VarDictionary> = {
        let screen = Some(to_rect(screen)).filter(|screen| (screen.width, screen.height) != (0, 0));
        list(|found| world.occluders(id, screen, filter, found))?
    };

    /// The highest floor under any part of a body: `body`, `tag`, `top`, `level`, `distance` and maybe `cell`.
    fn floor_below(id: i64, mask: i64 = ALL_LAYERS) -> VarDictionary = world.floor_below(id, to_mask(mask))?;

    /// The pieces of a body's shadow, highest first: `body`, `bounds`, `screen` and `distance`.
    fn shadow(id: i64, mask: i64 = ALL_LAYERS) -> Array<VarDictionary> =
        list(|pieces| world.shadow(id, to_mask(mask), pieces))?;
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
}
