//! A game is its rules, its start and its moves. Undo, codes and saves all use this one record.

use std::fmt;

use crate::engine::boards::Board;
use crate::engine::{
    IllegalTake, Moment, Outcome, Pile, Piles, RuleSet, Situation, Spot, Step, Take, Twist, Value,
};

pub(crate) const LARGEST_PILE: u32 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    rules: RuleSet,
    start: Spot,
    /// The moves played, then any that were undone and can be redone. Each forbidding is one too.
    moves: Vec<Step>,
    played: usize,
}

impl GameRecord {
    pub(crate) fn under(rules: &RuleSet, start: Piles) -> Result<Self, BadStart> {
        if let Some(pile) = Pile::BOTH.into_iter().find(|&pile| start.get(pile) > LARGEST_PILE) {
            return Err(BadStart::TooTall(pile));
        }
        if start.total() == 0 {
            return Err(BadStart::NoCoins);
        }
        if rules.ending(start).is_some() {
            return Err(BadStart::Ended(start.into()));
        }
        Ok(Self::dealt_under(rules, start))
    }

    /// From a start as a code has it, on any board but two piles.
    pub(crate) fn on_board(
        rules: &RuleSet,
        board: &dyn Board,
        start: &str,
    ) -> Result<Self, BadStart> {
        let start = board.read(start).map_err(|fault| BadStart::Refused(fault.to_string()))?;
        match board.objection_to_start(start) {
            Some(clause) => Err(BadStart::Refused(clause)),
            None if start.tally().1 == 0 => {
                Err(BadStart::Refused("a game needs at least one coin".to_owned()))
            }
            None if board.result(start).is_some() => Err(BadStart::Ended(start)),
            None => Ok(Self::dealt_under(rules, start)),
        }
    }

    /// For a start of Hoard's own choosing, which needs no check.
    pub(crate) fn dealt(start: Piles) -> Self {
        Self::dealt_under(RuleSet::plain(), start)
    }

    pub(super) fn dealt_under(rules: &RuleSet, start: impl Into<Spot>) -> Self {
        Self { rules: rules.for_one_game(), start: start.into(), moves: Vec::new(), played: 0 }
    }

    /// For a game that has not begun. Where there are no roles, it keeps what has been solved.
    pub(super) fn with_roles_swapped(&self) -> Self {
        Self { rules: self.rules.with_roles_swapped(), ..self.clone() }
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// Before each move, and then after the last.
    pub(crate) fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        let mut moves = self.moves().iter();
        std::iter::successors(Some(self.opening()), move |now| Some(now.after(*moves.next()?)))
    }

    pub(crate) fn opening(&self) -> Moment<'_> {
        Moment::new(&self.rules, self.start)
    }

    /// For the first to move, even where the other side forbids before that.
    pub(crate) fn start_value(&self) -> Value {
        match self.start {
            Spot::Piles(piles) => self.rules.value(piles),
            _ => self.opening().value(),
        }
    }

    pub(crate) fn moment(&self) -> Moment<'_> {
        self.moves().iter().copied().fold(self.opening(), Moment::after)
    }

    /// For a game of two piles.
    pub(crate) fn situation(&self) -> Situation<'_> {
        self.moment().on_piles()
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
        Some((moves + usize::from(self.moment().result()? == Outcome::Loss)) % 2)
    }

    /// The tallest that each pile can be.
    pub(crate) fn tallest(&self) -> Piles {
        let (start, larger) = (self.start.piles(), self.start.piles().larger());
        if self.rules.twist() == Twist::Split { Piles::new(larger, larger) } else { start }
    }

    pub(crate) fn start(&self) -> Spot {
        self.start
    }

    pub(crate) fn piles(&self) -> Piles {
        self.spot().piles()
    }

    pub(crate) fn spot(&self) -> Spot {
        self.moves().last().map_or(self.start, |last| last.after)
    }

    pub(crate) fn moves(&self) -> &[Step] {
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
        self.moment().result().is_some()
    }

    pub(crate) fn play(&mut self, take: Take) -> Result<Step, IllegalTake> {
        let accepted = self.moment().check(take)?;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadStart {
    NoCoins,
    TooTall(Pile),
    Ended(Spot),
    /// With a clause.
    Refused(String),
}

impl fmt::Display for BadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCoins => f.write_str("Both piles are empty. A game needs at least one coin."),
            Self::Refused(clause) => f.write_str(&super::sentence(clause)),
            Self::Ended(spot) => write!(f, "At {spot} this game is already over."),
            Self::TooTall(pile) => {
                write!(f, "The {pile} is too tall. A pile holds at most {LARGEST_PILE} coins.")
            }
        }
    }
}
