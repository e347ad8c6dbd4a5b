//! Links, QR codes, and saves from other devices.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key, vec2};

use crate::driver::{DESKTOP, Driver, PHONE};

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("reading it whole would pass the size limit".to_owned())
    }
}

impl Driver {
    pub fn drop_file(&mut self, path: impl Into<PathBuf>) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.frame([]);
        self.settle();
    }

    /// Answers the dialog that asks where links lead.
    pub fn give_site(&mut self, address: &str) {
        self.clipboard = address.to_owned();
        self.activate("Paste");
        self.activate("Save");
    }
}

#[test]
fn the_first_link_asks_for_a_site_and_later_ones_do_not() {
    let mut app = Driver::with_code(DESKTOP, "9,14");
    app.choose("Game code");
    app.click("Copy link");
    app.give_site("year 7");
    app.assert_says("An address has no spaces");
    app.give_site("example.org/hoard/");
    assert_eq!(app.clipboard, "https://example.org/hoard/#9,14");
    app.assert_says("The link to this game is copied.");

    let mut app = app.restart();
    app.type_text("q");
    assert!(app.has("QR code of https://example.org/hoard/#9,14"));
    app.assert_says("Scan to play from 9 and 14.");
    app.key(Key::Escape);
    app.paste("3,3/B3");
    app.type_text("q");
    app.assert_says("Scan to see the game from 3 and 3.");
    app.key(Key::Escape);
    app.activate("Settings");
    app.activate("Where links lead");
    app.give_site(" ");
    assert!(app.has("They need the address of a site"));
}

#[test]
fn the_qr_code_stays_whole_as_a_phone_turns() {
    let mut app = Driver::with_code(PHONE, "9,14");
    app.type_text("q");
    app.give_site("example.org");
    for size in [vec2(750.0, 330.0), PHONE] {
        app.wait(1.0);
        app.size = size;
        app.frame([]);
        for name in ["QR code of https://example.org#9,14", "Close"] {
            assert!(app.harness.ctx.content_rect().contains_rect(app.node(name).rect()), "{name}");
        }
    }
}

#[test]
fn a_link_keeps_the_sides_on_another_device() {
    let mut teacher = Driver::with_code(DESKTOP, "11,15");
    for name in ["More ways to play", "Custom game", "First move: The machine", "Start"] {
        teacher.click(name);
    }
    teacher.wait_for_the_machine();
    teacher.type_text("k");
    teacher.give_site("https://example.org/");
    assert_eq!(teacher.clipboard, "https://example.org/#11,15/B5&first=machine");

    let pasted = Driver::with_code(PHONE, &teacher.clipboard);
    pasted.assert_says("The machine took 5 from both piles");
    let mut by_dialog = Driver::new(DESKTOP);
    by_dialog.clipboard = teacher.clipboard;
    for name in ["More ways to play", "Game code", "Paste", "Open"] {
        by_dialog.click(name);
    }
    by_dialog.assert_says("The machine took 5 from both piles");
}

#[test]
fn a_dropped_save_is_added_to_this_one() {
    let (mut laptop, mut app) = (Driver::new(DESKTOP), Driver::new(PHONE));
    laptop.drop_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v1.ron"));
    laptop.assert_says("Imported 6 wins and 1 loss.");
    app.win();
    app.drop_file(laptop.folder().join("save.ron"));
    app.tap("Dismiss");
    assert!(!app.has("Imported"));
    let mut app = app.restart();
    app.activate("Records");
    assert_eq!([app.stat("Small wins"), app.stat("Small best score")], ["5", "89"]);
}

#[test]
fn a_dropped_file_that_is_no_save_is_refused_with_the_cause() {
    let mut app = Driver::new(PHONE);
    let before = fs::read(app.folder().join("save.ron")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("photo.png"), b"\x89PNG\r\n").unwrap();
    for (name, cause) in
        [("photo.png", "not a whole Hoard save"), ("", "is not a file"), ("写真", "cannot be read")]
    {
        app.drop_file(folder.path().join(name));
        app.assert_says(cause);
    }
    assert_eq!(fs::read(app.folder().join("save.ron")).unwrap(), before);
}

#[test]
fn a_class_is_told_who_plays_and_can_play_the_position_again() {
    let mut app = Driver::with_code(DESKTOP, "3,3/B3&first=player2");
    app.activate("Play it again");
    assert_eq!((app.piles(), app.stat("Turn")), ((3, 3), "Player 2".to_owned()));
    app.type_text("q");
    app.activate("No site? Use the game code");
    assert!(app.paints("For two players."));
    app.activate("QR code");
    app.give_site("example.org");
    app.assert_says("For two players.");
}
