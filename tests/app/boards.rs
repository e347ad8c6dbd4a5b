//! The games beyond two piles, each played to its end.

use std::process::Command;

use eframe::egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::hand::Hand;

/// With a start that fills the board.
pub const ALL: [(&str, &str, &str); 6] = [
    ("heaps", "Many heaps", "99,20,14,1,60"),
    ("three-piles", "Three piles", "26,9,20"),
    ("twyst-off", "Twyst-off", "2,1,3,2,1,3"),
    ("zeckendorf", "Fibonacci chips", "1x90"),
    ("ordered-zeckendorf", "Fibonacci tiles", "1x16"),
    ("knot:unknotter", "To knot or not", "2,2+3,1,2"),
];

pub const FINISHED: [&str; 4] = [
    "heaps/12,20,14,19,17/12-20-14-0-17,0-0-0-19-0",
    "zeckendorf/1x4/1+1,1+1,2+2",
    "ordered-zeckendorf/1x4/1,2,1",
    "knot:unknotter/2,2+3/F1,F2,R3,F4,F5,R6,F7",
];

impl Driver {
    pub fn wait_until_solved(&mut self) {
        while self.has("Solving the game") {
            self.settle();
        }
    }

    fn name_of(&self, is_it: impl Fn(&str) -> bool) -> String {
        let names =
            self.harness.query_all_by(|_| true).filter_map(|it| it.accesskit_node().label());
        names.into_iter().find(|it| is_it(it)).unwrap()
    }
}

/// The best move from the end of this game, as a code writes it. The command line finds the
/// position that it leads to, and its review tells which move that is.
fn best_move(code: &str, tries: impl Iterator<Item = String>) -> String {
    let run = |args: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_hoard-cli")).args(args).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let code = code.trim_end_matches("&first=machine");
    let slash = if code.matches('/').count() == 1 { '/' } else { ',' };
    let is_best = |word: &String| {
        let review = run(&["review", "--format", "json", &format!("{code}{slash}{word}")]);
        review.lines().last().is_some_and(|it| it.contains(r#""verdict":"fastest""#))
    };
    tries.into_iter().find(is_best).unwrap()
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// None is a screen reader.
fn pick(app: &mut Driver, hand: Option<Hand>, name: &str) {
    match hand {
        Some(Hand::Mouse) => app.click(name),
        Some(_) => app.tap(name),
        None => app.activate(name),
    }
    app.wait(0.55);
}

/// Makes the move that the third hint names, with no use of the hint's own preview.
fn follow_hint(app: &mut Driver, hand: Option<Hand>) {
    app.type_text("iii");
    let announced = app.announced();
    let (_, hint) = announced.lines().find_map(|it| it.split_once("Hint 3 of 3: ")).unwrap();
    let order = hint.split_once('.').unwrap().0.to_owned();
    app.key(Key::Escape);
    if let Some(take) = order.strip_prefix("Take ") {
        let (take, piles) =
            (take.split_once(", leaving").unwrap().0, numbers(&app.stat("The board")).len());
        let parts: Vec<_> = match numbers(take)[..] {
            [coins] => (1..=piles as u32).map(|pile| (coins, pile)).collect(),
            ref all => all.chunks(2).map(|it| (it[0], it[1])).collect(),
        };
        let mut at = 1;
        for (coins, pile) in parts {
            if hand == Some(Hand::Keys) {
                (std::mem::replace(&mut at, pile)..pile).for_each(|_| app.key(Key::ArrowRight));
                app.type_text(&coins.to_string());
            } else {
                pick(app, hand, &format!("Pick {coins} from pile {pile}"));
            }
        }
    } else if hand == Some(Hand::Keys) {
        let keys = [Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];
        let mut keys = keys.into_iter().cycle().take(200);
        while !app.announced().contains(&format!("{order}?")) {
            app.key(keys.next().unwrap());
        }
    } else {
        pick(app, hand, &order);
    }
    if hand == Some(Hand::Keys) {
        app.key(Key::Enter);
    } else if app.has("Confirm: ") {
        let confirm = app.name_of(|it| it.starts_with("Confirm: "));
        assert!(order.starts_with(&confirm["Confirm: ".len()..]), "{confirm}, for {order}");
        pick(app, hand, &confirm);
    }
}

fn win_every_board(hand: Option<Hand>) {
    let mut app = Driver::new(if hand == Some(Hand::Finger) { PHONE } else { DESKTOP });
    for (name, title, _) in ALL {
        app.open_variant(title);
        app.activate("Play the machine");
        app.wait_until_solved();
        app.wait(1.2);
        assert!(app.code().starts_with(name.split(':').next().unwrap()));
        for _ in 0..app.stat("Par").parse().unwrap() {
            follow_hint(&mut app, hand);
            app.wait(1.2);
        }
        app.assert_says("You won at par");
        app.type_text("v");
        assert!(app.paints("No move was wasted."), "{title}");
    }
}

#[test]
fn every_board_is_won_by_mouse() {
    win_every_board(Some(Hand::Mouse));
}

#[test]
fn every_board_is_won_by_touch_on_a_phone() {
    win_every_board(Some(Hand::Finger));
}

#[test]
fn every_board_is_won_by_keys() {
    win_every_board(Some(Hand::Keys));
}

#[test]
fn every_board_is_won_by_screen_reader() {
    win_every_board(None);
}

#[test]
fn a_take_from_several_piles_shows_at_once_whether_it_is_legal() {
    let mut app = Driver::with_code(DESKTOP, "heaps/5,9,7&first=player1");
    for name in ["Pick 2 from pile 1", "Pick 3 from pile 2"] {
        pick(&mut app, Some(Hand::Mouse), name);
    }
    assert!(app.paints("Take 2·3·0, leave 3·6·7"));
    pick(&mut app, Some(Hand::Mouse), "Pick 4 from pile 3");
    assert!(app.paints("One pile must be left alone") && !app.is_open("Confirm the move"));
    for name in
        ["Take one coin fewer", "The same from every pile", "Confirm: Take 3 from every pile"]
    {
        pick(&mut app, Some(Hand::Mouse), name);
    }
    assert_eq!(app.code(), "heaps/5,9,7/3-3-3");
    app.type_text("30\n");
    app.assert_says("That cannot be played: pile 1 has only 2.");
    app.activate("Undo");
    app.assert_says("5, 9 and 7");
}

#[test]
fn stacks_slide_together_when_the_one_between_them_empties() {
    let mut app = Driver::with_code(DESKTOP, "twyst-off/5,2,4&first=player1");
    let shapes = |app: &Driver| format!("{:?}", app.harness.output().shapes);
    app.type_text("2x\n");
    assert_eq!(app.stat("The board"), "7");
    let frames = [0.1, 0.4, 0.4].map(|seconds| {
        app.wait(seconds);
        shapes(&app)
    });
    assert!(frames[0] != frames[1] && frames[1] == frames[2]);
}

#[test]
fn marks_lead_through_a_take_from_several_piles() {
    let mut app = Driver::with_code(DESKTOP, "heaps/3,5,6&first=player1");
    let marks =
        |app: &Driver| app.painted_texts().filter(|(it, _)| it.galley.text() == "W4").count();
    app.type_text("o");
    // The wins leave 3, 3, 5 or 3, 4, 4 or 3, 5, 3.
    assert_eq!(marks(&app), 5);
    pick(&mut app, None, "Pick 1 from pile 2");
    assert_eq!(marks(&app), 2);
    pick(&mut app, None, "Pick 2 from pile 3");
    app.assert_says("leaving 3, 4 and 4: wins, 4 moves left");
}

#[test]
fn a_copied_code_keeps_the_players_role() {
    let mut app = Driver::with_code(DESKTOP, "knot:knotter/2,2&first=machine");
    app.wait_for_the_machine();
    let (code, mut other) = (app.code(), Driver::new(DESKTOP));
    other.paste(&code);
    assert_eq!([other.stat("You are"), other.stat("Turn")], ["Unknotter", "Yours"]);
}

#[test]
fn the_player_picks_a_role_wins_a_ranked_knot_and_is_told_why() {
    let mut app = Driver::new(DESKTOP);
    app.open_variant("To knot or not");
    for name in ["Your role: Knotter", "Play the machine"] {
        app.activate(name);
    }
    app.wait_until_solved();
    app.wait(1.2);
    while app.stat("Turn") != "Over" {
        let tries = (1..=6).flat_map(|it| [format!("F{it}"), format!("R{it}")]);
        let best = best_move(&app.code(), tries);
        let strand = if best.starts_with('F') { "falling" } else { "rising" };
        let name = app.name_of(|it| {
            it.starts_with(&format!("Put the {strand} strand over at crossing {},", &best[1..]))
        });
        pick(&mut app, Some(Hand::Mouse), &name);
        app = app.restart();
        app.wait(1.2);
    }
    app.assert_says("1 or −1");
    assert!(app.paints(": knotted") && app.paints("It is a knot."));
    assert_eq!([app.stat("You are"), app.stat("Won")], ["Knotter", "1"]);
    app.activate("Records");
    app.activate("Show: Recent games");
    assert!(app.has("To knot or not"));
    app.activate("Variants");
    app.open_variant("To knot or not");
    app.activate("Play the machine");
    app.wait_until_solved();
    assert_eq!(app.stat("You are"), "Knotter");
}

#[test]
fn the_machine_opens_the_zeckendorf_game_and_a_policy_can_be_watched() {
    let mut app = Driver::new(DESKTOP);
    app.open_variant("Fibonacci chips");
    app.activate("Show the pattern");
    app.activate("Combine largest");
    app.wait(3.0);
    assert!(app.paints("6 moves so far"));
    app.wait(9.0);
    app.assert_says("It ends at 2, 5, 13 after 17 moves.");
    app.activate("Play the machine");
    app.assert_says("The machine moves first. You can win.");
}

#[test]
fn each_merge_split_and_swap_has_its_word_and_room_for_a_finger() {
    for size in [PHONE, vec2(640.0, 360.0), DESKTOP] {
        for (code, moves) in [
            ("zeckendorf/1x100", 1),
            ("zeckendorf/1,1,2,2,3,3,5,5,8,8,13,13,21", 12),
            ("zeckendorf/1,1,2,2,3", 4),
            ("ordered-zeckendorf/1x20", 19),
            ("ordered-zeckendorf/2,2,1,2,8,5", 4),
        ] {
            let mut app = Driver::with_code(size, &format!("{code}&first=player1"));
            app.wait_until_solved();
            let buttons: Vec<_> = app.harness.query_all_by_label_contains(", leaving ").collect();
            assert_eq!(buttons.len(), moves, "{code}");
            for button in buttons {
                let (name, place) = (button.accesskit_node().label().unwrap(), button.rect());
                let is_legible = app.painted_texts().any(|(it, _)| {
                    name.split(' ').next() == Some(it.galley.text())
                        && place.contains_rect(it.visual_bounding_rect())
                        && it.galley.job.sections[0].format.font_id.size >= 10.0
                });
                assert!(is_legible && place.size().min_elem() >= 43.9, "{name} at {size}: {place}");
            }
        }
    }
}

#[test]
fn a_long_solve_shows_its_progress_and_can_be_left() {
    let mut app = Driver::new(DESKTOP);
    let plain = app.code();
    app.frame([eframe::egui::Event::Paste("ordered-zeckendorf/1x20".to_owned())]);
    app.frame([]);
    assert!(app.paints("Solving the game: ") && app.stat("Par") == "none");
    app.activate("Play");
    assert_eq!(app.code(), plain);
}

#[test]
fn a_custom_start_is_checked_as_it_is_typed() {
    let mut app = Driver::with_code(DESKTOP, "knot:knotter/3");
    app.type_text("c");
    app.type_text("+2");
    app.assert_says("“2” is a link of two loops");
    assert!(!app.is_open("Start"));
    app.type_text(",2");
    app.activate("The first mover’s role: Unknotter");
    app.activate("Start");
    assert_eq!(app.code(), "knot:unknotter/3+2,2");

    app.paste("zeckendorf/1x9");
    for name in
        ["More ways to play", "Custom game", "Ones: one more", "First move: The machine", "Start"]
    {
        app.activate(name);
    }
    app.wait_for_the_machine();
    assert_eq!(app.code(), "zeckendorf/1x10/1+1&first=machine");
}
