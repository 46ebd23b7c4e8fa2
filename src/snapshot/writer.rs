//! Writing little-endian numbers, strings, lists and sections.

use super::tag::Tag;
use crate::geom::Aabb;
use crate::store::Id;
use std::collections::TryReserveError;
use std::hash::Hasher;
use twox_hash::XxHash64;

/// A snapshot in the making. Once memory has run out it takes no more, so that writers need not check each step.
#[derive(Default)]
pub(super) struct Buffer {
    pub bytes: Vec<u8>,
    pub failure: Option<TryReserveError>,
}

impl Buffer {
    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        if self.bytes.capacity() - self.bytes.len() < bytes.len() && self.failure.is_none() {
            self.failure = self.bytes.try_reserve(bytes.len()).err();
        }
        if self.failure.is_none() {
            self.bytes.extend_from_slice(bytes);
        }
    }
}

/// Where a world is written to.
pub(super) enum Writer<'a> {
    Snapshot(&'a mut Buffer),
    Checksum(&'a mut XxHash64),
}

impl Writer<'_> {
    /// A checksum is never read back, and only compared within one release. So it may take the same facts in
    /// whatever form is the fastest.
    pub fn is_checksum(&self) -> bool {
        matches!(self, Self::Checksum(_))
    }

    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        match self {
            Self::Snapshot(snapshot) => snapshot.put(bytes),
            Self::Checksum(hasher) => hasher.write(bytes),
        }
    }

    /// Writes a section, unless it has no contents.
    pub fn section(&mut self, tag: &Tag, write: impl FnOnce(&mut Writer)) {
        match self {
            Self::Snapshot(snapshot) => {
                let start = snapshot.bytes.len();
                snapshot.put(tag);
                snapshot.put(&[0; 8]);
                let contents = snapshot.bytes.len();
                write(&mut Writer::Snapshot(snapshot));
                let bytes = &mut snapshot.bytes;
                match (bytes.len() - contents) as u64 {
                    0 => bytes.truncate(start),
                    length => bytes[contents - 8..contents].copy_from_slice(&length.to_le_bytes()),
                }
            }
            Self::Checksum(hasher) => {
                let before = hasher.total_len();
                write(&mut Writer::Checksum(hasher));
                // Without its tag, one section could pass for another that has the same bytes.
                if hasher.total_len() > before {
                    hasher.write(tag);
                }
            }
        }
    }

    pub fn u8(&mut self, value: u8) {
        self.put(&[value]);
    }

    pub fn u16(&mut self, value: u16) {
        self.put(&value.to_le_bytes());
    }

    pub fn u32(&mut self, value: u32) {
        self.put(&value.to_le_bytes());
    }

    pub fn u64(&mut self, value: u64) {
        self.put(&value.to_le_bytes());
    }

    pub fn id(&mut self, id: Id) {
        self.u64(id.to_bits());
    }

    pub fn ints(&mut self, values: [i32; 3]) {
        self.put(values.map(i32::to_le_bytes).as_flattened());
    }

    pub fn floats(&mut self, values: [f32; 3]) {
        self.put(values.map(f32::to_le_bytes).as_flattened());
    }

    pub fn aabb(&mut self, aabb: &Aabb) {
        self.ints(aabb.lo);
        self.ints(aabb.hi);
    }

    pub fn text(&mut self, text: &str) {
        self.u32(text.len() as u32);
        self.put(text.as_bytes());
    }

    /// `items` is called twice, the first time to count them.
    pub fn list<I: Iterator>(&mut self, items: impl Fn() -> I, mut write: impl FnMut(&mut Self, I::Item)) {
        self.u32(items().count() as u32);
        items().for_each(|item| write(self, item));
    }
}
