//! Writing a file so that it is either whole or as it was, whenever Hoard is stopped.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As on Linux. A longer chain is a loop.
const MOST_LINKS: usize = 40;

/// A link stays a link, and a read-only file is left alone. A device, a pipe or an open stream
/// such as `/dev/stdout` is written to rather than replaced.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    // `canonicalize` would fail where the link's target is yet to be made.
    let targets = std::iter::successors(Some(path.to_owned()), |link| {
        fs::read_link(link).ok().map(|target| link.with_file_name(target))
    });
    let chain: Vec<_> = targets.take(MOST_LINKS).collect();
    let is_stream = |it: &PathBuf| it.starts_with("/dev/fd") || it.starts_with("/proc");
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    match fs::metadata(path) {
        _ if names_a_folder => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() || chain.iter().any(is_stream) => {
            return write(&mut File::options().append(true).open(path)?);
        }
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename would get past a permission that a write would not.
        Ok(_) => drop(File::options().append(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let target = &chain[chain.len() - 1];
    let mut file = AtomicWriteFile::options().read(true).open(target)?;
    write(&mut file)?;
    let synced = file.sync_all();
    commit(file, target, synced)
}

/// `AtomicWriteFile` will not rename what it cannot sync, so then a copy is renamed instead.
fn commit(mut file: AtomicWriteFile, target: &Path, synced: io::Result<()>) -> io::Result<()> {
    if has_synced(synced)? {
        return file.commit();
    }
    let copy = target.with_added_extension(format!("{}.tmp", std::process::id()));
    file.rewind()?;
    let copied = File::create_new(&copy).and_then(|mut copy| io::copy(&mut file, &mut copy));
    copied.and_then(|_| fs::rename(&copy, target)).inspect_err(|_| drop(fs::remove_file(&copy)))
}

/// False where the disk has no such thing. On macOS a sync is `F_FULLFSYNC`, which a network
/// folder answers with `ENOTTY` or `ENOTSUP`.
pub(crate) fn has_synced(outcome: io::Result<()>) -> io::Result<bool> {
    let is_lacking = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45))
    };
    outcome.map(|()| true).or_else(|error| if is_lacking(&error) { Ok(false) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let failure = write_whole(&path, |file| {
            file.write_all(b"half")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failure.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_disk_that_cannot_sync_is_written_to_and_one_that_fails_to_is_not() {
        for (kind, kept) in [(ErrorKind::Unsupported, "new"), (ErrorKind::StorageFull, "old")] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("file");
            fs::write(&path, "old").unwrap();
            let mut file = AtomicWriteFile::options().read(true).open(&path).unwrap();
            file.write_all(b"new").unwrap();
            assert_eq!(commit(file, &path, Err(kind.into())).is_ok(), kept == "new");
            assert_eq!(fs::read_to_string(path).unwrap(), kept);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_chain_of_links_is_kept_even_if_it_leads_to_no_file_yet() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, file] = ["first", "second", "file"].map(|it| folder.path().join(it));
        std::os::unix::fs::symlink("second", &first).unwrap();
        std::os::unix::fs::symlink(&file, &second).unwrap();
        write_whole(&first, |file| file.write_all(b"new")).unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read_to_string(file).unwrap(), "new");
    }
}
