//! The only place where the caller's pointers are followed.
//!
//! An output is checked when it is made and written later, so `output(..)?.put(change()?)` refuses a bad
//! pointer before anything changes. Outputs may be uninitialised.

use super::convert::Put;
use super::limits::TERRACE_MAX_ITEMS;
use super::status::{Failure, Outcome, TERRACE_INVALID_ARGUMENT, refuse};
use super::types::*;
use crate::{Box3, Id, Rect, Vec3};
use std::ffi::CStr;
use std::path::Path;

/// A C type that is read in place as a Rust type.
///
/// # Safety
/// The two have one layout, and every bit pattern is valid for both.
pub(super) unsafe trait Twin {
    type Rust: Copy;
}

macro_rules! twins {
    ($($c:ty = $rust:ty),*) => {$(
        const _: () = assert!(size_of::<$c>() == size_of::<$rust>() && align_of::<$c>() == align_of::<$rust>());
        unsafe impl $crate::ffi::pointers::Twin for $c {
            type Rust = $rust;
        }
    )*};
}
pub(super) use twins;
twins!(TerraceRect = Rect);
twins!(f32 = f32, u8 = u8, u16 = u16, u32 = u32, TerraceId = Id);
twins!(TerraceVec = Vec3, TerraceBox = Box3, TerraceFloatVec = [f32; 3], TerracePoint = [f32; 2]);

#[inline(always)]
fn check<T>(name: &str, pointer: *const T) -> Outcome {
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(bad_pointer(name, pointer.is_null(), align_of::<T>()));
    }
    Ok(())
}

#[cold]
#[inline(never)]
fn bad_pointer(name: &str, is_null: bool, alignment: usize) -> Failure {
    let cause = if is_null { "null".to_owned() } else { format!("not aligned to {alignment} bytes") };
    Failure::new(TERRACE_INVALID_ARGUMENT, &format!("{name}: the pointer is {cause}"))
}

/// Checks a pointer to `count` items. With no items, it may be null.
fn check_many<T>(name: &str, pointer: *const T, count: usize) -> Outcome {
    let most = (TERRACE_MAX_ITEMS as usize).min(isize::MAX as usize / size_of::<T>());
    if count > most {
        refuse!(TERRACE_LIMIT, "{name}: {count} items is more than the limit of {most}");
    }
    if count == 0 { Ok(()) } else { check(name, pointer) }
}

#[inline(always)]
pub(super) unsafe fn borrow<'a, T>(name: &str, pointer: *const T) -> Outcome<&'a T> {
    check(name, pointer)?;
    Ok(unsafe { &*pointer })
}

#[inline(always)]
pub(super) unsafe fn borrow_mut<'a, T>(name: &str, pointer: *mut T) -> Outcome<&'a mut T> {
    check(name, pointer)?;
    Ok(unsafe { &mut *pointer })
}

pub(super) unsafe fn optional<'a, T>(name: &str, pointer: *const T) -> Outcome<Option<&'a T>> {
    (!pointer.is_null()).then(|| unsafe { borrow(name, pointer) }).transpose()
}

/// Copies one input, so an output may be in the same place.
#[inline]
pub(super) unsafe fn read<T: Twin>(name: &str, pointer: *const T) -> Outcome<T::Rust> {
    unsafe { borrow(name, pointer.cast()).copied() }
}

pub(super) unsafe fn slice<'a, T: Twin>(name: &str, items: *const T, count: usize) -> Outcome<&'a [T::Rust]> {
    check_many(name, items, count)?;
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(items.cast(), count) } })
}

unsafe fn c_string<'a>(name: &str, string: *const c_char) -> Outcome<&'a CStr> {
    check(name, string)?;
    Ok(unsafe { CStr::from_ptr(string) })
}

pub(super) unsafe fn text<'a>(name: &str, string: *const c_char) -> Outcome<&'a str> {
    match unsafe { c_string(name, string) }?.to_str() {
        Ok(text) => Ok(text),
        Err(error) => {
            refuse!(TERRACE_INVALID_ARGUMENT, "{name}: it is not UTF-8 from byte {}", error.valid_up_to())
        }
    }
}

pub(super) unsafe fn optional_text<'a>(name: &str, string: *const c_char) -> Outcome<Option<&'a str>> {
    (!string.is_null()).then(|| unsafe { text(name, string) }).transpose()
}

/// On Unix a path is any bytes. Elsewhere it must be UTF-8.
pub(super) unsafe fn file_path<'a>(name: &str, string: *const c_char) -> Outcome<&'a Path> {
    #[cfg(unix)]
    let path: &std::ffi::OsStr =
        std::os::unix::ffi::OsStrExt::from_bytes(unsafe { c_string(name, string) }?.to_bytes());
    #[cfg(not(unix))]
    let path = unsafe { text(name, string) }?;
    Ok(Path::new(path))
}

/// Takes back and drops what [`Output::put_new`] handed out. It ignores null.
pub(super) unsafe fn free<T>(pointer: *mut T) {
    if !pointer.is_null() && pointer.is_aligned() {
        drop(unsafe { Box::from_raw(pointer) });
    }
}

/// A place for one result. It is null if the caller does not want the result.
pub(super) struct Output<T>(*mut T);

#[inline(always)]
pub(super) unsafe fn output<T>(name: &str, pointer: *mut T) -> Outcome<Output<T>> {
    check(name, pointer)?;
    Ok(Output(pointer))
}

#[inline(always)]
pub(super) unsafe fn optional_output<T>(name: &str, pointer: *mut T) -> Outcome<Output<T>> {
    if pointer.is_aligned() { Ok(Output(pointer)) } else { Err(bad_pointer(name, false, align_of::<T>())) }
}

impl<T> Output<T> {
    #[inline(always)]
    pub(super) fn put(self, value: impl Put<T>) -> Outcome {
        if !self.0.is_null() {
            value.write_to(unsafe { &mut *self.0.cast() });
        }
        Ok(())
    }
}

impl<T> Output<*mut T> {
    /// Hands the caller an object, which is theirs until [`free`].
    pub(super) fn put_new(self, object: T) -> Outcome {
        self.put(Box::into_raw(Box::new(object)))
    }
}

/// Places for a known number of results.
pub(super) struct Outputs<T> {
    name: &'static str,
    items: *mut T,
    capacity: usize,
}

pub(super) unsafe fn outputs<T>(name: &'static str, items: *mut T, capacity: usize) -> Outcome<Outputs<T>> {
    check_many(name, items, capacity)?;
    Ok(Outputs { name, items, capacity })
}

impl<T> Outputs<T> {
    /// Refuses an input that is still being read while these are written, if the two share memory.
    pub(super) fn require_apart<U>(&self, name: &str, input: &[U]) -> Outcome {
        let (start, input) = (self.items.addr(), input.as_ptr_range());
        let end = start.saturating_add(self.capacity * size_of::<T>());
        if start.max(input.start.addr()) < end.min(input.end.addr()) {
            refuse!(TERRACE_INVALID_ARGUMENT, "{}: it overlaps {name}", self.name);
        }
        Ok(())
    }

    /// Writes one result, if there is a place for it.
    #[inline(always)]
    pub(super) fn put(&self, index: usize, value: impl Put<T>) {
        if index < self.capacity {
            value.write_to(unsafe { &mut *self.items.add(index).cast() });
        }
    }

    #[inline]
    pub(super) fn put_all(&self, values: impl IntoIterator<Item: Put<T>>) {
        values.into_iter().enumerate().for_each(|(index, value)| self.put(index, value));
    }
}

/// The caller's buffer for a list, and the place for its length.
pub(super) struct List<T> {
    items: Outputs<T>,
    count: Output<usize>,
}

pub(super) unsafe fn list<T>(
    name: &'static str,
    items: *mut T,
    capacity: usize,
    count: *mut usize,
) -> Outcome<List<T>> {
    unsafe { Ok(List { items: outputs(name, items, capacity)?, count: output("count", count)? }) }
}

impl<T> List<T> {
    /// How many items fit, or `None` if the caller asks only for the count.
    pub(super) fn room(&self) -> Option<usize> {
        (!self.items.items.is_null()).then_some(self.items.capacity)
    }

    /// Writes the count, and the items if all of them fit.
    pub(super) fn put(self, values: impl ExactSizeIterator<Item: Put<T>>) -> Outcome {
        self.put_counted(values.len(), values)
    }

    /// The same for an iterator that does not know its length.
    pub(super) fn put_counted(self, needed: usize, values: impl Iterator<Item: Put<T>>) -> Outcome {
        let room = self.room();
        self.count.put(needed)?;
        match room {
            Some(room) if room < needed => {
                refuse!(TERRACE_SHORT_BUFFER, "{}: there is room for {room} of {needed}", self.items.name)
            }
            Some(_) => self.items.put_all(values),
            None => {}
        }
        Ok(())
    }
}
