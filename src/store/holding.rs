//! Who carries or grips whom.

use super::{Flags, Store};

/// The two ways to hold a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Carry,
    Grip,
}

impl Hold {
    fn flag(self) -> Flags {
        match self {
            Self::Carry => Flags::CARRIES,
            Self::Grip => Flags::GRIPS,
        }
    }
}

impl Store {
    /// The slot of the body that this one holds in that way.
    #[inline]
    pub fn held(&self, holder: u32, hold: Hold) -> Option<u32> {
        self.hot(holder).has(hold.flag()).then(|| self.rare(holder).held)?.map(|id| id.slot())
    }

    /// Joins two bodies, of which neither holds or is held.
    pub fn take_hold(&mut self, holder: u32, body: u32, hold: Hold) {
        debug_assert!(
            [holder, body].iter().all(|&slot| self.rare(slot).held.or(self.rare(slot).holder).is_none())
        );
        let (holder_id, body_id) = (self.id(holder), self.id(body));
        self.tune_rare(holder, |rare| rare.held = Some(body_id));
        self.tune_rare(body, |rare| rare.holder = Some(holder_id));
        self.hot[holder as usize].flags.insert(hold.flag());
        if hold == Hold::Carry {
            self.set_carried(body, true);
        }
    }

    /// Parts a body from what it holds, if anything. A carried body is then wherever it was.
    pub fn let_go(&mut self, holder: u32) {
        if let Some(body) = self.tune_rare(holder, |rare| rare.held.take()) {
            self.tune_rare(body.slot(), |rare| rare.holder = None);
            self.hot[holder as usize].flags.remove(Flags::CARRIES | Flags::GRIPS);
            self.set_carried(body.slot(), false);
        }
    }

    /// Takes a body and its attached sensors out of the index, where nothing meets them, or puts them back.
    pub(super) fn set_carried(&mut self, slot: u32, is_carried: bool) {
        if self.hot(slot).has(Flags::CARRIED) != is_carried {
            self.rebuild(slot, |body, _| body.flags.set(Flags::CARRIED, is_carried));
            let mut sensor = self.attached(slot).next().unwrap_or(0);
            while sensor != 0 {
                self.set_carried(sensor, is_carried);
                sensor = self.hot(sensor).next_sensor;
            }
        }
    }
}
