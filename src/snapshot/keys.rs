//! Rebuilding a slotmap with given keys and a given order of free slots.
//!
//! Deserializing is the only way to give a slotmap's slots their versions, and it chains the free slots in an
//! order of its own. So every slot is made occupied, and the removals are then replayed.

use crate::error::{Result, fail};
use crate::store::{Id, Ids};
use serde::de::value::{Error, SeqDeserializer};
use serde::de::{Deserialize, Deserializer, IntoDeserializer, Visitor};
use slotmap::SlotMap;

/// `live` is in the order of slots. With `removed`, it must name each slot from 1 up exactly once.
pub(super) fn replay(live: impl ExactSizeIterator<Item = Id> + Clone, removed: &[Id]) -> Result<Ids> {
    if !live.clone().is_sorted_by_key(Id::slot) {
        fail!(BadSnapshot, "its bodies are not in the order of their slots");
    }
    let mut versions = vec![0; 1 + live.len() + removed.len()];
    for id in live.chain(removed.iter().copied()) {
        match versions.get_mut(id.slot() as usize) {
            Some(version @ 0) if id.slot() != 0 && id.version() % 2 == 1 => *version = id.version(),
            _ => fail!(BadSnapshot, "the id {id} is repeated or made up"),
        }
    }
    let slots = versions.into_iter().map(|version| {
        SeqDeserializer::<_, Error>::new([Field::Value(version != 0), Field::Version(version)].into_iter())
    });
    match SlotMap::deserialize(SeqDeserializer::new(slots)) {
        Ok(keys) => Ok(Ids::replayed(keys, removed)),
        Err(error) => fail!(BadSnapshot, "its ids cannot be rebuilt: {error}"),
    }
}

/// One of the two fields that slotmap stores for a slot.
enum Field {
    /// Whether the slot is occupied.
    Value(bool),
    Version(u32),
}

impl<'de> Deserializer<'de> for Field {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> std::result::Result<V::Value, Error> {
        match self {
            Self::Value(true) => visitor.visit_some(().into_deserializer()),
            Self::Value(false) => visitor.visit_none(),
            Self::Version(version) => visitor.visit_u32(version),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Field {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
