//! Reading little-endian numbers, strings, lists and sections.

use super::tag::{Tag, is_well_formed};
use crate::error::{Error, ErrorKind, Result, fail};
use crate::geom::Aabb;
use crate::store::Id;
use std::fmt::Display;

/// The error for a thing that only a later release can have written. Its kind tells it from damage.
pub(super) fn newer(thing: impl Display) -> Error {
    Error::new(ErrorKind::Unsupported, thing.to_string())
}

pub(super) struct Reader<'a> {
    /// The bytes that are still to be read.
    rest: &'a [u8],
    /// The format of the snapshot that they are from.
    pub format: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], format: u32) -> Self {
        Self { rest: bytes, format }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        match usize::try_from(length).ok().and_then(|length| self.rest.split_off(..length)) {
            Some(bytes) => Ok(bytes),
            None => fail!(BadSnapshot, "a value runs past the end of its section"),
        }
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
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
            None => Err(newer(format_args!("the {what} {number}"))),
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
        if count > most.min(self.rest.len()) {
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

    /// The tag of the next section, and a reader of its contents.
    pub fn section(&mut self) -> Result<(Tag, Self)> {
        let (tag, length) = (self.array::<4>()?, self.u64()?);
        if !is_well_formed(&tag) {
            fail!(BadSnapshot, "a section has the tag \"{}\"", tag.escape_ascii());
        }
        Ok((tag, Self::new(self.take(length)?, self.format)))
    }
}
