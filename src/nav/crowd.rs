//! How the members of a horde treat one another: no step makes two overlap, one that is in the way is gone round,
//! and in a jam those behind make room for the one in front.

use super::footing::depth_of_floor;
use super::pricing::FORBIDDEN;
use super::walker::{Walker, along};
use crate::geom::{Aabb, Dir, View, limits};
use crate::store::{Hot, Kind};
use std::ops::ControlFlow::{Break, Continue};

/// How many of its own widths a body looks to each side for a way round.
const DETOUR: i32 = 4;

/// Another body close by.
#[derive(Clone, Copy, Debug)]
struct Neighbour {
    aabb: Aabb,
    /// 0 if it is not of this horde, so that it counts as coming first.
    turn: u32,
}

#[derive(Debug, Default)]
pub(super) struct Crowd {
    /// By slot, its turn from 1, or 0.
    pub turns: Vec<u32>,
    /// By turn, the way that an earlier body has asked it to go.
    pub asked: Vec<Option<Dir>>,
    /// The bodies round the one whose turn it is, in no order, and how far round.
    neighbours: Vec<Neighbour>,
    pub reach: i32,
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
}

/// The two ways across one along the ground, the right hand first.
fn sides(dir: Dir) -> [Dir; 2] {
    let right = Dir::along(1 - dir.index(), if dir.index() == 0 { dir.sign() } else { -dir.sign() });
    [right, right.opposite()]
}

impl Member<'_, '_> {
    fn aabb(&self) -> Aabb {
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
        let _ = store.near(store.movable_shelves(), region, |slot, other: &Hot| {
            let counts = other.layer & (body.layer | body.mask) != 0 || body.blocks(other);
            if other.kind == Kind::Actor && other.is_movable() && slot != own && counts {
                neighbours.push(Neighbour {
                    aabb: other.aabb,
                    turn: turns.get(slot as usize).copied().unwrap_or(0),
                });
            }
            Continue(())
        });
    }

    /// The neighbours that a box would run into within `pixels` along `dir`. One that it overlaps is none of them.
    fn ahead(&self, aabb: Aabb, dir: Dir, pixels: i32) -> impl Iterator<Item = &Neighbour> {
        let way = aabb.ahead(dir, pixels);
        self.crowd
            .neighbours
            .iter()
            .filter(move |other| other.aabb.overlaps(&way) && !other.aabb.overlaps(&aabb))
    }

    /// How many of `pixels` the body can go before it meets a neighbour.
    fn room(&self, dir: Dir, pixels: i32) -> i32 {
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

    fn is_walled(&self, region: &Aabb) -> bool {
        let store = self.walker.store();
        let wall = |slot: u32| if store.hot(slot).kind == Kind::Actor { Continue(()) } else { Break(()) };
        store.solid_parts(self.walker.slot, region, u32::MAX, |part| wall(part.touch.slot)).is_break()
    }

    /// The way that the body must go before it thinks of its goal: out of an earlier body that it overlaps, or as
    /// it was asked.
    pub fn way_out(&self) -> Option<Dir> {
        let aabb = self.aabb();
        let overlapped =
            self.crowd.neighbours.iter().filter(|other| other.turn < self.turn && other.aabb.overlaps(&aabb));
        let Some(first) = overlapped.min_by_key(|other| (other.turn, other.aabb.lo, other.aabb.hi)) else {
            return self.crowd.asked[self.turn as usize];
        };
        // Bodies on one spot leave it in all four ways.
        let ways = (0..4).map(|index| Dir::ALL[(index + self.turn as usize) % 4]);
        ways.min_by_key(|&dir| aabb.clearance(dir, &first.aabb))
    }

    /// Goes along `dir`, or else to one side and against the `flow`. If it cannot, it passes the request on.
    pub fn give_way(&mut self, dir: Dir, pixels: i32, flow: [i32; 2]) -> bool {
        let (floor, mut across) = (Some(self.walker.position()[2]), sides(dir));
        across.sort_by_key(|side| side.sign() * flow[side.index()]);
        for way in [dir, across[0], across[1]] {
            match self.walk(way, pixels.max(0), floor) {
                (0, Stop::Nothing) => return false,
                (0, Stop::Body) if self.ask(way) => return false,
                (0, _) => {}
                _ => return true,
            }
        }
        false
    }

    /// Asks the bodies that bar the way along `dir` to go that way too, if all have their turn still to come.
    fn ask(&mut self, dir: Dir) -> bool {
        let aabb = self.aabb();
        let may_ask = self.ahead(aabb, dir, 1).all(|other| other.turn > self.turn);
        let Crowd { neighbours, asked, .. } = &mut *self.crowd;
        for other in neighbours.iter().filter(|other| may_ask && other.aabb.overlaps(&aabb.ahead(dir, 1))) {
            if other.turn > self.turn {
                asked[other.turn as usize].get_or_insert(dir);
            }
        }
        may_ask
    }

    /// A body that waits for an earlier one will get its turn. But one that only later ones hold up is the head of
    /// a jam, as when two wedge each other in a door, and they must make room.
    pub fn ask_for_room(&mut self, ways: [Option<Dir>; 2]) {
        let (aabb, ways) = (self.aabb(), ways.into_iter().flatten());
        if ways.clone().all(|dir| self.ahead(aabb, dir, 1).all(|other| other.turn > self.turn)) {
            for dir in ways {
                self.ask(dir);
            }
        }
    }
}
