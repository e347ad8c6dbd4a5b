//! The move in hand, as picks, keys and buttons change it.

use eframe::egui::Key;

use crate::engine::{Game, GamePosition};
use crate::text::say;
use crate::ui::input::Press;
use crate::ui::widgets::{Button, Icon};

/// What a key or a button does to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Nudge {
    /// To the next stack or move, or back.
    Along(i8),
    /// A coin more or fewer, or the other strand.
    Up(i8),
    Digit(u8),
    RubOut,
    /// Nothing is in hand any more.
    Drop,
    /// As many as from the chosen stack: from every other, or in a row that closes up, from a
    /// neighbour.
    Level,
}

impl Nudge {
    pub(super) fn of(press: Press) -> Option<Self> {
        Some(match press {
            Press::Key(_, Key::ArrowLeft) => Self::Along(-1),
            Press::Key(_, Key::ArrowRight) => Self::Along(1),
            Press::Key(_, Key::ArrowUp) => Self::Up(1),
            Press::Key(_, Key::ArrowDown) => Self::Up(-1),
            Press::Key(_, Key::Backspace) => Self::RubOut,
            Press::Key(_, Key::Escape) => Self::Drop,
            Press::Typed('x') => Self::Level,
            Press::Typed(digit) => Self::Digit(digit.to_digit(10)? as u8),
            Press::Key(..) => return None,
        })
    }
}

pub(crate) trait Hand<G: Game>: Copy + Default + 'static {
    /// What can be pointed at on the picture.
    type Pick: Copy + PartialEq;

    fn holding(action: G::Move) -> Self;

    /// It need not be legal.
    fn action(self) -> Option<G::Move>;

    /// The move, or for a pick that is only a part of one, its spoken name.
    fn whole_move(pick: Self::Pick) -> Result<G::Move, String>;

    fn with(self, pick: Self::Pick, at: G::Position) -> Self;

    fn nudged(self, nudge: Nudge, now: &GamePosition<G>) -> Self;

    /// Whether this pick is a way from here to that move.
    fn leads_to(self, pick: Self::Pick, action: G::Move) -> bool;

    /// Those that come before the one that confirms.
    fn buttons(self, now: &GamePosition<G>) -> Vec<(Button<'static>, Nudge)>;

    /// For a listener: where the keys are, before the move in hand, and in place of one.
    fn whereabouts(self) -> Option<[String; 2]> {
        None
    }
}

/// Each pick is a whole move. The keys go round the moves, which come in groups of `GROUP`: left
/// and right from group to group, and up and down within one.
#[derive(Clone, Copy)]
pub(crate) struct WholeMove<M, const GROUP: usize = 1>(Option<M>);

impl<M, const GROUP: usize> Default for WholeMove<M, GROUP> {
    fn default() -> Self {
        Self(None)
    }
}

impl<G: Game, const GROUP: usize> Hand<G> for WholeMove<G::Move, GROUP> {
    type Pick = G::Move;

    fn holding(action: G::Move) -> Self {
        Self(Some(action))
    }

    fn action(self) -> Option<G::Move> {
        self.0
    }

    fn whole_move(pick: G::Move) -> Result<G::Move, String> {
        Ok(pick)
    }

    fn with(self, pick: G::Move, _: G::Position) -> Self {
        Self(Some(pick))
    }

    fn nudged(self, nudge: Nudge, now: &GamePosition<G>) -> Self {
        let moves: Vec<_> = now.game.moves(now.at).collect();
        let next = match (nudge, moves.iter().position(|&it| Some(it) == self.0)) {
            (Nudge::Drop, _) => return Self(None),
            (Nudge::Along(..0), None) => moves.len().saturating_sub(1),
            (Nudge::Along(_) | Nudge::Up(_), None) => 0,
            (Nudge::Up(_), Some(held)) if GROUP > 1 => held / GROUP * GROUP + (held + 1) % GROUP,
            (Nudge::Along(by) | Nudge::Up(by), Some(held)) => {
                (held + moves.len()).saturating_add_signed(isize::from(by) * GROUP as isize)
                    % moves.len()
            }
            _ => return self,
        };
        Self(moves.get(next).copied().or(self.0))
    }

    fn leads_to(self, pick: G::Move, action: G::Move) -> bool {
        pick == action
    }

    fn buttons(self, _: &GamePosition<G>) -> Vec<(Button<'static>, Nudge)> {
        vec![
            (Button::icon("preview before", Icon::Earlier, say!(preview_before)), Nudge::Along(-1)),
            (Button::icon("preview next", Icon::Later, say!(preview_next)), Nudge::Along(1)),
        ]
    }
}
