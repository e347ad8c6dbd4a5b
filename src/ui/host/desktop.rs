//! What a desktop gives the app. Its file dialogs run beside the window, which goes on drawing.

use std::future::poll_fn;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::task::Poll;
use std::time::{Duration, Instant};
use std::{io, thread};

use eframe::egui::DroppedFileHandle;
use rfd::{AsyncFileDialog, FileHandle};

use super::Purpose;
use crate::game::Site;
use crate::store::{read_save, write_file};
use crate::text::say;

pub(in crate::ui) const OWNS_WINDOW: bool = true;

/// Where this copy of the app is hosted.
pub(in crate::ui) fn own_site() -> Option<Site> {
    None
}

/// A sentence on where the save is kept, from its path.
pub(in crate::ui) fn whereabouts(path: Option<PathBuf>) -> Option<String> {
    Some(say!(saved_in, file = path?.display().to_string()))
}

pub(in crate::ui) fn can_fill_screen() -> bool {
    true
}

/// Returns a sentence on where the file went, or nothing if the player cancelled.
pub(in crate::ui) async fn save_file(
    purpose: Purpose,
    name: &str,
    bytes: Vec<u8>,
) -> Result<Option<String>, String> {
    let (title, no_dialog) = match purpose {
        Purpose::ExportSave => (say!(command_export_save), say!(no_dialog_for_export)),
        Purpose::ExportMap => (say!(export_map), say!(no_dialog_for_map)),
    };
    let dialog = AsyncFileDialog::new().set_title(title).set_file_name(name);
    let Some(path) = chosen(dialog.save_file(), no_dialog).await? else {
        return Ok(None);
    };
    let (file, written) = (path.display().to_string(), write_aside(path, bytes).await);
    written.map_err(|error| {
        say!(file_not_written, file = &file, details = error.kind().to_string())
    })?;
    Ok(Some(say!(exported, file)))
}

/// On a thread of its own, since a large table takes a while to reach the disk.
async fn write_aside(path: PathBuf, bytes: Vec<u8>) -> io::Result<()> {
    let waker = poll_fn(|task| Poll::Ready(task.waker().clone())).await;
    let (sender, outcome) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        sender.send(write_file(&path, &bytes)).ok();
        waker.wake();
    })?;
    poll_fn(|_| outcome.try_recv().map_or(Poll::Pending, Poll::Ready)).await
}

pub(in crate::ui) async fn choose_file() -> Result<Option<Vec<u8>>, String> {
    let dialog = AsyncFileDialog::new().set_title(say!(command_import_save));
    let path = chosen(dialog.pick_file(), say!(no_dialog_for_import)).await?;
    path.as_deref().map(read).transpose()
}

pub(in crate::ui) async fn read_dropped(
    file: DroppedFileHandle,
) -> Result<Option<Vec<u8>>, String> {
    read(file.path()).map(Some)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let file = path.display().to_string();
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(say!(not_a_file, file));
    }
    read_save(path).map_err(|error| say!(file_not_read, file, details = error.kind().to_string()))
}

/// A Linux desktop may have no file dialog, and rfd then reports a cancellation, though sooner
/// than anyone could have cancelled.
async fn chosen(
    dialog: impl Future<Output = Option<FileHandle>>,
    no_dialog: &str,
) -> Result<Option<PathBuf>, String> {
    const QUICKEST_HAND: Duration = Duration::from_millis(500);
    let asked = Instant::now();
    match dialog.await {
        None if cfg!(target_os = "linux") && asked.elapsed() < QUICKEST_HAND => {
            Err(no_dialog.to_owned())
        }
        file => Ok(file.map(PathBuf::from)),
    }
}
