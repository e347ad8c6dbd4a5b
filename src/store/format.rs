//! What a save holds. `docs/saves.md` describes it for people.

mod merge;
mod text;

use serde::{Deserialize, Serialize};

use super::{Settings, State, View};
use crate::coach::Progress;
use crate::engine::RuleSet;
use crate::game::{BySize, Game, Records, Seats, Site, Sitting, Size};
pub(super) use text::Fault;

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
}
