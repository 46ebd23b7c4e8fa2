//! The columns of a top-down grid, as lists of spaces.

use super::World;
use crate::error::{Result, fail};
use crate::geom::{Aabb, Dir, Vec3, View, limits};
use crate::grid::{Chunk, Role, Shape, Stencil};
use crate::store::Id;

/// What one cell of a column holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Space {
    /// Nothing.
    #[default]
    None,
    /// The full cell.
    Solid,
    /// A ramp from the bottom of the cell to its top, which rises this way.
    Ramp(Dir),
    /// A ladder that fills the cell, with the tag [`tags::LADDER`](crate::tags::LADDER), as in a loaded map.
    Ladder,
    /// Any other shape, by its number.
    Shape(u16),
}

const TRANSITIONAL: [Space; 5] = [
    Space::Ladder,
    Space::Ramp(Dir::PosX),
    Space::Ramp(Dir::NegX),
    Space::Ramp(Dir::PosY),
    Space::Ramp(Dir::NegY),
];

impl World {
    /// Writes the column at (`x`, `y`) of a top-down grid, from the bottom up. The cells above are emptied.
    pub fn set_column(&mut self, grid: Id, x: i32, y: i32, spaces: &[Space]) -> Result<()> {
        let cells = self.column_cells(grid, x, y)?;
        if spaces.len() > cells.size(2) as usize {
            fail!(
                InvalidArgument,
                "spaces: there are {}, but the grid is {} cells high",
                spaces.len(),
                cells.size(2)
            );
        }
        if spaces.len() > limits::FILLED_CHUNKS {
            fail!(Limit, "spaces: one call fills at most {}", limits::FILLED_CHUNKS);
        }
        self.require_memory_to_edit(grid, &cells, Chunk::memory_for(spaces.len(), spaces.len()))?;
        // The palette is shared, so this copy costs nothing until a shape is new, and a failure changes nothing.
        let mut palette = self.store().palette.clone();
        let mut shapes = Vec::with_capacity(spaces.len());
        for &space in spaces {
            shapes.push(match space {
                Space::None => Shape::EMPTY,
                Space::Solid => Shape::FULL,
                Space::Shape(number) => self.require_shape(number).map(|()| number)?,
                Space::Ramp(_) | Space::Ladder => palette.intern(self.stencil_of(grid, space)?)?,
            });
        }
        self.motion.store.palette = palette;
        let top = shapes.len() as i32;
        self.edit_cells(grid, &cells, |grid| {
            (0..top).zip(shapes).for_each(|(z, shape)| grid.set([x, y, z], shape));
            grid.clear(&Aabb { lo: [x, y, top], ..cells });
        });
        Ok(())
    }

    /// Replaces the contents of `spaces` with a column, from the bottom up to its highest cell that is not empty.
    pub fn column(&self, grid: Id, x: i32, y: i32, spaces: &mut Vec<Space>) -> Result<()> {
        self.column_cells(grid, x, y)?;
        let cells = self.grid(grid)?;
        let filled = cells.column_height(x, y);
        spaces.clear();
        spaces.try_reserve(filled as usize)?;
        spaces.extend((0..filled).map(|z| match cells.get([x, y, z]) {
            Shape::EMPTY => Space::None,
            Shape::FULL => Space::Solid,
            number => {
                let stencil = self.store().palette.get(number);
                let is_it =
                    |&space: &Space| self.stencil_of(grid, space).is_ok_and(|other| other == *stencil);
                TRANSITIONAL.into_iter().find(is_it).unwrap_or(Space::Shape(number))
            }
        }));
        Ok(())
    }

    fn column_cells(&self, grid: Id, x: i32, y: i32) -> Result<Aabb> {
        if self.view() != View::TopDown {
            fail!(
                WrongKind,
                "world: columns are for top-down worlds, and this one's view is {:?}",
                self.view()
            );
        }
        let mut cells = self.cell_box(grid, Vec3::xy(x, y).into())?;
        cells.hi[2] = self.grid(grid)?.count[2];
        Ok(cells)
    }

    /// The shape of a transitional space in this grid.
    fn stencil_of(&self, grid: Id, space: Space) -> Result<Stencil> {
        let cell = self.cell_size(grid)?;
        let shape = match space {
            Space::Ramp(rises) => Shape::ramp(self.view(), cell, rises, 0, cell.z)?,
            _ => Shape::full(Role::Ladder, crate::tags::LADDER),
        };
        Stencil::new(self.view(), &shape)
    }
}
