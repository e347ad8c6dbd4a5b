//! A take from a row of stacks, put together a stack at a time.

use super::hand::{Hand, Nudge};
use crate::engine::GamePosition;
use crate::engine::boards::stacks::{StackGame, Stacks};
use crate::text::say;
use crate::ui::widgets::{Button, Icon};

/// So many coins from one stack.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Coins {
    pub(super) stack: usize,
    pub(super) coins: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct StackHand {
    taken: Option<Stacks>,
    /// The one that the keys and the buttons would change.
    pub(super) stack: Option<usize>,
    /// Whether the next digit extends the number.
    typing: bool,
}

impl StackHand {
    fn coins_from(self, stack: usize) -> u8 {
        self.taken.map_or(0, |taken| taken.get(stack))
    }
}

impl Hand<StackGame> for StackHand {
    type Pick = Coins;

    fn holding(taken: Stacks) -> Self {
        Self { taken: Some(taken), ..Self::default() }
    }

    fn action(self) -> Option<Stacks> {
        self.taken
    }

    fn whole_move(Coins { stack, coins }: Coins) -> Result<Stacks, String> {
        Err(say!(stack_pick, coins, pile = stack + 1))
    }

    fn with(self, Coins { stack, coins }: Coins, at: Stacks) -> Self {
        let taken = at.map(|it| if it == stack { coins } else { self.coins_from(it) });
        Self { taken: (taken.total() > 0).then_some(taken), stack: Some(stack), typing: false }
    }

    fn nudged(self, nudge: Nudge, now: &GamePosition<StackGame>) -> Self {
        let (stacks, stack) = (now.at, self.stack.unwrap_or(0));
        let (coins, held) = (self.coins_from(stack), stacks.get(stack));
        let set = |coins| self.with(Coins { stack, coins }, stacks);
        match nudge {
            Nudge::Drop => Self::default(),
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
            Nudge::Level if now.game.closes_up() => {
                let pair =
                    |other| stacks.map(|it| if it == stack || it == other { coins } else { 0 });
                let sides = [stack + 1, stack.wrapping_sub(1)]
                    .into_iter()
                    .filter(|&it| stacks.get(it) >= coins);
                Self {
                    taken: sides.map(pair).find(|&it| Some(it) != self.taken).or(self.taken),
                    ..self
                }
            }
            Nudge::Level => Self { taken: Some(stacks.map(|_| coins)), ..self },
        }
    }

    /// Coins must go with those in hand, so each pick narrows the marks to one move.
    fn leads_to(self, Coins { stack, coins }: Coins, taken: Stacks) -> bool {
        let agrees = |it| [0, taken.get(it)].contains(&self.coins_from(it));
        coins > 0 && coins == taken.get(stack) && (0..taken.len()).all(agrees)
    }

    fn buttons(self, now: &GamePosition<StackGame>) -> Vec<(Button<'static>, Nudge)> {
        let stack = self.stack.unwrap_or(0);
        let (coins, level) = (self.coins_from(stack), self.nudged(Nudge::Level, now).taken);
        let can_level = level != self.taken && level.is_some_and(|it| now.play(it).is_ok());
        let same =
            if now.game.closes_up() { say!(same_from_neighbour) } else { say!(same_from_every) };
        let more = Button::icon("take one more", Icon::Plus, say!(take_one_more));
        vec![
            (
                Button::icon("put back", Icon::Close, say!(put_back)).enabled(self.taken.is_some()),
                Nudge::Drop,
            ),
            (
                Button::icon("take one fewer", Icon::Minus, say!(take_one_fewer))
                    .enabled(coins > 0),
                Nudge::Up(-1),
            ),
            (more.enabled(coins < now.at.get(stack)), Nudge::Up(1)),
            (Button::new("same", say!(same)).named(same).enabled(can_level), Nudge::Level),
        ]
    }

    fn whereabouts(self) -> Option<[String; 2]> {
        let pile = self.stack? + 1;
        Some([say!(full_stop, words = say!(stack_name, pile)), say!(ask_stack, pile)])
    }
}
