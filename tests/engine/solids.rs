//! Solids and grids that move.

use crate::stage::{Happened, blocker, everywhere};
use terrace::setting::{self, Squish};

#[test]
fn a_fast_thin_solid_pushes_what_it_meets_and_ignores_other_solids() {
    everywhere(|s| {
        let (solid, actor, other) = (s.solid((0, 0, 2, 16)), s.actor((10, 0, 8, 8)), s.solid((30, 8, 8, 8)));
        assert!(!s.go(solid, 100, 0).is_blocked());
        assert_eq!((s.xs([solid, actor, other]), s.events()), ([100, 102, 30], vec![]));
    });
}

#[test]
fn a_squished_body_stays_and_one_event_names_pusher_and_blocker() {
    everywhere(|s| {
        let (solid, actor, wall) = (s.solid((0, 0, 2, 8)), s.actor((10, 0, 8, 8)), s.solid((60, 0, 8, 8)));
        assert!(!s.go(solid, 100, 0).is_blocked());
        assert_eq!(s.xs([solid, actor]), [100, 52]);
        assert_eq!(s.events(), [Happened::Squish(actor, solid, Some(wall), s.forward)]);
    });
}

#[test]
fn a_body_whose_policy_is_to_block_stops_the_solid() {
    everywhere(|s| {
        let (solid, actor) = (s.solid((0, 0, 2, 8)), s.actor((10, 0, 8, 8)));
        s.solid((60, 0, 8, 8));
        s.set(actor, setting::SQUISH, Squish::Block);
        assert_eq!(blocker(s.go(solid, 100, 0)), Some(actor));
        assert_eq!((s.xs([solid, actor]), s.events()), ([50, 52], vec![]));
    });
}

#[test]
fn a_solid_pushes_a_chain_of_any_weight_and_only_its_end_is_squished() {
    everywhere(|s| {
        let (solid, actor, wall) = (s.solid((0, 0, 8, 8)), s.actor((24, 0, 8, 8)), s.solid((36, 0, 8, 8)));
        let boxes = [8, 16].map(|x| s.pushable((x, 0, 8, 8)));
        for id in boxes {
            s.set(id, setting::WEIGHT, i32::MAX as u32);
            s.set(id, setting::SQUISH, Squish::Block);
        }
        s.go(solid, 7, 0);
        assert_eq!(s.xs([solid, boxes[0], boxes[1], actor]), [7, 15, 23, 28]);
        assert_eq!(s.events(), [Happened::Squish(actor, solid, Some(wall), s.forward)]);
    });
}

#[test]
fn a_body_on_two_platforms_is_carried_once() {
    for order in [[0, 1], [1, 0]] {
        for dx in [2, -2] {
            everywhere(|s| {
                let actor = s.actor((12, 0, 8, 8));
                let platforms = [0, 16].map(|x| s.solid((x, 8, 16, 8)));
                order.into_iter().for_each(|index| _ = s.go(platforms[index], dx, 0));
                assert_eq!(s.at(actor), (12 + dx, 0));
            });
        }
    }
}

#[test]
fn a_rider_keeps_its_carrier_when_an_older_support_comes_under_it() {
    everywhere(|s| {
        let (bank, raft, actor) = (s.solid((20, 8, 40, 8)), s.solid((0, 8, 8, 8)), s.actor((0, 0, 8, 8)));
        s.go(raft, 30, 0);
        assert_eq!((s.at(actor), s.world.carrier(actor).unwrap()), ((30, 0), Some(raft)));
        s.go(actor, 10, 0);
        assert_eq!(s.world.carrier(actor).unwrap(), Some(bank));
    });
}

#[test]
fn a_blocked_rider_stays_behind_and_neither_pushes_nor_climbs() {
    for is_box in [false, true] {
        everywhere(|s| {
            let (platform, rider) = (s.solid((-20, 8, 28, 8)), s.pusher((0, 0, 8, 8), 9));
            let obstacle = if is_box { s.pushable((11, 6, 8, 2)) } else { s.solid((11, 6, 8, 2)) };
            if is_box {
                s.set(obstacle, setting::RIDES, false);
            }
            s.set(rider, setting::CLIMB, 4);
            s.go(platform, 10, 0);
            assert_eq!((s.xs([platform, obstacle]), s.at(rider), s.events()), ([-10, 11], (3, 0), vec![]));
        });
    }
}

#[test]
fn a_stack_stays_on_a_platform_that_falls() {
    everywhere(|s| {
        let (rider, carried, platform) =
            (s.actor((0, 0, 8, 8)), s.pushable((0, 8, 8, 8)), s.solid((0, 16, 8, 2)));
        s.go(platform, 0, 50);
        assert_eq!((s.ys([rider, carried]), s.is_supported(rider)), ([50, 58], true));
    });
}

#[test]
fn riders_in_a_row_do_not_block_each_other() {
    for dx in [4, -4] {
        everywhere(|s| {
            let (boxes, platform) = ([0, 8].map(|x| s.pushable((x, 0, 8, 8))), s.solid((0, 8, 16, 8)));
            s.go(platform, dx, 0);
            assert_eq!(s.xs(boxes), [dx, 8 + dx]);
        });
    }
}

#[test]
fn a_lift_raises_a_stack_once() {
    everywhere(|s| {
        let (lift, boxes) = (s.solid((0, 16, 8, 4)), [8, 0].map(|y| s.pushable((0, y, 8, 8))));
        s.go(lift, 0, -4);
        assert_eq!((s.ys(boxes), s.events()), ([4, -4], vec![]));
    });
}

#[test]
fn a_rising_one_way_takes_whoever_stands_on_it_or_above_it() {
    everywhere(|s| {
        s.solid((0, 100, 16, 8));
        let actors = [(12, 84, 8, 16), (24, 70, 8, 16), (24, 85, 8, 16)].map(|rect| s.actor(rect));
        let ledge = s.ledge((16, 100, 32, 2));
        s.go(ledge, 0, -4);
        assert_eq!(s.ys(actors), [80, 70, 85]);
        s.go(ledge, 0, -36);
        assert_eq!((s.at(ledge).1, s.ys(actors)), (60, [44, 44, 85]));
    });
}

#[test]
fn a_rising_one_way_passes_through_a_blocked_body() {
    everywhere(|s| {
        let (actor, ledge) = (s.actor((0, 0, 8, 8)), s.ledge((0, 8, 8, 2)));
        s.solid((0, -10, 8, 7));
        s.set(actor, setting::SQUISH, Squish::Block);
        assert!(!s.go(ledge, 0, -20).is_blocked());
        assert_eq!((s.ys([actor, ledge]), s.events()), ([-3, -12], vec![]));
    });
}

#[test]
fn a_one_way_that_moves_sideways_carries_but_does_not_push() {
    everywhere(|s| {
        let (rider, beside, ledge) = (s.actor((0, 0, 8, 8)), s.actor((10, 4, 8, 8)), s.ledge((0, 8, 8, 2)));
        s.go(ledge, 20, 0);
        assert_eq!(s.xs([rider, beside]), [20, 10]);
    });
}

#[test]
fn a_body_rides_the_wall_that_it_clings_to_or_nothing_at_all() {
    everywhere(|s| {
        let wall = s.solid((8, 0, 8, 40));
        let [clinging, loose, unseated] = [(0, 0, 8, 8), (0, 20, 8, 8), (8, -8, 8, 8)].map(|r| s.actor(r));
        s.set(clinging, setting::CLING, Some(s.forward));
        s.set(unseated, setting::RIDES, false);
        s.go(wall, 0, 5);
        s.go(wall, 3, 0);
        assert_eq!([clinging, loose, unseated].map(|id| s.at(id)), [(3, 5), (0, 20), (8, -8)]);
        s.go(wall, -2, 0);
        assert_eq!(s.at(clinging), (1, 5), "it is pushed or carried, not both");
    });
}

#[test]
fn a_solid_neither_pushes_nor_carries_a_body_that_masks_it_out() {
    everywhere(|s| {
        let (solid, actors) = (s.solid((0, 8, 8, 8)), [(0, 0, 8, 8), (8, 8, 8, 8)].map(|rect| s.actor(rect)));
        actors.into_iter().for_each(|id| s.set(id, setting::MASK, 2));
        s.go(solid, 4, 0);
        assert_eq!(s.xs(actors), [0, 8]);
    });
}

#[test]
fn a_pushed_body_climbs_by_its_own_setting() {
    everywhere(|s| {
        let (solid, actor) = (s.solid((0, -40, 8, 48)), s.actor((8, 0, 8, 8)));
        s.solid((0, 8, 20, 8));
        s.ramp((20, -8, 16, 16));
        s.set(actor, setting::CLIMB, 1);
        s.go(solid, 14, 0);
        assert_eq!((s.at(actor), s.events()), ((22, -10), vec![]));
    });
}

#[test]
fn lift_speed_is_the_velocity_of_the_carrier_until_it_expires() {
    everywhere(|s| {
        let (platform, rider, pushed) = (s.solid((0, 8, 8, 8)), s.actor((0, 0, 8, 8)), s.actor((8, 8, 8, 8)));
        s.set(rider, setting::LIFT_TIME, 0.5);
        s.set_velocity(platform, 30.0, -60.0);
        s.go(platform, 1, 0);
        s.set_velocity(platform, 0.0, 0.0);
        let (lifted, none) = ((30.0, -60.0), (0.0, 0.0));
        for expected in [[lifted, lifted], [lifted, none], [none, none]] {
            assert_eq!([rider, pushed].map(|id| s.flattened(s.world.lift_speed(id).unwrap())), expected);
            s.world.step(0.25).unwrap();
        }
    });
}
