//! Counts what the things in a layer became, for the report and the warnings.

use crate::map::budget::Budget;
use crate::map::context::quoted;
use crate::map::rules::{Meaning, Reason, Traits, Verdict, side_name};
use crate::{Box3, Dir, ReportLine, Result, View};
use std::collections::BTreeMap;

/// What has the same of these shares a line of the report.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    pub is_object: bool,
    /// Its class, or the name or number of its IntGrid value. It may be "".
    pub class: String,
    pub meaning: Meaning,
    pub reason: Reason,
    tag: u32,
    level: i32,
    closed_sides: u8,
    traits: Traits,
}

impl Outcome {
    pub fn new(is_object: bool, class: String, verdict: &Verdict, reason: Reason) -> Self {
        let Verdict { meaning, tag, level, closed_sides, traits, .. } = *verdict;
        let (tag, level) = if meaning == Meaning::Nothing { (0, 0) } else { (tag, level) };
        Self { is_object, class, meaning, reason, tag, level, closed_sides, traits }
    }

    /// Whether it has no body, and no rule or property says that it should not.
    pub fn is_overlooked(&self) -> bool {
        matches!(self.reason, Reason::Unnamed | Reason::Replaced)
    }

    fn became(&self, view: View) -> String {
        let sides = Dir::ALL.into_iter().filter(|&side| self.closed_sides & 1 << side as u8 != 0);
        let mut text = match self.meaning {
            Meaning::Solid => "solid".into(),
            Meaning::OneWay if self.closed_sides != 0 => {
                format!("closed on the {}", sides.map(side_name).collect::<Vec<_>>().join(" and "))
            }
            Meaning::OneWay => if view == View::Layered { "floor" } else { "one-way" }.into(),
            Meaning::Sensor => "sensor".into(),
            Meaning::Ladder => "ladder".into(),
            Meaning::Stairs => if view == View::Layered { "stairs" } else { "ramp" }.into(),
            Meaning::Pushable => "pushable".into(),
            Meaning::Marker => "marker".into(),
            Meaning::Nothing => if self.is_object { "no body" } else { "nothing" }.into(),
        };
        if self.tag != 0 {
            text += &format!(" with tag {}", self.tag);
        }
        if self.level != 0 {
            text += &format!(" on level {}", self.level);
        }
        if self.meaning == Meaning::Stairs && view == View::TopDown {
            text += " (for a body with climb)";
        }
        format!("{text}{}", self.traits)
    }
}

pub(super) struct Tally {
    pub count: u64,
    pub first: Box3,
}

#[derive(Default)]
pub(super) struct Ledger(pub BTreeMap<Outcome, Tally>);

impl Ledger {
    pub fn add(&mut self, outcome: Outcome, count: u64, place: Box3, budget: &Budget) -> Result<()> {
        let lines = self.0.len();
        self.0.entry(outcome).or_insert(Tally { count: 0, first: place }).count += count;
        // A line has four texts, each cut to the length that suits a message.
        budget.hold((self.0.len() - lines) * 1024)
    }

    pub fn is_overlooked(&self) -> bool {
        !self.0.is_empty() && self.0.keys().all(Outcome::is_overlooked)
    }

    pub fn lines(&self, layer: &str, view: View, budget: &Budget) -> Result<Vec<ReportLine>> {
        budget.hold(self.0.len() * layer.len())?;
        let line = |(outcome, tally): (&Outcome, &Tally)| {
            let things = if outcome.is_object { "objects" } else { "cells" };
            ReportLine {
                layer: layer.into(),
                what: match outcome.class.as_str() {
                    "" => things.into(),
                    class => format!("{things} of {}", quoted(class)),
                },
                became: outcome.became(view),
                count: tally.count,
                because: outcome.reason.to_string(),
                place: Some(tally.first),
            }
        };
        let empty = || ReportLine {
            layer: layer.into(),
            what: "cells or objects".into(),
            became: "nothing".into(),
            because: "as the layer is empty".into(),
            ..ReportLine::default()
        };
        Ok(self.0.iter().map(line).chain(self.0.is_empty().then(empty)).collect())
    }
}
