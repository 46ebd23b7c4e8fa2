//! What C cannot test: that the header agrees with the engine, and what a panic does.

use super::guard::{changing, reading};
use super::prelude::*;
use super::snapshots::{terrace_checksum, terrace_snapshot_restore};
use super::status::*;
use super::world::{terrace_world_copy, terrace_world_free};
use crate::{Box3, Dir, ErrorKind, Kinds, View, World, limits, tags};
use std::collections::BTreeMap;
use std::ffi::CStr;

const GENERATED: &str = include_str!("../../include/terrace.h");

/// The header's constants that start with `prefix`, by the rest of their names.
fn constants(prefix: &str) -> BTreeMap<&'static str, u64> {
    let start = format!("#define TERRACE_{prefix}");
    let defined = GENERATED.lines().filter_map(|line| line.strip_prefix(&start)?.split_once(' '));
    let number = |text: &str| match text.strip_prefix("(1 << ") {
        Some(shift) => 1 << shift.trim_end_matches(')').parse::<u32>().unwrap(),
        None => text.parse().unwrap(),
    };
    defined.map(|(name, value)| (name, number(value))).collect()
}

macro_rules! named {
    ($owner:ident: $($name:ident)*) => { BTreeMap::from([$((stringify!($name), $owner::$name)),*]) };
    ($owner:ident as u64: $($name:ident)*) => { BTreeMap::from([$((stringify!($name), $owner::$name as u64)),*]) };
}

#[test]
fn the_limits_and_tags_are_the_engines() {
    let mut listed = constants("MAX_");
    listed.remove("ITEMS");
    assert_eq!([1.0 / 16.0, listed.remove("PATH_COST").unwrap() as f32], limits::PATH_COST);
    let engine = named!(limits as u64: SPACE MOVE ASSIST BODIES SHAPES SHAPE_BOXES CELLS EVENTS MAP_BYTES
        MAP_DEPTH FOUND LEVEL_HEIGHT FILLED_CHUNKS PATH_NODES PATH_CELL SURFACES TICK PLAN_RATE PLAN_PLACES
        PLAN_TAGS PATH_RULES JOINED_MAPS HOP);
    assert_eq!(listed, engine);
    // So that a new limit is not left out of the header.
    assert_eq!(include_str!("../geom/limits.rs").matches("\npub const ").count(), listed.len() + 1);
    assert_eq!(constants("TAG_"), named!(tags as u64: LADDER WATER SPIKES));
}

#[test]
fn the_directions_and_kinds_to_find_are_the_engines() {
    let (codes, flags) = (constants("DIR_"), constants("BLOCKED_"));
    for (name, dir) in ["POS_X", "NEG_X", "POS_Y", "NEG_Y", "POS_Z", "NEG_Z"].into_iter().zip(Dir::ALL) {
        assert_eq!((codes[name], flags[name]), (Dir::code(Some(dir)).into(), 1 << dir as u32));
    }
    let kinds = named!(Kinds: SOLIDS PUSHABLES ACTORS ONE_WAYS SENSORS STAIRS BLOCKERS ALL CEILINGS);
    assert_eq!(constants("FIND_"), kinds.into_iter().map(|(name, kinds)| (name, kinds.0.into())).collect());
}

#[test]
fn each_kind_of_error_has_its_status() {
    use ErrorKind::*;
    for (kind, status) in [
        (InvalidArgument, TERRACE_INVALID_ARGUMENT),
        (StaleId, TERRACE_STALE_ID),
        (WrongKind, TERRACE_WRONG_KIND),
        (Limit, TERRACE_LIMIT),
        (NoRoom, TERRACE_NO_ROOM),
        (OutOfMemory, TERRACE_OUT_OF_MEMORY),
        (MissingFile, TERRACE_MISSING_FILE),
        (BadMap, TERRACE_BAD_MAP),
        (BadSnapshot, TERRACE_BAD_SNAPSHOT),
        (Unsupported, TERRACE_UNSUPPORTED),
        (OverBudget, TERRACE_OVER_BUDGET),
    ] {
        assert_eq!(kind.code(), status, "{kind:?}");
    }
}

#[test]
fn the_version_is_the_crates() {
    let version = terrace_version();
    let spelled = format!("{}.{}.{}", version / 1_000_000, version / 1000 % 1000, version % 1000);
    assert_eq!(env!("CARGO_PKG_VERSION").split('-').next(), Some(spelled.as_str()));
}

fn handle(world: World) -> *mut TerraceWorld {
    Box::into_raw(Box::new(TerraceWorld::new(world)))
}

#[test]
fn a_panic_poisons_its_world_until_a_restore_or_a_copy() {
    let mut world = World::new(View::Side);
    world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let (bytes, expected, mut sum) = (world.save_snapshot(), world.checksum(), 0);
    let (w, sound) = (handle(World::new(View::Side)), handle(world));
    unsafe {
        assert_eq!(changing(w, |_| panic!("on purpose")), TERRACE_PANIC);
        assert!(CStr::from_ptr(terrace_last_error()).to_string_lossy().contains("on purpose"));
        assert_eq!(terrace_checksum(w, &mut sum), TERRACE_POISONED);
        assert_eq!(changing(w, |_| Ok(())), TERRACE_POISONED);
        assert_eq!(terrace_world_copy(sound, w), TERRACE_POISONED);
        assert_eq!(terrace_world_copy(w, w), TERRACE_POISONED);
        assert_eq!(terrace_snapshot_restore(w, bytes.as_ptr(), 5), TERRACE_BAD_SNAPSHOT);
        assert_eq!(terrace_checksum(w, &mut sum), TERRACE_POISONED);

        assert_eq!(terrace_snapshot_restore(w, bytes.as_ptr(), bytes.len()), TERRACE_OK);
        assert_eq!((terrace_checksum(w, &mut sum), sum), (TERRACE_OK, expected));

        assert_eq!(reading(w, |_| panic!("on purpose, {sum}")), TERRACE_PANIC);
        assert_eq!(terrace_checksum(w, &mut sum), TERRACE_POISONED);
        assert_eq!(terrace_world_copy(w, sound), TERRACE_OK);
        assert_eq!((terrace_checksum(w, &mut sum), sum), (TERRACE_OK, expected));
        terrace_world_free(w);
        terrace_world_free(sound);
    }
}

#[test]
fn the_cure_of_a_poisoned_world_keeps_the_log_of_moves_and_lists_every_body() {
    let (mut source, mut moved) = (World::new(View::Side), Vec::new());
    let actor = source.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let mut watched = source.clone();
    watched.watch_moves(true);
    let (w, source) = (handle(watched), handle(source));
    unsafe {
        assert_eq!(changing(w, |_| panic!("on purpose")), TERRACE_PANIC);
        assert_eq!(terrace_world_copy(w, source), TERRACE_OK);
        (*w).world.take_moved(&mut moved);
        terrace_world_free(w);
        terrace_world_free(source);
    }
    assert_eq!(moved, [actor]);
}
