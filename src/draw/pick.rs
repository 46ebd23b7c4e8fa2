//! The places that one point of the screen can mean.

use super::screen::{brink, rise};
use super::{Area, Rect, push_within_limit};
use crate::error::Result;
use crate::geom::{Aabb, Dir, Vec3, View};
use crate::grid::Role;
use crate::probe::{Filter, Kinds, Part};
use crate::store::{Flags, Hot, Id, Kind, Store};
use std::cmp::Reverse;
use std::ops::ControlFlow::Break;

/// A face of a body or cell that is drawn at a point of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The body or grid.
    pub body: Id,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    /// [`Dir::PosY`] for a front in a top-down world, and otherwise [`Dir::PosZ`].
    pub face: Dir,
    /// The pixel that touches the face from outside, so on a top it has the z of a body that stands there. In a
    /// side world it is the pixel that was asked for.
    pub point: Vec3,
    /// The level of `point`.
    pub level: i32,
    /// Whether nothing nearer hides it. Sensors and ladders hide nothing.
    pub visible: bool,
    /// Whether it would support a body. That body may still not fit there.
    pub standable: bool,
    passage: Passage,
}

/// The stretch of the line of sight that is inside a box. Pixels on that line are numbered towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Passage {
    nearest: i32,
    furthest: i32,
    hides: bool,
    /// Faces that are inside it, or flush behind it, are no places.
    buries: bool,
}

impl Store {
    /// Lists the places at a pixel of the screen, nearest first.
    pub fn pick(&self, x: i32, row: i32, filter: &Filter, places: &mut Vec<Place>) -> Result<()> {
        self.parts_on_screen(&Area::of(Rect::new(x, row, 1, 1)), filter, |body, part| {
            push_within_limit(places, self.place(body, part, x, row, filter), "screen", "boxes there")
        })?;
        places.sort_unstable_by_key(|place| {
            let Passage { nearest, furthest, .. } = place.passage;
            (Reverse(nearest), !place.standable, self.precedence_of(place.body, place.cell), furthest)
        });
        // Faces that are equally near neither hide nor bury each other, so each depth counts only once passed.
        let (mut depth, mut hidden, mut buried_to) = (i32::MAX, false, i32::MAX);
        let (mut will_hide, mut will_bury_to) = (hidden, buried_to);
        places.retain_mut(|place| {
            let passage = place.passage;
            if passage.nearest < depth {
                (depth, hidden, buried_to) = (passage.nearest, will_hide, will_bury_to);
            }
            will_hide |= passage.hides;
            if passage.buries {
                will_bury_to = will_bury_to.min(passage.furthest);
            }
            place.visible = !hidden;
            buried_to > depth + 1
        });
        places.dedup_by_key(|place| (place.body, place.cell, place.point));
        Ok(())
    }

    fn place(&self, body: &Hot, part: Part, x: i32, row: i32, filter: &Filter) -> Place {
        let Aabb { lo, mut hi } = part.aabb;
        if body.kind == Kind::Stairs {
            hi[2] = self.tread_height(body, [x, row]);
        }
        let (face, point) = if row >= brink(self.view, &part.aabb) {
            (Dir::PosY, Vec3::new(x, hi[1], hi[1] - 1 - row))
        } else {
            (
                Dir::PosZ,
                Vec3::new(x, row + rise(self.view, hi[2]), if self.view == View::Side { 0 } else { hi[2] }),
            )
        };
        // A top-down line of sight goes through the pixels whose y - z is `row` or `row + 1`, numbered by y + z.
        let (nearest, furthest) = match self.view {
            View::TopDown => (point.y + point.z - 1, (2 * lo[2] + row).max(2 * lo[1] - row - 1)),
            _ => (hi[2] - 1, lo[2]),
        };
        let buries = part.role == Role::Solid && !matches!(body.kind, Kind::Actor | Kind::Stairs);
        let supports = part.role == Role::Ladder || self.is_floor(body, &part);
        let found = self.found(self.touch_at(&part, x));
        Place {
            body: found.body,
            cell: found.cell,
            tag: found.tag,
            face,
            point,
            level: point.z.div_euclid(self.level_height),
            visible: true,
            standable: body.kind == Kind::Stairs
                || (face == self.view.up() && supports && self.is_open_floor(point, filter)),
            passage: Passage { nearest, furthest, hides: !part.role.senses(), buries },
        }
    }

    /// In a layered world, bodies stand only on whole levels, and never under stairs.
    fn is_open_floor(&self, point: Vec3, filter: &Filter) -> bool {
        let pixel = Aabb::of(point.into());
        let stairs = Filter { kinds: Kinds::STAIRS, ..*filter };
        self.view != View::Layered
            || (point.z % self.level_height == 0
                && self.filtered(&pixel, &stairs, |_| Break(())).is_continue())
    }

    /// Whether the top of a part stops a body that falls on it.
    pub(super) fn is_floor(&self, body: &Hot, part: &Part) -> bool {
        let on_a_level = self.view != View::Layered || part.aabb.hi[2] % self.level_height == 0;
        body.has(Flags::BLOCKER) && part.role.stops(self.view.down(), 0, true) && on_a_level
    }

    /// The z of a body on stairs whose centre is the centre of this pixel.
    fn tread_height(&self, stairs: &Hot, pixel: [i32; 2]) -> i32 {
        let Aabb { lo, hi } = stairs.aabb;
        let is_upper = stairs.face.is_some_and(|up| {
            let axis = up.index();
            (2 * pixel[axis] + 1 - lo[axis] - hi[axis]) * up.sign() > 0
        });
        if is_upper { hi[2] + 1 - self.level_height } else { lo[2] }
    }
}
