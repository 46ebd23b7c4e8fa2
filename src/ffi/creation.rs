//! Creating a body with its settings and its host.

use super::bodies::{
    TERRACE_KIND_ACTOR, TERRACE_KIND_GRID, TERRACE_KIND_PUSHABLE, TERRACE_KIND_SENSOR, TERRACE_KIND_SOLID,
    TERRACE_KIND_STAIRS,
};
use super::pointers::twins;
use super::prelude::*;
use crate::{BodyDef, Vec3};

/// A body for terrace_body_new. Start from all zeros: a field that its kind does not use must be 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct TerraceBodyDef {
    /// The body that a sensor is attached to, or 0.
    pub host: TerraceId,
    /// Its box. For stairs, their area. For a grid, its cell (0, 0, 0), which gives the origin and the cell size.
    pub bounds: TerraceBox,
    /// Any TERRACE_KIND_* but a map.
    pub kind: u32,
    /// For stairs, the TERRACE_DIR_* from their lower end to their upper end.
    pub up: u32,
    /// For stairs, their lower level.
    pub lower: i32,
    /// For stairs, their upper level.
    pub upper: i32,
    /// For a grid, its cells on each axis.
    pub cell_count: TerraceVec,
    /// Must be 0.
    pub reserved: [u32; 5],
}

/// One setting of a new body. Give one of the two values, and leave the other 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct TerraceSettingValue {
    /// As for terrace_set_int.
    pub int_value: i64,
    /// As for terrace_set_float.
    pub float_value: f32,
    /// One of TERRACE_KEY_*.
    pub key: u32,
}
twins!(TerraceBodyDef = TerraceBodyDef, TerraceSettingValue = TerraceSettingValue);

fn def_from(def: &TerraceBodyDef) -> Outcome<BodyDef> {
    let &TerraceBodyDef { host, kind, up, lower, upper, reserved, .. } = def;
    let (bounds, cell_count) = (def.bounds.to_rust(), def.cell_count.to_rust());
    let body = match kind {
        TERRACE_KIND_ACTOR => BodyDef::actor(bounds),
        TERRACE_KIND_SOLID => BodyDef::solid(bounds),
        TERRACE_KIND_PUSHABLE => BodyDef::pushable(bounds),
        TERRACE_KIND_SENSOR => BodyDef::sensor(bounds),
        TERRACE_KIND_GRID => BodyDef::grid(bounds.min, bounds.size, cell_count),
        TERRACE_KIND_STAIRS => BodyDef::stairs(bounds, direction("def: up", up)?, lower, upper),
        _ => refuse!(TERRACE_INVALID_ARGUMENT, "def: the kind {kind} is not the TERRACE_KIND_* of a body"),
    };
    let has_unused_field = (kind != TERRACE_KIND_STAIRS && (up, lower, upper) != (0, 0, 0))
        || (kind != TERRACE_KIND_GRID && cell_count != Vec3::ZERO);
    if has_unused_field || reserved != [0; 5] {
        refuse!(TERRACE_INVALID_ARGUMENT, "def: a field that is reserved, or is not for this kind, is not 0");
    }
    Ok(match optional_id(host) {
        Some(host) => body.attached_to(host),
        None => body,
    })
}

/// Adds a body of any kind with its host and `count` settings, of which a later one replaces an earlier one of its
/// key. Sensors hear of it once, as it ends up, whereas a body that is added and then given a mask may enter and
/// leave one in between.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_body_new(
    w: *mut TerraceWorld,
    def: *const TerraceBodyDef,
    settings: *const TerraceSettingValue,
    count: size_t,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let mut def = def_from(&read("def", def)?)?;
            for (index, setting) in slice("settings", settings, count)?.iter().enumerate() {
                def = match (setting.int_value, setting.float_value) {
                    (value, 0.0) => def.with_int(setting.key, value),
                    (0, value) => def.with_float(setting.key, value),
                    _ => refuse!(TERRACE_INVALID_ARGUMENT, "settings[{index}]: it has both kinds of value"),
                };
            }
            output("out", out)?.put(w.world.add_body(&def)?)
        })
    }
}
