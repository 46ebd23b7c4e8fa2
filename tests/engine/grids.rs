//! Grids and shapes.

use crate::stage::{block, first_hit};
use terrace::{Box3, Dir, Filter, Role, Shape, Vec3, View, World};

#[test]
fn equal_shapes_share_a_number_and_read_back() {
    let mut world = World::new(View::TopDown);
    let slab = Shape::new([block(0, 1, 2, 3, 4, 5)], Role::OneWay(Dir::PosZ), 9);
    let shapes = [
        Shape::new([], Role::Solid, 0),
        Shape::full(Role::Solid, 0),
        slab.clone(),
        Shape::full(Role::Solid, 1),
        slab.clone(),
    ];
    assert_eq!(shapes.map(|shape| world.add_shape(&shape).unwrap()), [Shape::EMPTY, Shape::FULL, 2, 3, 2]);
    assert_eq!(world.shape(2).unwrap(), slab);
}

#[test]
fn cells_are_written_with_x_fastest_and_read_back_across_chunks() {
    let mut world = World::new(View::TopDown);
    let other = world.add_shape(&Shape::full(Role::Sensor, 0)).unwrap();
    let (size, count) = (Vec3::new(3, 5, 7), Vec3::new(200, 130, 3));
    let grid = world.add_grid(Vec3::new(-9, 1, 2), size, count).unwrap();
    assert_eq!((world.cell_size(grid).unwrap(), world.cell_count(grid).unwrap()), (size, count));
    assert_eq!(world.bounds(grid).unwrap(), block(-9, 1, 2, 600, 650, 21));
    let shapes: Vec<u16> =
        (0..70 * 4 * 2).map(|index| [0, 1, other, 1, 1, 0, 0, 1, other][index % 9]).collect();
    world.set_cells(grid, block(60, 62, 1, 70, 4, 2), &shapes).unwrap();
    for (index, shape) in (0..).zip(shapes) {
        let cell = Vec3::new(60 + index % 70, 62 + index / 70 % 4, 1 + index / 280);
        assert_eq!(world.cell(grid, cell).unwrap(), shape);
    }
    world.fill_cells(grid, Box3::new(Vec3::ZERO, count), Shape::EMPTY).unwrap();
    assert!(!world.any_in(block(-9, 1, 2, 600, 650, 21), Filter::ALL).unwrap());
}

#[test]
fn a_resized_grid_keeps_its_cells_where_they_were() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(4, 1)).unwrap();
    world.set_cells(grid, Box3::rect(0, 0, 4, 1), &[0, 1, 0, 1]).unwrap();
    world.resize_grid(grid, Box3::rect(-70, -1, 73, 2)).unwrap();
    assert_eq!(world.bounds(grid).unwrap(), Box3::rect(-560, -8, 584, 16));
    let actor = world.add_actor(Box3::rect(99, 0, 8, 8)).unwrap();
    let hit = first_hit(world.move_exact(actor, Vec3::xy(-999, 0)).unwrap()).unwrap();
    assert_eq!((world.position(actor).unwrap().x, hit.cell), (16, Some(Vec3::xy(71, 1))));
}

#[test]
fn a_clone_does_not_see_later_edits_of_a_shared_grid() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(2, 1)).unwrap();
    world.set_cell(grid, Vec3::ZERO, Shape::FULL).unwrap();
    let copy = world.clone();
    world.set_cells(grid, Box3::rect(0, 0, 2, 1), &[0, 1]).unwrap();
    assert_eq!([0, 1].map(|x| copy.cell(grid, Vec3::xy(x, 0)).unwrap()), [1, 0]);
}

#[test]
fn a_ramp_rises_evenly_from_low_to_high() {
    for (low, high, heights) in [
        (0, 4, [1, 2, 3, 4]),
        (0, 2, [1, 1, 2, 2]),
        (2, 4, [3, 3, 4, 4]),
        (0, 8, [2, 4, 6, 8]),
        (0, 0, [0; 4]),
    ] {
        for (rises, xs) in [(Dir::PosX, [0, 1, 2, 3]), (Dir::NegX, [3, 2, 1, 0])] {
            let ramp = Shape::ramp(View::Side, Vec3::xy(4, 8), rises, low, high).unwrap();
            assert!(ramp.boxes.iter().all(|tread| tread.max().y == 8));
            let height = |x| {
                ramp.boxes
                    .iter()
                    .filter(|tread| (tread.min.x..tread.max().x).contains(&x))
                    .map(|tread| tread.size.y)
                    .sum::<i32>()
            };
            assert_eq!(xs.map(height), heights);
        }
    }
}

#[test]
fn a_body_crosses_the_largest_grid_and_finds_its_one_cell() {
    for (count, far) in
        [(Vec3::xy(1 << 14, 1 << 14), Vec3::xy(16_383, 0)), (Vec3::xy(1, 1 << 28), Vec3::xy(0, 1_000_000))]
    {
        let mut world = World::new(View::Side);
        let grid = world.add_grid(Vec3::ZERO, Vec3::xy(1, 1), count).unwrap();
        world.set_cell(grid, far, Shape::FULL).unwrap();
        let actor = world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap();
        assert_eq!(first_hit(world.move_exact(actor, far).unwrap()).unwrap().cell, Some(far));
    }
}
