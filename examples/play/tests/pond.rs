//! Sliding along walls, and ice seen from above.

use super::{position, trail, watch};
use crate::above::pond::{BALL_SPEED, Pond, RINK, SCRIPT, WATER};
use crate::above::walker::WALK_SPEED;
use crate::scene::{Input, Result};
use crate::script::Until::Ticks;
use crate::script::{ACT, DOWN, LEFT, RIGHT, UP, WAIT};
use terrace::Vec3;

fn pond_at(x: i32, y: i32) -> Result<Pond> {
    let mut scene = Pond::new()?;
    scene.world.teleport(scene.walker.id, Vec3::xy(x, y))?;
    Ok(scene)
}

fn length(way: Vec3) -> f32 {
    (way.x as f32).hypot(way.y as f32)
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
fn the_hero_and_the_ball_go_along_each_wall_at_the_projected_speed() -> Result<()> {
    // Where to start, the key, and the wall's run along that key and across it.
    let walls: [(_, Input, [f32; 2]); 4] = [
        ([8, 92], UP, [1.0, 1.0]),
        ([230, 12], RIGHT, [2.0, 1.0]),
        ([374, 112], DOWN, [2.0, 1.0]),
        ([140, 204], LEFT, [4.0, 1.0]),
    ];
    for ([x, y], key, [along, across]) in walls {
        let share = along / along.hypot(across);
        let way = trail(&mut pond_at(x, y)?, &[(key, Ticks(60))])?;
        let speed = length(way[59] - way[19]) * 60.0 / 40.0;
        assert!((speed / (WALK_SPEED * share) - 1.0).abs() < 0.1, "the hero from ({x}, {y}): {speed} px/s");

        let ball = |scene: &Pond| Ok(scene.world.position(scene.ball.ok_or("no ball")?.0)?);
        let way = watch(&mut pond_at(x, y)?, &[(Input { x: key.x, y: key.y, ..ACT }, Ticks(30))], ball)?;
        let speed = length(way[29] - way[9]) * 60.0 / 20.0;
        assert!((speed / (BALL_SPEED * share) - 1.0).abs() < 0.1, "the ball from ({x}, {y}): {speed} px/s");
    }
    Ok(())
}

#[test]
fn the_hero_comes_to_rest_in_every_corner() -> Result<()> {
    for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        for start in [[60, 110], [290, 100]] {
            let way = trail(&mut pond_at(start[0], start[1])?, &[(Input { x, y, ..WAIT }, Ticks(900))])?;
            assert!(
                way[880..].iter().all(|&at| at == way[899]),
                "({x}, {y}) from {start:?}: {:?}",
                &way[880..]
            );
        }
    }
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
