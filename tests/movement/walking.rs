//! Walking over any ground, with any down.

use crate::lines::assert_never_returns;
use crate::stage::{Rect, alike, flat, play, ramp, ramp_down, upright};
use terrace::{Axis, Dir, Role, View, setting};

/// Hills from x = 0, with slopes of at most 2 in 1, and where they end.
pub fn hills(seed: u64) -> (Vec<Rect>, i32) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut boxes, mut x, mut top) = (vec![(-32, 0, 32, 4)], 0, 0);
    for _ in 0..8 {
        let run = rng.i32(1..5) * 8;
        let rise = run * rng.i32(1..=8) / 4;
        match rng.u32(..5) {
            0 => boxes.push((x, top, run, 4)),
            1..=2 => {
                top -= rise;
                boxes.extend(ramp((x, top, run, rise)));
            }
            _ => {
                boxes.extend(ramp_down((x, top, run, rise)));
                top += rise;
            }
        }
        x += run;
    }
    boxes.push((x, top, 32, 4));
    (boxes, x)
}

#[test]
fn a_body_that_walks_a_surface_from_end_to_end_never_leaves_it() {
    for seed in 0..16 {
        let ((boxes, end), mut rng) = (hills(seed), fastrand::Rng::with_seed(seed));
        let (width, height, speed) =
            (rng.i32(2..20), rng.i32(4..30), [0.7, 1.0, 3.0, 9.0][seed as usize % 4]);
        let surface = |x: i32| {
            boxes.iter().filter(|part| part.0 < x + width && x < part.0 + part.2).map(|part| part.1).min()
        };
        for (is_one_way, has_options) in [(false, false), (true, false), (false, true), (true, true)] {
            play(upright().into_iter().skip(seed as usize % 4).step_by(4).collect(), |s| {
                s.ground(&boxes, if is_one_way { s.one_way() } else { Role::Solid }, 0);
                let hero = s.actor((-24, -height, width, height));
                s.walker(hero, 2);
                if has_options {
                    s.set(hero, setting::STEEPEST_FLOOR, 2.0);
                    [setting::KEEP_SPEED, setting::EXACT_FALL]
                        .into_iter()
                        .for_each(|option| s.set(hero, option, true));
                }
                let (scene, mut expected) =
                    (format!("seed {seed}, one-way {is_one_way}, options {has_options}"), -24.0);
                for way in [speed, -speed] {
                    for _ in 0..((end + 24) as f32 / speed) as i32 {
                        s.walk(hero, way, 1);
                        expected += way;
                        let (x, y) = s.at(hero);
                        assert!((x as f32 - expected).abs() < 0.6, "{scene}: held up at {x}");
                        assert_eq!(Some(y + height), surface(x), "{scene}: at {x}, going {way}");
                    }
                }
            });
        }
    }
}

#[test]
fn a_run_with_jumps_is_the_same_in_every_mirror_and_form_and_with_every_down() {
    for seed in 0..12 {
        let path = alike(upright(), |s| {
            let (boxes, _) = hills(seed);
            s.ground(&boxes, if seed % 3 == 0 { s.one_way() } else { Role::Solid }, 0);
            let hero = s.hero(-24, -16);
            s.set(hero, setting::KEEP_SPEED, seed % 2 == 0);
            s.set(hero, setting::STEEPEST_FLOOR, if seed % 4 < 2 { 1.0 } else { 9.0 });
            let tick = |tick| {
                let footing = s.world.footing(hero).unwrap();
                s.set_velocity(
                    hero,
                    71.0,
                    if footing.is_some() && tick % 7 == 0 { -190.0 } else { s.velocity(hero).1 },
                );
                s.ticks(1);
                s.at(hero)
            };
            (0..120).map(tick).collect::<Vec<_>>()
        });
        assert!(path[119].0 > -10);
    }
}

#[test]
fn a_body_that_is_held_against_a_slope_or_in_a_valley_never_shakes() {
    for (rise, run) in [(2, 1), (4, 1), (3, 2), (1, 1)] {
        for (steepest, keeps_speed, assist) in
            [(1e9, false, 1), (0.9, false, 1), (0.9, true, 4), (1e9, true, 1)]
        {
            for (gap, speed) in [(0, 0.0), (0, 1.0), (24, 1.0), (24, 2.5), (3, 0.0)] {
                play(upright().into_iter().step_by(4).collect(), |s| {
                    let (width, height) = (24 * run, 24 * rise);
                    s.solid(
                        &[
                            ramp_down((-gap - width, -height, width, height)),
                            ramp((0, -height, width, height)),
                        ]
                        .concat(),
                    );
                    s.solid(&[(-99, 0, 199, 8), (width, -200, 8, 200)]);
                    let hero = s.actor((-gap / 2 - 3, -60, 8, 16));
                    s.walker(hero, assist);
                    s.set(hero, setting::STEEPEST_FLOOR, steepest);
                    s.set(hero, setting::KEEP_SPEED, keeps_speed);
                    s.walk(hero, speed, 90);
                    let path: Vec<_> = (0..60).map(|_| (s.walk(hero, speed, 1), s.at(hero)).1).collect();
                    let scene = format!(
                        "{rise} in {run}, steepest {steepest}, keep {keeps_speed}, gap {gap}, speed {speed}"
                    );
                    assert_never_returns(&path, &scene);
                    assert!(s.world.footing(hero).unwrap().is_some(), "{scene}: it could never jump out");
                });
            }
        }
    }
}

#[test]
fn a_ramp_a_moving_platform_and_a_one_way_follow_a_bodys_down() {
    play(upright(), |s| {
        s.solid(&[vec![(0, 200, 32, 16)], ramp((32, 168, 32, 32))].concat());
        let lift = s.solid(&[(64, 168, 32, 8)]);
        s.ledge(&[(100, 140, 64, 2)]);
        let hero = s.hero(0, 150);
        s.ticks(30);
        s.walk(hero, 1.0, 70);
        assert_eq!(s.at(hero), (70, 152));
        s.set_velocity(lift, 60.0, 30.0);
        s.reload();
        s.ticks(20);
        s.set_velocity(lift, 60.0, -30.0);
        s.ticks(20);
        assert_eq!((s.at(hero), s.lift_speed(hero)), ((110, 152), (60.0, -30.0)));
        s.set_velocity(lift, 0.0, 0.0);
        s.set_velocity(hero, 0.0, -300.0);
        s.ticks(60);
        assert_eq!(s.at(hero), (110, 124));
    });
}

#[test]
fn two_bodies_of_one_world_may_fall_opposite_ways() {
    play(upright().into_iter().filter(|frame| frame.view == View::Side).collect(), |s| {
        s.solid(&[(0, 0, 64, 16), (0, 100, 64, 16)]);
        let [upright, flipped] = [8, 24].map(|x| s.hero(x, 50));
        s.set(flipped, setting::DOWN, Some(s.dir(Dir::NegY)));
        s.ticks(60);
        assert_eq!([upright, flipped].map(|id| (s.at(id).1, s.is_supported(id))), [(84, true), (16, true)]);
    });
}

#[test]
fn with_no_down_nothing_supports_lifts_or_carries_a_body() {
    play(
        flat().into_iter().filter(|frame| frame.view == View::Side && frame.down.axis() == Axis::Y).collect(),
        |s| {
            let wall = s.solid(&[(0, 16, 32, 16), (32, 15, 16, 16)]);
            let (hero, load) = (s.hero(16, 0), s.pushable((0, 8, 8, 8)));
            assert_eq!((s.go(hero, 20.0, 0.0), s.is_supported(hero)), ((8, 0), false));
            assert_eq!(s.go(load, -20.0, 0.0), (-20, 0));
            s.go(wall, 100.0, 0.0);
            s.ticks(30);
            assert_eq!(s.at(hero), (24, 0));
        },
    );
}
