//! Writing the sections. Equal worlds give equal bytes, whatever their history.

use super::bytes::Sink;
use super::{BODIES, FREE, GRIDS, MAPS, SHAPES, VIEWS, WORLD};
use crate::geom::Dir;
use crate::grid::{Grid, Role, SIDE, Shape, Stencil};
use crate::store::setting::{ROWS, USER_DATA, Value};
use crate::store::{Id, Kind, MapContents, Store};

pub(super) fn sections(store: &Store, out: &mut impl Sink) {
    out.section(WORLD, |out| {
        out.u8(VIEWS.iter().take_while(|&&view| view != store.view).count() as u8);
        out.u32(store.level_height as u32);
        out.id(store.ground);
        out.u64(store.next_serial);
    });
    out.section(SHAPES, |out| {
        let added = || usize::from(Shape::FULL) + 1..store.palette.len();
        out.list(added, |out, number| shape(out, store.palette.get(number as u16)));
    });
    out.section(FREE, |out| out.list(|| store.ids.removed().iter(), |out, &id| out.id(id)));
    out.section(GRIDS, |out| {
        let grids = || store.ids.iter().map(|id| store.hot(id.slot())).filter(|body| body.kind == Kind::Grid);
        out.list(grids, |out, body| grid(out, store.grid(body)));
    });
    out.section(BODIES, |out| out.list(|| store.ids.iter(), |out, id| body(out, store, id)));
    out.section(MAPS, |out| out.list(|| store.maps.values(), |out, contents| map(out, contents)));
}

fn shape(out: &mut impl Sink, stencil: &Stencil) {
    out.u8(match stencil.role {
        Role::Solid => 0,
        Role::OneWay(face) => Dir::code(Some(face)) as u8,
        Role::Sensor => 7,
        Role::Ladder => 8,
    });
    out.u32(stencil.tag);
    out.list(|| stencil.boxes.iter(), Sink::aabb);
}

fn grid(out: &mut impl Sink, grid: &Grid) {
    out.ints(grid.cell_size);
    out.ints(grid.count);
    out.list(
        || grid.chunks(),
        |out, (base, chunk)| {
            out.ints(base);
            out.put(chunk.full_rows().map(u64::to_le_bytes).as_flattened());
            out.list(
                || chunk.shaped_cells(),
                |out, (x, y, shape)| {
                    out.u16((y * SIDE + x) as u16);
                    out.u16(shape);
                },
            );
        },
    );
}

fn body<S: Sink>(out: &mut S, store: &Store, id: Id) {
    let (hot, cold) = (store.hot(id.slot()), store.cold(id.slot()));
    out.id(id);
    out.u64(cold.serial);
    out.u8(hot.kind as u8);
    out.u8(Dir::code(hot.face.filter(|_| hot.kind == Kind::Stairs)) as u8);
    out.aabb(&hot.aabb);
    out.floats(hot.remainder);
    out.id(cold.carrier);
    out.floats(cold.lift_speed);
    out.u32(cold.lift_left.to_bits());
    let kept = ROWS
        .iter()
        .filter(|row| row.applies_to(hot.kind) && (S::KEEPS_USER_DATA || row.key != USER_DATA.key()));
    for row in kept {
        let value = (row.get)(hot, cold);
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

fn map(out: &mut impl Sink, contents: &MapContents) {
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
