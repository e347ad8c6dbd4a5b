//! A save as text: writing it, and reading, migrating and checking one.

use super::{LARGEST_SAVE, Save, VERSION};
use crate::engine::Size;
use crate::files::encoding;
use crate::game::{Deal, GameId, Origin, Slot};
use crate::store::{Damage, Fault};

impl Save {
    pub(in crate::store) fn to_text(&self) -> Option<String> {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
        let body = ron::ser::to_string_pretty(self, style).ok()?;
        Some(format!("// Hoard's records, settings and games in progress.\n{body}\n"))
    }

    pub(in crate::store) fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let text = encoding::file_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_start_matches('\u{feff}');
        // Looked for first, and without parsing: a newer save need not parse as this one does.
        match declared_version(text) {
            Some(version) if version > VERSION => return Err(Fault::Newer),
            _ if bytes.len() > LARGEST_SAVE => {
                return Err(Damage::TooLarge.into());
            }
            _ if text.trim().is_empty() => return Err(Damage::Empty.into()),
            _ => {}
        }
        let mut save: Self = ron::from_str(text).map_err(unreadable)?;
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
        if matches!(self.version, 2..=6) {
            // Apart from ids, later versions only add choices, and fields that have a default.
            self.version = VERSION;
        }
        self.fill_in_ids();
        self.records.count_coins();
    }

    /// From what does not change in a game, so that an old export of it gets the same id.
    fn fill_in_ids(&mut self) {
        let Origin(origin) = self.records.origin();
        let dealt = self.dealt.iter_mut().map(|it| (&it.game, &mut it.id, true));
        let custom = self.custom.iter_mut().map(|it| (&it.game, &mut it.id, false));
        let others = self.others.iter_mut().map(|it| (&it.game, &mut it.id, it.size.is_some()));
        for (game, id, is_dealt) in dealt.chain(custom).chain(others) {
            if *id == GameId::NONE {
                *id = GameId::from_text(&format!("{origin} {is_dealt} {}", game.0.first(0).code()));
            }
        }
    }

    fn check(&self) -> Result<(), Fault> {
        if self.version > VERSION {
            return Err(Fault::Newer);
        }
        if self.version != VERSION {
            return Err(Damage::NoSuchVersion(self.version).into());
        }
        for size in Size::ALL {
            let start = self.dealt[size].game.0.start();
            if !start.two_piles().is_some_and(|it| Deal::all(size).contains(&Deal::of(it.at.piles)))
            {
                return Err(Damage::NotADeal(start.clone(), size).into());
            }
        }
        let plain_games = Size::ALL.len() + self.custom.iter().len();
        for (index, (size, live)) in self.games().enumerate() {
            if (Slot::of(size, &live) == Slot::plain(size)) != (index < plain_games) {
                return Err(Damage::OutOfPlace(live.record().rules().clone()).into());
            }
        }
        Ok(self.learn.drills.check().map_err(Damage::Drills)?)
    }
}

fn declared_version(text: &str) -> Option<u64> {
    text.lines().find_map(|line| {
        let code = line.split("//").next()?;
        let value = code.split_once("version")?.1.trim_start().strip_prefix(':')?.trim_start();
        value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

fn unreadable(error: ron::error::SpannedError) -> Damage {
    let line = error.span.start.line;
    match error.code {
        ron::Error::Message(why) => Damage::Refused { line, why },
        ron::Error::NoSuchStructField { found, .. }
        | ron::Error::NoSuchEnumVariant { found, .. } => Damage::Unknown { line, name: found },
        ron::Error::Eof => Damage::CutShort,
        _ => Damage::Unreadable { line },
    }
}
