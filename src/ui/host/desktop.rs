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

pub(in crate::ui) const OWNS_WINDOW: bool = true;

/// Where this copy of the app is hosted.
pub(in crate::ui) fn own_site() -> Option<Site> {
    None
}

pub(in crate::ui) fn can_fill_screen() -> bool {
    true
}

/// Returns where the file went, or nothing if the player cancelled.
pub(in crate::ui) async fn save_file(
    purpose: Purpose,
    name: &str,
    bytes: Vec<u8>,
) -> Result<Option<String>, String> {
    let dialog = AsyncFileDialog::new().set_title(purpose.title).set_file_name(name);
    let Some(path) = chosen(dialog.save_file(), purpose.instead).await? else {
        return Ok(None);
    };
    write_aside(path.clone(), bytes).await.map_err(|error| cannot("written", &path, &error))?;
    Ok(Some(path.display().to_string()))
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

fn cannot(be: &str, path: &Path, error: &io::Error) -> String {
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
