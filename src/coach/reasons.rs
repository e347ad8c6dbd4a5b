//! Why a position of any size is won or lost, told three ways.

use std::cmp::Ordering;

use crate::engine::{Natural, Number, PlaceInPairs, Position, closed_form};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Gap,
    Partner,
    Digits,
}

impl Reason {
    pub(crate) const ALL: [Self; 3] = [Self::Gap, Self::Partner, Self::Digits];

    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Gap => "By the gap",
            Self::Partner => "By the partner",
            Self::Digits => "By Fibonacci digits",
        }
    }

    /// `show` writes out a row of digits, whole or cut short.
    pub(crate) fn explain(
        self,
        Position { piles, .. }: &Position,
        show: fn(&str) -> String,
    ) -> String {
        let [left, right] = piles;
        let (smaller, larger) = (left.min(right), left.max(right));
        if larger.to_u64() == Some(0) {
            return "The coins are gone: 0 and 0 is the losing pair that ends every game.".into();
        }
        let say = |number: &Number| show(number.decimal());
        match self {
            Self::Gap => by_gap(smaller, larger, say),
            Self::Partner if left == right => by_partner(left, right, say),
            Self::Partner => [by_partner(left, right, say), by_partner(right, left, say)].join(" "),
            Self::Digits => by_digits(smaller, larger, show),
        }
    }
}

/// For a screen: the two ends of a long row of digits, and its length.
pub(crate) fn abridged(digits: &str) -> String {
    const END: usize = 10;
    if digits.len() <= 4 * END {
        return digits.to_owned();
    }
    format!("{}…{} ({} digits)", &digits[..END], &digits[digits.len() - END..], digits.len())
}

fn by_gap(smaller: &Number, larger: &Number, say: impl Fn(&Number) -> String) -> String {
    let gap = larger.minus(smaller);
    let [low, high] = closed_form::pair(&gap);
    let verdict = match smaller.cmp(&low) {
        Ordering::Greater => format!("Taking {} from both reaches it.", say(&smaller.minus(&low))),
        Ordering::Equal => "This is that pair.".to_owned(),
        Ordering::Less => "That is out of reach, so no take from both wins.".to_owned(),
    };
    let (gap, low, high) = (say(&gap), say(&low), say(&high));
    format!("The gap is {gap}, and the losing pair with that gap is {low} and {high}. {verdict}")
}

fn by_partner(kept: &Number, other: &Number, say: impl Fn(&Number) -> String) -> String {
    let partner = PlaceInPairs::of(kept).partner;
    let verdict = match other.cmp(&partner) {
        Ordering::Greater => {
            format!("taking {} from the other pile wins", say(&other.minus(&partner)))
        }
        Ordering::Equal => "the other pile holds exactly that".to_owned(),
        Ordering::Less => "the other pile is already below it".to_owned(),
    };
    format!("The partner of {} is {}: {verdict}.", say(kept), say(&partner))
}

fn by_digits(smaller: &Number, larger: &Number, show: fn(&str) -> String) -> String {
    const RULE: &str = "In a losing pair the smaller pile ends in an even number of zeros, \
        and the larger is the same with one more.";
    if smaller.to_u64() == Some(0) {
        return format!("{RULE} An empty pile has no digits, and pairs only with another.");
    }
    let (low, high) = (smaller.zeckendorf(), larger.zeckendorf());
    let zeros = low.len() - low.trim_end_matches('0').len();
    let verdict = match (zeros.is_multiple_of(2), high.strip_suffix('0') == Some(&low)) {
        (true, true) => "and the larger adds a zero: a losing pair",
        (true, false) => "but the larger does not just add a zero: no losing pair",
        (false, _) => "which is odd: no losing pair",
    };
    let (low, high, zeros) = (show(&low), show(&high), crate::engine::count(zeros, "zero"));
    format!("{RULE} Here they are {low} and {high}. The smaller ends in {zeros}, {verdict}.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::verdict::{is_lost, winning_moves};
    use crate::engine::{Piles, Source, Take};

    fn told(piles: Piles) -> [String; 3] {
        Reason::ALL.map(|reason| reason.explain(&piles.into(), abridged))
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
            let mut named: Vec<_> = winning_moves(piles).map(|it| it.take).collect();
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
