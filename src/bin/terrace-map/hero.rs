//! Where a hero can get to, and what he cannot.

use crate::options::{Options, Outcome};
use crate::walk;
use terrace::{
    Box3, Filter, Id, Kind, Kinds, MapObject, MapWarning, PlanOptions, Vec3, View, World, setting,
};

const TICK: f32 = 1.0 / 60.0;

pub struct Reach {
    pub start: Box3,
    /// The boxes that he covers where he can stand or hold a ladder.
    pub places: Vec<Box3>,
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

    let mut places = Vec::new();
    let mut jump = 0;
    if world.view() == View::Side {
        world.reachable(hero, TICK, &PlanOptions::default(), &mut places)?;
        jump = world.get(hero, setting::JUMP_HEIGHT)? as i32;
    } else {
        warn_of_stairs_and_ramps(&world, map, size, options, warnings)?;
        places = walk::places(&mut world, map, hero)?;
    }
    for object in &objects {
        // Walls and stairs are not things to get to.
        let is_goal = object.body.map_or(Ok(true), |body| {
            world.kind(body).map(|kind| matches!(kind, Kind::Sensor | Kind::Pushable))
        })?;
        if is_goal && !places.iter().any(|&place| touches(&world, place, jump, object.bounds)) {
            let MapObject { id, name, class, layer, .. } = object;
            let message =
                format!("the hero cannot reach {name:?} (class {class:?}, id {id:?}) in the layer {layer:?}");
            warnings.push(warning("out-of-reach", message, object.bounds));
        }
    }
    Ok(Reach { start, places })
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
            let names: Vec<_> =
                names.collect::<std::collections::BTreeSet<_>>().into_iter().take(64).collect();
            Err(format!("the start {start:?} is neither X,Y nor one of the objects {names:?}").into())
        }
    }
}

/// Whether the hero touches `goal` from a place, or by jumping straight up from it.
fn touches(world: &World, place: Box3, jump: i32, goal: Box3) -> bool {
    let (low, high) = (place.min, place.max());
    let is_in_line = goal.min.x <= high.x
        && low.x <= goal.max().x
        && goal.min.z < high.z
        && low.z < goal.max().z.max(goal.min.z + 1);
    let rise = low.y - goal.max().y;
    if !is_in_line || goal.min.y > high.y || rise > jump {
        return false;
    }
    let is_clear = |x: i32| {
        world.any_in(Box3::rect(x, goal.max().y, 1, rise), Filter::new(Kinds::SOLIDS, u32::MAX)) == Ok(false)
    };
    rise <= 0 || [goal.min.x, goal.max().x].iter().any(|x| is_clear((*x).clamp(low.x, high.x - 1)))
}

fn warn_of_stairs_and_ramps(
    world: &World,
    map: Id,
    size: Vec3,
    options: &Options,
    warnings: &mut Vec<MapWarning>,
) -> Outcome<()> {
    for piece in crate::pieces::of_map(world, map)? {
        let (Some(up), crate::pieces::Look::Stairs) = (piece.dir, piece.look) else { continue };
        let (length, needed) = (piece.bounds.size[up.axis()], size[up.axis()]);
        if length < needed && piece.level == piece.bounds.min.z.div_euclid(world.level_height()) {
            let message =
                format!("these stairs are {length} px long, which is shorter than the hero's {needed}");
            warnings.push(warning("stairs-size", message, piece.bounds));
        }
    }
    let ramp = world.map_details(map)?.report.iter().find(|line| line.became.starts_with("ramp"));
    if let Some(place) = ramp.and_then(|line| line.place).filter(|_| options.climb.unwrap_or(0) == 0) {
        let message =
            "a hero with no climb cannot use ramps; set his climb in the game, and give it here with --climb";
        warnings.push(warning("no-climb", message.into(), place));
    }
    Ok(())
}
