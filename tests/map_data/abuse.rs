//! Mutated and oversized worlds, projects, properties and snapshots.

use crate::support::*;
use crate::{case_path, properties, rooms, storeys, try_texts};
use terrace::{Box3, ErrorKind, FileSet, View, World};

#[path = "../maps/mutate.rs"]
mod mutate;

const RULES: &str = r#"{"also_solid": ["W*/1-3", "*/ch*"], "closed": {"*/2": ["south", "west"]}, "offset": [3, -4],
    "ledge": {"*/3": "south"}, "belt": {"*/1": [60, -2]}, "friction": {"*/ch*": 0.5}, "path_cost": {"*/#3": 4},
    "quiet": ["depth"], "allow_empty": true}"#;

fn samples() -> Vec<Vec<(&'static str, Vec<u8>)>> {
    let case = |name| (name, std::fs::read(case_path(name)).unwrap());
    let room = || case("object-properties.tmx").1;
    let project = ("a.tiled-project", properties::PROJECT.into());
    vec![
        vec![case("two-rooms.world"), case("room-a.tmx"), case("room-b.tmx")],
        vec![("a.world", rooms::PATTERNS.into()), ("far.tmx", room()), ("r_1_2.tmx", room())],
        vec![("a.tmx", properties::xml().into()), project.clone()],
        vec![("a.tmj", properties::JSON.into()), project],
        vec![("a.ldtk", rooms::ldtk("Free", &[[0, 0, 0], [16, 0, 1]]).into())],
        vec![("keep.tmx", storeys::keep().into())],
        vec![case("entity-fields.ldtk")],
        vec![case("one-side.tmx")],
        vec![case("terrain-and-platforms.tmx")],
        vec![case("door-to-level-number.tmx")],
    ]
}

/// `TERRACE_FUZZ_ROUNDS` makes the run longer.
#[test]
fn mutated_files_load_and_survive_a_snapshot_or_leave_the_world_as_it_was() {
    let rounds = std::env::var("TERRACE_FUZZ_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    let (samples, mut loaded) = (samples(), 0);
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sample = samples[random.usize(..samples.len())].clone();
        sample.push(("rules", RULES.into()));
        for _ in 0..random.u8(1..4) {
            let which = random.usize(..sample.len());
            mutate::mutate(&mut sample[which].1, &mut random);
        }
        let (first, rules) = (sample[0].0, String::from_utf8_lossy(&sample[sample.len() - 1].1).into_owned());
        let mut files = FileSet::new();
        sample.into_iter().for_each(|(name, bytes)| files.add(name, bytes));
        let view = [View::Side, View::TopDown, View::Layered][random.usize(..3)];
        let outcome = std::panic::catch_unwind(|| {
            drop(terrace::rooms_from(&files, first));
            let mut world = World::new(view);
            let before = world.save_snapshot();
            let Ok(map) = world.load_map_from(&files, first, Some(&rules)) else {
                assert_eq!(world.save_snapshot(), before);
                return 0;
            };
            let restored = World::from_snapshot(&world.save_snapshot()).unwrap();
            assert_eq!(restored.map_details(map), world.map_details(map));
            assert_eq!(restored.map_objects(map), world.map_objects(map));
            world.remove(map).unwrap();
            assert!(world.shape(2).is_err());
            1
        });
        loaded += outcome.unwrap_or_else(|_| panic!("seed {seed} crashed"));
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&loaded), "{loaded} of {rounds} loaded");
}

#[test]
fn a_changed_byte_in_the_new_sections_is_refused_or_gives_a_world_that_works() {
    let mut world = World::new(View::Side);
    let rules = [1, 2].map(|tag| format!(r#"{{"tag": {{"*": {tag}}}}}"#));
    let maps = rules.map(|rules| world.load_map(case_path("entity-fields.ldtk"), Some(&rules)).unwrap());
    world.remove(maps[0]).unwrap();
    let (bytes, mut refused) = (world.save_snapshot(), 0);
    for (at, flip) in (20..bytes.len() - 8).flat_map(|at| [(at, 1), (at, 0x80)]) {
        let mut changed = bytes[..bytes.len() - 8].to_vec();
        changed[at] ^= flip;
        changed.extend(twox_hash::XxHash64::oneshot(0, &changed).to_le_bytes());
        match World::from_snapshot(&changed) {
            Ok(mut world) => {
                drop((world.any_in(Box3::rect(0, 0, 64, 32), terrace::Filter::ALL), world.remove(maps[1])))
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

#[test]
fn oversized_worlds_and_projects_are_refused() {
    let world = |entry: &str, count| format!(r#"{{"maps": [{}]}}"#, vec![entry; count].join(","));
    let pattern = |regexp: &str| format!(r#"{{"patterns": [{{"regexp": "{regexp}"}}]}}"#);
    for (text, kind, phrase) in [
        (world(r#"{"fileName": "b"}"#, 20_000), ErrorKind::Limit, "at most"),
        (world(r#"{"fileName": "a"}"#, 1), ErrorKind::BadMap, "circle"),
        (world(r#"{"fileName": "b", "x": 1e30}"#, 1), ErrorKind::Limit, "2^28"),
        (world("", 0), ErrorKind::BadMap, "no maps"),
        (pattern("((a{999}){999}){999}"), ErrorKind::BadMap, "size limit"),
        (pattern("a"), ErrorKind::BadMap, "two groups"),
    ] {
        assert_refused(try_texts(View::Side, &[("a", &text)], ""), kind, &[phrase]);
    }
    let room = tmx(1, 1, &format!("<!--{}-->", " ".repeat(1 << 20)));
    let files = [("a", &*world(r#"{"fileName": "b"}"#, 100)), ("b", &room)];
    assert_refused(try_texts(View::Side, &files, ""), ErrorKind::Limit, &["64 MB", "one at a time"]);
    // Each class holds ten of the one before.
    let class = |n: usize| {
        let member = |m| format!(r#"{{"name": "m{m}", "type": "class", "propertyType": "c{}"}}"#, n - 1);
        format!(
            r#"{{"type": "class", "name": "c{n}", "members": [{}]}}"#,
            (0..10).map(member).collect::<Vec<_>>().join(",")
        )
    };
    let project = format!(r#"{{"propertyTypes": [{}]}}"#, (1..10).map(class).collect::<Vec<_>>().join(","));
    let files = [("a", properties::JSON), ("p", &project)];
    assert_refused(try_texts(View::Side, &files, r#"{"project": "p"}"#), ErrorKind::Limit, &[]);
    let found = [files[0], ("p.tiled-project", &project)];
    assert_refused(try_texts(View::Side, &found, ""), ErrorKind::Limit, &["p.tiled-project"]);
}
