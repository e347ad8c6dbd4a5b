//! A move, as a player thinks of it: so many coins from here.

use std::fmt;

use super::boards::{FOREIGN_TAKE, Rewrite, Stacks, Strand};
use super::{Blocks, Pile, Piles};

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

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(pile) => write!(f, "the {pile}"),
            Self::Both => f.write_str("both piles"),
        }
    }
}

/// What a player means to do. Only a [`Moment`](super::Moment) can say if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Take {
    From(Source, u32),
    /// So many from each pile.
    Uneven(Piles),
    /// To leave these piles.
    Split(Piles),
    Pass,
    Forbid(Blocks),
    /// So many from each of a row of stacks.
    Several(Stacks),
    Rewrite(Rewrite),
    /// A seam, counted from 0. Only once it is checked are the tiles those that meet there.
    Seam(u8, Rewrite),
    /// A crossing, counted from 0, and the strand that goes over.
    Cross(u8, Strand),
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
            _ => return Err(IllegalTake::Rule(FOREIGN_TAKE.to_owned())),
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

    /// To open an order.
    pub(crate) fn verb(self) -> &'static str {
        self.verbs()[0]
    }

    pub(crate) fn past_verb(self) -> &'static str {
        self.verbs()[1]
    }

    fn verbs(self) -> [&'static str; 2] {
        match self {
            Self::Rewrite(rewrite) | Self::Seam(_, rewrite) => rewrite.verbs(),
            Self::Cross(..) => ["Put", "put"],
            Self::From(..) | Self::Uneven(_) | Self::Several(_) => ["Take", "took"],
            Self::Split(_) => ["Split", "split"],
            Self::Pass => ["Use", "used"],
            Self::Forbid(_) => ["Forbid", "forbade"],
        }
    }
}

/// As it follows its verb: "3 from the left pile".
impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::From(source, coins) => write!(f, "{coins} from {source}"),
            Self::Uneven(Piles { left, right }) => {
                write!(f, "{left} from the left and {right} from the right")
            }
            Self::Several(taken) => f.write_str(&taken.as_take()),
            Self::Rewrite(rewrite) => rewrite.fmt(f),
            Self::Seam(seam, rewrite) => write!(f, "{rewrite} at seam {}", seam + 1),
            Self::Cross(crossing, over) => {
                write!(f, "the {} strand over at crossing {}", over.name(), crossing + 1)
            }
            Self::Split(_) => f.write_str("the difference"),
            Self::Pass => f.write_str("the pass"),
            Self::Forbid(blocks) => match blocks.count() {
                0 => f.write_str("nothing"),
                1..=3 => {
                    let takes: Vec<_> = blocks.takes().map(|it| it.to_string()).collect();
                    write!(f, "taking {}", takes.join(", or "))
                }
                count => write!(f, "{count} moves"),
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IllegalTake {
    NoCoins,
    TooMany {
        pile: Pile,
        holds: u32,
    },
    /// With the clause that says which.
    Rule(String),
}

/// A clause, to follow "because" or a colon.
impl fmt::Display for IllegalTake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCoins => f.write_str("a move takes at least one coin"),
            Self::TooMany { pile, holds: 0 } => write!(f, "the {pile} is empty"),
            Self::TooMany { pile, holds } => write!(f, "the {pile} has only {holds}"),
            Self::Rule(clause) => f.write_str(clause),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_large_a_take_from_both_names_the_smaller_pile() {
        let refusal = |piles| Take::From(Source::Both, 20).apply(piles).unwrap_err().to_string();
        assert_eq!(refusal(Piles::new(14, 9)), "the right pile has only 9");
        assert_eq!(refusal(Piles::new(0, 9)), "the left pile is empty");
    }
}
