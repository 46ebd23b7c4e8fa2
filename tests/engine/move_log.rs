//! The log of moves lists every body whose position changed, by whatever call.

use crate::stage::block;
use terrace::{Box3, Dir, ErrorKind, Id, Vec3, View, World, setting};

fn moved(world: &mut World) -> Vec<Id> {
    let mut ids = Vec::new();
    world.take_moved(&mut ids);
    ids
}

fn actors<const N: usize>(world: &mut World) -> [Id; N] {
    std::array::from_fn(|index| world.add_actor(Box3::rect(0, 20 * index as i32, 8, 8)).unwrap())
}

#[test]
fn calls_that_are_not_moves_are_logged_if_they_change_a_position() {
    let mut world = World::new(View::Layered);
    world.watch_moves(true);
    let ([actor], solid) = (actors(&mut world), world.add_solid(block(40, 0, 16, 8, 8, 1)).unwrap());
    let grid = world.add_grid(Vec3::xy(90, 0), Vec3::new(8, 8, 16), Vec3::new(2, 2, 1)).unwrap();
    world.resize(actor, Box3::rect(0, 0, 9, 9)).unwrap();
    world.resize_grid(grid, block(0, 0, 0, 3, 3, 1)).unwrap();
    world.set(solid, setting::LAYER, 3).unwrap();
    assert_eq!(moved(&mut world), []);

    let mut logs = |id, call: &dyn Fn(&mut World) -> terrace::Result<()>| {
        call(&mut world).unwrap();
        assert_eq!(moved(&mut world), [id]);
    };
    logs(actor, &|w| w.resize(actor, Box3::rect(0, 1, 8, 8)));
    logs(actor, &|w| w.force_resize(actor, Box3::rect(0, 0, 8, 9)));
    logs(actor, &|w| w.set_level(actor, 1));
    logs(actor, &|w| w.drop(actor).map(drop));
    logs(actor, &|w| w.teleport(actor, Vec3::new(41, 0, 16)));
    logs(actor, &|w| w.unstick(actor, 16).map(drop));
    logs(grid, &|w| w.resize_grid(grid, block(-1, 0, 0, 3, 3, 1)));
    logs(solid, &|w| w.set(solid, setting::ONE_WAY, Some(Dir::PosZ)));
    logs(solid, &|w| w.set(solid, setting::ONE_WAY, None));
}

#[test]
fn a_restore_or_a_copy_lists_what_is_elsewhere_or_has_come_back() {
    let ways: [fn(&mut World, &World); 3] = [
        |world, saved| world.restore_snapshot(&saved.save_snapshot()).unwrap(),
        |world, saved| world.clone_from(saved),
        |world, saved| world.copy_from(saved).unwrap(),
    ];
    for go_back in ways {
        let mut world = World::new(View::Side);
        world.watch_moves(true);
        let [idle, walker, unseen, removed] = actors(&mut world);
        // The game has not heard of this move, so it must stay in the log although the restore changes nothing.
        world.move_by(unseen, 5.0, 0.0, 0.0).unwrap();
        let saved = world.clone();
        go_back(&mut world, &saved);
        assert_eq!(moved(&mut world), [unseen]);

        world.move_by(walker, 5.0, 0.0, 0.0).unwrap();
        world.remove(removed).unwrap();
        moved(&mut world);
        for later in actors::<2>(&mut world) {
            world.move_by(later, 1.0, 0.0, 0.0).unwrap();
        }
        go_back(&mut world, &saved);
        assert_eq!(moved(&mut world), [walker, removed]);

        world.move_by(idle, 1.0, 0.0, 0.0).unwrap();
        assert_eq!(moved(&mut world), [idle]);
    }
}

#[test]
fn the_log_is_no_part_of_a_copy_and_is_emptied_when_turned_off() {
    let mut world = World::new(View::Side);
    let [actor] = actors(&mut world);
    let mut unwatched = world.clone();
    world.watch_moves(true);
    world.move_by(actor, 1.0, 0.0, 0.0).unwrap();
    unwatched.clone_from(&world);
    for mut copy in [world.clone(), unwatched] {
        copy.move_by(actor, 1.0, 0.0, 0.0).unwrap();
        assert_eq!(moved(&mut copy), []);
    }
    world.watch_moves(false);
    assert_eq!(moved(&mut world), []);
}

#[test]
fn copying_refuses_another_view() {
    let mut world = World::new(View::Side);
    assert_eq!(world.copy_from(&World::new(View::TopDown)).unwrap_err().kind(), ErrorKind::WrongKind);
    assert_eq!(world.view(), View::Side);
}
