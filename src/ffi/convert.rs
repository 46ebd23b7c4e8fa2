//! Converting the shared types between C and Rust.

use super::status::{Outcome, refuse};
use super::types::*;
use crate::{Box3, Dir, Found, Id, Rect, Vec3};
use std::mem::MaybeUninit;

/// Like `Into`, which would make these conversions part of the public Rust API.
pub(super) trait ToC<C> {
    fn to_c(self) -> C;
}

impl<C> ToC<C> for C {
    #[inline]
    fn to_c(self) -> C {
        self
    }
}

/// A value that can be written into the caller's memory as a `C`.
pub(super) trait Put<C> {
    fn write_to(self, place: &mut MaybeUninit<C>);
}

impl<C, T: ToC<C>> Put<C> for T {
    #[inline(always)]
    fn write_to(self, place: &mut MaybeUninit<C>) {
        place.write(self.to_c());
    }
}

impl ToC<u32> for bool {
    fn to_c(self) -> u32 {
        self.into()
    }
}

impl ToC<u32> for Dir {
    #[inline]
    fn to_c(self) -> u32 {
        Dir::code(Some(self))
    }
}

impl ToC<TerraceId> for Id {
    #[inline]
    fn to_c(self) -> TerraceId {
        self.to_bits()
    }
}

impl ToC<TerraceId> for Option<Id> {
    #[inline]
    fn to_c(self) -> TerraceId {
        self.map_or(0, Id::to_bits)
    }
}

impl ToC<TerraceVec> for Vec3 {
    #[inline]
    fn to_c(self) -> TerraceVec {
        TerraceVec { x: self.x, y: self.y, z: self.z }
    }
}

impl ToC<TerraceBox> for Box3 {
    #[inline]
    fn to_c(self) -> TerraceBox {
        TerraceBox { min: self.min.to_c(), size: self.size.to_c() }
    }
}

impl ToC<TerraceRect> for Rect {
    fn to_c(self) -> TerraceRect {
        TerraceRect { x: self.x, y: self.y, width: self.width, height: self.height }
    }
}

impl ToC<TerraceFloatVec> for [f32; 3] {
    fn to_c(self) -> TerraceFloatVec {
        let [x, y, z] = self;
        TerraceFloatVec { x, y, z }
    }
}

impl ToC<TerracePoint> for [f32; 2] {
    fn to_c(self) -> TerracePoint {
        let [x, y] = self;
        TerracePoint { x, y }
    }
}

impl ToC<TerraceFound> for Found {
    fn to_c(self) -> TerraceFound {
        let (cell, flags) = cell_and_flags(self.cell);
        TerraceFound { body: self.body.to_c(), cell, tag: self.tag, flags, reserved: 0 }
    }
}

impl ToC<TerraceFound> for Option<Found> {
    fn to_c(self) -> TerraceFound {
        self.map(ToC::to_c).unwrap_or_default()
    }
}

impl TerraceVec {
    pub(super) fn to_rust(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }
}

impl TerraceBox {
    pub(super) fn to_rust(self) -> Box3 {
        Box3::new(self.min.to_rust(), self.size.to_rust())
    }
}

#[inline]
pub(super) fn cell_and_flags(cell: Option<Vec3>) -> (TerraceVec, u32) {
    cell.map(|cell| (cell.to_c(), TERRACE_HAS_CELL)).unwrap_or_default()
}

pub(super) fn optional_id(id: TerraceId) -> Option<Id> {
    (id != 0).then_some(Id::from_bits(id))
}

pub(super) fn flags_of<const N: usize>(flags: [(bool, u32); N]) -> u32 {
    flags.into_iter().map(|(is_on, flag)| if is_on { flag } else { 0 }).sum()
}

pub(super) fn flag(name: &str, value: u32) -> Outcome<bool> {
    if value > 1 {
        refuse!(TERRACE_INVALID_ARGUMENT, "{name}: {value} is not 0 or 1");
    }
    Ok(value == 1)
}

pub(super) fn direction(name: &str, code: u32) -> Outcome<Dir> {
    let Some(dir) = Dir::from_code(code) else {
        refuse!(TERRACE_INVALID_ARGUMENT, "{name}: {code} is not a direction, from 1 to 6");
    };
    Ok(dir)
}

pub(super) fn optional_direction(name: &str, code: u32) -> Outcome<Option<Dir>> {
    (code != TERRACE_DIR_NONE).then(|| direction(name, code)).transpose()
}
