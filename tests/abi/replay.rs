//! Runs `tests/data/moves.txt` and `queries.txt` through the Rust API, as `tests/c/replay.c` does through the
//! header. As a test it compares what they give with the pinned `.checksums` files; `cargo run --example replay`
//! pins them anew. It fails if a script never makes one of the things happen that it is there to compare.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use terrace::{
    Box3, Dir, Event, FileSet, Filter, Follower, Id, Move, PathOptions, Progress, Role, Shape, Vec3, View,
    World,
};

const SCRIPTS: [(&str, &[&str]); 2] = [
    ("moves", &["body hit", "cell hit", "push", "carry", "enter", "exit", "squish", "level"]),
    ("queries", &["ray hit", "ray miss", "path", "diagonal path", "goal out of reach", "arrival"]),
];

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn note(&mut self, number: f64) {
        assert!(number >= 0.0, "the runners in other languages cannot note {number}");
        self.0 = (self.0 * 48271 + number as u64) % 2147483647;
    }

    fn note_point(&mut self, Vec3 { x, y, z }: Vec3) {
        [x, y, z].into_iter().for_each(|number| self.note(number.into()));
    }

    fn note_fraction(&mut self, number: f64) {
        self.note(number * f64::from(1 << 24));
    }
}

struct Replay {
    world: World,
    bodies: Vec<Id>,
    saved: (Vec<u8>, usize),
    path: (Vec<Vec3>, Follower),
    digest: Digest,
    printed: String,
    seen: BTreeSet<&'static str>,
}

impl Replay {
    fn run(&mut self, word: &str, n: &[i32]) -> Result<(), Box<dyn Error>> {
        let Self { world, bodies, saved, path: (points, follower), digest, printed, seen } = self;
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
            "check" => *printed += &format!("{:016x}\n", world.checksum()),
            "map" => {
                let mut files = FileSet::new();
                files.add("queries.tmx", fs::read(data("queries.tmx"))?);
                let map = world.load_map_from(&files, "queries.tmx", None)?;
                bodies.extend(world.map_bodies(map)?.next());
            }
            "ray" => {
                let hit = world.ray(vec(0), vec(3), Filter::BLOCKERS)?;
                seen.insert(if hit.is_some() { "ray hit" } else { "ray miss" });
                hit.inspect(|hit| digest.note_point(hit.point));
                digest.note_fraction(hit.map_or(0.0, |hit| hit.fraction.into()));
            }
            "path" => {
                let cost = world.find_path(body(0), body(1), vec(2), PathOptions::default(), points)?;
                seen.insert(if cost.is_some() { "path" } else { "goal out of reach" });
                seen.extend(cost.filter(|cost| cost.fract() != 0.0).map(|_| "diagonal path"));
                *follower = Follower::default();
                digest.note(points.len() as f64);
                points.iter().for_each(|&point| digest.note_point(point));
                digest.note_fraction(cost.unwrap_or(0.0));
            }
            "follow" => {
                let progress = world.follow_path(body(0), points, follower, sixteenths(1))?;
                seen.extend((progress == Progress::Arrived).then_some("arrival"));
                digest.note(f64::from(progress as u8));
            }
            "answers" => *printed += &format!("{:016x}\n", digest.0),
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

/// What a script prints.
fn replay(name: &str, wanted: &[&str]) -> Result<String, Box<dyn Error>> {
    let mut replay = Replay {
        world: World::new(View::Side),
        bodies: Vec::new(),
        saved: Default::default(),
        path: Default::default(),
        digest: Digest::default(),
        printed: String::new(),
        seen: BTreeSet::new(),
    };
    let script = fs::read_to_string(data(&format!("{name}.txt")))?;
    for (index, line) in script.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
        let mut words = line.split(' ');
        let word = words.next().unwrap_or_default();
        let numbers: Vec<i32> = words.map(str::parse).collect::<Result<_, _>>()?;
        replay.run(word, &numbers).map_err(|error| format!("{name}.txt, line {}: {error}", index + 1))?;
    }
    if let Some(missing) = wanted.iter().find(|wanted| !replay.seen.contains(*wanted)) {
        return Err(format!("{name}.txt has no {missing}").into());
    }
    if replay.printed.lines().collect::<BTreeSet<_>>().len() < replay.printed.lines().count() {
        return Err(format!("each check of {name}.txt should give a new checksum").into());
    }
    Ok(replay.printed)
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, wanted) in SCRIPTS {
        fs::write(data(&format!("{name}.checksums")), replay(name, wanted)?)?;
    }
    Ok(())
}

#[test]
fn the_scripts_give_the_pinned_checksums() -> Result<(), Box<dyn Error>> {
    for (name, wanted) in SCRIPTS {
        let pinned = fs::read_to_string(data(&format!("{name}.checksums")))?;
        assert!(
            replay(name, wanted)?.lines().eq(pinned.lines()),
            "{name}.txt gives other checksums than {name}.checksums. If a rule or the checksum was changed on \
             purpose, run `cargo run --example replay`. If not, this platform or this change has a fault."
        );
    }
    Ok(())
}
