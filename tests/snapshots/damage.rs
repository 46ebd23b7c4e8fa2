//! Damaged, cut, newer and forged snapshots.

use crate::scenes::{self, SCENES, ids};
use terrace::{Box3, ErrorKind, Filter, Vec3, View, World, setting};

fn refusal(bytes: &[u8]) -> String {
    let mut world = scenes::side();
    let (before, events) = (world.save_snapshot(), world.event_count());
    let error = world.restore_snapshot(bytes).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadSnapshot);
    assert_eq!((world.save_snapshot(), world.event_count()), (before, events));
    error.to_string()
}

/// Gives changed bytes a length and checksum that match, as someone who forged them would.
fn seal(bytes: &mut [u8]) {
    let (length, end) = (bytes.len() as u64, bytes.len() - 8);
    bytes[12..20].copy_from_slice(&length.to_le_bytes());
    let checksum = twox_hash::XxHash64::oneshot(0, &bytes[..end]);
    bytes[end..].copy_from_slice(&checksum.to_le_bytes());
}

#[test]
fn a_snapshot_cut_anywhere_is_refused_as_cut() {
    let bytes = scenes::side().save_snapshot();
    for length in 0..bytes.len() {
        assert!(refusal(&bytes[..length]).contains("cut short"), "at {length}");
    }
}

#[test]
fn a_change_to_any_byte_is_refused() {
    let bytes = scenes::side().save_snapshot();
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1 << (index % 8);
        let message = refusal(&changed);
        assert!(index < 20 || message.contains("damaged"), "at {index}: {message}");
    }
}

#[test]
fn other_bytes_and_newer_formats_are_named() {
    assert!(refusal(b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>").contains("not a Terrace snapshot"));
    let mut newer = scenes::side().save_snapshot();
    newer[8] = 2;
    seal(&mut newer);
    assert!(refusal(&newer).contains("format 2 is newer"));
}

/// A snapshot of `world` after `change` has had its list of sections, each with its tag and length.
fn with_sections(world: &World, change: impl FnOnce(&mut Vec<Vec<u8>>)) -> Vec<u8> {
    let bytes = world.save_snapshot();
    let (mut rest, mut sections) = (&bytes[20..bytes.len() - 8], Vec::new());
    while !rest.is_empty() {
        let length = u64::from_le_bytes(rest[4..12].try_into().unwrap()) as usize;
        sections.push(rest.split_off(..12 + length).unwrap().to_vec());
    }
    change(&mut sections);
    let mut changed = [&bytes[..20], &sections.concat(), &[0; 8]].concat();
    seal(&mut changed);
    changed
}

#[test]
fn sections_are_found_by_their_tags_in_any_order() {
    for (name, scene) in SCENES {
        let reversed = with_sections(&scene(), |sections| sections.reverse());
        assert_eq!(
            World::from_snapshot(&reversed).unwrap().save_snapshot(),
            scene().save_snapshot(),
            "{name}"
        );
    }
}

#[test]
fn a_section_that_is_missing_repeated_or_misnamed_is_damage() {
    let said = |change: &dyn Fn(&mut Vec<Vec<u8>>)| refusal(&with_sections(&scenes::side(), change));
    assert!(said(&|sections| drop(sections.remove(1))).contains("damaged: the section SHAP is missing"));
    assert!(
        said(&|sections| sections.push(sections[2].clone()))
            .contains("damaged: the section FREE comes twice")
    );
    assert!(said(&|sections| sections[0][1] = b'\n').contains(r#"damaged: a section has the tag "W\nLD""#));
}

#[test]
fn an_unknown_section_setting_or_kind_is_newer_and_not_damaged() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    world.set(actor, setting::CLIMB, 3).unwrap();
    let unknown = |change: &dyn Fn(&mut Vec<Vec<u8>>)| {
        let message = refusal(&with_sections(&world, change));
        let thing = message.strip_prefix("snapshot: it is newer than this release, which does not know ");
        thing.unwrap_or(&message).to_owned()
    };
    for place in 0..=6 {
        let section = [&b"ROPE"[..], &1u64.to_le_bytes(), &[9]].concat();
        assert_eq!(unknown(&|sections| sections.insert(place, section.clone())), "the section ROPE");
    }
    // The body ends with a key, its value of 8 bytes and the key 0. Its kind follows its id and serial number.
    let change_key = |sections: &mut Vec<Vec<u8>>| {
        let key = sections[4].len() - 16;
        sections[4][key..key + 4].copy_from_slice(&9000u32.to_le_bytes());
    };
    assert_eq!(unknown(&change_key), format!("the setting 9000 on the actor {actor}"));
    assert_eq!(unknown(&|sections| sections[4][12 + 4 + 16] = 200), "the kind 200");
}

#[test]
fn a_chunk_that_comes_twice_is_damage() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(1, 1, 1), Vec3::new(128, 1, 1)).unwrap();
    world.fill_cells(grid, Box3::rect(0, 0, 128, 1), 1).unwrap();
    // The last chunk ends the section: its first cell, 64 rows, and the count of its other cells.
    let forged = with_sections(&world, |sections| {
        let x = sections[3].len() - (12 + 512 + 4);
        sections[3][x] = 0;
    });
    assert!(refusal(&forged).contains("the chunk at the cell [0, 0, 0] is repeated"));
}

#[test]
fn a_count_that_the_bytes_cannot_hold_is_refused() {
    let bytes = scenes::side().save_snapshot();
    for tag in [b"SHAP", b"FREE", b"GRID", b"BODY", b"MAPS"] {
        let count = bytes.windows(4).position(|window| window == tag).unwrap() + 12;
        let mut forged = bytes.clone();
        forged[count..count + 4].fill(0xFF);
        seal(&mut forged);
        assert!(refusal(&forged).contains("4294967295"));
    }
}

fn mutate(bytes: &mut [u8], random: &mut fastrand::Rng) {
    // Most bytes are the zeros of bit planes, so aim near those that are not.
    let telling: Vec<usize> = (24..bytes.len() - 16).filter(|&index| bytes[index] != 0).collect();
    let at = telling[random.usize(..telling.len())] - random.usize(..4);
    let extremes = [0, 1, -1, 63, 64, 1 << 28, -(1 << 28), i32::MAX, i32::MIN, f32::NAN.to_bits() as i32];
    match random.u8(..8) {
        0..=2 => bytes[at] = random.u8(..),
        3 | 4 => bytes[at] = random.u8(..10),
        5 | 6 => bytes[at..at + 4].copy_from_slice(&extremes[random.usize(..extremes.len())].to_le_bytes()),
        _ => {
            let from = telling[random.usize(..telling.len())];
            bytes.copy_within(from..from + 8, at);
        }
    }
}

/// Uses a world hard enough that a broken invariant would panic.
fn exercise(world: &mut World) {
    world.all_in(Box3::new(Vec3::ZERO, Vec3::new(600, 600, 60)), Filter::ALL, &mut Vec::new()).unwrap();
    world.step(0.0001).unwrap();
    for id in ids(world) {
        for (dx, dy) in [(70.0, 9.0), (-30.0, -80.0)] {
            let _ = world.move_by(id, dx, dy, 0.0);
        }
    }
    let again = World::from_snapshot(&world.save_snapshot()).unwrap();
    assert_eq!(again.checksum(), world.checksum());
    for id in ids(world) {
        if world.contains(id) {
            world.remove(id).unwrap();
        }
    }
    assert_eq!(ids(world), []);
}

#[test]
fn forged_snapshots_are_refused_or_give_a_sound_world() {
    let rounds = std::env::var("TERRACE_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(6), 0);
    let originals = SCENES.map(|(_, scene)| scene().save_snapshot());
    for round in 0..rounds {
        let mut bytes = originals[round % originals.len()].clone();
        (0..random.u8(1..4)).for_each(|_| mutate(&mut bytes, &mut random));
        seal(&mut bytes);
        match World::from_snapshot(&bytes) {
            Ok(mut world) => {
                exercise(&mut world);
                accepted += 1;
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::BadSnapshot, "round {round}: {error}"),
        }
    }
    assert!((rounds / 20..rounds / 2).contains(&accepted), "{accepted} of {rounds} were accepted");
}
