//! The checksum takes cells in another form than a snapshot does. It must still tell the same worlds apart.

use terrace::{Box3, Id, Role, Shape, Vec3, View, World};

/// Over the edges of chunks on both axes.
const CELLS: Box3 = Box3::rect(0, 0, 70, 66);
const SHAPES: u16 = 5;

fn empty() -> (World, Id) {
    let mut world = World::new(View::Side);
    for (role, tag) in [(Role::Solid, 7), (Role::Sensor, 7)] {
        world.add_shape(&Shape::full(role, tag)).unwrap();
    }
    world.add_shape(&Shape::new([Box3::rect(0, 4, 8, 4)], Role::Solid, 0)).unwrap();
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 1), CELLS.size).unwrap();
    (world, grid)
}

fn any_cell(random: &mut fastrand::Rng) -> Vec3 {
    Vec3::xy(random.i32(0..CELLS.size.x), random.i32(0..CELLS.size.y))
}

#[test]
fn it_depends_on_every_cell_and_not_on_how_they_were_set() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut world, grid) = empty();
    for round in 0..60 {
        let Vec3 { x, y, .. } = any_cell(&mut random);
        let patch = Box3::rect(x, y, random.i32(1..=CELLS.size.x - x), random.i32(1..=CELLS.size.y - y));
        world.fill_cells(grid, patch, random.u16(..SHAPES)).unwrap();

        let cells = (0..CELLS.size.y).flat_map(|y| (0..CELLS.size.x).map(move |x| Vec3::xy(x, y)));
        let shapes: Vec<u16> = cells.map(|cell| world.cell(grid, cell).unwrap()).collect();
        let (mut at_once, _) = empty();
        at_once.set_cells(grid, CELLS, &shapes).unwrap();
        let restored = World::from_snapshot(&world.save_snapshot()).unwrap();
        let checksum = world.checksum();
        assert_eq!([at_once.checksum(), restored.checksum()], [checksum; 2], "round {round}");

        let cell = any_cell(&mut random);
        let held = world.cell(grid, cell).unwrap();
        for shape in (0..SHAPES).chain([held]) {
            world.set_cell(grid, cell, shape).unwrap();
            assert_eq!(world.checksum() == checksum, shape == held, "round {round}: {shape} at {cell}");
        }
    }
}

#[test]
fn it_sees_where_one_run_of_cells_gives_way_to_the_next() {
    let checksum = |shapes: [u16; 3]| {
        let (mut world, grid) = empty();
        world.set_cells(grid, Box3::rect(0, 0, 3, 1), &shapes).unwrap();
        world.checksum()
    };
    assert_ne!(checksum([2, 2, 3]), checksum([2, 3, 3]));
}
