//! `MAPD`: the properties, report and warnings of each loaded map.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::Box3;
use crate::store::{
    MapContents, MapDetails, MapLayer, MapObject, MapTile, MapWarning, Properties, Property, ReportLine,
    Store,
};
use std::hash::Hasher;
use std::sync::Arc;
use twox_hash::XxHash64;

pub(super) const SECTION: Section = Section { tag: b"MAPD", required_from: None, write, read };

const ANY_NUMBER: usize = usize::MAX;

fn write(out: &mut Writer, store: &Store) {
    // Only a map from a snapshot without this section has no details.
    if store.maps.values().all(|map| map.details == MapDetails::default()) {
        return;
    }
    for map in store.maps.values() {
        if out.is_checksum() {
            // The report and the warnings are left out: they are prose, and may hold the paths of one machine.
            out.u64(*map.digest.get_or_init(|| {
                let mut hasher = XxHash64::with_seed(0);
                write_data(&mut Writer::Checksum(&mut hasher), map);
                hasher.finish()
            }));
        } else {
            write_data(out, map);
            write_remarks(out, &map.details);
        }
    }
}

fn write_data(out: &mut Writer, MapContents { objects, details, .. }: &MapContents) {
    for object in objects {
        out.text(&object.id);
        out.text(&object.room);
        out.list(|| object.points.iter(), |out, &point| out.ints(point.into()));
        write_properties(out, &object.properties);
    }
    write_properties(out, &details.properties);
    out.list(
        || details.layers.iter(),
        |out, layer| {
            out.text(&layer.name);
            out.text(&layer.room);
            write_properties(out, &layer.properties);
        },
    );
    out.list(
        || details.tiles.iter(),
        |out, tile| {
            [&tile.layer, &tile.tileset, &tile.class].into_iter().for_each(|text| out.text(text));
            out.u32(tile.id);
            write_properties(out, &tile.properties);
            out.list(|| tile.places.iter(), write_box);
        },
    );
}

fn write_remarks(out: &mut Writer, details: &MapDetails) {
    out.list(
        || details.report.iter(),
        |out, line| {
            [&line.layer, &line.what, &line.became, &line.because]
                .into_iter()
                .for_each(|text| out.text(text));
            out.u64(line.count);
            out.list(|| line.place.iter(), write_box);
        },
    );
    out.list(
        || details.warnings.iter(),
        |out, warning| {
            out.text(&warning.kind);
            out.text(&warning.message);
            out.list(|| warning.rule.iter(), |out, rule| out.text(rule));
            out.list(|| warning.place.iter(), write_box);
        },
    );
}

fn write_box(out: &mut Writer, place: &Box3) {
    out.ints(place.min.into());
    out.ints(place.size.into());
}

fn write_properties(out: &mut Writer, properties: &Properties) {
    out.list(
        || properties.iter(),
        |out, (name, value)| {
            out.text(name);
            write_property(out, value);
        },
    );
}

fn write_property(out: &mut Writer, property: &Property) {
    use Property::*;
    out.u8(match property {
        Null => 0,
        Bool(_) => 1,
        Int(_) => 2,
        Float(_) => 3,
        Text(_) => 4,
        Color(_) => 5,
        File(_) => 6,
        Reference(_) => 7,
        Point(_) => 8,
        List(_) => 9,
        Class(_) => 10,
    });
    match property {
        Null => {}
        &Bool(value) => out.u8(value.into()),
        Int(value) => out.u64(value.cast_unsigned()),
        Float(value) => out.u64(value.to_bits()),
        Text(text) | Color(text) | File(text) | Reference(text) => out.text(text),
        &Point(point) => out.ints(point.into()),
        List(items) => out.list(|| items.iter(), write_property),
        Class(members) => write_properties(out, members),
    }
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    for map in draft.store.maps.values_mut().map(Arc::make_mut) {
        map.objects.iter_mut().try_for_each(|object| read_object(input, object))?;
        map.details = MapDetails {
            properties: read_properties(input, 0)?,
            layers: input.list("layers", ANY_NUMBER, read_layer)?,
            tiles: input.list("tiles", ANY_NUMBER, read_tile)?,
            report: input.list("lines", ANY_NUMBER, read_line)?,
            warnings: input.list("warnings", ANY_NUMBER, read_warning)?,
        };
    }
    Ok(())
}

fn read_object(input: &mut Reader, object: &mut MapObject) -> Result<()> {
    (object.id, object.room) = (input.text()?, input.text()?);
    object.points = input.list("points", ANY_NUMBER, |input| Ok(input.ints()?.into()))?;
    object.properties = read_properties(input, 0)?;
    Ok(())
}

fn read_layer(input: &mut Reader) -> Result<MapLayer> {
    Ok(MapLayer { name: input.text()?, room: input.text()?, properties: read_properties(input, 0)? })
}

fn read_tile(input: &mut Reader) -> Result<MapTile> {
    Ok(MapTile {
        layer: input.text()?,
        tileset: input.text()?,
        class: input.text()?,
        id: input.u32()?,
        properties: read_properties(input, 0)?,
        places: input.list("places", ANY_NUMBER, read_box)?,
    })
}

fn read_line(input: &mut Reader) -> Result<ReportLine> {
    Ok(ReportLine {
        layer: input.text()?,
        what: input.text()?,
        became: input.text()?,
        because: input.text()?,
        count: input.u64()?,
        place: input.list("places", 1, read_box)?.pop(),
    })
}

fn read_warning(input: &mut Reader) -> Result<MapWarning> {
    Ok(MapWarning {
        kind: input.text()?,
        message: input.text()?,
        rule: input.list("rules", 1, Reader::text)?.pop(),
        place: input.list("places", 1, read_box)?.pop(),
    })
}

fn read_box(input: &mut Reader) -> Result<Box3> {
    Ok(Box3::new(input.ints()?.into(), input.ints()?.into()))
}

fn read_properties(input: &mut Reader, depth: usize) -> Result<Properties> {
    let pairs =
        input.list("properties", ANY_NUMBER, |input| Ok((input.text()?, read_property(input, depth)?)))?;
    if !pairs.is_sorted_by(|one, next| one.0 < next.0) {
        fail!(BadSnapshot, "a property is repeated or out of order");
    }
    Ok(Properties(pairs.into_iter().collect()))
}

fn read_property(input: &mut Reader, depth: usize) -> Result<Property> {
    if depth > Property::MOST_DEPTH {
        fail!(BadSnapshot, "properties nest more than {} deep", Property::MOST_DEPTH);
    }
    Ok(match input.choice("kind of property", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])? {
        0 => Property::Null,
        1 => Property::Bool(input.choice("truth value", &[false, true])?),
        2 => Property::Int(input.u64()?.cast_signed()),
        3 => match f64::from_bits(input.u64()?) {
            value if value.is_finite() => Property::Float(value),
            value => fail!(BadSnapshot, "a property is {value}"),
        },
        4 => Property::Text(input.text()?),
        5 => Property::Color(input.text()?),
        6 => Property::File(input.text()?),
        7 => Property::Reference(input.text()?),
        8 => Property::Point(input.ints()?.into()),
        9 => Property::List(input.list("items", ANY_NUMBER, |input| read_property(input, depth + 1))?),
        _ => Property::Class(read_properties(input, depth + 1)?),
    })
}
