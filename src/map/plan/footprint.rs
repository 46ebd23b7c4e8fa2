//! Splits a cell or an object into footprints, each with one verdict and its pixels.

use super::figure::Figure;
use crate::geom::outline::Tracer;
use crate::map::budget::Budget;
use crate::map::model::Form;
use crate::map::rules::{Judge, Meaning, Reason, Subject, Verdict};
use crate::{Axis, Box3, Dir, Result, View};

/// The different verdicts on the parts of one thing, each with its reason. There is at least one.
pub(super) type Verdicts = Vec<(Verdict, Reason)>;

pub(super) struct Footprint {
    /// Its `up` is now a direction on the map.
    pub verdict: Verdict,
    /// Flat, not empty, and without overlaps.
    pub boxes: Vec<Box3>,
}

impl Footprint {
    pub fn bounds(&self) -> Box3 {
        let least = |of: fn(&Box3) -> i32| self.boxes.iter().map(of).min().unwrap_or(0);
        let most = |of: fn(&Box3) -> i32| self.boxes.iter().map(of).max().unwrap_or(0);
        let (left, top) = (least(|piece| piece.min.x), least(|piece| piece.min.y));
        Box3::rect(left, top, most(|piece| piece.max().x) - left, most(|piece| piece.max().y) - top)
    }
}

pub(super) fn union(boxes: &[Box3], budget: &Budget) -> Result<Vec<Box3>> {
    let mut tracer = Tracer::default();
    let union = tracer.union(boxes)?;
    budget.work(16 * (tracer.steps + boxes.len()))?;
    budget.hold(2 * size_of_val(union.as_slice()))?;
    Ok(union)
}

/// The footprints of `subject`: its tile's collision shapes within `picture`, or with none, the `whole` of it.
pub(super) fn footprints(
    subject: Subject,
    whole: &Figure,
    picture: &Figure,
    judge: &Judge,
    budget: &Budget,
) -> Result<(Vec<Footprint>, Verdicts)> {
    let mut pieces = Vec::new();
    for (tile, shape) in subject.tile.iter().flat_map(|tile| {
        tile.tile().into_iter().flat_map(move |data| data.shapes.iter().map(move |shape| (tile, shape)))
    }) {
        budget.work(32)?;
        let figure = picture.shape_within(tile, shape);
        if !matches!(figure.form, Form::Note) {
            pieces.push((Subject { shape: Some(&shape.marks), ..subject }, Some(figure)));
        }
    }
    if pieces.is_empty() {
        pieces.push((subject, None));
    }
    let (mut footprints, mut judged): (Vec<Footprint>, Verdicts) = (Vec::new(), Vec::new());
    for (subject, shape) in pieces {
        let (mut verdict, reason) = judge.verdict(subject)?;
        if !verdict.traits.is_empty() {
            verdict.traits = verdict.traits.turned(|dir| whole.turned(dir));
            if verdict.tag == 0 {
                verdict.tag = verdict.traits.made_tag();
            }
        }
        budget.work(judged.len())?;
        if judged.iter().all(|(known, _)| *known != verdict) {
            judged.push((verdict, reason));
        }
        let is_slope = verdict.meaning == Meaning::Stairs && judge.view == View::Side;
        let boxes = match shape {
            _ if verdict.meaning == Meaning::Nothing => continue,
            None if is_slope => whole.slope(verdict.up).trace(budget)?,
            None => whole.trace(budget)?,
            Some(line) if matches!(line.form, Form::Polyline(_)) => {
                pulled_in(line.trace(budget)?, picture.bounds(budget)?)
            }
            Some(shape) => shape.trace(budget)?,
        };
        verdict.up = whole.turned(verdict.up);
        if is_slope {
            verdict.meaning = Meaning::Solid;
        }
        budget.work(footprints.len())?;
        match footprints.iter_mut().find(|footprint| footprint.verdict == verdict) {
            Some(footprint) => footprint.boxes.extend(boxes),
            None if boxes.is_empty() => {}
            None => footprints.push(Footprint { verdict, boxes }),
        }
    }
    for footprint in footprints.iter_mut().filter(|footprint| footprint.boxes.len() > 1) {
        footprint.boxes = union(&footprint.boxes, budget)?;
    }
    if footprints.iter().any(|footprint| footprint.verdict.closed_sides != 0) {
        footprints =
            footprints.into_iter().flat_map(|footprint| one_for_each_side(footprint, whole)).collect();
    }
    Ok((footprints, judged))
}

/// A one-way has one closed face, which flips and turns with its tile or object.
fn one_for_each_side(footprint: Footprint, whole: &Figure) -> Vec<Footprint> {
    if footprint.verdict.closed_sides == 0 {
        return vec![footprint];
    }
    let Footprint { verdict, boxes } = footprint;
    let sides = Dir::ALL.into_iter().filter(|&side| verdict.closed_sides & 1 << side as u8 != 0);
    let facing = |side| Verdict { closed_sides: 1 << whole.turned(side) as u8, ..verdict };
    sides.map(|side| Footprint { verdict: facing(side), boxes: boxes.clone() }).collect()
}

/// A line along the right or bottom edge of a tile belongs to that tile, and not to the next.
fn pulled_in(mut boxes: Vec<Box3>, tile: Box3) -> Vec<Box3> {
    for piece in &mut boxes {
        for axis in [Axis::X, Axis::Y] {
            if piece.max()[axis] == tile.max()[axis] + 1 {
                if piece.size[axis] == 1 {
                    piece.min[axis] -= 1;
                } else {
                    piece.size[axis] -= 1;
                }
            }
        }
    }
    boxes
}
