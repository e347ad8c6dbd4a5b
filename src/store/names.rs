//! What the save and its companions are called, on disk and in a browser alike.

use std::io;

pub(super) const SAVE: &str = "save.ron";
pub(super) const BACKUP: &str = "save.backup.ron";

/// The first name for a damaged save that is not in use.
pub(super) fn for_damaged(in_use: impl Fn(&str) -> bool) -> io::Result<String> {
    let mut names = (1..u32::MAX).map(|number| format!("save.damaged-{number}.ron"));
    names.find(|name| !in_use(name)).ok_or(io::ErrorKind::AlreadyExists.into())
}
