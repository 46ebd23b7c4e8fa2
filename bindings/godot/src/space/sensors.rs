//! Sensors and events.

use super::TerraceSpace;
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
        _ => vdict! { "kind" => 0, "body" => 0 },
    }
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Makes a sensor move with a host, or frees it if that is 0. It does not see its host, and is removed with it.
    #[func]
    fn attach(&mut self, sensor: i64, host: i64) -> bool {
        self.change(sensor, |world| Ok(world.attach(to_id(sensor), to_optional_id(host))?))
    }

    /// The body that a sensor is attached to, else 0.
    #[func]
    fn host(&mut self, sensor: i64) -> i64 {
        self.run(sensor, |world| Ok(from_id(world.host(to_id(sensor))?)))
    }

    /// The `body` and `tag` of all that a sensor, or a grid's sensor cells, hold.
    #[func]
    fn sensor_contents(&mut self, sensor: i64) -> Array<VarDictionary> {
        self.run(sensor, |world| list(|found| world.sensor_contents(to_id(sensor), found), from_found))
    }

    /// The `body` and `tag` of each sensor that holds a body.
    #[func]
    fn sensors_holding(&mut self, id: i64) -> Array<VarDictionary> {
        self.run(id, |world| list(|found| world.sensors_holding(to_id(id), found), from_found))
    }

    /// Takes up to so many waiting events, oldest first. Each has `kind` (EVENT_*), `body` and its kind's fields.
    #[func]
    fn take_events(&mut self, #[opt(default = TerraceSpace::MAX_EVENTS)] most: i64) -> Array<VarDictionary> {
        self.run(0, |world| {
            Ok(std::iter::from_fn(|| world.take_event())
                .take(narrow("most", most)?)
                .map(from_event)
                .collect())
        })
    }

    /// Whether events were dropped since this was last asked, because MAX_EVENTS were waiting.
    #[func]
    fn take_overflow(&mut self) -> bool {
        self.run(0, |world| Ok(world.take_overflow()))
    }
}
