//! Warnings about one tile or object, from its names and properties.

use super::Planner;
use super::solid_doubts::is_solid_by_default;
use crate::map::context::{quoted, shortened};
use crate::map::model::{Layer, Marks, Object, PlacedTile, key, truth};
use crate::map::rules::{Meaning, Reason, Verdict, default_meaning, hints, side_name};
use crate::map::warning::{self, entry_for};
use crate::{Box3, Dir, View};

/// Past this many bytes of names and properties, no more are looked at: a warning is not worth refusing a map for
/// the time it takes.
const MOST_BYTES_SEEN: usize = 1 << 22;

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
    fn has_time_for(&mut self, bytes: usize) -> bool {
        self.bytes_seen = self.bytes_seen.saturating_add(bytes);
        self.bytes_seen <= MOST_BYTES_SEEN
    }

    /// Looks at the class and the properties of a tile or an object.
    fn doubt_labels(&mut self, marks: &Marks, layer: &Layer, judged: &(Verdict, Reason), place: Box3) {
        let (verdict, reason) = judged;
        if !self.has_time_for(marks.size()) {
            return;
        }
        if is_solid_by_default(judged) {
            self.doubt_solid_properties(marks, layer, reason, place);
        }
        // A class is as good as a property that is true.
        let class = (!marks.class.is_empty()).then_some((&*marks.class, "true"));
        for (name, value) in marks.spelled().chain(class).take_while(|_| *reason == Reason::Unnamed) {
            if let Some(side) = hints::closed_side(name, value) {
                self.warn_of_side(layer, name, side, place);
            } else if hints::is_one_way_collision(name) && truth(value) == Some(true) {
                self.warn_of_idle(layer, [name; 2], Meaning::OneWay, place);
            } else if hints::property_seems_solid(name, value) && !self.rules.replaces_solids {
                let (path, label) = (layer.path(), warning::label(name, value));
                let message = format!(
                    "in the layer {}, {} seems to mean solid, but gave no collision",
                    quoted(&path),
                    quoted(&label)
                );
                let warning = warning::new("no-collision", message).at(place);
                self.warnings.add(warning.mended_by_list("also_solid", &entry_for(&path, &label)));
            }
        }
        if verdict.meaning == Meaning::OneWay
            && verdict.closed_sides == 0
            && let Some(up) = marks.properties.get("up")
            && let Some(side) = crate::map::rules::direction(&key(up)).filter(|&side| side != self.view.up())
        {
            let message = format!("in the layer {}, \"up\" does not turn a one-way", quoted(&layer.path()));
            let entry = entry_for(&layer.path(), &format!("up={}", shortened(up)));
            let warning = warning::new("one-side", message).at(place);
            self.warnings.add(warning.mended_by_setting("closed", &entry, side_name(side)));
        }
    }

    /// For a property such as `collide_down`.
    pub(super) fn warn_of_side(&mut self, layer: &Layer, name: &str, side: Dir, place: Box3) {
        let path = layer.path();
        let message = format!(
            "in the layer {}, {} seems to close one side, but does nothing",
            quoted(&path),
            quoted(name)
        );
        let warning = warning::new("one-side", message).at(place);
        self.warnings.add(warning.mended_by_setting("closed", &entry_for(&path, name), side_name(side)));
    }

    /// For a value, a class or a property of tiles that gave nothing.
    pub(super) fn warn_of_idle(
        &mut self,
        layer: &Layer,
        [label, name]: [&str; 2],
        meant: Meaning,
        place: Box3,
    ) {
        let path = layer.path();
        let message = format!("in the layer {}, {} gave no collision", quoted(&path), quoted(label));
        let warning = warning::new("no-collision", message).at(place);
        let warning = self.mended(warning, meant, name, &entry_for(&path, label));
        self.warnings.add_unless_covered(warning, vec![place]);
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
        let Marks { name, class, .. } = &object.marks;
        if place.size.x.max(place.size.y) == 0 || name.len() + class.len() == 0 || !self.has_time_for(0) {
            return;
        }
        if class.is_empty() && is_solid_by_default(judged) {
            self.doubt_solid_name(name, layer, &judged.1, place);
        }
        if judged.1 != Reason::Unnamed || self.rules.replaces_solids {
            return;
        }
        let is_side = self.view == View::Side;
        let seems_solid = |name| object.tile.is_none() && hints::box_seems_solid(name, is_side);
        // Any other class makes an object the game's own, whatever it is called. So does a `SecretWall`.
        if !class.is_empty() {
            if seems_solid(class) && hints::seems_ground(class) {
                self.warn_of_idle(layer, [class; 2], Meaning::Solid, centre_of(place).unwrap_or(place));
            }
            return;
        }
        let meant = default_meaning(name, self.view).or_else(|| seems_solid(name).then_some(Meaning::Solid));
        if let Some(meaning) = meant.filter(|&meaning| meaning != Meaning::Marker) {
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
        let (is_idle, is_solid) = (judged.1 == Reason::Unnamed, is_solid_by_default(judged));
        let has_shapes = tile.tile().is_some_and(|data| !data.shapes.is_empty());
        if self.has_time_for(layer.marks.last().map_or(0, |marks| 64 + marks.name.len())) {
            // An object with such properties is the game's own, as an enemy with `climbs_ladders` is.
            for (name, value) in tile.tile().filter(|_| is_idle).iter().flat_map(|data| data.marks.spelled())
            {
                let class = hints::class_in(name, value);
                if let Some(meant) =
                    class.map_or_else(|| hints::property_feature(name, value), hints::feature)
                {
                    self.warn_of_idle(layer, [&warning::label(name, value), value], meant, place);
                }
            }
            if self.view == View::Side && (is_idle || is_solid) && !has_shapes {
                self.doubt_slope(tile, layer, is_solid, place);
            }
        }
        let set = &tile.tileset;
        let is_large = (0..2).any(|axis| tile.size()[axis] > f64::from(layer.tiling.cell_size[axis]));
        // A tileset with an offset is drawn over its neighbours on purpose, as walls in perspective are.
        if is_large
            && matches!(judged.0.meaning, Meaning::Solid | Meaning::OneWay)
            && !(set.fits_cell || set.offset != [0.0; 2] || has_shapes)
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
