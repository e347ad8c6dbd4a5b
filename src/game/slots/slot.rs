//! Where a game in progress is kept.

use serde::{Deserialize, Serialize};

use crate::engine::{RuleSet, Size};
use crate::game::{Daily, LiveGame, Opponent};

/// Each variant, the plain game too, has a slot for a custom game, and one for a deal of each size
/// against each opponent, whatever their parameters. Each day's deal has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot {
    pub(crate) variant: &'static str,
    /// None for the custom game.
    pub(crate) size: Option<Size>,
    pub(crate) series: Series,
}

/// What a deal is one of. The custom game has the default, whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Series {
    Against(Opponent),
    Daily(Daily),
}

impl Default for Series {
    fn default() -> Self {
        Self::Against(Opponent::Machine)
    }
}

impl Slot {
    pub(crate) fn custom(rules: &RuleSet) -> Self {
        Self { variant: rules.variant().name, size: None, series: Series::default() }
    }

    pub(crate) fn dealt(rules: &RuleSet, size: Size, opponent: Opponent) -> Self {
        Self { size: Some(size), series: Series::Against(opponent), ..Self::custom(rules) }
    }

    /// For a deal of this size, or without one for a custom game.
    pub(crate) fn of(size: Option<Size>, live: &LiveGame) -> Self {
        let series = live.daily().map_or(Series::Against(live.seats().opponent()), Series::Daily);
        let series = size.map_or(Series::default(), |_| series);
        Self { size, series, ..Self::custom(live.record().rules()) }
    }

    /// The plain game's ranked deal of a size, or its custom game.
    pub(crate) fn plain(size: Option<Size>) -> Self {
        Self { size, ..Self::custom(RuleSet::plain()) }
    }

    pub(crate) fn is_plain(self) -> bool {
        self.variant == RuleSet::plain().variant().name
    }

    pub(crate) fn is_daily(self) -> bool {
        matches!(self.series, Series::Daily(_))
    }
}
