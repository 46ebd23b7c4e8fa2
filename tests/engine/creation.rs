//! A body made with its settings and its host, and a resize that is forced.

use crate::stage::{block, everywhere};
use terrace::{BodyDef, Box3, Dir, ErrorKind, Event, Id, Vec3, View, World, setting};

#[test]
fn sensors_hear_only_of_the_finished_body() {
    everywhere(|s| {
        let place = s.bounds((0, 0, 8, 8));
        let zone = s.world.add_body(&BodyDef::sensor(place).with(setting::MASK, 1)).unwrap();
        let unseen = s.world.add_body(&BodyDef::actor(place).with(setting::LAYER, 2)).unwrap();
        s.world.add_body(&BodyDef::sensor(place).with(setting::MASK, 2).attached_to(unseen)).unwrap();
        assert_eq!(s.world.event_count(), 0);

        let seen = s.world.add_body(&BodyDef::pushable(place)).unwrap();
        let tagged = BodyDef::sensor(place).with(setting::TAG, 7).with(setting::MASK, 1);
        let tagged = s.world.add_body(&tagged).unwrap();
        let enters = s.world.take_events().map(|event| match event {
            Event::Enter { sensor, body, tag, .. } => (sensor, body, tag),
            other => panic!("{other:?}"),
        });
        assert_eq!(enters.collect::<Vec<_>>(), [(zone, seen, 0), (tagged, seen, 7)]);
    });
}

#[test]
fn a_definition_makes_what_adding_and_setting_do() {
    let (place, cell) = (block(0, 0, 16, 8, 8, 8), Vec3::new(8, 8, 16));
    let (mut defined, mut by_hand) = (World::new(View::Layered), World::new(View::Layered));
    let falling = BodyDef::actor(place).with(setting::CLIMB, 9).with_int(setting::GRAVITY.key(), 3);
    let host = defined.add_body(&falling.with(setting::CLIMB, 2)).unwrap();
    let [_, floor, ..] = [
        BodyDef::sensor(place).attached_to(host).with_float(setting::VELOCITY_X.key(), 0.5),
        BodyDef::solid(place).with(setting::ONE_WAY, Some(Dir::PosZ)),
        BodyDef::stairs(place, Dir::NegY, 0, 2).with(setting::OPEN_SIDES, true),
        BodyDef::grid(Vec3::ZERO, cell, Vec3::new(2, 2, 2)).with(setting::LAYER, 4),
    ]
    .map(|def| defined.add_body(&def).unwrap());
    assert_eq!(defined.bounds(floor), Ok(block(0, 0, 15, 8, 8, 1)));

    let w = &mut by_hand;
    let (host, sensor) = (w.add_actor(place).unwrap(), w.add_sensor(place).unwrap());
    let (floor, stairs) = (w.add_solid(place).unwrap(), w.add_stairs(place, Dir::NegY, 0, 2).unwrap());
    let grid = w.add_grid(Vec3::ZERO, cell, Vec3::new(2, 2, 2)).unwrap();
    w.set(host, setting::CLIMB, 2).unwrap();
    w.set(host, setting::GRAVITY, 3.0).unwrap();
    w.attach(sensor, Some(host)).unwrap();
    w.set(sensor, setting::VELOCITY_X, 0.5).unwrap();
    w.set(floor, setting::ONE_WAY, Some(Dir::PosZ)).unwrap();
    w.set(stairs, setting::OPEN_SIDES, true).unwrap();
    w.set(grid, setting::LAYER, 4).unwrap();
    assert_eq!(defined.save_snapshot(), by_hand.save_snapshot());
}

#[test]
fn a_body_made_with_gravity_falls() {
    let mut world = World::new(View::Side);
    world.add_solid(Box3::rect(0, 20, 8, 8)).unwrap();
    let def = BodyDef::pushable(Box3::rect(0, 0, 8, 8)).with(setting::GRAVITY, 900.0);
    let body = world.add_body(&def).unwrap();
    world.step(1.0).unwrap();
    assert_eq!(world.position(body), Ok(Vec3::xy(0, 12)));
}

#[test]
fn one_bad_part_refuses_the_whole_body() {
    let (mut world, place) = (World::new(View::Side), Box3::rect(0, 0, 8, 8));
    let zone = world.add_sensor(place).unwrap();
    let (before, actor) = (world.save_snapshot(), || BodyDef::actor(place).with(setting::SNAP, 1));
    for (def, kind, words) in [
        (actor().with(setting::CLIMB, 257), ErrorKind::Limit, "CLIMB"),
        (actor().with(setting::WEIGHT, 2), ErrorKind::WrongKind, "WEIGHT"),
        (actor().with(setting::GRAVITY, f32::NAN), ErrorKind::InvalidArgument, "GRAVITY"),
        (actor().with_float(setting::CLIMB.key(), 1.5), ErrorKind::InvalidArgument, "CLIMB"),
        (actor().with_int(9999, 1), ErrorKind::InvalidArgument, "9999"),
        (actor().attached_to(zone), ErrorKind::WrongKind, "only a sensor"),
        (BodyDef::sensor(place).attached_to(zone), ErrorKind::WrongKind, "host"),
        (BodyDef::sensor(place).attached_to(Id::from_bits(77)), ErrorKind::StaleId, "host"),
        (BodyDef::stairs(place, Dir::PosX, 0, 1), ErrorKind::WrongKind, "layered"),
    ] {
        let error = world.add_body(&def).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(words), "{error:?}");
        assert_eq!((world.save_snapshot(), world.event_count()), (before.clone(), 0));
    }
}

#[test]
fn a_forced_resize_grows_into_a_wall() {
    everywhere(|s| {
        let (actor, _) = (s.actor((0, 0, 8, 8)), s.solid((0, -4, 8, 4)));
        s.world.add_sensor(s.bounds((0, -8, 8, 2))).unwrap();
        let tall = s.bounds((0, -8, 8, 16));
        assert_eq!(s.world.resize(actor, tall).unwrap_err().kind(), ErrorKind::NoRoom);
        s.world.force_resize(actor, tall).unwrap();
        assert_eq!((s.at(actor), s.world.event_count()), ((0, -8), 1));
    });
}
