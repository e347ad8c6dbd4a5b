//! What another board says: how to move, and what the move in hand would do.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use super::BoardSpread;
use super::hand::Hand;
use crate::coach::MoveValue;
use crate::engine::{Spot, Step, Take};
use crate::game::sentence;
use crate::ui::theme::{GAP, ON_FELT, Type};
use crate::ui::widgets::{self, StripLayout, Text};

/// All that a listener needs to play.
pub(super) fn describe(spot: Spot) -> String {
    let Spot::Shadow(shadow) = spot else { return spot.to_string() };
    let decided = (0..shadow.crossings())
        .filter_map(|it| Some(format!(", {} over at {}", shadow.over(it)?.name(), it + 1)));
    format!("twists of {}{}", Spot::Shadow(shadow.blank()).spaced(), decided.collect::<String>())
}

pub(crate) fn how_to_move(spot: Spot) -> &'static str {
    match spot {
        Spot::Bag(_) => {
            "Pick a lit button. Between two bins it takes a chip from each, and under a bin, two from there."
        }
        Spot::Tiles(_) => "Pick the button under two tiles, to merge, split or swap them.",
        Spot::Shadow(_) => "Pick the strand that goes over, at any open crossing.",
        _ => {
            "In each pile that you take from, pick the coin to leave on top, or the plate for all. Then confirm."
        }
    }
}

/// Whether it wins, if moves are marked.
fn mark(spread: &BoardSpread, step: Step) -> String {
    let prospect =
        (spread.open && spread.marked).then(|| MoveValue::of(spread.game.moment(), step));
    prospect.map(|it| format!(": {}", it.words())).unwrap_or_default()
}

pub(super) fn name(spread: &BoardSpread, step: Step) -> String {
    format!("{} {}, leaving {}{}", step.take.verb(), step.take, step.after, mark(spread, step))
}

/// The move in hand and whether it is legal, or else how to begin one. One that the mouse only
/// hovers on is not gold, and is not spoken.
pub(super) fn label(ui: &Ui, header: Rect, hand: Hand, spread: &BoardSpread, is_hovered: bool) {
    let moment = spread.game.moment();
    let speak = |words: String| {
        if !is_hovered {
            widgets::announce(ui, Id::unique("draft"), header, &words);
        }
    };
    let Some(take) = hand.take else {
        let how = Text::new(how_to_move(moment.spot), Type::Note, ON_FELT.dim).wrapped().centred();
        how.paint(ui, header.inset(GAP, 0.0), Align2::CENTER_CENTER);
        return hand
            .stack
            .into_iter()
            .for_each(|it| speak(format!("How many from pile {}?", it + 1)));
    };
    let (words, spoken, colour) = match moment.check(take) {
        Ok(step) => {
            let words = match step.take {
                Take::Several(taken) => {
                    format!("Take {}, leave {}", taken.joined("·"), step.after.figures())
                }
                Take::Rewrite(it) | Take::Seam(_, it) => format!("{} {it}", step.take.verb()),
                take => format!("{} {take}", take.verb()),
            };
            let is_unpicked = is_hovered && matches!(take, Take::Several(_));
            let colour = if is_unpicked { ON_FELT.text } else { ON_FELT.gold };
            (words + &mark(spread, step), name(spread, step) + "?", colour)
        }
        Err(why) => {
            (sentence(&why.to_string()), format!("Not a move yet: {why}."), ON_FELT.mistake)
        }
    };
    let text = Text::new(&words, Type::Control, colour).wrapped().centred();
    let size = vec2(text.width(ui) + 32.0, header.height()).min(header.size());
    let pill = Rect::from_center_size(header.center(), size);
    widgets::paint_box(ui, pill, pill.height() / 2.0, ON_FELT.ink, colour);
    text.paint(ui, pill.inset(14.0, 2.0), Align2::CENTER_CENTER);
    speak(hand.stack.map(|it| format!("Pile {}. ", it + 1)).unwrap_or_default() + &spoken);
}
