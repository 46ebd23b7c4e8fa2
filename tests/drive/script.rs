//! The controller with edits, other bodies, settings, snapshots and copies.

use crate::common::*;
use crate::medley::{plan_amid_changes, play_twins};

#[test]
fn a_restored_or_copied_world_plays_on_the_same_and_no_tick_ends_in_a_wall() {
    (0..30).for_each(|seed| play_twins(seed, |_| ()));
}

#[test]
fn the_checksum_covers_the_controllers_state() {
    let mut game = Game::flat();
    game.tick(IDLE);
    let (before, mut state) = (game.world.checksum(), game.world.drive_state(game.body).unwrap());
    state.buffer_left = 0.05;
    game.world.set_drive_state(game.body, state).unwrap();
    assert_ne!(game.world.checksum(), before);
}

#[test]
fn the_cache_never_changes_a_plan_and_planning_changes_nothing() {
    let arrivals: usize = (0..8).map(|seed| plan_amid_changes(seed, |_| ())).sum();
    assert!(arrivals > 30, "{arrivals}");
}
