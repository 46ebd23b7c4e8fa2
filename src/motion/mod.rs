//! Movement. There is one loop, in `travel`: it jumps over the steps that are certainly uneventful, and runs
//! the one-pixel `step` on the rest. Only the step holds rules, one to a file. The jumps, `glide` and `repeat`,
//! hold only geometry.

mod advance;
mod carry;
mod climb;
mod company;
mod dry_run;
mod glide;
mod group;
#[cfg(test)]
mod growth_tests;
mod lining_up;
mod nudge;
mod outcome;
mod place;
mod push;
mod repeat;
mod sensors;
mod settle;
mod shift;
mod step;
#[cfg(test)]
mod tests;
mod time;
mod travel;

pub use outcome::{Hit, Move};

use crate::probe::Touch;
use crate::store::Store;
use advance::Journal;
use dry_run::DryRun;
use group::Group;
use repeat::Joiners;
use sensors::Watch;

/// A store, and the scratch space that lets its bodies move without allocating.
#[derive(Debug)]
pub(crate) struct Motion {
    pub store: Store,
    /// What moves in the present step: the mover, what it pushes, and their riders.
    chain: Group,
    /// What moves in one shift of a climb, nudge, snap or catch.
    aside: Group,
    /// The pushable bodies in the way of the chain member that was last looked at.
    ahead: Vec<u32>,
    /// Each body that the present step squishes, with what it met.
    squished: Vec<(u32, Touch)>,
    /// Slots that wait their turn to snap, or to move in `step`.
    settling: Vec<u32>,
    turns: Vec<u32>,
    joiners: Joiners,
    journal: Journal,
    watch: Watch,
    dry_run: DryRun,
    given_lift_speed: Option<[f32; 3]>,
    /// Turns jumping off, so that a test can show that it changes nothing.
    #[cfg(test)]
    pub stepwise: bool,
}

impl Motion {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            chain: Group::default(),
            aside: Group::default(),
            ahead: Vec::new(),
            squished: Vec::new(),
            settling: Vec::new(),
            turns: Vec::new(),
            joiners: Joiners::default(),
            journal: Journal::default(),
            watch: Watch::default(),
            dry_run: DryRun::default(),
            given_lift_speed: None,
            #[cfg(test)]
            stepwise: false,
        }
    }
}
