//! Banners at the top of every screen, for news of the save, of a file or of a link.

use eframe::egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::theme::{CONTROL_CORNER, GAP, Look, TARGET, Type};
use super::widgets::{self, Button, Icon, StripLayout, Text};
use crate::store::SaveFile;
use crate::text::{self, say};

/// How an export, an import or the opening of a link went.
pub(super) type Report = Result<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Kind {
    /// It stays for as long as it is so.
    NotSaving,
    Repair,
    Success,
    Failure,
}

/// Returns the area left for the screen.
pub(super) fn show(ui: &Ui, mut area: Rect, store: &mut SaveFile) -> Rect {
    if let Some(blocked) = store.not_saving() {
        banner(ui, &mut area, &text::not_saving(blocked), Kind::NotSaving);
    }
    if store.repair().is_some_and(|it| banner(ui, &mut area, &text::repair(it), Kind::Repair)) {
        store.dismiss_repair();
    }
    area
}

/// Over the screen, since it comes in answer to a press and must move nothing under the pointer.
pub(super) fn show_report(ui: &Ui, mut area: Rect, report: &mut Option<Report>) {
    report.take_if(|report| match report {
        Ok(text) => banner(ui, &mut area, text, Kind::Success),
        Err(text) => banner(ui, &mut area, text, Kind::Failure),
    });
}

/// Returns whether it was dismissed.
fn banner(ui: &Ui, area: &mut Rect, text: &str, kind: Kind) -> bool {
    const PADDING: f32 = 12.0;
    let colours = Look::of(ui).colours;
    let id = Id::unique(("notice", kind));
    let dismissible = kind != Kind::NotSaving;
    let printable = widgets::printable(ui, text);
    let text = Text::new(&printable, Type::Note, colours.text).wrapped();
    let button = if dismissible { TARGET } else { 0.0 };
    let wanted = text.height(ui, widgets::content_column(*area).width() - 2.0 * PADDING - button);
    let height = (wanted + 2.0 * GAP).min(area.height() / 4.0).max(button);

    area.cut_top(GAP, 0.0);
    let mut rect = widgets::content_column(area.cut_top(height, 0.0));
    let edge = if kind == Kind::Success { colours.gold } else { colours.mistake };
    // A press on it must not fall through to what it covers.
    ui.interact(rect, id.with("cover"), Sense::CLICK | Sense::DRAG);
    widgets::paint_box(ui, rect, CONTROL_CORNER, colours.panel, edge);
    let close = Rect::from_center_size(rect.cut_right(button, 0.0).center(), vec2(TARGET, TARGET));
    let drawn = text.paint(ui, rect.shrink2(vec2(PADDING, 4.0)), Align2::LEFT_CENTER);
    widgets::announce(ui, id, drawn, &printable);
    let button = Button::icon(id, Icon::Close, say!(dismiss)).quiet();
    let dismissed = dismissible && button.show_at(ui, close).clicked();
    if dismissed {
        ui.request_repaint();
    }
    dismissed
}
