//! What lies over the cells' colours: coins and numbers up close, the axes, lines and moves.

use std::f32::consts::GOLDEN_RATIO;
use std::ops::Range;

use eframe::egui::{
    Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::camera::Projection;
use super::style::Style;
use super::tables::MapTables;
use crate::engine::{Outcome, Piles};
use crate::export::Shade;
use crate::ui::board::paint_cross;
use crate::ui::theme::{self, FELT_MARK, GOLD, Look, ON_FELT, Type};
use crate::ui::widgets::Text;
use crate::ui::widgets::coin::Face;

/// From this pitch up, cells have borders and a losing one is a coin.
const CLOSE: f32 = 12.0;

/// The room that an axis's numbers need.
pub(super) fn label_size(ui: &Ui) -> Vec2 {
    number_size(ui, 4000)
}

pub(super) fn number_size(ui: &Ui, pile: u32) -> Vec2 {
    Text::new(&pile.to_string(), Type::Tick, FELT_MARK).size(ui)
}

/// The side of a cell that holds a number of so many digits.
pub(super) fn numbered_pitch(ui: &Ui, digits: u32) -> f32 {
    label_size(ui).x * digits.max(2) as f32 / 4.0 + 8.0
}

pub(super) fn paint_cells(
    ui: &Ui,
    painter: &Painter,
    projection: Projection,
    tables: &MapTables,
    style: Style,
) {
    if projection.pitch < CLOSE {
        return;
    }
    let [lefts, rights] = projection.in_view();
    let border = Stroke::new(1.0, theme::PLATE.gamma_multiply(0.45));
    for left in lefts.clone() {
        painter.vline(
            projection.square(Piles::new(left, 0), 1).left(),
            projection.board.y_range(),
            border,
        );
    }
    for right in rights.clone() {
        painter.hline(
            projection.board.x_range(),
            projection.square(Piles::new(0, right), 1).bottom(),
            border,
        );
    }
    let cells = lefts.flat_map(|left| rights.clone().map(move |right| Piles::new(left, right)));
    let cells = cells.filter(|&cell| tables.holds(cell));
    let largest = cells.clone().map(|cell| tables.value(style, cell)).max().unwrap_or(0);
    let has_numbers =
        style.has_numbers() && projection.pitch >= numbered_pitch(ui, largest.max(1).ilog10() + 1);
    let font = Look::of(ui).font(if projection.pitch > 56.0 { Type::Body } else { Type::Tick });
    for cell in cells {
        let (shade, centre) = (tables.shade(style, cell), projection.centre(cell));
        let is_compared = style
            .compared
            .is_some_and(|shift| tables.compared(shift, cell.left) == Some(cell.right));
        if shade == Shade::LOSING && !style.automaton {
            painter.rect_filled(projection.square(cell, 1), 0.0, theme::PLATE);
            let radii = Vec2::splat(projection.pitch * 0.47);
            Face { centre, radii, metal: &GOLD, opacity: 1.0 }.paint(painter);
        }
        if is_compared {
            let (square, stroke) =
                (projection.square(cell, 1), Stroke::new(2.0, theme::shade(Shade::COMPARED)));
            painter.rect_stroke(square, 0.0, stroke, StrokeKind::Inside);
        }
        if let Some(outcome) = tables.plan.rules.rules.endings.at(cell) {
            match outcome {
                Outcome::Win => paint_cross(painter, centre, projection.pitch * 0.25),
                Outcome::Loss => {
                    painter.circle_filled(centre, projection.pitch * 0.16, theme::PLATE);
                }
            }
        } else if has_numbers {
            let ink = theme::ink_on(if is_compared && shade != Shade::LOSING {
                Shade::COMPARED
            } else {
                shade
            });
            let number =
                painter.layout_no_wrap(tables.value(style, cell).to_string(), font.clone(), ink);
            let place = Rect::from_center_size(centre, number.size());
            // Part of a number would pass for another.
            if projection.board.contains_rect(place) {
                painter.galley(place.min, number, ink);
            }
        }
    }
}

/// Round numbers below the board and to its left, as many as have room.
pub(super) fn paint_axes(ui: &Ui, projection: Projection) {
    let [lefts, rights] = projection.in_view();
    let size = label_size(ui).max(number_size(ui, lefts.end.max(rights.end)));
    let width = numbered_pitch(ui, lefts.end.max(rights.end).ilog10() + 1);
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let step = steps
        .find(|&step| step as f32 * projection.pitch >= width * if step > 1 { 1.5 } else { 1.0 });
    let Some(step) = step else { return };
    let marked =
        |piles: Range<u32>| (piles.start.next_multiple_of(step)..piles.end).step_by(step as usize);
    let label = |pile: u32, at, align: Align2| {
        Text::new(&pile.to_string(), Type::Tick, FELT_MARK).paint(
            ui,
            align.anchor_size(at, size * 1.2),
            align,
        );
    };
    for left in marked(lefts) {
        let x = projection.centre(Piles::new(left, 0)).x;
        if projection.board.x_range().contains(x) {
            label(left, pos2(x, projection.board.bottom() + 3.0), Align2::CENTER_TOP);
        }
    }
    for right in marked(rights) {
        let y = projection.centre(Piles::new(0, right)).y;
        if projection.board.y_range().contains(y) {
            label(right, pos2(projection.board.left() - 5.0, y), Align2::RIGHT_CENTER);
        }
    }
}

/// Dashed, so that the losing cells show through.
pub(super) fn paint_lines(painter: &Painter, projection: Projection) {
    let (origin, board) = (projection.centre(Piles::new(0, 0)), projection.board);
    for slope in [GOLDEN_RATIO, 1.0 / GOLDEN_RATIO] {
        let across_at = |y: f32| (origin.y - y) / slope;
        let from = (board.left() - origin.x).max(across_at(board.bottom())).max(0.0);
        let to = (board.right() - origin.x).min(across_at(board.top()));
        if from < to {
            let ends = [from, to].map(|across| origin + vec2(across, -across * slope));
            painter.extend(Shape::dashed_line(
                &ends,
                Stroke::new(1.0, theme::shade(Shade::LINE)),
                7.0,
                9.0,
            ));
        }
    }
}

pub(super) fn paint_selection(
    painter: &Painter,
    projection: Projection,
    cell: Piles,
    wins: &[Piles],
) {
    let radius = (projection.pitch / 2.0).max(5.0);
    // Light on dark, so that it shows on any shade.
    for stroke in [Stroke::new(4.0, theme::PLATE), Stroke::new(2.0, ON_FELT.text)] {
        for &win in wins {
            let (from, to) = (projection.centre(cell), projection.centre(win));
            if from.distance(to) > 2.0 * radius + 2.0 {
                let edge = (to - from).normalized() * radius;
                painter.line_segment(
                    [from + edge, to - edge],
                    Stroke::new(stroke.width - 1.0, stroke.color),
                );
            }
            painter.circle_stroke(to, radius, stroke);
        }
        outline(painter, projection, cell, stroke);
    }
}

pub(super) fn paint_hover(painter: &Painter, projection: Projection, cell: Piles) {
    outline(
        painter,
        projection,
        cell,
        Stroke::new(1.0, Color32::gamma_multiply(ON_FELT.text, 0.7)),
    );
}

fn outline(painter: &Painter, projection: Projection, cell: Piles, stroke: Stroke) {
    let square =
        Rect::from_center_size(projection.centre(cell), Vec2::splat(projection.pitch.max(10.0)));
    painter.rect_stroke(square, 2.0, stroke, StrokeKind::Middle);
}
