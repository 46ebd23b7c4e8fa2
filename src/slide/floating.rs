//! The slide of a body with no down, to which every surface is a wall.

use super::margin::{MARGIN, turned_at_speed};
use super::mover::Mover;
use super::options::SlideOptions;
use super::report::{Collision, Slide};
use super::vector::Vector;

/// The velocity stays as it is, since the game steers by it.
pub(crate) fn slide_floating(
    mover: &mut Mover,
    velocity: Vector,
    seconds: f32,
    options: &SlideOptions,
) -> Slide {
    let mut slide = Slide::default();
    let mut meet = |collision: Collision| {
        slide.wall = Some(collision.normal);
        slide.add(collision);
    };
    let (mut motion, mut last) = (velocity * seconds, None);
    let mut has_met = false;
    if let Some((face, depth)) = mover.get_out() {
        meet(Collision { depth, ..mover.collision(&face, motion) });
        has_met = true;
    }
    for _ in 0..options.most_slides {
        let Some((face, rest)) = mover.advance(motion, last) else { break };
        meet(mover.collision(&face, rest));
        has_met = true;
        // The first wall turns the body and takes none of its speed.
        motion = rest.without(face.normal);
        if last.replace(face).is_none() {
            motion = turned_at_speed(rest, face.normal, rest.length(), MARGIN);
        }
        let is_head_on = velocity.across(face.normal) < -velocity.dot(face.normal) * options.least_slide;
        if is_head_on || motion.dot(velocity) <= 0.0 {
            break;
        }
    }
    if !has_met && let Some(face) = mover.resting().into_iter().flatten().next() {
        meet(mover.collision(&face, Vector::ZERO));
    }
    slide.velocity = velocity.0;
    slide
}
