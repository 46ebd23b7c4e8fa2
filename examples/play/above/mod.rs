//! The scenes that are seen from above.

pub mod castle;
pub mod explorer;
pub mod hollows;
pub mod horde;
pub mod pond;
mod scenery;
pub mod walker;

use crate::canvas::{HEIGHT, WIDTH};
use crate::scene::Result;
use terrace::{BodyDef, Box3, Id, Vec3, World, setting};

/// The side of a cell, and the height of a level.
const CELL: i32 = 16;

/// The ground of the built-in scenes, down to the menu, and four levels high.
const SCREEN: Box3 = Box3::new(Vec3::ZERO, Vec3::new(WIDTH, HEIGHT - 9, 4 * CELL));

/// The layer of what blocks but is not drawn, and so neither hides the hero nor takes a click.
const UNSEEN: u32 = 1 << 31;

/// Puts unseen walls round `inside`, too high to jump.
fn fence(world: &mut World, inside: Box3) -> Result<()> {
    let [x, y, width, depth] = crate::art::flat(inside);
    let sides =
        [[x - 1, y, 1, depth], [x + width, y, 1, depth], [x, y - 1, width, 1], [x, y + depth, width, 1]];
    for [x, y, width, depth] in sides {
        let wall =
            Box3::new(Vec3::new(x, y, inside.min.z), Vec3::new(width, depth, inside.size.z + 8 * CELL));
        world.add_body(&BodyDef::solid(wall).with(setting::LAYER, UNSEEN))?;
    }
    Ok(())
}

/// Makes `step` drop a pushable.
fn let_fall(world: &mut World, pushable: Id) -> Result<()> {
    Ok(world.set(pushable, setting::GRAVITY, 700.0)?)
}
