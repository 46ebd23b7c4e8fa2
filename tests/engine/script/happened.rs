//! Events in a form that a test can write down.

use terrace::{Dir, Event, Id, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened<Name = Id> {
    /// The sensor, the body and the tag.
    Enter(Name, Name, u32),
    Exit(Name, Name, u32),
    /// The body, the pusher, the blocker and the direction.
    Squish(Name, Name, Option<Name>, Dir),
    /// The body, and the levels before and after.
    Level(Name, i32, i32),
    /// The body, what it hit, the tag, the direction and the bits of the speed.
    Hit(Name, Option<Name>, u32, Dir, u32),
}

pub fn events(world: &mut World) -> Vec<Happened> {
    named_events(world, |id| id)
}

pub fn named_events<Name>(world: &mut World, name: impl Fn(Id) -> Name) -> Vec<Happened<Name>> {
    let plain = |event| match event {
        Event::Enter { sensor, body, tag, .. } => Happened::Enter(name(sensor), name(body), tag),
        Event::Exit { sensor, body, tag, .. } => Happened::Exit(name(sensor), name(body), tag),
        Event::Squish { body, pusher, blocker, dir, .. } => {
            Happened::Squish(name(body), name(pusher), blocker.map(&name), dir)
        }
        Event::Level { body, from, to, .. } => Happened::Level(name(body), from, to),
        Event::Hit { body, other, tag, dir, speed, .. } => {
            Happened::Hit(name(body), other.map(&name), tag, dir, speed.to_bits())
        }
        other => panic!("the tests do not know {other:?}"),
    };
    world.take_events().map(plain).collect()
}
