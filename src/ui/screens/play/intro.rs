//! The three lines that a first start shows on the felt.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use crate::ui::theme::{CONTROL_CORNER, GAP, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text};

const LINES: &str = "Take any number from one pile, or the same from both.\n\
    Pick a coin, and those above it go. A number takes from both.\n\
    Whoever takes the last coin wins. Every deal can be won.";
const PROMISE: &str = " Every deal can be won.";
const SHORT_LINES: &str = "Take from one pile, or equally from both.\n\
    Pick a coin, and those above it go.\n\
    Whoever takes the last coin wins.";
const PADDING: f32 = 12.0;

pub(super) struct Intro {
    card: Rect,
    words: &'static str,
    text: Text<'static>,
    close: Button<'static>,
    margin: f32,
}

impl Intro {
    /// On less felt than this, the coins need all of it.
    pub(super) const LEAST_FELT: f32 = 230.0;

    /// Takes its room from the top of `felt`, and leaves the coins most of it.
    pub(super) fn cut_from(ui: &Ui, felt: &mut Rect, is_a_deal: bool) -> Self {
        let (words, kind, close, margin) = if felt.width() >= 640.0 {
            (
                if is_a_deal { LINES } else { LINES.trim_end_matches(PROMISE) },
                Type::Body,
                Button::new("Got it"),
                PADDING,
            )
        } else {
            (SHORT_LINES, Type::Note, Button::icon(Icon::Close, "Got it").quiet(), 0.0)
        };
        let text = Text::new(words, kind, ON_FELT.text);
        let frills = close.width(ui) + PADDING + 3.0 * margin;
        let width = (text.width(ui) + frills).min(felt.inset(GAP, 0.0).width());
        let text = text.scaled(text.scale_to_fit(ui, width - frills));
        let height = (text.size(ui).y + 2.0 * PADDING).min(felt.height() * 0.35).max(TARGET);
        felt.cut_top(GAP, 0.0);
        let strip = felt.cut_top(height, 0.0);
        let card = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
        Self { card, words, text, close, margin }
    }

    /// Returns whether it was dismissed.
    pub(super) fn show(self, ui: &Ui) -> bool {
        widgets::paint_box(ui, self.card, CONTROL_CORNER, ON_FELT.ink, ON_FELT.line);
        let mut inside = self.card.inset(self.margin, 4.0);
        inside.cut_left(PADDING - self.margin / 2.0, 0.0);
        let size = vec2(self.close.width(ui), TARGET);
        let close_place = Rect::from_center_size(inside.cut_right(size.x, 0.0).center(), size);
        self.text.paint(ui, inside, Align2::LEFT_CENTER);
        widgets::announce(ui, Id::unique("intro"), inside, self.words);
        self.close.on_felt().show_at(ui, close_place).clicked()
    }
}
