//! What `TerraceCharacter` moves by, and collision exceptions.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::Result;
use godot::prelude::*;
use terrace::{Collision, Id, Move, OnLeave, Slide, SlideOptions, World};

// The bits that a slide reports above those of a stride. character.gd has the same numbers.
const ON_FLOOR: i32 = 1 << 16;
const ON_WALL: i32 = 1 << 17;
const ON_CEILING: i32 = 1 << 18;
const NEW_VELOCITY: i32 = 1 << 19;

calls! { |world|
    /// Lets two bodies pass through each other whatever their layers, or ends that. Sensors still see both.
    fn set_exception(id: i64, other: i64, on: bool) -> bool = world.set_exception(id, other, on)?;

    /// The bodies that one passes through, in the order of creation.
    fn exceptions(id: i64) -> PackedInt64Array = list(|others| world.exceptions(id, others))?;
}

impl Record for Collision {
    fn record(self) -> VarDictionary {
        let mut record = self.hit.record();
        for (key, value) in [
            ("normal", self.normal),
            ("position", self.point),
            ("travel", self.travel),
            ("remainder", self.rest),
        ] {
            record.set(key, Vector2::from_array(value));
        }
        record.set("depth", self.depth);
        record
    }
}

/// The options and last results of one `TerraceCharacter`. It is no part of the API.
///
/// They are kept here so that a move passes only numbers, and a result becomes a Dictionary only if a script reads it.
#[derive(GodotClass)]
#[class(init, base = RefCounted, tool)]
pub struct TerraceSlider {
    #[var]
    space: Option<Gd<TerraceSpace>>,
    options: SlideOptions,
    slide: Slide,
    collision: Option<Collision>,
}

/// Makes a move, and gives what `TerraceSpace._stride` would, with the bits that `call` returns.
#[inline]
fn stride(
    space: &mut Option<Gd<TerraceSpace>>,
    id: i64,
    call: impl FnOnce(&mut World, Id) -> Result<i32>,
) -> Vector3i {
    let (Some(space), mut bits) = (space, 0) else { return super::nodes::FAILED };
    let stride = space.bind_mut().stride_with(id, |world| {
        let (before, mut outcome) = (world.position(to_id(id))?, Move::default());
        bits = call(world, to_id(id))?;
        outcome.moved = world.position(to_id(id))? - before;
        Ok(outcome)
    });
    Vector3i { z: stride.z | bits, ..stride }
}

#[godot_api]
impl TerraceSlider {
    #[func]
    fn set_slopes(&mut self, steepest_floor: f32, least_slide: f32, snap: f32, most_slides: u32) {
        let options = &mut self.options;
        (options.steepest_floor, options.least_slide) = (steepest_floor, least_slide);
        (options.snap, options.most_slides) = (snap, most_slides);
    }

    #[func]
    fn set_rules(
        &mut self,
        stop_on_slope: bool,
        constant_speed: bool,
        block_on_wall: bool,
        slide_on_ceiling: bool,
    ) {
        let options = &mut self.options;
        (options.stop_on_slope, options.constant_speed) = (stop_on_slope, constant_speed);
        (options.block_on_wall, options.slide_on_ceiling) = (block_on_wall, slide_on_ceiling);
    }

    // `on_leave` is a CharacterBody2D.PlatformOnLeave.
    #[func]
    fn set_platforms(&mut self, layers: i64, on_leave: i64) {
        self.options.platform_layers = to_mask(layers);
        self.options.on_leave = match on_leave {
            0 => OnLeave::AddVelocity,
            1 => OnLeave::AddUpwardVelocity,
            _ => OnLeave::DoNothing,
        };
    }

    #[func]
    fn slide(&mut self, id: i64, velocity: Vector2, seconds: f32, contacts: i32) -> Vector3i {
        stride(&mut self.space, id, |world, body| {
            let velocity = velocity.to_array();
            self.slide =
                world.move_and_slide(body, velocity, seconds, contacts & ON_FLOOR != 0, &self.options)?;
            let Slide { floor, wall, on_ceiling, .. } = self.slide;
            let facts = [floor.is_some(), wall.is_some(), on_ceiling, self.slide.velocity != velocity];
            let bits = facts.into_iter().zip([ON_FLOOR, ON_WALL, ON_CEILING, NEW_VELOCITY]);
            Ok(bits.filter_map(|(holds, bit)| holds.then_some(bit)).sum())
        })
    }

    #[func]
    fn get_velocity(&self) -> Vector2 {
        Vector2::from_array(self.slide.velocity)
    }

    #[func]
    fn describe_slide(&self) -> VarDictionary {
        let Slide { travel, last_travel, platform_velocity, real_velocity, floor, wall, .. } = self.slide;
        let mut record =
            vdict! { "collisions" => &self.slide.collisions().copied().collect::<Vec<_>>().answer() };
        for (key, value) in [
            ("travel", travel),
            ("last_travel", last_travel),
            ("platform_velocity", platform_velocity),
            ("real_velocity", real_velocity),
            ("floor", floor.unwrap_or_default()),
            ("wall", wall.unwrap_or_default()),
        ] {
            record.set(key, Vector2::from_array(value));
        }
        record
    }

    #[func]
    fn collide(&mut self, id: i64, motion: Vector2, reports_burial: bool) -> Vector3i {
        self.collision = None;
        stride(&mut self.space, id, |world, body| {
            self.collision = world.move_and_collide(body, motion.to_array(), reports_burial)?;
            Ok(0)
        })
    }

    #[func]
    fn try_collide(&mut self, id: i64, from: Vector2, motion: Vector2, reports_burial: bool) {
        let test = |world: &mut World| {
            Ok(world.try_collide(to_id(id), from.to_array(), motion.to_array(), reports_burial)?)
        };
        self.collision = self.space.as_mut().and_then(|space| space.bind_mut().try_run(id, test)).flatten();
    }

    #[func]
    fn describe_collision(&self) -> VarDictionary {
        self.collision.record()
    }

    #[func]
    fn snap(&mut self, id: i64) -> Vector3i {
        stride(&mut self.space, id, |world, body| {
            Ok(if world.snap_to_floor(body, &self.options)?.is_some() { ON_FLOOR } else { 0 })
        })
    }
}
