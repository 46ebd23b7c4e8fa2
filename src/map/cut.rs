//! Cutting boxes along the lines between cells, for whatever bakes tiles: the map loader, or an engine's binding.

use crate::error::{Result, fail};
use crate::{Axis, Box3, Dir, Vec3, limits};
use std::ops::RangeInclusive;

/// The part of a box that lies in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellBox {
    /// Cell (0, 0) starts at the pixel (0, 0). Its z is 0.
    pub cell: Vec3,
    /// It counts from the cell's least corner and is as tall as the cell, ready for a [`Shape`](crate::Shape).
    pub bounds: Box3,
}

/// Cuts flat boxes, such as those of [`polygon_boxes`](crate::polygon_boxes), along the lines between cells, so
/// that a tile whose outline spills over can be laid in its neighbours too.
///
/// The pieces are sorted by the y and then the x of their cells, and otherwise come in the order of `boxes`.
/// For a one-way, give its closed face as `one_way`. Only the pieces that hold that face are then kept, as each
/// of the others would be a false ledge inside it.
///
/// ```
/// use terrace::{Box3, Vec3, cut_into_cells};
///
/// let pieces = cut_into_cells(&[Box3::rect(-2, 0, 6, 16)], Vec3::new(16, 16, 1), None)?;
/// assert_eq!((pieces[0].cell, pieces[0].bounds), (Vec3::xy(-1, 0), Box3::rect(14, 0, 2, 16)));
/// assert_eq!((pieces[1].cell, pieces[1].bounds), (Vec3::xy(0, 0), Box3::rect(0, 0, 4, 16)));
/// # Ok::<(), terrace::Error>(())
/// ```
///
/// # Errors
/// A box or a cell that is empty or reaches outside space, or more than [`limits::FOUND`] pieces. The z of the
/// boxes is ignored, and a cell is at least 1 tall.
pub fn cut_into_cells(boxes: &[Box3], cell_size: Vec3, one_way: Option<Dir>) -> Result<Vec<CellBox>> {
    let cutter = Cutter { cell_size: Vec3 { z: cell_size.z.max(1), ..cell_size }, one_way };
    check(Box3::new(Vec3::ZERO, cell_size), || "cell_size".into())?;
    for (index, &whole) in boxes.iter().enumerate() {
        check(whole, || format!("boxes[{index}]"))?;
    }
    if cutter.count(boxes) > limits::FOUND {
        fail!(Limit, "boxes: they make more than the limit of {} pieces", limits::FOUND);
    }
    cutter.cut(boxes)
}

fn check(whole: Box3, name: impl Fn() -> String) -> Result<()> {
    for axis in [Axis::X, Axis::Y] {
        let (min, size) = (whole.min[axis], whole.size[axis]);
        if size < 1 {
            fail!(InvalidArgument, "{}: the size {} is empty", name(), whole.size);
        }
        if min < -limits::SPACE || min.saturating_add(size) > limits::SPACE {
            fail!(Limit, "{}: it reaches outside space, which ends at 2^28", name());
        }
    }
    Ok(())
}

/// [`cut_into_cells`] in two steps, so that the loader can pay for the pieces before they are made.
pub(super) struct Cutter {
    pub cell_size: Vec3,
    pub one_way: Option<Dir>,
}

impl Cutter {
    pub fn count(&self, boxes: &[Box3]) -> usize {
        let along = |whole, axis| self.cells(whole, axis).count();
        let pieces = boxes.iter().map(|whole| along(whole, Axis::X).saturating_mul(along(whole, Axis::Y)));
        pieces.fold(0, usize::saturating_add)
    }

    pub fn cut(&self, boxes: &[Box3]) -> Result<Vec<CellBox>> {
        let mut pieces = Vec::new();
        pieces.try_reserve_exact(self.count(boxes))?;
        for whole in boxes {
            for y in self.cells(whole, Axis::Y) {
                pieces.extend(self.cells(whole, Axis::X).map(|x| self.piece(whole, Vec3::xy(x, y))));
            }
        }
        pieces.sort_by_key(|piece| (piece.cell.y, piece.cell.x));
        Ok(pieces)
    }

    /// The cells along one axis that get a piece of a box.
    fn cells(&self, whole: &Box3, axis: Axis) -> RangeInclusive<i32> {
        let (min, size) = (whole.min[axis], whole.size[axis]);
        let [first, last] = [min, min + size - 1].map(|pixel| pixel.div_euclid(self.cell_size[axis]));
        match self.one_way.filter(|face| face.axis() == axis) {
            Some(face) if face.sign() < 0 => first..=first,
            Some(_) => last..=last,
            None => first..=last,
        }
    }

    fn piece(&self, whole: &Box3, cell: Vec3) -> CellBox {
        let mut bounds = Box3::new(Vec3::ZERO, self.cell_size);
        for axis in [Axis::X, Axis::Y] {
            let start = whole.min[axis] - cell[axis] * self.cell_size[axis];
            bounds.min[axis] = start.max(0);
            bounds.size[axis] = (start + whole.size[axis]).min(self.cell_size[axis]) - bounds.min[axis];
        }
        debug_assert!(bounds.size.x > 0 && bounds.size.y > 0, "{whole:?} does not reach the cell {cell}");
        CellBox { cell, bounds }
    }
}
