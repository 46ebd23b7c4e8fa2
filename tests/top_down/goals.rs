//! As near as it can, within a distance, and up to a body.

use crate::scene::{Scene, VIEWS, at};
use crate::town::{Town, length, plain, seeds};
use terrace::{Box3, Dir, ErrorKind, PathOptions, Shortfall, Vec3, View, setting};

fn end_and_reason(scene: &mut Scene, goal: Vec3, options: PathOptions) -> (Option<Vec3>, Option<Shortfall>) {
    let (before, mut points) = (scene.world.checksum(), Vec::new());
    let result = scene.world.search_path(scene.grid, scene.body, goal, options, &mut points).unwrap();
    assert_eq!(scene.world.checksum(), before);
    assert_eq!(result.is_partial(), !points.is_empty() && result.shortfall.is_some());
    if !points.is_empty() {
        scene.clone().walk(&points, 2.0);
    }
    (points.last().copied(), result.shortfall)
}

fn field(view: View, solid: Box3) -> Scene {
    let mut scene = Scene::new(view, Vec3::new(10, 5, 1));
    scene.place(at(0, 2, 0)).world.add_solid(solid).unwrap();
    scene
}

#[test]
fn a_path_to_a_chest_or_behind_a_wall_is_partial_and_says_why() {
    for (view, options) in
        VIEWS.into_iter().flat_map(|view| [plain(), plain().straight()].map(|options| (view, options)))
    {
        let mut chest = field(view, Box3::rect(96, 32, 16, 16));
        assert_eq!(
            end_and_reason(&mut chest, at(6, 2, 0), options.nearest()),
            (Some(at(5, 2, 0)), Some(Shortfall::Taken))
        );
        assert_eq!(end_and_reason(&mut chest, at(6, 2, 0), options), (None, Some(Shortfall::Taken)));
        assert_eq!(end_and_reason(&mut chest, at(9, 2, 0), options.nearest()), (Some(at(9, 2, 0)), None));
        let mut wall = field(view, Box3::rect(96, 0, 16, 80));
        assert_eq!(
            end_and_reason(&mut wall, at(9, 2, 0), options.nearest()),
            (Some(at(5, 2, 0)), Some(Shortfall::CutOff))
        );
        assert_eq!(
            end_and_reason(&mut wall, at(-900, 1, 0), options.nearest()),
            (Some(at(0, 1, 0)), Some(Shortfall::CutOff))
        );
    }
}

#[test]
fn a_door_that_a_thinner_body_would_pass_is_too_narrow() {
    let mut scene = field(View::Layered, Box3::rect(96, 0, 16, 35));
    scene.world.add_solid(Box3::rect(96, 45, 16, 35)).unwrap();
    assert_eq!(
        end_and_reason(&mut scene, at(9, 2, 0), plain().nearest()),
        (Some(at(5, 2, 0)), Some(Shortfall::TooWide))
    );
}

#[test]
fn no_point_of_the_lattice_that_can_be_reached_is_nearer() {
    for seed in 0..40 {
        let mut town = Town::new(seed, 10, 6);
        let goal = town.any_point();
        let distance = |point: Vec3| (point.x - goal.x).pow(2) + (point.y - goal.y).pow(2);
        let end = end_and_reason(&mut town.scene, goal, plain().nearest()).0.unwrap();
        for point in
            (0..100).map(|cell| at(cell % 10, cell / 10, 0)).filter(|&point| distance(point) < distance(end))
        {
            assert_eq!(
                town.scene.search(point, plain()),
                Ok(None),
                "seed {seed}: {point} is nearer than {end}"
            );
        }
    }
}

#[test]
fn a_straight_path_ends_as_near_as_steps_of_one_pixel_get() {
    let mut short = Vec::new();
    for seed in seeds(30) {
        let mut town = Town::new(seed, 9, 14);
        let reachable = town.reachable();
        for _ in 0..6 {
            let goal = town.any_point();
            let least = reachable.iter().map(|&point| length(&[point, goal])).fold(f64::MAX, f64::min);
            let end = end_and_reason(&mut town.scene, goal, plain().nearest().straight()).0.unwrap();
            short.extend((length(&[end, goal]) > least).then_some((
                seed,
                goal,
                end,
                length(&[end, goal]) - least,
            )));
        }
    }
    assert_eq!(short, []);
}

#[test]
fn a_path_ends_as_soon_as_it_is_within_its_distance() {
    let mut scene = field(View::TopDown, Box3::rect(96, 32, 16, 16));
    assert_eq!(end_and_reason(&mut scene, at(6, 2, 0), plain().within(37)), (Some(Vec3::xy(59, 32)), None));
    assert_eq!(end_and_reason(&mut scene, at(6, 2, 0), plain().within(96)), (Some(at(0, 2, 0)), None));
    assert_eq!(end_and_reason(&mut scene, at(6, 2, 0), plain().within(15)).0, None);
}

#[test]
fn a_path_goes_up_to_a_body_whether_or_not_either_blocks() {
    for (view, blocks) in VIEWS.into_iter().flat_map(|view| (0..4).map(move |blocks| (view, blocks))) {
        let mut scene = Scene::maze(view, &["########", "........", "########"]);
        let hero = scene.world.add_actor(Box3::rect(101, 20, 8, 8)).unwrap();
        scene.world.set(hero, setting::BLOCKS, blocks & 1 == 1).unwrap();
        scene.place(at(0, 1, 0)).set(setting::BLOCKS, blocks & 2 == 2);
        assert_eq!(
            end_and_reason(&mut scene, Vec3::ZERO, plain().up_to(hero)),
            (Some(Vec3::xy(85, 16)), None)
        );
        assert_eq!(
            end_and_reason(&mut scene, Vec3::ZERO, plain().up_to(hero).within(9)).0,
            Some(Vec3::xy(76, 16))
        );
    }
}

#[test]
fn a_target_that_blocks_is_met_anywhere_on_stairs() {
    for x in 22..62 {
        let mut scene = Scene::new(View::Layered, Vec3::new(6, 1, 2));
        scene.world.add_stairs(Box3::rect(32, 0, 32, 16), Dir::PosX, 0, 1).unwrap();
        let hero = scene.world.add_actor(Box3::rect(20, 2, 12, 12)).unwrap();
        scene.world.move_exact(hero, Vec3::xy(x - 20, 0)).unwrap();
        scene.world.set(hero, setting::BLOCKS, true).unwrap();
        scene.body(Vec3::ZERO, Vec3::new(12, 12, 1));
        let (end, shortfall) = end_and_reason(&mut scene, Vec3::ZERO, plain().up_to(hero));
        assert_eq!((end.map(|end| end.x), shortfall), (Some(x - 12), None));
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let mut scene = Scene::new(View::TopDown, Vec3::new(4, 4, 1));
    let gone = scene.world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap();
    scene.world.remove(gone).unwrap();
    for (options, kind, name) in [
        (plain().within(u32::MAX), ErrorKind::Limit, "within"),
        (plain().straight().four_way(), ErrorKind::InvalidArgument, "straight"),
        (plain().up_to(scene.body), ErrorKind::InvalidArgument, "target"),
        (plain().up_to(scene.grid), ErrorKind::WrongKind, "target"),
        (plain().up_to(gone), ErrorKind::StaleId, "target"),
    ] {
        let error = scene.search(at(1, 1, 0), options).unwrap_err();
        assert!(error.kind() == kind && error.to_string().starts_with(name), "{error}");
    }
}
