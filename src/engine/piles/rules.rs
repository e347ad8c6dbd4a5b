//! The rules of a game of two piles, as data.

use std::sync::{Arc, LazyLock};

use super::language::{Rule, TypedMoves};
use super::line::{Line, Stride};
use super::{BrokenRule, Endings, Formula, Piles, TakeRule};
use crate::engine::sorted_by;
use crate::engine::{NoGrundy, Outcome};

#[derive(Clone, Debug)]
pub(crate) struct PileRules {
    /// A move is legal if any of these allows it.
    pub(crate) takes: Vec<TakeRule>,
    pub(crate) endings: Endings,
    /// For a player who has no move, where no ending decides. It is a loss if moves are forbidden.
    pub(crate) when_stuck: Outcome,
    /// There is one pass in the game, allowed wherever a move is.
    pub(crate) has_pass: bool,
    /// Before each move, the opponent forbids up to so many. It goes with no split and no pass.
    pub(crate) forbids: Option<u32>,
    /// What is known of the losing positions. It changes no move.
    pub(crate) formula: Option<Formula>,
    /// What a person typed, if that is where the rest came from.
    pub(crate) typed: Option<Arc<Rule>>,
}

/// What a turn offers besides the plain game's kinds of take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpecialMove {
    Uneven,
    Split,
    Pass,
    /// Up to so many.
    Forbid(u32),
}

const USUAL_TAKES: [TakeRule; 2] = [TakeRule::OnePile, TakeRule::Both];

/// The plain game's moves and ending, with no formula.
impl Default for PileRules {
    fn default() -> Self {
        Self {
            takes: USUAL_TAKES.to_vec(),
            endings: Endings::None,
            when_stuck: Outcome::Loss,
            has_pass: false,
            forbids: None,
            formula: None,
            typed: None,
        }
    }
}

impl PileRules {
    pub(crate) fn plain() -> &'static Self {
        static PLAIN: LazyLock<PileRules> = LazyLock::new(PileRules::default);
        &PLAIN
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain_but_for_turns() && !self.has_pass && self.forbids.is_none()
    }

    /// Whether its takes and its ending are the plain game's.
    pub(super) fn is_plain_but_for_turns(&self) -> bool {
        self.takes == USUAL_TAKES
            && self.endings == Endings::None
            && self.when_stuck == Outcome::Loss
    }

    /// The rules that hold once the pass is used, if there is one.
    pub(crate) fn after_pass(&self) -> Option<Self> {
        self.has_pass.then(|| Self { has_pass: false, formula: None, ..self.clone() })
    }

    pub(crate) fn has_uneven_takes(&self) -> bool {
        self.takes.iter().any(TakeRule::is_uneven)
    }

    pub(crate) fn has_split(&self) -> bool {
        self.takes.contains(&TakeRule::Split)
    }

    /// At most two: one of the turn, and one of the take.
    pub(crate) fn special_moves(&self) -> impl Iterator<Item = SpecialMove> + use<> {
        let moves = [
            self.forbids.filter(|&most| most > 0).map(SpecialMove::Forbid),
            self.has_pass.then_some(SpecialMove::Pass),
            self.has_split().then_some(SpecialMove::Split),
            self.has_uneven_takes().then_some(SpecialMove::Uneven),
        ];
        moves.into_iter().flatten()
    }

    /// The takes that only a typed condition describes.
    pub(super) fn typed_moves(&self) -> Option<&TypedMoves> {
        self.takes
            .iter()
            .find_map(|it| if let TakeRule::Typed(moves) = it { Some(&**moves) } else { None })
    }

    /// Why there are no Grundy values, if there are none.
    pub(crate) fn why_no_grundy(&self) -> Option<NoGrundy> {
        (self.forbids.map(|_| NoGrundy::Forbidding))
            .or((self.endings.has_a_win() || self.when_stuck == Outcome::Win)
                .then_some(NoGrundy::LosingEnd))
    }

    /// The tallest that each pile can be in a game from this start.
    pub(crate) fn tallest(&self, start: Piles) -> Piles {
        if self.has_split() { Piles::new(start.larger(), start.larger()) } else { start }
    }

    /// The directions of the moves, if they all run along fixed ones.
    pub(super) fn strides(&self) -> Option<Vec<Stride>> {
        let mut strides = Vec::new();
        self.takes.iter().all(|rule| rule.give_strides(|it| strides.push(it))).then_some(strides)
    }

    /// Replaces `lines` by the cells that one move leads to. Some may come twice.
    pub(super) fn find_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        lines.clear();
        if self.endings.at(from).is_none() {
            self.takes.iter().for_each(|rule| rule.add_lines(from, lines));
        }
    }

    /// Every position that one move leads to, once and in order. A pass is not among them.
    pub(in crate::engine) fn options(&self, from: Piles) -> Vec<Piles> {
        let mut lines = Vec::new();
        self.find_lines(from, &mut lines);
        let mut options: Vec<Piles> = lines.into_iter().flat_map(Line::iter).collect();
        options = sorted_by(options, |it| it.place());
        options.dedup();
        options
    }

    pub(super) fn has_option(&self, from: Piles) -> bool {
        self.endings.at(from).is_none() && self.takes.iter().any(|rule| rule.has_option(from))
    }

    pub(super) fn allows(&self, before: Piles, after: Piles) -> bool {
        self.endings.at(before).is_none()
            && self.takes.iter().any(|rule| rule.allows(before, after))
    }

    /// Why a take that the piles have the coins for is not a move.
    pub(super) fn objection(&self, before: Piles, after: Piles) -> BrokenRule {
        if self.endings.at(before).is_some() {
            return BrokenRule::GameOver;
        }
        if let Some((rule, taken)) = self.typed.as_ref().zip(before.taken_to(after)) {
            return BrokenRule::NotByRule { rule: Arc::clone(rule), before, taken };
        }
        let objection = self.takes.iter().find_map(|rule| rule.objection(before, after));
        objection.unwrap_or(BrokenRule::NoSuchTake)
    }
}
