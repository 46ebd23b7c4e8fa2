//! The workloads *crowd* and *level* in other engines, each set up to be as fast as it can: merged tiles, actors
//! that are not in the broad phase, and one sliding move a tick.

mod box2d;
mod box2d_level;
mod rapier;

pub use box2d::Box2d;
pub use box2d_level::{Box2dLevel, Met, Plan};
pub use rapier::Rapier;

/// Both engines are tuned for bodies about a metre across.
const METRES_PER_PIXEL: f32 = 1.0 / 8.0;

/// x, y, width and height in pixels.
pub type Rect = [i32; 4];

/// A sliding character mover among still boxes.
pub trait Peer {
    /// A world of `walls`, for actors of `size` pixels.
    fn new(walls: &[Rect], size: [i32; 2]) -> Self;

    /// Moves an actor by its velocity, and bounces it off what it meets.
    fn slide(&self, actor: &mut Actor);
}

/// An actor, in metres and metres a tick.
#[derive(Clone, Copy)]
pub struct Actor {
    centre: [f32; 2],
    velocity: [f32; 2],
}

impl Actor {
    /// An actor that fills `rect`, with a velocity in pixels a tick.
    pub fn new(rect: Rect, velocity: [f32; 2]) -> Self {
        Self { centre: centre_and_half_size(rect).0, velocity: velocity.map(|v| v * METRES_PER_PIXEL) }
    }

    /// Its centre in pixels.
    pub fn centre(&self) -> [f32; 2] {
        self.centre.map(|c| c / METRES_PER_PIXEL)
    }

    fn bounce(&mut self, [nx, ny]: [f32; 2]) {
        let [vx, vy] = self.velocity;
        let into = (vx * nx + vy * ny).min(0.0);
        self.velocity = [vx - 2.0 * into * nx, vy - 2.0 * into * ny];
    }
}

fn centre_and_half_size(rect: Rect) -> ([f32; 2], [f32; 2]) {
    let [x, y, width, height] = rect.map(|pixels| pixels as f32 * METRES_PER_PIXEL);
    ([x + width / 2.0, y + height / 2.0], [width / 2.0, height / 2.0])
}
