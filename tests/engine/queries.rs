//! Questions that change nothing.

use crate::stage::{ALL_LAYERS, everywhere};
use terrace::{Box3, Filter, Kind, Kinds, Role, Shape, Vec3, View, World, setting};

#[test]
fn a_filter_picks_by_kind_and_layer_and_can_leave_a_body_out() {
    let (mut world, bounds) = (World::new(View::Layered), Box3::rect(0, 0, 8, 8));
    let adders =
        [World::add_actor, World::add_solid, World::add_pushable, World::add_sensor, World::add_solid];
    let [actor, solid, pushable, sensor, gate] = adders.map(|add| add(&mut world, bounds).unwrap());
    let stairs = world.add_stairs(bounds, terrace::Dir::PosX, 0, 1).unwrap();
    world.set(gate, setting::ONE_WAY, Some(terrace::Dir::PosX)).unwrap();
    world.set(pushable, setting::LAYER, 4).unwrap();
    let kinds = [actor, solid, pushable, sensor, stairs].map(|id| world.kind(id).unwrap());
    assert_eq!(kinds, [Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Sensor, Kind::Stairs]);
    let mut found = Vec::new();
    for (filter, expected) in [
        (Filter::ALL, vec![actor, solid, pushable, sensor, gate, stairs]),
        (Filter::BLOCKERS, vec![solid, pushable]),
        (Filter::BLOCKERS.except(solid), vec![pushable]),
        (Filter::new(Kinds::ALL, 6), vec![pushable]),
        (Filter::new(Kinds::ONE_WAYS | Kinds::STAIRS, 1), vec![gate, stairs]),
        (Filter::new(Kinds::SENSORS | Kinds::ACTORS, 1), vec![actor, sensor]),
        (Filter::new(Kinds::PUSHABLES, 1), vec![]),
    ] {
        world.all_in(Vec3::xy(7, 7), filter, &mut found).unwrap();
        assert_eq!(found.iter().map(|item| item.body).collect::<Vec<_>>(), expected);
        assert_eq!(world.first_in(bounds, filter).unwrap(), found.first().copied());
        assert!(!world.any_in(Vec3::xy(8, 7), filter).unwrap());
    }
}

#[test]
fn a_query_lists_each_cell_once_and_only_where_its_shape_is() {
    let mut world = World::new(View::Side);
    let posts = Shape::new([Box3::rect(0, 0, 2, 8), Box3::rect(6, 0, 2, 8)], Role::Solid, 5);
    let posts = world.add_shape(&posts).unwrap();
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(3, 2)).unwrap();
    world.set_cells(grid, Box3::rect(0, 0, 3, 2), &[1, 1, posts, 0, 1, 0]).unwrap();
    let mut found = Vec::new();
    world.all_in(Box3::rect(7, 7, 99, 2), Filter::BLOCKERS, &mut found).unwrap();
    let expected =
        [(0, 0, 0), (1, 0, 0), (2, 0, 5), (1, 1, 0)].map(|(x, y, tag)| (Some(Vec3::xy(x, y)), tag));
    assert_eq!(found.iter().map(|item| (item.cell, item.tag)).collect::<Vec<_>>(), expected);
    assert!(!world.any_in(Box3::rect(18, 0, 4, 8), Filter::ALL).unwrap());
}

#[test]
fn a_body_can_ask_what_it_touches_and_where_it_would_fit() {
    everywhere(|s| {
        let (actor, wall, ledge) = (s.actor((0, 0, 8, 8)), s.solid((8, 0, 8, 8)), s.ledge((0, 8, 8, 2)));
        let sides = [s.forward, s.forward.opposite(), s.down()];
        let touched =
            |mask| sides.map(|side| s.world.touching(actor, side, mask).unwrap().map(|found| found.body));
        assert_eq!([touched(1), touched(2)], [[Some(wall), None, Some(ledge)], [None; 3]]);
        let offsets = [s.vector(1, 0), s.vector(15, 0), s.vector(0, 1), s.vector(16, 0)];
        let blockers =
            offsets.map(|by| s.world.blocker_at(actor, by, ALL_LAYERS).unwrap().map(|found| found.body));
        assert_eq!(blockers, [Some(wall), Some(wall), None, None]);
        assert_eq!([1, 2].map(|mask| s.world.first_free(actor, &offsets, mask).unwrap()), [Some(2), Some(0)]);
        let beyond_space = [Vec3::xy(i32::MAX, 0), Vec3::xy(0, i32::MIN)];
        assert_eq!(s.world.first_free(actor, &beyond_space, ALL_LAYERS).unwrap(), None);
    });
}

#[test]
fn the_log_of_moves_lists_each_displaced_body_once() {
    everywhere(|s| {
        let (rider, idle, platform) = (s.actor((0, 0, 8, 8)), s.actor((0, -40, 8, 8)), s.solid((0, 8, 8, 8)));
        let (sensor, mut moved) = (s.world.add_sensor(s.bounds((0, 0, 1, 1))).unwrap(), vec![idle]);
        s.world.attach(sensor, Some(rider)).unwrap();
        s.go(idle, 1, 0);
        s.world.watch_moves(true);
        s.go(platform, 5, 5);
        s.world.try_push(idle, s.vector(3, 0), ALL_LAYERS, &mut Vec::new()).unwrap();
        s.world.take_moved(&mut moved);
        assert_eq!(moved, [rider, platform, sensor]);
        assert!(s.go(rider, 0, 1).is_blocked());
        s.go(idle, 1, 0);
        s.world.remove(idle).unwrap();
        s.actor((0, -40, 8, 8));
        s.world.take_moved(&mut moved);
        assert_eq!(moved, []);
    });
}
