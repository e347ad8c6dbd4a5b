//! A move that is being put together, by keys or by touch.

use eframe::egui::Key;

use crate::engine::{Piles, Source, Take};
use crate::ui::input::Press;

pub(super) const HOW_TO_TYPE: &str =
    "Type L, R or B, then a number, then Enter. Or use the arrows.";

#[derive(Clone, Copy)]
pub(super) enum MoveKey {
    Edit(Edit),
    Play,
    Cancel,
}

#[derive(Clone, Copy)]
pub(super) enum Edit {
    From(Source),
    Digit(u32),
    RubOut,
    Leftward,
    Rightward,
    Step(i32),
}

impl MoveKey {
    pub(super) fn of(press: Press) -> Option<Self> {
        let edit = match press {
            Press::Typed('l') => Edit::From(Source::LEFT),
            Press::Typed('r') => Edit::From(Source::RIGHT),
            Press::Typed('b') => Edit::From(Source::Both),
            Press::Typed(other) => Edit::Digit(other.to_digit(10)?),
            Press::Key(_, Key::Enter) => return Some(Self::Play),
            Press::Key(_, Key::Escape) => return Some(Self::Cancel),
            Press::Key(_, Key::Backspace) => Edit::RubOut,
            Press::Key(_, Key::ArrowLeft) => Edit::Leftward,
            Press::Key(_, Key::ArrowRight) => Edit::Rightward,
            Press::Key(_, Key::ArrowUp) => Edit::Step(1),
            Press::Key(_, Key::ArrowDown) => Edit::Step(-1),
            Press::Key(..) => return None,
        };
        Some(Self::Edit(edit))
    }
}

#[cfg(test)]
pub(crate) fn is_move_key(press: Press) -> bool {
    MoveKey::of(press).is_some()
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub(super) source: Source,
    coins: Option<u32>,
    /// Whether the next digit extends the number, or replaces one that the arrows chose.
    typing: bool,
    pub(super) by_touch: bool,
}

impl Draft {
    fn new(source: Source, coins: Option<u32>) -> Self {
        Self { source, coins, typing: false, by_touch: false }
    }

    pub(super) fn touched(take: Take) -> Self {
        Self { by_touch: true, ..Self::new(take.source, Some(take.coins)) }
    }

    /// It may still be more than the pile holds.
    pub(super) fn take(self) -> Option<Take> {
        self.coins.map(|coins| Take::new(self.source, coins))
    }

    /// So many coins more or fewer, within what can be taken.
    pub(super) fn step(&mut self, by: i32, piles: Piles) {
        let coins = self.coins.unwrap_or(0).saturating_add_signed(by);
        self.coins = Some(coins.min(self.source.most(piles)).max(1));
        self.typing = false;
    }

    pub(super) fn edited(draft: Option<Self>, edit: Edit, piles: Piles) -> Option<Self> {
        let mut open = Source::ALL.into_iter().filter(|source| source.most(piles) > 0);
        let stepped = |source, coins, by| {
            let mut draft = Self::new(source, coins);
            draft.step(by, piles);
            draft
        };
        Some(match (edit, draft) {
            (Edit::From(source), _) => Self::new(source, None),
            (Edit::Digit(_) | Edit::RubOut, None) => return None,
            (Edit::Digit(digit), Some(draft)) => {
                let so_far = draft.coins.filter(|_| draft.typing).unwrap_or(0);
                // A third digit is kept, so that 100 is refused rather than played as 10.
                let coins = if so_far < 100 { so_far * 10 + digit } else { so_far };
                Self { typing: true, ..Self::new(draft.source, Some(coins)) }
            }
            (Edit::RubOut, Some(draft)) => {
                let coins = Some(draft.coins? / 10).filter(|&coins| coins > 0);
                Self { typing: true, ..Self::new(draft.source, coins) }
            }
            (Edit::Leftward | Edit::Step(_), None) => stepped(open.next()?, None, 1),
            (Edit::Rightward, None) => stepped(open.next_back()?, None, 1),
            (Edit::Leftward, Some(draft)) => {
                stepped(beyond(open.rev(), draft.source)?, draft.coins, 0)
            }
            (Edit::Rightward, Some(draft)) => stepped(beyond(open, draft.source)?, draft.coins, 0),
            (Edit::Step(by), Some(draft)) => stepped(draft.source, draft.coins, by),
        })
    }
}

/// The source after this one, or else the last.
fn beyond(sources: impl Iterator<Item = Source> + Clone, source: Source) -> Option<Source> {
    sources.clone().skip_while(|&other| other != source).nth(1).or(sources.last())
}
