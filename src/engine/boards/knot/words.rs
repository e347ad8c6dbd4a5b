//! The words of the knotting game.

use super::{Crossing, KnotGame, Role, Shadow};
use crate::engine::model::{Game, Judgement, Spacing, Step, Wording};
use crate::engine::words::{count, listed};

/// Why a finished diagram is a knot, or is not.
fn reason(shadow: Shadow) -> String {
    let signed = |numbers: &Vec<i32>| -> Vec<_> {
        numbers.iter().map(|it| it.to_string().replace('-', "−")).collect()
    };
    let lists: Vec<_> =
        shadow.net_twists().iter().map(|it| format!("({})", signed(it).join(", "))).collect();
    let (fractions, close) = match lists.len() {
        1 => ("a continued fraction with the numerator", "Only 1 or −1 comes undone"),
        _ => ("continued fractions with the numerators", "To come undone, each must be 1 or −1"),
    };
    let (lists, numerators) = (lists.join(" + "), listed(signed(&shadow.numerators())));
    format!("The net twists {lists} make {fractions} {numerators}. {close}.")
}

impl Wording for KnotGame {
    fn say(at: Shadow) -> String {
        match at.open().count() {
            0 => "no open crossing".to_owned(),
            open => count(open, "open crossing"),
        }
    }

    fn label(at: Shadow) -> String {
        format!("{} open", at.open().count())
    }

    fn tally(at: Shadow) -> (&'static str, u32) {
        ("Open", at.open().count() as u32)
    }

    fn verbs(_: Crossing) -> [&'static str; 2] {
        ["Put", "put"]
    }

    fn object(Crossing { index, over }: Crossing) -> String {
        format!("the {} strand over at crossing {}", over.name(), index + 1)
    }

    fn brief(Crossing { index, over }: Crossing) -> String {
        format!("{} at {}", over.name(), index + 1)
    }

    fn first_hint(win: &Step<Self>) -> String {
        let mut regions = win.before.summands().into_iter().flatten();
        match regions.find(|it| it.contains(&win.action.index)).filter(|it| it.len() > 1) {
            Some(twist) => {
                format!("Look at the twist of crossings {} to {}.", twist.start + 1, twist.end)
            }
            None => "Look for a crossing that is a twist by itself.".to_owned(),
        }
    }

    fn second_hint(win: &Step<Self>) -> String {
        format!("Look at crossing {}.", win.action.index + 1)
    }

    fn judgement(at: Shadow) -> Option<Judgement> {
        let verdict =
            |winner| if winner == Role::Knotter { "It is a knot." } else { "It is the unknot." };
        at.is_finished().then(|| Judgement { verdict: verdict(at.winner()), reason: reason(at) })
    }

    fn unseen(at: Shadow) -> Option<String> {
        let diagram = Self::write_position(at, Spacing::Terminal);
        (!at.is_finished()).then(|| format!("The diagram is {diagram}."))
    }
}
