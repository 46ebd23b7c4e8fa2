use terrace::*;

fn pair(world: &World, id: Id) -> Vec<Id> {
    let mut others = Vec::new();
    world.exceptions(id, &mut others).unwrap();
    others
}

#[test]
fn only_the_excepted_body_passes_and_only_while_that_lasts() -> Result<()> {
    let mut world = World::new(View::Side);
    let door = world.add_solid(Box3::rect(16, 0, 8, 64))?;
    let (ghost, hero) = (world.add_actor(Box3::rect(0, 0, 8, 8))?, world.add_actor(Box3::rect(0, 16, 8, 8))?);
    world.set_exception(door, ghost, true)?;
    assert_eq!(
        (pair(&world, ghost), pair(&world, door), pair(&world, hero)),
        (vec![door], vec![ghost], vec![])
    );
    assert_eq!(world.move_by(hero, 400.0, 0.0, 0.0)?.moved.x, 8);
    assert_eq!(world.move_line(ghost, 16.0, 4.0, 0.0, LineOptions::default())?.moved, Vec3::xy(16, 4));
    assert_eq!(
        (world.blocker_at(ghost, Vec3::xy(0, 0), u32::MAX)?, world.unstick(ghost, 16)?),
        (None, Vec3::xy(0, 0))
    );
    world.move_by(ghost, 384.0, 0.0, 0.0)?;
    world.set_exception(ghost, door, false)?;
    assert_eq!(world.move_by(ghost, -400.0, 0.0, 0.0)?.moved.x, -376);
    Ok(())
}

#[test]
fn an_excepted_solid_neither_pushes_nor_carries_nor_holds() -> Result<()> {
    let mut world = World::new(View::Side);
    let platform = world.add_solid(Box3::rect(0, 8, 32, 8))?;
    let (rider, ahead) =
        (world.add_actor(Box3::rect(0, 0, 8, 8))?, world.add_pushable(Box3::rect(40, 8, 8, 8))?);
    let other = world.add_actor(Box3::rect(8, 0, 8, 8))?;
    world.set_exception(rider, platform, true)?;
    world.set_exception(ahead, platform, true)?;
    assert_eq!(world.support(rider, u32::MAX)?, None);
    world.move_by(platform, 100.0, 0.0, 0.0)?;
    assert_eq!([rider, ahead, other].map(|id| world.position(id).unwrap().x), [0, 40, 108]);
    Ok(())
}

#[test]
fn a_resting_box_falls_through_a_floor_that_it_comes_to_except() -> Result<()> {
    let mut world = World::new(View::Side);
    let floor = world.add_solid(Box3::rect(0, 8, 32, 8))?;
    let falling = world.add_body(&BodyDef::pushable(Box3::rect(0, 0, 8, 8)).with(setting::GRAVITY, 100.0))?;
    world.step(0.5)?;
    world.set_exception(falling, floor, true)?;
    world.step(0.5)?;
    assert_eq!(world.position(falling)?.y, 25);
    Ok(())
}

#[test]
fn exceptions_are_saved_and_end_with_either_body() -> Result<()> {
    let mut world = World::new(View::Side);
    let (door, ghost) = (world.add_solid(Box3::rect(16, 0, 8, 8))?, world.add_actor(Box3::rect(0, 0, 8, 8))?);
    let plain = world.checksum();
    assert_eq!(world.set_exception(ghost, ghost, true).unwrap_err().kind(), ErrorKind::InvalidArgument);
    world.set_exception(ghost, door, true)?;
    assert_ne!(world.checksum(), plain);
    for mut copy in [world.clone(), World::from_snapshot(&world.save_snapshot())?] {
        assert_eq!((copy.checksum(), copy.move_by(ghost, 40.0, 0.0, 0.0)?.moved.x), (world.checksum(), 40));
    }
    world.remove(door)?;
    world.add_solid(Box3::rect(16, 0, 8, 8))?;
    assert_eq!((pair(&world, ghost), world.move_by(ghost, 40.0, 0.0, 0.0)?.moved.x), (vec![], 8));
    Ok(())
}
