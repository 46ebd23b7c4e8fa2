//! Sensors and the event queue.

use crate::stage::Happened::{Enter, Exit};
use crate::stage::{events, everywhere};
use terrace::{Box3, Found, Role, Shape, Vec3, View, World, limits, setting};

#[test]
fn one_move_through_sensors_enters_and_leaves_them_in_the_order_of_the_way() {
    everywhere(|s| {
        let [far, near] = [500, 100].map(|x| s.piece((x, 0, 3, 8), Role::Sensor, 4));
        s.piece((300, 8, 3, 8), Role::Sensor, 0);
        let actor = s.actor((0, 0, 8, 8));
        s.go(actor, 92, 0);
        assert_eq!(s.events(), [], "touching is not entering");
        assert!(!s.go(actor, 1000, 0).is_blocked());
        let expected =
            [Enter(near, actor, 4), Exit(near, actor, 4), Enter(far, actor, 4), Exit(far, actor, 4)];
        assert_eq!(s.events(), expected);
        s.go(near, 2000, 0);
        assert_eq!(s.events(), expected[..2]);
    });
}

#[test]
fn removal_gives_one_exit_that_names_the_right_body() {
    everywhere(|s| {
        let sensor = s.piece((0, 0, 32, 32), Role::Sensor, 0);
        let [a, b] = [4, 20].map(|x| s.actor((x, 4, 8, 8)));
        assert_eq!(s.events(), [Enter(sensor, a, 0), Enter(sensor, b, 0)]);
        s.world.remove(a).unwrap();
        assert_ne!(s.actor((100, 0, 8, 8)), a);
        s.world.step(1.0).unwrap();
        assert_eq!(s.events(), [Exit(sensor, a, 0)]);
        s.world.remove(sensor).unwrap();
        s.world.step(1.0).unwrap();
        assert_eq!(s.events(), [Exit(sensor, b, 0)]);
    });
}

#[test]
fn teleports_resizes_masks_and_layers_raise_the_difference_that_they_make() {
    everywhere(|s| {
        let (sensor, actor) = (s.piece((20, 0, 8, 8), Role::Sensor, 0), s.actor((0, 0, 8, 8)));
        s.world.teleport(actor, s.bounds((40, 0, 8, 8)).min).unwrap();
        assert_eq!(s.events(), []);
        s.world.resize(actor, s.bounds((27, 0, 21, 8))).unwrap();
        s.set(sensor, setting::MASK, 2);
        s.set(actor, setting::LAYER, 3);
        s.set(actor, setting::MASK, 0);
        s.world.teleport(sensor, s.bounds((19, 0, 8, 8)).min).unwrap();
        assert_eq!(s.events(), [Enter(sensor, actor, 0), Exit(sensor, actor, 0)].repeat(2));
    });
}

#[test]
fn sensor_cells_report_once_for_each_tag() {
    let mut world = World::new(View::Side);
    let [water, spikes] = [2, 3].map(|tag| world.add_shape(&Shape::full(Role::Sensor, tag)).unwrap());
    let grid = world.add_grid(Vec3::xy(10, 0), Vec3::xy(4, 8), Vec3::xy(4, 1)).unwrap();
    world.set_cells(grid, Box3::rect(0, 0, 4, 1), &[water, water, water, spikes]).unwrap();
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    world.move_exact(actor, Vec3::xy(16, 0)).unwrap();
    assert_eq!(events(&mut world), [Enter(grid, actor, 2), Enter(grid, actor, 3)]);
    let (mut found, brief) = (Vec::new(), |item: &Found| (item.body, item.tag));
    world.sensor_contents(grid, &mut found).unwrap();
    assert_eq!(found.iter().map(brief).collect::<Vec<_>>(), [(actor, 2), (actor, 3)]);
    world.sensors_holding(actor, &mut found).unwrap();
    assert_eq!(found.iter().map(brief).collect::<Vec<_>>(), [(grid, 2), (grid, 3)]);
    world.set_cell(grid, Vec3::xy(1, 0), Shape::EMPTY).unwrap();
    assert_eq!(events(&mut world), []);
    world.set_cell(grid, Vec3::xy(2, 0), spikes).unwrap();
    world.resize_grid(grid, Box3::rect(0, 0, 1, 1)).unwrap();
    assert_eq!(events(&mut world), [Exit(grid, actor, 2), Exit(grid, actor, 3)]);
}

#[test]
fn an_attached_sensor_follows_its_host_does_not_see_it_and_goes_with_it() {
    everywhere(|s| {
        let (host, enemy, platform) = (s.actor((0, 0, 8, 8)), s.actor((30, -1, 8, 8)), s.solid((0, 8, 8, 8)));
        let sword = s.world.add_sensor(s.bounds((4, 0, 12, 8))).unwrap();
        s.world.attach(sword, Some(host)).unwrap();
        assert_eq!(s.world.host(sword).unwrap(), Some(host));
        assert_eq!(s.events(), [Enter(sword, host, 0), Exit(sword, host, 0)]);
        s.go(platform, 50, 0);
        s.world.teleport(host, s.bounds((20, 0, 8, 8)).min).unwrap();
        assert_eq!(s.at(sword), (24, 0));
        s.world.remove(host).unwrap();
        assert_eq!(s.events(), [Enter(sword, enemy, 0), Exit(sword, enemy, 0)].repeat(2));
        assert!(!s.world.contains(sword));
    });
}

#[test]
fn a_sensor_sees_solids_only_when_asked() {
    let mut world = World::new(View::Side);
    let sensor = world.add_sensor(Box3::rect(10, 0, 8, 8)).unwrap();
    let solid = world.add_solid(Box3::rect(0, 0, 8, 8)).unwrap();
    world.move_exact(solid, Vec3::xy(8, 0)).unwrap();
    assert_eq!(world.take_event(), None);
    world.set(sensor, setting::SEES_SOLIDS, true).unwrap();
    world.move_exact(solid, Vec3::xy(80, 0)).unwrap();
    assert_eq!(events(&mut world), [Enter(sensor, solid, 0), Exit(sensor, solid, 0)]);
}

#[test]
fn a_full_queue_drops_new_events_and_says_so_once() {
    let mut world = World::new(View::Side);
    let sensor = world.add_sensor(Box3::rect(8, 0, 8, 8)).unwrap();
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    for dx in [1, -1].repeat(limits::EVENTS / 2) {
        world.move_exact(actor, Vec3::xy(dx, 0)).unwrap();
    }
    assert!(!world.take_overflow());
    world.move_exact(actor, Vec3::xy(1, 0)).unwrap();
    assert_eq!([world.take_overflow(), world.take_overflow()], [true, false]);
    assert_eq!(world.event_count(), limits::EVENTS);
    assert_eq!(events(&mut world).last(), Some(&Exit(sensor, actor, 0)));
    let mut inside = Vec::new();
    world.sensor_contents(sensor, &mut inside).unwrap();
    assert_eq!(inside.iter().map(|item| item.body).collect::<Vec<_>>(), [actor]);
}
