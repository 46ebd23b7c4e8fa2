//! What is underfoot, belts and friction.

use crate::stage::{Form, Rect, Stage, assert_near, flat, play, ramp, upright};
use terrace::{Id, Role, Surface, View, setting};

const ICE: u32 = 5;
const STONE: u32 = 9;
const BELT: u32 = 70_000;

/// One grid if the ground is of tiles, and otherwise a piece for each.
fn patchwork(s: &mut Stage, patches: &[(Rect, u32)], role: Role) {
    if s.frame.form == Form::Tiles {
        s.cells(patches, role);
    } else {
        patches.iter().for_each(|&(rect, tag)| _ = s.ground(&[rect], role, tag));
    }
}

fn tag_under(s: &Stage, id: Id) -> Option<u32> {
    s.world.footing(id).unwrap().map(|footing| footing.tag)
}

fn run_belt(s: &mut Stage, speed: f32) {
    s.world.set_surface(BELT, Surface::default().with_belt(s.amounts(speed, 0.0))).unwrap();
}

#[test]
fn a_body_stands_on_the_surface_under_most_of_it() {
    play(upright(), |s| {
        patchwork(s, &[((0, 0, 16, 16), ICE), ((16, 0, 16, 16), STONE), ((32, 0, 16, 16), ICE)], Role::Solid);
        // The widest has 9 and 10 px on ice, and 16 on stone.
        for (x, width, tag) in [
            (15, 8, STONE),
            (25, 8, STONE),
            (11, 8, ICE),
            (29, 8, ICE),
            (-7, 8, ICE),
            (7, 35, ICE),
            (9, 30, STONE),
        ] {
            let [standing, flying] = [-8, -9].map(|y| s.actor((x, y, width, 8)));
            assert_eq!([standing, flying].map(|id| tag_under(s, id)), [Some(tag), None], "{x}, {width}");
        }
    });
}

#[test]
fn a_belt_moves_what_stands_on_it_and_nothing_else() {
    for is_actor in [false, true] {
        for (speed, end) in [(60.0, 68), (-7.0, 1), (25.0, 33)] {
            play(upright(), |s| {
                let belt = s.ground(&[(0, 100, 128, 16)], Role::Solid, BELT);
                let load = if is_actor { s.actor((8, 84, 16, 16)) } else { s.pushable((8, 84, 16, 16)) };
                let (beside, above, before) =
                    (s.actor((128, 100, 8, 16)), s.actor((100, 83, 8, 16)), s.rect(belt));
                run_belt(s, speed);
                s.ticks(30);
                s.reload();
                assert!(!s.world.is_at_rest(u32::MAX));
                s.ticks(30);
                assert_eq!([load, beside, above].map(|id| s.at(id)), [(end, 84), (128, 100), (100, 83)]);
                assert_eq!(s.rect(belt), before);
            });
        }
    }
}

#[test]
fn a_belt_takes_a_row_of_boxes_and_their_riders_at_its_own_speed() {
    for order in [[8, 24, 40], [40, 24, 8], [24, 40, 8]] {
        for strength in [0, 9] {
            play(upright(), |s| {
                s.ground(&[(0, 100, 256, 16)], Role::Solid, BELT);
                let (boxes, rider) = (order.map(|x| s.pushable((x, 84, 16, 16))), s.hero(28, 68));
                boxes.into_iter().for_each(|id| s.set(id, setting::PUSH_STRENGTH, strength));
                run_belt(s, 60.0);
                s.ticks(60);
                assert_eq!(
                    (boxes.map(|id| s.at(id).0 - 60), s.at(rider)),
                    (order, (88, 68)),
                    "strength {strength}"
                );
            });
        }
    }
}

#[test]
fn a_belt_adds_to_a_walk_climbs_its_slopes_and_stops_a_body_at_a_wall() {
    play(upright(), |s| {
        s.ground(
            &[vec![(0, 100, 64, 16)], ramp((64, 68, 32, 32)), vec![(96, 68, 64, 16)]].concat(),
            Role::Solid,
            BELT,
        );
        s.solid(&[(150, 0, 16, 68)]);
        let hero = s.hero(8, 84);
        run_belt(s, 60.0);
        s.walk(hero, -1.0, 30);
        assert_eq!(s.at(hero), (8, 84));
        s.ticks(100);
        assert_eq!(s.at(hero), (108, 52));
        s.ticks(100);
        assert_eq!(s.at(hero), (142, 52));
    });
}

#[test]
fn a_belt_drops_a_box_off_its_end() {
    play(upright(), |s| {
        s.ground(&[(0, 100, 32, 16)], Role::Solid, BELT);
        s.solid(&[(0, 200, 128, 16)]);
        let load = s.pushable((8, 84, 16, 16));
        s.walker(load, 0);
        run_belt(s, 60.0);
        s.ticks(120);
        assert_eq!(s.at(load).1, 184);
    });
}

#[test]
fn in_a_flat_game_a_body_stands_on_the_sensor_that_it_overlaps_most() {
    play(flat().into_iter().filter(|frame| frame.view == View::Side).collect(), |s| {
        patchwork(s, &[((0, 0, 64, 16), BELT), ((64, 0, 64, 16), STONE)], Role::Sensor);
        let (load, beside) = (s.pushable((8, 3, 9, 9)), s.actor((8, 16, 8, 8)));
        run_belt(s, 60.0);
        s.ticks(90);
        assert_eq!(
            [load, beside].map(|id| (s.at(id), tag_under(s, id))),
            [((60, 3), Some(STONE)), ((8, 16), None)]
        );
    });
}

#[test]
fn friction_sets_how_far_a_thrown_box_skids() {
    for (tag, friction) in [(0, 1.0), (ICE, 0.25), (STONE, 2.0)] {
        for is_actor in [false, true] {
            play(upright(), |s| {
                s.ground(&[(0, 100, 400, 16)], Role::Solid, tag);
                if tag != 0 {
                    s.world.set_surface(tag, Surface::default().with_friction(friction)).unwrap();
                }
                let mut make =
                    |y| if is_actor { s.actor((0, y, 16, 16)) } else { s.pushable((0, y, 16, 16)) };
                let (skidding, flying) = (make(84), make(0));
                for id in [skidding, flying] {
                    s.set(id, setting::BRAKING, 200.0);
                    s.set_velocity(id, 120.0, 0.0);
                }
                s.reload();
                assert_eq!(s.world.footing(skidding).unwrap().unwrap().surface.friction, friction);
                s.ticks(160);
                assert_near(s.at(skidding).0 as f32, 120.0 * 120.0 / (2.0 * 200.0 * friction), 2.0);
                assert_eq!([skidding, flying].map(|id| s.velocity(id).0), [0.0, 120.0]);
            });
        }
    }
}
