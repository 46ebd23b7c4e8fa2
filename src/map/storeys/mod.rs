//! Warnings about slips in a map with height, which an editor's flat picture hides.

mod floors;
mod stairs;

use super::model::key;
use super::plan::{Meaning, Plan, PlannedObject};
use super::warning::{self, Warnings, entry_for};
use crate::{Box3, Filter, Kinds, Vec3, View, World};

struct Storeys<'a> {
    /// It holds only the map, and no ground.
    world: &'a World,
    plan: &'a Plan,
    /// The stairs and ramps that are objects.
    flights: Vec<&'a PlannedObject>,
}

/// Each flight is compared with each other, so a map with more is not checked.
const MOST_FLIGHTS: usize = 1024;

pub(super) fn has_height(plan: &Plan, view: View) -> bool {
    view != View::Side
        && (plan.grids[0].count.z > 1 || plan.objects.iter().any(|it| it.verdict.level != 0 || is_flight(it)))
}

fn is_flight(object: &PlannedObject) -> bool {
    object.verdict.meaning == Meaning::Stairs && !object.bodies.is_empty()
}

pub(super) fn check(world: &World, plan: &Plan, warnings: &mut Warnings) {
    let storeys = Storeys { world, plan, flights: plan.objects.iter().filter(|it| is_flight(it)).collect() };
    for object in plan.objects.iter().filter(|object| object.has_own_level) {
        storeys.check_raised(object, warnings);
    }
    if storeys.flights.len() <= MOST_FLIGHTS {
        storeys.flights.iter().for_each(|flight| storeys.check_flight(flight, warnings));
        storeys.check_floors(warnings);
    }
}

impl Storeys<'_> {
    /// Whether one of `kinds` is in a rectangle at the height `z`. Nothing is outside space.
    fn has(&self, kinds: Kinds, area: Box3, z: i32) -> bool {
        let size = Vec3::new(area.size.x.max(1), area.size.y.max(1), 1);
        self.world.any_in(Box3::new(Vec3 { z, ..area.min }, size), Filter::new(kinds, u32::MAX)) == Ok(true)
    }

    fn z_of(&self, level: i32) -> i32 {
        level.saturating_mul(self.world.level_height())
    }

    /// The ground is the floor of level 0.
    fn has_floor(&self, area: Box3, level: i32) -> bool {
        level == 0 || self.has(Kinds::SOLIDS | Kinds::ONE_WAYS, area, self.z_of(level).saturating_sub(1))
    }

    /// Games use `level` for the map that a door leads to.
    fn check_raised(&self, object: &PlannedObject, warnings: &mut Warnings) {
        let (listed, level) = (&object.listed, object.verdict.level);
        let needs_floor =
            !matches!(object.verdict.meaning, Meaning::Solid | Meaning::OneWay | Meaning::Stairs);
        if needs_floor && warnings.takes("no-floor") && !self.has_floor(listed.bounds, level) {
            let message =
                format!("\"level\" raised {} to level {level}, which has no floor there", object.title);
            warnings.add(warning::new("no-floor", message).at(listed.bounds).mended_by_setting(
                "level",
                &self.entry_of(object),
                0,
            ));
        }
    }

    /// An entry for a rule that picks this object, and no other if the file tells them apart.
    fn entry_of(&self, PlannedObject { listed, .. }: &PlannedObject) -> String {
        let name = if listed.name.is_empty() { &listed.class } else { &listed.name };
        let others =
            self.plan.objects.iter().map(|other| &other.listed).filter(|it| it.layer == listed.layer);
        let wanted = key(name);
        let is_alone = others.filter(|it| key(&it.name) == wanted || key(&it.class) == wanted).count() == 1;
        if listed.id.is_empty() || is_alone && name.starts_with(char::is_alphabetic) {
            entry_for(&listed.layer, name)
        } else {
            entry_for(&listed.layer, &format!("#{}", listed.id))
        }
    }
}

fn overlap_from_above(one: Box3, other: Box3) -> bool {
    one.min.x < other.max().x
        && other.min.x < one.max().x
        && one.min.y < other.max().y
        && other.min.y < one.max().y
}
