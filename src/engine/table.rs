//! The value of every position up to a size, worked out from the rules alone.

use super::rules::Rules;
use super::{Piles, Value};

pub(crate) struct Table<R> {
    rules: R,
    side: usize,
    values: Vec<Value>,
}

impl<R: Rules<Position = Piles>> Table<R> {
    /// Solves every position with piles of up to `largest` coins, from (0, 0) upward.
    /// No move may add to a pile, so that a position's options are solved before it.
    pub(crate) fn fill(rules: R, largest: u32) -> Self {
        let side = largest as usize + 1;
        let mut table = Self { rules, side, values: Vec::with_capacity(side * side) };
        for left in 0..=largest {
            for right in 0..=largest {
                let value = table.solve(Piles::new(left, right));
                table.values.push(value);
            }
        }
        table
    }

    fn solve(&self, piles: Piles) -> Value {
        self.rules
            .options(&piles)
            .map(|option| self.value(option).one_move_earlier())
            .max_by_key(|value| value.appeal())
            .unwrap_or_else(|| Value { outcome: self.rules.verdict(&piles), remoteness: 0 })
    }

    /// The piles must lie within the table.
    pub(crate) fn value(&self, piles: Piles) -> Value {
        debug_assert!((piles.larger() as usize) < self.side);
        self.values[piles.left as usize * self.side + piles.right as usize]
    }

    /// The fastest wins if there is a win, else the longest defences.
    pub(crate) fn best_options(&self, piles: Piles) -> Vec<Piles> {
        let best = self.value(piles);
        self.rules
            .options(&piles)
            .filter(|&option| self.value(option).one_move_earlier() == best)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Outcome, Wythoff};
    use std::collections::HashMap;

    fn positions(largest: u32) -> impl Iterator<Item = Piles> {
        (0..=largest).flat_map(move |left| (0..=largest).map(move |right| Piles::new(left, right)))
    }

    /// Top down, from the definition by parity, and sharing no code with the table.
    fn brute_force(x: u32, y: u32, known: &mut HashMap<(u32, u32), u32>) -> u32 {
        if let Some(&remoteness) = known.get(&(x, y)) {
            return remoteness;
        }
        let mut options = Vec::new();
        for i in 0..=x {
            for j in 0..=y {
                if (i, j) != (0, 0) && (i == 0 || j == 0 || i == j) {
                    options.push(brute_force(x - i, y - j, known));
                }
            }
        }
        let least_even = options.iter().filter(|r| *r % 2 == 0).min();
        let remoteness = least_even.or(options.iter().max()).map_or(0, |r| r + 1);
        known.insert((x, y), remoteness);
        remoteness
    }

    /// floor(n * phi), in integers.
    fn lower(n: u32) -> u32 {
        (n + (5 * n * n).isqrt()) / 2
    }

    #[test]
    fn agrees_with_a_brute_force() {
        let table = Table::fill(Wythoff, 40);
        let mut known = HashMap::new();
        for piles in positions(40) {
            let remoteness = brute_force(piles.left, piles.right, &mut known);
            let outcome = if remoteness % 2 == 1 { Outcome::Win } else { Outcome::Loss };
            assert_eq!(table.value(piles), Value { outcome, remoteness }, "{piles}");
        }
    }

    #[test]
    fn agrees_with_the_closed_form() {
        let table = Table::fill(Wythoff, 99);
        for piles in positions(99) {
            let (x, gap) = (piles.smaller(), piles.larger() - piles.smaller());
            let pair_of_x = (0..).find(|&n| lower(n) == x || lower(n) + n == x).unwrap();
            let remoteness = 2 * gap.min(pair_of_x) + u32::from(x != lower(gap));
            assert_eq!(table.value(piles).remoteness, remoteness, "{piles}");
        }
    }

    #[test]
    fn finds_the_published_losing_pairs() {
        // The first terms of OEIS A000201 and A001950, after (0, 0).
        let smaller = [0, 1, 3, 4, 6, 8, 9, 11, 12, 14, 16];
        let larger = [0, 2, 5, 7, 10, 13, 15, 18, 20, 23, 26];
        let table = Table::fill(Wythoff, 26);
        let losing: Vec<_> = positions(26)
            .filter(|&piles| piles.left <= piles.right)
            .filter(|&piles| table.value(piles).outcome == Outcome::Loss)
            .map(|piles| (piles.left, piles.right))
            .collect();
        assert_eq!(losing, smaller.into_iter().zip(larger).collect::<Vec<_>>());
    }

    #[test]
    fn the_best_option_is_the_fastest_win_or_the_longest_defence() {
        let table = Table::fill(Wythoff, 26);
        let best = |left, right| table.best_options(Piles::new(left, right));
        assert_eq!(best(11, 15), [Piles::new(6, 10)], "9 and 15 also wins, but later");
        assert_eq!(best(26, 26), [Piles::new(0, 0)]);
        let defences = [(1, 5), (2, 5), (3, 1), (3, 2), (3, 4), (2, 4), (1, 3)];
        assert_eq!(best(3, 5), defences.map(|(left, right)| Piles::new(left, right)));
        assert_eq!(best(0, 0), []);
    }
}
