//! Moves in the manner of a game engine's character body.

use super::convert::flag;
use super::moves::TerraceHit;
use super::pointers::{optional, outputs};
use super::prelude::*;
use crate::{Collision, OnLeave, Slide, SlideOptions};

/// A flag of the options of a slide: a body that falls straight on to a sloped floor stays there. On by default.
pub const TERRACE_SLIDE_STOP_ON_SLOPE: u32 = 1;
/// The speed along a sloped floor is that along a flat one. Otherwise it is less uphill, and more downhill.
pub const TERRACE_SLIDE_CONSTANT_SPEED: u32 = 2;
/// A body does not slide up a wall that it walks into. On by default.
pub const TERRACE_SLIDE_BLOCK_ON_WALL: u32 = 4;
/// A jump goes on along a sloped ceiling. On by default.
pub const TERRACE_SLIDE_ON_CEILING: u32 = 8;

/// A body that slides off a moving platform or a belt takes all of its velocity along.
pub const TERRACE_ON_LEAVE_ADD_VELOCITY: u32 = 0;
/// The same, but for any part of it that goes down.
pub const TERRACE_ON_LEAVE_ADD_UPWARD_VELOCITY: u32 = 1;
/// It takes none of it.
pub const TERRACE_ON_LEAVE_DO_NOTHING: u32 = 2;

/// A flag of a slide: the body ends on a floor.
pub const TERRACE_IS_ON_FLOOR: u32 = 1;
/// It ends on a wall. To a body with no down, every surface is a wall.
pub const TERRACE_IS_ON_WALL: u32 = 2;
/// It ends on a ceiling.
pub const TERRACE_IS_ON_CEILING: u32 = 4;

/// A flag of terrace_move_and_collide and terrace_try_collide: getting out of a blocker counts as a collision.
pub const TERRACE_COLLIDE_REPORTS_BURIAL: u32 = 1;

/// How a body slides. Start from terrace_slide_defaults: all zeros is refused. Angles are slopes, rise over run.
#[repr(C)]
pub struct TerraceSlideOptions {
    /// TERRACE_SLIDE_*.
    pub flags: u32,
    /// The steepest slope that is a floor, or seen from below a ceiling. By default it is just over 1.
    pub steepest_floor: f32,
    /// The most that a body which was on a floor sinks to stay on one, in pixels. By default it is 1.
    pub snap: f32,
    /// A body with no down stops at a wall if it goes less than this along it for each pixel into it. By default that
    /// is 15 degrees.
    pub least_slide: f32,
    /// The most surfaces that one move goes on from, from 1 to TERRACE_MAX_ASSIST. By default it is 4.
    pub most_slides: u32,
    /// The layers whose belts and platforms give the body their velocity. By default it is all of them.
    pub platform_layers: u32,
    /// TERRACE_ON_LEAVE_*.
    pub on_leave: u32,
    /// Must be 0.
    pub reserved: [u32; 5],
}

/// A surface that a move met, or that the body rests against. All of it is 0 if there was none.
#[derive(Default)]
#[repr(C)]
pub struct TerraceCollision {
    /// The body or cell.
    pub hit: TerraceHit,
    /// The direction away from the surface, of length 1.
    pub normal: TerracePoint,
    /// Where the two touch.
    pub point: TerracePoint,
    /// How far the body went since the collision before.
    pub travel: TerracePoint,
    /// What was left of its move.
    pub rest: TerracePoint,
    /// How far the body was buried in it, or else 0.
    pub depth: f32,
    pub reserved: [u32; 3],
}

/// The result of terrace_move_and_slide.
#[repr(C)]
pub struct TerraceSlide {
    /// TERRACE_IS_ON_*.
    pub flags: u32,
    /// How many collisions were written.
    pub collision_count: u32,
    /// The velocity to go on with.
    pub velocity: TerracePoint,
    /// How far the body went, fractions of a pixel included.
    pub travel: TerracePoint,
    /// The part of that since its last collision.
    pub last_travel: TerracePoint,
    /// The velocity of the platform or belt that it stood on when the move began.
    pub platform_velocity: TerracePoint,
    /// Its travel over the time of the move, with the speed of a platform that carried it.
    pub real_velocity: TerracePoint,
    /// The normal of the floor that it is on, or zero.
    pub floor_normal: TerracePoint,
    /// The normal of the wall that it is on, or zero.
    pub wall_normal: TerracePoint,
    pub reserved: [u32; 4],
}

const OPTION_FLAGS: u32 = TERRACE_SLIDE_STOP_ON_SLOPE
    | TERRACE_SLIDE_CONSTANT_SPEED
    | TERRACE_SLIDE_BLOCK_ON_WALL
    | TERRACE_SLIDE_ON_CEILING;

impl ToC<TerraceSlideOptions> for SlideOptions {
    fn to_c(self) -> TerraceSlideOptions {
        TerraceSlideOptions {
            flags: flags_of([
                (self.stop_on_slope, TERRACE_SLIDE_STOP_ON_SLOPE),
                (self.constant_speed, TERRACE_SLIDE_CONSTANT_SPEED),
                (self.block_on_wall, TERRACE_SLIDE_BLOCK_ON_WALL),
                (self.slide_on_ceiling, TERRACE_SLIDE_ON_CEILING),
            ]),
            steepest_floor: self.steepest_floor,
            snap: self.snap,
            least_slide: self.least_slide,
            most_slides: self.most_slides,
            platform_layers: self.platform_layers,
            on_leave: match self.on_leave {
                OnLeave::AddVelocity => TERRACE_ON_LEAVE_ADD_VELOCITY,
                OnLeave::AddUpwardVelocity => TERRACE_ON_LEAVE_ADD_UPWARD_VELOCITY,
                OnLeave::DoNothing => TERRACE_ON_LEAVE_DO_NOTHING,
            },
            reserved: [0; 5],
        }
    }
}

impl ToC<TerraceCollision> for Option<Collision> {
    fn to_c(self) -> TerraceCollision {
        let Some(collision) = self else { return TerraceCollision::default() };
        TerraceCollision {
            hit: collision.hit.to_c(),
            normal: collision.normal.to_c(),
            point: collision.point.to_c(),
            travel: collision.travel.to_c(),
            rest: collision.rest.to_c(),
            depth: collision.depth,
            reserved: [0; 3],
        }
    }
}

fn slide_to_c(slide: &Slide, collision_count: usize) -> TerraceSlide {
    TerraceSlide {
        flags: flags_of([
            (slide.floor.is_some(), TERRACE_IS_ON_FLOOR),
            (slide.wall.is_some(), TERRACE_IS_ON_WALL),
            (slide.on_ceiling, TERRACE_IS_ON_CEILING),
        ]),
        collision_count: collision_count as u32,
        velocity: slide.velocity.to_c(),
        travel: slide.travel.to_c(),
        last_travel: slide.last_travel.to_c(),
        platform_velocity: slide.platform_velocity.to_c(),
        real_velocity: slide.real_velocity.to_c(),
        floor_normal: slide.floor.unwrap_or_default().to_c(),
        wall_normal: slide.wall.unwrap_or_default().to_c(),
        reserved: [0; 4],
    }
}

unsafe fn options_from(options: *const TerraceSlideOptions) -> Outcome<SlideOptions> {
    let Some(options) = (unsafe { optional("options", options) })? else {
        return Ok(SlideOptions::default());
    };
    if options.flags & !OPTION_FLAGS != 0 || options.reserved != [0; 5] {
        refuse!(TERRACE_INVALID_ARGUMENT, "options: it has unknown flags, or reserved fields that are not 0");
    }
    Ok(SlideOptions {
        steepest_floor: options.steepest_floor,
        snap: options.snap,
        stop_on_slope: options.flags & TERRACE_SLIDE_STOP_ON_SLOPE != 0,
        constant_speed: options.flags & TERRACE_SLIDE_CONSTANT_SPEED != 0,
        block_on_wall: options.flags & TERRACE_SLIDE_BLOCK_ON_WALL != 0,
        slide_on_ceiling: options.flags & TERRACE_SLIDE_ON_CEILING != 0,
        least_slide: options.least_slide,
        most_slides: options.most_slides,
        platform_layers: options.platform_layers,
        on_leave: match options.on_leave {
            TERRACE_ON_LEAVE_ADD_VELOCITY => OnLeave::AddVelocity,
            TERRACE_ON_LEAVE_ADD_UPWARD_VELOCITY => OnLeave::AddUpwardVelocity,
            TERRACE_ON_LEAVE_DO_NOTHING => OnLeave::DoNothing,
            other => refuse!(TERRACE_INVALID_ARGUMENT, "on_leave: {other} is not one of TERRACE_ON_LEAVE_*"),
        },
    })
}

fn reports_burial(flags: u32) -> Outcome<bool> {
    if flags & !TERRACE_COLLIDE_REPORTS_BURIAL != 0 {
        refuse!(TERRACE_INVALID_ARGUMENT, "flags: {flags:#x} has bits that are not TERRACE_COLLIDE_*");
    }
    Ok(flags != 0)
}

/// The options that a slide has if it is given none, to start from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_slide_defaults(out: *mut TerraceSlideOptions) -> TerraceStatus {
    guarded(|| unsafe { output("out", out)?.put(SlideOptions::default()) })
}

/// Moves an actor or pushable by `seconds` of a velocity, and slides it along what it meets, as Godot's
/// CharacterBody2D does. A buried body first gets out. With a down in a side world it tells floors, walls and ceilings
/// apart, and goes along with belts. `was_on_floor` is 1 if its last slide had TERRACE_IS_ON_FLOOR, else 0. From now on
/// terrace_step leaves it alone. `options` and `out` may be null. Of its first six collisions, `collisions` gets as many
/// as there is room for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_and_slide(
    w: *mut TerraceWorld,
    id: TerraceId,
    velocity_x: f32,
    velocity_y: f32,
    seconds: f32,
    was_on_floor: u32,
    options: *const TerraceSlideOptions,
    out: *mut TerraceSlide,
    collisions: *mut TerraceCollision,
    capacity: size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (was_on_floor, options) = (flag("was_on_floor", was_on_floor)?, options_from(options)?);
            let (out, collisions) =
                (optional_output("out", out)?, outputs("collisions", collisions, capacity)?);
            let (id, velocity) = (Id::from_bits(id), [velocity_x, velocity_y]);
            let slide = w.world.move_and_slide(id, velocity, seconds, was_on_floor, &options)?;
            collisions.put_all(slide.collisions().copied().map(Some));
            out.put(slide_to_c(&slide, slide.collisions().count().min(capacity)))
        })
    }
}

/// Moves an actor or pushable along a straight line up to the first surface, fractions of a pixel included. A buried
/// body first gets out. `flags` are TERRACE_COLLIDE_*. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_and_collide(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    flags: u32,
    out: *mut TerraceCollision,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (id, reports_burial) = (Id::from_bits(id), reports_burial(flags)?);
            optional_output("out", out)?.put(w.world.move_and_collide(id, [dx, dy], reports_burial)?)
        })
    }
}

/// What terrace_move_and_collide would report if the body were first put `from_x` and `from_y` pixels away. It changes
/// nothing and raises no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_try_collide(
    w: *mut TerraceWorld,
    id: TerraceId,
    from_x: f32,
    from_y: f32,
    dx: f32,
    dy: f32,
    flags: u32,
    out: *mut TerraceCollision,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (id, reports_burial) = (Id::from_bits(id), reports_burial(flags)?);
            output("out", out)?.put(w.world.try_collide(id, [from_x, from_y], [dx, dy], reports_burial)?)
        })
    }
}

/// Sinks an actor or pushable by at most the options' snap, if that ends on a floor. `normal` gets that floor's
/// normal, or zeros if there is none. `options` and `normal` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_snap_to_floor(
    w: *mut TerraceWorld,
    id: TerraceId,
    options: *const TerraceSlideOptions,
    normal: *mut TerracePoint,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (options, normal) = (options_from(options)?, optional_output("normal", normal)?);
            normal.put(w.world.snap_to_floor(Id::from_bits(id), &options)?.unwrap_or_default())
        })
    }
}
