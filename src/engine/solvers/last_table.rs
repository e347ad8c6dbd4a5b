//! Keeping the table that was last asked about.

use std::sync::{Mutex, PoisonError};

pub(crate) struct LastTable<T>(Mutex<Option<T>>);

impl<T> Default for LastTable<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T> LastTable<T> {
    /// Works on the table that is kept if it suits, and otherwise on a new one.
    pub(crate) fn with<R>(
        &self,
        suits: impl FnOnce(&T) -> bool,
        new: impl FnOnce() -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|it| !suits(it));
        work(last.get_or_insert_with(new))
    }
}
