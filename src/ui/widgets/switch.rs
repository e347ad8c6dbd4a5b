//! A labelled on-off switch.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use super::{StripLayout, Text};
use crate::ui::theme::{self, GAP, Look, TARGET, Type};

/// Adds a row with the switch at its end, and returns whether it was flipped.
pub(crate) fn switch(ui: &mut Ui, id: &str, label: &str, on: bool) -> bool {
    let colours = Look::of(ui).colours;
    let mut row = super::row(ui, TARGET);
    let response = ui.interact(row, ui.make_persistent_id(id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, on, label));

    let track = Rect::from_center_size(row.cut_right(48.0, GAP).center(), vec2(48.0, 28.0));
    Text::new(label, Type::Control, colours.text).paint(ui, row, Align2::LEFT_CENTER);
    let (fill, edge, knob) = if on {
        (theme::ACTION, theme::ACTION, theme::ON_METAL)
    } else {
        (colours.ink, colours.dim, colours.dim)
    };
    let radius = track.height() / 2.0;
    super::paint_box(ui, track, radius, fill, edge);
    let x = lerp(track.left() + radius..=track.right() - radius, ui.animate_bool(response.id, on));
    ui.painter().circle_filled(pos2(x, track.center().y), radius - 5.0, knob);
    super::finish_control(ui, &response, track.expand(3.0));
    response.clicked()
}
