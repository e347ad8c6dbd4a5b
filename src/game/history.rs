//! A game is its start and its moves. Undo, codes and saves all use this one record.

use std::fmt;

use crate::engine::{IllegalTake, Pile, Piles, Source, Take};

pub(crate) const LARGEST_PILE: u32 = 99;

/// A take that the rules accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) before: Piles,
    pub(crate) take: Take,
    pub(crate) after: Piles,
}

impl Move {
    pub(crate) fn new(before: Piles, take: Take) -> Result<Self, IllegalTake> {
        Ok(Self { before, take, after: take.apply(before)? })
    }

    pub(crate) fn all_from(before: Piles) -> impl Iterator<Item = Self> {
        let takes =
            move |source: Source| (1..=source.most(before)).map(move |n| Take::new(source, n));
        Source::ALL.into_iter().flat_map(takes).filter_map(move |take| Self::new(before, take).ok())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    start: Piles,
    /// The moves played, then any that were undone and can be redone.
    moves: Vec<Move>,
    played: usize,
}

impl Game {
    pub(crate) fn new(start: Piles) -> Result<Self, BadStart> {
        if let Some(pile) = Pile::BOTH.into_iter().find(|&pile| start.get(pile) > LARGEST_PILE) {
            return Err(BadStart::TooTall(pile));
        }
        if start.total() == 0 {
            return Err(BadStart::NoCoins);
        }
        Ok(Self::dealt(start))
    }

    /// For a start of Hoard's own choosing, which needs no check.
    pub(crate) fn dealt(start: Piles) -> Self {
        Self { start, moves: Vec::new(), played: 0 }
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
        self.start == earlier.start && self.moves().starts_with(earlier.moves())
    }

    pub(crate) fn undone(&self) -> usize {
        self.moves.len() - self.played
    }

    pub(crate) fn is_over(&self) -> bool {
        self.piles().total() == 0
    }

    pub(crate) fn play(&mut self, take: Take) -> Result<Move, IllegalTake> {
        let accepted = Move::new(self.piles(), take)?;
        self.moves.truncate(self.played);
        self.moves.push(accepted);
        self.played += 1;
        Ok(accepted)
    }

    /// As it stood after so many moves, with nothing to redo.
    pub(crate) fn first(&self, moves: usize) -> Self {
        let moves = self.moves()[..moves.min(self.played)].to_vec();
        Self { start: self.start, played: moves.len(), moves }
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
}

impl fmt::Display for BadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCoins => f.write_str("Both piles are empty. A game needs at least one coin."),
            Self::TooTall(pile) => {
                write!(f, "The {pile} is too tall. A pile holds at most {LARGEST_PILE} coins.")
            }
        }
    }
}
