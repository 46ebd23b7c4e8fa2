//! Sensors and events.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;
use terrace::Event;

fn from_event(event: Event) -> VarDictionary {
    let crossing = |kind: i64, sensor, body, tag: u32| {
        vdict! { "kind" => kind, "body" => from_id(body), "sensor" => from_id(sensor), "tag" => tag }
    };
    match event {
        Event::Enter { sensor, body, tag, .. } => crossing(TerraceSpace::EVENT_ENTER, sensor, body, tag),
        Event::Exit { sensor, body, tag, .. } => crossing(TerraceSpace::EVENT_EXIT, sensor, body, tag),
        Event::Squish { body, pusher, blocker, dir, .. } => vdict! {
            "kind" => TerraceSpace::EVENT_SQUISH,
            "body" => from_id(body),
            "pusher" => from_id(pusher),
            "blocker" => from_id(blocker),
            "dir" => from_dir(dir),
        },
        Event::Level { body, from, to, .. } => vdict! {
            "kind" => TerraceSpace::EVENT_LEVEL,
            "body" => from_id(body),
            "from_level" => from,
            "to_level" => to,
        },
        Event::Hit { body, other, tag, dir, speed, .. } => vdict! {
            "kind" => TerraceSpace::EVENT_HIT,
            "body" => from_id(body),
            "blocker" => from_id(other),
            "tag" => tag,
            "dir" => from_dir(dir),
            "speed" => speed,
        },
        _ => vdict! { "kind" => 0, "body" => 0 },
    }
}

calls! { |world|
    /// Makes a sensor move with a host, or frees it if that is 0. It does not see its host, and is removed with it.
    fn attach(sensor: i64, host: i64) -> bool = world.attach(sensor, host)?;

    /// The body that a sensor is attached to, else 0.
    fn host(sensor: i64) -> i64 = world.host(sensor)?;

    /// The `body` and `tag` of all that a sensor, or a grid's sensor cells, hold.
    fn sensor_contents(sensor: i64) -> Array<VarDictionary> = list(|found| world.sensor_contents(sensor, found))?;

    /// The `body` and `tag` of each sensor that holds a body.
    fn sensors_holding(id: i64) -> Array<VarDictionary> = list(|found| world.sensors_holding(id, found))?;

    /// Takes up to so many waiting events, oldest first. Each has `kind` (EVENT_*), `body` and its kind's fields.
    fn take_events(most: i64 = TerraceSpace::MAX_EVENTS) -> Array<VarDictionary> =
        std::iter::from_fn(|| world.take_event()).take(most).map(from_event).collect::<Vec<_>>();

    /// Whether events were dropped since this was last asked, because MAX_EVENTS were waiting.
    fn take_overflow() -> bool = world.take_overflow();
}
