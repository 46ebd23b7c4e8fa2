//! A short list of slots that is filled without branches.
//!
//! Whether a body in a bucket overlaps a move is a coin toss, and a mispredicted branch costs as much as fifty
//! instructions. So each slot is written, and then the length grows by 0 or 1.

const ROOM: usize = 256;

#[derive(Debug)]
pub(crate) struct Shortlist {
    slots: [u32; ROOM],
    /// It may pass the room, and the list is then of no use.
    length: usize,
}

impl Default for Shortlist {
    fn default() -> Self {
        Self { slots: [0; ROOM], length: 0 }
    }
}

impl Shortlist {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub fn filler(&mut self) -> Filler<'_> {
        Filler { length: self.length, list: self }
    }

    /// The slots, each once, unless there were too many.
    #[inline(always)]
    pub fn slots(&mut self) -> Option<&mut [u32]> {
        if self.length > 2 {
            self.drop_repeats()?;
        } else if self.length == 2 && self.slots[0] == self.slots[1] {
            self.length = 1;
        }
        self.slots.get_mut(..self.length)
    }

    #[inline(never)]
    fn drop_repeats(&mut self) -> Option<()> {
        let offered = Some(self.length).filter(|&length| length < ROOM)?;
        // A bit for each slot modulo 64 spares most of the searches.
        let (mut seen, mut kept) = (0u64, 0);
        for index in 0..offered {
            let (slot, bit) = (self.slots[index], 1 << (self.slots[index] % 64));
            if seen & bit == 0 || !self.slots[..kept].contains(&slot) {
                (self.slots[kept], seen) = (slot, seen | bit);
                kept += 1;
            }
        }
        self.length = kept;
        Some(())
    }
}

/// Adds to a list, with the length in a register meanwhile.
pub(crate) struct Filler<'a> {
    list: &'a mut Shortlist,
    length: usize,
}

impl Filler<'_> {
    #[inline(always)]
    pub fn offer(&mut self, slot: u32, is_wanted: bool) {
        self.list.slots[self.length % ROOM] = slot;
        self.length += usize::from(is_wanted);
    }
}

impl Drop for Filler<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.list.length = self.length;
    }
}
