//! Where a hero can get to in a side world: the places that he stands at, and the air that he passes through.

use crate::options::Outcome;
use std::collections::HashSet;
use terrace::{Box3, DriveState, Filter, Id, Input, Kinds, PlanOptions, Vec3, World, setting};

const TICK: f32 = 1.0 / 60.0;
/// A flight that lasts longer is a fall down a shaft, which a later place follows up.
const MOST_TICKS: u32 = 300;
/// When he starts to steer, in ticks. Steering late takes him round a corner.
const DELAYS: [u32; 3] = [0, 12, 24];

/// The stretches of floor and ladder that he can rest at.
pub fn places(world: &mut World, map: Id, hero: Id) -> Outcome<Vec<Box3>> {
    close_the_roof(world, map, hero)?;
    let mut places = Vec::new();
    world.reachable(hero, TICK, &PlanOptions::default(), &mut places)?;
    Ok(places)
}

/// Carries the walls at the top of the map on upwards. Otherwise he would leave a cave by its shaft, walk over the
/// outside, and drop in wherever he liked.
fn close_the_roof(world: &mut World, map: Id, hero: Id) -> Outcome<()> {
    const HEIGHT: i32 = 4096;
    let (extent, mut walls) = (world.bounds(map)?, Vec::new());
    if world.position(hero)?.y < extent.min.y {
        return Ok(());
    }
    let top_row = Box3::rect(extent.min.x, extent.min.y, extent.size.x, 1);
    world.all_in(top_row, Filter::new(Kinds::SOLIDS, u32::MAX), &mut walls)?;
    for wall in walls {
        let Box3 { min, size } = world.bounds(wall.body)?;
        let width = if wall.cell.is_some() { world.cell_size(wall.body)?.x } else { size.x };
        let left = min.x + wall.cell.map_or(0, |cell| cell.x * width);
        world.add_solid(Box3::rect(left, extent.min.y - HEIGHT, width, HEIGHT))?;
    }
    Ok(())
}

/// The boxes that he covers in the air, when the controller jumps or runs off from each of `places`.
pub fn flights(world: &mut World, map: Id, hero: Id, places: &[Box3]) -> Outcome<Vec<Box3>> {
    let size = world.bounds(hero)?.size;
    let lowest = places.iter().map(|place| place.max().y).fold(world.bounds(map)?.max().y, i32::max);
    let mut flyer = Flyer { world, hero, lowest, passed: HashSet::new() };
    for place in places {
        let last = place.max() - size;
        let along = |from: i32, to: i32, stride: i32| (from..to).step_by(stride.max(8) as usize).chain([to]);
        for x in along(place.min.x, last.x, size.x) {
            for y in along(place.min.y, last.y, size.y) {
                let start = Vec3::xy(x, y);
                flyer.fly(start, Input::new(0.0, 0.0, true), 0)?;
                // Jumps from the middle of a floor cover little that those straight up do not.
                let is_end = x == place.min.x || x == last.x;
                for (way, delay) in [-1.0, 1.0].into_iter().flat_map(|way| DELAYS.map(|delay| (way, delay))) {
                    if is_end || delay == 0 {
                        flyer.fly(start, Input::new(way, 0.0, true), delay)?;
                    }
                }
            }
        }
        for (x, way) in [(place.min.x, -1.0), (last.x, 1.0)] {
            flyer.fly(Vec3::xy(x, last.y), Input::new(way, 0.0, false), 0)?;
            flyer.drop_off(Vec3::xy(x, last.y), way)?;
        }
    }
    Ok(flyer.passed.into_iter().map(|corner| Box3::new(corner, size)).collect())
}

struct Flyer<'a> {
    world: &'a mut World,
    hero: Id,
    /// Below this he has left the map.
    lowest: i32,
    passed: HashSet<Vec3>,
}

impl Flyer<'_> {
    /// With no delay he has a run-up.
    fn fly(&mut self, start: Vec3, input: Input, delay: u32) -> Outcome<()> {
        let speed = if delay == 0 { input.x * self.world.get(self.hero, setting::RUN_SPEED)? } else { 0.0 };
        self.play(start, speed, |tick| if tick < delay { Input::new(0.0, 0.0, input.jump) } else { input })
    }

    /// Steps over an edge and lets go, so that he falls close to the wall.
    fn drop_off(&mut self, start: Vec3, way: f32) -> Outcome<()> {
        self.play(start, 0.0, |tick| if tick < 4 { Input::new(way, 0.0, false) } else { Input::IDLE })
    }

    fn play(&mut self, start: Vec3, speed: f32, input_at: impl Fn(u32) -> Input) -> Outcome<()> {
        let (world, hero) = (&mut *self.world, self.hero);
        world.teleport(hero, start)?;
        let mut state = DriveState::default();
        // From a ladder he jumps as if he stood.
        (state.on_ground, state.coyote_left) = (true, 2.0 * TICK);
        world.set_drive_state(hero, state)?;
        world.set(hero, setting::VELOCITY_X, speed)?;
        world.set(hero, setting::VELOCITY_Y, 0.0)?;
        for tick in 0..MOST_TICKS {
            let report = world.drive(hero, input_at(tick), TICK)?;
            let corner = world.position(hero)?;
            if corner.y >= self.lowest || report.on_ground && tick > 4 {
                break;
            }
            self.passed.insert(corner);
        }
        world.take_events().for_each(drop);
        Ok(())
    }
}
