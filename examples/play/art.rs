//! The colours and sprites that the scenes share.

use crate::canvas::{Canvas, Colour, Rect, mix, noise};
use terrace::Box3;

pub const INK: Colour = 0x1b1830;
pub const WHITE: Colour = 0xfff6e8;
pub const GOLD: Colour = 0xffd257;
pub const RED: Colour = 0xe5484d;
pub const HAT: Colour = 0x35c7d6;
pub const STEEL: Colour = 0x9aa7c2;
pub const WOOD: Colour = 0xb97a46;
pub const GRASS: Colour = 0x62b653;
pub const ICE: Colour = 0xb5e4f5;
pub const SLIME: Colour = 0xa657d9;
pub const STONE: Colour = 0x9c9bb0;

pub fn lighter(colour: Colour) -> Colour {
    mix(colour, 0xfff4c0, 30)
}

pub fn darker(colour: Colour) -> Colour {
    mix(colour, INK, 30)
}

/// A box's x and y.
pub fn flat(bounds: Box3) -> Rect {
    [bounds.min.x, bounds.min.y, bounds.size.x, bounds.size.y]
}

pub fn on_screen(rect: terrace::Rect) -> Rect {
    [rect.x, rect.y, rect.width, rect.height]
}

fn ink(character: u8, under: Colour) -> Colour {
    match character {
        b'k' => INK,
        b'w' => WHITE,
        b'g' => GOLD,
        b'o' => 0xe8923a,
        b'r' => RED,
        b's' => 0xffcfa3,
        b'c' => HAT,
        b'd' => 0x6b3a2e,
        b'p' => SLIME,
        b'n' => 0x2b3f8f,
        _ => under,
    }
}

#[derive(Clone, Copy)]
pub enum Pose {
    Standing,
    /// With the distance walked, which picks the frame.
    Walking(i32),
    InTheAir,
}

/// The head and trunk of a picture of 8 x 11, facing right.
pub type Figure = [&'static str; 9];

#[rustfmt::skip]
pub const HERO: Figure = [
    "ww.cc...",
    "wwcccc..",
    ".cccccc.",
    ".dssksk.",
    ".dssksk.",
    "r.sssss.",
    ".rrrrrr.",
    "swwwwwws",
    ".wwwwww.",
];

#[rustfmt::skip]
pub const IMP: Figure = [
    "w......w",
    "ww....ww",
    ".rrrrrr.",
    "rrrkrrkr",
    "rrrgrrgr",
    "rrrrrrrr",
    ".rrwkwk.",
    "rkkkkkkr",
    ".kkkkkk.",
];

fn rows(body: &Figure, pose: Pose) -> Vec<&'static str> {
    let strides = [[".nn..nn.", "kk....kk"], ["..nnnn..", "..kk.k.."], ["..nnnn..", "...kk..."]];
    let legs = match pose {
        Pose::Standing => [".nn..nn.", ".kk..kk."],
        Pose::Walking(distance) => strides[distance.div_euclid(6).rem_euclid(3) as usize],
        Pose::InTheAir => [".nn..nkk", "kk......"],
    };
    [&body[..], &legs[..]].concat()
}

pub fn figure(canvas: &mut Canvas, body: &Figure, at: [i32; 2], pose: Pose, facing_left: bool) {
    canvas.stamp(at, &rows(body, pose), facing_left, ink);
}

/// Shows the parts of the hero that have been painted over, faintly.
pub fn silhouette(canvas: &mut Canvas, at: [i32; 2], pose: Pose, facing_left: bool) {
    canvas
        .stamp(at, &rows(&HERO, pose), facing_left, |character, under| mix(under, ink(character, under), 40));
}

/// A monster 8 wide and 7 high, which wobbles.
pub fn slime(canvas: &mut Canvas, at: [i32; 2], tick: i32) {
    let tall = ["..kkkk..", ".kppppk.", "kpwppwpk", "kpkppkpk", "kppppppk", "kppppppk", ".kkkkkk."];
    let squat = ["........", "..kkkk..", ".kppppk.", "kpwppwpk", "kpkppkpk", "kppppppk", "kkkkkkkk"];
    canvas.stamp(at, if tick / 12 % 2 == 0 { &tall } else { &squat }, false, ink);
}

/// A point of a path or a plan.
pub fn dot(canvas: &mut Canvas, [x, y]: [i32; 2]) {
    canvas.tint([x - 1, y, 3, 2], INK, 45);
    canvas.fill([x - 1, y - 1, 2, 2], WHITE);
}

/// A spinning coin in a square of 8.
pub fn coin(canvas: &mut Canvas, [x, y]: [i32; 2], tick: i32) {
    let wide = [".gggg.", "gwgggo", "gwgogo", "gggogo", "gggogo", "gggggo", ".oooo."];
    let narrow = ["..gg..", ".gwgo.", ".gwgo.", ".gggo.", ".gggo.", ".gggo.", "..oo.."];
    let edge = ["..wg..", "..wo..", "..go..", "..go..", "..go..", "..go..", "..oo.."];
    let frames = [wide, wide, narrow, edge, narrow];
    canvas.stamp([x + 1, y], &frames[(tick / 7 + x / 8).rem_euclid(5) as usize], false, ink);
}

/// A flag 16 high, with its pole at x.
pub fn flag(canvas: &mut Canvas, [x, y]: [i32; 2], tick: i32) {
    canvas.fill([x, y, 1, 16], WHITE);
    canvas.fill([x - 1, y - 2, 3, 2], GOLD);
    for column in 0..9 {
        let wave = i32::from(column > 1 && (column - tick / 6).rem_euclid(6) < 3);
        let colour = if wave == 0 { RED } else { darker(RED) };
        canvas.fill([x + 1 + column, y + 1 + wave + column / 3, 1, 7 - column / 3 * 2], colour);
    }
}

/// A block with a lit top and left, and a shaded bottom and right.
pub fn bevel(canvas: &mut Canvas, [x, y, width, height]: Rect, colour: Colour) {
    canvas.fill([x, y, width, height], darker(colour));
    canvas.fill([x, y, width - 1, height - 1], lighter(colour));
    canvas.fill([x + 1, y + 1, width - 2, height - 2], colour);
}

pub fn wooden_box(canvas: &mut Canvas, rect @ [left, top, width, height]: Rect) {
    bevel(canvas, rect, WOOD);
    canvas.paint([left + 2, top + 2, width - 4, height - 4], |x, y, _| {
        let on_brace = ((x - left) * height / width - (y - top)).abs() < 2;
        match (on_brace, (x - left) % 4 == 2) {
            (true, _) => WOOD,
            (false, true) => darker(darker(WOOD)),
            (false, false) => darker(WOOD),
        }
    });
}

/// A riveted plate, for whatever is driven by a motor.
pub fn machine(canvas: &mut Canvas, rect @ [x, y, width, height]: Rect) {
    bevel(canvas, rect, STEEL);
    for top in (y + 2..y + height - 2).step_by(8) {
        for left in (x + 3..x + width - 3).step_by(8) {
            canvas.fill([left, top, 2, 2], darker(darker(STEEL)));
        }
    }
}

/// Courses of bricks, `size` pixels each.
pub fn bricks(x: i32, y: i32, [width, height]: [i32; 2], colour: Colour) -> Colour {
    let course = y.div_euclid(height);
    let along = x + course % 2 * width / 2;
    if y.rem_euclid(height) == height - 1 || along.rem_euclid(width) == 0 {
        mix(colour, INK, 22)
    } else if noise(along.div_euclid(width), course) < 25 {
        mix(colour, INK, 8)
    } else {
        colour
    }
}
