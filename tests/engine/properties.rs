//! What holds in every random world.

use crate::model::{Model, RULES, Rule};
use crate::script::Happened;
use crate::script::{
    Answer, Call, Key, Outcome, Player, Script, Travel, check_random_scripts, check_scripts,
    check_scripts_with_options, random_level, random_row, random_script, with_options,
};
use crate::stage::ALL_LAYERS;
use std::collections::BTreeSet;
use terrace::{Axis, Filter, Kind, Kinds, Vec3, World, setting};

macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+));
        }
    };
}

/// Holds the engine to the model on `count` scripts, in which at least ten calls must use each of `rules`.
fn agrees_with_the_model(write: fn(u64) -> Script, count: u64, rules: &[Rule]) {
    let mut counts = vec![0; RULES.len()];
    check_scripts(write, count, |script| {
        let (mut player, mut model) = (Player::new(script), Model::new(script));
        for (index, (key, call)) in script.calls.iter().enumerate() {
            if index % 97 == 96 {
                player.world = World::from_snapshot(&player.world.save_snapshot()).unwrap();
            }
            let Some(outcome) = player.play(*key, call) else { continue };
            outcome.must_equal(&model.play(*key, call))?;
            RULES.iter().for_each(|&rule| counts[rule as usize] += u32::from(model.has_reached(rule)));
        }
        Ok(())
    });
    let reached: Vec<_> = RULES.iter().zip(&counts).collect();
    println!("{reached:?}");
    rules.iter().for_each(|&rule| assert!(counts[rule as usize] >= 10, "too few calls use {rule:?}"));
}

#[test]
fn the_engine_agrees_with_the_model() {
    agrees_with_the_model(random_script, 500, &RULES[..Rule::LineStops as usize]);
}

#[test]
fn the_engine_agrees_with_the_model_with_every_option() {
    let write =
        |seed| with_options(if seed % 3 == 0 { random_level(seed) } else { random_script(seed) }, seed);
    agrees_with_the_model(write, 600, &RULES[Rule::LineStops as usize..]);
}

#[test]
fn walkers_in_a_level_move_as_the_model_does() {
    use Rule::*;
    let rules = [
        HitBody,
        HitCell,
        HitStairs,
        Push,
        Carry,
        Climb,
        ClimbOnOneWay,
        Nudge,
        Snap,
        Catch,
        Enter,
        EnterCells,
        Exit,
        SensorFollows,
        CrossStairs,
        Press,
    ];
    agrees_with_the_model(random_level, 400, &rules);
}

#[test]
fn a_long_push_collects_boxes_as_the_model_does() {
    agrees_with_the_model(random_row, 6000, &[Rule::PushChain]);
}

/// Makes an exact move one pixel at a time, and checks each step.
fn walk(player: &mut Player, key: Key, pixels: Vec3) -> Result<Outcome, String> {
    let (mut total, mut events) = (Travel::default(), Vec::new());
    for axis in Axis::ALL {
        let mut one = Vec3::ZERO;
        one[axis] = pixels[axis].signum();
        for _ in 0..pixels[axis].abs() {
            let (before, original) = (player.states(), player.world.clone());
            let outcome = player.play(key, &Call::MoveExact(one)).unwrap();
            let Answer::Travelled(travel) = outcome.answer else { unreachable!() };
            total.hits[axis as usize] = travel.hits[axis as usize];
            if travel.hits[axis as usize].is_some() {
                require!(
                    outcome.events.is_empty() && player.world.checksum() == original.checksum(),
                    "a blocked step changed something"
                );
                break;
            }
            for (old, new) in before.iter().zip(&outcome.bodies) {
                let along = new.bounds.min[axis] - old.bounds.min[axis];
                require!(along == 0 || along == one[axis], "body {} went {along} in one step", old.key);
            }
            total.moved = total.moved + travel.moved;
            events.extend(outcome.events);
        }
    }
    Ok(Outcome { answer: Answer::Travelled(total), events, bodies: player.states() })
}

#[test]
fn a_move_equals_its_single_steps_each_of_which_moves_a_body_once_or_changes_nothing() {
    check_random_scripts(200, |script| {
        let mut player = Player::new(script);
        for (key, call) in &script.calls {
            let mut walker = player.clone();
            if let (Some(outcome), &Call::MoveExact(pixels)) = (player.play(*key, call), call) {
                outcome.must_equal(&walk(&mut walker, *key, pixels)?)?;
                require!(player.world.checksum() == walker.world.checksum(), "the checksums differ");
            }
        }
        Ok(())
    });
}

/// Each movable body with each blocker that it overlaps.
fn overlaps(player: &Player) -> BTreeSet<(Key, Key)> {
    let (world, mut found, mut pairs) = (&player.world, Vec::new(), BTreeSet::new());
    for (key, id) in
        player.bodies().filter(|&(_, id)| matches!(world.kind(id), Ok(Kind::Actor | Kind::Pushable)))
    {
        let filter =
            Filter::new(Kinds::BLOCKERS | Kinds::ACTORS, world.get(id, setting::MASK).unwrap()).except(id);
        world.all_in(world.bounds(id).unwrap(), filter, &mut found).unwrap();
        found.retain(|item| world.get(item.body, setting::BLOCKS) != Ok(false));
        assert_eq!(found.first().copied(), world.blocker_at(id, Vec3::ZERO, ALL_LAYERS).unwrap());
        let blockers = player.bodies().filter(|&(_, other)| found.iter().any(|item| item.body == other));
        pairs.extend(blockers.map(|(blocker, _)| (key, blocker)));
    }
    pairs
}

#[test]
fn a_move_leaves_no_body_in_a_blocker_unless_it_reports_a_squish() {
    let mut excused = 0;
    check_random_scripts(500, |script| {
        let mut player = Player::new(script);
        for (key, call) in &script.calls {
            let moves =
                matches!(call, Call::Move(_) | Call::MoveExact(_) | Call::MoveWith(..) | Call::Step(_));
            let before = moves.then(|| overlaps(&player));
            let (Some(outcome), Some(before)) = (player.play(*key, call), before) else { continue };
            for &(body, blocker) in overlaps(&player).difference(&before) {
                let excuses = |event: &Happened<Key>| matches!(*event, Happened::Squish(key, ..) if key == body || key == blocker);
                require!(outcome.events.iter().any(excuses), "body {body} is now in {blocker}");
                excused += 1;
            }
        }
        Ok(())
    });
    assert!(excused > 100);
}

#[test]
fn enter_and_exit_pair_up_through_every_call() {
    let mut pairs = 0;
    check_scripts_with_options(400, |script| {
        let (mut player, mut inside) = (Player::new(script), BTreeSet::new());
        // A map's bodies take the keys after its own.
        let keys = script.calls.iter().map(|(key, call)| match call {
            Call::Load(room) => key + room.objects.len(),
            _ => *key,
        });
        let removals = (0..=keys.max().unwrap_or(0)).map(|key| (key, Call::Remove));
        for (key, call) in script.calls.iter().cloned().chain(removals) {
            for event in player.play(key, &call).map_or(Vec::new(), |outcome| outcome.events) {
                let is_paired = match event {
                    Happened::Enter(sensor, body, tag) => inside.insert((sensor, body, tag)),
                    Happened::Exit(sensor, body, tag) => inside.remove(&(sensor, body, tag)),
                    _ => continue,
                };
                require!(is_paired, "{event:?} has no partner");
                pairs += u32::from(matches!(event, Happened::Exit(..)));
            }
        }
        require!(inside.is_empty() || player.bodies().count() > 0, "{inside:?} never left");
        Ok(())
    });
    assert!(pairs > 300);
}

/// Plays a script beside a copy that is overwritten by `restore` from time to time, after it has run ahead.
fn follows_the_original(script: &Script, restore: fn(&mut World, &World)) -> Result<(), String> {
    let (mut original, mut copy) = (Player::new(script), Player::new(script));
    for (index, (key, call)) in script.calls.iter().enumerate() {
        if index % 29 == 28 {
            script.calls[index..].iter().take(20).for_each(|(key, call)| _ = copy.play(*key, call));
            restore(&mut copy.world, &original.world);
            copy.ids.clone_from(&original.ids);
            copy.maps.clone_from(&original.maps);
            require!(copy.world.checksum() == original.world.checksum(), "the checksums differ");
        }
        if let Some(outcome) = original.play(*key, call) {
            copy.play(*key, call).ok_or("the copy lacks a body")?.must_equal(&outcome)?;
            require!(copy.ids == original.ids, "the copy hands out other ids");
        }
    }
    require!(copy.world.save_snapshot() == original.world.save_snapshot(), "the snapshots differ");
    Ok(())
}

#[test]
fn a_world_restored_from_a_snapshot_stays_like_the_original() {
    let restore =
        |copy: &mut World, original: &World| copy.restore_snapshot(&original.save_snapshot()).unwrap();
    check_random_scripts(200, |script| follows_the_original(script, restore));
    check_scripts_with_options(200, |script| follows_the_original(script, restore));
}

#[test]
fn a_world_restored_in_memory_stays_like_the_original() {
    check_scripts_with_options(200, |script| {
        follows_the_original(script, World::clone_from)?;
        follows_the_original(script, |copy, original| _ = std::mem::replace(copy, original.clone()))
    });
}
