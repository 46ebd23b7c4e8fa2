//! What a rule may ask and do.
//!
//! The rules are written once, against this trait, and run in two ways. [`Lone`](super::lone::Lone) moves one body
//! among boxes that were gathered beforehand, and is what nearly every move uses. [`Motion`](super::Motion) moves
//! whole groups in the store itself, and takes any step in which another body would be pushed, lifted or carried.

use super::intent::Intent;
use crate::geom::{Aabb, Dir};
use crate::probe::{LowLedges, Touch};
use crate::store::{Cold, Hot, Store};

/// Whether a body had a support that it must sink to regain, if the step loses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    Planted,
    Loose,
}

pub(super) trait Stepper {
    type Savepoint: Copy;

    /// For what the methods below do not tell. The mover's place in it may be out of date.
    fn store(&self) -> &Store;
    /// A body's kind and settings, and its present box.
    fn body(&self, slot: u32) -> (&Hot, &Cold);
    fn aabb(&self, slot: u32) -> Aabb;
    /// The way that a body falls. If it has no floor this is the view's, and no rule makes use of it.
    fn down(&self, slot: u32) -> Dir;
    fn intent(&self) -> Intent;
    fn count_nudge(&mut self, pixels: u16);

    fn is_supported(&mut self, slot: u32) -> bool;
    /// As [`Store::low_ledges`] has it.
    fn low_ledges(&mut self, slot: u32, dir: Dir, most: u16) -> LowLedges;
    /// What a blocked step reports.
    fn first_in_way(&mut self, slot: u32, dir: Dir) -> Touch;

    /// Takes one step that pushes nothing, and returns whether it was free.
    fn shift(&mut self, slot: u32, dir: Dir) -> bool;
    /// Gathers what the mover must push to take a step, and returns whether it can.
    fn plan_push(&mut self, mover: u32, dir: Dir) -> bool;
    /// Takes the step that was planned, and lets what moved settle.
    fn take_planned_step(&mut self, mover: u32, dir: Dir, stance: Stance);

    fn savepoint(&self) -> Self::Savepoint;
    /// Takes back the shifts since a savepoint of the present step, and their events.
    fn roll_back(&mut self, to: Self::Savepoint);
}
