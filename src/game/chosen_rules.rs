//! Each variant's parameters as the player last set them, on its page or on the Map.

use std::collections::BTreeMap;

use super::KeptRules;
use crate::engine::RuleSet;
use crate::engine::catalogue::{Parameters, Variant};

const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChosenRules {
    /// By the variant's name. Each is its name alone, since a rule set holds its tables.
    names: BTreeMap<&'static str, String>,
    /// What the painted cells were before each change, the latest last.
    paintings: Vec<String>,
    pub(crate) kept: KeptRules,
}

impl ChosenRules {
    /// None until the player has set any.
    pub(crate) fn get(&self, variant: &'static Variant) -> Option<RuleSet> {
        self.name(variant)?.parse().ok()
    }

    pub(crate) fn or_usual(&self, variant: &'static Variant) -> RuleSet {
        self.get(variant).unwrap_or_else(|| RuleSet::usual(variant))
    }

    pub(crate) fn name(&self, variant: &Variant) -> Option<&str> {
        self.names.get(variant.name).map(String::as_str)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = RuleSet> {
        self.names.values().filter_map(|name| name.parse().ok())
    }

    /// As a save has them. This cannot be undone.
    pub(crate) fn restore(&mut self, rules: &RuleSet) {
        self.names.insert(rules.variant().name, rules.to_string());
    }

    pub(crate) fn set(&mut self, rules: &RuleSet) {
        let variant = rules.variant();
        let before = self.or_usual(variant);
        if before == *rules {
            return;
        }
        if matches!(variant.parameters, Parameters::Cells(_)) {
            self.paintings.push(before.to_string());
            self.paintings.drain(..self.paintings.len().saturating_sub(MOST_UNDONE));
        }
        self.restore(rules);
    }

    pub(crate) fn can_undo_painting(&self) -> bool {
        !self.paintings.is_empty()
    }

    /// Returns the painted rules as they were before their last change.
    pub(crate) fn undo_painting(&mut self) -> Option<RuleSet> {
        self.paintings.pop()?.parse().ok().inspect(|rules| self.restore(rules))
    }
}
