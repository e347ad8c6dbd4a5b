//! A moment in a game of two piles: what may be done next, and what that is worth.

use super::rules::{SAME_FROM_BOTH, Twist};
use super::{Blocks, IllegalTake, Outcome, Piles, RuleSet, Take, Value};

/// A take that the rules accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move<P = Piles> {
    pub(crate) before: P,
    pub(crate) take: Take,
    pub(crate) after: P,
}

impl Move {
    /// In the plain game.
    pub(crate) fn new(before: Piles, take: Take) -> Result<Self, IllegalTake> {
        Situation::new(RuleSet::plain(), before).check(take)
    }

    /// In the plain game.
    pub(crate) fn all_from(before: Piles) -> impl Iterator<Item = Self> {
        Situation::new(RuleSet::plain(), before).moves()
    }
}

impl<P> Move<P> {
    /// Forbidding comes before a move, and is not counted as one.
    pub(crate) fn is_block(&self) -> bool {
        matches!(self.take, Take::Forbid(_))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    /// Once the pass is used, these are the plain game's.
    pub(crate) rules: &'a RuleSet,
    pub(crate) piles: Piles,
    /// None until this turn's have been chosen.
    pub(crate) forbidden: Option<Blocks>,
}

impl<'a> Situation<'a> {
    pub(crate) fn new(rules: &'a RuleSet, piles: Piles) -> Self {
        Self { rules, piles, forbidden: None }
    }

    pub(crate) fn after(self, played: Move) -> Self {
        match played.take {
            Take::Forbid(blocks) => Self { forbidden: Some(blocks), ..self },
            Take::Pass => Self::new(RuleSet::plain(), self.piles),
            _ => Self::new(self.rules, played.after),
        }
    }

    /// How many moves may be forbidden, if that comes next.
    pub(crate) fn blocks_due(self) -> Option<u32> {
        let Twist::Forbid(most @ 1..) = self.rules.twist() else { return None };
        (self.forbidden.is_none() && self.piles.total() > 0).then_some(most)
    }

    pub(crate) fn forbids(self, take: Take) -> bool {
        self.forbidden.is_some_and(|blocks| blocks.contains(take))
    }

    /// The take that would leave these piles, legal or not, if it can be put into words.
    pub(crate) fn take_to(self, after: Piles) -> Option<Take> {
        let taken = |before: u32, after| before.checked_sub(after);
        Take::between(self.piles, after).or_else(|| match self.rules.twist() {
            _ if after == self.piles => None,
            Twist::Split => Some(Take::Split(after)),
            _ => Some(Take::Uneven(Piles::new(
                taken(self.piles.left, after.left)?,
                taken(self.piles.right, after.right)?,
            ))),
        })
    }

    /// Every one of [`Self::moves`] but a pass.
    pub(crate) fn moves_of_coins(self) -> impl Iterator<Item = Move> + use<> {
        let before = self.piles;
        let to = |after| Some(Move { before, take: self.take_to(after)?, after });
        let mut moves: Vec<Move> = self.rules.options(before).into_iter().filter_map(to).collect();
        moves.retain(|it| !self.forbids(it.take));
        moves.sort_by_key(|it| it.take.order());
        moves.into_iter()
    }

    /// Those open to the player whose move it is, or will be once any are forbidden.
    pub(crate) fn moves(self) -> impl Iterator<Item = Move> + use<> {
        let before = self.piles;
        let can_pass = self.rules.twist() == Twist::Pass && before.total() > 0;
        self.moves_of_coins().chain(can_pass.then_some(Move {
            before,
            take: Take::Pass,
            after: before,
        }))
    }

    /// How it has ended for the player whose move it would be, if it has.
    pub(crate) fn result(self) -> Option<Outcome> {
        let is_stuck =
            self.piles.total() == 0 || self.forbidden.is_some() && self.moves().next().is_none();
        self.rules.ending(self.piles).or(is_stuck.then_some(Outcome::Loss))
    }

    /// As a move, whether or not there is forbidding to be done first.
    pub(crate) fn check_move(self, take: Take) -> Result<Move, IllegalTake> {
        let (before, twist) = (self.piles, self.rules.twist());
        let after = take.apply(before)?;
        let refuse = |why: &str| Err(IllegalTake::Rule(why.to_owned()));
        match take {
            Take::Forbid(_) => refuse("no move can be forbidden now"),
            Take::Pass if twist == Twist::Pass => Ok(Move { before, take, after }),
            Take::Pass => refuse("there is no pass to use"),
            Take::Split(_) if twist != Twist::Split => refuse("this game has no split"),
            Take::Split(_) if before.smaller() == 0 => refuse("a split needs coins in both piles"),
            Take::Split(_) if after.left.checked_add(after.right) != Some(before.gap()) => {
                refuse(&self.rules.definition().objection(before, after))
            }
            Take::Uneven(_) if twist != Twist::Uneven && Take::between(before, after).is_none() => {
                refuse(SAME_FROM_BOTH)
            }
            _ if self.forbids(take) => refuse("that move is forbidden for this turn"),
            _ => match self.take_to(after).filter(|_| self.rules.allows(before, after)) {
                Some(take) => Ok(Move { before, take, after }),
                None => refuse(&self.rules.definition().objection(before, after)),
            },
        }
    }

    pub(crate) fn check(self, take: Take) -> Result<Move, IllegalTake> {
        match (self.blocks_due(), take) {
            (None, _) => self.check_move(take),
            (Some(most), Take::Forbid(blocks)) if blocks.count() <= most => {
                blocks.takes().try_for_each(|take| self.check_move(take).map(drop))?;
                Ok(Move { before: self.piles, take, after: self.piles })
            }
            (Some(most), Take::Forbid(_)) => {
                Err(IllegalTake::Rule(format!("no more than {most} can be forbidden")))
            }
            (Some(_), _) => Err(IllegalTake::Rule("moves are forbidden first".to_owned())),
        }
    }

    /// For the player who acts next, be that by moving or by forbidding.
    pub(crate) fn value(self) -> Value {
        match (self.blocks_due(), self.forbidden) {
            (Some(_), _) => self.rules.value(self.piles).for_opponent(),
            (None, None) => self.rules.value(self.piles),
            (None, Some(_)) => Value::with_preference(
                self.moves().map(|it| self.worth(it).preference()).max().unwrap_or(0),
            ),
        }
    }

    /// For the player who makes it, counted from before they do.
    pub(crate) fn worth(self, played: Move) -> Value {
        let next = self.after(played);
        match played.take {
            Take::Forbid(_) => next.value().for_opponent(),
            _ => next.rules.value(next.piles).one_move_earlier(),
        }
    }

    /// The fastest wins if there is a win, else the longest defences. Where moves are to be
    /// forbidden, the one way to forbid the best of them.
    pub(crate) fn best(self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.moves().collect();
        let Some(most) = self.blocks_due() else {
            let value = self.value();
            moves.retain(|&it| self.worth(it) == value);
            return moves;
        };
        moves.sort_by_cached_key(|&it| !self.worth(it).preference());
        let take = Take::Forbid(moves.iter().take(most as usize).map(|it| it.take).collect());
        vec![Move { before: self.piles, take, after: self.piles }]
    }
}
