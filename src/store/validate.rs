//! Checks that all that is derived from the bodies agrees with them. The random tests call it after every call.

use super::{Flags, Kind, Store};

impl Store {
    /// Panics if the index, the attachments or the list that `step` looks at is wrong.
    pub fn validate(&self) {
        let slots: Vec<u32> = self.ids.iter().map(|id| id.slot()).collect();
        let filed =
            slots.iter().filter_map(|&slot| Some((slot, self.hot(slot).shelf()?, self.hot(slot).aabb)));
        self.index.validate(filed);

        let (mut listed, mut worn, mut worn_by_blockers) = (0, 0, 0);
        for &slot in &slots {
            let body = self.hot(slot);
            if body.kind != Kind::Sensor {
                assert_eq!(body.has(Flags::HOSTS), body.next_sensor != 0, "the host flag of slot {slot}");
            }
            for sensor in self.attached(slot).take(slots.len()) {
                assert!(self.ids.contains(self.id(sensor)), "slot {slot} hosts the free slot {sensor}");
                assert_eq!((self.hot(sensor).kind, self.host(sensor)), (Kind::Sensor, slot));
                listed += 1;
                if self.hot(sensor).has(Flags::WORN) {
                    assert!(body.is_movable() && self.overhang(sensor) <= self.census.overhang);
                    (worn, worn_by_blockers) =
                        (worn + 1, worn_by_blockers + i32::from(body.has(Flags::BLOCKER)));
                }
            }
            assert!(
                body.has(Flags::LISTED) || !self.cold(slot).is_dynamic(),
                "`step` would miss slot {slot}"
            );
        }
        assert_eq!((worn, worn_by_blockers), (self.census.worn, self.census.worn_by_blockers));
        assert_eq!(slots.iter().filter(|&&slot| self.hot(slot).has(Flags::WORN)).count(), worn as usize);
        for &slot in &slots {
            let (body, rare) = (self.hot(slot), self.rare(slot));
            assert_eq!(body.has(Flags::CARRIES | Flags::GRIPS), rare.held.is_some());
            assert!(rare.held.is_none_or(|held| self.rare(held.slot()).holder == Some(self.id(slot))));
            let owner = if body.kind == Kind::Sensor { self.host(slot) } else { slot };
            let holder = self.rare(owner).holder.map(|holder| self.hot(holder.slot()));
            assert_eq!(body.has(Flags::CARRIED), holder.is_some_and(|holder| holder.has(Flags::CARRIES)));
        }
        let of_kind = |kind: Kind| slots.iter().filter(move |&&slot| self.hot(slot).kind == kind);
        assert_eq!(of_kind(Kind::Sensor).filter(|&&sensor| self.host(sensor) != 0).count(), listed);
        assert_eq!(of_kind(Kind::Sensor).count(), self.census.sensors as usize);
        assert_eq!(of_kind(Kind::Stairs).count(), self.census.stairs as usize);

        let mut dynamic: Vec<u32> = self.dynamic.iter().map(|entry| entry.slot).collect();
        dynamic.sort_unstable();
        assert!(
            dynamic
                .into_iter()
                .eq((0..self.hot.len() as u32).filter(|&slot| self.hot(slot).has(Flags::LISTED)))
        );
    }
}
