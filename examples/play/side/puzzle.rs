//! A puzzle room: boxes, a groove, a pressure plate and its door, a lift, a crusher, and undo.

use super::ground::Material;
use super::level::{Level, tagged};
use super::runner::Runner;
use super::{FLAG, MACHINE, PLATE, TILE, backdrop, let_fall, picture, run_motor};
use crate::art::{self, GRASS, RED, STEEL, darker, flat};
use crate::canvas::Canvas;
use crate::font;
use crate::scene::{Entry, Input, Progress, Result, Scene, TICK};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{Beat, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, UNDO, WAIT};
use std::collections::VecDeque;
use terrace::{Axis, Event, Id, World};

const LEVEL: Level = Level(include_str!("puzzle.txt"));
const TORCHES: [[i32; 2]; 6] = [[40, 160], [168, 160], [300, 160], [52, 40], [136, 60], [312, 60]];

// The top of each machine at rest, and at the end of its travel.
const DOOR_STOPS: [i32; 2] = [160, 130];
const LIFT_STOPS: [i32; 2] = [192, 112];
const CRUSHER_STOPS: [i32; 2] = [48, 80];

/// Two minutes.
const REMEMBERED_TICKS: usize = 7200;

pub fn entry() -> Entry {
    Entry::new("puzzle", "arrows: run  space: jump  hold z: undo", SCRIPT, Puzzle::new)
}

/// Everything that changes. A clone of a world shares its grids, so it is cheap to keep one for every tick.
#[derive(Clone)]
pub struct Moment {
    pub world: World,
    runner: Runner,
    tick: i32,
    /// For how many ticks the hero has stood wholly on the lift.
    ticks_aboard: i32,
    pub crushed: bool,
    pub won: bool,
}

pub struct Puzzle {
    pub now: Moment,
    past: VecDeque<Moment>,
    undoing: bool,
    pub door: Id,
    plate: Id,
    lift: Id,
    crusher: Id,
}

impl Puzzle {
    pub fn new() -> Result<Self> {
        let mut world = LEVEL.build()?;
        for place in LEVEL.places(b'B', [16, 16]) {
            let id = world.add_pushable(place)?;
            let_fall(&mut world, id)?;
        }
        let mut machine =
            |mark, size| tagged(&mut world, World::add_solid, LEVEL.place(mark, size)?, MACHINE);
        let (door, lift, crusher) =
            (machine(b'D', [8, 32])?, machine(b'L', [40, 8])?, machine(b'C', [32, 32])?);
        let plate = tagged(&mut world, World::add_sensor, LEVEL.place(b'_', [16, 3])?, PLATE)?;
        let runner = Runner::new(&mut world, LEVEL.feet_at(b'P')?, TILE)?;
        let now = Moment { world, runner, tick: 0, ticks_aboard: 0, crushed: false, won: false };
        Ok(Self { now, past: VecDeque::new(), undoing: false, door, plate, lift, crusher })
    }

    fn plate_is_pressed(&self) -> Result<bool> {
        let mut on_plate = Vec::new();
        self.now.world.sensor_contents(self.plate, &mut on_plate)?;
        Ok(!on_plate.is_empty())
    }

    fn advance(&mut self, input: Input) -> Result<()> {
        let pressed = self.plate_is_pressed()?;
        let Moment { world, runner, tick, ticks_aboard, crushed, won } = &mut self.now;
        *tick += 1;
        let over_lift = world.position(runner.id)?.x >= world.position(self.lift)?.x;
        let has_left = !over_lift || world.position(runner.id)?.y > world.position(self.lift)?.y;
        *ticks_aboard = if has_left { 0 } else { *ticks_aboard + 1 };
        let slamming = *tick % 120 < 35;

        run_motor(world, self.door, Axis::Y, DOOR_STOPS[usize::from(pressed)], if pressed { 1 } else { 3 })?;
        run_motor(world, self.lift, Axis::Y, LIFT_STOPS[usize::from(*ticks_aboard > 15)], 1)?;
        run_motor(
            world,
            self.crusher,
            Axis::Y,
            CRUSHER_STOPS[usize::from(slamming)],
            if slamming { 4 } else { 1 },
        )?;
        world.step(TICK)?;
        runner.update(world, input)?;

        for event in world.take_events() {
            match event {
                Event::Squish { body, .. } if body == runner.id => *crushed = true,
                Event::Enter { body, tag: FLAG, .. } if body == runner.id => *won = true,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Scene for Puzzle {
    fn update(&mut self, input: Input) -> Result<()> {
        self.undoing = input.undo;
        if input.undo {
            // Time runs back at twice the speed.
            if let Some(moment) = self.past.drain(self.past.len().saturating_sub(2)..).next() {
                self.now = moment;
            }
        } else if !self.now.crushed {
            if self.past.len() == REMEMBERED_TICKS {
                self.past.pop_front();
            }
            self.past.push_back(self.now.clone());
            self.advance(input)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let Moment { world, runner, tick, .. } = &self.now;
        backdrop::cellar(canvas, &TORCHES, *tick);

        for (machine, anchor) in [(self.lift, 200), (self.crusher, 32)] {
            let [x, y, width, _] = flat(world.bounds(machine)?);
            art::bevel(canvas, [x + width / 2 - 3, y.min(anchor), 6, (y - anchor).abs()], darker(STEEL));
        }
        let [x, y, width, height] = flat(world.bounds(self.plate)?);
        let (sunk, light) = if self.plate_is_pressed()? { (2, GRASS) } else { (0, RED) };
        art::bevel(canvas, [x, y + sunk, width, height], light);

        picture::draw(canvas, world, Material::Masonry, LEVEL.extent(), *tick)?;
        let door_x = world.position(self.door)?.x;
        canvas.fill([x + width / 2, y + height + 5, door_x + 4 - x - width / 2, 1], light);
        for end in [x + width / 2, door_x + 3] {
            canvas.fill([end, y + height + 1, 1, 4], light);
        }
        runner.draw(world, canvas, &art::HERO)?;

        if self.undoing {
            canvas.tint(canvas.view(), 0x6fa8ff, 18);
            font::banner(canvas, "Undo");
        } else if self.now.crushed {
            font::banner(canvas, "Crushed! Hold Z to undo");
        } else if self.now.won {
            font::banner(canvas, "Solved!");
        }
        Ok(())
    }

    fn progress(&self) -> Result<Progress> {
        self.now.runner.progress(&self.now.world)
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // One box fills the groove, and the other goes over it on to the plate.
    (WAIT, Ticks(15)), (RIGHT, X(184)), (JUMP_RIGHT, Settled),
    // Through the door and up the lift.
    (RIGHT, X(350)), (WAIT, Ticks(100)),
    // Under the crusher for too long, and back in time.
    (LEFT, X(232)), (WAIT, Ticks(120)), (UNDO, Ticks(30)),
    // The last box is a step up to the flag.
    (LEFT, X(80)), (JUMP_LEFT, Settled), (WAIT, Ticks(2)), (JUMP_LEFT, Settled), (LEFT, X(28)), (WAIT, Ticks(90)),
];
