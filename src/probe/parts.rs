//! Visiting the boxes in a region, whether they are bodies or the contents of cells.

use super::Filter;
use crate::geom::{Aabb, Vec3, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Id, Kind, Store};
use std::ops::ControlFlow::{self, Continue};

/// A body, or a cell of a grid, that a query found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The body or grid.
    pub body: Id,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
}

/// Names a body or a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Touch {
    pub slot: u32,
    /// Both are 0 unless the body is a grid.
    pub cell: [i32; 3],
    pub tag: u32,
}

impl Touch {
    /// The edge of space.
    pub const EDGE: Self = Self::body(0);

    #[inline]
    pub const fn body(slot: u32) -> Self {
        Self { slot, cell: [0; 3], tag: 0 }
    }
}

/// One box: a whole body, one box of a cell's shape, or a run of full cells named by its lowest cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub aabb: Aabb,
    pub role: Role,
    pub touch: Touch,
}

type BodyVisitor<'a> = &'a mut dyn FnMut(u32, &Hot) -> ControlFlow<()>;

impl Store {
    /// Visits the bodies on `shelves` that overlap `region`, in no order and perhaps more than once.
    #[inline(always)]
    pub fn near(
        &self,
        shelves: &[Shelf],
        region: &Aabb,
        mut visit: impl FnMut(u32, &Hot) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.each_near(shelves, region, &mut visit)
    }

    /// One copy of the walk serves every caller, and calls out only for the bodies that do overlap.
    #[inline(never)]
    fn each_near(&self, shelves: &[Shelf], region: &Aabb, visit: BodyVisitor) -> ControlFlow<()> {
        for &shelf in shelves {
            self.visit_shelf(shelf, region, visit)?;
            if self.census.worn > 0 || !self.index.is_empty(Shelf::Hosts) {
                self.visit_for_hosts(shelf, region, visit)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn visit_shelf(&self, shelf: Shelf, region: &Aabb, visit: BodyVisitor) -> ControlFlow<()> {
        self.index.visit(
            shelf,
            region,
            #[inline(always)]
            |slot| {
                let body = self.hot(slot);
                if body.aabb.overlaps(region) { visit(slot, body) } else { Continue(()) }
            },
        )
    }

    /// Visits what belongs to a shelf but is filed with the hosts: actors that have sensors, and worn sensors.
    #[inline(never)]
    fn visit_for_hosts(&self, shelf: Shelf, region: &Aabb, visit: BodyVisitor) -> ControlFlow<()> {
        match shelf {
            Shelf::Actors => self.visit_shelf(Shelf::Hosts, region, visit),
            Shelf::Zones if self.census.worn > 0 => {
                let shelves =
                    &[Shelf::Hosts, Shelf::Blockers][..1 + usize::from(self.census.worn_by_blockers > 0)];
                self.near(shelves, &region.grown(self.census.overhang), |host, _| {
                    let sensors = self.attached(host).map(|slot| (slot, self.hot(slot)));
                    let mut worn =
                        sensors.filter(|(_, sensor)| sensor.has(Flags::WORN) && sensor.aabb.overlaps(region));
                    worn.try_for_each(|(slot, sensor)| visit(slot, sensor))
                })
            }
            _ => Continue(()),
        }
    }

    /// The shelves on which there are actors or pushables.
    #[inline]
    pub fn movable_shelves(&self) -> &'static [Shelf] {
        if self.census.movable_blockers > 0 { &[Shelf::Actors, Shelf::Blockers] } else { &[Shelf::Actors] }
    }

    /// Visits the parts of one body that overlap `region`. Full cells come as runs along x or y (`runs`), or
    /// not at all if that is `None`.
    #[inline]
    pub fn parts_of(
        &self,
        slot: u32,
        region: &Aabb,
        runs: Option<usize>,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let body = self.hot(slot);
        if !body.aabb.overlaps(region) {
            return Continue(());
        }
        if body.kind != Kind::Grid {
            return visit(Part { aabb: body.aabb, role: body.role(), touch: Touch::body(slot) });
        }
        let origin = body.aabb.lo;
        self.grid(body).boxes(
            &self.palette,
            &region.clipped(&body.aabb).relative_to(origin),
            runs,
            &mut |found| {
                let touch = Touch { slot, cell: found.cell, tag: found.tag };
                visit(Part { aabb: found.aabb.moved(origin), role: found.role, touch })
            },
        )
    }

    /// As [`Store::parts_of`], with equal cells joined into rectangles whatever they hold.
    pub fn merged_parts_of(
        &self,
        slot: u32,
        region: &Aabb,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (body, origin) = (self.hot(slot), self.hot(slot).aabb.lo);
        if body.kind != Kind::Grid || !body.aabb.overlaps(region) {
            return self.parts_of(slot, region, None, visit);
        }
        self.grid(body).merged_boxes(&self.palette, &region.relative_to(origin), &mut |found| {
            let touch = Touch { slot, cell: found.cell, tag: found.tag };
            visit(Part { aabb: found.aabb.moved(origin), role: found.role, touch })
        })
    }

    /// Visits the parts within `region` of the bodies that `wanted` accepts, with full cells as runs along x.
    #[inline]
    pub fn parts(
        &self,
        shelves: &[Shelf],
        region: &Aabb,
        wanted: impl Fn(u32, &Hot) -> bool,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.near(shelves, region, |slot, body| {
            if wanted(slot, body) { self.parts_of(slot, region, Some(0), &mut visit) } else { Continue(()) }
        })
    }

    /// Whether a filter looks for a part of `body`.
    #[inline]
    pub fn admits(&self, filter: &Filter, body: &Hot, part: &Part) -> bool {
        filter.admits(body, part.role) && filter.tag.is_none_or(|tag| tag == self.found(part.touch).tag)
    }

    /// What breaks ties: the body created first, then the lowest cell by z, y and x.
    #[inline]
    pub fn precedence(&self, touch: &Touch) -> (u64, [i32; 3]) {
        (self.serial(touch.slot), each(|a| touch.cell[2 - a]))
    }

    /// [`Store::precedence`] for a result.
    pub fn precedence_of(&self, body: Id, cell: Option<Vec3>) -> (u64, [i32; 3]) {
        self.precedence(&Touch { cell: cell.unwrap_or_default().into(), ..Touch::body(body.slot()) })
    }

    /// Keeps in `first` whichever of it and `touch` wins the tie.
    #[inline]
    pub fn keep_first(&self, first: &mut Option<Touch>, touch: Touch) {
        if first.is_none_or(|first| self.precedence(&touch) < self.precedence(&first)) {
            *first = Some(touch);
        }
    }

    #[inline(always)]
    pub fn found(&self, touch: Touch) -> Found {
        let in_grid = self.hot(touch.slot).kind == Kind::Grid;
        Found {
            body: self.id(touch.slot),
            cell: in_grid.then_some(touch.cell.into()),
            tag: if in_grid { touch.tag } else { self.cold(touch.slot).tag },
        }
    }
}
