//! Scenes of a layered world, walked with real moves.

use crate::scene::block;
use crate::sort::sorted;
use terrace::{Box3, Dir, Filter, Id, Rect, Sprite, Vec3, View, World, setting};

fn on_level(level: i32, x: i32, y: i32, width: i32, depth: i32) -> Box3 {
    Box3::new(Vec3::new(x, y, 16 * level), Vec3::new(width, depth, 1))
}

fn add_floor(world: &mut World, area: Box3) -> Id {
    let floor = world.add_solid(area).unwrap();
    world.set(floor, setting::ONE_WAY, Some(Dir::PosZ)).unwrap();
    floor
}

fn hiders(world: &World, body: Id) -> Vec<Id> {
    let mut found = Vec::new();
    world.occluders(body, None, Filter::ALL, &mut found).unwrap();
    found.iter().map(|found| found.body).collect()
}

fn picks(world: &World, x: i32, y: i32) -> Vec<(Id, i32, bool, bool)> {
    let mut places = Vec::new();
    world.pick(x, y, Filter::ALL, &mut places).unwrap();
    places.iter().map(|place| (place.body, place.level, place.visible, place.standable)).collect()
}

#[test]
fn a_body_walks_in_behind_a_plateau_and_is_hidden() {
    let mut world = World::new(View::Layered);
    let (ground, top) = (world.ground().unwrap(), add_floor(&mut world, on_level(1, 0, 0, 64, 64)));
    let cliff = world.add_solid(on_level(0, 0, 32, 64, 64)).unwrap();
    let body = world.add_actor(on_level(0, 8, -20, 8, 8)).unwrap();
    assert_eq!(hiders(&world, body), []);
    world.move_by(body, 0.0, 100.0, 0.0).unwrap();
    assert_eq!(world.position(body).unwrap().y, 24);
    assert_eq!(hiders(&world, body), [top]);
    assert_eq!(picks(&world, 10, 10), [(top, 1, true, true), (ground, 0, false, true)]);
    assert_eq!(picks(&world, 10, 80), [(cliff, 0, true, false)]);
}

#[test]
fn the_arch_of_a_castle_is_drawn_over_a_body_in_the_gate_and_under_one_on_the_wall() {
    let mut world = World::new(View::Layered);
    let arch = add_floor(&mut world, on_level(2, 0, 0, 64, 32));
    let courtyard = add_floor(&mut world, on_level(1, 0, -64, 64, 128));
    let guard = world.add_actor(on_level(2, 28, 8, 8, 8)).unwrap();
    let body = world.add_actor(on_level(1, 28, -40, 8, 8)).unwrap();
    world.move_by(body, 0.0, 56.0, 0.0).unwrap();
    assert_eq!((hiders(&world, body), hiders(&world, guard)), (vec![arch], vec![]));
    let sprites = [guard, arch, body, courtyard].map(|id| {
        let Box3 { min, size } = world.bounds(id).unwrap();
        let head = size.z - 1;
        Sprite::new(Box3 { min, size }, Rect::new(min.x, min.y - head, size.x, size.y + head))
    });
    assert_eq!(sorted(View::Layered, &sprites).order(), [3, 2, 1, 0]);
}

#[test]
fn stairs_are_picked_at_the_level_of_each_half_and_hold_the_shadow_of_a_body_on_them() {
    let mut world = World::new(View::Layered);
    let (ground, mut shadow) = (world.ground().unwrap(), Vec::new());
    let stairs = world.add_stairs(Box3::rect(0, 32, 16, 32), Dir::NegY, 0, 1).unwrap();
    assert_eq!(picks(&world, 4, 47), [(stairs, 1, true, true), (ground, 0, false, false)]);
    assert_eq!(picks(&world, 4, 48), [(stairs, 0, true, true), (ground, 0, true, false)]);
    let body = world.add_actor(Box3::rect(4, 70, 8, 8)).unwrap();
    world.move_by(body, 0.0, -34.0, 0.0).unwrap();
    let floor = world.floor_below(body, u32::MAX).unwrap().unwrap();
    assert_eq!((floor.body, floor.level, floor.distance), (stairs, 1, 0));
    world.shadow(body, u32::MAX, &mut shadow).unwrap();
    assert_eq!(shadow.iter().map(|piece| piece.bounds).collect::<Vec<_>>(), [block(4..12, 36..44, 16..16)]);
    assert_eq!(hiders(&world, body), []);
}
