//! Warnings about one tile or object, from its names and properties.

use super::Planner;
use crate::Box3;
use crate::map::context::{quoted, shortened};
use crate::map::model::{Layer, Marks, Object, PlacedTile, key, truth};
use crate::map::rules::{Meaning, Reason, Verdict, default_meaning, hints, side_name};
use crate::map::warning::{self, entry_for};

/// Past this many properties, no more are looked at: a warning is not worth refusing a map for the time it takes.
const MOST_LABELS: usize = 1 << 16;

/// The list in the rules that gives a meaning.
pub(super) fn list_for(meaning: Meaning) -> &'static str {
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
        let properties = marks.typed.iter().filter(|_| *reason == Reason::Unnamed);
        let properties =
            properties.filter_map(|(name, _)| Some((name, &**marks.properties.get(&key(name))?)));
        // A class is as good as a property that is true.
        let class =
            (*reason == Reason::Unnamed && !marks.class.is_empty()).then_some((&*marks.class, "true"));
        for (name, value) in properties.chain(class) {
            let is_true = truth(value) == Some(true);
            let label = || if is_true { name.into() } else { format!("{name}={value}") };
            let said = |what| format!("in the layer {}, {} {what}", quoted(&layer.path()), quoted(&label()));
            let entry = || entry_for(&layer.path(), &label());
            if let Some(side) = is_true.then(|| hints::closed_side(name)).flatten() {
                let warning = warning::new("one-side", said("seems to close one side, but does nothing"));
                found.push(warning.mended_by_setting("closed", &entry(), side_name(side)));
            } else if hints::property_seems_solid(name, value) && !self.rules.replaces_solids {
                let warning =
                    warning::new("no-collision", said("seems to mean solid, but gave no collision"));
                found.push(warning.mended_by_list("also_solid", &entry()));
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
}

/// The pixel in the middle of what has an extent.
pub(super) fn centre_of(Box3 { min, size }: Box3) -> Option<Box3> {
    let centre = crate::Vec3::new(min.x + size.x / 2, min.y + size.y / 2, min.z);
    (size.x.max(size.y) > 0).then(|| centre.into())
}
