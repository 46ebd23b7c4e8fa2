//! Sliding along walls, and ice seen from above.

use super::{position, trail};
use crate::above::pond::{Pond, RINK, SCRIPT, WATER};
use crate::scene::Result;
use crate::script::Until::Ticks;
use crate::script::{RIGHT, WAIT};
use terrace::Vec3;

fn pond_at(x: i32, y: i32) -> Result<Pond> {
    let mut scene = Pond::new()?;
    scene.world.teleport(scene.walker.id, Vec3::xy(x, y))?;
    Ok(scene)
}

#[test]
fn in_the_script_one_key_takes_the_hero_round_the_pond_and_along_the_wall_without_a_stop() -> Result<()> {
    let mut scene = Pond::new()?;
    trail(&mut scene, &SCRIPT[..2])?;
    let way = trail(&mut scene, &SCRIPT[2..3])?;
    assert!(way.iter().any(|at| at.y + 6 <= WATER.min.y), "it passes north of the pond");
    assert!(way.is_sorted_by_key(|at| at.x) && way.windows(4).all(|ticks| ticks[0] != ticks[3]), "{way:?}");
    trail(&mut scene, &SCRIPT[3..])?;
    Ok(())
}

#[test]
fn the_hero_skids_on_the_rink_and_not_on_the_grass() -> Result<()> {
    for (y, skid) in [(RINK.min.y + 20, 24..60), (RINK.min.y - 20, 0..4)] {
        let mut scene = pond_at(196, y)?;
        trail(&mut scene, &[(RIGHT, Ticks(30))])?;
        let let_go = position(&scene)?.x;
        trail(&mut scene, &[(WAIT, Ticks(90))])?;
        assert!(skid.contains(&(position(&scene)?.x - let_go)), "from {let_go} to {}", position(&scene)?);
    }
    Ok(())
}
