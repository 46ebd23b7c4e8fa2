//! Decides what each thing in one layer becomes.

use super::defaults::{self, Word};
use super::selector::{BoundRule, Item};
use super::setting::Setting;
use super::{Effect, Meaning, Rules};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::model::{Layer, Marks, PlacedTile, key};
use crate::{Axis, Dir, View, tags};

/// A cell, an object, or one collision shape of the tile of either. The default is the layer itself.
#[derive(Clone, Copy, Default)]
pub(in crate::map) struct Subject<'a> {
    pub shape: Option<&'a Marks>,
    pub object: Option<&'a Marks>,
    pub tile: Option<&'a PlacedTile>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub meaning: Meaning,
    pub tag: u32,
    pub level: i32,
    /// In levels.
    pub height: i32,
    pub collision_layer: Option<u32>,
    pub weight: Option<u32>,
    /// Where stairs rise to, before any flip or turn.
    pub up: Dir,
    pub has_open_sides: bool,
}

pub(in crate::map) struct Judge<'a> {
    pub view: View,
    replaces_solids: bool,
    /// The rules that reach the layer, most specific first.
    rules: Vec<&'a BoundRule<'a>>,
    /// The layer's own first, then its groups'.
    marks: Vec<&'a Marks>,
    words: Vec<Word>,
    budget: &'a Budget,
}

/// What is known of one subject.
struct Case<'a> {
    judge: &'a Judge<'a>,
    /// Those of the subject and then of its layer, nearest first.
    marks: Vec<&'a Marks>,
    words: Vec<Word>,
    rules: Vec<&'a BoundRule<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(
        layer: &'a Layer,
        rules: &Rules,
        bound: &'a [BoundRule],
        view: View,
        budget: &'a Budget,
    ) -> Result<Self> {
        let mut ranked = Vec::new();
        for rule in bound {
            let meaning = if let Effect::Mean(meaning) = rule.effect { Some(meaning) } else { None };
            ranked.extend(
                rule.depth_in(layer, budget)?.map(|depth| ((rule.item.is_some(), depth, meaning), rule)),
            );
        }
        ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        let marks: Vec<&Marks> = layer.marks.iter().rev().map(|marks| &**marks).collect();
        budget.work(marks.iter().map(|marks| marks.size()).sum())?;
        let words = defaults::words(&marks, view, true);
        let ranked = ranked.into_iter().map(|(_, rule)| rule).collect();
        Ok(Self { view, replaces_solids: rules.replaces_solids, rules: ranked, marks, words, budget })
    }

    pub fn verdict(&self, subject: Subject) -> Result<Verdict> {
        let case = self.case(subject)?;
        let meaning = case.meaning(subject)?;
        let has_body = !matches!(meaning, Meaning::Marker | Meaning::Nothing);
        // These names are common in games' own properties, so a bad value is an error only where it is used.
        let get = |setting, is_used: bool| if is_used { case.setting(setting) } else { Ok(None) };
        let has_height = self.view != View::Side;
        let level =
            get(Setting::Level, has_height).or_else(|error| if has_body { Err(error) } else { Ok(None) })?;
        let default_tag = case.all_words().find_map(|word| word.tag);
        let default_tag = default_tag.or((meaning == Meaning::Ladder).then_some(tags::LADDER));
        let is_ladder_stairs =
            meaning == Meaning::Ladder && self.view == View::Layered && subject.object.is_some();
        let meaning = if is_ladder_stairs { Meaning::Stairs } else { meaning };
        let is_stairs = meaning == Meaning::Stairs;
        Ok(Verdict {
            meaning,
            tag: case.setting(Setting::Tag).ok().flatten().map(|tag| tag as u32).or(default_tag).unwrap_or(0),
            level: level.unwrap_or(0) as i32,
            height: get(Setting::Height, has_height && has_body)?.unwrap_or(1) as i32,
            collision_layer: get(Setting::CollisionLayer, has_body)?.map(|bits| bits as u32),
            weight: get(Setting::Weight, meaning == Meaning::Pushable)?.map(|weight| weight as u32),
            up: if is_stairs { case.up()? } else { Dir::NegY },
            has_open_sides: get(Setting::OpenSides, is_stairs)? == Some(1),
        })
    }

    /// The level of the layer as a whole.
    pub fn level(&self) -> Result<i32> {
        Ok(self.case(Subject::default())?.setting(Setting::Level).ok().flatten().unwrap_or(0) as i32)
    }

    fn case<'b>(&'b self, subject: Subject<'b>) -> Result<Case<'b>> {
        let tile = subject.tile.and_then(PlacedTile::tile).map(|tile| &tile.marks);
        let mut marks: Vec<&Marks> = [subject.shape, subject.object, tile].into_iter().flatten().collect();
        let named = marks.len();
        marks.extend(subject.tile.map(|tile| &tile.tileset.marks));
        let own = marks.len();
        marks.extend(&self.marks);
        let size: usize = marks.iter().map(|marks| marks.size()).sum();
        let cost = |rule: &&BoundRule| {
            if matches!(rule.item, None | Some(Item::Numbers(None, _))) { 2 } else { size / 4 }
        };
        self.budget.work(self.rules.iter().map(cost).fold(size / 2, usize::saturating_add))?;
        let picks = |item: &Item| {
            // A property hides those of its name further out, even where it does not match itself.
            let has_property =
                |marks: &&Marks| item.property().is_some_and(|name| marks.properties.contains_key(name));
            let reach = marks.iter().position(has_property).map_or(marks.len(), |nearest| nearest + 1);
            subject.tile.is_some_and(|tile| item.picks_tile(tile))
                || marks[..reach].iter().enumerate().any(|(index, marks)| item.picks(marks, index < named))
        };
        let rules = self.rules.iter().copied().filter(|rule| rule.item.as_ref().is_none_or(picks)).collect();
        Ok(Case { judge: self, words: defaults::words(&marks[..own], self.view, false), marks, rules })
    }
}

impl Case<'_> {
    fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().chain(&self.judge.words)
    }

    fn meaning(&self, subject: Subject) -> Result<Meaning> {
        use Meaning::{Nothing, OneWay, Solid, Stairs};
        // Seen from the side, stairs that rise neither left nor right are only a picture.
        let can_be_stairs = self.judge.view != View::Side || self.up().is_ok_and(|up| up.axis() == Axis::X);
        let first =
            |words: &[Word]| words.iter().map(|word| word.meaning).find(|&is| is != Stairs || can_be_stairs);
        let own = first(&self.words);
        let rule = self.rules.iter().find_map(|rule| match rule.effect {
            Effect::Mean(meaning) => Some((meaning, rule.item.is_some())),
            Effect::Set(..) => None,
        });
        let by_default = match (rule, own, first(&self.judge.words)) {
            (Some((Stairs, _)), ..) if !can_be_stairs => {
                fail!(BadMap, "a ramp in a side world needs \"up\" to be left or right")
            }
            (Some((Solid, false)), own, _) => return Ok(own.unwrap_or(Solid)),
            (Some((meaning, _)), ..) => return Ok(meaning),
            (None, _, Some(Nothing)) | (None, Some(Nothing), Some(Solid | OneWay)) => Nothing,
            (None, Some(Solid | Nothing) | None, Some(of_layer)) => of_layer,
            (None, Some(own), _) => own,
            (None, None, None) => subject.shape.map_or(Nothing, |_| Solid),
        };
        Ok(if by_default == Solid && self.judge.replaces_solids { Nothing } else { by_default })
    }

    fn up(&self) -> Result<Dir> {
        let set = self.setting(Setting::Up)?.map(|index| Dir::ALL[index as usize]);
        Ok(set.or(self.all_words().find_map(|word| word.up)).unwrap_or(Dir::NegY))
    }

    /// A rule for the subject wins, then its own property, a rule for its layer, and its layer's property.
    fn setting(&self, setting: Setting) -> Result<Option<i64>> {
        let ruled = |for_item: bool| {
            self.rules.iter().find_map(|rule| match rule.effect {
                Effect::Set(which, value) if which == setting && rule.item.is_some() == for_item => {
                    Some(Ok(value))
                }
                _ => None,
            })
        };
        let name = key(setting.name());
        let property = |marks: &&Marks| marks.properties.get(&name).map(|text| setting.property_value(text));
        let in_name = |marks: &&Marks| {
            let level = (setting == Setting::Level).then(|| defaults::split_level(&marks.name)).flatten();
            level.map(|(_, level)| Ok(level))
        };
        let (own, of_layer) = self.marks.split_at(self.marks.len() - self.judge.marks.len());
        ruled(true)
            .or_else(|| own.iter().find_map(property))
            .or_else(|| ruled(false))
            .or_else(|| of_layer.iter().find_map(|marks| property(marks).or_else(|| in_name(marks))))
            .transpose()
    }
}
