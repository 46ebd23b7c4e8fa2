//! What a sliding move reports.

use crate::motion::Hit;

/// The most collisions that one move lists.
const MOST_COLLISIONS: usize = 6;

/// A surface that a move met, or that the body rests against.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The body or cell.
    pub hit: Hit,
    /// The direction away from the surface, of length 1.
    pub normal: [f32; 2],
    /// Where the two touch.
    pub point: [f32; 2],
    /// How far the body went since the collision before.
    pub travel: [f32; 2],
    /// What was left of its move.
    pub rest: [f32; 2],
    /// How far the body was buried in it, or else 0.
    pub depth: f32,
}

/// The result of [`World::move_and_slide`](crate::World::move_and_slide).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// The velocity to go on with.
    pub velocity: [f32; 2],
    /// How far the body went, fractions of a pixel included.
    pub travel: [f32; 2],
    /// The part of that since its last collision.
    pub last_travel: [f32; 2],
    /// The velocity of the platform or belt that it stood on when the move began.
    pub platform_velocity: [f32; 2],
    /// That travel over the time of the move, with the speed of a platform that carried it.
    pub real_velocity: [f32; 2],
    /// The normal of the floor that it is on.
    pub floor: Option<[f32; 2]>,
    /// The normal of the wall that it is on. To a body with no down, every surface is a wall.
    pub wall: Option<[f32; 2]>,
    /// Whether it is on a ceiling.
    pub on_ceiling: bool,
    collisions: [Option<Collision>; MOST_COLLISIONS],
}

impl Slide {
    /// Its first six collisions, in order.
    pub fn collisions(&self) -> impl Iterator<Item = &Collision> {
        self.collisions.iter().map_while(Option::as_ref)
    }

    pub(super) fn add(&mut self, collision: Collision) {
        if let Some(free) = self.collisions.iter_mut().find(|place| place.is_none()) {
            *free = Some(collision);
        }
    }
}
