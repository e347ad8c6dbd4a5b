//! The Settings screen.

use std::path::PathBuf;

use eframe::egui::{Rect, Ui};

use crate::game::Pause;
use crate::store::{Settings, TextSize, ThemeChoice};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Text, choice};
use crate::ui::window;

pub(crate) fn settings(
    ui: &mut Ui,
    area: Rect,
    settings: &mut Settings,
    save: Option<PathBuf>,
) -> Option<Command> {
    let look = Look::of(ui);
    widgets::page(ui, area, "Your settings", 620.0 * look.text_scale, |ui| {
        let command = widgets::card(ui, |ui| appearance(ui, settings));
        widgets::card(ui, |ui| pause(ui, &mut settings.pause));
        if let Some(path) = save {
            let path = widgets::printable(ui, &path.to_string_lossy());
            let note = format!("Records, settings and games are saved on this device, in {path}");
            Text::new(&note, Type::Note, look.colours.dim).show(ui);
        }
        let about = concat!(
            "Hoard ",
            env!("CARGO_PKG_VERSION"),
            ". The type is Inter, under the SIL Open Font License."
        );
        Text::new(about, Type::Note, look.colours.dim).show(ui);
        command
    })
}

fn appearance(ui: &mut Ui, settings: &mut Settings) -> Option<Command> {
    let themes = [
        (ThemeChoice::Dark, "Dark"),
        (ThemeChoice::Light, "Light"),
        (ThemeChoice::System, "System"),
    ];
    choice(ui, "Theme", &themes, &mut settings.theme);
    let labels = TextSize::ALL.map(|size| format!("{}%", size.percent()));
    let sizes: Vec<_> = TextSize::ALL.into_iter().zip(labels.iter().map(String::as_str)).collect();
    choice(ui, "Text size", &sizes, &mut settings.text_size);
    settings.reduce_motion ^= widgets::switch(ui, "Reduce motion", settings.reduce_motion);
    widgets::switch(ui, Command::FullScreen.label(), window::is_full_screen(ui))
        .then_some(Command::FullScreen)
}

fn pause(ui: &mut Ui, pause: &mut Pause) {
    let lengths = [
        (Pause::Millis(0), "None"),
        (Pause::Millis(300), "0.3 s"),
        (Pause::Millis(600), "0.6 s"),
        (Pause::Millis(1500), "1.5 s"),
        (Pause::Millis(3000), "3 s"),
    ];
    choice(ui, "The machine’s pause", &lengths, pause);
    let waits = *pause == Pause::UntilAsked;
    if widgets::switch(ui, "Wait until I say", waits) {
        *pause = if waits { Pause::default() } else { Pause::UntilAsked };
    }
    let note = "The machine then moves only when told, so that a class can predict its move.";
    Text::new(note, Type::Note, Look::of(ui).colours.dim).show(ui);
}
