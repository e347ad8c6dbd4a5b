//! The words that each game has for its own positions and moves.

use super::{Game, Step};

/// For a game whose end does not show at a glance who has won. Each is whole sentences.
pub(crate) struct Judgement {
    pub(crate) verdict: &'static str,
    pub(crate) reason: String,
}

/// The narration, the coach and the command line build their sentences around these.
pub(crate) trait Wording: Game {
    /// Within a sentence: "9 and 14".
    fn say(at: Self::Position) -> String;

    /// Where there is little room: "9 · 14".
    fn label(at: Self::Position) -> String {
        Self::say(at)
    }

    /// What the board holds, as a heading, and how many.
    fn tally(at: Self::Position) -> (&'static str, u32);

    /// To open an order, and in the past.
    fn verbs(_action: Self::Move) -> [&'static str; 2] {
        ["Take", "took"]
    }

    /// What follows the verb: "3 from the left pile".
    fn object(action: Self::Move) -> String;

    /// For a row of the review's list.
    fn brief(action: Self::Move) -> String {
        format!("{} {}", Self::verbs(action)[1], Self::object(action))
    }

    /// Whether the board looks any different after it.
    fn changes_board(_action: Self::Move) -> bool {
        true
    }

    /// The first hint, which only points towards this win.
    fn first_hint(win: &Step<Self>) -> String;

    /// The second, which stops short of naming it.
    fn second_hint(win: &Step<Self>) -> String {
        format!("Aim for {}.", Self::say(win.after))
    }

    /// Why the player who acts next cannot win.
    fn why_lost(&self, at: Self::Position) -> String {
        format!("From {}, every move loses.", Self::say(at))
    }

    /// A clause to follow the move that ended a game.
    fn why_over(_last: &Step<Self>) -> &'static str {
        "which leaves no move"
    }

    /// To follow "comes after", for a game that is over.
    fn the_end(at: Self::Position) -> String {
        format!("the end, at {}", Self::say(at))
    }

    fn judgement(_at: Self::Position) -> Option<Judgement> {
        None
    }

    /// What the narration leaves out, for someone at a terminal who cannot see the board.
    fn unseen(_at: Self::Position) -> Option<String> {
        None
    }

    /// For a position that is often typed by mistake for another, as a clause.
    fn caution(_at: Self::Position) -> Option<String> {
        None
    }
}

impl<G: Wording> Step<G> {
    /// "Take 3 from the left pile".
    pub(crate) fn command(&self) -> String {
        format!("{} {}", G::verbs(self.action)[0], G::object(self.action))
    }

    /// "Take 3 from the left pile, leaving 6 and 14".
    pub(crate) fn order(&self) -> String {
        let leaving =
            G::changes_board(self.action).then(|| format!(", leaving {}", G::say(self.after)));
        self.command() + &leaving.unwrap_or_default()
    }

    /// "took 3 from the left pile, leaving 6 and 14".
    pub(crate) fn deed(&self) -> String {
        let ([_, verb], object) = (G::verbs(self.action), G::object(self.action));
        let stands = if G::changes_board(self.action) { ", leaving" } else { " at" };
        format!("{verb} {object}{stands} {}", G::say(self.after))
    }
}
