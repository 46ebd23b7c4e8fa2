//! Where a hero can walk in a world that is seen from above. It floods by real moves, so stairs, ramps, ladders,
//! ledges and one-ways do what they do in the game.

use crate::options::Outcome;
use std::collections::HashSet;
use terrace::{Axis, Box3, Dir, Id, Vec3, View, World};

const MOST_PLACES: usize = 1 << 22;

pub fn places(world: &mut World, map: Id, hero: Id) -> Outcome<Vec<Box3>> {
    let (extent, size) = (world.bounds(map)?, world.bounds(hero)?.size);
    let cell = world.cell_size(world.map_bodies(map)?.next().ok_or("the map has no grid")?)?;
    let is_on_the_map = |at: Vec3| {
        [Axis::X, Axis::Y]
            .iter()
            .all(|&axis| at[axis] + size[axis] > extent.min[axis] && at[axis] < extent.max()[axis])
    };
    let mut waiting = vec![settle(world, hero)?];
    let (mut seen, mut places) = (HashSet::from([waiting[0]]), Vec::new());
    while let Some(from) = waiting.pop() {
        if seen.len() > MOST_PLACES {
            return Err(format!("the hero has more than {MOST_PLACES} places to try").into());
        }
        places.push(Box3::new(from, size));
        // Only a top-down world has ladders, which are climbed along z.
        let climbs = world.view() == View::TopDown;
        for dir in Dir::ALL.into_iter().filter(|dir| climbs || dir.axis() != Axis::Z) {
            let (axis, sign) = (dir.axis(), dir.sign());
            // Steps end on lines half a cell apart, or against a wall. So he lines up with any door that he fits.
            let stride = (if cell[axis] % 2 == 0 { cell[axis] / 2 } else { cell[axis] }).min(size[axis]);
            let mut step = Vec3::ZERO;
            step[axis] = sign * (1 + (sign * (extent.min[axis] - from[axis]) - 1).rem_euclid(stride));
            world.teleport(hero, from)?;
            world.move_exact(hero, step)?;
            if world.position(hero)? == from {
                world.hop(hero, dir)?;
            }
            let end = settle(world, hero)?;
            if is_on_the_map(end) && seen.insert(end) {
                waiting.push(end);
            }
        }
        world.take_events().for_each(drop);
    }
    Ok(places)
}

/// Lets him fall if nothing holds him, and returns where he is.
fn settle(world: &mut World, hero: Id) -> Outcome<Vec3> {
    if world.support(hero, u32::MAX)?.is_none() {
        if world.view() == View::Layered {
            // With no room below, he stays where he is.
            drop(world.drop(hero));
        } else {
            world.move_exact(hero, Vec3::new(0, 0, -world.position(hero)?.z.max(0)))?;
        }
    }
    Ok(world.position(hero)?)
}
