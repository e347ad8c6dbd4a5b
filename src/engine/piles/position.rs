//! A position in a game of two piles, and what may be done next.

use super::{Blocks, BrokenRule, IllegalTake, PileRules, Piles, SpecialMove, Take};
use crate::engine::sorted_by;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PilePosition {
    pub(crate) piles: Piles,
    pub(crate) passed: bool,
    /// None until this turn's have been chosen.
    pub(crate) forbidden: Option<Blocks>,
}

/// A take that the rules accepted, seen on the coins alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PileMove {
    pub(crate) before: Piles,
    pub(crate) take: Take,
    pub(crate) after: Piles,
}

impl PileMove {
    /// In the plain game.
    pub(crate) fn new(before: Piles, take: Take) -> Result<Self, IllegalTake> {
        PilePosition::from(before).check_move(PileRules::plain(), take)
    }

    /// In the plain game.
    pub(crate) fn all_from(before: Piles) -> impl Iterator<Item = Self> {
        PilePosition::from(before).moves_of_coins(PileRules::plain()).into_iter()
    }
}

/// At the start of a turn, with any pass unused.
impl From<Piles> for PilePosition {
    fn from(piles: Piles) -> Self {
        Self { piles, passed: false, forbidden: None }
    }
}

impl PilePosition {
    /// The take must be legal.
    pub(super) fn after(self, take: Take) -> Self {
        match take {
            Take::Forbid(blocks) => Self { forbidden: Some(blocks), ..self },
            Take::Pass => Self { passed: true, ..self },
            _ => Self {
                piles: take.apply(self.piles).unwrap_or(self.piles),
                forbidden: None,
                ..self
            },
        }
    }

    /// Whether what is left of the game is the plain one, as it can be after a pass.
    pub(crate) fn is_plain(self, rules: &PileRules) -> bool {
        rules.is_plain() || self.passed && rules.is_plain_but_for_turns()
    }

    /// A pass that is used is none.
    pub(crate) fn special_moves(self, rules: &PileRules) -> impl Iterator<Item = SpecialMove> {
        rules.special_moves().filter(move |&it| !(it == SpecialMove::Pass && self.passed))
    }

    /// How many moves may be forbidden, if that comes next.
    pub(crate) fn blocks_due(self, rules: &PileRules) -> Option<u32> {
        rules
            .forbids
            .filter(|&most| most > 0 && self.forbidden.is_none() && rules.has_option(self.piles))
    }

    pub(crate) fn forbids(self, take: Take) -> bool {
        self.forbidden.is_some_and(|blocks| blocks.contains(take))
    }

    pub(super) fn can_pass(self, rules: &PileRules) -> bool {
        rules.has_pass && !self.passed && rules.has_option(self.piles)
    }

    /// The take that would leave these piles, legal or not, if it can be put into words.
    pub(crate) fn take_to(self, rules: &PileRules, after: Piles) -> Option<Take> {
        Take::between(self.piles, after).or_else(|| match rules.has_split() {
            _ if after == self.piles => None,
            true => Some(Take::Split(after)),
            false => self.piles.taken_to(after).map(Take::Uneven),
        })
    }

    /// Those open to the player whose move it is, or will be once any are forbidden.
    pub(crate) fn moves_of_coins(self, rules: &PileRules) -> Vec<PileMove> {
        let before = self.piles;
        let to = |after| Some(PileMove { before, take: self.take_to(rules, after)?, after });
        let mut moves: Vec<_> = rules.options(before).into_iter().filter_map(to).collect();
        moves.retain(|it| !self.forbids(it.take));
        sorted_by(moves, |it| it.take.order().into())
    }

    /// Those of [`Self::moves_of_coins`], and then any pass.
    pub(crate) fn takes(self, rules: &PileRules) -> Vec<Take> {
        let of_coins = self.moves_of_coins(rules).into_iter().map(|it| it.take);
        of_coins.chain(self.can_pass(rules).then_some(Take::Pass)).collect()
    }

    /// As a move, whether or not there is forbidding to be done first.
    pub(crate) fn check_move(self, rules: &PileRules, take: Take) -> Result<PileMove, IllegalTake> {
        let (before, after) = (self.piles, take.apply(self.piles)?);
        let refuse = |why| Err(IllegalTake::Rule(why));
        match take {
            Take::Forbid(_) => refuse(BrokenRule::NotForbidding),
            Take::Pass if self.can_pass(rules) => Ok(PileMove { before, take, after }),
            Take::Pass => refuse(BrokenRule::NoPass),
            Take::Split(_) if !rules.has_split() => refuse(BrokenRule::NoSplit),
            Take::Split(_) if before.smaller() == 0 => refuse(BrokenRule::SplitOfOnePile),
            Take::Split(_) if after.left.checked_add(after.right) != Some(before.gap()) => {
                refuse(rules.objection(before, after))
            }
            Take::Uneven(_)
                if rules.typed.is_none()
                    && !rules.has_uneven_takes()
                    && Take::between(before, after).is_none() =>
            {
                refuse(BrokenRule::Unequal)
            }
            _ if self.forbids(self.take_to(rules, after).unwrap_or(take)) => {
                refuse(BrokenRule::Forbidden)
            }
            _ => match self.take_to(rules, after).filter(|_| rules.allows(before, after)) {
                Some(take) => Ok(PileMove { before, take, after }),
                None => refuse(rules.objection(before, after)),
            },
        }
    }

    /// As a move, or as the forbidding if that comes next.
    pub(super) fn check(self, rules: &PileRules, take: Take) -> Result<Take, IllegalTake> {
        match (self.blocks_due(rules), take) {
            (None, _) => Ok(self.check_move(rules, take)?.take),
            (Some(most), Take::Forbid(blocks)) if blocks.count() <= most => {
                blocks.takes().try_for_each(|take| self.check_move(rules, take).map(drop))?;
                Ok(take)
            }
            (Some(most), Take::Forbid(_)) => {
                Err(IllegalTake::Rule(BrokenRule::TooManyForbidden(most)))
            }
            (Some(_), _) => Err(IllegalTake::Rule(BrokenRule::ForbidFirst)),
        }
    }
}
