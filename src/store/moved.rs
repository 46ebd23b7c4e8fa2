//! Which bodies have moved, so that a game or binding need update only their sprites.

use crate::memory::reach;

/// It is off until asked for. It belongs to its world: a copy starts without it, and a restore keeps it
/// (world/observers.rs).
#[derive(Debug, Default)]
pub(crate) struct Moved {
    pub watched: bool,
    slots: Vec<u32>,
    /// By slot, whether it is in `slots`.
    listed: Vec<bool>,
}

impl Clone for Moved {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Moved {
    pub fn note(&mut self, slot: u32) {
        debug_assert_ne!(slot, 0, "slot 0 is no body");
        if self.watched {
            reach(&mut self.listed, slot as usize);
            if !std::mem::replace(&mut self.listed[slot as usize], true) {
                self.slots.push(slot);
            }
        }
    }

    /// Forgets a body that is removed. Its slot may still be in `slots`, even twice once it is used again.
    pub fn forget(&mut self, slot: u32) {
        if let Some(listed @ true) = self.listed.get_mut(slot as usize) {
            *listed = false;
            // A game that removes bodies and never reads the log must not make it grow for ever.
            if self.slots.len() > 2 * self.listed.len() {
                self.slots =
                    (0..self.listed.len() as u32).filter(|&slot| self.listed[slot as usize]).collect();
            }
        }
    }

    /// The slots. One that was used again may come twice.
    pub fn slots(&self) -> impl Iterator<Item = u32> {
        self.slots.iter().copied().filter(|&slot| self.listed[slot as usize])
    }

    pub fn clear(&mut self) {
        self.slots.drain(..).for_each(|slot| self.listed[slot as usize] = false);
    }
}
