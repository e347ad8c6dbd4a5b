//! A move, as a player thinks of it: so many coins from here.

use std::sync::Arc;

use super::language::Rule;
use super::{LARGEST_PILE, Pile, Piles};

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
}

/// What a player means to do. Only the rules can say if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Take {
    From(Source, u32),
    /// So many from each pile.
    Uneven(Piles),
    /// To leave these piles.
    Split(Piles),
    Pass,
    Forbid(Blocks),
}

impl Take {
    /// The plain game's take from one position to the other, if there is one.
    pub(crate) fn between(before: Piles, after: Piles) -> Option<Self> {
        let left = before.left.checked_sub(after.left)?;
        let right = before.right.checked_sub(after.right)?;
        match (left, right) {
            (0, 0) => None,
            (_, 0) => Some(Self::From(Source::LEFT, left)),
            (0, _) => Some(Self::From(Source::RIGHT, right)),
            _ => (left == right).then_some(Self::From(Source::Both, left)),
        }
    }

    /// For one of the plain game's takes.
    pub(crate) fn source(self) -> Option<Source> {
        if let Self::From(source, _) = self { Some(source) } else { None }
    }

    /// As the takes lie on the board, each source from its fewest coins up.
    pub(super) fn order(self) -> u32 {
        match self {
            Self::From(source, coins) => {
                (Source::ALL.iter().take_while(|&&it| it != source).count() as u32) << 16 | coins
            }
            _ => u32::MAX,
        }
    }

    /// What it would leave, if the piles have the coins for it.
    pub(crate) fn apply(self, piles: Piles) -> Result<Piles, IllegalTake> {
        let taken = match self {
            Self::From(Source::LEFT, coins) => Piles::new(coins, 0),
            Self::From(Source::RIGHT, coins) => Piles::new(0, coins),
            Self::From(Source::Both, coins) => Piles::new(coins, coins),
            Self::Uneven(taken) => taken,
            Self::Split(after) => return Ok(after),
            Self::Pass | Self::Forbid(_) => return Ok(piles),
        };
        if taken.larger() == 0 {
            return Err(IllegalTake::NoCoins);
        }
        let keep = |pile| {
            let holds = piles.get(pile);
            holds.checked_sub(taken.get(pile)).ok_or(IllegalTake::TooMany { pile, holds })
        };
        // When both piles fall short, the smaller one is the limit worth naming.
        if piles.right < piles.left {
            keep(Pile::Right)?;
        }
        Ok(Piles::new(keep(Pile::Left)?, keep(Pile::Right)?))
    }
}

/// The takes that one player has forbidden the other, for a turn. No pile in play is too tall
/// for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Blocks {
    /// For each of [`Source::ALL`], a bit for each number of coins.
    usual: [[u8; 13]; 3],
    /// In order, after zeros for the places that are free.
    uneven: [[u8; 2]; Blocks::MOST_UNEVEN],
}

impl Blocks {
    /// Every move and position has room for them, so they must be few.
    pub(crate) const MOST_UNEVEN: usize = 15;

    /// Its source, its byte and its bit.
    fn bit(take: Take) -> Option<(usize, usize, u8)> {
        let Take::From(source, coins @ ..=LARGEST_PILE) = take else { return None };
        Some((
            Source::ALL.iter().position(|&it| it == source)?,
            coins as usize / 8,
            1 << (coins % 8),
        ))
    }

    fn pair(take: Take) -> Option<[u8; 2]> {
        let Take::Uneven(Piles { left, right }) = take else { return None };
        Some([left.try_into().ok()?, right.try_into().ok()?]).filter(|&it| it != [0, 0])
    }

    pub(crate) fn contains(self, take: Take) -> bool {
        Self::bit(take).is_some_and(|(source, byte, bit)| self.usual[source][byte] & bit != 0)
            || Self::pair(take).is_some_and(|it| self.uneven.contains(&it))
    }

    /// An unequal take is added only while there is room.
    pub(crate) fn toggle(&mut self, take: Take) {
        if let Some((source, byte, bit)) = Self::bit(take) {
            self.usual[source][byte] ^= bit;
        } else if let Some(pair) = Self::pair(take) {
            let (place, room) =
                (self.uneven.partition_point(|&it| it <= pair), self.uneven[0] == [0, 0]);
            if self.uneven[..place].last() == Some(&pair) {
                self.uneven.copy_within(..place - 1, 1);
                self.uneven[0] = [0, 0];
            } else if room {
                self.uneven.copy_within(1..place, 0);
                self.uneven[place - 1] = pair;
            }
        }
    }

    pub(crate) fn count(self) -> u32 {
        let usual: u32 = self.usual.as_flattened().iter().map(|it| it.count_ones()).sum();
        usual + self.uneven.iter().filter(|&&it| it != [0, 0]).count() as u32
    }

    pub(crate) fn takes(self) -> impl Iterator<Item = Take> {
        let usual = Source::ALL.into_iter().zip(self.usual).flat_map(|(source, bits)| {
            let bits = bits.iter().rfold(0, |all, &byte| all << 8 | u128::from(byte));
            let coins =
                (0..u128::BITS - bits.leading_zeros()).filter(move |coins| bits >> coins & 1 == 1);
            coins.map(move |coins| Take::From(source, coins))
        });
        let uneven = self.uneven.into_iter().filter(|&it| it != [0, 0]);
        usual.chain(uneven.map(|[left, right]| Take::Uneven(Piles::new(left.into(), right.into()))))
    }
}

impl FromIterator<Take> for Blocks {
    fn from_iter<I: IntoIterator<Item = Take>>(takes: I) -> Self {
        let mut blocks = Self::default();
        for take in takes {
            if !blocks.contains(take) {
                blocks.toggle(take);
            }
        }
        blocks
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IllegalTake {
    NoCoins,
    TooMany {
        pile: Pile,
        holds: u32,
    },
    /// The piles have the coins for it, but the rules forbid it.
    Rule(BrokenRule),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BrokenRule {
    GameOver,
    NoSuchTake,
    Unequal,
    NoPass,
    NoSplit,
    SplitOfOnePile,
    /// It must leave so many in all.
    SplitTotal(u32),
    NotForbidding,
    ForbidFirst,
    /// At most so many can be.
    TooManyForbidden(u32),
    Forbidden,
    SmallerPileAlone,
    NotAMultiple(u32),
    BelowFloor(u32),
    EmptiesAPile,
    Quotient {
        old: u32,
        new: u32,
        most: u32,
    },
    NotInRatios(Vec<[u32; 2]>),
    NotCongruent(u32),
    NotNearlyEqual {
        apart: u32,
        few: u32,
    },
    LessFromSmaller,
    NotByRule {
        rule: Arc<Rule>,
        before: Piles,
        taken: Piles,
    },
    /// As the first half of an unequal take.
    NoSecondHalf(Pile, u32),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{clause, illegal_take};

    #[test]
    fn too_large_a_take_from_both_names_the_smaller_pile() {
        let refusal =
            |piles| clause(&illegal_take(&Take::From(Source::Both, 20).apply(piles).unwrap_err()));
        assert_eq!(refusal(Piles::new(14, 9)), "the right pile has only 9");
        assert_eq!(refusal(Piles::new(0, 9)), "the left pile is empty");
    }
}
