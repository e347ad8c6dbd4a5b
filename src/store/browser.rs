//! The browser's local storage, with a key for each of the desktop's files.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::{StorageFault, names};

pub(crate) struct LocalStorage;

impl LocalStorage {
    pub(super) fn path(&self) -> Option<std::path::PathBuf> {
        None
    }

    /// A page has no lock that it can wait for. Should two tabs write in the same instant, each
    /// hears of the other's write, and merges again.
    pub(super) fn lock(&self) -> Result<Storage, StorageFault> {
        storage()
    }

    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageFault> {
        Ok(storage()?.get_item(&key(name)).map_err(refusal)?.map(String::into_bytes))
    }

    pub(super) fn replace(&self, name: &str, text: &str) -> Result<(), StorageFault> {
        storage()?.set_item(&key(name), text).map_err(refusal)
    }

    /// Moves a damaged save to a name that is not in use, and returns that name.
    pub(super) fn set_aside(&self, name: &str) -> Result<String, StorageFault> {
        let kept = names::for_damaged(|kept| matches!(self.read(kept), Ok(Some(_))))?;
        self.replace(&kept, &String::from_utf8_lossy(&self.read(name)?.unwrap_or_default()))?;
        storage()?.remove_item(&key(name)).map_err(refusal)?;
        Ok(kept)
    }
}

/// Other sites on the same host share the storage.
fn key(name: &str) -> String {
    format!("hoard/{name}")
}

fn storage() -> Result<Storage, StorageFault> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| refusal(JsValue::NULL))
}

fn refusal(error: JsValue) -> StorageFault {
    let full = error.dyn_ref().is_some_and(|e: &DomException| e.name() == "QuotaExceededError");
    if full { StorageFault::BrowserFull } else { StorageFault::BrowserBlocks }
}
