//! Climb, nudge, snap and catch.

use crate::stage::{block, blocker, everywhere, nudge};
use terrace::{Box3, Dir, Vec3, View, World, setting};

#[test]
fn a_supported_body_climbs_the_least_that_frees_its_step() {
    for (climb, end) in [(0, (0, 0)), (1, (0, 0)), (2, (3, -2)), (256, (3, -2))] {
        everywhere(|s| {
            let (actor, airborne) = (s.actor((0, 0, 8, 8)), s.actor((0, -1, 8, 8)));
            s.solid((0, 8, 8, 8));
            s.solid((8, 6, 8, 8));
            for id in [actor, airborne] {
                s.set(id, setting::CLIMB, climb);
                s.go(id, 3, 0);
            }
            assert_eq!((s.at(actor), s.at(airborne)), (end, (0, -1)));
        });
    }
}

#[test]
fn a_body_under_a_ceiling_cannot_climb() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        let [.., step] = [(0, 8, 8, 8), (0, -8, 8, 8), (8, 6, 8, 8)].map(|rect| s.solid(rect));
        s.set(actor, setting::CLIMB, 2);
        assert_eq!((blocker(s.go(actor, 1, 0)), s.at(actor)), (Some(step), (0, 0)));
    });
}

#[test]
fn a_body_climbs_on_to_a_low_one_way_and_walks_through_a_high_one() {
    for (top, y) in [(6, -2), (5, 0)] {
        everywhere(|s| {
            let actor = s.actor((0, 0, 8, 8));
            s.solid((0, 8, 40, 8));
            s.ledge((10, top, 20, 1));
            s.set(actor, setting::CLIMB, 2);
            assert!(!s.go(actor, 12, 0).is_blocked());
            assert_eq!(s.at(actor), (12, y));
        });
    }
}

#[test]
fn a_walker_crosses_the_joints_of_a_slope_and_never_leaves_the_ground() {
    everywhere(|s| {
        s.solid((0, 64, 32, 8));
        s.ramp((32, 48, 16, 16));
        s.ramp((48, 32, 16, 16));
        s.solid((64, 32, 32, 8));
        let actor = s.actor((8, 56, 8, 8));
        s.set(actor, setting::CLIMB, 1);
        s.set(actor, setting::SNAP, 1);
        for (dx, end) in [(2, (72, 24)), (-2, (8, 56))] {
            for _ in 0..32 {
                assert!(!s.go(actor, dx, 0).is_blocked() && s.is_supported(actor));
            }
            assert_eq!(s.at(actor), end);
        }
        assert_eq!(s.go(actor, 64, 0).moved, s.vector(64, -32));
        assert_eq!(s.go(actor, -64, 0).moved, s.vector(-64, 32));
    });
}

#[test]
fn a_body_snaps_down_only_if_that_lands_it() {
    for (snap, y) in [(0, 0), (2, 0), (3, 3), (256, 3)] {
        everywhere(|s| {
            let (actor, airborne) = (s.actor((0, 0, 8, 8)), s.actor((0, -1, 8, 8)));
            s.solid((0, 8, 8, 8));
            s.ledge((8, 11, 40, 8));
            for id in [actor, airborne] {
                s.set(id, setting::SNAP, snap);
                s.go(id, 20, 0);
            }
            assert_eq!(s.ys([actor, airborne]), [y, -1]);
        });
    }
}

#[test]
fn a_body_that_catches_cannot_skip_a_groove() {
    for (catches, end) in [(false, (100, 0)), (true, (20, 1))] {
        everywhere(|s| {
            let actor = s.actor((0, 0, 8, 8));
            s.solid((0, 8, 20, 8));
            s.solid((28, 8, 200, 8));
            s.set(actor, setting::CATCH, catches);
            s.go(actor, 100, 0);
            assert_eq!(s.at(actor), end);
        });
    }
}

#[test]
fn a_jump_is_nudged_round_a_corner_only_in_the_direction_that_is_set() {
    for (most, end) in [(2, (0, -2)), (3, (-3, -20)), (9, (-3, -20))] {
        everywhere(|s| {
            let actor = s.actor((0, 0, 8, 8));
            let mut ceiling = s.bounds((5, -10, 40, 8));
            if s.world.view() == View::TopDown {
                let across =
                    if s.forward.axis() == terrace::Axis::X { Vec3::xy(0, 20) } else { Vec3::xy(20, 0) };
                ceiling = Box3::new(ceiling.min - across, ceiling.size + across + across);
            }
            s.world.add_solid(ceiling).unwrap();
            s.set(actor, nudge(s.down()), 9);
            s.set(actor, nudge(s.down().opposite()), most);
            s.go(actor, 0, -20);
            assert_eq!(s.at(actor), end);
        });
    }
}

#[test]
fn a_nudge_takes_the_positive_side_first_and_never_goes_along_z() {
    for (view, dir, post, moved) in [
        (View::Side, Dir::PosX, block(8, 3, 0, 2, 2, 1), Vec3::xy(1, 5)),
        (View::Side, Dir::NegY, block(3, -2, 0, 2, 2, 1), Vec3::xy(5, -1)),
        (View::Layered, Dir::NegX, block(-2, 3, 0, 2, 2, 1), Vec3::xy(-1, 5)),
        (View::TopDown, Dir::PosZ, block(3, 3, 8, 2, 2, 1), Vec3::new(5, 0, 1)),
        (View::TopDown, Dir::PosX, block(8, -20, 0, 2, 50, 1), Vec3::ZERO),
    ] {
        let mut world = World::new(view);
        let actor = world.add_actor(block(0, 0, 0, 8, 8, 8)).unwrap();
        world.add_solid(post).unwrap();
        world.set(actor, nudge(dir), 6).unwrap();
        assert_eq!(world.move_axis(actor, dir.axis(), dir.sign() as f32).unwrap().moved, moved);
    }
}

#[test]
fn a_nudge_needs_a_free_way_across() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(Box3::rect(0, 0, 2, 2)).unwrap();
    world.add_solid(Box3::rect(-20, -2, 26, 2)).unwrap();
    world.set(actor, setting::NUDGE_NEG_Y, 8).unwrap();
    let post = world.add_solid(Box3::rect(3, 0, 1, 2)).unwrap();
    assert_eq!(world.move_exact(actor, Vec3::xy(0, -1)).unwrap().moved, Vec3::ZERO);
    world.remove(post).unwrap();
    assert_eq!(world.move_exact(actor, Vec3::xy(0, -1)).unwrap().moved, Vec3::xy(6, -1));
}

#[test]
fn a_blocked_step_tries_to_push_before_it_climbs() {
    for (strength, actor_end, box_x) in [(1, (4, 0), 12), (0, (4, -2), 8)] {
        everywhere(|s| {
            s.solid((0, 8, 40, 8));
            let (actor, low_box) = (s.pusher((0, 0, 8, 8), strength), s.pushable((8, 6, 8, 2)));
            s.set(actor, setting::CLIMB, 2);
            s.go(actor, 4, 0);
            assert_eq!((s.at(actor), s.at(low_box).0), (actor_end, box_x));
        });
    }
}
