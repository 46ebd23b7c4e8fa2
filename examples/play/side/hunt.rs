//! The platformer with an enemy that hunts the hero.

use super::hunter::Hunter;
use super::level::Level;
use super::platformer::Platformer;
use crate::scene::{Entry, Result};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{Beat, JUMP, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, UP, WAIT};

const LEVEL: Level = Level(include_str!("hunt.txt"));

pub fn entry() -> Entry {
    Entry::new("hunt", "arrows: run and climb  space: jump  down and space: drop", SCRIPT, open)
}

pub fn open() -> Result<Platformer> {
    let mut game = Platformer::on_level(&LEVEL)?;
    game.hunter = Some(Hunter::new(&mut game.world, LEVEL.feet_at(b'E')?)?);
    Ok(game)
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // Over the pits and the hill, and up the ladder.
    (WAIT, Ticks(30)), (RIGHT, X(124)), (JUMP_RIGHT, Settled), (RIGHT, X(250)), (JUMP_RIGHT, Settled),
    (RIGHT, X(349)), (UP, Settled),
    // Back from island to island, with a look at who is coming.
    (LEFT, X(286)), (JUMP_LEFT, Settled), (LEFT, X(230)), (WAIT, Ticks(120)), (LEFT, X(214)), (JUMP_LEFT, Settled),
    (LEFT, X(146)), (JUMP_LEFT, Settled), (WAIT, Ticks(10)), (JUMP, Settled), (LEFT, X(82)), (JUMP_LEFT, Settled),
    (LEFT, X(20)), (WAIT, Ticks(70)),
];
