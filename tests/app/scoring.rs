use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver};

/// One win so far, and a move made in the next game.
fn with_a_run() -> (Driver, String) {
    let mut app = Driver::new(DESKTOP);
    let score = app.win().to_string();
    app.click("New game");
    app.type_move(crate::oracle::fastest_win(app.piles()));
    app.wait_for_the_machine();
    (app, score)
}

#[test]
fn wins_add_up_a_loss_ends_the_run_and_records_shows_it_all() {
    let mut app = Driver::new(DESKTOP);
    let (left, right) = app.piles();
    let mut score = app.win();
    app.click("New game");
    score += app.win();
    assert_eq!(app.stat("Score"), score.to_string());
    app.click("New game");
    app.type_text(&format!("l{}\n", app.piles().0));
    app.wait_for_the_machine();
    assert_eq!((app.stat("Score"), app.stat("Best")), ("0".to_owned(), score.to_string()));

    app.assert_says(&format!("Your run ends at {score}."));
    app.click("Records");
    let figures = ["best score", "longest run", "wins", "losses"]
        .map(|name| app.stat(&format!("Small {name}")));
    assert_eq!(figures, [score.to_string().as_str(), "2", "2", "1"]);
    assert_eq!(app.stat("Medium best score"), "0");
    assert!(app.has(&format!("{} and {}: won at par", left.min(right), left.max(right))));
    let count = |mark| app.harness.query_all_by_label_contains(mark).count();
    assert_eq!([": won at par", ": lost", ": unplayed"].map(count), [2, 1, 239]);
}

#[test]
fn undo_and_a_new_deal_ask_first_when_there_is_a_score_to_lose() {
    for (button, go_ahead, score_after) in
        [("Undo", "Undo anyway", "Unranked"), ("New game", "Deal anyway", "0")]
    {
        let (mut app, score) = with_a_run();
        let piles = app.piles();
        app.click(button);
        app.assert_says(&format!("its score of {score}"));
        app.key(Key::Enter);
        assert_eq!(
            (app.has(go_ahead), app.piles(), app.stat("Score")),
            (false, piles, score.clone())
        );

        app.click(button);
        app.click(go_ahead);
        assert_eq!(
            [app.stat("Moves"), app.stat("Score"), app.stat("Best")],
            ["0", score_after, &score]
        );
    }
}

#[test]
fn a_win_after_undo_earns_nothing() {
    let mut app = Driver::new(DESKTOP);
    app.type_text("b1\n");
    app.click("Undo");
    app.assert_says("This game is unranked.");
    app.win();
    app.assert_says("unranked");
    assert_eq!(app.stat("Best"), "0");
}

#[test]
fn a_ranked_game_waits_while_other_games_are_played() {
    let (mut app, score) = with_a_run();
    let code = app.code();
    app.click("Piles: Medium");
    app.type_text("b1\n");
    app.click("Piles: Small");
    app.paste("3,3");
    app.win();
    app.click("Back to Small");
    assert_eq!((app.code(), app.stat("Score")), (code, score));
    app.win();
    app.assert_says("That earns double");
}

#[test]
fn erasing_asks_first() {
    let (mut app, score) = with_a_run();
    app.click("Records");
    app.activate("Erase records");
    app.click("Keep them");
    assert_eq!(app.stat("Small best score"), score);
    app.activate("Erase records");
    app.click("Erase them");
    let app = app.restart();
    assert_eq!(app.stat("Small best score"), "0");
    assert!(app.has("0 of 242 deals won"));
}

#[test]
fn a_double_click_neither_answers_the_question_nor_plays_through_it() {
    let (mut app, score) = with_a_run();
    let code = app.code();
    app.click("New game");
    app.click_at(app.centre("New game"));
    let place = app.node("Keep playing").rect().center_bottom() - vec2(0.0, 2.0);
    app.click_at(place);
    app.click_at(place);
    assert!(!app.has("Keep playing"));
    assert_eq!((app.code(), app.stat("Score")), (code, score));
}

#[test]
fn a_run_built_in_another_window_is_not_ended_without_asking() {
    let (winner, score) = with_a_run();
    let mut stale = Driver::new(DESKTOP);
    stale.type_text("nb1\n");
    std::fs::copy(winner.folder().join("save.ron"), stale.folder().join("save.ron")).unwrap();
    stale.click("New game");
    stale.assert_says(&format!("its score of {score}"));
}

#[test]
fn a_deal_won_in_two_windows_counts_once_and_the_stale_one_asks_nothing() {
    let (mut first, before) = with_a_run();
    let mut second = first.second_window();
    first.win();
    let score = first.stat("Score");
    assert_ne!(score, before);
    second.win();
    assert_eq!(second.stat("Score"), "Unranked");
    second.click("New game");
    assert_eq!(second.stat("Score"), score);
    second.click("Records");
    assert_eq!(second.stat("Small wins"), "2");
}

#[test]
fn a_custom_game_gives_no_ranked_answer_for_free() {
    let mut app = Driver::new(DESKTOP);
    let deal = app.piles();
    app.type_text("c\ni");
    app.activate("Piles: Small");
    assert!(app.piles() != deal && app.piles() != (deal.1, deal.0));

    let (mut app, score) = with_a_run();
    app.type_text("c\n");
    app.assert_says(&format!("its score of {score}"));
    app.activate("Start anyway");
    app.assert_says("now unranked");
    app.activate("Piles: Small");
    assert_eq!((app.stat("Score"), app.stat("Best")), ("Unranked".to_owned(), score));
}

#[test]
fn nor_does_one_that_is_played_into_the_ranked_position() {
    let (mut app, score) = with_a_run();
    let (left, right) = app.piles();
    app.paste(&format!("{left},{}&first=player1", right + 20));
    app.type_text("r20\ni");
    app.assert_says(&format!("its score of {score}"));
}
