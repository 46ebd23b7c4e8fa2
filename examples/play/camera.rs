//! A camera that follows the hero over a map that is larger than the screen.

use crate::canvas::{HEIGHT, Rect, WIDTH};

/// How far the hero goes from the middle before the camera stirs.
const SLACK: i32 = 16;

pub struct Camera {
    /// What there is to see.
    extent: Rect,
    focus: [i32; 2],
}

impl Camera {
    pub fn new(extent: Rect, focus: [i32; 2]) -> Self {
        Self { extent, focus }
    }

    pub fn follow(&mut self, point: [i32; 2]) {
        for (focus, at) in self.focus.iter_mut().zip(point) {
            let gap = at - *focus;
            *focus += (gap - gap.clamp(-SLACK, SLACK)) / 6;
        }
    }

    /// The point at the top left of the screen. A small map is centred.
    pub fn corner(&self) -> [i32; 2] {
        [(0, WIDTH), (1, HEIGHT)].map(|(axis, screen)| {
            let (least, spare) = (self.extent[axis], self.extent[axis + 2] - screen);
            if spare < 0 {
                least + spare / 2
            } else {
                (self.focus[axis] - screen / 2).clamp(least, least + spare)
            }
        })
    }
}
