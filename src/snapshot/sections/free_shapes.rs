//! `SHFR`: the numbers in the palette that unloaded maps left free. `SHAP` skips them.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::grid::Shape;
use crate::store::Store;
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"SHFR", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    if store.palette.free_numbers().len() > 0 {
        out.list(|| store.palette.free_numbers(), Writer::u16);
    }
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let free = input.list("free shapes", limits::SHAPES - store.palette.len(), Reader::u16)?;
    // The last number of a palette is never free.
    let is_within =
        |&number: &u16| number > Shape::FULL && usize::from(number) + 1 < store.palette.len() + free.len();
    if !free.is_sorted_by(|one, next| one < next) || !free.iter().all(is_within) {
        fail!(BadSnapshot, "a free shape is repeated, out of order or outside the palette");
    }
    store.palette = Arc::new(store.palette.with_gaps(&free));
    Ok(())
}
