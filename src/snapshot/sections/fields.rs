//! `FLDS`: the fields that hordes follow. Each is of the world as it once was, so it cannot be found again.
//! After them comes what the hordes remember.

use super::path_rules::point;
use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Dir, limits};
use crate::store::{Field, FieldPlace, GoalZone, Horde, Onward, Pricing, Searches, Sidesteps, Store};
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"FLDS", required_from: None, write, read };

/// In the order of their numbers.
const ONWARD: [Onward; 6] =
    [Onward::Goal, Onward::End, Onward::Walk, Onward::Ladder, Onward::Hop, Onward::Link];
/// A zone or a lattice may stick out of space, by a body's size or a cell.
const FURTHEST: i32 = 3 * limits::SPACE + limits::MOVE;

fn write(out: &mut Writer, store: &Store) {
    if !store.navigation.fields.is_empty() {
        out.list(|| store.navigation.fields.iter(), |out, (&key, field)| write_field(out, key, field));
        out.list(|| store.navigation.hordes.iter(), |out, (&key, horde)| write_horde(out, key, horde));
    }
}

fn write_horde(out: &mut Writer, key: u32, horde: &Horde) {
    out.u32(key);
    out.u32(horde.ticks);
    out.list(
        || horde.sidesteps.iter(),
        |out, (&id, record)| {
            out.id(id);
            out.u32(record.best.to_bits());
            out.put(&[record.tries, record.way as u8]);
            out.ints(record.end);
        },
    );
    out.list(
        || horde.searches.iter(),
        |out, (&id, record)| {
            out.id(id);
            out.u32(record.best.to_bits());
            out.put(&[record.tries]);
        },
    );
    out.list(
        || horde.detours.iter(),
        |out, (&id, corners)| {
            out.id(id);
            out.list(|| corners.iter(), |out, &corner| out.ints(corner));
        },
    );
    out.list(
        || horde.yields.iter(),
        |out, (&id, &side)| {
            out.id(id);
            out.put(&[side as u8]);
        },
    );
}

fn write_field(out: &mut Writer, key: u32, field: &Field) {
    out.u32(key);
    out.ints(field.zone.least);
    out.ints(field.zone.most);
    out.u32(field.zone.within as u32);
    out.list(|| field.pricing.table.iter(), |out, &table| out.u32(table));
    out.list(|| field.pricing.maps.iter(), |out, map| out.aabb(map));
    out.ints([field.origin[0], field.origin[1], 0]);
    out.ints(field.cell);
    out.ints([field.count[0], field.count[1], 0]);
    out.list(|| field.starts.iter(), |out, &start| out.u32(start));
    out.list(
        || field.places.iter(),
        |out, place| {
            out.ints(place.point);
            out.u32(place.distance.to_bits());
            out.u32(place.next);
            out.u16(place.weight);
            out.put(&[place.ways, place.onward as u8]);
        },
    );
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let fields =
        input.list("fields", limits::PATH_RULES, |input| Ok((input.u32()?, Arc::new(read_field(input)?))))?;
    store.navigation.fields = Arc::new(fields.into_iter().collect());
    let hordes = input.list("hordes", limits::PATH_RULES, |input| Ok((input.u32()?, read_horde(input)?)))?;
    if let Some((key, _)) = hordes.iter().find(|(key, _)| !store.navigation.fields.contains_key(key)) {
        fail!(BadSnapshot, "there is a horde for field {key}, but no such field");
    }
    store.navigation.hordes = Arc::new(hordes.into_iter().collect());
    Ok(())
}

fn read_horde(input: &mut Reader) -> Result<Horde> {
    let ticks = input.u32()?;
    let sidesteps = input.list("sidesteps", limits::BODIES, |input| {
        let (id, best) = (input.id()?, input.float("a distance", f32::MAX)?);
        let (tries, way) = (input.u8()?, input.choice("way of a sidestep", &Dir::ALL[..4])?);
        Ok((id, Sidesteps { best, tries, way, end: input.ints()? }))
    })?;
    let searches = input.list("searches", limits::BODIES, |input| {
        Ok((input.id()?, Searches { best: input.float("a distance", f32::MAX)?, tries: input.u8()? }))
    })?;
    let detours = input.list("detours", limits::BODIES, |input| {
        let id = input.id()?;
        Ok((id, input.list("corners", limits::PATH_NODES as usize, |input| point(input, limits::SPACE))?))
    })?;
    let yields = input.list("yields", limits::BODIES, |input| {
        Ok((input.id()?, input.choice("side of a yield", &Dir::ALL[..4])?))
    })?;
    Ok(Horde {
        ticks,
        sidesteps: sidesteps.into_iter().collect(),
        searches: searches.into_iter().collect(),
        detours: detours.into_iter().collect(),
        yields: yields.into_iter().collect(),
    })
}

fn read_field(input: &mut Reader) -> Result<Field> {
    let (least, most, within) =
        (point(input, FURTHEST)?, point(input, FURTHEST)?, input.u32()?.cast_signed());
    let table = input.list("tables", 1, Reader::u32)?.pop();
    let maps = input.list("joined maps", limits::JOINED_MAPS, Reader::aabb)?;
    let ([x, y, _], cell, [columns, rows, _]) = (point(input, FURTHEST)?, input.ints()?, input.ints()?);
    let starts = input.list("cells", limits::PATH_NODES as usize + 1, Reader::u32)?;
    let places = input.list("places", limits::PATH_NODES as usize, |input| {
        let (point, distance) = (point(input, limits::SPACE)?, input.float("a distance", f32::MAX)?);
        let (next, weight, ways) = (input.u32()?, input.u16()?, input.u8()?);
        Ok(FieldPlace { point, distance, next, weight, ways, onward: input.choice("way on", &ONWARD)? })
    })?;
    let is_sound = (0..=limits::MOVE).contains(&within)
        && (0..3).all(|a| {
            least[a] <= most[a]
                && (1..=if a < 2 { limits::PATH_CELL } else { limits::SPACE }).contains(&cell[a])
        })
        && columns >= 0
        && rows >= 0
        && starts.len() as u64 == columns as u64 * rows as u64 + 1
        && starts.is_sorted()
        && starts.last() == Some(&(places.len() as u32))
        && places
            .iter()
            .all(|place| (place.next as usize) < places.len() && place.distance.is_sign_positive());
    if !is_sound {
        fail!(BadSnapshot, "a field's cells or places do not fit together");
    }
    let (zone, pricing) = (GoalZone { least, most, within }, Pricing { table, maps });
    Ok(Field { zone, pricing, origin: [x, y], cell, count: [columns, rows], starts, places })
}
