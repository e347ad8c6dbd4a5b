use eframe::egui::{Event, TouchPhase, vec2};

use crate::driver::{DESKTOP, Driver, PHONE, button};

fn square((left, right): (u32, u32)) -> String {
    format!("Move the queen to {left} and {right}")
}

fn with_queen(size: eframe::egui::Vec2, code: &str) -> Driver {
    let mut app = Driver::with_code(size, code);
    app.type_text("w");
    app
}

#[test]
fn a_ranked_game_is_won_by_clicking_squares_and_the_view_is_kept() {
    let mut app = Driver::new(DESKTOP);
    for name in ["More ways to play", "Board", "Show: Queen", "Done"] {
        app.click(name);
    }
    let mut app = app.restart();
    assert!(!app.has("The piles") && !app.has("Take "));
    app.win_with(|app, play| app.click(&square(play.leaves)));
    app.assert_says("That earns double");
}

#[test]
fn beside_the_coins_either_can_be_moved_and_both_follow() {
    let mut app = Driver::with_code(DESKTOP, "9,14&first=player1");
    app.type_text("ww");
    app.hover(app.centre(&square((4, 9))));
    assert!(app.paints("Take 5 from both, leave 4 · 9"));
    app.click(&square((9, 11)));
    app.click("Take 2 from the left pile, leaving 7 and 11");
    assert_eq!([app.stat("The piles"), app.stat("The queen")], ["7 and 11"; 2]);
}

#[test]
fn she_can_be_dragged_but_not_to_a_square_out_of_reach() {
    let mut app = with_queen(DESKTOP, "5,9");
    let pitch = app.node(&square((4, 9))).rect().width();
    let queen = app.centre(&square((4, 9))) + vec2(pitch, 0.0);
    for (by, piles) in [(vec2(-2.0, 1.0), (5, 9)), (vec2(0.0, 6.0), (5, 3))] {
        let to = queen + by * pitch;
        for event in [
            Event::PointerMoved(queen),
            button(queen, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            app.frame([event]);
        }
        app.settle();
        assert_eq!(app.piles(), piles);
        assert_eq!(app.announced().contains("The queen moves left, down"), piles == (5, 9));
    }
}

#[test]
fn a_finger_drags_her_on_large_squares_and_confirms_on_small_ones() {
    let mut app = with_queen(PHONE, "5,9");
    let pitch = app.node(&square((4, 9))).rect().width();
    let end = app.slide(app.centre(&square((4, 9))) + vec2(pitch, 0.0), vec2(0.0, 6.0 * pitch));
    app.finger(0, TouchPhase::End, end);
    app.settle();
    assert_eq!(app.piles(), (5, 3));

    app.paste("22,26");
    app.win_with(|app, play| {
        let before = app.piles();
        app.tap(&square(play.leaves));
        assert_eq!(app.piles(), before);
        let confirm = format!("Confirm: {}", play.name());
        assert!(!app.node(&confirm).rect().contains(app.centre(&square(play.leaves))));
        app.tap(&confirm);
    });
}

#[test]
fn keys_marks_and_a_waiting_machine_work_on_her_board() {
    let mut app = with_queen(DESKTOP, "9,14");
    app.change_setting("Wait until I say");
    app.type_text("o");
    assert!(app.has("Move the queen to 8 and 13: wins, 10 moves left"));
    app.type_text("b1\n");
    app.click("Let the machine move");
    app.wait_for_the_machine();
    assert_eq!(app.stat("Turn"), "Yours");
}
