//! Each variant's parameters as the player last set them, on its page or on the Map.

use std::collections::BTreeMap;

use crate::engine::RuleSet;
use crate::engine::catalogue::{Parameters, Variant};

const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChosenRules {
    /// By the variant's name. Each is its numbers alone, since a rule set holds its tables.
    numbers: BTreeMap<&'static str, (&'static Variant, Vec<u32>)>,
    /// What the painted cells were before each change, the latest last.
    paintings: Vec<Vec<u32>>,
}

impl ChosenRules {
    /// None until the player has set any.
    pub(crate) fn get(&self, variant: &'static Variant) -> Option<RuleSet> {
        RuleSet::usual(variant).with_numbers(self.numbers(variant)?.to_vec())
    }

    pub(crate) fn or_usual(&self, variant: &'static Variant) -> RuleSet {
        self.get(variant).unwrap_or_else(|| RuleSet::usual(variant))
    }

    pub(crate) fn numbers(&self, variant: &Variant) -> Option<&[u32]> {
        self.numbers.get(variant.name).map(|(_, numbers)| numbers.as_slice())
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = RuleSet> {
        self.numbers.values().filter_map(|(variant, _)| self.get(variant))
    }

    /// As a save has them. This cannot be undone.
    pub(crate) fn restore(&mut self, rules: &RuleSet) {
        self.numbers.insert(rules.variant().name, (rules.variant(), rules.numbers().to_vec()));
    }

    pub(crate) fn set(&mut self, rules: &RuleSet) {
        let variant = rules.variant();
        let before = self.numbers(variant).map_or_else(|| variant.parameters.usual(), Vec::from);
        if before == rules.numbers() {
            return;
        }
        if matches!(variant.parameters, Parameters::Cells(_)) {
            self.paintings.push(before);
            self.paintings.drain(..self.paintings.len().saturating_sub(MOST_UNDONE));
        }
        self.restore(rules);
    }

    pub(crate) fn can_undo_painting(&self) -> bool {
        !self.paintings.is_empty()
    }

    /// Returns the painted rules as they were before their last change.
    pub(crate) fn undo_painting(&mut self, painted: &RuleSet) -> Option<RuleSet> {
        painted.with_numbers(self.paintings.pop()?).inspect(|rules| self.restore(rules))
    }
}
