//! A set of bodies that take one step together.

use crate::memory::reach;

bitflags::bitflags! {
    /// What is known of a member.
    #[derive(Clone, Copy, Debug, Default)]
    pub(super) struct Mark: u8 {
        const MEMBER = 1;
        /// It stays behind: it is squished, or a rider that is blocked.
        const STAYS = 2;
        const EXAMINED = 4;
        /// It has had its one climb of this step.
        const CLIMBED = 8;
        /// It had support, and snaps or catches if it loses it.
        const SETTLES = 16;
        /// It is carried, and not pushed.
        const RIDES = 32;
    }
}

#[derive(Debug, Default)]
pub(super) struct Group {
    /// Slots, the mover first.
    pub members: Vec<u32>,
    /// By slot.
    marks: Vec<Mark>,
    /// Each rider with its carrier.
    pub riders: Vec<(u32, u32)>,
    /// Each body that a member holds or comes in under, with the carrier that it is to remember.
    pub keepers: Vec<(u32, u32)>,
    /// Pairs of slots: if the first stays, so does the second.
    pub needs: Vec<(u32, u32)>,
    pub pending: Vec<u32>,
}

impl Group {
    /// Begins a new group with one member.
    #[inline]
    pub fn start(&mut self, mover: u32) {
        self.truncate(0);
        self.add(mover);
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        for member in self.members.drain(len..) {
            self.marks[member as usize] = Mark::empty();
        }
    }

    /// Returns whether the body is new to the group.
    #[inline]
    pub fn add(&mut self, slot: u32) -> bool {
        reach(&mut self.marks, slot as usize);
        let new = self.marks[slot as usize].is_empty();
        if new {
            self.marks[slot as usize] = Mark::MEMBER;
            self.members.push(slot);
        }
        new
    }

    #[inline]
    pub fn mark(&mut self, member: u32, mark: Mark) {
        self.marks[member as usize] |= mark;
    }

    #[inline]
    pub fn has(&self, slot: u32, mark: Mark) -> bool {
        self.marks.get(slot as usize).is_some_and(|marks| marks.intersects(mark))
    }

    #[inline]
    pub fn moves(&self, slot: u32) -> bool {
        self.has(slot, Mark::MEMBER) && !self.has(slot, Mark::STAYS)
    }

    /// Leaves only the members that move.
    pub fn drop_stayers(&mut self) {
        let marks = &mut self.marks;
        self.riders.retain(|&(rider, _)| !marks[rider as usize].contains(Mark::STAYS));
        self.members.retain(|&member| {
            let mark = &mut marks[member as usize];
            if mark.contains(Mark::STAYS) {
                *mark = Mark::empty();
            }
            !mark.is_empty()
        });
    }
}

/// Which of the two groups of a step.
#[derive(Clone, Copy)]
pub(super) enum Who {
    Chain,
    Aside,
}
