//! Runs `tests/data/moves.txt` through the Rust API and prints its checksums, as `tests/c/replay.c` does through
//! the header. It fails if the script never makes one of the things happen that it is there to compare.

use std::collections::BTreeSet;
use std::error::Error;
use terrace::{Box3, Dir, Event, Id, Move, Role, Shape, Vec3, View, World};

const SCRIPT: &str = include_str!("../data/moves.txt");
const WANTED: [&str; 8] = ["body hit", "cell hit", "push", "carry", "enter", "exit", "squish", "level"];

struct Replay {
    world: World,
    bodies: Vec<Id>,
    saved: (Vec<u8>, usize),
    seen: BTreeSet<&'static str>,
}

impl Replay {
    fn run(&mut self, word: &str, n: &[i32]) -> Result<(), Box<dyn Error>> {
        let Self { world, bodies, saved, seen } = self;
        let vec = |at: usize| Vec3::new(n[at], n[at + 1], n[at + 2]);
        let bounds = |at: usize| Box3::new(vec(at), vec(at + 3));
        let dir = |at: usize| Dir::ALL[n[at] as usize - 1];
        let sixteenths = |at: usize| n[at] as f32 / 16.0;
        let body = |at: usize| bodies[n[at] as usize];
        match word {
            "world" => {
                *world = World::new([View::Side, View::TopDown, View::Layered][n[0] as usize]);
                bodies.clear();
            }
            "actor" => bodies.push(world.add_actor(bounds(0))?),
            "solid" => bodies.push(world.add_solid(bounds(0))?),
            "pushable" => bodies.push(world.add_pushable(bounds(0))?),
            "sensor" => bodies.push(world.add_sensor(bounds(0))?),
            "stairs" => {
                bodies.push(world.add_stairs(Box3::rect(n[0], n[1], n[2], n[3]), dir(4), n[5], n[6])?)
            }
            "grid" => bodies.push(world.add_grid(vec(0), vec(3), vec(6))?),
            "shape" => {
                let roles = [Role::Solid, Role::OneWay(world.view().up()), Role::Sensor, Role::Ladder];
                world.add_shape(&Shape::new([bounds(2)], roles[n[0] as usize], n[1] as u32))?;
            }
            "ramp" => _ = world.add_shape(&Shape::ramp(world.view(), vec(0), dir(3), n[4], n[5])?)?,
            "cell" => world.set_cell(body(0), vec(1), n[4] as u16)?,
            "int" => world.set_int(body(0), n[1] as u32, n[2].into())?,
            "float" => world.set_float(body(0), n[1] as u32, sixteenths(2))?,
            "attach" => world.attach(body(0), Some(body(1)))?,
            "move" => note_hits(seen, world.move_by(body(0), sixteenths(1), sixteenths(2), sixteenths(3))?),
            "exact" => {
                // The C runner makes no dry run, so the checksums also show that one changes nothing.
                let mut others = Vec::new();
                world.try_push(body(0), vec(1), u32::MAX, &mut others)?;
                for (other, _) in others {
                    let rides = world.carrier(other).is_ok_and(|carrier| carrier == Some(body(0)));
                    seen.insert(if rides { "carry" } else { "push" });
                }
                note_hits(seen, world.move_exact(body(0), vec(1))?);
            }
            "teleport" => world.teleport(body(0), vec(1))?,
            "remove" => world.remove(body(0))?,
            "step" => world.step(n[0] as f32 / 64.0)?,
            "save" => *saved = (world.save_snapshot(), bodies.len()),
            "restore" => {
                world.restore_snapshot(&saved.0)?;
                bodies.truncate(saved.1);
            }
            "check" => println!("{:016x}", world.checksum()),
            _ => return Err("the first word is unknown".into()),
        }
        seen.extend(world.take_events().map(|event| match event {
            Event::Enter { .. } => "enter",
            Event::Exit { .. } => "exit",
            Event::Squish { .. } => "squish",
            Event::Level { .. } => "level",
            _ => "another event",
        }));
        Ok(())
    }
}

fn note_hits(seen: &mut BTreeSet<&str>, result: Move) {
    let hits = result.hits.into_iter().flatten();
    seen.extend(hits.map(|hit| if hit.cell.is_some() { "cell hit" } else { "body hit" }));
}

fn main() -> Result<(), Box<dyn Error>> {
    let world = World::new(View::Side);
    let mut replay = Replay { world, bodies: Vec::new(), saved: (Vec::new(), 0), seen: BTreeSet::new() };
    for (index, line) in SCRIPT.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
        let mut words = line.split(' ');
        let word = words.next().unwrap_or_default();
        let numbers: Vec<i32> = words.map(str::parse).collect::<Result<_, _>>()?;
        replay.run(word, &numbers).map_err(|error| format!("line {}: {error}", index + 1))?;
    }
    match WANTED.iter().find(|wanted| !replay.seen.contains(*wanted)) {
        Some(missing) => Err(format!("the script has no {missing}").into()),
        None => Ok(()),
    }
}
