use eframe::egui::{Key, Modifiers};

use crate::driver::{DESKTOP, Driver, PHONE};

const NOTHING: [&str; 0] = [];

fn sound(coins: u32, soft: bool, ending: &str) -> String {
    format!("Sound {{ coins: {coins}, soft: {soft}, ending: {ending} }}")
}

fn yours(coins: u32) -> String {
    sound(coins, false, "None")
}

impl Driver {
    /// Since this or `gains` was last asked.
    fn heard(&self) -> Vec<String> {
        self.sounds.try_iter().map(|(sound, _)| sound).collect()
    }

    /// The same, in hundredths.
    fn gains(&self) -> Vec<u32> {
        self.sounds.try_iter().map(|(_, gain)| (100.0 * gain).round() as u32).collect()
    }
}

#[test]
fn a_move_clinks_for_each_coin_and_the_reply_is_soft() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.type_text("b2\n");
    assert_eq!(app.heard(), [yours(4)]);
    app.wait_for_the_machine();
    let (left, right) = app.piles();
    assert_eq!(app.heard(), [sound(19 - left - right, true, "None")]);
}

#[test]
fn two_players_sound_alike_and_either_wins() {
    let mut app = Driver::with_code(DESKTOP, "2,5&first=player1");
    app.type_text("r3\nb2\n");
    assert_eq!(app.heard(), [yours(3), sound(4, false, "Some(Win)")]);
}

#[test]
fn a_game_ends_on_the_phrase_for_its_result() {
    for (code, keys, last) in [
        ("3,3", "b3\n", sound(6, false, "Some(Par)")),
        ("2,2/L1,L1", "r2\n", sound(2, false, "Some(Win)")),
        ("3,3", "l3\n", sound(3, true, "Some(Loss)")),
        // Here the last coin loses.
        ("misere/0,2", "r1\n", sound(1, true, "Some(Par)")),
    ] {
        let mut app = Driver::with_code(DESKTOP, code);
        app.type_text(keys);
        app.wait(3.0);
        assert_eq!(app.heard().last(), Some(&last), "{code}");
    }
}

#[test]
fn other_boards_clink_by_what_they_take_or_else_once() {
    for (code, coins) in [("heaps/0,0,4", 4), ("knot:knotter/3", 1)] {
        let mut app = Driver::with_code(DESKTOP, &format!("{code}&first=machine"));
        app.wait(3.0);
        let heard = app.heard();
        assert!(heard[0].contains(&format!("coins: {coins}, soft: true")), "{heard:?}");
    }
}

#[test]
fn a_lesson_clinks() {
    let mut app = Driver::new(DESKTOP);
    app.activate("Learn");
    app.activate("Lesson 3: The first losing pair");
    app.type_text("r2\n");
    app.wait(1.0);
    assert_eq!(app.heard(), [yours(2), sound(1, true, "None")]);
}

#[test]
fn only_a_move_that_is_played_makes_a_sound() {
    let mut app = Driver::with_code(DESKTOP, "3,4/L1,R2");
    app.type_text("l9\n");
    app.key(Key::Escape);
    assert_eq!(app.heard(), NOTHING);
    app.type_text("b2\n");
    assert_eq!(app.heard().len(), 1);
    app.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.piles(), (2, 2));
    app.key_with(Modifiers::COMMAND, Key::Y);
    assert_eq!((app.piles(), app.heard()), ((0, 0), vec![]));
    let mut app = app.restart();
    app.type_text("v");
    app.key(Key::ArrowLeft);
    app.type_text("n");
    app.wait(3.0);
    assert_eq!(app.heard(), NOTHING);
}

#[test]
fn the_key_mutes_and_unmutes_and_says_so() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.type_text("u");
    app.assert_says("Sound is off.");
    app.type_text("b1\n");
    app.wait_for_the_machine();
    assert_eq!(app.heard(), NOTHING);
    app.type_text("u");
    app.assert_says("Sound is on.");
    assert_eq!(app.heard(), [yours(1)]);
}

#[test]
fn the_volume_is_heard_as_it_is_set_and_ends_a_mute() {
    let mut app = Driver::with_code(PHONE, "9,14");
    app.activate("Settings");
    app.activate("Mute");
    assert!(app.has("Unmute") && app.heard().is_empty());
    app.activate("Volume: one more");
    assert_eq!(app.gains(), [64]);
    app.node("Volume").focus();
    app.frame([]);
    app.key(Key::End);
    assert_eq!(app.gains(), [100]);
    app.key(Key::Home);
    app.type_text("pb1\n");
    assert_eq!((app.piles(), app.heard()), ((8, 13), vec![]));
}

#[test]
fn the_volume_and_the_mute_survive_a_second_window_and_a_restart() {
    let mut first = Driver::with_code(DESKTOP, "9,14");
    let mut second = first.second_window();
    first.change_setting("Volume: one fewer");
    second.type_text("u");
    assert_eq!(second.heard(), NOTHING);
    first.change_setting("Theme: Light");
    let mut app = first.restart();
    app.change_setting("Unmute");
    app.type_text("b1\n");
    assert_eq!(app.gains(), [36, 36]);
}

#[test]
fn a_volume_past_the_most_in_a_save_is_the_most() {
    let app = Driver::with_code(DESKTOP, "9,14");
    let path = app.folder().join("save.ron");
    let save = std::fs::read_to_string(&path).unwrap();
    std::fs::write(path, save.replace("volume: 7", "volume: 700")).unwrap();
    let mut app = app.restart();
    app.type_text("b1\n");
    assert_eq!(app.gains(), [100]);
}
