//! Knockback, lines of sight, and drawing a ramp.

use crate::scene::{Scene, VIEWS, at};
use terrace::{BodyDef, Box3, Dir, DrawOrder, Filter, Kinds, Sprite, Vec3, View, World, setting};

#[test]
fn an_actor_that_is_knocked_back_shoves_as_many_as_it_has_the_strength_for() {
    for view in VIEWS {
        // It is 4 px from the first, which is 4 px from the second.
        for (strength, expected) in [(0, [4, 16, 32]), (1, [8, 20, 32]), (2, [30, 42, 54])] {
            let mut world = World::new(view);
            let actors = [0, 16, 32].map(|x| {
                world.add_body(&BodyDef::actor(Box3::rect(x, 0, 12, 12)).with(setting::BLOCKS, true)).unwrap()
            });
            world.set(actors[0], setting::SHOVE_STRENGTH, strength).unwrap();
            world.move_by(actors[0], 30.0, 0.0, 0.0).unwrap();
            assert_eq!(actors.map(|id| world.position(id).unwrap().x), expected, "{view:?}");
        }
    }
}

#[test]
fn a_floor_stops_a_ray_from_below_only_as_a_ceiling() {
    let mut scene = Scene::new(View::Layered, Vec3::new(8, 2, 2));
    let floor = scene.floor();
    scene.world.fill_cells(scene.grid, Box3::new(Vec3::new(0, 0, 1), Vec3::new(4, 2, 1)), floor).unwrap();
    let (world, below, above) = (&scene.world, Vec3::xy(8, 8), Vec3::new(40, 8, 16));
    let [one_ways, ceilings] = [Kinds::ONE_WAYS, Kinds::CEILINGS].map(|kinds| Filter::new(kinds, u32::MAX));
    assert_eq!(world.ray(below, above, one_ways), Ok(None));
    let hit = world.ray(below, above, ceilings).unwrap().unwrap();
    assert_eq!((hit.body, hit.point.z, hit.face), (scene.grid, 15, Some(Dir::NegZ)));
    assert_eq!(world.ray(above, below, ceilings).unwrap().unwrap().face, Some(Dir::PosZ));
    for (from, to, is_seen) in [
        (below, above, false),
        (below, at(7, 1, 0), true),
        (above, at(0, 0, 1), true),
        (at(7, 1, 0), Vec3::new(63, 16, 24), true),
    ] {
        assert_eq!(world.line_of_sight(from, to, ceilings), Ok(is_seen), "from {from} to {to}");
    }
}

#[test]
fn a_ramp_that_is_sorted_as_its_base_is_under_all_that_stands_on_it_and_hides_what_is_behind() {
    for (mark, way) in [('>', [1, 0]), ('<', [-1, 0]), ('v', [0, 1]), ('^', [0, -1])] {
        let mut scene = Scene::columns(&["000", &format!("0{mark}0"), "000"]);
        let cube = Box3::new(at(1, 1, 0), at(1, 1, 1));
        let ramp = Sprite::new(Box3::new(cube.min, at(1, 1, 0)), scene.world.screen_rect(cube).unwrap());
        let is_ramp_first = |scene: &Scene| {
            let (bounds, mut order) = (scene.world.bounds(scene.body).unwrap(), DrawOrder::new());
            let actor = Sprite::new(bounds, scene.world.screen_rect(bounds).unwrap());
            scene.world.sort_sprites(&[actor, ramp], &mut order).unwrap();
            order.order() == [1, 0]
        };
        scene.body(Vec3::xy(20 - 12 * way[0], 20 - 12 * way[1]), Vec3::new(8, 8, 16)).set(setting::CLIMB, 1);
        for step in 1..=16 {
            scene.world.move_exact(scene.body, Vec3::xy(way[0], way[1])).unwrap();
            assert!(scene.position().z == step && is_ramp_first(&scene), "{mark} at {}", scene.position());
        }
        assert!(!is_ramp_first(scene.place(Vec3::xy(20, 6))));
    }
}
