//! A question about the coins on the table, with a few answers to choose from.

use super::remark::{Evidence, Remark, Response};
use crate::coach::verdict::{fastest_win, is_lost};
use crate::coach::winning_idea::gap_works;
use crate::engine::{Pair, Piles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Yes,
    No,
    Pair(Pair),
}

struct Answer {
    choice: Choice,
    is_right: bool,
    why: Evidence,
    chosen: bool,
}

pub(crate) struct Quiz {
    pub(crate) piles: Piles,
    answers: Vec<Answer>,
    /// A drill goes on after a wrong answer. A lesson waits for the right one.
    one_try: bool,
}

impl Quiz {
    fn new(piles: Piles, answers: impl IntoIterator<Item = (Choice, bool, Evidence)>) -> Self {
        let answer = |(choice, is_right, why)| Answer { choice, is_right, why, chosen: false };
        Self { piles, answers: answers.into_iter().map(answer).collect(), one_try: false }
    }

    fn yes_or_no(piles: Piles, yes: bool, why: Evidence) -> Self {
        Self::new(piles, [(Choice::Yes, yes, why), (Choice::No, !yes, why)])
    }

    pub(in crate::coach) fn is_it_lost(piles: Piles) -> Self {
        let why = fastest_win(piles).map_or(Evidence::PairOfGap(piles), Evidence::WonBy);
        Self { one_try: true, ..Self::yes_or_no(piles, is_lost(piles), why) }
    }

    /// As [`Self::is_it_lost`], before the gap and the partner are taught.
    pub(in crate::coach) fn is_it_a_pair(piles: Piles) -> Self {
        let why = fastest_win(piles).map_or(Evidence::IsAPair(piles), Evidence::WonByTake);
        Self::yes_or_no(piles, is_lost(piles), why)
    }

    pub(in crate::coach) fn is_gap_within_reach(piles: Piles) -> Self {
        let why =
            Evidence::Reach { smaller: piles.smaller(), needed: Pair::with_gap(piles.gap()).low };
        Self::yes_or_no(piles, gap_works(piles), why)
    }

    /// Among the pairs with these gaps.
    pub(in crate::coach) fn pair_with_same_gap(piles: Piles, gaps: [u32; 4]) -> Self {
        let answer = |pair: Pair| {
            (Choice::Pair(pair), pair.gap() == piles.gap(), Evidence::Gaps(pair, piles))
        };
        Self::new(piles, gaps.map(Pair::with_gap).map(answer))
    }

    /// Each, and whether it can still be chosen.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Choice, bool)> {
        self.answers.iter().map(|answer| (answer.choice, !answer.chosen))
    }

    pub(crate) fn answer(&mut self, index: usize) -> Option<Response> {
        let answer = self.answers.get_mut(index).filter(|answer| !answer.chosen)?;
        answer.chosen = true;
        let remark = Remark::Quiz(answer.why);
        Some(if answer.is_right { remark.right() } else { remark.wrong() })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.answers.iter().any(|it| it.chosen && (it.is_right || self.one_try))
    }
}
