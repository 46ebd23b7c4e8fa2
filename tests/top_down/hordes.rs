//! Fields and steering.

use crate::scene::{Scene, VIEWS, at};
use crate::town::{Town, plain};
use fastrand::Rng;
use terrace::{Box3, Dir, Filter, Id, Kinds, Link, Progress, Shape, Vec3, View, World, setting};

const SIZE: Vec3 = Vec3::new(12, 12, 12);

pub fn monster(world: &mut World, position: Vec3, blocks: bool) -> Id {
    let id = world.add_actor(Box3::new(position, SIZE)).unwrap();
    world.set(id, setting::BLOCKS, blocks).unwrap();
    id
}

pub fn overlap(world: &World, horde: &[Id]) -> bool {
    let others = |id| Filter::new(Kinds::ACTORS, u32::MAX).except(id);
    horde.iter().any(|&id| world.any_in(world.bounds(id).unwrap(), others(id)).unwrap())
}

/// Houses and props in the west, then a wall that only a bridge crosses, then an open square with the hero. The bridge
/// has no rails, and a road runs under it.
fn town_with_a_bridge(view: View, count: usize, blocks: bool) -> (Scene, Vec<Id>) {
    let mut scene = Scene::new(view, Vec3::new(90, 50, 3));
    let (floor, mut rng) = (scene.floor(), Rng::with_seed(1));
    let Scene { world, grid, .. } = &mut scene;
    let ramp =
        |world: &mut World, up| world.add_shape(&Shape::ramp(view, at(1, 1, 1), up, 0, 16).unwrap()).unwrap();
    let mut parts: Vec<_> =
        (0..30).map(|house| ([2 + house % 5 * 7, 2 + house / 5 * 8, 0, 3, 4], Shape::FULL)).collect();
    parts.push(([43, 0, 0, 1, 50], Shape::FULL));
    if view == View::Layered {
        parts.push(([40, 23, 1, 6, 3], floor));
        world.add_stairs(Box3::rect(38 * 16, 23 * 16, 32, 48), Dir::PosX, 0, 1).unwrap();
        world.add_stairs(Box3::rect(46 * 16, 23 * 16, 32, 48), Dir::NegX, 0, 1).unwrap();
    } else {
        parts.push(([40, 23, 0, 6, 3], floor));
        parts.extend([
            ([39, 23, 0, 1, 3], ramp(world, Dir::PosX)),
            ([46, 23, 0, 1, 3], ramp(world, Dir::NegX)),
        ]);
    }
    for ([x, y, level, width, depth], shape) in parts {
        world
            .fill_cells(*grid, Box3::new(Vec3::new(x, y, level), Vec3::new(width, depth, 1)), shape)
            .unwrap();
    }
    for _ in 0..40 {
        world
            .add_solid(Box3::rect(rng.i32(0..540), rng.i32(0..780), rng.i32(4..20), rng.i32(4..20)))
            .unwrap();
    }
    let mut horde = Vec::new();
    while horde.len() < count {
        let position = Vec3::xy(rng.i32(0..580), rng.i32(0..780));
        if !world.any_in(Box3::new(position, SIZE), Filter::ALL).unwrap() {
            let id = monster(world, position, blocks);
            [setting::CLIMB, setting::SNAP].into_iter().for_each(|assist| world.set(id, assist, 1).unwrap());
            horde.push(id);
        }
    }
    scene.body(at(68, 25, 0), SIZE).set(setting::BLOCKS, blocks);
    (scene, horde)
}

fn run(scene: &mut Scene, horde: &[Id], ticks: std::ops::Range<usize>) {
    for tick in ticks {
        if tick % 300 == 0 {
            assert!(
                scene
                    .world
                    .find_field(0, scene.grid, horde[0], Vec3::ZERO, 0, plain().up_to(scene.body))
                    .unwrap()
            );
        }
        scene.world.steer(0, horde, &[2.5], &mut Vec::new()).unwrap();
    }
}

fn gathers(view: View, count: usize, blocks: bool, ticks: usize) {
    let (mut scene, horde) = town_with_a_bridge(view, count, blocks);
    run(&mut scene, &horde, 0..ticks);
    assert!(!overlap(&scene.world, &horde));
    let radius = 2.0 * (count as f64 * 144.0 / std::f64::consts::PI).sqrt();
    let offsets = horde.iter().map(|&id| scene.world.position(id).unwrap() - scene.position());
    let near = offsets.filter(|offset| f64::from(offset.x).hypot(offset.y.into()) <= radius).count();
    assert!(near * 10 >= count * 9, "{near} of {count}");
}

#[test]
fn five_hundred_monsters_that_block_cross_a_town_and_gather_round_the_hero() {
    gathers(View::Layered, 500, true, 1800);
}

#[test]
fn so_do_monsters_that_climb_ramps() {
    gathers(View::TopDown, 150, true, 1000);
}

#[test]
fn so_do_monsters_that_block_nothing() {
    gathers(View::Layered, 150, false, 1000);
}

#[test]
fn a_horde_goes_the_same_way_after_a_restore() {
    let (mut scene, horde) = town_with_a_bridge(View::Layered, 80, true);
    run(&mut scene, &horde, 0..110);
    let (mut restored, saved) =
        (Scene { world: World::new(View::Layered), ..scene.clone() }, scene.world.save_snapshot());
    restored.world.restore_snapshot(&saved).unwrap();
    run(&mut scene, &horde, 110..330);
    run(&mut restored, &horde, 110..330);
    assert_eq!(restored.world.checksum(), scene.world.checksum());
}

#[test]
fn two_that_meet_head_on_pass() {
    for (view, [x, y]) in
        VIEWS.into_iter().flat_map(|view| [[5, 0], [0, 5], [4, 4], [5, -2]].map(|way| (view, way)))
    {
        let mut scene = Scene::new(view, Vec3::new(15, 15, 1));
        let ends = [at(7 - x, 7 - y, 0), at(7 + x, 7 + y, 0)];
        let folk = ends.map(|end| monster(&mut scene.world, end, true));
        for index in 0..2 {
            scene
                .world
                .find_field(index as u32, scene.grid, folk[index], ends[1 - index], 0, plain())
                .unwrap();
        }
        for index in (0..2).cycle().take(2 * 230) {
            scene.world.steer(index as u32, &[folk[index]], &[1.0], &mut Vec::new()).unwrap();
        }
        assert_eq!(folk.map(|id| scene.world.position(id).unwrap()), [ends[1], ends[0]], "{view:?}");
    }
}

#[test]
fn a_horde_that_has_arrived_comes_to_rest() {
    for (seed, view) in (0..6).zip(VIEWS.into_iter().cycle()) {
        let (mut scene, mut rng) = (Scene::new(view, Vec3::new(30, 30, 1)), Rng::with_seed(seed));
        for _ in 0..10 {
            scene.put(Vec3::xy(rng.i32(5..15), rng.i32(10..20)), Shape::FULL);
        }
        let horde: Vec<Id> =
            (0..70).map(|n| monster(&mut scene.world, Vec3::xy(n % 4 * 15, n / 4 * 20), true)).collect();
        let speeds: Vec<f32> = horde.iter().map(|_| 0.7 + rng.f32() * (1 + seed) as f32 / 2.0).collect();
        let hero = Vec3::xy(rng.i32(250..270), rng.i32(230..260));
        scene.body(hero, SIZE).set(setting::BLOCKS, true);
        let options = if seed < 3 { plain().up_to(scene.body) } else { plain() };
        let mut places = Vec::new();
        for tick in 0..1000 {
            if tick % 100 == 0 {
                scene.world.find_field(0, scene.grid, horde[0], hero, 0, options).unwrap();
            }
            scene.world.steer(0, &horde, &speeds, &mut Vec::new()).unwrap();
            let now: Vec<Vec3> = horde.iter().map(|&id| scene.world.position(id).unwrap()).collect();
            let moved: Vec<_> = now.iter().zip(&places).filter(|(now, before)| now != before).collect();
            assert!(tick < 950 || moved.is_empty(), "seed {seed}: {moved:?}");
            places = now;
        }
    }
}

#[test]
fn steering_pushes_nothing_even_after_a_dry_run() {
    let mut scene = Scene::maze(View::Side, &["........", "########"]);
    scene.world.add_solid(Box3::rect(0, 0, 3, 16)).unwrap();
    scene.body(Vec3::xy(3, 0), Vec3::new(8, 16, 1)).set(setting::PUSH_STRENGTH, 9);
    scene.world.find_field(0, scene.grid, scene.body, at(7, 0, 0), 0, plain()).unwrap();
    let barrel = scene.world.add_pushable(Box3::rect(30, 0, 8, 16)).unwrap();
    scene.world.steer(0, &[scene.body], &[40.0], &mut Vec::new()).unwrap();
    assert_eq!((scene.position().x, scene.world.position(barrel).unwrap().x), (22, 30));
}

#[test]
fn a_crowd_gets_through_a_door_that_fits_one() {
    for (speed, blocks) in [(0.7, true), (1.0, false), (3.0, true)] {
        let mut scene = Scene::new(View::Layered, Vec3::new(40, 15, 1));
        scene.world.fill_cells(scene.grid, Box3::rect(10, 0, 1, 15), Shape::FULL).unwrap();
        scene.put(Vec3::xy(10, 7), Shape::EMPTY);
        let horde: Vec<Id> = (0..40)
            .map(|n| monster(&mut scene.world, Vec3::xy(90 + n % 4 * 14, 40 + n / 4 * 15), blocks))
            .collect();
        scene.world.find_field(0, scene.grid, horde[0], at(36, 7, 0), 0, plain()).unwrap();
        (0..(1500.0 / speed) as usize)
            .for_each(|_| scene.world.steer(0, &horde, &[speed], &mut Vec::new()).unwrap());
        let through = horde.iter().filter(|&&id| scene.world.position(id).unwrap().x > 176).count();
        assert_eq!(through, horde.len(), "at {speed}");
    }
}

/// Stairs so many cells wide stand out from the foot of a cliff, with a dead end on each side of them.
fn stairs_up_a_cliff(width: i32) -> Scene {
    let mut scene = Scene::new(View::Layered, Vec3::new(20, 20, 2));
    let (floor, hill) = (scene.floor(), |level| Box3::new(Vec3::new(0, 0, level), Vec3::new(20, 14, 1)));
    scene.world.fill_cells(scene.grid, hill(0), Shape::FULL).unwrap();
    scene.world.fill_cells(scene.grid, hill(1), floor).unwrap();
    scene.world.add_stairs(Box3::rect(160, 224, 16 * width, 32), Dir::NegY, 0, 1).unwrap();
    scene
}

#[test]
fn a_body_beside_stairs_walks_round_their_rail_at_any_speed() {
    let mut scene = stairs_up_a_cliff(1);
    scene.body(at(0, 18, 0), SIZE);
    let (Scene { world, grid, body }, goal) = (&mut scene, at(10, 12, 1));
    world.find_field(0, *grid, *body, goal, 0, plain()).unwrap();
    for (x, speed) in (130..=148).chain(176..190).flat_map(|x| [1.0, 2.0, 3.0, 5.0].map(|speed| (x, speed))) {
        world.teleport(*body, Vec3::xy(x, 241)).unwrap();
        (0..(160.0 / speed) as usize)
            .for_each(|_| world.steer(0, &[*body], &[speed], &mut Vec::new()).unwrap());
        assert_eq!(world.position(*body), Ok(goal), "from {x} at {speed}");
    }
}

#[test]
fn nobody_is_left_at_the_foot_of_stairs() {
    for (width, [x, y], speed) in [(1, [8, 6], 1.0), (1, [12, 12], 3.0), (2, [10, 10], 0.8), (2, [8, 6], 3.0)]
    {
        let mut scene = stairs_up_a_cliff(width);
        let places = (0..40).map(|n| Box3::rect(20 + n % 20 * 14, 262 + n / 20 * 14, x, y));
        let horde: Vec<Id> = places.map(|place| scene.world.add_actor(place).unwrap()).collect();
        horde.iter().for_each(|&id| scene.world.set(id, setting::BLOCKS, true).unwrap());
        scene.world.find_field(0, scene.grid, horde[0], at(10, 4, 1), 0, plain()).unwrap();
        (0..(1400.0 / speed) as usize)
            .for_each(|_| scene.world.steer(0, &horde, &[speed], &mut Vec::new()).unwrap());
        let below = horde.iter().filter(|&&id| scene.world.level(id) == Ok(0)).count();
        assert_eq!(below, 0, "{x} by {y} at {speed}, on stairs {width} wide");
    }
}

#[test]
fn a_body_goes_round_a_row_that_is_too_long_for_a_sidestep_and_does_so_after_a_restore() {
    let mut scene = Scene::new(View::Layered, Vec3::new(20, 20, 1));
    for n in 0..11 {
        monster(&mut scene.world, Vec3::xy(160, 100 + 12 * n), true);
    }
    scene.body(at(8, 10, 0), SIZE).set(setting::BLOCKS, true);
    scene.world.find_field(0, scene.grid, scene.body, at(14, 10, 0), 0, plain()).unwrap();
    for _ in 0..300 {
        let mut restored = World::from_snapshot(&scene.world.save_snapshot()).unwrap();
        for world in [&mut scene.world, &mut restored] {
            world.steer(0, &[scene.body], &[1.5], &mut Vec::new()).unwrap();
        }
        assert_eq!(restored.checksum(), scene.world.checksum());
    }
    assert_eq!(scene.position(), at(14, 10, 0));
}

#[test]
fn a_crowd_files_through_a_link() {
    let entrances = [(165, 140), (160, 148), (96, 96), (119, 113), (156, 125)].map(|(x, y)| Vec3::xy(x, y));
    for (index, entrance) in entrances.into_iter().enumerate() {
        let (view, blocks) = (VIEWS[index % 3], index != 1);
        let mut scene = Scene::new(view, Vec3::new(20, 40, 1));
        let Scene { world, grid, .. } = &mut scene;
        world.fill_cells(*grid, Box3::rect(0, 10, 20, 1), Shape::FULL).unwrap();
        let exit = Vec3::xy(99, 200);
        world.set_link(1, Link::new(entrance, exit)).unwrap();
        let horde: Vec<Id> =
            (0..40).map(|n| monster(world, Vec3::xy(20 + n % 14 * 19, 20 + n / 14 * 17), blocks)).collect();
        world.find_field(0, *grid, horde[0], at(10, 32, 0), 0, plain()).unwrap();
        let mut progress = Vec::new();
        for _ in 0..1500 {
            world.steer(0, &horde, &[1.5], &mut progress).unwrap();
            for (&id, _) in horde.iter().zip(&progress).filter(|&(_, &progress)| progress == Progress::AtLink)
            {
                if !world.any_in(Box3::new(exit, SIZE), Filter::ALL).unwrap() {
                    world.teleport(id, exit).unwrap();
                }
            }
        }
        assert_eq!(horde.iter().filter(|&&id| world.position(id).unwrap().y < 160).count(), 0, "{entrance}");
    }
}

#[test]
fn monsters_that_start_on_one_spot_come_apart() {
    let mut scene = Scene::new(View::Side, Vec3::new(30, 30, 1));
    let horde: Vec<Id> = (0..30).map(|_| monster(&mut scene.world, at(5, 15, 0), false)).collect();
    scene.place(at(20, 15, 0));
    run(&mut scene, &horde, 0..400);
    assert!(!overlap(&scene.world, &horde));
}

#[test]
fn a_lone_body_that_has_a_path_is_steered_to_its_goal_about_as_fast() {
    let mut late = Vec::new();
    for seed in 0..200 {
        let mut town = Town::new(seed, 14, seed as usize % 3 * 5);
        let goal = town.free_point();
        let Some(path) = town.scene.search(goal, plain()).unwrap() else { continue };
        let (Scene { world, grid, body }, mut progress) = (&mut town.scene, Vec::new());
        world.find_field(0, *grid, *body, goal, 0, plain()).unwrap();
        let arrives = (0..(path.cost * 1.3 / 1.5) as usize + 20).any(|_| {
            world.steer(0, &[*body], &[1.5], &mut progress).unwrap();
            progress[0] == Progress::Arrived
        });
        late.extend((!arrives).then(|| (seed, world.position(*body).unwrap(), progress[0])));
    }
    assert_eq!(late, []);
}

#[test]
fn a_body_is_steered_over_ramps_ladders_and_drops() {
    let mut scene = Scene::columns(&["0>11H2200", "000000000"]);
    scene.body(Vec3::xy(1, 1), Vec3::new(12, 12, 16)).set(setting::CLIMB, 1).set(setting::SNAP, 1);
    scene.set(setting::MAX_DROP, 32);
    for goal in [at(3, 0, 1), at(6, 0, 2), at(8, 0, 0), at(0, 1, 0)] {
        scene.world.find_field(0, scene.grid, scene.body, goal, 0, plain()).unwrap();
        (0..250).for_each(|_| scene.world.steer(0, &[scene.body], &[1.0], &mut Vec::new()).unwrap());
        assert_eq!(scene.position(), goal);
    }
}

#[test]
fn a_field_has_a_range_and_may_lead_as_near_as_it_can() {
    let mut scene = Scene::maze(View::Side, &["......#..", "......#.."]);
    let Scene { world, grid, body } = &mut scene;
    world.find_field(0, *grid, *body, at(5, 1, 0), 32, plain()).unwrap();
    assert_eq!(world.field_step(0, *body), Ok(None));
    world.find_field(0, *grid, *body, at(8, 1, 0), 0, plain().nearest()).unwrap();
    (0..100).for_each(|_| world.steer(0, &[*body], &[1.0], &mut Vec::new()).unwrap());
    assert_eq!(world.position(*body), Ok(at(5, 1, 0)));
    assert!(world.steer(0, &[*body; 2], &[1.0], &mut Vec::new()).unwrap_err().to_string().contains("twice"));
}
