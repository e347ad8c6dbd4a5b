//! The Settings screen.

use eframe::egui::{Rect, Ui};

use crate::game::{Pause, Site};
use crate::store::{AppState, Settings, TextSize, ThemeChoice};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Text, choice};
use crate::ui::{host, window};

pub(crate) fn settings(
    ui: &mut Ui,
    area: Rect,
    state: &mut AppState,
    saved_in: Option<String>,
) -> Option<Command> {
    let look = Look::of(ui);
    widgets::page(ui, area, "Your settings", 620.0 * look.text_scale, |ui| {
        let mut command = widgets::card(ui, |ui| appearance(ui, &mut state.settings));
        widgets::card(ui, |ui| pause(ui, &mut state.settings.pause));
        command = command.or(widgets::card(ui, |ui| save(ui, saved_in)));
        if host::own_site().is_none() {
            command = command.or(widgets::card(ui, |ui| links(ui, state.site.as_ref())));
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
    (host::can_fill_screen()
        && widgets::switch(ui, Command::FullScreen.label(), window::is_full_screen(ui)))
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

fn save(ui: &mut Ui, saved_in: Option<String>) -> Option<Command> {
    let colours = Look::of(ui).colours;
    Text::new("Your save", Type::Control, colours.text).show(ui);
    let command = Command::pair(ui, [Command::ExportSave, Command::ImportSave]);
    let note =
        "Export here and import on another device. Its records and these are added together.";
    Text::new(note, Type::Note, colours.dim).show(ui);
    if let Some(place) = saved_in {
        let note = format!("Records, settings and games are saved in {place}.");
        Text::new(&widgets::printable(ui, &note), Type::Note, colours.dim).show(ui);
    }
    command
}

fn links(ui: &mut Ui, site: Option<&Site>) -> Option<Command> {
    let colours = Look::of(ui).colours;
    Text::new("Links and QR codes", Type::Control, colours.text).show(ui);
    let clicked = Button::new(Command::SetSite.label()).show_wide(ui).clicked();
    let note = match site {
        Some(site) => format!("They lead to {site}"),
        None => "They need the address of a site that hosts Hoard’s web version.".to_owned(),
    };
    Text::new(&note, Type::Note, colours.dim).show(ui);
    clicked.then_some(Command::SetSite)
}
