//! A small software frame buffer.

pub const WIDTH: i32 = 384;
pub const HEIGHT: i32 = 224;

/// 0xRRGGBB.
pub type Colour = u32;

/// x, y, width and height in pixels.
pub type Rect = [i32; 4];

pub struct Canvas {
    pub pixels: Vec<Colour>,
    /// The point that is drawn at the top left of the screen.
    pub camera: [i32; 2],
}

impl Canvas {
    pub fn new() -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], camera: [0, 0] }
    }

    /// All that the camera sees.
    pub fn view(&self) -> Rect {
        [self.camera[0], self.camera[1], WIDTH, HEIGHT]
    }

    /// Recolours each pixel of `rect` from its x, y and present colour.
    pub fn paint(&mut self, [x, y, width, height]: Rect, mut colour: impl FnMut(i32, i32, Colour) -> Colour) {
        let [left, top] = self.camera;
        for y in y.max(top)..(y + height).min(top + HEIGHT) {
            for x in x.max(left)..(x + width).min(left + WIDTH) {
                let pixel = &mut self.pixels[((y - top) * WIDTH + x - left) as usize];
                *pixel = colour(x, y, *pixel);
            }
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.paint(rect, |_, _, _| colour);
    }

    pub fn tint(&mut self, rect: Rect, colour: Colour, percent: u32) {
        self.paint(rect, |_, _, under| mix(under, colour, percent));
    }

    pub fn outline(&mut self, [x, y, width, height]: Rect, colour: Colour) {
        let (right, bottom) = (x + width - 1, y + height - 1);
        for side in [[x, y, width, 1], [x, bottom, width, 1], [x, y, 1, height], [right, y, 1, height]] {
            self.fill(side, colour);
        }
    }

    /// Draws rows of characters with their top left at (x, y). `ink` gets each with the colour under it.
    pub fn stamp(
        &mut self,
        [x, y]: [i32; 2],
        rows: &[&str],
        mirrored: bool,
        ink: impl Fn(u8, Colour) -> Colour,
    ) {
        let width = rows[0].len() as i32;
        self.paint([x, y, width, rows.len() as i32], |at_x, at_y, under| {
            let column = if mirrored { x + width - 1 - at_x } else { at_x - x };
            ink(rows[(at_y - y) as usize].as_bytes()[column as usize], under)
        });
    }
}

/// `from`, moved part of the way to `to`.
pub fn mix(from: Colour, to: Colour, percent: u32) -> Colour {
    let channel =
        |shift: u32| ((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100;
    channel(16) << 16 | channel(8) << 8 | channel(0)
}

/// A number from 0 to 99 that looks random and depends only on the place.
pub fn noise(x: i32, y: i32) -> i32 {
    let seed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    (((seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12) % 100) as i32
}
