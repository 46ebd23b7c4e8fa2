use terrace::*;

fn first(world: &World, cast: Cast) -> Option<CastHit> {
    let mut hits = Vec::new();
    world.cast(&cast, Filter::ALL, &mut hits).unwrap();
    hits.first().copied()
}

fn ray(from: [f64; 2], motion: [f64; 2]) -> Cast<'static> {
    Cast::new(from, [0.0; 2], motion)
}

#[test]
fn a_ray_finds_a_seam_and_does_not_graze_a_floor() -> Result<()> {
    let mut world = World::new(View::Side);
    world.add_solid(Box3::rect(0, 16, 16, 16))?;
    let right = world.add_solid(Box3::rect(16, 16, 16, 16))?;
    let hit = first(&world, ray([16.0, 0.0], [0.0, 32.0])).unwrap();
    assert_eq!((hit.found.body, hit.point, hit.normal), (right, [16.0, 16.0], [0.0, -1.0]));
    assert_eq!(first(&world, ray([-8.0, 16.0], [64.0, 0.0])), None);
    Ok(())
}

#[test]
fn a_ray_leaves_what_it_starts_in_unless_it_hits_from_inside() -> Result<()> {
    let mut world = World::new(View::Side);
    let [near, middle, far] = [0, 32, 100_000].map(|x| world.add_solid(Box3::rect(x, x, 16, 16)).unwrap());
    let (mut cast, except) = (ray([8.0, 8.0], [200_000.0, 200_000.0]), [middle]);
    assert_eq!(first(&world, cast).unwrap().found.body, middle);
    cast.except = &except;
    assert_eq!(first(&world, cast).unwrap().found.body, far);
    cast.hits_from_inside = true;
    let hit = first(&world, cast).unwrap();
    assert_eq!((hit.found.body, hit.fraction, hit.normal), (near, 0.0, [0.0; 2]));
    Ok(())
}

#[test]
fn a_box_reports_all_that_it_meets_at_once() -> Result<()> {
    let mut world = World::new(View::Side);
    let [left, right, _] =
        [(0, 20), (8, 20), (4, 21)].map(|(x, y)| world.add_solid(Box3::rect(x, y, 8, 8)).unwrap());
    let mut hits = Vec::new();
    world.cast(&Cast::new([4.0, 2.0], [8.0, 8.0], [0.0, 40.0]), Filter::ALL, &mut hits)?;
    let found: Vec<_> = hits.iter().map(|hit| (hit.found.body, hit.fraction, hit.point)).collect();
    assert_eq!(found, [(left, 0.25, [6.0, 20.0]), (right, 0.25, [10.0, 20.0])]);
    let error = world.cast(&ray([f64::NAN, 0.0], [0.0; 2]), Filter::ALL, &mut hits).unwrap_err();
    assert!(error.message().starts_with("min"));
    Ok(())
}
