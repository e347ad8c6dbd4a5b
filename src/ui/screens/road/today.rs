//! The card of today's deal, with this week's results.

use eframe::egui::{Align2, Id, Ui};

use crate::game::{Day, Records};
use crate::text::{self, say};
use crate::ui::board;
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text};

pub(super) fn show(ui: &mut Ui, records: &Records, today: Day) -> Option<Command> {
    let (scale, result) = (Look::of(ui).text_scale, records.day(today));
    let news =
        result.map_or_else(|| say!(day_is_shared).to_owned(), |it| text::day_result(Some(it)));
    let news = text::sentences([Some(news), text::streak(records, today)]);
    let news_text = Text::new(&news, Type::Note, ON_FELT.text).wrapped();
    let picture = if ui.available_width() > 440.0 * scale { 130.0 } else { 0.0 };
    let words = news_text.height(ui, ui.available_width() - picture - 28.0);
    let card = widgets::row(ui, 26.0 * scale + words + 36.0 + TARGET + 55.0);
    board::paint_felt(ui, card);
    Look::on_felt(ui, || {
        let mut inside = card.inset(14.0, 19.0);
        if picture > 0.0 {
            // Finding the deal solves every start that it could have been, so it is done once.
            let start = ui.data_mut(|data| {
                let find = || today.deal().start().clone();
                data.get_temp_mut_or_insert_with(Id::unique(("deal", today)), find).clone()
            });
            board::paint_still(ui, inside.cut_left(picture - GAP, GAP), &start, None);
        }
        let title = Command::Today.label();
        let heading = inside.cut_top(26.0 * scale, 0.0);
        Text::new(title, Type::Heading, ON_FELT.text).paint(ui, heading, Align2::LEFT_TOP);
        let place = news_text.paint(ui, inside.cut_top(words, GAP), Align2::LEFT_TOP);
        widgets::describe(ui, Id::unique("today"), heading.union(place), || {
            say!(named_value, name = title, value = &news)
        });
        let week = inside.cut_top(36.0, GAP).cut_left(7.0 * 40.0, 0.0);
        for (weekday, cell) in (0..).zip(week.columns(7, 2.0)) {
            let day = today.monday().plus(weekday);
            let letter = say!(weekday_letter, weekday = day.weekday());
            widgets::paint_day(ui, cell, &letter, records.day(day), day == today);
        }
        let share = Command::ShareDay(today);
        let buttons = [
            (
                Command::Today,
                Button::new(Command::Today, say!(play_day)).named(say!(play_day_spoken)),
            ),
            (Command::Calendar, Command::Calendar.button()),
            (share, Button::new("share", share.label())),
        ];
        let places = inside.cut_left(400.0 * scale, 0.0).columns(3, GAP);
        let clicked = buttons
            .into_iter()
            .zip(places)
            .filter(|((_, it), place)| it.show_at(ui, *place).clicked());
        clicked.last().map(|((command, _), _)| command)
    })
}
