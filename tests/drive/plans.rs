//! Worked cases of plans.

use crate::common::*;
use terrace::setting::{
    CAN_DROP, CAN_JUMP, CROUCH_HEIGHT, EXTRA_JUMPS, JUMP_HEIGHT, JUMP_TIME, LADDER_SPEED, PUSH_STRENGTH,
    RUN_SPEED, TAG, WALL_JUMP_SPEED,
};
use terrace::{Box3, ErrorKind, Event, PlanOptions, Progress, Shape, Vec3, View, World, limits, tags};

const ISLANDS: &str = "
    ...........................G
    P.....................######
    ######...######...###.......";

#[test]
fn it_crosses_gaps_without_stopping() {
    for rate in [30.0, 60.0, 144.0] {
        let mut game = Game::new(ISLANDS).at_rate(rate);
        let before = game.world.checksum();
        let (steps, _) = game.plan(game.goal, &PlanOptions::default());
        assert_eq!(game.world.checksum(), before);
        let ticks = game.play(&steps, game.goal);
        assert!(ticks.iter().filter(|tick| tick.jumped).all(|tick| tick.velocity[0] > 60.0), "at {rate}");
        // Running all the way would take 3.5 s.
        assert!(steps.len() as f32 / rate < 4.0, "{} ticks at {rate}", steps.len());
        assert_eq!(
            game.plan(game.goal, &PlanOptions::default()).0.iter().map(|s| s.input).collect::<Vec<_>>(),
            [IDLE]
        );
    }
}

#[test]
fn it_uses_what_the_settings_allow_and_no_more() {
    type Change = fn(Game) -> Game;
    let tower = "...G ..## ..## ..## ..## ..## P.## ####";
    let chimney = format!("....G {} #P..# #####", "#...# ".repeat(12));
    let cases: [(&str, Change, bool); 5] = [
        (tower, |game| game.with(EXTRA_JUMPS, 1), false),
        (&chimney, |game| game.with(WALL_JUMP_SPEED, 130.0), false),
        (&tower.replace(".#", "H#"), |game| game.with(LADDER_SPEED, 0.0), true),
        ("#P# #-# #G# ###", |game| game.with(CAN_DROP, false), true),
        ("..G P.# ###", |game| game.with(CAN_JUMP, false), true),
    ];
    for (picture, change, as_it_is) in cases {
        assert_eq!(
            [Game::new(picture).solves(), change(Game::new(picture)).solves()],
            [as_it_is, !as_it_is],
            "{picture}"
        );
    }
    let mut tunnel = Game::new("P.......G #########");
    tunnel.world.add_solid(Box3::rect(48, -200, 32, 208)).unwrap();
    assert!(!tunnel.solves() && tunnel.with(CROUCH_HEIGHT, 8).solves());
}

#[test]
fn it_jumps_crouched_into_a_tunnel_that_is_lower_than_the_body() {
    let game = || Game::sized("####### #..#### #....G# #..#### #P.#### #######", 16, [14, 30]);
    assert!(!game().solves() && game().with(CROUCH_HEIGHT, 10).solves());
}

#[test]
fn it_jumps_half_way_through_the_coyote_time() {
    let slow = Game::sized(".....G .....# P....# ###..#", 16, [6, 6]).with(RUN_SPEED, 60.0);
    assert!(slow.with(JUMP_HEIGHT, 36.0).with(JUMP_TIME, 0.3).solves());
}

#[test]
fn it_gets_through_tight_places() {
    for picture in [
        // Out from under a ledge, and back on to it.
        "#G... ###.. #.... #P... ###..",
        // Into a niche in the wall of a shaft.
        "P..# ##.# #..# #G.# ##.# ##.# ##.#",
        // Out of a low tunnel, and up a shaft into the next.
        "##### #..G# #..## #..P# #..## #..## #..## #..##",
        // Over ice, and against a belt.
        "G........P >>>...iiii",
        // From ladder to ladder.
        "........G .H...H..# .H...H... PH....... ##.......",
    ] {
        assert!(Game::new(picture).solves(), "{picture}");
    }
    let mut game = Game::new("#P...# ###.## ###G## ######").at_rate(30.0);
    game.world.resize(game.body, Box3::rect(16, 0, 16, 16)).unwrap();
    assert!(game.solves(), "a hole as wide as the body");
}

#[test]
fn it_starts_in_the_air_and_can_end_on_a_ladder() {
    let mut game = Game::new(ISLANDS);
    game.hold(RIGHT, 45);
    game.hold(LEAP, 10);
    assert!(game.solves());
    let mut game = Game::new("..H ..H ..H ..H ..H ..H ..H P.H ###");
    game.goal = Box3::rect(40, 21, 1, 1);
    assert!(game.solves() && game.tick(IDLE).on_ladder);
}

#[test]
fn it_keeps_out_of_what_it_must_avoid() {
    let (mut game, careful) = (Game::new("P..^^..G ########"), PlanOptions::default().avoiding(tags::SPIKES));
    let (steps, _) = game.plan(game.goal, &careful);
    game.play(&steps, game.goal);
    assert!(!game.world.take_events().any(|event| matches!(event, Event::Enter { .. })));

    // A sensor that turns up later counts too, and a body can get out of one.
    let fire = game.world.add_sensor(Box3::rect(20, -200, 4, 216)).unwrap();
    let home = Box3::rect(0, 0, 4, 16);
    assert!(game.plan(home, &careful).1);
    game.world.set(fire, TAG, tags::SPIKES).unwrap();
    assert!(!game.plan(home, &careful).1);
    game.world.teleport(game.body, Vec3::xy(16, 0)).unwrap();
    assert!(game.plan(home, &careful).1);
}

#[test]
fn with_no_way_it_can_go_to_the_nearest_place() {
    let mut game = Game::new("P..............G ###............#");
    assert_eq!(game.plan(game.goal, &PlanOptions::default()), (Vec::new(), false));
    let (steps, arrives) = game.plan(game.goal, &PlanOptions::default().nearest());
    assert!(!arrives && steps.last().unwrap().position == Vec3::xy(47, 0));
    assert_eq!(game.reachable(), [Box3::rect(-11, 0, 70, 16)]);
}

/// The plan, and how many calls it took with the least budget.
fn in_instalments(game: &mut Game) -> (Vec<terrace::PlanStep>, usize) {
    let (mut steps, options) = (Vec::new(), PlanOptions::default().with_budget(1));
    let calls = (1..).find(|_| match game.world.plan(game.body, game.goal, TICK, &options, &mut steps) {
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::OverBudget);
            false
        }
        Ok(_) => true,
    });
    (steps, calls.unwrap())
}

#[test]
fn a_budget_spreads_the_same_search_and_an_edit_costs_only_what_is_near() {
    let mut game = Game::new(&format!("P{}G {}", ".".repeat(58), "#".repeat(60)));
    let whole = game.clone().plan(game.goal, &PlanOptions::default()).0;
    let (steps, first) = in_instalments(&mut game);
    assert!(steps == whole && first > 100, "{first}");
    assert_eq!(in_instalments(&mut game).1, 1);
    game.world.set_cell(game.grid, Vec3::xy(57, 1), Shape::EMPTY).unwrap();
    let (steps, again) = in_instalments(&mut game);
    assert!(again > 1 && again < first / 3, "{again} of {first}");
    assert_eq!(steps, game.clone().plan(game.goal, &PlanOptions::default()).0);
}

#[test]
fn a_plan_arrives_though_it_pushes_a_crate() {
    let mut game = Game::new("P.........G ####...####").with(PUSH_STRENGTH, 1);
    game.world.add_pushable(Box3::rect(32, 0, 16, 16)).unwrap();
    assert!(game.solves());
}

#[test]
fn a_follower_tells_when_the_body_has_left_its_plan() {
    let mut game = Game::new(ISLANDS);
    let (steps, _) = game.plan(game.goal, &PlanOptions::default());
    let follow =
        |game: &mut Game, next: &mut u32| game.world.follow_plan(game.body, &steps, next, TICK).unwrap().0;
    let (mut next, mut shoved) = (0, game.clone());
    let told: Vec<_> = (0..=steps.len()).map(|_| follow(&mut game, &mut next)).collect();
    assert!(told.ends_with(&[Progress::Moving, Progress::Arrived, Progress::Arrived]));
    next = 0;
    assert_eq!(follow(&mut shoved, &mut next), Progress::Moving);
    shoved.world.move_by(shoved.body, 3.0, 0.0, 0.0).unwrap();
    assert_eq!([follow(&mut shoved, &mut next), follow(&mut shoved, &mut next)], [Progress::Blocked; 2]);
    assert_eq!(game.world.follow_plan(game.body, &[], &mut 0, TICK).unwrap().0, Progress::Blocked);
    assert!(game.world.follow_plan(game.body, &[], &mut 1, TICK).unwrap_err().message().starts_with("next"));
}

#[test]
fn bad_input_is_refused_by_name() {
    let mut game = Game::new("P #");
    let mut crowded = PlanOptions::default();
    crowded.avoid = vec![1; limits::PLAN_TAGS + 1];
    let (plain, body, goal) = (PlanOptions::default(), game.body, game.goal);
    for (id, goal, seconds, options, word) in [
        (game.grid, goal, TICK, &plain, "kind grid"),
        (body, Box3::rect(0, 0, 0, 1), TICK, &plain, "goal"),
        (body, goal, 0.0, &plain, "seconds"),
        (body, goal, f32::NAN, &plain, "seconds"),
        (body, goal, 1e-4, &plain, "seconds"),
        (body, goal, TICK, &crowded, "avoid"),
        (body, goal, TICK, &plain.clone().with_budget(0), "budget"),
    ] {
        let error = game.world.plan(id, goal, seconds, options, &mut Vec::new()).unwrap_err();
        assert!(error.message().contains(word), "{error}");
    }
    let mut world = World::new(View::TopDown);
    let body = world.add_actor(goal).unwrap();
    assert!(
        world.reachable(body, TICK, &plain, &mut Vec::new()).unwrap_err().message().contains("side worlds")
    );
}

#[test]
fn a_search_on_a_budget_ends_though_a_platform_moves_between_the_calls() {
    let mut game = Game::new(ISLANDS);
    let lift = game.world.add_solid(Box3::rect(170, 0, 24, 8)).unwrap();
    let (mut steps, options) = (Vec::new(), PlanOptions::default().with_budget(2000));
    let has_ended = (0..200).any(|call| {
        game.world.teleport(lift, Vec3::xy(170, -(call % 30))).unwrap();
        game.world.plan(game.body, game.goal, TICK, &options, &mut steps).is_ok()
    });
    assert!(has_ended && steps == game.clone().plan(game.goal, &PlanOptions::default()).0);
    game.play(&steps, game.goal);
}

/// The furthest that the body's front gets while its feet are at `floor` or above, by any run-up and any moment of a
/// held jump from the ledge at x = 64.
fn furthest_jump(start: &Game, floor: i32) -> i32 {
    let mut furthest = 0;
    for (x, wait) in (0..4).flat_map(|x| (0..90).map(move |wait| (x, wait))) {
        let mut game = start.clone();
        game.world.teleport(game.body, Vec3::xy(20 + x, 0)).unwrap();
        game.hold(RIGHT, 1 + wait);
        for _ in 0..120 {
            // A tick moves across before it moves down.
            let is_above = game.bounds().max().y <= floor;
            game.tick(LEAP);
            furthest = furthest.max(if is_above { game.bounds().max().x } else { 0 });
        }
    }
    furthest
}

#[test]
fn it_makes_the_longest_jump_that_a_player_can() {
    for (rate, floor) in [(60.0, 16), (60.0, -32), (60.0, 64), (30.0, 0), (50.0, -16)] {
        let mut game = Game::new("P... ####").at_rate(rate);
        let edge = furthest_jump(&game, floor) - 1;
        game.world.add_solid(Box3::rect(edge, floor, 64, 200)).unwrap();
        game.goal = Box3::rect(edge + 32, floor - 1, 1, 1);
        assert!(game.solves(), "to {edge}, {floor} at {rate}");
    }
}

#[test]
fn it_takes_a_ladder_or_drops_without_stopping_first() {
    for picture in
        ["......G ....H## ....H.. ....H.. ....H.. P...H.. #######", "P........ ####----# ......G.. #########"]
    {
        let mut game = Game::new(picture);
        let (steps, _) = game.plan(game.goal, &PlanOptions::default());
        let ticks = game.play(&steps, game.goal);
        let on_foot: Vec<_> = ticks.iter().take_while(|tick| tick.on_ground).collect();
        assert!(on_foot.is_sorted_by_key(|tick| tick.velocity[0]), "{picture}");
    }
}

#[test]
fn it_crosses_a_very_wide_level_and_falls_down_a_very_deep_one() {
    let mut game = Game::new("P");
    game.world.add_solid(Box3::rect(0, 16, 140_000, 16)).unwrap();
    game.world.add_solid(Box3::rect(139_000, 6000, 2000, 16)).unwrap();
    game.goal = Box3::rect(139_500, 5990, 16, 10);
    assert!(game.solves());
}

#[test]
fn it_slows_down_in_time_to_stop_at_the_end_of_an_icy_ledge() {
    let mut game = Game::new("P....... #######i").with(CAN_JUMP, false);
    game.goal = Box3::rect(138, 15, 1, 1);
    assert!(game.solves());
}
