//! Draws what a side-view world holds, by its roles and tags.

use super::ground::{self, MARGIN, Material};
use super::{COIN, FLAG, MACHINE, PLATE};
use crate::art::{self, GOLD, STEEL, WHITE, WOOD, darker, flat, lighter, on_screen};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::scene::{Result, TICK};
use terrace::{Box3, DebugRect, Filter, Kind, Rect, Role, Surface, World, tags};

pub fn draw(canvas: &mut Canvas, world: &World, material: Material, extent: Box3, tick: i32) -> Result<()> {
    let [left, top] = canvas.camera.map(|at| at - MARGIN);
    let mut parts = Vec::new();
    world.debug_draw(
        Rect::new(left, top, WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN),
        Filter::ALL,
        &mut parts,
    )?;
    parts.retain(|part| part.kind != Kind::Actor);
    let (earth, things): (Vec<_>, Vec<_>) = parts
        .iter()
        .partition(|part| part.role == Role::Solid && part.kind != Kind::Pushable && part.tag != MACHINE);
    things.into_iter().for_each(|part| draw_part(canvas, part, tick));
    let rects: Vec<_> = earth.iter().map(|part| on_screen(part.rect)).collect();
    ground::paint(canvas, &rects, flat(extent), material);
    earth
        .into_iter()
        .for_each(|part| draw_surface(canvas, on_screen(part.rect), world.surface(part.tag), tick));
    Ok(())
}

/// Paints a belt or ice over the ground that it is part of.
fn draw_surface(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], surface: Surface, tick: i32) {
    let (rect, speed) = ([left, top, width, height.min(8)], surface.belt[0]);
    if speed != 0.0 {
        let (way, run) = (speed.signum() as i32, (tick as f32 * TICK * speed.abs() % 8.0) as i32);
        canvas.paint(rect, |x, y, _| match y - top {
            0 | 7 => STEEL,
            row if (x * way - run + (2 * row - 7).abs() / 2).rem_euclid(8) < 2 => GOLD,
            _ => darker(darker(darker(STEEL))),
        });
    } else if surface.friction < 0.5 {
        canvas.paint(rect, |x, y, _| if y == top || (x + y).rem_euclid(13) < 2 { WHITE } else { art::ICE });
    }
}

fn draw_part(canvas: &mut Canvas, part: &DebugRect, tick: i32) {
    let rect @ [left, top, width, height] = on_screen(part.rect);
    match (part.role, part.tag) {
        _ if part.kind == Kind::Pushable => art::wooden_box(canvas, rect),
        (_, MACHINE) => art::machine(canvas, rect),
        (_, COIN) => art::coin(canvas, [left, top], tick),
        (_, FLAG) => art::flag(canvas, [left + 2, top], tick),
        (_, PLATE) => {}
        (Role::OneWay(_), _) => canvas.paint([left, top, width, height.min(4)], |x, y, _| match y - top {
            0 => lighter(WOOD),
            row if row == 3 || x.rem_euclid(8) == 7 => darker(WOOD),
            _ => WOOD,
        }),
        (_, tags::SPIKES) => {
            canvas.paint(rect, |x, y, behind| match (x.rem_euclid(4), (y - top) * 3 / height) {
                (1, _) | (0, 2) => WHITE,
                (2, 1..) | (3, 2) => STEEL,
                _ => behind,
            })
        }
        (_, tags::LADDER) => canvas.paint(rect, |x, y, behind| match x - left {
            column if column == 1 || column == width - 2 => WOOD,
            _ if y.rem_euclid(4) == 1 => lighter(WOOD),
            _ if y.rem_euclid(4) == 2 => darker(WOOD),
            _ => behind,
        }),
        (_, tags::WATER) => canvas.tint(rect, 0x3f8fe0, 55),
        _ => canvas.tint(rect, GOLD, 20),
    }
}
