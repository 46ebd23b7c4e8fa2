//! Levels written as text.
//!
//! `#` is ground, `/` and `\` are slopes of 45 degrees, `ab` is a gentle one, and `c` over `d` a steep one. `=` is a
//! one-way, `H` a ladder and `^` spikes. `<` and `>` are belts, and `~` is ice. `o` is a coin and `F` the flag. Other
//! capitals mark places for the scene.

use super::{BELT_LEFT, BELT_RIGHT, COIN, FLAG, ICE, TILE};
use crate::scene::Result;
use terrace::{Box3, Dir, Id, Role, Shape, Vec3, View, World, polygon_boxes, setting, tags};

pub struct Level(pub &'static str);

impl Level {
    pub fn extent(&self) -> Box3 {
        let columns = self.0.lines().map(str::len).max().unwrap_or(0);
        Box3::rect(0, 0, columns as i32 * TILE, self.0.lines().count() as i32 * TILE)
    }

    fn cells(&self, wanted: u8) -> impl Iterator<Item = Vec3> {
        let rows = self.0.lines().zip(0..);
        rows.flat_map(move |(row, y)| {
            row.bytes().zip(0..).filter(move |&(mark, _)| mark == wanted).map(move |(_, x)| Vec3::xy(x, y))
        })
    }

    /// Boxes of `size` that stand on the bottom left corner of each cell with this mark.
    pub fn places(&self, mark: u8, [width, height]: [i32; 2]) -> impl Iterator<Item = Box3> {
        self.cells(mark)
            .map(move |cell| Box3::rect(cell.x * TILE, (cell.y + 1) * TILE - height, width, height))
    }

    pub fn place(&self, mark: u8, size: [i32; 2]) -> Result<Box3> {
        Ok(self.places(mark, size).next().ok_or_else(|| format!("the level has no {}", char::from(mark)))?)
    }

    /// The middle of the bottom of the cell with this mark.
    pub fn feet_at(&self, mark: u8) -> Result<Vec3> {
        Ok(self.place(mark, [TILE / 2, TILE])?.max())
    }

    pub fn build(&self) -> Result<World> {
        let mut world = World::new(View::Side);
        let (cell, size) = (Vec3::new(TILE, TILE, 1), self.extent().size);
        let grid = world.add_grid(Vec3::ZERO, cell, Vec3::new(size.x / TILE, size.y / TILE, 1))?;
        let ramp = |rises, low, high| Shape::ramp(View::Side, cell, rises, low, high);
        let polygon = |corners: &[[f32; 2]]| polygon_boxes(corners).map(|it| Shape::new(it, Role::Solid, 0));
        let shapes = [
            (b'#', Shape::full(Role::Solid, 0)),
            (b'/', ramp(Dir::PosX, 0, TILE)?),
            (b'\\', ramp(Dir::NegX, 0, TILE)?),
            (b'a', ramp(Dir::PosX, 0, TILE / 2)?),
            (b'b', ramp(Dir::PosX, TILE / 2, TILE)?),
            (b'c', polygon(&[[0.0, 0.0], [4.0, 8.0], [0.0, 8.0]])?),
            (b'd', polygon(&[[0.0, 0.0], [4.0, 0.0], [8.0, 8.0], [0.0, 8.0]])?),
            (b'<', Shape::full(Role::Solid, BELT_LEFT)),
            (b'>', Shape::full(Role::Solid, BELT_RIGHT)),
            (b'~', Shape::full(Role::Solid, ICE)),
            (b'H', Shape::full(Role::Sensor, tags::LADDER)),
            (b'=', Shape::new([Box3::rect(0, 0, TILE, 4)], Role::OneWay(Dir::NegY), 0)),
            (b'^', Shape::new([Box3::rect(0, 2, TILE, 6)], Role::Sensor, tags::SPIKES)),
        ];
        for (mark, shape) in shapes {
            let number = world.add_shape(&shape)?;
            self.cells(mark).try_for_each(|cell| world.set_cell(grid, cell, number))?;
        }
        for (mark, size, tag) in [(b'o', [8, 8], COIN), (b'F', [8, 16], FLAG)] {
            for place in self.places(mark, size) {
                tagged(&mut world, World::add_sensor, place, tag)?;
            }
        }
        Ok(world)
    }
}

/// Adds a body with `add`, and gives it a tag.
pub fn tagged(
    world: &mut World,
    add: fn(&mut World, Box3) -> terrace::Result<Id>,
    bounds: Box3,
    tag: u32,
) -> Result<Id> {
    let id = add(world, bounds)?;
    world.set(id, setting::TAG, tag)?;
    Ok(id)
}
