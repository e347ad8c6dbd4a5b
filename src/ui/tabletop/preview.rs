//! A move before it is made: its label on the felt, and the buttons that confirm a finger's choice.

use eframe::egui::{Align2, Color32, Id, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::draft::Draft;
use crate::engine::{Pile, Piles, Source, Take};
use crate::game::Move;
use crate::ui::board::{Aim, Chart, Geometry, Offer, take_name};
use crate::ui::theme::{CONTROL_CORNER, GAP, Look, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Carve, Icon, Text};

/// The picture that a preview lies on, and must not hide the move in.
#[derive(Clone, Copy)]
pub(super) enum Ground<'a> {
    Coins(&'a Geometry),
    Queen(&'a Chart),
}

impl Ground<'_> {
    fn area(self) -> Rect {
        match self {
            Self::Coins(geometry) => geometry.area,
            Self::Queen(chart) => chart.area,
        }
    }

    fn place_label(self, ui: &Ui, size: Vec2, take: Take, piles: Piles) -> Rect {
        const CLEARANCE: f32 = 26.0;
        let area = self.area().inset(GAP, GAP);
        let geometry = match self {
            Self::Coins(geometry) => geometry,
            Self::Queen(chart) => return clear_corner(chart, area, size, take.source, piles),
        };
        let pile = match take.source {
            Source::One(pile) => pile,
            Source::Both => Pile::Right,
        };
        let side = if pile == Pile::Left { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let clearance =
            vec2(Geometry::outward(pile) * (CLEARANCE * Look::of(ui).text_scale + 20.0), 0.0);
        let anchor = geometry.beside(pile, piles.get(pile).saturating_sub(take.coins)) + clearance;
        let beside =
            side.anchor_size(pos2(anchor.x, anchor.y.max(area.top() + size.y / 2.0)), size);
        if area.expand(0.5).contains_rect(beside) {
            beside
        } else {
            Align2::CENTER_TOP.align_size_within_rect(size, area)
        }
    }

    /// Over the other pile, so that the chosen coins stay in view.
    fn place_panel(self, size: Vec2, source: Source, piles: Piles) -> Rect {
        let reach = self.area().inset((self.area().width() / 2.0 - 300.0).max(5.0), 5.0);
        let corner = if source == Source::LEFT { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
        match self {
            Self::Coins(_) => corner.align_size_within_rect(size, reach),
            Self::Queen(chart) => {
                clear_corner(chart, self.area().inset(5.0, 5.0), size, source, piles)
            }
        }
    }
}

/// The corner that is farthest from the line that the queen would walk.
fn clear_corner(chart: &Chart, area: Rect, size: Vec2, source: Source, piles: Piles) -> Rect {
    let clearance = |place: &Rect| {
        let line = Move::all_from(piles).filter(|it| it.take.source == source).map(|it| it.after);
        line.chain([piles])
            .map(|it| place.distance_to_pos(chart.centre(it)))
            .fold(f32::MAX, f32::min)
    };
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];
    let places = corners.map(|corner| corner.align_size_within_rect(size, area));
    places.into_iter().max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or(area)
}

fn preview_words(take: Take, offer: Offer) -> (String, Color32) {
    let from = if take.source == Source::Both { " from both" } else { "" };
    match take.apply(offer.piles) {
        Ok(after) => {
            let words = format!("Take {}{from}, leave {}", take.coins, after.figures());
            let prospect = offer.prospect(take).map(|it| format!("\n{}", it.words()));
            (words + prospect.as_deref().unwrap_or_default(), ON_FELT.gold)
        }
        Err(_) => (take_name(take, offer.piles), ON_FELT.mistake),
    }
}

pub(super) fn hover_label(ui: &Ui, ground: Ground, aim: Aim, offer: Offer) {
    let (take, label) = match aim {
        Aim::Take(take) => (take, preview_words(take, offer)),
        Aim::TopCoin(pile) => (
            Take::new(Source::One(pile), 0),
            ("The top coin takes nothing".to_owned(), ON_FELT.dim),
        ),
        Aim::Queen | Aim::OutOfReach => return,
    };
    pill(ui, ground, take, offer.piles, label);
}

/// The keyboard's move so far, for eyes and ears.
pub(super) fn draft_label(ui: &Ui, ground: Ground, draft: Draft, offer: Offer) {
    let piles = offer.piles;
    let (spoken, label) = match draft.take() {
        Some(take) => {
            (offer.with_prospect(take_name(take, piles), take) + "?", preview_words(take, offer))
        }
        None => {
            let question = format!("How many from {}?", draft.source);
            (question.clone(), (question, ON_FELT.text))
        }
    };
    let take =
        draft.take().filter(|take| take.apply(piles).is_ok()).unwrap_or(Take::new(draft.source, 0));
    let place = pill(ui, ground, take, piles, label);
    widgets::announce(ui, Id::unique("draft"), place, &spoken);
}

fn pill(ui: &Ui, ground: Ground, take: Take, piles: Piles, label: (String, Color32)) -> Rect {
    let (words, colour) = label;
    let text = Text::new(&words, Type::Control, colour);
    let size = (text.size(ui) + vec2(32.0, 16.0)).min(ground.area().inset(GAP, GAP).size());
    let place = ground.place_label(ui, size, take, piles);
    widgets::paint_box(ui, place, (place.height() / 2.0).min(20.0), ON_FELT.ink, colour);
    text.paint(ui, place.inset(10.0, 0.0), Align2::CENTER_CENTER);
    place
}

pub(super) enum Confirmation {
    Step(i32),
    Play(Take),
}

/// −, + and "Take 5".
pub(super) fn confirm(ui: &Ui, ground: Ground, draft: Draft, offer: Offer) -> Option<Confirmation> {
    const SPACING: f32 = 3.0;
    let (take, piles) = (draft.take()?, offer.piles);
    let after = take.apply(piles).ok()?;
    let scale = Look::of(ui).text_scale;
    let size =
        vec2(2.0 * TARGET + 68.0 * scale + 4.0 * SPACING, TARGET + 22.0 * scale + 2.0 * SPACING);
    let panel = ground.place_panel(size, take.source, piles);
    // A tap that misses a button must not fall through to the coins.
    ui.interact(panel, Id::unique("confirm"), Sense::CLICK | Sense::DRAG);
    widgets::paint_box(ui, panel, CONTROL_CORNER + SPACING, ON_FELT.ink, ON_FELT.line);

    let mut caption = panel.inset(SPACING, SPACING);
    let mut row = caption.carve_top(TARGET, 0.0);
    let mark = offer.prospect(take).map(|it| format!(": {}", it.mark())).unwrap_or_default();
    let leaves = format!("leaves {}{mark}", after.figures());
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
