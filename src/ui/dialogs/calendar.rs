//! A month of daily deals. Any day up to today can be played.

use eframe::egui::{Align2, Id, Ui};

use super::Answer;
use crate::game::{Day, Records};
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text, Tile};

/// The calendar turns back no further.
const FIRST_YEAR: u32 = 2026;

pub(crate) struct Calendar {
    today: Day,
    /// The first of the month in view.
    first: Day,
}

impl Calendar {
    pub(super) fn new(today: Day) -> Self {
        Self { today, first: today.first_of_month(0) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, records: &Records) -> Option<Answer> {
        let (colours, mut answer) = (Look::of(ui).colours, None);
        ui.spacing_mut().item_spacing.y = 0.0;
        self.heading(ui);
        for (weekday, cell) in (0_u32..).zip(widgets::row(ui, 28.0).columns(7, 0.0)) {
            let letter = say!(weekday_letter, weekday);
            Text::new(&letter, Type::Tick, colours.dim).paint(ui, cell, Align2::CENTER_CENTER);
        }
        // Always six weeks, so that the buttons above stay under the pointer.
        for week in 0..6 {
            for (weekday, cell) in (0..).zip(widgets::row(ui, TARGET).columns(7, 0.0)) {
                let date = self.first.monday().plus(7 * week + weekday);
                let (number, result) = (date.parts()[2].to_string(), records.day(date));
                if date.first_of_month(0) != self.first {
                    continue;
                } else if date > self.today && result.is_none() {
                    Text::new(&number, Type::Tick, colours.dim).paint(
                        ui,
                        cell,
                        Align2::CENTER_CENTER,
                    );
                    continue;
                }
                let name = || say!(named_value, name = date, value = text::day_result(result));
                if Tile::Bare.show_at(ui, Id::unique(date), cell, name).clicked() {
                    answer = Some(Answer::Run(Command::Daily(date)));
                }
                widgets::paint_day(ui, cell, &number, result, date == self.today);
            }
        }
        let note = text::sentences([
            text::streak(records, self.today),
            Some(say!(calendar_note).to_owned()),
        ]);
        Text::new(&note, Type::Note, colours.dim).show(ui);
        answer
    }

    fn heading(&mut self, ui: &mut Ui) {
        let (mut row, [year, month, _]) = (widgets::row(ui, TARGET), self.first.parts());
        let [earlier, later] = [-1, 1].map(|by| self.first.first_of_month(by));
        let turns = [
            (
                Icon::Earlier,
                say!(earlier_month),
                row.cut_left(TARGET, GAP),
                earlier,
                earlier.parts()[0] >= FIRST_YEAR,
            ),
            (
                Icon::Later,
                say!(later_month),
                row.cut_right(TARGET, GAP),
                later,
                later <= self.today,
            ),
        ];
        for (icon, name, place, first, enabled) in turns {
            if Button::icon(icon, icon, name)
                .enabled(enabled)
                .repeating()
                .show_at(ui, place)
                .clicked()
            {
                self.first = first;
                ui.request_repaint();
            }
        }
        let title = say!(month_and_year, month, year);
        Text::new(&title, Type::Control, Look::of(ui).colours.text).paint(
            ui,
            row,
            Align2::CENTER_CENTER,
        );
        widgets::announce(ui, Id::unique("month"), row, &title);
    }
}
