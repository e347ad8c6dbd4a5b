use egui_kittest::kittest::NodeT;

use crate::driver::{DESKTOP, Driver};
use crate::oracle;

#[test]
fn a_game_is_won_by_names_and_announcements_alone() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.win_with(|app, play| {
        let (left, right) = app.piles();
        app.assert_says(&format!("{left} and {right}"));
        app.activate(&play.name());
        app.assert_says(if play.leaves == (0, 0) {
            "You won at par, in 6 moves"
        } else {
            "You took"
        });
    });
}

#[test]
fn every_move_has_a_named_button_that_is_disabled_on_the_machines_turn() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    for disabled in [false, true] {
        for play in oracle::moves(app.piles()) {
            assert_eq!(app.node(&play.name()).accesskit_node().is_disabled(), disabled, "{play:?}");
        }
        app.type_text("b1\n");
    }
}

#[test]
fn the_piles_of_a_custom_game_answer_to_a_screen_reader() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.choose("Custom game");
    app.node("Left pile").set_value_accesskit(500.0);
    app.node("Right pile").decrement_accesskit();
    app.frame([]);
    app.activate("Start");
    assert_eq!(app.piles(), (99, 13));
}

#[test]
fn the_first_start_explains_the_game_until_one_has_been_played() {
    let mut app = Driver::first_start(DESKTOP, 1.0);
    app.assert_says("Take any number from one pile, or the same from both.");
    app.win();
    app.click("New game");
    assert!(!app.has("Got it"));
    app.click("Help");
    assert!(app.has("The plate takes the whole pile"));
}

#[test]
fn nothing_behind_a_dialog_can_be_activated_and_the_picture_plays_nothing() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    let coin = "Take 4 from the left pile, leaving 5 and 14";
    app.hover(app.centre(coin));
    for name in ["The piles: 9 and 14", "Help", coin, "New game", "Close"] {
        app.activate(name);
    }
    assert_eq!(app.code(), "9,14");
}
