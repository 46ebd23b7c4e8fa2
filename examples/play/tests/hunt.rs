//! The enemy that hunts the hero.

use super::{picture, trail, watch};
use crate::art::WHITE;
use crate::canvas::WIDTH;
use crate::scene::{Result, Scene};
use crate::script::Until::Ticks;
use crate::script::WAIT;
use crate::side::hunt::{self, SCRIPT};
use crate::side::platformer::Platformer;
use terrace::{Filter, Vec3, tags};

fn hunter_at(scene: &Platformer) -> Result<Vec3> {
    Ok(scene.world.position(scene.hunter.as_ref().ok_or("no hunter")?.runner.id)?)
}

#[test]
fn the_script_reaches_the_flag_with_the_hunter_up_the_ladder_behind_it() -> Result<()> {
    let mut scene = hunt::open()?;
    let trail = watch(&mut scene, SCRIPT, hunter_at)?;
    assert_eq!((scene.won, scene.deaths), (true, 0));
    assert!(trail.iter().any(|at| at.x < 260 && at.y < 104), "it ends at {:?}", trail.last());
    Ok(())
}

#[test]
fn a_hero_who_stops_anywhere_on_the_way_is_caught_by_a_hunter_that_keeps_off_the_spikes() -> Result<()> {
    for beats in 1..SCRIPT.len() - 2 {
        let mut scene = hunt::open()?;
        trail(&mut scene, &SCRIPT[..beats])?;
        // The whole way is about 750 px, at 60 px a second.
        let (mut ticks, mut gap) = (0, Vec3::ZERO);
        while scene.deaths == 0 {
            gap = hunter_at(&scene)? - scene.progress()?.position;
            scene.update(WAIT)?;
            ticks += 1;
            let hunter = scene.world.bounds(scene.hunter.as_ref().ok_or("no hunter")?.runner.id)?;
            let mut touched = Vec::new();
            scene.world.all_in(hunter, Filter::ALL, &mut touched)?;
            assert!(touched.iter().all(|it| it.tag != tags::SPIKES), "on spikes at {}", hunter.min);
            assert!(ticks < 15 * 60, "after {beats} beats, the hunter is still at {}", hunter.min);
        }
        assert!(
            gap.x.abs() < 12 && gap.y.abs() < 16,
            "after {beats} beats, the hero died {gap} from the hunter"
        );
    }
    Ok(())
}

#[test]
fn the_hunter_goes_where_its_plan_is_drawn() -> Result<()> {
    let mut scene = hunt::open()?;
    scene.world.teleport(scene.runner.id, Vec3::xy(300, 104 - 11))?;
    trail(&mut scene, &[(WAIT, Ticks(60))])?;
    let (canvas, ahead) = (picture(&scene)?, scene.hunter.as_ref().ok_or("no hunter")?.ahead().len());
    // The last steps are cut short by the catch.
    let trail = watch(&mut scene, &[(WAIT, Ticks(ahead as u32 - 8))], hunter_at)?;
    let is_dot = |at: &&Vec3| canvas.pixels[((at.y + 5) * WIDTH + at.x + 4) as usize] == WHITE;
    assert!(trail.len() > 200 && trail.iter().filter(is_dot).count() > trail.len() / 5);
    Ok(())
}
