//! The rivals, the road that they stand on, and the hoard.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::oracle;

impl Driver {
    pub fn choose_opponent(&mut self, name: &str) {
        self.type_text("f");
        self.harness.get_by_label_contains(&format!("The {name}: ")).click_accesskit();
        self.frame([]);
        self.settle();
    }

    /// Empties a pile: a gift that even the Mouse sees.
    pub fn lose(&mut self) {
        self.type_text(&format!("l{}\n", self.piles().0));
        self.wait_for_the_machine();
        assert_eq!(self.piles(), (0, 0));
    }

    fn coins(&mut self) -> u32 {
        self.activate("Records");
        let coins = self.stat("Your hoard");
        self.activate("Play");
        coins.split(' ').next().unwrap().parse().unwrap()
    }
}

fn against(name: &str) -> Driver {
    let mut app = Driver::new(DESKTOP);
    app.choose_opponent(name);
    app
}

#[test]
fn a_first_start_meets_the_machine_and_a_rival_is_chosen_on_the_felt() {
    for size in [PHONE, DESKTOP] {
        let mut app = Driver::new(size);
        let ranked = app.code();
        app.tap("Opponent: The machine. Never slips");
        app.tap("The Owl: Knows one pair");

        let mut app = app.restart();
        app.tap("Opponent: The Owl. Knows one pair");
        app.tap("The machine: Never slips");
        assert_eq!(app.code(), ranked, "the ranked game has waited");
    }
}

#[test]
fn a_win_against_a_rival_fills_the_hoard_but_is_not_ranked() {
    let mut app = against("Mouse");
    app.win();
    assert!(app.paints("to your hoard.") && !app.paints("score"));
    assert!(app.coins() > 0);
    app.activate("Records");
    assert_eq!([app.stat("Small wins"), app.stat("Small best score")], ["0", "0"]);
}

#[test]
fn three_unaided_wins_running_earn_the_coin_and_the_road_goes_on() {
    let mut app = against("Mouse");
    app.win();
    app.activate("Next deal");
    assert_eq!(app.stat("In a row"), "1 of 3");
    app.lose();
    app.type_text("n");
    assert_eq!(app.stat("In a row"), "0 of 3");
    app.type_text("ii");
    app.win();
    for run in 0..3 {
        app.type_text("n");
        assert_eq!(app.stat("In a row"), format!("{run} of 3"), "a hint is aid");
        app.win();
    }
    app.assert_says("The Mouse’s coin is yours.");
    app.activate("Start lesson 3");
    assert!(app.has("3. The first losing pair"));
}

#[test]
fn a_newcomers_second_loss_running_offers_the_mouse() {
    let mut app = Driver::new(PHONE);
    app.lose();
    assert!(!app.has("Play the Mouse"));
    app.type_text("n");
    app.lose();
    app.wait(1.0);
    app.tap("Play the Mouse");
    assert!(app.has("Opponent: The Mouse"));
}

#[test]
fn a_review_names_the_rivals_slips_and_which_were_punished() {
    // The first slip is handed back, and the second is taken.
    let mut app = Driver::with_code(DESKTOP, "6,10/L1,R1,R1,L1,R1,R1,B1,L2,R3,L1,R2&rival=mouse");
    app.type_text("v");
    app.key(Key::Home);
    assert!(app.has("The Mouse slipped 2 times. You punished 1 slip."), "{}", app.announced());
    assert!(app.paints("Slip, missed") && app.paints("Slip, punished"));
}

#[test]
fn a_link_carries_the_rival_on_every_board() {
    for code in ["9,14&rival=fox", "heaps/3,5,9&rival=fox", "zeckendorf/1x12&rival=fox"] {
        let mut app = Driver::with_code(PHONE, code);
        app.wait_until_solved();
        assert!(app.has("Opponent: The Fox"));
        app.type_text("k");
        app.give_site("example.org/");
        assert_eq!(app.clipboard, format!("https://example.org/#{code}"));
    }
    Driver::with_code(PHONE, "9,14&rival=wolf").assert_says("After “rival=” comes mouse");
}

#[test]
fn the_road_has_one_next_step_and_nothing_is_locked() {
    for size in [PHONE, DESKTOP] {
        let mut app = Driver::new(size);
        app.activate("Learn");
        assert!(app.has("Start lesson 1") && !app.has("Play the "));
        app.activate(
            "Meet the Dragon. Knows four pairs. 0 of 3 wins running for the Dragon’s coin.",
        );
        assert!(app.has("Opponent: The Dragon") && app.piles().0.max(app.piles().1) > 15);
    }
}

#[test]
fn the_road_ends_with_large_at_par() {
    let mut app = Driver::new(DESKTOP);
    app.activate("Piles: Large");
    let earned = app.win();
    app.assert_says("The machine’s coin is yours.");
    assert_eq!(app.coins(), earned);
}

#[test]
fn two_windows_and_an_import_keep_the_coins_and_count_them_once() {
    let mut first = against("Mouse");
    let mut second = first.second_window();
    second.choose_opponent("Owl");
    let mut earned = second.win();
    for _ in 0..3 {
        earned += first.win();
        first.type_text("n");
    }
    let mut phone = Driver::other_device();
    earned += phone.win();
    for _ in 0..2 {
        phone.drop_file(first.folder().join("save.ron"));
        assert_eq!(phone.coins(), earned);
    }
    phone.activate("Records");
    assert!(
        phone.has("The Mouse’s coin is yours.") && phone.has("1 of 3 wins running for the Owl")
    );
}

#[test]
fn the_both_row_never_leaves_one_or_two_buttons_on_a_line() {
    for size in [PHONE, DESKTOP] {
        let mut app = Driver::with_code(size, "26,30&first=player1");
        while app.piles().0 > 3 {
            let buttons = app
                .harness
                .query_all_by(|node| node.label().is_some_and(|it| it.contains("from both")));
            let tops: Vec<_> = buttons.map(|it| it.rect().top()).collect();
            assert!(tops.chunk_by(|a, b| a == b).all(|line| line.len() > 2), "{:?}", app.piles());
            app.type_move(oracle::leaving(app.piles(), (app.piles().0 - 1, 30)));
        }
    }
}

#[test]
fn the_menus_commands_keep_their_keys() {
    let mut app = Driver::new(DESKTOP);
    for (key, name) in [("t", "Two players"), ("c", "Custom game"), ("g", "Game code")] {
        assert!(!app.has(name));
        app.type_text(key);
        let by_key: Vec<_> = app.painted_texts().map(|it| it.0.galley.text().to_owned()).collect();
        app.key(Key::Escape);
        app.choose(name);
        assert!(by_key.iter().all(|words| app.paints(&words.replace('\u{a0}', " "))), "{name}");
        app.key(Key::Escape);
    }
}
