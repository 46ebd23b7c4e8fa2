//! What every scene offers, whether a player or a script drives it.

use crate::art::{GOLD, INK, STEEL, WHITE};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font;
use crate::script::Beat;
use terrace::Vec3;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What is held down during one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// -1, 0 or 1.
    pub x: i32,
    /// -1, 0 or 1.
    pub y: i32,
    pub jump: bool,
    pub undo: bool,
    /// The point of the screen that was clicked on this tick.
    pub click: Option<[i32; 2]>,
}

/// How the hero is getting on.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub position: Vec3,
    /// On the ground, with no path left to walk.
    pub settled: bool,
}

pub trait Scene {
    /// Advances by one tick, a sixtieth of a second.
    fn update(&mut self, input: Input) -> Result<()>;
    fn draw(&self, canvas: &mut Canvas) -> Result<()>;
    fn progress(&self) -> Result<Progress>;
}

/// A scene that can be chosen.
pub struct Entry {
    pub name: String,
    pub controls: &'static str,
    pub script: &'static [Beat],
    pub open: Box<dyn Fn() -> Result<Box<dyn Scene>>>,
}

impl Entry {
    pub fn new<S: Scene + 'static>(
        name: &str,
        controls: &'static str,
        script: &'static [Beat],
        open: impl Fn() -> Result<S> + 'static,
    ) -> Self {
        Self { name: name.into(), controls, script, open: Box::new(move || Ok(Box::new(open()?))) }
    }
}

/// Draws a scene, with the menu and its controls along the bottom.
pub fn draw_frame(canvas: &mut Canvas, scene: &dyn Scene, menu: &[Entry], chosen: usize) -> Result<()> {
    scene.draw(canvas)?;
    canvas.camera = [0, 0];
    canvas.tint([0, HEIGHT - 9, WIDTH, 9], INK, 85);
    let mut x = 3;
    for (index, entry) in menu.iter().enumerate() {
        let label = format!("{} {}", index + 1, entry.name);
        font::write(canvas, [x, HEIGHT - 7], 1, if index == chosen { GOLD } else { STEEL }, &label);
        x += font::width(&label) + 7;
    }
    let controls = menu[chosen].controls;
    font::write(canvas, [WIDTH - 3 - font::width(controls), HEIGHT - 7], 1, WHITE, controls);
    Ok(())
}
