//! The bodies that a game puts in a map.

use fastrand::Rng;
use terrace::{BodyDef, Box3, Dir, Filter, Id, Kinds, Surface, Vec3, View, World, setting};

pub const BELT: u32 = 70;
pub const MUD: u32 = 71;

#[derive(Clone)]
pub struct Cast {
    pub grid: Id,
    pub hero: Id,
    /// It plays plans in a side world, and follows paths in the others.
    pub chaser: Id,
    pub crates: Vec<Id>,
    pub bullets: Vec<Id>,
    /// They slide along lines and shove each other. In a side world each has another down.
    pub drifters: Vec<Id>,
    pub horde: Vec<Id>,
    pub platform: Id,
}

/// A random empty box on the ground level of the grid.
pub fn empty_place(world: &World, grid: Id, dice: &mut Rng, [width, height]: [i32; 2]) -> Box3 {
    let (area, things) =
        (world.bounds(grid).unwrap(), Filter::new(Kinds::BLOCKERS | Kinds::ACTORS, u32::MAX));
    loop {
        let at = Vec3::xy(dice.i32(0..area.size.x - width), dice.i32(0..area.size.y - height));
        let place = Box3::new(Vec3::xy(area.min.x, area.min.y) + at, Vec3::new(width, height, 12));
        if !world.any_in(place, things).unwrap() {
            return place;
        }
    }
}

impl Cast {
    pub fn new(world: &mut World, map: Id, dice: &mut Rng) -> Self {
        let (grid, view) = (world.map_bodies(map).unwrap().next().unwrap(), world.view());
        fence_in(world, grid);
        world.set_surface(BELT, Surface::default().with_belt([40.0, 0.0, 0.0]).with_friction(0.3)).unwrap();
        let mut add = |size, def: &dyn Fn(Box3) -> BodyDef| {
            let place = empty_place(world, grid, dice, size);
            world.add_body(&def(place)).unwrap()
        };
        let stops = |def: BodyDef| def.with(setting::SQUISH, setting::Squish::Block);
        let actor = |place| stops(BodyDef::actor(place));
        let walker = |place| actor(place).with(setting::CLIMB, 2).with(setting::SNAP, 2);
        let blocking = |place| walker(place).with(setting::BLOCKS, true);

        let platform = add([32, 6], &|place| BodyDef::solid(place).with(setting::TAG, BELT));
        add([48, 48], &|place| BodyDef::sensor(place).with(setting::TAG, MUD));
        let hero = add([10, 14], &|place| {
            (actor(place).with(setting::PUSH_STRENGTH, 3).with(setting::STEEPEST_FLOOR, 1.5))
                .with(setting::EXTRA_JUMPS, 1)
                .with(setting::WALL_JUMP_SPEED, 150.0)
                .with(setting::CROUCH_HEIGHT, 8)
        });
        let chaser = add([10, 14], &walker);
        let crate_ = |place| {
            (stops(BodyDef::pushable(place)).with(setting::CLIMB, 1).with(setting::KEEP_SPEED, true))
                .with(setting::GRAVITY, if view == View::Layered { 0.0 } else { 900.0 })
                .with(setting::REPORT_HITS, true)
                .with(setting::BOUNCE, 0.4)
                .with(setting::BRAKING, 300.0)
                .with(setting::EXACT_FALL, true)
        };
        let crates = (0..6).map(|_| add([12, 12], &crate_)).collect();
        let bullets = (0..4).map(|_| add([2, 2], &actor)).collect();
        let drifters = [None, Some(Dir::NegY), Some(Dir::PosX), Some(Dir::PosY)].map(|down| {
            let drifter = |place| blocking(place).with(setting::SHOVE_STRENGTH, 2);
            add([9, 9], &|place| {
                if view == View::Side { drifter(place).with(setting::DOWN, down) } else { drifter(place) }
            })
        });
        let horde = (0..if view == View::Side { 0 } else { 20 }).map(|_| add([8, 8], &blocking)).collect();

        for host in [hero, chaser, drifters[0]] {
            let hurtbox = BodyDef::sensor(world.bounds(host).unwrap()).with(setting::SEES_SENSORS, true);
            let hurtbox = world.add_body(&hurtbox).unwrap();
            world.attach(hurtbox, Some(host)).unwrap();
        }
        Self { grid, hero, chaser, crates, bullets, drifters: drifters.into(), horde, platform }
    }

    pub fn movables(&self) -> Vec<Id> {
        [&[self.hero, self.chaser][..], &self.crates, &self.bullets, &self.drifters, &self.horde].concat()
    }
}

/// Rooms have doors to other rooms, and nobody is to leave by them.
fn fence_in(world: &mut World, grid: Id) {
    let Box3 { min: Vec3 { x, y, .. }, size } = world.bounds(grid).unwrap();
    let (wide, long) = (Vec3::new(size.x, 16, 999), Vec3::new(16, size.y, 999));
    for (x, y, size) in [(x, y - 16, wide), (x, y + size.y, wide), (x - 16, y, long), (x + size.x, y, long)] {
        world.add_solid(Box3::new(Vec3::xy(x, y), size)).unwrap();
    }
}
