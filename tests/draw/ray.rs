use crate::scene::{Piece, Scene, block, holds, step};
use terrace::{Axis, Box3, Dir, Filter, Role, Shape, Vec3, View, World, setting};

/// The pixels of a ray, each with the face that it is entered by and the fraction at which.
fn walk(from: Vec3, to: Vec3) -> Vec<(Vec3, Option<Dir>, f32)> {
    let by = to - from;
    // In these units every boundary is crossed at a whole time.
    let whole: i64 = Axis::ALL.iter().map(|&axis| i64::from(by[axis].abs().max(1))).product();
    let mut crossings = Vec::new();
    for (order, dir) in Dir::ALL.into_iter().enumerate() {
        let length = i64::from(by[dir.axis()] * dir.sign());
        crossings.extend((0..length).map(|done| ((2 * done + 1) * whole / length, order)));
    }
    crossings.sort_unstable();
    let mut path = vec![(from, None, 0.0)];
    for (time, order) in crossings {
        let (dir, fraction) = (Dir::ALL[order], time as f64 / (2 * whole) as f64);
        path.push((path[path.len() - 1].0 + step(dir), Some(dir.opposite()), fraction as f32));
    }
    path
}

fn first_stop(pieces: &[Piece], from: Vec3, to: Vec3) -> Option<(&Piece, Vec3, Vec3, Option<Dir>, f32)> {
    walk(from, to).into_iter().find_map(|(point, face, fraction)| {
        let before = face.map_or(point, |face| point + step(face));
        let stops = |piece: &&Piece| match piece.role {
            Role::OneWay(closed) => face == Some(closed) && !holds(piece.bounds, before),
            _ => true,
        };
        let piece = pieces.iter().filter(|piece| holds(piece.bounds, point)).find(stops)?;
        Some((piece, point, before, face, fraction))
    })
}

#[test]
fn a_ray_ends_where_a_walk_of_single_pixels_does() {
    let (mut hits, mut misses) = (0, 0);
    for (name, mut scene) in Scene::many(60) {
        for round in 0..40 {
            let (mut from, mut to, filter) = (scene.point(), scene.point(), scene.filter());
            let by = to - from;
            match round % 4 {
                // From far outside, so that stretches grow and must be halved again.
                0 => {
                    (0..8).for_each(|_| (from, to) = (from - Vec3::xy(by.x, by.y), to + Vec3::xy(by.x, by.y)))
                }
                // Through exact corners.
                1 => to = from + Vec3::new(by.x, by.x * by.y.signum(), by.x * by.z.signum()),
                _ => {}
            }
            let pieces = scene.admitted(filter);
            let expected = first_stop(&pieces, from, to).map(|(piece, point, before, face, fraction)| {
                (piece.body, piece.cell, piece.tag, point, before, face, fraction)
            });
            let hit = scene.world.ray(from, to, filter).unwrap();
            let hit = hit.map(|h| (h.body, h.cell, h.tag, h.point, h.last_free, h.face, h.fraction));
            assert_eq!(hit, expected, "{name}: {from} to {to}");
            let clear = expected.is_none() && first_stop(&pieces, to, from).is_none();
            assert_eq!(scene.world.line_of_sight(from, to, filter), Ok(clear), "{name}");
            assert_eq!(scene.world.line_of_sight(to, from, filter), Ok(clear), "{name}");
            *(if hit.is_some() { &mut hits } else { &mut misses }) += 1;
        }
    }
    assert!(hits > 1000 && misses > 1000, "{hits} hits and {misses} misses");
}

#[test]
fn a_ray_names_the_face_and_the_pixels_on_both_sides_of_it() {
    let mut world = World::new(View::Side);
    let wall = world.add_solid(Box3::rect(10, -4, 4, 8)).unwrap();
    let hit = world.ray(Vec3::ZERO, Vec3::new(19, 0, 77), Filter::BLOCKERS).unwrap().unwrap();
    assert_eq!((hit.body, hit.face, hit.fraction), (wall, Some(Dir::NegX), 0.5));
    assert_eq!((hit.last_free, hit.point), (Vec3::xy(9, 0), Vec3::xy(10, 0)));
    assert_eq!(world.ray(Vec3::ZERO, Vec3::xy(9, 0), Filter::BLOCKERS), Ok(None));
    let inside = world.ray(Vec3::xy(11, 0), Vec3::xy(11, 0), Filter::BLOCKERS).unwrap().unwrap();
    assert_eq!((inside.face, inside.fraction, inside.last_free), (None, 0.0, Vec3::xy(11, 0)));
}

#[test]
fn a_ray_never_slips_between_cells_that_touch_diagonally() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(2, 2)).unwrap();
    world.set_cells(grid, Box3::rect(0, 0, 2, 2), &[0, Shape::FULL, Shape::FULL, 0]).unwrap();
    let cell = |from, to| world.ray(from, to, Filter::BLOCKERS).unwrap().unwrap().cell;
    assert_eq!(cell(Vec3::ZERO, Vec3::xy(15, 15)), Some(Vec3::xy(1, 0)));
    assert_eq!(cell(Vec3::xy(15, 15), Vec3::ZERO), Some(Vec3::xy(0, 1)));
}

#[test]
fn a_floor_stops_a_ray_only_from_above_but_blocks_sight_both_ways() {
    let mut world = World::new(View::TopDown);
    let deck = world.add_solid(block(0..32, 0..32, 28..32)).unwrap();
    world.set(deck, setting::ONE_WAY, Some(Dir::PosZ)).unwrap();
    let (above, below) = (Vec3::new(8, 8, 40), Vec3::new(12, 8, 4));
    assert_eq!(world.ray(above, below, Filter::ALL).unwrap().unwrap().last_free.z, 32);
    assert_eq!(world.ray(below, above, Filter::ALL), Ok(None));
    assert_eq!(world.line_of_sight(below, above, Filter::ALL), Ok(false));
    assert_eq!(world.line_of_sight(below, above, Filter::BLOCKERS), Ok(true));
}
