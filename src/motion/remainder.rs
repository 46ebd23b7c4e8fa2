//! The fractions of a pixel that moves leave over.

/// Splits an amount into the nearest whole number, halves to even, and the rest. Adding 1.5 x 2^23 pushes the
/// fraction out of any amount within the limit of a move, and leaves the whole number in the low bits. On
/// baseline x86-64, `round_ties_even` would be a library call.
#[inline(always)]
pub(super) fn split(amount: f32) -> (i32, f32) {
    const SHIFT: f32 = 12_582_912.0;
    let shifted = amount + SHIFT;
    (shifted.to_bits().wrapping_sub(SHIFT.to_bits()) as i32, amount - (shifted - SHIFT))
}
