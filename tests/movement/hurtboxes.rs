//! Sensors that see sensors, and queries by tag.

use crate::stage::{Stage, flat, play};
use terrace::{BodyDef, Dir, Event, Filter, Id, Kinds, LineOptions, Role, View, setting};

const SPIKES: u32 = 3;
const CLAW: u32 = 4;

fn hero_with_hurtbox(s: &mut Stage) -> (Id, Id) {
    let hero = s.actor((0, 0, 8, 8));
    // The hazards see nothing on this layer, so that every event is the hurtbox's.
    s.set(hero, setting::LAYER, 0);
    let hurtbox = BodyDef::sensor(s.bounds((1, 1, 6, 6))).with(setting::SEES_SENSORS, true).attached_to(hero);
    s.world.add_body(&BodyDef::sensor(s.bounds((0, 0, 12, 8))).attached_to(hero)).unwrap();
    (hero, s.world.add_body(&hurtbox).unwrap())
}

#[test]
fn a_hurtbox_enters_and_leaves_each_hazard_that_one_move_crosses() {
    for is_line in [false, true] {
        play(flat(), |s| {
            let spikes = s.ground(&[(32, 0, 48, 16)], Role::Sensor, SPIKES);
            let (enemy, claw) = (s.actor((120, 30, 8, 8)), s.body((120, 0, 1, 30), Role::Sensor, CLAW));
            s.world.attach(claw, Some(enemy)).unwrap();
            let (hero, hurtbox) = hero_with_hurtbox(s);
            s.reload();
            if is_line {
                s.line(hero, 200.0, 3.0, LineOptions::default());
            } else {
                s.go(hero, 200.0, 0.0);
            }
            let crossed = |other, tag| [(true, hurtbox, other, tag), (false, hurtbox, other, tag)];
            let tag = s.world.get(hurtbox, setting::TAG).unwrap();
            let contacts = s.contacts();
            let spike_tag = if s.world.kind(spikes) == Ok(terrace::Kind::Grid) { SPIKES } else { tag };
            assert_eq!(contacts, [crossed(spikes, spike_tag), crossed(claw, tag)].concat());
        });
    }
}

#[test]
fn a_hazard_that_sweeps_over_a_still_hurtbox_is_seen() {
    play(flat(), |s| {
        let (_, hurtbox) = hero_with_hurtbox(s);
        let spikes = s.ground(&[(32, 0, 16, 16)], Role::Sensor, SPIKES);
        let (enemy, claw) = (s.actor((120, 30, 8, 8)), s.body((120, 0, 1, 30), Role::Sensor, CLAW));
        s.world.attach(claw, Some(enemy)).unwrap();
        for (mover, seen) in [(spikes, spikes), (enemy, claw)] {
            s.go(mover, -200.0, 0.0);
            let contacts: Vec<_> =
                s.contacts().into_iter().map(|(enters, sensor, body, _)| (enters, sensor, body)).collect();
            assert_eq!(contacts, [(true, hurtbox, seen), (false, hurtbox, seen)]);
        }
    });
}

#[test]
fn whatever_ends_a_contact_of_two_sensors_raises_its_exit() {
    let endings: [fn(&mut Stage, [Id; 3]); 7] = [
        |s, [hero, ..]| s.world.remove(hero).unwrap(),
        |s, [.., hazard]| s.world.remove(hazard).unwrap(),
        |s, [hero, ..]| s.world.teleport(hero, s.position(hero, 90, 90)).unwrap(),
        |s, [.., hazard]| s.world.teleport(hazard, s.position(hazard, 90, 90)).unwrap(),
        |s, [_, hurtbox, _]| s.set(hurtbox, setting::SEES_SENSORS, false),
        |s, [_, hurtbox, _]| s.set(hurtbox, setting::MASK, 2),
        |s, [.., hazard]| s.set(hazard, setting::LAYER, 0),
    ];
    for (index, end) in endings.into_iter().enumerate() {
        play(flat(), |s| {
            let (hero, hurtbox) = hero_with_hurtbox(s);
            let hazard = s.ground(&[(0, 0, 16, 16)], Role::Sensor, 0);
            assert_eq!(s.contacts(), [(true, hurtbox, hazard, 0)]);
            s.reload();
            end(s, [hero, hurtbox, hazard]);
            assert_eq!(s.contacts(), [(false, hurtbox, hazard, 0)], "ending {index}");
        });
    }
}

#[test]
fn a_query_with_a_tag_finds_only_that_tag() {
    play(flat(), |s| {
        let walls =
            [(16, 0), (32, 7), (48, 8)].map(|(x, tag)| (s.ground(&[(x, 0, 16, 16)], Role::Solid, tag), tag));
        let (region, mut found) = (s.bounds((0, 0, 99, 9)), Vec::new());
        let [from, to] = [0, 99].map(|x| s.bounds((x, 4, 1, 1)).min);
        for (wall, tag) in walls {
            let filter = Filter::new(Kinds::SOLIDS, u32::MAX).with_tag(tag);
            s.world.all_in(region, filter, &mut found).unwrap();
            assert_eq!(found.iter().map(|item| (item.body, item.tag)).collect::<Vec<_>>(), [(wall, tag)]);
            assert_eq!(s.world.first_in(region, filter).unwrap(), Some(found[0]));
            assert_eq!(s.world.ray(from, to, filter).unwrap().map(|hit| hit.body), Some(wall));
        }
        assert_eq!(s.world.any_in(region, Filter::BLOCKERS.with_tag(1)), Ok(false));
    });
}

#[test]
fn a_sword_reaches_across_the_midline_of_stairs_and_nowhere_else_between_levels() {
    for (holder, is_hurtbox) in [(0, false), (1, false), (0, true)] {
        play(flat().into_iter().filter(|frame| frame.view == View::Layered).collect(), |s| {
            let stairs = s.world.add_stairs(s.bounds((0, 0, 48, 16)), s.dir(Dir::PosX), 0, 1).unwrap();
            let pair = [s.actor((-20, 2, 12, 12)), s.actor((56, 2, 12, 12))];
            s.world.set_level(pair[1], 1).unwrap();
            let mut wear = |host: Id, margin: i32, layer: u32| {
                let (x, y, ..) = s.rect(host);
                let mut bounds = s.bounds((x - margin, y, 12 + 2 * margin, 12));
                bounds.min.z = s.world.position(host).unwrap().z;
                let def = BodyDef::sensor(bounds)
                    .with(setting::LAYER, layer)
                    .with(setting::SEES_SENSORS, is_hurtbox);
                let mask = if is_hurtbox { layer * 2 } else { layer / 2 };
                s.world.add_body(&def.with(setting::MASK, mask).attached_to(host)).unwrap()
            };
            let sword = wear(pair[holder], 6, 2);
            let target = if is_hurtbox { wear(pair[1 - holder], 0, 4) } else { pair[1 - holder] };
            let contacts = |s: &mut Stage| {
                let contact = |event| match event {
                    Event::Enter { sensor, body, .. } => Some((true, sensor, body)),
                    Event::Exit { sensor, body, .. } => Some((false, sensor, body)),
                    _ => None,
                };
                s.events().into_iter().filter_map(contact).collect::<Vec<_>>()
            };
            s.go(pair[0], 31.0, 0.0);
            s.go(pair[1], -31.0, 0.0);
            assert_eq!(pair.map(|id| (s.at(id).0, s.world.level(id).unwrap())), [(11, 0), (25, 1)]);
            assert_eq!(contacts(s), [(true, sword, target)]);
            s.reload();
            // The contact lasts while one of them crosses the midline, and ends when it has gone by.
            s.go(pair[0], 14.0, 0.0);
            s.go(pair[0], -14.0, 0.0);
            assert_eq!(contacts(s), []);
            s.go(pair[0], -9.0, 0.0);
            s.go(pair[0], 9.0, 0.0);
            assert_eq!(contacts(s), [(false, sword, target), (true, sword, target)]);
            s.world.remove(stairs).unwrap();
            assert_eq!(contacts(s), [(false, sword, target)]);
        });
    }
}
