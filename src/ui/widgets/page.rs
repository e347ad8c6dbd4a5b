//! A scrolling page of cards.

use eframe::egui::{Frame, Key, Margin, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::{StripLayout, Text, content_column};
use crate::ui::theme::{CARD_CORNER, Look, Type};

/// The page is at most `widest` points wide, and its title is announced on arrival.
pub(crate) fn page<R>(
    ui: &mut Ui,
    area: Rect,
    id: &str,
    title: &str,
    widest: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    untitled_page(ui, area, id, widest, |ui| {
        Text::new(title, Type::Title, Look::of(ui).colours.text).show_announced(ui);
        contents(ui)
    })
}

/// `id` keeps its place among the pages.
pub(crate) fn untitled_page<R>(
    ui: &mut Ui,
    area: Rect,
    id: &str,
    widest: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let column = content_column(area);
    let column = column.inset(((column.width() - widest) / 2.0).max(0.0), 0.0);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(area));
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            scroll_by_keys(ui);
        }
        let column = Rect::from_x_y_ranges(column.x_range(), ui.max_rect().y_range());
        let page = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            ui.add_space(18.0);
            let inner = contents(ui);
            ui.add_space(12.0);
            inner
        });
        page.inner
    });
    scrolled.inner
}

pub(crate) fn scroll_by_keys(ui: &Ui) {
    // With a control in focus, the arrows move between controls.
    scroll(ui, if ui.memory(|memory| memory.focused().is_none()) { 48.0 } else { 0.0 });
}

/// For a screen that has another use for the arrows.
pub(crate) fn scroll_by_pages(ui: &Ui) {
    scroll(ui, 0.0);
}

fn scroll(ui: &Ui, line: f32) {
    let screenful = ui.clip_rect().height() * 0.85;
    let keys = [
        (Key::PageUp, screenful),
        (Key::PageDown, -screenful),
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::Home, 1000.0 * line),
        (Key::End, -1000.0 * line),
    ];
    let distance: f32 = ui
        .input(|input| keys.iter().map(|&(key, step)| step * input.num_presses(key) as f32).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = Look::of(ui).colours;
    let frame = Frame::NONE
        .fill(colours.panel)
        .stroke(Stroke::new(1.0, colours.line))
        .corner_radius(CARD_CORNER)
        .inner_margin(Margin::same(if ui.available_width() < 500.0 { 12 } else { 18 }));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}

pub(crate) fn paint_card(ui: &Ui, rect: Rect, corner: f32) {
    let colours = Look::of(ui).colours;
    super::paint_box(ui, rect, corner, colours.panel, colours.line);
}

/// Takes the next strip of a page, at its full width.
pub(crate) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width().max(0.0), height)).1
}
