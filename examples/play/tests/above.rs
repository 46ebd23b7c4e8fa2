//! The castle and the hollows.

use super::{pixels_of, position, trail};
use crate::above::castle::{self, Castle};
use crate::above::hollows::{self, Hollows};
use crate::art::HAT;
use crate::scene::{Input, Result, Scene};
use crate::script::Until::{Settled, Ticks};
use crate::script::{Beat, DOWN, JUMP, RIGHT, UP, walk_to};
use terrace::Vec3;

/// Where the hero is after each click of a script.
fn stops(scene: &mut impl Scene, beats: &[Beat]) -> Result<Vec<[i32; 3]>> {
    let mut stops = Vec::new();
    for &beat in beats {
        trail(scene, &[beat])?;
        if beat.0.click.is_some() {
            stops.push(position(scene)?.into());
        }
    }
    Ok(stops)
}

/// The hero's corner in the middle of a cell of 16 px.
fn in_cell(x: i32, y: i32, level: i32) -> [i32; 3] {
    [x * 16 + 4, y * 16 + 5, level * 16]
}

/// How many pixels of the hero's hat are drawn in its own colour.
fn hat_pixels(scene: &impl Scene) -> Result<usize> {
    pixels_of(scene, HAT)
}

#[test]
fn the_castle_script_goes_over_the_bridge_under_it_up_the_wall_and_into_the_yard() -> Result<()> {
    let expected = [in_cell(8, 8, 1), in_cell(8, 8, 0), in_cell(21, 3, 2), in_cell(18, 3, 1)];
    assert_eq!(stops(&mut Castle::new()?, castle::SCRIPT)?, expected);
    let mut levels: Vec<_> = trail(&mut Castle::new()?, castle::SCRIPT)?.iter().map(|at| at.z / 16).collect();
    levels.dedup();
    assert_eq!(levels, [0, 1, 0, 1, 2, 1]);
    Ok(())
}

#[test]
fn the_bridge_is_drawn_over_the_hero_only_when_the_hero_is_under_it() -> Result<()> {
    let mut scene = Castle::new()?;
    for hidden in [false, true, false] {
        trail(&mut scene, &[walk_to(136, 136)])?;
        assert_eq!(scene.walker.is_hidden(&scene.world)?, hidden);
        assert_eq!(hat_pixels(&scene)? == 0, hidden);
    }
    Ok(())
}

#[test]
fn the_hollows_script_goes_under_the_arch_through_the_gallery_over_the_box_and_to_the_flag() -> Result<()> {
    let mut scene = Hollows::new()?;
    let cells = [(8, 2, 0), (16, 9, 1), (20, 8, 1), (19, 12, 1), (3, 5, 2), (5, 10, 0)];
    assert_eq!(stops(&mut scene, hollows::SCRIPT)?, cells.map(|(x, y, level)| in_cell(x, y, level)));
    assert_eq!(scene.world.position(scene.pushable)?, Vec3::new(20 * 16, 10 * 16, 0));
    Ok(())
}

#[test]
fn there_is_no_path_across_the_gap_until_the_box_fills_it() -> Result<()> {
    let mut scene = Hollows::new()?;
    let start = position(&scene)?;
    trail(&mut scene, &[walk_to(312, 184)])?;
    assert_eq!(position(&scene)?, start);
    Ok(())
}

#[test]
fn the_arch_is_drawn_over_a_hero_under_it_and_a_ramp_is_not() -> Result<()> {
    let in_the_open = hat_pixels(&Hollows::new()?)?;
    assert!(in_the_open > 0);
    for ramp in [walk_to(184, 160), walk_to(152, 144)] {
        let mut scene = Hollows::new()?;
        trail(&mut scene, &[ramp])?;
        assert!((1..16).contains(&position(&scene)?.z));
        assert_eq!(hat_pixels(&scene)?, in_the_open);
    }
    let mut scene = Hollows::new()?;
    trail(&mut scene, &[walk_to(120, 104), (UP, Ticks(10))])?;
    assert!(scene.walker.is_hidden(&scene.world)?);
    assert_eq!(hat_pixels(&scene)?, 0);
    Ok(())
}

#[test]
fn keys_take_the_hero_up_the_stairs_and_over_the_bridge() -> Result<()> {
    let mut scene = Castle::new()?;
    trail(&mut scene, &[walk_to(56, 200), (UP, Ticks(48)), (RIGHT, Ticks(90))])?;
    let at = position(&scene)?;
    assert!(at.x > 160 && at.z == 16, "at {at}");
    Ok(())
}

#[test]
fn a_jump_from_above_gets_on_to_one_level_but_not_two() -> Result<()> {
    // South of a bank one level high, and north of a cliff of two.
    for (start, way, height) in [(Vec3::xy(52, 149), UP, 16), (Vec3::xy(52, 53), DOWN, 0)] {
        let mut scene = Hollows::new()?;
        scene.world.teleport(scene.walker.id, start)?;
        trail(&mut scene, &[(way, Ticks(8)), (Input { y: way.y, ..JUMP }, Settled)])?;
        assert_eq!(position(&scene)?.z, height);
    }
    Ok(())
}
