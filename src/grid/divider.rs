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
        }
    }
}
