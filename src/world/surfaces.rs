//! Surfaces: their normals, what each tag is like, and what a body stands on.

use super::World;
use super::check::{BOXES, MOVABLES};
use crate::error::{Result, fail};
use crate::geom::{Dir, Vec3, limits};
use crate::probe::{Filter, RayHit};
use crate::store::setting::GREATEST;
use crate::store::{Id, Surface};
use std::sync::Arc;

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Footing {
    /// The body or grid.
    pub body: Id,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag that is under most of the body.
    pub tag: u32,
    /// The floor's normal, of length 1.
    pub normal: [f32; 3],
    /// The surface of the tag.
    pub surface: Surface,
}

impl World {
    /// Gives all cells and bodies with a tag a belt speed and a friction. [`step`](Self::step) applies them.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// world.add_body(&BodyDef::solid(Box3::rect(0, 16, 128, 16)).with(setting::TAG, 7))?;
    /// world.set_surface(7, Surface::default().with_belt([60.0, 0.0, 0.0]))?;
    /// let crate_ = world.add_pushable(Box3::rect(0, 0, 16, 16))?;
    /// world.step(0.5)?;
    /// assert_eq!(world.position(crate_)?.x, 30);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_surface(&mut self, tag: u32, surface: Surface) -> Result<()> {
        let Surface { belt, friction } = surface;
        if !belt.iter().all(|speed| speed.abs() <= GREATEST) {
            fail!(InvalidArgument, "belt: {belt:?} is not a velocity from -{GREATEST} to {GREATEST}");
        }
        if !(0.0..=GREATEST).contains(&friction) {
            fail!(InvalidArgument, "friction: {friction} is not a number from 0 to {GREATEST}");
        }
        let surfaces = &mut self.motion.store.surfaces;
        if surface == Surface::default() {
            Arc::make_mut(surfaces).remove(&tag);
        } else if surfaces.len() == limits::SURFACES && !surfaces.contains_key(&tag) {
            fail!(Limit, "tag: a world has at most {} surfaces", limits::SURFACES);
        } else {
            // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
            Arc::make_mut(surfaces)
                .insert(tag, Surface { belt: belt.map(|speed| speed + 0.0), friction: friction + 0.0 });
        }
        Ok(())
    }

    /// The surface of a tag. It is ordinary ground unless it was set.
    pub fn surface(&self, tag: u32) -> Surface {
        self.store().surface(tag)
    }

    /// What an actor or pushable stands on, by the tag under most of it. It has none in the air, or on a floor that is
    /// [too steep](crate::setting::STEEPEST_FLOOR).
    ///
    /// Seen from above, a surface may also be painted on the floor, as sensors or sensor cells under at least half of
    /// the body. Their tag must have a surface, unless the body has no [down](crate::setting::DOWN).
    pub fn footing(&self, id: Id) -> Result<Option<Footing>> {
        let (store, slot) = (self.store(), self.slot_of("id", id, MOVABLES)?);
        Ok(store.footing(slot).map(|touch| {
            let found = store.found(touch);
            let normal = store.down(store.hot(slot)).map_or([0.0, 0.0, 1.0], |down| store.normal(slot, down));
            Footing {
                body: found.body,
                cell: found.cell,
                tag: found.tag,
                normal,
                surface: store.surface(found.tag),
            }
        }))
    }

    /// The normal, of length 1, of what is flush against one side of a body. A staircase of pixels gives the normal of
    /// the slope that it stands for. For the normal of a hit, ask with its `dir` before the body moves on.
    pub fn normal(&self, id: Id, side: Dir) -> Result<Option<[f32; 3]>> {
        let (slot, side) = (self.slot_of("id", id, BOXES)?, self.direction("side", side)?);
        Ok(self.store().touching(slot, side, u32::MAX).map(|_| self.store().normal(slot, side)))
    }

    /// The same for where a ray with this filter hit. It has none if the ray started inside.
    pub fn ray_normal(&self, hit: &RayHit, filter: Filter) -> Option<[f32; 3]> {
        Some(self.store().ray_normal(hit.last_free, hit.face?, &filter))
    }
}
