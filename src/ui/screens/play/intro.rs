//! The three lines that a first start shows on the felt.

use eframe::egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::ui::theme::{CONTROL_CORNER, GAP, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Carve, Icon, Text};

const LINES: [&str; 3] = [
    "Take any number from one pile, or the same from both.",
    "Pick the coin to leave on top, or a number to take from both.",
    "Whoever takes the last coin wins. Every deal can be won.",
];

const SHORT_LINES: [&str; 3] = [
    "Take from one pile, or equally from both.",
    "Pick a coin, and those above it go.",
    "Whoever takes the last coin wins.",
];

/// Takes its room from the top of `felt`, and returns whether it was dismissed.
pub(super) fn show(ui: &Ui, felt: &mut Rect) -> bool {
    const PADDING: f32 = 12.0;
    let wide = felt.width() >= 640.0;
    let (words, kind) = if wide { (LINES, Type::Body) } else { (SHORT_LINES, Type::Note) };
    let close =
        if wide { Button::new("Got it") } else { Button::icon(Icon::Close, "Got it").quiet() };
    let lines = words.map(|line| Text::new(line, kind, ON_FELT.text).wrapped());
    let widest = lines.iter().map(|line| line.width(ui)).fold(0.0, f32::max);
    let frills = close.width(ui) + if wide { 4.0 * PADDING } else { PADDING };
    let text_width = (felt.width() - 2.0 * GAP - frills).min(widest + 1.0);
    let heights = lines.map(|line| line.height(ui, text_width) + 3.0);
    let wanted: f32 = heights.iter().sum();
    // The coins keep at least half of the felt.
    let text_height = wanted.min(felt.height() * 0.5 - 3.0 * GAP).max(1.0);

    felt.carve_top(GAP, 0.0);
    let strip = felt.carve_top(text_height + 2.0 * GAP, 0.0);
    let mut card = Rect::from_center_size(
        strip.center(),
        vec2((text_width + frills).max(0.0), strip.height()),
    );
    ui.painter().rect(
        card,
        CONTROL_CORNER,
        ON_FELT.ink,
        Stroke::new(1.0, ON_FELT.line),
        StrokeKind::Inside,
    );
    let margin = if wide { PADDING } else { 0.0 };
    card.carve_right(margin, 0.0);
    let close_place = Rect::from_center_size(
        card.carve_right(close.width(ui), 0.0).center(),
        vec2(close.width(ui), TARGET),
    );
    card.carve_left(PADDING + margin / 2.0, 0.0);
    let mut text = card.inset(0.0, GAP);
    widgets::announce(ui, Id::unique("intro"), text, &words.join(" "));
    for (line, height) in lines.into_iter().zip(heights) {
        line.paint(ui, text.carve_top(height * text_height / wanted, 0.0), Align2::LEFT_CENTER);
    }
    close.on_felt().show_at(ui, close_place).clicked()
}
