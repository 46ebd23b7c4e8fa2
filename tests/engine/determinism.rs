//! Ties, and equal results from equal starts.

use crate::stage::{block, blocker, everywhere, first_hit};
use terrace::{Shape, Vec3, View, World};

#[test]
fn of_two_bodies_met_at_once_the_older_is_reported_even_in_a_later_slot() {
    for ys in [[0, 8], [8, 0]] {
        everywhere(|s| {
            let passing = s.actor((0, 0, 1, 1));
            let older = s.solid((32, ys[0], 8, 8));
            s.world.remove(passing).unwrap();
            let (younger, actor) = (s.solid((32, ys[1], 8, 8)), s.actor((0, 4, 8, 8)));
            assert_eq!((blocker(s.go(actor, 40, 0)), s.at(actor)), (Some(older), (24, 4)));
            let mut ids = Vec::new();
            s.world.bodies(&mut ids);
            assert_eq!(ids, [older, younger, actor]);
        });
    }
}

#[test]
fn of_cells_met_at_once_the_lowest_by_z_then_y_is_reported() {
    let mut world = World::new(View::TopDown);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(1, 1, 1), Vec3::new(9, 99, 9)).unwrap();
    let actor = world.add_actor(block(0, 0, 0, 4, 99, 9)).unwrap();
    for cell in [[5, 2, 3], [5, 70, 2], [5, 63, 2], [5, 98, 0]].map(Vec3::from) {
        world.set_cell(grid, cell, Shape::FULL).unwrap();
        assert_eq!(first_hit(world.move_exact(actor, Vec3::xy(9, 0)).unwrap()).unwrap().cell, Some(cell));
    }
}
