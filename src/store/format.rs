//! The text of a save, and what it holds. `docs/saves.md` describes it for people.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Settings, State, View};
use crate::coach::Progress;
use crate::engine::RuleSet;
use crate::game::{BySize, Deal, Game, Origin, RecordEvent, Records, Seats, Site, Sitting, Size};

const VERSION: u64 = 6;
/// In bytes. A save with every deal won is about a hundredth of this.
pub(crate) const LARGEST_SAVE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save {
    version: u64,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    view: View,
    #[serde(default)]
    site: Option<Site>,
    size: Size,
    custom_on_table: bool,
    dealt: BySize<DealtGame>,
    custom: Option<CustomGame>,
    #[serde(default)]
    variants: Vec<VariantGame>,
    /// A variant's name, and the size of a dealt game.
    #[serde(default)]
    variant_on_table: Option<(String, Option<Size>)>,
    records: Records,
    #[serde(default)]
    learn: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DealtGame {
    game: SavedGame,
    ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CustomGame {
    game: SavedGame,
    seats: Seats,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct VariantGame {
    /// None for the variant's custom game.
    size: Option<Size>,
    game: SavedGame,
    seats: Seats,
    ranked: bool,
}

impl VariantGame {
    fn slot(&self) -> (&'static str, Option<Size>) {
        (self.game.0.rules().variant().name, self.size)
    }
}

/// Written as a game code, so reading it replays every move through the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "GameText", into = "GameText")]
struct SavedGame(Game);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameText {
    code: String,
    /// How many moves at the end of the code are undone.
    undone: usize,
}

impl From<SavedGame> for GameText {
    fn from(SavedGame(mut game): SavedGame) -> Self {
        let undone = game.undone();
        game.go_to(game.moves().len() + undone);
        Self { code: game.code(), undone }
    }
}

impl TryFrom<GameText> for SavedGame {
    type Error = String;

    fn try_from(text: GameText) -> Result<Self, String> {
        let mut game = Game::from_code(&text.code).map_err(|fault| fault.to_string())?;
        let played = game.moves().len().checked_sub(text.undone);
        game.go_to(played.ok_or("more moves are undone than were played")?);
        Ok(Self(game))
    }
}

impl Save {
    pub(super) fn of(state: &State) -> Self {
        let State { ref parlour, ref progress, settings, view, ref site } = *state;
        let (size, custom_on_table) = parlour.plain_table();
        let variant = |(size, sitting): (_, &Sitting)| VariantGame {
            size,
            game: SavedGame(sitting.game().clone()),
            seats: sitting.seats(),
            ranked: sitting.is_ranked(),
        };
        Self {
            version: VERSION,
            settings,
            view,
            site: site.clone(),
            size,
            custom_on_table,
            dealt: BySize::from_fn(|size| DealtGame {
                game: SavedGame(parlour.dealt(size).game().clone()),
                ranked: parlour.dealt(size).is_ranked(),
            }),
            custom: parlour.custom().map(|sitting| CustomGame {
                game: SavedGame(sitting.game().clone()),
                seats: sitting.seats(),
            }),
            variants: parlour.variant_games().map(variant).collect(),
            variant_on_table: parlour
                .variant_on_table()
                .map(|(name, size)| (name.to_owned(), size)),
            records: parlour.records().clone(),
            learn: progress.clone(),
        }
    }

    pub(super) fn restore(&self, state: &mut State) {
        (state.settings, state.view) = (self.settings, self.view);
        state.site.clone_from(&self.site);
        state.progress.clone_from(&self.learn);
        let parlour = &mut state.parlour;
        parlour.restore_records(self.records.clone());
        for (size, sitting) in self.sittings() {
            parlour.put_by(size, sitting);
        }
        parlour.leave_variant();
        parlour.choose_size(self.size);
        if self.custom_on_table {
            parlour.resume_custom(RuleSet::plain());
        }
        if let Some((name, size)) = &self.variant_on_table {
            parlour.resume_variant(name, *size);
        }
    }

    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.learn
    }

    /// Each size's game, then the custom game, which has no size, then those of the variants.
    pub(super) fn sittings(&self) -> impl Iterator<Item = (Option<Size>, Sitting)> {
        let dealt = Size::ALL.into_iter().map(|size| {
            let DealtGame { game, ranked } = &self.dealt[size];
            (Some(size), Sitting::new(game.0.clone(), Seats::YOU_FIRST, *ranked))
        });
        let custom = self.custom.iter();
        let custom = custom.map(|it| (None, Sitting::new(it.game.0.clone(), it.seats, false)));
        let variants = self.variants.iter();
        dealt.chain(custom).chain(
            variants.map(|it| (it.size, Sitting::new(it.game.0.clone(), it.seats, it.ranked))),
        )
    }

    /// Takes over the records, the progress, and the dealt games that are out of sight, from a
    /// merged save.
    pub(super) fn refresh(&self, State { parlour, progress, .. }: &mut State) {
        progress.clone_from(&self.learn);
        parlour.restore_records(self.records.clone());
        let on_table = (parlour.rules().variant(), parlour.size_on_table());
        for (size, sitting) in self.sittings() {
            if size.is_some() && (sitting.game().rules().variant(), size) != on_table {
                parlour.put_by(size, sitting);
            }
        }
    }

    /// This save, joined with the one on disk, which another window may have written since ours
    /// was `before`. `events` is what happened to our records in that time.
    pub(super) fn merged(&self, before: &Self, disk: &Self, events: &[RecordEvent]) -> Self {
        let mut merged = self.clone();
        macro_rules! take_from_disk_if_untouched {
            ($($($part:ident).+ $([$index:expr])?),+) => {$(
                if self.$($part).+$([$index])? == before.$($part).+$([$index])? {
                    merged.$($part).+$([$index])?.clone_from(&disk.$($part).+$([$index])?);
                }
            )+};
        }
        take_from_disk_if_untouched!(settings.theme, settings.text_size, settings.reduce_motion);
        take_from_disk_if_untouched!(settings.pause, view.tab, view.intro_seen, view.window);
        take_from_disk_if_untouched!(settings.board, settings.mark_moves, learn.drills);
        take_from_disk_if_untouched!(site, size, custom_on_table, custom, variant_on_table);
        let ours = self.variants.iter().filter(|game| !before.variants.contains(game));
        let games = self.variants.iter().chain(&disk.variants).chain(ours);
        let latest: BTreeMap<_, _> = games.map(|game| (game.slot(), game)).collect();
        merged.variants = latest.into_values().cloned().collect();
        merged.learn.lessons.extend(&disk.learn.lessons);
        for size in Size::ALL {
            take_from_disk_if_untouched!(dealt[size]);
        }
        merged.records.clone_from(&disk.records);
        for event in events {
            merged.records.apply(event);
        }
        merged.records.keep_bests_of(&self.records);
        merged
    }

    pub(super) fn to_text(&self) -> Result<String, &'static str> {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
        let body =
            ron::ser::to_string_pretty(self, style).or(Err("the save cannot be put as text"))?;
        Ok(format!("// Hoard's records, settings and games in progress.\n{body}\n"))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decode(bytes);
        // Looked for first, and without parsing: a newer save need not parse as this one does.
        match declared_version(&text) {
            Some(version) if version > VERSION => return Err(Fault::Newer),
            _ if bytes.len() > LARGEST_SAVE => {
                return Err(Fault::damaged("it is larger than 1 MiB"));
            }
            _ if text.trim().is_empty() => return Err(Fault::damaged("it is empty")),
            _ => {}
        }
        let mut save: Self = ron::from_str(&text).map_err(|error| Fault::unreadable(&error))?;
        save.migrate();
        save.check()?;
        Ok(save)
    }

    fn migrate(&mut self) {
        if self.version == 1 {
            // Made from the save itself, so that a second reading is not taken for a second device.
            let figures = Size::ALL.into_iter().flat_map(|size| {
                let (start, tally) =
                    (self.dealt[size].game.0.start().piles(), self.records.tally(size));
                [start.left, start.right, tally.wins, tally.losses, tally.best_score]
            });
            self.records.set_origin(figures.fold(Origin(1), Origin::mixed_with));
            self.version = 2;
        }
        if matches!(self.version, 2..=5) {
            // Later versions only add choices, and fields that have a default.
            self.version = VERSION;
        }
    }

    fn check(&self) -> Result<(), Fault> {
        if self.version > VERSION {
            return Err(Fault::Newer);
        }
        if self.version != VERSION {
            return Err(Fault::damaged(format_args!("there is no version {}", self.version)));
        }
        for size in Size::ALL {
            let start = self.dealt[size].game.0.start().piles();
            if !Deal::all(size).contains(&Deal::of(start)) {
                return Err(Fault::damaged(format_args!("{start} is not a {size} deal")));
            }
        }
        let plain_games = Size::ALL.len() + self.custom.iter().len();
        for (index, (_, sitting)) in self.sittings().enumerate() {
            if sitting.game().rules().is_plain() != (index < plain_games) {
                return Err(Fault::damaged(format_args!(
                    "a game of {} is out of place",
                    sitting.game().rules()
                )));
            }
        }
        self.learn.drills.check().map_err(Fault::damaged)
    }
}

/// Editors add byte-order marks, and some save as UTF-16 or in a legacy code page.
/// The save itself is ASCII, so only a comment can suffer from a lossy reading.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |units: &[u8], read: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = units.as_chunks().0.iter().copied().map(read).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn declared_version(text: &str) -> Option<u64> {
    text.lines().find_map(|line| {
        let code = line.split("//").next()?;
        let value = code.split_once("version")?.1.trim_start().strip_prefix(':')?.trim_start();
        value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Newer,
    /// Why, as a short clause.
    Damaged(String),
}

impl Fault {
    /// In a player's words, not the parser's.
    fn unreadable(error: &ron::error::SpannedError) -> Self {
        let line = error.span.start.line;
        Self::damaged(match &error.code {
            ron::Error::Message(why) => format!("line {line}: {why}"),
            ron::Error::NoSuchStructField { found, .. }
            | ron::Error::NoSuchEnumVariant { found, .. } => {
                format!("line {line}: “{found}” is unknown")
            }
            ron::Error::Eof => "it is cut short".to_owned(),
            _ => format!("line {line} cannot be read"),
        })
    }

    fn damaged(why: impl fmt::Display) -> Self {
        const LONGEST_REASON: usize = 90;
        let why = why.to_string().replace(char::is_control, " ");
        Self::Damaged(match why.char_indices().nth(LONGEST_REASON) {
            Some((end, _)) => format!("{}…", &why[..end]),
            None => why.trim_end_matches('.').to_owned(),
        })
    }
}
