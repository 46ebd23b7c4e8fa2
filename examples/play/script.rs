//! Scripted input, for tests and for machines with no display.

use crate::scene::{Input, Progress, Result, Scene};

/// A beat that lasts longer than this many ticks is stuck.
const PATIENCE: u32 = 1200;

/// An input, and how long to hold it.
pub type Beat = (Input, Until);

#[derive(Clone, Copy, Debug)]
pub enum Until {
    Ticks(u32),
    /// The hero's left edge has reached this x, going the way that is held.
    X(i32),
    Settled,
}

pub const WAIT: Input = Input { x: 0, y: 0, jump: false, undo: false, act: false, click: None };
pub const LEFT: Input = Input { x: -1, ..WAIT };
pub const RIGHT: Input = Input { x: 1, ..WAIT };
pub const UP: Input = Input { y: -1, ..WAIT };
pub const DOWN: Input = Input { y: 1, ..WAIT };
pub const JUMP: Input = Input { jump: true, ..WAIT };
pub const JUMP_LEFT: Input = Input { x: -1, ..JUMP };
pub const JUMP_RIGHT: Input = Input { x: 1, ..JUMP };
pub const ACT: Input = Input { act: true, ..WAIT };
pub const UNDO: Input = Input { undo: true, ..WAIT };

/// Clicks on a point of the screen, and waits until the hero has walked there.
pub const fn walk_to(x: i32, y: i32) -> Beat {
    (Input { click: Some([x, y]), ..WAIT }, Until::Settled)
}

/// Plays `beats`, and calls `watch` after each tick.
pub fn play<S: Scene + ?Sized>(
    scene: &mut S,
    beats: &[Beat],
    mut watch: impl FnMut(&S) -> Result<()>,
) -> Result<()> {
    for (number, &(mut input, until)) in beats.iter().enumerate() {
        for ticks in 1.. {
            scene.update(input)?;
            (input.act, input.click) = (false, None);
            watch(scene)?;
            let Progress { position, settled } = scene.progress()?;
            match until {
                Until::Ticks(count) if ticks >= count => break,
                Until::X(x) if (position.x - x) * input.x >= 0 => break,
                Until::Settled if settled => break,
                _ if ticks > PATIENCE => {
                    return Err(format!(
                        "beat {number} of the script, until {until:?}, is stuck at {position}"
                    )
                    .into());
                }
                _ => {}
            }
        }
    }
    Ok(())
}
