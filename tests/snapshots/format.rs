//! Snapshots that a release stored open whole, and behave as their worlds did.

use crate::scenes::{self, ODD_FLOATS, ODD_INTS, SCENES, ids};
use std::path::PathBuf;
use terrace::setting::*;
use terrace::{Box3, Dir, ErrorKind, Kind, Space, Vec3, View, World};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/format-1-{name}.snapshot"))
}

fn stored(name: &str) -> World {
    World::from_snapshot(&std::fs::read(path(name)).unwrap()).unwrap()
}

/// The sections of a snapshot, but those about a map that the first release did not keep.
fn released_sections(world: &World) -> Vec<Vec<u8>> {
    let bytes = world.save_snapshot();
    let (mut rest, mut sections) = (&bytes[20..bytes.len() - 8], Vec::new());
    while !rest.is_empty() {
        let length = u64::from_le_bytes(rest[4..12].try_into().unwrap()) as usize;
        sections.push(rest.split_off(..12 + length).unwrap().to_vec());
    }
    sections.retain(|section| !section.starts_with(b"MAPD") && !section.starts_with(b"MAPP"));
    sections
}

#[test]
fn each_stored_snapshot_is_the_world_that_it_was_made_from() {
    for (name, scene) in SCENES {
        let (mut built, mut restored) = (scene(), stored(name));
        for _ in 0..30 {
            assert_eq!(released_sections(&restored), released_sections(&built), "{name}");
            let fresh = [&mut built, &mut restored].map(|world| {
                world.step(1.0 / 60.0).unwrap();
                world.add_actor(Box3::rect(-100, -100, 1, 1)).unwrap()
            });
            assert_eq!(fresh[0], fresh[1], "{name}");
        }
    }
}

#[test]
fn the_stored_side_world_keeps_its_cells_settings_and_state() {
    let mut world = stored("side");
    let [grid, lift, hero, feet, odd, crate_, _] = ids(&world)[..] else { panic!("seven bodies") };
    assert_eq!(world.bounds(grid).unwrap(), Box3::rect(-16, 0, 800, 560));
    assert_eq!([62, 63, 64, 65].map(|x| world.cell(grid, Vec3::xy(x, 64)).unwrap()), [0, 2, 3, 4]);
    assert_eq!(world.cell(grid, Vec3::xy(99, 66)).unwrap(), 1);
    assert_eq!(world.shape(4).unwrap().boxes, [Box3::rect(0, 0, 8, 2)]);
    assert_eq!(world.get(lift, ONE_WAY).unwrap(), Some(Dir::NegY));
    assert_eq!(world.remainder(lift).unwrap(), [0.25, 0.0, 0.0]);
    assert_eq!(world.position(hero).unwrap(), Vec3::xy(6, 89));
    assert_eq!(world.lift_speed(hero).unwrap(), [30.0, 0.0, 0.0]);
    assert_eq!(world.host(feet).unwrap(), Some(hero));
    assert_eq!(ODD_INTS.map(|(key, _)| (key, world.get_int(odd, key).unwrap())), ODD_INTS);
    assert_eq!(ODD_FLOATS.map(|(key, _)| (key, world.get_float(odd, key).unwrap())), ODD_FLOATS);
    assert_eq!((world.get(crate_, WEIGHT).unwrap(), world.get(crate_, CATCH).unwrap()), (5, false));

    assert_eq!(world.event_count(), 0);
    (0..120).for_each(|_| world.step(1.0 / 60.0).unwrap());
    assert_eq!(world.position(hero).unwrap().x, 66, "two seconds on the lift");
    assert_eq!(world.position(feet).unwrap().x, 66);
}

#[test]
fn the_stored_top_down_world_keeps_its_columns() {
    let mut world = stored("top-down");
    let [ground, grid, crate_] = ids(&world)[..] else { panic!("three bodies") };
    assert_eq!((world.ground(), world.level_height()), (Some(ground), 12));
    let mut column = Vec::new();
    world.column(grid, 2, 1, &mut column).unwrap();
    assert_eq!(column, [Space::Ramp(Dir::NegY)]);
    world.step(1.0).unwrap();
    assert_eq!(world.position(crate_).unwrap().z, 36);
}

#[test]
fn the_stored_layered_world_keeps_its_stairs_and_floors() {
    let mut world = stored("layered");
    let [_, _, stairs, deck, hero] = ids(&world)[..] else { panic!("five bodies") };
    assert_eq!((world.kind(stairs).unwrap(), world.get(stairs, OPEN_SIDES).unwrap()), (Kind::Stairs, true));
    assert_eq!(world.level(deck).unwrap(), 2);
    world.move_exact(hero, Vec3::xy(0, -100)).unwrap();
    assert_eq!(world.position(hero).unwrap(), Vec3::new(36, 16, 16), "up the stairs, to the wall on level 1");
}

#[test]
fn the_stored_map_keeps_its_objects_and_owns_its_bodies() {
    let mut world = stored("map");
    let map = ids(&world).into_iter().find(|&id| world.kind(id) == Ok(Kind::Map)).unwrap();
    let [start, door] = world.map_objects(map).unwrap() else { panic!("two objects") };
    assert_eq!([&start.name, &start.class, &start.layer], ["départ", "spawn", "Things"]);
    assert_eq!((start.bounds.min, start.body), (Vec3::xy(4, 8), None));
    assert_eq!(world.bounds(door.body.unwrap()).unwrap(), Box3::rect(20, 0, 4, 16));
    assert_eq!(world.map_bodies(map).unwrap().count(), 2);
    world.remove(map).unwrap();
    assert_eq!(ids(&world), []);
}

#[test]
fn the_bytes_of_an_empty_world_are_as_the_manual_says() {
    let mut expected = b"TERRSNAP".to_vec();
    expected.extend(1u32.to_le_bytes());
    expected.extend(141u64.to_le_bytes());
    expected.extend([&b"WRLD"[..], &21u64.to_le_bytes(), &[0], &16u32.to_le_bytes(), &[0; 16]].concat());
    for tag in [b"SHAP", b"FREE", b"GRID", b"BODY", b"MAPS"] {
        expected.extend([&tag[..], &4u64.to_le_bytes(), &[0; 4]].concat());
    }
    expected.extend(twox_hash::XxHash64::oneshot(0, &expected).to_le_bytes());
    assert_eq!(World::new(View::Side).save_snapshot(), expected);
}

#[test]
fn the_checksum_sees_every_setting_but_user_data() {
    let world = scenes::side();
    let hero = ids(&world)[2];
    let changes = ODD_INTS.into_iter().chain(ODD_FLOATS.map(|(key, _)| (key, 7)));
    for (key, value) in changes {
        let mut changed = world.clone();
        changed.set_int(hero, key, value).unwrap();
        assert_eq!(changed.checksum() == world.checksum(), key == USER_DATA.key(), "key {key}");
        assert_ne!(changed.save_snapshot(), world.save_snapshot(), "key {key}");
    }
}

#[test]
fn a_restore_empties_the_queue_and_ends_the_ids_made_since() {
    let mut world = scenes::side();
    let saved = world.save_snapshot();
    let later = world.add_sensor(Box3::rect(0, 0, 500, 500)).unwrap();
    assert!(world.event_count() > 0);
    world.restore_snapshot(&saved).unwrap();
    assert_eq!((world.event_count(), world.contains(later)), (0, false));
    assert_eq!(world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap(), later);
}

#[test]
fn a_world_keeps_its_view() {
    let mut world = scenes::layered();
    let before = world.checksum();
    let error = world.restore_snapshot(&scenes::side().save_snapshot()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadSnapshot);
    assert!(error.message().contains("view is Side"), "{error}");
    assert_eq!(world.checksum(), before);
}
