//! Bad input fails with a message that names the cause, and changes nothing.

use crate::stage::{ALL_LAYERS, block};
use std::fmt::Debug;
use terrace::ErrorKind::{self, InvalidArgument, Limit, NoRoom, StaleId, WrongKind};
use terrace::limits::{ASSIST, BODIES, MOVE, SHAPE_BOXES, SHAPES, SPACE};
use terrace::{Axis, Box3, Dir, Filter, Id, Result, Role, Shape, Space, Vec3, View, World, setting};

const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];
const SMALL: Box3 = Box3::rect(0, 0, 8, 8);
const ONE: Vec3 = Vec3::new(1, 1, 1);

/// A world with an actor inside a sensor, and a grid of 4 cells on each side.
fn furnished(view: View) -> (World, Id, Id, Id) {
    let mut world = World::new(view);
    let (actor, sensor) = (world.add_actor(SMALL).unwrap(), world.add_sensor(SMALL).unwrap());
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 8), Vec3::new(4, 4, 4)).unwrap();
    (world, actor, sensor, grid)
}

#[track_caller]
fn refuses<T: Debug>(
    world: &mut World,
    kind: ErrorKind,
    cause: &str,
    call: impl FnOnce(&mut World) -> Result<T>,
) {
    let before = (world.checksum(), world.event_count());
    let error = call(world).unwrap_err();
    assert!(
        error.kind() == kind && error.message().contains(cause),
        "{error:?} is not {kind:?} with {cause:?}"
    );
    assert_eq!((world.checksum(), world.event_count()), before);
}

#[test]
fn a_box_must_have_a_size_and_lie_within_space() {
    for view in VIEWS {
        let (mut world, actor, ..) = furnished(view);
        for (bounds, kind, cause) in [
            (Box3::rect(0, 0, 0, 8), InvalidArgument, "size on x"),
            (Box3::rect(0, 0, 8, i32::MIN), InvalidArgument, "size on y"),
            (Box3::rect(SPACE - 7, 0, 8, 8), Limit, "outside space"),
            (Box3::rect(0, -SPACE - 1, 8, 8), Limit, "outside space"),
            (Box3::rect(i32::MAX, i32::MIN, i32::MAX, i32::MAX), Limit, "outside space"),
        ] {
            for add in [World::add_actor, World::add_solid, World::add_pushable, World::add_sensor] {
                refuses(&mut world, kind, cause, |w| add(w, bounds));
            }
            refuses(&mut world, kind, cause, |w| w.resize(actor, bounds));
            refuses(&mut world, kind, cause, |w| w.any_in(bounds, Filter::ALL));
            refuses(&mut world, kind, cause, |w| w.first_in(bounds, Filter::ALL));
            refuses(&mut world, kind, cause, |w| w.all_in(bounds, Filter::ALL, &mut Vec::new()));
        }
        for far in [Vec3::xy(SPACE - 7, 0), Vec3::xy(0, i32::MIN), Vec3::xy(i32::MAX, 0)] {
            refuses(&mut world, Limit, "position", |w| w.teleport(actor, far));
            refuses(&mut world, Limit, "offset", |w| w.blocker_at(actor, far, ALL_LAYERS));
        }
        world.add_solid(Box3::rect(-SPACE, -SPACE, 2 * SPACE, 2 * SPACE)).unwrap();
        world.teleport(actor, Vec3::xy(SPACE - 8, -SPACE)).unwrap();
    }
}

#[test]
fn an_attached_sensor_is_never_taken_out_of_space() {
    let (mut world, actor, sensor, grid) = furnished(View::Side);
    world.attach(sensor, Some(actor)).unwrap();
    world.teleport(sensor, Vec3::xy(SPACE - 10, 0)).unwrap();
    refuses(&mut world, Limit, "position", |w| w.teleport(actor, Vec3::xy(3, 0)));
    assert_eq!(world.move_exact(actor, Vec3::xy(9, 0)).unwrap().moved.x, 2);
    world.fill_cells(grid, Box3::rect(0, 0, 1, 4), Shape::FULL).unwrap();
    assert_eq!(world.unstick(actor, 9).unwrap(), Vec3::xy(0, -8));
}

#[test]
fn a_move_must_be_finite_and_within_the_limit() {
    for view in VIEWS {
        let (mut world, actor, sensor, _) = furnished(view);
        let too_far = MOVE as f32 + 1.0;
        for (axis, name) in Axis::ALL.into_iter().zip(["dx", "dy", "dz"]) {
            for amount in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, too_far, -too_far] {
                let kind = match (amount.is_finite(), axis, view) {
                    (true, Axis::Z, View::Side) => continue,
                    (false, ..) | (true, Axis::Z, View::Layered) => InvalidArgument,
                    _ => Limit,
                };
                let [dx, dy, dz] = Axis::ALL.map(|other| if other == axis { amount } else { 0.0 });
                refuses(&mut world, kind, name, |w| w.move_axis(actor, axis, amount));
                refuses(&mut world, kind, name, |w| w.try_move(actor, dx, dy, dz, ALL_LAYERS));
                let batch = [[20.0, 0.0, 0.0], [dx, dy, dz]];
                refuses(&mut world, kind, "move 1", |w| w.move_many(&[actor, sensor], &batch, |_, _| ()));
            }
        }
        for far in [MOVE + 1, i32::MIN] {
            refuses(&mut world, Limit, "dy", |w| w.move_exact(actor, Vec3::xy(20, far)));
            refuses(&mut world, Limit, "dx", |w| {
                w.try_push(actor, Vec3::xy(far, 0), ALL_LAYERS, &mut Vec::new())
            });
        }
        refuses(&mut world, InvalidArgument, "amounts", |w| w.move_many(&[actor], &[], |_, _| ()));
        refuses(&mut world, InvalidArgument, "positions", |w| w.positions(&[actor], &mut []));
        for seconds in [f32::NAN, f32::INFINITY, -0.1] {
            refuses(&mut world, InvalidArgument, "seconds", |w| w.step(seconds));
        }
        assert_eq!(world.move_exact(actor, Vec3::xy(MOVE, -MOVE)).unwrap().moved, Vec3::xy(MOVE, -MOVE));
    }
}

type Use = fn(&mut World, Id) -> Result<()>;

const FOR_MOVABLES: [Use; 4] = [
    |w, id| w.unstick(id, 1).map(drop),
    |w, id| w.carrier(id).map(drop),
    |w, id| w.drop(id).map(drop),
    |w, id| w.set(id, setting::CLIMB, 1),
];
const FOR_GRIDS_OR_SENSORS: [Use; 10] = [
    |w, id| w.cell(id, Vec3::ZERO).map(drop),
    |w, id| w.cell_size(id).map(drop),
    |w, id| w.cell_count(id).map(drop),
    |w, id| w.set_cell(id, Vec3::ZERO, 1),
    |w, id| w.fill_cells(id, Vec3::ZERO.into(), 1),
    |w, id| w.set_cells(id, Vec3::ZERO.into(), &[1]),
    |w, id| w.resize_grid(id, SMALL),
    |w, id| w.attach(id, None),
    |w, id| w.host(id).map(drop),
    |w, id| w.sensor_contents(id, &mut Vec::new()),
];
const FOR_BOXES: [Use; 4] = [
    |w, id| w.resize(id, SMALL),
    |w, id| w.support(id, ALL_LAYERS).map(drop),
    |w, id| w.blocker_at(id, ONE, ALL_LAYERS).map(drop),
    |w, id| w.first_free(id, &[], ALL_LAYERS).map(drop),
];
const FOR_ALL: [Use; 16] = [
    |w, id| w.remove(id),
    |w, id| w.kind(id).map(drop),
    |w, id| w.bounds(id).map(drop),
    |w, id| w.positions(&[id], &mut [ONE]),
    |w, id| w.teleport(id, ONE),
    |w, id| w.move_by(id, 1.0, 0.0, 0.0).map(drop),
    |w, id| w.move_exact(id, Vec3::ZERO).map(drop),
    |w, id| w.move_many(&[id], &[[0.0; 3]], |_, _| ()),
    |w, id| w.try_move(id, 1.0, 0.0, 0.0, 1).map(drop),
    |w, id| w.try_push(id, Vec3::ZERO, 1, &mut Vec::new()).map(drop),
    |w, id| w.remainder(id).map(drop),
    |w, id| w.lift_speed(id).map(drop),
    |w, id| w.level(id).map(drop),
    |w, id| w.set_level(id, 1),
    |w, id| w.get(id, setting::LAYER).map(drop),
    |w, id| w.sensors_holding(id, &mut Vec::new()),
];

#[test]
fn a_stale_or_made_up_id_is_refused_everywhere() {
    let (mut world, removed, sensor, _) = furnished(View::Layered);
    world.remove(removed).unwrap();
    let live = world.add_actor(SMALL).unwrap().to_bits();
    let made_up = [0, 1, u64::MAX, live ^ 1 << 32, live ^ 1 << 63, live + 999].map(Id::from_bits);
    for id in made_up.into_iter().chain([removed]) {
        assert!(!world.contains(id));
        for call in [&FOR_MOVABLES[..], &FOR_GRIDS_OR_SENSORS, &FOR_BOXES, &FOR_ALL].concat() {
            refuses(&mut world, StaleId, &id.to_string(), |w| call(w, id));
        }
        refuses(&mut world, StaleId, "host", |w| w.attach(sensor, Some(id)));
    }
}

#[test]
fn the_wrong_kind_of_body_is_refused() {
    let (mut world, actor, sensor, grid) = furnished(View::Layered);
    for (calls, id, name) in [
        (&FOR_MOVABLES[..], sensor, "sensor"),
        (&FOR_GRIDS_OR_SENSORS, actor, "actor"),
        (&FOR_BOXES, grid, "grid"),
    ] {
        calls.iter().for_each(|call| refuses(&mut world, WrongKind, name, |w| call(w, id)));
    }
    refuses(&mut world, WrongKind, "host", |w| w.attach(sensor, Some(sensor)));
    refuses(&mut world, WrongKind, "map", |w| w.map_objects(actor).map(drop));
}

#[test]
fn a_setting_must_exist_and_be_within_its_range() {
    let (mut world, actor, ..) = furnished(View::Side);
    for key in [0, 9999, u32::MAX] {
        refuses(&mut world, InvalidArgument, "no setting", |w| w.set_int(actor, key, 0));
    }
    for assist in Dir::ALL.map(crate::stage::nudge).into_iter().chain([setting::CLIMB, setting::SNAP]) {
        world.set(actor, assist, ASSIST as u16).unwrap();
        for value in [257, -1, 1 << 16] {
            refuses(&mut world, Limit, "256", |w| w.set_int(actor, assist.key(), value));
        }
    }
    for radius in [-1, ASSIST + 1] {
        refuses(&mut world, Limit, "radius", |w| w.unstick(actor, radius));
    }
    for (value, kind) in
        [(f32::NAN, InvalidArgument), (f32::INFINITY, InvalidArgument), (-1.0, Limit), (2e9, Limit)]
    {
        refuses(&mut world, kind, "GRAVITY", |w| w.set(actor, setting::GRAVITY, value));
    }
    refuses(&mut world, Limit, "MASK", |w| w.set_int(actor, setting::MASK.key(), 1 << 32));
    refuses(&mut world, Limit, "CLING", |w| w.set_int(actor, setting::CLING.key(), 7));
    refuses(&mut world, InvalidArgument, "along z", |w| w.set(actor, setting::CLING, Some(Dir::PosZ)));
    refuses(&mut world, InvalidArgument, "along z", |w| w.touching(actor, Dir::PosZ, ALL_LAYERS));
    refuses(&mut world, InvalidArgument, "integer", |w| w.set_float(actor, setting::CLIMB.key(), 1.0));
    refuses(&mut world, InvalidArgument, "integer", |w| w.get_float(actor, setting::CLIMB.key()));
    refuses(&mut world, InvalidArgument, "float", |w| w.get_int(actor, setting::GRAVITY.key()));
}

#[test]
fn a_grid_must_be_within_the_limits_and_a_cell_within_its_grid() {
    for view in VIEWS {
        let (mut world, _, _, grid) = furnished(view);
        for (size, count, kind, cause) in [
            (Vec3::new(0, 8, 8), ONE, InvalidArgument, "cell_size"),
            (ONE, Vec3::new(1, -1, 1), InvalidArgument, "cell_count"),
            (ONE, Vec3::new(1 << 14, (1 << 14) + 1, 1), Limit, "cells"),
            (ONE, [i32::MAX; 3].into(), Limit, "cells"),
            ([i32::MAX; 3].into(), Vec3::new(9999, 1, 1), Limit, "space"),
        ] {
            refuses(&mut world, kind, cause, |w| w.add_grid(Vec3::ZERO, size, count));
        }
        for cell in [
            Vec3::xy(-1, 0),
            Vec3::xy(0, 4),
            Vec3::xy(i32::MAX, 0),
            Vec3::xy(0, i32::MAX),
            Vec3::xy(i32::MIN, 0),
        ] {
            refuses(&mut world, InvalidArgument, "outside the grid", |w| w.cell(grid, cell));
            refuses(&mut world, InvalidArgument, "outside the grid", |w| w.set_cell(grid, cell, 1));
        }
        for cells in [Box3::rect(1, 1, 4, 1), Box3::rect(1, 1, i32::MAX, i32::MAX)] {
            refuses(&mut world, InvalidArgument, "outside the grid", |w| w.fill_cells(grid, cells, 1));
        }
        refuses(&mut world, InvalidArgument, "no shape 2", |w| w.set_cell(grid, Vec3::ZERO, 2));
        refuses(&mut world, InvalidArgument, "no shape 2", |w| w.shape(2));
        refuses(&mut world, InvalidArgument, "no shape 7", |w| {
            w.set_cells(grid, Box3::rect(0, 0, 2, 1), &[1, 7])
        });
        refuses(&mut world, InvalidArgument, "shapes", |w| w.set_cells(grid, Box3::rect(0, 0, 2, 1), &[1]));
        refuses(&mut world, InvalidArgument, "empty", |w| w.resize_grid(grid, Box3::rect(0, 0, 0, 1)));
        refuses(&mut world, Limit, "outside space", |w| w.resize_grid(grid, Box3::rect(i32::MIN, 0, 1, 1)));
        let thin = world.add_grid(Vec3::ZERO, ONE, Vec3::new(1 << 28, 1, 1)).unwrap();
        refuses(&mut world, Limit, "chunks", |w| w.fill_cells(thin, Box3::rect(0, 0, 1 << 28, 1), 1));
    }
}

#[test]
fn a_bad_shape_or_column_is_refused() {
    let (mut world, _, _, grid) = furnished(View::TopDown);
    for bounds in [block(0, 0, 0, 0, 1, 1), block(0, 0, 0, 4, 4, -4)] {
        refuses(&mut world, InvalidArgument, "box", |w| w.add_shape(&Shape::new([bounds], Role::Solid, 0)));
    }
    let crowded = Shape::new(vec![SMALL; SHAPE_BOXES + 1], Role::Solid, 0);
    refuses(&mut world, Limit, "4096", |w| w.add_shape(&crowded));
    let cell = Vec3::new(8, 8, 8);
    refuses(&mut world, WrongKind, "stairs", |_| Shape::ramp(View::Layered, cell, Dir::PosX, 0, 8));
    refuses(&mut world, InvalidArgument, "rises", |_| Shape::ramp(View::Side, cell, Dir::PosY, 0, 8));
    refuses(&mut world, InvalidArgument, "high", |_| Shape::ramp(View::Side, cell, Dir::PosX, 0, 9));
    refuses(&mut world, InvalidArgument, "cell", |_| Shape::ramp(View::Side, Vec3::ZERO, Dir::PosX, 0, 0));
    for (x, spaces, cause) in [
        (4, &[Space::Solid][..], "outside the grid"),
        (0, &[Space::Solid; 5], "4 cells high"),
        (0, &[Space::Ladder, Space::Shape(99)], "no shape 99"),
        (0, &[Space::Ladder, Space::Ramp(Dir::PosZ)], "rises"),
    ] {
        refuses(&mut world, InvalidArgument, cause, |w| w.set_column(grid, x, 0, spaces));
    }
}

#[test]
fn levels_and_stairs_need_a_layered_world_and_sensible_numbers() {
    let (mut world, actor, _, grid) = furnished(View::Side);
    refuses(&mut world, WrongKind, "layered", |w| w.add_stairs(SMALL, Dir::PosX, 0, 1));
    refuses(&mut world, WrongKind, "layered", |w| w.set_level(actor, 1));
    refuses(&mut world, WrongKind, "layered", |w| w.drop(actor));
    refuses(&mut world, WrongKind, "top-down", |w| w.set_column(grid, 0, 0, &[]));
    let (mut world, actor, ..) = furnished(View::Layered);
    refuses(&mut world, InvalidArgument, "dz", |w| w.move_by(actor, 20.0, 0.0, 0.25));
    refuses(&mut world, InvalidArgument, "up", |w| w.add_stairs(SMALL, Dir::PosZ, 0, 1));
    refuses(&mut world, InvalidArgument, "upper", |w| w.add_stairs(SMALL, Dir::PosX, 1, 1));
    refuses(&mut world, Limit, "outside space", |w| w.add_stairs(SMALL, Dir::PosX, i32::MIN, i32::MAX));
    refuses(&mut world, Limit, "level", |w| w.set_level(actor, i32::MAX));
    refuses(&mut world, NoRoom, "no room", |w| w.set_level(actor, -1));
    refuses(&mut world, InvalidArgument, "empty", |w| w.set_level_height(8));
    refuses(&mut world, Limit, "height", |w| w.set_level_height(1));
    world.remove(world.ground().unwrap()).unwrap();
    refuses(&mut world, NoRoom, "no floor", |w| w.drop(actor));
}

#[test]
fn the_palette_holds_just_its_limit_of_shapes() {
    let mut world = World::new(View::Side);
    for tag in 2..SHAPES as u32 {
        assert_eq!(world.add_shape(&Shape::full(Role::Solid, tag)).map(u32::from), Ok(tag));
    }
    refuses(&mut world, Limit, "65536", |w| w.add_shape(&Shape::full(Role::Sensor, 0)));
    assert_eq!(world.add_shape(&Shape::full(Role::Solid, 7)), Ok(7));
}

#[test]
fn a_query_that_would_list_too_much_is_refused() {
    let (mut world, all) = (World::new(View::Side), Box3::rect(0, 0, 4096, 2049));
    let grid = world.add_grid(Vec3::ZERO, ONE, all.size).unwrap();
    world.fill_cells(grid, all, Shape::FULL).unwrap();
    refuses(&mut world, Limit, "limit", |w| w.all_in(all, Filter::ALL, &mut Vec::new()));
}

#[test]
fn a_world_holds_just_its_limit_of_bodies() {
    let mut world = World::new(View::Side);
    let add = |index: i32| world.add_actor(Box3::rect(index % 2048 * 8, index / 2048 * 8, 8, 8)).unwrap();
    let last = (0..BODIES as i32).map(add).fold(None, |_, id| Some(id)).unwrap();
    let error = world.add_solid(SMALL).unwrap_err();
    assert!(error.kind() == Limit && error.message().contains("4194304 bodies"));
    world.remove(last).unwrap();
    world.add_solid(SMALL).unwrap();
}
