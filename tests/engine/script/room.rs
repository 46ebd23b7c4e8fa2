//! A small map, as a plain description for the model and as a file for the engine.

use terrace::{Box3, Kind, Vec3};

/// Its bodies take one key after another: the grid, and then each object.
#[derive(Clone, Debug)]
pub struct Room {
    /// Where its top left goes.
    pub offset: Vec3,
    pub tile: i32,
    /// Row by row, whether each cell is a wall.
    pub walls: Vec<Vec<bool>>,
    /// Solids, pushables and sensors, from the room's top left.
    pub objects: Vec<(Kind, Box3)>,
}

#[cfg(feature = "maps")]
impl Room {
    pub fn load(&self, world: &mut terrace::World) -> terrace::Result<terrace::Id> {
        let (width, height, tile) = (self.walls[0].len(), self.walls.len(), self.tile);
        let cells: Vec<_> =
            self.walls.iter().flatten().map(|&is_wall| if is_wall { "1" } else { "0" }).collect();
        let object = |(kind, Box3 { min, size }): &(Kind, Box3)| {
            let (x, y, width, height) = (min.x, min.y, size.x, size.y);
            format!(r#"<object type="{kind:?}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
        };
        let (cells, objects) = (cells.join(","), self.objects.iter().map(object).collect::<String>());
        let text = format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{tile}" tileheight="{tile}">
            <layer name="Walls"><data encoding="csv">{cells}</data></layer>
            <objectgroup name="Things">{objects}</objectgroup></map>"#
        );
        let mut files = terrace::FileSet::new();
        files.add("room.tmx", text);
        let rules = format!(r#"{{"offset": [{}, {}]}}"#, self.offset.x, self.offset.y);
        world.load_map_from(&files, "room.tmx", Some(&rules))
    }
}
