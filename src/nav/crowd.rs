//! How the members of a horde walk among one another: no step makes two overlap, and one that is in the way is gone
//! round. `jams` and `detours` have what they do when that fails.

use super::aim::Aim;
use super::footing::{depth_of_floor, meeting_box};
use super::pricing::FORBIDDEN;
use super::walker::{Walker, along};
use crate::geom::{Aabb, Dir, View, limits};
use crate::store::{Field, Horde, Hot, Id, Kind};
use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

/// How many of its own widths a body looks to each side for a way round.
const DETOUR: i32 = 4;

/// Another body close by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub aabb: Aabb,
    /// 0 if it is not of this horde, so that it counts as coming first.
    pub turn: u32,
}

/// What has become of a member in this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// Its turn is still to come.
    Waiting,
    /// It was asked to make room and could not. Its turn is still to come.
    BoxedIn,
    /// It has made room, or is trying to, which takes the place of its turn.
    GaveWay,
    /// It is having its turn, or has had it.
    Done,
    /// It is at the goal, or stands in the crowd round that.
    Settled,
    /// Nothing but a wall held it up, so nobody should wait for it.
    Stuck,
}

/// One of the horde, for one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub slot: u32,
    pub status: Status,
    pub distance: f32,
    /// See [`Aim::onward`].
    pub onward: [i32; 2],
}

#[derive(Debug, Default)]
pub(super) struct Crowd {
    /// By slot, its turn from 1, or 0.
    pub turns: Vec<u32>,
    /// By turn. The first stands for all that are not of the horde.
    pub seats: Vec<Seat>,
    /// The bodies round the one whose turn it is, in no order, and how far round.
    pub neighbours: Vec<Neighbour>,
    pub reach: i32,
    /// The turns of those who are yet to be asked for room, for each body of a chain.
    pub to_ask: Vec<u32>,
    /// It is taken out of the world for the length of a tick.
    pub horde: Horde,
    /// Its `yields` of the tick before.
    pub last_yields: BTreeMap<Id, Dir>,
}

/// What lets a tick run without allocating.
#[derive(Debug, Default)]
pub(super) struct HordeBuffers {
    pub crowd: Crowd,
    /// By index in the caller's list.
    pub aims: Vec<Option<Aim>>,
    /// The bits of each body's distance, and then its index.
    pub order: Vec<u64>,
}

/// What cut a step short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Nothing,
    Body,
    /// Or a drop, or forbidden ground.
    Wall,
}

/// The body whose turn it is.
pub(super) struct Member<'a, 'b> {
    pub walker: &'a mut Walker<'b>,
    pub crowd: &'a mut Crowd,
    pub turn: u32,
    pub field: &'a Field,
}

/// The two ways across one along the ground, the right hand first.
pub(super) fn sides(dir: Dir) -> [Dir; 2] {
    let right = Dir::along(1 - dir.index(), if dir.index() == 0 { dir.sign() } else { -dir.sign() });
    [right, right.opposite()]
}

impl Member<'_, '_> {
    pub fn aabb(&self) -> Aabb {
        self.walker.body().aabb
    }

    pub fn look_round(&mut self, reach: i32) {
        self.crowd.reach = reach;
        self.gather(&self.aabb().reach([reach, reach, 0]).reach([-reach, -reach, 0]));
    }

    /// Lists the actors in a region that the body keeps apart from: those on its own layers and in its mask.
    fn gather(&mut self, region: &Aabb) {
        let (store, own, body) = (self.walker.store(), self.walker.slot, self.walker.body());
        let Crowd { turns, neighbours, .. } = &mut *self.crowd;
        neighbours.clear();
        // On stairs, those on the other side of the midline are on another level, and still in the way.
        let (heights, mut region) = (meeting_box(store, own), *region);
        (region.lo[2], region.hi[2]) = (heights.lo[2], heights.hi[2]);
        let _ = store.near(store.movable_shelves(), &region, |slot, other: &Hot| {
            let counts = other.layer & (body.layer | body.mask) != 0 || body.blocks(other);
            if other.kind == Kind::Actor && other.is_movable() && slot != own && counts {
                let mut aabb = other.aabb;
                if !aabb.overlaps_on(2, &body.aabb) {
                    aabb = meeting_box(store, slot);
                }
                neighbours.push(Neighbour { aabb, turn: turns.get(slot as usize).copied().unwrap_or(0) });
            }
            Continue(())
        });
    }

    /// The neighbours that a box would run into within `pixels` along `dir`. One that it overlaps is none of them.
    pub fn ahead(&self, aabb: Aabb, dir: Dir, pixels: i32) -> impl Iterator<Item = &Neighbour> {
        let way = aabb.ahead(dir, pixels);
        self.crowd
            .neighbours
            .iter()
            .filter(move |other| other.aabb.overlaps(&way) && !other.aabb.overlaps(&aabb))
    }

    /// How many of `pixels` the body can go before it meets a neighbour.
    pub fn room(&self, dir: Dir, pixels: i32) -> i32 {
        let aabb = self.aabb();
        self.ahead(aabb, dir, pixels).map(|other| aabb.gap(dir, &other.aabb)).fold(pixels, i32::min)
    }

    pub fn is_body_ahead(&self, dir: Dir) -> bool {
        self.room(dir, 1) == 0
    }

    /// Moves by up to `pixels`, and returns how far it got. With a `floor`, it takes no step that ends below that.
    pub fn walk(&mut self, dir: Dir, pixels: i32, floor: Option<i32>) -> (i32, Stop) {
        if pixels == 0 {
            return (0, Stop::Nothing);
        }
        let (axis, room, start) = (dir.index(), self.room(dir, pixels), self.walker.position());
        if room > 0 && !self.is_safe(dir, room, floor) {
            return (0, Stop::Wall);
        }
        if room > 0 && !self.walker.shift(axis, dir.sign() * room) {
            return ((self.walker.position()[axis] - start[axis]).abs(), Stop::Wall);
        }
        (room, if room < pixels { Stop::Body } else { Stop::Nothing })
    }

    /// Whether a step keeps off forbidden ground and has a floor. Walls are left to the move itself.
    fn is_safe(&mut self, dir: Dir, pixels: i32, floor: Option<i32>) -> bool {
        let (walker, by) = (&mut *self.walker, along(dir.index(), dir.sign() * pixels));
        let (store, from) = (walker.store(), walker.position());
        let to = [from[0] + by[0], from[1] + by[1], from[2]];
        if walker.is_priced() && walker.weight_at(to) >= FORBIDDEN && walker.weight_at(from) < FORBIDDEN {
            return false;
        }
        let is_on_ground = store.ids.contains(store.ground) && {
            let ground = store.hot(store.ground.slot());
            ground.aabb.hi[2] == from[2]
                && walker.body().heeds(ground)
                && ground.aabb.contains_on(0, &Aabb::SPACE)
        };
        let Some(floor) = floor else { return true };
        is_on_ground || walker.stands_at(to) || walker.try_walk(from, by).is_some_and(|end| end[2] >= floor)
    }

    /// Lets a body that has walked off an edge come down, if there is a floor no lower than `z`.
    pub fn settle(&mut self, z: i32) {
        let (here, walker) = (self.walker.position(), &mut *self.walker);
        if z < here[2]
            && !walker.stands_at(here)
            && let Some(depth) = depth_of_floor(walker.store(), walker.slot, here[2] - z)
        {
            if walker.store().view == View::Layered {
                walker.drop_to(here[2] - depth);
            } else {
                walker.shift(2, -depth);
            }
        }
    }

    pub fn hop(&mut self, dir: Dir) -> bool {
        self.walker.hop(dir, limits::HOP)
    }

    /// The side on which there is an opening in the bodies that bar the way along `dir`. Of two, it takes the one
    /// with the sign `leaning`, or else the nearer, or else the right hand, so two that meet step opposite ways.
    pub fn way_round(&mut self, dir: Dir, leaning: i32) -> Option<Dir> {
        let (aabb, [right, left]) = (self.aabb(), sides(dir));
        let is_open = [right, left].map(|side| !self.is_body_ahead(side));
        if is_open == [false; 2] {
            return None;
        }
        let (most, reach) = (DETOUR * aabb.size(right.index()), self.crowd.reach);
        let mut region = aabb.reach([reach, reach, 0]).reach([-reach, -reach, 0]);
        for (side, is_open) in [right, left].into_iter().zip(is_open) {
            region = region.swept(side, if is_open { most } else { 0 });
        }
        self.gather(&region);
        let openings = [right, left].into_iter().filter_map(|side| {
            let (room, mut pixels) = (self.room(side, most), 0);
            let past = |pixels| {
                self.ahead(aabb.moved(side.times(pixels)), dir, 1)
                    .map(|other| aabb.clearance(side, &other.aabb))
                    .max()
            };
            while let Some(further) = past(pixels) {
                pixels = Some(further).filter(|&further| further <= room)?;
            }
            let way = [aabb.ahead(side, pixels), aabb.moved(side.times(pixels)).ahead(dir, 1)];
            (pixels > 0 && !way.iter().any(|part| self.is_walled(part))).then_some((pixels, side))
        });
        openings.min_by_key(|&(pixels, side)| (side.sign() != leaning, pixels)).map(|(_, side)| side)
    }

    pub fn is_walled(&self, region: &Aabb) -> bool {
        let store = self.walker.store();
        let wall = |slot: u32| if store.hot(slot).kind == Kind::Actor { Continue(()) } else { Break(()) };
        store.solid_parts(self.walker.slot, region, u32::MAX, |part| wall(part.touch.slot)).is_break()
    }
}
