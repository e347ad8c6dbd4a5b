//! Comparing what Hoard does today with a transcript of what it did when it was released.

use std::path::Path;

pub fn transcript(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pinned").join(name))
        .unwrap_or_default()
}

/// With `HOARD_REPIN=1` it writes the transcript instead, for a change that is meant.
#[track_caller]
pub fn assert_matches(name: &str, today: &str) {
    if std::env::var_os("HOARD_REPIN").is_some() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pinned").join(name);
        return std::fs::write(path, today).unwrap();
    }
    let (pinned, mut step) = (transcript(name), "");
    for ((old, new), number) in pinned.lines().zip(today.lines()).zip(1..) {
        step = if old.starts_with("$ ") { old } else { step };
        assert_eq!(new, old, "line {number} of tests/pinned/{name}, after {step}");
    }
    assert_eq!(today.lines().count(), pinned.lines().count(), "the length of {name}");
}
