//! `FLDS`: the fields that hordes follow. Each is of the world as it once was, so it cannot be found again.
//! After them come the sidesteps of the hordes' members.

use super::path_rules::point;
use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Dir, limits};
use crate::store::{Field, FieldPlace, GoalZone, Onward, Pricing, Sidesteps, Store};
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
        out.list(
            || store.navigation.sidesteps.iter(),
            |out, (&id, record)| {
                out.id(id);
                out.u32(record.field);
                out.u32(record.best.to_bits());
                out.put(&[record.tries, record.way as u8]);
                out.ints(record.end);
            },
        );
    }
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
    let sidesteps = input.list("sidesteps", limits::BODIES, |input| {
        let (id, field, best) = (input.id()?, input.u32()?, input.float("a distance", f32::MAX)?);
        let (tries, way) = (input.u8()?, input.choice("way of a sidestep", &Dir::ALL[..4])?);
        Ok((id, Sidesteps { field, best, tries, way, end: input.ints()? }))
    })?;
    store.navigation.sidesteps = Arc::new(sidesteps.into_iter().collect());
    Ok(())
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
