//! What fills part of a box.

use super::{Filter, Part, Touch};
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Kind, Store};
use std::ops::ControlFlow::{self, Break, Continue};

impl Store {
    /// Visits the parts within `region` that a filter admits, in no order and perhaps more than once. Full
    /// cells come as runs along x, cut to the cells of the region.
    #[inline]
    pub fn filtered(
        &self,
        region: &Aabb,
        filter: &Filter,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.filtered_bodies(region, filter, |slot, body| {
            let runs = filter.admits(body, Role::Solid).then_some(0);
            self.parts_of(slot, region, runs, |part| {
                if self.admits(filter, body, &part) { visit(part) } else { Continue(()) }
            })
        })
    }

    /// Visits the solid parts within `region` that block the body in `slot` and are on a layer in `mask`. A
    /// body that nothing blocks is treated as if it were an actor.
    #[inline]
    pub fn solid_parts(
        &self,
        slot: u32,
        region: &Aabb,
        mask: u32,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mask = mask & self.hot(slot).mask;
        self.parts(
            &[Shelf::Blockers],
            region,
            |other, body| other != slot && body.layer & mask != 0 && !self.excepts(slot, other),
            |part| {
                if part.role == Role::Solid { visit(part) } else { Continue(()) }
            },
        )
    }

    /// The first blocker that the body in `slot` would overlap if it were `aabb`.
    pub fn blocker_of(&self, slot: u32, aabb: &Aabb, mask: u32) -> Option<Touch> {
        let mut first = (!Aabb::SPACE.contains(aabb)).then_some(Touch::EDGE);
        let _ = self.solid_parts(slot, aabb, mask, |part| {
            self.keep_first(&mut first, part.touch);
            Continue(())
        });
        first
    }

    /// Whether a solid part of the body in `slot` overlaps `region`.
    pub fn fills(&self, slot: u32, region: &Aabb) -> bool {
        let solid = |part: Part| if part.role == Role::Solid { Break(()) } else { Continue(()) };
        self.parts_of(slot, region, Some(0), solid).is_break()
    }

    /// Whether a part from [`Store::merged_parts_of`] goes on unchanged in the next cells along `dir`.
    pub fn runs_on(&self, part: &Part, dir: Dir) -> bool {
        let (body, axis) = (self.hot(part.touch.slot), dir.index());
        body.kind == Kind::Grid
            && axis != 2
            && self.grid(body).goes_on(
                &self.palette,
                &part.aabb.relative_to(body.aabb.lo),
                axis,
                dir.is_positive(),
            )
    }

    /// How many cells a part from [`Store::filtered`] stands for, along x.
    pub fn run_length(&self, part: &Part) -> i32 {
        let body = self.hot(part.touch.slot);
        if body.kind == Kind::Grid { (part.aabb.size(0) / self.grid(body).cell_size[0]).max(1) } else { 1 }
    }
}
