//! Proofs by geometry that a walk meets nothing, each of which saves many dry runs.

use super::lattice::Point;
use super::walker::Walker;
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind};
use std::ops::ControlFlow::{Break, Continue};

impl Walker<'_> {
    /// Every pixel that the body can cover between two points.
    pub fn span(&self, from: Point, to: Point) -> Aabb {
        self.box_at(from).joined(&self.box_at(to))
    }

    /// Whether `span` holds nothing that a step of the body could meet.
    pub fn is_empty(&self, span: &Aabb) -> bool {
        let (store, slot, body) = (self.store(), self.slot, self.body());
        let shelves: &[Shelf] = if body.has(Flags::BLOCKER) {
            &[Shelf::Blockers, Shelf::Zones, Shelf::Actors]
        } else {
            &[Shelf::Blockers, Shelf::Zones]
        };
        let met = |other_slot, other: &Hot| {
            let stairs = other.kind == Kind::Stairs && body.heeds(other);
            other_slot != slot && (other.blocks(body) || body.blocks(other) || stairs)
        };
        let found =
            store.parts(shelves, span, met, |part| if part.role.senses() { Continue(()) } else { Break(()) });
        // The edge of space also stops the body's attached sensors.
        let extent = store.extent(slot);
        let spread =
            span.moved(extent.lo).joined(&span.moved([0, 1, 2].map(|a| extent.hi[a] - body.aabb.size(a))));
        found.is_continue() && Aabb::SPACE.contains(&spread)
    }

    /// Whether there is floor under all of `span`. It may miss a floor that is cut across x.
    pub fn is_floored(&self, span: &Aabb) -> bool {
        let store = self.store();
        let mut covered = if store.view == View::Side { span.hi[1] } else { span.lo[1] };
        // Each pass takes the floors that are as wide as the span and start within what is covered along y.
        while covered < span.hi[1] {
            let before = covered;
            let _ = store.holders(self.slot, span, Dir::NegZ, 0, |part| {
                if part.role != Role::Ladder && part.aabb.contains_on(0, span) && part.aabb.lo[1] <= covered {
                    covered = covered.max(part.aabb.hi[1]);
                }
                Continue(())
            });
            if covered == before {
                return false;
            }
        }
        true
    }
}
