//! Belts, ice, a steep slope and a carried crate.

use super::{picture, position, trail, watch};
use crate::art::WOOD;
use crate::canvas::WIDTH;
use crate::scene::{Input, Result};
use crate::script::Until::{Settled, Ticks};
use crate::script::{ACT, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, WAIT};
use crate::side::platformer::Platformer;
use crate::side::quarry::{self, SCRIPT};
use terrace::{Id, Kind, Vec3};

/// The top of the lower floor.
const FLOOR: i32 = 192;

fn the_crate(scene: &Platformer) -> Result<Id> {
    let mut ids = Vec::new();
    scene.world.bodies(&mut ids);
    Ok(ids.into_iter().find(|&id| scene.world.kind(id) == Ok(Kind::Pushable)).ok_or("no crate")?)
}

fn crate_at(scene: &Platformer) -> Result<Vec3> {
    Ok(scene.world.position(the_crate(scene)?)?)
}

/// The quarry with no crate, and the hero at rest on the lower floor.
fn alone_at(x: i32) -> Result<Platformer> {
    let mut scene = quarry::open()?;
    scene.world.remove(the_crate(&scene)?)?;
    scene.world.teleport(scene.runner.id, Vec3::xy(x, FLOOR - 11))?;
    trail(&mut scene, &[(WAIT, Ticks(1))])?;
    Ok(scene)
}

/// How far the hero goes in so many ticks.
fn run(scene: &mut Platformer, input: Input, ticks: u32) -> Result<i32> {
    let before = position(scene)?.x;
    trail(scene, &[(input, Ticks(ticks))])?;
    Ok(position(scene)?.x - before)
}

#[test]
fn the_script_carries_the_crate_overhead_to_the_wall_and_climbs_it_to_the_flag() -> Result<()> {
    let mut scene = quarry::open()?;
    let offsets = watch(&mut scene, SCRIPT, |scene| Ok(crate_at(scene)? - position(scene)?))?;
    assert!(offsets.iter().filter(|&&offset| offset == Vec3::xy(-2, -12)).count() > 120);
    assert!(scene.won);
    let at = crate_at(&scene)?;
    assert!(at.x > 320 && at.y == FLOOR - 12, "the crate is at {at}");
    Ok(())
}

#[test]
fn the_wall_is_too_high_without_the_crate() -> Result<()> {
    let mut scene = alone_at(324)?;
    trail(&mut scene, &[(JUMP_RIGHT, Settled), (RIGHT, Ticks(2)), (JUMP_RIGHT, Settled)])?;
    assert_eq!(position(&scene)?, Vec3::xy(344 - 8, FLOOR - 11));
    Ok(())
}

#[test]
fn the_crate_rides_the_belt_slides_down_the_slope_and_never_turns_back() -> Result<()> {
    let mut scene = quarry::open()?;
    let start = crate_at(&scene)?;
    let places = watch(&mut scene, &[(WAIT, Ticks(300))], crate_at)?;
    assert_eq!(places[29] - start, Vec3::xy(20, 0), "40 px a second");
    assert!(places.is_sorted_by(|a, b| a.x <= b.x && a.y <= b.y));
    assert!(places[150].x >= 136 && places[150].y == FLOOR - 12, "at {}", places[150]);
    Ok(())
}

#[test]
fn a_belt_adds_its_speed_to_the_heros() -> Result<()> {
    assert!((run(&mut alone_at(296)?, WAIT, 30)? + 20).abs() <= 1);
    let mut scene = alone_at(268)?;
    run(&mut scene, RIGHT, 8)?;
    assert!((run(&mut scene, RIGHT, 30)? - (96 - 40) / 2).abs() <= 1);
    Ok(())
}

#[test]
fn the_hero_skids_on_the_ice_and_not_on_the_grass() -> Result<()> {
    let (mut ice, mut grass) = (alone_at(140)?, alone_at(314)?);
    run(&mut ice, RIGHT, 25)?;
    run(&mut grass, RIGHT, 8)?;
    let skids = [run(&mut ice, WAIT, 60)?, run(&mut grass, WAIT, 60)?];
    assert!(skids[0] > 24 && skids[1] < 4, "{skids:?}");
    Ok(())
}

#[test]
fn the_steep_slope_can_be_neither_walked_nor_hopped_up() -> Result<()> {
    let mut scene = alone_at(150)?;
    let walk = trail(&mut scene, &[(LEFT, Ticks(120))])?;
    assert!(walk[60..].iter().all(|&at| at == Vec3::xy(136, FLOOR - 11)), "it shakes or climbs: {walk:?}");
    for held in [3, 10, 25] {
        let hops = trail(&mut scene, &[(JUMP_LEFT, Ticks(held)), (LEFT, Ticks(1))].repeat(20))?;
        let highest = hops.iter().map(|at| FLOOR - 11 - at.y).max();
        assert!(highest < Some(32), "jumps of {held} ticks get {highest:?} px up");
    }
    Ok(())
}

#[test]
fn a_carried_crate_is_drawn_and_is_not_put_down_in_a_wall() -> Result<()> {
    let mut scene = quarry::open()?;
    scene.world.teleport(scene.runner.id, Vec3::xy(316, FLOOR - 11))?;
    scene.world.teleport(the_crate(&scene)?, Vec3::xy(326, FLOOR - 12))?;
    trail(&mut scene, &[(ACT, Ticks(1)), (RIGHT, Ticks(30)), (ACT, Ticks(1))])?;
    assert_eq!(crate_at(&scene)?, Vec3::xy(334, FLOOR - 23));
    assert_eq!(picture(&scene)?.pixels[((FLOOR - 22) * WIDTH + 338) as usize], WOOD);
    trail(&mut scene, &[(LEFT, Ticks(1)), (ACT, Ticks(1))])?;
    assert_eq!(crate_at(&scene)?, Vec3::xy(336 - 12, FLOOR - 12));
    Ok(())
}
