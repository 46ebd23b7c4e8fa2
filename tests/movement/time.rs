//! What `step` tells the game: hits, bounces and exact falls.

use crate::stage::{Stage, assert_near, flat, play, ramp, some_upright, upright};
use terrace::{Dir, Event, Id, Role, setting};

/// Each hit's body, what it hit, the tag, the direction and the speed.
fn hits(s: &mut Stage) -> Vec<(Id, Option<Id>, u32, Dir, f32)> {
    let hit = |event| match event {
        Event::Hit { body, other, tag, dir, speed, .. } => (body, other, tag, dir, speed),
        other => panic!("{other:?} is no hit"),
    };
    s.events().into_iter().map(hit).collect()
}

#[test]
fn an_exact_fall_is_the_same_at_every_frame_rate() {
    for rate in [10, 30, 60, 144, 240] {
        play(upright(), |s| {
            s.solid(&[(0, 200, 64, 16)]);
            let (jumper, faller, capped) = (s.hero(8, 184), s.hero(100, 0), s.hero(200, 0));
            [jumper, faller, capped].into_iter().for_each(|id| s.set(id, setting::EXACT_FALL, true));
            s.set(capped, setting::MAX_FALL, 200.0);
            s.set_velocity(jumper, 0.0, -300.0);
            s.reload();
            let heights =
                (0..rate).map(|_| (s.world.step(1.0 / rate as f32).unwrap(), 184 - s.at(jumper).1).1);
            assert_near(heights.max().unwrap() as f32, 50.0, 1.0);
            assert_eq!(s.at(jumper), (8, 184));
            assert_near(s.at(faller).1 as f32, 450.0, 1.0);
            assert_near(s.at(capped).1 as f32, 200.0 - 200.0 * 200.0 / 1800.0, 1.0);
        });
    }
}

#[test]
fn a_box_that_lands_reports_one_hit_with_its_speed() {
    for height in [2, 50, 51, 52, 53, 200] {
        play(upright(), |s| {
            let floor = s.ground(&[(0, 200, 64, 16)], Role::Solid, 4);
            let [loud, quiet] = [0, 32].map(|x| s.pushable((x, 184 - height, 16, 16)));
            [loud, quiet].into_iter().for_each(|id| _ = s.walker(id, 0));
            s.set(loud, setting::REPORT_HITS, true);
            s.reload();
            s.ticks(120);
            let hits = hits(s);
            assert_eq!(hits.len(), 1, "from {height} px: {hits:?}");
            assert_eq!(hits[0], (loud, Some(floor), 4, s.frame.down, hits[0].4));
            // Within what gravity adds in a tick.
            assert_near(hits[0].4, (2.0 * 900.0 * height as f32).sqrt(), 22.0);
        });
    }
}

#[test]
fn a_box_that_is_thrown_at_a_wall_reports_it_and_bounces() {
    for bounce in [0.0, 0.5, 1.0] {
        play(flat(), |s| {
            let (wall, thrown) = (s.solid(&[(48, -64, 16, 128)]), s.pushable((0, 0, 16, 16)));
            s.set(thrown, setting::REPORT_HITS, true);
            s.set(thrown, setting::BOUNCE, bounce);
            s.set(thrown, setting::CATCH, false);
            s.set_velocity(thrown, 120.0, 30.0);
            s.reload();
            s.ticks(60);
            assert_eq!(hits(s), [(thrown, Some(wall), 0, s.frame.right, 120.0)]);
            assert_eq!(s.velocity(thrown), (-120.0 * bounce, 30.0));
        });
    }
}

#[test]
fn a_ball_bounces_lower_each_time_and_comes_to_rest() {
    for (bounce, is_exact) in [(0.5, true), (0.5, false), (0.9, true), (0.9, false)] {
        for height in [99, 100, 101, 102] {
            play(some_upright(), |s| {
                s.solid(&[(0, 8, 64, 16)]);
                let ball = s.pushable((8, -height, 8, 8));
                s.walker(ball, 0);
                s.set(ball, setting::BOUNCE, bounce);
                s.set(ball, setting::EXACT_FALL, is_exact);
                let heights: Vec<_> = (0..700).map(|_| (s.ticks(1), -s.at(ball).1).1).collect();
                let rebound = heights.iter().skip_while(|&&height| height > 0).max().unwrap();
                assert_near(*rebound as f32, height as f32 * bounce * bounce, 8.0);
                assert!(
                    s.world.is_at_rest(u32::MAX),
                    "bounce {bounce}, exact {is_exact}: {:?}",
                    &heights[680..]
                );
            });
        }
    }
}

#[test]
fn a_ball_bounces_off_a_slanted_wall_as_off_a_mirror() {
    play(flat(), |s| {
        s.solid(&ramp((-48, -48, 96, 96)));
        let ball = s.actor((-40, -8, 8, 8));
        s.set(ball, setting::BOUNCE, 1.0);
        s.set_velocity(ball, 120.0, 0.0);
        s.ticks(30);
        assert_near(s.velocity(ball).0, 0.0, 6.0);
        assert_near(s.velocity(ball).1, -120.0, 6.0);
    });
}

#[test]
fn a_perfect_ball_with_an_exact_fall_keeps_its_height_at_every_frame_rate() {
    for rate in [30, 60, 144] {
        play(some_upright(), |s| {
            s.solid(&[(0, 8, 64, 16)]);
            let ball = s.pushable((8, -80, 8, 8));
            s.walker(ball, 0);
            s.set(ball, setting::BOUNCE, 1.0);
            s.set(ball, setting::EXACT_FALL, true);
            let heights = (0..12 * rate).map(|_| (s.world.step(1.0 / rate as f32).unwrap(), -s.at(ball).1).1);
            assert_near(heights.skip(11 * rate as usize).max().unwrap() as f32, 80.0, 1.0);
        });
    }
}

#[test]
fn a_ball_that_is_dropped_on_a_slope_bounces_down_it() {
    for (rise, run) in [(1, 3), (1, 1), (3, 1)] {
        play(some_upright(), |s| {
            s.solid(&[vec![(-900, 0, 900, 16)], ramp((0, -24 * rise, 24 * run, 24 * rise))].concat());
            let ball = s.pushable((12 * run, -120, 6, 6));
            s.walker(ball, 0);
            s.set(ball, setting::BOUNCE, 0.6);
            s.set(ball, setting::BRAKING, 300.0);
            s.ticks(400);
            assert!(
                s.at(ball).0 < -6 && s.at(ball).1 == -6 && s.world.is_at_rest(u32::MAX),
                "{:?}",
                s.at(ball)
            );
        });
    }
}
