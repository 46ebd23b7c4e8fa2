//! Reading and writing settings.

use terrace::setting::{self, Squish};
use terrace::{Box3, Dir, ErrorKind, Id, View, World};

fn read_all(world: &World, id: Id) -> Vec<Option<f64>> {
    let read = |key| {
        world.get_int(id, key).map(|int| int as f64).or_else(|_| world.get_float(id, key).map(f64::from))
    };
    (1..=setting::SEES_SOLIDS.key()).map(|key| read(key).ok()).collect()
}

#[test]
fn a_new_body_has_the_documented_defaults() {
    let mut world = World::new(View::Side);
    let [actor, pushable] =
        [World::add_actor, World::add_pushable].map(|add| add(&mut world, Box3::rect(0, 0, 8, 8)).unwrap());
    let shared = [
        (setting::LAYER.key(), 1.0),
        (setting::MASK.key(), u32::MAX.into()),
        (setting::RIDES.key(), 1.0),
        (setting::MAX_FALL.key(), 1e9),
        (setting::LIFT_TIME.key(), 0.15f32.into()),
    ];
    for (id, own) in
        [(actor, vec![]), (pushable, vec![(setting::WEIGHT.key(), 1.0), (setting::CATCH.key(), 1.0)])]
    {
        for (key, value) in (1..).zip(read_all(&world, id)) {
            let expected = shared.iter().chain(&own).find(|pair| pair.0 == key).map_or(0.0, |pair| pair.1);
            assert!(value.is_none_or(|value| value == expected), "setting {key} is {value:?}");
        }
    }
}

#[test]
fn each_setting_changes_itself_and_no_other() {
    let mut accepted = vec![false; setting::SEES_SOLIDS.key() as usize];
    let add_stairs = |world: &mut World, area| world.add_stairs(area, Dir::PosX, 0, 1);
    for add in [World::add_actor, World::add_pushable, World::add_solid, World::add_sensor, add_stairs] {
        let mut world = World::new(View::Layered);
        let id = add(&mut world, Box3::rect(0, 0, 8, 8)).unwrap();
        let mut expected = read_all(&world, id);
        for index in 0..expected.len() {
            let value = i64::from(expected[index] != Some(1.0));
            match world.set_int(id, index as u32 + 1, value) {
                Ok(()) => (expected[index], accepted[index]) = (Some(value as f64), true),
                Err(error) => assert_eq!((error.kind(), expected[index]), (ErrorKind::WrongKind, None)),
            }
            assert_eq!(read_all(&world, id), expected);
        }
    }
    assert!(accepted.iter().all(|&accepted| accepted));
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
