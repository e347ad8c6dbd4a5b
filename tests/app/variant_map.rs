//! The Map under other rules.

use crate::driver::{DESKTOP, Driver};
use crate::hand::Hand;
use crate::variants::ALL;

fn map_of(title: &str) -> Driver {
    let mut app = Driver::new(DESKTOP);
    app.open_variant(title);
    app.activate("Show the pattern");
    app.activate("Open on the Map");
    app.wait(1.0);
    app
}

#[test]
fn every_rule_set_can_be_chosen_asked_and_played() {
    let mut app = Driver::new(DESKTOP);
    app.activate("Map");
    for (name, title) in ALL {
        for step in ["Map", "Panel: Rules", "Change the rules", title] {
            app.activate(step);
        }
        app.wait(1.0);
        app.paste("9 14");
        let loses = ["f-wythoff", "ratio", "pass"].iter().any(|it| name.starts_with(it));
        app.assert_says(if loses {
            "14 the player to move loses"
        } else {
            "14 the player to move wins"
        });
        let has_grundy = !["misere", "altered", "blocking"].iter().any(|it| name.starts_with(it));
        app.assert_says(if has_grundy {
            ", Grundy value "
        } else {
            "There is no Grundy value, since"
        });
        assert!(!app.paints("partner"), "{name}");
        app.activate("Play from here");
        assert!(app.code().starts_with(&format!("{name}/9,14")));
    }
}

#[test]
fn a_huge_position_gets_its_formula_or_the_limit() {
    let mut app = map_of("Last coin loses");
    let huge = "1618033988749894848204586834365 2618033988749894848204586834365";
    app.paste(huge);
    app.assert_says("Here the player to move loses.");
    app.paste(&format!("multiples:2/{huge}"));
    app.wait(1.0);
    app.assert_says("out of reach");
    app.paste("multiples:0/9 14");
    app.assert_says("multiples:B takes B from 1 to 99");
}

#[test]
fn painted_cells_re_form_the_pattern_and_its_translate() {
    let mut app = map_of("Havens and traps");
    app.assert_says("Best-fitting translate: (+1, −1)");
    Hand::Mouse.press(&mut app, "Wipe every cell");
    app.assert_says("(+0, +0). Far out, 100%");
    Hand::Mouse.press(&mut app, "A click on a cell: Paint lost");
    for (left, right) in (0..15).map(|cell| (cell / 5, cell % 5)) {
        app.click_at(app.cell(left, right));
        app.wait(0.55);
    }
    app.assert_says("Best-fitting translate: (−4, −2)");
    for step in [
        "Change the rules",
        "One pass",
        "Change the rules",
        "Havens and traps",
        "Copy the rules’ name",
    ] {
        app.activate(step);
    }
    assert!(app.clipboard.starts_with("altered:l0-0,l0-1,") && app.clipboard.ends_with(",l2-4"));
    app.paste("2 4");
    app.assert_says("At 2 and 4 the player to move loses. Remoteness 0");
}

#[test]
fn the_beams_split_and_are_compared_with_wythoffs() {
    let mut app = map_of("Knight’s lines");
    app.assert_says("slopes of 1.46 to 1.49, and 2.24 to 2.26");
    assert!(app.paints("They share 3 of"));
    app.click("Smaller take (P)");
    app.type_text("3");
    app.click("Larger take (Q)");
    app.type_text("4");
    app.wait(1.0);
    assert!(app.paints("They share 783 of this board’s 783 losing cells."));
}

#[test]
fn the_automaton_follows_its_slider_to_a_thousand() {
    let mut app = map_of("Forbidden moves");
    app.click("Forbid fewer than (K)");
    app.type_text("1000");
    app.wait(1.0);
    assert!(app.paints("may forbid up to 999"));
    // 0 and 999 has too few moves to be won, and from 0 and 1000 every move wins.
    for (position, verdict) in [("0 999", "loses"), ("0 1000", "wins")] {
        app.paste(position);
        app.assert_says(&format!("the player to move {verdict}"));
    }
}
