//! What lies on the felt above the coins: previews in words, the touch confirmation, the result.

use eframe::egui::{Align2, Color32, Id, Rect, Sense, Ui, pos2, vec2};

use super::draft::Draft;
use crate::engine::{Pile, Piles, Source, Take};
use crate::game::{Side, Sitting, count};
use crate::ui::board::{Aim, Geometry, take_name};
use crate::ui::theme::{CARD_CORNER, CONTROL_CORNER, GAP, Look, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Carve, Icon, Text};

fn preview_words(take: Take, piles: Piles) -> (String, Color32) {
    let from = if take.source == Source::Both { " from both" } else { "" };
    match take.apply(piles) {
        Ok(after) => (
            format!("Take {}{from}, leave {} · {}", take.coins, after.left, after.right),
            ON_FELT.gold,
        ),
        Err(_) => (take_name(take, piles), ON_FELT.mistake),
    }
}

pub(super) fn hover_label(ui: &Ui, geometry: &Geometry, aim: Aim, piles: Piles) {
    let (take, label) = match aim {
        Aim::Take(take) => (take, preview_words(take, piles)),
        Aim::TopCoin(pile) => (
            Take::new(Source::One(pile), 0),
            ("The top coin takes nothing".to_owned(), ON_FELT.dim),
        ),
    };
    pill(ui, geometry, take, piles, label);
}

/// The keyboard's move so far, for eyes and ears.
pub(super) fn draft_label(ui: &Ui, geometry: &Geometry, draft: Draft, piles: Piles) {
    let (spoken, label) = match draft.take() {
        Some(take) => (format!("{}?", take_name(take, piles)), preview_words(take, piles)),
        None => {
            let question = format!("How many from {}?", draft.source);
            (question.clone(), (question, ON_FELT.text))
        }
    };
    let take =
        draft.take().filter(|take| take.apply(piles).is_ok()).unwrap_or(Take::new(draft.source, 0));
    let place = pill(ui, geometry, take, piles, label);
    widgets::announce(ui, Id::unique("draft"), place, &spoken);
}

/// Beside the coins that would go if there is room, else at the top of the felt.
fn pill(ui: &Ui, geometry: &Geometry, take: Take, piles: Piles, label: (String, Color32)) -> Rect {
    const CLEARANCE: f32 = 26.0;
    let (words, colour) = label;
    let text = Text::new(&words, Type::Control, colour);
    let area = geometry.area.inset(GAP, GAP);
    let size = (text.size(ui) + vec2(32.0, 16.0)).min(area.size());
    let pile = match take.source {
        Source::One(pile) => pile,
        Source::Both => Pile::Right,
    };
    let side = if pile == Pile::Left { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let clearance =
        vec2(Geometry::outward(pile) * (CLEARANCE * Look::of(ui).text_scale + 20.0), 0.0);
    let anchor = geometry.beside(pile, piles.get(pile).saturating_sub(take.coins)) + clearance;
    let beside = side.anchor_size(pos2(anchor.x, anchor.y.max(area.top() + size.y / 2.0)), size);
    let place = if area.expand(0.5).contains_rect(beside) {
        beside
    } else {
        Align2::CENTER_TOP.align_size_within_rect(size, area)
    };
    widgets::paint_box(ui, place, place.height() / 2.0, ON_FELT.ink, colour);
    text.paint(ui, place.inset(10.0, 0.0), Align2::CENTER_CENTER);
    place
}

pub(super) enum Confirmation {
    Step(i32),
    Play(Take),
}

/// −, + and "Take 5", over the other pile so that the chosen coins stay in view.
pub(super) fn confirm(
    ui: &Ui,
    geometry: &Geometry,
    draft: Draft,
    piles: Piles,
) -> Option<Confirmation> {
    const SPACING: f32 = 3.0;
    let take = draft.take()?;
    let after = take.apply(piles).ok()?;
    let scale = Look::of(ui).text_scale;
    let corner = if take.source == Source::LEFT { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
    let size =
        vec2(2.0 * TARGET + 68.0 * scale + 4.0 * SPACING, TARGET + 22.0 * scale + 2.0 * SPACING);
    let reach = geometry.area.inset((geometry.area.width() / 2.0 - 300.0).max(5.0), 5.0);
    let panel = corner.align_size_within_rect(size, reach);
    // A tap that misses a button must not fall through to the coins.
    ui.interact(panel, Id::unique("confirm"), Sense::CLICK | Sense::DRAG);
    widgets::paint_box(ui, panel, CONTROL_CORNER + SPACING, ON_FELT.ink, ON_FELT.line);

    let mut caption = panel.inset(SPACING, SPACING);
    let mut row = caption.carve_top(TARGET, 0.0);
    let leaves = format!("leaves {} · {}", after.left, after.right);
    Text::new(&leaves, Type::Note, ON_FELT.text).paint(ui, caption, Align2::CENTER_CENTER);
    let (label, name) =
        (format!("Take {}", take.coins), format!("Confirm: {}", take_name(take, piles)));
    let fewer = Button::icon(Icon::Minus, "One coin fewer").enabled(take.coins > 1);
    let more =
        Button::icon(Icon::Plus, "One coin more").enabled(take.coins < take.source.most(piles));
    let play = Button::new(&label).named(&name).with_id(Id::unique("confirm take")).main();
    let (fewer_place, more_place) =
        (row.carve_left(TARGET, SPACING), row.carve_right(TARGET, SPACING));
    let mut answer = None;
    for (button, place, meaning) in [
        (fewer, fewer_place, Confirmation::Step(-1)),
        (play, row, Confirmation::Play(take)),
        (more, more_place, Confirmation::Step(1)),
    ] {
        if button.on_felt().show_at(ui, place).clicked() {
            answer = Some(meaning);
        }
    }
    answer
}

/// The result, on the empty felt. The message under the board says it to a screen reader.
pub(super) fn result(ui: &Ui, felt: Rect, sitting: &Sitting) {
    let Some(winner) = sitting.winner() else { return };
    let (headline, colour) = match winner {
        Side::You if sitting.won_at_par() => ("You win at par".to_owned(), ON_FELT.gold),
        Side::You => ("You win".to_owned(), ON_FELT.gold),
        Side::PlayerOne => (format!("{} wins", winner.name()), ON_FELT.gold),
        Side::Machine | Side::PlayerTwo => (format!("{} wins", winner.name()), ON_FELT.machine),
    };
    let detail = match (sitting.earnings(), sitting.par()) {
        (Some(earned), _) => format!("+{earned} to your score"),
        (None, Some(par)) if winner == Side::Machine => {
            format!("This start can be won in {}.", count(par, "move"))
        }
        (None, None) if winner == Side::Machine => {
            "No play could have saved this start.".to_owned()
        }
        (None, _) if sitting.seats().two_players() => {
            format!("after {} in all", count(sitting.human_moves(), "move"))
        }
        (None, _) => format!("in {}", count(sitting.human_moves(), "move")),
    };
    let (headline, detail) =
        (Text::new(&headline, Type::Banner, colour), Text::new(&detail, Type::Body, ON_FELT.text));
    let (top, bottom) = (headline.size(ui), detail.size(ui));
    let size = vec2(top.x.max(bottom.x) + 64.0, top.y + bottom.y + 40.0)
        .min(felt.inset(16.0, 0.0).size() * vec2(1.0, 0.5));
    let card = Rect::from_center_size(felt.lerp_inside(vec2(0.5, 0.33)), size);
    widgets::paint_box(ui, card, CARD_CORNER, ON_FELT.ink, colour.gamma_multiply(0.6));
    let mut inside = card.inset(16.0, size.y * 0.13);
    headline.paint(ui, inside.carve_top(inside.height() * 0.64, 0.0), Align2::CENTER_CENTER);
    detail.paint(ui, inside, Align2::CENTER_CENTER);
}
