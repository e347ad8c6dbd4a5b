//! Today's deal, on a calendar that the tests turn.

use crate::driver::{DESKTOP, Driver, PHONE};

const MONDAY: &str = "2027-01-04";
const TUESDAY: &str = "2027-01-05";
const WEDNESDAY: &str = "2027-01-06";

impl Driver {
    pub fn set_date(&mut self, date: &str) {
        self.harness.state_mut().set_date(date);
        self.frame([]);
    }

    fn open_deal_of(&mut self, date: &str) {
        self.set_date(date);
        self.type_text("y");
    }

    /// What the card on Learn says.
    fn today(&mut self) -> String {
        self.activate("Learn");
        self.stat("Today’s deal")
    }
}

#[test]
fn every_device_has_the_same_deal_and_the_ranked_game_waits() {
    let mut app = Driver::new(PHONE);
    let ranked = app.code();
    app.set_date(MONDAY);
    ["Learn", "Play today’s deal"].into_iter().for_each(|name| app.activate(name));
    assert_eq!(app.piles(), (3, 8));
    app.win();
    app.type_text("n");
    assert_eq!((app.code(), app.stat("Score")), (ranked, "0".to_owned()));
}

#[test]
fn tries_par_and_the_streak_are_kept() {
    let mut app = Driver::new(DESKTOP);
    app.open_deal_of(MONDAY);
    app.lose();
    app.activate("Try again");
    assert_eq!(app.stat("Try"), "2");
    app.win();
    app.open_deal_of(TUESDAY);
    app.win();
    let mut app = app.restart();
    app.set_date(TUESDAY);
    assert_eq!(app.today(), "Won at par, on try 1. 2 days running.");
    app.activate("Calendar");
    assert_eq!(app.stat("Monday 4 January"), "Won at par, on try 2.");
}

#[test]
fn a_past_day_can_be_played_and_mends_no_streak() {
    let mut app = Driver::new(DESKTOP);
    for date in [MONDAY, WEDNESDAY] {
        app.open_deal_of(date);
        app.win();
    }
    for name in ["Learn", "Calendar", "Tuesday 5 January: Not played yet."] {
        app.activate(name);
    }
    assert_eq!(app.piles(), (4, 12));
    app.win();
    assert!(app.today().ends_with("One day running."));
    app.activate("Calendar");
    assert!(app.stat("Tuesday 5 January").ends_with("That was after its day."));
    assert!(!app.has("Thursday 7 January"));
}

#[test]
fn midnight_in_mid_game_and_a_wrong_clock_lose_nothing() {
    let mut app = Driver::new(DESKTOP);
    app.open_deal_of(MONDAY);
    app.type_text("r3\n");
    app.wait_for_the_machine();
    let mut app = app.restart();
    app.set_date(TUESDAY);
    app.win();
    app.open_deal_of(TUESDAY);
    app.win();
    for wrong in ["1970-01-01", "2099-12-31"] {
        app.open_deal_of(wrong);
        assert_eq!(app.today(), "The same for everyone.");
    }
    // As after a flight to the west.
    app.set_date(MONDAY);
    assert!(app.today().ends_with("2 days running."));
}

#[test]
fn share_copies_the_result_and_a_link_that_spoils_nothing() {
    let mut app = Driver::new(DESKTOP);
    app.open_deal_of(MONDAY);
    app.win();
    app.activate("Share");
    app.give_site("example.org/");
    let lines = [
        "Hoard, the deal of Monday 4 January 2027",
        "Won at par, on try 1.",
        "One day running.",
        "https://example.org/#3,8&day=2027-01-04",
    ];
    assert_eq!(app.clipboard.lines().collect::<Vec<_>>(), lines);

    let mut friend = Driver::new(PHONE);
    friend.set_date(MONDAY);
    friend.paste(lines[3]);
    friend.win();
    assert!(friend.today().starts_with("Won at par"));
}

#[test]
fn two_windows_and_an_import_keep_each_others_days() {
    let mut first = Driver::new(DESKTOP);
    let (mut second, mut phone) = (first.second_window(), Driver::other_device());
    for (app, date) in [(&mut first, MONDAY), (&mut second, TUESDAY), (&mut phone, WEDNESDAY)] {
        app.open_deal_of(date);
        app.win();
    }
    phone.drop_file(first.folder().join("save.ron"));
    assert!(phone.today().ends_with("3 days running."));
}
