//! The horde.

use super::{position, trail, watch};
use crate::above::horde::{Horde, MONSTERS, SCRIPT};
use crate::scene::Result;
use crate::script::Until::Ticks;
use crate::script::WAIT;
use terrace::Vec3;

fn monsters(scene: &Horde) -> Result<Vec<Vec3>> {
    Ok(scene
        .castle
        .monsters
        .iter()
        .map(|&id| scene.castle.world.position(id))
        .collect::<terrace::Result<_>>()?)
}

fn overlap(a: Vec3, b: Vec3) -> bool {
    (a.x - b.x).abs() < 8 && (a.y - b.y).abs() < 6 && (a.z - b.z).abs() < 11
}

#[test]
fn the_horde_climbs_the_stairs_surrounds_the_hero_and_is_shoved_aside() -> Result<()> {
    let mut scene = Horde::new()?;
    let mut ticks = watch(&mut scene, &SCRIPT[..2], monsters)?;
    let (hero, crowd) = (position(&scene)?, monsters(&scene)?);
    // Packed, 100 boxes of 8 x 6 would fill a circle of radius 39.
    let is_near = |at: &&Vec3| at.z == hero.z && (at.x - hero.x).pow(2) + (at.y - hero.y).pow(2) < 78 * 78;
    assert_eq!(hero.z, 16);
    assert!(crowd.iter().filter(is_near).count() >= MONSTERS * 9 / 10, "{crowd:?}");

    ticks.extend(watch(&mut scene, &SCRIPT[2..], monsters)?);
    assert!(position(&scene)?.x < hero.x - 32, "the hero gets only to {}", position(&scene)?);
    for crowd in &ticks {
        assert!((0..MONSTERS).all(|one| crowd[..one].iter().all(|&other| !overlap(crowd[one], other))));
    }
    Ok(())
}

#[test]
fn a_horde_that_has_arrived_does_not_shake() -> Result<()> {
    let mut scene = Horde::new()?;
    trail(&mut scene, &[SCRIPT[0], (WAIT, Ticks(1200))])?;
    let ticks = watch(&mut scene, &[(WAIT, Ticks(60))], monsters)?;
    for one in 0..MONSTERS {
        let mut way: Vec<_> = ticks.iter().map(|crowd| crowd[one]).collect();
        way.dedup();
        let returns = (0..way.len()).filter(|&tick| way[..tick].contains(&way[tick])).count();
        assert!(returns < 3, "monster {one} goes {way:?}");
    }
    Ok(())
}
