use eframe::egui::{Event, Key, Modifiers};

use crate::driver::{DESKTOP, Driver, key_event};

#[test]
fn a_game_is_won_by_letters_and_digits() {
    let mut app = Driver::with_code(DESKTOP, "23,26");
    app.win();
    assert_eq!(app.stat("Moves"), app.stat("Par"));
}

#[test]
fn a_game_is_won_by_arrows() {
    let mut app = Driver::new(DESKTOP);
    app.win_with(|app, play| {
        let arrows: &[Key] = match play.source {
            'l' => &[Key::ArrowLeft],
            'b' => &[Key::ArrowLeft, Key::ArrowRight],
            _ => &[Key::ArrowRight],
        };
        arrows.iter().for_each(|&arrow| app.key(arrow));
        app.key(Key::ArrowDown);
        (1..play.coins).for_each(|_| app.key(Key::ArrowUp));
        app.key(Key::Enter);
    });
}

#[test]
fn a_typed_move_is_previewed_corrected_and_cancelled() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.type_text("R12");
    assert!(app.paints("Take 12, leave 9 · 2"));
    app.key(Key::Backspace);
    app.assert_says("Take 1 from the right pile, leaving 9 and 13?");
    app.key(Key::Escape);
    app.key(Key::Enter);
    assert_eq!(app.piles(), (9, 14));
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    for (typed, why) in [
        ("3", "Type L, R or B"),
        ("b10\n", "the left pile has only 9"),
        ("r100\n", "the right pile has only 14"),
        ("r99999999999\n", "the right pile has only 14"),
        ("l0\n", "at least one coin"),
        ("l\n", "how many coins"),
    ] {
        app.type_text(typed);
        app.assert_says(why);
        assert_eq!(app.piles(), (9, 14));
    }
}

#[test]
fn a_held_enter_plays_once_even_on_a_focused_button() {
    let mut app = Driver::with_code(DESKTOP, "17,27");
    app.change_setting("The machine’s pause: None");
    app.node("Take 1 from both piles, leaving 16 and 26").focus();
    app.frame([]);
    for _ in 0..10 {
        app.frame([key_event(Key::Enter, Modifiers::NONE, true)]);
        app.settle();
    }
    assert_eq!(app.stat("Moves"), "1");
}

#[test]
fn typing_a_move_takes_enter_away_from_a_focused_button() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.node("New game").focus();
    app.frame([]);
    app.type_text("b1\n");
    assert_eq!(app.piles(), (8, 13));
}

#[test]
fn keys_deal_undo_redo_and_change_size() {
    let mut app = Driver::with_code(DESKTOP, "11,15/L2,R1");
    app.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.piles(), (11, 15));
    app.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(app.piles(), (9, 14));
    app.type_text("n");
    let dealt = app.piles();
    assert_eq!(app.stat("Score"), "0");
    app.type_text("n");
    assert_ne!(app.piles(), dealt);
    app.type_text("ss");
    assert!(app.piles().0.max(app.piles().1) >= 19);
}

#[test]
fn the_question_mark_lists_the_keys_even_if_shift_was_let_go_first() {
    let mut app = Driver::new(DESKTOP);
    for _ in 0..2 {
        let (physical_key, modifiers) = (Some(Key::Slash), Modifiers::SHIFT);
        let down = Event::Key {
            key: Key::Questionmark,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        };
        app.frame([down, Event::Text("?".to_owned())]);
        app.frame([key_event(Key::Slash, Modifiers::NONE, false)]);
        app.settle();
        assert!(app.has("N: New game") && app.has("Ctrl+Z: Undo"));
        assert!(app.has("L, R or B: Left pile") && app.has("Enter: Play the move"));
        app.type_text("b1\n");
        app.key(Key::Escape);
        assert_eq!((app.has("N: New game"), app.stat("Moves").as_str()), (false, "0"));
    }
}

#[test]
fn tab_digits_and_arrows_set_up_a_custom_game() {
    let mut app = Driver::with_code(DESKTOP, "9,3");
    app.type_text("c");
    let tab_to = |app: &mut Driver, name| {
        let reached = (0..20).any(|_| {
            app.key(Key::Tab);
            app.node(name).is_focused()
        });
        assert!(reached, "{name}");
    };
    tab_to(&mut app, "First move: The machine");
    app.key(Key::Space);
    tab_to(&mut app, "Right pile");
    app.type_text("14");
    app.key(Key::ArrowRight);
    app.key(Key::Enter);
    app.assert_says("9 and 15 is a losing pair, and the machine moves first");
    app.wait_for_the_machine();
    app.win();
}

#[test]
fn a_waiting_machine_is_announced_and_answers_space_after_a_both_button() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.change_setting("Wait until I say");
    app.node("Take 1 from both piles, leaving 8 and 13").focus();
    app.frame([]);
    app.key(Key::Enter);
    app.assert_says("The machine waits.");
    app.key(Key::Space);
    app.wait_for_the_machine();
    assert_eq!(app.stat("Turn"), "Yours");
}

#[test]
fn a_move_begun_in_the_pause_is_dropped_without_hiding_the_machines() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.type_text("b1\nl");
    app.wait_for_the_machine();
    app.type_text("1\n");
    app.assert_says("The machine took");
    assert_eq!(app.stat("Moves"), "1");
}
