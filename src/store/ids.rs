//! Ids, and the order in which slots are used again.

use crate::memory::{clone_in_place, growth};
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

    /// Its place in a list that starts with slot 1. Slot 0 lies past the end of any list.
    #[inline]
    fn index(self) -> usize {
        self.slot().wrapping_sub(1) as usize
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

/// Hands out ids. A slot's first id has version 1, each later one 2 more, and the slot freed last is used first.
/// Snapshots rely on that order, so it can never change.
#[derive(Debug, Default)]
pub(crate) struct Ids {
    /// The version of the live id in each slot from 1 up, or `FREE`.
    versions: Vec<u32>,
    /// The last id of each free slot, oldest removal first.
    removed: Vec<Id>,
}
clone_in_place!(Ids { versions, removed });

/// No id has this version, since they are all odd.
const FREE: u32 = 0;

impl Ids {
    /// Makes the ids of a saved world again. Together the two lists must name each slot from 1 up exactly once;
    /// the error is an id that does not fit.
    pub fn rebuild(live: &[Id], removed: Vec<Id>) -> Result<Self, Id> {
        let mut versions = vec![FREE; live.len() + removed.len()];
        for &id in live.iter().chain(&removed) {
            match versions.get_mut(id.index()) {
                Some(version @ &mut FREE) if id.version() % 2 == 1 => *version = id.version(),
                _ => return Err(id),
            }
        }
        removed.iter().for_each(|id| versions[id.index()] = FREE);
        Ok(Self { versions, removed })
    }

    pub fn growth(&self, more: usize) -> usize {
        growth(&self.versions, more)
    }

    pub fn insert(&mut self) -> Id {
        let Some(last) = self.removed.pop() else {
            self.versions.push(1);
            return Id::compose(self.versions.len() as u32, 1);
        };
        let version = last.version().wrapping_add(2);
        self.versions[last.index()] = version;
        Id::compose(last.slot(), version)
    }

    pub fn remove(&mut self, id: Id) {
        debug_assert!(self.contains(id), "{id:?} is removed twice");
        self.versions[id.index()] = FREE;
        self.removed.push(id);
    }

    #[inline]
    pub fn contains(&self, id: Id) -> bool {
        id.version() != FREE && self.versions.get(id.index()) == Some(&id.version())
    }

    /// The id of a slot that is in use. For slot 0 it is [`Id::NONE`].
    #[inline(always)]
    pub fn of(&self, slot: u32) -> Id {
        Id::compose(slot, self.versions.get(slot.wrapping_sub(1) as usize).copied().unwrap_or(FREE))
    }

    pub fn len(&self) -> usize {
        self.versions.len() - self.removed.len()
    }

    /// The live ids, by slot.
    pub fn iter(&self) -> impl Iterator<Item = Id> {
        let live = self.versions.iter().zip(1..).filter(|&(&version, _)| version != FREE);
        live.map(|(&version, slot)| Id::compose(slot, version))
    }

    pub fn removed(&self) -> &[Id] {
        &self.removed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use slotmap::{Key, KeyData, SlotMap};

    /// Release 0.1 took its ids from slotmap, and its snapshots hold them.
    #[test]
    fn the_ids_are_those_of_a_slotmap_also_after_a_rebuild() {
        let (mut ids, mut model) = (Ids::default(), SlotMap::new());
        let (mut random, mut made) = (fastrand::Rng::with_seed(1), Vec::new());
        for _ in 0..3000 {
            let live: Vec<Id> =
                model.keys().map(|key: slotmap::DefaultKey| Id(key.data().as_ffi())).collect();
            assert_eq!((ids.iter().collect::<Vec<_>>(), ids.len()), (live.clone(), live.len()));
            if let Some(&id) = random.choice(&made) {
                assert_eq!(ids.contains(id), live.contains(&id));
            }
            match (random.u8(..9), random.choice(&live)) {
                (0, _) => ids = Ids::rebuild(&live, ids.removed().to_vec()).unwrap(),
                (1..=4, Some(&id)) => {
                    ids.remove(id);
                    model.remove(KeyData::from_ffi(id.0).into());
                }
                _ => {
                    made.push(ids.insert());
                    assert_eq!(made.last(), Some(&Id(model.insert(()).data().as_ffi())));
                }
            }
        }
    }

    #[test]
    fn a_version_wraps_round_and_made_up_ids_are_refused() {
        let mut ids = Ids::rebuild(&[], vec![Id::compose(1, u32::MAX)]).unwrap();
        assert!(!ids.contains(Id::compose(1, FREE)));
        assert_eq!(ids.insert(), Id::compose(1, 1));
        for (slot, version) in [(0, 0), (0, 1), (1, 0), (1, 2), (1, 3), (2, 1), (u32::MAX, 1)] {
            assert!(!ids.contains(Id::compose(slot, version)), "{slot} {version}");
        }
    }
}
