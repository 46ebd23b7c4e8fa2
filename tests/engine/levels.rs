//! Height: stairs and floors in layered worlds, and columns in top-down ones.

use crate::stage::Happened::Level;
use crate::stage::{ALL_LAYERS, block, blocker, events};
use terrace::{Axis, Box3, Dir, ErrorKind, Id, Shape, Space, Vec3, View, World, setting};

const H: i32 = 16;

fn on_level(level: i32, x: i32, y: i32, width: i32, depth: i32) -> Box3 {
    block(x, y, level * H, width, depth, 1)
}

fn add_floor(world: &mut World, bounds: Box3) -> Id {
    let floor = world.add_solid(bounds).unwrap();
    world.set(floor, setting::ONE_WAY, Some(Dir::PosZ)).unwrap();
    floor
}

/// Stairs 16 wide that run from 64 up to 32, turned each of the four ways.
struct Flight {
    world: World,
    stairs: Id,
    up: Dir,
}

impl Flight {
    fn each(scene: impl Fn(&mut Self)) {
        for up in [Dir::NegY, Dir::PosY, Dir::NegX, Dir::PosX] {
            println!("up towards {up:?}");
            let mut world = World::new(View::Layered);
            let stairs = world.add_stairs(Self::turned(up, Box3::rect(0, 32, 16, 32)), up, 0, 1).unwrap();
            scene(&mut Self { world, stairs, up });
        }
    }

    fn turned(up: Dir, Box3 { min, size }: Box3) -> Box3 {
        let y = if up.sign() < 0 { min.y } else { -min.y - size.y };
        let (x, y, width, depth) =
            if up.axis() == Axis::Y { (min.x, y, size.x, size.y) } else { (y, min.x, size.y, size.x) };
        block(x, y, min.z, width, depth, size.z)
    }

    fn actor(&mut self, level: i32, x: i32, y: i32) -> Id {
        self.world.add_actor(Self::turned(self.up, on_level(level, x, y, 8, 8))).unwrap()
    }

    /// Returns how far the body got, and its level.
    fn go(&mut self, id: Id, dx: i32, dy: i32) -> (i32, i32) {
        let dy = -self.up.sign() * dy;
        let by = if self.up.axis() == Axis::Y { Vec3::xy(dx, dy) } else { Vec3::xy(dy, dx) };
        let moved = self.world.move_exact(id, by).unwrap().moved;
        (moved.x.abs() + moved.y.abs(), self.world.level(id).unwrap())
    }
}

#[test]
fn a_body_is_on_the_upper_level_exactly_when_its_centre_is_past_the_midline() {
    Flight::each(|f| {
        let actor = f.actor(0, 4, 70);
        let mut at = 70;
        for y in (10..70).rev().chain(11..=70) {
            assert_eq!(f.go(actor, 0, y - at), (1, i32::from(y < 44)), "at {y}");
            at = y;
        }
        events(&mut f.world);
        assert_eq!((f.go(actor, 0, -60), events(&mut f.world)), ((60, 1), vec![Level(actor, 0, 1)]));
    });
}

#[test]
fn a_body_that_turns_back_on_the_stairs_ends_on_the_lower_level() {
    Flight::each(|f| {
        for (turn, count) in [(40, 2), (43, 2), (44, 0)] {
            let actor = f.actor(0, 4, 70);
            f.go(actor, 0, turn - 70);
            assert_eq!(f.go(actor, 0, 70 - turn), (70 - turn, 0));
            assert_eq!(events(&mut f.world), [Level(actor, 0, 1), Level(actor, 1, 0)][..count]);
        }
    });
}

#[test]
fn each_end_of_the_stairs_is_a_wall_on_the_other_level() {
    Flight::each(|f| {
        let (behind, above, far_above) = (f.actor(0, 4, 20), f.actor(1, 4, 70), f.actor(2, 4, 70));
        assert_eq!(
            [f.go(behind, 0, 60), f.go(above, 0, -60), f.go(far_above, 0, -60)],
            [(4, 0), (6, 1), (60, 2)]
        );
    });
}

#[test]
fn rails_hold_a_body_in_and_out_unless_the_sides_are_open() {
    for open in [false, true] {
        Flight::each(|f| {
            f.world.set(f.stairs, setting::OPEN_SIDES, open).unwrap();
            let [inside, beside, astride, too_high] =
                [(4, 50), (-10, 50), (12, 70), (-10, 34)].map(|(x, y)| f.actor(0, x, y));
            let gone =
                [f.go(inside, 30, 0), f.go(beside, 12, 0), f.go(astride, 0, -12), f.go(too_high, 12, 0)];
            assert_eq!(gone.map(|(far, _)| far), if open { [30, 12, 12, 2] } else { [4, 2, 6, 2] });
        });
    }
}

#[test]
fn pushables_and_bodies_deeper_than_the_stairs_cannot_get_on() {
    Flight::each(|f| {
        let bounds = |depth| Flight::turned(f.up, on_level(0, 4, 70, 8, depth));
        let (fits, too_deep, small) = (bounds(32), bounds(33), bounds(8));
        let bodies = [f.world.add_actor(fits).unwrap(), f.world.add_actor(too_deep).unwrap()];
        assert_eq!(bodies.map(|id| f.go(id, 0, -200)), [(200, 1), (6, 0)]);
        f.world.remove(bodies[1]).unwrap();
        let pushable = f.world.add_pushable(small).unwrap();
        assert_eq!(f.go(pushable, 0, -200), (6, 0));
    });
}

#[test]
fn the_crossing_step_is_tested_on_the_new_level_only() {
    for (level, end) in [(0, (60, 1)), (1, (26, 0))] {
        Flight::each(|f| {
            f.world.add_solid(Flight::turned(f.up, on_level(level, 0, 40, 16, 4))).unwrap();
            let actor = f.actor(0, 4, 70);
            assert_eq!(f.go(actor, 0, -60), end);
        });
    }
}

#[test]
fn rails_hold_a_body_on_a_bridge_and_do_not_block_it_below() {
    let mut world = World::new(View::Layered);
    world.add_stairs(Box3::rect(0, 0, 32, 16), Dir::PosX, 0, 1).unwrap();
    world.add_stairs(Box3::rect(96, 0, 32, 16), Dir::NegX, 0, 1).unwrap();
    add_floor(&mut world, on_level(1, 32, 0, 64, 16));
    let rails = [-2, 16].map(|y| world.add_solid(on_level(1, 32, y, 64, 2)).unwrap());
    let actor = world.add_actor(Box3::rect(-20, 4, 8, 8)).unwrap();
    for (dx, dy, stop, level) in [
        (80, 0, None, 1),
        (0, -30, Some(rails[0]), 1),
        (0, 30, Some(rails[1]), 1),
        (80, 30, None, 0),
        (-80, -70, None, 0),
    ] {
        let result = world.move_exact(actor, Vec3::xy(dx, dy)).unwrap();
        assert_eq!((blocker(result), world.level(actor).unwrap()), (stop, level));
    }
    assert_eq!(world.position(actor).unwrap(), Vec3::xy(60, -32));
}

#[test]
fn a_body_climbs_a_castle_glides_from_its_wall_and_leaves_by_the_gate() {
    let mut world = World::new(View::Layered);
    world.add_stairs(Box3::rect(0, 100, 16, 32), Dir::NegY, 0, 1).unwrap();
    world.add_stairs(Box3::rect(0, 40, 16, 16), Dir::NegY, 1, 2).unwrap();
    add_floor(&mut world, on_level(1, 0, 0, 100, 100));
    add_floor(&mut world, on_level(2, 0, 20, 100, 20));
    world.add_solid(on_level(1, 16, 20, 34, 20)).unwrap();
    let actor = world.add_actor(Box3::rect(4, 140, 8, 8)).unwrap();
    assert!(!world.move_exact(actor, Vec3::xy(0, -115)).unwrap().is_blocked());
    world.move_exact(actor, Vec3::xy(20, 0)).unwrap();
    assert_eq!(world.set_level(actor, 1).unwrap_err().kind(), ErrorKind::NoRoom);
    assert_eq!(world.drop(actor).unwrap(), 2);
    world.move_exact(actor, Vec3::xy(30, 40)).unwrap();
    world.set_level(actor, 1).unwrap();
    assert!(!world.move_exact(actor, Vec3::xy(0, -60)).unwrap().is_blocked());
    assert_eq!(events(&mut world), [Level(actor, 0, 1), Level(actor, 1, 2), Level(actor, 2, 1)]);
}

#[test]
fn a_body_walks_in_behind_a_plateau() {
    let mut world = World::new(View::Layered);
    add_floor(&mut world, on_level(1, 0, 0, 64, 64));
    world.add_solid(on_level(0, 0, 32, 64, 64)).unwrap();
    let actor = world.add_actor(Box3::rect(8, -30, 8, 8)).unwrap();
    world.move_exact(actor, Vec3::xy(0, 100)).unwrap();
    assert_eq!(world.position(actor).unwrap(), Vec3::xy(8, 24));
}

#[test]
fn a_body_keeps_its_level_off_a_floor_until_it_drops_to_the_highest_below() {
    let mut world = World::new(View::Layered);
    add_floor(&mut world, on_level(100, 0, 0, 16, 16));
    add_floor(&mut world, on_level(40, 0, 0, 40, 16));
    world.add_solid(on_level(70, 0, 0, 99, 16)).unwrap();
    let actor = world.add_actor(block(0, 0, 100 * H + 5, 8, 8, 99)).unwrap();
    assert_eq!(world.bounds(actor).unwrap(), block(0, 0, 100 * H, 8, 8, H - 1));
    world.set(actor, setting::GRAVITY, 900.0).unwrap();
    world.set(actor, setting::SNAP, 99).unwrap();
    world.set(actor, setting::CATCH, true).unwrap();
    for level in [40, 0] {
        assert_eq!(world.move_exact(actor, Vec3::xy(30, 0)).unwrap().moved, Vec3::xy(30, 0));
        world.step(1.0).unwrap();
        assert_eq!(world.drop(actor).unwrap(), level);
    }
    assert_eq!(events(&mut world), [Level(actor, 100, 40), Level(actor, 40, 0)]);
}

/// A top-down world with a grid of 16 px cubes, 4 on each side.
fn terrain() -> (World, Id) {
    let mut world = World::new(View::TopDown);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(H, H, H), Vec3::new(4, 4, 4)).unwrap();
    (world, grid)
}

#[test]
fn a_body_one_level_tall_walks_into_the_hollow_of_a_column() {
    let (mut world, grid) = terrain();
    let columns: [(&[Space], &[_]); 3] = [
        (&[Space::Solid], &[(1, 1), (1, 2), (2, 2), (2, 3)]),
        (&[Space::Solid, Space::Solid], &[(0, 2), (0, 3), (1, 3)]),
        (&[Space::Solid, Space::None, Space::Solid], &[(0, 1)]),
    ];
    for (spaces, places) in columns {
        places.iter().for_each(|&(x, y)| world.set_column(grid, x, y, spaces).unwrap());
    }
    for (start, floor) in [(9 * H, 3 * H), (2 * H - 4, H)] {
        let falling = world.add_actor(block(4, H + 4, start, 4, 4, 4)).unwrap();
        world.move_exact(falling, Vec3::new(0, 0, -999)).unwrap();
        assert_eq!(world.position(falling).unwrap().z, floor);
    }
    for (height, dx, cell) in [(H, -H, None), (H + 1, 0, Some(Vec3::new(0, 1, 2)))] {
        let walker = world.add_actor(block(H, H, H, H, H, height)).unwrap();
        let result = world.move_exact(walker, Vec3::xy(-H, 0)).unwrap();
        assert_eq!((result.moved.x, result.hit(Axis::X).and_then(|hit| hit.cell)), (dx, cell));
    }
}

#[test]
fn a_column_reads_back_as_it_was_written_and_replaces_the_old_one() {
    let (mut world, grid) = terrain();
    let other = world.add_shape(&Shape::full(terrace::Role::Sensor, 9)).unwrap();
    let mut read = Vec::new();
    for spaces in
        [&[Space::Ramp(Dir::NegY), Space::None, Space::Ladder, Space::Shape(other)][..], &[Space::Solid], &[]]
    {
        world.set_column(grid, 3, 2, spaces).unwrap();
        world.column(grid, 3, 2, &mut read).unwrap();
        assert_eq!(read, spaces);
    }
}

#[test]
fn a_body_goes_up_a_ramp_and_then_a_ladder() {
    let (mut world, grid) = terrain();
    world.set_column(grid, 1, 0, &[Space::Ramp(Dir::PosX)]).unwrap();
    world.set_column(grid, 2, 0, &[Space::Solid, Space::Ladder, Space::Ladder]).unwrap();
    world.set_column(grid, 3, 0, &[Space::Solid; 3]).unwrap();
    let actor = world.add_actor(block(0, 4, 0, 8, 8, 8)).unwrap();
    world.set(actor, setting::CLIMB, 1).unwrap();
    for (by, end) in [
        ([99, 0, 0], [40, 4, H]),
        ([0, 0, H], [40, 4, 2 * H]),
        ([0, 0, H], [40, 4, 3 * H]),
        ([9, 0, 0], [49, 4, 3 * H]),
    ] {
        world.move_exact(actor, by.into()).unwrap();
        assert_eq!(world.position(actor).unwrap(), end.into());
        assert!(world.support(actor, ALL_LAYERS).unwrap().is_some());
    }
}

#[test]
fn a_deck_can_be_stood_on_and_walked_under_by_whoever_fits() {
    for (height, x) in [(16, 68), (28, 68), (29, 24)] {
        let mut world = World::new(View::TopDown);
        world.add_solid(block(32, 0, 28, 16, 64, 4)).unwrap();
        let above = world.add_actor(block(36, 20, 32, 8, 8, 16)).unwrap();
        world.set(above, setting::BLOCKS, true).unwrap();
        let below = world.add_actor(block(4, 24, 0, 8, 8, height)).unwrap();
        world.move_exact(below, Vec3::xy(64, 0)).unwrap();
        assert_eq!(world.position(below).unwrap(), Vec3::xy(x, 24));
    }
}

#[test]
fn stairs_one_pixel_long_take_a_body_up_and_down() {
    let mut world = World::new(View::Layered);
    world.add_stairs(Box3::rect(0, 1, 8, 1), Dir::PosY, 0, 1).unwrap();
    let actor = world.add_actor(Box3::rect(0, 0, 8, 1)).unwrap();
    // On them its centre is on the midline, which belongs to the lower level.
    for (dy, level) in [(1, 0), (1, 1), (-1, 0), (-1, 0)] {
        assert!(!world.move_exact(actor, Vec3::xy(0, dy)).unwrap().is_blocked());
        assert_eq!(world.level(actor).unwrap(), level);
    }
}
