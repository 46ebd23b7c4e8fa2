//! Changing where a body is, and taking along what follows it.

use super::bodies::Wearing;
use super::{Flags, Store};

impl Store {
    /// Moves a body with its attached sensors and what it carries, whatever is there.
    #[inline(always)]
    pub fn translate(&mut self, slot: u32, by: [i32; 3]) {
        if self.hot(slot).has(Flags::HOSTS | Flags::WORN | Flags::CARRIES | Flags::CARRIED)
            || self.changes.watched
            || self.moved.watched
        {
            self.translate_with_followers(slot, by[0], by[1], by[2]);
        } else {
            self.translate_alone(slot, by);
        }
    }

    #[inline(always)]
    fn translate_alone(&mut self, slot: u32, by: [i32; 3]) {
        let body = &mut self.hot[slot as usize];
        body.aabb = body.aabb.moved(by);
        body.stamp = body.stamp.wrapping_add(1);
        self.index.moved(slot, &body.aabb);
    }

    #[inline(never)]
    fn translate_with_followers(&mut self, slot: u32, x: i32, y: i32, z: i32) {
        let by = [x, y, z];
        if self.hot(slot).has(Flags::WORN) {
            self.set_wearing(slot, Wearing::Off);
        }
        if self.hot(slot).has(Flags::CARRIED) {
            self.tune(slot, |body, _| body.aabb = body.aabb.moved(by));
        } else {
            self.translate_alone(slot, by);
        }
        if self.hot(slot).has(Flags::CARRIES)
            && let Some(load) = self.rare(slot).held
        {
            self.translate_with_followers(load.slot(), x, y, z);
        }
        let mut next = self.attached(slot).next().unwrap_or(0);
        while next != 0 {
            let sensor = &mut self.hot[next as usize];
            (sensor.aabb, sensor.stamp) = (sensor.aabb.moved(by), sensor.stamp.wrapping_add(1));
            if !sensor.has(Flags::WORN | Flags::CARRIED) {
                self.index.moved(next, &sensor.aabb);
            }
            next = sensor.next_sensor;
        }
        if (self.changes.watched || self.moved.watched) && x | y | z != 0 {
            self.tell_observers(slot, x, y, z);
        }
    }

    #[inline(never)]
    fn tell_observers(&mut self, slot: u32, x: i32, y: i32, z: i32) {
        let body = &self.hot[slot as usize];
        self.changes.note_move(slot, body, &body.aabb.relative_to([x, y, z]));
        self.moved.note(slot);
        let mut sensor = self.attached(slot).next().unwrap_or(0);
        while sensor != 0 {
            self.moved.note(sensor);
            sensor = self.hot(sensor).next_sensor;
        }
    }
}
