//! The calls of a script.

use super::body::{Body, Grid, Part};
use super::region::Region;
use super::{Model, Rule};
use crate::script::{Answer, Call, Key, Outcome, Room, State, Thing, Travel};
use std::array::from_fn;
use std::collections::BTreeMap;
use std::rc::Rc;
use terrace::{Box3, Dir, ErrorKind, Kind, Kinds, Role, Shape, Surface, Vec3, View, limits, setting};

type Result<T> = std::result::Result<T, ErrorKind>;

fn in_space(region: Region) -> Result<Region> {
    region.is_in_space().then_some(region).ok_or(ErrorKind::Limit)
}

impl Model {
    pub fn play(&mut self, key: Key, call: &Call) -> Outcome {
        self.reached = 0;
        let answer = if call.is_for_movables() && self.body(key).is_carried {
            Err(ErrorKind::WrongKind)
        } else {
            self.ask(key, call).unwrap_or_else(|| self.change(key, call).map(|()| Answer::Done))
        };
        self.reach(Rule::NoRoom, answer == Err(ErrorKind::NoRoom));
        self.sense();
        let state = |(key, body): (Key, &Body)| State {
            key,
            bounds: body.region.bounds(),
            remainder: body.remainder,
            velocity: body.velocity(),
            lift_speed: body.lift_speed,
        };
        let bodies = self.all().map(state).collect();
        Outcome {
            answer: answer.unwrap_or_else(Answer::Refused),
            events: std::mem::take(&mut self.events),
            bodies,
        }
    }

    /// The calls that answer something.
    fn ask(&mut self, key: Key, call: &Call) -> Option<Result<Answer>> {
        let in_mask = |thing: &Thing, mask| self.body(thing.body.unwrap()).is_in(mask);
        let named = |key, tag| Thing { body: Some(key), cell: None, tag };
        Some(Ok(match *call {
            Call::Move(amounts) => Answer::Travelled(self.move_by(key, amounts)),
            Call::MoveExact(pixels) => Answer::Travelled(self.move_exact(key, pixels.into())),
            Call::MoveWith(amounts, options) => Answer::Travelled(self.move_with(key, amounts, options)),
            Call::Line(amounts, options) => Answer::Travelled(self.move_line(key, amounts, options.slide)),
            Call::Normal(side) => {
                Answer::Normal((!self.holders(key, side).is_empty()).then(|| self.normal(key, side)))
            }
            Call::Footing => {
                let normal = self.down(key).map_or([0.0, 0.0, 1.0], |down| self.normal(key, down));
                Answer::Footing(self.footing(key).map(|thing| (thing, normal)))
            }
            Call::Holder => Answer::Body(self.holder(key)),
            Call::TryMove(amounts, mask) => Answer::Travelled(self.masked(key, mask).move_by(key, amounts)),
            Call::TryPush(pixels, mask) => {
                let mut trial = self.masked(key, mask);
                let travel = trial.move_exact(key, pixels.into());
                let others = self.all().filter(|&(other, body)| other != key && body.is_movable());
                let moved = others.map(|(other, body)| {
                    (other, Vec3::from(trial.body(other).region.lo) - body.region.lo.into())
                });
                Answer::WouldPush(travel, moved.filter(|&(_, by)| by != Vec3::ZERO).collect())
            }
            Call::Unstick(radius) => return Some(self.unstick(key, radius)),
            Call::IsAtRest(mask) => {
                let is_still = self.all().all(|(key, body)| !body.is_in(mask) || self.is_at_rest(key));
                Answer::Truth(is_still && !self.has_belt_at_work(mask))
            }
            Call::Find(region, kinds, mask) => return Some(self.find(key, region, kinds, mask)),
            Call::BlockerAt(offset, mask) => {
                let first = |region| self.solid_parts_in(key, region).find(|thing| in_mask(thing, mask));
                let place = in_space(self.body(key).region.moved(offset.into()));
                return Some(place.map(|place| Answer::Things(first(place).into_iter().collect())));
            }
            Call::Touching(side, mask) => Answer::Things(
                self.touching(key, side).into_iter().filter(|thing| in_mask(thing, mask)).take(1).collect(),
            ),
            Call::Wall(side, _) if self.down(key).is_some_and(|down| down.axis() == side.axis()) => {
                return Some(Err(ErrorKind::InvalidArgument));
            }
            Call::Wall(side, mask) => {
                Answer::Things(self.masked(key, mask).flush_obstacle(key, side).into_iter().collect())
            }
            Call::Carrier => Answer::Body(self.carrier(key, None)),
            Call::SensorContents => Answer::Things(
                self.contacts.iter().filter(|held| held.0 == key).map(|held| named(held.1, held.2)).collect(),
            ),
            Call::SensorsHolding => Answer::Things(
                self.contacts.iter().filter(|held| held.1 == key).map(|held| named(held.0, held.2)).collect(),
            ),
            _ => return None,
        }))
    }

    /// The calls that only succeed or fail.
    fn change(&mut self, key: Key, call: &Call) -> Result<()> {
        let height = self.level_height;
        match *call {
            Call::Add(kind, bounds) => {
                _ = self.bodies.insert(key, Body::new(kind, in_space(self.fitted(bounds))?))
            }
            Call::Define(kind, bounds, ref settings, host) => {
                self.change(key, &Call::Add(kind, bounds))?;
                settings
                    .iter()
                    .try_for_each(|&(setting, value)| self.change(key, &Call::set(setting, value)))?;
                self.body_mut(key).host = host;
            }
            Call::AddStairs { area, up, lower, upper } => {
                let region =
                    in_space(Region::of(area).with_z(lower * height, (upper - lower + 1) * height - 1))?;
                self.bodies.insert(key, Body { stairs_up: Some(up), ..Body::new(Kind::Stairs, region) });
            }
            Call::AddGrid { origin, mut cell_size, count } => {
                cell_size.z = match self.view {
                    View::Side => 1,
                    View::Layered => height,
                    _ => cell_size.z,
                };
                let grid = Grid {
                    cell_size: cell_size.into(),
                    count: count.into(),
                    cells: BTreeMap::new(),
                    parts: Vec::new(),
                };
                let region = self.grid_region(self.fitted(origin.into()).lo, &grid)?;
                self.bodies.insert(key, Body { grid: Some(Rc::new(grid)), ..Body::new(Kind::Grid, region) });
            }
            Call::Remove if !self.bodies.contains_key(&key) => {}
            Call::Remove => {
                self.let_go(key);
                self.sense();
                self.holder(key).into_iter().for_each(|holder| self.let_go(holder));
                self.bodies.retain(|&other, body| other != key && body.host != Some(key));
            }
            Call::Carry(other, offset) => self.carry(key, other, offset)?,
            Call::PutDown(offset) => self.put_down(key, offset)?,
            Call::Grip(other) => self.grip(key, other)?,
            Call::Release if self.load_of(key).is_some() => {}
            Call::Release => self.let_go(key),
            Call::SetSurface(tag, surface) if surface == Surface::default() => _ = self.surfaces.remove(&tag),
            Call::SetSurface(tag, surface) => _ = self.surfaces.insert(tag, surface),
            Call::Except(other, is_on) => {
                let pair = [key.min(other), key.max(other)];
                for key in pair {
                    self.body_mut(key).exceptions.retain(|&listed| listed != pair);
                    self.body_mut(key).exceptions.extend(is_on.then_some(pair));
                }
            }
            Call::SetRemainder(remainder) => self.body_mut(key).remainder = remainder,
            Call::SetLiftSpeed(speed) => self.body_mut(key).set_lift_speed(speed),
            Call::Load(ref room) => {
                let mut loaded = self.clone();
                loaded.load(key, room)?;
                *self = loaded;
            }
            Call::Unload => {
                for body in self.maps.remove(&key).unwrap() {
                    self.change(body, &Call::Remove)?;
                    self.sense();
                }
                self.reach(Rule::Unload, true);
            }
            Call::SetInt(setting, value) => {
                self.check_setting(call)?;
                let (level, was_floor) = (self.level(self.body(key)), self.is_floor(self.body(key)));
                self.body_mut(key).set(setting, value as f64);
                if self.is_floor(self.body(key)) != was_floor {
                    let (z, size) =
                        if was_floor { (level * height, height - 1) } else { (level * height - 1, 1) };
                    self.body_mut(key).region = self.body(key).region.with_z(z, size);
                }
            }
            Call::SetFloat(setting, value) => self.body_mut(key).set(setting, value.into()),
            Call::Fill(cells, ref shape) => {
                let (Region { lo, hi }, mut grid) = (Region::of(cells), self.copy_of_grid(key));
                if (0..3).any(|axis| hi[axis] > grid.count[axis]) {
                    return Err(ErrorKind::InvalidArgument);
                }
                for z in lo[2]..hi[2] {
                    for y in lo[1]..hi[1] {
                        grid.cells.extend((lo[0]..hi[0]).map(|x| ([z, y, x], shape.clone())));
                    }
                }
                self.replace_grid(key, grid);
            }
            Call::ResizeGrid(cells) => {
                let (first, mut grid) = (<[i32; 3]>::from(cells.min), self.copy_of_grid(key));
                let kept = grid.cells.into_iter().filter(|&([z, y, x], _)| {
                    Region::of(cells).overlaps(Region::of(Vec3::new(x, y, z).into()))
                });
                grid.cells = kept
                    .map(|([z, y, x], shape)| ([z - first[2], y - first[1], x - first[0]], shape))
                    .collect();
                grid.count = cells.size.into();
                let corner =
                    self.body(key).region.moved(from_fn(|axis| first[axis] * grid.cell_size[axis])).lo;
                self.body_mut(key).region = self.grid_region(corner, &grid)?;
                self.replace_grid(key, grid);
            }
            Call::Attach(host) => self.body_mut(key).host = host,
            Call::Teleport(position) => {
                let body = self.body(key);
                let mut by = <[i32; 3]>::from(position - body.region.lo.into());
                if self.view == View::Layered {
                    let level = (position.z + i32::from(self.is_floor(body))).div_euclid(height);
                    by[2] = (level - self.level(body)) * height;
                }
                self.put(key, by)?;
                self.body_mut(key).forget_motion();
            }
            Call::Resize(bounds) => self.resize(key, bounds)?,
            Call::ForceResize(bounds) => self.body_mut(key).region = self.resized(key, bounds)?,
            Call::SetLevel(level) => self.set_level(key, level)?,
            Call::Drop => self.drop(key)?,
            Call::Step(seconds) => self.pass_time(seconds),
            _ => unreachable!("{call:?} has an answer"),
        }
        Ok(())
    }

    fn check_setting(&self, call: &Call) -> Result<()> {
        let turns = matches!(*call, Call::SetInt(key, value) if key == setting::DOWN.key() && value != 3);
        if turns && self.view != View::Side { Err(ErrorKind::InvalidArgument) } else { Ok(()) }
    }

    /// Adds a room's bodies one after another, each a level high.
    fn load(&mut self, key: Key, room: &Room) -> Result<()> {
        let (origin, height) = (Vec3::xy(room.offset.x, room.offset.y), self.level_height);
        let count = Vec3::new(room.walls[0].len() as i32, room.walls.len() as i32, 1);
        self.change(
            key,
            &Call::AddGrid { origin, cell_size: Vec3::new(room.tile, room.tile, height), count },
        )?;
        for (y, row) in (0..).zip(&room.walls) {
            for (x, _) in (0..).zip(row).filter(|&(_, &is_wall)| is_wall) {
                self.change(key, &Call::Fill(Vec3::xy(x, y).into(), Shape::full(Role::Solid, 0)))?;
            }
        }
        for (object, &(kind, Box3 { min, size })) in (key + 1..).zip(&room.objects) {
            self.change(
                object,
                &Call::Add(kind, Box3::new(origin + min, Vec3::new(size.x, size.y, height))),
            )?;
            self.sense();
        }
        self.maps.insert(key, key..key + 1 + room.objects.len());
        self.reach(Rule::Load, true);
        Ok(())
    }

    fn fitted(&self, bounds: Box3) -> Region {
        let (region, height) = (Region::of(bounds), self.level_height);
        match self.view {
            View::Side => region.with_z(0, 1),
            View::Layered => region.with_z(bounds.min.z.div_euclid(height) * height, height - 1),
            _ => region,
        }
    }

    fn grid_region(&self, lo: [i32; 3], grid: &Grid) -> Result<Region> {
        let mut hi: [i32; 3] = from_fn(|axis| lo[axis] + grid.cell_size[axis] * grid.count[axis]);
        hi[2] -= i32::from(self.view == View::Layered);
        in_space(Region { lo, hi })
    }

    fn copy_of_grid(&self, key: Key) -> Grid {
        self.body(key).grid.as_deref().unwrap().clone()
    }

    fn replace_grid(&mut self, key: Key, mut grid: Grid) {
        grid.list_parts(self.view);
        self.body_mut(key).grid = Some(Rc::new(grid));
    }

    /// A copy in which a body heeds fewer layers.
    fn masked(&self, key: Key, mask: u32) -> Self {
        let mut copy = self.clone();
        copy.body_mut(key).set(setting::MASK.key(), (self.body(key).number(setting::MASK) & mask).into());
        copy
    }

    pub(super) fn solid_parts_in(&self, key: Key, region: Region) -> impl Iterator<Item = Thing> {
        self.blockers_in(key, region)
            .filter(|(_, part)| part.role == Role::Solid)
            .map(|(other, part)| part.of(other))
    }

    pub(super) fn put(&mut self, key: Key, by: [i32; 3]) -> Result<()> {
        for moved in self.followers(key) {
            in_space(self.body(moved).region.moved(by))?;
        }
        self.displace(key, by);
        Ok(())
    }

    pub(super) fn require_room(&self, key: Key, region: Region) -> Result<()> {
        if self.body(key).is_movable() && !self.occupants(key, region).is_empty() {
            Err(ErrorKind::NoRoom)
        } else {
            Ok(())
        }
    }

    fn resized(&self, key: Key, bounds: Box3) -> Result<Region> {
        let (old, new) = (self.body(key).region, in_space(self.fitted(bounds))?);
        Ok(if self.view == View::Layered { new.with_z(old.lo[2], old.hi[2] - old.lo[2]) } else { new })
    }

    fn resize(&mut self, key: Key, bounds: Box3) -> Result<()> {
        let (old, new) = (self.body(key).region, self.resized(key, bounds)?);
        for axis in 0..3 {
            let (mut before, mut after) = (new, new);
            before.hi[axis] = new.hi[axis].min(old.lo[axis]);
            after.lo[axis] = new.lo[axis].max(old.hi[axis]);
            self.require_room(key, before).and(self.require_room(key, after))?;
        }
        self.body_mut(key).region = new;
        Ok(())
    }

    fn set_level(&mut self, key: Key, level: i32) -> Result<()> {
        let by = [0, 0, (level - self.level(self.body(key))) * self.level_height];
        if by[2] != 0 {
            self.require_room(key, self.body(key).region.moved(by))?;
        }
        self.put(key, by)
    }

    fn drop(&mut self, key: Key) -> Result<()> {
        let body = self.body(key);
        if self.all().any(|(_, other)| {
            other.kind == Kind::Stairs && body.heeds(other) && other.region.overlaps(body.region)
        }) {
            return Ok(());
        }
        let below = body.region.with_z(-limits::SPACE, body.region.lo[2] + limits::SPACE);
        let is_floor = |&(other, part): &(Key, Part)| {
            other == crate::script::GROUND || self.is_closed_to(key, part, Dir::PosZ)
        };
        let top = self.blockers_in(key, below).filter(is_floor).map(|(_, part)| part.region.hi[2]).max();
        self.set_level(key, top.ok_or(ErrorKind::NoRoom)? / self.level_height)
    }

    fn unstick(&mut self, key: Key, radius: i32) -> Result<Answer> {
        let (across, upwards) = (-radius..=radius, if self.axes() == 3 { -radius..=radius } else { 0..=0 });
        let mut offsets = Vec::new();
        for z in upwards {
            for y in across.clone() {
                offsets.extend(across.clone().map(|x| (x * x + y * y + z * z, -z, y, x)));
            }
        }
        offsets.retain(|&(square, ..)| square <= radius * radius);
        offsets.sort_unstable();
        let place = |by| self.body(key).region.moved(by);
        let mut clear_of_blockers = offsets
            .into_iter()
            .map(|(_, depth, y, x)| [x, y, -depth])
            .filter(|&by| {
                self.solid_parts_in(key, place(by)).next().is_none() && self.clone().put(key, by).is_ok()
            })
            .peekable();
        let nearest = clear_of_blockers.peek().copied();
        // A body that is in no blocker is not stuck, and stays whoever is inside it.
        let free: Vec<_> = clear_of_blockers
            .filter(|&by| by == [0; 3] || self.occupants(key, place(by)).is_empty())
            .collect();
        let buried_in: Vec<_> = self.solid_parts_in(key, place([0; 3])).map(|thing| thing.body).collect();
        let on_own_side = |excused| free.iter().find(|&&by| !self.is_beyond_a_wall(key, by, excused));
        let by = on_own_side(&[]).or_else(|| on_own_side(&buried_in)).or(free.first()).copied();
        self.reach(Rule::UnstickAvoidsActor, free.first().copied() != nearest);
        self.reach(Rule::UnstickKeepsSide, free.first().copied() != by);
        let by = by.ok_or(ErrorKind::NoRoom)?;
        self.displace(key, by);
        Ok(Answer::Travelled(Travel { moved: by.into(), hits: [None; 3] }))
    }

    fn is_beyond_a_wall(&self, key: Key, by: [i32; 3], excused: &[Option<Key>]) -> bool {
        let (here, there) = (self.body(key).region, self.body(key).region.moved(by));
        let is_between = |wall: Region| {
            Dir::ALL
                .into_iter()
                .any(|dir| here.front(dir) <= wall.back(dir) && wall.front(dir) <= there.back(dir))
        };
        self.blockers_in(key, here.joined(there)).any(|(other, part)| {
            part.role == Role::Solid && !excused.contains(&Some(other)) && is_between(part.region)
        })
    }

    fn find(&self, except: Key, bounds: Box3, kinds: Kinds, mask: u32) -> Result<Answer> {
        let region = in_space(if bounds.size.z > 0 && self.view == View::Layered {
            Region::of(bounds)
        } else {
            self.fitted(bounds)
        })?;
        let mut things = Vec::new();
        for (key, body) in
            self.all().filter(|&(key, body)| key != except && body.is_in(mask) && !self.is_carried(key))
        {
            let sort = |part: &Part| match (body.kind, part.role) {
                (Kind::Actor, _) => Kinds::ACTORS,
                (Kind::Pushable, _) => Kinds::PUSHABLES,
                (Kind::Stairs, _) => Kinds::STAIRS,
                (_, Role::Solid) => Kinds::SOLIDS,
                (_, Role::OneWay(_)) => Kinds::ONE_WAYS,
                _ => Kinds::SENSORS,
            };
            things.extend(
                body.parts_in(region)
                    .iter()
                    .filter(|part| kinds | sort(part) == kinds)
                    .map(|part| part.of(key)),
            );
        }
        things.dedup();
        Ok(Answer::Things(things))
    }
}
