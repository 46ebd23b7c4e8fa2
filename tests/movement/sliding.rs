//! Sliding along walls as maps draw them, held to the geometry of the outlines that they were drawn from.

use crate::lines::{assert_never_returns, length};
use crate::stage::{Rect, Stage, flat, play, some_flat, traced};
use fastrand::Rng;
use terrace::polygon_boxes;

/// Steps that rise to the right from (0, 0), with as many before it.
fn staircase(rise: i32, run: i32) -> Vec<Rect> {
    let count = 150 / rise.max(run);
    (-count..count).map(|index| (index * run, -(index + 1) * rise, run, (index + 1 + count) * rise)).collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

#[test]
fn a_coarse_staircase_is_a_slope_unless_its_steps_are_corners() {
    let mut faults = Vec::new();
    for (short, long) in [(2, 2), (3, 3), (4, 4), (2, 5), (3, 4), (2, 8), (4, 5), (4, 8), (3, 12), (4, 16)] {
        for (rise, run) in [(short, long), (long, short)] {
            play(some_flat().into_iter().step_by(3).collect(), |s| {
                s.solid(&staircase(rise, run));
                for (x, y) in [(1.5, 0.0), (0.0, 1.5), (0.6, 0.0), (0.0, 6.0)] {
                    let actor = s.actor((-8, -8, 8, 8));
                    let speed = (x * run as f32 + y * rise as f32) / length((rise, run));
                    let (moves, mut longest) = ((110.0 / speed) as i32, 0.0_f32);
                    (0..moves).for_each(|_| longest = longest.max(length(s.slide(actor, x, y))));
                    let went = length((s.at(actor).0 + 8, s.at(actor).1 + 8));
                    if (went / (moves as f32 * speed) - 1.0).abs() > 0.1 || longest > x + y + 1.5 {
                        faults.push(format!(
                            "{rise} by {run}, ({x}, {y}): {went:.0} of 110, {longest:.1} at once"
                        ));
                    }
                    s.world.remove(actor).unwrap();
                }
            });
        }
    }
    assert_none(&faults);
}

#[test]
fn a_slide_gets_past_a_small_bump_in_a_wall_at_no_more_than_its_speed() {
    for depth in 1..=4 {
        for (x, y) in [(1.5, 0.0), (1.06, 1.06), (0.5, 0.2), (5.0, 5.0)] {
            play(some_flat(), |s| {
                s.solid(&[(-32, 0, 200, 16), (20, -depth, 30, depth)]);
                let actor = s.actor((0, -8, 8, 8));
                for _ in 0..(70.0 / x) as i32 {
                    assert!(length(s.slide(actor, x, y)) <= x.hypot(y) + 1.5, "{depth} px, ({x}, {y})");
                }
                assert!(s.at(actor).0 > 60, "{depth} px, ({x}, {y}): {:?}", s.at(actor));
            });
        }
    }
}

#[test]
fn a_slanted_wall_that_ends_at_a_square_one_stops_a_slide_of_any_speed() {
    for speed in [0.7, 3.0, 11.0, 60.0] {
        play(some_flat(), |s| {
            s.solid(&traced(polygon_boxes, &[(0, 0), (32, -32), (32, -99), (48, -99), (48, 0)]));
            let actor = s.actor((-8, -8, 8, 8));
            (0..200).for_each(|_| _ = s.slide(actor, speed, 0.0));
            assert!(matches!(s.at(actor), (24, -41..=-40)), "at {speed}: {:?}", s.at(actor));
        });
    }
}

#[test]
fn a_diagonal_slide_is_not_caught_where_a_slope_ends_at_a_square_face() {
    for (run, last) in [(2, 1), (2, 2), (3, 1), (3, 2), (4, 1)] {
        play(some_flat(), |s| {
            // The last step is `last` pixels long.
            s.solid(
                &(0..20)
                    .map(|row| {
                        (-96, -row, 96 - (row * run - run + last).max(0), if row == 0 { 40 } else { 1 })
                    })
                    .collect::<Vec<_>>(),
            );
            for (speed, start) in
                [0.5, 1.06, 3.0].into_iter().flat_map(|speed| (-3..=3).map(move |y| (speed, y)))
            {
                let actor = s.actor((6, start - 14, 8, 8));
                (0..(90.0 / speed) as i32).for_each(|_| _ = s.slide(actor, -speed, speed));
                let (x, y) = s.at(actor);
                assert!(
                    x < -20 || y > 20,
                    "1 in {run}, ending in {last}, from {start} at {speed}: ({x}, {y})"
                );
                s.world.remove(actor).unwrap();
            }
        });
    }
}

#[test]
fn a_slide_follows_a_winding_wall_to_its_end_in_the_time_that_its_stretches_take() {
    let (frames, mut faults) = (flat(), Vec::new());
    for seed in 0..400 {
        let (mut rng, s) = (Rng::with_seed(seed), &mut Stage::new(frames[seed as usize * 7 % frames.len()]));
        // Every stretch faces the move, and leads on at a good share of its speed.
        let ((y, x), speed) =
            ((rng.i32(0..6) as f32 * 9.0).to_radians().sin_cos(), [0.5, 1.5, 2.3, 8.0][rng.usize(..4)]);
        let (mut points, mut expected, size) = (vec![(0, 0)], 0.0, (rng.i32(4..18), rng.i32(4..18)));
        while points.len() < 5 {
            let (run, rise, &(left, top)) = (rng.i32(8..48), rng.i32(8..48), points.last().unwrap());
            let share = (x * run as f32 - y * rise as f32) / length((run, rise));
            if run <= 4 * rise && rise <= 4 * run && share > 0.23 {
                points.push((left + run, top - rise));
                expected += length((run, rise)) / (share * speed);
            }
        }
        let end = points[4].0;
        s.solid(&traced(polygon_boxes, &[points.clone(), vec![(end, 0)]].concat()));
        s.solid(&[(-32, 0, 40, 8)]);
        let actor = s.actor((-size.0, -size.1, size.0, size.1));
        let mut path = vec![s.at(actor)];
        while s.at(actor).0 + size.0 < end && (path.len() as f32) < 2.0 * expected {
            s.slide(actor, x * speed, y * speed);
            path.push(s.at(actor));
        }
        let scene = format!("seed {seed}, {points:?}, {size:?} by ({}, {})", x * speed, y * speed);
        assert_never_returns(&path, &scene);
        if (path.len() as f32 - 1.0 - expected).abs() > 0.1 * expected + 1.0 {
            faults.push(format!(
                "{scene}: at {:?} after {} moves, and not {expected:.0}",
                s.at(actor),
                path.len() - 1
            ));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_slide_gets_through_a_slanted_corridor_with_little_to_spare() {
    for (rise, run) in [(1, 1), (1, 2), (2, 1), (1, 4), (4, 1), (2, 3)] {
        for (x, y) in [(1.5, 0.0), (0.0, -1.5), (1.06, -1.06), (9.0, 0.0)] {
            play(some_flat().into_iter().step_by(2).collect(), |s| {
                let (wide, tall) = (96 * run / rise.max(run), 96 * rise / rise.max(run));
                s.solid(&traced(polygon_boxes, &[(-wide, tall), (wide, -tall), (wide, tall)]));
                let roof = [(-wide, tall), (wide, -tall), (-wide, -tall)].map(|(x, y)| (x - 10, y - 10));
                s.solid(&traced(polygon_boxes, &roof));
                let actor = s.actor((-9, -9, 8, 8));
                let speed = (x * run as f32 - y * rise as f32) / length((rise, run));
                (0..(70.0 / speed) as i32).for_each(|_| _ = s.slide(actor, x, y));
                let went = length((s.at(actor).0 + 9, s.at(actor).1 + 9));
                assert!((56.0..78.0).contains(&went), "{rise} in {run}, ({x}, {y}): {went} of 70");
            });
        }
    }
}

#[test]
fn a_funnel_leads_a_slide_into_a_door_that_it_just_fits() {
    for (depth, spare) in [(40, 0), (40, 1), (12, 0), (120, 2)] {
        for speed in [0.8, 1.5, 4.0, 30.0] {
            play(some_flat().into_iter().step_by(2).collect(), |s| {
                for (jamb, way) in [(0, -1), (10 + spare, 1)] {
                    let outer = jamb + 40 * way;
                    s.solid(&traced(
                        polygon_boxes,
                        &[(0, outer), (depth, jamb), (depth + 16, jamb), (depth + 16, outer)],
                    ));
                }
                for y in [-25, -2, 19] {
                    let actor = s.actor((-12, y, 10, 10));
                    (0..(400.0 / speed) as i32).for_each(|_| _ = s.slide(actor, speed, 0.0));
                    assert!(
                        s.at(actor).0 > depth + 16,
                        "{depth} deep, from {y} at {speed}: {:?}",
                        s.at(actor)
                    );
                }
            });
        }
    }
}
