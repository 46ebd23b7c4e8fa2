//! Rows of 64 cells as words.

/// Cells along each side of a chunk: one word's worth.
pub(crate) const SIDE: usize = 64;

/// The bits from `first` to `last`, both included.
#[inline(always)]
pub(super) fn span(first: usize, last: usize) -> u64 {
    (u64::MAX << (first % SIDE)) & (u64::MAX >> (SIDE - 1 - last % SIDE))
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
