//! The files on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::StorageFault;
use super::format::LARGEST_SAVE;
use super::names::{self, SAVE};
use crate::files::write_whole;

const LOCK: &str = "save.lock";

/// Hoard's place in the platform's config directory, if the user has a home.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Hoard").map(|dirs| dirs.config_dir().to_owned())
}

pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(super) fn path(&self) -> Option<PathBuf> {
        Some(self.0.join(SAVE))
    }

    /// Keeps other windows out until the returned file is dropped.
    pub(super) fn lock(&self) -> Result<File, StorageFault> {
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
        Err(StorageFault::Held)
    }

    /// A file that is not there is no error.
    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageFault> {
        match read_save(&self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => Ok(Some(other?)),
        }
    }

    pub(super) fn replace(&self, name: &str, text: &str) -> Result<(), StorageFault> {
        Ok(write_file(&self.0.join(name), text.as_bytes())?)
    }

    /// Moves a damaged file to a name that is not in use, and returns that name.
    pub(super) fn set_aside(&self, name: &str) -> Result<String, StorageFault> {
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

/// On Windows a virus scanner may hold a fresh file for a moment, so a refusal is tried again.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || write_whole(path, |file| file.write_all(bytes));
    let retries = if cfg!(windows) { 10 } else { 0 };
    for _ in 0..retries {
        if write().is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    write()
}
