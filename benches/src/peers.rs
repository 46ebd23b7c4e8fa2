//! *crowd* in Box2D and rapier, and *level* in Box2D.

use crate::level::scene::{self, COLUMNS, Level, STOREY, Setup, Tile, WALKERS};
use crate::scene::{ACTOR, EXTENT, Rect, Scene, TICKS};
use crate::table::{Measure, Row, time_each};
use crate::{crowd, level};
use terrace_peers::{Actor, Box2d, Box2dLevel, Peer, Plan, Rapier};

const ACTORS: usize = 10_000;

pub fn rows() -> Vec<Row> {
    let level = |name, setup| Row::new(name, level::moves(setup)).against_peer(level_moves(setup));
    vec![
        level("box2d-level", Setup::USUAL),
        level("box2d-level-aso", Setup { features: "aso", ..Setup::USUAL }),
        Row::new("box2d", crowd::moves(ACTORS)).against_peer(moves::<Box2d>("Box2D 3 mover")),
        Row::new("rapier", crowd::moves(ACTORS)).against_peer(moves::<Rapier>("rapier2d controller")),
    ]
}

fn level_moves(setup: Setup) -> Measure {
    Measure::of_library(format!("Box2D 3, level {}", setup.features), "ns", move |library| {
        let level = Level::new(setup);
        let (plan, expected) = (plan(&level), level::play(library, &level)?.1.events);
        Ok(move || {
            let (mut peer, mut dice, mut events) = (Box2dLevel::new(&plan), level.dice.clone(), 0);
            let mut gaits: Vec<_> = level.walkers.iter().map(|&(_, gait)| gait).collect();
            peer.count_events();
            let figure = time_each(WALKERS * scene::TICKS, || {
                for _ in 0..scene::TICKS {
                    for (walker, gait) in gaits.iter_mut().enumerate() {
                        let met = peer.move_by(walker, gait.fall());
                        gait.react([met.wall, met.floor || met.ceiling], met.floor, &mut dice);
                    }
                    events += peer.count_events();
                }
                Ok(())
            })?;
            // Capsules end elsewhere than boxes do. But to have done the same work, the walkers must have kept
            // to their storeys, got along, and met about as many sensors. Box2D misses those that are passed
            // within one tick, and its walkers lose speed on slopes.
            let storey = |y: i32| y.div_euclid(STOREY * setup.tile);
            let went_well = |&(start, [x, y]): &(&Rect, [f32; 2])| {
                storey(y as i32) == storey(start[1]) && (x - start[0] as f32).abs() > 100.0
            };
            let walked = plan.walkers.iter().zip(peer.centres()).filter(went_well).count();
            if walked < WALKERS * 9 / 10 || events.abs_diff(expected) > expected / 3 {
                return Err(format!("{walked} walkers got along, with {events} events for {expected}").into());
            }
            Ok(figure)
        })
    })
}

/// The level with its tiles merged: along each row first, and then with an equal run in the row above.
fn plan(level: &Level) -> Plan {
    let side = level.setup.tile;
    let (mut runs, mut plan) = (Vec::<(Tile, Rect)>::new(), Plan::default());
    for (column, row, tile) in level.tiles() {
        let [left, top, right, bottom] = [column, row, column + 1, row + 1].map(|tiles| tiles * side);
        match (tile, runs.last_mut()) {
            (Tile::RisesRight, _) => plan.slopes.push([[left, bottom], [right, bottom], [right, top]]),
            (Tile::RisesLeft, _) => plan.slopes.push([[left, bottom], [right, bottom], [left, top]]),
            (_, Some((kind, [x, y, width, _]))) if (*kind, *x + *width, *y) == (tile, left, top) => {
                *width += side
            }
            _ => runs.push((tile, [left, top, side, side])),
        }
    }
    for (tile, run @ [x, y, width, _]) in runs {
        let mut recent = plan.solids.iter_mut().rev().take(COLUMNS as usize);
        if tile == Tile::OneWay {
            plan.one_ways.push([x, y, width, 1]);
        } else if let Some(above) =
            recent.find(|above| [above[0], above[1] + above[3], above[2]] == [x, y, width])
        {
            above[3] += side;
        } else {
            plan.solids.push(run);
        }
    }
    let walkers = level.walkers.iter().map(|&(rect, _)| rect).collect();
    Plan { coins: level.coins.clone(), walkers, has_hurtboxes: level.setup.has('h'), ..plan }
}

fn moves<P: Peer + 'static>(name: &str) -> Measure {
    Measure::new(name, "ns", || {
        let scene = Scene::crowd(ACTORS);
        let peer = P::new(&scene.merged_walls(), ACTOR);
        Ok(move || {
            let mut actors: Vec<_> =
                scene.actors.iter().map(|&(rect, velocity)| Actor::new(rect, velocity)).collect();
            let figure = time_each(ACTORS * TICKS, || {
                for _ in 0..TICKS {
                    actors.iter_mut().for_each(|actor| peer.slide(actor));
                }
                Ok(())
            })?;
            // A peer that is set up wrongly walks through walls, which is cheap. A few actors that start
            // flush with a wall get into it anyway.
            let in_wall = |actor: &&Actor| {
                let [x, y] = actor.centre().map(|at| (at as i32).clamp(0, EXTENT - 1));
                !scene.is_free([x, y, 1, 1])
            };
            match actors.iter().filter(in_wall).count() {
                lost if lost > ACTORS / 50 => Err(format!("{lost} actors ended inside walls").into()),
                _ => Ok(figure),
            }
        })
    })
}
