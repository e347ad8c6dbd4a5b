//! A button whose face is painted by its user: a row of a list, or a card.

use eframe::egui::{Color32, Id, Rect, Response, Role, Sense, Ui, WidgetInfo};

use crate::ui::theme::{CONTROL_CORNER, Look};

#[derive(Clone, Copy)]
pub(crate) enum Tile {
    Card,
    /// On a card, so it shows only under the pointer.
    Row,
    /// On any ground, which shows through until it is under the pointer.
    Bare,
    /// The chosen row, edged in this colour.
    Chosen(Color32),
}

impl Tile {
    pub(crate) fn show_at(
        self,
        ui: &Ui,
        id: Id,
        rect: Rect,
        name: impl Fn() -> String,
    ) -> Response {
        let colours = Look::of(ui).colours;
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let fill = if super::is_hot(&response) { colours.raised } else { colours.panel };
        let (fill, edge) = match self {
            Self::Card => (fill, colours.line),
            Self::Bare if !super::is_hot(&response) => (Color32::TRANSPARENT, Color32::TRANSPARENT),
            Self::Row | Self::Bare => (fill, fill),
            Self::Chosen(colour) => (colours.raised, colour),
        };
        super::paint_box(ui, rect, CONTROL_CORNER, fill, edge);
        super::finish_control(ui, &response, rect.shrink(2.0));
        response
    }
}
