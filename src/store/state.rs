//! Everything that outlives a run of the app, in the form that the app works on.

use super::{Settings, View};
use crate::coach::Progress;
use crate::game::{ChosenRules, GameSlots, Site};

pub(crate) struct AppState {
    pub(crate) slots: GameSlots,
    pub(crate) progress: Progress,
    pub(crate) chosen: ChosenRules,
    pub(crate) settings: Settings,
    pub(crate) view: View,
    /// Where links lead, for an app that is not itself on the web.
    pub(crate) site: Option<Site>,
}

/// Enough of a state to tell whether it has changed, without a copy of its games and records.
pub(super) struct Stamp {
    revision: u64,
    chosen: ChosenRules,
    progress: Progress,
    settings: Settings,
    view: View,
    site: Option<Site>,
}

impl AppState {
    pub(super) fn stamp(&self) -> Stamp {
        let Self { ref slots, ref progress, ref chosen, settings, view, ref site } = *self;
        let (progress, chosen, site) = (progress.clone(), chosen.clone(), site.clone());
        Stamp { revision: slots.revision(), progress, chosen, settings, view, site }
    }

    pub(super) fn is_unchanged_since(&self, stamp: &Stamp) -> bool {
        let Self { slots, progress, chosen, settings, view, site } = self;
        *chosen == stamp.chosen
            && (slots.revision(), progress, settings, view, site)
                == (stamp.revision, &stamp.progress, &stamp.settings, &stamp.view, &stamp.site)
    }
}
