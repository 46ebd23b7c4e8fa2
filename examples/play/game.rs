//! The whole game as its host sees it: a menu of scenes that takes input, and gives pixels and messages.

use crate::above::{castle, hollows, horde, pond};
use crate::art::{GOLD, INK, STEEL, WHITE};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font;
use crate::own_map::{self, Loader, VIEWS};
use crate::scene::{Entry, Input, Progress, Result, Scene};
use crate::side::{hunt, platformer, puzzle, quarry};
use terrace::View;

pub fn built_in_scenes() -> Vec<Entry> {
    let entries = [
        platformer::entry,
        puzzle::entry,
        castle::entry,
        hollows::entry,
        hunt::entry,
        quarry::entry,
        pond::entry,
        horde::entry,
    ];
    entries.map(|entry| entry()).into()
}

pub struct Game {
    pub menu: Vec<Entry>,
    chosen: usize,
    /// The chosen scene, or why it did not open.
    scene: std::result::Result<Box<dyn Scene>, String>,
    /// The player's own map, which is the last of the menu.
    map: Option<(Loader, View)>,
    shows_messages: bool,
}

impl Game {
    pub fn new() -> Self {
        let menu = built_in_scenes();
        let scene = (menu[0].open)().map_err(|error| error.to_string());
        Self { menu, chosen: 0, scene, map: None, shows_messages: true }
    }

    pub fn entry(&self) -> &Entry {
        &self.menu[self.chosen]
    }

    pub fn scene(&self) -> Result<&dyn Scene> {
        Ok(self.scene.as_deref().map_err(String::as_str)?)
    }

    /// Starts a scene of the menu, if there is one at `index`.
    pub fn choose(&mut self, index: usize) {
        if let Some(entry) = self.menu.get(index) {
            self.scene = (entry.open)().map_err(|error| error.to_string());
            (self.chosen, self.shows_messages) = (index, true);
        }
    }

    pub fn restart(&mut self) {
        self.choose(self.chosen);
    }

    /// Starts a map of the player's own, in place of any earlier one.
    pub fn open_map(&mut self, load: Loader, view: View) {
        if self.map.replace((load.clone(), view)).is_some() {
            self.menu.pop();
        }
        self.menu.push(own_map::entry(load, view));
        self.choose(self.menu.len() - 1);
    }

    /// Loads the player's map again, in the view after its present one.
    pub fn next_view(&mut self) {
        if let Some((load, view)) = self.map.clone() {
            let present = VIEWS.iter().position(|&(each, _)| each == view).unwrap_or(0);
            self.open_map(load, VIEWS[(present + 1) % VIEWS.len()].0);
        }
    }

    pub fn toggle_messages(&mut self) {
        self.shows_messages = !self.shows_messages;
    }

    /// Why the scene did not open, or else what looks wrong in its map. The picture has them too, but in capitals
    /// and cut short, so a host also shows them as text.
    pub fn messages(&self) -> Vec<String> {
        match &self.scene {
            Ok(scene) => (1..).zip(scene.warnings()).map(|(number, it)| format!("{number}. {it}")).collect(),
            Err(error) => vec![error.clone()],
        }
    }
}

impl Scene for Game {
    fn update(&mut self, input: Input) -> Result<()> {
        self.scene.as_mut().map_or(Ok(()), |scene| scene.update(input))
    }

    /// Draws the scene, with its controls along the top and the menu along the bottom.
    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        canvas.camera = [0, 0];
        match &self.scene {
            Ok(scene) => scene.draw(canvas)?,
            Err(_) => canvas.fill(canvas.view(), INK),
        }
        canvas.camera = [0, 0];
        let controls = &self.entry().controls;
        canvas.tint([0, 0, font::width(controls) + 6, 9], INK, 70);
        font::write(canvas, [3, 2], 1, WHITE, controls);
        if self.shows_messages {
            font::panel(canvas, &self.messages(), if self.scene.is_ok() { 8 } else { 28 });
        }
        canvas.tint([0, HEIGHT - 9, WIDTH, 9], INK, 85);
        let mut x = 3;
        for (index, entry) in self.menu.iter().enumerate() {
            let label = format!("{} {}", index + 1, entry.name);
            font::write(canvas, [x, HEIGHT - 7], 1, if index == self.chosen { GOLD } else { STEEL }, &label);
            x += font::width(&label) + 9;
        }
        Ok(())
    }

    fn progress(&self) -> Result<Progress> {
        self.scene()?.progress()
    }
}
