use eframe::egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};

use crate::driver::{DESKTOP, Driver, PHONE};

const TAKE_5: &str = "Take 5 from the right pile, leaving 12 and 20";

#[test]
fn a_large_game_is_won_by_touch_on_a_phone() {
    let mut app = Driver::new(vec2(390.0, 780.0));
    app.tap("Piles: Large");
    app.win_with(|app, play| {
        app.tap(&play.name());
        if play.source != 'b' {
            app.tap(&format!("Confirm: {}", play.name()));
        }
    });
    assert_eq!(app.stat("Moves"), app.stat("Par"));
}

#[test]
fn on_thin_coins_a_tap_previews_and_the_buttons_settle_it() {
    let mut app = Driver::with_code(PHONE, "12,25");
    app.tap(TAKE_5);
    assert!(app.paints("Take 5") && app.paints("leaves 12 · 20"));
    for name in ["One coin more", "One coin more", "One coin fewer"] {
        app.tap(name);
    }
    assert_eq!(app.piles(), (12, 25));
    app.tap("Confirm: Take 6 from the right pile, leaving 12 and 19");
    assert_eq!(app.piles(), (12, 19));
    assert!(!app.has("Confirm"));
}

#[test]
fn on_thick_coins_one_tap_plays() {
    let mut app = Driver::with_code(DESKTOP, "5,9");
    let name = "Take 6 from the right pile, leaving 5 and 3";
    assert!(app.node(name).rect().height() >= 24.0);
    app.tap(name);
    assert_eq!(app.piles(), (5, 3));
    app.wait_for_the_machine();
    assert!(!app.paints(", leave "), "no preview is left behind");
}

#[test]
fn a_drag_only_previews_and_a_tap_on_the_felt_clears_it() {
    for (size, code) in [(PHONE, "4,25"), (DESKTOP, "4,9")] {
        let mut app = Driver::with_code(size, code);
        let piles = app.piles();
        let target = format!("Take 5 from the right pile, leaving 4 and {}", piles.1 - 5);
        let end = app.centre(&target);
        app.finger(
            0,
            TouchPhase::Start,
            app.centre("Top coin of the right pile, which takes nothing"),
        );
        app.finger(0, TouchPhase::Move, end);
        app.finger(0, TouchPhase::End, end);
        app.settle();
        assert!(app.has(&format!("Confirm: {target}")));
        let felt = app.node(&format!("The piles: 4 and {}", piles.1)).rect();
        app.tap_at(pos2(felt.left() + 20.0, felt.center().y));
        assert_eq!((app.has("Confirm"), app.piles()), (false, piles));
    }
}

#[test]
fn a_pinch_or_a_scroll_plays_nothing() {
    let mut app = Driver::with_code(DESKTOP, "5,9");
    for name in
        ["Take 6 from the right pile, leaving 5 and 3", "Take 2 from both piles, leaving 3 and 7"]
    {
        let thumb = app.centre(name);
        app.finger(0, TouchPhase::Start, thumb);
        app.finger(1, TouchPhase::Start, thumb + vec2(30.0, -30.0));
        app.finger(1, TouchPhase::Move, thumb + vec2(90.0, -90.0));
        app.finger(1, TouchPhase::End, thumb + vec2(90.0, -90.0));
        app.finger(0, TouchPhase::End, thumb);
        app.settle();
        assert_eq!((app.piles(), app.has("Confirm")), ((5, 9), false), "{name}");

        app.hover(thumb);
        app.frame([Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, -3.0),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        }]);
        app.settle();
        assert_eq!(app.piles(), (5, 9));
    }
    app.tap("Take 2 from both piles, leaving 3 and 7");
    assert_eq!(app.piles(), (3, 7));
}

#[test]
fn touch_and_mouse_mix() {
    let mut app = Driver::with_code(PHONE, "12,25");
    app.tap(TAKE_5);
    app.click(&format!("Confirm: {TAKE_5}"));
    assert_eq!(app.piles(), (12, 20));
    app.tap("Undo");
    app.tap(TAKE_5);
    app.click("Take 2 from the right pile, leaving 12 and 23");
    assert_eq!((app.piles(), app.has("Confirm")), ((12, 23), false));
}

#[test]
fn two_players_are_set_up_without_typing() {
    let mut app = Driver::new(PHONE);
    for name in ["More ways to play", "Custom game", "Players: Two players", "First move: Player 2"]
    {
        app.tap(name);
    }
    app.tap_at(app.node("Left pile").rect().right_center() - vec2(2.0, 0.0));
    app.tap_at(app.node("Right pile").rect().left_center() + vec2(2.0, 0.0));
    for name in ["Left pile: one fewer", "Right pile: one more", "Start"] {
        app.tap(name);
    }
    app.assert_says("98 and 1. Player 2 moves first.");
}

#[test]
fn a_slow_press_on_a_button_is_a_tap() {
    let mut app = Driver::with_code(PHONE, "3,3");
    let place = app.centre("Take 3 from both piles, leaving 0 and 0");
    app.finger(0, TouchPhase::Start, place);
    (0..75).for_each(|_| app.frame([]));
    app.finger(0, TouchPhase::End, place);
    app.settle();
    app.assert_says("You won");
}

#[test]
fn a_swipe_up_from_a_slider_scrolls_and_leaves_the_pile_alone() {
    let mut app = Driver::with_code(vec2(750.0, 360.0), "9,14");
    app.activate("More ways to play");
    app.activate("Custom game");
    let slider = app.centre("Left pile");
    let end = app.slide(slider, vec2(10.0, -120.0));
    app.finger(0, TouchPhase::End, end);
    app.settle();
    assert!(app.centre("Left pile").y < slider.y - 80.0);
    app.activate("Start");
    assert_eq!(app.piles(), (9, 14));
}

#[test]
fn a_slider_lets_go_of_a_touch_that_is_cancelled() {
    let mut app = Driver::with_code(PHONE, "9,14");
    app.activate("More ways to play");
    app.activate("Custom game");
    let end = app.slide(app.centre("Left pile"), vec2(-150.0, 0.0));
    app.finger(0, TouchPhase::Cancel, end);
    app.tap_at(app.node("Right pile").rect().right_center() - vec2(2.0, 0.0));
    app.activate("Start");
    assert_eq!(app.piles(), (0, 99));
}
