//! A save as text: writing it, and reading, migrating and checking one.

use super::{LARGEST_SAVE, Save, VERSION};
use crate::engine::{Size, shortened};
use crate::files::encoding;
use crate::game::{Deal, Origin};
use std::fmt;

impl Save {
    pub(in crate::store) fn to_text(&self) -> Result<String, &'static str> {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
        let body =
            ron::ser::to_string_pretty(self, style).or(Err("the save cannot be put as text"))?;
        Ok(format!("// Hoard's records, settings and games in progress.\n{body}\n"))
    }

    pub(in crate::store) fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let text = encoding::file_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_start_matches('\u{feff}');
        // Looked for first, and without parsing: a newer save need not parse as this one does.
        match declared_version(text) {
            Some(version) if version > VERSION => return Err(Fault::Newer),
            _ if bytes.len() > LARGEST_SAVE => {
                return Err(Fault::damaged("it is larger than 1 MiB"));
            }
            _ if text.trim().is_empty() => return Err(Fault::damaged("it is empty")),
            _ => {}
        }
        let mut save: Self = ron::from_str(text).map_err(|error| Fault::unreadable(&error))?;
        save.migrate();
        save.check()?;
        Ok(save)
    }

    fn migrate(&mut self) {
        if self.version == 1 {
            // Made from the save itself, so that a second reading is not taken for a second device.
            let figures = Size::ALL.into_iter().flat_map(|size| {
                let (start, tally) =
                    (self.dealt[size].game.0.start().in_plain_game(), self.records.tally(size));
                let piles = start.into_iter().flat_map(|it| [it.left, it.right]);
                piles.chain([tally.wins, tally.losses, tally.best_score])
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
            let start = self.dealt[size].game.0.start();
            if !start.two_piles().is_some_and(|it| Deal::all(size).contains(&Deal::of(it.at.piles)))
            {
                return Err(Fault::damaged(format_args!("{start} is not a {size} deal")));
            }
        }
        let plain_games = Size::ALL.len() + self.custom.iter().len();
        for (index, (_, live)) in self.games().enumerate() {
            if live.record().rules().is_plain() != (index < plain_games) {
                return Err(Fault::damaged(format_args!(
                    "a game of {} is out of place",
                    live.record().rules()
                )));
            }
        }
        self.learn.drills.check().map_err(Fault::damaged)
    }
}

fn declared_version(text: &str) -> Option<u64> {
    text.lines().find_map(|line| {
        let code = line.split("//").next()?;
        let value = code.split_once("version")?.1.trim_start().strip_prefix(':')?.trim_start();
        value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) enum Fault {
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
        Self::Damaged(shortened(why.trim_end_matches('.'), LONGEST_REASON))
    }
}
