//! Moves, dry runs and time.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result};
use godot::prelude::*;
use terrace::{Axis, LineOptions, Move, MoveOptions, Vec3};

#[inline]
pub fn to_options(flags: i64, lift_speed: Vector3) -> MoveOptions {
    let mut options = MoveOptions::default();
    options.exact = flags & TerraceSpace::MOVE_EXACT != 0;
    options.press = flags & TerraceSpace::MOVE_PRESS != 0;
    options.lift_speed = (flags & TerraceSpace::MOVE_LIFT != 0).then_some(lift_speed.to_array());
    options
}

/// Checks the flags of a move, and gives the axis that they limit it to.
fn to_only_axis(flags: i64) -> Result<Option<Axis>> {
    match flags & !(TerraceSpace::MOVE_EXACT | TerraceSpace::MOVE_PRESS | TerraceSpace::MOVE_LIFT) {
        0 => Ok(None),
        TerraceSpace::MOVE_ONLY_X => Ok(Some(Axis::X)),
        TerraceSpace::MOVE_ONLY_Y => Ok(Some(Axis::Y)),
        TerraceSpace::MOVE_ONLY_Z => Ok(Some(Axis::Z)),
        _ => Err(Failure::invalid(format!(
            "flags: {flags} is not a set of MOVE_* with one MOVE_ONLY_* at most"
        ))),
    }
}

fn to_amounts(amounts: &Variant) -> Result<Vec<[f32; 3]>> {
    match amounts.get_type() {
        VariantType::PACKED_VECTOR2_ARRAY => {
            Ok(amounts.to::<PackedVector2Array>().as_slice().iter().map(|v| [v.x, v.y, 0.0]).collect())
        }
        VariantType::PACKED_VECTOR3_ARRAY => {
            Ok(amounts.to::<PackedVector3Array>().as_slice().iter().map(Vector3::to_array).collect())
        }
        _ => Err(Failure::invalid("amounts: it must be a PackedVector2Array or a PackedVector3Array".into())),
    }
}

fn to_line_options(slide: bool) -> LineOptions {
    if slide { LineOptions::SLIDE } else { LineOptions::default() }
}

/// For each axis, the moves of a batch that were blocked on it, and what each met.
#[derive(Default)]
struct Blocked([(Vec<i32>, Vec<i64>); 3]);

impl Blocked {
    #[inline]
    fn note(&mut self, index: usize, outcome: &Move) {
        for ((indices, bodies), hit) in self.0.iter_mut().zip(&outcome.hits) {
            if let Some(hit) = hit {
                indices.push(index as i32);
                bodies.push(from_id(hit.body));
            }
        }
    }
}

impl Record for Blocked {
    fn record(self) -> VarDictionary {
        let keys = [("hit_x", "body_x"), ("hit_y", "body_y"), ("hit_z", "body_z")];
        let mut result = VarDictionary::new();
        for ((hit_key, body_key), (indices, bodies)) in keys.into_iter().zip(self.0) {
            result.set(hit_key, &PackedInt32Array::from(indices));
            result.set(body_key, &PackedInt64Array::from(bodies));
        }
        result
    }
}

calls! { |world|
    /// Moves any body along x, then y, then z, and keeps fractions of a pixel for next time. The result has
    /// `moved`, `flags` (BLOCKED_*), `hit_x`, `hit_y` and `hit_z`. A hit has `body`, `tag`, `dir` and maybe `cell`.
    fn move_by as move(id: i64, dx: f32, dy: f32, dz: f32 = 0.0) -> VarDictionary = world.move_by(id, dx, dy, dz)?;

    /// Moves along one of AXIS_*.
    fn move_axis(id: i64, axis: i64, amount: f32) -> VarDictionary = world.move_axis(id, axis, amount)?;

    /// Moves by whole pixels, and leaves the remainders alone.
    fn move_exact(id: i64, dx: i64, dy: i64, dz: i64 = 0) -> VarDictionary =
        world.move_exact(id, Vec3::new(dx, dy, dz))?;

    /// `move` with a set of MOVE_*. MOVE_EXACT takes whole pixels, MOVE_PRESS reports what the body ends flush
    /// against, MOVE_LIFT gives its riders `lift_speed`, and one of MOVE_ONLY_* makes only that axis of the move.
    fn move_with(
        id: i64, dx: f32, dy: f32, dz: f32, flags: i64, lift_speed: Vector3 = Vector3::ZERO
    ) -> VarDictionary = {
        let options = to_options(flags, lift_speed);
        world.move_with(id, [dx, dy, dz], to_only_axis(flags)?.into_iter().fold(options, MoveOptions::only))?
    };

    /// Moves each body by its amounts, a PackedVector2Array or PackedVector3Array. This is the fast way to move
    /// bullets and crowds. In the result, `hit_x`, `hit_y` and `hit_z` list the indices of the moves that were
    /// blocked on that axis, and `body_x`, `body_y` and `body_z` what each of those met.
    fn move_many(ids: PackedInt64Array, amounts: Variant) -> VarDictionary = {
        let (amounts, mut blocked) = (to_amounts(&amounts)?, Blocked::default());
        world.move_many(&to_ids(&ids), &amounts, |index, outcome| blocked.note(index, outcome))?;
        blocked
    };

    /// Moves along the straight line, and stops at the first thing on it. With `slide` it goes on along what it
    /// meets. The result is as for `move`.
    fn move_line(id: i64, dx: f32, dy: f32, dz: f32 = 0.0, slide: bool = false) -> VarDictionary =
        world.move_line(id, dx, dy, dz, to_line_options(slide))?;

    /// `move_line` for each body, with the arguments and result of `move_many`.
    fn move_line_many(ids: PackedInt64Array, amounts: Variant, slide: bool = false) -> VarDictionary = {
        let (amounts, mut blocked) = (to_amounts(&amounts)?, Blocked::default());
        let options = to_line_options(slide);
        world.move_line_many(&to_ids(&ids), &amounts, options, |index, outcome| blocked.note(index, outcome))?;
        blocked
    };

    /// A box cast: the dry run of `move_line`.
    fn try_move_line(
        id: i64, dx: f32, dy: f32, dz: f32 = 0.0, slide: bool = false, mask: i64 = ALL_LAYERS
    ) -> VarDictionary = world.try_move_line(id, dx, dy, dz, to_line_options(slide), to_mask(mask))?;

    /// What `move` would report if the body heeded only the layers that are also in the mask. It changes nothing.
    fn try_move(id: i64, dx: f32, dy: f32, dz: f32 = 0.0, mask: i64 = ALL_LAYERS) -> VarDictionary =
        world.try_move(id, dx, dy, dz, to_mask(mask))?;

    /// The same dry run of `move_exact`. The result also has `pushed`: the `body` and `moved` of each body that
    /// would be pushed or carried.
    fn try_push(id: i64, dx: i64, dy: i64, dz: i64 = 0, mask: i64 = ALL_LAYERS) -> VarDictionary = {
        let mut others = Vec::new();
        let mut result = world.try_push(id, Vec3::new(dx, dy, dz), to_mask(mask), &mut others)?.answer();
        let pushed = others.iter().map(|&(body, by)| vdict! { "body" => from_id(body), "moved" => from_vec(by) });
        result.set("pushed", &pushed.collect::<Array<VarDictionary>>());
        result
    };

    /// The bodies that were moved, pushed, carried, teleported, resized or restored to another place since the last
    /// call, in the order of creation.
    fn take_moved() -> PackedInt64Array = list(|ids| { world.take_moved(ids); Ok(()) })?;

    /// The fractions of a pixel, from -0.5 to 0.5, that moves have left over.
    fn remainder(id: i64) -> Vector3 = world.remainder(id)?;

    /// Sets those fractions.
    fn set_remainder(id: i64, remainder: Vector3) -> bool = world.set_remainder(id, remainder)?;

    /// Lets time pass for the bodies that have a velocity or gravity.
    fn step(seconds: f32) -> bool = world.step(seconds)?;

    /// Whether every body on a layer in the mask has no velocity and is not about to fall.
    fn is_at_rest(mask: i64 = ALL_LAYERS) -> bool = world.is_at_rest(to_mask(mask));

    /// The velocity of the body whose move last pushed or carried this one. Add it to a jump.
    fn lift_speed(id: i64) -> Vector3 = world.lift_speed(id)?;

    /// Sets that velocity.
    fn set_lift_speed(id: i64, speed: Vector3) -> bool = world.set_lift_speed(id, speed)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Turns on or off the log that `take_moved` reads. Leave both alone in the space of a `TerraceWorld`.
    #[func]
    fn watch_moves(&mut self, on: bool) {
        self.world.watch_moves(on);
    }
}
