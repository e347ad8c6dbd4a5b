use std::fs;
use std::path::Path;

use crate::driver::{DESKTOP, Driver, PHONE};

#[test]
fn killed_during_the_pause_it_reopens_there_and_the_machine_replies() {
    let mut app = Driver::new(DESKTOP);
    app.click("Piles: Medium");
    let score = app.win().to_string();
    app.click("New game");
    app.type_text("b1\n");
    let piles = app.piles();
    let mut app = app.restart();
    assert_eq!((app.piles(), app.stat("Score"), app.has("Got it")), (piles, score, false));
    app.wait_for_the_machine();
    app.assert_says("The machine took");
}

#[test]
fn a_damaged_save_is_announced_and_nothing_is_lost() {
    let mut app = Driver::new(PHONE);
    let score = app.win().to_string();
    fs::write(app.folder().join("save.ron"), "(version: 1, 設定: x").unwrap();
    let mut app = app.restart();
    app.assert_says("is kept as save.damaged-1.ron");
    assert_eq!(app.stat("Best"), score);
    app.tap("Dismiss");
    assert!(!app.has("damaged"));
}

#[test]
fn when_it_cannot_save_it_says_so_and_the_game_goes_on() {
    let newer: fn(&Path) = |folder| fs::write(folder.join("save.ron"), "(version: 99)").unwrap();
    let unwritable: fn(&Path) = |folder| fs::create_dir(folder.join("save.lock")).unwrap();
    for obstruct in [newer, unwritable] {
        let folder = tempfile::tempdir().unwrap();
        obstruct(folder.path());
        let mut app = Driver::open(folder, DESKTOP, 1.0);
        app.assert_says("Not saving: ");
        let score = app.win();
        assert_eq!(app.stat("Best"), score.to_string());
        app.assert_says("Not saving: ");
    }
}

#[test]
#[cfg(not(target_os = "macos"))]
fn the_saved_window_size_ignores_zoom_and_maximising() {
    use eframe::egui::{ViewportId, vec2};

    let saved = |app: &Driver, part: &str| {
        fs::read_to_string(app.folder().join("save.ron")).unwrap().contains(part)
    };
    let mut app = Driver::first_start(vec2(1913.0, 1077.0), 1.25);
    app.wait(1.0);
    assert!(saved(&app, "size: (1913, 1077)"));
    app.size = vec2(2560.0, 1440.0);
    app.frame([]);
    app.harness.input_mut().viewports.get_mut(&ViewportId::ROOT).unwrap().maximized = Some(true);
    app.wait(1.0);
    assert!(saved(&app, "size: (1913, 1077)") && saved(&app, "maximised: true"));
}

#[test]
fn a_window_that_was_left_maximised_is_maximised_once_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    let save = include_str!("../saves/v1.ron").replace("maximised: false", "maximised: true");
    fs::write(folder.path().join("save.ron"), save).unwrap();
    let mut app = hoard::App::new(Some(folder.path().to_owned()), 0);
    let ctx = eframe::egui::Context::default();
    app = app.attach(&ctx);
    let asked = [(); 3].map(|()| {
        let mut output = ctx.run_ui(Default::default(), |ui| app.show(ui));
        output.textures_delta.clear();
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        commands.any(|command| *command == eframe::egui::ViewportCommand::Maximized(true))
    });
    assert_eq!(asked, [false, true, false]);
}

#[test]
fn a_first_window_too_tall_for_its_screen_is_left_to_the_system_to_place() {
    use eframe::egui::{Context, RawInput, Rect, ViewportCommand, ViewportId, vec2};

    for (screen, is_too_tall) in
        [(vec2(1366.0, 768.0), true), (vec2(1280.0, 720.0), true), (vec2(1440.0, 900.0), false)]
    {
        let ctx = Context::default();
        let mut app = hoard::App::new(None, 0).attach(&ctx);
        let screen_rect = Some(Rect::from_min_size(Default::default(), DESKTOP));
        let mut input = RawInput { screen_rect, ..Default::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().monitor_size = Some(screen);
        let asked = [(); 3].map(|()| {
            let mut output = ctx.run_ui(input.clone(), |ui| app.show(ui));
            output.textures_delta.clear();
            output.viewport_output[&ViewportId::ROOT]
                .commands
                .contains(&ViewportCommand::Maximized(true))
        });
        assert_eq!(asked, [false, is_too_tall, false]);
    }
}
