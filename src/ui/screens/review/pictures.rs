//! One step of a game, on the coins and as a path over the board of losing pairs.

use eframe::egui::{Align2, Color32, Id, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo};

use crate::coach::{Review, ReviewedMove, Verdict};
use crate::engine::{Outcome, Piles, Step, Take};
use crate::game::{GameRecord, Side};
use crate::ui::other_boards::{Pose, Preview, picture};
use crate::ui::piles::{self, Chart, CoinPiles, Geometry, Lift};
use crate::ui::theme::{self, GAP, Look, ON_FELT, Type};
use crate::ui::widgets::{self, StripLayout, Text};

/// The coins as they stood before the move, with those that it took lifted.
pub(super) fn coins(ui: &Ui, mut area: Rect, start: Piles, reviewed: Option<ReviewedMove>) {
    piles::paint_felt(ui, area);
    if area.height() > 300.0 {
        let words = match reviewed {
            Some(it) => format!(
                "From here, {} {} {}.",
                it.by.lower_name(),
                it.what.take.past_verb(),
                it.what.take
            ),
            None => "The start.".to_owned(),
        };
        let caption = area.cut_top(96.0, 0.0).inset(14.0, 14.0);
        Text::new(&words, Type::Note, ON_FELT.text).wrapped().paint(ui, caption, Align2::LEFT_TOP);
    }
    let piles = reviewed.map_or(start, |it| it.what.before.piles());
    let lift = reviewed
        .map(|it| Lift { after: it.what.after.piles(), by_machine: it.by == Side::Machine });
    let geometry = Geometry::for_show(area, start, Look::of(ui).text_scale);
    CoinPiles { geometry: &geometry, piles, offer: None, lift, outline: None }.paint(ui);
    widgets::describe(ui, Id::unique("reviewed coins"), area, || format!("The piles: {piles}"));
}

/// As it stood before the move, with that move previewed.
pub(super) fn another_board(
    ui: &Ui,
    area: Rect,
    game: &GameRecord,
    reviewed: Option<ReviewedMove>,
) {
    piles::paint_felt(ui, area);
    let spot = reviewed.map_or(game.start(), |it| it.what.before);
    let preview =
        reviewed.map(|it| Preview { take: it.what.take, by_machine: it.by == Side::Machine });
    picture(ui, area.inset(GAP, GAP), game.rules(), game.start())
        .paint(ui, Pose { preview, ..Pose::still(spot) });
    widgets::describe(ui, Id::unique("reviewed board"), area, || format!("The board: {spot}"));
}

fn colour_of(reviewed: ReviewedMove) -> Color32 {
    match reviewed.by {
        _ if reviewed.verdict == Verdict::Blunder => ON_FELT.mistake,
        Side::Machine | Side::PlayerTwo => ON_FELT.machine,
        Side::You | Side::PlayerOne => ON_FELT.text,
    }
}

/// Returns the step whose square was clicked.
pub(super) fn path(
    ui: &Ui,
    mut area: Rect,
    game: &GameRecord,
    review: &Review,
    present: usize,
) -> Option<usize> {
    piles::paint_felt(ui, area);
    if area.height() > 170.0 {
        let key = "Coins are losing pairs: move onto one. A ring is a missed win.";
        area.cut_top(4.0, 0.0);
        let place = area.cut_top(32.0, 0.0).inset(GAP, 0.0);
        let kind = if area.width() > 420.0 { Type::Note } else { Type::Tick };
        Text::new(key, kind, ON_FELT.text).wrapped().paint(ui, place, Align2::CENTER_BOTTOM);
    }
    let (chart, painter) = (Chart::new(ui, area, game.tallest()), ui.painter());
    chart.paint(ui);
    // A pass changes which pairs lose.
    let (start, rules) =
        (game.start().piles(), game.moments().nth(present).map_or(game.rules(), |it| it.rules));
    for piles in chart.squares().filter(|&it| rules.value(it).outcome == Outcome::Loss) {
        chart.paint_coin(ui, piles);
    }
    let width = chart.line_width();
    for (&reviewed, step) in review.moves().iter().zip(1..) {
        let colour = colour_of(reviewed).gamma_multiply(if step > present { 0.4 } else { 1.0 });
        painter.line(
            chart.route(reviewed.what.on_piles()),
            Stroke::new(if step == present { 1.5 * width } else { width }, colour),
        );
        painter.circle_filled(chart.centre(reviewed.what.before.piles()), 1.2 * width, colour);
    }
    let reviewed = review.move_at(present);
    let missed = reviewed.filter(|it| matches!(it.verdict, Verdict::Blunder | Verdict::Slower));
    if let Some(win) =
        missed.and_then(|it| it.better).filter(|it| it.after != it.before).map(Step::on_piles)
    {
        let stroke = Stroke::new(0.8 * width, ON_FELT.gold);
        painter.line(chart.route(win), Stroke::new(0.8 * width, theme::PLATE));
        painter.extend(Shape::dashed_line(&chart.route(win), stroke, 2.0 * width, 1.5 * width));
        painter.circle_stroke(chart.centre(win.after), chart.pitch * 0.5 + 2.0, stroke);
    }
    let forbidden = reviewed.and_then(|it| {
        if let Take::Forbid(blocks) = it.what.take {
            Some((blocks, it.what.before.piles()))
        } else {
            None
        }
    });
    for square in forbidden
        .into_iter()
        .flat_map(|(blocks, from)| blocks.takes().flat_map(move |it| it.apply(from)))
    {
        piles::paint_cross(painter, chart.centre(square), chart.pitch * 0.3);
    }
    let here = reviewed.map_or(start, |it| it.what.after.piles());
    let colour = reviewed.map_or(ON_FELT.text, colour_of);
    painter.circle(
        chart.centre(here),
        (chart.pitch * 0.24).max(3.5),
        colour,
        Stroke::new(1.5, theme::PLATE),
    );

    let response = ui.interact(area, Id::unique("path"), Sense::CLICK);
    let name = || format!("The game’s path over the losing pairs, at {here}");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let point = response.interact_pointer_pos().filter(|_| response.clicked())?;
    let squares = [start].into_iter().chain(review.moves().iter().map(|it| it.what.after.piles()));
    let distances = squares.map(|piles| chart.centre(piles).distance(point)).enumerate();
    let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
    nearest
        .filter(|&(_, distance)| distance <= chart.pitch.max(theme::TARGET / 2.0))
        .map(|(step, _)| step)
}
