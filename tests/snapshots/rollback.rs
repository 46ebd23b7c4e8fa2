//! A busy world under the sync test of the ggrs crate, which rolls back eight frames on every frame and
//! compares the checksums that it gets the second time.

use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use terrace::setting::*;
use terrace::{Box3, Dir, Event, Id, Role, Shape, Vec3, View, World};

#[derive(Clone)]
struct Game {
    world: World,
    players: [Id; 2],
    lifts: Vec<Id>,
    boxes: Vec<Id>,
    grid: Id,
    frame: u32,
    /// Enters, exits and squishes so far.
    events: [u32; 3],
}

impl Game {
    fn new() -> Self {
        let mut world = World::new(View::Side);
        let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(40, 20)).unwrap();
        world.fill_cells(grid, Box3::rect(0, 0, 40, 20), Shape::FULL).unwrap();
        world.fill_cells(grid, Box3::rect(1, 1, 38, 17), Shape::EMPTY).unwrap();
        let ramp =
            world.add_shape(&Shape::ramp(View::Side, Vec3::xy(8, 8), Dir::PosX, 0, 8).unwrap()).unwrap();
        world.set_cell(grid, Vec3::xy(20, 17), ramp).unwrap();
        let water = world.add_shape(&Shape::full(Role::Sensor, 2)).unwrap();
        world.fill_cells(grid, Box3::rect(8, 15, 4, 3), water).unwrap();
        let players = [100, 200].map(|x| {
            let player = world.add_actor(Box3::rect(x, 120, 8, 11)).unwrap();
            let reach = world.add_sensor(Box3::rect(x - 4, 116, 16, 19)).unwrap();
            world.attach(reach, Some(player)).unwrap();
            world.set(player, GRAVITY, 700.0).unwrap();
            world.set(player, PUSH_STRENGTH, 3).unwrap();
            world.set(player, CLIMB, 1).unwrap();
            world.set(player, SNAP, 1).unwrap();
            player
        });
        let lifts: Vec<Id> =
            (0..4).map(|i| world.add_solid(Box3::rect(30 + 70 * i, 110, 40, 6)).unwrap()).collect();
        world.teleport(lifts[1], Vec3::xy(240, 136)).unwrap();
        for x in [32, 44, 56, 102, 114, 126, 172, 184] {
            world.add_pushable(Box3::rect(x, 134, 10, 10)).unwrap();
        }
        world.set(lifts[2], ONE_WAY, Some(Dir::NegY)).unwrap();
        Self { world, players, lifts, boxes: Vec::new(), grid, frame: 0, events: [0; 3] }
    }

    fn advance(&mut self, inputs: &[u8]) {
        let (world, frame) = (&mut self.world, self.frame as i32);
        for (&player, &input) in self.players.iter().zip(inputs) {
            world.set(player, VELOCITY_X, f32::from(input % 8) * 37.3 - 130.0).unwrap();
            if input > 200 && world.support(player, u32::MAX).unwrap().is_some() {
                world.set(player, VELOCITY_Y, world.lift_speed(player).unwrap()[1] - 250.0).unwrap();
            }
        }
        for (index, &lift) in self.lifts.iter().enumerate() {
            let axis = if index == 1 { VELOCITY_X } else { VELOCITY_Y };
            world.set(lift, axis, if frame / 45 % 2 == 0 { 50.5 } else { -50.5 }).unwrap();
        }
        if frame % 3 == 0 {
            let id = world.add_pushable(Box3::rect(10 + frame * 53 % 290, 10, 10, 10)).unwrap();
            world.set(id, GRAVITY, 500.0).unwrap();
            self.boxes.push(id);
        }
        if frame % 15 == 0 && self.boxes.len() > 40 {
            for stride in [7, 13, 29, 31] {
                world.remove(self.boxes.remove(frame as usize * stride % self.boxes.len())).unwrap();
            }
        }
        world.set_cell(self.grid, Vec3::xy(1 + frame % 38, 18), u16::from(inputs[0] > 80)).unwrap();
        world.step(1.0 / 60.0).unwrap();
        for event in world.take_events() {
            self.events[usize::from(matches!(event, Event::Exit { .. }))
                + 2 * usize::from(matches!(event, Event::Squish { .. }))] += 1;
        }
        self.frame += 1;
    }

    fn checksum(&self) -> u128 {
        let events = self.events.iter().fold(0, |all, &count| all << 20 | u128::from(count));
        events << 64 | u128::from(self.world.checksum())
    }
}

struct Session;

impl Config for Session {
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    type State = Game;
    type Address = ();
}

fn sync_test(restore: impl Fn(&mut World, &World)) -> Result<Game, GgrsError> {
    let builder = SessionBuilder::<Session>::new().with_num_players(2)?;
    let mut session =
        builder.with_max_prediction_window(9).with_check_distance(8).start_synctest_session()?;
    let (mut game, mut random, mut held) = (Game::new(), fastrand::Rng::with_seed(3), [0; 2]);
    for frame in 0..600 {
        for (player, input) in held.iter_mut().enumerate() {
            if frame % 11 == 0 {
                *input = random.u8(..);
            }
            session.add_local_input(player, *input)?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), Some(game.checksum()))
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    let saved = cell.load().unwrap();
                    restore(&mut game.world, &saved.world);
                    game = Game { world: game.world, ..saved };
                }
                GgrsRequest::AdvanceFrame { inputs } => game.advance(&[inputs[0].0, inputs[1].0]),
            }
        }
    }
    Ok(game)
}

#[test]
fn a_busy_world_stays_in_sync_by_copies_and_by_snapshots() {
    let copied = sync_test(World::clone_from).unwrap();
    let restored = sync_test(|world, saved| world.restore_snapshot(&saved.save_snapshot()).unwrap()).unwrap();
    assert_eq!(copied.checksum(), restored.checksum());
    assert!(copied.events.iter().all(|&count| count >= 3), "too quiet: {:?}", copied.events);
}

#[test]
fn the_sync_test_notices_a_restore_that_loses_a_remainder() {
    let result = sync_test(|world, saved| {
        world.clone_from(saved);
        let player = crate::scenes::ids(world)[1];
        world.teleport(player, world.position(player).unwrap()).unwrap();
    });
    assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
}
