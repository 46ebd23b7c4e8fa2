//! Straight moves, and sliding.

use crate::stage::{
    ALL_LAYERS, Form, Rect, Stage, alike, assert_near, flat, play, ramp, ramp_down, sloped_ceiling,
    some_flat, upright,
};
use terrace::{Axis, Box3, Dir, LineOptions, Role, Vec3, View, World};

pub fn length((x, y): (i32, i32)) -> f32 {
    (x as f32).hypot(y as f32)
}

/// Rise and run.
const SLOPES: [(i32, i32); 11] =
    [(1, 4), (1, 3), (2, 5), (1, 2), (2, 3), (1, 1), (3, 2), (2, 1), (5, 2), (3, 1), (4, 1)];

/// A wall that rises to the right through (0, 0), and reaches 120 px or more each way.
fn slanted_wall(rise: i32, run: i32) -> Vec<Rect> {
    let times = 120 / rise.max(run);
    ramp((-run * times, -rise * times, 2 * run * times, 2 * rise * times))
}

#[test]
fn a_straight_move_meets_what_is_on_its_line_and_nothing_else() {
    for options in [LineOptions::default(), LineOptions::SLIDE] {
        play(flat(), |s| {
            let sensor = s.ground(&[(16, 16, 16, 16)], Role::Sensor, 3);
            s.solid(&[(42, 2, 4, 4), (2, 42, 4, 4)]);
            let actor = s.actor((0, 0, 8, 8));
            assert_eq!(s.line(actor, 40.0, 40.0, options).hits, [None; 3]);
            assert_eq!(s.at(actor), (40, 40));
            assert_eq!(s.contacts(), [(true, sensor, actor, 3), (false, sensor, actor, 3)]);
        });
    }
    play(flat(), |s| {
        let (post, actor) = (s.solid(&[(24, 21, 4, 6)]), s.actor((0, 0, 8, 8)));
        let hit = s.line(actor, 40.0, 40.0, LineOptions::default()).hit(s.frame.right.axis()).unwrap();
        assert_eq!((hit.body, hit.dir, s.at(actor).0), (Some(post), s.frame.right, 16));
        assert!((16..=17).contains(&s.at(actor).1));
    });
}

#[test]
fn a_bullet_stops_within_a_pixel_of_where_its_line_meets_a_wall() {
    for across in [-300, -97, -40, -1, 0, 13, 50, 99, 250] {
        play(some_flat(), |s| {
            s.solid(&[(52, -200, 1, 400)]);
            let bullet = s.actor((0, 0, 2, 2));
            s.line(bullet, 100.0, across as f32, LineOptions::default());
            assert_eq!(s.at(bullet).0, 50);
            // It may go on across until its next pixel along x is due.
            assert_near(s.at(bullet).1 as f32, across as f32 / 2.0, 1.0 + (across as f32 / 200.0).abs());
        });
    }
}

#[test]
fn a_straight_move_in_three_dimensions_passes_through_its_middle() {
    let (mut world, cube) =
        (World::new(View::TopDown), |x, y, z| Box3::new(Vec3::new(x, y, z), Vec3::new(2, 2, 2)));
    let (middle, bullet) =
        (world.add_sensor(cube(30, -20, 45)).unwrap(), world.add_actor(cube(0, 0, 0)).unwrap());
    let result = world.move_line(bullet, 60.0, -40.0, 90.0, LineOptions::default()).unwrap();
    assert_eq!(result.moved, Vec3::new(60, -40, 90));
    assert!(matches!(world.take_event(), Some(terrace::Event::Enter { sensor, .. }) if sensor == middle));
}

#[test]
fn a_box_cast_and_a_batch_give_what_the_move_gives() {
    for options in [LineOptions::default(), LineOptions::SLIDE] {
        play(some_flat(), |s| {
            s.solid(&slanted_wall(1, 2));
            s.ground(&[(-30, -40, 8, 30)], Role::Sensor, 0);
            let ids = [(); 2].map(|()| s.actor((-60, -30, 8, 8)));
            let (amounts @ [dx, dy, dz], before) = (s.amounts(90.3, 31.0), s.world.save_snapshot());
            let cast = s.world.try_move_line(ids[0], dx, dy, dz, options, ALL_LAYERS).unwrap();
            let masked = s.world.try_move_line(ids[0], dx, dy, dz, options, 2).unwrap();
            assert_eq!((s.offset(masked.moved), masked.hits), ((90, 31), [None; 3]));
            assert!(cast.hits != [None; 3] && s.world.save_snapshot() == before);
            assert_eq!(s.line(ids[0], 90.3, 31.0, options), cast);
            let mut reports = Vec::new();
            s.world
                .move_line_many(&ids[1..], &[amounts], options, |index, result| {
                    reports.push((index, *result))
                })
                .unwrap();
            assert_eq!(reports, [(0, cast)]);
        });
    }
}

#[test]
fn a_slow_diagonal_does_not_wobble() {
    for (first, speed) in [((0.5, 0.0), 0.7), ((0.0, -0.4), 0.3), ((0.3, -0.3), 1.06)] {
        for options in [LineOptions::default(), LineOptions::SLIDE] {
            play(some_flat(), |s| {
                let actor = s.actor((0, 0, 8, 8));
                s.line(actor, first.0, first.1, options);
                for _ in 0..60 {
                    let result = s.line(actor, speed, speed, options);
                    let (x, y) = s.offset(result.moved);
                    assert_eq!(x, y, "after {first:?}, at {speed}");
                }
                assert_near(s.at(actor).0 as f32, 60.0 * speed, 1.0);
            });
        }
    }
}

#[test]
fn small_straight_moves_add_up_on_each_axis() {
    for (x, y) in [(0.7, 0.2), (0.05, -1.3), (-2.4, 2.3), (0.11, 0.1)] {
        play(some_flat(), |s| {
            let actor = s.actor((0, 0, 8, 8));
            (0..200).for_each(|_| _ = s.slide(actor, x, y));
            assert_near(s.at(actor).0 as f32, 200.0 * x, 1.5);
            assert_near(s.at(actor).1 as f32, 200.0 * y, 1.5);
        });
    }
}

#[test]
fn a_body_that_walks_into_a_slanted_wall_goes_along_it() {
    for (rise, run, nudge, expected) in [(1, 1, 0, 64.0), (2, 1, 0, 40.0), (1, 1, 3, 64.0), (2, 1, 3, 40.0)] {
        play(flat(), |s| {
            s.solid(&slanted_wall(rise, run));
            let actor = s.actor((-8, -8, 8, 8));
            Dir::ALL[..4].iter().for_each(|&dir| s.nudge(actor, dir, nudge));
            (0..60).for_each(|_| _ = s.slide(actor, 1.5, 0.0));
            assert_near(length((s.at(actor).0 + 8, s.at(actor).1 + 8)), expected, expected / 10.0);
        });
    }
}

#[test]
fn a_slide_is_still_nudged_round_a_square_corner() {
    play(flat(), |s| {
        s.solid(&[(8, 5, 32, 32)]);
        let actor = s.actor((0, 0, 8, 8));
        s.nudge(actor, Dir::PosX, 3);
        assert_eq!(s.slide(actor, 10.0, 0.0), (10, -3));
    });
}

#[test]
fn a_slide_has_the_projected_speed_at_any_angle_and_is_never_faster_than_asked() {
    let mut faults = Vec::new();
    for (rise, run) in SLOPES.into_iter().chain([(0, 1)]) {
        let along = (-rise as f32).atan2(run as f32);
        play(some_flat(), |s| {
            s.solid(&if rise == 0 { vec![(-128, 0, 256, 16)] } else { slanted_wall(rise, run) });
            // The angle is between the move and the wall.
            for degrees in [5, 20, 35, 45, 60, 72, 108, 120, 135, 150, 170] {
                for (speed, size) in [(0.4, 8), (1.5, 3), (1.5, 14), (7.0, 8), (70.0, 8)] {
                    let (angle, actor) = ((degrees as f32).to_radians(), s.actor((-size, -size, size, size)));
                    let (y, x) = (along + angle).sin_cos();
                    let moves = (70.0 / (speed * angle.cos().abs())).round();
                    for _ in 0..moves as i32 {
                        let went = s.slide(actor, x * speed, y * speed);
                        if length(went) > speed + 1.5 {
                            faults.push(format!(
                                "{rise} in {run}, {degrees}°, {speed} px: one move went {went:?}"
                            ));
                        }
                    }
                    let (at, expected) = (s.at(actor), moves * speed * angle.cos());
                    let went = (at.0 + size) as f32 * along.cos() + (at.1 + size) as f32 * along.sin();
                    if (went / expected - 1.0).abs() > 0.1 {
                        faults.push(format!(
                            "{rise} in {run}, {degrees}°, {speed} px, size {size}: {went:.0} of {expected:.0}"
                        ));
                    }
                    s.world.remove(actor).unwrap();
                }
            }
        });
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(40)].join("\n"));
}

#[test]
fn a_slide_is_the_same_in_a_mirror_and_on_every_form_of_ground() {
    // Of two steps that are due at once, x goes first, so these keep the scene's x along the world's.
    let frames: Vec<_> = flat().into_iter().filter(|frame| frame.right.axis() == Axis::X).collect();
    for (rise, run) in [(1, 3), (1, 1), (5, 2)] {
        for (x, y) in [(1.3, 0.0), (0.9, 0.9), (-0.3, 2.2)] {
            alike(frames.clone(), |s| {
                s.solid(&slanted_wall(rise, run));
                let actor = s.actor((-12, -11, 8, 8));
                (0..50).map(|_| s.slide(actor, x, y)).collect::<Vec<_>>()
            });
        }
    }
}

#[test]
fn a_step_of_over_four_pixels_both_ways_is_a_corner() {
    for side in [5, 6, 16] {
        play(flat(), |s| {
            s.solid(
                &(0..8)
                    .map(|index| (index * side, -(index + 1) * side, side, (index + 1) * side))
                    .collect::<Vec<_>>(),
            );
            s.solid(&[(-32, 0, 64, 16)]);
            let actor = s.actor((-12, -8, 8, 8));
            (0..60).for_each(|_| _ = s.slide(actor, 1.5, 0.0));
            assert_eq!(s.at(actor), (-8, -8));
        });
    }
}

#[test]
fn a_flat_wall_stops_a_square_on_slide_and_a_slanting_one_goes_round_its_end() {
    play(flat(), |s| {
        s.solid(&[(8, -20, 16, 40)]);
        let actor = s.actor((0, 0, 8, 8));
        let result = s.line(actor, 9.0, 0.0, LineOptions::SLIDE);
        assert_eq!(
            (result.moved, result.hit(s.frame.right.axis()).map(|hit| hit.dir)),
            (Vec3::ZERO, Some(s.frame.right))
        );
        s.slide(actor, 50.0, 50.0);
        assert_near(s.at(actor).0 as f32, 30.0, 1.0);
        assert_near(s.at(actor).1 as f32, 50.0, 1.0);
    });
}

#[test]
fn a_body_that_is_held_into_a_corner_comes_to_rest_and_can_leave() {
    let ceiling = |(rise, run): (i32, i32)| sloped_ceiling((0, -16 * rise, 16 * run, 16 * rise));
    for upper in [(1, 1), (1, 2), (3, 1), (1, 4)] {
        for lower in [(1, 1), (2, 1), (1, 3), (0, 1)] {
            play(some_flat(), |s| {
                let end = 16 * upper.1;
                let floor = if lower.0 == 0 {
                    vec![(-64, 0, end + 64, 8)]
                } else {
                    ramp((end - 16 * lower.1, 0, 16 * lower.1, 16 * lower.0))
                };
                s.solid(&[ceiling(upper), floor].concat());
                for (x, y) in [(1.5, 0.0), (0.6, 0.05), (3.0, -0.4), (1.0, 0.1)] {
                    let actor = s.actor((end - 40, -6, 6, 6));
                    (0..200).for_each(|_| _ = s.slide(actor, x, y));
                    let rest = s.at(actor);
                    for _ in 0..30 {
                        assert_eq!(
                            s.slide(actor, x, y),
                            (0, 0),
                            "{upper:?} over {lower:?}, ({x}, {y}), at {rest:?}"
                        );
                    }
                    assert_eq!(s.slide(actor, -10.0, 0.0).0, -10);
                    s.world.remove(actor).unwrap();
                }
            });
        }
    }
}

#[test]
fn a_body_that_is_held_square_on_to_a_slanted_wall_does_not_shake() {
    for (rise, run) in SLOPES {
        play(some_flat(), |s| {
            s.solid(&slanted_wall(rise, run));
            for speed in [0.2, 0.53, 2.0] {
                let actor = s.actor((-10, -10, 8, 8));
                let path: Vec<_> = (0..90)
                    .map(|_| (s.slide(actor, rise as f32 * speed, run as f32 * speed), s.at(actor)).1)
                    .collect();
                assert_never_returns(&path, &format!("{rise} in {run}, at {speed}"));
                assert!(length((path[89].0 + 8, path[89].1 + 8)) < 9.0 * speed * length((rise, run)) + 4.0);
                s.world.remove(actor).unwrap();
            }
        });
    }
}

#[track_caller]
pub fn assert_never_returns(path: &[(i32, i32)], scene: &str) {
    let mut places = path.to_vec();
    places.dedup();
    for (index, place) in places.iter().enumerate() {
        assert!(
            !places[..index].contains(place),
            "{scene}: it comes back in {:?}",
            &places[index.saturating_sub(4)..=index]
        );
    }
}

fn disc(centre: (i32, i32), radius: i32) -> Vec<Rect> {
    let column = |x: i32| {
        let half = ((radius * radius) as f32 - (x as f32 + 0.5).powi(2)).sqrt().round() as i32;
        (centre.0 + x, centre.1 - half, 1, 2 * half)
    };
    (-radius..radius).map(column).collect()
}

#[test]
fn a_body_that_meets_a_round_pillar_off_centre_gets_round_it() {
    for radius in [8, 16, 40] {
        play(some_flat(), |s| {
            s.solid(&disc((0, 0), radius));
            for degrees in (0..360).step_by(15) {
                let (y, x) = (degrees as f32).to_radians().sin_cos();
                let (back, aside) = (radius as f32 + 12.0, radius as f32 * 0.7 + 4.0);
                let start = ((-x * back - y * aside) as i32 - 4, (-y * back + x * aside) as i32 - 4);
                let actor = s.actor((start.0, start.1, 8, 8));
                let path: Vec<_> =
                    (0..150).map(|_| (s.slide(actor, 1.5 * x, 1.5 * y), s.at(actor)).1).collect();
                assert!(
                    path[149].0 as f32 * x + path[149].1 as f32 * y > back,
                    "radius {radius}, {degrees}° from {start:?}: {:?}",
                    path[149]
                );
                s.world.remove(actor).unwrap();
            }
        });
    }
}

#[test]
fn among_any_rubble_a_slide_never_shakes_enters_a_wall_or_outruns_its_amounts() {
    let frames: Vec<_> = flat().into_iter().filter(|frame| frame.form != Form::Bodies).collect();
    for seed in 0..600 {
        let (mut rng, s) =
            (fastrand::Rng::with_seed(seed), &mut Stage::new(frames[seed as usize % frames.len()]));
        for _ in 0..10 {
            let rect = (rng.i32(-60..40), rng.i32(-60..40), rng.i32(2..40), rng.i32(2..40));
            let shapes =
                [ramp, ramp_down, sloped_ceiling, |r| vec![r], |r: Rect| disc((r.0, r.1), r.2 / 2 + 1)];
            s.solid(&shapes[rng.usize(..shapes.len())](rect));
        }
        for _ in 0..8 {
            let ((y, x), speed) =
                ((rng.i32(0..24) as f32 * 15.0).to_radians().sin_cos(), rng.f32() * 4.0 + 0.2);
            let actor = s.actor((
                (-90.0 * x) as i32 + rng.i32(-20..20),
                (-90.0 * y) as i32 + rng.i32(-20..20),
                rng.i32(2..14),
                rng.i32(2..14),
            ));
            let is_free = |s: &Stage| s.world.blocker_at(actor, Vec3::ZERO, ALL_LAYERS) == Ok(None);
            let (start, mut path) = (s.rect(actor), vec![s.at(actor)]);
            if is_free(s) {
                let scene = format!("seed {seed}, {start:?} by ({}, {})", x * speed, y * speed);
                for _ in 0..120 {
                    s.slide(actor, x * speed, y * speed);
                    path.push(s.at(actor));
                    assert!(is_free(s), "{scene}");
                }
                // A body may take one step back as it first meets a slope, but it never goes to and fro.
                let mut places = path.clone();
                places.dedup();
                let visits = |place| places.iter().filter(|&other| other == place).count();
                assert!(places.iter().all(|place| visits(place) <= 2), "{scene}: {places:?}");
                for run in path.windows(11) {
                    assert!(
                        length((run[10].0 - run[0].0, run[10].1 - run[0].1)) <= 10.0 * speed + 2.0,
                        "{scene}: {run:?}"
                    );
                }
            }
            s.world.remove(actor).unwrap();
        }
    }
}

#[test]
fn a_body_that_has_a_down_slides_up_a_ramp_as_along_a_wall() {
    play(upright(), |s| {
        s.solid(&slanted_wall(1, 1));
        let actor = s.actor((-8, -8, 8, 8));
        (0..60).for_each(|_| _ = s.slide(actor, 1.5, 0.0));
        assert_near((s.at(actor).0 + 8) as f32, 45.0, 4.5);
    });
}
