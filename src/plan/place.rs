//! The places between which a body travels, and the measures of that body.

use crate::drive::{Driver, Input};
use crate::geom::{Aabb, Dir};
use crate::store::{DriveState, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Stance {
    Standing,
    Crouched,
    OnLadder,
    /// In the air, about to jump off the wall on this side. It cannot stay here, so no plan ends here.
    AtWall(Side),
}

/// -1 or 1 along the axis on which the body runs, or 0 for neither.
pub(super) type Side = i8;

/// A pixel and a stance. What the body can do from a place does not depend on how it came there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub stance: Stance,
    /// Where its feet are, counted downwards.
    pub feet: i32,
    /// The least pixel of the body on the axis on which it runs.
    pub x: i32,
}

impl Place {
    pub fn is_restful(&self) -> bool {
        !matches!(self.stance, Stance::AtWall(_))
    }

    /// So many pixels across (`axis` 0) or down (1).
    pub fn shifted(self, axis: u8, by: i16) -> Self {
        let by = i32::from(by);
        if axis == 0 { Self { x: self.x + by, ..self } } else { Self { feet: self.feet + by, ..self } }
    }
}

/// All of a body that a tick reads and changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub aabb: Aabb,
    pub remainder: [f32; 3],
    pub velocity: [f32; 3],
    pub state: DriveState,
    pub lift: ([f32; 3], f32),
}

impl Pose {
    pub fn of(store: &Store, driver: &Driver) -> Self {
        let (hot, cold) = (store.hot(driver.slot), store.cold(driver.slot));
        let (velocity, state, lift) = (driver.velocity, driver.state, (cold.lift_speed, cold.lift_left));
        Self { aabb: hot.aabb, remainder: hot.remainder, velocity, state, lift }
    }
}

/// A body's size and its way down, so that the rest can speak of "across" and "down" whichever those are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub down: Dir,
    pub width: i32,
    pub height: i32,
    /// The height that crouching takes off.
    pub stoop: i32,
}

impl Frame {
    pub fn new(store: &Store, driver: &Driver, down: Dir) -> Self {
        let body = store.hot(driver.slot).aabb;
        let height = body.size(down.index()) + driver.state.crouched_by as i32;
        let crouched = i32::from(driver.tuning.crouch_height);
        let stoop = if crouched > 0 { (height - crouched).max(0) } else { 0 };
        Self { down, width: body.size(1 - down.index()), height, stoop }
    }

    pub fn across(&self) -> usize {
        1 - self.down.index()
    }

    pub fn dir(&self, side: Side) -> Dir {
        Dir::along(self.across(), side.into())
    }

    pub fn input(&self, across: f32, down: f32, jump: bool) -> Input {
        // Adding zero turns -0 into 0.
        let (across, down) = (across + 0.0, down * self.down.sign() as f32 + 0.0);
        if self.across() == 0 { Input::new(across, down, jump) } else { Input::new(down, across, jump) }
    }

    pub fn place(&self, aabb: &Aabb, state: &DriveState) -> Place {
        let stance = match state {
            DriveState { on_ladder: true, .. } => Stance::OnLadder,
            DriveState { crouched_by: 1.., .. } => Stance::Crouched,
            _ => Stance::Standing,
        };
        Place { stance, feet: aabb.front(self.down), x: aabb.lo[self.across()] }
    }

    fn lost_at(&self, place: Place) -> i32 {
        if place.stance == Stance::Crouched { self.stoop } else { 0 }
    }

    pub fn aabb(&self, place: Place) -> Aabb {
        let (mut aabb, height) = (Aabb { lo: [0; 3], hi: [1; 3] }, self.height - self.lost_at(place));
        let least = if self.down.is_positive() { place.feet - height } else { -place.feet };
        (aabb.lo[self.across()], aabb.hi[self.across()]) = (place.x, place.x + self.width);
        (aabb.lo[self.down.index()], aabb.hi[self.down.index()]) = (least, least + height);
        aabb
    }

    /// The body at rest at a place. Its first tick finds the floor.
    pub fn pose(&self, place: Place) -> Pose {
        let state = DriveState {
            on_ladder: place.stance == Stance::OnLadder,
            wall: if let Stance::AtWall(side) = place.stance { Some(self.dir(side)) } else { None },
            crouched_by: self.lost_at(place) as u32,
            ..DriveState::default()
        };
        Pose { aabb: self.aabb(place), remainder: [0.0; 3], velocity: [0.0; 3], state, lift: ([0.0; 3], 0.0) }
    }
}
