//! The files on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::LARGEST_SAVE;

pub(super) const SAVE: &str = "save.ron";
pub(super) const BACKUP: &str = "save.backup.ron";
const LOCK: &str = "save.lock";

/// Hoard's place in the platform's config directory, if the user has a home.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Hoard").map(|dirs| dirs.config_dir().to_owned())
}

pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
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

    /// Stops one byte past the size limit. A file that is not there is no error.
    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        let mut bytes = Vec::new();
        file.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// Writes beside the file and then renames, so the file is always whole.
    pub(super) fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.0.join(name);
        // A save that is a link, into a synced folder say, stays one.
        let path = if path.is_symlink() { self.0.join(fs::read_link(path)?) } else { path };
        let draft = path.with_extension("tmp");
        let written = write_through(&draft, text).and_then(|()| rename(&draft, &path));
        if written.is_err() {
            fs::remove_file(&draft).ok();
        }
        written
    }

    /// Moves a damaged file to a name that is not in use, and returns that name.
    pub(super) fn set_aside(&self, name: &str) -> io::Result<String> {
        let kept = (1..u32::MAX)
            .map(|number| format!("save.damaged-{number}.ron"))
            .find(|kept| !self.0.join(kept).exists())
            .ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(self.0.join(name), self.0.join(&kept))?;
        Ok(kept)
    }
}

fn write_through(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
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
