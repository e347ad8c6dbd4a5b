//! The controls that every screen is built from. Each takes its input, describes itself to
//! screen readers and paints itself.

mod button;
pub(super) mod coin;
mod day;
mod field;
mod head;
mod heap;
mod icon;
mod mark;
mod message;
mod page;
mod qr;
mod segmented;
mod slider;
mod strip_layout;
mod switch;
mod text;
mod tile;

use eframe::egui::{
    Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

pub(super) use button::{Button, button_pair};
pub(super) use day::paint_day;
pub(super) use field::Field;
pub(super) use head::paint_head;
pub(super) use heap::paint_heap;
pub(super) use icon::Icon;
pub(super) use mark::paint_mark;
pub(super) use message::message;
pub(super) use page::{
    card, page, paint_card, row, scroll_by_keys, scroll_by_pages, untitled_page,
};
pub(super) use qr::paint_qr;
pub(super) use segmented::{Segmented, choice, choose};
pub(super) use slider::{slider, slider_has_focus};
pub(super) use strip_layout::{StripLayout, content_column, is_low_and_wide};
pub(super) use switch::switch;
pub(super) use text::{Text, announce, describe, printable};
pub(super) use tile::Tile;

use super::theme::{ACTION, CONTROL_CORNER, Look};

/// A rounded box with a hairline edge.
pub(super) fn paint_box(ui: &Ui, rect: Rect, corner: f32, fill: Color32, edge: Color32) {
    ui.painter().rect(rect, corner, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
}

/// A bar along the top of the place, filled from the left by this share.
pub(super) fn paint_progress(ui: &Ui, place: Rect, share: f32, track: Color32) {
    for (share, colour) in [(1.0, track), (share, ACTION)] {
        let bar = Rect::from_min_size(place.min, vec2(place.width() * share, 6.0));
        ui.painter().rect_filled(bar, 3.0, colour);
    }
}

/// Under the mouse, or being pressed.
pub(super) fn is_hot(response: &Response) -> bool {
    response.hovered() || response.is_pointer_button_down_on()
}

/// What every control does alike: the hand cursor, the focus ring, and scrolling into view.
pub(super) fn finish_control(ui: &Ui, response: &Response, outline: Rect) {
    let look = Look::of(ui);
    if response.hovered() && response.sense.senses_click() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() && look.focus_ring {
        // Two rings, so that one of them shows on any ground.
        for (offset, colour) in [(0.0, look.colours.ink), (1.5, look.colours.text)] {
            let (ring, stroke) = (outline.expand(offset), Stroke::new(2.0, colour));
            ui.painter().rect_stroke(ring, CONTROL_CORNER + offset, stroke, StrokeKind::Middle);
        }
    }
}

/// A part of a board, for a screen reader to press. Returns whether it did; the pointer is the
/// board's to follow. Tab would have to pass every one, so it passes none.
pub(super) fn named_target(
    ui: &Ui,
    id: Id,
    place: Rect,
    enabled: bool,
    name: impl Fn() -> String,
) -> bool {
    let response = ui.interact(place, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name()));
    response.clicked() && !ui.input(|input| input.pointer.any_released())
}
