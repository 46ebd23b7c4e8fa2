//! Nudge and snap see the whole move.

use crate::stage::{Stage, flat, play, ramp, ramp_down, upright};
use terrace::{Axis, Dir, LineOptions, MoveOptions, View, setting};

/// Each call that has a heading, as a move by these amounts.
const WHOLE_MOVES: [fn(&mut Stage, terrace::Id, f32, f32); 4] = [
    |s, id, x, y| _ = s.go(id, x, y),
    |s, id, x, y| _ = s.line(id, x, y, LineOptions::SLIDE),
    |s, id, x, y| {
        s.set_velocity(id, x, y);
        s.world.step(1.0).unwrap();
    },
    |s, id, x, y| {
        for &axis in &Axis::ALL[..if s.frame.view == View::TopDown { 3 } else { 2 }] {
            s.world.move_with(id, s.amounts(x, y), MoveOptions::default().only(axis)).unwrap();
        }
    },
];

#[test]
fn a_body_that_heads_into_a_corner_gets_past_it_whatever_its_nudge() {
    for (index, whole_move) in WHOLE_MOVES.into_iter().enumerate() {
        for (size, nudge, speed) in [(12, 3, 1.06), (12, 1, 1.0), (7, 6, 0.7), (16, 4, 2.5)] {
            for (x, y) in [(0, 1), (1, 0), (0, 0), (0, 3), (-4, -3)] {
                play(flat(), |s| {
                    s.solid(&[(100, 100, 64, 64)]);
                    let actor = s.actor((100 - size + x, 100 - size + y, size, size));
                    Dir::ALL[..4].iter().for_each(|&dir| s.nudge(actor, dir, nudge));
                    (0..(160.0 / speed) as i32).for_each(|_| whole_move(s, actor, speed, speed));
                    let at = s.at(actor);
                    assert!(
                        at.0.min(at.1) > 110,
                        "call {index}, size {size}, nudge {nudge}, ({x}, {y}): {at:?}"
                    );
                });
            }
        }
    }
}

#[test]
fn a_platformer_is_still_nudged_on_to_a_ledge_and_round_a_ceiling() {
    // A nudge never shifts along z.
    play(upright().into_iter().filter(|frame| frame.view == View::Side).collect(), |s| {
        s.solid(&[(0, 0, 16, 8), (100, 0, 16, 64)]);
        let jumper = s.actor((14, 8, 8, 11));
        s.nudge(jumper, Dir::NegY, 4);
        assert_eq!(s.go(jumper, 0.0, -2.0), (2, -2));
        let dasher = s.actor((92, -9, 8, 11));
        s.nudge(dasher, Dir::PosX, 4);
        s.go(dasher, 3.0, 0.2);
        assert_eq!(s.at(dasher), (95, -11));
    });
}

#[test]
fn neither_snap_nor_catch_pulls_a_jump_down() {
    for (index, whole_move) in WHOLE_MOVES.into_iter().enumerate() {
        for (snap, catch) in [(1, false), (4, false), (0, true)] {
            play(upright(), |s| {
                s.solid(&ramp_down((0, 0, 16, 16)));
                let actor = s.actor((6, -5, 8, 11));
                s.set(actor, setting::SNAP, snap);
                s.set(actor, setting::CATCH, catch);
                assert!(s.is_supported(actor));
                whole_move(s, actor, 4.0, -2.0);
                assert_eq!(s.at(actor), (10, -7), "call {index}");
            });
        }
    }
}

#[test]
fn an_exact_move_and_a_move_along_one_axis_have_no_heading() {
    play(upright().into_iter().filter(|frame| frame.down.axis() != Axis::X).collect(), |s| {
        s.solid(&ramp_down((0, 0, 16, 16)));
        let [exact, single] = [(); 2].map(|()| s.actor((6, -5, 8, 11)));
        [exact, single].into_iter().for_each(|id| s.set(id, setting::SNAP, 1));
        s.world.move_exact(exact, s.vector(4, -2)).unwrap();
        s.world.move_axis(single, s.frame.right.axis(), 4.0 * s.frame.right.sign() as f32).unwrap();
        assert_eq!([exact, single].map(|id| s.at(id)), [(10, -3), (10, -1)]);
    });
}

#[test]
fn a_one_sided_nudge_never_goes_against_the_heading() {
    // Going left, it bumps its head. Going straight up or right, it gets round the corner.
    for (across, expected) in [(-1.0, (13, 8)), (-0.1, (14, 8)), (0.0, (16, 6)), (0.1, (16, 6))] {
        play(upright(), |s| {
            s.solid(&[(0, 0, 16, 8)]);
            let actor = s.actor((14, 8, 8, 11));
            s.nudge(actor, Dir::NegY, 4);
            s.set(actor, setting::NUDGE_ONE_SIDED, true);
            s.reload();
            s.go(actor, across, -2.0);
            assert_eq!(s.at(actor), expected);
        });
    }
}

#[test]
fn one_sided_nudges_of_one_move_add_up_to_the_nudge_at_most() {
    for nudge in [1, 3] {
        play(upright(), |s| {
            s.solid(&ramp((0, 0, 32, 32)));
            let actor = s.actor((20, -7, 8, 11));
            s.nudge(actor, Dir::PosY, nudge);
            s.set(actor, setting::NUDGE_ONE_SIDED, true);
            for _ in 0..2 {
                assert_eq!(s.go(actor, 0.0, 12.0), (-i32::from(nudge), nudge.into()));
            }
        });
    }
}
