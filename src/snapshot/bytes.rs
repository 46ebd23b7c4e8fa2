//! Little-endian numbers, strings, lists and sections.

use super::Tag;
use crate::error::{Result, fail};
use crate::geom::Aabb;
use crate::store::Id;
use std::hash::Hasher;
use twox_hash::XxHash64;

/// Where a world is written to: the bytes of a snapshot, or the hash that is its checksum.
pub(super) trait Sink: Sized {
    const KEEPS_USER_DATA: bool;

    fn put(&mut self, bytes: &[u8]);
    fn section(&mut self, tag: Tag, write: impl FnOnce(&mut Self));

    fn u8(&mut self, value: u8) {
        self.put(&[value]);
    }

    fn u16(&mut self, value: u16) {
        self.put(&value.to_le_bytes());
    }

    fn u32(&mut self, value: u32) {
        self.put(&value.to_le_bytes());
    }

    fn u64(&mut self, value: u64) {
        self.put(&value.to_le_bytes());
    }

    fn id(&mut self, id: Id) {
        self.u64(id.to_bits());
    }

    fn ints(&mut self, values: [i32; 3]) {
        self.put(values.map(i32::to_le_bytes).as_flattened());
    }

    fn floats(&mut self, values: [f32; 3]) {
        self.put(values.map(f32::to_le_bytes).as_flattened());
    }

    fn aabb(&mut self, aabb: &Aabb) {
        self.ints(aabb.lo);
        self.ints(aabb.hi);
    }

    fn text(&mut self, text: &str) {
        self.u32(text.len() as u32);
        self.put(text.as_bytes());
    }

    /// `items` is called twice, the first time to count them.
    fn list<I: Iterator>(&mut self, items: impl Fn() -> I, mut write: impl FnMut(&mut Self, I::Item)) {
        self.u32(items().count() as u32);
        items().for_each(|item| write(self, item));
    }
}

impl Sink for Vec<u8> {
    const KEEPS_USER_DATA: bool = true;

    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }

    fn section(&mut self, tag: Tag, write: impl FnOnce(&mut Self)) {
        self.put(tag);
        self.u64(0);
        let start = self.len();
        write(self);
        let length = (self.len() - start) as u64;
        self[start - 8..start].copy_from_slice(&length.to_le_bytes());
    }
}

impl Sink for XxHash64 {
    const KEEPS_USER_DATA: bool = false;

    fn put(&mut self, bytes: &[u8]) {
        self.write(bytes);
    }

    fn section(&mut self, _: Tag, write: impl FnOnce(&mut Self)) {
        write(self);
    }
}

/// The bytes that are still to be read.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        match usize::try_from(length).ok().and_then(|length| self.0.split_off(..length)) {
            Some(bytes) => Ok(bytes),
            None => fail!(BadSnapshot, "a value runs past the end of its section"),
        }
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N as u64)?);
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    pub fn id(&mut self) -> Result<Id> {
        self.u64().map(Id::from_bits)
    }

    pub fn ints(&mut self) -> Result<[i32; 3]> {
        Ok([self.u32()?, self.u32()?, self.u32()?].map(u32::cast_signed))
    }

    /// A float from `-most` to `most`, which NaN is not.
    pub fn float(&mut self, what: &str, most: f32) -> Result<f32> {
        match f32::from_bits(self.u32()?) {
            value if value.abs() <= most => Ok(value),
            value => fail!(BadSnapshot, "{what} is {value}"),
        }
    }

    pub fn floats(&mut self, what: &str, most: f32) -> Result<[f32; 3]> {
        Ok([self.float(what, most)?, self.float(what, most)?, self.float(what, most)?])
    }

    /// A box that is not empty and lies within space.
    pub fn aabb(&mut self) -> Result<Aabb> {
        match (Aabb { lo: self.ints()?, hi: self.ints()? }) {
            aabb if !aabb.is_empty() && Aabb::SPACE.contains(&aabb) => Ok(aabb),
            aabb => {
                fail!(BadSnapshot, "the box from {:?} to {:?} is empty or outside space", aabb.lo, aabb.hi)
            }
        }
    }

    pub fn text(&mut self) -> Result<String> {
        let length = self.u32()?;
        match std::str::from_utf8(self.take(length.into())?) {
            Ok(text) => Ok(text.to_owned()),
            Err(_) => fail!(BadSnapshot, "a name is not UTF-8"),
        }
    }

    /// One of `options`, by its number.
    pub fn choice<T: Copy>(&mut self, what: &str, options: &[T]) -> Result<T> {
        let number = self.u8()?;
        match options.get(usize::from(number)) {
            Some(&option) => Ok(option),
            None => fail!(BadSnapshot, "there is no {what} {number}"),
        }
    }

    /// Reads a list of at most `most` items. Memory grows with the items that are really there, not with the
    /// count that the bytes claim.
    pub fn list<T>(
        &mut self,
        what: &str,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let count = self.u32()? as usize;
        if count > most.min(self.0.len()) {
            fail!(BadSnapshot, "{count} {what} is more than the limit, or than the bytes can hold");
        }
        let mut items = Vec::new();
        for _ in 0..count {
            let item = read(self)?;
            items.try_reserve(1)?;
            items.push(item);
        }
        Ok(items)
    }

    /// Reads the next section, which must have this tag and be read to its end.
    pub fn section<T>(&mut self, tag: Tag, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let name = String::from_utf8_lossy(tag);
        if self.take(4).ok() != Some(tag) {
            fail!(BadSnapshot, "the section {name} is missing");
        }
        let length = self.u64()?;
        let mut section = Self(self.take(length)?);
        let value = read(&mut section)?;
        if !section.0.is_empty() {
            fail!(BadSnapshot, "the section {name} has bytes left over");
        }
        Ok(value)
    }
}
