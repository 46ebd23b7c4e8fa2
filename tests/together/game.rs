//! One tick of a game. All that it keeps outside the world is here, so a copy can be rolled back with the world.

use super::cast::{Cast, MUD, empty_place};
use fastrand::Rng;
use terrace::{
    Follower, Id, Input, LineOptions, Link, PathOptions, PlanOptions, PlanStep, Progress, Vec3, View, World,
    setting,
};

const SECONDS: f32 = 1.0 / 60.0;
const FIELD: u32 = 1;

/// Shows that the game did something.
#[derive(Clone, Debug, Default)]
pub struct Done {
    pub throws: u32,
    pub pixels_chased: u32,
}

#[derive(Clone)]
pub struct Game {
    pub cast: Cast,
    pub done: Done,
    dice: Rng,
    ticks: u32,
    input: Input,
    courses: Vec<[f32; 3]>,
    plan: (Vec<PlanStep>, u32),
    path: (Vec<Vec3>, Follower),
}

impl Game {
    pub fn new(world: &mut World, map: Id, seed: u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let cast = Cast::new(world, map, &mut dice);
        world.set_path_cost(0, MUD, 4.0).unwrap();
        let [from, to] = [(); 2].map(|()| empty_place(world, cast.grid, &mut dice, [16, 16]).min);
        world.set_link(1, Link::new(from, to).both_ways()).unwrap();
        let (done, courses, plan, path) = Default::default();
        Self { cast, done, dice, ticks: 0, input: Input::IDLE, courses, plan, path }
    }

    pub fn with_other_dice(&self) -> Self {
        Self { dice: self.dice.clone().fork(), ticks: 0, ..self.clone() }
    }

    pub fn tick(&mut self, world: &mut World) {
        if self.ticks.is_multiple_of(20) {
            self.change_course(world);
        }
        world.step(SECONDS).unwrap();
        world.drive(self.cast.hero, self.input, SECONDS).unwrap();
        let (for_bullets, for_drifters) = self.courses.split_at(self.cast.bullets.len());
        world.move_line_many(&self.cast.bullets, for_bullets, LineOptions::default(), |_, _| ()).unwrap();
        world.move_line_many(&self.cast.drifters, for_drifters, LineOptions::SLIDE, |_, _| ()).unwrap();

        let before = world.position(self.cast.chaser).unwrap();
        if world.view() == View::Side {
            self.hunt(world)
        } else {
            self.chase(world)
        }
        let moved = world.position(self.cast.chaser).unwrap() - before;
        self.done.pixels_chased += moved.x.unsigned_abs();
        self.ticks += 1;
    }

    fn change_course(&mut self, world: &mut World) {
        let mut amount = |most: f32| (self.dice.f32() * 2.0 - 1.0) * most;
        self.input = Input::new(amount(1.0), amount(1.0), amount(1.0) > 0.0);
        self.courses =
            [9.0, 9.0, 9.0, 9.0, 2.0, 2.0, 2.0, 2.0].map(|most| [amount(most), amount(most), 0.0]).into();
        world.set(self.cast.platform, setting::VELOCITY_X, amount(50.0)).unwrap();
        world.set(self.cast.platform, setting::VELOCITY_Y, amount(50.0)).unwrap();

        let (hero, crate_) = (self.cast.hero, *self.dice.choice(&self.cast.crates).unwrap());
        if let Some(carried) = world.carried(hero).unwrap() {
            let beside =
                world.position(hero).unwrap() + Vec3::xy(if self.dice.bool() { 10 } else { -12 }, -1);
            if world.put_down(hero, beside).is_ok() && world.grip(hero, carried).is_err() | self.dice.bool() {
                world.release(hero).unwrap();
                world.set(carried, setting::VELOCITY_X, self.dice.i32(-900..900) as f32).unwrap();
                self.done.throws += 1;
            }
        } else if self.dice.bool() {
            world.release(hero).unwrap();
            world.carry(hero, crate_, Vec3::new(0, -12, 14)).unwrap();
        }
        // A wall is blown up.
        let count = world.cell_count(self.cast.grid).unwrap();
        world
            .set_cell(self.cast.grid, Vec3::xy(self.dice.i32(0..count.x), self.dice.i32(0..count.y)), 0)
            .unwrap();
    }

    fn hunt(&mut self, world: &mut World) {
        let ((steps, next), chaser) = (&mut self.plan, self.cast.chaser);
        if self.ticks.is_multiple_of(150) {
            let goal = world.bounds(self.cast.hero).unwrap();
            world.plan(chaser, goal, SECONDS, &PlanOptions::default().nearest(), steps).unwrap();
            *next = 0;
        }
        if world.follow_plan(chaser, steps, next, SECONDS).unwrap().0 != Progress::Moving {
            world.drive(chaser, self.input, SECONDS).unwrap();
        }
    }

    fn chase(&mut self, world: &mut World) {
        let ((points, follower), Cast { grid, hero, chaser, horde, .. }) = (&mut self.path, &self.cast);
        let (goal, options) = (world.position(*hero).unwrap(), PathOptions::default().nearest());
        if self.ticks.is_multiple_of(10) {
            world.search_path(*grid, *chaser, goal, options.straight().up_to(*hero), points).unwrap();
            follower.restart();
        }
        if world.follow_path(*chaser, points, follower, 1.5).unwrap() == Progress::AtLink {
            let (to, here) = (points[follower.next as usize], world.position(*chaser).unwrap());
            if world.blocker_at(*chaser, to - here, u32::MAX).unwrap().is_none() {
                world.teleport(*chaser, to).unwrap();
            }
        }
        if self.ticks.is_multiple_of(30) {
            // A horde that never left the hero would pin him, with no room to put anything down.
            let quarry = if (self.ticks / 150).is_multiple_of(2) { self.cast.bullets[0] } else { *hero };
            world.find_field(FIELD, *grid, horde[0], world.position(quarry).unwrap(), 0, options).unwrap();
        }
        world.steer(FIELD, horde, &[0.8], &mut Vec::new()).unwrap();
    }
}
