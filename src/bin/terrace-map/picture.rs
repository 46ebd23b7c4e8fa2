//! The picture of a map: a panel for each level, and a key to its colours.

use crate::canvas::{Area, Canvas, Color, LETTER};
use crate::hero::Reach;
use crate::options::Outcome;
use crate::pieces::{self, Look, Piece};
use std::collections::BTreeSet;
use terrace::{Box3, Dir, Id, MapWarning, View, World};

const PAPER: Color = [232, 232, 228, 255];
const AIR: Color = [255, 255, 255, 255];
const INK: Color = [20, 20, 24, 255];
/// The tops of the level below, which are the floor in a top-down world.
const BELOW: Color = [205, 208, 215, 255];
const REACHED: Color = [60, 200, 90, 110];
const IN_THE_AIR: Color = [60, 200, 90, 45];
const HERO: Color = [0, 110, 40, 255];
const OBJECT: Color = [0, 130, 140, 255];
const WARNING: Color = [225, 20, 30, 255];

const MARGIN: i64 = 12;
const LINE: i64 = LETTER + 6;
/// The side that the panels together have if no scale is given.
const FITTING_SIDE: f64 = 1400.0;
const MOST_PIXELS: f64 = 64e6;
const MOST_PANELS: usize = 256;

fn key_of(look: Look) -> (&'static str, Color) {
    match look {
        Look::Floor => ("floor", [238, 222, 180, 255]),
        Look::Solid => ("solid", [70, 76, 92, 255]),
        Look::Ramp => ("ramp", [200, 170, 235, 255]),
        Look::Ledge => ("ledge", [205, 130, 150, 255]),
        Look::OneWay => ("one-way", [245, 160, 40, 170]),
        Look::Stairs => ("stairs", [170, 110, 225, 220]),
        Look::Pushable => ("pushable", [150, 95, 50, 255]),
        Look::Sensor => ("sensor", [60, 140, 245, 130]),
        Look::Ladder => ("ladder", [235, 215, 30, 190]),
    }
}

struct Layout {
    /// The pixels of the world that each panel shows.
    shown: Area,
    scale: f64,
    levels: Vec<i32>,
    columns: usize,
}

impl Layout {
    fn new(shown: Area, levels: Vec<i32>, scale: Option<u8>) -> Outcome<Self> {
        let [width, height] = [shown[2] - shown[0], shown[3] - shown[1]].map(|side| side as f64);
        let panels = levels.len() as f64;
        let columns = (panels * height / width).sqrt().ceil().clamp(1.0, panels);
        let fitting = FITTING_SIDE / (width * columns).max(height * (panels / columns).ceil());
        // A pixel of the map is not shrunk away unless the picture would be too large to open.
        let largest =
            (MOST_PIXELS / (width * height * panels)).sqrt().min(32_000.0 / (width * columns).max(height));
        let scale = scale.map_or(fitting.floor().clamp(1.0, 8.0).min(largest), f64::from);
        if scale > largest || levels.len() > MOST_PANELS {
            return Err(format!(
                "the picture would have over {} million pixels or {MOST_PANELS} levels",
                MOST_PIXELS / 1e6
            )
            .into());
        }
        Ok(Self { shown, scale, levels, columns: columns as usize })
    }

    fn scaled(&self, pixels: i64) -> i64 {
        (pixels as f64 * self.scale).round() as i64
    }

    fn panel(&self, index: usize) -> Area {
        let [width, height] = [0, 1].map(|axis| self.scaled(self.shown[axis + 2] - self.shown[axis]).max(1));
        let left = MARGIN + (index % self.columns) as i64 * (width.max(10 * LETTER) + MARGIN);
        let top = MARGIN + LINE + (index / self.columns) as i64 * (height + MARGIN + LINE);
        [left, top, left + width, top + height]
    }

    /// Where a box is drawn, at least a pixel wide, if its level has a panel.
    fn place(&self, bounds: Box3, level: i32) -> Option<Area> {
        let panel = self.panel(self.levels.binary_search(&level).ok()?);
        let at = |pixel: i32, axis: usize| panel[axis] + self.scaled(i64::from(pixel) - self.shown[axis]);
        let [left, top] = [at(bounds.min.x, 0), at(bounds.min.y, 1)];
        Some([left, top, at(bounds.max().x, 0).max(left + 1), at(bounds.max().y, 1).max(top + 1)])
    }
}

pub fn draw(
    world: &World,
    map: Id,
    warnings: &[MapWarning],
    reach: Option<&Reach>,
    scale: Option<u8>,
) -> Outcome<Canvas> {
    let level_of = |bounds: Box3| {
        if world.view() == View::Side { 0 } else { bounds.min.z.div_euclid(world.level_height()) }
    };
    let pieces = pieces::of_map(world, map)?;
    let objects = world.map_objects(map)?.iter().filter(|object| object.body.is_none());
    let objects: Vec<Box3> = objects.map(|object| object.bounds).collect();
    let reached = reach.map_or(&[][..], |reach| &reach.places);
    let flights = reach.map_or(&[][..], |reach| &reach.flights);
    let marks: Vec<(usize, Box3)> =
        (1..).zip(warnings).filter_map(|(number, it)| Some((number, it.place?))).collect();

    let others = || objects.iter().chain(reached).copied().chain(marks.iter().map(|mark| mark.1));
    let levels: BTreeSet<i32> =
        pieces.iter().map(|piece| piece.level).chain(others().map(level_of)).chain([0]).collect();
    let all = pieces.iter().map(|piece| piece.bounds).chain(others()).chain([world.bounds(map)?]);
    let shown = all.fold([i64::MAX, i64::MAX, i64::MIN, i64::MIN], |[left, top, right, bottom], it| {
        [
            left.min(it.min.x.into()),
            top.min(it.min.y.into()),
            right.max(it.max().x.into()),
            bottom.max(it.max().y.into()),
        ]
    });
    let layout = Layout::new(shown, levels.into_iter().collect(), scale)?;

    let looks: BTreeSet<Look> = pieces.iter().map(|piece| piece.look).collect();
    let mut key: Vec<(&str, Color)> = looks.into_iter().map(key_of).collect();
    let extras = [
        ("object", OBJECT, &objects[..]),
        ("reached", REACHED, reached),
        ("in the air", IN_THE_AIR, flights),
    ];
    key.extend(extras.into_iter().filter(|extra| !extra.2.is_empty()).map(|(name, color, _)| (name, color)));
    key.extend(reach.map(|_| ("start", HERO)));
    key.extend(marks.first().map(|_| ("warning", WARNING)));
    let mut canvas = blank(&layout, &key, world.view());

    for piece in pieces.iter().filter(|piece| world.view() == View::TopDown && piece.look == Look::Solid) {
        layout.place(piece.bounds, piece.level + 1).into_iter().for_each(|area| canvas.fill(area, BELOW));
    }
    let draw_all = |canvas: &mut Canvas, pieces: &[Piece]| {
        for piece in pieces {
            layout
                .place(piece.bounds, piece.level)
                .into_iter()
                .for_each(|area| draw_piece(canvas, area, piece));
        }
    };
    // What he walks on is shaded. The rest is drawn over the shade, and so keeps its colour.
    let (walked_on, rest) = pieces.split_at(pieces.partition_point(|piece| piece.look <= Look::Ramp));
    draw_all(&mut canvas, walked_on);
    let place = |bounds: &Box3| layout.place(*bounds, level_of(*bounds));
    // He may jump above the map, or off its sides.
    let clipped = |area: Area| {
        let panel = layout.panel(0);
        [area[0].max(panel[0]), area[1].max(panel[1]), area[2].min(panel[2]), area[3].min(panel[3])]
    };
    canvas.tint(flights.iter().filter_map(place).map(clipped), IN_THE_AIR);
    canvas.tint(reached.iter().filter_map(place), REACHED);
    draw_all(&mut canvas, rest);
    for [left, top, right, bottom] in objects.iter().filter_map(place) {
        // A point would be too small to see.
        let grown = if right - left < 3 && bottom - top < 3 { 3 } else { 0 };
        canvas.outline([left - grown, top - grown, right + grown, bottom + grown], 1 + grown, OBJECT);
    }
    reach.and_then(|reach| place(&reach.start)).into_iter().for_each(|area| canvas.fill(area, HERO));
    let mut corners = Vec::new();
    for (number, area) in marks.iter().filter_map(|(number, bounds)| Some((number, place(bounds)?))) {
        // Warnings about one place have their numbers one under another.
        let earlier = corners.iter().filter(|&&corner| corner == [area[0], area[1]]).count() as i64;
        corners.push([area[0], area[1]]);
        draw_mark(&mut canvas, area, earlier, &number.to_string());
    }
    Ok(canvas)
}

/// Empty panels with their titles, and the key under them.
fn blank(layout: &Layout, key: &[(&str, Color)], view: View) -> Canvas {
    const ENTRY: i64 = 13 * LETTER;
    let width = (layout.panel(layout.columns - 1)[2] + MARGIN).max(4 * ENTRY + 2 * MARGIN);
    let (key_top, in_a_row) =
        (layout.panel(layout.levels.len() - 1)[3] + MARGIN, (width - 2 * MARGIN) / ENTRY);
    let rows = (key.len() as i64 + in_a_row - 1) / in_a_row;
    let mut canvas = Canvas::new([width, key_top + rows * LINE + MARGIN / 2], PAPER);
    for (index, level) in layout.levels.iter().enumerate() {
        let panel = layout.panel(index);
        canvas.fill(panel, AIR);
        if view != View::Side {
            canvas.text([panel[0], panel[1] - LINE], &format!("level {level}"), INK);
        }
    }
    for (&(name, color), index) in key.iter().zip(0..) {
        let [left, top] = [MARGIN + index % in_a_row * ENTRY, key_top + index / in_a_row * LINE];
        canvas.fill([left, top - 1, left + 10, top + 9], color);
        canvas.text([left + 14, top], name, INK);
    }
    canvas
}

fn draw_piece(canvas: &mut Canvas, area @ [left, top, right, bottom]: Area, piece: &Piece) {
    const FACE: Color = [190, 100, 0, 255];
    canvas.fill(area, key_of(piece.look).1);
    match (piece.look, piece.dir) {
        (Look::OneWay, Some(Dir::NegY)) => canvas.fill([left, top, right, top + 2], FACE),
        (Look::OneWay, Some(Dir::PosY)) => canvas.fill([left, bottom - 2, right, bottom], FACE),
        (Look::OneWay, Some(Dir::NegX)) => canvas.fill([left, top, left + 2, bottom], FACE),
        (Look::OneWay, Some(Dir::PosX)) => canvas.fill([right - 2, top, right, bottom], FACE),
        (_, Some(up @ (Dir::PosX | Dir::NegX))) => canvas.arrow(area, [up.sign().into(), 0], INK),
        (_, Some(up)) => canvas.arrow(area, [0, up.sign().into()], INK),
        (_, None) => {}
    }
}

fn draw_mark(canvas: &mut Canvas, [left, top, right, bottom]: Area, row: i64, number: &str) {
    canvas.outline([left - 3, top - 3, right + 3, bottom + 3], 2, WARNING);
    let [x, y] = [left - 3, top - 15 + 12 * row];
    canvas.fill([x, y, x + 4 + LETTER * number.len() as i64, y + 12], WARNING);
    canvas.text([x + 2, y + 2], number, AIR);
}
