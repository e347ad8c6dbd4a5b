use std::time::Duration;

use eframe::egui::{Key, Modifiers, Theme, ViewportCommand};

use crate::driver::{DESKTOP, Driver};

#[test]
fn the_machine_can_be_made_to_wait_for_a_click_or_a_key() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.change_setting("Wait until I say");
    let click: fn(&mut Driver) = |app| app.click("Let the machine move");
    for tell in [click, |app| app.key(Key::Space)] {
        app.type_text("b1\n");
        app.wait(600.0);
        assert_eq!(app.stat("Turn"), "Machine");
        tell(&mut app);
        app.wait_for_the_machine();
        assert_eq!(app.stat("Turn"), "Yours");
    }
}

#[test]
fn the_pause_is_as_long_as_it_is_set() {
    let mut app = Driver::with_code(DESKTOP, "19,24");
    for (setting, seconds) in [(None, 0.6), (Some("The machine’s pause: 3 s"), 3.0)] {
        setting.into_iter().for_each(|name| app.change_setting(name));
        app.type_text("b1\n");
        app.wait(seconds - 0.2);
        assert_eq!(app.stat("Turn"), "Machine");
        app.wait(0.2);
        assert_eq!(app.stat("Turn"), "Yours");
    }
}

#[test]
fn the_theme_is_chosen_or_follows_the_system() {
    let mut app = Driver::new(DESKTOP);
    app.change_setting("Theme: Light");
    let mut app = app.restart();
    assert_eq!(app.harness.ctx.theme(), Theme::Light);
    app.change_setting("Theme: System");
    for theme in [Theme::Dark, Theme::Light] {
        app.harness.input_mut().system_theme = Some(theme);
        app.frame([]);
        assert_eq!(app.harness.ctx.theme(), theme);
    }
}

#[test]
fn text_grows_by_setting_and_shrinks_by_key() {
    let mut app = Driver::new(DESKTOP);
    let height = |app: &Driver| {
        let message =
            app.painted_texts().find(|(text, _)| text.galley.text().contains("Your move"));
        message.unwrap().0.galley.size().y
    };
    let normal = height(&app);
    app.change_setting("Text size: 150%");
    assert!(height(&app) > 1.4 * normal);
    (0..5).for_each(|_| app.key_with(Modifiers::COMMAND, Key::Minus));
    assert_eq!(height(&app), normal);
}

#[test]
fn full_screen_is_asked_for_by_switch_or_key() {
    let mut app = Driver::new(DESKTOP);
    app.change_setting("Full screen");
    app.key(Key::F11);
    let requests = app
        .window_commands
        .iter()
        .filter(|command| matches!(command, ViewportCommand::Fullscreen(_)));
    assert_eq!(requests.count(), 2);
}

#[test]
fn a_win_animates_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut app = Driver::with_code(DESKTOP, "3,3");
        app.wait(1.0);
        if reduced {
            app.change_setting("Reduce motion");
        }
        app.type_text("b3\n");
        assert_eq!(app.repaint_delay(), if reduced { Duration::MAX } else { Duration::ZERO });
    }
}

#[test]
fn no_frame_is_requested_once_animations_end() {
    let mut app = Driver::new(DESKTOP);
    let steps: [fn(&mut Driver); 6] = [
        |app| app.hover(app.centre("Top coin of the left pile, which takes nothing")),
        |app| assert!(app.win() > 0),
        |app| app.click("Records"),
        |app| app.click("Settings"),
        |app| app.click("Wait until I say"),
        |app| app.type_text("pnb1\ng"),
    ];
    for (number, step) in steps.into_iter().enumerate() {
        step(&mut app);
        app.wait(2.5);
        assert_eq!(app.repaint_delay(), Duration::MAX, "step {number}");
    }
}

#[test]
fn one_key_returns_the_text_to_its_normal_size() {
    let mut app = Driver::new(DESKTOP);
    let normal = app.node("Hint").rect();
    app.key_with(Modifiers::COMMAND, Key::Plus);
    assert_ne!(app.node("Hint").rect(), normal);
    app.key_with(Modifiers::COMMAND, Key::Num0);
    assert_eq!(app.node("Hint").rect(), normal);
}
