//! A one-way slope is one surface.

use crate::stage::{Rect, Stage, play, ramp, ramp_down, upright};
use terrace::{Id, setting};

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
            play(upright(), |s| {
                s.ledge(&boxes);
                for (x, width) in [(4, 8), (5, 8), (2, 13), (run - 8, 8), (run - 5, 8), (-2, 8)] {
                    let under = boxes.iter().filter(|part| part.0 < x + width && x < part.0 + part.2);
                    let surface = under.map(|part| part.1).min().unwrap();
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
