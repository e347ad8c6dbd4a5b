//! The names of sides, sizes and pairs, and the joining of lists and sentences.

use super::messages::{Argument, key, say};
use crate::engine::boards::knot::Role;
use crate::engine::{Pair, Piles, Size};
use crate::game::{Mark, Opponent, Player, Records, Seats, Side, WINS_FOR_A_COIN};

/// `$who` and `$opponent` name the same players.
macro_rules! names_players {
    ($($key:ty),+) => {$(
        impl From<Opponent> for $key {
            fn from(opponent: Opponent) -> Self {
                match opponent {
                    Opponent::Mouse => Self::Mouse,
                    Opponent::Magpie => Self::Magpie,
                    Opponent::Owl => Self::Owl,
                    Opponent::Fox => Self::Fox,
                    Opponent::Dragon => Self::Dragon,
                    Opponent::Machine => Self::Machine,
                }
            }
        }

        impl From<Player> for $key {
            fn from(player: Player) -> Self {
                match player.side {
                    Side::You => Self::You,
                    Side::Machine => player.computer.into(),
                    Side::PlayerOne => Self::PlayerOne,
                    Side::PlayerTwo => Self::PlayerTwo,
                }
            }
        }
    )+};
}

names_players!(key::Who, key::Opponent);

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

pub(crate) fn side(who: Player) -> String {
    say!(side_name, who)
}

pub(crate) fn seats(seats: Seats) -> String {
    let who = seats.player(seats.mover(0));
    say!(seats, who, opponent = who.opponent())
}

/// One line on what an opponent knows.
pub(crate) fn knows(who: Opponent, is_plain: bool) -> String {
    match is_plain || !who.is_rival() {
        true => say!(knows, who),
        false => say!(sees_ahead, moves = who.horizon()),
    }
}

/// Whether an opponent's coin is earned, or what it still takes.
pub(crate) fn coin(records: &Records, who: Opponent) -> String {
    match who {
        _ if records.has_coin(who) => say!(coin_is_yours, who),
        Opponent::Machine => say!(coin_of_the_machine).to_owned(),
        _ => say!(coin_progress, run = records.run_against(who), needed = WINS_FOR_A_COIN, who),
    }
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

pub(crate) fn mark_name(mark: Option<Mark>) -> &'static str {
    match mark {
        None => say!(deal_unplayed),
        Some(Mark::Tried) => say!(deal_lost),
        Some(Mark::Won) => say!(deal_won),
        Some(Mark::WonAtPar) => say!(deal_won_at_par),
    }
}
