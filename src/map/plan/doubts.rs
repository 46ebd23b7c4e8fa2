//! Warnings that come from names: what seems meant to collide and does not, and the reverse.

use super::Planner;
use super::ledger::{Ledger, Outcome};
use crate::map::context::{quoted, shortened};
use crate::map::model::{Layer, Map, Marks, Object, PlacedTile, key, truth};
use crate::map::rules::{Meaning, Reason, Verdict, default_meaning, hints, side_name, split_level};
use crate::map::warning::{self, entry_for};
use crate::{Box3, Result, View};

/// How many of a layer's cells are looked at to tell whether other layers collide in its place.
const SAMPLES: u64 = 64;

/// Past this many properties, no more are looked at: a warning is not worth refusing a map for the time it takes.
const MOST_LABELS: usize = 1 << 16;

/// The list in the rules that gives a meaning.
fn list_for(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::Solid => "also_solid",
        Meaning::OneWay => "one_way",
        Meaning::Sensor => "sensor",
        Meaning::Ladder => "ladder",
        Meaning::Stairs => "stairs",
        Meaning::Pushable => "pushable",
        Meaning::Marker => "marker",
        Meaning::Nothing => "ignore",
    }
}

fn own_name(layer: &Layer) -> &str {
    layer.marks.last().map_or("", |marks| &marks.name)
}

fn is_platforms(reason: &Reason) -> bool {
    matches!(reason, Reason::Name(_, name) if key(name).starts_with("platform"))
}

impl Planner<'_> {
    /// Looks at the class and the properties of a tile or an object.
    pub(super) fn doubt_labels(
        &mut self,
        marks: &Marks,
        layer: &Layer,
        judged: &(Verdict, Reason),
        place: Box3,
    ) {
        let (verdict, reason) = judged;
        self.labels_seen += marks.typed.len();
        if self.labels_seen > MOST_LABELS {
            return;
        }
        let mut found = Vec::new();
        let is_true =
            |name: &&str| marks.properties.get(&key(name)).is_some_and(|text| truth(text) == Some(true));
        let labels = marks.typed.iter().map(|(name, _)| name).filter(is_true);
        for label in labels.chain([marks.class.as_str()]).filter(|_| *reason == Reason::Unnamed) {
            let said = |what| format!("in the layer {}, {} {what}", quoted(&layer.path()), quoted(label));
            if let Some(side) = hints::closed_side(label) {
                let warning = warning::new("one-side", said("seems to close one side, but does nothing"));
                found.push(warning.mended_by_setting(
                    "closed",
                    &entry_for(&layer.path(), label),
                    side_name(side),
                ));
            } else if hints::label_seems_solid(label) && !self.rules.replaces_solids {
                let warning =
                    warning::new("no-collision", said("seems to mean solid, but gave no collision"));
                found.push(warning.mended_by_list("also_solid", &entry_for(&layer.path(), label)));
            }
        }
        if verdict.meaning == Meaning::OneWay
            && verdict.closed_sides == 0
            && let Some(up) = marks.properties.get("up")
            && let Some(side) = crate::map::rules::direction(&key(up)).filter(|&side| side != self.view.up())
        {
            let message = format!("in the layer {}, \"up\" does not turn a one-way", quoted(&layer.path()));
            let entry = entry_for(&layer.path(), &format!("up={}", shortened(up)));
            found.push(warning::new("one-side", message).mended_by_setting(
                "closed",
                &entry,
                side_name(side),
            ));
        }
        found.into_iter().for_each(|warning| self.warnings.add(warning.at(place)));
    }

    pub(super) fn doubt_object(
        &mut self,
        object: &Object,
        layer: &Layer,
        judged: &(Verdict, Reason),
        place: Box3,
    ) {
        for marks in
            object.tile.iter().filter_map(PlacedTile::tile).map(|tile| &tile.marks).chain([&object.marks])
        {
            self.doubt_labels(marks, layer, judged, place);
        }
        let name = &object.marks.name;
        if judged.1 != Reason::Unnamed || self.rules.replaces_solids || place.size.x.max(place.size.y) == 0 {
            return;
        }
        // An object with a class is the game's own, whatever it is called.
        if let Some(meaning) = default_meaning(name, self.view).filter(|_| object.marks.class.is_empty())
            && meaning != Meaning::Marker
        {
            let message = format!(
                "the object named {} in the layer {} has no body, as an object counts by its class, not its name",
                quoted(name),
                quoted(&layer.path())
            );
            let warning = warning::new("no-body", message).at(place);
            let warning = warning.mended_by_list(list_for(meaning), &entry_for(&layer.path(), name));
            self.warnings.add_unless_covered(warning, centre_of(place).into_iter().collect());
        }
    }

    pub(super) fn doubt_tile(
        &mut self,
        tile: &PlacedTile,
        layer: &Layer,
        judged: &(Verdict, Reason),
        place: Box3,
    ) {
        if let Some(data) = tile.tile() {
            self.doubt_labels(&data.marks, layer, judged, place);
        }
        let set = &tile.tileset;
        let is_large = (0..2).any(|axis| tile.size()[axis] > f64::from(layer.tiling.cell_size[axis]));
        // A tileset with an offset is drawn over its neighbours on purpose, as walls in perspective are.
        if is_large
            && matches!(judged.0.meaning, Meaning::Solid | Meaning::OneWay)
            && !(set.fits_cell
                || set.offset != [0.0; 2]
                || tile.tile().is_some_and(|data| !data.shapes.is_empty()))
        {
            let message = format!(
                "in the layer {}, tiles of {} are larger than their cell, and collide only in that cell; \
                 draw their collision shapes in the tileset",
                quoted(&layer.path()),
                quoted(&set.marks.name)
            );
            self.warnings.add(warning::new("large-tile", message).at(place));
        }
    }

    /// Looks at the layers side by side, once all of them are planned.
    pub(super) fn doubt_layers(&mut self, map: &Map, ledgers: &[(Ledger, [f64; 2])]) -> Result<()> {
        let is_wall = |it: &Outcome| {
            it.meaning == Meaning::Solid && matches!(it.reason, Reason::Name(..)) && !is_platforms(&it.reason)
        };
        let has_walls = ledgers.iter().any(|(ledger, _)| ledger.0.keys().any(is_wall));
        let has_levels = self.view != View::Side
            && map
                .layers
                .iter()
                .any(|layer| layer.marks.iter().any(|marks| split_level(&marks.name).is_some()));
        for (layer, (ledger, offset)) in map.layers.iter().zip(ledgers).filter(|(layer, _)| !layer.is_picture)
        {
            if ledger.is_overlooked() {
                self.doubt_overlooked(layer, ledger, *offset, has_walls)?;
            } else if has_levels {
                self.doubt_number(layer, ledger);
            }
            for (outcome, tally) in ledger.0.iter().filter(|(outcome, _)| outcome.meaning == Meaning::Solid) {
                self.doubt_solid(layer, outcome, tally.first, has_walls);
            }
        }
        Ok(())
    }

    fn doubt_overlooked(
        &mut self,
        layer: &Layer,
        ledger: &Ledger,
        offset: [f64; 2],
        has_walls: bool,
    ) -> Result<()> {
        let cells: u64 = ledger.0.iter().filter(|(it, _)| !it.is_object).map(|(_, tally)| tally.count).sum();
        let area = layer.tiling.count.iter().map(|&count| count as u64).product::<u64>();
        let name = own_name(layer);
        // An object named `wall` has a warning of its own, and a side world is not meant to show upper levels.
        if layer.objects.iter().any(|object| default_meaning(&object.marks.name, self.view).is_some())
            || self.view == View::Side && split_level(name).is_some_and(|(_, level)| level != 0)
        {
            return Ok(());
        }
        // Ground that fills the map is seen from above, and is for walking on.
        let is_ground = || {
            self.view == View::Side
                && !has_walls
                && !self.rules.allows_empty
                && cells > 0
                && cells < area - area / 10
        };
        let is_solid = || {
            !self.rules.replaces_solids
                && (hints::layer_seems_solid(name) || is_ground() && hints::seems_ground(name))
        };
        let Some(meaning) = hints::feature(name).or_else(|| is_solid().then_some(Meaning::Solid)) else {
            return Ok(());
        };
        let meaning =
            if meaning == Meaning::OneWay && self.view != View::Side { Meaning::Solid } else { meaning };
        let objects = ledger.0.iter().filter(|(it, _)| it.is_object);
        let mut samples: Vec<Box3> = objects.filter_map(|(_, tally)| centre_of(tally.first)).collect();
        let Some(first) = ledger.0.values().next().map(|tally| tally.first) else { return Ok(()) };
        let (stride, mut passed) = (cells.div_ceil(SAMPLES), 0);
        layer.cells.for_each_run(|[x, y], length, _| {
            for step in
                (u64::next_multiple_of(passed, stride)..passed + length as u64).step_by(stride as usize)
            {
                let mut cell = self.cells_box([x + (step - passed) as i32, y], 1, layer, offset, 0);
                cell.min.z = first.min.z;
                samples.push(cell);
            }
            passed += length as u64;
            self.budget.work(2)
        })?;
        if !samples.is_empty() {
            let message = format!("the layer {} gave no collision", quoted(&layer.path()));
            let warning = warning::new("no-collision", message).at(first);
            self.warnings
                .add_unless_covered(warning.mended_by_list(list_for(meaning), &layer.path()), samples);
        }
        Ok(())
    }

    /// Finds `Floor 1` beside `Floor_level_1`.
    fn doubt_number(&mut self, layer: &Layer, ledger: &Ledger) {
        let name = own_name(layer).trim_end();
        let number = name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse::<u8>();
        let says_level =
            |marks: &Marks| split_level(&marks.name).is_some() || marks.properties.contains_key("level");
        let on_ground =
            ledger.0.iter().find(|(it, tally)| it.meaning < Meaning::Marker && tally.first.min.z == 0);
        if let (Ok(number @ 1..), Some((_, tally))) = (number, on_ground)
            && !layer.marks.iter().any(|marks| says_level(marks))
            && !self.rules.mentions(&layer.path())
        {
            let path = layer.path();
            let message =
                format!("the layer {} is on level 0, as its name lacks the word \"level\"", quoted(&path));
            self.warnings.add(
                warning::new("layer-level", message)
                    .at(tally.first)
                    .mended_by_setting("level", &path, number),
            );
        }
    }

    fn doubt_solid(&mut self, layer: &Layer, outcome: &Outcome, place: Box3, has_walls: bool) {
        if !matches!(outcome.reason, Reason::Name(..)) {
            return;
        }
        let (path, class) = (layer.path(), &outcome.class);
        if self.view == View::Side && has_walls && is_platforms(&outcome.reason) {
            let message = format!(
                "the layer {} is solid, but platforms beside walls are usually one-way",
                quoted(&path)
            );
            self.warnings.add(warning::new("platforms", message).at(place).mended_by_list("one_way", &path));
        }
        let hazard = hints::feature(class).filter(|&meaning| meaning == Meaning::Sensor);
        if let Some(meaning) = hazard.or(hints::seems_air(class).then_some(Meaning::Nothing)) {
            let message = format!("{} was made solid by its layer, {}", quoted(class), quoted(&path));
            let warning = warning::new("solid-air", message).at(place);
            self.warnings.add(warning.mended_by_list(list_for(meaning), &entry_for(&path, class)));
        }
    }
}

/// The pixel in the middle of what has an extent.
fn centre_of(Box3 { min, size }: Box3) -> Option<Box3> {
    let centre = crate::Vec3::new(min.x + size.x / 2, min.y + size.y / 2, min.z);
    (size.x.max(size.y) > 0).then(|| centre.into())
}
