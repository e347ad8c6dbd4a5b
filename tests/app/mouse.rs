use eframe::egui::{Event, vec2};

use crate::driver::{DESKTOP, Driver, PHONE, button};
use crate::oracle;

#[test]
fn a_game_of_each_size_is_won_by_mouse() {
    let mut app = Driver::new(DESKTOP);
    for (size, larger_pile) in [("Small", 7..=12), ("Medium", 13..=18), ("Large", 19..=26)] {
        app.click(&format!("Piles: {size}"));
        let (left, right) = app.piles();
        assert!(larger_pile.contains(&left.max(right)));
        app.win_with(|app, play| app.click(&play.name()));
        assert_eq!(app.stat("Moves"), app.stat("Par"));
        assert_eq!(app.stat("Score"), (2 * (left + right)).to_string());
    }
}

#[test]
fn the_clicked_coin_stays_and_hovering_previews_that() {
    let mut app = Driver::with_code(DESKTOP, "8,11");
    let lowest = app.node("Take 7 from the left pile, leaving 1 and 11").rect();
    let fifth = lowest.center() - vec2(0.0, 4.0 * lowest.height());
    app.hover(fifth);
    app.wait(0.3);
    assert!(app.paints("Take 3, leave 5 · 11"));
    app.hover(app.centre("Take 2 from both piles, leaving 6 and 9"));
    assert!(app.paints("Take 2 from both, leave 6 · 9"));
    app.click_at(fifth);
    app.assert_says("You took 3 from the left pile, leaving 5 and 11.");
}

#[test]
fn the_top_coin_says_that_it_takes_nothing_and_the_plate_takes_all() {
    let mut app = Driver::with_code(DESKTOP, "8,11");
    app.click("Top coin of the right pile, which takes nothing");
    app.assert_says("the top one takes nothing");
    assert_eq!(app.piles(), (8, 11));
    app.click("Take 11 from the right pile, leaving 8 and 0");
    app.wait_for_the_machine();
    app.assert_says("The machine took 8 from the left pile and won");
}

#[test]
fn the_coin_under_the_pointer_is_the_coin_hit_at_every_scale() {
    for (scale, code) in [(1.0, "26,5"), (1.25, "26,5"), (2.0, "3,45"), (3.0, "26,5")] {
        let mut app = Driver::first_start(DESKTOP, scale);
        app.paste(code);
        for play in oracle::moves(app.piles()).filter(|play| play.source != 'b') {
            let rim = app.node(&play.name()).rect();
            let (left, right) = play.leaves;
            for height in [0.15, 0.85] {
                app.frame([Event::PointerMoved(rim.lerp_inside(vec2(0.5, height)))]);
                let preview = format!("Take {}, leave {left} · {right}", play.coins);
                assert!(app.paints(&preview), "{preview} at scale {scale}");
            }
        }
        let play = oracle::fastest_win(app.piles());
        app.click(&play.name());
        assert_eq!(app.piles(), play.leaves);
    }
}

#[test]
fn a_slow_click_plays_but_a_drag_to_another_coin_does_not() {
    let mut app = Driver::with_code(DESKTOP, "8,11");
    let coin = app.centre("Take 3 from the left pile, leaving 5 and 11");
    for (release, piles) in [(coin + vec2(0.0, 60.0), (8, 11)), (coin + vec2(9.0, 0.0), (5, 11))] {
        app.frame([Event::PointerMoved(coin), button(coin, true)]);
        app.wait(1.5);
        app.frame([Event::PointerMoved(release)]);
        app.frame([button(release, false)]);
        app.settle();
        assert_eq!(app.piles(), piles);
    }
}

#[test]
fn clicks_do_nothing_during_the_pause() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.click("Take 1 from both piles, leaving 8 and 13");
    app.click("Take 4 from the left pile, leaving 4 and 13");
    app.click("Take 5 from both piles, leaving 3 and 8");
    assert_eq!((app.piles(), app.stat("Turn").as_str()), ((8, 13), "Machine"));
    app.wait_for_the_machine();
    assert_eq!((app.stat("Moves").as_str(), app.stat("Turn").as_str()), ("1", "Yours"));
}

#[test]
fn a_double_click_plays_once_even_with_no_pause() {
    let mut app = Driver::with_code(DESKTOP, "17,27");
    app.change_setting("The machine’s pause: None");
    let place = app.centre("Take 1 from both piles, leaving 16 and 26");
    app.click_at(place);
    assert_eq!(app.stat("Turn"), "Yours");
    app.click_at(place);
    assert_eq!(app.stat("Moves"), "1");
    app.wait(0.6);
    app.click_at(place);
    assert_eq!(app.stat("Moves"), "2");
}

#[test]
fn a_double_click_repeats_a_step_but_never_acts_on_what_took_its_place() {
    let mut app = Driver::with_code(DESKTOP, "11,15/L2,R1,R3,B6");
    let undo = app.centre("Undo");
    app.click_at(undo);
    app.click_at(undo);
    assert_eq!(app.piles(), (11, 15));

    // The dialog's backdrop now lies under the pointer, and a click on that would close it.
    let more = app.centre("More ways to play");
    app.click_at(more);
    app.click_at(more);
    assert!(app.has("Custom game"));
    app.wait(0.6);
    app.click_at(more);
    assert!(!app.has("Custom game"));
}

#[test]
fn undo_new_game_and_another_size_each_cancel_the_reply() {
    for name in ["Undo", "New game", "Piles: Large"] {
        let mut app = Driver::new(DESKTOP);
        app.type_text("b1\n");
        app.click(name);
        let piles = app.piles();
        app.wait(3.0);
        assert_eq!((app.piles(), app.stat("Moves").as_str()), (piles, "0"), "{name}");
        assert_eq!(app.stat("Turn"), "Yours");
    }
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_brings_back_both_moves() {
    for size in [DESKTOP, PHONE] {
        let mut app = Driver::with_code(size, "11,15/L2,R1,R3,B6");
        app.click("Undo");
        assert_eq!(app.piles(), (9, 14));
        app.choose("Redo");
        assert_eq!(app.piles(), (3, 5));
    }
}

#[test]
fn every_take_from_both_can_be_reached_on_tall_piles() {
    let mut app = Driver::with_code(PHONE, "99,98");
    let largest = "Take 98 from both piles, leaving 1 and 0";
    for _ in 0..20 {
        app.click("Show larger takes from both");
    }
    app.click("Show smaller takes from both");
    assert!(!app.has(largest));
    app.click("Show larger takes from both");
    app.click(largest);
    assert_eq!(app.piles(), (1, 0));
}

#[test]
fn a_press_begun_in_the_pause_plays_nothing_when_let_go_after_it() {
    let mut app = Driver::with_code(DESKTOP, "17,27");
    app.type_text("b1\n");
    let coin = app.centre("Take 15 from the left pile, leaving 1 and 26");
    app.frame([Event::PointerMoved(coin), button(coin, true)]);
    app.wait_for_the_machine();
    app.frame([button(coin, false)]);
    app.settle();
    assert_eq!([app.stat("Moves"), app.stat("Turn")], ["1", "Yours"]);
}

#[test]
fn the_machine_waits_behind_a_dialog_or_another_tab() {
    for (leave, come_back) in [("Help", "Close"), ("Records", "Play")] {
        let mut app = Driver::with_code(DESKTOP, "9,14/B1");
        app.click(leave);
        app.wait(5.0);
        app.click(come_back);
        assert_eq!(app.stat("Turn"), "Machine");
        app.wait_for_the_machine();
        assert_eq!(app.stat("Turn"), "Yours");
    }
}

#[test]
fn a_resting_mouse_previews_again_when_the_turn_comes_back() {
    let mut app = Driver::with_code(DESKTOP, "17,27");
    app.click("Take 1 from both piles, leaving 16 and 26");
    app.wait_for_the_machine();
    assert!(app.paints("Take 1 from both, leave"));
}
