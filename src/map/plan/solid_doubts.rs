//! Warnings about what was made solid by default, and seems meant as something else.

use super::Planner;
use super::ledger::Outcome;
use crate::map::context::quoted;
use crate::map::model::{Layer, Marks, PlacedTile};
use crate::map::rules::{Meaning, Reason, Verdict, default_meaning, hints, side_name};
use crate::map::warning::{self, entry_for};
use crate::{Box3, Dir, Result, View};
use std::collections::BTreeMap;

/// A smaller map has no room for a body, and may well be all wall.
const LEAST_AREA: u64 = 8;

pub(super) fn is_solid_by_default((verdict, reason): &(Verdict, Reason)) -> bool {
    verdict.meaning == Meaning::Solid && !matches!(reason, Reason::Rule(_))
}

impl Planner<'_> {
    /// What a solid of this name is more likely to be.
    fn meant_instead(&self, name: &str, reason: &Reason, place: Box3) -> Option<Meaning> {
        let is_side = self.view == View::Side;
        // From the side a ledge may well be solid, and from above so may deep water.
        let meant = hints::feature(name)
            .filter(|_| !(is_side && hints::ledge(name).is_some()))
            .or_else(|| hints::not_a_wall(name))
            .or_else(|| (is_side && hints::seems_water(name)).then_some(Meaning::Sensor))
            .or_else(|| {
                (!is_side && place.min.z == 0 && hints::seems_floor(name)).then_some(Meaning::Nothing)
            })?;
        // What has a shape or a property of its own is meant to collide, as a decoration or a pit from above may.
        let is_likely = match meant {
            Meaning::OneWay | Meaning::Ladder => true,
            Meaning::Sensor if is_side => true,
            _ => matches!(reason, Reason::Name(..)),
        };
        is_likely.then_some(meant)
    }

    /// Warns that what `label` picks in a layer is solid. `name` is the part of the label that says otherwise.
    fn warn_of_solid(&mut self, layer: &Layer, [label, name]: [&str; 2], meant: Meaning, place: Box3) {
        let path = layer.path();
        let message = format!("in the layer {}, {} was made solid", quoted(&path), quoted(label));
        let warning = warning::new("solid-air", message).at(place);
        self.warnings.add(self.mended(warning, meant, name, &entry_for(&path, label)));
    }

    /// Looks at the class or the value of what is solid, and returns whether that seems wrong.
    pub(super) fn doubt_solid_class(&mut self, layer: &Layer, outcome: &Outcome, place: Box3) -> bool {
        let meant = self.meant_instead(&outcome.class, &outcome.reason, place);
        meant.inspect(|&meant| self.warn_of_solid(layer, [&outcome.class; 2], meant, place)).is_some()
    }

    /// An object counts by its class, so one that is only named `ladder` is solid in a layer of walls.
    pub(super) fn doubt_solid_name(&mut self, name: &str, layer: &Layer, reason: &Reason, place: Box3) {
        if let Some(meant) = self.meant_instead(name, reason, place).filter(|_| !hints::mentions_wall(name)) {
            self.warn_of_solid(layer, [name; 2], meant, place);
        }
    }

    /// Finds properties such as `type = ladder`, and those that close some sides but not all.
    pub(super) fn doubt_solid_properties(
        &mut self,
        marks: &Marks,
        layer: &Layer,
        reason: &Reason,
        place: Box3,
    ) {
        let mut closed = Vec::new();
        for (name, value) in marks.spelled() {
            closed.extend(hints::closed_side(name, value).map(|side| (name, side)));
            let meant = match hints::class_in(name, value) {
                Some(class) => self.meant_instead(class, reason, place),
                None => hints::property_feature(name, value),
            };
            if let Some(meant) = meant {
                self.warn_of_solid(layer, [&warning::label(name, value), value], meant, place);
            }
        }
        if closed.len() < 4 {
            closed.into_iter().for_each(|(name, side)| self.warn_of_side(layer, name, side, place));
        }
    }

    /// Finds a tile or value such as `slope_left` that has no shape to make it a slope.
    pub(super) fn doubt_slope(&mut self, tile: &PlacedTile, layer: &Layer, is_solid: bool, place: Box3) {
        let says_slope = |(name, value): (&str, &str)| {
            hints::property_seems_slope(name, value).then(|| warning::label(name, value))
        };
        let own = tile.tile().and_then(|data| {
            let class = Some(&data.marks.class).filter(|class| hints::seems_slope(class));
            class.cloned().or_else(|| data.marks.spelled().find_map(says_slope))
        });
        let of_layer = || layer.marks.last().filter(|marks| hints::seems_slope(&marks.name));
        let Some(label) = own.or_else(|| of_layer().map(|_| String::new())) else { return };
        let (path, does) = (layer.path(), if is_solid { "fills its cell" } else { "gave no collision" });
        let what = if label.is_empty() { "a tile".into() } else { quoted(&label) };
        let message = format!(
            "in the layer {}, {what} seems a slope, but has no shape and {does}; \
             draw its collision shape, or name it ramp_left or ramp_right by its high side",
            quoted(&path)
        );
        let mut warning = warning::new("slope", message).at(place);
        if let Some(high @ (Dir::NegX | Dir::PosX)) = hints::last_side(&label) {
            warning = warning.mended_by_ramp(&entry_for(&path, &label), side_name(high));
        }
        self.warnings.add_unless_covered(warning, if is_solid { Vec::new() } else { vec![place] });
    }

    /// Finds a layer whose name made all of a flat map solid, since its open cells are painted too.
    pub(super) fn doubt_full_layer(
        &mut self,
        layer: &Layer,
        solid_cells: u64,
        offset: [f64; 2],
    ) -> Result<()> {
        if solid_cells < layer.tiling.area().max(LEAST_AREA) || self.levels != [0; 2] {
            return Ok(());
        }
        let (mut painted, mut last) = (BTreeMap::new(), 0);
        layer.cells.for_each_run(|cell, length, gid| {
            last = gid.number();
            // So many kinds of tile are a picture, and no one of them stands for the air.
            if painted.len() < 256 {
                painted.entry(last).or_insert((0, cell, gid)).0 += i64::from(length);
            }
            self.budget.work(2)
        })?;
        // A corner at the bottom is wall or ground, so the air is the commonest of the others.
        painted.remove(&last);
        let Some((_, cell, gid)) = painted.into_values().max() else { return Ok(()) };
        let tile = layer.tilesets.find(gid);
        // Only what has no shape and no name of its own can be the air.
        let is_plain = tile.tile().is_none_or(|data| {
            data.shapes.is_empty() && default_meaning(&data.marks.class, self.view).is_none()
        });
        if let Some(number) = tile.number.filter(|_| is_plain) {
            let path = layer.path();
            let message = format!(
                "the layer {} made every cell of the map solid, though those of {number} may be meant as open",
                quoted(&path)
            );
            let warning = warning::new("solid-air", message).at(self.cells_box(cell, 1, layer, offset, 0));
            self.warnings.add(warning.mended_by_list("ignore", &entry_for(&path, &number.to_string())));
        }
        Ok(())
    }
}
