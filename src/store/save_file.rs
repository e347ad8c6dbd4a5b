//! Loading and saving, and what to tell the player when either goes wrong.

use std::io;

use rand::rngs::SmallRng;

use super::format::{Fault, Save};
use super::names::{BACKUP, SAVE};
use super::state::Stamp;
use super::{AppState, Settings, Storage, View};
use crate::coach::Progress;
use crate::game::{GameSlots, RecordEvent};

pub(crate) struct SaveFile {
    storage: Option<Storage>,
    /// Our state when it was last read or written. What differs from it is ours to write.
    last_synced: Save,
    /// Our state at the last try, so that a failing disk is tried once a change, not once a frame.
    tried: Option<Stamp>,
    unsaved: Vec<RecordEvent>,
    repair: Option<String>,
    blocked: Option<Blocked>,
}

enum Blocked {
    NoFolder,
    Newer,
    Disk(io::Error),
}

impl From<io::Error> for Blocked {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

enum Found {
    Good(Box<Save>),
    Missing,
    /// With the sentence that says why, and where the file is now.
    Damaged(String),
}

impl SaveFile {
    /// Reads the save, or else its last good copy, or else starts afresh.
    pub(crate) fn open(storage: Option<Storage>, rng: SmallRng) -> (Self, AppState) {
        let mut state = AppState {
            slots: GameSlots::new(rng),
            progress: Progress::default(),
            settings: Settings::default(),
            view: View::default(),
            site: None,
        };
        let mut store = Self {
            storage,
            last_synced: Save::of(&state),
            tried: None,
            unsaved: Vec::new(),
            repair: None,
            blocked: None,
        };
        if let Some((save, is_intact)) = store.load() {
            save.restore(&mut state);
            // A save that needed nothing added or mended is not written again.
            store.tried = (is_intact && Save::of(&state) == save).then(|| state.stamp());
            store.last_synced = save;
        }
        (store, state)
    }

    /// With whether it is the save itself, and not its last good copy.
    fn load(&mut self) -> Option<(Save, bool)> {
        let storage = self.storage.as_ref()?;
        // A read-only folder cannot be locked, but can still be read.
        let _lock = storage.lock();
        let damage = match inspect(storage, SAVE) {
            Ok(Found::Good(save)) => return Some((*save, true)),
            Ok(Found::Damaged(sentence)) => Some(sentence),
            Ok(Found::Missing) => None,
            // Saving meets the same obstacle, and says so.
            Err(_) => return Some((read(storage, BACKUP).ok().flatten()?.ok()?, false)),
        };
        let (save, repair) = match (inspect(storage, BACKUP), damage) {
            (Ok(Found::Good(save)), damage) => {
                let damage = damage.unwrap_or_else(|| "The save was missing.".to_owned());
                (Some(*save), Some(format!("{damage} Hoard went back to the last good copy.")))
            }
            (Ok(Found::Damaged(damage)), None) | (_, Some(damage)) => {
                (None, Some(format!("{damage} With no good copy, Hoard started afresh.")))
            }
            (_, None) => (None, None),
        };
        self.repair = repair;
        Some((save?, false))
    }

    /// Saves if anything has changed, and returns whether it had.
    pub(crate) fn save_if_changed(&mut self, state: &mut AppState) -> bool {
        let changed = !self.tried.as_ref().is_some_and(|tried| state.is_unchanged_since(tried));
        if changed {
            self.sync(state);
        }
        changed
    }

    /// Saves even after a failed try, and brings in what other windows have saved.
    pub(crate) fn sync(&mut self, state: &mut AppState) {
        self.unsaved.extend(state.slots.take_record_events());
        match self.write(&Save::of(state)) {
            Ok(merged) => {
                merged.refresh(state);
                self.last_synced = Save::of(state);
                self.unsaved.clear();
                self.blocked = None;
            }
            Err(blocked) => self.blocked = Some(blocked),
        }
        self.tried = Some(state.stamp());
    }

    fn write(&mut self, ours: &Save) -> Result<Save, Blocked> {
        let storage = self.storage.as_ref().ok_or(Blocked::NoFolder)?;
        let _lock = storage.lock()?;
        let mut merged = ours.clone();
        for name in [SAVE, BACKUP] {
            match inspect(storage, name)? {
                Found::Good(disk) => {
                    merged = ours.merged(&self.last_synced, &disk, &self.unsaved);
                    if name == SAVE && merged == *disk {
                        return Ok(merged);
                    }
                    break;
                }
                Found::Damaged(sentence) => self.repair = Some(sentence),
                Found::Missing => {}
            }
        }
        let text = merged.to_text().map_err(io::Error::other)?;
        storage.replace(SAVE, &text)?;
        // The save itself is safe by now. An older backup is no cause for alarm.
        storage.replace(BACKUP, &text).ok();
        Ok(merged)
    }

    /// To follow "saved in".
    pub(crate) fn whereabouts(&self) -> Option<String> {
        self.storage.as_ref().map(Storage::whereabouts)
    }

    /// What was wrong with the save and what was done about it, until it is dismissed.
    pub(crate) fn repair(&self) -> Option<&str> {
        self.repair.as_deref()
    }

    pub(crate) fn dismiss_repair(&mut self) {
        self.repair = None;
    }

    /// Why nothing is being saved, for as long as that is so.
    pub(crate) fn not_saving(&self) -> Option<String> {
        let why = match self.blocked.as_ref()? {
            Blocked::NoFolder => "this user has no config folder".to_owned(),
            Blocked::Newer => "the save is from a newer Hoard, and is left as it is".to_owned(),
            Blocked::Disk(error) => match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                    "the disk is full".to_owned()
                }
                io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
                io::ErrorKind::PermissionDenied => {
                    "the save or its folder is read-only or locked".to_owned()
                }
                _ => error.to_string(),
            },
        };
        Some(format!("Not saving: {why}."))
    }
}

fn read(storage: &Storage, name: &str) -> io::Result<Option<Result<Save, Fault>>> {
    Ok(storage.read(name)?.map(|bytes| Save::from_bytes(&bytes)))
}

/// Reads a file, and moves it out of harm's way if it is damaged.
fn inspect(storage: &Storage, name: &str) -> Result<Found, Blocked> {
    match read(storage, name)? {
        None => Ok(Found::Missing),
        Some(Ok(save)) => Ok(Found::Good(Box::new(save))),
        Some(Err(Fault::Newer)) => Err(Blocked::Newer),
        Some(Err(Fault::Damaged(why))) => {
            let kept = storage.set_aside(name).map_err(|error| {
                io::Error::other(format!(
                    "the save is damaged ({why}) and cannot be moved ({error})"
                ))
            })?;
            Ok(Found::Damaged(format!("The save was damaged ({why}) and is kept as {kept}.")))
        }
    }
}

#[cfg(test)]
mod tests;
