//! What each kind of game must say of its own positions and moves.

use crate::engine::{Listed, Step};
use crate::game::Player;
use crate::text::messages::say;

/// What is said of a move.
#[derive(Clone, Copy)]
pub(crate) enum Telling {
    /// "Take 3 from the left pile, leaving 6 and 14", with no full stop.
    Order,
    /// The same, without what it leaves.
    ShortOrder,
    /// "3 from the left", for a narrow row.
    Brief,
    /// "You took 3 from the left pile, leaving 6 and 14", with no full stop.
    Played(Player),
    /// That it threw away a win.
    Blunder(Player),
    /// That it ended the game, and why.
    Last(Player),
}

pub(crate) trait Words: Listed {
    /// Within a sentence: "9 and 14".
    fn position(at: Self::Position) -> String;

    /// Where there is little room: "9 · 14".
    fn label(at: Self::Position) -> String {
        Self::position(at)
    }

    /// What the board holds, as a heading, and how many.
    fn tally(at: Self::Position) -> (&'static str, u32);

    fn tell(step: &Step<Self>, telling: Telling) -> String;

    fn why_illegal(why: &Self::Illegal) -> String;

    /// How a move is typed, in a code or at a terminal.
    fn how_to_write(&self, from: Self::Position) -> String;

    /// The first hint, which only points towards this win.
    fn first_hint(win: &Step<Self>) -> String;

    /// The second, which stops short of naming it.
    fn second_hint(win: &Step<Self>) -> String {
        say!(aim_for, after = Self::position(win.after))
    }

    /// Why the player who acts next cannot win.
    fn why_lost(&self, at: Self::Position) -> String {
        say!(every_move_loses, position = Self::position(at))
    }

    /// For the move of this number in a code whose game is over.
    fn after_the_end(number: usize, end: Self::Position) -> String {
        say!(code_after_the_end, number, position = Self::position(end))
    }

    /// For an end that does not show at a glance who has won: how it is judged, and the verdict.
    fn judgement(_at: Self::Position) -> Option<[String; 2]> {
        None
    }

    /// What the narration leaves out, for someone at a terminal who cannot see the board.
    fn unseen_at_a_terminal(_at: Self::Position) -> Option<String> {
        None
    }

    /// For a position that is often typed by mistake for another.
    fn caution(_at: Self::Position) -> Option<String> {
        None
    }
}
