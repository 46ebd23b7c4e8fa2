//! Where a tile or object lies once it is scaled, flipped and turned, and the pixels that it covers.

use crate::geom::outline::{Tracer, check_points, round_half_up};
use crate::map::budget::Budget;
use crate::map::model::{Form, Gid, Object, PlacedTile};
use crate::{Box3, Dir, Result, Vec3};
use std::f64::consts::TAU;

/// The corners of the polygon that stands for a capsule or a turned ellipse.
const CURVE_POINTS: usize = 256;

/// An affine map of the plane: where the unit steps along x and y go, and where the origin goes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    steps: [[f64; 2]; 2],
    origin: [f64; 2],
}

impl Frame {
    fn shift(origin: [f64; 2]) -> Self {
        Self { steps: [[1.0, 0.0], [0.0, 1.0]], origin }
    }

    fn scale([x, y]: [f64; 2]) -> Self {
        Self { steps: [[x, 0.0], [0.0, y]], origin: [0.0; 2] }
    }

    /// Exact for right angles, so that those keep boxes as boxes.
    fn turn(degrees: f64) -> Self {
        let (sine, cosine) = sine_and_cosine(degrees.rem_euclid(360.0) / 360.0);
        Self { steps: [[cosine, sine], [-sine, cosine]], origin: [0.0; 2] }
    }

    /// A tile's flips, within a rectangle of `size`. The diagonal flip swaps the rectangle's sides.
    fn flip(gid: Gid, mut size: [f64; 2]) -> Self {
        let mut frame = Self::shift([0.0; 2]);
        if gid.has(Gid::FLIP_DIAGONAL) {
            frame.steps.reverse();
            size.reverse();
        }
        let flips = [Gid::FLIP_X, Gid::FLIP_Y].map(|flip| f64::from(gid.has(flip)));
        frame.then(Self::scale(flips.map(|flip| 1.0 - 2.0 * flip))).then(Self::shift(product(flips, size)))
    }

    fn then(self, outer: Self) -> Self {
        Self { steps: self.steps.map(|step| outer.vector(step)), origin: outer.point(self.origin) }
    }

    fn vector(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| x * self.steps[0][axis] + y * self.steps[1][axis])
    }

    fn point(self, point: [f64; 2]) -> [f64; 2] {
        let vector = self.vector(point);
        [0, 1].map(|axis| self.origin[axis] + vector[axis])
    }

    fn keeps_axes(self) -> bool {
        self.steps.iter().all(|step| step.contains(&0.0))
    }
}

/// Of a fraction of a whole turn. The system's own sine differs between platforms, and a map must not.
fn sine_and_cosine(turns: f64) -> (f64, f64) {
    let quarters = (turns * 4.0).round();
    let angle = (turns - quarters / 4.0) * TAU;
    let (mut sine, mut cosine) = (1.0, 1.0);
    for order in (1..=9).rev().map(|term| f64::from(2 * term)) {
        sine = 1.0 - sine * angle * angle / (order * (order + 1.0));
        cosine = 1.0 - cosine * angle * angle / (order * (order - 1.0));
    }
    (0..quarters as u32).fold((sine * angle, cosine), |(sine, cosine), _| (cosine, -sine))
}

fn product(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] * b[0], a[1] * b[1]]
}

/// A form of some size, and the frame that places it.
pub(super) struct Figure {
    pub form: Form,
    size: [f64; 2],
    frame: Frame,
}

impl Figure {
    /// A whole cell, from its top left corner, flipped as its tile is.
    pub fn of_cell(gid: Gid, mut size: [f64; 2]) -> Self {
        if gid.has(Gid::FLIP_DIAGONAL) {
            size.reverse();
        }
        Self { form: Form::Rectangle, size, frame: Frame::flip(gid, size) }
    }

    /// What a tile with no shapes fills, from its cell's top left corner.
    pub fn of_square(gid: Gid, (corner, side): ([f64; 2], f64)) -> Self {
        let square = Self::of_cell(gid, [side; 2]);
        Self { frame: square.frame.then(Frame::shift(corner)), ..square }
    }

    /// The part of a tile object that its picture is drawn in.
    pub fn fitted(&self, tile: &PlacedTile) -> Self {
        self.shape_within(tile, &Object { size: tile.size(), ..Object::default() })
    }

    /// The corners of a polygon or a polyline, to the nearest pixel.
    pub fn points(&self, z: i32) -> Vec<Vec3> {
        let (Form::Polygon(points) | Form::Polyline(points)) = &self.form else { return Vec::new() };
        let placed = points.iter().map(|&point| self.frame.point(point).map(round_half_up));
        placed.map(|[x, y]| Vec3::new(x, y, z)).collect()
    }

    /// The picture of a tile in a cell. It stands on the cell's bottom left corner, and may be larger.
    pub fn of_picture(tile: &PlacedTile, cell_size: [f64; 2]) -> Self {
        let size = if tile.tileset.fits_cell { cell_size } else { tile.size() };
        let height = size[usize::from(!tile.gid.has(Gid::FLIP_DIAGONAL))];
        let offset = product(tile.tileset.offset, scale_of(tile, size));
        let frame =
            Frame::flip(tile.gid, size).then(Frame::shift([offset[0], offset[1] + cell_size[1] - height]));
        Self { form: Form::Rectangle, size, frame }
    }

    pub fn of_object(object: &Object, offset: [f64; 2]) -> Self {
        let place =
            Frame::turn(object.rotation).then(Frame::shift(object.position)).then(Frame::shift(offset));
        let Some(tile) = &object.tile else {
            let is_point = matches!(object.form, Form::Rectangle | Form::Ellipse | Form::Capsule)
                && object.size == [0.0; 2];
            let form = if is_point { Form::Note } else { object.form.clone() };
            return Self { form, size: object.size, frame: place };
        };
        let size =
            [0, 1].map(|axis| if object.size[axis] == 0.0 { tile.size()[axis] } else { object.size[axis] });
        let anchor = product(tile.tileset.anchor.unwrap_or([0.0, 1.0]), size);
        let offset = product(tile.tileset.offset, scale_of(tile, size));
        let mut figure = Self::of_cell(tile.gid, size);
        figure.frame =
            figure.frame.then(Frame::shift([0, 1].map(|axis| offset[axis] - anchor[axis]))).then(place);
        figure
    }

    /// A collision shape of `tile`, whose picture this figure is.
    pub fn shape_within(&self, tile: &PlacedTile, shape: &Object) -> Self {
        let scale = scale_of(tile, self.size);
        let drawn = product(tile.size(), scale);
        let margin =
            [0, 1].map(|axis| if drawn[axis] > 0.0 { (self.size[axis] - drawn[axis]) / 2.0 } else { 0.0 });
        let mut figure = Self::of_object(shape, [0.0; 2]);
        figure.frame = figure.frame.then(Frame::scale(scale)).then(Frame::shift(margin)).then(self.frame);
        figure
    }

    /// The triangle under a slope across a rectangle. Any other form is its own slope.
    pub fn slope(&self, up: Dir) -> Self {
        let [width, height] = self.size;
        let peak = [if up == Dir::PosX { width } else { 0.0 }, 0.0];
        let form = match &self.form {
            Form::Rectangle => Form::Polygon([[0.0, height], [width, height], peak].into()),
            other => other.clone(),
        };
        Self { form, ..*self }
    }

    /// The direction on the map that is nearest to the figure's own `dir`.
    pub fn turned(&self, dir: Dir) -> Dir {
        let step = self.frame.steps[dir.index()];
        let axis = usize::from(step[1].abs() > step[0].abs());
        Dir::along(axis, dir.sign() * step[axis].signum() as i32)
    }

    fn outline(&self) -> Vec<[f64; 2]> {
        let [width, height] = self.size;
        let curve = |radius: [f64; 2]| {
            let point = |index| {
                let (sine, cosine) = sine_and_cosine((index as f64 + 0.5) / CURVE_POINTS as f64);
                let at = |axis: usize, unit: f64| {
                    let centre = if unit > 0.0 { self.size[axis] - radius[axis] } else { radius[axis] };
                    centre + unit * radius[axis]
                };
                [at(0, cosine), at(1, sine)]
            };
            (0..CURVE_POINTS).map(point).collect()
        };
        let points = match &self.form {
            Form::Polygon(points) | Form::Polyline(points) if !points.is_empty() => points.to_vec(),
            Form::Ellipse if !self.frame.keeps_axes() => curve([width / 2.0, height / 2.0]),
            Form::Capsule => curve([width.min(height) / 2.0; 2]),
            _ => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
        };
        points.into_iter().map(|point| self.frame.point(point)).collect()
    }

    /// The smallest rectangle around it. A point or a straight line has no extent.
    pub fn bounds(&self, budget: &Budget) -> Result<Box3> {
        let outline = self.checked_outline(budget)?;
        let [[left, top], [right, bottom]] = corners(&outline).map(|corner| corner.map(round_half_up));
        Ok(Box3::rect(left, top, right - left, bottom - top))
    }

    fn checked_outline(&self, budget: &Budget) -> Result<Vec<[f64; 2]>> {
        let outline = self.outline();
        budget.work(8 * outline.len())?;
        check_points(&outline).map(|()| outline)
    }

    /// Its pixels. Something too thin to hold any is one pixel thick, so that it still blocks.
    pub fn trace(&self, budget: &Budget) -> Result<Vec<Box3>> {
        let mut outline = self.checked_outline(budget)?;
        let mut tracer = Tracer::default();
        let [min, max] = corners(&outline);
        let mut boxes = match self.form {
            Form::Note => return Ok(Vec::new()),
            Form::Polyline(_) => tracer.polyline(&outline)?,
            Form::Ellipse if self.frame.keeps_axes() && min[0] < max[0] && min[1] < max[1] => {
                tracer.ellipse(min, [max[0] - min[0], max[1] - min[1]])?
            }
            _ => tracer.polygon(&outline)?,
        };
        if boxes.is_empty() && !matches!(self.form, Form::Polyline(_)) {
            outline.push(outline[0]);
            boxes = tracer.polyline(&outline)?;
        }
        budget.work(16 * tracer.steps)?;
        budget.hold(2 * size_of_val(boxes.as_slice()))?;
        Ok(boxes)
    }
}

/// How much a tile's picture is stretched to be drawn at `size`.
fn scale_of(tile: &PlacedTile, size: [f64; 2]) -> [f64; 2] {
    let own = tile.size();
    let scale = [0, 1].map(|axis| if own[axis] > 0.0 { size[axis] / own[axis] } else { 1.0 });
    if tile.tileset.keeps_aspect { [scale[0].min(scale[1]); 2] } else { scale }
}

fn corners(points: &[[f64; 2]]) -> [[f64; 2]; 2] {
    let extreme = |pick: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(f64::NAN, pick))
    };
    [extreme(f64::min), extreme(f64::max)]
}
