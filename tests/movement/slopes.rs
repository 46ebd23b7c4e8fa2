//! Normals, floors that are too steep, and keeping speed.

use crate::stage::{Stage, assert_near, flat, play, ramp, sloped_ceiling, upright};
use terrace::{Dir, Filter, Id, setting};

const SLOPES: [(i32, i32); 7] = [(1, 4), (1, 2), (2, 3), (1, 1), (2, 1), (3, 1), (4, 1)];

/// Requires a normal of length 1 within 4° of that of a slope that rises to the right.
#[track_caller]
fn assert_normal(s: &Stage, normal: Option<[f32; 3]>, rise: i32, run: i32) {
    let (x, y) = s.flattened(normal.unwrap());
    assert_near(x.hypot(y), 1.0, 1e-4);
    assert_near((-x).atan2(-y).to_degrees(), (rise as f32).atan2(run as f32).to_degrees(), 4.0);
}

#[test]
fn every_ray_at_a_slanted_wall_gives_its_normal() {
    for (rise, run) in SLOPES {
        play(flat(), |s| {
            s.solid(&ramp((-24 * run, -24 * rise, 48 * run, 48 * rise)));
            let point = |s: &Stage, x, y| s.bounds((x, y, 1, 1)).min;
            let mut normals = Vec::new();
            for index in 0..10 {
                let (from, to) = (point(s, -30 - index, -40 + 2 * index), point(s, 10 + index, 17 - index));
                let hit = s.world.ray(from, to, Filter::BLOCKERS).unwrap().unwrap();
                normals.push(s.world.ray_normal(&hit, Filter::BLOCKERS).unwrap());
                assert_normal(s, normals.last().copied(), rise, run);
            }
            assert!(rise != run || normals.iter().all(|&normal| normal == normals[0]), "{normals:?}");
        });
    }
}

#[test]
fn a_hit_and_the_footing_give_the_normal_of_a_slope_all_along_it() {
    for (rise, run) in SLOPES {
        play(upright(), |s| {
            s.solid(&ramp((0, -24 * rise, 24 * run, 24 * rise)));
            for x in 5 * run..19 * run {
                let actor = s.actor((x - 8, -120, 8, 16));
                s.go(actor, 0.0, 200.0);
                assert_normal(s, s.world.normal(actor, s.dir(Dir::PosY)).unwrap(), rise, run);
                assert_normal(s, s.world.footing(actor).unwrap().map(|footing| footing.normal), rise, run);
                s.go(actor, 9.0, 0.0);
                assert_normal(s, s.world.normal(actor, s.dir(Dir::PosX)).unwrap(), rise, run);
                s.world.remove(actor).unwrap();
            }
        });
    }
}

#[test]
fn floors_walls_and_the_edges_of_ledges_have_square_normals() {
    play(upright(), |s| {
        s.solid(&[(0, 0, 64, 16), (32, -16, 32, 16)]);
        for (x, y) in [(-7, -16), (10, -16), (24, -16), (25, -32), (63, -32)] {
            let actor = s.actor((x, y, 8, 16));
            assert_eq!(s.flattened(s.world.footing(actor).unwrap().unwrap().normal), (0.0, -1.0));
            let wall = s.world.normal(actor, s.dir(Dir::PosX)).unwrap();
            assert_eq!(wall.map(|normal| s.flattened(normal)), (x == 24).then_some((-1.0, 0.0)));
            assert_eq!(s.world.normal(actor, s.dir(Dir::NegY)).unwrap(), None);
        }
    });
}

fn hero_by_a_cliff(s: &mut Stage, (rise, run): (i32, i32), x: i32, y: i32) -> Id {
    s.solid(&[(-200, 200, 400, 16)]);
    s.solid(&ramp((32, 72, 128 * run / rise, 128)));
    let hero = s.hero(x, y);
    s.set(hero, setting::STEEPEST_FLOOR, 1.0);
    hero
}

#[test]
fn a_body_slides_off_a_slope_that_is_too_steep() {
    for (slope, x, y) in [
        ((4, 1), 40, 100),
        ((4, 1), 50, 40),
        ((2, 1), 70, 40),
        ((4, 3), 90, 40),
        ((8, 1), 36, 40),
        ((16, 1), 28, 40),
        ((32, 1), 26, 40),
    ] {
        play(upright(), |s| {
            let hero = hero_by_a_cliff(s, slope, x, y);
            s.reload();
            for _ in 0..120 {
                let before = s.at(hero);
                s.ticks(1);
                assert!(s.at(hero).0 <= before.0 && s.at(hero).1 >= before.1);
                assert_eq!(
                    s.world.footing(hero).unwrap().is_some(),
                    s.at(hero).1 == 184,
                    "{slope:?} at {:?}",
                    s.at(hero)
                );
            }
            assert_eq!(s.at(hero).1, 184, "{slope:?}");
        });
    }
}

#[test]
fn a_body_neither_hops_nor_walks_up_a_slope_that_is_too_steep() {
    for (slope, climb, jump) in [
        ((4, 1), 1, -300.0),
        ((2, 1), 1, -200.0),
        ((2, 1), 4, -300.0),
        ((2, 1), 4, 0.0),
        ((4, 1), 8, 0.0),
        ((16, 1), 1, -300.0),
    ] {
        play(upright(), |s| {
            let hero = hero_by_a_cliff(s, slope, 10, 184);
            s.set(hero, setting::CLIMB, climb);
            for _ in 0..240 {
                if s.world.footing(hero).unwrap().is_some() {
                    assert_eq!(s.at(hero).1, 184, "{slope:?}, climb {climb}");
                    s.set_velocity(hero, 0.0, jump);
                }
                s.walk(hero, 1.0, 1);
                // A jump of 300 px/s rises 50 px.
                assert!(
                    s.at(hero).1 >= if jump == 0.0 { 184 } else { 130 },
                    "{slope:?}, climb {climb}: {:?}",
                    s.at(hero)
                );
            }
        });
    }
}

#[test]
fn a_slide_does_not_go_up_a_slope_that_is_too_steep() {
    for (slope, climb) in [((4, 1), 0), ((2, 1), 1), ((2, 1), 4)] {
        play(upright(), |s| {
            let hero = hero_by_a_cliff(s, slope, 10, 184);
            s.set(hero, setting::CLIMB, climb);
            (0..60).for_each(|_| _ = s.slide(hero, 1.5, 0.0));
            assert_eq!(s.at(hero), (24, 184), "{slope:?}, climb {climb}");
        });
    }
}

#[test]
fn a_slope_that_is_just_gentle_enough_holds_a_body_from_end_to_end() {
    for (rise, run) in [(1, 1), (1, 2), (2, 1), (2, 3)] {
        play(upright(), |s| {
            s.solid(
                &[
                    vec![(-32, 0, 32, 8)],
                    ramp((0, -16 * rise, 16 * run, 16 * rise)),
                    vec![(16 * run, -16 * rise, 32, 8)],
                ]
                .concat(),
            );
            let hero = s.actor((-16, -16, 8, 16));
            s.walker(hero, 2);
            s.set(hero, setting::STEEPEST_FLOOR, rise as f32 / run as f32);
            for x in -15..16 * run + 8 {
                s.walk(hero, 1.0, 1);
                s.ticks(3);
                assert!(
                    s.at(hero).0 == x && s.world.footing(hero).unwrap().is_some(),
                    "{rise} in {run}, x {x}"
                );
            }
        });
    }
}

#[test]
fn a_steepest_floor_leaves_kerbs_stairs_and_ledges_alone() {
    for (rise, run) in [(1, 30), (3, 30), (4, 8), (6, 6)] {
        play(upright(), |s| {
            s.solid(
                &(0..5)
                    .map(|index| (index * run - 20, -index * rise, 200 - index * run, 8))
                    .collect::<Vec<_>>(),
            );
            let hero = s.actor((-27, -16, 8, 16));
            s.walker(hero, 6);
            s.set(hero, setting::STEEPEST_FLOOR, 0.6);
            s.walk(hero, 1.0, 206);
            s.ticks(30);
            assert_eq!(s.at(hero), (179, -16 - 4 * rise), "{rise} by {run}");
        });
    }
}

#[test]
fn a_body_keeps_its_speed_when_it_lands_on_a_slope() {
    for (rise, run, jump) in [(2, 1, -200.0), (2, 1, -300.0), (1, 1, -150.0), (1, 2, -100.0)] {
        play(upright(), |s| {
            s.solid(&[vec![(-32, 200, 64, 8)], ramp((32, 200 - 80 * rise, 80 * run, 80 * rise))].concat());
            let hero = s.actor((16, 184, 8, 16));
            s.walker(hero, 2);
            s.set(hero, setting::KEEP_SPEED, true);
            s.set_velocity(hero, 60.0, jump);
            s.reload();
            s.ticks(60);
            assert_eq!((s.at(hero).0, s.velocity(hero).0), (76, 60.0), "{rise} in {run}, {jump}");
        });
    }
}

#[test]
fn a_body_keeps_its_speed_when_it_jumps_into_a_sloped_ceiling() {
    for (rise, run) in [(1, 1), (1, 2)] {
        play(upright(), |s| {
            s.solid(&sloped_ceiling((0, 0, 64 * run, 64 * rise)));
            let hero = s.hero(8, 36);
            s.set(hero, setting::KEEP_SPEED, true);
            s.set_velocity(hero, 60.0, -300.0);
            s.ticks(30);
            assert_eq!(s.velocity(hero).0, 60.0, "{rise} in {run}");
            assert!(s.at(hero).0 >= 30, "{:?}", s.at(hero));
        });
    }
}

#[test]
fn keeping_speed_gets_a_body_past_no_wall_and_no_flat_ceiling() {
    play(upright(), |s| {
        s.solid(&[(16, -64, 16, 264), (-64, -30, 80, 8)]);
        let hero = s.hero(0, 0);
        s.set(hero, setting::KEEP_SPEED, true);
        s.set_velocity(hero, 120.0, -300.0);
        s.ticks(8);
        assert_eq!((s.at(hero).0, s.velocity(hero).0), (8, 0.0));
        assert!(s.velocity(hero).1 >= 0.0);
    });
}

#[test]
fn a_slope_that_is_too_steep_stops_a_walker_as_a_wall_does() {
    for (slope, climb, keeps_speed) in
        [((2, 1), 2, false), ((2, 1), 5, true), ((4, 3), 4, true), ((4, 1), 8, false)]
    {
        play(upright(), |s| {
            let hero = hero_by_a_cliff(s, slope, 10, 184);
            s.set(hero, setting::CLIMB, climb);
            s.set(hero, setting::KEEP_SPEED, keeps_speed);
            for tick in 1..40 {
                s.walk(hero, 1.0, 1);
                assert_eq!(s.at(hero), (24.min(10 + tick), 184), "{slope:?}, climb {climb}");
            }
        });
    }
}
