//! Surfaces and trees.

use crate::art::{GOLD, GRASS, INK, WHITE, WOOD, darker};
use crate::canvas::{Canvas, Colour, Rect, mix, noise};

/// Higher grass is paler, which tells the levels apart.
pub fn grass(x: i32, y: i32, level: i32) -> Colour {
    let green = mix(mix(GRASS, 0x2f8f62, 45), 0xc8e070, level as u32 * 20);
    let tuft = noise(x >> 2, y >> 2) < 9 && matches!((x & 3, y & 3), (0 | 2, 1) | (1, 2));
    match noise(x, y) {
        0 if noise(y, x) < 12 => [WHITE, GOLD][(x & 1) as usize],
        _ if tuft => mix(green, INK, 18),
        _ => green,
    }
}

pub fn road(x: i32, y: i32) -> Colour {
    if noise(x >> 1, y) < 6 { 0xbd9a68 } else { 0xd6b47e }
}

/// An earth bank, `depth` pixels under its turf.
pub fn cliff(x: i32, depth: i32) -> Colour {
    let turf = 1 + noise(x >> 1, 2) % 3;
    let layer = (depth + noise(x >> 3, 3) % 3) / 5;
    let rock = [0x9a6a4e, 0x8a5a48, 0x7a4f48][(noise((x + layer * 5).div_euclid(7), layer) % 3) as usize];
    match depth - turf {
        ..0 => darker(GRASS),
        0 => darker(darker(rock)),
        _ if (depth + noise(x >> 3, 3) % 3) % 5 == 0 => mix(rock, INK, 18),
        _ => rock,
    }
}

pub fn shade(colour: Colour) -> Colour {
    mix(colour, 0x1b2850, 32)
}

/// What a tree covers, with the middle of its foot at (x, y).
pub fn tree_rect([x, y]: [i32; 2]) -> Rect {
    [x - 12, y - 30, 24, 30]
}

pub fn tree_shadow(canvas: &mut Canvas, [x, y]: [i32; 2]) {
    canvas.paint([x - 9, y - 6, 22, 10], |at_x, at_y, under| {
        if (at_x - x - 2).pow(2) + 5 * (at_y - y + 1).pow(2) < 100 { shade(under) } else { under }
    });
}

pub fn tree(canvas: &mut Canvas, foot @ [x, y]: [i32; 2]) {
    canvas.fill([x - 2, y - 10, 4, 10], darker(WOOD));
    canvas.fill([x - 2, y - 6, 1, 6], WOOD);
    let [leaves, sunlit] = if noise(x, y) < 30 { [0xd9853b, 0xf0ad55] } else { [0x2f8a57, 0x5cb565] };
    for (dx, dy, radius) in [(-5, -14, 7), (5, -14, 7), (0, -21, 9)] {
        canvas.paint(tree_rect(foot), |at_x, at_y, under| {
            let (across, down) = (at_x - x - dx, at_y - y - dy);
            match across + 2 * down + noise(at_x >> 1, at_y >> 1) % 5 {
                _ if across * across + down * down >= radius * radius - 2 => under,
                ..-5 => sunlit,
                -5..8 => leaves,
                _ => darker(leaves),
            }
        });
    }
}
