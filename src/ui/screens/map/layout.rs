//! Where the parts of the Map go.

use eframe::egui::{Rect, Ui};

use super::overlay::label_size;
use crate::ui::theme::{GAP, Look, TARGET};
use crate::ui::widgets::{StripLayout, content_column};

pub(super) struct Layout {
    pub(super) colours: Rect,
    pub(super) felt: Rect,
    pub(super) view: Rect,
    /// Progress takes its place during long work.
    pub(super) legend: Rect,
    pub(super) zoom: [Rect; 2],
    pub(super) pages: Rect,
    pub(super) panel: Rect,
}

impl Layout {
    pub(super) fn new(ui: &Ui, area: Rect) -> Self {
        let (is_wide, is_low) = (area.width() > area.height() * 0.95, area.height() < 470.0);
        let gap = if is_wide && !is_low { 12.0 } else { GAP - 2.0 };
        let mut felt = content_column(area).inset(0.0, gap);
        let mut panel = if is_wide {
            let width =
                (350.0 * Look::of(ui).text_scale.sqrt()).max(felt.width() - felt.height() - 120.0);
            felt.cut_right(width.min(felt.width() * 0.5), gap)
        } else {
            felt.cut_bottom(
                (felt.height() * 0.36).max(felt.height() - felt.width() - 2.0 * TARGET),
                gap,
            )
        };
        // A low window keeps all its height for the board.
        let colours = if is_wide && is_low { &mut panel } else { &mut felt }.cut_top(TARGET, gap);
        let pages = panel.cut_top(TARGET, gap);

        let mut view = felt.inset(gap, gap);
        let mut legend = view.cut_bottom(TARGET, 2.0);
        let zoom_in = legend.cut_right(TARGET, 4.0);
        let zoom = [legend.cut_right(TARGET, GAP), zoom_in];
        legend.cut_left(4.0, 0.0);
        let label = label_size(ui);
        view.cut_left(label.x + 5.0, 0.0);
        view.cut_bottom(label.y + 3.0, 0.0);
        view.cut_right(4.0, 0.0);
        view.cut_top(4.0, 0.0);
        Self { colours, felt, view, legend, zoom, pages, panel }
    }
}
