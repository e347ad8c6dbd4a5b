use eframe::egui::Key;

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::hand::Hand;
use crate::oracle;

/// Answers the question on the screen, at the first try or at the second, and goes on.
fn answer(app: &mut Driver, hand: Hand, at_once: bool) {
    let piles = app.piles();
    if app.has("lost for the player to move?") {
        hand.press(app, if oracle::is_losing(piles) == at_once { "Yes" } else { "No" });
    } else {
        if !at_once {
            hand.play(app, oracle::moves(piles).find(|it| !oracle::is_losing(it.leaves)).unwrap());
            app.wait(1.0);
            hand.go_on(app, "Try again");
        }
        hand.play(app, oracle::fastest_win(piles));
        app.wait(0.6);
    }
}

#[test]
fn right_answers_bring_larger_pairs() {
    for (size, hand) in [(DESKTOP, Hand::Keys), (PHONE, Hand::Finger)] {
        let mut app = Driver::new(size);
        app.type_text("d");
        let mut heard = String::new();
        for _ in 0..16 {
            answer(&mut app, hand, true);
            heard += &app.announced();
            hand.go_on(&mut app, "Next");
        }
        assert_eq!(app.stat("Drills"), "16 of 16 right");
        assert!(
            heard.contains("A new pair joins: 4 and 7.") && heard.contains("Find a winning move")
        );
        assert!(heard.contains("is the losing pair with gap"));
    }
}

#[test]
fn a_missed_position_comes_back_after_a_restart() {
    let mut app = Driver::new(DESKTOP);
    app.type_text("d");
    for at_once in [true, true, false] {
        answer(&mut app, Hand::Mouse, at_once);
        if at_once {
            Hand::Mouse.go_on(&mut app, "Next");
        }
    }
    assert_eq!(app.stat("Drills"), "2 of 3 right");
    let question = app
        .announced()
        .lines()
        .find(|it| it.starts_with("Is ") || it.starts_with("Find "))
        .unwrap()
        .to_owned();
    app.key(Key::Escape);
    let mut app = app.restart();
    assert!(app.has("1 position that you missed will come back"));
    app.activate("Start the drills");
    for _ in 0..2 {
        answer(&mut app, Hand::Keys, true);
        app.key(Key::Enter);
    }
    app.assert_says(&format!("You missed this one before. {question}"));
}

#[test]
fn the_position_that_lost_a_game_is_drilled() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.type_text("l9\n");
    app.wait_for_the_machine();
    app.type_text("d");
    app.assert_says("You missed this one before. Find a winning move from 9 and 14.");
}
