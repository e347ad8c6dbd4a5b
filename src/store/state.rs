//! Everything that outlives a run of the app, in the form that the app works on.

use super::{Settings, View};
use crate::coach::Progress;
use crate::game::{GameSlots, Site};

pub(crate) struct AppState {
    pub(crate) slots: GameSlots,
    pub(crate) progress: Progress,
    pub(crate) settings: Settings,
    pub(crate) view: View,
    /// Where links lead, for an app that is not itself on the web.
    pub(crate) site: Option<Site>,
}
