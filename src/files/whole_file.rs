//! Writing a file so that it is either whole or as it was, whenever Hoard is stopped.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// As on Linux. A longer chain is a loop.
const MOST_LINKS: usize = 40;

/// A link stays a link, and a device or a pipe is written to rather than replaced.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return write(&mut File::create(path)?);
    }
    // `canonicalize` would fail where the link's target is yet to be made.
    let targets = std::iter::successors(Some(path.to_owned()), |link| {
        fs::read_link(link).ok().map(|target| link.with_file_name(target))
    });
    let mut file = AtomicWriteFile::open(targets.take(MOST_LINKS).last().unwrap_or_default())?;
    write(&mut file)?;
    file.commit()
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
