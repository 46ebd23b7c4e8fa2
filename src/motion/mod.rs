//! Movement. There is one loop, in `travel`, and one step of one pixel, in `step`, which applies the `rules`. A body
//! that moves alone takes its steps in `lone_move`, and a group takes them in the store. Steps in which nothing can happen
//! are left out by `skip`.

mod advance;
mod belts;
mod dry_run;
mod flight;
mod group;
#[cfg(test)]
mod growth_tests;
mod intent;
mod line;
mod lone;
mod lone_move;
mod lone_step;
mod outcome;
mod place;
mod remainder;
mod rules;
mod sensors;
mod skip;
mod step;
mod stepper;
mod straight;
#[cfg(test)]
mod tests;
mod time;
mod travel;
mod trial;

pub use outcome::{Hit, Move};
pub(crate) use rules::grip::are_side_by_side;

use crate::index::Shortlist;
use crate::probe::{Nearby, Touch};
use crate::store::Store;
use advance::Journal;
use dry_run::DryRun;
use group::Group;
use intent::Intent;
use lone::Crossings;
use sensors::Watch;
use skip::Joiners;

/// The most steps on one axis that a lone body takes on one gathering.
const LEG: i32 = 24;

/// A store, and the scratch space that lets its bodies move without allocating.
#[derive(Debug)]
pub(crate) struct Motion {
    pub store: Store,
    /// What is within reach of a body that moves alone, and the sensors that it has gone in and out of.
    gathered: Box<(Nearby, Shortlist)>,
    crossings: Crossings,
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
    /// The room of dry runs that were within another, for the next such.
    spare_dry_runs: Vec<DryRun>,
    intent: Intent,
    /// What stands in for the mover's own velocity and strength.
    given_lift_speed: Option<[f32; 3]>,
    spare_strength: Option<u32>,
    /// The present step is sure to be taken back.
    is_trial: bool,
    /// Each body that stands on a belt, with the belt's velocity.
    on_belts: Vec<(u32, [f32; 3])>,
    /// Takes every step as a group, so that a test can show that skips and lone steps change nothing.
    #[cfg(test)]
    pub stepwise: bool,
}

impl Motion {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            gathered: Box::default(),
            crossings: Crossings::new(),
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
            spare_dry_runs: Vec::new(),
            intent: Intent::default(),
            given_lift_speed: None,
            spare_strength: None,
            is_trial: false,
            on_belts: Vec::new(),
            #[cfg(test)]
            stepwise: false,
        }
    }
}
