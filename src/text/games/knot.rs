//! The words of the knotting game.

use super::{Telling, Words};
use crate::engine::boards::knot::{IllegalCrossing, KnotGame, Shadow, Strand};
use crate::engine::{Game, Spacing, Step};
use crate::text::common::all_of;
use crate::text::messages::{key, say};

impl From<Strand> for key::Strand {
    fn from(strand: Strand) -> Self {
        if strand == Strand::Falling { Self::Falling } else { Self::Rising }
    }
}

/// Why a finished diagram is a knot, or is not.
fn reason(shadow: Shadow) -> String {
    let signed = |numbers: &Vec<i32>| -> Vec<_> {
        numbers.iter().map(|it| it.to_string().replace('-', "−")).collect()
    };
    let lists: Vec<_> =
        shadow.net_twists().iter().map(|it| format!("({})", signed(it).join(", "))).collect();
    let numerators = all_of(signed(&shadow.numerators()));
    say!(knot_reason, parts = lists.len(), twists = lists.join(" + "), numerators)
}

impl Words for KnotGame {
    fn position(at: Shadow) -> String {
        say!(knot_position, open = at.open().count())
    }

    fn label(at: Shadow) -> String {
        say!(knot_label, open = at.open().count())
    }

    fn tally(at: Shadow) -> (&'static str, u32) {
        (say!(knot_tally), at.open().count() as u32)
    }

    fn tell(step: &Step<Self>, telling: Telling) -> String {
        let (strand, crossing, after) =
            (step.action.over, step.action.index + 1, Self::position(step.after));
        match telling {
            Telling::Order => say!(knot_order, strand, crossing, after),
            Telling::ShortOrder => say!(knot_short_order, strand, crossing),
            Telling::Brief => say!(knot_brief, strand, crossing),
            Telling::Played(who) => say!(knot_played, who, strand, crossing, after),
            Telling::Blunder(who) => {
                say!(knot_blunder, who, opponent = who.opponent(), strand, crossing, after)
            }
            Telling::Last(_) => say!(knot_verdict, role = step.after.winner()),
        }
    }

    fn why_illegal(why: &IllegalCrossing) -> String {
        match *why {
            IllegalCrossing::PastTheLast(crossings) => say!(knot_past_the_last, crossings),
            IllegalCrossing::Decided(index) => say!(knot_decided, crossing = index + 1),
        }
    }

    fn how_to_write(&self, _: Shadow) -> String {
        say!(knot_notation).to_owned()
    }

    fn first_hint(win: &Step<Self>) -> String {
        let mut regions = win.before.summands().into_iter().flatten();
        match regions.find(|it| it.contains(&win.action.index)).filter(|it| it.len() > 1) {
            Some(twist) => say!(knot_hint_twist, first = twist.start + 1, last = twist.end),
            None => say!(knot_hint_alone).to_owned(),
        }
    }

    fn second_hint(win: &Step<Self>) -> String {
        say!(knot_hint_crossing, crossing = win.action.index + 1)
    }

    fn judgement(at: Shadow) -> Option<[String; 2]> {
        at.is_finished().then(|| [reason(at), say!(knot_verdict, role = at.winner())])
    }

    fn unseen_at_a_terminal(at: Shadow) -> Option<String> {
        (!at.is_finished())
            .then(|| say!(knot_diagram, diagram = Self::write_position(at, Spacing::Terminal)))
    }
}
