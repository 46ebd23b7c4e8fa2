//! Picking a crate up, and putting it down.

use super::runner::Runner;
use crate::scene::Result;
use terrace::{Box3, ErrorKind, Filter, Kinds, Vec3, World};

/// How far in front of itself the hero reaches.
const REACH: i32 = 4;

/// Puts down what the hero carries, if there is room in front of it, or else picks up what is there.
pub fn use_hands(world: &mut World, hero: &Runner) -> Result<()> {
    let own = world.bounds(hero.id)?;
    let in_front = |width: i32| if hero.facing_left { own.min.x - width } else { own.max().x };
    if let Some(load) = world.carried(hero.id)? {
        let size = world.bounds(load)?.size;
        // Each try is a pixel higher, for ground that rises.
        for lift in 0..=size.x {
            match world.put_down(hero.id, Vec3::xy(in_front(size.x), own.max().y - size.y - lift)) {
                Err(error) if error.kind() == ErrorKind::NoRoom => {}
                result => return Ok(result?),
            }
        }
    } else {
        let reach = Box3::rect(in_front(REACH), own.min.y, REACH, own.size.y);
        if let Some(found) = world.first_in(reach, Filter::new(Kinds::PUSHABLES, u32::MAX))? {
            let size = world.bounds(found.body)?.size;
            world.carry(hero.id, found.body, Vec3::xy((own.size.x - size.x) / 2, -size.y))?;
        }
    }
    Ok(())
}
