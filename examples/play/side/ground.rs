//! Paints ground of any outline from its collision rectangles, so that a map needs no images.

use crate::art::{GRASS, INK, bricks, darker, lighter};
use crate::canvas::{Canvas, Colour, HEIGHT, Rect, WIDTH, mix, noise};

/// The deepest that a pixel's colour depends on the surface, and so how far past the screen to look.
pub const MARGIN: i32 = 16;
const STRIDE: i32 = WIDTH + 2 * MARGIN;

#[derive(Clone, Copy)]
pub enum Material {
    Earth,
    Masonry,
}

/// Ground that reaches the edge of `extent` is painted as if it went on.
pub fn paint(canvas: &mut Canvas, rects: &[Rect], extent: Rect, material: Material) {
    let [left, top] = canvas.camera.map(|at| at - MARGIN);
    let index = |x: i32, y: i32| ((y - top) * STRIDE + x - left) as usize;
    let mut depths = vec![0; (STRIDE * (HEIGHT + 2 * MARGIN)) as usize];
    for mut rect in rects.iter().copied() {
        for (start, size) in [(0, 2), (1, 3)] {
            rect[size] += MARGIN * i32::from(rect[start] + rect[size] == extent[start] + extent[size]);
            if rect[start] == extent[start] {
                (rect[start], rect[size]) = (rect[start] - MARGIN, rect[size] + MARGIN);
            }
        }
        let [x, y, width, height] = rect;
        for y in y.max(top)..(y + height).min(top + HEIGHT + 2 * MARGIN) {
            (x.max(left)..(x + width).min(left + STRIDE)).for_each(|x| depths[index(x, y)] = MARGIN);
        }
    }
    measure_from_the_surface(&mut depths);
    canvas.paint(canvas.view(), |x, y, behind| {
        let depth = depths[index(x, y)];
        let under_air = (1..7).find(|up| depth < 7 && depths[index(x, y - up)] == 0).unwrap_or(7);
        match material {
            Material::Earth if depth == 0 => {
                let blade = noise(x, 0) / 14;
                if blade < 3 && depths[index(x, y + 1 + blade / 2)] > 0 { GRASS } else { behind }
            }
            Material::Earth => earth(x, y, depth, under_air),
            Material::Masonry if depth == 0 => behind,
            Material::Masonry => masonry(x, y, depth, under_air),
        }
    });
}

fn measure_from_the_surface(depths: &mut [i32]) {
    let stride = STRIDE as usize;
    for _direction in 0..2 {
        for at in stride..depths.len() {
            depths[at] = depths[at].min(depths[at - 1] + 1).min(depths[at - stride] + 1);
        }
        depths.reverse();
    }
}

fn earth(x: i32, y: i32, depth: i32, under_air: i32) -> Colour {
    let turf = 3 + noise(x >> 1, 1) % 3;
    let soil = match depth + noise(x >> 1, y >> 1) % 3 {
        ..9 => 0x8a5a48,
        9..15 => 0x67434a,
        _ => 0x47324a,
    };
    match under_air {
        1 => lighter(GRASS),
        _ if under_air < turf => GRASS,
        _ if under_air == turf => darker(GRASS),
        _ if depth == 1 || under_air == turf + 1 => darker(soil),
        _ if noise(x.div_euclid(3), y >> 1) < 5 => mix(soil, 0xffd9b0, 14),
        _ => soil,
    }
}

fn masonry(x: i32, y: i32, depth: i32, under_air: i32) -> Colour {
    let stone = 0x7f86ab;
    match depth {
        1 if under_air == 1 => lighter(stone),
        1 => darker(stone),
        _ => mix(bricks(x, y, [8, 4], stone), INK, (depth / 4 * 21) as u32),
    }
}
