//! Where the hero starts on a map of the player's own.

use super::runner::{SIZE, standing_at};
use crate::own_map::{NO_START, samples};
use crate::scene::Result;
use terrace::{Box3, Filter, Id, Vec3, World};

/// Where its feet go: at the bottom of the `marked` box, or else on the first ground with room above it, looking from
/// the left and from the bottom.
pub fn find(world: &mut World, map: Id, marked: Option<Box3>) -> Result<Vec3> {
    let probe = world.add_actor(standing_at(Vec3::ZERO))?;
    let mut found = false;
    if let Some(marked) = marked {
        world.teleport(probe, standing_at(Vec3::xy(marked.min.x + marked.size.x / 2, marked.max().y)).min)?;
        found = world.unstick(probe, 32).is_ok();
    }
    let (mut points, stride) = samples(world.bounds(map)?);
    while !found {
        let place = points.next().ok_or(NO_START)? - Vec3::xy(0, SIZE[1]);
        let room = Box3::rect(place.x, place.y - 8, SIZE[0] + 8, SIZE[1] + 8);
        if !world.any_in(room, Filter::ALL.except(probe))? {
            world.teleport(probe, place)?;
            found = world.move_exact(probe, Vec3::xy(0, 2 * stride))?.is_blocked();
        }
    }
    let feet = world.position(probe)? + Vec3::xy(SIZE[0] / 2, SIZE[1]);
    world.remove(probe)?;
    Ok(feet)
}
