//! What the world looks like: draw order, picking, shadows and debug draw.

mod bands;
mod debug_draw;
mod depth;
mod floors;
mod join;
mod occluders;
mod overlaps;
mod pick;
mod screen;
mod sort;
mod stacking;

pub use bands::Bands;
pub use debug_draw::DebugRect;
pub use floors::{Floor, Shadow};
pub use pick::Place;
pub use screen::Rect;
pub(crate) use screen::{Area, projected};
pub use sort::{DrawOrder, Sprite};

use crate::error::{Result, fail};
use crate::geom::limits;

/// Adds to a list whose length comes from input.
fn push_within_limit<T>(items: &mut Vec<T>, item: T, name: &str, what: &str) -> Result<()> {
    if items.len() >= limits::FOUND {
        fail!(Limit, "{name}: there are more than the limit of {} {what}", limits::FOUND);
    }
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

/// Empties a list and gives it room for `count` items, so that filling it cannot abort.
fn make_room<T>(items: &mut Vec<T>, count: usize) -> Result<()> {
    items.clear();
    Ok(items.try_reserve(count)?)
}
