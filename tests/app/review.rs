use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::hand::Hand;

pub const LOST: &str = "11,15/L2,R1,R3,B6,R1,B2,R1,B1";
const FIRST_MOVE: &str = "Move 1. You took 2 from the left pile, leaving 9 and 15: Slower win";

fn reviewing(size: eframe::egui::Vec2, code: &str) -> Driver {
    let mut app = Driver::with_code(size, code);
    Hand::Mouse.press(&mut app, "Review the game");
    app
}

pub fn lose(app: &mut Driver, code: &str, keys: &str) {
    app.paste(code);
    app.type_text(keys);
    app.wait_for_the_machine();
    assert_eq!(app.stat("Turn"), "Over");
}

#[test]
fn it_leads_with_the_move_that_lost_why_and_what_would_have_won() {
    for size in [DESKTOP, PHONE] {
        let app = reviewing(size, LOST);
        app.assert_says("The machine won. Move 2 gave it away.");
        app.assert_says(
            "You held the win at 9 and 14. The gap is 5, and the losing pair with gap 5 is 8 and 13: \
             take 1 from both piles. Leaving 9 and 11 lets the machine reach the losing pair 3 and 5. \
             The habit: missing a take from both.",
        );
        assert!(app.paints("Loses the win") && app.piles() == (9, 14));
    }
    let mut app = reviewing(DESKTOP, "5,9/B1,R1,L4,R7");
    app.assert_says("The gap is 4, but its pair (6 and 10) is out of reach. The partner of 5 is 3");
    app.assert_says("The habit: using the gap where it cannot work.");
    app.click("Lesson 7: The partner");
    app.assert_says("Can you reach it?");
}

#[test]
fn after_a_slow_win_it_shows_the_faster_one() {
    let mut app = Driver::with_code(DESKTOP, "11,15");
    app.type_text("l2\n");
    app.wait_for_the_machine();
    app.win();
    app.type_text("v");
    app.assert_says("You won. Move 1 had a faster win.");
    app.assert_says("You kept the win with 9 and 15, but 6 and 10 wins 2 moves sooner.");
}

#[test]
fn arrows_buttons_rows_and_the_path_all_step_through_it() {
    let mut app = reviewing(DESKTOP, LOST);
    let shows = |app: &Driver, before, after: &str| {
        assert_eq!(app.piles(), before);
        assert!(app.has(&format!("path over the losing pairs, at {after}")), "{after}");
    };
    app.key(Key::ArrowRight);
    shows(&app, (9, 11), "3 and 5");
    app.click("Next move");
    app.assert_says("3 and 5 is a losing pair, so no move could save it.");
    app.click(FIRST_MOVE);
    shows(&app, (11, 15), "9 and 15");
    [Key::ArrowUp, Key::ArrowLeft].into_iter().for_each(|key| app.key(key));
    app.assert_says("From 11 and 15, you could force a win in 5 moves.");
    let board = app.harness.get_by_label_contains("path over").rect();
    app.click_at(board.left_bottom() + eframe::egui::vec2(48.0, -42.0));
    shows(&app, (1, 1), "0 and 0");
    app.key(Key::Escape);
    assert_eq!(app.stat("Turn"), "Over");
}

#[test]
fn a_second_try_hides_the_answer_turns_down_a_blunder_and_plays_on_unranked() {
    let mut app = Driver::with_code(DESKTOP, LOST);
    app.type_text("ov");
    app.click("Try again from here");
    assert_eq!((app.piles(), app.stat("Score")), ((9, 14), "Unranked".to_owned()));
    app.type_text("r3\n");
    app.assert_says("Try another move.");
    assert!(app.piles() == (9, 14) && !app.has(": wins") && !app.announced().contains("8 and 13"));
    app.type_text("b1\n");
    app.wait_for_the_machine();
    app.assert_says("That is the fastest win. The machine took");
    app.type_text("o");
    app.win();
    app.click("Records");
    assert_eq!(app.stat("Small wins"), "0");
}

#[test]
fn a_second_try_accepts_a_slower_win_and_names_the_fastest() {
    let mut app = reviewing(PHONE, "11,15/L11,R15");
    app.tap("Try again from here");
    app.type_text("l2\n");
    assert_eq!(app.piles(), (9, 15));
    app.assert_says("That wins, though 6 and 10 wins 2 moves sooner.");
}

#[test]
fn a_second_try_puts_aside_an_unfinished_custom_game() {
    let mut app = Driver::new(DESKTOP);
    lose(&mut app, "4,6", "r2\n");
    app.paste("30,40/L1&first=player1");
    for name in ["Records", "Show: Recent games"] {
        app.click(name);
    }
    app.harness.get_by_label_contains("Review game 1").click_accesskit();
    app.frame([]);
    app.key(Key::Enter);
    assert_eq!(app.piles(), (4, 6));
    app.click("Bring back the game at 29 and 40");
    assert_eq!(app.piles(), (29, 40));
}

#[test]
fn it_links_to_its_own_game_and_leads_on_to_a_new_one() {
    let mut app = Driver::new(DESKTOP);
    lose(&mut app, "4,6", "r2\n");
    lose(&mut app, "3,6", "l3\n");
    for name in ["Records", "Show: Recent games"] {
        app.click(name);
    }
    app.harness.get_by_label_contains("Review game 2, from 4 and 6").click();
    app.frame([]);
    app.wait(0.6);
    app.click("Copy link");
    app.give_site("example.org");
    assert!(app.clipboard == "https://example.org#4,6/R2,B4" && app.has("Link copied"));
    app.click("Close the review");
    assert!(app.has("2 games, the latest first"));
    app.type_text("pvn");
    assert_eq!([app.stat("Score"), app.stat("Moves")], ["0"; 2]);
}

#[test]
fn records_names_the_costliest_habit_and_its_lesson_after_a_restart() {
    let mut app = Driver::new(DESKTOP);
    for (code, keys) in [("3,6", "l3\n"), ("4,6", "r2\n"), ("9,7", "l2\n")] {
        lose(&mut app, code, keys);
    }
    let mut app = app.restart();
    for name in ["Records", "Show: Recent games"] {
        app.click(name);
    }
    assert!(app.has("What costs you most: leaving equal piles"));
    assert!(
        app.has("2 games lost by leaving equal piles")
            && app.has("1 game lost by leaving an empty pile")
    );
    app.click("Lesson 2: Two gifts");
    app.assert_says("Make a mistake on purpose.");
}

#[test]
fn no_screen_of_the_coach_draws_while_it_is_left_alone() {
    let mut app = Driver::with_code(DESKTOP, LOST);
    for keys in ["v", "\nww", "iii", "e", "d", "h"] {
        app.type_text(keys);
        app.wait(2.0);
        assert!(app.repaint_delay().as_secs() > 3600, "after {keys:?}");
    }
}

#[test]
fn its_words_are_explained_until_a_lesson_has_taught_them() {
    let mut app = reviewing(PHONE, "3,4/R1,B3");
    assert!(app.has("its gap is the difference") && app.has("Lesson 2: Two gifts"));
    app.key(Key::Escape);
    crate::lessons::take_course(&mut app, crate::hand::Hand::Keys, |_| {});
    app.paste("3,4/R1,B3");
    app.type_text("v");
    assert!(app.has("Try again from here") && !app.has("its gap is the difference"));
}

#[test]
fn one_off_a_pair_names_the_pair() {
    let app = reviewing(DESKTOP, "11,15/L1,R9,L10,R6");
    app.assert_says("The habit: being one off the pair 9 and 15.");
}
