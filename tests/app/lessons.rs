use eframe::egui::Key;

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::hand::Hand;
use crate::oracle::{self, Piles};
use Deed::*;

#[derive(Clone, Copy)]
enum Deed {
    Leave(Piles),
    /// Each of these in turn, from the same position.
    TryAll(&'static [Piles]),
    Win,
    PlayOut,
    Answer(&'static str),
    Squares(&'static [Piles]),
    Numbers(&'static [u32]),
    Use(&'static [u32]),
}

/// Each lesson's title, and the answer to each of its steps.
const COURSE: [(&str, &[Deed]); 10] = [
    ("The last coin", &[Leave((4, 3)), Leave((2, 1)), Win, Win]),
    ("Two gifts", &[Leave((4, 4)), Leave((0, 6)), Win]),
    ("The first losing pair", &[TryAll(&[(0, 2), (1, 1), (1, 0), (0, 1)]), Win, PlayOut]),
    (
        "Find the pairs",
        &[Squares(&[(0, 0)]), Squares(&[(1, 2), (5, 3), (4, 7)]), Squares(&[(10, 6)])],
    ),
    ("Four pairs", &[Win, Win, Win, Answer("No"), PlayOut]),
    ("The gap", &[Answer("3 and 5"), Win, Win, Win]),
    ("The partner", &[Answer("No"), Numbers(&[1, 5, 4, 10]), Win, Win]),
    ("The golden ratio", &[Numbers(&[1, 3, 4, 6, 8, 9]), Numbers(&[2, 5, 7, 10]), Win]),
    ("Fibonacci digits", &[Use(&[8, 3]), Use(&[13, 5]), Use(&[5, 1]), Use(&[13, 5, 2]), Win]),
    ("Par", &[Win, Win, PlayOut]),
];

fn play(app: &mut Driver, hand: Hand, leaves: Piles) {
    hand.play(app, oracle::leaving(app.piles(), leaves));
    app.wait(1.0);
}

fn perform(app: &mut Driver, hand: Hand, deed: Deed, look: &impl Fn(&Driver)) {
    let win = |app: &mut Driver| play(app, hand, oracle::fastest_win(app.piles()).leaves);
    match deed {
        Leave(piles) => play(app, hand, piles),
        TryAll(all) => {
            for (index, &piles) in all.iter().enumerate() {
                if index > 0 {
                    hand.go_on(app, "Try another move");
                }
                play(app, hand, piles);
            }
            app.assert_says("All 4 moves lose, so 1 and 2 is a losing pair.");
        }
        Win => win(app),
        PlayOut => {
            while app.piles() != (0, 0) {
                win(app);
            }
        }
        Answer(name) => hand.press(app, name),
        Squares(all) => all.iter().for_each(|&square| hand.pick_square(app, square)),
        Numbers(all) => all.iter().for_each(|number| {
            look(app);
            hand.press(app, &format!("Number {number}"));
        }),
        Use(all) => all.iter().for_each(|number| hand.press(app, &format!("Use {number}"))),
    }
}

/// From the list of lessons to the drills. `look` sees each step before and after it is solved.
pub fn take_course(app: &mut Driver, hand: Hand, look: impl Fn(&Driver)) {
    hand.press(app, "Learn");
    look(app);
    hand.press(app, "Lesson 1: The last coin");
    for (number, (title, deeds)) in (1..).zip(COURSE) {
        for (step, &deed) in (1..).zip(deeds) {
            let is_check = step == deeds.len();
            let status = format!("Step {step} of {}", deeds.len());
            assert_eq!(app.stat(&format!("{number}. {title}")), status, "{hand:?}");
            look(app);
            assert!(!app.has("Next") && !app.has("On to the drills"), "{title}, {status}");
            perform(app, hand, deed, &look);
            look(app);
            assert_eq!(app.announced().contains("Lesson done."), is_check, "{title}, {status}");
            let onward = match number {
                _ if !is_check => "Next",
                10 => "On to the drills",
                _ => "Next lesson",
            };
            if is_check && Hand::Keys == hand && app.has("Play the ") {
                // Enter would go on to the rival.
                app.activate(onward);
            } else {
                hand.go_on(app, onward);
            }
        }
    }
    assert!(app.has("Drills: "));
    look(app);
}

#[test]
fn every_lesson_is_completed_by_mouse_and_stays_done() {
    let mut app = Driver::new(DESKTOP);
    take_course(&mut app, Hand::Mouse, |_| {});
    let mut app = app.restart();
    app.key(Key::Escape);
    assert!(app.has("10 of 10 lessons done") && app.has("Lesson 7: The partner, done"));
}

#[test]
fn every_lesson_is_completed_by_keys_alone() {
    take_course(&mut Driver::new(DESKTOP), Hand::Keys, |_| {});
}

#[test]
fn every_lesson_is_completed_by_touch_on_a_phone() {
    take_course(&mut Driver::new(PHONE), Hand::Finger, |_| {});
}

fn at_step(lesson: usize, step: usize) -> Driver {
    let mut app = Driver::new(DESKTOP);
    let (title, deeds) = COURSE[lesson - 1];
    app.activate("Learn");
    app.activate(&format!("Lesson {lesson}: {title}"));
    for &deed in &deeds[..step - 1] {
        perform(&mut app, Hand::Keys, deed, &|_| {});
        app.key(Key::Enter);
    }
    app
}

#[test]
fn a_mistake_is_punished_and_each_one_earns_more_of_the_hint() {
    let mut app = at_step(6, 4);
    for hint in ["Look at the gap", "Aim for 8 and 13", "Take 1 from both piles, leaving 8 and 13"]
    {
        play(&mut app, Hand::Mouse, (9, 11));
        assert_eq!(app.piles(), (3, 5));
        app.assert_says("Leaving 9 and 11 lets the machine reach the losing pair 3 and 5.");
        assert!(!app.has("Next"));
        Hand::Mouse.press(&mut app, "Try again");
        app.assert_says(&format!("Back at 9 and 14. {hint}"));
    }
    let mut app = app.restart();
    app.key(Key::Escape);
    assert!(app.has("0 of 10 lessons done"), "the check was not passed");
}

#[test]
fn a_mistake_late_in_a_game_goes_back_only_one_turn() {
    let mut app = at_step(5, 5);
    play(&mut app, Hand::Keys, (7, 4));
    let before = app.piles();
    play(&mut app, Hand::Keys, (0, before.1));
    Hand::Keys.go_on(&mut app, "Try again");
    assert_eq!(app.piles(), before);
}

#[test]
fn any_win_will_do_except_in_the_lesson_on_par() {
    let mut app = at_step(5, 5);
    play(&mut app, Hand::Keys, (6, 10));
    app.assert_says("The machine took");
    let mut app = at_step(10, 1);
    play(&mut app, Hand::Keys, (9, 15));
    app.assert_says("That wins, but not soonest.");
    Hand::Keys.go_on(&mut app, "Try again");
    assert_eq!(app.piles(), (11, 15));
}

#[test]
fn a_move_beside_the_point_is_not_played() {
    let mut app = at_step(1, 1);
    app.type_text("l1\n");
    app.assert_says("That would leave 3 and 6. Take 3 from the right pile.");
    app.type_text("l9\n");
    app.assert_says("the left pile has only 4");
    let mut app = at_step(3, 1);
    play(&mut app, Hand::Keys, (1, 1));
    app.key(Key::Enter);
    play(&mut app, Hand::Keys, (1, 1));
    app.assert_says("You have tried that one.");
    assert_eq!(app.piles(), (1, 2));
}

#[test]
fn the_blank_board_and_the_list_give_no_pair_away() {
    let mut app = at_step(4, 2);
    for (square, answer) in [
        ((3, 3), "reaches 0 and 0, and so wins"),
        ((3, 5), "Too soon to tell"),
        ((3, 4), "Too soon to tell"),
    ] {
        Hand::Keys.pick_square(&mut app, square);
        app.assert_says(answer);
        assert!(!app.announced().contains("1 and 2") && !app.has("1 and 2, lost"));
    }
    app.key(Key::Escape);
    assert!(app.paints("Find the pairs") && !app.paints("·") && !app.paints("3 and 5"));
}

#[test]
fn wrong_answers_are_told_why_and_solve_nothing() {
    let mut app = at_step(6, 1);
    app.activate("4 and 7");
    app.assert_says("4 and 7 has gap 3, and 9 and 11 has gap 2.");
    assert!(!app.has("Next"));
    let mut app = at_step(7, 1);
    app.type_text("y");
    app.assert_says("Not so. The smaller pile has 5, and the pair needs 6.");
    assert!(!app.has("Next"));
    let mut app = at_step(8, 1);
    app.activate("Number 2");
    app.assert_says("1 × φ = 1.618…");
    app.assert_says("Not 2. Round down");
    let mut app = at_step(9, 1);
    ["Use 8", "Use 2", "Use 1"].into_iter().for_each(|name| app.activate(name));
    app.assert_says("The digits 10011 make 8 + 2 + 1 = 11. But neighbours may not both be used.");
    assert!(!app.has("Next"));
}

#[test]
fn arrows_start_on_the_first_answer_and_a_double_click_skips_nothing() {
    let mut app = at_step(6, 1);
    [Key::ArrowRight, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| app.key(key));
    app.assert_says("Right. 3 and 5 has gap 2");
    let mut app = at_step(7, 1);
    let place = app.node("No").rect().left_center() + eframe::egui::vec2(10.0, 0.0);
    app.click_at(place);
    assert!(app.node("Next").rect().contains(place));
    app.click_at(place);
    assert_eq!(app.stat("7. The partner"), "Step 1 of 4");
    let mut app = at_step(8, 1);
    let place = app.centre("Number 1");
    (0..2).for_each(|_| app.click_at(place));
    app.assert_says("Right: 1.");
}

#[test]
fn a_double_click_goes_back_two_steps_and_switches_a_digit_once() {
    let mut app = at_step(1, 3);
    let back = app.centre("Previous step");
    (0..2).for_each(|_| app.click_at(back));
    assert!(app.has("Step 1 of 4"));
    let mut app = at_step(9, 1);
    let digit = app.centre("Use 2");
    (0..2).for_each(|_| app.click_at(digit));
    app.assert_says("The digits 10 make 2.");
}

#[test]
fn a_lesson_and_a_ranked_game_wait_for_each_other() {
    let mut app = at_step(1, 2);
    app.click("Play");
    let code = app.code();
    app.click("Learn");
    app.type_text("ed");
    play(&mut app, Hand::Keys, (2, 1));
    app.assert_says("You took 2 from both piles");
    app.click("Play");
    assert_eq!((app.code(), app.stat("Score")), (code, "0".to_owned()));
}

#[test]
fn a_lesson_keeps_its_step_and_can_go_back_one() {
    let mut app = at_step(1, 3);
    app.activate("Back to the road");
    app.activate("Lesson 2: Two gifts");
    app.activate("Back to the road");

    app.activate("Lesson 1: The last coin");
    assert!(app.has("Step 3 of 4"));
    app.activate("Previous step");
    assert_eq!((app.has("Step 2 of 4"), app.piles()), (true, (4, 3)));
}

#[test]
fn the_four_pairs_lead_to_the_rival_that_they_beat() {
    let mut app = at_step(5, 5);
    perform(&mut app, Hand::Keys, PlayOut, &|_| {});
    app.key(Key::Enter);
    assert!(app.has("Opponent: The Fox") && app.has("In a row: 0 of 3"));
}
