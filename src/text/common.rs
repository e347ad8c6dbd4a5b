//! The names of sides, sizes and pairs, and the joining of lists and sentences.

use super::messages::{Argument, key, say};
use crate::engine::boards::knot::Role;
use crate::engine::{Pair, Piles, Size};
use crate::game::{Seats, Side};

impl From<Side> for key::Who {
    fn from(side: Side) -> Self {
        match side {
            Side::You => Self::You,
            Side::Machine => Self::Machine,
            Side::PlayerOne => Self::PlayerOne,
            Side::PlayerTwo => Self::PlayerTwo,
        }
    }
}

/// No size means the custom game.
impl From<Option<Size>> for key::Size {
    fn from(size: Option<Size>) -> Self {
        size.map_or(Self::Custom, Self::from)
    }
}

impl From<Size> for key::Size {
    fn from(size: Size) -> Self {
        match size {
            Size::Small => Self::Small,
            Size::Medium => Self::Medium,
            Size::Large => Self::Large,
        }
    }
}

impl From<Role> for key::Role {
    fn from(role: Role) -> Self {
        if role == Role::Knotter { Self::Knotter } else { Self::Unknotter }
    }
}

impl From<Option<Role>> for key::Role {
    fn from(role: Option<Role>) -> Self {
        role.map_or(Self::None, Self::from)
    }
}

impl From<Piles> for Argument {
    fn from(both: Piles) -> Self {
        piles(both).into()
    }
}

impl From<Pair> for Argument {
    fn from(pair: Pair) -> Self {
        Piles::new(pair.low, pair.high).into()
    }
}

pub(crate) fn piles(Piles { left, right }: Piles) -> String {
    say!(pair, left, right)
}

pub(crate) fn side(who: Side) -> String {
    say!(side_name, who)
}

pub(crate) fn seats(seats: Seats) -> String {
    say!(seats, who = seats.mover(0))
}

pub(crate) fn size(size: Size) -> String {
    say!(size_name, size)
}

pub(crate) fn role(role: Role) -> String {
    say!(role_name, role)
}

/// One after another. An item may be an `Option`, for a sentence that is not always said.
pub(crate) fn sentences<S: Into<Option<String>>>(all: impl IntoIterator<Item = S>) -> String {
    let all = all.into_iter().filter_map(Into::into);
    all.reduce(|first, second| say!(two_sentences, first, second)).unwrap_or_default()
}

/// "1, 2, 3".
pub(crate) fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!(list_comma, first, second)).unwrap_or_default()
}

/// "1, 2 and 3".
pub(super) fn all_of(items: impl IntoIterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    match items.pop() {
        None => say!(list_empty).to_owned(),
        Some(last) if items.is_empty() => last,
        Some(second) => say!(list_and, first = commas(items), second),
    }
}

/// "1, or 2, or 3".
pub(super) fn any_of(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| say!(list_or, first, second)).unwrap_or_default()
}
