//! What every scene offers, whether a player or a script drives it.

use crate::canvas::Canvas;
use crate::script::Beat;
use terrace::{MapWarning, Vec3};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// In seconds.
pub const TICK: f32 = 1.0 / 60.0;

/// What is held down during one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// -1, 0 or 1.
    pub x: i32,
    /// -1, 0 or 1.
    pub y: i32,
    pub jump: bool,
    pub undo: bool,
    /// The key for picking up or rolling went down on this tick.
    pub act: bool,
    /// The point of the screen that was clicked on this tick.
    pub click: Option<[i32; 2]>,
}

impl Input {
    /// The part that the controller takes.
    pub fn stick(self) -> terrace::Input {
        terrace::Input::new(self.x as f32, self.y as f32, self.jump)
    }
}

/// How the hero is getting on.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub position: Vec3,
    /// On the ground, with no path left to walk.
    pub settled: bool,
}

pub trait Scene {
    /// Advances by one tick.
    fn update(&mut self, input: Input) -> Result<()>;
    fn draw(&self, canvas: &mut Canvas) -> Result<()>;
    fn progress(&self) -> Result<Progress>;

    /// What looks wrong in its map.
    fn warnings(&self) -> &[MapWarning] {
        &[]
    }
}

/// A scene that can be chosen.
pub struct Entry {
    pub name: &'static str,
    pub controls: String,
    pub script: &'static [Beat],
    pub open: Box<dyn Fn() -> Result<Box<dyn Scene>>>,
}

impl Entry {
    pub fn new<S: Scene + 'static>(
        name: &'static str,
        controls: &str,
        script: &'static [Beat],
        open: impl Fn() -> Result<S> + 'static,
    ) -> Self {
        Self { name, controls: controls.into(), script, open: Box::new(move || Ok(Box::new(open()?))) }
    }
}
