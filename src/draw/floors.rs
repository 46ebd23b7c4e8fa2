//! The floor under a body, and its shadow there.

use super::join::{Joinable, join};
use super::{Rect, projected, push_within_limit};
use crate::error::Result;
use crate::geom::{Aabb, Box3, Vec3, View};
use crate::index::Shelf;
use crate::probe::Part;
use crate::store::{Hot, Id, Kind, Store};
use std::ops::ControlFlow::Continue;

/// How far down the first search for a floor goes, in pixels. Each later one goes four times as far.
const FIRST_REACH: i32 = 32;

/// The highest floor under a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Floor {
    /// The body or grid.
    pub body: Id,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    /// Where its top is: a z, or a y in a side world.
    pub top: i32,
    /// The level of a body that stands on it.
    pub level: i32,
    /// How far it is below the body, which stands on it if this is 0.
    pub distance: i32,
}

/// The piece of a body's shadow that lies on one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shadow {
    /// The body or grid that it lies on.
    pub body: Id,
    /// Where it lies. The box is flat: its size along down is 0.
    pub bounds: Box3,
    /// Where to draw it. In a side world the height is 0.
    pub screen: Rect,
    /// How far it is below the body that casts it.
    pub distance: i32,
}

impl Joinable for Shadow {
    fn key(&self) -> (Id, u64) {
        (self.body, self.distance as u64)
    }

    fn aabb(&self) -> Aabb {
        Aabb::of(self.bounds)
    }

    fn set_aabb(&mut self, aabb: Aabb) {
        self.bounds = aabb.to_box();
    }
}

impl Store {
    /// The highest floor under `caster`, which is all or part of the body in `slot`, with its distance. `note`
    /// sees that floor and some of the lower ones.
    fn highest_floor(
        &self,
        slot: u32,
        caster: &Aabb,
        mask: u32,
        mut note: impl FnMut(&Aabb),
    ) -> Option<(i32, Part)> {
        let (down, mask) = (self.view.down(), mask & self.hot(slot).mask);
        let heeded = |other_slot, other: &Hot| other_slot != slot && other.layer & mask != 0;
        let shelves: &[Shelf] =
            if self.view == View::Layered { &[Shelf::Blockers, Shelf::Zones] } else { &[Shelf::Blockers] };
        let rank = |(distance, part): &(i32, Part)| {
            // Stairs stand on the floor of their lower level, and are what a body there walks on.
            let is_stairs = self.hot(part.touch.slot).kind == Kind::Stairs;
            (*distance, !is_stairs, self.precedence(&part.touch), part.aabb.lo, part.aabb.hi)
        };
        let (room, mut searched, mut highest) = (caster.room(down), 0, None);
        while highest.is_none() && searched < room {
            let reach = searched.saturating_mul(4).max(FIRST_REACH).min(room);
            let mut region = caster.moved(down.times(searched)).ahead(down, reach - searched);
            // Stairs are level with the body and not under it, so the first search takes in its lowest pixel.
            region.hi[2] += i32::from(self.view == View::Layered && searched == 0);
            let _ = self.parts(shelves, &region, heeded, |part| {
                let (body, gap) = (self.hot(part.touch.slot), caster.gap(down, &part.aabb));
                let distance = match body.kind {
                    Kind::Stairs => part.aabb.overlaps(caster).then_some(0),
                    _ => (gap >= 0 && self.is_floor(body, &part)).then_some(gap),
                };
                if let Some(floor) = distance.map(|distance| (distance, part)) {
                    note(&part.aabb);
                    if highest.is_none_or(|highest| rank(&floor) < rank(&highest)) {
                        highest = Some(floor);
                    }
                }
                Continue(())
            });
            searched = reach;
        }
        highest
    }

    /// The highest floor on a layer in `mask` under any part of the body in `slot`.
    pub fn floor_below(&self, slot: u32, mask: u32) -> Option<Floor> {
        let (caster, down) = (&self.hot(slot).aabb, self.view.down());
        let (distance, part) = self.highest_floor(slot, caster, mask, |_| ())?;
        let (found, top) = (self.found(part.touch), down.sign() * (caster.front(down) + distance));
        let level = if self.view == View::Side { 0 } else { top.div_euclid(self.level_height) };
        Some(Floor { body: found.body, cell: found.cell, tag: found.tag, top, level, distance })
    }

    /// Lists the pieces of the shadow of the body in `slot`, highest first.
    ///
    /// The body is cut in two at the edge of a floor, again and again, until one floor lies under the whole of
    /// each piece. The pieces that are still to do wait at the end of the list.
    pub fn shadow(&self, slot: u32, mask: u32, pieces: &mut Vec<Shadow>) -> Result<()> {
        let (down, upright) = (self.view.down(), self.view.down().index());
        let waiting = |aabb: Aabb| Shadow {
            body: Id::NONE,
            bounds: aabb.to_box(),
            screen: Rect::default(),
            distance: 0,
        };
        pieces.push(waiting(self.hot(slot).aabb));
        let mut done = 0;
        while let Some(mut caster) = pieces.get(done).map(Shadow::aabb) {
            let mut cut = None;
            let floor = self.highest_floor(slot, &caster, mask, |floor| {
                cut = cuts(&caster, floor, upright).chain(cut).min();
            });
            let Some((distance, part)) = floor else {
                pieces.swap_remove(done);
                continue;
            };
            if let Some((_, axis, at)) = cut.filter(|_| cuts(&caster, &part.aabb, upright).next().is_some()) {
                debug_assert!(caster.lo[axis] < at && at < caster.hi[axis], "a cut must shrink both pieces");
                let mut rest = caster;
                (caster.hi[axis], rest.lo[axis]) = (at, at);
                pieces[done] = waiting(caster);
                push_within_limit(pieces, waiting(rest), "id", "pieces in its shadow")?;
            } else {
                let flat = caster.moved(down.times(distance)).ahead(down, 0);
                pieces[done] = Shadow { body: self.id(part.touch.slot), distance, ..waiting(flat) };
                done += 1;
            }
        }
        join(pieces);
        pieces.iter_mut().for_each(|piece| piece.screen = projected(self.view, &piece.aabb()).to_rect());
        pieces.sort_unstable_by_key(|piece| (piece.distance, piece.bounds.min.y, piece.bounds.min.x));
        Ok(())
    }
}

/// The edges of `floor` that pass through `caster`, each as a rank, an axis and a place on it. The least rank
/// cuts off the most, which keeps the pieces balanced.
fn cuts(caster: &Aabb, floor: &Aabb, upright: usize) -> impl Iterator<Item = (i32, usize, i32)> + use<> {
    let (Aabb { lo, hi }, floor) = (*caster, *floor);
    let edges =
        (0..2).filter(move |&axis| axis != upright).flat_map(move |a| [(a, floor.lo[a]), (a, floor.hi[a])]);
    edges.map(move |(a, at)| ((lo[a] - at).max(at - hi[a]), a, at)).filter(|&(rank, ..)| rank < 0)
}
