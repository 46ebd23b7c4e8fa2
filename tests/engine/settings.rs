//! Reading and writing settings. The tests walk the table, so they cover a new row as soon as it is generated.

use crate::script::setting_table::{Described, SETTINGS, Value};
use terrace::setting::{self, Squish};
use terrace::{Box3, Dir, ErrorKind, Id, Kind, Result, Vec3, View, World};

type Adder<'a> = &'a dyn Fn(&mut World) -> Result<Id>;

/// A world for each kind, with one new thing of that kind.
fn one_of_each_kind() -> Vec<(World, Id, Kind)> {
    let area = Box3::rect(0, 0, 8, 8);
    let adders: &[Adder] = &[
        &|world| world.add_actor(area),
        &|world| world.add_pushable(area),
        &|world| world.add_solid(area),
        &|world| world.add_sensor(area),
        &|world| world.add_stairs(area, Dir::PosX, 0, 1),
        &|world| world.add_grid(Vec3::new(0, 0, 0), Vec3::new(8, 8, 16), Vec3::new(2, 2, 1)),
        #[cfg(feature = "maps")]
        &|world| world.load_map(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/c/cave.tmx"), None),
    ];
    let made = adders.iter().map(|add| {
        let mut world = World::new(View::Layered);
        let id = add(&mut world).unwrap();
        let kind = world.kind(id).unwrap();
        (world, id, kind)
    });
    made.collect()
}

/// Every setting, by key. One that the body's kind does not have is `None`.
fn read_all(world: &World, id: Id) -> Vec<Option<Value>> {
    let read = |row: &Described| match row.least {
        Value::Int(_) => world.get_int(id, row.key).map(Value::Int),
        Value::Float(_) => world.get_float(id, row.key).map(Value::Float),
    };
    let wrong_kind = |error: &terrace::Error| assert_eq!(error.kind(), ErrorKind::WrongKind);
    SETTINGS.iter().map(|row| read(row).inspect_err(wrong_kind).ok()).collect()
}

fn write(world: &mut World, id: Id, row: &Described, value: Value) -> Result<()> {
    match value {
        Value::Int(value) => world.set_int(id, row.key, value),
        Value::Float(value) => world.set_float(id, row.key, value),
    }
}

#[test]
fn the_table_ends_where_the_engines_keys_do() {
    let (world, id, _) = &one_of_each_kind()[0];
    for key in [0, SETTINGS.len() as u32 + 1] {
        let error = world.get_int(*id, key).unwrap_err();
        assert!(error.to_string().contains("there is no setting"), "{error}");
    }
}

#[test]
fn a_new_body_has_the_settings_of_its_kind_at_their_defaults() {
    for (world, id, kind) in one_of_each_kind() {
        for (row, value) in SETTINGS.iter().zip(read_all(&world, id)) {
            assert_eq!(
                value,
                row.kinds.contains(&kind).then(|| (row.default)(kind)),
                "{} of {kind}",
                row.name
            );
        }
    }
}

/// Snapshots and scenes leave defaults out, so the table may never change one.
#[test]
fn the_defaults_are_those_that_stored_files_rely_on() {
    for (world, id, kind) in one_of_each_kind() {
        for (row, value) in SETTINGS.iter().zip(read_all(&world, id)) {
            let expected = match row.name {
                "LAYER" | "RIDES" | "WEIGHT" | "SHOVE_WEIGHT" => Value::Int(1),
                "DOWN" => Value::Int(3),
                "MASK" => Value::Int(0xFFFF_FFFF),
                "CATCH" => Value::Int((kind == Kind::Pushable).into()),
                "MAX_FALL" | "STEEPEST_FLOOR" => Value::Float(1e9),
                "LIFT_TIME" => Value::Float(0.15),
                "RUN_SPEED" => Value::Float(120.0),
                "RUN_ACCELERATION" => Value::Float(1200.0),
                "RUN_BRAKING" => Value::Float(1600.0),
                "OVERSPEED_BRAKING" => Value::Float(400.0),
                "AIR_CONTROL" => Value::Float(0.7),
                "STEP_HEIGHT" => Value::Int(4),
                "CAN_JUMP" => Value::Int(1),
                "JUMP_HEIGHT" => Value::Float(54.0),
                "JUMP_TIME" => Value::Float(0.4),
                "JUMP_CUT" => Value::Float(3.0),
                "APEX_SPEED" => Value::Float(40.0),
                "APEX_GRAVITY" => Value::Float(0.5),
                "FALL_SPEED" => Value::Float(320.0),
                "COYOTE_TIME" => Value::Float(0.1),
                "JUMP_BUFFER" => Value::Float(0.1),
                "WALL_JUMP_TIME" => Value::Float(0.16),
                "CROUCH_SPEED" => Value::Float(50.0),
                "CAN_DROP" => Value::Int(1),
                "LIFT_BOOST" => Value::Float(250.0),
                "CORNER_CORRECTION" => Value::Int(4),
                "LADDER_SPEED" => Value::Float(70.0),
                "LADDER_TAG" => Value::Int(1),
                // A new setting starts at 0 or off, unless it is listed above.
                _ if matches!(row.least, Value::Float(_)) => Value::Float(0.0),
                _ => Value::Int(0),
            };
            assert!(value.is_none_or(|value| value == expected), "{} of {kind} is {value:?}", row.name);
        }
    }
}

#[test]
fn each_setting_changes_itself_and_no_other_and_survives_a_snapshot() {
    for (mut world, id, kind) in one_of_each_kind() {
        let mut expected = read_all(&world, id);
        for (index, row) in SETTINGS.iter().enumerate() {
            for &value in [row.least, row.most].iter().chain(row.samples) {
                let written = write(&mut world, id, row, value).map_err(|error| error.kind());
                let applies = row.kinds.contains(&kind);
                if applies && row.name == "DOWN" && value != (row.default)(kind) {
                    assert!(written.is_err(), "only a side world has a choice of down");
                    continue;
                }
                assert_eq!(written, if applies { Ok(()) } else { Err(ErrorKind::WrongKind) }, "{}", row.name);
                expected[index] = applies.then_some(value);
                assert_eq!(read_all(&world, id), expected, "{} of {kind}", row.name);

                let mut restored = World::new(View::Layered);
                restored.restore_snapshot(&world.save_snapshot()).unwrap();
                assert_eq!(read_all(&restored, id), expected, "{} of {kind}, restored", row.name);
            }
        }
    }
}

#[test]
fn a_bad_value_is_refused_by_name_and_changes_nothing() {
    for (mut world, id, kind) in one_of_each_kind() {
        let before = world.save_snapshot();
        for row in SETTINGS.iter().filter(|row| row.kinds.contains(&kind)) {
            let bad: Vec<Value> = match (row.least, row.most) {
                (Value::Int(least), Value::Int(most)) => {
                    let beyond = [least.checked_sub(1), most.checked_add(1)];
                    beyond.into_iter().flatten().map(Value::Int).chain([Value::Float(0.5)]).collect()
                }
                (Value::Float(least), Value::Float(most)) => {
                    [least.next_down(), most.next_up(), f32::NAN, f32::INFINITY].map(Value::Float).into()
                }
                _ => panic!("{} has bounds of two types", row.name),
            };
            for value in bad {
                let error = write(&mut world, id, row, value).unwrap_err();
                assert!(error.to_string().contains(row.name), "{error}");
                assert_eq!(world.save_snapshot(), before, "{}", row.name);
            }
        }
    }
}

#[test]
fn typed_values_read_back_whole_and_user_data_stays_out_of_the_checksum() {
    let mut world = World::new(View::TopDown);
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let checksum = world.checksum();
    world.set(actor, setting::USER_DATA, u64::MAX - 1).unwrap();
    assert_eq!((world.get(actor, setting::USER_DATA).unwrap(), world.checksum()), (u64::MAX - 1, checksum));
    world.set(actor, setting::CLING, Some(Dir::NegZ)).unwrap();
    world.set(actor, setting::SQUISH, Squish::Block).unwrap();
    assert_eq!(world.get(actor, setting::CLING).unwrap(), Some(Dir::NegZ));
    assert_eq!(world.get(actor, setting::SQUISH).unwrap(), Squish::Block);
    assert_ne!(world.checksum(), checksum);
}
