//! Every plan arrives, and there is one to nearly every place where random play comes to stand.

use crate::common::*;
use crate::levels::*;
use std::collections::BTreeSet;
use terrace::setting::{EXTRA_JUMPS, JUMP_HEIGHT, RUN_SPEED, WALL_JUMP_SPEED, WALL_SLIDE_SPEED};
use terrace::{Box3, Drive, PlanOptions, Vec3, View, World};

/// Each try goes on from where an earlier one stood, so that play gets far from the start. Returns those worlds, one
/// for each 8 px of floor, and every pixel.
fn play_at_random(start: &Game, seed: u64, tries: usize) -> (Vec<Game>, BTreeSet<(i32, i32)>) {
    let (mut masher, mut saved) = (Masher::new(seed), vec![start.clone()]);
    let (mut stood, mut coarse) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..tries {
        let mut game = saved[masher.random.usize(..saved.len())].clone();
        for _ in 0..150 {
            if game.tick(masher.input()).on_ground {
                let Vec3 { x, y, .. } = game.at();
                stood.insert((x, y));
                saved.extend(coarse.insert((x >> 3, y >> 3)).then(|| game.clone()));
            }
        }
    }
    (saved, stood)
}

#[derive(Debug, Default)]
struct Tally {
    places: usize,
    listed: usize,
    asked: usize,
    planned: usize,
    /// The same from the middle of some play, to where that play went on to stand.
    asked_midway: usize,
    planned_midway: usize,
    jumps: usize,
    /// The times that a plan came to rest on its way.
    stops: usize,
}

impl Tally {
    fn add(&mut self, name: &str, mut game: Game, seed: u64, tries: usize) {
        let (saved, stood) = play_at_random(&game, seed, tries);
        let (size, places, start) = (game.bounds().size, game.reachable(), game.world.save_snapshot());
        // One pixel in the middle of the feet, so that the floor above or below will not do.
        let feet = |&(x, y): &(i32, i32)| Box3::rect(x + size.x / 2, y + size.y - 1, 1, 1);
        let is_listed = |goal: Box3| places.iter().any(|&place| overlap(place, goal));
        let listed = stood.iter().filter(|place| is_listed(feet(place))).count();
        if listed < stood.len() {
            let missed = stood.iter().find(|place| !is_listed(feet(place)));
            println!("{name}: {listed} of {} places, and not {missed:?}", stood.len());
        }
        (self.places, self.listed) = (self.places + stood.len(), self.listed + listed);

        let mut masher = Masher::new(seed);
        for goal in stood.iter().step_by(stood.len() / 15 + 1).map(feet) {
            game.world.restore_snapshot(&start).unwrap();
            let (steps, arrives) = game.plan(goal, &PlanOptions::default());
            if arrives {
                self.count(&game.play(&steps, goal));
            } else if is_listed(goal) {
                println!("{name}: {goal:?} is listed, but has no plan");
            }
            (self.asked, self.planned) = (self.asked + 1, self.planned + usize::from(arrives));

            game.world.copy_from(&saved[masher.random.usize(..saved.len())].world).unwrap();
            (0..masher.random.u32(..30)).for_each(|_| _ = game.tick(masher.input()));
            let mut later = game.clone();
            let mut stood_at = None;
            for _ in 0..90 {
                if later.tick(masher.input()).on_ground {
                    stood_at = Some(later.at());
                }
            }
            let Some(goal) = stood_at.map(|at| feet(&(at.x, at.y))) else { continue };
            let (steps, arrives) = game.plan(goal, &PlanOptions::default());
            if arrives {
                self.count(&game.play(&steps, goal));
            } else {
                println!(
                    "{name}: no plan from {} {:?} to {goal:?}",
                    game.at(),
                    game.world.drive_state(game.body)
                );
            }
            self.asked_midway += 1;
            self.planned_midway += usize::from(arrives);
        }
    }

    fn count(&mut self, ticks: &[Drive]) {
        let last_jump = ticks.iter().rposition(|tick| tick.jumped).unwrap_or(0);
        let rests = |tick: &Drive| tick.on_ground && tick.velocity[0] == 0.0 && tick.wall.is_none();
        self.jumps += ticks.iter().filter(|tick| tick.jumped).count();
        self.stops +=
            ticks[..last_jump].windows(2).filter(|two| two[0].velocity[0] != 0.0 && rests(&two[1])).count();
    }

    fn check(&self) {
        println!("{self:?}");
        assert!(self.places > 500 && self.listed * 100 >= self.places * 95, "{self:?}");
        assert!(self.planned * 100 >= self.asked * 95, "{self:?}");
        assert!(self.planned_midway * 100 >= self.asked_midway * 95, "{self:?}");
        assert!(self.stops * 2 < self.jumps, "{self:?}");
    }
}

fn on_random_levels(seeds: std::ops::Range<u64>, tune: fn(Game) -> Game) {
    let mut tally = Tally::default();
    seeds.for_each(|seed| {
        tally.add(&format!("level {seed}"), tune(Game::new(&room(seed, 28, 16))), seed, 500)
    });
    tally.check();
}

#[test]
fn random_levels_with_no_set_up() {
    on_random_levels(0..6, |game| game);
}

#[test]
fn random_levels_at_other_tick_rates() {
    on_random_levels(10..14, |game| game.at_rate(30.0));
    on_random_levels(14..16, |game| game.at_rate(144.0));
}

#[test]
fn random_levels_with_wall_jumps() {
    on_random_levels(20..24, |game| {
        game.like_celeste().with(WALL_JUMP_SPEED, 130.0).with(WALL_SLIDE_SPEED, 40.0)
    });
}

#[test]
fn random_levels_with_a_double_jump() {
    on_random_levels(30..33, |game| game.with(JUMP_HEIGHT, 27.0).with(EXTRA_JUMPS, 1));
}

/// Each body plays `count` levels of a kind.
fn with_bodies(count: u64, bodies: &[(i32, [i32; 2])], level: impl Fn(u64, usize) -> String) {
    let mut tally = Tally::default();
    for (&(tile, size), first) in bodies.iter().zip((0..).step_by(100)) {
        for seed in first..first + count {
            let picture = level(seed, (size[1] as usize).div_ceil(tile as usize));
            tally.add(&format!("level {seed}"), Game::sized(&picture, tile, size), seed, 500);
        }
    }
    tally.check();
}

/// The size of a cell, and of a body.
const BODIES: [(i32, [i32; 2]); 6] =
    [(16, [12, 16]), (16, [16, 16]), (16, [10, 14]), (16, [14, 30]), (8, [8, 11]), (32, [24, 30])];

#[test]
fn mines_with_tunnels_as_tight_as_the_body() {
    with_bodies(2, &BODIES, |seed, headroom| mine(seed, 30, 22, headroom));
}

#[test]
fn caves() {
    with_bodies(2, &BODIES, |seed, _| cave(seed, 30, 20));
}

#[test]
fn islands_over_nothing() {
    with_bodies(2, &BODIES, |seed, _| islands(seed, 50, 14));
}

/// The body starts at the map's player, or else at the first free place on a floor.
fn from_corpus(file: &str, rules: &str, [width, height]: [i32; 2]) -> Game {
    let mut world = World::new(View::Side);
    let path = std::path::Path::new(&std::env::var_os("TERRACE_CORPUS").unwrap()).join(file);
    let map = world.load_map(path, Some(rules)).unwrap();
    let is_player = |name: &str| name.to_lowercase().contains("player");
    let player =
        world.map_objects(map).unwrap().iter().find(|it| is_player(&it.name) || is_player(&it.class));
    let area = player.map(|it| it.bounds).unwrap_or(world.bounds(map).unwrap());
    let body = world.add_actor(Box3::rect(0, 0, width, height)).unwrap();
    let middle = Vec3::xy(area.min.x + area.size.x / 2, area.min.y + area.size.y / 2 - height / 2);
    world.teleport(body, middle).unwrap();
    world.unstick(body, 256).unwrap();
    Game::of(world, body)
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn the_platformers_of_ldtk() {
    let mut tally = Tally::default();
    for (file, levels) in [
        ("Typical_2D_platformer_example", "Your_typical_2D_platformer Top Bottom World_Level_3"),
        (
            "WorldMap_Free_layout",
            "Entrance Top Large_room Underwater_cove Cliff_cave Dead_end_west Cliff Water_cave",
        ),
    ] {
        for level in levels.split(' ') {
            tally.add(
                level,
                from_corpus(&format!("ldtk/{file}.ldtk"), &format!(r#"{{"map": "{level}"}}"#), [10, 14]),
                1,
                500,
            );
        }
    }
    tally.check();
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn the_platformer_of_melonjs() {
    let game = from_corpus("tiled/melonjs/platformer/map1.tmx", "{}", [35, 88]);
    let mut tally = Tally::default();
    tally.add("map1", game.with(JUMP_HEIGHT, 180.0).with(RUN_SPEED, 300.0), 1, 1000);
    tally.check();
}
