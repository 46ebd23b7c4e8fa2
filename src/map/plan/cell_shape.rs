//! The shapes that a map's cells will have, before any world has numbered them.

use super::footprint::{Footprint, union};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::cut::{CellBox, Cutter};
use crate::map::rules::Meaning;
use crate::{Box3, Dir, Vec3, View, limits};
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU16;
use std::rc::Rc;

pub(crate) type CellShapeId = NonZeroU16;

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct CellShape {
    /// Solid, one-way, sensor or ladder.
    pub meaning: Meaning,
    pub tag: u32,
    pub fill: Fill,
    /// The closed face of a one-way.
    pub face: Option<Dir>,
}

impl CellShape {
    pub fn solid(tag: u32, fill: Fill) -> Self {
        Self { meaning: Meaning::Solid, tag, fill, face: None }
    }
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
pub(crate) struct CellShapes {
    list: Vec<Rc<CellShape>>,
    ids: HashMap<Rc<CellShape>, CellShapeId>,
    merged: BTreeMap<([CellShapeId; 2], [i32; 2]), CellShapeId>,
}

impl CellShapes {
    pub fn get(&self, id: CellShapeId) -> &CellShape {
        &self.list[usize::from(id.get() - 1)]
    }

    pub(super) fn add(&mut self, cell_shape: CellShape, budget: &Budget) -> Result<CellShapeId> {
        if let Some(&id) = self.ids.get(&cell_shape) {
            return Ok(id);
        }
        let Some(id) = u16::try_from(self.list.len() + 1).ok().and_then(CellShapeId::new) else {
            fail!(Limit, "the map needs more than {} shapes", limits::SHAPES);
        };
        budget.hold(256)?;
        let cell_shape = Rc::new(cell_shape);
        self.ids.insert(cell_shape.clone(), id);
        self.list.push(cell_shape);
        Ok(id)
    }

    /// One shape that covers both, if a cell can hold the two together.
    pub(super) fn merge(
        &mut self,
        ids: [CellShapeId; 2],
        cell_size: [i32; 2],
        budget: &Budget,
    ) -> Result<Option<CellShapeId>> {
        let [first, second] = ids.map(|id| self.get(id));
        let (meaning, tag, face) = (first.meaning, first.tag, first.face);
        let boxes = match (&first.fill, &second.fill) {
            _ if (meaning, tag, face) != (second.meaning, second.tag, second.face) => return Ok(None),
            (Fill::Full, _) => return Ok(Some(ids[0])),
            (_, Fill::Full) => return Ok(Some(ids[1])),
            (Fill::Boxes(first), Fill::Boxes(second)) => [first.as_slice(), second],
            _ => return Ok(None),
        };
        if let Some(&known) = self.merged.get(&(ids, cell_size)) {
            return Ok(Some(known));
        }
        let fill = Fill::of(union(&boxes.concat(), budget)?, cell_size);
        let id = self.add(CellShape { meaning, tag, fill, face }, budget)?;
        self.merged.insert((ids, cell_size), id);
        Ok(Some(id))
    }

    /// Cuts a footprint along the lines between cells, of which cell (0, 0) starts at `origin`.
    pub(super) fn slice(
        &mut self,
        footprint: &Footprint,
        origin: Vec3,
        cell_size: [i32; 2],
        view: View,
        budget: &Budget,
    ) -> Result<Vec<([i32; 2], CellShapeId)>> {
        let (meaning, tag) = (footprint.verdict.meaning, footprint.verdict.tag);
        let one_way = (meaning == Meaning::OneWay).then(|| footprint.verdict.face(view));
        let cutter = Cutter { cell_size: Vec3::new(cell_size[0], cell_size[1], 1), one_way };
        let boxes: Vec<_> =
            footprint.boxes.iter().map(|whole| Box3::new(whole.min - origin, whole.size)).collect();
        budget.hold(cutter.count(&boxes).saturating_mul(160))?;
        let pieces = cutter.cut(&boxes)?;
        let cell_shape = |in_cell: &[CellBox]| {
            let boxes: Vec<_> = in_cell.iter().map(|piece| piece.bounds).collect();
            let (cell, fill) = (in_cell[0].cell, Fill::of(union(&boxes, budget)?, cell_size));
            Ok(([cell.x, cell.y], self.add(CellShape { meaning, tag, fill, face: one_way }, budget)?))
        };
        pieces.chunk_by(|one, other| one.cell == other.cell).map(cell_shape).collect()
    }
}
