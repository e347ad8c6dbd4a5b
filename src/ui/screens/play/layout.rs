//! Where the parts of the Play screen go. Only the window, the view and the start decide it.

use eframe::egui::Rect;

use crate::ui::board::{ButtonRow, RowSize};
use crate::ui::theme::{GAP, TARGET, TIGHT_GAP};
use crate::ui::widgets::{StripLayout, content_column, is_low_and_wide};

pub(super) struct Layout {
    /// For a variant's rule.
    pub(super) banner: Option<Rect>,
    pub(super) stats: Rect,
    pub(super) board: Rect,
    pub(super) row: Option<ButtonRow>,
    pub(super) message: Rect,
    pub(super) controls: Rect,
    /// Undo and redo sit beside the message when the controls' row has no room for them.
    pub(super) history: Option<Rect>,
}

impl Layout {
    pub(super) fn new(area: Rect, text_scale: f32, row: Option<RowSize>, is_variant: bool) -> Self {
        let roomy = area.width() >= 760.0 && area.height() >= 600.0;
        let gap = if roomy { 12.0 } else { GAP - 2.0 };
        let mut rest = content_column(area).inset(0.0, gap + 2.0);
        // A low, wide window has the board at its full height, and all else beside it.
        let mut beside = is_low_and_wide(area).then(|| {
            let panel = (rest.width() * 0.42).max(330.0_f32.min(rest.width() * 0.6));
            rest.cut_left(rest.width() - panel - GAP, GAP)
        });
        // Beside the board, larger text gets only the room that the buttons can spare.
        let text_scale = if beside.is_some() {
            text_scale.min(rest.height() / 250.0).max(1.0)
        } else {
            text_scale
        };

        let over_board = beside.as_mut().filter(|_| rest.height() < 290.0 * text_scale.sqrt());
        let banner = is_variant.then(|| over_board.unwrap_or(&mut rest).cut_top(TARGET, gap));
        let stats_height =
            if roomy && !is_variant { 24.0 + 38.0 * text_scale } else { 18.0 + 30.0 * text_scale };
        let stats = rest.cut_top(stats_height, gap);
        let controls = rest.cut_bottom(TARGET, TIGHT_GAP);
        let compact = rest.width() < 350.0 + 350.0 * text_scale;
        let message_height = match (compact, rest.width() < 480.0) {
            (false, _) => 34.0 * text_scale,
            (true, false) => TARGET.max(38.0 * text_scale),
            (true, true) => 52.0 * text_scale,
        };
        let mut message = rest.cut_bottom(message_height, TIGHT_GAP);
        let history = compact.then(|| {
            let strip = message.cut_right(2.0 * TARGET + TIGHT_GAP, TIGHT_GAP);
            strip.with_min_y(strip.bottom() - TARGET)
        });
        let least_board =
            if beside.is_some() { 0.0 } else { (area.height() * 0.55 - 40.0).max(270.0) };
        let row = row.map(|size| ButtonRow::cut_from(&mut rest, least_board, size, text_scale));
        rest.cut_bottom(if row.is_some() { gap } else { 0.0 }, 0.0);
        Self { banner, stats, board: beside.unwrap_or(rest), row, message, controls, history }
    }
}
