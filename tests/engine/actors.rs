//! An actor among things that stand still.

use crate::stage::{block, blocker, everywhere, first_hit};
use terrace::{Axis, Box3, Dir, ErrorKind, Role, Shape, Vec3, View, World, limits, setting};

#[test]
fn an_actor_stops_flush_against_a_wall_and_is_told_what_it_hit() {
    everywhere(|s| {
        let (actor, wall) = (s.actor((0, 0, 8, 8)), s.piece((11, 0, 8, 8), Role::Solid, 7));
        assert!(!s.go(actor, 3, 0).is_blocked(), "touching is not a hit");
        s.go(actor, -3, 0);
        let result = s.go(actor, 4, 0);
        let hit = result.hit(s.forward.axis()).unwrap();
        assert_eq!((result.moved, hit.body, hit.tag, hit.dir), (s.vector(3, 0), Some(wall), 7, s.forward));
    });
}

#[test]
fn fractions_add_up_and_halves_round_to_even() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        let places = [0.25; 8].map(|amount| (s.creep(actor, amount), s.at(actor).0).1);
        assert_eq!(places, [0, 0, 1, 1, 1, 1, 2, 2]);
        for (amount, pixels) in [(1.5, 2), (2.5, 2), (-1.5, -2), (-2.5, -2), (3.5, 4), (0.51, 1)] {
            let actor = s.actor((0, 0, 8, 8));
            assert_eq!(s.creep(actor, amount).moved, s.vector(pixels, 0));
        }
    });
}

#[test]
fn a_body_left_at_half_a_pixel_does_not_shake() {
    everywhere(|s| {
        for half in [0.5, -0.5] {
            let actor = s.actor((0, 0, 8, 8));
            for amount in [half, 0.0, 0.0, 0.0, 0.0] {
                assert_eq!(s.creep(actor, amount).moved, Vec3::ZERO);
            }
        }
    });
}

#[test]
fn a_hit_keeps_the_remainder_unless_the_body_clears_it() {
    everywhere(|s| {
        s.solid((8, 0, 8, 8));
        for (clears, left) in [(false, 0.25), (true, 0.0)] {
            let actor = s.actor((0, 0, 8, 8));
            s.set(actor, setting::CLEAR_REMAINDER, clears);
            assert!(!s.creep(actor, 0.25).is_blocked(), "a move that rounds to zero tests nothing");
            assert!(s.go(actor, 5, 0).is_blocked());
            assert_eq!(s.flattened(s.world.remainder(actor).unwrap()), (0.25, 0.0));
            assert!(s.creep(actor, 2.0).is_blocked());
            assert_eq!(s.flattened(s.world.remainder(actor).unwrap()), (left, 0.0));
        }
    });
}

#[test]
fn nothing_tunnels_through_a_thin_wall() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        s.solid((5000, 0, 1, 8));
        s.ledge((4992, 7000, 8, 1));
        assert_eq!(s.go(actor, 100_000, 0).moved, s.vector(4992, 0));
        assert_eq!(s.go(actor, 0, 100_000).moved, s.vector(0, 6992));
    });
}

#[test]
fn a_body_fits_a_groove_of_its_own_width_and_no_narrower() {
    for width in [1, 16, 24, 64] {
        everywhere(|s| {
            let [_, right, bottom] =
                [(0, 24, 24, 24), (24 + width, 24, 24, 24), (24, 72, width, 8)].map(|rect| s.solid(rect));
            for (x, width, y, stop) in
                [(24, width, 48, bottom), (24, width + 1, 0, right), (25, width, 0, right)]
            {
                let actor = s.actor((x, 0, width, 24));
                assert_eq!(s.go(actor, 0, 48).is_blocked(), y == 0);
                assert_eq!((blocker(s.go(actor, 0, 1)), s.at(actor)), (Some(stop), (x, y)));
            }
        });
    }
}

#[test]
fn an_actor_pressed_against_a_thousand_flush_pieces_never_snags() {
    for tiles in [false, true] {
        let mut world = World::new(View::Side);
        if tiles {
            let grid = world.add_grid(Vec3::xy(0, 8), Vec3::xy(8, 8), Vec3::xy(1000, 1)).unwrap();
            world.fill_cells(grid, Box3::rect(0, 0, 1000, 1), Shape::FULL).unwrap();
        } else {
            (0..1000).for_each(|i| _ = world.add_solid(Box3::rect(8 * i, 8, 8, 8)).unwrap());
        }
        let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
        for dx in [3, -3].into_iter().flat_map(|dx| [dx; 2664]) {
            let result = world.move_by(actor, dx as f32, 2.0, 0.0).unwrap();
            assert_eq!(result.moved, Vec3::xy(dx, 0));
            assert_eq!(result.hits.map(|hit| hit.is_some()), [false, true, false]);
        }
    }
}

#[test]
fn a_body_partly_in_a_wall_can_back_out_but_go_no_deeper() {
    everywhere(|s| {
        let (actor, buried) = (s.actor((4, 0, 8, 8)), s.actor((12, 2, 4, 4)));
        s.solid((10, 0, 10, 8));
        assert_eq!(s.go(actor, 3, 0).moved, Vec3::ZERO);
        assert_eq!(s.go(actor, -3, 0).moved, s.vector(-3, 0));
        for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            assert_eq!(s.go(buried, x, y).moved, Vec3::ZERO);
        }
    });
}

#[test]
fn a_diagonal_move_goes_along_x_then_y_then_z() {
    let mut world = World::new(View::TopDown);
    let actor = world.add_actor(block(0, 0, 0, 2, 2, 2)).unwrap();
    for decoy in
        [block(0, 4, 0, 2, 2, 2), block(0, 0, 4, 2, 2, 2), block(10, 0, 4, 2, 2, 2), block(5, 5, 5, 2, 2, 2)]
    {
        world.add_solid(decoy).unwrap();
    }
    assert_eq!(world.move_by(actor, 10.0, 10.0, 10.0).unwrap().moved, Vec3::new(10, 10, 10));
    assert_eq!(blocker(world.move_by(actor, 0.0, 0.0, -50.0).unwrap()), world.ground());
    world.remove(world.ground().unwrap()).unwrap();
    assert_eq!((world.ground(), world.move_by(actor, 0.0, 0.0, -50.0).unwrap().moved.z), (None, -50));
}

#[test]
fn a_side_world_ignores_every_z() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(block(0, 0, 99, 8, 8, 0)).unwrap();
    world.add_solid(block(10, 0, i32::MIN, 8, 8, -4)).unwrap();
    assert_eq!(world.move_by(actor, 5.0, 0.0, 1e20).unwrap().moved, Vec3::xy(2, 0));
    world.teleport(actor, Vec3::new(1, 1, i32::MAX)).unwrap();
    assert_eq!((world.bounds(actor).unwrap(), world.ground()), (Box3::rect(1, 1, 8, 8), None));
}

#[test]
fn a_one_way_blocks_only_a_step_through_its_closed_face_from_outside() {
    everywhere(|s| {
        s.ledge((32, 32, 16, 16));
        let walker = s.actor((16, 36, 8, 8));
        assert!(!s.go(walker, 40, 0).is_blocked());
        assert_eq!(s.at(walker), (56, 36));
        for (jump, y, lands) in [(35, 45, false), (36, 24, true)] {
            let jumper = s.actor((36, 60, 8, 8));
            assert!(!s.go(jumper, 0, -jump).is_blocked());
            s.go(jumper, 0, 20);
            assert_eq!((s.at(jumper), s.is_supported(jumper)), ((36, y), lands));
        }
    });
}

#[test]
fn dropping_through_opens_only_the_one_ways_that_face_up() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        s.ledge((0, 8, 8, 2));
        let gate = s.piece((12, 0, 4, 40), Role::OneWay(s.forward.opposite()), 0);
        s.set(actor, setting::DROP_THROUGH, true);
        assert!(!s.is_supported(actor) && !s.go(actor, 0, 5).is_blocked());
        assert_eq!((blocker(s.go(actor, 30, 0)), s.at(actor)), (Some(gate), (4, 5)));
        let returning = s.actor((20, 20, 8, 8));
        assert!(!s.go(returning, -30, 0).is_blocked());
    });
}

#[test]
fn only_the_mask_of_the_mover_and_the_layer_of_the_blocker_count() {
    for (mask, layer, blocked) in [(1, 1, true), (1, 2, false), (1 << 31, 3 << 30, true), (0, !0, false)] {
        everywhere(|s| {
            let (actor, wall) = (s.actor((0, 0, 8, 8)), s.solid((10, 0, 8, 8)));
            for (id, mask, layer) in [(actor, mask, 0), (wall, 0, layer)] {
                s.set(id, setting::MASK, mask);
                s.set(id, setting::LAYER, layer);
            }
            assert_eq!(s.go(actor, 30, 0).is_blocked(), blocked);
        });
    }
}

#[test]
fn actors_pass_through_each_other_unless_one_blocks() {
    everywhere(|s| {
        let (actor, other) = (s.pusher((0, 0, 8, 8), 9), s.actor((10, 0, 8, 8)));
        assert!(!s.go(actor, 30, 0).is_blocked());
        s.set(other, setting::BLOCKS, true);
        assert_eq!((blocker(s.go(actor, -30, 0)), s.xs([actor, other])), (Some(other), [18, 10]));
    });
}

#[test]
fn the_edge_of_space_blocks_every_kind_of_body_on_every_side() {
    for dir in Dir::ALL {
        for add in [World::add_actor, World::add_pushable, World::add_solid, World::add_sensor] {
            let mut world = World::new(View::TopDown);
            world.remove(world.ground().unwrap()).unwrap();
            let mut bounds = block(0, 0, 0, 8, 8, 8);
            bounds.min[dir.axis()] = dir.sign() * (limits::SPACE - 9) - 4;
            let id = add(&mut world, bounds).unwrap();
            let result = world.move_axis(id, dir.axis(), (dir.sign() * limits::MOVE) as f32).unwrap();
            assert_eq!(result.moved[dir.axis()], 5 * dir.sign());
            assert_eq!(first_hit(result).map(|hit| (hit.body, hit.cell, hit.dir)), Some((None, None, dir)));
        }
    }
}

#[test]
fn a_body_stands_up_only_where_there_is_room() {
    everywhere(|s| {
        let actor = s.actor((0, 8, 8, 8));
        s.solid((0, 0, 8, 4));
        s.ledge((0, 5, 8, 1));
        assert_eq!(s.world.resize(actor, s.bounds((0, 3, 8, 13))).unwrap_err().kind(), ErrorKind::NoRoom);
        assert_eq!(s.at(actor), (0, 8));
        s.world.resize(actor, s.bounds((0, 4, 8, 12))).unwrap();
        assert_eq!(s.at(actor), (0, 4));
        let stuck = s.actor((0, 0, 8, 16));
        s.world.resize(stuck, s.bounds((0, 2, 8, 20))).expect("only the new pixels count");
    });
}

#[test]
fn a_teleport_ignores_walls_clears_the_remainder_and_carries_nothing() {
    everywhere(|s| {
        let (actor, floor) = (s.actor((0, 0, 8, 8)), s.solid((0, 8, 16, 8)));
        s.world.teleport(floor, s.bounds((4, 8, 16, 8)).min).unwrap();
        assert_eq!(s.xs([actor, floor]), [0, 4]);
        s.creep(actor, 0.4);
        s.world.teleport(actor, s.bounds((6, 9, 8, 8)).min).unwrap();
        assert_eq!((s.at(actor), s.world.remainder(actor).unwrap()), ((6, 9), [0.0; 3]));
    });
}

#[test]
fn unstick_finds_the_nearest_free_place_and_prefers_the_highest() {
    everywhere(|s| {
        s.solid((0, 0, 40, 40));
        let [near_left, in_corner, free] = [(1, 20, 4, 4), (1, 1, 4, 4), (50, 0, 4, 4)].map(|r| s.actor(r));
        if s.world.view() == View::TopDown {
            // The scene is five pixels thick, which is a way out of its own.
            let across = if s.forward.axis() == Axis::X { Vec3::xy(0, 5) } else { Vec3::xy(5, 0) };
            for side in [across, -across] {
                let wall = s.bounds((-99, -99, 200, 200));
                s.world.add_solid(Box3::new(wall.min + side, wall.size)).unwrap();
            }
        }
        assert_eq!(s.world.unstick(near_left, 4).unwrap_err().kind(), ErrorKind::NoRoom);
        assert_eq!(s.world.unstick(near_left, 5).unwrap(), s.vector(-5, 0));
        assert_eq!(s.world.unstick(in_corner, 9).unwrap(), s.vector(0, -5));
        assert_eq!(s.world.unstick(free, 0).unwrap(), Vec3::ZERO);
        assert_eq!([near_left, in_corner].map(|id| s.at(id)), [(-4, 20), (1, -4)]);
    });
}

#[test]
fn unstick_puts_no_blocker_inside_a_body_that_it_blocks() {
    for (is_pushable, blocks, bystander_mask, expected) in [
        (true, true, u32::MAX, Vec3::xy(-7, 0)),
        (false, true, u32::MAX, Vec3::xy(-7, 0)),
        (false, false, u32::MAX, Vec3::xy(0, -5)),
        (true, true, 2, Vec3::xy(0, -5)),
    ] {
        let mut world = World::new(View::Side);
        world.add_solid(Box3::rect(0, 0, 40, 40)).unwrap();
        let bystander = world.add_actor(Box3::rect(-4, -10, 20, 10)).unwrap();
        world.set(bystander, setting::MASK, bystander_mask).unwrap();
        let add = if is_pushable { World::add_pushable } else { World::add_actor };
        let buried = add(&mut world, Box3::rect(3, 1, 4, 4)).unwrap();
        if !is_pushable {
            world.set(buried, setting::BLOCKS, blocks).unwrap();
        }
        if expected.x != 0 {
            assert_eq!(world.unstick(buried, 6).unwrap_err().kind(), ErrorKind::NoRoom);
        }
        assert_eq!(world.unstick(buried, 20).unwrap(), expected);
    }
}

#[test]
fn unstick_leaves_a_box_that_only_has_an_actor_inside_it() {
    let mut world = World::new(View::Side);
    let [pushable, actor] =
        [World::add_pushable, World::add_actor].map(|add| add(&mut world, Box3::rect(0, 0, 4, 4)).unwrap());
    assert_eq!([pushable, actor].map(|id| world.unstick(id, 9).unwrap()), [Vec3::ZERO, Vec3::xy(0, -4)]);
}

#[test]
fn unstick_finds_the_one_pocket_deep_in_rock() {
    // The pocket is 16 px a side, and the nearest place in it is against the faces that are towards the actor.
    for (pocket, offset) in
        [([60, 20, 45], [165, -149, 47]), ([39, 39, 10], [0, 0, -231]), ([15, 55, 39], [-189, 125, 0])]
    {
        let (mut world, cells) = (World::new(View::TopDown), Vec3::new(80, 80, 80));
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 8), cells).unwrap();
        world.fill_cells(grid, Box3::new(Vec3::ZERO, cells), terrace::Shape::FULL).unwrap();
        world.fill_cells(grid, Box3::new(pocket.into(), Vec3::new(2, 2, 2)), terrace::Shape::EMPTY).unwrap();
        let actor = world.add_actor(Box3::new(Vec3::new(315, 315, 313), Vec3::new(10, 10, 14))).unwrap();
        assert_eq!(world.unstick(actor, 200).unwrap_err().kind(), ErrorKind::NoRoom);
        assert_eq!(world.unstick(actor, 256).unwrap(), offset.into());
    }
}

#[test]
fn a_batch_moves_in_order_and_reports_each_result() {
    let mut world = World::new(View::Side);
    let ids = [8, 0].map(|x| world.add_pushable(Box3::rect(x, 0, 8, 8)).unwrap());
    let (mut reports, mut positions) = (Vec::new(), [Vec3::ZERO; 2]);
    let amounts = [[3.0, 0.0, 0.0], [5.0, 1.0, 0.0]];
    world.move_many(&ids, &amounts, |index, result| reports.push((index, blocker(*result)))).unwrap();
    world.positions(&ids, &mut positions).unwrap();
    assert_eq!((reports, positions), (vec![(0, None), (1, Some(ids[0]))], [Vec3::xy(11, 0), Vec3::xy(3, 1)]));
}
