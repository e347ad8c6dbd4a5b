//! Positions and moves of any size, and why such a position is won or lost.

use std::cmp::Ordering;

use super::common::sentences;
use super::messages::{key, say};
use crate::engine::{Natural, Number, PileRules, PlaceInPairs, Position, closed_form};

/// For a screen: the two ends of a long row of digits, and its length.
pub(crate) fn abridged(digits: &str) -> String {
    const END: usize = 10;
    if digits.len() <= 4 * END {
        return digits.to_owned();
    }
    say!(
        long_number,
        start = &digits[..END],
        end = &digits[digits.len() - END..],
        digits = digits.len()
    )
}

pub(crate) fn huge_position(Position { piles, passed }: &Position) -> String {
    let [left, right] = piles.each_ref().map(|it| abridged(it.decimal()));
    if *passed { say!(pair_passed, left, right) } else { say!(pair, left, right) }
}

pub(crate) fn huge_win(rules: &PileRules, before: &Position, after: &Position) -> String {
    let taken = |pile: usize| {
        (before.piles[pile] >= after.piles[pile])
            .then(|| before.piles[pile].minus(&after.piles[pile]))
    };
    let none = Number::from(0);
    let (take, coins, right) = match &[0, 1].map(taken) {
        _ if before.piles == after.piles => (key::Take::Pass, none.clone(), none),
        [Some(left), Some(right)] if *right == none => (key::Take::Left, left.clone(), none),
        [Some(left), Some(right)] if *left == none => (key::Take::Right, right.clone(), none),
        [Some(left), Some(right)] if left == right => (key::Take::Both, left.clone(), none),
        [Some(left), Some(right)] if !rules.has_split() => {
            (key::Take::Uneven, left.clone(), right.clone())
        }
        _ => (key::Take::Split, none.clone(), none),
    };
    let [coins, right] = [coins, right].map(|it| abridged(it.decimal()));
    say!(map_win, take, coins, right, after = huge_position(after))
}

pub(crate) const REASONS: [key::Reason; 3] =
    [key::Reason::Gap, key::Reason::Partner, key::Reason::Digits];

/// For the plain game. `show` writes out a row of digits, whole or cut short.
pub(crate) fn reason(reason: key::Reason, position: &Position, show: fn(&str) -> String) -> String {
    let [left, right] = &position.piles;
    let (smaller, larger) = (left.min(right), left.max(right));
    match reason {
        _ if larger.to_u64() == Some(0) => say!(reason_no_coins).to_owned(),
        key::Reason::Gap => by_gap(smaller, larger, show),
        key::Reason::Partner if left == right => by_partner(left, right, show),
        key::Reason::Partner => {
            sentences([by_partner(left, right, show), by_partner(right, left, show)])
        }
        key::Reason::Digits => by_digits(smaller, larger, show),
    }
}

/// How a pile compares with the one that would lose, and by how much it is above.
fn compare(pile: &Number, losing: &Number, show: fn(&str) -> String) -> (key::PileIs, String) {
    match pile.cmp(losing) {
        Ordering::Greater => (key::PileIs::Above, show(pile.minus(losing).decimal())),
        Ordering::Equal => (key::PileIs::Equal, String::new()),
        Ordering::Less => (key::PileIs::Below, String::new()),
    }
}

fn by_gap(smaller: &Number, larger: &Number, show: fn(&str) -> String) -> String {
    let gap = larger.minus(smaller);
    let [low, high] = closed_form::pair(&gap);
    let (pile_is, excess) = compare(smaller, &low, show);
    let [gap, left, right] = [gap, low, high].map(|it| show(it.decimal()));
    say!(reason_gap, gap, pair = say!(pair, left, right), pile_is, excess)
}

fn by_partner(kept: &Number, other: &Number, show: fn(&str) -> String) -> String {
    let partner = PlaceInPairs::of(kept).partner;
    let (pile_is, excess) = compare(other, &partner, show);
    say!(
        reason_partner,
        kept = show(kept.decimal()),
        partner = show(partner.decimal()),
        pile_is,
        excess
    )
}

fn by_digits(smaller: &Number, larger: &Number, show: fn(&str) -> String) -> String {
    if smaller.to_u64() == Some(0) {
        return say!(reason_digits_empty).to_owned();
    }
    let (low, high) = (smaller.zeckendorf(), larger.zeckendorf());
    let count = low.len() - low.trim_end_matches('0').len();
    let adds_a_zero = high.strip_suffix('0') == Some(&low);
    let (low, high) = (show(&low), show(&high));
    match (count.is_multiple_of(2), adds_a_zero) {
        (true, true) => say!(reason_digits_pair, low, high, count),
        (true, false) => say!(reason_digits_unlike, low, high, count),
        (false, _) => say!(reason_digits_odd, low, high, count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Outcome, PileMove, PileRuleSet, Piles, Source, Take};

    fn is_lost(piles: Piles) -> bool {
        PileRuleSet::plain().values.of(piles).outcome == Outcome::Loss
    }

    fn told(piles: Piles) -> [String; 3] {
        REASONS.map(|it| reason(it, &piles.into(), abridged))
    }

    #[test]
    fn each_reason_agrees_with_the_table() {
        let all = (0..=40).flat_map(|left| (0..=40).map(move |right| Piles::new(left, right)));
        for piles in all.skip(1) {
            let [gap, partner, digits] = told(piles);
            let says_lost = [
                gap.contains("This is that pair"),
                partner.contains("exactly that"),
                digits.contains(": a losing pair"),
            ];
            assert_eq!(says_lost, [is_lost(piles); 3], "{piles}");
            let mut named: Vec<_> = PileMove::all_from(piles)
                .filter(|it| is_lost(it.after))
                .map(|it| it.take)
                .collect();
            // Equal piles have one partner between them.
            named.retain(|take| piles.gap() > 0 || take.source() != Some(Source::RIGHT));
            let both = format!("{gap} {partner}");
            assert_eq!(both.matches("aking ").count(), named.len(), "{both}");
            for take in named {
                let Take::From(source, coins) = take else { unreachable!() };
                let source = if source == Source::Both { "both" } else { "the other" };
                assert!(both.contains(&format!("aking {coins} from {source}")), "{both}");
            }
        }
    }

    #[test]
    fn names_the_pair_the_partners_and_the_digits() {
        let [gap, partner, digits] = told(Piles::new(5, 9));
        assert!(gap.contains("is 4, and the losing pair with that gap is 6 and 10. That is out"));
        assert!(partner.contains("of 5 is 3: taking 6") && partner.contains("of 9 is 15: the"));
        assert!(digits.contains("1000 and 10001. The smaller ends in 3 zeros, which is odd"));
    }

    #[test]
    fn a_long_number_shows_its_ends() {
        assert_eq!(abridged(&"1234567".repeat(7)), "1234567123…5671234567 (49 digits)");
    }
}
