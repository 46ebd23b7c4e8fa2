//! A game that depends on the crate. It prints what examples/c/walk.c does.

use terrace::{Box3, View, World};

fn main() -> terrace::Result<()> {
    let mut world = World::new(View::Side);
    world.load_map(std::env::args().nth(1).expect("the first argument is a map"), None)?;
    let hero = world.add_actor(Box3::rect(48, 32, 8, 12))?;

    for (verb, dx, dy) in [("fell", 0.0, 100.0), ("walked right", 100.0, 0.0), ("walked left", -100.0, 0.0)] {
        let hits = world.move_by(hero, dx, dy, 0.0)?.hits;
        let cell = hits.iter().flatten().find_map(|hit| hit.cell).expect("the cave has walls all round");
        let at = world.position(hero)?;
        println!("{verb} to ({}, {}) and hit cell ({}, {})", at.x, at.y, cell.x, cell.y);
    }
    Ok(())
}
