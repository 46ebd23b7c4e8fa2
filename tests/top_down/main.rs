//! What a top-down game asks of paths: chases, goals, straight lines, costs, links, ledges and hordes.

mod cache;
mod chases;
mod combat;
mod corpus;
mod goals;
mod ground;
mod hordes;
#[allow(dead_code, reason = "the tests of plain paths use the rest")]
#[path = "../paths/scene.rs"]
mod scene;
mod script;
mod straight;
#[allow(dead_code, reason = "the tests of plain paths use the rest")]
#[path = "../paths/terrain.rs"]
mod terrain;
mod town;
