use terrace::*;

const TICK: f32 = 1.0 / 60.0;

/// Ground at y = 0, and from x = 0 a ramp that goes up to the right.
fn ramp(run: i32, rise: i32) -> Result<World> {
    let mut world = World::new(View::Side);
    world.add_solid(Box3::rect(-500, 0, 1500, 16))?;
    for x in 0..run {
        let height = ((2 * x + 1) * rise + run) / (2 * run);
        if height > 0 {
            world.add_solid(Box3::rect(x, -height, 1, height))?;
        }
    }
    Ok(world)
}

/// Runs as a platformer's script does, with gravity only in the air. Returns the last slide.
fn run(world: &mut World, id: Id, speed: f32, ticks: u32, options: &SlideOptions) -> Result<Slide> {
    let mut slide = world.move_and_slide(id, [0.0; 2], TICK, false, options)?;
    for _ in 0..ticks {
        let fall = slide.velocity[1] + if slide.floor.is_some() { 0.0 } else { 980.0 * TICK };
        slide = world.move_and_slide(id, [speed, fall], TICK, slide.floor.is_some(), options)?;
    }
    Ok(slide)
}

#[test]
fn a_slope_projects_the_speed_or_keeps_it() -> Result<()> {
    for (rise, constant_speed) in
        [100, 150, 200, 300, 400].into_iter().flat_map(|rise| [(rise, false), (rise, true)])
    {
        let (mut world, mut options) = (ramp(400, rise)?, SlideOptions::default());
        options.constant_speed = constant_speed;
        let hero = world.add_actor(Box3::rect(-8, -16, 8, 16))?;
        let slide = run(&mut world, hero, 130.0, 60, &options)?;
        let cosine = (rise as f32).atan2(400.0).cos();
        let wanted = 130.0 * if constant_speed { cosine } else { cosine * cosine };
        let gone = (world.position(hero)?.x + 8) as f32;
        assert!((gone - wanted).abs() <= 2.0, "{rise} in 400: {gone} px, not {wanted}");
        assert!(slide.floor.is_some_and(|normal| (normal[1] + cosine).abs() < 0.03) && slide.wall.is_none());
    }
    Ok(())
}

#[test]
fn a_steep_slope_is_a_wall_unless_the_floor_may_be_so_steep() -> Result<()> {
    for (steepest_floor, is_floor) in [(1.02, false), (2.2, true)] {
        let (mut world, mut options) = (ramp(100, 200)?, SlideOptions::default());
        options.steepest_floor = steepest_floor;
        let hero = world.add_actor(Box3::rect(-20, -16, 8, 16))?;
        let slide = run(&mut world, hero, 130.0, 60, &options)?;
        assert_eq!((world.position(hero)?.y < -40, slide.wall.is_none()), (is_floor, is_floor));
    }
    Ok(())
}

#[test]
fn a_buried_body_gets_out_and_a_dry_run_changes_nothing() -> Result<()> {
    let mut world = ramp(0, 0)?;
    world.add_sensor(Box3::rect(0, -16, 8, 2))?;
    let hero = world.add_actor(Box3::rect(0, -13, 8, 16))?;
    let before = (world.checksum(), world.event_count());
    let tried = world.try_collide(hero, [0.0; 2], [5.0, 0.0], true)?;
    assert_eq!((world.checksum(), world.event_count()), before);
    assert_eq!(world.move_and_collide(hero, [5.0, 0.0], true)?, tried);
    assert_eq!((world.position(hero)?, tried.map(|met| met.depth)), (Vec3::xy(5, -16), Some(3.0)));
    Ok(())
}

#[test]
fn bad_arguments_are_refused() -> Result<()> {
    let mut world = ramp(0, 0)?;
    let hero = world.add_actor(Box3::rect(0, -16, 8, 16))?;
    let (before, options, mut odd) = (world.checksum(), SlideOptions::default(), SlideOptions::default());
    odd.snap = f32::NAN;
    for (velocity, seconds, options, name) in [
        ([f32::NAN, 0.0], TICK, options, "velocity"),
        ([1e30, 0.0], TICK, options, "dx"),
        ([0.0; 2], -1.0, options, "seconds"),
        ([0.0; 2], TICK, odd, "snap"),
    ] {
        let error = world.move_and_slide(hero, velocity, seconds, true, &options).unwrap_err();
        assert!(error.message().contains(name), "{error}");
    }
    assert_eq!(world.checksum(), before);
    Ok(())
}

/// Whatever is near and however it is set up, a slide never ends in a wall, never goes much further than it was asked,
/// leaves the body's settings alone, and is the same after a snapshot.
#[test]
fn random_slides_keep_the_invariants() -> Result<()> {
    let mut state = 1_u64;
    let mut below = |bound: i32| {
        state = state * 48271 % 2_147_483_647;
        (state % bound as u64) as i32
    };
    for round in 0..60 {
        let mut world = ramp(60, 10 + below(120))?;
        for _ in 0..25 {
            let bounds = Box3::rect(below(200) - 100, -below(120), 1 + below(30), 1 + below(30));
            let def = match below(6) {
                0 => BodyDef::pushable(bounds),
                1 => BodyDef::solid(bounds).with(setting::ONE_WAY, Some(Dir::NegY)),
                2 => BodyDef::sensor(bounds),
                _ => BodyDef::solid(bounds),
            };
            world.add_body(&def)?;
        }
        let (down, climb) = ([Some(Dir::PosY), None, Some(Dir::NegX)][round % 3], below(4) as u16);
        let def = BodyDef::actor(Box3::rect(below(100) - 50, -below(100), 3 + below(12), 3 + below(12)));
        let def = def.with(setting::DOWN, down).with(setting::CLIMB, climb).with(setting::BLOCKS, true);
        let hero = world.add_body(&def.with(setting::PUSH_STRENGTH, below(3) as u32))?;
        let (mut options, mut velocity) = (SlideOptions::default(), [0.0; 2]);
        (options.constant_speed, options.block_on_wall) = (below(2) == 0, below(2) == 0);
        let mut slide = world.move_and_slide(hero, velocity, TICK, false, &options)?;
        for tick in 0..300 {
            if tick % 12 == 0 {
                velocity = [(); 2].map(|()| (below(800) - 400) as f32 * below(3).min(1) as f32);
            }
            let copy = (tick % 50 == 0).then(|| World::from_snapshot(&world.save_snapshot())).transpose()?;
            let was_on_floor = slide.floor.is_some();
            slide = world.move_and_slide(hero, velocity, TICK, was_on_floor, &options)?;
            if let Some(mut copy) = copy {
                assert_eq!(copy.move_and_slide(hero, velocity, TICK, was_on_floor, &options)?, slide);
                assert_eq!(copy.checksum(), world.checksum());
            }
            let (gone, asked) =
                (slide.travel[0].hypot(slide.travel[1]), velocity[0].hypot(velocity[1]) * TICK);
            assert!(
                gone <= 1.5 * asked + 2.0 + 2.0 * f32::from(climb),
                "round {round}: {gone} px for {asked}"
            );
            assert_eq!(world.blocker_at(hero, Vec3::xy(0, 0), u32::MAX)?, None, "round {round}");
            assert_eq!(world.get(hero, setting::CLIMB)?, climb);
        }
    }
    Ok(())
}
