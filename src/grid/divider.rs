//! Exact division by a cell size, as one multiplication.

/// Divides any number from 0 to 2^30 by a fixed divisor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Divider {
    factor: u32,
    shift: u32,
}

impl Divider {
    pub fn new(divisor: i32) -> Self {
        let shift = 30 + (divisor as u32).next_power_of_two().trailing_zeros();
        Self { factor: ((1u64 << shift) / divisor as u64 + 1) as u32, shift }
    }

    #[inline]
    pub fn divide(self, number: i32) -> i32 {
        ((u64::from(number as u32) * u64::from(self.factor)) >> self.shift) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::Divider;

    #[test]
    fn it_agrees_with_division_around_every_kind_of_multiple() {
        let largest = (1 << 30) - 1;
        for divisor in (1..2000).chain([65_535, 65_537, (1 << 28) - 1, 1 << 28, (1 << 29) - 1, 1 << 29]) {
            let last = largest / divisor * divisor;
            for number in [0, divisor - 1, divisor, last - 1, last, largest] {
                assert_eq!(Divider::new(divisor).divide(number), number / divisor, "{number} / {divisor}");
            }
        }
    }
}
