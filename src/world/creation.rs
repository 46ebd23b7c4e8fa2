//! Creating bodies. Each is complete before any sensor hears of it.

use super::World;
use super::body_def::{BodyDef, Geometry};
use super::check::{wide, within_space};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, Dir, limits};
use crate::grid::Grid;
use crate::memory::require_memory;
use crate::store::{Cold, Hot, Id, Kind, Rare, setting};

/// A body that is checked, and not yet in the world.
pub(super) struct NewBody {
    hot: Hot,
    cold: Cold,
    rare: Rare,
    grid: Option<Grid>,
    host: Option<u32>,
}

impl NewBody {
    pub fn new(kind: Kind, aabb: Aabb) -> Self {
        let (hot, cold) = setting::defaults(kind);
        Self { hot: Hot { aabb, ..hot }, cold, rare: *Rare::usual(), grid: None, host: None }
    }

    pub fn grid(aabb: Aabb, grid: Grid) -> Self {
        Self { grid: Some(grid), ..Self::new(Kind::Grid, aabb) }
    }
}

impl World {
    /// Adds a body that moves and is blocked.
    ///
    /// Like every body, it is placed where it is told, even inside a wall. In a layered world it goes on the
    /// level that holds its z, and is one pixel less tall than a level.
    pub fn add_actor(&mut self, bounds: Box3) -> Result<Id> {
        self.add_body(&BodyDef::actor(bounds))
    }

    /// Adds a body that blocks, and that pushes and carries when it moves.
    pub fn add_solid(&mut self, bounds: Box3) -> Result<Id> {
        self.add_body(&BodyDef::solid(bounds))
    }

    /// Adds a box of weight 1 that is blocked, blocks, and can be pushed.
    pub fn add_pushable(&mut self, bounds: Box3) -> Result<Id> {
        self.add_body(&BodyDef::pushable(bounds))
    }

    /// Adds a body that blocks nothing, and reports the actors and pushables that enter and leave it.
    pub fn add_sensor(&mut self, bounds: Box3) -> Result<Id> {
        self.add_body(&BodyDef::sensor(bounds))
    }

    /// Adds stairs, or a ladder, between two levels of a layered world. `area` is where they are on the screen,
    /// and its z is ignored. `up` points from their lower end to their upper end.
    pub fn add_stairs(&mut self, area: Box3, up: Dir, lower: i32, upper: i32) -> Result<Id> {
        self.add_body(&BodyDef::stairs(area, up, lower, upper))
    }

    /// Adds a body of any kind with its settings and its host. Sensors hear of it once, as it ends up, whereas
    /// a body that is added and then given a mask may enter and leave one in between.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let bounds = Box3::rect(0, 0, 8, 8);
    /// let hero = world.add_body(&BodyDef::actor(bounds).with(setting::CLIMB, 2))?;
    /// let hurtbox = world.add_body(&BodyDef::sensor(bounds).attached_to(hero))?;
    /// assert_eq!((world.host(hurtbox)?, world.event_count()), (Some(hero), 0));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn add_body(&mut self, def: &BodyDef) -> Result<Id> {
        let mut body = match def.geometry {
            Geometry::Box(kind, bounds) => NewBody::new(kind, self.body_box("box", bounds)?),
            Geometry::Stairs { area, up, lower, upper } => self.new_stairs(area, up, lower, upper)?,
            Geometry::Grid { origin, cell_size, cell_count } => {
                self.new_grid(origin, cell_size, cell_count)?
            }
        };
        let kind = body.hot.kind;
        for &(key, given) in &def.settings {
            let (row, value) = self.initial_value(kind, key, given)?;
            (row.set)(&mut body.hot, &mut body.cold, &mut body.rare, value);
        }
        if self.is_floor(&body.hot) {
            body.hot.aabb = self.layered_box(&body.hot, self.store().level(&body.hot))?;
        }
        if let Some(host) = def.host {
            if kind != Kind::Sensor {
                fail!(WrongKind, "host: only a sensor has one, and this body is of kind {kind}");
            }
            body.host = Some(self.slot_of("host", host, Kind::HOSTS)?);
        }
        self.insert(body)
    }

    fn new_stairs(&self, area: Box3, up: Dir, lower: i32, upper: i32) -> Result<NewBody> {
        self.require_layered("stairs")?;
        if up.index() == 2 {
            fail!(InvalidArgument, "up: stairs run along x or y");
        }
        if upper <= lower {
            fail!(InvalidArgument, "upper: level {upper} is not above the lower level {lower}");
        }
        let (mut min, mut size, height) = (wide(area.min), wide(area.size), i64::from(self.level_height()));
        (min[2], size[2]) =
            (i64::from(lower) * height, (i64::from(upper) - i64::from(lower) + 1) * height - 1);
        let mut stairs = NewBody::new(Kind::Stairs, within_space("area", min, size)?);
        stairs.hot.face = Some(up);
        Ok(stairs)
    }

    pub(super) fn insert(&mut self, body: NewBody) -> Result<Id> {
        debug_assert!(Aabb::SPACE.contains(&body.hot.aabb) && !body.hot.aabb.is_empty());
        debug_assert_eq!(body.grid.is_some(), body.hot.kind == Kind::Grid);
        self.require_room_for_bodies(1)?;
        require_memory(self.store().memory_for([&body.hot]))?;
        let store = &mut self.motion.store;
        let id = store.insert(body.hot.kind, body.hot.aabb, body.grid, |hot, cold, rare| {
            (*hot, *cold, *rare) = (body.hot, Cold { serial: cold.serial, ..body.cold }, body.rare);
        });
        if let Some(host) = body.host {
            store.attach(id.slot(), host);
        }
        self.motion.announce(id.slot());
        Ok(id)
    }

    pub(super) fn require_room_for_bodies(&self, count: usize) -> Result<()> {
        if self.store().ids.len() + count > limits::BODIES {
            fail!(Limit, "a world has at most {} bodies", limits::BODIES);
        }
        Ok(())
    }
}
