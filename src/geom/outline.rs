//! Polygons, polylines and ellipses as boxes of whole pixels.
//!
//! A pixel belongs to a figure when its centre does. A centre exactly on a slanted edge is inside, so a
//! slope is the same staircase however it is flipped. Upright and level edges round half up, so a
//! rectangle keeps its size wherever it lies.
//!
//! Figures are cut into upright strips, so the top of every box is a surface of the figure. A one-way
//! blocks at the top of each of its boxes, and would catch a body inside it if it were cut into rows.

use super::{Box3, limits};
use crate::error::{Result, fail};

/// The most crossings of an edge with a column, or steps along a line, for one figure.
const MOST_STEPS: usize = 1 << 22;
/// The most points in a figure, and the most boxes made from it.
const MOST_PIECES: usize = 1 << 18;
/// Keeps a centre that is on a slanted edge inside despite rounding, in pixels.
const TIE: f64 = 1e-6;

/// The pixels inside a polygon, as upright strips that do not overlap, at z = 0 and one pixel tall.
///
/// The last point joins the first, and either winding will do. Where edges cross, the even-odd rule holds.
/// A polygon too thin to hold the centre of any pixel gives no boxes.
///
/// ```
/// use terrace::{Box3, polygon_boxes};
///
/// let slope = polygon_boxes(&[[0.0, 2.0], [2.0, 0.0], [2.0, 2.0]])?;
/// assert_eq!(slope, [Box3::rect(0, 1, 1, 1), Box3::rect(1, 0, 1, 2)]);
/// # Ok::<(), terrace::Error>(())
/// ```
///
/// # Errors
/// Fewer than three points, a point that is not finite or is outside space, or a figure so large and
/// intricate that it needs more than 2^18 boxes or 2^22 steps.
pub fn polygon_boxes(points: &[[f32; 2]]) -> Result<Vec<Box3>> {
    Tracer::default().polygon(&widen(points, 3)?)
}

/// The pixels along an open line, one pixel thick, as boxes that do not overlap.
///
/// A level line covers the row below it and an upright one the column to its right, so a body stands
/// exactly on the line. No body can slip through it.
///
/// # Errors
/// As [`polygon_boxes`], but two points are enough.
pub fn polyline_boxes(points: &[[f32; 2]]) -> Result<Vec<Box3>> {
    Tracer::default().polyline(&widen(points, 2)?)
}

/// The pixels inside the ellipse that fills a rectangle, as boxes that do not overlap.
///
/// # Errors
/// A size that is not positive, and otherwise as [`polygon_boxes`].
pub fn ellipse_boxes(x: f32, y: f32, width: f32, height: f32) -> Result<Vec<Box3>> {
    Tracer::default().ellipse([x.into(), y.into()], [width.into(), height.into()])
}

fn widen(points: &[[f32; 2]], least: usize) -> Result<Vec<[f64; 2]>> {
    if points.len() < least {
        fail!(InvalidArgument, "points: {} given, but at least {least} are needed", points.len());
    }
    check_pieces(points.len())?;
    Ok(points.iter().map(|point| point.map(f64::from)).collect())
}

fn check_pieces(count: usize) -> Result<()> {
    if count > MOST_PIECES {
        fail!(Limit, "the outline has more than {MOST_PIECES} points or boxes");
    }
    Ok(())
}

/// Refuses points that are not finite or lie outside space.
pub(crate) fn check_points(points: &[[f64; 2]]) -> Result<()> {
    for [x, y] in points {
        if !(x.is_finite() && y.is_finite()) {
            fail!(InvalidArgument, "the point ({x}, {y}) is not finite");
        }
        if x.abs().max(y.abs()) > f64::from(limits::SPACE) {
            fail!(Limit, "the point ({x:e}, {y:e}) is outside space, which ends at 2^28");
        }
    }
    check_pieces(points.len())
}

/// The nearest line between pixels.
pub(crate) fn round_half_up(position: f64) -> i32 {
    (position + 0.5).floor() as i32
}

/// The first pixel whose centre is at or past `position`.
fn first_pixel_from(position: f64) -> i32 {
    (position - 0.5 - TIE).ceil() as i32
}

/// The first pixel whose centre is past `position`.
fn first_pixel_after(position: f64) -> i32 {
    round_half_up(position + TIE)
}

struct Edge {
    left: [f64; 2],
    right: [f64; 2],
    /// The columns whose centres it crosses.
    columns: [i32; 2],
    winding: i32,
}

impl Edge {
    fn between(from: [f64; 2], to: [f64; 2]) -> Self {
        let (left, right, winding) = if from[0] < to[0] { (from, to, 1) } else { (to, from, -1) };
        Self { left, right, columns: [round_half_up(left[0]), round_half_up(right[0])], winding }
    }

    fn is_level(&self) -> bool {
        self.left[1] == self.right[1]
    }

    fn y_at(&self, column: i32) -> f64 {
        let rise = (f64::from(column) + 0.5 - self.left[0]) * (self.right[1] - self.left[1]);
        self.left[1] + rise / (self.right[0] - self.left[0])
    }
}

/// Turns figures into boxes, and counts the work of all of them against one bound.
#[derive(Default)]
pub(crate) struct Tracer {
    pub steps: usize,
}

impl Tracer {
    fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps > MOST_STEPS {
            fail!(Limit, "the outline is too large: tracing it takes more than {MOST_STEPS} steps");
        }
        Ok(())
    }

    pub fn polygon(&mut self, points: &[[f64; 2]]) -> Result<Vec<Box3>> {
        check_points(points)?;
        let ends = points.iter().zip(points.iter().cycle().skip(1));
        self.fill(ends.map(|(&from, &to)| Edge::between(from, to)).collect(), |winding| winding & 1 != 0)
    }

    /// The pixels of all the boxes, each once. Equal sets of pixels give equal lists.
    pub fn union(&mut self, boxes: &[Box3]) -> Result<Vec<Box3>> {
        check_pieces(boxes.len())?;
        let sides = boxes.iter().flat_map(|piece| {
            let [left, top, right, bottom] =
                [piece.min.x, piece.min.y, piece.max().x, piece.max().y].map(f64::from);
            [Edge::between([left, top], [right, top]), Edge::between([right, bottom], [left, bottom])]
        });
        self.fill(sides.collect(), |winding| winding != 0)
    }

    pub fn ellipse(&mut self, min: [f64; 2], size: [f64; 2]) -> Result<Vec<Box3>> {
        check_points(&[min, [min[0] + size[0], min[1] + size[1]]])?;
        if size[0] <= 0.0 || size[1] <= 0.0 {
            fail!(InvalidArgument, "the size of an ellipse must be positive, not {} by {}", size[0], size[1]);
        }
        let radius = size.map(|extent| extent / 2.0);
        let centre = [min[0] + radius[0], min[1] + radius[1]];
        let columns = first_pixel_from(min[0])..first_pixel_after(min[0] + size[0]);
        self.spend(2 * columns.len())?;
        let mut strips = Strips::default();
        for column in columns {
            let across = (f64::from(column) + 0.5 - centre[0]) / radius[0];
            let reach = radius[1] * (1.0 - across * across).max(0.0).sqrt();
            strips.add_span(first_pixel_from(centre[1] - reach), first_pixel_after(centre[1] + reach));
            strips.end_columns(column, column + 1)?;
        }
        Ok(strips.boxes)
    }

    pub fn polyline(&mut self, points: &[[f64; 2]]) -> Result<Vec<Box3>> {
        check_points(points)?;
        let mut pen = Pen::default();
        for pair in points.windows(2) {
            self.draw_segment(&mut pen, pair[0], pair[1])?;
        }
        if let Some(start) = pen.start.filter(|_| points.first() == points.last()) {
            pen.draw(start, start);
        }
        self.union(&pen.boxes)
    }

    /// One pixel for each pixel centre that the segment passes along its longer axis.
    fn draw_segment(&mut self, pen: &mut Pen, from: [f64; 2], to: [f64; 2]) -> Result<()> {
        let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let short = 1 - long;
        let (start, end) = (round_half_up(from[long]), round_half_up(to[long]));
        let count = (end - start).abs();
        let along = |step: i32| if start < end { start + step } else { start - 1 - step };
        let pixel = |along: i32, across: i32| if long == 0 { [along, across] } else { [across, along] };
        if count > 0 && from[short] == to[short] {
            let across = round_half_up(from[short]);
            pen.draw(pixel(along(0), across), pixel(along(count - 1), across));
            return Ok(());
        }
        self.spend(count as usize)?;
        for along in (0..count).map(along) {
            let run = (f64::from(along) + 0.5 - from[long]) * (to[short] - from[short]);
            let at = pixel(along, first_pixel_from(from[short] + run / (to[long] - from[long])));
            pen.draw(at, at);
            check_pieces(pen.boxes.len())?;
        }
        Ok(())
    }

    fn fill(&mut self, mut edges: Vec<Edge>, is_inside: fn(i32) -> bool) -> Result<Vec<Box3>> {
        edges.retain(|edge| edge.columns[0] < edge.columns[1]);
        edges.sort_by_key(|edge| edge.columns[0]);
        let mut waiting = edges.iter().peekable();
        let mut crossings: Vec<(f64, &Edge)> = Vec::new();
        let mut strips = Strips::default();
        let mut column = i32::MIN;
        while !crossings.is_empty() || waiting.peek().is_some() {
            while let Some(edge) = waiting.next_if(|edge| edge.columns[0] == column) {
                crossings.push((0.0, edge));
            }
            self.spend(crossings.len())?;
            // Between level edges every column is the same, so all of them are taken at once.
            let mut next_column = waiting.peek().map_or(i32::MAX, |edge| edge.columns[0]);
            for (y, edge) in &mut crossings {
                *y = edge.y_at(column);
                next_column = next_column.min(if edge.is_level() { edge.columns[1] } else { column + 1 });
            }
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (mut winding, mut top) = (0, 0);
            for &(y, edge) in &crossings {
                if !is_inside(winding) {
                    top = if edge.is_level() { round_half_up(y) } else { first_pixel_from(y) };
                }
                winding += edge.winding;
                if !is_inside(winding) {
                    strips.add_span(top, first_pixel_after(y));
                }
            }
            strips.end_columns(column, next_column)?;
            column = next_column;
            crossings.retain(|(_, edge)| edge.columns[1] > column);
        }
        Ok(strips.boxes)
    }
}

/// Draws runs of pixels, and fills any gap between one run and the next.
#[derive(Default)]
struct Pen {
    boxes: Vec<Box3>,
    start: Option<[i32; 2]>,
    at: [i32; 2],
}

impl Pen {
    fn draw(&mut self, from: [i32; 2], to: [i32; 2]) {
        if self.start.is_none() {
            (self.start, self.at) = (Some(from), from);
        }
        while (0..2).any(|axis| (from[axis] - self.at[axis]).abs() > 1) {
            self.at = [0, 1].map(|axis| self.at[axis] + (from[axis] - self.at[axis]).signum());
            self.boxes.push(Box3::rect(self.at[0], self.at[1], 1, 1));
        }
        let [width, height] = [0, 1].map(|axis| (to[axis] - from[axis]).abs() + 1);
        self.boxes.push(Box3::rect(from[0].min(to[0]), from[1].min(to[1]), width, height));
        self.at = to;
    }
}

/// Takes spans from top to bottom and left to right, and widens a box while its span repeats.
#[derive(Default)]
struct Strips {
    boxes: Vec<Box3>,
    spans: Vec<[i32; 2]>,
    /// The boxes that reach the last column, from top to bottom.
    open: Vec<usize>,
}

impl Strips {
    fn add_span(&mut self, top: i32, bottom: i32) {
        match self.spans.last_mut() {
            _ if top >= bottom => {}
            Some(last) if top <= last[1] => last[1] = last[1].max(bottom),
            _ => self.spans.push([top, bottom]),
        }
    }

    fn end_columns(&mut self, left: i32, right: i32) -> Result<()> {
        let mut before = std::mem::take(&mut self.open).into_iter().peekable();
        for [top, bottom] in self.spans.drain(..) {
            while before.next_if(|&index| self.boxes[index].min.y < top).is_some() {}
            let same = before.next_if(|&i| self.boxes[i].min.y == top && self.boxes[i].max().y == bottom);
            self.open.push(same.unwrap_or(self.boxes.len()));
            match same {
                Some(index) => self.boxes[index].size.x += right - left,
                None => self.boxes.push(Box3::rect(left, top, right - left, bottom - top)),
            }
        }
        check_pieces(self.boxes.len())
    }
}
