//! Sensors and events.

use super::prelude::*;
use crate::Event;

/// `body` began to overlap `sensor`, which has `tag`. For a grid, that is its sensor cells of one tag.
pub const TERRACE_EVENT_ENTER: u32 = 1;
/// The end of an enter, whatever caused it. It has the same fields.
pub const TERRACE_EVENT_EXIT: u32 = 2;
/// `pusher` pushed `body` along `dir` against `blocker`, which is 0 for the edge of space.
pub const TERRACE_EVENT_SQUISH: u32 = 3;
/// `body` went from `from_level` to `to_level` in a layered world.
pub const TERRACE_EVENT_LEVEL: u32 = 4;
/// In terrace_step, `body` went along `dir` at `speed` into `blocker`, which has `tag` and is 0 for the edge of space.
/// Only a body with TERRACE_KEY_REPORT_HITS raises it.
pub const TERRACE_EVENT_HIT: u32 = 5;

/// Something that happened during a call. Its ids may have been removed since.
#[derive(Default)]
#[repr(C)]
pub struct TerraceEvent {
    /// One of TERRACE_EVENT_*, which says what fields it fills. The rest are 0.
    pub kind: u32,
    pub flags: u32,
    pub body: TerraceId,
    pub sensor: TerraceId,
    pub pusher: TerraceId,
    pub blocker: TerraceId,
    pub tag: u32,
    pub dir: u32,
    pub from_level: i32,
    pub to_level: i32,
    /// In pixels a second.
    pub speed: f32,
    pub reserved: u32,
}

impl ToC<TerraceEvent> for Event {
    fn to_c(self) -> TerraceEvent {
        let about = |kind, body: Id| TerraceEvent { kind, body: body.to_c(), ..TerraceEvent::default() };
        match self {
            Self::Enter { sensor, body, tag } => {
                TerraceEvent { sensor: sensor.to_c(), tag, ..about(TERRACE_EVENT_ENTER, body) }
            }
            Self::Exit { sensor, body, tag } => {
                TerraceEvent { sensor: sensor.to_c(), tag, ..about(TERRACE_EVENT_EXIT, body) }
            }
            Self::Squish { body, pusher, blocker, dir } => TerraceEvent {
                pusher: pusher.to_c(),
                blocker: blocker.to_c(),
                dir: dir.to_c(),
                ..about(TERRACE_EVENT_SQUISH, body)
            },
            Self::Hit { body, other, tag, dir, speed } => TerraceEvent {
                blocker: other.to_c(),
                tag,
                dir: dir.to_c(),
                speed,
                ..about(TERRACE_EVENT_HIT, body)
            },
            Self::Level { body, from, to } => {
                TerraceEvent { from_level: from, to_level: to, ..about(TERRACE_EVENT_LEVEL, body) }
            }
        }
    }
}

/// Makes a sensor move with `host`, keeping its present offset, or frees it if that is 0. A sensor does not see
/// its host, and is removed with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_attach(
    w: *mut TerraceWorld,
    sensor: TerraceId,
    host: TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.attach(Id::from_bits(sensor), optional_id(host))?)) }
}

/// The body that a sensor is attached to, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_host(
    w: *const TerraceWorld,
    sensor: TerraceId,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.host(Id::from_bits(sensor))?)) }
}

/// Lists the bodies that a sensor holds, in the order of creation. For a grid, a body comes once for each tag of
/// the sensor cells that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_sensor_contents(
    w: *const TerraceWorld,
    sensor: TerraceId,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, found) = (list("found", found, capacity, count)?, &mut w.scratch.borrow_mut().found);
            w.world.sensor_contents(Id::from_bits(sensor), found)?;
            list.put(found.iter().copied())
        })
    }
}

/// Lists the sensors that hold a body, in the order of creation. A grid comes once for each tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_sensors_holding(
    w: *const TerraceWorld,
    id: TerraceId,
    found: *mut TerraceFound,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, found) = (list("found", found, capacity, count)?, &mut w.scratch.borrow_mut().found);
            w.world.sensors_holding(Id::from_bits(id), found)?;
            list.put(found.iter().copied())
        })
    }
}

/// Takes as many waiting events as fit, oldest first, and leaves the rest. With null `events` it takes none, and
/// `count` says how many are waiting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_take_events(
    w: *mut TerraceWorld,
    events: *mut TerraceEvent,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (list, waiting) = (list("events", events, capacity, count)?, w.world.event_count());
            let taken = list.room().map_or(waiting, |room| room.min(waiting));
            list.put_counted(taken, std::iter::from_fn(|| w.world.take_event()).take(taken))
        })
    }
}

/// 1 if events were dropped since this was last asked, because TERRACE_MAX_EVENTS were waiting, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_take_overflow(w: *mut TerraceWorld, out: *mut u32) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.take_overflow())) }
}
