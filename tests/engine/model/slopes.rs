//! Slopes as they are read from pixels: normals, floors that are too steep, and going along them.

use super::body::Part;
use super::region::{Region, unit};
use super::{Model, Rule};
use crate::script::Key;
use terrace::{Axis, Dir, Role, setting};

/// How far a body sees, across and ahead.
const SIGHT: i32 = 12;

#[derive(Clone, Copy)]
pub struct Slope {
    pub downhill: Dir,
    /// The shift that frees the step.
    pub to_edge: i32,
    /// Of the body's own step.
    pub tread: i32,
    /// The sums over the steps that count.
    pub risers: i32,
    pub treads: i32,
    /// No riser is in sight.
    pub is_bump: bool,
}

impl Slope {
    fn steepness(self) -> f32 {
        if self.is_bump { 0.0 } else { self.risers as f32 / self.treads as f32 }
    }

    /// With the longer of its two sums a pixel to the gentler side.
    fn gentlest(self) -> Self {
        if self.risers > self.treads {
            Self { risers: self.risers - 1, ..self }
        } else {
            Self { treads: self.treads + 1, ..self }
        }
    }
}

impl Model {
    /// How far a body could go along `dir` after a shift, or how far it would then be in, as far as it sees. For open
    /// space it is one more than [`SIGHT`].
    fn depth(&self, key: Key, dir: Dir, shift: [i32; 3]) -> i32 {
        let here = self.body(key).region;
        let (there, behind) = (here.moved(shift), (here.front(dir) - here.back(dir)).min(SIGHT + 1));
        let slab_at = |from: Region, depth: i32| from.ahead(dir).moved(unit(dir).map(|way| way * depth));
        let gap = |part: Part| (part.region.back(dir) - here.front(dir)).max(-behind);
        let is_closed = |part: Part| self.is_closed_to(key, part, dir.opposite());
        let is_passed = |part: Part| {
            gap(part) < 0
                && self.blockers_in(key, here).any(|(_, other)| {
                    is_closed(other)
                        && gap(other) == gap(part)
                        && other.region.overlaps(slab_at(here, -behind).joined(slab_at(here, 0)))
                })
        };
        let parts = self
            .blockers_in(key, slab_at(there, -behind).joined(slab_at(there, SIGHT)))
            .map(|(_, part)| part);
        parts
            .filter(|&part| part.role == Role::Solid || is_closed(part) && !is_passed(part))
            .map(gap)
            .min()
            .unwrap_or(SIGHT + 1)
    }

    pub(super) fn slope(&self, key: Key, dir: Dir, axis: Axis) -> Option<Slope> {
        let sides = Dir::ALL.into_iter().filter(|side| side.axis() == axis);
        (self.depth(key, dir, [0; 3]) == 0)
            .then(|| sides.into_iter().find_map(|side| self.slope_down(key, dir, side)))?
    }

    fn slope_down(&self, key: Key, dir: Dir, downhill: Dir) -> Option<Slope> {
        let depth = |shift: i32| self.depth(key, dir, unit(downhill).map(|way| way * shift));
        let (edge, back) =
            ((1..=16).find(|&shift| depth(shift) != 0)?, -(1..=16).find(|&shift| depth(-shift) != 0)?);
        let (tread, drop, climb) = (edge - back - 1, depth(edge), -depth(back));
        let is_corner = tread > 4 && drop > 4;
        let is_flat = tread > 8 && (tread > 4 * drop || climb > 4);
        if drop < 0 || climb < 0 || is_corner || is_flat {
            return None;
        }
        let here = self.body(key).region;
        let is_seen =
            |depth: i32| -(here.front(dir) - here.back(dir)).min(SIGHT + 1) < depth && depth <= SIGHT;
        let own_riser = [drop, -climb].into_iter().find(|&depth| is_seen(depth)).map(i32::abs);
        let (mut risers, mut treads) = (own_riser.unwrap_or(SIGHT + 1), tread);
        for (first, way) in [(edge, 1), (back, -1)].into_iter().filter(|_| own_riser.is_some() && tread <= 8)
        {
            let depths: Vec<_> = (first * way..=SIGHT).map(|shift| depth(shift * way)).collect();
            let levels: Vec<_> =
                depths.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as i32)).collect();
            // The last level runs out of sight. A step's riser is the one on its downhill side.
            for (index, pair) in levels.windows(2).enumerate() {
                let ((level, length), before) =
                    (pair[0], index.checked_sub(1).map_or(0, |last| levels[last].0));
                let lower = if way > 0 { pair[1].0 } else { before };
                let is_alike = (lower - level - own_riser?).abs() <= 1 && (length - tread).abs() <= 1;
                if !(is_seen(level) && (way < 0 || is_seen(lower)) && lower > level && is_alike) {
                    break;
                }
                (risers, treads) = (risers + lower - level, treads + length);
            }
        }
        Some(Slope { downhill, to_edge: edge, tread, risers, treads, is_bump: own_riser.is_none() })
    }

    /// The slope that begins within one of its own treads of the body, at the end of a flat face.
    fn brink(&self, key: Key, dir: Dir, downhill: Dir) -> Option<Slope> {
        let depths: Vec<_> =
            (0..=9).map(|shift| self.depth(key, dir, unit(downhill).map(|way| way * shift))).collect();
        let levels: Vec<_> = depths.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as i32)).collect();
        let &[(0, to_edge), (risers @ 1.., treads @ ..=4), (next @ ..=SIGHT, _), ..] = &levels[..] else {
            return None;
        };
        (to_edge <= treads && next > risers && (next - 2 * risers).abs() <= 1).then_some(Slope {
            downhill,
            to_edge,
            tread: treads,
            risers,
            treads,
            is_bump: false,
        })
    }

    pub(super) fn slope_to_slide_on(&self, key: Key, dir: Dir) -> Option<Slope> {
        let mut sides = self.directions().filter(|side| side.sign() > 0 && side.axis() != dir.axis());
        sides.find_map(|side| {
            self.slope(key, dir, side.axis())
                .or_else(|| self.brink(key, dir, side).xor(self.brink(key, dir, side.opposite())))
        })
    }

    /// One for each axis across `dir` that has one.
    pub(super) fn slopes(&self, key: Key, dir: Dir) -> Vec<Slope> {
        let axes = Axis::ALL[..self.axes()].iter().filter(|&&axis| axis != dir.axis());
        axes.filter_map(|&axis| self.slope(key, dir, axis)).collect()
    }

    pub(super) fn normal(&self, key: Key, side: Dir) -> [f32; 3] {
        let mut normal = unit(side.opposite()).map(|way| way as f32);
        for slope in self.slopes(key, side) {
            normal[slope.downhill.axis() as usize] = slope.steepness() * slope.downhill.sign() as f32;
        }
        let [x, y, z] = normal;
        normal.map(|part| part / (x * x + y * y + z * z).sqrt())
    }

    /// The steepest way down the floor, if that is too steep for the body.
    pub(super) fn too_steep(&self, key: Key) -> Option<Slope> {
        let most = self.body(key).float(setting::STEEPEST_FLOOR);
        let mut slopes = self.slopes(key, self.floor_side(key).filter(|_| most < 1e9)?);
        slopes.iter_mut().for_each(|slope| slope.is_bump &= slope.tread > 1);
        let square: f32 =
            slopes.iter().map(|slope| slope.gentlest().steepness() * slope.gentlest().steepness()).sum();
        let steepest = slopes.into_iter().rev().max_by(|a, b| a.steepness().total_cmp(&b.steepness()));
        steepest.filter(|_| square > most * most)
    }

    /// Whether a step would end on a floor that is too steep.
    pub(super) fn leads_on_to_steep(&self, key: Key, dir: Dir) -> bool {
        self.body(key).float(setting::STEEPEST_FLOOR) < 1e9
            && self.after_step(key, dir).too_steep(key).is_some()
    }

    /// The slope along which a blocked step shifts, if any.
    pub(super) fn deflection(&self, key: Key, dir: Dir) -> Option<(Slope, Rule)> {
        let (body, down) = (self.body(key), self.floor_side(key)?);
        if dir == down {
            return Some((self.too_steep(key)?, Rule::SlipsDown));
        }
        let slope = if !body.is_on(setting::KEEP_SPEED) {
            None
        } else if dir == down.opposite() {
            let suits =
                |slope: &Slope| slope.steepness() >= 1.0 && !self.is_heading(slope.downhill.opposite());
            self.slopes(key, dir).into_iter().find(suits)
        } else {
            self.slope(key, dir, down.axis()).filter(|slope| {
                let most = (body.number(setting::CLIMB) as i32).max((slope.downhill == down).into());
                !self.is_supported(key) && !slope.is_bump && slope.to_edge <= most
            })
        };
        Some((slope?, Rule::KeepsSpeed))
    }
}
