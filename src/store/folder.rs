//! The files on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::LARGEST_SAVE;
use super::names::{self, SAVE};

const LOCK: &str = "save.lock";

/// Hoard's place in the platform's config directory, if the user has a home.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Hoard").map(|dirs| dirs.config_dir().to_owned())
}

pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(super) fn whereabouts(&self) -> String {
        self.0.join(SAVE).display().to_string()
    }

    /// Keeps other windows out until the returned file is dropped.
    pub(super) fn lock(&self) -> io::Result<File> {
        const TRIES: u32 = 100;
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).append(true).read(true).open(self.0.join(LOCK))?;
        // A bounded wait, so that a stalled window cannot freeze this one.
        for _ in 0..TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                // Some network drives have no locks. Saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another Hoard window is holding the save"))
    }

    /// A file that is not there is no error.
    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_save(&self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub(super) fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        replace_by_way_of(&self.0.join(name), "tmp", text.as_bytes())
    }

    /// Moves a damaged file to a name that is not in use, and returns that name.
    pub(super) fn set_aside(&self, name: &str) -> io::Result<String> {
        let kept = names::for_damaged(|kept| self.0.join(kept).exists())?;
        fs::rename(self.0.join(name), self.0.join(&kept))?;
        Ok(kept)
    }
}

/// Stops one byte past the size limit.
pub(crate) fn read_save(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a folder of the player's, where a plain `.tmp` might be some other file.
pub(crate) fn write_export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by_way_of(path, "hoard-draft", bytes)
}

/// Writes beside the file and then renames, so the file is always whole.
fn replace_by_way_of(path: &Path, draft_extension: &str, bytes: &[u8]) -> io::Result<()> {
    // A save that is a link, into a synced folder say, stays one.
    let path = fs::read_link(path).map_or(path.to_owned(), |target| path.with_file_name(target));
    let draft = path.with_extension(draft_extension);
    let written = write_through(&draft, bytes).and_then(|()| rename(&draft, &path));
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written
}

fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// On Windows a virus scanner may hold a fresh file for a moment, so a refusal is tried again.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(windows)]
    for _ in 0..10 {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    fs::rename(from, to)
}
