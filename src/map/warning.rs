//! Making warnings, and the rules that they offer.

use super::model::truth;
use crate::{Box3, Filter, MapWarning, World};
use serde_json::json;

/// Every kind of warning, for the rule `quiet`.
pub(super) const KINDS: [&str; 20] = [
    "encoding",
    "project",
    "no-collision",
    "no-body",
    "platforms",
    "solid-air",
    "one-side",
    "slope",
    "large-tile",
    "many-tiles",
    "depth",
    "layer-level",
    "no-floor",
    "stairs-level",
    "stairs-end",
    "stairs-size",
    "gap",
    "unreachable",
    // Only terrace-map gives these, as they need a hero.
    "out-of-reach",
    "no-climb",
];

pub(super) fn new(kind: &str, message: String) -> MapWarning {
    debug_assert!(KINDS.contains(&kind));
    MapWarning { kind: kind.into(), message, rule: None, place: None }
}

impl MapWarning {
    pub(super) fn at(self, place: Box3) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Offers a rule such as `{"ignore": ["Sky"]}`.
    pub(super) fn mended_by_list(self, list: &str, entry: &str) -> Self {
        Self { rule: Some(format!("{{\"{list}\": [{}]}}", json!(entry))), ..self }
    }

    /// Offers a rule such as `{"level": {"Roof": 2}}`.
    pub(super) fn mended_by_setting(
        self,
        setting: &str,
        entry: &str,
        value: impl Into<serde_json::Value>,
    ) -> Self {
        Self { rule: Some(format!("{{\"{setting}\": {{{}: {}}}}}", json!(entry), value.into())), ..self }
    }

    /// Offers the two rules that make a slope.
    pub(super) fn mended_by_ramp(self, entry: &str, high_side: &str) -> Self {
        let entry = json!(entry);
        Self { rule: Some(format!("{{\"ramp\": [{entry}], \"up\": {{{entry}: \"{high_side}\"}}}}")), ..self }
    }
}

/// The entry of a rule for something in a layer, or for all of the layer if that has no name.
pub(super) fn entry_for(layer: &str, item: &str) -> String {
    if item.is_empty() { layer.into() } else { format!("{layer}/{}", super::context::shortened(item)) }
}

/// How a rule picks what has a property.
pub(super) fn label(name: &str, value: &str) -> String {
    if truth(value) == Some(true) { name.into() } else { format!("{name}={value}") }
}

/// More of one kind than this would bury the others.
const MOST_OF_A_KIND: usize = 32;

/// The warnings of one load.
#[derive(Default)]
pub(crate) struct Warnings {
    /// Each with the places at which other collision would show that it is only about a picture.
    list: Vec<(MapWarning, Vec<Box3>)>,
    /// The kinds to leave out.
    quiet: Vec<String>,
    /// Whether the map's walls come from hints, which a rule that adds a blocker would turn off.
    pub rules_need_loose_names: bool,
}

impl Warnings {
    pub(super) fn new(quiet: &[String]) -> Self {
        Self { quiet: quiet.to_vec(), ..Self::default() }
    }

    /// A warning that has been given at another place is not given again.
    pub(super) fn add(&mut self, warning: MapWarning) {
        self.add_unless_covered(warning, Vec::new());
    }

    pub(super) fn add_unless_covered(&mut self, warning: MapWarning, places: Vec<Box3>) {
        if let Some((_, known)) = self.list.iter_mut().find(|(known, _)| known.message == warning.message) {
            known.extend(places);
        } else {
            self.push(warning, places);
        }
    }

    /// For faults that must each be mended in their own place.
    pub(super) fn add_each(&mut self, warning: MapWarning) {
        self.push(warning, Vec::new());
    }

    fn push(&mut self, warning: MapWarning, places: Vec<Box3>) {
        if self.takes(&warning.kind) {
            self.list.push((warning, places));
        }
    }

    /// Whether one more of this kind would be kept.
    pub(super) fn takes(&self, kind: &str) -> bool {
        self.list.iter().filter(|(known, _)| known.kind == kind).count() < MOST_OF_A_KIND
            && self.quiet.iter().all(|quiet| quiet != kind)
    }

    pub(super) fn need_cells(&self) -> bool {
        self.list.iter().any(|(_, places)| !places.is_empty())
    }

    /// Those that stand in `world`, which holds only the map.
    pub(super) fn settle(self, world: &World) -> Vec<MapWarning> {
        let is_covered = |place: &&Box3| world.any_in(**place, Filter::ALL) == Ok(true);
        let stands = |places: &[Box3]| {
            let looked_at = &places[..places.len().min(256)];
            looked_at.is_empty() || 2 * looked_at.iter().filter(is_covered).count() <= looked_at.len()
        };
        let finish = |(mut warning, _): (MapWarning, _)| {
            if let Some(rule) = warning.rule.as_mut().filter(|_| self.rules_need_loose_names) {
                rule.insert_str(1, "\"loose_names\": true, ");
            }
            warning
        };
        self.list.into_iter().filter(|(_, places)| stands(places)).map(finish).collect()
    }
}
