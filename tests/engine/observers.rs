//! What is kept beside a world, the log of moves and the cache of paths, stays true through every call.

use crate::script::{Key, Player, check_random_scripts};
use terrace::{Kind, PathOptions, Vec3, World};

#[test]
fn the_log_of_moves_lists_every_body_whose_position_changed() {
    let mut listed = 0;
    check_random_scripts(200, |script| {
        let (mut player, mut unwatched, mut log) = (Player::new(script), Player::new(script), Vec::new());
        player.world.watch_moves(true);
        for (key, call) in &script.calls {
            let before = player.states();
            let Some(outcome) = player.play(*key, call) else { continue };
            outcome.must_equal(&unwatched.play(*key, call).unwrap())?;
            player.world.take_moved(&mut log);
            if let Some(id) = log.iter().find(|&&id| !player.world.contains(id)) {
                return Err(format!("the log lists {id}, which is gone"));
            }
            for new in &outcome.bodies {
                if before.iter().any(|old| old.key == new.key && old.bounds.min != new.bounds.min) {
                    if !log.contains(&player.ids[&new.key]) {
                        return Err(format!("the log lacks body {}", new.key));
                    }
                    listed += 1;
                }
            }
        }
        Ok(())
    });
    assert!(listed > 5000);
}

/// Searches from the first two movable bodies to where the others are, in the played world and in one that has
/// never searched. Returns how many paths there were.
fn compare_paths(player: &mut Player) -> Result<u32, String> {
    let of_kind = |kinds: &[Kind]| -> Vec<(Key, _)> {
        player.bodies().filter(|&(_, id)| kinds.contains(&player.world.kind(id).unwrap())).collect()
    };
    let (grids, movables) = (of_kind(&[Kind::Grid]), of_kind(&[Kind::Actor, Kind::Pushable]));
    let (Some(&(_, grid)), mut found) = (grids.first(), 0) else { return Ok(0) };
    let (checksum, cell) = (player.world.checksum(), player.world.cell_size(grid).unwrap());
    let mut fresh = World::from_snapshot(&player.world.save_snapshot()).unwrap();
    for (&(key, body), &(_, other)) in movables.iter().zip(movables.iter().rev()).take(2) {
        let [here, there] = [body, other].map(|id| fresh.position(id).unwrap());
        for goal in [there, here + Vec3::xy(2 * cell.x, 0), here - Vec3::xy(cell.x, cell.y)] {
            let [cached, expected] = [&mut player.world, &mut fresh].map(|world| {
                let (options, mut points) = (PathOptions::default().with_budget(300), Vec::new());
                (
                    world.find_path(grid, body, goal, options, &mut points).map_err(|error| error.kind()),
                    points,
                )
            });
            if cached != expected {
                return Err(format!("from body {key} to {goal} the path is {cached:?}, not {expected:?}"));
            }
            found += u32::from(matches!(cached.0, Ok(Some(_))));
        }
    }
    if player.world.checksum() == checksum { Ok(found) } else { Err("a search changed the world".into()) }
}

#[test]
fn a_path_is_the_one_that_a_fresh_world_finds() {
    let mut found = 0;
    check_random_scripts(120, |script| {
        let mut player = Player::new(script);
        for calls in script.calls.rchunks(25).rev() {
            calls.iter().for_each(|(key, call)| _ = player.play(*key, call));
            found += compare_paths(&mut player)?;
        }
        Ok(())
    });
    assert!(found > 300, "only {found} searches found a path");
}
