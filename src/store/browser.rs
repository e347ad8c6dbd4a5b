//! The browser's local storage, with a key for each of the desktop's files.

use std::io;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::names;

pub(crate) struct LocalStorage;

impl LocalStorage {
    pub(super) fn whereabouts(&self) -> String {
        "this browser. Clearing its site data erases them".to_owned()
    }

    /// A page has no lock that it can wait for. Should two tabs write in the same instant, each
    /// hears of the other's write, and merges again.
    pub(super) fn lock(&self) -> io::Result<Storage> {
        storage()
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&key(name)).map_err(refusal)?.map(String::into_bytes))
    }

    pub(super) fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?.set_item(&key(name), text).map_err(refusal)
    }

    /// Moves a damaged save to a name that is not in use, and returns that name.
    pub(super) fn set_aside(&self, name: &str) -> io::Result<String> {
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

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| refusal(JsValue::NULL))
}

fn refusal(error: JsValue) -> io::Error {
    let full = error.dyn_ref().is_some_and(|e: &DomException| e.name() == "QuotaExceededError");
    io::Error::other(if full {
        "this browser’s storage is full"
    } else {
        "this browser blocks storage"
    })
}
