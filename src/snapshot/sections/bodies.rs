//! `BODY`: each body and map, with its settings.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Dir, View, limits};
use crate::grid::Grid;
use crate::memory::require_memory;
use crate::snapshot::reader::newer;
use crate::store::setting::{self, GREATEST, ROWS, Row, USER_DATA, Value};
use crate::store::{Cold, Hot, Id, Ids, Kind, Rare, Store};
use std::mem::take;

pub(super) const SECTION: Section = Section { tag: b"BODY", required_from: Some(1), write, read };

/// For a sensor, the file's field for the carrier names its host.
type Body = (Id, Hot, Cold, Rare);

fn write(out: &mut Writer, store: &Store) {
    out.list(|| store.ids.iter(), |out, id| write_body(out, store, id));
}

fn write_body(out: &mut Writer, store: &Store, id: Id) {
    let (hot, cold) = (store.hot(id.slot()), store.cold(id.slot()));
    out.id(id);
    out.u64(cold.serial);
    out.u8(hot.kind as u8);
    out.u8(Dir::code(hot.face.filter(|_| hot.kind == Kind::Stairs)) as u8);
    out.aabb(&hot.aabb);
    out.floats(hot.remainder);
    out.id(if hot.kind == Kind::Sensor { store.id(cold.host) } else { cold.carrier });
    out.floats(cold.lift_speed);
    out.u32(cold.lift_left.to_bits());
    let keeps_user_data = !out.is_checksum();
    let kept =
        ROWS.iter().filter(|row| row.applies_to(hot.kind) && (keeps_user_data || row.key != USER_DATA.key()));
    for row in kept {
        let value = store.value(id.slot(), row);
        if value != row.default_for(hot.kind) {
            out.u32(row.key);
            match value {
                Value::Int(value) => out.u64(value.cast_unsigned()),
                Value::Float(value) => out.u32(value.to_bits()),
            }
        }
    }
    out.u32(0);
}

fn read(input: &mut Reader, Draft { store, removed, grids }: &mut Draft) -> Result<()> {
    let bodies = input.list("bodies", limits::BODIES - removed.len(), |input| read_body(input, store))?;
    // The lists of ids and serial numbers below, and then the store.
    require_memory(
        (bodies.len() + removed.len()) * 32 + store.memory_for(bodies.iter().map(|(_, hot, ..)| hot)),
    )?;
    let live: Vec<Id> = bodies.iter().map(|&(id, ..)| id).collect();
    if !live.is_sorted_by_key(|id| id.slot()) {
        fail!(BadSnapshot, "its bodies are not in the order of their slots");
    }
    store.ids = match Ids::rebuild(&live, take(removed)) {
        Ok(ids) => ids,
        Err(id) => fail!(BadSnapshot, "the id {id} is repeated or made up"),
    };
    check_serials(store, &bodies)?;
    populate(store, &bodies, take(grids))?;
    attach_sensors(store, &bodies)
}

fn read_body(input: &mut Reader, store: &Store) -> Result<Body> {
    let (id, serial, kind) = (input.id()?, input.u64()?, input.choice("kind", &Kind::ALL)?);
    let ((mut hot, mut cold), mut rare) = (setting::defaults(kind), *Rare::usual());
    let up = input.u8()?;
    if if kind == Kind::Stairs { !(1..=4).contains(&up) || store.view != View::Layered } else { up != 0 } {
        fail!(BadSnapshot, "the {kind} {id} has the direction {up}");
    }
    (hot.face, hot.aabb, hot.remainder) =
        (Dir::from_code(up.into()), input.aabb()?, input.floats("a remainder", 0.5)?);
    (cold.serial, cold.carrier) = (serial, input.id()?);
    cold.lift_speed = input.floats("a lift speed", GREATEST)?;
    cold.lift_left = input.float("a lift time", GREATEST)?;
    while let key @ 1.. = input.u32()? {
        let Some(row) = Row::find(key).filter(|row| row.applies_to(kind)) else {
            return Err(newer(format_args!("the setting {key} on the {kind} {id}")));
        };
        let value = match row.least {
            Value::Int(_) => Value::Int(input.u64()?.cast_signed()),
            Value::Float(_) => Value::Float(input.float(row.name, GREATEST)?),
        };
        row.check(store.view, value)?;
        (row.set)(&mut hot, &mut cold, &mut rare, value);
    }
    if !fits_view(store, &hot) {
        fail!(BadSnapshot, "the z of the {kind} {id} does not suit the view");
    }
    Ok((id, hot, cold, rare))
}

fn fits_view(store: &Store, body: &Hot) -> bool {
    let (bottom, height, level) = (body.aabb.lo[2], body.aabb.size(2), store.level_height);
    let on_level = |z: i32| z % level == 0;
    match (store.view, body.kind, body.face) {
        (View::Side, ..) => (bottom, height) == (0, 1),
        (View::TopDown, ..) | (_, Kind::Map, _) => true,
        (_, Kind::Grid, _) => on_level(bottom + 1),
        (_, Kind::Stairs, _) => on_level(bottom) && on_level(height + 1) && height > level,
        (_, Kind::Solid, Some(Dir::PosZ)) => on_level(bottom + 1) && height == 1,
        // The ground is as deep as space.
        (_, Kind::Solid, _) if height == limits::SPACE => true,
        _ => on_level(bottom) && height == level - 1,
    }
}

fn check_serials(store: &Store, bodies: &[Body]) -> Result<()> {
    let mut serials: Vec<u64> = bodies.iter().map(|(_, _, cold, _)| cold.serial).collect();
    serials.sort_unstable();
    serials.push(store.next_serial);
    if store.next_serial > u64::MAX / 2 || !serials.is_sorted_by(|a, b| a < b) {
        fail!(BadSnapshot, "the serial numbers of its bodies repeat or are too large");
    }
    Ok(())
}

/// Puts the bodies in the store, giving each grid the next of `grids`.
fn populate(store: &mut Store, bodies: &[Body], grids: Vec<Grid>) -> Result<()> {
    let mut grids = grids.into_iter();
    for &(id, hot, mut cold, ref rare) in bodies {
        let grid = if hot.kind == Kind::Grid { grids.next() } else { None };
        let cell_height = (store.view == View::Layered).then_some(store.level_height);
        let fits = |grid: &Grid| {
            grid.pixels(&grid.all_cells()) == hot.aabb.relative_to(hot.aabb.lo)
                && cell_height.is_none_or(|height| grid.cell_size[2] == height)
        };
        if hot.kind == Kind::Grid && !grid.as_ref().is_some_and(fits) {
            fail!(BadSnapshot, "the cells of the grid {id} are missing or do not match its box");
        }
        if !matches!(hot.kind, Kind::Actor | Kind::Pushable) {
            cold.carrier = Id::NONE;
        }
        store.occupy(id, hot, cold, rare, grid);
    }
    if grids.next().is_some() {
        fail!(BadSnapshot, "it has cells that belong to no body");
    }
    Ok(())
}

fn attach_sensors(store: &mut Store, bodies: &[Body]) -> Result<()> {
    let can_host = |id: Id| store.ids.contains(id) && Kind::HOSTS.contains(&store.hot(id.slot()).kind);
    let attached =
        bodies.iter().filter(|(_, hot, cold, _)| hot.kind == Kind::Sensor && cold.carrier != Id::NONE);
    let attached: Vec<(Id, Id)> = attached.map(|(sensor, _, cold, _)| (cold.carrier, *sensor)).collect();
    if let Some((host, sensor)) = attached.iter().find(|(host, _)| !can_host(*host)) {
        fail!(BadSnapshot, "the sensor {sensor} is attached to {host}, which cannot be a host");
    }
    attached.into_iter().for_each(|(host, sensor)| store.attach(sensor.slot(), host.slot()));
    Ok(())
}
