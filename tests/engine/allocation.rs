//! A warm world allocates nothing.

use crate::stage::ALL_LAYERS;
use terrace::{Box3, Dir, Filter, Role, Shape, Vec3, View, World, setting};

#[test]
fn moves_pushes_steps_queries_and_rollback_allocate_nothing_once_warm() {
    let mut world = World::new(View::Side);
    let cell = Vec3::xy(8, 8);
    let shapes = [Shape::ramp(View::Side, cell, Dir::PosX, 0, 8).unwrap(), Shape::full(Role::Sensor, 1)];
    let [ramp, water] = shapes.map(|shape| world.add_shape(&shape).unwrap());
    let grid = world.add_grid(Vec3::ZERO, cell, Vec3::xy(200, 9)).unwrap();
    for (cells, shape) in [
        (Box3::rect(0, 8, 200, 1), Shape::FULL),
        (Box3::rect(30, 7, 1, 1), ramp),
        (Box3::rect(9, 7, 2, 1), water),
        (Box3::rect(99, 0, 1, 8), Shape::FULL),
    ] {
        world.fill_cells(grid, cells, shape).unwrap();
    }
    let (actor, crusher) = (
        world.add_actor(Box3::rect(8, 56, 8, 8)).unwrap(),
        world.add_solid(Box3::rect(0, 20, 8, 44)).unwrap(),
    );
    let boxes = [(16, 56), (24, 56), (24, 48), (100, -200)]
        .map(|(x, y)| world.add_pushable(Box3::rect(x, y, 8, 8)).unwrap());
    let sensor = world.add_sensor(Box3::rect(8, 50, 40, 8)).unwrap();
    world.attach(sensor, Some(actor)).unwrap();
    for id in boxes.into_iter().chain([actor]) {
        for assist in [setting::CLIMB, setting::SNAP, setting::NUDGE_POS_X] {
            world.set(id, assist, 2).unwrap();
        }
        world.set(id, setting::PUSH_STRENGTH, 9).unwrap();
        world.set(id, setting::GRAVITY, 900.0).unwrap();
    }
    let start = world.clone();
    let (mut found, mut others, mut events) = (Vec::new(), Vec::new(), 0);
    let mut play = || {
        world.clone_from(&start);
        for _ in 0..60 {
            world.try_push(actor, Vec3::xy(30, 0), ALL_LAYERS, &mut others).unwrap();
            world.move_by(actor, 6.5, 1.0, 0.0).unwrap();
            world.move_many(&[crusher, sensor], &[[14.0, 0.0, 0.0]; 2], |_, _| ()).unwrap();
            world.step(1.0 / 60.0).unwrap();
            world.is_at_rest(ALL_LAYERS);
            world.all_in(Box3::rect(0, 0, 900, 99), Filter::ALL, &mut found).unwrap();
            world.first_in(Box3::rect(0, 0, 900, 99), Filter::BLOCKERS).unwrap();
            world.sensor_contents(sensor, &mut found).unwrap();
            world.support(actor, ALL_LAYERS).unwrap();
            world.blocker_at(actor, Vec3::xy(0, 1), ALL_LAYERS).unwrap();
            events += world.take_events().count();
        }
    };
    assert!(allocation_counter::measure(&mut play).count_total > 0, "the counter does not work");
    play();
    assert_eq!(allocation_counter::measure(&mut play).count_total, 0);
    assert!(events > 12);
}
