//! How a body slides.

/// What a body takes along when it leaves a moving platform or a belt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnLeave {
    /// All of the platform's velocity.
    #[default]
    AddVelocity,
    /// The same, but for any part of it that goes down.
    AddUpwardVelocity,
    /// Nothing.
    DoNothing,
}

/// How [`World::move_and_slide`](crate::World::move_and_slide) moves. Angles are given as slopes, rise over run, so
/// that results are the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlideOptions {
    /// The steepest slope that is a floor, or seen from below a ceiling. Any other is a wall. At first it is just over 1.
    pub steepest_floor: f32,
    /// The most that a body which was on a floor sinks to stay on one, in pixels. At first it is 1.
    pub snap: f32,
    /// A body that falls straight on to a sloped floor stays there. On at first.
    pub stop_on_slope: bool,
    /// The speed along a sloped floor is that along a flat one. Otherwise it is less uphill, and more downhill.
    pub constant_speed: bool,
    /// A body does not slide up a wall that it walks into. On at first.
    pub block_on_wall: bool,
    /// A jump goes on along a sloped ceiling. On at first.
    pub slide_on_ceiling: bool,
    /// A body with no down stops at a wall if it goes less than this along it for each pixel into it. At first that
    /// is 15 degrees.
    pub least_slide: f32,
    /// The most surfaces that one move goes on from, from 1 up. At first it is 4.
    pub most_slides: u32,
    /// The layers whose belts and platforms give the body their velocity. At first it is all of them.
    pub platform_layers: u32,
    /// What the body keeps of that velocity when it leaves.
    pub on_leave: OnLeave,
}

impl Default for SlideOptions {
    fn default() -> Self {
        Self {
            steepest_floor: 1.02,
            snap: 1.0,
            stop_on_slope: true,
            constant_speed: false,
            block_on_wall: true,
            slide_on_ceiling: true,
            least_slide: 0.28,
            most_slides: 4,
            platform_layers: u32::MAX,
            on_leave: OnLeave::default(),
        }
    }
}
