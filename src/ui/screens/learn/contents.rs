//! The list of lessons, and the way into the drills.

use eframe::egui::{Align2, Id, Rect, Stroke, Ui, vec2};

use crate::coach::{Drills, Lesson, Progress};
use crate::text::{self, say};

use crate::ui::command::Command;
use crate::ui::theme::{self, GAP, Look, Type};
use crate::ui::widgets::coin::Face;
use crate::ui::widgets::{self, Icon, StripLayout, Text, Tile};

pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    progress: &Progress,
    is_begun: impl Fn(Lesson) -> bool,
) -> Option<Command> {
    let look = Look::of(ui);
    widgets::page(ui, area, "learn title", say!(learn_title), 900.0 * look.text_scale, |ui| {
        let summary = say!(lessons_summary, done = progress.lessons.len(), all = Lesson::ALL.len());
        Text::new(&summary, Type::Body, look.colours.dim).show(ui);
        // The drills come first once they are all that is left.
        let finished = progress.next_lesson().is_none();
        let mut command = finished.then(|| widgets::card(ui, |ui| drills(ui, progress))).flatten();
        let columns = if ui.available_width() >= 620.0 * look.text_scale { 2 } else { 1 };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            for lessons in Lesson::ALL.chunks(columns) {
                let row = widgets::row(ui, 20.0 + 42.0 * look.text_scale);
                for (&lesson, place) in lessons.iter().zip(row.columns(columns, GAP)) {
                    if tile(ui, place, lesson, progress, is_begun(lesson)) {
                        command = Some(Command::Lesson(lesson));
                    }
                }
            }
        });
        command.or((!finished).then(|| widgets::card(ui, |ui| drills(ui, progress))).flatten())
    })
}

/// Returns whether it was clicked.
fn tile(ui: &Ui, place: Rect, lesson: Lesson, progress: &Progress, is_begun: bool) -> bool {
    let colours = Look::of(ui).colours;
    let (done, is_next) =
        (progress.lessons.contains(&lesson), progress.next_lesson() == Some(lesson));
    let (title, about) = (&say!(lesson_title, lesson), &say!(lesson_about, lesson));
    let name = || {
        if done {
            say!(lesson_is_done, name = text::lesson_name(lesson))
        } else {
            text::lesson_name(lesson)
        }
    };
    let tile = if is_next { Tile::Chosen(colours.gold) } else { Tile::Card };
    let clicked = tile.show_at(ui, Id::unique(("lesson", lesson.number())), place, name).clicked();

    let mut inside = place.inset(12.0, 10.0);
    let badge = inside.cut_left(38.0, 12.0);
    if done {
        Face { centre: badge.center(), radii: vec2(19.0, 19.0), metal: &theme::GOLD, opacity: 1.0 }
            .paint(ui.painter());
        Icon::Tick.paint(ui.painter(), badge.center(), theme::ON_METAL);
    } else {
        let colour = if is_next { colours.gold } else { colours.dim };
        ui.painter().circle(badge.center(), 18.0, colours.ink, Stroke::new(1.5, colour));
        Text::new(&lesson.number().to_string(), Type::Control, colour).paint(
            ui,
            badge.inset(5.0, 0.0),
            Align2::CENTER_CENTER,
        );
    }
    if is_next || is_begun {
        let word = Text::new(
            match is_begun {
                true => say!(lesson_go_on),
                false if progress.lessons.is_empty() => say!(lesson_start),
                false => say!(lesson_next),
            },
            Type::Control,
            colours.gold,
        );
        word.paint(ui, inside.cut_right(word.width(ui).min(50.0), GAP), Align2::RIGHT_CENTER);
    }
    Text::new(title, Type::Control, colours.text).paint(
        ui,
        inside.cut_top(inside.height() / 2.0, 0.0),
        Align2::LEFT_CENTER,
    );
    Text::new(about, Type::Note, colours.dim).paint(ui, inside, Align2::LEFT_CENTER);
    clicked
}

/// It names no pair, which would spoil the lesson in which they are found.
fn drills(ui: &mut Ui, progress: &Progress) -> Option<Command> {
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
    let button = if progress.next_lesson().is_none() { button.main() } else { button };
    button.show(ui).clicked().then_some(Command::Drills)
}
