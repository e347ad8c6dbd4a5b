//! Sorting. Each kind of key would add its own copy of the sort to the web build, so there is one.

/// The lowest first, and equals as they were.
pub(crate) fn rank<T>(items: &mut [T], key: impl FnMut(&T) -> u32) {
    items.sort_by_cached_key(key);
}
