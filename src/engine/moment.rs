//! A moment in a game on any board. Two piles have their own, richer [`Situation`].

use super::{Blocks, IllegalTake, Move, Outcome, RuleSet, Situation, Spot, Take, Value};

/// A move on any board.
pub(crate) type Step = Move<Spot>;

impl Step {
    pub(crate) fn on_piles(self) -> Move {
        Move { before: self.before.piles(), take: self.take, after: self.after.piles() }
    }
}

impl From<Move> for Step {
    fn from(Move { before, take, after }: Move) -> Self {
        Self { before: before.into(), take, after: after.into() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) rules: &'a RuleSet,
    pub(crate) spot: Spot,
    pub(crate) forbidden: Option<Blocks>,
}

impl<'a> From<Situation<'a>> for Moment<'a> {
    fn from(Situation { rules, piles, forbidden }: Situation<'a>) -> Self {
        Self { rules, spot: piles.into(), forbidden }
    }
}

impl<'a> Moment<'a> {
    pub(crate) fn new(rules: &'a RuleSet, spot: Spot) -> Self {
        Self { rules, spot, forbidden: None }
    }

    pub(crate) fn on_piles(self) -> Situation<'a> {
        Situation { rules: self.rules, piles: self.spot.piles(), forbidden: self.forbidden }
    }

    pub(crate) fn after(self, played: Step) -> Self {
        match self.rules.board() {
            Some(_) => Self::new(self.rules, played.after),
            None => self.on_piles().after(played.on_piles()).into(),
        }
    }

    /// How many moves may be forbidden, if that comes next.
    pub(crate) fn blocks_due(self) -> Option<u32> {
        self.on_piles().blocks_due()
    }

    /// Every move, or on a board with very many, every win and a longest defence.
    pub(crate) fn moves(self) -> Vec<Step> {
        match self.rules.board() {
            Some(board) => board
                .takes(self.spot)
                .into_iter()
                .flat_map(|take| board.play(self.spot, take))
                .collect(),
            None => self.on_piles().moves().map(Step::from).collect(),
        }
    }

    /// How it has ended for the player whose move it would be, if it has.
    pub(crate) fn result(self) -> Option<Outcome> {
        self.rules.board().map_or_else(|| self.on_piles().result(), |board| board.result(self.spot))
    }

    pub(crate) fn check(self, take: Take) -> Result<Step, IllegalTake> {
        match self.rules.board() {
            Some(board) => board.play(self.spot, take).map_err(IllegalTake::Rule),
            None => self.on_piles().check(take).map(Step::from),
        }
    }

    /// Does a few milliseconds of the solving that a value needs. While more is left, returns the
    /// percentage done.
    pub(crate) fn prepare(self) -> Option<u32> {
        self.rules.board()?.advance(self.spot).err()
    }

    /// For the player who acts next.
    pub(crate) fn value(self) -> Value {
        self.rules.board().map_or_else(|| self.on_piles().value(), |board| board.value(self.spot))
    }

    /// For the player who makes it, counted from before they do.
    pub(crate) fn worth(self, played: Step) -> Value {
        match self.rules.board() {
            Some(board) => board.value(played.after).one_move_earlier(),
            None => self.on_piles().worth(played.on_piles()),
        }
    }

    /// The fastest wins if there is a win, else longest defences.
    pub(crate) fn best(self) -> Vec<Step> {
        if self.rules.board().is_none() {
            return self.on_piles().best().into_iter().map(Step::from).collect();
        }
        let value = self.value();
        self.moves().into_iter().filter(|&it| self.worth(it) == value).collect()
    }
}
