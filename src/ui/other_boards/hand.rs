//! The move in hand on another board, as picks, keys and buttons change it.

use eframe::egui::Key;

use super::Pick;
use crate::engine::boards::Board;
use crate::engine::{Moment, Spot, Take};
use crate::ui::input::Press;

#[derive(Clone, Copy)]
pub(super) enum Nudge {
    /// To the next stack or move, or back.
    Along(i8),
    /// A coin more or fewer, or the other strand.
    Up(i8),
    Digit(u8),
    RubOut,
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
            Press::Typed('x') => Self::Level,
            Press::Typed(digit) => Self::Digit(digit.to_digit(10)? as u8),
            Press::Key(..) => return None,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    /// One of stacks need not be legal.
    pub(super) take: Option<Take>,
    pub(super) stack: Option<usize>,
    /// Whether the next digit extends the number.
    typing: bool,
}

impl Hand {
    pub(super) fn holding(take: Take) -> Self {
        Self { take: Some(take), ..Self::default() }
    }

    pub(super) fn coins_from(self, stack: usize) -> u8 {
        if let Some(Take::Several(taken)) = self.take { taken.get(stack) } else { 0 }
    }

    pub(super) fn with(self, pick: Pick, spot: Spot) -> Self {
        match pick {
            Pick::Move(take) => Self::holding(take),
            Pick::Coins { stack, coins } => {
                let taken =
                    spot.stacks().map(|it| if it == stack { coins } else { self.coins_from(it) });
                Self {
                    take: (taken.total() > 0).then_some(Take::Several(taken)),
                    stack: Some(stack),
                    typing: false,
                }
            }
        }
    }

    pub(super) fn nudged(self, nudge: Nudge, moment: Moment) -> Self {
        let Spot::Stacks(stacks) = moment.spot else { return self.among_moves(nudge, moment) };
        let stack = self.stack.unwrap_or(0);
        let (coins, held) = (self.coins_from(stack), stacks.get(stack));
        let set = |coins| self.with(Pick::Coins { stack, coins }, moment.spot);
        match nudge {
            Nudge::Along(by) => {
                let next =
                    stack.saturating_add_signed(by.into()).min(stacks.len().saturating_sub(1));
                Self { stack: Some(next), typing: false, ..self }
            }
            Nudge::Up(by) => set(coins.saturating_add_signed(by).min(held)),
            // Too large a number is kept, so that it is refused rather than played as another.
            Nudge::Digit(digit) => {
                let so_far = if self.typing { coins } else { 0 };
                Self { typing: true, ..set(so_far.saturating_mul(10).saturating_add(digit)) }
            }
            Nudge::RubOut => Self { typing: true, ..set(coins / 10) },
            Nudge::Level if coins == 0 => self,
            Nudge::Level if moment.rules.board().is_some_and(Board::closes_up) => {
                let pair = |other| {
                    Take::Several(
                        stacks.map(|it| if it == stack || it == other { coins } else { 0 }),
                    )
                };
                let sides = [stack + 1, stack.wrapping_sub(1)]
                    .into_iter()
                    .filter(|&it| stacks.get(it) >= coins);
                Self {
                    take: sides.map(pair).find(|&it| Some(it) != self.take).or(self.take),
                    ..self
                }
            }
            Nudge::Level => Self { take: Some(Take::Several(stacks.map(|_| coins))), ..self },
        }
    }

    /// The moves go round. A crossing has two, one above the other.
    fn among_moves(self, nudge: Nudge, moment: Moment) -> Self {
        let moves = moment.moves();
        let now = moves.iter().position(|it| Some(it.take) == self.take);
        let is_knot = matches!(moment.spot, Spot::Shadow(_));
        let next = match (nudge, now) {
            (Nudge::Along(..0), None) => moves.len().saturating_sub(1),
            (Nudge::Along(_) | Nudge::Up(_), None) => 0,
            (Nudge::Up(_), Some(now)) if is_knot => now ^ 1,
            (Nudge::Along(by) | Nudge::Up(by), Some(now)) => {
                (now + moves.len()).saturating_add_signed(isize::from(by) << u8::from(is_knot))
                    % moves.len()
            }
            _ => return self,
        };
        moves.get(next).map_or(self, |it| Self::holding(it.take))
    }
}
