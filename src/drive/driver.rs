//! A tick of the controller, from start to end.

use super::arc::Arc;
use super::tick::{Tick, across};
use super::{Assists, Drive, Input};
use crate::geom::{Dir, View};
use crate::motion::Motion;
use crate::store::setting::GREATEST;
use crate::store::{DriveState, Flags, Store, Tuning};

/// Six ticks of a sixtieth fall short of a tenth of a second by a rounding error, which must not buy a seventh.
const TIMER_SLACK: f32 = 1e-5;

/// The controller of one body, taken out of the store so that a planner can run it without writing it back.
#[derive(Clone, Copy)]
pub(crate) struct Driver {
    pub slot: u32,
    pub tuning: Tuning,
    arc: Arc,
    /// `None` where nothing falls.
    pub down: Option<Dir>,
    pub state: DriveState,
    pub velocity: [f32; 3],
    /// Crouching then raises no events, and the floor is not described.
    pub is_dry_run: bool,
}

impl Driver {
    pub fn load(store: &Store, slot: u32) -> Self {
        let (rare, down) =
            (store.rare(slot), store.down(store.hot(slot)).filter(|_| store.view != View::Layered));
        let (tuning, velocity) = (rare.tuning, store.cold(slot).velocity);
        Self { slot, tuning, arc: Arc::of(&tuning), down, state: rare.drive, velocity, is_dry_run: false }
    }

    pub fn save(&self, store: &mut Store) {
        store.tune_rare(self.slot, |rare| rare.drive = self.state);
        store.tune_speeds(self.slot, |cold| cold.velocity = self.velocity);
        if !store.hot(self.slot).has(Flags::DRIVEN) {
            store.tune(self.slot, |hot, _| hot.set_flag(Flags::DRIVEN, true));
        }
    }

    /// The input is finite, and `seconds` is over 0 and within its limit.
    pub fn tick(&mut self, motion: &mut Motion, input: Input, seconds: f32) -> Drive {
        let Self { slot, ref tuning, ref arc, down, ref mut state, ref mut velocity, is_dry_run } = *self;
        let input = Input::new(input.x.clamp(-1.0, 1.0), input.y.clamp(-1.0, 1.0), input.jump);
        let (assists, report) = (Assists::of(&motion.store, slot), Drive::default());
        if motion.store.view != View::TopDown {
            velocity[2] = 0.0;
        }
        let mut tick = Tick {
            motion,
            slot,
            tuning,
            arc,
            assists,
            input,
            seconds,
            state,
            velocity,
            report,
            is_dry_run,
            is_on_the_level: false,
        };
        match down {
            Some(down) => tick.under_gravity(down),
            None => tick.on_the_flat(),
        }
        tick.finish()
    }
}

impl Tick<'_> {
    fn on_the_flat(&mut self) {
        (self.state.on_ground, self.state.on_ladder) = (true, false);
        self.walk();
        self.move_on_foot(None);
        self.note_floor(self.store().footing(self.slot));
        self.count_down();
    }

    fn under_gravity(&mut self, down: Dir) {
        let is_pressed = self.input.jump && !self.state.jump_held;
        if is_pressed {
            self.state.buffer_left = self.tuning.jump_buffer;
        }
        let (stood, wants_jump) = (self.state.on_ground, is_pressed || self.state.buffer_left > 0.0);

        // The floor of the last tick is trusted, which saves a look. But the game may have thrown the body up since,
        // or put it down on a floor from which it now wants to jump.
        let fall = self.speed(down);
        if fall < 0.0 && stood {
            self.leave_ground();
            self.state.coyote_left = 0.0;
        } else if stood {
            self.set_speed(down, 0.0);
        } else if !self.state.on_ladder && (fall == 0.0 || (fall > 0.0 && wants_jump)) {
            self.lend(self.assists.on_foot(self.tuning));
            self.find_floor(down, true);
            self.report.floor = None;
        }

        self.take_hold(down);
        let climbs = self.state.on_ladder && !(wants_jump && self.tuning.can_jump);
        match across(down) {
            _ if climbs => {}
            Some(across) => {
                self.crouch_or_stand(down);
                self.run(across);
            }
            None => self.walk(),
        }
        if wants_jump && !climbs {
            self.use_press(down, is_pressed);
        }
        let (walks, mut on_ladders) = (self.state.on_ground, true);
        if climbs {
            self.climb(down);
        } else if walks {
            self.move_on_foot(across(down));
        } else {
            on_ladders = self.move_in_the_air(down);
        }
        if !self.state.on_ladder && self.speed(down) >= 0.0 {
            self.find_floor(down, on_ladders);
        }
        // A jump that ends in a low tunnel, or just at a ledge, lands with no speed.
        if !walks && !climbs && self.state.on_ground {
            self.report.landed.get_or_insert(0.0);
        }

        self.count_down();
        if walks || self.state.on_ground {
            self.state.coyote_left = self.tuning.coyote_time;
        }
        self.report.left_ground = stood && !self.state.on_ground;
        self.report.wall_sliding &= !self.state.on_ground;
    }

    fn count_down(&mut self) {
        for (_, left) in self.state.timers_mut() {
            *left = if *left - self.seconds > TIMER_SLACK { *left - self.seconds } else { 0.0 };
        }
    }

    fn finish(mut self) -> Drive {
        // A body at rest is at a whole pixel, so that what it does next does not turn on how it got there.
        // Seen from above it must rest on both axes, as a slide along a wall keeps its progress in the other's remainder.
        let (belt, down) = (self.belt(), self.store().down(self.store().hot(self.slot)));
        let (rests, is_from_above) =
            ([0, 1].map(|a| self.velocity[a] == 0.0 && belt[a] == 0.0), down.and_then(across).is_none());
        for axis in 0..2 {
            if self.state.on_ground && rests[axis] && (rests[1 - axis] || !is_from_above) {
                self.clear_remainder(axis);
            }
        }
        // A normal costs as much as a move, and no dry run reads it.
        if self.report.floor.is_some() && !self.is_dry_run {
            self.report.floor_normal = match down {
                Some(down) if self.is_on_the_level => down.times(-1).map(|part| part as f32),
                Some(down) => self.store().normal(self.slot, down),
                None => [0.0, 0.0, 1.0],
            };
            self.report.floor_tag = self.state.floor_tag;
        }
        self.lend(self.assists);
        self.motion.age_lift_speed(self.slot, self.seconds);
        // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
        *self.velocity = self.velocity.map(|speed| speed.clamp(-GREATEST, GREATEST) + 0.0);
        self.state.jump_held = self.input.jump;
        let DriveState { on_ground, on_ladder, wall, crouched_by, .. } = *self.state;
        Drive {
            velocity: *self.velocity,
            on_ground,
            on_ladder,
            wall,
            crouching: crouched_by > 0,
            ..self.report
        }
    }
}
