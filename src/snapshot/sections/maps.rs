//! `MAPS`: the bodies and objects of each loaded map.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Box3, limits};
use crate::store::{Id, Kind, MapContents, MapObject, Store};
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"MAPS", required_from: Some(1), write, read };

fn write(out: &mut Writer, store: &Store) {
    out.list(|| store.maps.values(), |out, contents| write_map(out, contents));
}

fn write_map(out: &mut Writer, contents: &MapContents) {
    out.list(|| contents.bodies.iter(), |out, &id| out.id(id));
    out.list(
        || contents.objects.iter(),
        |out, object| {
            [&object.name, &object.class, &object.layer].into_iter().for_each(|text| out.text(text));
            out.ints(object.bounds.min.into());
            out.ints(object.bounds.size.into());
            out.id(object.body.unwrap_or(Id::NONE));
        },
    );
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let contents = input.list("maps", limits::BODIES, read_map)?;
    let is_map = |id: &Id| store.ids.contains(*id) && store.hot(id.slot()).kind == Kind::Map;
    let slots: Vec<u32> = store.ids.iter().filter(is_map).map(Id::slot).collect();
    if contents.len() != slots.len() {
        fail!(BadSnapshot, "it has {} maps, but the contents of {}", slots.len(), contents.len());
    }
    if contents.iter().flat_map(|map| &map.bodies).any(is_map) {
        fail!(BadSnapshot, "a map holds a map");
    }
    store.maps.extend(slots.into_iter().zip(contents.into_iter().map(Arc::new)));
    Ok(())
}

fn read_map(input: &mut Reader) -> Result<MapContents> {
    let bodies = input.list("bodies", limits::BODIES, Reader::id)?;
    let objects = input.list("objects", usize::MAX, |input| {
        let (name, class, layer) = (input.text()?, input.text()?, input.text()?);
        let bounds = Box3::new(input.ints()?.into(), input.ints()?.into());
        let body = Some(input.id()?).filter(|&id| id != Id::NONE);
        Ok(MapObject { name, class, layer, bounds, body, ..MapObject::default() })
    })?;
    Ok(MapContents { bodies, objects, ..MapContents::default() })
}
