//! How a body that moves alone answers the rules, from the bits of what is near it.

use super::intent::Intent;
use super::lone::Lone;
use super::rules::{self, carry, push, settle, shift, stairs};
use super::stepper::{Stance, Stepper};
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::probe::{BEYOND, Boxes, LowLedges, Sort, Spot, Touch};
use crate::store::{Cold, Hot, Store};

impl<const AXES: usize, const TURNED: bool> Lone<'_, AXES, TURNED> {
    /// Those of some boxes, which a step enters, that are one-ways and stop it.
    #[inline(always)]
    fn one_ways_among(&self, entered: Boxes, dir: Dir) -> Boxes {
        let one_ways = self.nearby.one_ways(dir);
        let is_in_doubt = entered & one_ways != 0 && self.spot.overlapped() & one_ways != 0;
        if is_in_doubt
            && !self.store.stops(self.slot, &self.present_box(), dir, Role::OneWay(dir.opposite()), 0)
        {
            0
        } else {
            entered & one_ways
        }
    }

    /// What blocks the body, and what it blocks and would run into, as [`Store::in_way`] has it.
    #[inline(always)]
    pub fn in_way(&mut self, dir: Dir) -> Boxes {
        let (entered, nearby) = (self.entered(dir), self.nearby);
        let boxes =
            entered & (nearby.of(Sort::Wall) | nearby.of(Sort::Blocked)) | self.one_ways_among(entered, dir);
        if AXES == 3 || nearby.of(Sort::Stairs) == 0 {
            boxes
        } else {
            boxes | stairs::in_way(self, entered, dir)
        }
    }

    /// Takes a step that is free.
    #[inline(always)]
    fn advance(&mut self, dir: Dir) {
        carry::look_for_riders(self);
        let (before, sensing) = (self.spot.overlapped(), self.nearby.of(Sort::Sensing));
        self.nearby.step(&mut self.spot, dir);
        let after = self.spot.overlapped();
        if (before ^ after) & sensing != 0 {
            self.crossings.push([before & sensing, after & sensing]);
        }
    }
}

impl<const AXES: usize, const TURNED: bool> Stepper for Lone<'_, AXES, TURNED> {
    type Savepoint = (Spot<AXES>, usize);

    #[inline(always)]
    fn body(&self, _: u32) -> (&Hot, &Cold) {
        (self.body, self.cold)
    }

    #[inline(always)]
    fn store(&self) -> &Store {
        self.store
    }

    #[inline(always)]
    fn aabb(&self, _: u32) -> Aabb {
        self.present_box()
    }

    #[inline(always)]
    fn down(&self, _: u32) -> Dir {
        if TURNED { self.down } else { rules::down::<AXES>() }
    }

    #[inline(always)]
    fn intent(&self) -> Intent {
        *self.intent
    }

    #[inline(always)]
    fn count_nudge(&mut self, pixels: u16) {
        self.intent.nudged = self.intent.nudged.saturating_add(pixels);
    }

    #[inline(always)]
    fn is_supported(&mut self, slot: u32) -> bool {
        let (nearby, down) = (self.nearby, self.down(slot));
        let (under, ladders) = (self.entered(down), nearby.of(Sort::Ladder));
        under & (nearby.of(Sort::Wall) | ladders) | self.spot.overlapped() & ladders != 0
            || self.one_ways_among(under, down) != 0
    }

    #[inline(always)]
    fn low_ledges(&mut self, slot: u32, dir: Dir, most: u16) -> LowLedges {
        let (ledges, down) = (self.nearby.one_ways(self.down(slot)), self.down(slot));
        // Equal cells were gathered as one box, which hides where the next of them begins.
        if self.spot.overlapped() & ledges != 0 && self.is_supported(slot) {
            return self.store.low_ledges(slot, &self.present_box(), [dir, down], most);
        }
        // A ledge's top is as high as the rise at which the body is no longer level with it.
        let (ahead, mut spot, mut rise) = (self.entered(dir) & ledges, self.spot, 0);
        for height in (1..=most).take_while(|_| ahead != 0) {
            let left_behind = self.nearby.edge(&spot, down.opposite());
            self.trouble |= left_behind & BEYOND;
            if left_behind & BEYOND != 0 {
                break;
            }
            rise = if left_behind & ahead != 0 { height } else { rise };
            self.nearby.step(&mut spot, down.opposite());
        }
        LowLedges { rise, is_in_one: false }
    }

    #[inline(always)]
    fn first_in_way(&mut self, _: u32, dir: Dir) -> Touch {
        let boxes = self.in_way(dir);
        self.nearby.first_from(self.store, boxes, self.present_box().ahead(dir, 1).lo)
    }

    #[inline(always)]
    fn shift(&mut self, _: u32, dir: Dir) -> bool {
        let in_way = self.in_way(dir);
        if in_way == 0 {
            self.advance(dir);
        } else {
            shift::look_for_loads(self, in_way, dir);
        }
        in_way == 0
    }

    #[inline(always)]
    fn plan_push(&mut self, _: u32, dir: Dir) -> bool {
        let in_way = self.in_way(dir);
        if in_way != 0 {
            push::look_for_chain(self, in_way);
        }
        in_way == 0
    }

    #[inline(always)]
    fn take_planned_step(&mut self, mover: u32, dir: Dir, stance: Stance) {
        self.advance(dir);
        if stance == Stance::Planted {
            settle::settle(self, mover);
        }
    }

    #[inline(always)]
    fn savepoint(&self) -> Self::Savepoint {
        (self.spot, self.crossings.len())
    }

    #[inline(always)]
    fn roll_back(&mut self, (spot, crossings): Self::Savepoint) {
        self.spot = spot;
        self.crossings.truncate(crossings);
    }
}
