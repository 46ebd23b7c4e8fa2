//! Trying a script and its variants, and making edges of where they lead.

use super::explore::Explorer;
use super::graph::Action;
use super::place::{Place, Pose, Stance};
use super::script::{End, NEVER, Script, Start};

/// What a flight costs beyond its own time, in seconds. It makes a body walk where hopping is no faster.
const FUSS: f32 = 0.25;

/// At how many moments of a flight the stick is turned, as turns in the time that a jump takes to rise.
#[derive(Clone, Copy)]
pub(super) enum Turns {
    None = 0,
    Few = 1,
    Some = 2,
    Many = 5,
}

/// The greatest power of two that is at most `pixels`, so that a lattice falls on the corners of tiles.
fn spacing(pixels: i32) -> i32 {
    1 << pixels.clamp(4, 256).ilog2()
}

impl Explorer<'_, '_> {
    /// The pixels between running jumps. Standing jumps are half as far apart.
    pub fn stride(&self) -> i32 {
        let tuning = &self.pilot.driver.tuning;
        spacing(self.pilot.frame.width.max((tuning.run_speed * tuning.jump_time / 3.0).round() as i32))
    }

    /// The pixels between stops on a ladder. With no more than its height, the body covers all the ladder.
    pub fn rung(&self) -> i32 {
        self.stride().min(spacing(self.pilot.frame.height))
    }

    pub fn rise(&self) -> u16 {
        self.pilot.ticks_in(self.pilot.driver.tuning.jump_time)
    }

    /// Holds of the button: through the top of the jump, for a middling one, and a tap.
    pub fn holds(&self) -> [u16; 3] {
        [2 * self.rise(), self.rise().div_ceil(3), 1]
    }

    /// A jump, and the same with extra jumps at its top, for height, and at its end, for length.
    pub fn try_jumps(&mut self, pose: &Pose, script: Script, turns: Turns) {
        let tuning = self.pilot.driver.tuning;
        if tuning.can_jump {
            self.try_flight(pose, script, turns);
        }
        if tuning.can_jump && tuning.extra_jumps > 0 && script.hold > self.rise() {
            for again in [self.rise() + 1, 2 * self.rise()] {
                self.try_flight(pose, Script { again, ..script }, turns);
            }
        }
    }

    /// Flies a script, and then each variant that turns the stick at one of its moments.
    pub fn try_flight(&mut self, pose: &Pose, script: Script, turns: Turns) {
        if pose.state.crouched_by > 0 && !script.ducks {
            self.try_flight(pose, Script { ducks: true, ..script }, turns);
        }
        let mut forks = Vec::new();
        self.fly(pose, script, 0, turns, &mut forks);
        for (turn_at, fork) in forks {
            let held = if script.start == Start::Creep { 0 } else { script.first };
            for second in [-1, 0, 1].into_iter().filter(|&second| second != held) {
                self.fly(&fork, Script { turn_at, second, ..script }, turn_at, Turns::None, &mut Vec::new());
            }
        }
    }

    /// Adds the edges of one flight from the tick `from`: to where it lands, and to each ladder and wall on the way.
    fn fly(&mut self, pose: &Pose, script: Script, from: u16, turns: Turns, forks: &mut Vec<(u16, Pose)>) {
        let (rise, rung, before) = (self.rise(), self.rung(), self.pilot.ticks);
        let pace = self.pilot.driver.tuning.ladder_speed * self.pilot.seconds;
        let gap = rise.checked_div(turns as u16).map_or(NEVER, |gap| gap.max(1));
        let (mut next_fork, mut stops, mut was_at_ladder) = (gap, Vec::new(), false);
        let landed = self.pilot.trial(self.motion, pose, |trial| {
            trial.fly(&script, from, |trial, tick| {
                if tick >= next_fork {
                    forks.push((tick, trial.pose()));
                    // A long fall is turned less and less often, or it would cost the square of its length.
                    next_fork = tick.saturating_add(gap.max(tick.saturating_sub(2 * rise) / 3));
                }
                let (place, is_at_ladder) = (trial.place(), trial.can_grab());
                if is_at_ladder && !was_at_ladder {
                    let held = trial.rung_above(rung);
                    let climb = (place.feet - held.feet + (place.x - held.x).abs()) as f32 / pace;
                    stops.push((held, End::Ladder(tick), f32::from(tick) + climb));
                }
                was_at_ladder = is_at_ladder;
                if let Some(side) = trial.wall_to_jump_off().filter(|_| place.feet % (rung / 2) == 0) {
                    stops.push((
                        Place { stance: Stance::AtWall(side), ..place },
                        End::Wall(tick),
                        tick.into(),
                    ));
                }
            })?;
            trial.come_to_rest()
        });
        let fuss = FUSS / self.pilot.seconds * if script.first == 0 { 1.5 } else { 1.0 };
        for (place, end, ticks) in stops {
            self.add_place(place, ticks + fuss, Action::Fly(Script { end, ..script }));
        }
        if let Some((_, end)) = landed {
            self.add(&end, f32::from(from) + (self.pilot.ticks - before) as f32 + fuss, Action::Fly(script));
        }
    }
}
