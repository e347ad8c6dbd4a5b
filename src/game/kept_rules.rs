//! The typed rules that the player has named and kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::language::Rule;
use crate::engine::shortened;

/// So many of the longest rules take a tenth of what a save may hold.
pub(crate) const MOST_KEPT: usize = 100;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 40;

/// Each rule's text, by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct KeptRules(BTreeMap<String, String>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NotKept {
    NameTooLong,
    Full,
}

/// A rule without a name goes by the start of its text.
pub(crate) fn name_to_keep(name: &str, rule: &Rule) -> String {
    if name.trim().is_empty() {
        shortened(rule.text(), LONGEST_NAME - 1)
    } else {
        name.trim().to_owned()
    }
}

impl KeptRules {
    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub(crate) fn name_of(&self, rule: &Rule) -> Option<&str> {
        self.all().find(|&(_, text)| text == rule.text()).map(|(name, _)| name)
    }

    /// It replaces any rule of that name.
    pub(crate) fn keep(&mut self, name: &str, text: &str) -> Result<(), NotKept> {
        if name.chars().count() > LONGEST_NAME {
            return Err(NotKept::NameTooLong);
        } else if self.0.len() >= MOST_KEPT && self.get(name).is_none() {
            return Err(NotKept::Full);
        }
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    pub(crate) fn forget(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Adds the rules that are new, each under a name that is free. Returns how many were added,
    /// and how many had no room.
    pub(crate) fn take_in(&mut self, other: &Self) -> (usize, usize) {
        let (mut added, mut left_out) = (0, 0);
        for (name, text) in other.all() {
            if self.all().all(|(_, ours)| ours != text) {
                let numbered =
                    (2..).map(|it| format!("{} {it}", shortened(name, LONGEST_NAME - 5)));
                let free =
                    [name.to_owned()].into_iter().chain(numbered).find(|it| self.get(it).is_none());
                *if self.keep(&free.unwrap_or_default(), text).is_ok() {
                    &mut added
                } else {
                    &mut left_out
                } += 1;
            }
        }
        (added, left_out)
    }

    /// Another window's rules, with what this one has changed since it had those of `before`.
    pub(crate) fn merged(&self, before: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged
            .0
            .retain(|name, text| before.get(name) != Some(text) || self.get(name) == Some(text));
        let mut new = self.clone();
        new.0.retain(|name, text| before.get(name) != Some(text));
        for (name, text) in new.all() {
            match merged.get(name) {
                None => drop(merged.0.insert(name.to_owned(), text.to_owned())),
                Some(_) => drop(merged.take_in(&Self([(name.to_owned(), text.to_owned())].into()))),
            }
        }
        merged
    }
}
