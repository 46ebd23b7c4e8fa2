//! Reading the sections. A valid checksum proves nothing about who wrote the bytes, so everything that the
//! engine relies on is checked again here.

use super::bytes::Reader;
use super::{BODIES, FREE, GRIDS, MAPS, SHAPES, VIEWS, WORLD, keys};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, Dir, View, limits};
use crate::grid::{Grid, Role, SIDE, Shape, Stencil};
use crate::store::setting::{self, GREATEST, Row, Value};
use crate::store::{Cold, Hot, Id, Kind, MapContents, MapObject, Store};
use std::sync::Arc;

const ROLES: [Role; 9] = {
    use {Dir::*, Role::*};
    [
        Solid,
        OneWay(PosX),
        OneWay(NegX),
        OneWay(PosY),
        OneWay(NegY),
        OneWay(PosZ),
        OneWay(NegZ),
        Sensor,
        Ladder,
    ]
};

pub(super) fn sections(input: &mut Reader) -> Result<Store> {
    let mut store = input.section(WORLD, world)?;
    input.section(SHAPES, |input| {
        input.list("shapes", limits::SHAPES - 2, |input| shape(input, &mut store))
    })?;
    let removed = input.section(FREE, |input| input.list("free slots", limits::BODIES, Reader::id))?;
    let grids =
        input.section(GRIDS, |input| input.list("grids", limits::BODIES, |input| grid(input, &store)))?;
    let most = limits::BODIES - removed.len();
    let bodies = input.section(BODIES, |input| input.list("bodies", most, |input| body(input, &store)))?;
    let maps = input.section(MAPS, |input| input.list("maps", limits::BODIES, map))?;
    if !input.0.is_empty() {
        fail!(BadSnapshot, "it has an unknown section");
    }
    store.ids = keys::replay(bodies.iter().map(|(id, ..)| *id), &removed)?;
    check_serials(&store, &bodies)?;
    populate(&mut store, &bodies, grids, maps)?;
    Ok(store)
}

fn world(input: &mut Reader) -> Result<Store> {
    let mut store = Store::new(input.choice("view", &VIEWS)?);
    (store.level_height, store.ground, store.next_serial) =
        (input.u32()?.cast_signed(), input.id()?, input.u64()?);
    if !(2..=limits::LEVEL_HEIGHT).contains(&store.level_height) {
        fail!(BadSnapshot, "the level height is {}", store.level_height);
    }
    Ok(store)
}

fn shape(input: &mut Reader, store: &mut Store) -> Result<()> {
    let (role, tag) = (input.choice("role", &ROLES)?, input.u32()?);
    let boxes = input.list("boxes", limits::SHAPE_BOXES, |input| input.aabb().map(Aabb::to_box))?;
    let number = store.palette.len();
    if usize::from(store.palette.intern(Stencil::new(store.view, &Shape::new(boxes, role, tag))?)?) != number
    {
        fail!(BadSnapshot, "shape {number} repeats an earlier one");
    }
    Ok(())
}

fn grid(input: &mut Reader, store: &Store) -> Result<Grid> {
    let (cell_size, count) = (input.ints()?, input.ints()?);
    Grid::check(cell_size.map(i64::from), count)?;
    let mut grid = Grid::new(cell_size, count, store.view);
    input.list("chunks", usize::MAX, |input| chunk(input, store, &mut grid))?;
    Ok(grid)
}

fn chunk(input: &mut Reader, store: &Store, grid: &mut Grid) -> Result<()> {
    let base = input.ints()?;
    if !grid.has_cell(base) || base[..2].iter().any(|&start| !(start as usize).is_multiple_of(SIDE)) {
        fail!(BadSnapshot, "a chunk starts at the cell {base:?}");
    }
    let [wide, deep] = [0, 1].map(|a| ((grid.count[a] - base[a]) as usize).min(SIDE));
    let mut rows = [0; SIDE];
    for (y, row) in rows.iter_mut().enumerate() {
        *row = input.u64()?;
        if *row != 0 && (y >= deep || row.ilog2() as usize >= wide) {
            fail!(BadSnapshot, "a full cell lies outside its grid");
        }
    }
    let shaped = input.list("cells", SIDE * SIDE, |input| {
        let (place, shape) = (usize::from(input.u16()?), input.u16()?);
        if place % SIDE >= wide || place / SIDE >= deep || usize::from(shape) >= store.palette.len() {
            fail!(BadSnapshot, "a cell lies outside its grid, or holds a shape that is not in the palette");
        }
        Ok((place % SIDE, place / SIDE, shape))
    })?;
    grid.edit_chunk(base, |chunk| {
        rows.iter().enumerate().for_each(|(y, &row)| chunk.fill_row(y, row));
        shaped.into_iter().for_each(|(x, y, shape)| chunk.set(x, y, shape));
    });
    Ok(())
}

fn body(input: &mut Reader, store: &Store) -> Result<(Id, Hot, Cold)> {
    let (id, serial, kind) = (input.id()?, input.u64()?, input.choice("kind", &Kind::ALL)?);
    let (mut hot, mut cold) = setting::defaults(kind);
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
            fail!(BadSnapshot, "the {kind} {id} has the unknown setting {key}");
        };
        let value = match row.least {
            Value::Int(_) => Value::Int(input.u64()?.cast_signed()),
            Value::Float(_) => Value::Float(input.float(row.name, GREATEST)?),
        };
        row.check(store.view, value)?;
        (row.set)(&mut hot, &mut cold, value);
    }
    if !fits_view(store, &hot) {
        fail!(BadSnapshot, "the z of the {kind} {id} does not suit the view");
    }
    Ok((id, hot, cold))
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

fn map(input: &mut Reader) -> Result<MapContents> {
    let bodies = input.list("bodies", limits::BODIES, Reader::id)?;
    let objects = input.list("objects", usize::MAX, |input| {
        let (name, class, layer) = (input.text()?, input.text()?, input.text()?);
        let bounds = Box3::new(input.ints()?.into(), input.ints()?.into());
        Ok(MapObject { name, class, layer, bounds, body: Some(input.id()?).filter(|&id| id != Id::NONE) })
    })?;
    Ok(MapContents { bodies, objects })
}

fn check_serials(store: &Store, bodies: &[(Id, Hot, Cold)]) -> Result<()> {
    let mut serials: Vec<u64> = bodies.iter().map(|(.., cold)| cold.serial).collect();
    serials.sort_unstable();
    serials.push(store.next_serial);
    if store.next_serial > u64::MAX / 2 || !serials.is_sorted_by(|a, b| a < b) {
        fail!(BadSnapshot, "the serial numbers of its bodies repeat or are too large");
    }
    Ok(())
}

/// Puts the bodies in the store, giving each grid and map the next of its list.
fn populate(
    store: &mut Store,
    bodies: &[(Id, Hot, Cold)],
    grids: Vec<Grid>,
    maps: Vec<MapContents>,
) -> Result<()> {
    let (mut grids, mut maps) = (grids.into_iter(), maps.into_iter());
    for &(id, hot, mut cold) in bodies {
        let grid = if hot.kind == Kind::Grid { grids.next() } else { None };
        let cell_height = (store.view == View::Layered).then_some(store.level_height);
        let fits = |grid: &Grid| {
            grid.pixels(&grid.all_cells()) == hot.aabb.relative_to(hot.aabb.lo)
                && cell_height.is_none_or(|height| grid.cell_size[2] == height)
        };
        if hot.kind == Kind::Grid && !grid.as_ref().is_some_and(fits) {
            fail!(BadSnapshot, "the cells of the grid {id} are missing or do not match its box");
        }
        if hot.kind == Kind::Map {
            let Some(contents) = maps.next() else {
                fail!(BadSnapshot, "the contents of the map {id} are missing")
            };
            store.maps.insert(id.slot(), Arc::new(contents));
        }
        if !matches!(hot.kind, Kind::Actor | Kind::Pushable) {
            cold.carrier = Id::NONE;
        }
        store.occupy(id, hot, cold, grid);
    }
    if grids.next().is_some() || maps.next().is_some() {
        fail!(BadSnapshot, "it has cells or map contents that belong to no body");
    }
    let is = |id: Id, kinds: &[Kind]| store.ids.contains(id) && kinds.contains(&store.hot(id.slot()).kind);
    if store.maps.values().flat_map(|map| &map.bodies).any(|&member| is(member, &[Kind::Map])) {
        fail!(BadSnapshot, "a map holds a map");
    }
    let attached =
        bodies.iter().filter(|(_, hot, cold)| hot.kind == Kind::Sensor && cold.carrier != Id::NONE);
    let mut attached: Vec<(Id, Id)> = attached.map(|(sensor, _, cold)| (cold.carrier, *sensor)).collect();
    if let Some((host, sensor)) = attached.iter().find(|(host, _)| !is(*host, Kind::HOSTS)) {
        fail!(BadSnapshot, "the sensor {sensor} is attached to {host}, which cannot be a host");
    }
    // In this order each goes on the end of the store's list.
    attached.sort_by_key(|(host, _)| host.slot());
    attached.into_iter().for_each(|(host, sensor)| store.attach(sensor.slot(), host.slot()));
    Ok(())
}
