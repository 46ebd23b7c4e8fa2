//! Reading a staircase of pixels as the slope that it stands for.
//!
//! A box is flush against something on its side `dir`. Its *profile* says, for each shift of up to 12 px across, how
//! far it could then go along `dir`. On a slope that is a staircase. Each step has a tread, the shifts with one depth,
//! and a riser, the change of depth to the next. The slope is the sum of the risers over the sum of the treads, for the
//! box's own step and its neighbours on both sides, as far as they are like it: within 1 px in both.
//!
//! ```text
//! shift  -3 -2 -1  0  1  2  3  4     Treads of 2 and risers of 1: a slope of 1 in 2,
//! depth  -2 -1 -1  0  0  1  1  2     which goes down towards the positive side.
//! ```
//!
//! There is no slope where the way opens on both sides or neither, or at a corner: a step of over 4 px in both tread and
//! riser. A tread of over 8 px is flat, unless it is one of a coarse staircase of 1 in 4 or steeper. Only pixels count,
//! so tiles, shapes and bodies read alike.

use crate::geom::{Aabb, Dir};
use crate::grid::{BlockVisitor, Role, Stencil, bits, within_block};

/// How far the profile goes to each side, and how deep.
pub(super) const SPAN: i32 = 12;
pub(super) const LONGEST_TREAD: i32 = 8;
/// A longer tread is part of a slope only if it is at most this many times its riser.
const FLATTEST: i32 = 4;
/// A step that is larger than this both ways is a corner.
pub(super) const CORNER: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slope {
    /// The side on which the way opens, and how far the box must shift for its next step to be free.
    pub downhill: Dir,
    pub to_edge: u16,
    /// The length of the box's own step.
    pub tread: u16,
    /// It goes `along` pixels deeper in `across` pixels.
    pub along: i32,
    pub across: i32,
    /// It is one small step with nothing like it near, such as a bump in a wall. A box slides past that, but it is not
    /// a slanted surface.
    pub is_bump: bool,
}

impl Slope {
    /// Rise over run, if the box stands on it.
    pub fn steepness(&self) -> f32 {
        if self.is_bump { 0.0 } else { self.along as f32 / self.across as f32 }
    }

    /// The gentlest slope that could have been drawn as these steps, whose sum may be a pixel out.
    pub fn least_steepness(&self) -> f32 {
        let is_steep = self.along > self.across;
        Self { along: self.along - i32::from(is_steep), across: self.across + i32::from(!is_steep), ..*self }
            .steepness()
    }
}

/// By shift, from `-SPAN`. A depth of `SPAN + 1` stands for any that is greater, and `wall` for any that is less.
pub(super) struct Profile {
    /// Each is [`BIAS`] more, since the processor has a vector minimum only for bytes with no sign.
    depths: [u8; 32],
    wall: i32,
    /// By how far the box has passed their closed face, less 1, a bit for each shift at which it overlaps one-ways.
    passed: [u32; SPAN as usize + 1],
}

const BIAS: i32 = 64;

impl Profile {
    /// With nothing in the way, of a box that sees `behind` pixels back from its front.
    pub fn open(behind: i32) -> Self {
        Self { depths: [(BIAS + SPAN + 1) as u8; 32], wall: -behind, passed: Default::default() }
    }

    /// The one-ways that the box has passed are not in its way, but those beside it may be a slope's next treads. All
    /// that are level with one that it overlaps are left out, so it does not matter how they are cut into boxes.
    pub fn add_passed(&mut self) {
        for (depth, shifts) in
            (1..).zip(self.passed).filter(|&(_, shifts)| shifts != 0 && shifts >> SPAN & 1 == 0)
        {
            for shift in bits(shifts.into()) {
                self.depths[shift] = self.depths[shift].min((BIAS - depth) as u8);
            }
        }
    }

    fn depth(&self, shift: i32) -> i32 {
        i32::from(self.depths[(shift + SPAN) as usize % 32]) - BIAS
    }

    /// The first shift from `from` on, towards `side`, that has another depth.
    fn tread_end(&self, from: i32, side: i32) -> Option<i32> {
        (1..=SPAN - from * side)
            .map(|more| from + more * side)
            .find(|&shift| self.depth(shift) != self.depth(from))
    }

    /// How much deeper it is at `shift` than just before, unless that is out of sight.
    fn riser(&self, shift: i32, side: i32) -> Option<i32> {
        let depth = self.depth(shift);
        (self.wall < depth && depth <= SPAN).then(|| depth - self.depth(shift - side))
    }

    /// If the box may be near one end of a long tread whose other end is out of sight, the shift that would show both.
    pub fn shift_to_middle(&self) -> Option<i32> {
        let ((Some(end), None) | (None, Some(end))) = (self.tread_end(0, 1), self.tread_end(0, -1)) else {
            return None;
        };
        (end.abs() <= CORNER && self.depth(end).abs() <= CORNER).then_some(-end.signum() * CORNER)
    }

    /// The slope that begins at the end of a flat face, if the box is within one of its treads of that end. Its first
    /// tread is level with the face, so the pixels do not show it.
    pub fn brink(&self, axis: usize) -> Option<Slope> {
        let towards = |side: i32| {
            let edge = (1..=CORNER).map(|shift| shift * side).find(|&shift| self.depth(shift) != 0)?;
            let end = self.tread_end(edge, side)?;
            let (along, across, next) = (self.riser(edge, side)?, (end - edge).abs(), self.riser(end, side)?);
            let (downhill, to_edge) = (Dir::along(axis, side), edge.unsigned_abs() as u16);
            (along > 0 && next > 0 && (next - along).abs() <= 1 && (edge.abs()..=CORNER).contains(&across))
                .then_some(Slope { downhill, to_edge, tread: across as u16, along, across, is_bump: false })
        };
        towards(1).xor(towards(-1)).filter(|_| self.depth(0) == 0)
    }

    pub fn slope(&self, axis: usize) -> Option<Slope> {
        let ends = [self.tread_end(0, 1)?, self.tread_end(0, -1)?];
        let (edge, back) = match ends.map(|end| self.depth(end) > 0) {
            [true, false] => (ends[0], ends[1]),
            [false, true] => (ends[1], ends[0]),
            _ => return None,
        };
        let (side, tread) = (edge.signum(), (edge - back).abs() - 1);
        // At the end of a slope the way ahead is out of sight, and the step behind tells.
        let riser = self.riser(edge, side).or_else(|| self.riser(back, -side).map(|riser| -riser));
        let is_long = tread > LONGEST_TREAD;
        let is_flat = is_long && (tread > FLATTEST * self.depth(edge) || self.depth(back) < -CORNER);
        if self.depth(0) != 0 || is_flat || (tread > CORNER && self.depth(edge) > CORNER) {
            return None;
        }
        let own_riser = riser.unwrap_or(SPAN + 1);
        let (mut along, mut across) = (own_riser, tread);
        for (mut start, way) in
            [(edge, side), (back, -side)].into_iter().filter(|_| riser.is_some() && !is_long)
        {
            // Going uphill, each step is the riser that leads up to a tread. Downhill, it is the one that leaves it.
            while let Some(end) = self.tread_end(start, way)
                && self.riser(start, way).is_some()
                && let Some(next) = if way == side {
                    self.riser(end, way)
                } else {
                    self.riser(start, way).map(|riser| -riser)
                }
                && next > 0
                && (next - own_riser).abs() <= 1
                && ((end - start).abs() - tread).abs() <= 1
            {
                (along, across, start) = (along + next, across + (end - start).abs(), end);
            }
        }
        let (downhill, to_edge) = (Dir::along(axis, side), edge.unsigned_abs() as u16);
        Some(Slope { downhill, to_edge, tread: tread as u16, along, across, is_bump: riser.is_none() })
    }
}

/// Fills in a profile. Its boxes count from one origin, which is a grid's while that is visited.
pub(super) struct Profiler<'a> {
    pub profile: &'a mut Profile,
    pub aabb: Aabb,
    pub region: Aabb,
    pub dir: Dir,
    pub axis: usize,
    /// Whether boxes with a role and a cell's tag count.
    pub counts: &'a dyn Fn(Role, u32) -> bool,
}

impl Profiler<'_> {
    pub fn body(&mut self, aabb: &Aabb, role: Role) {
        if self.heeds(role, 0) {
            self.add([aabb.lo[self.axis], aabb.hi[self.axis]], self.aabb.gap(self.dir, aabb), role);
        }
    }

    fn heeds(&self, role: Role, tag: u32) -> bool {
        !matches!(role, Role::OneWay(face) if face != self.dir.opposite()) && (self.counts)(role, tag)
    }

    /// Adds a box that lies from `lo` to `hi` across, and `gap` ahead.
    #[inline(always)]
    fn add(&mut self, [lo, hi]: [i32; 2], gap: i32, role: Role) {
        /// Any 32 bytes of this are some of all ones, then of none, then of all ones, so they mask off shifts.
        static MASKS: [u8; 96] = {
            let (mut masks, mut index) = ([u8::MAX; 96], 32);
            while index < 64 {
                (masks[index], index) = (0, index + 1);
            }
            masks
        };
        let (first, past) = (lo - self.aabb.hi[self.axis] + 1 + SPAN, hi - self.aabb.lo[self.axis] + SPAN);
        if gap < 0 && matches!(role, Role::OneWay(_)) {
            let below = |shift: i32| (1 << shift.clamp(0, 2 * SPAN + 1)) - 1;
            self.profile.passed[!gap.max(self.profile.wall) as usize] |= below(past) & !below(first);
            return;
        }
        let (before, after) = (
            &MASKS[(32 - first.clamp(0, 32)) as usize..][..32],
            &MASKS[(64 - past.clamp(0, 32)) as usize..][..32],
        );
        let gap = (gap.max(self.profile.wall).min(SPAN + 1) + BIAS) as u8;
        let old = self.profile.depths;
        self.profile.depths = std::array::from_fn(|shift| old[shift].min(gap | before[shift] | after[shift]));
    }
}

impl BlockVisitor for Profiler<'_> {
    fn full(&mut self, aabb: &Aabb) {
        self.body(aabb, Role::Solid);
    }

    fn shaped(&mut self, stencil: &Stencil, cells: &Aabb, stretch: [i32; 3]) {
        let (within, axis, along) = (within_block(&self.region, cells, stretch), self.axis, self.dir.index());
        for page in 0..if self.heeds(stencil.role, stencil.tag) { stencil.pages() } else { 0 } {
            let (parts, found) = stencil.overlapping_on_page(page, &within);
            for part in bits(found).map(|number| &parts[number]) {
                let on = |a: usize| {
                    [cells.lo[a] + part.lo[a], (cells.lo[a] + part.hi[a] + stretch[a]).min(cells.hi[a])]
                };
                let gap = if self.dir.is_positive() {
                    on(along)[0] - self.aabb.hi[along]
                } else {
                    self.aabb.lo[along] - on(along)[1]
                };
                self.add(on(axis), gap, stencil.role);
            }
        }
    }
}
