//! A horde in the castle: one field of distances leads every monster to the hero, over bridge and stairs.

use super::castle::Castle;
use super::walker::SIZE;
use crate::canvas::Canvas;
use crate::scene::{Entry, Input, Progress, Result, Scene, TICK};
use crate::script::Until::Ticks;
use crate::script::{Beat, LEFT, WAIT, walk_to};
use terrace::{BodyDef, Box3, Filter, PathOptions, Vec3, setting};

pub const MONSTERS: usize = 100;

/// The game's own key for the field.
const FIELD: u32 = 0;
/// How often the field is found anew.
const FIELD_TICKS: i32 = 15;

pub fn entry() -> Entry {
    Entry::new("horde", "arrows: walk and shove  click: walk", SCRIPT, Horde::new)
}

pub struct Horde {
    pub castle: Castle,
    /// How far each monster goes in a tick.
    paces: Vec<f32>,
    progress: Vec<terrace::Progress>,
}

impl Horde {
    pub fn new() -> Result<Self> {
        let mut castle = Castle::new()?;
        let Castle { world, walker, monsters, .. } = &mut castle;
        world.set(walker.id, setting::BLOCKS, true)?;
        world.set(walker.id, setting::SHOVE_STRENGTH, MONSTERS as u32)?;
        // They start in the woods, wherever there is room.
        let mut places = (0..).map(|index| Vec3::xy(4 + index % 14 * 12, 14 + index / 14 * 10));
        while monsters.len() < MONSTERS {
            let place = Box3::new(places.next().ok_or("no room")?, SIZE);
            if !world.any_in(place, Filter::BLOCKERS)? {
                monsters.push(world.add_body(&BodyDef::actor(place).with(setting::BLOCKS, true))?);
            }
        }
        let paces = (0..MONSTERS).map(|index| (56 + index % 5 * 4) as f32 * TICK).collect();
        Ok(Self { castle, paces, progress: Vec::new() })
    }
}

impl Scene for Horde {
    fn update(&mut self, input: Input) -> Result<()> {
        let Castle { world, walker, monsters, tick, .. } = &mut self.castle;
        if *tick % FIELD_TICKS == 0 {
            // The field serves all that are like the first monster. Its goal is to touch the hero.
            let options = PathOptions::default().up_to(walker.id);
            world.find_field(FIELD, walker.lattice, monsters[0], Vec3::ZERO, 0, options)?;
        }
        world.steer(FIELD, monsters, &self.paces, &mut self.progress)?;
        self.castle.update(input)
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        self.castle.draw(canvas)
    }

    fn progress(&self) -> Result<Progress> {
        self.castle.progress()
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // Up to the castle's gate, where the horde catches up. Then out through the thick of it.
    walk_to(248, 136), (WAIT, Ticks(660)), (LEFT, Ticks(90)), (WAIT, Ticks(120)),
];
