//! Keeping memory use tight, reusing it when a world is copied, and finding out in time that there is none left.

use std::collections::TryReserveError;

/// Implements `Clone` so that `clone_from` reuses each field's allocation. A derived `Clone` does not, and
/// rollback copies a world every frame.
macro_rules! clone_in_place {
    ($type:ident { $($field:ident),* $(,)? }) => {
        impl Clone for $type {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}
pub(crate) use clone_in_place;

/// Lengthens `items` so that `index` is valid. It grows by a thirty-second, since doubling would double what a
/// body costs.
pub(crate) fn reach<T: Clone + Default>(items: &mut Vec<T>, index: usize) {
    if index >= items.len() {
        if index >= items.capacity() {
            items.reserve_exact(index - items.len() + 16 + index / 32);
        }
        items.resize(index + 1, T::default());
    }
}

/// Fails unless `bytes` can be had now. Rust aborts when a `Box`, an `Arc` or a tree cannot be allocated, and an
/// edit that stopped half way would leave the world changed. So a call asks for all that it may need first, and gives
/// that back untouched.
pub(crate) fn require_memory(bytes: usize) -> Result<(), TryReserveError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes)?;
    // The optimiser would drop an allocation that nothing uses, and take it to have succeeded.
    std::hint::black_box(&mut trial);
    Ok(())
}

/// The most memory that a list asks for while it gains `more` items.
pub(crate) fn growth<T>(items: &Vec<T>, more: usize) -> usize {
    let length = items.len() + more;
    if length > items.capacity() { 2 * (length + 16) * size_of::<T>() } else { 0 }
}
