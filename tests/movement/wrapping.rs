//! The manual's recipe for a game that wraps round the screen.

use crate::stage::{play, upright};

#[test]
fn a_body_that_wraps_keeps_its_pace_and_its_footing() {
    const WIDTH: i32 = 160;
    play(upright(), |s| {
        // The columns at each edge are repeated beyond the other.
        s.solid(&[(-16, 16, WIDTH + 32, 16)]);
        let hero = s.hero(0, 0);
        for _ in 0..400 {
            s.walk(hero, 1.3, 1);
            let (x, y) = s.at(hero);
            if !(0..WIDTH).contains(&x) {
                let (remainder, lift_speed) =
                    (s.world.remainder(hero).unwrap(), s.world.lift_speed(hero).unwrap());
                s.world.teleport(hero, s.position(hero, x.rem_euclid(WIDTH), y)).unwrap();
                s.world.set_remainder(hero, remainder).unwrap();
                s.world.set_lift_speed(hero, lift_speed).unwrap();
            }
        }
        assert_eq!(s.at(hero), (520 % WIDTH, 0));
    });
}
