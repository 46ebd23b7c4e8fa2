//! Pixels to draw on, and the PNG of them.

use crate::options::Outcome;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

/// Red, green, blue and alpha.
pub type Color = [u8; 4];
/// Left, top, right and bottom. The last two are just outside it.
pub type Area = [i64; 4];

/// The side of a letter.
pub const LETTER: i64 = 8;

pub struct Canvas {
    size: [i64; 2],
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(size: [i64; 2], [red, green, blue, _]: Color) -> Self {
        Self { size, pixels: vec![[red, green, blue]; (size[0] * size[1]) as usize] }
    }

    /// The places in `pixels` of those of an area that lie on the canvas.
    fn indices(&self, [left, top, right, bottom]: Area) -> impl Iterator<Item = usize> + use<> {
        let [width, height] = self.size;
        let row = move |y| (left.max(0)..right.min(width)).map(move |x| (y * width + x) as usize);
        (top.max(0)..bottom.min(height)).flat_map(row)
    }

    fn blend(&mut self, index: usize, color: Color) {
        let alpha = u32::from(color[3]);
        for (old, new) in self.pixels[index].iter_mut().zip(color) {
            *old = ((u32::from(*old) * (255 - alpha) + u32::from(new) * alpha) / 255) as u8;
        }
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        self.indices(area).for_each(|index| self.blend(index, color));
    }

    /// Fills areas so that where they overlap is no darker.
    pub fn tint(&mut self, areas: impl Iterator<Item = Area>, color: Color) {
        let mut is_done = vec![false; self.pixels.len()];
        for area in areas {
            let fresh = self.indices(area).filter(|&index| !std::mem::replace(&mut is_done[index], true));
            fresh.for_each(|index| self.blend(index, color));
        }
    }

    pub fn outline(&mut self, [left, top, right, bottom]: Area, width: i64, color: Color) {
        self.fill([left, top, right, top + width], color);
        self.fill([left, bottom - width, right, bottom], color);
        self.fill([left, top, left + width, bottom], color);
        self.fill([right - width, top, right, bottom], color);
    }

    /// An arrow in the middle of `area`, along a step of one pixel such as (0, -1).
    pub fn arrow(&mut self, [left, top, right, bottom]: Area, [dx, dy]: [i64; 2], color: Color) {
        let reach = ((right - left).min(bottom - top) * 3 / 8).clamp(2, 16);
        for along in -reach..=reach {
            let half = if along < 0 { reach / 5 } else { reach - along };
            let [x, y] = [(left + right) / 2 + dx * along, (top + bottom) / 2 + dy * along];
            let [wide, tall] = [half * dy.abs(), half * dx.abs()];
            self.fill([x - wide, y - tall, x + wide + 1, y + tall + 1], color);
        }
    }

    /// Only the command's own words are drawn, so ASCII is enough.
    pub fn text(&mut self, [left, top]: [i64; 2], text: &str, color: Color) {
        for (letter, start) in text.bytes().zip((left..).step_by(LETTER as usize)) {
            for (row, y) in font8x8::legacy::BASIC_LEGACY[usize::from(letter & 127)].into_iter().zip(top..) {
                for x in (0..LETTER).filter(|bit| row >> bit & 1 == 1).map(|bit| start + bit) {
                    self.fill([x, y, x + 1, y + 1], color);
                }
            }
        }
    }

    pub fn save(&self, path: &Path) -> Outcome<()> {
        let [width, height] = self.size.map(|side| side as u32);
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}
