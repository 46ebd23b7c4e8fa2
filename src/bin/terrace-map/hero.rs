//! Where a hero can get to, and what he cannot.

use crate::options::{Options, Outcome};
use crate::pieces::{self, Look, Piece};
use crate::{jump, walk};
use std::collections::{BTreeMap, BTreeSet};
use terrace::{Box3, Filter, Id, Kind, Kinds, MapObject, MapWarning, Vec3, View, World, setting};

pub struct Reach {
    pub start: Box3,
    /// The boxes that he covers where he can stand or hold a ladder.
    pub places: Vec<Box3>,
    /// Those that he covers while he jumps or falls, in a side world.
    pub flights: Vec<Box3>,
}

fn warning(kind: &str, message: String, place: Box3) -> MapWarning {
    let mut warning = MapWarning::default();
    (warning.kind, warning.message, warning.place) = (kind.into(), message, Some(place));
    warning
}

/// Sets a hero down in a copy of the world, and warns of what does not suit him.
pub fn explore(
    mut world: World,
    map: Id,
    size: Vec3,
    options: &Options,
    warnings: &mut Vec<MapWarning>,
) -> Outcome<Reach> {
    let objects = world.map_objects(map)?.to_vec();
    let goals = goals(&world, &objects, &options.goal)?;
    let size = Vec3 { z: if size.z == 0 { (world.level_height() - 1).max(1) } else { size.z }, ..size };
    let corner = start_corner(&world, &objects, size, options.start.as_deref().unwrap_or_default())?;
    let hero = world.add_actor(Box3::new(corner, size))?;
    // An object marks a start only roughly, and often reaches into the floor.
    world
        .unstick(hero, size.x.max(size.y).min(256))
        .map_err(|_| format!("the hero does not fit at the start, {corner}"))?;
    let start = world.bounds(hero)?;
    if let Some(climb) = options.climb {
        world.set(hero, setting::CLIMB, climb)?;
        world.set(hero, setting::SNAP, climb)?;
    }
    for (key, value) in [(setting::JUMP_HEIGHT, options.jump_height), (setting::RUN_SPEED, options.run_speed)]
    {
        value.map(|value| world.set(hero, key, value)).transpose()?;
    }

    let reach = if world.view() == View::Side {
        let places = jump::places(&mut world, map, hero)?;
        if places.is_empty() {
            return Err(format!("the hero falls from the start, {corner}, and never lands").into());
        }
        Reach { start, flights: jump::flights(&mut world, map, hero, &places)?, places }
    } else {
        let (pieces, places) = (pieces::of_map(&world, map)?, walk::places(&mut world, map, hero)?);
        warn_of_stairs_and_ramps(&world, &pieces, size, options, warnings);
        warn_of_floors(&world, &pieces, &places, warnings);
        Reach { start, places, flights: Vec::new() }
    };
    for MapObject { id, name, class, layer, bounds, .. } in untouched(&world, goals, &reach)? {
        let message =
            format!("the hero cannot reach {name:?} (class {class:?}, id {id:?}) in the layer {layer:?}");
        warnings.push(warning("out-of-reach", message, *bounds));
    }
    Ok(reach)
}

/// The objects that go by one of `names`. With no names, all but walls and stairs, which are not things to get to.
fn goals<'a>(world: &World, objects: &'a [MapObject], names: &[String]) -> Outcome<Vec<&'a MapObject>> {
    let goes_by = |it: &MapObject, name: &String| [&it.name, &it.class, &it.layer].contains(&name);
    if let Some(name) = names.iter().find(|name| !objects.iter().any(|it| goes_by(it, name))) {
        return Err(format!("the goal {name:?} is not the name, class or layer of any object").into());
    }
    let is_goal = |it: &&MapObject| match names {
        [] => it.body.is_none_or(|body| matches!(world.kind(body), Ok(Kind::Sensor | Kind::Pushable))),
        _ => names.iter().any(|name| goes_by(it, name)),
    };
    Ok(objects.iter().filter(is_goal).collect())
}

/// The goals that he neither overlaps nor stands next to. They are sensors in a world of their own, for its index.
fn untouched<'a>(world: &World, goals: Vec<&'a MapObject>, reach: &Reach) -> Outcome<Vec<&'a MapObject>> {
    let mut index = World::new(View::TopDown);
    let mut sensors = Vec::new();
    for MapObject { bounds: Box3 { min, size }, .. } in &goals {
        // A button or a torch is drawn on a wall, and is used from in front of it.
        let middle = *min + Vec3::xy(size.x / 2, size.y / 2);
        let is_on_a_wall = world.any_in(middle, Filter::new(Kinds::SOLIDS, u32::MAX))?;
        let margin = if is_on_a_wall { (reach.start.size.x + 1) / 2 } else { 1 };
        let grown = Vec3::new(size.x + 2 * margin, size.y + 2 * margin, size.z.max(1));
        sensors.push(index.add_sensor(Box3::new(*min - Vec3::xy(margin, margin), grown))?);
    }
    let mut found = Vec::new();
    for &place in reach.places.iter().chain(&reach.flights).chain([&reach.start]) {
        index.all_in(place, Filter::new(Kinds::SENSORS, u32::MAX), &mut found)?;
        found.iter().try_for_each(|touched| index.remove(touched.body))?;
    }
    Ok(goals.into_iter().zip(sensors).filter(|&(_, sensor)| index.contains(sensor)).map(|it| it.0).collect())
}

fn start_corner(world: &World, objects: &[MapObject], size: Vec3, start: &str) -> Outcome<Vec3> {
    let named =
        || objects.iter().find(|it| it.name == start).or_else(|| objects.iter().find(|it| it.class == start));
    if let Some(&MapObject { bounds, .. }) = named() {
        // From the side he stands on the object's bottom. From above he is in its middle.
        let spare = bounds.size - size;
        return Ok(bounds.min
            + Vec3::xy(spare.x / 2, if world.view() == View::Side { spare.y } else { spare.y / 2 }));
    }
    match start.split(',').map(|part| part.trim().parse().ok()).collect::<Option<Vec<i32>>>().as_deref() {
        Some(&[x, y]) => Ok(Vec3::xy(x, y)),
        Some(&[x, y, level]) => Ok(Vec3::new(x, y, level.saturating_mul(world.level_height()))),
        _ => {
            let names = objects.iter().flat_map(|it| [&it.name, &it.class]).filter(|name| !name.is_empty());
            let names: Vec<_> = names.collect::<BTreeSet<_>>().into_iter().take(64).collect();
            Err(format!("the start {start:?} is neither X,Y nor one of the objects {names:?}").into())
        }
    }
}

fn warn_of_stairs_and_ramps(
    world: &World,
    pieces: &[Piece],
    size: Vec3,
    options: &Options,
    warnings: &mut Vec<MapWarning>,
) {
    for piece in pieces {
        let (Some(up), Look::Stairs) = (piece.dir, piece.look) else { continue };
        let (length, needed) = (piece.bounds.size[up.axis()], size[up.axis()]);
        if length < needed && piece.level == piece.bounds.min.z.div_euclid(world.level_height()) {
            let message =
                format!("these stairs are {length} px long, which is shorter than the hero's {needed}");
            warnings.push(warning("stairs-size", message, piece.bounds));
        }
    }
    let ramp = pieces.iter().find(|piece| piece.look == Look::Ramp);
    if let Some(ramp) = ramp.filter(|_| options.climb.unwrap_or(0) == 0) {
        let message =
            "a hero with no climb cannot use ramps; set his climb in the game, and give it here with --climb";
        warnings.push(warning("no-climb", message.into(), ramp.on_its_level(world)));
    }
}

/// Finds the levels with a floor that he never stands on, unless the load has said that no one can.
fn warn_of_floors(world: &World, pieces: &[Piece], places: &[Box3], warnings: &mut Vec<MapWarning>) {
    let known = warnings.iter().filter(|it| it.kind == "unreachable").filter_map(|it| it.place);
    let levels: BTreeSet<i32> =
        places.iter().copied().chain(known).map(|it| it.min.z.div_euclid(world.level_height())).collect();
    let floors = pieces.iter().rev().filter(|it| it.look == Look::Floor && !levels.contains(&it.level));
    for (level, first) in floors.map(|floor| (floor.level, floor)).collect::<BTreeMap<_, _>>() {
        let message = format!("the hero cannot reach the floor of level {level}");
        warnings.push(warning("unreachable", message, first.on_its_level(world)));
    }
}
