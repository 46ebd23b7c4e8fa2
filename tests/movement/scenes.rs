//! Random levels with every feature in them, played in each mirror and on each form of ground.

use crate::lines::assert_never_returns;
use crate::stage::{ALL_LAYERS, Frame, Rect, Stage, alike, sloped_ceiling, some_upright, upright};
use crate::walking::hills;
use fastrand::Rng;
use terrace::{Dir, Id, Role, Surface, Vec3, setting};

const BELT: u32 = 7;

/// Hills with shelves, a belt and sloped ceilings over them. Returns a hero with a random choice of the options.
fn level(s: &mut Stage, rng: &mut Rng) -> Id {
    let (boxes, end) = hills(rng.u64(..));
    let role = if rng.u32(..3) == 0 { s.one_way() } else { Role::Solid };
    s.ground(&boxes, role, 0);
    s.solid(&[(-40, -400, 8, 800), (end + 32, -400, 8, 800)]);
    s.solid(&[(-40, 400, end + 80, 8)]);
    for index in 0..rng.u32(2..7) {
        let (x, y, ..) = boxes[rng.usize(1..boxes.len())];
        let place = (x, y - rng.i32(12..60), rng.i32(16..40), rng.i32(2..16));
        match index % 3 {
            0 => s.ledge(&[place]),
            1 => s.solid(&sloped_ceiling(place)),
            _ => s.ground(&[place], Role::Solid, BELT),
        };
    }
    s.world
        .set_surface(BELT, Surface::default().with_belt(s.amounts(-20.0, 0.0)).with_friction(0.2))
        .unwrap();
    let height = rng.i32(8..20);
    let hero = s.actor((-30, -height, rng.i32(4..14), height));
    s.walker(hero, rng.u16(1..5));
    s.set(hero, setting::PUSH_STRENGTH, 2);
    s.set(hero, setting::STEEPEST_FLOOR, [0.7, 1.0, 1.6, 1e9][rng.usize(..4)]);
    for option in [setting::KEEP_SPEED, setting::EXACT_FALL, setting::CATCH, setting::NUDGE_ONE_SIDED] {
        s.set(hero, option, rng.bool());
    }
    // A wider nudge could pass a thin thing on either side, and that tie goes to +x.
    s.nudge(hero, Dir::NegY, rng.u16(..3));
    hero
}

fn play_with_crates(s: &mut Stage, seed: u64) -> Vec<[Rect; 3]> {
    let rng = &mut Rng::with_seed(seed);
    let hero = level(s, rng);
    let crates = [-14, rng.i32(20..99)].map(|x| s.pushable((x, if x < 0 { -10 } else { -390 }, 10, 10)));
    for id in crates {
        s.walker(id, 2);
        s.set(id, setting::BRAKING, 200.0);
        s.set(id, setting::BOUNCE, rng.f32() / 2.0);
    }
    let lift = s.ledge(&[(-32, -40, 32, 4)]);
    // A solid that moved along both axes would take x first in every frame.
    let (across, down) = if rng.bool() { (37.0, 0.0) } else { (0.0, 9.0) };
    s.set_velocity(lift, across, down);
    let mut speed = 80.0;
    let tick = |tick| {
        speed = if rng.u32(..40) == 0 { rng.f32() * 220.0 - 70.0 } else { speed };
        let jumps = rng.u32(..12) == 0 && s.world.footing(hero).unwrap().is_some();
        s.set_velocity(hero, speed, if jumps { -280.0 } else { s.velocity(hero).1 });
        s.set(hero, setting::DROP_THROUGH, rng.u32(..60) == 0);
        // These fail, in every frame alike, unless the crate is within reach.
        match rng.u32(..30) {
            0..=2 => _ = s.world.grip(hero, crates[0]),
            3 => s.world.release(hero).unwrap(),
            _ => {}
        }
        s.ticks(1);
        if tick == 90 {
            s.reload();
        }
        assert_eq!(s.world.blocker_at(hero, Vec3::ZERO, ALL_LAYERS), Ok(None), "seed {seed}, tick {tick}");
        [hero, crates[0], crates[1]].map(|id| s.rect(id))
    };
    (0..240).map(tick).collect()
}

#[test]
fn a_level_plays_alike_in_every_mirror_and_form_and_with_every_down() {
    for seed in 0..40 {
        let frames: Vec<Frame> = upright().into_iter().skip(seed as usize % 7).step_by(7).collect();
        let first = alike(frames[..1].to_vec(), |s| play_with_crates(s, seed));
        for &frame in &frames[1..] {
            let s = &mut Stage::new(frame);
            for (tick, (got, expected)) in play_with_crates(s, seed).into_iter().zip(&first).enumerate() {
                assert_eq!(&got, expected, "seed {seed}, tick {tick}, against {:?}", frames[0]);
            }
        }
    }
}

#[test]
fn a_hero_who_holds_one_direction_never_shakes_in_any_level() {
    let frames = some_upright();
    for seed in 0..200 {
        let (rng, s) = (&mut Rng::with_seed(seed), &mut Stage::new(frames[seed as usize % frames.len()]));
        let (hero, speed) = (level(s, rng), 30.0 + rng.f32() * 150.0);
        // A belt that works against him would rightly give and take a pixel.
        s.world.set_surface(BELT, Surface::default()).unwrap();
        let tick = |_| {
            s.set_velocity(hero, speed, s.velocity(hero).1);
            s.ticks(1);
            s.at(hero)
        };
        assert_never_returns(&(0..300).map(tick).collect::<Vec<_>>(), &format!("seed {seed}"));
    }
}
