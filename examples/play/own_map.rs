//! A map of the player's own, in any view, with its warnings marked in their places.

use crate::above::explorer::Explorer;
use crate::art::{GOLD, INK, on_screen};
use crate::canvas::{Canvas, Rect};
use crate::font;
use crate::scene::{Entry, Input, Progress, Result, Scene};
use crate::script::Until::Ticks;
use crate::script::{Beat, DOWN, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, UP, WAIT};
use crate::side::platformer::Platformer;
use std::rc::Rc;
use terrace::{Box3, Id, MapWarning, Vec3, View, World};

pub const VIEWS: [(View, &str); 3] =
    [(View::Side, "side"), (View::TopDown, "top-down"), (View::Layered, "layered")];

/// Loads the map into an empty world, from wherever the host keeps it.
pub type Loader = Rc<dyn Fn(&mut World) -> Result<Id>>;

pub fn entry(load: Loader, view: View) -> Entry {
    let controls = match view {
        View::Side => "side view  arrows: run  space: jump  x: carry",
        View::TopDown => "top-down view  arrows or click: walk  space: jump",
        _ => "layered view  arrows or click: walk",
    };
    let controls = format!("{controls}  v: next view  r: reload  m: messages");
    Entry::new("map", &controls, SCRIPT, move || OwnMap::open(&load, view))
}

pub struct OwnMap {
    game: Box<dyn Scene>,
    warnings: Vec<MapWarning>,
    /// The number of each warning that has a place, and where that is drawn.
    marks: Vec<(usize, Rect)>,
}

impl OwnMap {
    pub fn open(load: &Loader, view: View) -> Result<Self> {
        let mut world = World::new(view);
        let map = load(&mut world)?;
        let warnings = world.map_details(map)?.warnings.clone();
        let mut marks = Vec::new();
        for (number, warning) in (1..).zip(&warnings) {
            if let Some(Box3 { min, size }) = warning.place {
                let place = Box3::new(min, Vec3::new(size.x.max(1), size.y.max(1), size.z.max(1)));
                marks.push((number, on_screen(world.screen_rect(place)?)));
            }
        }
        let marked = marked_start(&world, map)?;
        let game: Box<dyn Scene> = match view {
            View::Side => Box::new(Platformer::on_map(world, map, marked)?),
            _ => Box::new(Explorer::new(world, map, marked)?),
        };
        Ok(Self { game, warnings, marks })
    }
}

/// The box of an object whose name or class says that the hero starts there.
fn marked_start(world: &World, map: Id) -> Result<Option<Box3>> {
    let objects = world.map_objects(map)?;
    let marked = ["player", "hero", "start", "spawn"].iter().find_map(|word| {
        objects
            .iter()
            .find(|object| format!("{} {}", object.name, object.class).to_lowercase().contains(word))
    });
    Ok(marked.map(|object| object.bounds))
}

/// Points all over a map, column by column from the left, each from the bottom up, and how far apart the rows are.
/// A huge map is sampled more thinly.
pub fn samples(extent: Box3) -> (impl Iterator<Item = Vec3>, i32) {
    let stride = |size: i32| (size / 512).max(8);
    let columns = (extent.min.x + 8..extent.max().x - 8).step_by(stride(extent.size.x) as usize);
    let rows = (extent.min.y..extent.max().y).rev().step_by(stride(extent.size.y) as usize);
    (columns.flat_map(move |x| rows.clone().map(move |y| Vec3::xy(x, y))), stride(extent.size.y))
}

pub const NO_START: &str = "the map has no place to stand: add an object named \"player\"";

impl Scene for OwnMap {
    fn update(&mut self, input: Input) -> Result<()> {
        self.game.update(input)
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        self.game.draw(canvas)?;
        for &(number, rect @ [x, y, ..]) in &self.marks {
            let label = number.to_string();
            canvas.outline(rect, GOLD);
            canvas.fill([x, y, font::width(&label) + 2, 7], GOLD);
            font::write(canvas, [x + 1 - canvas.camera[0], y + 1 - canvas.camera[1]], 1, INK, &label);
        }
        Ok(())
    }

    fn progress(&self) -> Result<Progress> {
        self.game.progress()
    }

    fn warnings(&self) -> &[MapWarning] {
        &self.warnings
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    (WAIT, Ticks(30)), (RIGHT, Ticks(40)), (JUMP_RIGHT, Ticks(40)), (DOWN, Ticks(30)), (JUMP_RIGHT, Ticks(40)),
    (RIGHT, Ticks(30)), (JUMP_RIGHT, Ticks(40)), (UP, Ticks(30)), (LEFT, Ticks(40)), (JUMP_LEFT, Ticks(40)),
    (WAIT, Ticks(40)),
];
