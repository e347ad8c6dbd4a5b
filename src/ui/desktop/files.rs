//! The system's file dialogs. They run beside the window, which goes on drawing.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::DroppedFileHandle;
use rfd::{AsyncFileDialog, FileHandle};

use crate::store::{read_save, write_whole};

/// Returns where the file went, or nothing if the player cancelled.
pub(crate) async fn save_file(name: &str, text: &str) -> Result<Option<String>, String> {
    let dialog = AsyncFileDialog::new().set_title("Export the save").set_file_name(name);
    let Some(path) = chosen(dialog.save_file(), "copy the save that Settings names").await? else {
        return Ok(None);
    };
    write_whole(&path, text).map_err(|error| cannot("written", &path, &error))?;
    Ok(Some(path.display().to_string()))
}

pub(crate) async fn choose_file() -> Result<Option<Vec<u8>>, String> {
    let dialog = AsyncFileDialog::new().set_title("Import a save");
    let path = chosen(dialog.pick_file(), "drop the file on this window").await?;
    path.as_deref().map(read).transpose()
}

pub(crate) async fn read_dropped(file: DroppedFileHandle) -> Result<Option<Vec<u8>>, String> {
    read(file.path()).map(Some)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(format!("{} is not a file", path.display()));
    }
    read_save(path).map_err(|error| cannot("read", path, &error))
}

fn cannot(be: &str, path: &Path, error: &std::io::Error) -> String {
    format!("{} cannot be {be} ({})", path.display(), error.kind())
}

/// A Linux desktop may have no file dialog, and rfd then reports a cancellation, though sooner
/// than anyone could have cancelled.
async fn chosen(
    dialog: impl Future<Output = Option<FileHandle>>,
    instead: &str,
) -> Result<Option<PathBuf>, String> {
    const QUICKEST_HAND: Duration = Duration::from_millis(500);
    let asked = Instant::now();
    match dialog.await {
        None if cfg!(target_os = "linux") && asked.elapsed() < QUICKEST_HAND => {
            Err(format!("no file dialog opened. Install zenity, or {instead}"))
        }
        file => Ok(file.map(PathBuf::from)),
    }
}
