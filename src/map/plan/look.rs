//! The shapes that a map's cells will have, before any world has numbered them.

use super::part::{Part, union};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::rules::Meaning;
use crate::{Box3, Dir, Vec3, View, limits};
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU16;
use std::rc::Rc;

pub(crate) type LookId = NonZeroU16;

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Look {
    /// Solid, one-way, sensor or ladder.
    pub meaning: Meaning,
    pub tag: u32,
    pub fill: Fill,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Fill {
    Full,
    /// Flat boxes, each to be as tall as the cell.
    Boxes(Vec<Box3>),
    /// From the bottom of the cell to its top.
    Ramp {
        up: Dir,
        cell_size: Vec3,
    },
}

impl Fill {
    fn of(boxes: Vec<Box3>, [width, height]: [i32; 2]) -> Self {
        if boxes == [Box3::rect(0, 0, width, height)] { Self::Full } else { Self::Boxes(boxes) }
    }
}

#[derive(Default)]
pub(crate) struct Looks {
    list: Vec<Rc<Look>>,
    ids: HashMap<Rc<Look>, LookId>,
    merged: BTreeMap<([LookId; 2], [i32; 2]), LookId>,
}

impl Looks {
    pub fn get(&self, id: LookId) -> &Look {
        &self.list[usize::from(id.get() - 1)]
    }

    pub(super) fn add(&mut self, look: Look, budget: &Budget) -> Result<LookId> {
        if let Some(&id) = self.ids.get(&look) {
            return Ok(id);
        }
        let Some(id) = u16::try_from(self.list.len() + 1).ok().and_then(LookId::new) else {
            fail!(Limit, "the map needs more than {} shapes", limits::SHAPES);
        };
        budget.hold(256)?;
        let look = Rc::new(look);
        self.ids.insert(look.clone(), id);
        self.list.push(look);
        Ok(id)
    }

    /// One look that covers both, if a cell can hold the two together.
    pub(super) fn merge(
        &mut self,
        ids: [LookId; 2],
        cell_size: [i32; 2],
        budget: &Budget,
    ) -> Result<Option<LookId>> {
        let [first, second] = ids.map(|id| self.get(id));
        let (meaning, tag) = (first.meaning, first.tag);
        let boxes = match (&first.fill, &second.fill) {
            _ if (meaning, tag) != (second.meaning, second.tag) => return Ok(None),
            (Fill::Full, _) => return Ok(Some(ids[0])),
            (_, Fill::Full) => return Ok(Some(ids[1])),
            (Fill::Boxes(first), Fill::Boxes(second)) => [first.as_slice(), second],
            _ => return Ok(None),
        };
        if let Some(&known) = self.merged.get(&(ids, cell_size)) {
            return Ok(Some(known));
        }
        let fill = Fill::of(union(&boxes.concat(), budget)?, cell_size);
        let id = self.add(Look { meaning, tag, fill }, budget)?;
        self.merged.insert((ids, cell_size), id);
        Ok(Some(id))
    }

    /// Cuts a part along the lines between cells, of which cell (0, 0) starts at `origin`.
    pub(super) fn slice(
        &mut self,
        part: &Part,
        origin: Vec3,
        cell_size: [i32; 2],
        view: View,
        budget: &Budget,
    ) -> Result<Vec<([i32; 2], LookId)>> {
        let (meaning, tag) = (part.verdict.meaning, part.verdict.tag);
        let [width, height] = cell_size;
        let mut cells = BTreeMap::<[i32; 2], Vec<Box3>>::new();
        for piece in &part.boxes {
            let (min, max) = (piece.min - origin, piece.max() - origin);
            // The top of a lower slice would be a false ledge inside a one-way.
            let last_row = if meaning == Meaning::OneWay && view == View::Side { min.y } else { max.y - 1 };
            for y in min.y.div_euclid(height)..=last_row.div_euclid(height) {
                for x in min.x.div_euclid(width)..=(max.x - 1).div_euclid(width) {
                    budget.hold(160)?;
                    let (left, top) = ((min.x - x * width).max(0), (min.y - y * height).max(0));
                    let (right, bottom) = ((max.x - x * width).min(width), (max.y - y * height).min(height));
                    cells.entry([x, y]).or_default().push(Box3::rect(left, top, right - left, bottom - top));
                }
            }
        }
        let look = |(cell, boxes): ([i32; 2], Vec<Box3>)| {
            let fill = Fill::of(union(&boxes, budget)?, cell_size);
            Ok((cell, self.add(Look { meaning, tag, fill }, budget)?))
        };
        cells.into_iter().map(look).collect()
    }
}
