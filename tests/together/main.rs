//! Whole games on other people's maps, with every feature on at once.
//!
//! Each is played in two worlds. One is left alone. The other is now and then made anew from its snapshot, or played
//! ahead with other dice and rolled back, so its caches hold other things. They must never differ.

mod cast;
mod game;

use game::Game;
use std::collections::BTreeSet;
use terrace::{Event, Vec3, View, World};

const TICKS: u32 = 900;

fn play(view: View, file: &str, rules: &str, seed: u64) {
    let path = std::path::Path::new(&std::env::var_os("TERRACE_CORPUS").unwrap()).join(file);
    let mut world = World::new(view);
    let map = world.load_map(path, Some(rules)).unwrap();
    let mut game = Game::new(&mut world, map, seed);
    let (mut twin, mut twins_game) = (world.clone(), game.clone());
    let (mut contacts, mut hits) = (BTreeSet::new(), 0);

    for tick in 0..TICKS {
        let place = format!("{file} in {view:?}, seed {seed}, tick {tick}");
        if tick % 97 == 50 {
            twin = World::from_snapshot(&twin.save_snapshot()).unwrap();
        } else if tick % 41 == 20 {
            let (saved, mut guess) = (twin.clone(), twins_game.with_other_dice());
            (0..8).for_each(|_| guess.tick(&mut twin));
            twin.clone_from(&saved);
        }
        game.tick(&mut world);
        twins_game.tick(&mut twin);
        let events: Vec<_> = world.take_events().collect();
        assert_eq!(events, twin.take_events().collect::<Vec<_>>(), "{place}");
        assert_eq!(world.checksum(), twin.checksum(), "{place}");

        for event in events {
            match event {
                Event::Enter { sensor, body, tag, .. } => {
                    assert!(contacts.insert((sensor, body, tag)), "{place}: {event:?} twice");
                }
                Event::Exit { sensor, body, tag, .. } => {
                    assert!(contacts.remove(&(sensor, body, tag)), "{place}: {event:?} with no enter");
                }
                Event::Hit { .. } => hits += 1,
                _ => {}
            }
        }
        for id in game.cast.movables() {
            let is_carried = world.carried(game.cast.hero).unwrap() == Some(id);
            let wall = world.blocker_at(id, Vec3::ZERO, u32::MAX).unwrap();
            assert!(is_carried || wall.is_none(), "{place}: {id} at {:?} is in {wall:?}", world.bounds(id));
        }
    }
    let done = &game.done;
    assert!(hits > 0 && done.throws > 0 && done.pixels_chased > 200, "{file}: {hits} hits, {done:?}");
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn platformers() {
    let file = "ldtk/Typical_2D_platformer_example.ldtk";
    for (level, seed) in ["Your_typical_2D_platformer", "Top", "Bottom"].into_iter().zip(1..) {
        play(View::Side, file, &format!(r#"{{"map": "{level}"}}"#), seed);
    }
    play(View::Side, "tiled/melonjs/platformer/map1.tmx", "{}", 4);
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn games_seen_from_above() {
    for (view, seed) in [(View::TopDown, 1), (View::Layered, 2)] {
        play(view, "ldtk/Typical_TopDown_example.ldtk", r#"{"map": "World_Level_0"}"#, seed);
        play(view, "tiled/examples/orthogonal-outside.tmx", r#"{"solid": ["Fringe"]}"#, seed);
    }
}
