//! Merging neighbouring boxes.

use crate::geom::Aabb;
use crate::store::Id;

/// Something with a box that can grow to take in a neighbour.
pub(super) trait Joinable {
    /// Only things with equal keys are joined.
    fn key(&self) -> (Id, u64);

    fn aabb(&self) -> Aabb;

    fn set_aabb(&mut self, aabb: Aabb);

    /// Whether a face across `axis` means something even where a neighbour touches it.
    fn keeps_faces(&self, _axis: usize) -> bool {
        false
    }
}

/// Joins boxes that line up along x, then those that line up along y, and drops repeats.
pub(super) fn join<T: Joinable>(items: &mut Vec<T>) {
    for axis in [0, 1] {
        let section = |aabb: Aabb| [aabb.lo[2], aabb.hi[2], aabb.lo[1 - axis], aabb.hi[1 - axis]];
        let place = |aabb: Aabb| (section(aabb), aabb.lo[axis], aabb.hi[axis]);
        items.sort_unstable_by(|a, b| {
            a.key().cmp(&b.key()).then_with(|| place(a.aabb()).cmp(&place(b.aabb())))
        });
        items.dedup_by(|next, kept| {
            let (first, second) = (kept.aabb(), next.aabb());
            let lines_up = section(first) == section(second) && second.lo[axis] <= first.hi[axis];
            let joins = lines_up && (first == second || !kept.keeps_faces(axis)) && kept.key() == next.key();
            if joins {
                kept.set_aabb(first.joined(&second));
            }
            joins
        });
    }
}
