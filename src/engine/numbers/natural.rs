//! The arithmetic that the closed forms need, so that they are written once for every size.

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;

/// Wythoff's closed form, in integers.
pub(super) fn times_phi(n: &UBig) -> UBig {
    (n + (n.sqr() * 5_u8).sqrt()) >> 1
}

/// A whole number, from 0 up.
pub(crate) trait Natural: Clone + Ord + From<u64> {
    fn plus(&self, other: &Self) -> Self;
    /// `other` must not be the larger.
    fn minus(&self, other: &Self) -> Self;
    /// Times φ, rounded down.
    fn times_phi(&self) -> Self;
}

/// It holds every step of the closed forms for piles of up to 18 digits.
impl Natural for u64 {
    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    /// Exact below 2^63. There the constant's error, times n, is under 1/(4n), and n·φ is
    /// never within 1/(3n) of a whole number.
    fn times_phi(&self) -> Self {
        /// The first 128 bits after φ's point.
        const FRACTION: [u128; 2] = [0x9e37_79b9_7f4a_7c15, 0xf39c_c060_5ced_c834];
        let n = u128::from(*self);
        self + ((n * FRACTION[0] + ((n * FRACTION[1]) >> 64)) >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Number;
    use proptest::prelude::*;

    fn by_square_root(n: u64) -> Number {
        Number::from(n).times_phi()
    }

    /// Their multiples of φ come nearest to a whole number.
    #[test]
    fn a_word_is_exact_at_every_fibonacci_number() {
        let (mut n, mut next) = (1_u64, 2_u64);
        while n < 1 << 63 {
            for near in [n - 1, n, n + 1] {
                assert_eq!(Number::from(near.times_phi()), by_square_root(near));
            }
            (n, next) = (next, next.saturating_add(n));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(2048))]

        #[test]
        fn a_word_agrees_with_the_square_root(n: u64, shift in 1..64_u32) {
            prop_assert_eq!(Number::from((n >> shift).times_phi()), by_square_root(n >> shift));
        }
    }
}
