//! Clicks, chases and hordes in towns that others have drawn.

use crate::chases::is_late;
use crate::hordes::{monster, overlap};
use crate::scene::Scene;
use crate::town::{Town, length, plain};
use std::path::PathBuf;
use terrace::{Box3, Filter, Id, Kinds, Vec3, View, World};

const TOWNS: [(&str, &str); 6] = [
    ("tiled/examples/orthogonal-outside.tmx", r#"{"solid": ["Fringe"]}"#),
    ("tiled/examples/rpg/island.tmx", r#"{"solid": ["Fringe"]}"#),
    (
        "tiled/examples/desert.tmx",
        r#"{"solid": ["Ground/1-3", "Ground/9-11", "Ground/17-21", "Ground/28-29"]}"#,
    ),
    ("tiled/examples/perspective_walls.tmx", "{}"),
    ("tiled/examples/sewers.tmx", r#"{"solid": ["Bottom/28"]}"#),
    ("ldtk/Typical_TopDown_example.ldtk", r#"{"map": "World_Level_0"}"#),
];

fn file(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TERRACE_CORPUS").expect("TERRACE_CORPUS is not set")).join(name)
}

/// Each town in each view. Its objects that are no larger than a hut are props, which keep to no cell.
fn towns() -> impl Iterator<Item = (String, Town)> {
    let views = [View::Side, View::Layered, View::TopDown];
    (0..).zip(TOWNS.into_iter().flat_map(move |town| views.map(|view| (town, view)))).map(
        |(seed, ((name, rules), view))| {
            let mut world = World::new(view);
            let map = world.load_map(file(name), Some(rules)).unwrap();
            let props: Vec<Box3> =
                world.map_objects(map).unwrap().iter().map(|object| object.bounds).collect();
            for Box3 { min, size } in props {
                if [size.x, size.y].iter().all(|side| (1..=48).contains(side)) {
                    world.add_solid(Box3::rect(min.x, min.y, size.x, size.y)).unwrap();
                }
            }
            let grid = world.map_bodies(map).unwrap().next().unwrap();
            let body = world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap();
            (
                format!("{name}, {view:?}"),
                Town::of(Scene { world, grid, body }, fastrand::Rng::with_seed(seed)),
            )
        },
    )
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_click_has_a_path_that_can_be_walked_and_a_straight_one_is_no_longer() {
    for (name, mut town) in towns() {
        for _ in 0..25 {
            let (start, click) = (town.free_point(), town.any_point());
            town.scene.place(start);
            let [near, straight] = [plain().nearest(), plain().nearest().straight()].map(|options| {
                town.scene.path_with(click, options).expect("a click always has a path").points
            });
            let miss = |points: &[Vec3]| length(&[points[points.len() - 1], click]);
            assert!(miss(&straight) <= miss(&near), "{name}: from {start} to {click}");
            if near.last() == straight.last() {
                assert!(length(&straight) <= length(&near) + 1e-3, "{name}: from {start} to {click}");
            }
        }
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_chase_ends_in_time() {
    for (name, mut town) in towns() {
        for options in [plain(), plain().straight(), plain().nearest(), plain().nearest().straight()] {
            let start = town.free_point();
            let goal = if options.nearest { town.any_point() } else { town.free_point() };
            town.scene.place(start);
            assert_eq!(
                is_late(&town.scene, goal, options, &mut town.rng),
                None,
                "{name}: from {start} to {goal}"
            );
        }
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn a_horde_gathers_wherever_it_has_a_way() {
    for (name, mut town) in towns().step_by(3).take(4) {
        town.size = Vec3::new(12, 12, 1);
        let is_open = |world: &World, at: Vec3| {
            !world.any_in(Box3::rect(at.x - 50, at.y - 50, 112, 112), Filter::BLOCKERS).unwrap()
        };
        let square = loop {
            let point = town.free_point();
            if is_open(&town.scene.world, point) {
                break point;
            }
        };
        town.scene.body(square, town.size);
        let (grid, hero, mut horde) = (town.scene.grid, town.scene.body, Vec::<Id>::new());
        while horde.len() < 60 {
            let (place, world) = (town.free_point(), &mut town.scene.world);
            if !world.any_in(Box3::new(place, town.size), Filter::new(Kinds::ACTORS, u32::MAX)).unwrap() {
                let id = monster(world, place, false);
                match world.find_path(grid, id, place, plain().up_to(hero), &mut Vec::new()).unwrap() {
                    Some(_) => horde.push(id),
                    None => world.remove(id).unwrap(),
                }
            }
        }
        let world = &mut town.scene.world;
        world.find_field(0, grid, horde[0], square, 0, plain().up_to(hero)).unwrap();
        (0..900).for_each(|_| world.steer(0, &horde, &[2.5], &mut Vec::new()).unwrap());
        assert!(!overlap(world, &horde), "{name}");
        let radius = 2.0 * (60.0 * 144.0 / std::f64::consts::PI).sqrt();
        let mut far: Vec<Vec3> = horde.iter().map(|&id| world.position(id).unwrap()).collect();
        far.retain(|&place| length(&[place, square]) > radius);
        assert!(far.len() <= 6, "{name}: {far:?} are far from {square}");
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn a_path_runs_through_all_the_rooms_of_a_world() {
    let (mut world, mut rooms) = (World::new(View::Layered), Vec::new());
    for level in 0..3 {
        let rules = format!(r#"{{"map": "World_Level_{level}", "offset": "world"}}"#);
        rooms.push(world.load_map(file("ldtk/Typical_TopDown_example.ldtk"), Some(&rules)).unwrap());
    }
    let grid = world.map_bodies(rooms[1]).unwrap().next().unwrap();
    let body = world.add_actor(Box3::rect(120, 120, 10, 10)).unwrap();
    world.unstick(body, 64).unwrap();
    let (mut scene, goal) = (Scene { world, grid, body }, Vec3::xy(890, 130));
    for options in [plain().nearest(), plain().nearest().straight()] {
        let end = |scene: &mut Scene, options| scene.path_with(goal, options).unwrap().points.pop().unwrap();
        assert!(end(&mut scene, options).x < 288);
        assert!(end(&mut scene, options.joined()).x > 768);
    }
}
