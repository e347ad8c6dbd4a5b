//! A move that is being put together, by keys or by touch.

use eframe::egui::Key;

use super::take_family::TakeFamily;
use crate::engine::{Piles, Source, Take};
use crate::ui::board::piles::{Mode, Offer};
use crate::ui::input::Press;

#[derive(Clone, Copy)]
pub(super) enum MoveKey {
    Edit(Edit),
    Play,
    /// The first or the second of the game's special moves.
    Special(usize),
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
            Press::Typed('x') => return Some(Self::Special(0)),
            Press::Typed('z') => return Some(Self::Special(1)),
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
    pub(super) family: TakeFamily,
    pub(super) number: Option<u32>,
    /// Whether the next digit extends the number, or replaces one that the arrows chose.
    typing: bool,
    pub(super) by_touch: bool,
}

impl Draft {
    fn new(family: TakeFamily, number: Option<u32>) -> Self {
        Self { family, number, typing: false, by_touch: false }
    }

    pub(super) fn touched(take: Take, mode: Mode) -> Option<Self> {
        let (family, number) = TakeFamily::holding(take, mode)?;
        Some(Self { by_touch: true, ..Self::new(family, Some(number)) })
    }

    /// It need not be legal.
    pub(super) fn take(self, piles: Piles) -> Option<Take> {
        self.number.map(|number| self.family.take(number, piles))
    }

    /// To the next legal number up or down, or with 0 to the nearest.
    pub(super) fn stepped(self, by: i32, offer: Offer) -> Self {
        let numbers = self.family.numbers(offer);
        let next = self.number.and_then(|now| match by {
            1.. => numbers.iter().find(|&&it| it > now).or(numbers.last()),
            0 => numbers.iter().rfind(|&&it| it <= now),
            _ => numbers.iter().rfind(|&&it| it < now),
        });
        Self { number: Some(*next.or(numbers.first()).unwrap_or(&1)), typing: false, ..self }
    }

    pub(super) fn edited(draft: Option<Self>, edit: Edit, offer: Offer) -> Option<Self> {
        let families = match offer.mode {
            Mode::Usual => Source::ALL.map(TakeFamily::From).to_vec(),
            Mode::Uneven(None) => {
                vec![TakeFamily::From(Source::LEFT), TakeFamily::From(Source::RIGHT)]
            }
            mode => vec![TakeFamily::of_row(mode)],
        };
        let mut open = families.into_iter().filter(|family| !family.numbers(offer).is_empty());
        let stepped = |family, number, by| Self::new(family, number).stepped(by, offer);
        Some(match (edit, draft) {
            (Edit::From(source), _) => {
                let typed = draft.and_then(|it| offer.half(it.take(offer.piles)?));
                let picked = if let Mode::Uneven(picked) = offer.mode { picked } else { None };
                let first =
                    typed.or(picked).filter(|&(pile, _)| source == Source::One(pile.other()));
                Self::new(
                    first.map_or(TakeFamily::From(source), |(pile, coins)| {
                        TakeFamily::After(pile, coins)
                    }),
                    None,
                )
            }
            (Edit::Digit(_), None) if offer.mode != Mode::Usual => {
                Self::edited(Some(Self::new(TakeFamily::of_row(offer.mode), None)), edit, offer)?
            }
            (Edit::Digit(_) | Edit::RubOut, None) => return None,
            (Edit::Digit(digit), Some(draft)) => {
                let so_far = draft.number.filter(|_| draft.typing).unwrap_or(0);
                // A third digit is kept, so that 100 is refused rather than played as 10.
                let number = if so_far < 100 { so_far * 10 + digit } else { so_far };
                Self { typing: true, ..Self::new(draft.family, Some(number)) }
            }
            (Edit::RubOut, Some(draft)) => {
                let number = Some(draft.number? / 10).filter(|&number| number > 0);
                Self { typing: true, ..Self::new(draft.family, number) }
            }
            (Edit::Leftward | Edit::Step(_), None) => stepped(open.next()?, None, 1),
            (Edit::Rightward, None) => stepped(open.next_back()?, None, 1),
            (Edit::Leftward, Some(draft)) => {
                stepped(beyond(open.rev(), draft.family)?, draft.number, 0)
            }
            (Edit::Rightward, Some(draft)) => stepped(beyond(open, draft.family)?, draft.number, 0),
            (Edit::Step(by), Some(draft)) => stepped(draft.family, draft.number, by),
        })
    }
}

/// The family after this one, or else the last.
fn beyond(
    families: impl Iterator<Item = TakeFamily> + Clone,
    family: TakeFamily,
) -> Option<TakeFamily> {
    families.clone().skip_while(|&other| other != family).nth(1).or(families.last())
}
