//! Adding the cells of a grid to what is near a mover.

use super::nearby::{Nearby, Sort, Source};
use crate::geom::Aabb;
use crate::grid::{BlockVisitor, Role, Stencil, bits, within_block};
use crate::store::Hot;

pub(super) struct CellTaker<'a, const AXES: usize> {
    pub nearby: &'a mut Nearby,
    pub body: &'a Hot,
    pub grid: &'a Hot,
    /// The slots of the two.
    pub mover: u32,
    pub slot: u32,
    /// From the grid's least corner.
    pub region: &'a Aabb,
}

impl<const AXES: usize> BlockVisitor for CellTaker<'_, AXES> {
    #[inline(always)]
    fn full(&mut self, aabb: &Aabb) {
        if self.body.heeds(self.grid) {
            let source = Source { corner: aabb.lo, slot: self.slot, ..Source::default() };
            let added = self.nearby.add::<AXES>(&aabb.moved(self.grid.aabb.lo), source);
            self.nearby.put(Sort::Wall as usize, added);
        }
    }

    #[inline(never)]
    fn shaped(&mut self, stencil: &Stencil, cells: &Aabb, stretch: [i32; 3]) {
        let (within, mut added) = (within_block(self.region, cells, stretch), 0);
        for page in 0..stencil.pages() {
            let (parts, found) = stencil.overlapping_on_page(page, &within);
            if found != 0 {
                let source = Source {
                    corner: cells.lo,
                    slot: self.slot,
                    tag: stencil.tag,
                    own: self.mover,
                    is_seen: false,
                };
                let parts = bits(found).map(|number| &parts[number]);
                added |=
                    self.nearby.add_shape::<AXES>(parts, &cells.moved(self.grid.aabb.lo), stretch, source);
            }
        }
        if self.body.heeds(self.grid) {
            self.nearby.put(sort_of(stencil.role), added);
        }
        if stencil.role.senses() && self.grid.heeds(self.body) {
            self.nearby.put(Sort::Sensing as usize, added);
        }
    }
}

/// How a box with this role blocks.
#[inline(always)]
pub(super) fn sort_of(role: Role) -> usize {
    match role {
        Role::OneWay(face) => face.opposite() as usize,
        Role::Solid => Sort::Wall as usize,
        Role::Ladder => Sort::Ladder as usize,
        Role::Sensor => Sort::Nothing as usize,
    }
}
