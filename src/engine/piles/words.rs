//! The words for the positions and moves of two piles.

use std::fmt;

use super::notation::write_take;
use super::{Endings, PileGame, PilePosition, Piles, Source, Take};
use crate::engine::model::{Outcome, Step, Wording};
use crate::engine::words::count;

/// As it follows its verb: "3 from the left pile".
impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::From(source, coins) => write!(f, "{coins} from {source}"),
            Self::Uneven(Piles { left, right }) => {
                write!(f, "{left} from the left and {right} from the right")
            }
            Self::Split(_) => f.write_str("the difference"),
            Self::Pass => f.write_str("the pass"),
            Self::Forbid(blocks) => match blocks.count() {
                0 => f.write_str("nothing"),
                1..=3 => {
                    let takes: Vec<_> = blocks.takes().map(|it| it.to_string()).collect();
                    write!(f, "taking {}", takes.join(", or "))
                }
                count => write!(f, "{count} moves"),
            },
        }
    }
}

/// Where the moves that would win lead, if none were forbidden.
fn threats(game: &PileGame, at: PilePosition) -> Vec<String> {
    let mut wins = at.moves_of_coins(&game.rules);
    wins.retain(|it| game.worth(at, it.take).outcome == Outcome::Win);
    wins.iter().map(|it| it.after.to_string()).collect()
}

/// It names the threats if there are no more than so many.
fn what_to_forbid(win: &Step<PileGame>, most_named: usize) -> String {
    match threats(&win.game, win.before) {
        none if none.is_empty() => {
            "No move of theirs wins, so forbid those that hold out longest.".to_owned()
        }
        few if few.len() <= most_named => format!("They must not reach {}.", few.join(", or ")),
        many => format!("Forbid what would win for them: {}.", count(many.len(), "move")),
    }
}

impl Wording for PileGame {
    fn say(at: PilePosition) -> String {
        at.piles.to_string()
    }

    fn label(at: PilePosition) -> String {
        at.piles.figures()
    }

    fn tally(at: PilePosition) -> (&'static str, u32) {
        ("Coins left", at.piles.total())
    }

    fn verbs(take: Take) -> [&'static str; 2] {
        match take {
            Take::From(..) | Take::Uneven(_) => ["Take", "took"],
            Take::Split(_) => ["Split", "split"],
            Take::Pass => ["Use", "used"],
            Take::Forbid(_) => ["Forbid", "forbade"],
        }
    }

    fn object(take: Take) -> String {
        take.to_string()
    }

    fn brief(take: Take) -> String {
        match take {
            Take::From(Source::LEFT, coins) => format!("{coins} from the left"),
            Take::From(Source::RIGHT, coins) => format!("{coins} from the right"),
            Take::From(Source::Both, coins) => format!("{coins} from both"),
            Take::Uneven(taken) => format!("took {taken}"),
            Take::Split(_) => "split".to_owned(),
            Take::Pass => "passed".to_owned(),
            Take::Forbid(blocks) => format!("forbade {}", count(blocks.count() as usize, "move")),
        }
    }

    fn changes_board(take: Take) -> bool {
        !matches!(take, Take::Pass | Take::Forbid(_))
    }

    fn first_hint(win: &Step<Self>) -> String {
        match win.action {
            Take::From(Source::One(pile), _) => format!("Leave the {} alone.", pile.other()),
            Take::From(Source::Both, _) => "Look for the same take from both piles.".to_owned(),
            Take::Uneven(_) => "Look for an unequal take from both piles.".to_owned(),
            Take::Split(_) => "Look for a split.".to_owned(),
            Take::Pass => "The fastest win takes no coin.".to_owned(),
            Take::Forbid(_) => what_to_forbid(win, 0),
        }
    }

    fn second_hint(win: &Step<Self>) -> String {
        match win.action {
            Take::Forbid(_) => what_to_forbid(win, 3),
            Take::Pass => format!("With the pass gone, {} is a losing pair.", win.after.piles),
            _ => format!("Aim for {}.", win.after.piles),
        }
    }

    fn why_lost(&self, at: PilePosition) -> String {
        let piles = at.piles;
        match (at.blocks_due(&self.rules), at.forbidden) {
            (Some(most), _) => {
                let wins = count(threats(self, at).len(), "move");
                format!("From {piles}, {wins} win, and only {most} can be forbidden.")
            }
            (None, Some(_)) => format!("From {piles}, every move that is not forbidden loses."),
            (None, None) => format!("{piles} is a losing pair: every move loses."),
        }
    }

    fn why_over(last: &Step<Self>) -> &'static str {
        let endings = &last.game.rules.endings;
        match (endings.at(last.after.piles), endings) {
            (Some(Outcome::Win), Endings::Listed(_)) => "which is a trap",
            (Some(Outcome::Loss), Endings::Listed(_)) => "which is a haven",
            (Some(Outcome::Win), _) => "and the last coin loses",
            (Some(Outcome::Loss), _) => "which is few enough to win",
            (None, _) if last.after.piles.total() > 0 => "which leaves no move",
            (None, _) => "and the last coin wins",
        }
    }

    fn the_end(at: PilePosition) -> String {
        match at.piles.total() {
            0 => "the last coin".to_owned(),
            _ => format!("the end, at {}", at.piles),
        }
    }

    /// Where several moves are forbidden, each as it would be typed.
    fn unseen(at: PilePosition) -> Option<String> {
        let several = at.forbidden.filter(|blocks| blocks.count() > 1)?;
        Some(format!(
            "Forbidden: {}.",
            several.takes().map(write_take).collect::<Vec<_>>().join(", ")
        ))
    }
}
