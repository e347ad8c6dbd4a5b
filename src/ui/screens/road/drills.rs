//! The way into the drills.

use eframe::egui::Ui;

use crate::coach::{Drills, Progress};
use crate::text::say;
use crate::ui::command::Command;
use crate::ui::theme::{self, Look, Type};
use crate::ui::widgets::{self, StripLayout, Text};

/// It names no pair, which would spoil the lesson in which they are found.
pub(super) fn show(ui: &mut Ui, progress: &Progress, is_next: bool) -> Option<Command> {
    let colours = Look::of(ui).colours;
    let (drills, all) = (&progress.drills, Drills::all_pairs().count());
    Text::new(say!(drills), Type::Heading, colours.text).show(ui);
    let learnt = drills.pairs().filter(|&(_, strength)| strength == Drills::LEARNT).count();
    let words = say!(drills_summary, learnt, all, missed = drills.missed());
    Text::new(&words, Type::Note, colours.dim).show(ui);
    let mut strengths = drills.pairs().map(|(_, strength)| strength);
    for mut meter in widgets::row(ui, 8.0).columns(all, 5.0) {
        ui.painter().rect_filled(meter, 4.0, colours.line);
        let filled = f32::from(strengths.next().unwrap_or(0)) / f32::from(Drills::LEARNT);
        ui.painter().rect_filled(meter.cut_left(meter.width() * filled, 0.0), 4.0, theme::ACTION);
    }
    let button = Command::Drills.button();
    let button = if is_next { button.main() } else { button };
    button.show(ui).clicked().then_some(Command::Drills)
}
