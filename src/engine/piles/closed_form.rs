//! The plain game solved by formula: Wythoff's pairs (1907), and the remoteness of Boros, Gurvich,
//! Makino and Vyalyi (2024) and of Sánchez Galán and Xu (2026).

use crate::engine::{Natural, Number, Outcome};

/// The losing pair with this gap, its low number first.
pub(crate) fn pair<N: Natural>(gap: &N) -> [N; 2] {
    let low = gap.times_phi();
    [low.clone(), low.plus(gap)]
}

/// The `n`-th of these: equal piles below `shift`, and then each pair with `shift` added to both.
pub(super) fn shifted_pair(n: &Number, shift: u32) -> [Number; 2] {
    let shift = Number::from(u64::from(shift));
    if *n < shift {
        [n.clone(), n.clone()]
    } else {
        pair(&n.minus(&shift)).map(|it| it.plus(&shift))
    }
}

/// Whether they are a [`shifted_pair`]. The smaller comes first.
pub(super) fn is_pair([low, high]: &[Number; 2], shift: u32) -> bool {
    let shift = Number::from(u64::from(shift));
    if *low < shift { low == high } else { high.minus(low).times_phi().plus(&shift) == *low }
}

/// Where a number stands among the losing pairs. Each is in exactly one.
pub(crate) struct PlaceInPairs<N> {
    /// Its pair's gap.
    pub(crate) gap: N,
    pub(crate) partner: N,
}

impl<N: Natural> PlaceInPairs<N> {
    pub(crate) fn of(number: &N) -> Self {
        let above = number.plus(&1.into());
        // So many of the numbers from 1 to this one are a pair's low number.
        let lows = above.times_phi().minus(&above);
        if lows.times_phi() == *number {
            Self { partner: number.plus(&lows), gap: lows }
        } else {
            Self { gap: number.minus(&lows), partner: lows }
        }
    }
}

/// All that the formulas say of a position. Piles keep their order throughout.
#[derive(Clone, Debug)]
pub(crate) struct Answer<N> {
    pub(crate) piles: [N; 2],
    pub(crate) outcome: Outcome,
    pub(crate) remoteness: N,
    /// Where the winning moves lead, each after its pair's gap, fastest first. Among equals, a
    /// take from both comes before one from the left, and that before one from the right.
    wins: [Option<(N, [N; 2])>; 3],
    defence: Option<[N; 2]>,
}

impl<N: Natural> Answer<N> {
    pub(crate) fn of(piles: [N; 2]) -> Self {
        let [left, right] = &piles;
        let [of_left, of_right] = [PlaceInPairs::of(left), PlaceInPairs::of(right)];
        let (smaller, larger, of_smaller) =
            if left <= right { (left, right, &of_left) } else { (right, left, &of_right) };
        let in_order = |[low, high]: [N; 2]| if left <= right { [low, high] } else { [high, low] };
        let gap = larger.minus(smaller);
        let with_gap = pair(&gap);

        let lost = with_gap[0] == *smaller;
        let turns = Ord::min(&gap, &of_smaller.gap);
        let remoteness = turns.plus(turns).plus(&u64::from(!lost).into());
        // One off the larger pile leaves only the pair before as a way to win, or one as slow.
        let defence = (lost && larger > smaller)
            .then(|| in_order([smaller.clone(), larger.minus(&1.into())]));
        let mut wins = [
            (with_gap[0] < *smaller).then(|| (gap, in_order(with_gap))),
            (of_right.partner < *left).then(|| (of_right.gap, [of_right.partner, right.clone()])),
            (of_left.partner < *right).then(|| (of_left.gap, [left.clone(), of_left.partner])),
        ];
        for [early, late] in [[0, 1], [1, 2], [0, 1]] {
            let is_sooner = |(gap, _): &(N, _)| wins[early].as_ref().is_none_or(|it| *gap < it.0);
            if wins[late].as_ref().is_some_and(is_sooner) {
                wins.swap(early, late);
            }
        }
        let outcome = if lost { Outcome::Loss } else { Outcome::Win };
        Self { piles, outcome, remoteness, wins, defence }
    }

    pub(crate) fn winning(&self) -> impl Iterator<Item = &[N; 2]> {
        self.wins.iter().flatten().map(|(_, piles)| piles)
    }

    /// A fastest win, or else a longest defence.
    pub(crate) fn best(&self) -> Option<&[N; 2]> {
        self.winning().next().or(self.defence.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn neighbouring_fibonacci_numbers_lose_and_win_in_turn() {
        let mut piles = [Number::from(1), Number::from(2)];
        for outcome in [Outcome::Loss, Outcome::Win].repeat(300) {
            assert_eq!(Answer::of(piles.clone()).outcome, outcome, "{piles:?}");
            piles = [piles[1].clone(), piles[0].plus(&piles[1])];
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn words_and_huge_numbers_agree(piles in prop::array::uniform2(0..10_u64.pow(18))) {
            let (small, huge) = (Answer::of(piles), Answer::of(piles.map(Number::from)));
            prop_assert_eq!(format!("{small:?}"), format!("{huge:?}"));
        }

        #[test]
        fn a_huge_win_leads_to_a_loss_one_move_nearer(piles in prop::array::uniform2("[1-9][0-9]{79}")) {
            let answer = Answer::of(piles.map(|digits| digits.parse::<Number>().unwrap()));
            let reached: Vec<_> = answer.winning().map(|piles| Answer::of(piles.clone())).collect();
            prop_assert!(reached.iter().all(|it| it.outcome == Outcome::Loss));
            prop_assert_eq!(reached[0].remoteness.plus(&1.into()), answer.remoteness);
        }
    }
}
