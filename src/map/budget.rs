//! What one load may use. Everything whose size comes from a file is paid for before it is made.

use crate::error::{Result, fail};
use crate::limits;
use crate::memory::require_memory;
use std::cell::Cell;

/// Leaves room under 512 MB for the buffers of the parsers and decompressors.
const MOST_MEMORY: usize = 384 << 20;
/// The system is asked whether it has more memory each time that this much has been paid for.
const STRETCH: usize = 256 << 10;
const MOST_STEPS: usize = 1 << 28;

#[derive(Clone, Default)]
pub(super) struct Budget {
    unpacked: Cell<usize>,
    memory: Cell<usize>,
    steps: Cell<usize>,
}

fn add(total: &Cell<usize>, amount: usize) -> usize {
    total.set(total.get().saturating_add(amount));
    total.get()
}

impl Budget {
    /// Pays for the bytes of a file, or of the cells unpacked from one.
    pub fn unpack(&self, bytes: usize) -> Result<()> {
        if add(&self.unpacked, bytes) > limits::MAP_BYTES {
            fail!(Limit, "the map's files total more than {} MB once unpacked", limits::MAP_BYTES >> 20);
        }
        self.hold(bytes)
    }

    /// Pays for memory. Callers include the allocator's overhead and a list's spare room.
    pub fn hold(&self, bytes: usize) -> Result<()> {
        let (before, total) = (self.memory.get(), add(&self.memory, bytes));
        if total > MOST_MEMORY {
            fail!(Limit, "the map needs more than {} MB of memory to read", MOST_MEMORY >> 20);
        }
        // A list that was paid for by the item doubles all at once, so the next stretch may take half as much again.
        if before == 0 || before / STRETCH != total / STRETCH {
            require_memory(bytes + before / 2 + 4 * STRETCH)?;
        }
        Ok(())
    }

    /// Pays for time, in steps of a few nanoseconds.
    pub fn work(&self, steps: usize) -> Result<()> {
        if add(&self.steps, steps) > MOST_STEPS {
            fail!(Limit, "the map is too intricate: loading it takes more than {MOST_STEPS} steps");
        }
        Ok(())
    }

    /// Call it before each room of a world. A few bytes of a world can name a large map thousands of times, so its
    /// rooms get less than one map does, and are refused sooner.
    pub fn allow_another_room(&self) -> Result<()> {
        let (most_bytes, most_memory) = (limits::MAP_BYTES / 4, MOST_MEMORY / 2);
        if self.unpacked.get() > most_bytes || self.memory.get() > most_memory {
            fail!(
                Limit,
                "the world's rooms pass {} MB once unpacked, or {} MB of memory; give each its width and height, \
                 and load them one at a time with the rule \"map\"",
                most_bytes >> 20,
                most_memory >> 20
            );
        }
        Ok(())
    }

    /// A copy of `text`, paid for.
    pub fn copy(&self, text: &str) -> Result<String> {
        self.hold(text.len() + 32)?;
        Ok(text.to_owned())
    }
}
