//! Long chains, tall stacks and far places cost what they should.
//!
//! Each test compares two sizes by a count of what the index looked at, which every probe goes through. The
//! benchmark has the same comparison by the clock.

use crate::index::LOOKS;
use crate::{Box3, Dir, Filter, Id, Shape, Vec3, View, World, limits, setting};

const SMALL_STACK: usize = 128 << 10;

/// The cells and bodies that the index looks at while `act` runs on a copy of the world.
fn looks(world: &World, act: impl Fn(&mut World)) -> f64 {
    let (mut world, before) = (world.clone(), LOOKS.get());
    act(&mut world);
    (LOOKS.get() - before) as f64
}

/// Boxes in a line from the origin, the farthest first, with a solid behind the nearest.
struct Line {
    solid: Id,
    boxes: Vec<Id>,
    dir: Dir,
}

fn along(dir: Dir, distance: i32) -> Vec3 {
    let mut vector = Vec3::ZERO;
    vector[dir.axis()] = dir.sign() * distance;
    vector
}

fn cube(at: Vec3) -> Box3 {
    Box3::new(at + Vec3::new(0, 0, 64), Vec3::new(8, 8, 8))
}

/// Runs `act` on 1,000 boxes and on 10,000, in a row or a stack. It must move the farthest by what it returns.
fn grows_linearly(stacked: bool, act: fn(&mut World, &Line) -> Vec3) {
    grows_linearly_with_gaps(stacked, 0, act);
}

fn grows_linearly_with_gaps(stacked: bool, gap: i32, act: fn(&mut World, &Line) -> Vec3) {
    let cost = move |view: View, count: i32| {
        let (mut world, dir) = (World::new(view), if stacked { view.up() } else { Dir::PosX });
        let solid = world.add_solid(cube(along(dir, -8))).unwrap();
        let boxes = (0..count)
            .rev()
            .map(|index| world.add_pushable(cube(along(dir, (8 + gap) * index))).unwrap())
            .collect();
        let line = Line { solid, boxes, dir };
        let start = world.position(line.boxes[0]).unwrap();
        looks(&world, |world| {
            let moved = act(world, &line);
            assert_eq!(world.position(line.boxes[0]).unwrap() - start, moved, "{view:?}");
        })
    };
    let check = move || {
        for view in [View::Side, View::TopDown] {
            let growth = cost(view, 10_000) / cost(view, 1000);
            assert!(growth < 15.0, "{view:?}: ten times the boxes cost {growth:.0} times as much");
        }
    };
    std::thread::Builder::new().stack_size(SMALL_STACK).spawn(check).unwrap().join().unwrap();
}

fn shove(world: &mut World, id: Id, by: Vec3) -> Vec3 {
    assert!(!world.move_exact(id, by).unwrap().is_blocked());
    by
}

#[test]
fn a_solid_pushes_a_long_row_and_lifts_a_tall_stack() {
    for stacked in [false, true] {
        grows_linearly(stacked, |world, line| shove(world, line.solid, along(line.dir, 3)));
    }
}

#[test]
fn a_box_pushes_a_long_row_until_it_meets_a_wall() {
    grows_linearly(false, |world, line| {
        let (last, end) = (line.boxes[line.boxes.len() - 1], 8 * line.boxes.len() as i32);
        world.add_solid(cube(along(line.dir, end + 2))).unwrap();
        world.set(last, setting::PUSH_STRENGTH, 10_000).unwrap();
        assert!(world.move_exact(last, Vec3::xy(9, 0)).unwrap().is_blocked());
        Vec3::xy(2, 0)
    });
}

#[test]
fn one_move_collects_a_long_row_and_a_tall_stack_with_gaps() {
    for stacked in [false, true] {
        grows_linearly_with_gaps(stacked, 3, |world, line| {
            let gaps = 3 * (line.boxes.len() as i32 - 1);
            shove(world, line.solid, along(line.dir, gaps + 5));
            along(line.dir, 5)
        });
    }
}

#[test]
fn a_long_row_goes_its_own_length_over_tiles() {
    grows_linearly(false, |world, line| {
        let (count, under) = (line.boxes.len() as i32, cube(along(world.view().down(), 8)));
        let cells = Vec3::new(2 * count + 1, 1, 1);
        let floor = world.add_grid(under.min, under.size, cells).unwrap();
        world.fill_cells(floor, Box3::new(Vec3::ZERO, cells), Shape::FULL).unwrap();
        shove(world, line.solid, along(line.dir, 8 * count))
    });
}

#[test]
fn a_platform_carries_a_tall_stack_sideways_and_down() {
    grows_linearly(true, |world, line| shove(world, line.solid, Vec3::xy(3, 0) + along(line.dir, -3)));
}

#[test]
fn a_wall_holds_back_all_of_a_tall_stack_by_its_lowest_box() {
    grows_linearly(true, |world, line| {
        world.add_solid(cube(Vec3::xy(9, 0))).unwrap();
        shove(world, line.solid, Vec3::xy(3, 0));
        Vec3::xy(1, 0)
    });
}

#[test]
fn a_tall_paddle_pushes_a_whole_stack_up_a_step_and_off_it() {
    grows_linearly(true, |world, line| {
        let mut paddle = cube(Vec3::xy(-8, 0));
        paddle.size[line.dir.axis()] = 100_000;
        paddle.min[line.dir.axis()] -= 50_000;
        let paddle = world.add_solid(paddle).unwrap();
        world.add_solid(cube(Vec3::xy(8, 0) + along(line.dir, -7))).unwrap();
        line.boxes.iter().for_each(|&id| world.set(id, setting::CLIMB, 1).unwrap());
        shove(world, paddle, Vec3::xy(16, 0))
    });
}

#[test]
fn a_tall_stack_falls_as_one() {
    grows_linearly(true, |world, line| {
        world.remove(line.solid).unwrap();
        line.boxes.iter().for_each(|&id| world.set(id, setting::GRAVITY, 2.0).unwrap());
        (0..2).for_each(|_| world.step(1.0).unwrap());
        along(line.dir, -6)
    });
}

#[test]
fn a_tall_stack_rests_on_the_head_of_an_actor() {
    grows_linearly(true, |world, line| {
        world.teleport(line.solid, cube(along(line.dir, -16)).min).unwrap();
        world.add_actor(cube(along(line.dir, -8))).unwrap();
        line.boxes.iter().for_each(|&id| world.set(id, setting::GRAVITY, 2.0).unwrap());
        world.step(1.0).unwrap();
        assert!(world.is_at_rest(u32::MAX));
        Vec3::ZERO
    });
}

#[test]
fn a_long_push_through_open_space_costs_little_more_than_a_short_one() {
    let mut world = World::new(View::TopDown);
    let actor = world.add_actor(cube(Vec3::ZERO)).unwrap();
    world.set(actor, setting::PUSH_STRENGTH, 1).unwrap();
    world.add_pushable(cube(Vec3::xy(8, 0))).unwrap();
    world.add_actor(cube(Vec3::new(8, 0, 8))).unwrap();
    let cost = |far| looks(&world, |world| (0..200).for_each(|_| _ = shove(world, actor, Vec3::xy(far, 0))));
    assert!(cost(limits::MOVE) < 20.0 * cost(16));
}

#[test]
fn a_huge_solid_and_far_away_bodies_do_not_slow_the_others() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(Box3::rect(20, -8, 8, 8)).unwrap();
    let posts = [0, 40].map(|x| world.add_solid(Box3::rect(x, -8, 8, 8)).unwrap());
    let bounce = |world: &mut World| {
        for (dx, post) in [(-50, posts[0]), (50, posts[1])].repeat(5000) {
            let hit = world.move_exact(actor, Vec3::xy(dx, 0)).unwrap().hits[0];
            assert_eq!(hit.and_then(|hit| hit.body), Some(post));
        }
    };
    let alone = looks(&world, bounce);
    let floor = world.add_solid(Box3::rect(-50_000, 0, 100_000, 8)).unwrap();
    for index in 2..2500 {
        for (x, y) in
            [(40 * index, -8), (-40 * index, -8), (100_000_000 + 40 * index, 0), (0, -100_000 * index)]
        {
            world.add_solid(Box3::rect(x, y, 8, 8)).unwrap();
        }
    }
    assert!(looks(&world, bounce) < 5.0 * alone);
    for x in [-50_007, 20, 49_999] {
        world.teleport(actor, Vec3::xy(x, -8)).unwrap();
        assert_eq!(world.support(actor, u32::MAX).unwrap().map(|found| found.body), Some(floor));
    }
    let (mut found, all) =
        (Vec::new(), Box3::rect(-limits::SPACE, -limits::SPACE, 2 * limits::SPACE, 2 * limits::SPACE));
    world.all_in(all, Filter::BLOCKERS, &mut found).unwrap();
    assert_eq!(found.len(), 3 + 4 * 2498);
}
