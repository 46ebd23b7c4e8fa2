//! Moves, dry runs and time.

use super::TerraceSpace;
use crate::convert::*;
use crate::failure::{Failure, Result};
use godot::prelude::*;
use terrace::MoveOptions;

#[inline]
pub fn to_options(flags: i64, lift_speed: Vector3) -> MoveOptions {
    let mut options = MoveOptions::default();
    options.exact = flags & TerraceSpace::MOVE_EXACT != 0;
    options.press = flags & TerraceSpace::MOVE_PRESS != 0;
    options.lift_speed = (flags & TerraceSpace::MOVE_LIFT != 0).then_some(lift_speed.to_array());
    options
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

#[godot_api(secondary)]
impl TerraceSpace {
    /// Moves any body along x, then y, then z, and keeps fractions of a pixel for next time. The result has
    /// `moved`, `flags` (BLOCKED_*), `hit_x`, `hit_y` and `hit_z`. A hit has `body`, `tag`, `dir` and maybe `cell`.
    #[func(rename = move)]
    fn move_by(&mut self, id: i64, dx: f32, dy: f32, #[opt(default = 0.0)] dz: f32) -> VarDictionary {
        self.run(id, |world| Ok(from_move(world.move_by(to_id(id), dx, dy, dz)?)))
    }

    /// Moves along one of AXIS_*.
    #[func]
    fn move_axis(&mut self, id: i64, axis: i64, amount: f32) -> VarDictionary {
        self.run(id, |world| Ok(from_move(world.move_axis(to_id(id), to_axis(axis)?, amount)?)))
    }

    /// Moves by whole pixels, and leaves the remainders alone.
    #[func]
    fn move_exact(&mut self, id: i64, dx: i64, dy: i64, #[opt(default = 0)] dz: i64) -> VarDictionary {
        self.run(id, |world| Ok(from_move(world.move_exact(to_id(id), to_pixels(dx, dy, dz)?)?)))
    }

    /// `move` with a set of MOVE_*. MOVE_EXACT takes whole pixels, MOVE_PRESS reports what the body ends flush
    /// against, and MOVE_LIFT gives its riders `lift_speed`.
    #[func]
    fn move_with(
        &mut self,
        id: i64,
        dx: f32,
        dy: f32,
        dz: f32,
        flags: i64,
        #[opt(default = Vector3::ZERO)] lift_speed: Vector3,
    ) -> VarDictionary {
        self.run(id, |world| {
            check_flags(flags, Self::MOVE_EXACT | Self::MOVE_PRESS | Self::MOVE_LIFT, "MOVE_*")?;
            Ok(from_move(world.move_with(to_id(id), [dx, dy, dz], to_options(flags, lift_speed))?))
        })
    }

    /// Moves each body by its amounts, a PackedVector2Array or PackedVector3Array. This is the fast way to move
    /// bullets and crowds. In the result, `hit_x`, `hit_y` and `hit_z` list the indices of the moves that were
    /// blocked on that axis, and `body_x`, `body_y` and `body_z` what each of those met.
    #[func]
    fn move_many(&mut self, ids: PackedInt64Array, amounts: Variant) -> VarDictionary {
        self.run(0, |world| {
            let mut blocked: [(Vec<i32>, Vec<i64>); 3] = Default::default();
            world.move_many(&to_ids(&ids), &to_amounts(&amounts)?, |index, outcome| {
                for ((indices, bodies), hit) in blocked.iter_mut().zip(&outcome.hits) {
                    if let Some(hit) = hit {
                        indices.push(index as i32);
                        bodies.push(from_id(hit.body));
                    }
                }
            })?;
            let keys = [("hit_x", "body_x"), ("hit_y", "body_y"), ("hit_z", "body_z")];
            let mut result = VarDictionary::new();
            for ((hit_key, body_key), (indices, bodies)) in keys.into_iter().zip(blocked) {
                result.set(hit_key, &PackedInt32Array::from(indices));
                result.set(body_key, &PackedInt64Array::from(bodies));
            }
            Ok(result)
        })
    }

    /// What `move` would report if the body heeded only the layers that are also in the mask. It changes nothing.
    #[func]
    fn try_move(
        &mut self,
        id: i64,
        dx: f32,
        dy: f32,
        #[opt(default = 0.0)] dz: f32,
        #[opt(default = ALL_LAYERS)] mask: i64,
    ) -> VarDictionary {
        self.run(id, |world| Ok(from_move(world.try_move(to_id(id), dx, dy, dz, to_mask(mask))?)))
    }

    /// The same dry run of `move_exact`. The result also has `pushed`: the `body` and `moved` of each body that
    /// would be pushed or carried.
    #[func]
    fn try_push(
        &mut self,
        id: i64,
        dx: i64,
        dy: i64,
        #[opt(default = 0)] dz: i64,
        #[opt(default = ALL_LAYERS)] mask: i64,
    ) -> VarDictionary {
        self.run(id, |world| {
            let mut others = Vec::new();
            let outcome = world.try_push(to_id(id), to_pixels(dx, dy, dz)?, to_mask(mask), &mut others)?;
            let pushed =
                others.iter().map(|&(body, by)| vdict! { "body" => from_id(body), "moved" => from_vec(by) });
            let mut result = from_move(outcome);
            result.set("pushed", &pushed.collect::<Array<VarDictionary>>());
            Ok(result)
        })
    }

    /// Turns on or off the log that `take_moved` reads. Leave both alone in the space of a `TerraceWorld`.
    #[func]
    fn watch_moves(&mut self, on: bool) {
        self.world.watch_moves(on);
    }

    /// The bodies that were moved, pushed, carried, teleported, resized or restored to another place since the last
    /// call, in the order of creation.
    #[func]
    fn take_moved(&mut self) -> PackedInt64Array {
        let mut ids = Vec::new();
        self.run(0, |world| {
            world.take_moved(&mut ids);
            Ok(from_ids(ids))
        })
    }

    /// The fractions of a pixel, from -0.5 to 0.5, that moves have left over.
    #[func]
    fn remainder(&mut self, id: i64) -> Vector3 {
        self.run(id, |world| Ok(Vector3::from_array(world.remainder(to_id(id))?)))
    }

    /// Lets time pass for the bodies that have a velocity or gravity.
    #[func]
    fn step(&mut self, seconds: f32) -> bool {
        self.change(0, |world| Ok(world.step(seconds)?))
    }

    /// Whether every body on a layer in the mask has no velocity and is not about to fall.
    #[func]
    fn is_at_rest(&mut self, #[opt(default = ALL_LAYERS)] mask: i64) -> bool {
        self.run(0, |world| Ok(world.is_at_rest(to_mask(mask))))
    }

    /// The velocity of the body whose move last pushed or carried this one. Add it to a jump.
    #[func]
    fn lift_speed(&mut self, id: i64) -> Vector3 {
        self.run(id, |world| Ok(Vector3::from_array(world.lift_speed(to_id(id))?)))
    }
}
