//! Decides what each thing in one layer becomes.

use super::defaults::{self, Found, Vocabulary, Word};
use super::reason::Reason;
use super::selector::{BoundRule, Item};
use super::setting::Setting;
use super::{Effect, Meaning, Rules, Traits};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::context::shortened;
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
    /// The sides that a rule closes, a bit for each [`Dir`]. It is then a one-way for each.
    pub closed_sides: u8,
    pub traits: Traits,
}

impl Verdict {
    /// The closed face of a one-way that has only one.
    pub fn face(&self, view: View) -> Dir {
        Dir::ALL.get(self.closed_sides.trailing_zeros() as usize).copied().unwrap_or(view.up())
    }
}

pub(in crate::map) struct Judge<'a> {
    pub view: View,
    vocabulary: Vocabulary,
    is_picture: bool,
    /// What the report calls a tile: in an IntGrid it is a value.
    tile_word: &'static str,
    /// The level of the map itself.
    depth: i32,
    replaces_solids: bool,
    /// The rules that reach the layer, most specific first.
    rules: Vec<&'a BoundRule<'a>>,
    /// The layer's own first, then its groups'.
    marks: Vec<&'a Marks>,
    words: Vec<Found<'a>>,
    budget: &'a Budget,
}

/// What is known of one subject.
struct Case<'a> {
    judge: &'a Judge<'a>,
    object: Option<&'a Marks>,
    /// Those of the subject and then of its layer, nearest first.
    marks: Vec<&'a Marks>,
    words: Vec<Found<'a>>,
    rules: Vec<&'a BoundRule<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(
        layer: &'a Layer,
        rules: &Rules,
        bound: &'a [BoundRule],
        vocabulary: Vocabulary,
        budget: &'a Budget,
    ) -> Result<Self> {
        let mut ranked = Vec::new();
        for rule in bound.iter().filter(|rule| !layer.is_picture || rule.reaches_pictures()) {
            let meaning = if let Effect::Mean(meaning) = rule.effect { Some(meaning) } else { None };
            ranked.extend(
                rule.depth_in(layer, budget)?.map(|depth| ((rule.item.is_some(), depth, meaning), rule)),
            );
        }
        ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        let marks: Vec<&Marks> = layer.marks.iter().rev().map(|marks| &**marks).collect();
        budget.work(marks.iter().map(|marks| marks.size()).sum())?;
        let words = if layer.is_picture { Vec::new() } else { defaults::words(&marks, vocabulary, true) };
        let ranked = ranked.into_iter().map(|(_, rule)| rule).collect();
        Ok(Self {
            view: vocabulary.view,
            vocabulary,
            is_picture: layer.is_picture,
            tile_word: if layer.tilesets.is_complete { "value" } else { "tile" },
            depth: 0,
            replaces_solids: rules.replaces_solids,
            rules: ranked,
            marks,
            words,
            budget,
        })
    }

    pub fn raised_by(self, depth: i32) -> Self {
        Self { depth, ..self }
    }

    pub fn verdict(&self, subject: Subject) -> Result<(Verdict, Reason)> {
        let case = self.case(subject)?;
        let (meaning, reason, closed_sides) = match (case.closed(), case.ledge()) {
            (Some((sides, rule)), _) => (Meaning::OneWay, Reason::Rule(shortened(rule.entry)), sides),
            (None, Some(rule)) => (Meaning::Solid, Reason::Rule(shortened(rule.entry)), 0),
            (None, None) => case.meaning(subject).map(|(meaning, reason)| (meaning, reason, 0))?,
        };
        let traits = case.given().map(|(traits, _)| traits).fold(Traits::default(), Traits::or);
        let traits = if meaning == Meaning::Solid { traits } else { traits.without_ledge() };
        // A surface that would have no body, such as mud seen from above, is painted on the floor.
        let (meaning, reason) = match (case.given().next(), &reason) {
            (Some((_, rule)), Reason::Unnamed | Reason::Replaced) => {
                (Meaning::Sensor, Reason::Rule(shortened(rule.entry)))
            }
            _ => (meaning, reason),
        };
        let has_body = !matches!(meaning, Meaning::Marker | Meaning::Nothing);
        // These names are common in games' own properties, so a bad value is an error only where it is used.
        let get =
            |setting, is_used: bool| if is_used { case.setting_for(setting, meaning) } else { Ok(None) };
        let has_height = self.view != View::Side;
        let level =
            get(Setting::Level, has_height).or_else(|error| if has_body { Err(error) } else { Ok(None) })?;
        let default_tag = case.all_words().find_map(|word| word.tag);
        let default_tag = default_tag.or((meaning == Meaning::Ladder).then_some(tags::LADDER));
        let is_ladder_stairs =
            meaning == Meaning::Ladder && self.view == View::Layered && subject.object.is_some();
        let meaning = if is_ladder_stairs { Meaning::Stairs } else { meaning };
        let is_stairs = meaning == Meaning::Stairs;
        let verdict = Verdict {
            meaning,
            tag: case.setting(Setting::Tag).ok().flatten().map(|tag| tag as u32).or(default_tag).unwrap_or(0),
            level: level.unwrap_or(0) as i32 + if has_height { self.depth } else { 0 },
            height: get(Setting::Height, has_height && has_body)?.unwrap_or(1) as i32,
            collision_layer: get(Setting::CollisionLayer, has_body)?.map(|bits| bits as u32),
            weight: get(Setting::Weight, meaning == Meaning::Pushable)?.map(|weight| weight as u32),
            up: if is_stairs { case.up()? } else { Dir::NegY },
            has_open_sides: get(Setting::OpenSides, is_stairs)? == Some(1),
            closed_sides,
            traits: if has_body { traits } else { Traits::default() },
        };
        Ok((verdict, reason))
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
        let cost = |rule: &&BoundRule| match &rule.item {
            None | Some(Item::Numbers(None, _)) => 2,
            Some(Item::Pattern(pattern) | Item::Property(_, _, Some(pattern))) => size * pattern.cost() / 4,
            Some(_) => size / 4,
        };
        self.budget.work(self.rules.iter().map(cost).fold(size / 2, usize::saturating_add))?;
        if self.vocabulary.takes_hints {
            self.budget.work(2 * size)?;
        }
        let picks = |item: &Item| {
            // A property hides those of its name further out, even where it does not match itself.
            let has_property =
                |marks: &&Marks| item.property().is_some_and(|name| marks.properties.contains_key(name));
            let reach = marks.iter().position(has_property).map_or(marks.len(), |nearest| nearest + 1);
            // In an IntGrid layer a bare number is a value, not one of the tiles that its rules paint.
            let is_value = self.is_picture && matches!(item, Item::Numbers(None, _));
            subject.tile.is_some_and(|tile| !is_value && item.picks_tile(tile))
                || marks[..reach].iter().enumerate().any(|(index, marks)| item.picks(marks, index < named))
        };
        let rules = self.rules.iter().copied().filter(|rule| rule.item.as_ref().is_none_or(picks)).collect();
        Ok(Case {
            judge: self,
            object: subject.object,
            words: defaults::words(&marks[..own], self.vocabulary, false),
            marks,
            rules,
        })
    }
}

impl Case<'_> {
    fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().chain(&self.judge.words).map(|found| &found.word)
    }

    /// The sides that rules close, and the first of those rules. A more specific `ignore` wins over them.
    fn closed(&self) -> Option<(u8, &BoundRule<'_>)> {
        let heeded =
            self.rules.iter().take_while(|rule| !matches!(rule.effect, Effect::Mean(Meaning::Nothing)));
        let closing = heeded.filter_map(|&rule| {
            if let Effect::Close(sides) = rule.effect { Some((sides, rule)) } else { None }
        });
        closing.reduce(|(sides, first), (more, _)| (sides | more, first))
    }

    /// The rules that give it traits, most specific first.
    fn given(&self) -> impl Iterator<Item = (Traits, &BoundRule<'_>)> {
        self.rules.iter().filter_map(|&rule| {
            if let Effect::Give(traits) = rule.effect { Some((traits, rule)) } else { None }
        })
    }

    /// The rule that makes it a ledge, unless a more specific one makes it something that is not solid.
    fn ledge(&self) -> Option<&BoundRule<'_>> {
        let is_heeded = |rule: &&BoundRule| !matches!(rule.effect, Effect::Mean(it) if it != Meaning::Solid);
        let mut heeded = self.rules.iter().copied().take_while(is_heeded);
        heeded.find(|rule| matches!(rule.effect, Effect::Give(traits) if traits.ledge().is_some()))
    }

    fn meaning(&self, subject: Subject) -> Result<(Meaning, Reason)> {
        use Meaning::{Nothing, OneWay, Solid, Stairs};
        // Seen from the side, stairs that rise neither left nor right are only a picture.
        let can_be_stairs = self.judge.view != View::Side || self.up().is_ok_and(|up| up.axis() == Axis::X);
        let [own, of_layer] = [&self.words, &self.judge.words]
            .map(|words| words.iter().find(|found| found.word.meaning != Stairs || can_be_stairs));
        let meaning_of = |found: Option<&Found>| found.map(|found| found.word.meaning);
        let told_by = |found: &Found| (found.word.meaning, found.reason(self.owner_of(found.marks, subject)));
        let rule = self.rules.iter().find_map(|rule| match rule.effect {
            Effect::Mean(meaning) => Some((meaning, rule)),
            Effect::Set(..) | Effect::Close(_) | Effect::Give(_) => None,
        });
        if let Some((meaning, rule)) = rule {
            if meaning == Stairs && !can_be_stairs {
                fail!(BadMap, "a ramp in a side world needs \"up\" to be left or right")
            }
            let refined = own.filter(|_| meaning == Solid && rule.item.is_none()).map(told_by);
            return Ok(refined.unwrap_or_else(|| (meaning, Reason::Rule(shortened(rule.entry)))));
        }
        let decisive = match (meaning_of(own), meaning_of(of_layer)) {
            (_, Some(Nothing)) => of_layer,
            (Some(Nothing), Some(Solid | OneWay)) => own,
            (Some(Solid | Nothing) | None, Some(_)) => of_layer,
            _ => own,
        };
        let unnamed =
            if subject.shape.is_some() { (Solid, Reason::Shape) } else { (Nothing, Reason::Unnamed) };
        Ok(match decisive.map_or(unnamed, told_by) {
            (Solid, _) if self.judge.replaces_solids => (Nothing, Reason::Replaced),
            by_default => by_default,
        })
    }

    /// What the report calls the bearer of some marks.
    fn owner_of(&self, marks: &Marks, subject: Subject) -> &'static str {
        let owners = [
            (subject.shape, "shape"),
            (subject.object, "object"),
            (subject.tile.and_then(PlacedTile::tile).map(|tile| &tile.marks), self.judge.tile_word),
            (subject.tile.map(|tile| &tile.tileset.marks), "tileset"),
            (self.judge.marks.first().copied(), "layer"),
        ];
        let is_owner = |(own, _): &(Option<&Marks>, _)| own.is_some_and(|own| std::ptr::eq(own, marks));
        owners.into_iter().find(is_owner).map_or("group", |(_, name)| name)
    }

    fn up(&self) -> Result<Dir> {
        let set = self.setting(Setting::Up)?.map(|index| Dir::ALL[index as usize]);
        Ok(set.or(self.all_words().find_map(|word| word.up)).unwrap_or(Dir::NegY))
    }

    fn setting(&self, setting: Setting) -> Result<Option<i64>> {
        self.setting_for(setting, Meaning::Nothing)
    }

    /// A rule for the subject wins, then its own property, a rule for its layer, and its layer's property.
    fn setting_for(&self, setting: Setting, meaning: Meaning) -> Result<Option<i64>> {
        let ruled = |for_item: bool| {
            self.rules.iter().find_map(|rule| match rule.effect {
                Effect::Set(which, value) if which == setting && rule.item.is_some() == for_item => {
                    Some(Ok(value))
                }
                _ => None,
            })
        };
        let name = key(setting.name());
        // A door's `level` often names the map that it leads to. That is the game's own, and no slip.
        let may_be_the_games = |marks: &Marks| {
            meaning == Meaning::Sensor
                || setting == Setting::Level
                    && meaning != Meaning::Stairs
                    && self.object.is_some_and(|own| std::ptr::eq(own, marks))
        };
        let property = |marks: &&Marks| {
            let value = setting.property_value(marks.properties.get(&name)?);
            (value.is_ok() || !may_be_the_games(marks)).then_some(value)
        };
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
