//! Ids, and the order in which slots are used again.

use crate::memory::clone_in_place;
use slotmap::{DefaultKey, Key, KeyData, SlotMap};
use std::fmt;

/// Names a body or a map in one world and its copies. Once that is removed, the id is refused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Id(u64);

impl Id {
    pub(crate) const NONE: Self = Self(0);

    /// The id as a number, which is never 0.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The id with this number. A world refuses a number that it did not hand out.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Where the body is kept. Slot 0 is never used.
    #[inline]
    pub(crate) const fn slot(self) -> u32 {
        self.0 as u32
    }

    pub(crate) const fn version(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub(crate) const fn compose(slot: u32, version: u32) -> Self {
        Self((version as u64) << 32 | slot as u64)
    }

    #[inline]
    fn key(self) -> DefaultKey {
        KeyData::from_ffi(self.0).into()
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Id({}v{})", self.slot(), self.version())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Ids {
    keys: SlotMap<DefaultKey, ()>,
    /// The last id of each free slot, oldest removal first. slotmap hides this order, and a snapshot needs it.
    removed: Vec<Id>,
}
clone_in_place!(Ids { keys, removed });

impl Ids {
    /// Makes the ids of a saved world again. `keys` has every slot occupied, also those in `removed`.
    pub fn replayed(keys: SlotMap<DefaultKey, ()>, removed: &[Id]) -> Self {
        let mut ids = Self { keys, removed: Vec::new() };
        removed.iter().for_each(|&id| ids.remove(id));
        ids
    }

    pub fn insert(&mut self) -> Id {
        self.removed.pop();
        Id(self.keys.insert(()).data().as_ffi())
    }

    pub fn remove(&mut self, id: Id) {
        self.keys.remove(id.key());
        self.removed.push(id);
    }

    /// slotmap reads some made-up numbers as live keys, so an id must also survive the round trip.
    #[inline]
    pub fn contains(&self, id: Id) -> bool {
        id.key().data().as_ffi() == id.0 && self.keys.contains_key(id.key())
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// The live ids, by slot.
    pub fn iter(&self) -> impl Iterator<Item = Id> {
        self.keys.keys().map(|key| Id(key.data().as_ffi()))
    }

    pub fn removed(&self) -> &[Id] {
        &self.removed
    }
}
