//! Unloading a map frees its shapes, and no others.

use crate::support::*;
use terrace::{Box3, FileSet, Id, Role, Shape, Vec3, View, World};

/// A map whose one cell is a sensor with this tag, and so a shape of its own.
fn load_tagged(world: &mut World, tag: u32) -> (Id, u16) {
    let mut files = FileSet::new();
    files.add("a", tmx(1, 1, &layer_with("Sensors", &format!("tag={tag}"), "1")));
    let map = world.load_map_from(&files, "a", Some(r#"{"allow_empty": true}"#)).unwrap();
    let grid = world.map_bodies(map).unwrap().next().unwrap();
    (map, world.cell(grid, Vec3::ZERO).unwrap())
}

#[test]
fn streaming_different_maps_uses_the_same_few_numbers() {
    let mut world = World::new(View::Side);
    let mut last = load_tagged(&mut world, 1).0;
    for tag in 2..200 {
        let (map, number) = load_tagged(&mut world, tag);
        assert!(number <= 3);
        world.remove(std::mem::replace(&mut last, map)).unwrap();
    }
    world.remove(last).unwrap();
    assert!(world.shape(2).is_err() && world.shape(3).is_err());
}

#[test]
fn a_shape_stays_if_the_game_made_it_or_uses_it_or_another_map_has_it() {
    let mut world = World::new(View::Side);
    let sensor = |tag| Shape::full(Role::Sensor, tag);
    world.add_shape(&sensor(1)).unwrap();
    let maps = [1, 2, 3, 4, 5].map(|tag| load_tagged(&mut world, tag));
    world.add_shape(&sensor(2)).unwrap();
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 1), Vec3::new(2, 1, 1)).unwrap();
    world.set_cell(grid, Vec3::ZERO, maps[2].1).unwrap();
    let (twin, _) = load_tagged(&mut world, 5);

    // A restored world knows as much.
    for mut world in [World::from_snapshot(&world.save_snapshot()).unwrap(), world] {
        maps.iter().for_each(|&(map, _)| world.remove(map).unwrap());
        assert_eq!(
            maps.map(|(_, number)| world.shape(number).ok().map(|it| it.tag)),
            [Some(1), Some(2), Some(3), None, Some(5)]
        );
        assert!(world.set_cells(grid, Box3::rect(0, 0, 2, 1), &[maps[3].1, maps[4].1]).is_err());

        let mut restored = World::from_snapshot(&world.save_snapshot()).unwrap();
        assert_eq!(restored.save_snapshot(), world.save_snapshot());
        assert_eq!(restored.shape(maps[4].1), world.shape(maps[4].1));
        assert_eq!(restored.add_shape(&sensor(9)), Ok(maps[3].1));
        world.remove(twin).unwrap();
        assert!(world.shape(maps[4].1).is_err());
    }
}
