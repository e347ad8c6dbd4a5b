use std::fs;
use std::path::Path;

use proptest::prelude::*;
use rand::{SeedableRng, rngs::SmallRng};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::engine::{Piles, Source, Take};
use crate::game::{Deal, Game, Mark, Parlour, Pause, Seats, Side, Size};
use crate::store::{Settings, TextSize, ThemeChoice, View};

/// Written by the first release of the format, after real games.
const VERSION_1: &str = include_str!("../../../tests/saves/v1.ron");

/// One running copy of the app, without its screen.
struct Instance {
    store: Store,
    parlour: Parlour,
    settings: Settings,
    view: View,
}

impl Instance {
    fn open(folder: &Path) -> Self {
        let (store, save) = Store::open(Some(folder.to_owned()));
        let mut parlour = Parlour::new(SmallRng::seed_from_u64(6));
        save.iter().for_each(|save| save.restore(&mut parlour));
        let (settings, view) = save.map(|save| (save.settings, save.view)).unwrap_or_default();
        let mut instance = Self { store, parlour, settings, view };
        instance.save();
        instance
    }

    fn state(&self) -> Save {
        Save::of(&self.parlour, self.settings, self.view)
    }

    fn save(&mut self) {
        let state = self.state();
        if !self.store.has_tried(&state)
            && let Some(records) = self.store.keep(state, self.parlour.take_record_events())
        {
            self.parlour.restore_records(records);
        }
    }

    /// Takes the last coin of a Small game of 3 and 7, which earns 20.
    fn win(&mut self) {
        let game = Game::from_code("3,7/R2,R1,B2,R1").unwrap();
        self.parlour.restore_dealt(Size::Small, game, true);
        self.parlour.choose_size(Size::Small);
        self.parlour.play(Take::new(Source::Both, 1)).unwrap();
        self.save();
    }

    fn best_and_wins(&self) -> (u32, u32) {
        let tally = self.parlour.records().tally(Size::Small);
        (tally.best_score, tally.wins)
    }
}

fn folder_with_a_win() -> TempDir {
    let folder = tempdir().unwrap();
    Instance::open(folder.path()).win();
    folder
}

fn version_1() -> Save {
    Save::from_bytes(VERSION_1.as_bytes()).unwrap()
}

#[test]
fn a_version_1_save_opens_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), VERSION_1).unwrap();
    let app = Instance::open(folder.path());
    assert_eq!((app.store.repair(), app.store.not_saving()), (None, None));
    assert_eq!(app.state(), version_1());

    assert_eq!((app.settings.theme, app.settings.text_size), (ThemeChoice::Light, TextSize::Large));
    assert_eq!((app.view.intro_seen, app.view.window.size), (true, (1040, 750)));
    let custom = app.parlour.sitting().game();
    assert_eq!((custom.code().as_str(), custom.undone()), ("11,15/L2,R1", 2));
    let medium = app.parlour.dealt(app.parlour.size());
    assert_eq!((medium.game().code().as_str(), medium.is_ranked()), ("16,8/B1,L11", true));
    let records = app.parlour.records();
    let small = records.tally(Size::Small);
    assert_eq!(
        [small.score, small.run, small.best_score, small.longest_run, small.wins, small.losses],
        [36, 1, 89, 3, 4, 1]
    );
    assert_eq!(records.tally(Size::Medium).score, 86);
    let marks =
        [(7, 9), (7, 12), (7, 10), (4, 18)].map(|(a, b)| records.mark(Deal::of(Piles::new(a, b))));
    assert_eq!(marks, [None, Some(Mark::Tried), Some(Mark::Won), Some(Mark::WonAtPar)]);
}

#[test]
fn everything_comes_back_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut app = Instance::open(folder.path());
    app.win();
    app.parlour.choose_size(Size::Large);
    app.parlour.play(Take::new(Source::Both, 1)).unwrap();
    app.parlour.start_custom(Game::from_code("99,0/L1,L2").unwrap(), Seats::PLAYER_TWO_FIRST);
    app.parlour.undo();
    app.settings.pause = Pause::UntilAsked;
    app.view.window.maximised = true;
    app.save();
    let again = Instance::open(folder.path());
    assert_eq!(again.state(), app.state());
    assert_eq!(again.parlour.sitting(), app.parlour.sitting());
}

#[test]
fn a_save_survives_an_editor() {
    let plain = VERSION_1.replace("\r\n", "\n");
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        plain.replace('\n', "\r").into_bytes(),
        plain.replace("    ", "\t").trim_end().into(),
        [b"// caf\xe9, version: 9\n", plain.as_bytes()].concat(),
    ] {
        assert_eq!(Save::from_bytes(&bytes), Ok(version_1()));
    }
}

#[test]
fn a_save_cut_at_any_byte_is_seen_to_be_damaged() {
    let whole = VERSION_1.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert!(matches!(Save::from_bytes(&whole[..length]), Err(Fault::Damaged(_))), "{length}");
    }
}

#[test]
fn a_damaged_save_is_named_and_kept_and_the_last_good_copy_is_used() {
    let folder = folder_with_a_win();
    let good = fs::read_to_string(folder.path().join(SAVE)).unwrap();
    let damaged = [
        (Vec::new(), "it is empty"),
        (good.as_bytes()[..good.len() / 2].to_vec(), "line "),
        (vec![0, 159, 146, 150, 255], "line 1"),
        (good.replace("3,7/R2", "3,7/R9").into(), "Move 1, R9, cannot be played"),
        (good.replace("3,7/R2,R1,B2,R1,B1", "8,8").into(), "8 and 8 is not a Small deal"),
        (good.replace("undone: 0", "undone: 9").into(), "more moves are undone"),
        (good.replace("best_score", "best_scroe").into(), "best_scroe"),
        (good.replace("version: 1", "version: 0").into(), "there is no version 0"),
        ((good.clone() + &" ".repeat(1 << 20)).into(), "larger than 1 MiB"),
    ];
    for ((bytes, cause), number) in damaged.into_iter().zip(1..) {
        fs::write(folder.path().join(SAVE), &bytes).unwrap();
        let app = Instance::open(folder.path());
        let (notice, kept) = (app.store.repair().unwrap(), format!("save.damaged-{number}.ron"));
        assert!(
            [cause, &kept, "last good copy"].iter().all(|part| notice.contains(part)),
            "{notice}"
        );
        assert_eq!(fs::read(folder.path().join(kept)).unwrap(), bytes);
        assert_eq!(fs::read_to_string(folder.path().join(SAVE)).unwrap(), good);
    }
}

#[test]
fn with_no_good_copy_both_bad_files_are_kept() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), "one").unwrap();
    fs::write(folder.path().join(BACKUP), "two").unwrap();
    assert!(Instance::open(folder.path()).store.repair().unwrap().contains("started afresh"));
    let kept =
        |number| fs::read_to_string(folder.path().join(format!("save.damaged-{number}.ron")));
    assert_eq!((kept(1).unwrap(), kept(2).unwrap()), ("one".into(), "two".into()));
}

#[test]
fn being_killed_in_mid_write_loses_nothing() {
    let folder = folder_with_a_win();
    fs::write(folder.path().join("save.tmp"), "(version: 1, sett").unwrap();
    let mut app = Instance::open(folder.path());
    assert_eq!((app.store.repair(), app.best_and_wins()), (None, (20, 1)));
    app.win();
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (40, 2));
}

#[test]
fn a_newer_save_is_never_overwritten() {
    const NEWER: &str = "(\n  version: 2,\n  anything: <<new syntax>>\n)";
    let folder = folder_with_a_win();
    let mut already_open = Instance::open(folder.path());
    fs::write(folder.path().join(SAVE), NEWER).unwrap();
    let mut opened_after = Instance::open(folder.path());
    already_open.win();
    assert!(opened_after.store.not_saving().is_some(), "said at the start");
    opened_after.win();
    for app in [already_open, opened_after] {
        assert!(app.store.not_saving().unwrap().contains("newer Hoard"));
        assert_eq!(app.best_and_wins(), (40, 2));
    }
    assert_eq!(fs::read_to_string(folder.path().join(SAVE)).unwrap(), NEWER);

    fs::rename(folder.path().join(SAVE), folder.path().join(BACKUP)).unwrap();
    Instance::open(folder.path()).win();
    assert_eq!(fs::read_to_string(folder.path().join(BACKUP)).unwrap(), NEWER);
}

#[test]
fn two_windows_add_up_their_records_and_keep_each_others_changes() {
    let folder = folder_with_a_win();
    let (mut first, mut second) = (Instance::open(folder.path()), Instance::open(folder.path()));
    first.settings.theme = ThemeChoice::Light;
    first.parlour.choose_size(Size::Large);
    first.parlour.play(Take::new(Source::Both, 1)).unwrap();
    first.win();
    second.settings.reduce_motion = true;
    second.win();
    second.win();
    first.win();

    let after = Instance::open(folder.path());
    assert_eq!(after.best_and_wins(), (100, 5));
    assert_eq!((after.settings.theme, after.settings.reduce_motion), (ThemeChoice::Light, true));
    assert!(after.parlour.dealt(Size::Large).is_under_way());
}

#[test]
fn windows_writing_at_the_same_moment_lose_no_win() {
    let folder = folder_with_a_win();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut app = Instance::open(folder.path());
                (0..8).for_each(|_| app.win());
                // On a busy machine, the wait for the lock can run out.
                while app.store.not_saving().is_some() {
                    app.store.retry();
                    app.save();
                }
            });
        }
    });
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (500, 25));
}

#[test]
fn a_best_score_falls_only_when_it_is_erased() {
    let folder = folder_with_a_win();
    let old = fs::read(folder.path().join(SAVE)).unwrap();
    let mut app = Instance::open(folder.path());
    app.win();
    fs::write(folder.path().join(SAVE), old).unwrap();
    app.settings.reduce_motion = true;
    app.save();
    let mut eraser = Instance::open(folder.path());
    assert_eq!(eraser.best_and_wins(), (40, 2));

    eraser.parlour.erase_records();
    eraser.save();
    app.win();
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (20, 1));
}

#[test]
fn a_disk_that_refuses_is_reported_and_caught_up_later() {
    let folder = folder_with_a_win();
    let obstacle = folder.path().join("save.tmp");
    fs::create_dir(&obstacle).unwrap();
    let mut app = Instance::open(folder.path());
    app.win();
    assert!(app.store.not_saving().unwrap().starts_with("Not saving: "));
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (20, 1));

    fs::remove_dir(&obstacle).unwrap();
    app.win();
    assert_eq!(app.store.not_saving(), None);
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (60, 3));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_and_the_save_stays_whole() {
    let folder = folder_with_a_win();
    let mut app = Instance::open(folder.path());
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.tmp")).unwrap();
    app.win();
    assert_eq!(app.store.not_saving().unwrap(), "Not saving: the disk is full.");
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (20, 1));
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_mangled_save_is_refused_or_playable(
        edits in prop::collection::vec((0..VERSION_1.len(), prop::sample::select(&b"0189(),\"/LRB \xff"[..])), 1..3),
    ) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        match Save::from_bytes(&bytes) {
            Ok(save) => {
                let mut parlour = Parlour::new(SmallRng::seed_from_u64(7));
                save.restore(&mut parlour);
                parlour.tick(std::time::Duration::ZERO, Pause::Millis(0));
                prop_assert_ne!(parlour.sitting().turn(), Some(Side::Machine));
                prop_assert_eq!(Save::from_bytes(save.to_text().unwrap().as_bytes()), Ok(save));
            }
            Err(Fault::Damaged(why)) => prop_assert!((1..=91).contains(&why.chars().count())),
            Err(Fault::Newer) => prop_assert!(!String::from_utf8_lossy(&bytes).contains("version: 1,")),
        }
    }
}
