//! What the command line and the save both need of files: their text, and writing one safely.

pub(crate) mod encoding;
#[cfg(not(target_arch = "wasm32"))]
mod whole_file;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use whole_file::{has_synced, write_whole};
