//! One step of a game, on the coins and as a path over the board of losing pairs.

use eframe::egui::{Align2, Color32, Id, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo};

use crate::coach::{Review, ReviewedMove, Verdict};
use crate::engine::{AnyPosition, GamePosition, Listed, Outcome, PileGame, PileMove, Take};
use crate::game::Side;
use crate::text::{self, say};
use crate::ui::board::{self, QueenBoard};
use crate::ui::theme::{self, GAP, ON_FELT, Type};
use crate::ui::widgets::{self, StripLayout, Text};

/// As it stood before the move, with that move previewed. Returns that position.
fn paint_before(
    ui: &Ui,
    area: Rect,
    start: &AnyPosition,
    reviewed: Option<&ReviewedMove>,
) -> AnyPosition {
    board::paint_still(ui, area, start, reviewed.map(|it| (&it.what, it.by.side)));
    reviewed.map_or_else(|| start.clone(), |it| it.what.before())
}

/// For a game of two piles, which has its path beside them.
pub(super) fn coins(ui: &Ui, mut area: Rect, start: &AnyPosition, reviewed: Option<&ReviewedMove>) {
    board::paint_felt(ui, area);
    if area.height() > 300.0 {
        let words = match reviewed.and_then(|it| Some((it.by, it.what.on_two_piles()?.take))) {
            Some((by, take)) => text::from_here(by, take),
            None => say!(review_start_caption).to_owned(),
        };
        let caption = area.cut_top(96.0, 0.0).inset(14.0, 14.0);
        Text::new(&words, Type::Note, ON_FELT.text).wrapped().paint(ui, caption, Align2::LEFT_TOP);
    }
    let piles = paint_before(ui, area, start, reviewed);
    widgets::describe(ui, Id::unique("reviewed coins"), area, || {
        say!(piles_picture, position = &piles)
    });
}

pub(super) fn whole_board(
    ui: &Ui,
    area: Rect,
    start: &AnyPosition,
    reviewed: Option<&ReviewedMove>,
) {
    board::paint_felt(ui, area);
    let position = paint_before(ui, area.inset(GAP, GAP), start, reviewed);
    widgets::describe(ui, Id::unique("reviewed board"), area, || {
        say!(board_picture, position = &position)
    });
}

fn colour_of(reviewed: &ReviewedMove) -> Color32 {
    match reviewed.by.side {
        _ if reviewed.verdict == Verdict::Blunder => ON_FELT.mistake,
        Side::Machine | Side::PlayerTwo => ON_FELT.machine,
        Side::You | Side::PlayerOne => ON_FELT.text,
    }
}

/// Returns the step whose square was clicked.
pub(super) fn path(
    ui: &Ui,
    mut area: Rect,
    start: &GamePosition<PileGame>,
    review: &Review,
    present: usize,
) -> Option<usize> {
    board::paint_felt(ui, area);
    if area.height() > 170.0 {
        let key = say!(path_key);
        area.cut_top(4.0, 0.0);
        let place = area.cut_top(32.0, 0.0).inset(GAP, 0.0);
        let kind = if area.width() > 420.0 { Type::Note } else { Type::Tick };
        Text::new(key, kind, ON_FELT.text).wrapped().paint(ui, place, Align2::CENTER_BOTTOM);
    }
    let (game, painter) = (&start.game, ui.painter());
    let chart = QueenBoard::new(ui, area, game.rules.tallest(start.at.piles));
    chart.paint(ui);
    let reviewed = review.move_at(present);
    let now = reviewed.and_then(|it| PileGame::own_step(&it.what));
    let at = now.map_or(start.at, |step| step.after);
    // A pass changes which pairs lose.
    for piles in chart.squares().filter(|&it| game.values_at(at).of(it).outcome == Outcome::Loss) {
        chart.paint_coin(ui, piles);
    }
    let width = chart.line_width();
    let moves: Vec<PileMove> =
        review.moves().iter().filter_map(|it| it.what.on_two_piles()).collect();
    for ((reviewed, &taken), step) in review.moves().iter().zip(&moves).zip(1..) {
        let colour = colour_of(reviewed).gamma_multiply(if step > present { 0.4 } else { 1.0 });
        painter.line(
            chart.route(taken),
            Stroke::new(if step == present { 1.5 * width } else { width }, colour),
        );
        painter.circle_filled(chart.centre(taken.before), 1.2 * width, colour);
    }
    let missed = reviewed.filter(|it| matches!(it.verdict, Verdict::Blunder | Verdict::Slower));
    if let Some(win) =
        missed.and_then(|it| it.best().on_two_piles()).filter(|it| it.after != it.before)
    {
        let stroke = Stroke::new(0.8 * width, ON_FELT.gold);
        painter.line(chart.route(win), Stroke::new(0.8 * width, theme::PLATE));
        painter.extend(Shape::dashed_line(&chart.route(win), stroke, 2.0 * width, 1.5 * width));
        painter.circle_stroke(chart.centre(win.after), chart.pitch * 0.5 + 2.0, stroke);
    }
    if let Some(Take::Forbid(blocks)) = now.map(|step| step.action) {
        for square in blocks.takes().flat_map(|take| take.apply(at.piles)) {
            board::paint_cross(painter, chart.centre(square), chart.pitch * 0.3);
        }
    }
    let here = at.piles;
    let colour = reviewed.map_or(ON_FELT.text, colour_of);
    painter.circle(
        chart.centre(here),
        (chart.pitch * 0.24).max(3.5),
        colour,
        Stroke::new(1.5, theme::PLATE),
    );

    let response = ui.interact(area, Id::unique("path"), Sense::CLICK);
    let name = || say!(path_picture, here);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let point = response.interact_pointer_pos().filter(|_| response.clicked())?;
    let squares = [start.at.piles].into_iter().chain(moves.iter().map(|it| it.after));
    let distances = squares.map(|piles| chart.centre(piles).distance(point)).enumerate();
    let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
    nearest
        .filter(|&(_, distance)| distance <= chart.pitch.max(theme::TARGET / 2.0))
        .map(|(step, _)| step)
}
