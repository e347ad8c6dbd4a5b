//! The moves of a game, each with its verdict.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Align2, Color32, Id, Margin, Rect, ScrollArea, Ui, UiBuilder};

use crate::coach::{Review, ReviewedMove, Verdict};
use crate::engine::AnyPosition;
use crate::game::Side;
use crate::text::{self, Telling, say};
use crate::ui::theme::{CARD_CORNER, GAP, Look, Palette, TARGET, Type};
use crate::ui::widgets::{self, StripLayout, Text, Tile};

/// Returns the step that was clicked. `scroll` brings the present one into view.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    start: &AnyPosition,
    review: &Review,
    present: usize,
    scroll: bool,
) -> Option<usize> {
    let look = Look::of(ui);
    widgets::paint_card(ui, area, CARD_CORNER);
    let share = (area.height() - 12.0) / (review.moves().len() + 1) as f32;
    let height = share.floor().min(54.0).max(TARGET.max(36.0 * look.text_scale));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("moves").max_rect(area.inset(0.0, 6.0)));
    let scrolled = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(Margin::symmetric(8, 0))
        .show(&mut ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut clicked = None;
            for step in 0..=review.moves().len() {
                let (row, reviewed) = (widgets::row(ui, height), review.move_at(step));
                let is_blunder = reviewed.is_some_and(|it| it.verdict == Verdict::Blunder);
                let edge = if is_blunder { look.colours.mistake } else { look.colours.gold };
                let tile = if step == present { Tile::Chosen(edge) } else { Tile::Row };
                let name = || reviewed.map_or(say!(review_start_spoken, position = start), name);
                if tile.show_at(ui, Id::unique(("step", step)), row, name).clicked() {
                    clicked = Some(step);
                }
                if scroll && step == present {
                    ui.scroll_to_rect_animation(row, Some(Align::Center), ScrollAnimation::none());
                }
                if ui.is_rect_visible(row) {
                    paint_row(ui, row, start, reviewed);
                }
            }
            clicked
        });
    scrolled.inner
}

fn name(reviewed @ &ReviewedMove { number, by, ref what, .. }: &ReviewedMove) -> String {
    let row = say!(
        named_value,
        name = text::tell(what, Telling::Played(by)),
        value = text::verdict(reviewed)
    );
    let number = number.map(|number| say!(review_row_number, block = what.is_block(), number));
    text::sentences([number, Some(row)])
}

fn verdict_colour(reviewed: &ReviewedMove, colours: &Palette) -> Color32 {
    match reviewed.verdict {
        _ if reviewed.is_punished == Some(true) => colours.gold,
        Verdict::Blunder => colours.mistake,
        Verdict::Fastest | Verdict::Slower if reviewed.by.side != Side::Machine => colours.gold,
        _ => colours.dim,
    }
}

fn paint_row(ui: &Ui, row: Rect, start: &AnyPosition, reviewed: Option<&ReviewedMove>) {
    let look = Look::of(ui);
    let colours = look.colours;
    let mut inside = row.inset(GAP + 3.0, 3.0);
    let width = inside.width();
    let number_place = inside.cut_left(width * 0.065, 4.0);
    let (shares, gap) = if start.two_piles().is_some() {
        ([0.35, 0.18], if width < 280.0 { 4.0 } else { GAP })
    } else {
        ([0.26, 0.3], 4.0)
    };
    let [verdict_place, piles_place] = shares.map(|share| inside.cut_right(width * share, gap));
    let piles = reviewed.map_or_else(|| text::label(start), |it| text::label(&it.what.after()));
    Text::new(&piles, Type::Control, colours.text).paint(ui, piles_place, Align2::LEFT_CENTER);
    let Some(reviewed @ ReviewedMove { number, by, what, .. }) = reviewed else {
        Text::new(say!(review_start), Type::Control, colours.text).paint(
            ui,
            inside,
            Align2::LEFT_CENTER,
        );
        return;
    };
    if let Some(number) = number {
        Text::new(&number.to_string(), Type::Note, colours.dim).paint(
            ui,
            number_place,
            Align2::LEFT_CENTER,
        );
    }
    let colour = if matches!(by.side, Side::Machine | Side::PlayerTwo) {
        colours.machine
    } else {
        colours.text
    };
    Text::new(&say!(side_short_name, who = *by), Type::Control, colour).paint(
        ui,
        inside.cut_top(inside.height() / 2.0, 1.0),
        Align2::LEFT_BOTTOM,
    );
    Text::new(&text::tell(what, Telling::Brief), Type::Note, colours.dim).paint(
        ui,
        inside,
        Align2::LEFT_TOP,
    );
    Text::new(&text::verdict(reviewed), Type::Note, verdict_colour(reviewed, colours))
        .wrapped()
        .paint(ui, verdict_place, Align2::RIGHT_CENTER);
}
