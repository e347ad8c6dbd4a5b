//! One of something for each size of deal.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::Size;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BySize<T> {
    small: T,
    medium: T,
    large: T,
}

impl<T> BySize<T> {
    pub(crate) fn from_fn(mut make: impl FnMut(Size) -> T) -> Self {
        Self { small: make(Size::Small), medium: make(Size::Medium), large: make(Size::Large) }
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.small, &mut self.medium, &mut self.large].into_iter()
    }
}

impl<T> Index<Size> for BySize<T> {
    type Output = T;

    fn index(&self, size: Size) -> &T {
        match size {
            Size::Small => &self.small,
            Size::Medium => &self.medium,
            Size::Large => &self.large,
        }
    }
}

impl<T> IndexMut<Size> for BySize<T> {
    fn index_mut(&mut self, size: Size) -> &mut T {
        match size {
            Size::Small => &mut self.small,
            Size::Medium => &mut self.medium,
            Size::Large => &mut self.large,
        }
    }
}
