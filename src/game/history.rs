//! A game is its rules, its start and its moves. Undo, codes and saves all use this one record.

use std::fmt;

use crate::engine::{IllegalTake, Move, Outcome, Pile, Piles, RuleSet, Situation, Take, Twist};

pub(crate) const LARGEST_PILE: u32 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    rules: RuleSet,
    start: Piles,
    /// The moves played, then any that were undone and can be redone. Each forbidding is one too.
    moves: Vec<Move>,
    played: usize,
}

impl Game {
    pub(crate) fn under(rules: &RuleSet, start: Piles) -> Result<Self, BadStart> {
        if let Some(pile) = Pile::BOTH.into_iter().find(|&pile| start.get(pile) > LARGEST_PILE) {
            return Err(BadStart::TooTall(pile));
        }
        if start.total() == 0 {
            return Err(BadStart::NoCoins);
        }
        if rules.ending(start).is_some() {
            return Err(BadStart::Ended(start));
        }
        Ok(Self::dealt_under(rules, start))
    }

    /// For a start of Hoard's own choosing, which needs no check.
    pub(crate) fn dealt(start: Piles) -> Self {
        Self::dealt_under(RuleSet::plain(), start)
    }

    pub(super) fn dealt_under(rules: &RuleSet, start: Piles) -> Self {
        Self { rules: rules.clone(), start, moves: Vec::new(), played: 0 }
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// Before each move, and then after the last.
    pub(crate) fn situations(&self) -> impl Iterator<Item = Situation<'_>> {
        let mut moves = self.moves().iter();
        std::iter::successors(Some(Situation::new(&self.rules, self.start)), move |now| {
            Some(now.after(*moves.next()?))
        })
    }

    pub(crate) fn situation(&self) -> Situation<'_> {
        self.moves().iter().copied().fold(Situation::new(&self.rules, self.start), Situation::after)
    }

    fn has_blocks(&self) -> bool {
        matches!(self.rules.twist(), Twist::Forbid(1..))
    }

    /// Who acts at this place in the record: 0 for the first mover, and 1 for the other.
    pub(super) fn actor(&self, index: usize) -> usize {
        if self.has_blocks() { (index / 2 + index + 1) % 2 } else { index % 2 }
    }

    /// As [`Self::actor`] counts them.
    pub(super) fn winner(&self) -> Option<usize> {
        let moves = if self.has_blocks() { self.played / 2 } else { self.played };
        Some((moves + usize::from(self.situation().result()? == Outcome::Loss)) % 2)
    }

    /// The tallest that each pile can be.
    pub(crate) fn reach(&self) -> Piles {
        let larger = self.start.larger();
        if self.rules.twist() == Twist::Split { Piles::new(larger, larger) } else { self.start }
    }

    pub(crate) fn start(&self) -> Piles {
        self.start
    }

    pub(crate) fn piles(&self) -> Piles {
        self.moves().last().map_or(self.start, |last| last.after)
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// Whether this is that game, as it stood or further on.
    pub(crate) fn follows_from(&self, earlier: &Self) -> bool {
        (&self.rules, self.start) == (&earlier.rules, earlier.start)
            && self.moves().starts_with(earlier.moves())
    }

    pub(crate) fn undone(&self) -> usize {
        self.moves.len() - self.played
    }

    pub(crate) fn is_over(&self) -> bool {
        self.situation().result().is_some()
    }

    pub(crate) fn play(&mut self, take: Take) -> Result<Move, IllegalTake> {
        let accepted = self.situation().check(take)?;
        self.moves.truncate(self.played);
        self.moves.push(accepted);
        self.played += 1;
        Ok(accepted)
    }

    /// As it stood after so many moves, with nothing to redo.
    pub(crate) fn first(&self, moves: usize) -> Self {
        let moves = self.moves()[..moves.min(self.played)].to_vec();
        Self { rules: self.rules.clone(), start: self.start, played: moves.len(), moves }
    }

    /// Steps back or forward to just after so many moves, or as near as the record goes.
    pub(crate) fn go_to(&mut self, moves: usize) {
        self.played = moves.min(self.moves.len());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadStart {
    NoCoins,
    TooTall(Pile),
    Ended(Piles),
}

impl fmt::Display for BadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCoins => f.write_str("Both piles are empty. A game needs at least one coin."),
            Self::Ended(piles) => write!(f, "At {piles} this game is already over."),
            Self::TooTall(pile) => {
                write!(f, "The {pile} is too tall. A pile holds at most {LARGEST_PILE} coins.")
            }
        }
    }
}
