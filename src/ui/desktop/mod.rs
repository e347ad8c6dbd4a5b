//! The app in a window of its own. `ui::web` offers the same items.

mod files;
mod start;

pub(super) use files::{choose_file, read_dropped, save_file};
pub use start::run;

use crate::game::Site;

pub(super) const OWNS_WINDOW: bool = true;

/// Where this copy of the app is hosted.
pub(super) fn own_site() -> Option<Site> {
    None
}

pub(super) fn can_fill_screen() -> bool {
    true
}
