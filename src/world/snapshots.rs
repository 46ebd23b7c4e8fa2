//! Saving, restoring and comparing worlds.

use super::World;
use crate::error::{Result, fail};
use crate::snapshot;

impl World {
    /// The world as bytes that every later release can restore, on any platform. Waiting events are left out.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn save_snapshot(&self) -> Vec<u8> {
        self.try_save_snapshot().expect("there is memory for the snapshot")
    }

    pub(crate) fn try_save_snapshot(&self) -> Result<Vec<u8>> {
        snapshot::save(self.store())
    }

    /// The world that a snapshot was taken of.
    pub fn from_snapshot(bytes: &[u8]) -> Result<Self> {
        snapshot::load(bytes).map(Self::from_store)
    }

    /// Becomes the world that a snapshot was taken of, which must have the same view. It empties the event
    /// queue and raises no events. Ids made since the save end, and will be handed out again.
    pub fn restore_snapshot(&mut self, bytes: &[u8]) -> Result<()> {
        let store = snapshot::load(bytes)?;
        if store.view != self.view() {
            fail!(
                BadSnapshot,
                "snapshot: its view is {:?}, and this world's is {:?}",
                store.view,
                self.view()
            );
        }
        self.replace_state(store);
        Ok(())
    }

    /// A hash of all that a snapshot holds, less user data. Within one release it is the same on every platform.
    pub fn checksum(&self) -> u64 {
        snapshot::checksum(self.store())
    }
}
