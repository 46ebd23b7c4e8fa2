//! Moves with options, and the walls and ceilings that stop a body.

use crate::stage::{ALL_LAYERS, Stage, blocker, everywhere};
use terrace::{Box3, Dir, ErrorKind, Id, Move, MoveOptions, Vec3, View, World, setting};

fn amounts(s: &Stage, x: f32, y: f32) -> [f32; 3] {
    let [right, down] = [s.vector(1, 0), s.vector(0, 1)].map(<[i32; 3]>::from);
    [0, 1, 2].map(|axis| right[axis] as f32 * x + down[axis] as f32 * y)
}

fn go_with(s: &mut Stage, id: Id, (x, y): (f32, f32), options: MoveOptions) -> Move {
    s.world.move_with(id, amounts(s, x, y), options).unwrap()
}

#[test]
fn a_platform_moved_by_hand_gives_the_lift_speed_that_it_is_told_to() {
    for options in [MoveOptions::default(), MoveOptions::default().exact()] {
        everywhere(|s| {
            let (platform, rider) = (s.solid((0, 8, 40, 8)), s.actor((0, 0, 8, 8)));
            let lift = options.with_lift_speed(amounts(s, 1800.0, -60.0));
            go_with(s, platform, (30.0, -1.0), lift);
            assert_eq!(s.at(rider), (30, -1));
            assert_eq!(s.flattened(s.world.lift_speed(rider).unwrap()), (1800.0, -60.0));
            assert_eq!(s.velocity(platform), (0.0, 0.0));

            // The next move is back to the platform's own velocity.
            s.set_velocity(platform, 5.0, 0.0);
            go_with(s, platform, (1.0, 0.0), options);
            assert_eq!(s.flattened(s.world.lift_speed(rider).unwrap()), (5.0, 0.0));
        });
    }
}

#[test]
fn a_huge_lift_speed_is_clamped_to_what_a_snapshot_holds() {
    let mut world = World::new(View::Side);
    let platform = world.add_solid(Box3::rect(0, 8, 8, 8)).unwrap();
    let rider = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let options = MoveOptions::default().with_lift_speed([f32::MAX, 0.0, 0.0]);
    world.move_with(platform, [1.0, 0.0, 0.0], options).unwrap();
    let restored = World::from_snapshot(&world.save_snapshot()).unwrap();
    assert_eq!(restored.lift_speed(rider), Ok([1e9, 0.0, 0.0]));
}

#[test]
fn an_exact_move_leaves_the_remainder() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        s.creep(actor, 0.5);
        go_with(s, actor, (3.0, 0.0), MoveOptions::default().exact());
        assert_eq!((s.at(actor), s.flattened(s.world.remainder(actor).unwrap())), ((3, 0), (0.5, 0.0)));
    });
}

#[test]
fn pressing_reports_what_the_body_ends_flush_against() {
    everywhere(|s| {
        let (floor, wall, actor) = (s.solid((0, 8, 40, 8)), s.solid((12, 0, 8, 8)), s.actor((0, 0, 8, 8)));
        let pressing = MoveOptions::default().pressing();
        assert_eq!(blocker(go_with(s, actor, (0.0, 0.1), MoveOptions::default())), None);
        assert_eq!(blocker(go_with(s, actor, (3.0, 0.1), pressing)), Some(floor));
        assert_eq!(blocker(go_with(s, actor, (1.0, 0.0), pressing)), Some(wall));
        assert_eq!(blocker(go_with(s, actor, (-0.1, 0.0), pressing)), None);
        assert_eq!(s.at(actor), (4, 0));
    });
}

#[test]
fn bad_options_move_nothing() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(1, 1)).unwrap();
    let (before, plain) = (world.checksum(), MoveOptions::default());
    for (options, kind) in [
        (plain.exact(), ErrorKind::InvalidArgument),
        (plain.with_lift_speed([0.0, f32::INFINITY, 0.0]), ErrorKind::InvalidArgument),
        (plain.pressing(), ErrorKind::WrongKind),
    ] {
        assert_eq!(world.move_with(grid, [1.0, 1.5, 0.0], options).unwrap_err().kind(), kind);
        assert_eq!(world.checksum(), before);
    }
}

#[test]
fn a_wall_is_what_would_stop_a_step() {
    everywhere(|s| {
        let (actor, _floor) = (s.actor((0, 0, 8, 8)), s.solid((-20, 8, 60, 8)));
        let (ahead, behind) = (s.forward, s.forward.opposite());
        let wall = |s: &mut Stage, side, mask| {
            s.world.wall(actor, side, mask).unwrap().map(|hit| (hit.body.unwrap(), hit.dir))
        };
        assert_eq!(wall(s, None, ALL_LAYERS), None);

        let kerb = s.solid((8, 7, 8, 1));
        assert_eq!(wall(s, None, ALL_LAYERS), Some((kerb, ahead)));
        assert_eq!((wall(s, Some(behind), ALL_LAYERS), wall(s, None, 2)), (None, None));
        s.set(actor, setting::CLIMB, 1);
        assert_eq!(wall(s, None, ALL_LAYERS), None);

        let heavy = s.pushable((-8, 0, 8, 8));
        assert_eq!(wall(s, None, ALL_LAYERS), Some((heavy, behind)));
        s.set(actor, setting::PUSH_STRENGTH, 1);
        let before = s.world.checksum();
        assert_eq!((wall(s, None, ALL_LAYERS), s.world.checksum()), (None, before));

        let error = s.world.wall(actor, Some(s.down()), ALL_LAYERS).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
        assert!(s.world.wall(actor, Some(Dir::PosZ), ALL_LAYERS).is_err());
    });
}

#[test]
fn a_ceiling_is_flush_overhead_and_no_ledge() {
    everywhere(|s| {
        let (actor, roof, _) = (s.actor((0, 0, 8, 8)), s.solid((0, -9, 8, 8)), s.ledge((0, -1, 8, 1)));
        assert_eq!(s.world.ceiling(actor, ALL_LAYERS), Ok(None));
        s.go(actor, 0, -1);
        assert_eq!(s.world.ceiling(actor, ALL_LAYERS).unwrap().map(|found| found.body), Some(roof));
        s.set(actor, setting::MASK, 2);
        assert_eq!(s.world.ceiling(actor, ALL_LAYERS), Ok(None));
    });
}
