//! One stable sort by key, since each kind of key would add a copy of it to the web build.

/// The lowest first, and equals as they were.
pub(crate) fn rank<T>(items: &mut [T], key: impl FnMut(&T) -> u32) {
    items.sort_by_cached_key(key);
}
