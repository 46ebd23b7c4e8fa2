//! The moves of which a path is made. The search makes them as dry runs, and the follower for real.

use super::footing::{depth_of_floor, fits, ladder_run, stands};
use super::lattice::{Lattice, Point};
use crate::geom::{Aabb, View, each};
use crate::motion::Motion;
use crate::store::setting::{ROWS, Row, Value};
use crate::store::{Flags, Hot, Pricing, Store};
use std::sync::LazyLock;

const OFF: Value = Value::Int(0);
/// Room for the settings that are off on paths in any one view.
const MOST_OFF: usize = 16;
const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];

/// All ground costs the same, and none is forbidden.
pub(super) static UNPRICED: Pricing = Pricing { table: None, maps: Vec::new() };

/// A body on a path.
pub(super) struct Walker<'a> {
    pub motion: &'a mut Motion,
    pub slot: u32,
    pub pricing: &'a Pricing,
    /// The one that it is searching, by which parts of a step are priced.
    pub lattice: Option<Lattice>,
}

/// The axis of the next pixel of a walk of `whole`, with `left` to go. It keeps as near as it can to the line,
/// as Bresenham's algorithm does, but along one axis at a time.
pub(super) fn heading(left: [i32; 2], whole: [i32; 2]) -> usize {
    // Each pixel is due when the line reaches its middle. So a walk starts along its longer axis, and what is
    // left of it keeps to nearly the same pixels if it is planned afresh.
    let behind = |a: usize| (2 * i64::from(left[a]).abs() - 1) * i64::from(whole[1 - a]).abs();
    usize::from(left[0] == 0 || (left[1] != 0 && behind(0) < behind(1)))
}

/// How far a walk of `whole` has come after so many of the pixels that [`heading`] chooses.
pub(super) fn walked(whole: [i32; 2], pixels: i32) -> [i32; 2] {
    let [x, y] = whole.map(|v| i64::from(v).abs());
    let along_x = ((2 * i64::from(pixels) * x + x + y) / (2 * (x + y))) as i32;
    [along_x * whole[0].signum(), (pixels - along_x) * whole[1].signum()]
}

/// So many pixels along x or y.
pub(super) fn along(axis: usize, pixels: i32) -> [i32; 2] {
    if axis == 0 { [pixels, 0] } else { [0, pixels] }
}

impl Walker<'_> {
    /// Runs `act` with the settings turned off that the table says would take the body off its line.
    pub fn with<T>(
        motion: &mut Motion,
        slot: u32,
        pricing: &Pricing,
        act: impl FnOnce(&mut Walker) -> T,
    ) -> T {
        static OFF_BY_VIEW: LazyLock<[Vec<&Row>; 3]> = LazyLock::new(|| {
            VIEWS.map(|view| ROWS.iter().filter(|row| row.off_on_paths.contains(&view)).collect())
        });
        let (store, mut turned_off) = (&motion.store, [None; MOST_OFF]);
        let (hot, cold, rare) = (store.hot(slot), store.cold(slot), store.rare(slot));
        let rows = &OFF_BY_VIEW[VIEWS.iter().position(|&view| view == store.view).unwrap_or(0)];
        debug_assert!(rows.len() <= MOST_OFF);
        let mut count = 0;
        for &row in rows {
            let value = (row.get)(hot, cold, rare);
            if value != OFF && row.applies_to(hot.kind) {
                turned_off[count] = Some((row, value));
                count += 1;
            }
        }
        let turned_off = turned_off[..count].iter().flatten();
        turned_off.clone().for_each(|&(row, _)| motion.store.put(slot, row, OFF));
        let result = act(&mut Walker { motion, slot, pricing, lattice: None });
        turned_off.for_each(|&(row, value)| motion.store.put(slot, row, value));
        result
    }

    pub fn store(&self) -> &Store {
        &self.motion.store
    }

    pub fn body(&self) -> &Hot {
        self.store().hot(self.slot)
    }

    pub fn position(&self) -> Point {
        self.store().hot(self.slot).aabb.lo
    }

    /// The body's box if it were at `point`.
    pub fn box_at(&self, point: Point) -> Aabb {
        let aabb = &self.store().hot(self.slot).aabb;
        aabb.moved(each(|a| point[a] - aabb.lo[a]))
    }

    pub fn stands_at(&self, point: Point) -> bool {
        stands(self.store(), self.slot, &self.box_at(point))
    }

    pub fn fits_at(&self, point: Point) -> bool {
        fits(self.store(), self.slot, &self.box_at(point))
    }

    pub fn is_on_ladder(&self, point: Point) -> bool {
        ladder_run(self.store(), self.slot, &self.box_at(point), 1) > 0
    }

    pub fn max_drop(&self) -> i32 {
        self.store().rare(self.slot).max_drop as i32
    }

    /// Moves along one axis, and returns whether nothing was in the way.
    pub fn shift(&mut self, axis: usize, pixels: i32) -> bool {
        !self.motion.move_exact(self.slot, each(|a| if a == axis { pixels } else { 0 })).is_blocked()
    }

    /// Goes up or down for as long as a ladder holds the body and the way is free. It returns whether that was
    /// all of `pixels`.
    pub fn climb_ladder(&mut self, pixels: i32) -> bool {
        let (sign, mut left) = (pixels.signum(), pixels.abs());
        while left > 0 {
            // The upper end of each step must be held, or a body on top of a ladder would go on up.
            let upper = self.box_at(self.position()).moved([0, 0, sign.max(0)]);
            let run = ladder_run(self.store(), self.slot, &upper, sign).min(left);
            if run == 0 || !self.shift(2, sign * run) {
                return false;
            }
            left -= run;
        }
        true
    }

    /// Where the body would come to stand after a straight or diagonal walk from `from`.
    pub fn try_walk(&mut self, from: Point, whole: [i32; 2]) -> Option<Point> {
        self.dry_run(from, |walker| {
            let mut left = whole;
            while left != [0, 0] {
                let axis = heading(left, whole);
                let pixels = if whole.contains(&0) { left[axis] } else { left[axis].signum() };
                if !walker.shift(axis, pixels) {
                    return false;
                }
                left[axis] -= pixels;
            }
            // `catch` has already dropped a body that is in the air by one pixel.
            let caught =
                walker.store().view == View::TopDown && walker.store().hot(walker.slot).has(Flags::CATCHES);
            walker.land(walker.max_drop() - i32::from(caught))
        })
    }

    /// Where the body would come to stand after it climbed from `from` for up to `pixels`.
    pub fn try_ladder(&mut self, from: Point, pixels: i32) -> Option<Point> {
        let end = self.dry_run(from, |walker| {
            walker.climb_ladder(pixels);
            walker.land(walker.max_drop())
        });
        end.filter(|&end| end != from)
    }

    /// Where the body would come to stand after a fall of at most `most` from `from`.
    pub fn try_fall(&mut self, from: Point, most: i32) -> Option<Point> {
        if self.stands_at(from) { Some(from) } else { self.dry_run(from, |walker| walker.land(most)) }
    }

    /// Within a dry run, lets the body fall by at most `most`, and returns whether it then stands.
    pub fn land(&mut self, most: i32) -> bool {
        if self.stands_at(self.position()) {
            return true;
        }
        let Some(depth) = (most > 0).then(|| depth_of_floor(self.store(), self.slot, most)).flatten() else {
            return false;
        };
        if self.store().view == View::Layered {
            self.motion.store.translate(self.slot, [0, 0, -depth]);
            return true;
        }
        self.shift(2, -depth) && self.stands_at(self.position())
    }

    /// Where `act` leaves the body when it starts at `from`, if it succeeds. Nothing changes.
    pub fn dry_run(&mut self, from: Point, act: impl FnOnce(&mut Walker) -> bool) -> Option<Point> {
        let (slot, pricing, now) = (self.slot, self.pricing, self.position());
        self.motion.dry_run(slot, true, |motion| {
            motion.store.translate(slot, each(|a| from[a] - now[a]));
            let mut walker = Walker { motion, slot, pricing, lattice: None };
            act(&mut walker).then(|| walker.position())
        })
    }
}
