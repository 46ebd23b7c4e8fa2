//! The bridge and castle: a layered world, loaded from a Tiled file and drawn in bands.

use super::CELL;
use super::scenery::{self, cliff, grass, road, shade};
use super::walker::Walker;
use crate::art::{self, STONE, WOOD, bevel, bricks, darker, flat, lighter};
use crate::canvas::{Canvas, HEIGHT, WIDTH, mix};
use crate::scene::{Entry, Input, Progress, Result, Scene};
use crate::script::Until::Ticks;
use crate::script::{Beat, WAIT, walk_to};
use terrace::{Bands, FileSet, Filter, Id, Kinds, MapObject, Vec3, View, World};

const LEVELS: i32 = 3;

// The tags of the floor tiles, as the map's tileset gives them.
const ROAD: u32 = 11;
const PLANKS: u32 = 12;
const FLAGSTONES: u32 = 13;

pub fn entry() -> Entry {
    Entry::new("castle", "click: walk  click again: go under", SCRIPT, Castle::new)
}

pub struct Castle {
    pub world: World,
    pub walker: Walker,
    /// Those of the horde, if it is here.
    pub monsters: Vec<Id>,
    map: Id,
    pub tick: i32,
}

/// A cell's least corner, and the tag of the floor that it is part of or holds up.
type Tile = (Vec3, u32);

enum Picture<'a> {
    Floor(Tile),
    /// What is seen from the south under the edge of a floor.
    Front(Tile),
    Object(&'a MapObject),
    Shadow(terrace::Shadow),
    Hero,
    /// The corner of its picture, and the time on its own clock.
    Monster([i32; 2], i32),
}

impl Castle {
    pub fn new() -> Result<Self> {
        let mut files = FileSet::new();
        files.add("castle.tmx", include_str!("castle.tmx"));
        let mut world = World::new(View::Layered);
        let map = world.load_map_from(&files, "castle.tmx", None)?;
        let start = world
            .map_objects(map)?
            .iter()
            .find(|object| object.name == "start")
            .ok_or("no start")?
            .bounds
            .min;
        Ok(Self { walker: Walker::new(&mut world, start)?, world, monsters: Vec::new(), map, tick: 0 })
    }

    /// The tag of the floor that is `dx` and `dy` cells and `dz` levels from a point, if there is one.
    fn floor(&self, point: Vec3, [dx, dy, dz]: [i32; 3]) -> Result<Option<u32>> {
        let underfoot = point + Vec3::new(dx * CELL, dy * CELL, dz * CELL - 1);
        Ok(self.world.first_in(underfoot, Filter::new(Kinds::ONE_WAYS, u32::MAX))?.map(|floor| floor.tag))
    }

    /// Everything to draw, each with its band and then the y that orders it within the band.
    fn pictures(&self) -> Result<Vec<((i32, i32), Picture<'_>)>> {
        let band = |z: i32, upright, sub| Bands::GODOT.band(z / CELL, upright, sub);
        let mut pictures = Vec::new();
        let columns = WIDTH / CELL;
        for index in 0..columns * (HEIGHT / CELL) * LEVELS {
            let at = Vec3::new(
                index / LEVELS % columns * CELL,
                index / LEVELS / columns * CELL,
                index % LEVELS * CELL,
            );
            if let Some(tag) = self.floor(at, [0, 0, 0])? {
                pictures.push(((band(at.z, false, 0)?, 0), Picture::Floor((at, tag))));
            }
            if let (None, Some(tag)) = (self.floor(at, [0, 0, 1])?, self.floor(at, [0, -1, 1])?) {
                // Stairs stand in front of the wall that they are set into.
                let has_stairs = self.world.any_in(at, Filter::new(Kinds::STAIRS, u32::MAX))?;
                pictures.push(((band(at.z, !has_stairs, 1)?, at.y + CELL), Picture::Front((at, tag))));
            }
        }
        for object in self.world.map_objects(self.map)? {
            let upright = !matches!(object.class.as_str(), "stairs" | "ladder");
            let key =
                (band(object.bounds.min.z, upright, if upright { 1 } else { 2 })?, object.bounds.max().y);
            pictures.push((key, Picture::Object(object)));
        }
        let hero = self.world.bounds(self.walker.id)?;
        pictures.push(((band(hero.min.z, true, 1)?, hero.max().y), Picture::Hero));
        for (&monster, head_start) in self.monsters.iter().zip(0..) {
            let bounds = self.world.bounds(monster)?;
            let picture = Picture::Monster([bounds.min.x, bounds.max().y - 8], self.tick + 5 * head_start);
            pictures.push(((band(bounds.min.z, true, 1)?, bounds.max().y), picture));
        }
        let mut shadow = Vec::new();
        self.world.shadow(self.walker.id, u32::MAX, &mut shadow)?;
        for piece in shadow {
            pictures.push(((band(piece.bounds.min.z, false, 3)?, 0), Picture::Shadow(piece)));
        }
        Ok(pictures)
    }

    fn draw_floor(&self, canvas: &mut Canvas, (at, tag): Tile) -> Result<()> {
        let has = |offset| self.floor(at, offset).map(|floor| floor.is_some());
        let (roofed, wall_to_the_west) = (has([0, -1, 1])?, has([-1, -1, 1])?);
        let wall_to_the_north = has([0, -2, 1])?;
        canvas.paint([at.x, at.y, CELL, CELL], |x, y, _| {
            let colour = match tag {
                ROAD if at.z == 0 => mix(road(x, y), WOOD, 45),
                ROAD => road(x, y),
                PLANKS => bricks(y, x, [32, 4], lighter(WOOD)),
                FLAGSTONES => bricks(x, y, [8, 8], lighter(STONE)),
                _ => grass(x, y, at.z / CELL),
            };
            let shaded = roofed || (wall_to_the_west && x - at.x < 6) || (wall_to_the_north && y - at.y < 3);
            if shaded { shade(colour) } else { colour }
        });
        let edges = [([0, -1], [0, 0]), ([-1, 0], [0, 0]), ([1, 0], [CELL - 1, 0]), ([0, 1], [0, CELL - 1])];
        for ([dx, dy], [x, y]) in edges {
            let beyond = at + Vec3::xy(dx * CELL, dy * CELL);
            if at.z > 0
                && !has([dx, dy, 0])?
                && !self.world.any_in(beyond, Filter::new(Kinds::STAIRS, u32::MAX))?
            {
                draw_edge(canvas, [at.x + x, at.y + y], dx == 0, tag);
            }
        }
        Ok(())
    }

    /// A wall where the level has one, and otherwise an arch.
    fn draw_front(&self, canvas: &mut Canvas, (at, tag): Tile) -> Result<()> {
        let closed = |dx: i32| {
            self.world
                .any_in(at + Vec3::xy(dx * CELL, 0), Filter::new(Kinds::SOLIDS | Kinds::STAIRS, u32::MAX))
        };
        // An arch is two cells wide, and its crown is where they meet.
        let crown = if closed(0)? { None } else { Some(at.x + if closed(-1)? { CELL } else { 0 }) };
        canvas.paint([at.x, at.y, CELL, CELL], |x, y, under| {
            let from_arch =
                crown.map_or(i32::MAX, |crown| (2 * (x - crown) + 1).pow(2) + 6 * (at.y + CELL - y).pow(2));
            match (from_arch, tag) {
                (..900, _) => under,
                (900..1250, _) => lighter(STONE),
                (_, PLANKS | FLAGSTONES) => bricks(x, y, [8, 4], darker(STONE)),
                _ => cliff(x, y - at.y),
            }
        });
        Ok(())
    }

    fn draw_object(&self, canvas: &mut Canvas, object: &MapObject) {
        let [x, y, width, height] = flat(object.bounds);
        match object.class.as_str() {
            "stairs" => {
                (y..y + height).step_by(4).for_each(|top| bevel(canvas, [x, top, width, 4], STONE));
                for rail in [x - 1, x + width - 2] {
                    bevel(canvas, [rail, y, 3, height], darker(STONE));
                }
            }
            "ladder" => {
                (y + 1..y + height)
                    .step_by(4)
                    .for_each(|top| canvas.fill([x + 3, top, width - 6, 1], lighter(WOOD)));
                for rail in [x + 2, x + width - 4] {
                    canvas.fill([rail, y, 2, height], WOOD);
                }
            }
            "tree" => {
                scenery::tree_shadow(canvas, [x + width / 2, y + height]);
                scenery::tree(canvas, [x + width / 2, y + height]);
            }
            "flag" => art::flag(canvas, [x, y - 16], self.tick),
            _ => {}
        }
    }
}

/// One cell's length of a floor's outline, from (x, y): battlements, a handrail or the edge of the turf.
fn draw_edge(canvas: &mut Canvas, [x, y]: [i32; 2], horizontal: bool, tag: u32) {
    let along = |start: i32, length: i32, thickness: i32| {
        let back = thickness / 2;
        if horizontal {
            [x + start, y - back, length, thickness]
        } else {
            [x - back, y + start, thickness, length]
        }
    };
    match tag {
        FLAGSTONES => {
            canvas.fill(along(0, CELL, 2), darker(STONE));
            [1, 9].into_iter().for_each(|start| bevel(canvas, along(start, 6, 4), STONE));
        }
        PLANKS => {
            canvas.fill(along(0, CELL, 2), darker(WOOD));
            [2, 10].into_iter().for_each(|start| bevel(canvas, along(start, 3, 5), WOOD));
        }
        _ => canvas.paint(along(0, CELL, 1), |_, _, under| darker(under)),
    }
}

impl Scene for Castle {
    fn update(&mut self, input: Input) -> Result<()> {
        self.tick += 1;
        self.walker.update(&mut self.world, input)
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let mut pictures = self.pictures()?;
        pictures.sort_by_key(|&(key, _)| key);
        for (_, picture) in pictures {
            match picture {
                Picture::Floor(tile) => self.draw_floor(canvas, tile)?,
                Picture::Front(tile) => self.draw_front(canvas, tile)?,
                Picture::Object(object) => self.draw_object(canvas, object),
                Picture::Shadow(piece) => self.walker.draw_shadow(&self.world, canvas, &piece)?,
                Picture::Monster(at, tick) => art::slime(canvas, at, tick),
                Picture::Hero => self.walker.draw(&self.world, canvas)?,
            }
        }
        self.walker.draw_overlay(&self.world, canvas)
    }

    fn progress(&self) -> Result<Progress> {
        self.walker.progress(&self.world)
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // On to the bridge, then to the same point under it.
    (WAIT, Ticks(20)), walk_to(136, 136), (WAIT, Ticks(30)), walk_to(136, 136), (WAIT, Ticks(50)),
    // To the top of the wall, then down into the yard.
    walk_to(344, 56), (WAIT, Ticks(40)), walk_to(296, 56), (WAIT, Ticks(60)),
];
