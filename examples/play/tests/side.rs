//! The feel of the jump, the platformer and the puzzle.

use super::{position, trail};
use crate::scene::{Input, Result, Scene};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{self, Beat, DOWN, JUMP, JUMP_RIGHT, RIGHT, UNDO, WAIT};
use crate::side::TILE;
use crate::side::platformer::{self, Platformer};
use crate::side::puzzle::{self, Puzzle};
use terrace::{Box3, Dir, Id, Kind, Vec3, View, World, setting};

/// The controller's coyote time and jump buffer, a tenth of a second.
const GRACE_TICKS: u32 = 6;

/// The hero at (0, -11), on a floor whose top is y = 0 and that ends at x = 40, with these solids too.
fn yard(solids: &[Box3], one_ways: &[Box3]) -> Result<Platformer> {
    let mut world = World::new(View::Side);
    for &solid in [Box3::rect(-40, 0, 80, 8)].iter().chain(solids) {
        world.add_solid(solid)?;
    }
    for &one_way in one_ways {
        let id = world.add_solid(one_way)?;
        world.set(id, setting::ONE_WAY, Some(Dir::NegY))?;
    }
    Platformer::new(world, Box3::rect(-500, -500, 1000, 1000), Vec3::xy(4, 0), TILE)
}

/// How far above the floor the hero's feet get.
fn height_reached(scene: &mut Platformer, beats: &[Beat]) -> Result<i32> {
    Ok(trail(scene, beats)?.iter().map(|at| -11 - at.y).max().unwrap_or(0))
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tap_less_than_two() -> Result<()> {
    assert!((24..32).contains(&height_reached(&mut yard(&[], &[])?, &[(JUMP, Settled)])?));
    assert!((4..16).contains(&height_reached(&mut yard(&[], &[])?, &[(JUMP, Ticks(1)), (WAIT, Settled)])?));
    Ok(())
}

#[test]
fn a_jump_still_works_just_after_leaving_a_ledge() -> Result<()> {
    for (late, jumps) in [(GRACE_TICKS - 1, true), (GRACE_TICKS, false)] {
        let beats = [(RIGHT, X(40)), (RIGHT, Ticks(late)), (JUMP_RIGHT, Ticks(20))];
        assert_eq!(height_reached(&mut yard(&[], &[])?, &beats)? > 0, jumps, "{late} ticks late");
    }
    Ok(())
}

#[test]
fn a_jump_pressed_just_before_landing_happens_on_landing() -> Result<()> {
    let hop = [(JUMP, Ticks(10)), (WAIT, Settled)];
    let falling = trail(&mut yard(&[], &[])?, &hop)?.len() as u32 - 10;
    for (early, jumps) in [(GRACE_TICKS - 2, true), (GRACE_TICKS + 1, false)] {
        let mut scene = yard(&[], &[])?;
        trail(&mut scene, &[hop[0], (WAIT, Ticks(falling - early)), (JUMP, Ticks(early + 5))])?;
        assert_eq!(!scene.progress()?.settled, jumps, "{early} ticks early");
    }
    Ok(())
}

#[test]
fn a_head_slips_past_three_pixels_of_a_ceiling_but_not_four() -> Result<()> {
    for (overlap, slips) in [(3, true), (4, false)] {
        let mut scene = yard(&[Box3::rect(8 - overlap, -24, 16, 8)], &[])?;
        assert_eq!(height_reached(&mut scene, &[(JUMP, Settled)])? > 5, slips, "{overlap} px");
    }
    Ok(())
}

#[test]
fn the_hero_jumps_up_through_a_one_way_and_drops_back() -> Result<()> {
    let mut scene = yard(&[], &[Box3::rect(-8, -20, 24, 4)])?;
    trail(&mut scene, &[(JUMP, Settled)])?;
    assert_eq!(position(&scene)?, Vec3::xy(0, -31));
    trail(&mut scene, &[(WAIT, Ticks(1)), (Input { jump: true, ..DOWN }, Settled)])?;
    assert_eq!(position(&scene)?, Vec3::xy(0, -11));
    Ok(())
}

#[test]
fn the_hero_keeps_to_the_ground_over_the_hill() -> Result<()> {
    let mut highest = i32::MAX;
    script::play(&mut Platformer::built_in()?, &[(RIGHT, X(136))], |scene| {
        assert!(scene.progress()?.settled, "in the air at {}", position(scene)?);
        highest = highest.min(position(scene)?.y);
        Ok(())
    })?;
    assert_eq!(highest, 22 * 8 - 11);
    Ok(())
}

#[test]
fn spikes_send_the_hero_back_to_the_start() -> Result<()> {
    let mut scene = Platformer::built_in()?;
    let start = position(&scene)?;
    trail(&mut scene, &[(RIGHT, X(152)), (WAIT, Ticks(30))])?;
    assert_eq!((scene.deaths, position(&scene)?), (1, start));
    Ok(())
}

#[test]
fn the_platformer_script_takes_every_coin_and_reaches_the_flag() -> Result<()> {
    let mut scene = Platformer::built_in()?;
    trail(&mut scene, platformer::SCRIPT)?;
    let coins = include_str!("../side/platformer.txt").matches('o').count() as u32;
    assert_eq!((scene.won, scene.deaths, scene.coins), (true, 0, coins));
    Ok(())
}

fn boxes(scene: &Puzzle) -> Vec<Id> {
    let mut ids = Vec::new();
    scene.now.world.bodies(&mut ids);
    ids.retain(|&id| scene.now.world.kind(id) == Ok(Kind::Pushable));
    ids
}

#[test]
fn the_puzzle_script_is_crushed_once_and_then_solves_the_room() -> Result<()> {
    let (mut scene, mut crushed) = (Puzzle::new()?, Vec::new());
    script::play(&mut scene, puzzle::SCRIPT, |scene| {
        crushed.push(scene.now.crushed);
        Ok(())
    })?;
    crushed.dedup();
    assert_eq!(crushed, [false, true, false]);
    assert!(scene.now.won);
    let boxes = boxes(&scene)
        .into_iter()
        .map(|id| scene.now.world.position(id))
        .collect::<terrace::Result<Vec<_>>>()?;
    // Against the ledge, on the plate, and flush in the groove.
    assert_eq!(boxes, [Vec3::xy(64, 96), Vec3::xy(192, 176), Vec3::xy(128, 192)]);
    Ok(())
}

#[test]
fn the_door_shuts_on_a_hero_who_leaves_the_boxes_behind() -> Result<()> {
    let mut scene = Puzzle::new()?;
    for id in boxes(&scene) {
        scene.now.world.remove(id)?;
    }
    let over_the_groove = [(RIGHT, X(116)), (JUMP_RIGHT, Settled), (RIGHT, X(199)), (WAIT, Ticks(60))];
    trail(&mut scene, &over_the_groove)?;
    assert!(scene.now.world.bounds(scene.door)?.max().y < 192 - 11, "the hero's own weight opens it");
    trail(&mut scene, &[(JUMP_RIGHT, Settled), (RIGHT, Ticks(60))])?;
    assert_eq!(position(&scene)?.x, 256 - 8);
    Ok(())
}

#[test]
fn undo_goes_all_the_way_back() -> Result<()> {
    let mut scene = Puzzle::new()?;
    let start = scene.now.world.checksum();
    let first = trail(&mut scene, &puzzle::SCRIPT[..3])?;
    assert_ne!(scene.now.world.checksum(), start);
    trail(&mut scene, &[(UNDO, Ticks(first.len() as u32))])?;
    assert_eq!(scene.now.world.checksum(), start);
    assert_eq!(trail(&mut scene, &puzzle::SCRIPT[..3])?, first);
    Ok(())
}
