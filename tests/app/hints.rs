use eframe::egui::Key;

use crate::driver::{DESKTOP, Driver, PHONE};

#[test]
fn three_hints_give_the_idea_the_pair_and_the_move() {
    for size in [DESKTOP, PHONE] {
        let mut app = Driver::with_code(size, "7,12");
        app.click("Hint");
        app.assert_says("Hint 1 of 3: The gap cannot work here, so take from one pile. Look for a pile’s partner.");
        app.wait(0.5);
        app.click("Hint");
        app.assert_says("Hint 2 of 3: Aim for 7 and 4, the pair that holds 7.");
        assert!(!app.has("Confirm"));
        app.wait(0.5);
        app.click("Hint");
        app.assert_says("Hint 3 of 3: Take 8 from the right pile, leaving 7 and 4.");
        assert_eq!(app.piles(), (7, 12));
        app.click("Confirm: Take 8 from the right pile, leaving 7 and 4");
        app.wait_for_the_machine();
        app.click("Hint");
        app.assert_says("Hint 1 of 3");
    }
}

#[test]
fn following_the_hints_wins_large_at_par_but_unranked() {
    let mut app = Driver::new(DESKTOP);
    app.click("Piles: Large");
    while app.piles() != (0, 0) {
        app.type_text("iii\n");
        app.wait_for_the_machine();
    }
    app.assert_says("You won at par");
    assert_eq!([app.stat("Score"), app.stat("Best")], ["Unranked", "0"]);
}

#[test]
fn a_hint_asks_before_it_ends_a_run_even_before_the_first_move() {
    let mut app = Driver::new(DESKTOP);
    let score = app.win().to_string();
    app.type_text("ni");
    app.assert_says(&format!("Taking a hint ends your Small run, and its score of {score}"));
    app.click("Keep playing");
    assert!(app.stat("Score") == score && !app.has("Hint 1"));
    app.type_text("i");
    app.click("Hint anyway");
    app.assert_says("Hint 1 of 3");
    app.assert_says("The game is now unranked.");
    let mut app = app.restart();
    assert_eq!(app.stat("Score"), "Unranked");
    app.type_text("n");
    assert_eq!([app.stat("Score"), app.stat("Best")], ["0", &score]);
}

#[test]
fn a_hint_out_of_turn_costs_nothing() {
    let mut app = Driver::new(DESKTOP);
    let score = app.win().to_string();
    app.type_text("nb1\ni");
    app.assert_says("It is the machine’s turn.");
    assert_eq!(app.stat("Score"), score);
}

#[test]
fn in_a_lost_position_the_hint_says_so_and_offers_the_way_back() {
    let mut app = Driver::with_code(PHONE, "11,15/L2,R1,R3,B6,R1,B2");
    app.tap("Hint");
    app.assert_says("1 and 2 is a losing pair: every move loses. You held the win at 9 and 14.");
    app.tap("Go back to 9 and 14");
    assert_eq!((app.piles(), app.stat("Turn")), ((9, 14), "Yours".to_owned()));
    app.paste("8,13");
    app.tap("Hint");
    app.assert_says("You never held the win.");
    assert!(!app.has("Go back"));
}

#[test]
fn marks_show_every_moves_outcome_but_only_in_unranked_games() {
    let mut app = Driver::new(DESKTOP);
    app.choose("Board");
    for name in ["Mark every move", "Done"] {
        app.click(name);
    }
    assert!(!app.has(": wins") && !app.has(": loses") && !app.paints("All: "));
    app.paste("11,15");
    for (name, mark) in [
        ("Take 5 from both piles, leaving 6 and 10: wins, 8 moves left", "W8"),
        ("Take 2 from the left pile, leaving 9 and 15: wins, 12 moves left", "W12"),
        ("Take 6 from the right pile, leaving 11 and 9: loses, 5 moves left", "L5"),
        ("Take 15 from the right pile, leaving 11 and 0: loses, 1 move left", "All: L1"),
    ] {
        assert!(app.has(name) && app.paints(mark), "{name}");
    }
    let is_mark = |text: &str| {
        text.trim_start_matches("All: ")
            .strip_prefix(['W', 'L'])
            .is_some_and(|it| it.parse::<u8>().is_ok())
    };
    assert_eq!(
        app.painted_texts().filter(|(text, _)| is_mark(text.galley.text())).count(),
        11 + 15 + 11
    );
    let mut app = app.restart();
    app.key(Key::ArrowLeft);
    app.assert_says("leaving 10 and 15: loses, 9 moves left?");
    app.type_text("o");
    assert!(!app.has(": wins"));
}

#[test]
fn a_hint_names_the_player_that_it_speaks_to() {
    let mut app = Driver::with_code(DESKTOP, "7,5/R1&first=player1");
    app.type_text("i");
    app.assert_says("Player 2 never held the win.");
}
