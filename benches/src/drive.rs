//! The character controller and its plans, in LDtk's platformer sample.

use crate::level::{self, scene::Setup};
use crate::memory::bytes_kept;
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use std::path::Path;
use terrace::{Box3, Id, Input, PlanOptions, Vec3, View, World};

const FILE: &str = "ldtk/Typical_2D_platformer_example.ldtk";
const TICK: f32 = 1.0 / 60.0;
const SIZE: [i32; 2] = Setup::USUAL.walker;
const PLAYERS: usize = 100;
const TICKS: usize = 2000;
const PLANS: usize = 300;

pub fn rows(corpus: &Path) -> Vec<Row> {
    let measure = |name: &str, unit, lap: fn(&Level) -> Result<f64>| {
        let path = corpus.join(FILE);
        Measure::new(name, unit, move || {
            let level = Level::load(&path)?;
            Ok(move || lap(&level))
        })
    };
    let ticks = measure("a tick of the controller", "ns", play);
    vec![
        Row::new("drive", ticks.clone()).times(level::moves(Setup::USUAL)),
        Row::new("plan-warm", measure("a warm plan", "ns", plan_warm)).times(ticks.clone()),
        Row::new("plan-first", measure("a first search of the whole level", "ns", search_first)).times(ticks),
        Row::new("plan-memory", measure("what that search keeps", "MB", memory)),
    ]
}

struct Level {
    world: World,
    player: Id,
    /// All that the player can reach.
    places: Vec<Box3>,
}

impl Level {
    fn load(path: &Path) -> Result<Self> {
        let mut world = World::new(View::Side);
        let map = world.load_map(path, Some(r#"{"map": "Your_typical_2D_platformer"}"#))?;
        let marker = world.map_objects(map)?.iter().find(|it| it.name == "Player" || it.class == "Player");
        let start = marker.ok_or("the level has no player")?.bounds.min;
        let (player, mut places) =
            (world.add_actor(Box3::rect(start.x, start.y, SIZE[0], SIZE[1]))?, Vec::new());
        world.reachable(player, TICK, &PlanOptions::default(), &mut places)?;
        Ok(Self { world, player, places })
    }

    /// A position on one of the stretches of floor or ladder.
    fn somewhere(&self, random: &mut Random) -> Vec3 {
        let place = self.places[random.below(self.places.len() as i32) as usize];
        Vec3::xy(place.min.x + random.below(place.size.x - SIZE[0] + 1), place.min.y)
    }

    /// A clone has no cache, so this explores all the level.
    fn searched(&self) -> Result<World> {
        let mut world = self.world.clone();
        world.reachable(self.player, TICK, &PlanOptions::default(), &mut Vec::new())?;
        Ok(world)
    }
}

/// Players who mostly run, and now and then jump or push the stick up or down.
fn play(level: &Level) -> Result<f64> {
    let (mut world, mut random, mut players) = (level.world.clone(), Random(1), Vec::new());
    for _ in 0..PLAYERS {
        let start = level.somewhere(&mut random);
        players.push((world.add_actor(Box3::rect(start.x, start.y, SIZE[0], SIZE[1]))?, start, Input::IDLE));
    }
    time_each(PLAYERS * TICKS, || {
        for tick in 0..TICKS {
            for (id, start, input) in &mut players {
                if tick % 20 == 0 {
                    let (x, y) = ([-1.0, -1.0, 0.0, 1.0, 1.0], [-1.0, 0.0, 0.0, 0.0, 1.0]);
                    let (x, y) = (x[random.below(5) as usize], y[random.below(5) as usize]);
                    *input = Input::new(x, y, random.below(3) == 0);
                }
                world.drive(*id, *input, TICK)?;
                // Some leave by the level's exits, and would fall for ever through empty space.
                if tick % 200 == 199 {
                    world.teleport(*id, *start)?;
                }
            }
            world.take_events().for_each(drop);
        }
        Ok(())
    })
}

/// From anywhere to anywhere, whether or not there is a way back from there.
fn plan_warm(level: &Level) -> Result<f64> {
    let (mut world, mut random, mut steps) = (level.searched()?, Random(1), Vec::new());
    time_each(PLANS, || {
        for _ in 0..PLANS {
            world.teleport(level.player, level.somewhere(&mut random))?;
            let goal = level.somewhere(&mut random);
            let goal = Box3::rect(goal.x, goal.y, SIZE[0], SIZE[1]);
            world.plan(level.player, goal, TICK, &PlanOptions::default(), &mut steps)?;
        }
        Ok(())
    })
}

fn search_first(level: &Level) -> Result<f64> {
    time_each(1, || level.searched().map(drop))
}

fn memory(level: &Level) -> Result<f64> {
    Ok(bytes_kept(|| level.searched())?.1 / 1e6)
}
