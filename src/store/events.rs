//! Events, and the queue in which they wait for the game.

use super::Id;
use crate::geom::{Dir, limits};
use crate::memory::clone_in_place;
use std::collections::VecDeque;

/// Something that happened during a call. Its ids may have been removed since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A body began to overlap a sensor, or a grid's sensor cells of one tag.
    #[non_exhaustive]
    Enter {
        /// The sensor or the grid.
        sensor: Id,
        /// What entered.
        body: Id,
        /// The tag of the sensor or the cells.
        tag: u32,
    },
    /// The end of an [`Event::Enter`], whatever caused it.
    #[non_exhaustive]
    Exit {
        /// The sensor or the grid.
        sensor: Id,
        /// What left.
        body: Id,
        /// The tag of the sensor or the cells.
        tag: u32,
    },
    /// A body was pushed against something immovable, and stayed, overlapped.
    #[non_exhaustive]
    Squish {
        /// What was squished.
        body: Id,
        /// The solid or grid whose move did it.
        pusher: Id,
        /// What the body met. `None` for the edge of space.
        blocker: Option<Id>,
        /// The way it was pushed.
        dir: Dir,
    },
    /// A body in a layered world changed level.
    #[non_exhaustive]
    Level {
        /// What changed level.
        body: Id,
        /// The level it left.
        from: i32,
        /// The level it is on.
        to: i32,
    },
    /// A step moved a body with [`REPORT_HITS`](crate::setting::REPORT_HITS) into something.
    #[non_exhaustive]
    Hit {
        /// What moved.
        body: Id,
        /// The body or grid that it met. `None` for the edge of space.
        other: Option<Id>,
        /// The tag of that body, or of the cell.
        tag: u32,
        /// The way it was going.
        dir: Dir,
        /// How fast it was going that way, or along the normal if it bounces, in pixels a second.
        speed: f32,
    },
}

/// A speed is never NaN.
impl Eq for Event {}

#[derive(Debug, Default)]
pub(crate) struct Queue {
    pub waiting: VecDeque<Event>,
    pub overflowed: bool,
}
clone_in_place!(Queue { waiting, overflowed });

impl Queue {
    pub fn push(&mut self, event: Event) {
        if self.waiting.len() < limits::EVENTS {
            self.waiting.push_back(event);
        } else {
            self.overflowed = true;
        }
    }
}
