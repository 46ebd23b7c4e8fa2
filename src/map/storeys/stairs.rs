//! Stairs on the wrong level, of the wrong size, or leading nowhere.

use super::{Storeys, overlap_from_above};
use crate::map::plan::PlannedObject;
use crate::map::warning::{self, Warnings};
use crate::{Axis, Box3, Dir, Vec3, tags};

/// The row of pixels just past one side of a box.
fn beyond(mut bounds: Box3, side: Dir) -> Box3 {
    let axis = side.axis();
    bounds.min[axis] = if side.sign() > 0 { bounds.max()[axis] } else { bounds.min[axis] - 1 };
    bounds.size[axis] = 1;
    bounds
}

impl Storeys<'_> {
    pub(super) fn check_flight(&self, flight: &PlannedObject, warnings: &mut Warnings) {
        let (bounds, verdict, title) = (flight.listed.bounds, flight.verdict, &flight.title);
        let mut warn = |kind, message| warnings.add(warning::new(kind, message).at(bounds));

        let grid = &self.plan.grids[0];
        let (along, length) = (verdict.up.axis(), bounds.size[verdict.up.axis()]);
        let is_off = |axis: Axis| {
            [bounds.min[axis], bounds.max()[axis]]
                .iter()
                .any(|edge| (edge - grid.origin[axis]) % grid.cell_size[axis] != 0)
        };
        // A ladder is thin by nature.
        if verdict.tag != tags::LADDER && length < grid.cell_size[along] {
            warn(
                "stairs-size",
                format!(
                    "the stairs of {title} are {length} px long, which is shorter than a cell and may be shorter than the hero"
                ),
            );
        } else if verdict.tag != tags::LADDER && (is_off(Axis::X) || is_off(Axis::Y)) {
            warn(
                "stairs-size",
                format!("the stairs of {title} are off the grid, so they may not meet their floors"),
            );
        }

        if let Some(level) = self.level_meant(flight) {
            if !warnings.takes("stairs-level") {
                return;
            }
            let message = format!(
                "the stairs of {title} have no \"level\", so they start on level 0, but they fit level {level}"
            );
            let warning = warning::new("stairs-level", message).at(bounds);
            return warnings.add(warning.mended_by_setting("level", &self.entry_of(flight), level));
        }
        for (name, side, level) in [
            ("lower", verdict.up.opposite(), verdict.level),
            ("upper", verdict.up, verdict.level + verdict.height),
        ] {
            let end = beyond(bounds, side);
            let goes_on = |other: &&PlannedObject| {
                overlap_from_above(other.listed.bounds, end)
                    && [other.verdict.level, other.verdict.level + other.verdict.height].contains(&level)
            };
            if !self.has_floor(end, level) && !self.flights.iter().any(goes_on) {
                warn(
                    "stairs-end",
                    format!("the {name} end of the stairs of {title} has no floor on level {level}"),
                );
            }
        }
    }

    /// For stairs that do not say their level: a higher one whose floors they would join, and from which no others rise.
    fn level_meant(&self, flight: &PlannedObject) -> Option<i32> {
        let (bounds, verdict) = (flight.listed.bounds, flight.verdict);
        if verdict.level != 0 || flight.has_own_level {
            return None;
        }
        let middle = Box3::from(bounds.min + Vec3::xy(bounds.size.x / 2, bounds.size.y / 2));
        let has_well_in = |level| !self.has_floor(middle, level);
        // Few buildings are taller, and each level tried costs a few queries.
        (1..self.plan.grids[0].count.z.min(64)).find(|&level| {
            self.has_floor(beyond(bounds, verdict.up.opposite()), level)
                && self.has_floor(beyond(bounds, verdict.up), level + verdict.height)
                && (has_well_in(level + verdict.height) || !has_well_in(verdict.height))
                && self.flights.iter().all(|other| other.verdict.level != level)
        })
    }
}
