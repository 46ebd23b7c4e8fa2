//! Moves in the manner of a game engine's character body, and casts.

use super::World;
use super::check::MOVABLES;
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::probe::Filter;
use crate::slide::{
    Cast, CastHit, CastRoom, Collision, Mover, Slide, SlideOptions, Vector, slide_floating, slide_grounded,
    snap_to_floor,
};
use crate::store::{Flags, Id};

impl World {
    /// Moves an actor or pushable by `seconds` of a velocity, and slides it along what it meets, as Godot's
    /// `CharacterBody2D` does. A buried body first gets out. With a [down](crate::setting::DOWN) in a side world it
    /// tells floors, walls and ceilings apart, and goes along with belts; `was_on_floor` is what its last slide said.
    /// From now on [`step`](Self::step) leaves it alone.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// world.add_solid(Box3::rect(0, 16, 128, 16))?;
    /// let hero = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// let slide = world.move_and_slide(hero, [40.0, 100.0], 0.5, false, &SlideOptions::default())?;
    /// assert_eq!((slide.travel, slide.velocity, slide.floor), ([20.0, 8.0], [40.0, 0.0], Some([0.0, -1.0])));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_and_slide(
        &mut self,
        id: Id,
        velocity: [f32; 2],
        seconds: f32,
        was_on_floor: bool,
        options: &SlideOptions,
    ) -> Result<Slide> {
        check_options(options)?;
        if !(seconds.is_finite() && seconds >= 0.0) {
            fail!(InvalidArgument, "seconds: {seconds} is not a finite number from 0 up");
        }
        if !velocity.iter().all(|speed| speed.is_finite()) {
            fail!(InvalidArgument, "velocity: {velocity:?} is not finite");
        }
        let (slot, motion) = self.slider(id, (Vector(velocity) * seconds).0)?;
        if !self.store().hot(slot).has(Flags::DRIVEN) {
            self.motion.store.tune(slot, |body, _| body.set_flag(Flags::DRIVEN, true));
        }
        let mut mover = Mover::new(&mut self.motion, slot, motion, options.steepest_floor);
        let mut slide = match mover.down {
            Some(down) => slide_grounded(&mut mover, down, Vector(velocity), seconds, was_on_floor, options),
            None => slide_floating(&mut mover, Vector(velocity), seconds, options),
        };
        slide.last_travel = mover.last_travel().0;
        let travel = mover.finish();
        let own_velocity = if seconds > 0.0 { travel * seconds.recip() } else { Vector::ZERO };
        (slide.travel, slide.real_velocity) = (travel.0, (Vector(slide.real_velocity) + own_velocity).0);
        Ok(slide)
    }

    /// Moves an actor or pushable along a straight line up to the first surface, fractions of a pixel included. A
    /// buried body first gets out, which is a collision only if it `reports_burial`.
    pub fn move_and_collide(
        &mut self,
        id: Id,
        motion: [f32; 2],
        reports_burial: bool,
    ) -> Result<Option<Collision>> {
        let (slot, motion) = self.slider(id, motion)?;
        let mut mover = Mover::new(&mut self.motion, slot, motion, SlideOptions::default().steepest_floor);
        let collision = mover.collide(motion, reports_burial);
        mover.finish();
        Ok(collision)
    }

    /// What [`move_and_collide`](Self::move_and_collide) would return if the body were first put `from` pixels away.
    /// It changes nothing.
    pub fn try_collide(
        &mut self,
        id: Id,
        from: [f32; 2],
        motion: [f32; 2],
        reports_burial: bool,
    ) -> Result<Option<Collision>> {
        let ((slot, motion), (_, from)) = (self.slider(id, motion)?, self.slider(id, from)?);
        let from = from + Vector::flat(self.store().hot(slot).remainder);
        let by = self.displacement("from", slot, from.pixels().map(i64::from))?;
        Ok(self.motion.trial(slot, |world| {
            world.store.translate(slot, by);
            world.store.remainder_mut(slot)[..2].copy_from_slice(&(from - Vector::of_pixels(by)).0);
            let mut mover = Mover::new(world, slot, motion, SlideOptions::default().steepest_floor);
            let collision = mover.collide(motion, reports_burial);
            mover.finish();
            collision
        }))
    }

    /// Sinks a body by at most the options' snap, if that ends on a floor, and returns the floor's normal.
    pub fn snap_to_floor(&mut self, id: Id, options: &SlideOptions) -> Result<Option<[f32; 2]>> {
        check_options(options)?;
        let slot = self.slot_of("id", id, MOVABLES)?;
        let mut mover = Mover::new(&mut self.motion, slot, Vector::ZERO, options.steepest_floor);
        let floor = snap_to_floor(&mut mover, options.snap);
        mover.finish();
        Ok(floor)
    }

    /// Replaces the contents of `hits` with what a ray or box meets first: several things, if it meets them at once.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let wall = world.add_solid(Box3::rect(20, 0, 8, 32))?;
    /// let mut hits = Vec::new();
    /// world.cast(&Cast::new([0.0, 4.0], [4.0, 4.0], [32.0, 0.0]), Filter::BLOCKERS, &mut hits)?;
    /// assert_eq!((hits[0].found.body, hits[0].fraction, hits[0].normal), (wall, 0.5, [-1.0, 0.0]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cast(&self, cast: &Cast, filter: Filter, hits: &mut Vec<CastHit>) -> Result<()> {
        self.cast_in(&mut CastRoom::default(), cast, filter, hits)
    }

    pub(crate) fn cast_in(
        &self,
        room: &mut CastRoom,
        cast: &Cast,
        filter: Filter,
        hits: &mut Vec<CastHit>,
    ) -> Result<()> {
        let (space, most) = (f64::from(limits::SPACE), f64::from(limits::MOVE));
        for (name, value, range) in [
            ("min", cast.min, -space..=space),
            ("size", cast.size, 0.0..=most),
            ("motion", cast.motion, -most..=most),
        ] {
            if !value.iter().all(|part| range.contains(part)) {
                fail!(InvalidArgument, "{name}: {value:?} is not from {} to {}", range.start(), range.end());
            }
        }
        if !(-limits::SPACE..limits::SPACE).contains(&cast.z) {
            fail!(Limit, "z: {} is outside space", cast.z);
        }
        cast.run(self.store(), &filter, hits, room);
        Ok(())
    }

    fn slider(&self, id: Id, [dx, dy]: [f32; 2]) -> Result<(u32, Vector)> {
        Ok((self.slot_of("id", id, MOVABLES)?, Vector::flat(self.amounts([dx, dy, 0.0])?)))
    }
}

fn check_options(options: &SlideOptions) -> Result<()> {
    let SlideOptions { steepest_floor, snap, least_slide, most_slides, .. } = *options;
    for (name, value) in [("steepest_floor", steepest_floor), ("snap", snap), ("least_slide", least_slide)] {
        if !(value.is_finite() && value >= 0.0) {
            fail!(InvalidArgument, "{name}: {value} is not a finite number from 0 up");
        }
    }
    if !(1..=limits::ASSIST.cast_unsigned()).contains(&most_slides) {
        fail!(InvalidArgument, "most_slides: {most_slides} is not from 1 to {}", limits::ASSIST);
    }
    Ok(())
}
