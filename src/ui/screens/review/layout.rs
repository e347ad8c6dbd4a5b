//! Where the parts of a review go.

use eframe::egui::{Color32, Rect, Ui};

use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{StripLayout, Text, content_column, is_low_and_wide};

pub(super) struct Layout {
    pub(super) heading: Rect,
    pub(super) explanation: Rect,
    pub(super) explanation_type: Type,
    pub(super) habit: Rect,
    /// A low window does without.
    pub(super) glossary: Option<Rect>,
    pub(super) list: Rect,
    pub(super) coins: Rect,
    pub(super) path: Rect,
    pub(super) buttons: Rect,
}

impl Layout {
    pub(super) fn new(
        ui: &Ui,
        area: Rect,
        longest_explanation: &str,
        has_habit: bool,
        glossary: Option<&str>,
    ) -> Self {
        let scale = Look::of(ui).text_scale;
        let roomy = area.width() >= 900.0 && area.height() >= 470.0;
        let gap = if roomy { 12.0 } else { GAP - 2.0 };
        let mut rest = content_column(area).inset(0.0, gap);
        // A low, wide window has the pictures and buttons beside the words.
        let mut beside = is_low_and_wide(area).then(|| rest.cut_right(rest.width() * 0.5, GAP));

        let heading = rest.cut_top(TARGET + 2.0, 4.0);
        let explanation_type = if rest.width() < 600.0 { Type::Note } else { Type::Body };
        let longest =
            Text::new(longest_explanation, explanation_type, Color32::PLACEHOLDER).wrapped();
        let tallest = area.height() * if beside.is_some() { 0.3 } else { 0.17 } * scale;
        let explanation = rest.cut_top((longest.height(ui, rest.width()) + 1.0).min(tallest), 0.0);
        let habit = rest.cut_top(if has_habit { 6.0 + 16.0 * scale } else { 0.0 }, gap);
        let glossary = glossary.filter(|_| rest.height() > 380.0 * scale).map(|words| {
            let text = Text::new(words, Type::Note, Color32::PLACEHOLDER).wrapped();
            rest.cut_top(text.height(ui, rest.width()) + 1.0, gap)
        });
        let buttons = beside.as_mut().unwrap_or(&mut rest).cut_bottom(TARGET, gap);

        let mut path = match beside {
            Some(beside) => beside,
            None if roomy => rest.cut_right(rest.width() * 0.61, gap),
            None => rest.cut_top((rest.height() * 0.54).min(rest.width() * 0.64), gap),
        };
        let coins = path.cut_left(path.width() * if roomy { 0.3 } else { 0.34 }, gap);
        Self {
            heading,
            explanation,
            explanation_type,
            habit,
            glossary,
            list: rest,
            coins,
            path,
            buttons,
        }
    }
}
