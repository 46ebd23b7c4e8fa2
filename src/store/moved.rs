//! Which bodies have moved, so that a game or binding need update only their sprites.

use crate::memory::reach;

/// It is off until asked for. It belongs to its world: a copy starts without it, and a restore keeps it.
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

    fn clone_from(&mut self, _: &Self) {
        self.take().for_each(drop);
    }
}

impl Moved {
    pub fn note(&mut self, slot: u32) {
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
            if self.slots.len() > 2 * self.listed.len() {
                self.slots =
                    (0..self.listed.len() as u32).filter(|&slot| self.listed[slot as usize]).collect();
            }
        }
    }

    /// The slots, each once. The caller must take them all.
    pub fn take(&mut self) -> impl Iterator<Item = u32> {
        self.slots.drain(..).filter(|&slot| std::mem::take(&mut self.listed[slot as usize]))
    }
}
