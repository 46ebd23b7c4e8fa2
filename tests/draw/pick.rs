use crate::scene::{LEVEL_HEIGHT, Piece, Scene, block, holds, sight_line};
use terrace::{Box3, Dir, Filter, Id, Kind, Role, Vec3, View, World};

type Seen = (Id, Option<Vec3>, u32, Dir, Vec3, i32, bool, bool);

/// Follows the eye pixel by pixel, and notes each box that it goes into.
fn look(view: View, pieces: &[Piece], x: i32, row: i32) -> Vec<Seen> {
    let (mut seen, mut visible) = (Vec::new(), true);
    for pair in sight_line(view, x, row).windows(2) {
        let (outside, inside) = (pair[0], pair[1]);
        let at = |point| pieces.iter().filter(move |piece| holds(piece.bounds, point));
        visible &= !at(outside).any(Piece::is_opaque);
        if at(outside).any(|piece| piece.role == Role::Solid && piece.kind != Kind::Actor) {
            continue;
        }
        let face = if outside.z > inside.z { Dir::PosZ } else { Dir::PosY };
        let point = if view == View::Side { inside } else { outside };
        let first = seen.len();
        for piece in at(inside).filter(|piece| !holds(piece.bounds, outside)) {
            let supports = piece.is_floor(view) || (piece.role == Role::Ladder && view == View::TopDown);
            let standable = supports && face == view.up();
            seen.push((
                piece.body,
                piece.cell,
                piece.tag,
                face,
                point,
                point.z / LEVEL_HEIGHT,
                visible,
                standable,
            ));
        }
        seen[first..].sort_by_key(|place| !place.7);
    }
    seen
}

#[test]
fn picking_finds_what_the_eye_passes_pixel_by_pixel() {
    let (mut places, mut hidden, mut fronts) = (Vec::new(), 0, 0);
    for (name, mut scene) in Scene::many(50) {
        for _ in 0..40 {
            let (Vec3 { x, y, .. }, filter) = (scene.point(), scene.filter());
            scene.world.pick(x, y, filter, &mut places).unwrap();
            let found: Vec<Seen> = places
                .iter()
                .map(|p| (p.body, p.cell, p.tag, p.face, p.point, p.level, p.visible, p.standable))
                .collect();
            assert_eq!(found, look(scene.world.view(), &scene.admitted(filter), x, y), "{name}: ({x}, {y})");
            hidden += places.iter().filter(|place| !place.visible).count();
            fronts += places.iter().filter(|place| place.face == Dir::PosY).count();
        }
    }
    assert!(hidden > 300 && fronts > 300, "{hidden} hidden and {fronts} fronts");
}

fn picks(world: &World, x: i32, y: i32) -> Vec<(Id, Dir, Vec3, bool, bool)> {
    let mut places = Vec::new();
    world.pick(x, y, Filter::ALL, &mut places).unwrap();
    places.iter().map(|place| (place.body, place.face, place.point, place.visible, place.standable)).collect()
}

#[test]
fn a_point_on_a_block_is_its_top_and_then_the_hidden_ground_behind_it() {
    let mut world = World::new(View::TopDown);
    let (ground, solid) = (world.ground().unwrap(), world.add_solid(block(0..16, 32..64, 0..32)).unwrap());
    let top = (solid, Dir::PosZ, Vec3::new(4, 42, 32), true, true);
    assert_eq!(picks(&world, 4, 10), [top, (ground, Dir::PosZ, Vec3::xy(4, 10), false, true)]);
}

#[test]
fn a_point_on_the_front_of_a_block_is_not_the_ground_under_it() {
    let mut world = World::new(View::TopDown);
    let solid = world.add_solid(block(0..16, 32..64, 0..32)).unwrap();
    assert_eq!(picks(&world, 4, 32), [(solid, Dir::PosY, Vec3::new(4, 64, 31), true, false)]);
    assert_eq!(picks(&world, 4, 40), [(solid, Dir::PosY, Vec3::new(4, 64, 23), true, false)]);
}

#[test]
fn a_side_world_gives_everything_at_the_point_in_order_of_creation() {
    let mut world = World::new(View::Side);
    let bodies = [world.add_solid(Box3::rect(0, 0, 8, 8)), world.add_actor(Box3::rect(4, 4, 8, 8))];
    let place = |body: terrace::Result<Id>| (body.unwrap(), Dir::PosZ, Vec3::xy(5, 5), true, false);
    assert_eq!(picks(&world, 5, 5), bodies.map(place));
    assert_eq!(picks(&world, 12, 5), []);
}
