//! Plays a scene's script into an animated GIF.

use crate::canvas::{Canvas, Colour, HEIGHT, WIDTH};
use crate::scene::{Result, Scene};
use crate::script::{self, Beat};
use std::borrow::Cow;
use std::io::Write;

const SCALE: usize = 2;

/// A GIF counts in hundredths of a second, so two ticks last 3 or 4 of them.
const TICKS_PER_FRAME: usize = 2;
const DELAYS: [u16; 3] = [3, 4, 3];

pub fn record(scene: &mut impl Scene, beats: &[Beat], out: impl Write) -> Result<()> {
    let mut gif = gif::Encoder::new(out, WIDTH as u16 * SCALE as u16, HEIGHT as u16 * SCALE as u16, &[])?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    let mut canvas = Canvas::new();
    let mut shown = vec![Colour::MAX; canvas.pixels.len()];
    let mut ticks = 0;
    script::play(scene, beats, |scene| {
        if ticks % TICKS_PER_FRAME == 0 {
            scene.draw(&mut canvas)?;
            let delay = DELAYS[ticks / TICKS_PER_FRAME % DELAYS.len()];
            gif.write_frame(&gif::Frame { delay, ..changes(&mut shown, &canvas.pixels) })?;
        }
        ticks += 1;
        Ok(())
    })?;
    Ok(gif.into_inner()?.flush()?)
}

/// A frame of the pixels that differ from `shown`, which it brings up to date. Colours past the 255 that
/// a frame can hold are left for the next one.
fn changes(shown: &mut [Colour], pixels: &[Colour]) -> gif::Frame<'static> {
    let width = WIDTH as usize;
    let changed = || (0..pixels.len()).filter(|&at| shown[at] != pixels[at]);
    let span = |of: &dyn Fn(usize) -> usize| {
        changed().map(of).min().unwrap_or(0)..changed().map(of).max().unwrap_or(0) + 1
    };
    let (columns, rows) = (span(&|at| at % width), span(&|at| at / width));
    let mut palette = vec![Colour::MAX];
    let mut indices = Vec::new();
    for row in rows.clone() {
        let mut line = Vec::new();
        for at in columns.clone().map(|column| row * width + column) {
            let mut index = 0;
            if shown[at] != pixels[at] {
                if palette.len() < 256 && !palette.contains(&pixels[at]) {
                    palette.push(pixels[at]);
                }
                if let Some(found) = palette.iter().position(|&colour| colour == pixels[at]) {
                    (index, shown[at]) = (found as u8, pixels[at]);
                }
            }
            line.extend([index; SCALE]);
        }
        indices.extend(line.repeat(SCALE));
    }
    let [left, top, width, height] =
        [columns.start, rows.start, columns.len(), rows.len()].map(|n| (n * SCALE) as u16);
    gif::Frame {
        left,
        top,
        width,
        height,
        transparent: Some(0),
        dispose: gif::DisposalMethod::Keep,
        palette: Some(palette.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect()),
        buffer: Cow::Owned(indices),
        ..Default::default()
    }
}
