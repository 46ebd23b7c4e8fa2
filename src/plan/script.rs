//! Scripts: the inputs of a jump, a drop or a fall, as a few numbers.

use super::place::{Side, Stance};
use super::steering::LONGEST_FLIGHT;
use super::trial::Trial;

/// A tick that no flight comes to.
pub(super) const NEVER: u16 = u16::MAX;
/// A body that is to walk off a ledge has this many seconds to get there.
const LONGEST_APPROACH: f32 = 0.5;
/// A flight that starts a pixel or two off meets its ladder or wall about this many seconds early or late.
const LEEWAY: f32 = 0.1;

/// How a body leaves the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// As it is.
    Here,
    /// At speed, after a run-up from this many pixels back.
    RunUp(u16),
    /// By less than a pixel a tick, so that it finds a hole no wider than itself.
    Creep,
    /// Through a one-way.
    Drop,
}

/// How a flight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Landing,
    /// At this tick it takes hold of a ladder.
    Ladder(u16),
    /// At this tick it is ready for a wall jump.
    Wall(u16),
}

/// Times are in ticks from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Script {
    pub start: Start,
    pub jump_at: u16,
    pub hold: u16,
    /// The time from each jump to the next, for as long as there are extra ones.
    pub again: u16,
    /// The stick is at `first` until `turn_at`, and then at `second`.
    pub first: Side,
    pub turn_at: u16,
    pub second: Side,
    /// A crouched body stays so, and fits through more.
    pub ducks: bool,
    pub end: End,
}

impl Script {
    /// With no jump and no turn.
    pub const fn new(start: Start, first: Side) -> Self {
        Self {
            start,
            jump_at: NEVER,
            hold: 0,
            again: NEVER,
            first,
            turn_at: NEVER,
            second: 0,
            ducks: false,
            end: End::Landing,
        }
    }

    pub const fn jumping(self, jump_at: u16, hold: u16) -> Self {
        Self { jump_at, hold, ..self }
    }
}

impl Trial<'_, '_> {
    /// The side on which the next press would jump off a wall.
    pub fn wall_to_jump_off(&self) -> Option<Side> {
        let (state, tuning) = (&self.pilot.driver.state, &self.pilot.driver.tuning);
        let is_ready =
            tuning.wall_jump_speed > 0.0 && !state.jump_held && !state.on_ground && state.coyote_left == 0.0;
        state
            .wall
            .filter(|_| is_ready && self.place().stance == Stance::Standing)
            .map(|wall| wall.sign() as Side)
    }

    fn presses(&self, script: &Script, tick: u16) -> bool {
        let (driver, down) = (&self.pilot.driver, self.pilot.frame.down);
        let Some(since) = tick.checked_sub(script.jump_at) else { return false };
        let number = (since / script.again).min(driver.tuning.extra_jumps);
        let (phase, is_last) = (since - number * script.again, number == driver.tuning.extra_jumps);
        // It lets go once it slides down a wall, so as to be ready to jump off it.
        let slides = driver.state.wall.is_some() && driver.velocity[down.index()] * down.sign() as f32 >= 0.0;
        let holds = driver.state.jump_held && phase < script.hold && (is_last || phase + 1 < script.again);
        phase == 0 || (holds && !slides)
    }

    fn stick(&self, script: &Script, tick: u16) -> f32 {
        let driver = &self.pilot.driver;
        match script.start {
            _ if tick >= script.turn_at => script.second.into(),
            Start::Creep if driver.state.on_ground => {
                f32::from(script.first) * (0.4 / (driver.tuning.run_speed * self.pilot.seconds)).min(1.0)
            }
            Start::Creep => 0.0,
            _ => script.first.into(),
        }
    }

    /// Plays a script from the tick `from` to its end, and shows `watch` each later tick that starts in the air.
    /// Returns the number of the tick after the last.
    pub fn fly(&mut self, script: &Script, from: u16, mut watch: impl FnMut(&Self, u16)) -> Option<u16> {
        let (approach, leeway) = (self.pilot.ticks_in(LONGEST_APPROACH), self.pilot.ticks_in(LEEWAY));
        for tick in from..self.pilot.ticks_in(LONGEST_FLIGHT) {
            let was_flying = !self.pilot.driver.state.on_ground && !self.pilot.driver.state.on_ladder;
            match script.end {
                End::Ladder(at) | End::Wall(at) if tick > at + leeway => return None,
                End::Ladder(at) if tick + leeway >= at && was_flying && self.can_grab() => {
                    return self.tick(0.0, -1.0, false).map(|_| tick + 1);
                }
                End::Wall(at) if tick >= at && self.wall_to_jump_off().is_some() => return Some(tick),
                _ if was_flying && tick > from => watch(self, tick),
                _ => {}
            }
            let drops = script.start == Start::Drop && tick == 0;
            let (across, jump) = (self.stick(script, tick), drops || self.presses(script, tick));
            let report = self.tick(across, if drops || script.ducks { 1.0 } else { 0.0 }, jump)?;
            if report.on_ground && was_flying {
                return (script.end == End::Landing).then_some(tick + 1);
            }
            let has_failed = if drops {
                report.jumped || report.on_ground
            } else {
                report.on_ground && tick >= script.jump_at.min(approach)
            };
            if has_failed || report.on_ladder {
                return None;
            }
        }
        None
    }
}
