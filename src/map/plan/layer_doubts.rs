//! Warnings about whole layers and values: what seems meant to collide and does not, and the reverse.

use super::Planner;
use super::doubts::{centre_of, list_for};
use super::ledger::Ledger;
use crate::map::context::quoted;
use crate::map::model::{Layer, Map, Marks, Tiling, key};
use crate::map::rules::{Meaning, Reason, default_meaning, hints, side_name, split_level};
use crate::map::warning;
use crate::{Box3, MapWarning, Result, View};
use std::collections::BTreeMap;

/// How many of a layer's cells are looked at to tell whether other layers collide in its place.
const SAMPLES: u64 = 64;

/// A layer, what it became, and where it lies.
#[derive(Clone, Copy)]
struct Planned<'a> {
    layer: &'a Layer,
    ledger: &'a Ledger,
    offset: [f64; 2],
}

impl Planned<'_> {
    fn name(&self) -> &str {
        self.layer.marks.last().map_or("", |marks| &marks.name)
    }

    fn idle_cells(&self) -> u64 {
        let idle = self.ledger.0.iter().filter(|(it, _)| !it.is_object && it.is_overlooked());
        idle.map(|(_, tally)| tally.count).sum()
    }

    /// What fills the map is a backdrop, or ground that is seen from above.
    fn fills_the_map(&self) -> bool {
        let area = self.layer.tiling.area();
        self.idle_cells() >= (area - area / 10).max(1)
    }

    /// Whether it has plain shapes, which show nothing in the game and so must be there for something else.
    fn has_outlines(&self) -> bool {
        self.layer.objects.iter().any(|it| it.tile.is_none() && it.marks.class.is_empty())
    }
}

/// What the map has as a whole.
#[derive(Clone, Copy)]
struct Overview {
    /// A layer that is solid by its name, other than `Platforms`.
    has_walls: bool,
    /// Many games that are seen from above use a side world, as it is flat.
    may_be_from_above: bool,
}

fn is_platforms(reason: &Reason) -> bool {
    matches!(reason, Reason::Name(_, name) if key(name).starts_with("platform"))
}

impl Planner<'_> {
    /// Looks at the layers side by side, once all of them are planned.
    pub(super) fn doubt_layers(
        &mut self,
        map: &Map,
        ledgers: &[(Ledger, [f64; 2])],
        may_be_empty: bool,
    ) -> Result<()> {
        let layers = map.layers.iter().zip(ledgers).filter(|(layer, _)| !layer.is_picture);
        let layers: Vec<_> =
            layers.map(|(layer, (ledger, offset))| Planned { layer, ledger, offset: *offset }).collect();
        let solids = || {
            ledgers.iter().flat_map(|(ledger, _)| ledger.0.keys()).filter(|it| it.meaning == Meaning::Solid)
        };
        let overview = Overview {
            has_walls: solids().any(|it| matches!(it.reason, Reason::Name(..)) && !is_platforms(&it.reason)),
            may_be_from_above: layers.iter().any(|it| it.fills_the_map() && !hints::seems_scenery(it.name())),
        };
        let names_level =
            |it: &Planned| it.layer.marks.iter().any(|marks| split_level(&marks.name).is_some());
        let has_levels = self.view != View::Side && layers.iter().any(names_level);
        let (has_solids, mut has_named_ground) = (solids().next().is_some(), false);
        for &planned in &layers {
            if let Some(meaning) = self.meant_for(planned, overview) {
                has_named_ground |= meaning == Meaning::Solid;
                self.warn_of_layer(planned, meaning, overview.has_walls)?;
                continue;
            }
            if has_levels {
                self.doubt_number(planned);
            }
            self.doubt_outcomes(planned, overview.has_walls)?;
            if has_solids && self.view == View::Side && !overview.may_be_from_above {
                self.doubt_main_layer(planned)?;
            }
        }
        if has_solids || has_named_ground || may_be_empty || self.rules.replaces_solids {
            return Ok(());
        }
        // A few one-ways or floors were enough to load the map, so its walls are likely to be its largest layer.
        let may_be_walls = |it: &&Planned| {
            !(it.fills_the_map()
                || hints::seems_scenery(it.name())
                || self.view != View::Side && hints::seems_ground(it.name()))
        };
        match layers.iter().filter(may_be_walls).max_by_key(|it| it.idle_cells()) {
            Some(&largest) if largest.idle_cells() > 0 => self.warn_of_layer(largest, Meaning::Solid, false),
            _ => Ok(()),
        }
    }

    /// What the name of a layer that gave nothing hints at.
    fn meant_for(&self, planned: Planned, overview: Overview) -> Option<Meaning> {
        let (name, is_side) = (planned.name(), self.view == View::Side);
        // An object named `wall` has a warning of its own, and a side world is not meant to show upper levels.
        if !planned.ledger.is_overlooked()
            || planned.layer.objects.iter().any(|it| default_meaning(&it.marks.name, self.view).is_some())
            || is_side && split_level(name).is_some_and(|(_, level)| level != 0)
        {
            return None;
        }
        let is_ground = || {
            let is_walked_on = overview.has_walls && (overview.may_be_from_above || hints::seems_floor(name));
            let has_ground = planned.has_outlines() || planned.idle_cells() > 0 && !planned.fills_the_map();
            is_side && !self.rules.allows_empty && hints::seems_ground(name) && has_ground && !is_walked_on
        };
        let is_solid = || !self.rules.replaces_solids && (hints::layer_seems_solid(name) || is_ground());
        hints::feature(name).or_else(|| is_solid().then_some(Meaning::Solid))
    }

    fn warn_of_layer(&mut self, planned: Planned, meaning: Meaning, has_walls: bool) -> Result<()> {
        let idle = || planned.ledger.0.iter().filter(|(it, _)| it.is_overlooked());
        let Some(first) = idle().next().map(|(_, tally)| tally.first) else { return Ok(()) };
        let objects = idle().filter(|(it, _)| it.is_object);
        let mut samples: Vec<Box3> = objects.filter_map(|(_, tally)| centre_of(tally.first)).collect();
        // Beside walls, ground is often the picture of an outline that only follows its top.
        let by_its_top = has_walls && hints::seems_ground(planned.name());
        let cells = if by_its_top { self.top_samples(planned)? } else { self.even_samples(planned)? };
        samples.extend(cells.into_iter().map(|mut cell| {
            cell.min.z = first.min.z;
            cell
        }));
        if !samples.is_empty() {
            let path = planned.layer.path();
            let gave = if planned.ledger.is_overlooked() { "no collision" } else { "nothing solid" };
            let warning = warning::new("no-collision", format!("the layer {} gave {gave}", quoted(&path)));
            let warning = self.mended(warning.at(first), meaning, planned.name(), &path);
            self.warnings.add_unless_covered(warning, samples);
        }
        Ok(())
    }

    /// Offers the rule that gives a meaning. From above, a ledge is hopped and not jumped through.
    pub(super) fn mended(
        &self,
        warning: MapWarning,
        meaning: Meaning,
        name: &str,
        entry: &str,
    ) -> MapWarning {
        match hints::ledge(name).filter(|_| self.view != View::Side) {
            Some(way) => warning.mended_by_setting("ledge", entry, side_name(way)),
            None => warning.mended_by_list(list_for(meaning), entry),
        }
    }

    fn even_samples(&self, planned @ Planned { layer, offset, .. }: Planned) -> Result<Vec<Box3>> {
        let (stride, mut passed, mut samples) =
            (planned.idle_cells().div_ceil(SAMPLES).max(1), 0, Vec::new());
        layer.cells.for_each_run(|[x, y], length, _| {
            let steps = u64::next_multiple_of(passed, stride)..passed + length as u64;
            for step in steps.step_by(stride as usize).take(4 * SAMPLES as usize - samples.len()) {
                samples.push(self.cells_box([x + (step - passed) as i32, y], 1, layer, offset, 0));
            }
            passed += length as u64;
            self.budget.work(2)
        })?;
        Ok(samples)
    }

    /// In some columns, the highest cell together with the one above it. Round a floor that is seen from above,
    /// that one is a wall.
    fn top_samples(&self, Planned { layer, offset, .. }: Planned) -> Result<Vec<Box3>> {
        let stride = layer.tiling.count[0] / SAMPLES as i32 + 1;
        let mut tops = BTreeMap::new();
        layer.cells.for_each_run(|[x, y], length, _| {
            for column in (x + (-x).rem_euclid(stride)..x + length).step_by(stride as usize) {
                self.budget.work(16)?;
                tops.entry(column).and_modify(|top: &mut i32| *top = y.min(*top)).or_insert(y);
            }
            self.budget.work(2)
        })?;
        let with_the_one_above = |(x, y)| {
            let mut above = self.cells_box([x, y - 1], 1, layer, offset, 0);
            above.size.y *= 2;
            above
        };
        Ok(tops.into_iter().filter(|&(_, y)| y > layer.tiling.first[1]).map(with_the_one_above).collect())
    }

    /// Finds `Floor 1` beside `Floor_level_1`.
    fn doubt_number(&mut self, planned @ Planned { layer, ledger, .. }: Planned) {
        let name = planned.name().trim_end();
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
            let warning = warning::new("layer-level", message).at(tally.first);
            self.warnings.add(warning.mended_by_setting("level", &path, number));
        }
    }

    /// Looks at each class and value of a layer.
    fn doubt_outcomes(&mut self, Planned { layer, ledger, offset }: Planned, has_walls: bool) -> Result<()> {
        let (mut solid_cells, mut is_explained) = (0, false);
        for (outcome, tally) in &ledger.0 {
            match outcome.reason {
                Reason::Name(..) | Reason::Shape if outcome.meaning == Meaning::Solid => {
                    if self.view == View::Side && has_walls && is_platforms(&outcome.reason) {
                        self.warn_of_platforms(&layer.path(), tally.first);
                    }
                    is_explained |= self.doubt_solid_class(layer, outcome, tally.first);
                    solid_cells +=
                        if outcome.is_object || outcome.reason == Reason::Shape { 0 } else { tally.count };
                }
                Reason::Unnamed if !outcome.is_object => {
                    if let Some(meant) = hints::feature(&outcome.class) {
                        self.warn_of_idle(layer, [&outcome.class; 2], meant, tally.first);
                    }
                }
                _ => {}
            }
        }
        if is_explained { Ok(()) } else { self.doubt_full_layer(layer, solid_cells, offset) }
    }

    fn warn_of_platforms(&mut self, path: &str, place: Box3) {
        let message =
            format!("the layer {} is solid, but platforms beside walls are usually one-way", quoted(path));
        self.warnings.add(warning::new("platforms", message).at(place).mended_by_list("one_way", path));
    }

    /// Finds a layer such as `Main` that lies along the bottom of the map, where a body would fall from the top of
    /// the map to there and meet nothing.
    fn doubt_main_layer(&mut self, planned @ Planned { layer, ledger, offset }: Planned) -> Result<()> {
        let is_decided = self.rules.allows_empty || self.rules.replaces_solids;
        if is_decided
            || !ledger.is_overlooked()
            || planned.fills_the_map()
            || !hints::seems_main(planned.name())
        {
            return Ok(());
        }
        let Tiling { first, count: [width, height], .. } = layer.tiling;
        let (bottom, stride, mut columns) = (first[1] + height - 1, width / SAMPLES as i32 + 1, Vec::new());
        layer.cells.for_each_run(|[x, y], length, _| {
            let sampled = (x + (-x).rem_euclid(stride)..x + length).step_by(stride as usize);
            columns.extend(sampled.take(if y == bottom { 2 * SAMPLES as usize - columns.len() } else { 0 }));
            self.budget.work(2)
        })?;
        if 2 * columns.len() as i32 <= width / stride {
            return Ok(());
        }
        let whole_column = |&x: &i32| {
            let [top, foot] = [first[1], bottom].map(|y| self.cells_box([x, y], 1, layer, offset, 0));
            Box3::rect(top.min.x, top.min.y, top.size.x, foot.max().y - top.min.y)
        };
        let (path, samples) = (layer.path(), columns.iter().map(whole_column).collect());
        let message =
            format!("the layer {} lies along the map's bottom, but gave no collision", quoted(&path));
        let warning = warning::new("no-collision", message).at(self.cells_box(
            [columns[0], bottom],
            1,
            layer,
            offset,
            0,
        ));
        self.warnings.add_unless_covered(warning.mended_by_list("also_solid", &path), samples);
        Ok(())
    }
}
