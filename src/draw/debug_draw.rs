//! The world as coloured rectangles.

use super::join::{Joinable, join};
use super::screen::brink;
use super::{Area, Rect, projected, push_within_limit};
use crate::error::Result;
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::probe::{Filter, Part};
use crate::store::{Id, Kind, Store};

/// One rectangle of a picture of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugRect {
    /// Where to draw it. It lies within the rectangle that was asked for.
    pub rect: Rect,
    /// Red, green, blue and alpha, not premultiplied. The shades may change between releases.
    pub color: [u8; 4],
    /// The body or grid that it shows.
    pub body: Id,
    /// What that body is.
    pub kind: Kind,
    /// What the box does. For a grid, this is the role of the cells' shape.
    pub role: Role,
    /// The tag of the cells' shape, or else of the body.
    pub tag: u32,
    /// The level of the box's bottom. A floor of a layered world gives the level that it is the floor of.
    pub level: i32,
    /// The face that it shows: [`Dir::PosY`] for a front in a top-down world, and otherwise [`Dir::PosZ`].
    pub face: Dir,
    aabb: Aabb,
}

impl DebugRect {
    /// Terrain comes first, so that it never hides what moves.
    fn pass(&self) -> u8 {
        match self.kind {
            Kind::Stairs => 1,
            Kind::Pushable | Kind::Actor => 2,
            _ if self.role.senses() => 3,
            _ => 0,
        }
    }

    fn paint(&mut self, view: View) {
        let [red, green, blue, alpha] = match (self.kind, self.role) {
            (Kind::Actor, _) => [232, 72, 72, 208],
            (Kind::Pushable, _) => [224, 152, 56, 208],
            (Kind::Stairs, _) => [168, 104, 224, 160],
            (_, Role::Sensor) => [64, 176, 232, 96],
            (_, Role::Ladder) => [232, 208, 72, 128],
            (_, Role::OneWay(_)) => [80, 184, 112, 160],
            // A top-down block has faces inside it, which its outer ones must cover.
            (_, Role::Solid) => [104, 120, 152, if view == View::TopDown { 255 } else { 176 }],
        };
        let lighter = self.level.clamp(0, 8) as u32;
        let shade = |channel: u32| {
            let lit = channel + (255 - channel) * lighter / 12;
            (if self.face == Dir::PosY { lit * 5 / 8 } else { lit }) as u8
        };
        self.color = [shade(red), shade(green), shade(blue), alpha as u8];
    }
}

impl Joinable for DebugRect {
    fn key(&self) -> (Id, u64) {
        let role = match self.role {
            Role::Solid => 0,
            Role::OneWay(face) => Dir::code(Some(face)),
            Role::Sensor => 7,
            Role::Ladder => 8,
        };
        (self.body, u64::from(role) << 32 | u64::from(self.tag))
    }

    fn aabb(&self) -> Aabb {
        self.aabb
    }

    fn set_aabb(&mut self, aabb: Aabb) {
        self.aabb = aabb;
    }

    /// Each box of a one-way blocks at its own face.
    fn keeps_faces(&self, axis: usize) -> bool {
        matches!(self.role, Role::OneWay(face) if face.index() == axis)
    }
}

impl Store {
    /// Lists the rectangles of everything in `area` but the ground, in the order to paint them.
    pub fn debug_draw(&self, area: &Area, filter: &Filter, rects: &mut Vec<DebugRect>) -> Result<()> {
        let push = |rects: &mut Vec<_>, rect| push_within_limit(rects, rect, "screen", "boxes there");
        self.parts_on_screen(area, filter, |body, part| {
            let rect = self.unplaced_rect(body.kind, &part);
            if rect.body == self.ground { Ok(()) } else { push(rects, rect) }
        })?;
        join(rects);
        for index in 0..rects.len() {
            let top = &mut rects[index];
            let (whole, brink) = (projected(self.view, &top.aabb), brink(self.view, &top.aabb));
            top.rect = Area { hi: [whole.hi[0], brink], ..whole }.within(area);
            let rect = Area { lo: [whole.lo[0], brink], ..whole }.within(area);
            let front = DebugRect { rect, face: Dir::PosY, ..*top };
            if rect.height > 0 {
                push(rects, front)?;
            }
        }
        rects.retain(|drawn| drawn.rect.height > 0);
        rects.iter_mut().for_each(|drawn| drawn.paint(self.view));
        rects.sort_unstable_by_key(|drawn| {
            let (Aabb { lo, hi }, serial) = (drawn.aabb, self.serial(drawn.body.slot()));
            (drawn.pass(), lo[2], lo[1], serial, lo[0], hi, drawn.key().1, drawn.face == Dir::PosY)
        });
        Ok(())
    }

    fn unplaced_rect(&self, kind: Kind, part: &Part) -> DebugRect {
        let found = self.found(part.touch);
        DebugRect {
            rect: Rect::default(),
            color: [0; 4],
            body: found.body,
            kind,
            role: part.role,
            tag: found.tag,
            level: self.level_of(&part.aabb),
            face: Dir::PosZ,
            aabb: part.aabb,
        }
    }
}
