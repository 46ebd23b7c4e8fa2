//! Which holder carries a body, and the lift speed that it gives.

use crate::stage::{Rect, Stage, play, upright};
use terrace::{Id, Role};

/// A still solid and a one-way, made in either order. Returns the one-way.
fn ledge_and_lift(s: &mut Stage, ledge: Rect, lift: Rect, is_ledge_first: bool) -> Id {
    if is_ledge_first {
        s.solid(&[ledge]);
    }
    let lift = s.ledge(&[lift]);
    if !is_ledge_first {
        s.solid(&[ledge]);
    }
    lift
}

#[test]
fn a_platform_that_passes_through_a_ledge_leaves_the_body_that_stands_on_it() {
    for is_ledge_first in [false, true] {
        // The last two hang over an end of the ledge.
        for (x, speed) in [(12, 1.0), (12, 7.0), (0, 0.5), (-5, 1.0), (29, 3.0)] {
            play(upright(), |s| {
                let lift = ledge_and_lift(s, (0, 100, 32, 32), (-40, 100, 32, 4), is_ledge_first);
                let hero = s.hero(x, 84);
                for tick in 0..(100.0 / speed) as i32 {
                    s.go(lift, speed, 0.0);
                    s.ticks(1);
                    if tick % 16 == 0 {
                        s.reload();
                    }
                }
                assert_eq!((s.at(hero), s.lift_speed(hero)), ((x, 84), (0.0, 0.0)));
            });
        }
    }
}

#[test]
fn a_rider_stays_on_its_platform_while_that_passes_through_a_ledge() {
    for is_ledge_first in [false, true] {
        play(upright(), |s| {
            let lift = ledge_and_lift(s, (0, 100, 32, 32), (-40, 100, 32, 4), is_ledge_first);
            let hero = s.hero(-30, 84);
            s.set_velocity(lift, 60.0, 0.0);
            s.ticks(100);
            assert_eq!(s.at(hero), (70, 84));
        });
    }
}

#[test]
fn a_body_on_two_holders_rides_the_one_under_most_of_it() {
    for is_ledge_first in [false, true] {
        for (x, expected) in [(-6, -16), (-2, -2)] {
            play(upright(), |s| {
                let lift = ledge_and_lift(s, (0, 100, 32, 32), (-32, 100, 32, 4), is_ledge_first);
                let hero = s.hero(x, 84);
                s.go(lift, -10.0, 0.0);
                assert_eq!(s.at(hero), (expected, 84));
            });
        }
    }
}

#[test]
fn a_moving_one_way_does_not_grab_a_body_that_jumps_through_it() {
    for (speed, jump) in [(240.0, -120.0), (-60.0, -120.0), (240.0, -60.0)] {
        play(upright(), |s| {
            let (lift, actor) = (s.ledge(&[(0, 11, 32, 4)]), s.actor((8, 2, 8, 11)));
            s.set_velocity(lift, speed, 0.0);
            s.set_velocity(actor, 0.0, jump);
            for _ in 0..4 {
                s.ticks(1);
                assert_eq!((s.at(actor).0, s.lift_speed(actor)), (8, (0.0, 0.0)));
            }
        });
    }
}

#[test]
fn a_jump_off_a_platform_keeps_its_lift_speed_and_a_teleport_clears_it() {
    play(upright(), |s| {
        let (lift, jumper, respawned) = (s.body((0, 16, 64, 8), Role::Solid, 0), s.hero(8, 0), s.hero(24, 0));
        s.set_velocity(lift, 120.0, 0.0);
        s.ticks(2);
        s.set_velocity(jumper, 0.0, -200.0);
        s.world.teleport(respawned, s.position(respawned, 500, 0)).unwrap();
        assert_eq!(s.lift_speed(respawned), (0.0, 0.0));
        s.ticks(2);
        assert_eq!([jumper, respawned].map(|id| s.lift_speed(id)), [(120.0, 0.0), (0.0, 0.0)]);
    });
}

#[test]
fn a_lift_speed_and_a_remainder_that_are_set_act_like_ones_that_were_earned() {
    play(upright(), |s| {
        let actor = s.actor((0, 0, 8, 8));
        s.world.set_lift_speed(actor, s.amounts(30.0, -5.0)).unwrap();
        s.world.set_remainder(actor, s.amounts(0.4, -0.4)).unwrap();
        s.reload();
        assert_eq!(s.go(actor, 0.2, -0.2), (1, -1));
        // It lasts for the default lift time, which is nine ticks.
        s.ticks(8);
        assert_eq!(s.lift_speed(actor), (30.0, -5.0));
        s.ticks(2);
        assert_eq!(s.lift_speed(actor), (0.0, 0.0));
    });
}
