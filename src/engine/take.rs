//! A move, as a player thinks of it: so many coins from here.

use std::fmt;

use super::{Pile, Piles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    One(Pile),
    Both,
}

impl Source {
    pub(crate) const LEFT: Self = Self::One(Pile::Left);
    pub(crate) const RIGHT: Self = Self::One(Pile::Right);
    /// As they lie on the board, with "both" between the piles.
    pub(crate) const ALL: [Self; 3] = [Self::LEFT, Self::Both, Self::RIGHT];

    /// The largest take that this source allows.
    pub(crate) fn most(self, piles: Piles) -> u32 {
        match self {
            Self::One(pile) => piles.get(pile),
            Self::Both => piles.smaller(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(pile) => write!(f, "the {pile}"),
            Self::Both => f.write_str("both piles"),
        }
    }
}

/// A move that is meant. It is legal only if [`Take::apply`] accepts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub(crate) source: Source,
    pub(crate) coins: u32,
}

impl Take {
    pub(crate) const fn new(source: Source, coins: u32) -> Self {
        Self { source, coins }
    }

    /// The take that leads from one position to the other, if there is one.
    pub(crate) fn between(before: Piles, after: Piles) -> Option<Self> {
        let left = before.left.checked_sub(after.left)?;
        let right = before.right.checked_sub(after.right)?;
        match (left, right) {
            (0, 0) => None,
            (_, 0) => Some(Self::new(Source::LEFT, left)),
            (0, _) => Some(Self::new(Source::RIGHT, right)),
            _ => (left == right).then_some(Self::new(Source::Both, left)),
        }
    }

    pub(crate) fn coins_from(self, pile: Pile) -> u32 {
        match self.source {
            Source::One(other) if other != pile => 0,
            _ => self.coins,
        }
    }

    pub(crate) fn apply(self, piles: Piles) -> Result<Piles, IllegalTake> {
        if self.coins == 0 {
            return Err(IllegalTake::NoCoins);
        }
        let keep = |pile| {
            let holds = piles.get(pile);
            holds.checked_sub(self.coins_from(pile)).ok_or(IllegalTake::TooMany { pile, holds })
        };
        // When both piles fall short, the smaller one is the limit worth naming.
        if piles.right < piles.left {
            keep(Pile::Right)?;
        }
        Ok(Piles::new(keep(Pile::Left)?, keep(Pile::Right)?))
    }
}

/// As it is said in a sentence: "3 from the left pile".
impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {}", self.coins, self.source)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalTake {
    NoCoins,
    TooMany { pile: Pile, holds: u32 },
}

/// A clause, to follow "because" or a colon.
impl fmt::Display for IllegalTake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCoins => f.write_str("a move takes at least one coin"),
            Self::TooMany { pile, holds: 0 } => write!(f, "the {pile} is empty"),
            Self::TooMany { pile, holds } => write!(f, "the {pile} has only {holds}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Wythoff, rules::Rules};
    use std::collections::HashSet;

    #[test]
    fn the_legal_takes_are_exactly_the_options_of_the_rules() {
        for piles in (0..9).flat_map(|left| (0..9).map(move |right| Piles::new(left, right))) {
            let mut reached = HashSet::new();
            for source in [Source::LEFT, Source::RIGHT, Source::Both] {
                for take in (0..11).map(|coins| Take::new(source, coins)) {
                    if let Ok(after) = take.apply(piles) {
                        assert_eq!(Take::between(piles, after), Some(take));
                        reached.insert(after);
                    }
                }
            }
            assert_eq!(reached, Wythoff.options(&piles).collect());
        }
    }

    #[test]
    fn too_large_a_take_from_both_names_the_smaller_pile() {
        let refusal = |piles| Take::new(Source::Both, 20).apply(piles).unwrap_err().to_string();
        assert_eq!(refusal(Piles::new(14, 9)), "the right pile has only 9");
        assert_eq!(refusal(Piles::new(0, 9)), "the left pile is empty");
    }
}
