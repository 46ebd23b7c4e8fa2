//! Carrying, gripping and shoving.

use crate::stage::{Stage, flat, play, ramp, ramp_down, upright};
use terrace::{ErrorKind, Filter, Id, Role, Surface, setting};

fn pick_up(s: &mut Stage, holder: Id, body: Id, x: i32, y: i32) {
    let offset = s.position(body, x, y) - s.world.position(holder).unwrap();
    s.world.carry(holder, body, offset).unwrap();
}

#[test]
fn a_carried_crate_follows_and_meets_nothing_until_it_is_put_down() {
    play(upright(), |s| {
        s.solid(
            &[vec![(0, 200, 64, 16), (30, 100, 8, 80)], ramp((64, 184, 16, 16)), vec![(80, 184, 96, 32)]]
                .concat(),
        );
        s.ground(&[(48, 160, 8, 12)], Role::Sensor, 0);
        let (hero, load) = (s.hero(0, 184), s.pushable((8, 184, 16, 16)));
        s.walker(load, 0);
        pick_up(s, hero, load, -4, 168);
        s.walk(hero, 1.0, 50);
        s.reload();
        s.walk(hero, 1.0, 50);
        assert_eq!([hero, load].map(|id| s.at(id)), [(100, 168), (96, 152)]);
        assert_eq!((s.world.carried(hero), s.world.holder(load)), (Ok(Some(load)), Ok(Some(hero))));
        assert_eq!(
            (s.events(), s.world.any_in(s.bounds((96, 152, 16, 16)), Filter::BLOCKERS)),
            (vec![], Ok(false))
        );

        for (x, y) in [(108, 169), (104, 168)] {
            let before = s.world.checksum();
            assert_eq!(s.world.put_down(hero, s.position(load, x, y)).unwrap_err().kind(), ErrorKind::NoRoom);
            assert_eq!(s.world.checksum(), before);
        }
        s.world.put_down(hero, s.position(load, 110, 160)).unwrap();
        s.ticks(30);
        s.walk(hero, 1.0, 30);
        assert_eq!([hero, load].map(|id| s.at(id)), [(102, 168), (110, 168)]);
        assert_eq!((s.world.carried(hero), s.world.holder(load)), (Ok(None), Ok(None)));
    });
}

#[test]
fn a_carried_crate_goes_wherever_its_holder_is_taken_and_outlives_it() {
    play(upright(), |s| {
        let (lift, hero, load) = (s.solid(&[(0, 16, 32, 16)]), s.hero(0, 0), s.pushable((8, 0, 16, 16)));
        pick_up(s, hero, load, 0, -16);
        s.go(lift, 30.0, -7.0);
        assert_eq!(s.at(load), (30, -23));
        s.world.teleport(hero, s.position(hero, 300, 0)).unwrap();
        assert_eq!(s.at(load), (300, -16));
        s.world.remove(hero).unwrap();
        assert_eq!(
            (s.world.holder(load), s.world.any_in(s.bounds((300, -16, 1, 1)), Filter::BLOCKERS)),
            (Ok(None), Ok(true))
        );
    });
}

#[test]
fn a_crate_that_is_lifted_off_a_switch_leaves_it_and_enters_it_when_put_back() {
    play(flat(), |s| {
        let (switch, hero, load) =
            (s.ground(&[(16, 0, 16, 16)], Role::Sensor, 2), s.actor((0, 0, 8, 8)), s.pushable((16, 0, 8, 8)));
        s.events();
        pick_up(s, hero, load, 17, 1);
        assert_eq!(s.contacts(), [(false, switch, load, 2)]);
        s.world.put_down(hero, s.position(load, 20, 4)).unwrap();
        assert_eq!(s.contacts(), [(true, switch, load, 2)]);
        pick_up(s, hero, load, 0, 0);
        s.world.remove(load).unwrap();
        assert_eq!((s.world.carried(hero), s.contacts().len()), (Ok(None), 1));
    });
}

fn gripping(s: &mut Stage, holder: crate::stage::Rect, load: crate::stage::Rect) -> (Id, Id) {
    let (holder, load) = (s.actor(holder), s.pushable(load));
    s.set(holder, setting::PUSH_STRENGTH, 1);
    s.world.grip(holder, load).unwrap();
    (holder, load)
}

#[test]
fn a_gripped_box_is_pushed_over_a_hill_and_pulled_back() {
    for (width, height) in [(8, 11), (16, 16), (4, 30), (24, 8)] {
        for speed in [1.0, 4.0] {
            play(upright(), |s| {
                s.solid(&[(-64, 200, 400, 16)]);
                s.solid(
                    &[ramp((32, 136, 64, 64)), vec![(96, 136, 32, 64)], ramp_down((128, 136, 64, 64))]
                        .concat(),
                );
                let (hero, load) = gripping(s, (-width, 200 - height, width, height), (0, 184, 16, 16));
                [hero, load].into_iter().for_each(|id| _ = s.walker(id, 1));
                for (way, end) in [(1.0, 220), (-1.0, 0)] {
                    for tick in 0..(220.0 / speed) as i32 {
                        s.walk(hero, way * speed, 1);
                        if tick == 50 {
                            s.reload();
                        }
                    }
                    assert_eq!(
                        [load, hero].map(|id| s.at(id)),
                        [(end, 184), (end - width, 200 - height)],
                        "{width} by {height}"
                    );
                }
            });
        }
    }
}

#[test]
fn a_grip_moves_both_or_neither_and_ends_over_a_drop() {
    play(upright(), |s| {
        s.solid(&[(0, 16, 100, 16), (0, 0, 10, 16)]);
        let (hero, load) = gripping(s, (20, 0, 8, 16), (28, 0, 16, 16));
        [hero, load].into_iter().for_each(|id| _ = s.walker(id, 1));
        s.go(hero, -30.0, 0.0);
        assert_eq!([hero, load].map(|id| s.at(id)), [(10, 0), (18, 0)]);
        s.set(load, setting::WEIGHT, 2);
        assert_eq!((s.go(hero, 5.0, 0.0), s.world.gripped(hero)), ((0, 0), Ok(Some(load))));
        s.set(load, setting::WEIGHT, 1);
        s.walk(hero, 1.0, 82);
        s.ticks(30);
        assert_eq!((s.at(hero), s.world.gripped(hero), s.world.holder(load)), ((92, 0), Ok(None), Ok(None)));
        assert!(s.at(load).1 > 50);
    });
}

#[test]
fn from_above_a_gripped_box_goes_every_way_until_it_is_released() {
    play(flat(), |s| {
        s.solid(&[(14, 40, 16, 16)]);
        let (hero, load) = gripping(s, (0, 0, 8, 8), (8, 0, 16, 16));
        assert_eq!(
            [(-20.0, 0.0), (0.0, -9.0), (20.0, 0.0), (0.0, 60.0)].map(|(x, y)| s.go(hero, x, y)),
            [(-20, 0), (0, -9), (20, 0), (0, 33)]
        );
        s.world.release(hero).unwrap();
        s.go(hero, -5.0, 0.0);
        assert_eq!([hero, load].map(|id| s.at(id)), [(-5, 24), (8, 24)]);
    });
}

#[test]
fn a_blocking_actor_shoves_as_many_others_as_it_has_strength_for() {
    // With too little, it stops where the row has closed up. The wall stops the whole row.
    for (strength, expected) in [(0, [12, 20, 40]), (1, [24, 32, 40]), (2, [24, 32, 40]), (3, [76, 84, 92])] {
        play(flat(), |s| {
            s.solid(&[(100, 0, 16, 16)]);
            let row = [0, 20, 40].map(|x| s.actor((x, 0, 8, 8)));
            row.into_iter().for_each(|id| s.set(id, setting::BLOCKS, true));
            s.set(row[0], setting::SHOVE_STRENGTH, strength);
            s.set(row[2], setting::SHOVE_WEIGHT, 2);
            s.reload();
            s.go(row[0], 200.0, 0.0);
            assert_eq!(row.map(|id| s.at(id).0), expected);
        });
    }
}

#[test]
fn a_grip_can_be_taken_again_on_a_slope_and_ends_at_a_jump() {
    play(upright(), |s| {
        s.solid(&[vec![(-64, 200, 96, 16)], ramp((32, 136, 64, 64))].concat());
        let (hero, load) = gripping(s, (-8, 189, 8, 11), (0, 184, 16, 16));
        [hero, load].into_iter().for_each(|id| _ = s.walker(id, 1));
        s.walk(hero, 1.0, 60);
        s.world.release(hero).unwrap();
        s.world.grip(hero, load).unwrap();
        s.walk(hero, -1.0, 10);
        assert_eq!([hero, load].map(|id| s.at(id).0), [42, 50]);
        s.set_velocity(hero, 0.0, -200.0);
        s.ticks(60);
        assert_eq!(s.world.gripped(hero), Ok(None));
    });
}

#[test]
fn a_belt_takes_a_holder_and_its_box_along_together() {
    play(upright(), |s| {
        s.ground(&[(0, 16, 160, 16)], Role::Solid, 7);
        s.world.set_surface(7, Surface::default().with_belt(s.amounts(60.0, 0.0))).unwrap();
        let (hero, load) = gripping(s, (8, 0, 8, 16), (16, 0, 16, 16));
        s.ticks(30);
        assert_eq!(([hero, load].map(|id| s.at(id).0), s.world.gripped(hero)), ([38, 46], Ok(Some(load))));
    });
}
