//! The game ends early, at a small total.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::rules::Rules;
use crate::engine::{Natural, Number, Outcome, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "terminal",
    title: "Early finish",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, and whoever brings the total down to {K} or fewer wins.",
    known: "Beyond the finish, the losing pairs have the gaps K + 1, K + 2 and so on, and each \
        begins with the least number above K that is still unused. Formulas are known for K \
        = 1, in Fibonacci digits, and for K = 2, by Hofstadter’s G-sequence.",
    paper: "Komaki, Miyadera and Murakami, arXiv 2510.11767 and 2605.01435; Renard and Rigo, \
        arXiv 2512.11601",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('K', "Finishing total", 0..=99, 2)]),
    build: |numbers| Box::new(Terminal(numbers[0])),
};

struct Terminal(u32);

impl Rules for Terminal {
    fn ending(&self, piles: Piles) -> Option<Outcome> {
        (piles.total() <= self.0).then_some(Outcome::Loss)
    }

    fn is_lost(&self, piles @ [low, high]: &[Number; 2]) -> Option<bool> {
        let (gap, one) = (high.minus(low), Number::from(1));
        Some(match self.0 {
            3.. => return None,
            total if low.plus(high) <= u64::from(total).into() => true,
            0 => closed::is_pair(piles, 0),
            1 => {
                let digits = low.zeckendorf();
                digits.ends_with('0') && high.zeckendorf() == digits + "1"
            }
            _ if gap <= 2.into() => false,
            _ => {
                let n = gap.minus(&one);
                low.plus(&one) == n.times_phi().plus(&u64::from(nudge(&n)).into())
            }
        })
    }
}

/// The paper's g(n), for n from 2. It recurs through Hofstadter's G-sequence, which on the
/// Fibonacci digits of n − 2 is this: while they end in 0, drop that digit and subtract 1.
fn nudge(n: &Number) -> bool {
    let mut digits = n.minus(&2.into()).zeckendorf().into_bytes();
    let mut nudge = true;
    while digits.pop().is_none_or(|last| last == b'0') {
        nudge = !nudge;
        let Some(lowest) = digits.iter().rposition(|&digit| digit == b'1') else { return !nudge };
        digits[lowest..]
            .iter_mut()
            .zip(b"01".iter().cycle())
            .for_each(|(digit, new)| *digit = *new);
    }
    nudge
}
