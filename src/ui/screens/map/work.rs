//! The Map's long work, which goes on a slice a frame and can be cancelled.

use std::rc::Rc;

use eframe::egui::{Align2, Id, Rect, Ui};

use super::Format;
use super::export::Export;
use super::style::Style;
use super::tables::{MapTables, Plan, TablesUnderWay};
use crate::text::say;
use crate::ui::theme::{self, FELT_MARK, GAP, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text};

/// A finished export's name and contents, or a sentence that says why there is none.
pub(crate) type Exported = Result<(String, Vec<u8>), String>;

pub(super) struct Work {
    /// The last one that was finished, which a cancellation goes back to.
    complete: Rc<MapTables>,
    filling: Option<TablesUnderWay>,
    tables_begun: u32,
    export: Option<Export>,
    pub(super) exported: Option<Exported>,
}

impl Work {
    pub(super) fn new(plan: Plan) -> Self {
        let complete = Rc::new(MapTables::empty(plan.clone(), 0));
        let mut work =
            Self { complete, filling: None, tables_begun: 0, export: None, exported: None };
        work.begin(plan);
        work
    }

    /// While only a parameter changes, the last picture stays until the next is whole.
    pub(super) fn tables(&self) -> &MapTables {
        let old = &self.complete.plan;
        let is_another_view = |new: &&MapTables| {
            new.plan.rules.rule_set.variant() != old.rules.rule_set.variant()
                || !old.covers(&Plan {
                    rules: old.rules.clone(),
                    base: old.base,
                    ..new.plan.clone()
                })
        };
        self.filling.as_ref().map(|it| &it.tables).filter(is_another_view).unwrap_or(&self.complete)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.filling.is_some() || self.export.is_some()
    }

    pub(super) fn follow(&mut self, plan: Plan) {
        if self.complete.plan.covers(&plan) {
            self.filling = None;
        } else if !self.filling.as_ref().is_some_and(|it| it.tables.plan.covers(&plan)) {
            self.begin(plan);
        }
    }

    fn begin(&mut self, plan: Plan) {
        self.tables_begun += 1;
        self.filling = Some(TablesUnderWay::new(plan, self.tables_begun));
        self.fill();
    }

    pub(super) fn start_export(&mut self, format: Format, style: Style) {
        self.export = Some(Export::new(format, Rc::clone(&self.complete), style));
    }

    fn fill(&mut self) {
        if let Some(filled) = self.filling.take_if(TablesUnderWay::advance) {
            self.complete = Rc::new(filled.tables);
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
    pub(super) fn show_progress(&self, ui: &Ui, place: Rect) -> bool {
        let (task, share) = match (&self.filling, &self.export) {
            (Some(filling), _) => (say!(map_solving), filling.percent as f32 / 100.0),
            (None, Some(export)) => (say!(map_exporting), export.progress()),
            (None, None) => return false,
        };
        show_task(ui, place, task, share)
    }
}

/// A task's name and its bar. Returns whether Cancel was clicked.
pub(super) fn show_task(ui: &Ui, mut place: Rect, task: &str, share: f32) -> bool {
    let cancel = Button::new("cancel", say!(cancel)).on_felt();
    let button = place.cut_right(cancel.width(ui).min(place.width() / 2.0), GAP);
    let is_cancelled = cancel.show_at(ui, button).clicked();
    widgets::announce(ui, Id::unique("work"), place, task);
    let words = say!(
        named_value,
        name = task,
        value = say!(percent, percent = (share * 100.0).round() as u32)
    );
    Text::new(&words, Type::Tick, FELT_MARK).paint(
        ui,
        place.cut_top(26.0, 0.0),
        Align2::LEFT_CENTER,
    );
    widgets::paint_progress(ui, place, share, theme::PLATE);
    is_cancelled
}
