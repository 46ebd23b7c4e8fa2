//! The steps of a body that moves alone.
//!
//! It gathers what is within reach once, runs the rules on that, and then writes the body and the index once. If
//! a step would move another body, or look beyond the reach, it is taken back and left to the caller.

use super::rules::{self, Reach, push, stairs};
use super::step::step_movable;
use super::stepper::{Footing, Stepper};
use super::{Hit, Motion, Move};
use crate::geom::{Dir, each};
use crate::probe::{BEYOND, Boxes, Nearby, Spot, Touch};
use crate::store::{Cold, Hot, Store};

/// The sensing boxes that the mover overlapped before and after each step that changed them.
pub(super) type Crossings = Vec<[Boxes; 2]>;

/// How the steps of a lone body ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Every axis was finished or blocked.
    Done,
    /// The next step needs a group, or a new reach.
    Stuck,
}

pub(super) struct Lone<'a> {
    pub store: &'a Store,
    pub nearby: &'a Nearby,
    pub spot: Spot,
    pub body: &'a Hot,
    pub cold: &'a Cold,
    pub gentle: bool,
    down: Dir,
    /// By direction, what is in the way of a step that enters it.
    obstacles: [Boxes; 6],
    /// What holds the body up if it is flush underneath.
    floors: Boxes,
    crossings: &'a mut Crossings,
    /// The boxes that the present step met and cannot deal with. If there are any, its result means nothing.
    pub trouble: Boxes,
}

impl Motion {
    /// Takes as many of the steps in `left` as the body can take alone, and takes them off `left`. An axis that is
    /// blocked gets its hit in `outcome`, and has none left.
    #[inline(never)]
    pub(super) fn move_alone(&mut self, slot: u32, left: &mut [i32; 3], outcome: &mut Move) -> Ending {
        let (store, nearby) = (&self.store, &mut *self.nearby);
        let (body, cold, down) = (store.hot(slot), store.cold(slot), store.view.down());
        let Reach { least, most } = Reach::of_move(store, body, cold, *left);
        let Some(spot) = nearby.gather(store, slot, least, most) else { return Ending::Stuck };
        if nearby.is_empty() {
            self.store.translate(slot, std::mem::take(left));
            return Ending::Done;
        }

        let sorts = &nearby.sorts;
        let mut obstacles = sorts.one_ways.map(|one_ways| one_ways | sorts.walls | sorts.blocked);
        let mut floors = sorts.walls | sorts.ladders | sorts.one_ways[down as usize];
        if !store.heeds_one_ways(body, down) {
            (obstacles[down as usize], floors) = (sorts.walls | sorts.blocked, sorts.walls | sorts.ladders);
        }
        let (crossings, gentle) = (&mut self.crossings, self.dry_run.gentle);
        let mut lone =
            Lone { store, nearby, spot, body, cold, gentle, down, obstacles, floors, crossings, trouble: 0 };
        let is_done = lone.along::<0>(slot, left, outcome)
            && lone.along::<1>(slot, left, outcome)
            && lone.along::<2>(slot, left, outcome);

        let end = nearby.box_at(&lone.spot).lo;
        let by = each(|a| end[a] - body.aabb.lo[a]);
        self.store.translate(slot, by);
        if !self.crossings.is_empty() {
            self.report_crossings(slot);
        }
        if is_done { Ending::Done } else { Ending::Stuck }
    }
}

impl Lone<'_> {
    /// Takes the steps along one axis, and returns false if it is stuck. Each axis gets its own copy of the rules,
    /// which then index nothing by it.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, slot: u32, left: &mut [i32; 3], outcome: &mut Move) -> bool {
        let dir = Dir::along(AXIS, left[AXIS]);
        while left[AXIS] != 0 {
            let before = self.savepoint();
            let stepped = step_movable(self, slot, dir);
            if self.trouble != 0 {
                self.roll_back(before);
                return false;
            }
            match stepped {
                Ok(()) => left[AXIS] -= dir.sign(),
                Err(touch) => (left[AXIS], outcome.hits[AXIS]) = (0, Some(Hit::new(self.store, touch, dir))),
            }
        }
        true
    }

    /// The boxes that a step would newly overlap.
    #[inline(always)]
    pub fn entered(&mut self, dir: Dir) -> Boxes {
        let entered = self.nearby.entered(&self.spot, dir);
        self.trouble |= entered & BEYOND;
        entered
    }

    /// What blocks the body, and what it blocks and would run into, as [`Store::in_way`] has it.
    #[inline(always)]
    pub fn in_way(&mut self, dir: Dir) -> Boxes {
        let entered = self.entered(dir);
        let flights = self.nearby.sorts.stairs & (entered | self.spot.overlapped());
        entered & self.obstacles[dir as usize]
            | if flights == 0 { 0 } else { stairs::in_way(self, flights, dir) }
    }

    /// Takes a step that is free.
    #[inline(always)]
    fn advance(&mut self, dir: Dir) {
        rules::carry::look_for_riders(self);
        let (before, sensing) = (self.spot.overlapped(), self.nearby.sorts.sensing);
        self.nearby.step(&mut self.spot, dir);
        let after = self.spot.overlapped();
        if (before ^ after) & sensing != 0 {
            self.crossings.push([before & sensing, after & sensing]);
        }
    }

    #[inline(always)]
    fn ledges(&self) -> Boxes {
        self.nearby.sorts.one_ways[self.down as usize]
    }
}

impl Stepper for Lone<'_> {
    type Savepoint = (Spot, usize);

    #[inline(always)]
    fn body(&self, _: u32) -> (&Hot, &Cold) {
        (self.body, self.cold)
    }

    #[inline(always)]
    fn down(&self) -> Dir {
        self.down
    }

    #[inline(always)]
    fn is_supported(&mut self, _: u32) -> bool {
        self.entered(self.down) & self.floors | self.spot.overlapped() & self.nearby.sorts.ladders != 0
    }

    #[inline(always)]
    fn is_in_ledge(&mut self, _: u32) -> bool {
        self.spot.overlapped() & self.ledges() != 0
    }

    #[inline(always)]
    fn faces_ledge(&mut self, _: u32, dir: Dir) -> bool {
        let goes_on = |(_, ledge, _)| self.nearby.box_at(&self.spot).ahead(dir, 1).overlaps(ledge);
        self.nearby.listed(self.spot.overlapped() & self.ledges()).any(goes_on)
            || self.entered(dir) & self.ledges() != 0
    }

    #[inline(always)]
    fn first_in_way(&mut self, _: u32, dir: Dir) -> Touch {
        let (boxes, slab) = (self.in_way(dir), self.nearby.box_at(&self.spot).ahead(dir, 1));
        self.nearby.first_in(self.store, boxes, &slab).unwrap_or(Touch::EDGE)
    }

    #[inline(always)]
    fn shift(&mut self, _: u32, dir: Dir) -> bool {
        let in_way = self.in_way(dir);
        if in_way == 0 {
            self.advance(dir);
        } else {
            rules::shift::look_for_loads(self, in_way, dir);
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
    fn take_planned_step(&mut self, mover: u32, dir: Dir, footing: Footing) {
        self.advance(dir);
        if footing == Footing::Kept {
            rules::settle::settle(self, mover);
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
