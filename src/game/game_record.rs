//! A game is its rules, its start and its moves. Undo, codes and saves all use this one record.

use super::{Seats, Side};
use crate::engine::{
    AnyBadCode, AnyMove, AnyPosition, AnyStep, BadStart, IllegalMove, Outcome, PileRuleSet, Piles,
    RuleSet, Spacing,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameRecord {
    rules: RuleSet,
    /// The moves played, then any that were undone and can be redone. Each forbidding is one too.
    moves: Vec<AnyStep>,
    /// Before each of those, and after the last.
    turns: Vec<Turn>,
    played: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct Turn {
    position: AnyPosition,
    /// The moves so far that have passed the turn.
    counted: usize,
}

impl GameRecord {
    /// The start must be one of the rules' own game, from which play may begin.
    pub(super) fn new(rules: RuleSet, start: AnyPosition) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            turns: vec![Turn { position: start, counted: 0 }],
            played: 0,
        }
    }

    /// From a start as a code has it.
    pub(crate) fn starting(rules: &RuleSet, start: &str) -> Result<Self, BadStart<AnyPosition>> {
        let rules = rules.for_one_game();
        let start = rules.game().read_start(start)?;
        Ok(Self::new(rules, start))
    }

    pub(crate) fn on_piles(
        rules: &RuleSet,
        Piles { left, right }: Piles,
    ) -> Result<Self, BadStart<AnyPosition>> {
        Self::starting(rules, &format!("{left},{right}"))
    }

    /// The plain game, from a start of Hoard's own choosing, which needs no check.
    pub(crate) fn dealt(start: Piles) -> Self {
        Self::new(RuleSet::default(), PileRuleSet::plain().position(start))
    }

    /// From a code without the name of its rules.
    pub(super) fn replaying(rules: &RuleSet, code: &str) -> Result<Self, Box<AnyBadCode>> {
        let rules = rules.for_one_game();
        let (start, moves) = rules.game().replay(code)?;
        let mut record = Self::new(rules, start);
        moves.into_iter().for_each(|step| record.push(step));
        Ok(record)
    }

    /// For a game that has not begun. Where there are no roles, it keeps what has been solved.
    pub(super) fn with_roles_swapped(&self) -> Self {
        let start = self.start().written(Spacing::Code);
        let swapped = self.rules.first_role().map(|_| self.rules.with_roles_swapped());
        swapped
            .and_then(|rules| Self::starting(&rules, &start).ok())
            .unwrap_or_else(|| self.clone())
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub(crate) fn start(&self) -> &AnyPosition {
        self.position_after(0)
    }

    pub(crate) fn position(&self) -> &AnyPosition {
        self.position_after(self.played)
    }

    /// The record must have so many moves.
    pub(crate) fn position_after(&self, moves: usize) -> &AnyPosition {
        &self.turns[moves].position
    }

    pub(crate) fn moves(&self) -> &[AnyStep] {
        &self.moves[..self.played]
    }

    /// Who acts after so many moves, which the record must have.
    pub(crate) fn side_at(&self, seats: Seats, moves: usize) -> Side {
        let Turn { position, counted } = &self.turns[moves];
        seats.mover(counted + usize::from(position.is_forbidding()))
    }

    pub(super) fn winner(&self, seats: Seats) -> Option<Side> {
        let Turn { position, counted } = &self.turns[self.played];
        Some(seats.mover(counted + usize::from(position.result()? == Outcome::Loss)))
    }

    /// Whether this is that game, as it stood or further on.
    pub(crate) fn follows_from(&self, earlier: &Self) -> bool {
        (&self.rules, self.start()) == (&earlier.rules, earlier.start())
            && self.moves().starts_with(earlier.moves())
    }

    /// Whether this game has stood where the other now stands, with the piles in either order.
    pub(super) fn has_reached(&self, other: &Self) -> bool {
        self.rules == other.rules && {
            let wanted = other.position().deal_name();
            self.turns.iter().any(|turn| turn.position.deal_name() == wanted)
        }
    }

    pub(crate) fn undone(&self) -> usize {
        self.moves.len() - self.played
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position().result().is_some()
    }

    pub(crate) fn play(&mut self, meant: AnyMove) -> Result<AnyStep, IllegalMove> {
        let step = self.position().play(meant)?;
        self.push(step.clone());
        Ok(step)
    }

    fn push(&mut self, step: AnyStep) {
        self.drop_undone();
        let counted = self.turns[self.played].counted + usize::from(!step.is_block());
        self.turns.push(Turn { position: step.after(), counted });
        self.moves.push(step);
        self.played += 1;
    }

    fn drop_undone(&mut self) {
        self.moves.truncate(self.played);
        self.turns.truncate(self.played + 1);
    }

    /// As it stood after so many moves, with nothing to redo.
    pub(crate) fn first(&self, moves: usize) -> Self {
        let mut first = Self { played: moves.min(self.played), ..self.clone() };
        first.drop_undone();
        first
    }

    /// Steps back or forward to just after so many moves, or as near as the record goes.
    pub(crate) fn go_to(&mut self, moves: usize) {
        self.played = moves.min(self.moves.len());
    }
}
