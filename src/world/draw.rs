//! Rays, draw order, picking, shadows and debug draw. None of them changes anything.

use super::World;
use super::check::{BOXES, wide, within_space};
use crate::draw::{Area, DebugRect, DrawOrder, Floor, Place, Rect, Shadow, Sprite, projected};
use crate::error::Result;
use crate::geom::{Box3, Vec3};
use crate::probe::{Filter, Found, RayHit};
use crate::store::Id;

impl World {
    /// The first thing that the filter admits on the way from the centre of one pixel to the centre of another.
    ///
    /// The ray enters every pixel that the segment does, one axis at a time. Through an exact corner it takes x,
    /// then y, then z, so it never slips between two cells that touch diagonally. A one-way stops it only at the
    /// closed face. Anything else that holds `from` stops it at once.
    pub fn ray(&self, from: Vec3, to: Vec3, filter: Filter) -> Result<Option<RayHit>> {
        Ok(self.store().ray(self.pixel("from", from)?, self.pixel("to", to)?, &filter))
    }

    /// Whether neither the [ray](Self::ray) from one pixel to the other nor the ray back hits anything. So the
    /// answer is the same from both ends, and a floor hides what is under it from both sides.
    pub fn line_of_sight(&self, from: Vec3, to: Vec3, filter: Filter) -> Result<bool> {
        Ok(self.ray(from, to, filter)?.is_none() && self.ray(to, from, filter)?.is_none())
    }

    fn pixel(&self, name: &str, point: Vec3) -> Result<[i32; 3]> {
        Ok(within_space(name, wide(self.flattened(point)), [1; 3])?.lo)
    }

    /// The rectangle of the screen that a box covers in this world's view.
    pub fn screen_rect(&self, bounds: Box3) -> Result<Rect> {
        Ok(projected(self.view(), &self.query_box("box", bounds)?).to_rect())
    }

    /// Puts sprites in the order to draw them.
    ///
    /// Where two rectangles overlap, the sprite whose box is wholly further back or wholly lower comes first.
    /// Where each is, or neither, they go by front edge, then lowest z, then index. In a layered world a box is
    /// further forward by its lowest z. The world gives only its view: the sprites need not be bodies.
    pub fn sort_sprites(&self, sprites: &[Sprite], order: &mut DrawOrder) -> Result<()> {
        order.sort(self.view(), sprites)
    }

    /// Replaces the contents of `found` with the bodies and cells that hide part of a body, in the order of
    /// [`all_in`](Self::all_in). `screen` is the rectangle of its picture, or `None` for that of its box.
    pub fn occluders(
        &self,
        id: Id,
        screen: Option<Rect>,
        filter: Filter,
        found: &mut Vec<Found>,
    ) -> Result<()> {
        let (store, slot) = (self.store(), self.slot_of("id", id, BOXES)?);
        let area = match screen {
            Some(rect) => Area::checked("screen", rect)?,
            None => projected(self.view(), &store.hot(slot).aabb),
        };
        refill(found, |found| store.occluders(slot, &area, &filter, found))
    }

    /// Replaces the contents of `places` with every face that is drawn at a pixel of the screen, nearest first.
    /// A face that lies against a solid or pushable, as the ground under a block does, is left out.
    pub fn pick(&self, x: i32, y: i32, filter: Filter, places: &mut Vec<Place>) -> Result<()> {
        refill(places, |places| self.store().pick(x, y, &filter, places))
    }

    /// The highest floor under any part of a body: the top of a blocker that is in both `mask` and the body's
    /// own, or the stairs that it is on. Ladders do not count, nor do the walls of a layered world.
    pub fn floor_below(&self, id: Id, mask: u32) -> Result<Option<Floor>> {
        Ok(self.store().floor_below(self.slot_of("id", id, BOXES)?, mask))
    }

    /// Replaces the contents of `pieces` with a body's shadow, highest first. Each pixel of its underside falls
    /// on the highest [floor](Self::floor_below) under that pixel, if there is one.
    pub fn shadow(&self, id: Id, mask: u32, pieces: &mut Vec<Shadow>) -> Result<()> {
        let slot = self.slot_of("id", id, BOXES)?;
        refill(pieces, |pieces| self.store().shadow(slot, mask, pieces))
    }

    /// Replaces the contents of `rects` with a picture of everything but the ground in a rectangle of the
    /// screen, in the order to paint it. Neighbouring cells that do the same are merged.
    pub fn debug_draw(&self, screen: Rect, filter: Filter, rects: &mut Vec<DebugRect>) -> Result<()> {
        let area = Area::checked("screen", screen)?;
        refill(rects, |rects| self.store().debug_draw(&area, &filter, rects))
    }
}

/// Fills a list anew, and leaves it empty on failure.
fn refill<T>(items: &mut Vec<T>, fill: impl FnOnce(&mut Vec<T>) -> Result<()>) -> Result<()> {
    items.clear();
    fill(items).inspect_err(|_| items.clear())
}
