//! Bad values are refused by name, and change nothing.

use terrace::{Box3, Dir, Id, LineOptions, Result, Surface, Vec3, View, World, setting};

#[track_caller]
fn refuses<T: std::fmt::Debug>(world: &mut World, name: &str, call: impl FnOnce(&mut World) -> Result<T>) {
    let before = world.save_snapshot();
    let message = call(world).unwrap_err().to_string();
    assert!(message.to_lowercase().contains(name), "{message:?} does not name {name}");
    assert!(world.save_snapshot() == before, "{message:?} changed the world");
}

/// A floor, an actor on it and a box beside that.
fn scene(view: View) -> (World, [Id; 3]) {
    let mut world = World::new(view);
    let cube = |x, y, width| Box3::new(Vec3::xy(x, y), Vec3::new(width, 8, 8));
    let ids =
        [world.add_solid(cube(0, 8, 64)), world.add_actor(cube(0, 0, 8)), world.add_pushable(cube(8, 0, 8))];
    (world, ids.map(Result::unwrap))
}

#[test]
fn a_number_that_is_not_finite_or_is_far_too_large_is_refused() {
    let (world, [_, hero, load]) = &mut scene(View::Side);
    let (hero, load, slide) = (*hero, *load, LineOptions::SLIDE);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30] {
        refuses(world, "dx", |w| w.move_line(hero, bad, 1.0, 0.0, slide));
        refuses(world, "dy", |w| w.try_move_line(hero, 1.0, bad, 0.0, slide, 1));
        refuses(world, "dy", |w| {
            w.move_line_many(&[load, hero], &[[1.0; 3], [1.0, bad, 0.0]], slide, |_, _| {})
        });
        refuses(world, "remainder", |w| w.set_remainder(hero, [0.25, bad, 0.0]));
        refuses(world, "belt", |w| w.set_surface(1, Surface::default().with_belt([bad, 0.0, 0.0])));
        refuses(world, "friction", |w| w.set_surface(1, Surface::default().with_friction(bad)));
        for (name, setting) in [
            ("steepest_floor", setting::STEEPEST_FLOOR),
            ("bounce", setting::BOUNCE),
            ("braking", setting::BRAKING),
        ] {
            refuses(world, name, |w| w.set(hero, setting, bad));
            refuses(world, name, |w| w.set(hero, setting, -0.5));
        }
    }
    refuses(world, "speed", |w| w.set_lift_speed(hero, [1.0, f32::NAN, 0.0]));
    refuses(world, "remainder", |w| w.set_remainder(hero, [2.0, 0.0, 0.0]));
    refuses(world, "friction", |w| w.set_surface(1, Surface::default().with_friction(-1.0)));
    refuses(world, "bounce", |w| w.set(hero, setting::BOUNCE, 1.5));
    refuses(world, "amounts", |w| w.move_line_many(&[load, hero], &[[1.0; 3]], slide, |_, _| {}));
}

#[test]
fn what_a_view_does_not_have_is_refused() {
    let (mut world, [_, hero, _]) = scene(View::Side);
    refuses(&mut world, "down", |w| w.set(hero, setting::DOWN, Some(Dir::NegZ)));
    refuses(&mut world, "side", |w| w.normal(hero, Dir::PosZ));
    for view in [View::TopDown, View::Layered] {
        let (mut world, [_, hero, _]) = scene(view);
        refuses(&mut world, "down", |w| w.set(hero, setting::DOWN, Some(Dir::NegX)));
    }
    let (mut world, [_, hero, _]) = scene(View::Layered);
    refuses(&mut world, "dz", |w| w.move_line(hero, 1.0, 1.0, 1.0, LineOptions::default()));
}

#[test]
fn a_hold_that_cannot_be_is_refused() {
    let (mut world, [floor, hero, load]) = scene(View::Side);
    let (world, above) = (&mut world, Vec3::xy(0, -8));
    let [far, gone] = [30, 50].map(|x| world.add_pushable(Box3::rect(x, 0, 8, 8)).unwrap());
    world.remove(gone).unwrap();
    for body in [hero, floor, gone] {
        refuses(world, "body", |w| w.carry(hero, body, above));
    }
    refuses(world, "holder", |w| w.carry(gone, load, above));
    refuses(world, "offset", |w| w.carry(hero, load, Vec3::xy(i32::MAX, 0)));
    refuses(world, "holder", |w| w.put_down(hero, above));
    for body in [far, floor, hero, gone] {
        refuses(world, "", |w| w.grip(hero, body));
    }
    world.carry(hero, load, above).unwrap();
    refuses(world, "holder", |w| w.carry(hero, far, above));
    refuses(world, "body", |w| w.carry(far, load, above));
    refuses(world, "", |w| w.carry(load, hero, above));
    refuses(world, "position", |w| w.put_down(hero, Vec3::xy(i32::MIN, 0)));
    refuses(world, "position", |w| w.put_down(hero, Vec3::xy(28, 0)));
}
