//! The shapes that a map's cells will have, before any world has numbered them.

use super::part::{Part, union};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::cut::{CellBox, Cutter};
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
        let one_way = (meaning == Meaning::OneWay).then(|| view.up());
        let cutter = Cutter { cell_size: Vec3::new(cell_size[0], cell_size[1], 1), one_way };
        let boxes: Vec<_> =
            part.boxes.iter().map(|whole| Box3::new(whole.min - origin, whole.size)).collect();
        budget.hold(cutter.count(&boxes).saturating_mul(160))?;
        let pieces = cutter.cut(&boxes)?;
        let look = |in_cell: &[CellBox]| {
            let boxes: Vec<_> = in_cell.iter().map(|piece| piece.bounds).collect();
            let (cell, fill) = (in_cell[0].cell, Fill::of(union(&boxes, budget)?, cell_size));
            Ok(([cell.x, cell.y], self.add(Look { meaning, tag, fill }, budget)?))
        };
        pieces.chunk_by(|one, other| one.cell == other.cell).map(look).collect()
    }
}
