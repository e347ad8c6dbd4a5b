//! A choice of one among a few.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo};

use super::{StripLayout, Text};
use crate::text::say;
use crate::ui::theme::{CONTROL_CORNER, Look, TARGET, Type};

pub(crate) struct Segmented<'a, T> {
    pub(crate) id: &'static str,
    /// What is being chosen. A screen reader says it before each option.
    pub(crate) name: &'a str,
    pub(crate) options: &'a [(T, &'a str)],
    pub(crate) chosen: Option<T>,
}

impl<T: Copy + PartialEq> Segmented<'_, T> {
    fn label_widths(&self, ui: &Ui) -> impl Iterator<Item = f32> {
        self.options
            .iter()
            .map(|(_, label)| Text::new(label, Type::Control, Color32::PLACEHOLDER).width(ui))
    }

    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.label_widths(ui).map(|width| width + 30.0).sum()
    }

    /// Equal if every label fits. Else each is a full target, and longer labels get the rest.
    fn segment_widths(&self, ui: &Ui, room: f32) -> Vec<f32> {
        let count = self.options.len() as f32;
        if self.label_widths(ui).all(|width| width + 20.0 <= room / count) {
            return vec![room / count; self.options.len()];
        }
        let wishes = || self.label_widths(ui).map(|width| (width + 26.0 - TARGET).max(4.0));
        let share = (room - TARGET * count) / wishes().sum::<f32>();
        wishes().map(|request| (TARGET + request * share).max(0.0)).collect()
    }

    /// Returns the option that was clicked.
    pub(crate) fn show_at(&self, ui: &Ui, mut rect: Rect) -> Option<T> {
        let colours = Look::of(ui).colours;
        super::paint_card(ui, rect, CONTROL_CORNER);
        let widths = self.segment_widths(ui, rect.width());
        let fits = self.label_widths(ui).zip(&widths).map(|(label, room)| (room - 14.0) / label);
        let scale = fits.fold(1.0, f32::min);
        let mut clicked = None;
        for (index, (&(option, label), width)) in self.options.iter().zip(widths).enumerate() {
            let place = rect.cut_left(width, 0.0);
            let chosen = self.chosen == Some(option);
            let response =
                ui.interact(place, ui.make_persistent_id((self.id, index)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    chosen,
                    say!(named_value, name = self.name, value = label),
                )
            });
            let pill = place.inset(3.0, 3.0);
            let ink = if chosen {
                let edge = colours.gold.gamma_multiply(0.45);
                super::paint_box(ui, pill, CONTROL_CORNER - 3.0, colours.raised, edge);
                colours.gold
            } else if super::is_hot(&response) {
                colours.text
            } else {
                colours.dim
            };
            Text::new(label, Type::Control, ink).scaled(scale).paint(
                ui,
                pill.inset(2.0, 0.0),
                Align2::CENTER_CENTER,
            );
            super::finish_control(ui, &response, pill);
            clicked = clicked.or(response.clicked().then_some(option));
        }
        if clicked.is_some() {
            ui.request_repaint();
        }
        clicked
    }
}

/// Adds a choice to a page, under its name.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &'static str,
    name: &str,
    options: &[(T, &str)],
    value: &mut T,
) {
    *value = choose(ui, id, name, options, *value).unwrap_or(*value);
}

/// As [`choice`], and returns the option that was clicked, even if it was chosen already.
pub(crate) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &'static str,
    name: &str,
    options: &[(T, &str)],
    chosen: T,
) -> Option<T> {
    let look = Look::of(ui);
    let mut rect = super::row(ui, 26.0 * look.text_scale + TARGET);
    let heading = rect.cut_top(26.0 * look.text_scale, 0.0);
    Text::new(name, Type::Control, look.colours.text).paint(ui, heading, Align2::LEFT_TOP);
    Segmented { id, name, options, chosen: Some(chosen) }.show_at(ui, rect)
}
