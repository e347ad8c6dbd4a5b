//! The Map's long work, which goes on a slice a frame and can be cancelled.

use std::rc::Rc;

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use super::Format;
use super::export::Export;
use super::survey::{Filling, SIDES, Style, Survey};
use crate::ui::theme::{self, FELT_MARK, GAP, Type};
use crate::ui::widgets::{self, Button, Carve, Text};

/// A finished export's name and contents, or a clause that says why there is none.
pub(crate) type Exported = Result<(String, Vec<u8>), String>;

#[derive(Default)]
pub(super) struct Work {
    /// The last one that was finished, which a cancellation goes back to.
    complete: Rc<Survey>,
    filling: Option<Filling>,
    export: Option<Export>,
    pub(super) exported: Option<Exported>,
}

impl Work {
    pub(super) fn new() -> Self {
        let mut work = Self::default();
        work.resize(SIDES[0].0);
        work
    }

    pub(super) fn survey(&self) -> &Survey {
        self.filling.as_ref().map_or(&self.complete, |filling| &filling.survey)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.filling.is_some() || self.export.is_some()
    }

    pub(super) fn resize(&mut self, side: u32) {
        if side != self.survey().side {
            self.filling = Filling::new(side).filter(|_| side != self.complete.side);
            self.fill();
        }
    }

    /// Grows the board to hold so many cells a side, if any size does.
    pub(super) fn make_room(&mut self, cells: u32) {
        if let Some(&(side, _)) = SIDES.iter().find(|&&(side, _)| side >= cells) {
            self.resize(side.max(self.survey().side));
        }
    }

    pub(super) fn start_export(&mut self, format: Format, style: Style) {
        match Export::new(format, Rc::clone(&self.complete), style) {
            Ok(export) => self.export = Some(export),
            Err(error) => self.exported = Some(Err(error.to_string())),
        }
    }

    fn fill(&mut self) {
        if let Some(filled) = self.filling.take_if(Filling::advance) {
            self.complete = Rc::new(filled.survey);
        }
    }

    pub(super) fn advance(&mut self) {
        if self.filling.is_some() {
            self.fill();
        } else if let Some(done) = self.export.as_mut().and_then(|it| it.advance().transpose()) {
            (self.export, self.exported) = (None, Some(done.map_err(|error| error.to_string())));
        }
    }

    pub(super) fn cancel(&mut self) {
        if self.filling.take().is_none() {
            self.export = None;
        }
    }

    /// Returns whether Cancel was clicked.
    pub(super) fn show_progress(&self, ui: &Ui, mut place: Rect) -> bool {
        let (task, share) = match (&self.filling, &self.export) {
            (Some(Filling { survey, .. }), _) => {
                ("Solving", survey.known() as f32 / survey.side as f32)
            }
            (None, Some(export)) => ("Exporting", export.progress()),
            (None, None) => return false,
        };
        let cancel = Button::new("Cancel").on_felt();
        let button = place.carve_right(cancel.width(ui).min(place.width() / 2.0), GAP);
        let is_cancelled = cancel.show_at(ui, button).clicked();
        widgets::announce(ui, Id::unique("work"), place, task);
        let words = format!("{task}: {:.0}%", share * 100.0);
        Text::new(&words, Type::Tick, FELT_MARK).paint(
            ui,
            place.carve_top(26.0, 0.0),
            Align2::LEFT_CENTER,
        );
        for (share, colour) in [(1.0, theme::PLATE), (share, theme::ACTION)] {
            let bar = Rect::from_min_size(place.min, vec2(place.width() * share, 6.0));
            ui.painter().rect_filled(bar, 3.0, colour);
        }
        is_cancelled
    }
}
