//! What a rule may ask and do.
//!
//! The rules are written once, against this trait, and run in two ways. [`Lone`](super::lone::Lone) moves one body
//! among boxes that were gathered beforehand, and is what nearly every move uses. [`Motion`](super::Motion) moves
//! whole groups in the store itself, and takes any step in which another body would be pushed, lifted or carried.

use crate::geom::Dir;
use crate::probe::Touch;
use crate::store::{Cold, Hot};

/// Whether a body had a support that it must sink to regain, if the step loses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    Kept,
    Free,
}

pub(super) trait Stepper {
    type Savepoint: Copy;

    /// A body's kind and settings. Its box may be out of date.
    fn body(&self, slot: u32) -> (&Hot, &Cold);
    fn down(&self) -> Dir;

    fn is_supported(&mut self, slot: u32) -> bool;
    /// Whether the body overlaps a one-way that faces up.
    fn is_in_ledge(&mut self, slot: u32) -> bool;
    /// Whether such a one-way is in the pixels that a step would newly cover.
    fn faces_ledge(&mut self, slot: u32, dir: Dir) -> bool;
    /// What a blocked step reports.
    fn first_in_way(&mut self, slot: u32, dir: Dir) -> Touch;

    /// Takes one step that pushes nothing, and returns whether it was free.
    fn shift(&mut self, slot: u32, dir: Dir) -> bool;
    /// Gathers what the mover must push to take a step, and returns whether it can.
    fn plan_push(&mut self, mover: u32, dir: Dir) -> bool;
    /// Takes the step that was planned, and lets what moved settle.
    fn take_planned_step(&mut self, mover: u32, dir: Dir, footing: Footing);

    fn savepoint(&self) -> Self::Savepoint;
    /// Takes back the shifts since a savepoint of the present step, and their events.
    fn roll_back(&mut self, to: Self::Savepoint);
}
