//! What holds on any terrain. `TERRACE_SEEDS` multiplies the number of worlds.

use crate::model::{self, Model};
use crate::terrain::Terrain;
use std::ops::Range;
use terrace::{ErrorKind, PathOptions, Vec3, View, World, setting};

fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("TERRACE_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}

fn options(diagonals: bool) -> PathOptions {
    if diagonals { PathOptions::default() } else { PathOptions::default().four_way() }
}

/// Most worlds are small, and some span several of the tiles that rays stop at.
fn width(seed: u64) -> i32 {
    if seed % 11 == 10 { 70 } else { 16 }
}

#[test]
fn a_path_is_found_just_when_real_moves_get_there_and_is_the_cheapest() {
    let (mut found, mut climbing, mut unreachable) = (0, 0, 0);
    for seed in seeds(240) {
        let mut terrain = Terrain::new(seed, width(seed));
        let (mut model, diagonals) = (Model::new(&terrain), seed % 5 != 0);
        for _ in 0..3 {
            let Some(start) = (0..20).map(|_| terrain.corner()).find(|&point| model.is_standable(point))
            else {
                continue;
            };
            let costs = model.costs(start, diagonals);
            let reached: Vec<Vec3> = costs.keys().map(|&point| point.into()).collect();
            terrain.scene.place(start);
            for turn in 0..24 {
                let goal = if turn % 3 == 0 {
                    terrain.corner()
                } else {
                    reached[terrain.random.usize(..reached.len())]
                };
                let path = terrain.scene.path_with(goal, options(diagonals));
                match (&path, model.least(&costs, goal)) {
                    (None, None) => unreachable += usize::from(model.is_standable(goal)),
                    (Some(path), Some(least)) if (path.cost - least).abs() < 1e-4 => {
                        assert!((model::cost(&path.points) - least).abs() < 1e-4, "seed {seed}: {path:?}");
                        assert_eq!(path.points.last(), Some(&goal), "seed {seed}");
                        found += 1;
                        climbing += usize::from(goal.z != start.z);
                    }
                    (_, least) => panic!("seed {seed}: from {start} to {goal} costs {least:?}, not {path:?}"),
                }
            }
        }
    }
    assert!(found > 5000 && climbing > 1000 && unreachable > 200, "{found}, {climbing}, {unreachable}");
}

#[test]
fn the_follower_arrives_from_anywhere_at_any_speed() {
    let mut followed = 0;
    for seed in seeds(400) {
        let mut terrain = Terrain::new(seed, 16);
        terrain.scene.set(setting::NUDGE_POS_X, seed as u16 % 3).set(setting::PUSH_STRENGTH, seed as u32 % 7);
        for _ in 0..12 {
            let (start, goal) = (terrain.point(), terrain.point());
            let tolerance = if terrain.random.bool() { 99 } else { 0 };
            let options = options(terrain.random.u8(..4) > 0).with_height_tolerance(tolerance);
            let Some(path) = terrain.scene.place(start).path_with(goal, options) else { continue };
            let speed = [0.37, 1.0, terrain.random.f32() * 20.0 + 0.1, 1e6][terrain.random.usize(..4)];
            terrain.scene.walk(&path.points, speed);
            let miss = terrain.scene.position() - goal;
            assert!((miss.x, miss.y) == (0, 0) && miss.z.unsigned_abs() <= tolerance, "seed {seed}: {miss}");
            assert!((model::cost(&path.points) - path.cost).abs() < 1e-4, "seed {seed}: {path:?}");
            followed += 1;
        }
    }
    assert!(followed > 1000, "{followed}");
}

/// Changes the world, or one of the bodies that search it.
fn disturb(terrain: &mut Terrain, bodies: &[terrace::Id]) {
    let (point, body) = (terrain.point(), bodies[terrain.random.usize(..bodies.len())]);
    let extra = (!terrain.extras.is_empty()).then(|| terrain.random.usize(..terrain.extras.len()));
    let (world, random) = (&mut terrain.scene.world, &mut terrain.random);
    match (random.u8(..12), extra) {
        (0, Some(extra)) => world.remove(terrain.extras.swap_remove(extra)).unwrap(),
        (1 | 2, Some(extra)) => {
            world.move_exact(terrain.extras[extra], Vec3::xy(random.i32(-9..9), random.i32(-9..9))).unwrap();
        }
        (3, Some(extra)) => world.set(terrain.extras[extra], setting::LAYER, random.u32(1..4)).unwrap(),
        (4 | 5, _) => world.teleport(body, point).unwrap(),
        (6, _) => match random.u8(..4) {
            0 => world.set(body, setting::MASK, [1, 3][random.usize(..2)]).unwrap(),
            1 => world.set(body, setting::DROP_THROUGH, random.bool()).unwrap(),
            2 if world.view() != View::Side => world.set(body, setting::CLIMB, random.u16(..3)).unwrap(),
            _ => world.set(body, setting::BLOCKS, random.bool()).unwrap(),
        },
        _ => terrain.edit(),
    }
}

/// The saves come to lie on branches of time that hand out the same ids and shape numbers for different things.
fn save_or_restore(terrain: &mut Terrain, saves: &mut Vec<(World, Vec<terrace::Id>)>) {
    let (world, (saved, extras)) = (&mut terrain.scene.world, &saves[terrain.random.usize(..saves.len())]);
    match terrain.random.u8(..8) {
        0 | 1 => world.clone_from(saved),
        2 => world.restore_snapshot(&saved.save_snapshot()).unwrap(),
        3 | 4 => return saves.push((world.clone(), terrain.extras.clone())),
        _ => return,
    }
    terrain.extras.clone_from(extras);
}

#[test]
fn a_world_with_a_cache_answers_as_a_fresh_copy_does() {
    let mut outcomes = [0; 3];
    for seed in seeds(176) {
        let mut terrain = Terrain::new(seed, width(seed));
        // Twins share a graph, whether or not they block.
        let before = terrain.random.clone();
        let bodies = [0, 1, 2, 3].map(|index| {
            if index < 3 {
                terrain.random = before.clone();
            }
            let body = terrain.new_body();
            terrain.scene.world.set(body, setting::BLOCKS, seed % 3 == 0 && index != 2).unwrap();
            body
        });
        let goals = [(); 5].map(|()| if terrain.random.bool() { terrain.corner() } else { terrain.point() });
        let mut saves = vec![(terrain.scene.world.clone(), terrain.extras.clone())];
        for turn in 0..100 {
            disturb(&mut terrain, &bodies);
            if seed / 4 % 2 == 1 {
                save_or_restore(&mut terrain, &mut saves);
            }
            terrain.scene.body = bodies[terrain.random.usize(..4)];
            let budget = [terrain.random.u32(1..400), 1 << 20, 1 << 20][terrain.random.usize(..3)];
            let options =
                options(seed % 5 != 0).with_budget(budget).with_height_tolerance(seed as u32 % 7 / 4 * 99);
            let goal = goals[terrain.random.usize(..5)];
            let (fresh, cached) =
                (terrain.scene.clone().search(goal, options), terrain.scene.search(goal, options));
            assert_eq!(cached, fresh, "seed {seed}, turn {turn}");
            outcomes[match fresh {
                Ok(path) => usize::from(path.is_some()),
                Err(error) => (error.kind() == ErrorKind::OverBudget).then_some(2).unwrap(),
            }] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
