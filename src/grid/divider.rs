//! Exact division by a cell size, as one multiplication.

/// Divides any number that is not negative by a fixed divisor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Divider(u64);

impl Divider {
    pub fn new(divisor: i32) -> Self {
        Self(u64::MAX / divisor as u64)
    }

    /// The factor is rounded down, by less than adding 1 to the number makes up for.
    #[inline(always)]
    pub fn divide(self, number: i32) -> i32 {
        ((u128::from(number as u32 + 1) * u128::from(self.0)) >> 64) as i32
    }

    /// The same with half the factor, which takes fewer registers. It is exact while the number plus 1, times the
    /// divisor, is at most 2^32, and never too large.
    #[inline(always)]
    pub fn divide_small(self, number: i32) -> i32 {
        ((u64::from(number as u32 + 1) * (self.0 >> 32)) >> 32) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::Divider;

    #[test]
    fn it_agrees_with_division_around_every_kind_of_multiple() {
        for divisor in (1..2000).chain([65_535, 65_537, (1 << 28) - 1, 1 << 28, (1 << 29) - 1, 1 << 29]) {
            let last = i32::MAX / divisor * divisor;
            for number in [0, divisor - 1, divisor, last - 1, last, i32::MAX] {
                assert_eq!(Divider::new(divisor).divide(number), number / divisor, "{number} / {divisor}");
            }
            let most = ((1u64 << 32) / divisor as u64 - 1).min(i32::MAX as u64) as i32;
            for number in
                [0, divisor - 1, divisor, most / divisor * divisor - 1, most / divisor * divisor, most]
            {
                if (0..=most).contains(&number) {
                    assert_eq!(
                        Divider::new(divisor).divide_small(number),
                        number / divisor,
                        "{number} / {divisor}"
                    );
                }
            }
        }
    }
}
