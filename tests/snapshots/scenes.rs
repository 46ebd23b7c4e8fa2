//! Worlds that use everything a snapshot can hold. The saved files in tests/data were made from these, so a
//! scene never changes: a new feature gets a new scene.

use terrace::setting::*;
use terrace::{Box3, Dir, FileSet, Id, Role, Shape, Space, Vec3, View, World};

pub type Scene = fn() -> World;
pub const SCENES: [(&str, Scene); 4] =
    [("side", side), ("top-down", top_down), ("layered", layered), ("map", map)];

pub fn ids(world: &World) -> Vec<Id> {
    let mut ids = Vec::new();
    world.bodies(&mut ids);
    ids
}

pub fn side() -> World {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::xy(-16, 0), Vec3::xy(8, 8), Vec3::xy(100, 70)).unwrap();
    world.fill_cells(grid, Box3::rect(0, 65, 100, 2), Shape::FULL).unwrap();
    let shapes = [
        Shape::ramp(View::Side, Vec3::xy(8, 8), Dir::PosX, 0, 8).unwrap(),
        Shape::full(Role::Sensor, 3),
        Shape::new([Box3::rect(0, 0, 8, 2)], Role::OneWay(Dir::NegY), 4),
    ];
    for (x, shape) in (63..).zip(&shapes) {
        let number = world.add_shape(shape).unwrap();
        world.set_cell(grid, Vec3::xy(x, 64), number).unwrap();
    }

    let lift = world.add_solid(Box3::rect(0, 100, 32, 4)).unwrap();
    world.set(lift, ONE_WAY, Some(Dir::NegY)).unwrap();
    world.set(lift, VELOCITY_X, 30.0).unwrap();
    let hero = world.add_actor(Box3::rect(4, 89, 8, 11)).unwrap();
    let feet = world.add_sensor(Box3::rect(4, 98, 8, 4)).unwrap();
    world.attach(feet, Some(hero)).unwrap();
    world.set(feet, SEES_SOLIDS, true).unwrap();
    world.move_by(lift, 2.25, 0.0, 0.0).unwrap();

    // Every setting of an actor, each with a value of its own.
    let odd = world.add_actor(Box3::rect(200, 10, 5, 6)).unwrap();
    for (key, value) in ODD_INTS {
        world.set_int(odd, key, value).unwrap();
    }
    for (key, value) in ODD_FLOATS {
        world.set_float(odd, key, value).unwrap();
    }

    let spares: Vec<Id> = (0..4).map(|i| world.add_actor(Box3::rect(300 + i, 0, 1, 1)).unwrap()).collect();
    let crate_ = world.add_pushable(Box3::rect(40, 20, 16, 16)).unwrap();
    world.set(crate_, WEIGHT, 5).unwrap();
    world.set(crate_, CATCH, false).unwrap();
    world.set(crate_, GRAVITY, 600.0).unwrap();
    for index in [2, 0, 3, 1] {
        world.remove(spares[index]).unwrap();
    }
    world.add_solid(Box3::rect(-50, -50, 3, 3)).unwrap();
    world
}

#[rustfmt::skip]
pub const ODD_INTS: [(u32, i64); 21] = [
    (1, 7), (3, 6), (4, 0xFFFF_FFF0), (5, -2), (6, 99), (7, 1), (9, 1), (10, 1), (11, 2), (12, 3), (13, 1),
    (14, 4), (15, 5), (16, 6), (17, 7), (18, 8), (19, 9), (20, 0), (21, 2), (22, 1), (29, 48),
];
pub const ODD_FLOATS: [(u32, f32); 6] =
    [(23, 1.5), (24, -2.5), (25, 3.5), (26, 900.0), (27, 160.0), (28, 0.5)];

pub fn top_down() -> World {
    let mut world = World::new(View::TopDown);
    world.set_level_height(12).unwrap();
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 12), Vec3::new(4, 4, 3)).unwrap();
    world.set_column(grid, 1, 0, &[Space::Solid, Space::None, Space::Solid]).unwrap();
    world.set_column(grid, 2, 1, &[Space::Ramp(Dir::NegY)]).unwrap();
    let ladder = Space::Shape(world.add_shape(&Shape::full(Role::Ladder, 0)).unwrap());
    world.set_column(grid, 3, 3, &[ladder, ladder]).unwrap();
    let crate_ = world.add_pushable(Box3::new(Vec3::new(18, 2, 60), Vec3::new(8, 8, 8))).unwrap();
    world.set(crate_, GRAVITY, 400.0).unwrap();
    world
}

pub fn layered() -> World {
    let mut world = World::new(View::Layered);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(16, 16), Vec3::new(8, 8, 2)).unwrap();
    let floor = world.add_shape(&Shape::full(Role::OneWay(Dir::PosZ), 0)).unwrap();
    world.set_cell(grid, Vec3::new(2, 1, 1), floor).unwrap();
    world.set_cell(grid, Vec3::new(2, 0, 1), Shape::FULL).unwrap();
    let stairs = world.add_stairs(Box3::rect(32, 32, 16, 32), Dir::NegY, 0, 1).unwrap();
    world.set(stairs, OPEN_SIDES, true).unwrap();
    let deck = world.add_solid(Box3::new(Vec3::new(64, 0, 32), Vec3::xy(16, 16))).unwrap();
    world.set(deck, ONE_WAY, Some(Dir::PosZ)).unwrap();
    world.add_actor(Box3::rect(36, 70, 8, 8)).unwrap();
    world
}

pub fn map() -> World {
    let mut files = FileSet::new();
    files.add(
        "room.tmx",
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
             <layer name="Walls"><data encoding="csv">0,0,1, 1,1,1</data></layer>
             <objectgroup name="Things">
               <object name="départ" class="spawn" x="4" y="8"/>
               <object name="door" class="solid" x="20" y="0" width="4" height="16"/>
             </objectgroup>
           </map>"#,
    );
    let mut world = World::new(View::Side);
    world.load_map_from(&files, "room.tmx", None).unwrap();
    world
}
