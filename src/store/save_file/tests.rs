mod versions;

use std::cell::Cell;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use rand::SeedableRng;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::coach::{Lesson, Question};
use crate::engine::{AnyMove, Piles, Size, Source, Take};
use crate::game::{Deal, GameRecord, LiveGame, Mark, Pause, Seats, Side, Slot};
use crate::store::{TextSize, ThemeChoice};

/// Written by the first release of the format, after real games.
const VERSION_1: &str = include_str!("../../../tests/saves/v1.ron");
/// Written after a real win, an import of the one above, and a first link.
const VERSION_2: &str = include_str!("../../../tests/saves/v2.ron");
/// Written after real games, a lesson and a few drills, on top of the one above.
const VERSION_3: &str = include_str!("../../../tests/saves/v3.ron");
/// Written on the Map, on top of the one above.
const VERSION_4: &str = include_str!("../../../tests/saves/v4.ron");
/// Written after a win at `misere` and in the middle of `blocking`, on top of the one above.
const VERSION_5: &str = include_str!("../../../tests/saves/v5.ron");
/// Written after games on three other boards, on top of the one above.
const VERSION_6: &str = include_str!("../../../tests/saves/v6.ron");

/// Written after a game was put aside, a painting and half a lesson, on top of the one above.
const VERSION_7: &str = include_str!("../../../tests/saves/v7.ron");

thread_local! {
    /// Each copy of the app has its own, or else their games would share ids.
    static SEED: Cell<u64> = const { Cell::new(6) };
}

/// One running copy of the app, without its screen.
struct Instance {
    store: SaveFile,
    state: AppState,
}

impl Instance {
    fn open(folder: &Path) -> Self {
        let (store, state) = SaveFile::open(
            Some(Storage(folder.to_owned())),
            SmallRng::seed_from_u64(SEED.replace(SEED.get() + 1)),
        );
        let mut instance = Self { store, state };
        instance.save();
        instance
    }

    fn save(&mut self) {
        self.store.save_if_changed(&mut self.state);
    }

    /// Takes the last coin of a Small game of 3 and 7, which earns 20.
    fn win(&mut self) {
        let game = GameRecord::from_code("3,7/R2,R1,B2,R1").unwrap();
        self.state.slots.insert(Some(Size::Small), LiveGame::new(game, Seats::YOU_FIRST, true));
        self.state.slots.choose_size(Size::Small);
        self.state.slots.play(AnyMove::Piles(Take::From(Source::Both, 1))).unwrap();
        self.save();
    }

    fn best_and_wins(&self) -> (u32, u32) {
        let tally = self.state.slots.records().tally(Size::Small);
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
fn two_windows_keep_each_others_variants() {
    let folder = tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Instance::open(folder.path()));
    for (app, code) in windows.iter_mut().zip(["pass/3,3/P,R1", "terminal:2/3,3"]) {
        let game = GameRecord::from_code(code).unwrap();
        let (name, all) =
            (game.rules().variant().name, game.position().two_piles().unwrap().at.piles.smaller());
        app.state.slots.insert(Some(Size::Small), LiveGame::new(game, Seats::YOU_FIRST, true));
        app.state.slots.resume(Slot { variant: name, ..Slot::plain(Some(Size::Small)) });
        app.state.slots.play(AnyMove::Piles(Take::From(Source::Both, all))).unwrap();
        app.save();
    }
    let slots = Instance::open(folder.path()).state.slots;
    let codes: Vec<_> = slots
        .games()
        .filter(|(slot, _)| !slot.is_plain())
        .map(|(_, it)| it.record().code())
        .collect();
    assert_eq!(codes, ["pass/3,3/P,R1,B2", "terminal:2/3,3/B3"]);
    assert_eq!(slots.records().variant_deals("terminal", Mark::WonAtPar), 1);
}

#[test]
fn a_migrated_save_knows_its_old_copy() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), VERSION_1).unwrap();
    Instance::open(folder.path()).win();
    assert!(fs::read_to_string(folder.path().join(SAVE)).unwrap().contains("version: 7,"));
    let mut app = Instance::open(folder.path());
    app.state.import_in_words(VERSION_1.as_bytes()).unwrap();
    assert_eq!(app.best_and_wins(), (89, 5));
}

#[test]
fn an_import_adds_to_another_windows_wins_and_counts_once_in_both() {
    let folder = folder_with_a_win();
    let (mut first, mut second) = (Instance::open(folder.path()), Instance::open(folder.path()));
    first.state.import_in_words(VERSION_1.as_bytes()).unwrap();
    second.state.import_in_words(VERSION_1.as_bytes()).unwrap();
    second.win();
    first.win();
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (89, 7));
}

#[test]
fn everything_comes_back_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut app = Instance::open(folder.path());
    app.win();
    app.state.slots.choose_size(Size::Large);
    app.state.slots.play(AnyMove::Piles(Take::From(Source::Both, 1))).unwrap();
    app.state
        .slots
        .start_custom(GameRecord::from_code("99,0/L1,L2").unwrap(), Seats::PLAYER_TWO_FIRST);
    app.state.slots.undo();
    app.state.settings.pause = Pause::UntilAsked;
    app.state.view.window.maximised = true;
    app.save();
    let again = Instance::open(folder.path());
    assert_eq!(Save::of(&again.state), Save::of(&app.state));
    assert_eq!(again.state.slots.on_table(), app.state.slots.on_table());
}

#[test]
fn a_save_survives_an_editor() {
    let plain = VERSION_1.replace("\r\n", "\n");
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        plain.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"\xef\xbb\xbf// caf\xe9\n", plain.as_bytes()].concat(),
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
        (good[..good.find("records: (").unwrap() + 11].into(), "damaged ("),
        (vec![0, 159, 146, 150, 255], "line 1"),
        (good.replace("3,7/R2", "3,7/R9").into(), "Move 1, R9, cannot be played"),
        (good.replacen("3,7/R2,R1,B2,R1,B1", "8,8", 1).into(), "8 and 8 is not a Small deal"),
        (good.replace("recent: [", "recent: [\"8,8\",").into(), "The game 8,8 has no end"),
        (
            good.replace("recent: [", &format!("recent: [{}", "\"1,0/L1\",".repeat(50))).into(),
            "more than 50",
        ),
        (good.replace("lessons: [", "lessons: [Chess").into(), "“Chess” is unknown"),
        (good.replace("strengths: [0, 0]", "strengths: []").into(), "2 to 10 pairs"),
        (good.replace("strengths: [0, 0]", "strengths: [0, 255]").into(), "strength is above 3"),
        (good.replace("missed: [", "missed: [(FindWin(3, 5), 0)").into(), "3 and 5 is no position"),
        (good.replace("missed: [", "missed: [(IsLost(3, 4000000000), 0)").into(), "is no position"),
        (
            good.replace("missed: [", &format!("missed: [{}", "(IsLost(3, 5), 0),".repeat(31)))
                .into(),
            "more than 30",
        ),
        (good.replace("undone: 0", "undone: 9").into(), "More moves are undone"),
        (good.replace("best_score", "best_scroe").into(), "best_scroe"),
        (good.replace("version: 7", "version: 0").into(), "there is no version 0"),
        ((good.clone() + &" ".repeat(1 << 20)).into(), "larger than 1 MiB"),
    ];
    for ((bytes, cause), number) in damaged.into_iter().zip(1..) {
        fs::write(folder.path().join(SAVE), &bytes).unwrap();
        let app = Instance::open(folder.path());
        let (notice, kept) =
            (app.store.repair_in_words().unwrap(), format!("save.damaged-{number}.ron"));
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
    assert!(
        Instance::open(folder.path()).store.repair_in_words().unwrap().contains("started afresh")
    );
    let kept =
        |number| fs::read_to_string(folder.path().join(format!("save.damaged-{number}.ron")));
    assert_eq!((kept(1).unwrap(), kept(2).unwrap()), ("one".into(), "two".into()));
}

#[test]
fn the_save_is_never_written_in_place_and_a_half_written_draft_does_no_harm() {
    let folder = folder_with_a_win();
    let (save, same_file) = (folder.path().join(SAVE), folder.path().join("same file"));
    fs::hard_link(&save, &same_file).unwrap();
    let before = fs::read(&save).unwrap();
    fs::write(folder.path().join("save.tmp"), "(version: 1, sett").unwrap();
    Instance::open(folder.path()).win();
    assert_eq!(fs::read(same_file).unwrap(), before);
    let app = Instance::open(folder.path());
    assert_eq!((app.store.repair_in_words(), app.best_and_wins()), (None, (40, 2)));
}

#[test]
fn an_idle_window_does_not_overwrite_the_last_good_copy() {
    let folder = folder_with_a_win();
    let mut idle = Instance::open(folder.path());
    Instance::open(folder.path()).win();
    fs::write(folder.path().join(SAVE), "garbage").unwrap();
    idle.win();
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (60, 3));
}

#[test]
fn a_save_that_was_out_of_reach_at_the_start_is_not_replaced_by_defaults() {
    let folder = tempdir().unwrap();
    let save = folder.path().join(SAVE);
    fs::create_dir(&save).unwrap();
    let mut app = Instance::open(folder.path());
    assert!(app.store.not_saving_in_words().is_some());
    fs::remove_dir(&save).unwrap();
    fs::write(&save, VERSION_1).unwrap();
    app.win();
    let after = Instance::open(folder.path());
    assert_eq!((after.best_and_wins(), after.state.settings.theme), ((89, 5), ThemeChoice::Light));
    assert!(after.state.slots.dealt(Size::Medium).is_under_way());
}

#[test]
#[cfg(unix)]
fn a_save_that_is_a_link_stays_one() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path().join(SAVE), folder.path().join(SAVE)).unwrap();
    Instance::open(folder.path()).win();
    assert_eq!(Instance::open(elsewhere.path()).best_and_wins(), (20, 1));
}

#[test]
fn a_newer_save_is_never_overwritten() {
    const NEWER: &str = "(\n  version: 99,\n  anything: <<new syntax>>\n)";
    let folder = folder_with_a_win();
    let mut already_open = Instance::open(folder.path());
    fs::write(folder.path().join(SAVE), NEWER).unwrap();
    let mut opened_after = Instance::open(folder.path());
    already_open.win();
    assert!(opened_after.store.not_saving_in_words().is_some(), "said at the start");
    opened_after.win();
    for app in [already_open, opened_after] {
        assert!(app.store.not_saving_in_words().unwrap().contains("newer Hoard"));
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
    first.state.settings.theme = ThemeChoice::Light;
    first.state.slots.choose_size(Size::Large);
    first.state.slots.play(AnyMove::Piles(Take::From(Source::Both, 1))).unwrap();
    first.win();
    second.state.settings.reduce_motion = true;
    second.win();
    second.win();
    first.win();

    let after = Instance::open(folder.path());
    assert_eq!(after.best_and_wins(), (100, 5));
    assert_eq!(
        (after.state.settings.theme, after.state.settings.reduce_motion),
        (ThemeChoice::Light, true)
    );
    assert!([after, second].iter().all(|app| app.state.slots.dealt(Size::Large).is_under_way()));
}

#[test]
fn two_windows_keep_each_others_lessons_drills_and_recent_games() {
    let folder = folder_with_a_win();
    let (mut first, mut second) = (Instance::open(folder.path()), Instance::open(folder.path()));
    for (app, lesson, coins) in [(&mut first, Lesson::Gap, 4), (&mut second, Lesson::Par, 5)] {
        app.state.progress.lessons.insert(lesson);
        if lesson == Lesson::Gap {
            app.state.progress.drills.note(Question::FindWin(9, 14), false);
        }
        app.state.slots.start_custom(GameRecord::dealt(Piles::new(coins, coins)), Seats::YOU_FIRST);
        app.state.slots.play(AnyMove::Piles(Take::From(Source::Both, coins))).unwrap();
        app.save();
    }
    let AppState { progress, slots, .. } = Instance::open(folder.path()).state;
    assert_eq!(
        (progress.lessons, progress.drills.missed()),
        ([Lesson::Gap, Lesson::Par].into(), 1)
    );
    let recent: Vec<_> = slots.records().recent_games().iter().map(LiveGame::fragment).collect();
    assert_eq!(recent, ["5,5/B5", "4,4/B4", "3,7/R2,R1,B2,R1,B1"]);
}

#[test]
fn windows_writing_at_the_same_moment_lose_no_win() {
    let folder = folder_with_a_win();
    std::thread::scope(|scope| {
        for window in 1..=3 {
            let folder = &folder;
            scope.spawn(move || {
                SEED.set(100 * window);
                let mut app = Instance::open(folder.path());
                (0..8).for_each(|_| app.win());
                // On a busy machine, the wait for the lock can run out.
                while app.store.not_saving_in_words().is_some() {
                    app.store.sync(&mut app.state);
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
    fs::write(folder.path().join(SAVE), &old).unwrap();
    app.state.settings.reduce_motion = true;
    app.save();
    let mut eraser = Instance::open(folder.path());
    assert_eq!(eraser.best_and_wins(), (40, 2));

    eraser.state.slots.erase_records();
    eraser.save();
    app.win();
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (20, 1));

    fs::write(folder.path().join(SAVE), &old).unwrap();
    (0..2).for_each(|_| app.win());
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (60, 3), "an old file came back");
}

#[test]
fn a_disk_that_refuses_is_reported_and_caught_up_later() {
    let folder = folder_with_a_win();
    let obstacle = folder.path().join("save.lock");
    fs::remove_file(&obstacle).unwrap();
    fs::create_dir(&obstacle).unwrap();
    let mut app = Instance::open(folder.path());
    app.win();
    assert!(app.store.not_saving_in_words().unwrap().starts_with("Not saving: "));
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (20, 1));

    fs::remove_dir(&obstacle).unwrap();
    app.win();
    assert_eq!(app.store.not_saving_in_words(), None);
    assert_eq!(Instance::open(folder.path()).best_and_wins(), (60, 3));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let folder = folder_with_a_win();
    let mut app = Instance::open(folder.path());
    let refusal = crate::store::write_file(Path::new("/dev/full"), b"save").unwrap_err();
    app.store.blocked = Some(Blocked::Storage(refusal.into()));
    assert_eq!(app.store.not_saving_in_words().unwrap(), "Not saving: the disk is full.");
}

proptest! {
    #![proptest_config(crate::seeded(800))]

    #[test]
    fn a_mangled_save_is_refused_or_playable(
        whole in prop::sample::select(&[VERSION_1, VERSION_3, VERSION_6, VERSION_7][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0189(),\"/LRB \xff"[..])), 1..3),
    ) {
        let mut bytes = whole.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| bytes[place.index(whole.len())] = byte);
        match Save::from_bytes(&bytes) {
            Ok(save) => {
                let (_, mut state) = SaveFile::open(None, SmallRng::seed_from_u64(7));
                save.restore(&mut state);
                state.progress.drills.ask(None, &mut SmallRng::seed_from_u64(7)).step();
                while state.slots.advance(std::time::Duration::ZERO, Pause::Millis(0)).is_some() {}
                prop_assert_ne!(state.slots.on_table().turn(), Some(Side::Machine));
                prop_assert_eq!(Save::from_bytes(save.to_text().unwrap().as_bytes()), Ok(save));
            }
            Err(Fault::Damaged(why)) => prop_assert!((1..=91).contains(&crate::text::damage(&why).chars().count())),
            Err(Fault::Newer) => prop_assert!(!["version: 1,", "version: 3,", "version: 6,", "version: 7,"].iter().any(|it| String::from_utf8_lossy(&bytes).contains(it))),
        }
    }
}
