//! Plays a script on the engine.

use super::happened::named_events;
use super::setting_table::Value;
use super::{Answer, Call, GROUND, Key, Outcome, Script, State, Thing, Travel};
use std::collections::BTreeMap;
use terrace::{BodyDef, Filter, Found, Hit, Id, Kind, Move, Result, World, setting};

#[derive(Clone)]
pub struct Player {
    pub world: World,
    /// Of removed bodies too, since events name them.
    pub ids: BTreeMap<Key, Id>,
    /// Each has the key of its first body.
    pub maps: BTreeMap<Key, Id>,
}

impl Player {
    pub fn new(script: &Script) -> Self {
        let mut world = World::new(script.view);
        world.set_level_height(script.level_height).unwrap();
        Self {
            ids: world.ground().map(|ground| (GROUND, ground)).into_iter().collect(),
            maps: BTreeMap::new(),
            world,
        }
    }

    pub fn id(&self, key: Key) -> Option<Id> {
        self.ids.get(&key).copied().filter(|&id| self.world.contains(id))
    }

    pub fn bodies(&self) -> impl Iterator<Item = (Key, Id)> {
        self.ids.iter().map(|(&key, &id)| (key, id)).filter(|&(_, id)| self.world.contains(id))
    }

    /// `None` if the call is skipped.
    pub fn play(&mut self, key: Key, call: &Call) -> Option<Outcome> {
        let (answer, ids) = (self.answer(key, call)?, &self.ids);
        Some(Outcome {
            answer,
            events: named_events(&mut self.world, |id| key_of(ids, id)),
            bodies: self.states(),
        })
    }

    /// Like [`Self::play`], but it leaves the events waiting and reads no body.
    pub fn answer(&mut self, key: Key, call: &Call) -> Option<Answer> {
        let answer = match (call, self.id(key)) {
            (
                Call::Attach(Some(host))
                | Call::Carry(host, _)
                | Call::Grip(host)
                | Call::Except(host, _)
                | Call::Define(.., Some(host)),
                _,
            ) if self.id(*host).is_none() => {
                return None;
            }
            (Call::Unload, _) => self.world.remove(self.maps.remove(&key)?).map(|()| Answer::Done),
            #[cfg(feature = "maps")]
            (Call::Load(room), None) => room.load(&mut self.world).map(|map| {
                self.maps.insert(key, map);
                self.ids.extend((key..).zip(self.world.map_bodies(map).unwrap()));
                Answer::Done
            }),
            (_, Some(id)) => self.call(id, call),
            (Call::Add(..) | Call::Define(..) | Call::AddGrid { .. } | Call::AddStairs { .. }, None) => {
                self.add(key, call)
            }
            _ => return None,
        };
        Some(answer.unwrap_or_else(|error| Answer::Refused(error.kind())))
    }

    pub fn states(&self) -> Vec<State> {
        let velocities = [setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z];
        let state = |(key, id)| State {
            key,
            bounds: self.world.bounds(id).unwrap(),
            remainder: self.world.remainder(id).unwrap(),
            velocity: velocities.map(|velocity| self.world.get(id, velocity).unwrap()),
            lift_speed: self.world.lift_speed(id).unwrap(),
        };
        self.bodies().map(state).collect()
    }

    fn add(&mut self, key: Key, call: &Call) -> Result<Answer> {
        let id = match *call {
            Call::Add(Kind::Actor, bounds) => self.world.add_actor(bounds),
            Call::Add(Kind::Pushable, bounds) => self.world.add_pushable(bounds),
            Call::Add(Kind::Solid, bounds) => self.world.add_solid(bounds),
            Call::Add(Kind::Sensor, bounds) => self.world.add_sensor(bounds),
            Call::Define(kind, bounds, ref settings, host) => {
                let bare = match kind {
                    Kind::Actor => BodyDef::actor(bounds),
                    Kind::Pushable => BodyDef::pushable(bounds),
                    Kind::Solid => BodyDef::solid(bounds),
                    _ => BodyDef::sensor(bounds),
                };
                let set = settings.iter().fold(bare, |def, &(key, value)| match value {
                    Value::Int(value) => def.with_int(key, value),
                    Value::Float(value) => def.with_float(key, value),
                });
                self.world.add_body(&host.iter().fold(set, |def, host| def.attached_to(self.ids[host])))
            }
            Call::AddGrid { origin, cell_size, count } => self.world.add_grid(origin, cell_size, count),
            Call::AddStairs { area, up, lower, upper } => self.world.add_stairs(area, up, lower, upper),
            _ => unreachable!("{call:?} adds nothing"),
        }?;
        self.ids.insert(key, id);
        Ok(Answer::Done)
    }

    fn call(&mut self, id: Id, call: &Call) -> Result<Answer> {
        let (world, ids, mut found) = (&mut self.world, &self.ids, Vec::new());
        let things = |found: &[Found]| {
            let thing =
                |item: &Found| Thing { body: Some(key_of(ids, item.body)), cell: item.cell, tag: item.tag };
            Answer::Things(found.iter().map(thing).collect())
        };
        let met = |hit: Hit| Thing { body: hit.body.map(|id| key_of(ids, id)), cell: hit.cell, tag: hit.tag };
        let travel = |result: Move| Travel {
            moved: result.moved,
            hits: result.hits.map(|hit| hit.map(|hit| (met(hit), hit.dir))),
        };
        let done = |()| Answer::Done;
        Ok(match *call {
            Call::Add(..)
            | Call::Define(..)
            | Call::AddGrid { .. }
            | Call::AddStairs { .. }
            | Call::Load(_)
            | Call::Unload => {
                unreachable!("a key is added twice")
            }
            Call::Remove => done(world.remove(id)?),
            Call::SetInt(key, value) => done(world.set_int(id, key, value)?),
            Call::SetFloat(key, value) => done(world.set_float(id, key, value)?),
            Call::Fill(cells, ref shape) => {
                let number = world.add_shape(shape)?;
                done(world.fill_cells(id, cells, number)?)
            }
            Call::ResizeGrid(cells) => done(world.resize_grid(id, cells)?),
            Call::Attach(host) => done(world.attach(id, host.map(|host| ids[&host]))?),
            Call::Teleport(position) => done(world.teleport(id, position)?),
            Call::Resize(bounds) => done(world.resize(id, bounds)?),
            Call::ForceResize(bounds) => done(world.force_resize(id, bounds)?),
            Call::Unstick(radius) => {
                Answer::Travelled(Travel { moved: world.unstick(id, radius)?, hits: [None; 3] })
            }
            Call::SetLevel(level) => done(world.set_level(id, level)?),
            Call::Drop => world.drop(id).map(|_| Answer::Done)?,
            Call::Move([dx, dy, dz]) => Answer::Travelled(travel(world.move_by(id, dx, dy, dz)?)),
            Call::MoveExact(pixels) => Answer::Travelled(travel(world.move_exact(id, pixels)?)),
            Call::MoveWith(amounts, options) => {
                Answer::Travelled(travel(world.move_with(id, amounts, options)?))
            }
            Call::TryMove([dx, dy, dz], mask) => {
                Answer::Travelled(travel(world.try_move(id, dx, dy, dz, mask)?))
            }
            Call::TryPush(pixels, mask) => {
                let mut others = Vec::new();
                let result = travel(world.try_push(id, pixels, mask, &mut others)?);
                Answer::WouldPush(result, others.into_iter().map(|(id, by)| (key_of(ids, id), by)).collect())
            }
            Call::Line([dx, dy, dz], options) => {
                let cast = world.try_move_line(id, dx, dy, dz, options, u32::MAX);
                let result = world.move_line(id, dx, dy, dz, options)?;
                assert_eq!(cast, Ok(result), "the dry run differs");
                Answer::Travelled(travel(result))
            }
            Call::SetSurface(tag, surface) => done(world.set_surface(tag, surface)?),
            Call::Carry(other, offset) => done(world.carry(id, ids[&other], offset)?),
            Call::PutDown(offset) => done(world.put_down(id, world.position(id)? + offset)?),
            Call::Grip(other) => done(world.grip(id, ids[&other])?),
            Call::Except(other, is_on) => done(world.set_exception(id, ids[&other], is_on)?),
            Call::Release => done(world.release(id)?),
            Call::SetRemainder(remainder) => done(world.set_remainder(id, remainder)?),
            Call::SetLiftSpeed(speed) => done(world.set_lift_speed(id, speed)?),
            Call::Normal(side) => Answer::Normal(world.normal(id, side)?),
            Call::Footing => Answer::Footing(world.footing(id)?.map(|footing| {
                (
                    Thing { body: Some(key_of(ids, footing.body)), cell: footing.cell, tag: footing.tag },
                    footing.normal,
                )
            })),
            Call::Holder => Answer::Body(world.holder(id)?.map(|id| key_of(ids, id))),
            Call::Step(seconds) => done(world.step(seconds)?),
            Call::IsAtRest(mask) => Answer::Truth(world.is_at_rest(mask)),
            Call::Find(region, kinds, mask) => {
                let filter = Filter::new(kinds, mask).except(id);
                world.all_in(region, filter, &mut found)?;
                assert_eq!(world.first_in(region, filter)?, found.first().copied());
                assert_eq!(world.any_in(region, filter)?, !found.is_empty());
                things(&found)
            }
            Call::BlockerAt(offset, mask) => {
                let blocker = world.blocker_at(id, offset, mask);
                assert_eq!(world.first_free(id, &[offset], mask)?.is_some(), blocker == Ok(None));
                things(blocker?.as_slice())
            }
            Call::Touching(side, mask) => things(world.touching(id, side, mask)?.as_slice()),
            Call::Wall(side, mask) => {
                Answer::Things(world.wall(id, Some(side), mask)?.map(met).into_iter().collect())
            }
            Call::Carrier => Answer::Body(world.carrier(id)?.map(|id| key_of(ids, id))),
            Call::SensorContents => world.sensor_contents(id, &mut found).map(|()| things(&found))?,
            Call::SensorsHolding => world.sensors_holding(id, &mut found).map(|()| things(&found))?,
        })
    }
}

fn key_of(ids: &BTreeMap<Key, Id>, id: Id) -> Key {
    *ids.iter().find(|&(_, &other)| other == id).expect("an id that was never handed out").0
}
