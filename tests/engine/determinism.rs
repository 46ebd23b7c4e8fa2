//! Ties, and equal results from equal starts.

use crate::script::{Player, random_script};
use crate::stage::{block, blocker, everywhere, first_hit};
use std::process::Command;
use terrace::{Box3, Shape, Vec3, View, World};

#[test]
fn of_two_bodies_met_at_once_the_older_is_reported_even_in_a_later_slot() {
    for ys in [[0, 8], [8, 0]] {
        everywhere(|s| {
            let passing = s.actor((0, 0, 1, 1));
            let older = s.solid((32, ys[0], 8, 8));
            s.world.remove(passing).unwrap();
            let (younger, actor) = (s.solid((32, ys[1], 8, 8)), s.actor((0, 4, 8, 8)));
            assert_eq!((blocker(s.go(actor, 40, 0)), s.at(actor)), (Some(older), (24, 4)));
            let mut ids = Vec::new();
            s.world.bodies(&mut ids);
            assert_eq!(ids, [older, younger, actor]);
        });
    }
}

#[test]
fn of_cells_met_at_once_the_lowest_by_z_then_y_is_reported() {
    let mut world = World::new(View::TopDown);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(1, 1, 1), Vec3::new(9, 99, 9)).unwrap();
    let actor = world.add_actor(block(0, 0, 0, 4, 99, 9)).unwrap();
    for cell in [[5, 2, 3], [5, 70, 2], [5, 63, 2], [5, 98, 0]].map(Vec3::from) {
        world.set_cell(grid, cell, Shape::FULL).unwrap();
        assert_eq!(first_hit(world.move_exact(actor, Vec3::xy(9, 0)).unwrap()).unwrap().cell, Some(cell));
    }
}

const CHILD: &str = "TERRACE_PRINT_CHECKSUM";

/// Ties two solids, plays a crowded script, and gives the checksum of each.
fn checksums(through_snapshot: bool) -> String {
    let mut world = World::new(View::Side);
    let solids = [0, 8].map(|y| world.add_solid(Box3::rect(32, y, 8, 8)).unwrap());
    let actor = world.add_actor(Box3::rect(0, 4, 8, 8)).unwrap();
    if through_snapshot {
        world = World::from_snapshot(&world.save_snapshot()).unwrap();
    }
    let result = world.move_by(actor, 40.0, 0.0, 0.0).unwrap();
    assert_eq!((result.moved.x, blocker(result)), (24, Some(solids[0])));
    let script = random_script(1);
    let mut player = Player::new(&script);
    script.calls.iter().for_each(|(key, call)| _ = player.play(*key, call));
    format!("checksums {} and {}.", world.checksum(), player.world.checksum())
}

#[test]
fn a_hundred_fresh_processes_and_a_restored_world_reach_the_same_checksum() {
    if std::env::var_os(CHILD).is_some() {
        return println!("{}", checksums(false));
    }
    let expected = checksums(true);
    for _ in 0..100 {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output =
            child.args(["--nocapture", "a_hundred_fresh_processes"]).env(CHILD, "1").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(&expected), "{output:?} lacks {expected}");
    }
}
