//! The three lines that a first start shows on the felt.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2, vec2};

use crate::text::say;
use crate::ui::theme::{CONTROL_CORNER, GAP, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text};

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
    pub(super) const LEAST_FELT: Vec2 = vec2(260.0, 230.0);

    /// Takes its room from the top of `felt`, and leaves the coins most of it.
    pub(super) fn cut_from(ui: &Ui, felt: &mut Rect, is_a_deal: bool) -> Self {
        let (words, kind, close, margin) = if felt.width() >= 640.0 {
            (
                if is_a_deal { say!(intro_for_a_deal) } else { say!(intro) },
                Type::Body,
                Button::new("got it", say!(got_it)),
                PADDING,
            )
        } else {
            (
                say!(intro_short),
                Type::Note,
                Button::icon("got it", Icon::Close, say!(got_it)).quiet(),
                0.0,
            )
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
        self.close.show_at(ui, close_place).clicked()
    }
}
