//! The Map's plot of the losing pairs far out.

use eframe::egui::Key;

use crate::driver::{DESKTOP, Driver};

const SWITCH: &str = "Far out, to a million";

fn options_of(code: &str) -> Driver {
    let mut app = Driver::new(DESKTOP);
    app.activate("Map");
    app.paste(code);
    app.wait(1.0);
    app.activate("Panel: Options");
    app
}

#[test]
fn the_beams_are_drawn_in_slices_and_measured() {
    let mut app = options_of("gdwn:1,2/9 14");
    app.activate(SWITCH);
    assert!(app.has("Cancel") && app.has("The losing pairs with piles of up to 1,000,000"));
    assert!(!app.has("Export CSV"));
    app.wait(3.0);
    assert!(!app.has("Cancel"));
    app.assert_says("beams have slopes of 1.478, and 2.247 to 2.248.");
    assert!(app.paints("2.247"));

    app.activate("Largest pile: 10,000");
    app.wait(1.0);
    app.assert_says("losing pairs have both piles at most 10,000.");
    app.paste("9 14");
    app.assert_says("At 9 and 14 the player to move wins");
    assert!(app.has("The map: left pile") && !app.has("Largest pile"));
}

#[test]
fn the_plot_can_be_cancelled_and_follows_the_rules() {
    let mut app = options_of("9 14");
    app.activate(SWITCH);
    app.activate("Cancel");
    assert!(app.has("The map: left pile") && app.has("Export CSV"));

    app.activate(SWITCH);
    app.activate("Largest pile: 10,000");
    app.wait(1.0);
    app.assert_says("3,821 losing pairs have both piles at most 10,000.");
    for step in ["Panel: Rules", "Change the rules", "Clock takes", "Panel: Options"] {
        app.activate(step);
    }
    app.wait(1.0);
    app.assert_says("5 losing pairs have both");
    app.key(Key::Escape);
    app.settle();
    assert!(app.has("The map: left pile"));

    for step in [SWITCH, "Panel: Rules", "Change the rules", "One pass", "Panel: Options"] {
        app.activate(step);
    }
    assert!(app.has("The map: left pile") && !app.has(SWITCH));
}
