//! *crowd* in Box2D and rapier.

use crate::crowd;
use crate::scene::{ACTOR, EXTENT, Scene, TICKS};
use crate::table::{Measure, Row, Target, time_each};
use terrace_peers::{Actor, Box2d, Peer, Rapier};

const ACTORS: usize = 10_000;

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("box2d", crowd::moves(ACTORS), Target::FasterThan(20.0, moves::<Box2d>("Box2D 3 mover"))),
        Row::new(
            "rapier",
            crowd::moves(ACTORS),
            Target::FasterThan(30.0, moves::<Rapier>("rapier2d controller")),
        ),
    ]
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
