//! The formulas that are known for the losing positions of variants.

use super::closed_form;
use crate::engine::{Natural, Number};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Formula {
    /// Equal piles below this, and then Wythoff's pairs with this added to each pile.
    Shifted(u32),
    /// Those of Wythoff's pairs whose smaller pile is below this.
    PairsBelow(u32),
    /// The gaps of the pairs go up by this.
    GapsInSteps(u32),
    Misere,
    /// For a game that ends at this total, which is 0, 1 or 2.
    Terminal(u32),
    /// For a game in which fewer than this many moves are forbidden, which is 1, 2 or 3.
    Blocking(u32),
    Tribonacci,
}

impl Formula {
    pub(crate) const WYTHOFF: Self = Self::Shifted(0);

    /// The smaller pile comes first.
    pub(super) fn is_lost(self, piles @ [low, high]: &[Number; 2]) -> bool {
        match self {
            Self::Shifted(shift) => closed_form::is_pair(piles, shift),
            Self::PairsBelow(end) => *low < u64::from(end).into() && closed_form::is_pair(piles, 0),
            Self::GapsInSteps(step) => {
                pair_in_steps(&high.minus(low).divided_by(step), step) == *piles
            }
            Self::Misere => match piles.each_ref().map(Number::to_u64) {
                [Some(low), Some(high @ ..=2)] => matches!((low, high), (0, 1) | (2, 2)),
                _ => closed_form::is_pair(piles, 0),
            },
            Self::Terminal(total) => is_lost_with_early_end(piles, total),
            Self::Blocking(fewer_than) => is_lost_with_blocking(piles, fewer_than),
            Self::Tribonacci => is_tribonacci_pair(piles),
        }
    }

    /// The most digits that [`Self::is_lost`] takes.
    pub(super) fn most_digits(self) -> usize {
        // Its sum takes quadratic time.
        if matches!(self, Self::Tribonacci) { 10_000 } else { Number::MOST_DIGITS }
    }

    /// The most digits in the number of a pair, if that is fewer than a number can have.
    pub(super) fn pair_digits(self) -> Option<usize> {
        Some(self.most_digits()).filter(|&digits| digits < Number::MOST_DIGITS)
    }

    /// The losing pair of this number, if the formula gives it.
    pub(crate) fn pair(self, n: &Number) -> Option<[Number; 2]> {
        Some(match (self, n.to_u64()) {
            (Self::Misere, Some(0)) => [0, 1].map(Number::from),
            (Self::Misere, Some(1)) => [2, 2].map(Number::from),
            (Self::Shifted(0) | Self::PairsBelow(_) | Self::Misere, _) => closed_form::pair(n),
            (Self::Shifted(shift), _) => closed_form::shifted_pair(n, shift),
            (Self::GapsInSteps(step), _) => pair_in_steps(n, step),
            (Self::Tribonacci, Some(n @ ..0x100_0000_0000_0000)) => {
                tribonacci_pair(&n).map(Number::from)
            }
            (Self::Tribonacci, _) => tribonacci_pair(n),
            (Self::Terminal(_) | Self::Blocking(_), _) => return None,
        })
    }

    /// How many losing pairs there are, if they come to an end.
    pub(super) fn pair_count(self) -> Option<u64> {
        let Self::PairsBelow(end) = self else { return None };
        (0..).find(|gap: &u64| gap.times_phi() >= u64::from(end))
    }
}

fn pair_in_steps(n: &Number, step: u32) -> [Number; 2] {
    let root = n.times_root(step * step + 4);
    let low = root.plus(&n.times(2)).minus(&n.times(step)).divided_by(2);
    [low.clone(), low.plus(&n.times(step))]
}

fn is_lost_with_early_end(piles @ [low, high]: &[Number; 2], total: u32) -> bool {
    let (gap, one) = (high.minus(low), Number::from(1));
    match total {
        _ if low.plus(high) <= u64::from(total).into() => true,
        0 => closed_form::is_pair(piles, 0),
        1 => {
            let digits = low.zeckendorf();
            digits.ends_with('0') && high.zeckendorf() == digits + "1"
        }
        _ if gap <= 2.into() => false,
        _ => {
            let n = gap.minus(&one);
            low.plus(&one) == n.times_phi().plus(&u64::from(nudge(&n)).into())
        }
    }
}

/// The g(n) of Komaki, Miyadera and Murakami, for n from 2. It recurs through Hofstadter's
/// G-sequence, which on the Fibonacci digits of n − 2 is this: while they end in 0, drop
/// that digit and subtract 1.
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

fn is_lost_with_blocking(piles @ [low, high]: &[Number; 2], fewer_than: u32) -> bool {
    let is_twice_and = |more: u64| *high == low.times(2).plus(&more.into());
    let halves = piles.each_ref().map(|pile| pile.divided_by(2));
    let is_even = halves.each_ref().map(|half| half.times(2)) == *piles;
    match fewer_than {
        1 => closed_form::is_pair(piles, 0),
        2 => is_twice_and(1) || is_even && closed_form::is_pair(&halves, 1),
        _ => *high == 0.into() || is_twice_and(1) || is_twice_and(2),
    }
}

/// Write n − 1 as a sum of the Tribonacci numbers t. The n-th pair is then the same sum of
/// t(i + 2) − t(i + 1), plus 1, and of t(i) + t(i + 1), plus 2.
fn tribonacci_pair<N: Natural>(n: &N) -> [N; 2] {
    if *n == 0.into() {
        return [0, 0].map(N::from);
    }
    tribonacci_sums(n.minus(&1.into()), |t| t[0].clone())
}

fn is_tribonacci_pair(piles @ [_, high]: &[Number; 2]) -> bool {
    if *high < 2.into() {
        return *high == 0.into();
    }
    tribonacci_sums(high.minus(&2.into()), |t| t[0].plus(&t[1])) == *piles
}

/// The pair whose Tribonacci digits make as much of `total` as they can, if the digit of t(i) is
/// worth what `worth` makes of t(i), t(i + 1) and t(i + 2).
fn tribonacci_sums<N: Natural>(mut total: N, worth: impl Fn(&[N; 3]) -> N) -> [N; 2] {
    let (mut t, mut places) = ([1, 2, 4].map(N::from), 1);
    while worth(&t) < total {
        (t, places) = ([t[1].clone(), t[2].clone(), t[0].plus(&t[1]).plus(&t[2])], places + 1);
    }
    let [mut low, mut high] = [1, 2].map(N::from);
    for _ in 0..places {
        let (digit, first_two) = (worth(&t), t[0].plus(&t[1]));
        if total >= digit {
            total = total.minus(&digit);
            (low, high) = (low.plus(&t[2].minus(&t[1])), high.plus(&first_two));
        }
        t = [t[2].minus(&first_two), t[0].clone(), t[1].clone()];
    }
    [low, high]
}
