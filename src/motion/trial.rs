//! Dry runs for code that may itself be in one.

use super::Motion;
use std::mem::replace;

impl Motion {
    /// [`Motion::dry_run`], which may be within another.
    pub fn trial<T>(&mut self, slot: u32, act: impl FnOnce(&mut Self) -> T) -> T {
        if !self.dry_run.is_on() {
            return self.dry_run(slot, false, act);
        }
        let outer = replace(&mut self.dry_run, self.spare_dry_runs.pop().unwrap_or_default());
        let result = self.dry_run(slot, false, act);
        self.spare_dry_runs.push(replace(&mut self.dry_run, outer));
        result
    }

    /// [`Motion::displace`], which raises no events within a dry run of that body.
    pub fn displace_in_trial(&mut self, slot: u32, by: [i32; 3]) {
        if self.dry_run.is_on() { self.store.translate(slot, by) } else { self.displace(slot, by) }
    }
}
