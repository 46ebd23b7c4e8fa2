//! Each scene's script, with what a player must see in it.

mod above;
mod game;
mod horde;
mod hunt;
mod own_map;
mod pond;
mod quarry;
mod side;

use crate::canvas::{Canvas, Colour};
use crate::scene::{Result, Scene};
use crate::script::{self, Beat};
use terrace::Vec3;

/// Plays `beats`, and returns what `look` sees after each tick.
fn watch<S: Scene, T>(scene: &mut S, beats: &[Beat], look: impl Fn(&S) -> Result<T>) -> Result<Vec<T>> {
    let mut seen = Vec::new();
    script::play(scene, beats, |scene| look(scene).map(|it| seen.push(it)))?;
    Ok(seen)
}

/// Plays `beats`, and returns the hero's position after each tick.
fn trail(scene: &mut impl Scene, beats: &[Beat]) -> Result<Vec<Vec3>> {
    watch(scene, beats, position)
}

fn position(scene: &impl Scene) -> Result<Vec3> {
    Ok(scene.progress()?.position)
}

fn picture(scene: &impl Scene) -> Result<Canvas> {
    let mut canvas = Canvas::new();
    scene.draw(&mut canvas)?;
    Ok(canvas)
}

/// How many pixels are drawn in this colour.
fn pixels_of(scene: &impl Scene, colour: Colour) -> Result<usize> {
    Ok(picture(scene)?.pixels.iter().filter(|&&pixel| pixel == colour).count())
}
