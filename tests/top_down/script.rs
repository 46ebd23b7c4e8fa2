//! Random games with every feature at once: edits, costs, ledges, links, joined maps, chasers, a horde and a sword.
//!
//! One world plays on with its cache. Each turn is also played by a copy that has just been read from a snapshot, and
//! so has no cache, and now and then the first world rolls back and plays its last turns again.

use crate::scene::Scene;
use crate::terrain::Terrain;
use crate::town::plain;
use fastrand::Rng;
use terrace::{
    BodyDef, Box3, Dir, Event, Follower, Id, Link, PathOptions, PathResult, Progress, Vec3, View, World,
    setting,
};

const SIDEWAYS: [Dir; 4] = [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY];
/// The tags that may have a cost, and those that may make a ledge.
const GROUNDS: [u32; 3] = [10, 11, 12];
const LEDGES: [u32; 2] = [20, 21];

/// All that a game would see of a turn.
#[derive(Debug, Default, PartialEq)]
struct Seen {
    searches: Vec<(PathResult, Vec<Vec3>)>,
    progress: Vec<Progress>,
    events: Vec<Event>,
    checksum: u64,
}

/// How often the script came to each thing that it is there to test.
#[derive(Debug, Default)]
struct Counts {
    whole_paths: usize,
    partial_paths: usize,
    links: usize,
    hops: usize,
    steered: usize,
}

struct Game {
    terrain: Terrain,
    horde: Vec<Id>,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut terrain = Terrain::new(seed, 9);
        let (cell, corner) = (terrain.cell, terrain.origin + Vec3::xy(terrain.count.x * terrain.cell.x, 0));
        terrain.scene.world.add_grid(corner, cell, Vec3::new(4, 3, 1)).unwrap();
        let Scene { world, body, .. } = &mut terrain.scene;
        let Box3 { min, size } = world.bounds(*body).unwrap();
        let sword = Box3::new(min - Vec3::xy(3, 3), size + Vec3::xy(6, 6));
        world.add_body(&BodyDef::sensor(sword).attached_to(*body)).unwrap();
        let horde = (0..5).map(|n| {
            let monster = BodyDef::actor(Box3::new(terrain.point(), Vec3::new(3, 3, 2)));
            terrain
                .scene
                .world
                .add_body(&monster.with(setting::BLOCKS, (seed + n).is_multiple_of(3)))
                .unwrap()
        });
        let mut game = Self { horde: horde.collect(), terrain };
        (0..10).for_each(|_| game.change_rules());
        game
    }

    /// The same game in another world.
    fn in_world(&self, world: World) -> Self {
        let Terrain { scene, random, origin, cell, count, extras } = &self.terrain;
        let (scene, random, extras) = (Scene { world, ..*scene }, random.clone(), extras.clone());
        let terrain = Terrain { scene, random, origin: *origin, cell: *cell, count: *count, extras };
        Self { terrain, horde: self.horde.clone() }
    }

    fn change_rules(&mut self) {
        let (from, to, cell) = (self.terrain.point(), self.terrain.point(), self.terrain.cell);
        let Terrain { scene: Scene { world, .. }, random, extras, .. } = &mut self.terrain;
        let (ground, ledge) = (random.choice(GROUNDS).unwrap(), random.choice(LEDGES).unwrap());
        match random.u8(..7) {
            0 => {
                let cost = random.choice([0.5, 1.0, 3.0, f32::INFINITY]).unwrap();
                world.set_path_cost(random.u32(..2), ground, cost).unwrap();
            }
            1 => {
                let size = Vec3::new(random.i32(1..4 * cell.x), random.i32(1..4 * cell.y), 1);
                let patch = BodyDef::sensor(Box3::new(from, size)).with(setting::TAG, ground);
                extras.push(world.add_body(&patch).unwrap());
            }
            2 | 3 => {
                let way = random.choice(SIDEWAYS).unwrap();
                let (thin, long) = (random.i32(1..=cell.y), random.i32(cell.x..8 * cell.x));
                let [x, y] = if matches!(way, Dir::PosX | Dir::NegX) { [thin, long] } else { [long, thin] };
                let wall = BodyDef::solid(Box3::new(from, Vec3::new(x, y, cell.z))).with(setting::TAG, ledge);
                extras.push(world.add_body(&wall).unwrap());
                world.set_ledge(ledge, (random.u8(..8) > 0).then_some(way)).unwrap();
            }
            4 | 5 if from.x != to.x => {
                let link = Link::new(from, to).with_cost(random.choice([0.0, 7.5, 90.0]).unwrap());
                world.set_link(random.u32(..4), if random.bool() { link } else { link.both_ways() }).unwrap();
            }
            _ => drop(world.remove_link(random.u32(..4))),
        }
    }

    fn change(&mut self) {
        let point = self.terrain.point();
        let Terrain { scene: Scene { world, grid, body }, random, extras, .. } = &mut self.terrain;
        let nudge = Vec3::xy(random.i32(-3..=3), random.i32(-3..=3));
        match (random.u8(..12), random.choice(extras.iter().copied())) {
            (0, Some(extra)) => drop(world.move_exact(extra, nudge).unwrap()),
            (1, Some(extra)) => {
                world.remove(extra).unwrap();
                extras.retain(|&other| other != extra);
            }
            (2, Some(extra)) => {
                world.set(extra, setting::TAG, random.choice([0, 10, 11, 20]).unwrap()).unwrap()
            }
            (3, _) => world.teleport(*grid, world.position(*grid).unwrap() + nudge).unwrap(),
            (4, _) => world.set(*body, setting::BLOCKS, random.bool()).unwrap(),
            (5 | 6, _) => world.teleport(*body, point).unwrap(),
            (7, _) => self.terrain.edit(),
            (8 | 9, _) => self.change_rules(),
            _ => {}
        }
    }

    fn options(&mut self) -> PathOptions {
        let random = &mut self.terrain.random;
        let mut options =
            [plain(), plain().straight(), plain().straight(), plain().four_way()][random.usize(..4)];
        options.nearest = random.bool();
        options.joined = random.u8(..4) == 0;
        options.within = [0, 0, 0, 7][random.usize(..4)];
        options.target = random.choice(self.horde.iter().copied()).filter(|_| random.u8(..5) == 0);
        options.with_costs(random.u32(..2))
    }

    fn turn(&mut self, counts: &mut Counts) -> Seen {
        let mut seen = Seen::default();
        self.change();
        for _ in 0..2 {
            let (goal, options, mut points) = (self.terrain.point(), self.options(), Vec::new());
            let Scene { world, grid, body } = &mut self.terrain.scene;
            let before = world.checksum();
            let result = world.search_path(*grid, *body, goal, options, &mut points).unwrap();
            assert_eq!(world.checksum(), before, "a search changed the world");
            if result.cost.is_some() {
                assert!(options.nearest || result.shortfall.is_none());
                *(if result.is_partial() { &mut counts.partial_paths } else { &mut counts.whole_paths }) += 1;
                // A body that blocks may carry others off, which is a change of the world.
                let may_carry = world.view() == View::TopDown && world.get(*body, setting::BLOCKS).unwrap();
                let arrives = walk(world, *body, &points, counts);
                assert!(
                    arrives || may_carry,
                    "it is at {:?} of {points:?}, {options:?}",
                    world.position(*body)
                );
            }
            seen.searches.push((result, points));
        }
        let (goal, mut options) = (self.terrain.point(), self.options());
        let Terrain { scene: Scene { world, grid, body }, random, .. } = &mut self.terrain;
        (options.straight, options.target) = (false, options.target.and(Some(*body)));
        if random.u8(..3) == 0 || world.field_step(0, self.horde[0]).is_err() {
            world.find_field(0, *grid, self.horde[0], goal, [0, 20][random.usize(..2)], options).unwrap();
        }
        for _ in 0..4 {
            let mut progress = Vec::new();
            world.steer(0, &self.horde, &[random.f32() * 4.0], &mut progress).unwrap();
            counts.steered += progress.iter().filter(|&&each| each == Progress::Moving).count();
            seen.progress.extend(progress);
        }
        world.step(1.0 / 60.0).unwrap();
        Seen { events: world.take_events().collect(), checksum: world.checksum(), ..seen }
    }
}

/// Follows a path as a game would, and returns whether the body arrives.
fn walk(world: &mut World, body: Id, points: &[Vec3], counts: &mut Counts) -> bool {
    let mut follower = Follower::default();
    for _ in 0..10_000 {
        match world.follow_path(body, points, &mut follower, 2.3).unwrap() {
            Progress::Moving => {}
            Progress::Hopped => counts.hops += 1,
            Progress::AtLink => {
                counts.links += 1;
                world.teleport(body, points[follower.next as usize]).unwrap();
            }
            other => {
                return other == Progress::Arrived && world.position(body).ok() == points.last().copied();
            }
        }
    }
    false
}

fn play(seed: u64, counts: &mut Counts) {
    let (mut game, mut chooser) = (Game::new(seed), Rng::with_seed(seed));
    game.terrain.scene.world.take_events().for_each(drop);
    let mut past: Vec<(Game, Seen)> = Vec::new();
    for turn in 0..14 {
        let mut read = World::new(game.terrain.scene.world.view());
        read.restore_snapshot(&game.terrain.scene.world.save_snapshot()).unwrap();
        let (mut fresh, saved) = (game.in_world(read), game.in_world(game.terrain.scene.world.clone()));
        let seen = game.turn(counts);
        assert_eq!(seen, fresh.turn(&mut Counts::default()), "turn {turn}: with a cache, and without");
        past.push((saved, seen));
        if chooser.u8(..5) == 0 {
            let again = &past[past.len().saturating_sub(3)..];
            let mut world = game.terrain.scene.world;
            world.clone_from(&again[0].0.terrain.scene.world);
            game = again[0].0.in_world(world);
            for (_, seen) in again {
                assert_eq!(&game.turn(&mut Counts::default()), seen, "turn {turn}: after a rollback");
            }
        }
    }
}

#[test]
fn random_games_go_the_same_way_with_a_cache_after_a_snapshot_and_after_a_rollback() {
    let mut counts = Counts::default();
    let failed = crate::town::seeds(40).filter(|&seed| {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(seed, &mut counts)));
        outcome.inspect_err(|_| eprintln!("that was seed {seed}")).is_err()
    });
    assert_eq!(failed.collect::<Vec<_>>(), [0; 0], "the seeds that failed");
    let Counts { whole_paths, partial_paths, links, hops, steered } = counts;
    assert!(
        [whole_paths, partial_paths, links, hops, steered].iter().all(|&count| count >= 10),
        "{counts:?}"
    );
}
