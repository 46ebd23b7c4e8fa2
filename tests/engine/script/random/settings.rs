//! Settings, mostly near their defaults. They come from the table, so a new one is played as soon as it has a row.

use super::super::setting_table::{Described, SETTINGS, Value};
use super::{Call, Key, Writer};
use terrace::{Kind, setting};

impl Writer {
    /// Changes settings. `eagerness` scales the chance of each, in percent.
    pub(super) fn adjust(&mut self, key: Key, kind: Kind, eagerness: u32) {
        for (setting, value) in self.settings(kind, eagerness) {
            self.write(key, Call::set(setting, value));
        }
        if kind == Kind::Sensor && self.chance(50) {
            let host = self.host();
            self.write(key, Call::Attach(host));
        }
    }

    pub(super) fn settings(&mut self, kind: Kind, eagerness: u32) -> Vec<(u32, Value)> {
        let rows =
            SETTINGS.iter().filter(|row| row.kinds.contains(&kind) && row.key <= setting::SEES_SOLIDS.key());
        let draw = |row: &Described| {
            (self.chance(self.popularity(row)) && self.chance(eagerness)).then(|| (row.key, self.value(row)))
        };
        rows.filter_map(draw).collect()
    }

    pub(super) fn host(&mut self) -> Option<Key> {
        let host = self.body(|kind| !matches!(kind, Kind::Sensor | Kind::Stairs));
        host.map(|(key, _)| key).filter(|_| self.chance(90))
    }

    /// How many bodies in a hundred get a setting. Most rules need a few of them to be common.
    fn popularity(&self, row: &Described) -> u32 {
        match row.name {
            // Without a limit, a fall soon gets too long for the model.
            "MAX_FALL" => 100,
            "PUSH_STRENGTH" => 75,
            "CLIMB" | "OPEN_SIDES" => 50,
            "SNAP" | "ONE_WAY" | "GRAVITY" | "SEES_SOLIDS" => 40,
            "CATCH" | "SQUISH" => 30,
            "BLOCKS" | "TAG" => self.oddness + 10,
            "VELOCITY_X" | "VELOCITY_Y" | "VELOCITY_Z" => self.oddness + 5,
            _ => self.oddness,
        }
    }

    fn value(&mut self, row: &Described) -> Value {
        if !row.is_direction {
            return self.pick(row.samples);
        }
        // Not every view has every direction.
        let any = self.dir() as i64 + 1;
        let usual = if row.key == setting::ONE_WAY.key() { self.script.view.up() as i64 + 1 } else { any };
        Value::Int(self.pick(&[0, usual, usual, usual, any]))
    }
}
