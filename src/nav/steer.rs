//! One tick of a horde. Bodies take turns, the nearest to the goal first, so each finds the room that those ahead
//! have just left. All that is kept from tick to tick is in the world, so it works under rollback.

use super::aim::{Aim, aim_of};
use super::cache::Paths;
use super::crowd::{HordeBuffers, Member, Seat, Status, Stop};
use super::follower::Progress;
use super::lattice::{across, length};
use super::walker::{Walker, walked};
use crate::error::{Result, fail};
use crate::geom::{Dir, View, limits};
use crate::memory::reach;
use crate::motion::Motion;
use crate::store::{Field, Id, Onward};
use std::mem::take;
use std::sync::Arc;

impl Paths {
    /// Moves each of the `bodies`, which are live actors, by up to its distance, and fills in its `progress`.
    pub fn steer(
        &mut self,
        motion: &mut Motion,
        (key, field): (u32, &Field),
        bodies: &[Id],
        distance: impl Fn(usize) -> f32,
        progress: &mut [Progress],
    ) -> Result<()> {
        let HordeBuffers { crowd, aims, order } = &mut self.horde;
        let twice = bodies.iter().find(|id| {
            reach(&mut crowd.turns, id.slot() as usize);
            std::mem::replace(&mut crowd.turns[id.slot() as usize], 1) != 0
        });
        if let Some(id) = twice {
            crowd.turns.fill(0);
            fail!(InvalidArgument, "bodies: the id {id} is in the list twice");
        }
        crowd.horde = take(Arc::make_mut(&mut motion.store.navigation.hordes).entry(key).or_default());
        crowd.horde.ticks = crowd.horde.ticks.wrapping_add(1);
        crowd.last_yields = take(&mut crowd.horde.yields);
        motion.gently(|motion| {
            aims.clear();
            aims.extend(bodies.iter().map(|id| aim_of(motion, id.slot(), field)));
            order.clear();
            // The bits of floats that are not negative sort as the floats do.
            let rank = |aim: &Option<Aim>| u64::from(aim.map_or(f32::MAX, |aim| aim.distance).to_bits());
            order.extend((0..).zip(&*aims).map(|(index, aim)| rank(aim) << 32 | index));
            order.sort_unstable();
            let indices = || order.iter().map(|&entry| entry as u32 as usize);
            (1..).zip(indices()).for_each(|(turn, index)| crowd.turns[bodies[index].slot() as usize] = turn);
            crowd.seats.clear();
            crowd.seats.push(Seat { slot: 0, status: Status::Done, distance: 0.0, onward: [0, 0] });
            crowd.seats.extend(indices().map(|index| {
                Seat {
                    slot: bodies[index].slot(),
                    status: Status::Waiting,
                    distance: distance(index),
                    onward: aims[index]
                        .map_or([0, 0], |aim| aim.onward(motion.store.hot(bodies[index].slot()).aabb.lo)),
                }
            }));
            for (turn, index) in (1..).zip(indices()) {
                let Seat { slot, status, distance, .. } = crowd.seats[turn as usize];
                progress[index] = match status {
                    Status::GaveWay => Progress::Moving,
                    _ => Walker::with(motion, slot, &field.pricing, |walker| {
                        Member { walker, crowd, turn, field }.take_turn(aims[index], distance)
                    }),
                };
            }
        });
        Arc::make_mut(&mut motion.store.navigation.hordes).insert(key, take(&mut crowd.horde));
        bodies.iter().for_each(|id| crowd.turns[id.slot() as usize] = 0);
        Ok(())
    }
}

impl Member<'_, '_> {
    fn take_turn(&mut self, mut aim: Option<Aim>, distance: f32) -> Progress {
        let (slot, field) = (self.walker.slot, self.field);
        self.set_status(Status::Done);
        // The remainder along x keeps the fraction of a pixel, whichever way the body goes.
        let mut allowance = self.walker.body().remainder[0] + distance;
        let progress = loop {
            // No stretch is longer than this, so that only the bodies close by need looking at.
            let pixels =
                ((allowance * std::f32::consts::SQRT_2 + 0.5) as i32).min(field.cell[0] + field.cell[1]);
            self.look_round(pixels);
            let here = self.walker.position();
            if let Some(dir) = self.way_out() {
                let pixels = ((allowance + 0.5) as i32).min(pixels);
                allowance -= pixels as f32;
                let has_moved = self.give_way(dir, pixels, 0, None);
                break if has_moved || pixels == 0 { Progress::Moving } else { Progress::Blocked };
            }
            let Some(now) = aim else { break Progress::Blocked };
            let straight = ((allowance + 0.5) as i32).min(pixels);
            if self.follow_detour(straight) {
                allowance -= straight as f32;
                break Progress::Moving;
            }
            let progress = match now.by {
                Onward::Link => Progress::AtLink,
                Onward::End => Progress::Blocked,
                Onward::Goal if now.point == here => Progress::Arrived,
                _ if across(here, now.point) == [0, 0] => self.change_height(now.point[2], &mut allowance),
                _ => self.head_for(&now, &mut allowance),
            };
            if progress == Progress::Moving && field.zone.has(self.walker.position()) {
                break Progress::Arrived;
            }
            if progress != Progress::Moving || allowance < 0.5 || self.walker.position() != now.point {
                break progress;
            }
            // Even a drop that takes no time uses some up, so that no field can keep a turn from ending.
            allowance -= f32::from(across(here, now.point) == [0, 0]) / 4.0;
            aim = self.walker.aim(field);
        };
        let is_at_end = progress == Progress::Arrived || aim.is_some_and(|aim| aim.by == Onward::End);
        if is_at_end || (aim.is_some() && self.is_by_crowd_at_goal(1)) {
            self.set_status(Status::Settled);
        }
        if let Some(aim) = aim.filter(|aim| progress == Progress::Blocked && aim.by != Onward::End) {
            self.consider_detour(aim.distance);
        }
        // However slow it is, a body that is held up tries again in every tick, so that room is kept for it.
        let allowance = if progress == Progress::Blocked { 0.5 } else { allowance };
        self.walker.motion.store.remainder_mut(slot)[0] =
            if allowance.abs() <= 0.5 { allowance } else { 0.0 };
        progress
    }

    fn change_height(&mut self, z: i32, allowance: &mut f32) -> Progress {
        if self.walker.store().view != View::TopDown {
            return if self.walker.drop_to(z) == Progress::Arrived {
                Progress::Moving
            } else {
                Progress::Blocked
            };
        }
        let most = ((*allowance + 0.5) as i32).min(limits::MOVE);
        let pixels = (z - self.walker.position()[2]).clamp(-most, most);
        *allowance -= pixels.abs() as f32;
        let is_free =
            if pixels > 0 { self.walker.climb_ladder(pixels) } else { self.walker.shift(2, pixels) };
        if is_free { Progress::Moving } else { Progress::Blocked }
    }

    /// Goes straight for an aim, slides along what is in the way, and steps round other bodies.
    fn head_for(&mut self, aim: &Aim, allowance: &mut f32) -> Progress {
        let (start, floor) = (self.walker.position(), self.walker.position()[2].min(aim.point[2]));
        let left = across(start, aim.point);
        let all = left[0].abs() + left[1].abs();
        let price = length(left) as f32 / all as f32;
        let pixels = ((*allowance / price + 0.5) as i32).min(all).min(self.crowd.reach);
        if pixels <= 0 {
            return Progress::Moving;
        }
        *allowance -= pixels as f32 * price;
        // The main axis is the field's, not the aim's, or a body that steps aside would turn back to its line.
        // On a diagonal it is the one that is barred, for the same reason.
        let dirs = [0, 1].map(|a| Dir::along(a, if left[a] < 0 { -1 } else { 1 }));
        let is_barred = |a: usize| !aim.flow.contains(&0) && self.is_body_ahead(dirs[a]);
        let weight = |a: usize| (left[a] != 0, is_barred(a), aim.flow[a].abs(), left[a].abs());
        let (main, side) = if weight(0) >= weight(1) { (0, 1) } else { (1, 0) };
        let share = walked(left, pixels)[main].abs();
        // On its line it takes the very steps that the field was made of, which may cross a crack.
        let floor = (left[side] != 0).then_some(floor);

        let (mut spare, mut stop) = (pixels, Stop::Nothing);
        let mut go = |member: &mut Self, axis: usize, most: i32| {
            let wanted = most.min(spare).min((aim.point[axis] - member.walker.position()[axis]).abs());
            let (moved, stop) = member.walk(dirs[axis], wanted, floor);
            spare -= moved;
            (stop, spare)
        };
        if share > 0 || self.is_body_ahead(dirs[main]) {
            stop = go(self, main, share.max(1)).0;
        }
        if stop == Stop::Body {
            let spare = go(self, main, 0).1;
            // The head of a jam asks for room only if it cannot go on along the other axis. Those who bar its way may
            // be in a dead end beside a door, and would come straight back.
            if spare > 0
                && self.is_head_of_jam([dirs[main]].into_iter())
                && (go(self, side, i32::MAX).1 < spare || self.make_room(dirs[main], 0))
            {
                go(self, main, i32::MAX);
                self.settle(aim.point[2]);
                return if self.walker.position() == start { Progress::Blocked } else { Progress::Moving };
            }
            if self.step_round(dirs[main], aim.flow[side].signum(), spare, aim.distance) {
                return Progress::Moving;
            }
        }
        if stop == Stop::Wall && aim.by == Onward::Hop && self.hop(dirs[main]) {
            return Progress::Hopped;
        }
        let may_slide = stop != Stop::Body || aim.flow[side] != 0;
        if may_slide && go(self, side, i32::MAX).1 > 0 && stop == Stop::Nothing {
            go(self, main, i32::MAX);
        }
        if self.walker.position() == start {
            let axes = [main, side].into_iter().filter(|&a| left[a] != 0);
            if !axes.clone().any(|a| self.is_body_ahead(dirs[a])) {
                self.set_status(Status::Stuck);
            } else if left[side] != 0
                && self.is_head_of_jam(axes.map(|a| dirs[a]))
                && self.make_room(dirs[side], 0)
            {
                go(self, side, i32::MAX);
            }
        }
        self.settle(aim.point[2]);
        if self.walker.position() == start { Progress::Blocked } else { Progress::Moving }
    }
}
