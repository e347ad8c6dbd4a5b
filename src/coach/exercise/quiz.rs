//! A question about the coins on the table, with a few answers to choose from.

use crate::coach::Feedback;
use crate::coach::plain_advice::{explain_win, gap_works};
use crate::coach::verdict::{fastest_win, is_lost};
use crate::engine::{Pair, Piles};

struct Choice {
    label: String,
    is_right: bool,
    why: String,
    chosen: bool,
}

pub(crate) struct Quiz {
    pub(crate) piles: Piles,
    choices: Vec<Choice>,
    /// A drill goes on after a wrong answer. A lesson waits for the right one.
    one_try: bool,
}

impl Quiz {
    fn new(piles: Piles, choices: impl IntoIterator<Item = (String, bool, String)>) -> Self {
        let choice = |(label, is_right, why)| Choice { label, is_right, why, chosen: false };
        Self { piles, choices: choices.into_iter().map(choice).collect(), one_try: false }
    }

    fn yes_or_no(piles: Piles, yes: bool, why: &str) -> Self {
        let choice = |(label, is_right): (&str, _)| (label.to_owned(), is_right, why.to_owned());
        Self::new(piles, [("Yes", yes), ("No", !yes)].map(choice))
    }

    pub(in crate::coach) fn is_it_lost(piles: Piles) -> Self {
        let why = match fastest_win(piles) {
            Some(win) => format!("{piles} can be won. {}", explain_win(win)),
            None => format!("{piles} is the losing pair with gap {}.", piles.gap()),
        };
        Self { one_try: true, ..Self::yes_or_no(piles, is_lost(piles), &why) }
    }

    /// As [`Self::is_it_lost`], before the gap and the partner are taught.
    pub(in crate::coach) fn is_it_a_pair(piles: Piles) -> Self {
        let why = match fastest_win(piles) {
            Some(win) => format!("{piles} can be won: take {}, leaving {}.", win.take, win.after),
            None => format!("{piles} is a losing pair."),
        };
        Self::yes_or_no(piles, is_lost(piles), &why)
    }

    pub(in crate::coach) fn is_gap_within_reach(piles: Piles) -> Self {
        let (low, smaller) = (Pair::with_gap(piles.gap()).low, piles.smaller());
        let why = format!(
            "The smaller pile has {smaller}, and the pair needs {low}. No move adds coins."
        );
        Self::yes_or_no(piles, gap_works(piles), &why)
    }

    /// Among the pairs with these gaps.
    pub(in crate::coach) fn pair_with_same_gap(piles: Piles, gaps: [u32; 4]) -> Self {
        let choice = |pair: Pair| {
            let why =
                format!("{pair} has gap {}, and {piles} has gap {}.", pair.gap(), piles.gap());
            (pair.to_string(), pair.gap() == piles.gap(), why)
        };
        Self::new(piles, gaps.map(Pair::with_gap).map(choice))
    }

    /// Each answer, and whether it can still be chosen.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (&str, bool)> {
        self.choices.iter().map(|choice| (choice.label.as_str(), !choice.chosen))
    }

    pub(crate) fn answer(&mut self, index: usize) -> Option<Feedback> {
        let choice = self.choices.get_mut(index).filter(|choice| !choice.chosen)?;
        choice.chosen = true;
        Some(if choice.is_right {
            Feedback::right(format!("Right. {}", choice.why))
        } else {
            Feedback::wrong(format!("Not so. {}", choice.why))
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.choices.iter().any(|it| it.chosen && (it.is_right || self.one_try))
    }
}
