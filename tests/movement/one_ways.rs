//! A one-way slope is one surface.

use crate::stage::{Form, Rect, Stage, play, ramp, ramp_down, some_upright, surface, traced, upright};
use terrace::{Id, polygon_boxes, polyline_boxes, setting};

/// Only the top of each box, as thin as a polyline makes it, with no gap to slip through.
fn thin(boxes: &[Rect]) -> Vec<Rect> {
    let below = boxes.iter().take(1).chain(boxes);
    boxes.iter().zip(below).map(|(&(x, y, width, _), lower)| (x, y, width, (lower.1 - y).max(1))).collect()
}

fn drop_a_pixel(s: &mut Stage, id: Id) {
    s.set(id, setting::DROP_THROUGH, true);
    assert_eq!(s.go(id, 0.0, 1.0), (0, 1));
    s.set(id, setting::DROP_THROUGH, false);
}

#[test]
fn a_jump_that_does_not_clear_a_one_way_slope_falls_back() {
    play(upright(), |s| {
        s.ledge(&ramp((0, 0, 16, 16)));
        let actor = s.actor((4, 5, 8, 11));
        s.walker(actor, 2);
        assert_eq!([s.go(actor, 0.0, -6.0), s.go(actor, 0.0, 20.0)], [(0, -6), (0, 20)]);
    });
}

#[test]
fn a_body_lands_on_a_one_way_slope_from_above_it_and_from_nowhere_else() {
    for (run, rise) in [(32, 32), (64, 32), (64, 16), (16, 32), (16, 64), (48, 32)] {
        for boxes in [ramp((0, 0, run, rise)), thin(&ramp((0, 0, run, rise)))] {
            play(some_upright(), |s| {
                s.ledge(&boxes);
                for (x, width) in [(4, 8), (5, 8), (2, 13), (run - 8, 8), (run - 5, 8), (-2, 8)] {
                    let surface = surface(&boxes, x, width).unwrap();
                    for feet in surface - 1..surface + 11 {
                        let actor = s.actor((x, feet - 16, width, 16));
                        let expected = if feet <= surface { surface - feet } else { 99 };
                        let fell = s.go(actor, 0.0, 99.0).1;
                        assert_eq!(
                            fell, expected,
                            "{rise} in {run}, x {x}, width {width}, feet {feet}, {:?}",
                            boxes[1]
                        );
                        s.world.remove(actor).unwrap();
                    }
                }
            });
        }
    }
}

#[test]
fn a_drop_of_one_pixel_goes_through_a_one_way_slope() {
    for x in [40, 64, 77] {
        play(upright(), |s| {
            s.solid(&[(0, 200, 200, 16)]);
            s.ledge(&ramp((32, 136, 64, 64)));
            let hero = s.hero(x, 208 - x);
            assert!(s.is_supported(hero));
            drop_a_pixel(s, hero);
            s.ticks(60);
            assert_eq!(s.at(hero), (x, 184));
        });
    }
}

#[test]
fn a_drop_of_one_pixel_ends_on_the_next_one_way_below() {
    for gap in [2, 3, 6, 16] {
        play(upright(), |s| {
            s.ledge(&[(0, 100, 64, 2), (0, 100 + gap, 64, 2)]);
            let hero = s.hero(20, 84);
            drop_a_pixel(s, hero);
            s.ticks(60);
            assert_eq!(s.at(hero), (20, 84 + gap));
        });
    }
}

#[test]
fn a_one_way_that_a_body_leans_into_is_no_slope_however_it_is_cut() {
    play(upright(), |s| {
        s.ledge(&[(0, 0, 16, 2)]);
        s.ledge(&[(0, -3, 3, 1), (3, -3, 3, 1), (6, -3, 3, 1)]);
        let hero = s.hero(-5, -16);
        s.set(hero, setting::STEEPEST_FLOOR, 0.5);
        s.ticks(30);
        assert_eq!(s.at(hero), (-5, -16));
    });
}

#[test]
fn each_of_a_stack_of_full_one_way_tiles_holds() {
    play(upright(), |s| {
        s.ledge(&[(0, 0, 48, 16), (0, 16, 48, 16), (0, 32, 48, 16)]);
        let hero = s.hero(12, -16);
        for y in [0, 16] {
            drop_a_pixel(s, hero);
            s.ticks(30);
            assert_eq!(s.at(hero), (12, y));
        }
    });
}

#[test]
fn a_body_on_a_one_way_floor_walks_past_a_one_way_block_or_ramp_and_stays_up() {
    // It comes to the ramp from behind, or has no climb.
    for (scenery, climb) in
        [(vec![(32, 16, 16, 16)], 1), (ramp((32, 16, 16, 16)), 0), (ramp_down((32, 16, 16, 16)), 1)]
    {
        play(upright(), |s| {
            s.ledge(&[(0, 32, 128, 4)]);
            s.ledge(&scenery);
            let hero = s.hero(0, 16);
            s.set(hero, setting::CLIMB, climb);
            for x in 1..100 {
                s.walk(hero, 1.0, 1);
                assert_eq!((s.at(hero), s.is_supported(hero)), ((x, 16), true), "{:?}", scenery[0]);
            }
        });
    }
}

#[test]
fn a_one_way_above_the_feet_does_not_keep_a_body_off_a_one_way_slope() {
    for shelf in [(0, 188, 60, 2), (0, 170, 120, 2), (20, 186, 16, 4)] {
        play(upright(), |s| {
            s.solid(&[(0, 200, 200, 16)]);
            s.ledge(&[ramp((32, 136, 64, 64)), vec![(96, 136, 32, 4)]].concat());
            s.ledge(&[shelf]);
            let hero = s.hero(10, 184);
            s.walk(hero, 1.0, 95);
            assert_eq!(s.at(hero), (105, 120), "{shelf:?}");
        });
    }
}

#[test]
fn a_drawn_one_way_is_one_surface_at_any_angle() {
    for (run, rise) in [(96, 5), (80, 7), (70, 17), (60, 41), (45, 45), (31, 50), (20, 77)] {
        let line = traced(polyline_boxes, &[(0, 0), (run, -rise)]);
        let wedge = traced(polygon_boxes, &[(0, 0), (run, -rise), (run, 0)]);
        for boxes in [line, wedge] {
            // Separate bodies that are as long as floors are taken for floors.
            let frames =
                some_upright().into_iter().filter(|frame| run < 15 * rise || frame.form != Form::Bodies);
            play(frames.collect(), |s| {
                s.ledge(&boxes);
                for x in (run / 4..run - 8).step_by(3) {
                    let top = surface(&boxes, x, 8).unwrap();
                    for depth in [-3, 0, 1, 2, 3, 5, 9, 15] {
                        let actor = s.actor((x, top + depth - 16, 8, 16));
                        let expected = if depth <= 0 { -depth } else { 99 };
                        assert_eq!(
                            s.go(actor, 0.0, 99.0).1,
                            expected,
                            "{rise} in {run}, x {x}, {depth} px in"
                        );
                        s.world.remove(actor).unwrap();
                    }
                }
            });
        }
    }
}

#[test]
fn a_body_walks_up_and_down_a_one_way_slope_whatever_one_ways_it_passes() {
    let line = |points: &[(i32, i32)]| traced(polyline_boxes, points);
    let sceneries = [
        ("a slope above", line(&[(0, -9), (64, -73)])),
        (
            "a hill behind",
            ramp((0, -80, 64, 64))
                .into_iter()
                .map(|(x, y, width, height)| (x, y, width, height + 16))
                .collect(),
        ),
        ("a block behind", vec![(24, -99, 16, 99)]),
        ("shelves", vec![(-20, -20, 40, 2), (0, -41, 42, 4)]),
    ];
    for (name, scenery) in sceneries {
        for (slope, climb) in [(ramp((0, -64, 64, 64)), 1), (line(&[(0, 0), (64, -64)]), 2)] {
            play(some_upright(), |s| {
                let path = [vec![(-32, 0, 32, 4)], slope.clone(), vec![(64, -64, 32, 4)]].concat();
                s.ledge(&path);
                s.ledge(&scenery);
                let hero = s.actor((-16, -16, 8, 16));
                s.walker(hero, climb);
                for x in -15..70 {
                    s.walk(hero, 1.0, 1);
                    assert_eq!(Some(s.at(hero).1 + 16), surface(&path, x, 8), "{name}, climb {climb}, x {x}");
                }
                // On the way down it would rightly stay on a shelf.
                for x in (-15..69).rev().filter(|_| name != "shelves") {
                    s.walk(hero, -1.0, 1);
                    assert_eq!(
                        Some(s.at(hero).1 + 16),
                        surface(&path, x, 8),
                        "{name}, climb {climb}, back at {x}"
                    );
                }
            });
        }
    }
}

#[test]
fn a_body_gets_up_one_way_stairs_that_cross_or_turn_back() {
    for climb in [1, 2, 4] {
        for is_one_piece in [false, true] {
            play(some_upright(), |s| {
                s.solid(&[(-32, 0, 200, 8)]);
                let flights = [
                    traced(polyline_boxes, &[(0, 0), (48, -48), (80, -48)]),
                    traced(polyline_boxes, &[(48, -48), (0, -96), (-32, -96)]),
                    traced(polyline_boxes, &[(-4, -44), (40, 0)]),
                ];
                flights
                    .chunks(if is_one_piece { 3 } else { 1 })
                    .for_each(|boxes| _ = s.ledge(&boxes.concat()));
                let hero = s.actor((-16, -16, 8, 16));
                s.walker(hero, climb);
                s.walk(hero, 1.0, 80);
                assert_eq!(s.at(hero), (64, -64), "climb {climb}");
                s.walk(hero, -1.0, 80);
                assert_eq!(s.at(hero), (-16, -112), "climb {climb}");
            });
        }
    }
}

#[test]
fn a_one_way_lift_takes_a_rider_past_a_one_way_that_he_leans_into() {
    for beside in [vec![(32, 40, 32, 8)], vec![(32, 32, 16, 16)], ramp_down((32, 24, 24, 24))] {
        play(upright(), |s| {
            s.ledge(&beside);
            let (lift, hero) = (s.ledge(&[(0, 80, 32, 4)]), s.hero(27, 64));
            s.set_velocity(lift, 0.0, -30.0);
            for tick in 1..=70 {
                s.ticks(2);
                assert_eq!(s.at(hero), (27, 64 - tick), "{:?}", beside[0]);
            }
        });
    }
}
