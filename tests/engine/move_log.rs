//! The log of moves lists every body whose position changed, by whatever call.

use terrace::{Box3, ErrorKind, Id, View, World};

fn moved(world: &mut World) -> Vec<Id> {
    let mut ids = Vec::new();
    world.take_moved(&mut ids);
    ids
}

fn actors<const N: usize>(world: &mut World) -> [Id; N] {
    std::array::from_fn(|index| world.add_actor(Box3::rect(0, 20 * index as i32, 8, 8)).unwrap())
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
