//! A press does what it was aimed at, once.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver, PHONE, button};
use crate::review::LOST;

const TAKE: &str = "Take 2 from both piles, leaving 7 and 12";

fn slide_mouse(app: &mut Driver, from: Pos2, by: Vec2) {
    app.frame([Event::PointerMoved(from)]);
    app.frame([button(from, true)]);
    (1..=4).for_each(|step| app.frame([Event::PointerMoved(from + by * step as f32 / 4.0)]));
    app.frame([button(from + by, false)]);
}

fn slide_finger(app: &mut Driver, from: Pos2, by: Vec2) {
    let end = app.slide(from, by);
    app.finger(0, TouchPhase::End, end);
}

#[test]
fn a_press_counts_while_it_stays_on_its_button() {
    for slide in [slide_mouse, slide_finger] {
        for (by, piles) in [(8.0, (7, 12)), (30.0, (7, 12)), (90.0, (9, 14))] {
            let mut app = Driver::with_code(DESKTOP, "9,14");
            let from = app.centre(TAKE) - vec2(15.0, 0.0);
            slide(&mut app, from, vec2(by, 0.0));
            app.settle();
            assert_eq!(app.piles(), piles, "{by}");
        }
    }
}

#[test]
fn a_finger_that_scrolls_a_page_presses_nothing_on_it() {
    let mut app = Driver::new(PHONE);
    app.activate("Variants");
    let card = app.harness.get_all_by_label_contains(": Last coin loses. ").next().unwrap().rect();
    slide_finger(&mut app, card.center(), vec2(0.0, -60.0));
    app.settle();
    assert!(!app.has("Play the machine"));
}

#[test]
fn a_double_tap_does_what_one_tap_does() {
    type SetUp = fn(&mut Driver) -> Pos2;
    let cases: [SetUp; 5] = [
        |app| {
            app.paste(LOST);
            app.type_text("v");
            app.centre("Try again from here")
        },
        |app| {
            app.paste("3,3");
            app.type_text("b3\nh");
            app.activate("Show: Recent games");
            app.harness.get_by_label_contains("Review game 1").rect().center()
        },
        |app| app.centre("Hint"),
        |app| app.centre("Got it"),
        |app| {
            app.activate("Settings");
            app.centre("Reduce motion")
        },
    ];
    for (size, case) in [PHONE, DESKTOP].into_iter().flat_map(|size| cases.map(|it| (size, it))) {
        let [once, twice] = [1, 2].map(|taps| {
            let mut app = Driver::first_start(size, 1.0);
            let place = case(&mut app);
            (0..taps).for_each(|_| app.tap_at(place));
            (app.announced(), std::fs::read_to_string(app.folder().join("save.ron")).unwrap())
        });
        assert_eq!(once, twice);
    }
}

#[test]
fn a_report_moves_nothing_under_the_pointer() {
    let mut app = Driver::new(DESKTOP);
    for step in ["Map", "Panel: Options"] {
        app.activate(step);
    }
    let before = app.centre("Cells a side: 64");
    app.drop_file(app.folder().join("missing.ron"));
    assert!(app.has("Dismiss"));
    assert_eq!(app.centre("Cells a side: 64"), before);
}

#[test]
fn the_buttons_that_confirm_leave_the_chosen_coins_in_view() {
    for (size, keys) in [(vec2(844.0, 390.0), "ww"), (vec2(568.0, 270.0), ""), (PHONE, "")] {
        let mut app = Driver::first_start(size, 1.0);
        app.paste("22,26");
        app.type_text(keys);
        let take = "Take 5 from the right pile, leaving 22 and 21";
        app.tap(take);
        let coins = app
            .node(take)
            .rect()
            .union(app.node("Top coin of the right pile, which takes nothing").rect());
        let confirm = app.harness.get_by_label_contains("Confirm: ").rect();
        let buttons = ["One coin fewer", "One coin more"].map(|name| app.node(name).rect());
        assert!(!confirm.union(buttons[0]).union(buttons[1]).intersects(coins), "{size}");
        app.wait(0.6);
        app.tap_at(confirm.center());
        assert_eq!(app.stat("Moves"), "1");
    }
}

#[test]
fn a_right_click_cancels_a_drag_of_the_queen() {
    let mut app = Driver::with_code(DESKTOP, "5,9");
    app.type_text("w");
    let beside = app.node("Move the queen to 4 and 9").rect();
    let (queen, to) =
        (beside.center() + vec2(beside.width(), 0.0), app.centre("Move the queen to 5 and 3"));
    let right = |pressed| Event::PointerButton {
        pos: to,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let drag = [Event::PointerMoved(queen), button(queen, true), Event::PointerMoved(to)];
    for event in drag.into_iter().chain([right(true), button(to, false), right(false)]) {
        app.frame([event]);
    }
    app.settle();
    assert_eq!(app.piles(), (5, 9));
}
