//! Settings, mostly near their defaults.

use super::{Call, Key, Writer};
use terrace::Kind;
use terrace::setting::{self, Setting};

impl Writer {
    /// Changes settings. `eagerness` scales the chance of each, in percent.
    pub(super) fn adjust(&mut self, key: Key, kind: Kind, eagerness: u32) {
        let (odd, movable) = (self.oddness, matches!(kind, Kind::Actor | Kind::Pushable));
        let only = |applies: bool, percent: u32| if applies { percent } else { 0 };
        let (up, face) = (self.script.view.up() as i64 + 1, self.dir() as i64 + 1);
        let reach = i64::from(self.size.min(9));
        let nudges = setting::NUDGE_POS_X.key()..=setting::NUDGE_NEG_Z.key();
        let integers: [(u32, u32, &[i64]); 16] = [
            (setting::LAYER.key(), odd, &[0, 1, 2, 3]),
            (setting::MASK.key(), odd, &[0, 1, 2, 3]),
            (setting::TAG.key(), 10, &[0, 1, 2]),
            (setting::CLEAR_REMAINDER.key(), odd, &[0, 1]),
            (setting::PUSH_STRENGTH.key(), only(movable, 75), &[1, 2, 9, 9]),
            (setting::WEIGHT.key(), only(kind == Kind::Pushable, odd), &[0, 2, 3]),
            (setting::BLOCKS.key(), only(kind == Kind::Actor, odd + 10), &[0, 1, 1]),
            (setting::ONE_WAY.key(), only(kind == Kind::Solid, 40), &[0, up, up, up, face]),
            (setting::DROP_THROUGH.key(), only(movable, odd / 2), &[0, 1]),
            (setting::CLIMB.key(), only(movable, 50), &[0, 1, 2, reach]),
            (setting::SNAP.key(), only(movable, 40), &[0, 1, 2, reach]),
            (setting::CATCH.key(), only(movable, 30), &[0, 1]),
            (setting::RIDES.key(), only(movable, odd), &[0, 1]),
            (setting::CLING.key(), only(movable, odd), &[0, face, face]),
            (setting::SQUISH.key(), only(movable, 30), &[0, 1]),
            (setting::OPEN_SIDES.key(), only(kind == Kind::Stairs, 50), &[0, 1, 1]),
        ];
        let more = [(setting::SEES_SOLIDS.key(), only(kind == Kind::Sensor, 40), &[0, 1, 1][..])];
        let nudge_values = [0, 1, reach];
        let nudges = nudges.map(|nudge| (nudge, only(movable, odd), &nudge_values[..]));
        for (setting, percent, values) in integers.into_iter().chain(more).chain(nudges) {
            if self.chance(percent) && self.chance(eagerness) {
                let value = self.pick(values);
                self.write(key, Call::SetInt(setting, value));
            }
        }
        let speeds = [0.0, 0.0, 3.3, -2.5, 12.0, -17.1];
        let floats: [(Setting<f32>, u32, &[f32]); 6] = [
            (setting::VELOCITY_X, odd + 5, &speeds),
            (setting::VELOCITY_Y, odd + 5, &speeds),
            (setting::VELOCITY_Z, odd + 5, &speeds),
            (setting::GRAVITY, only(movable, 40), &[0.0, 0.7, 9.0, 30.0]),
            (setting::MAX_FALL, only(movable, 100), &[2.5, 14.0, 40.0]),
            (setting::LIFT_TIME, only(movable, odd), &[0.0, 0.5, 2.0]),
        ];
        for (setting, percent, values) in floats {
            if self.chance(percent) && self.chance(eagerness) {
                let value = self.pick(values);
                self.write(key, Call::SetFloat(setting.key(), value));
            }
        }
        if kind == Kind::Sensor && self.chance(50) {
            let host = self.body(|kind| !matches!(kind, Kind::Sensor | Kind::Stairs)).map(|(host, _)| host);
            let host = host.filter(|_| self.chance(90));
            self.write(key, Call::Attach(host));
        }
    }
}
