//! One scripted game on each kind of board has the names and messages that it had when released.

use std::fmt::Write;

use eframe::egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{DESKTOP, Driver};
use crate::pinned;

struct Transcript {
    app: Driver,
    names: Vec<String>,
    lines: String,
}

impl Transcript {
    /// Notes each name that came or went, and all that is announced.
    fn step(&mut self, what: &str, act: impl FnOnce(&mut Driver)) {
        act(&mut self.app);
        self.app.wait_until_solved();
        self.app.wait(1.6);
        let name = |node: egui_kittest::Node| {
            let node = node.accesskit_node();
            let state = if node.is_disabled() { " (off)" } else { "" };
            Some(format!("{:?} {}{state}", node.role(), node.label().or(node.value())?))
        };
        let names: Vec<_> = self.app.harness.query_all_by(|_| true).filter_map(name).collect();
        writeln!(self.lines, "$ {what}").unwrap();
        for (sign, these, those) in [('-', &self.names, &names), ('+', &names, &self.names)] {
            for name in these.iter().filter(|it| !those.contains(it)) {
                writeln!(self.lines, "{sign} {}", name.replace('\n', " ")).unwrap();
            }
        }
        writeln!(self.lines, "says: {}", self.app.announced().replace('\n', " | ")).unwrap();
        self.names = names;
    }

    fn type_text(&mut self, text: &str) {
        self.step(&format!("type {text:?}"), |app| app.type_text(text));
    }

    fn key(&mut self, key: Key) {
        self.step(&format!("press {key:?}"), |app| app.key(key));
    }
}

/// Tries the keys, and then follows the hints to the end, and steps through the review.
fn check(name: &str, code: &str, view_changes: usize) {
    let mut game =
        Transcript { app: Driver::new(DESKTOP), names: Vec::new(), lines: String::new() };
    game.app.type_text(&"w".repeat(view_changes));
    game.step(&format!("open {code}"), |app| app.paste(code));
    [Key::Enter, Key::ArrowRight, Key::ArrowUp].into_iter().for_each(|key| game.key(key));
    ["x", "o", "o"].into_iter().for_each(|text| game.type_text(text));
    game.key(Key::Escape);
    for _ in 0..20 {
        if game.app.stat("Turn") != "Over" {
            ["i", "i", "i", "\n"].into_iter().for_each(|text| game.type_text(text));
        }
    }
    assert_eq!(game.app.stat("Turn"), "Over", "{}", game.lines);
    game.type_text("v");
    [Key::ArrowRight, Key::End, Key::Escape].into_iter().for_each(|key| game.key(key));
    pinned::assert_matches(&format!("app-{name}.txt"), &game.lines);
}

#[test]
fn coins() {
    check("coins", "4,6", 0);
}

#[test]
fn the_queen() {
    check("queen", "misere/3,6", 1);
}

#[test]
fn each_special_move() {
    check("unequal", "gdwn:1,2/3,5", 0);
    check("split", "splythoff/2,5", 0);
    check("pass", "pass/3,5", 0);
    check("forbid", "blocking:2/3,4", 0);
}

#[test]
fn stacks() {
    check("heaps", "heaps/2,3,4", 0);
    check("twyst-off", "twyst-off/3,2,4", 0);
}

#[test]
fn chips() {
    check("chips", "zeckendorf/1x7&first=machine", 0);
}

#[test]
fn tiles() {
    check("tiles", "ordered-zeckendorf/1x4", 0);
}

#[test]
fn the_knot() {
    check("knot", "knot:unknotter/3", 0);
}
