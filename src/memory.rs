//! Keeping memory use tight, and reusing it when a world is copied.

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
