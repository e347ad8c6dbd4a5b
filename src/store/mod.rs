//! The save: its format, its files, and keeping it whole whatever else touches them.

mod folder;
mod format;
mod keeper;
mod settings;
mod state;

pub(crate) use folder::usual_folder;
pub(crate) use keeper::Store;
pub(crate) use settings::{Settings, Tab, TextSize, ThemeChoice, View, Window};
pub(crate) use state::State;
