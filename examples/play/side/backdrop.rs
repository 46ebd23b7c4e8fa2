//! What lies behind a side-view scene.

use crate::art::{GOLD, WHITE, WOOD, bricks, darker};
use crate::canvas::{Canvas, HEIGHT, WIDTH, mix, noise};

/// An evening sky over hills, the far ones scrolling least.
pub fn evening(canvas: &mut Canvas) {
    const SKY: [u32; 8] = [0x3b3f86, 0x4d4a94, 0x67559f, 0x8763a6, 0xab72a6, 0xce86a3, 0xeba09c, 0xfbc09a];
    let [left, top] = canvas.camera;
    canvas.paint(canvas.view(), |x, y, _| {
        let (x, y) = (x - left, y - top);
        let sky = SKY[((y + (x + y) % 2 * 3) / 20).min(7) as usize];
        match (x - 206).pow(2) + (y - 132).pow(2) {
            0..400 => 0xfff0c4,
            400..700 => mix(sky, 0xfff0c4, 30),
            _ if y < 60 && noise(x, y) == 0 && noise(y, x) < 15 => mix(sky, WHITE, 60),
            _ => sky,
        }
    });
    for (x, y, length) in [(70, 38, 46), (196, 58, 60), (300, 30, 40), (48, 112, 52), (290, 128, 44)] {
        for (row, inset) in [(0, length / 3), (2, length / 7), (4, 0)] {
            canvas.tint([left + x + inset, top + y + row, length - inset * 5 / 2, 2], 0xffd9d0, 30);
        }
    }
    for (colour, base, period, slowness) in
        [(0xa578a8, 158, 61, 8), (0x7a609b, 178, 43, 4), (0x544b85, 196, 29, 2)]
    {
        for x in 0..WIDTH {
            let along = x + left / slowness + base;
            let peak = |period: i32| (along.rem_euclid(period * 2) - period).abs();
            let ridge = base - peak(period) / 2 - peak(period / 3 + 2) / 3;
            canvas.fill([left + x, top + ridge, 1, HEIGHT], colour);
        }
    }
}

/// A brick wall lit by torches.
pub fn cellar(canvas: &mut Canvas, torches: &[[i32; 2]], tick: i32) {
    canvas.paint(canvas.view(), |x, y, _| bricks(x, y, [16, 8], 0x353052));
    for &[x, y] in torches {
        canvas.paint([x - 30, y - 30, 60, 60], |at_x, at_y, under| {
            let distance = (at_x - x).pow(2) + (at_y - y).pow(2);
            mix(under, 0xff9a4a, [100, 340, 800].iter().filter(|&&ring| distance < ring).count() as u32 * 7)
        });
        let flicker = noise(x, tick / 6) % 2;
        canvas.fill([x - 1, y + 2, 2, 7], darker(WOOD));
        canvas.fill([x - 2, y - 2, 4, 4], 0xe8923a);
        canvas.fill([x - 1 + flicker, y - 5 + flicker, 1, 3], 0xe8923a);
        canvas.fill([x - 1, y - 1 - flicker, 2, 3 + flicker], GOLD);
    }
}
