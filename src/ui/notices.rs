//! Banners above every screen, for trouble with the save.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use super::theme::{CONTROL_CORNER, GAP, Look, TARGET, Type};
use super::widgets::{self, Button, Carve, Icon, Text};
use crate::store::Store;

/// Returns the area left for the screen.
pub(super) fn show(ui: &Ui, mut area: Rect, store: &mut Store) -> Rect {
    if let Some(text) = store.not_saving() {
        banner(ui, &mut area, &text, false);
    }
    if store.repair().is_some_and(|text| banner(ui, &mut area, text, true)) {
        store.dismiss_repair();
        ui.request_repaint();
    }
    area
}

/// Returns whether it was dismissed.
fn banner(ui: &Ui, area: &mut Rect, text: &str, dismissible: bool) -> bool {
    const PADDING: f32 = 12.0;
    let colours = Look::of(ui).colours;
    let id = Id::unique(("notice", dismissible));
    let printable = widgets::printable(ui, text);
    let text = Text::new(&printable, Type::Note, colours.text).wrapped();
    let button = if dismissible { TARGET } else { 0.0 };
    let wanted = text.height(ui, widgets::content_column(*area).width() - 2.0 * PADDING - button);
    let height = (wanted + 2.0 * GAP).min(area.height() / 6.0).max(button);

    area.carve_top(GAP, 0.0);
    let mut rect = widgets::content_column(area.carve_top(height, 0.0));
    widgets::paint_box(ui, rect, CONTROL_CORNER, colours.panel, colours.mistake);
    let close =
        Rect::from_center_size(rect.carve_right(button, 0.0).center(), vec2(TARGET, TARGET));
    let drawn = text.paint(ui, rect.shrink2(vec2(PADDING, 4.0)), Align2::LEFT_CENTER);
    widgets::announce(ui, id, drawn, &printable);
    dismissible && Button::icon(Icon::Close, "Dismiss").quiet().show_at(ui, close).clicked()
}
