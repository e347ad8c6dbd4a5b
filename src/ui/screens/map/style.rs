//! What the player has chosen to see on the Map.

use eframe::egui::{Rect, Ui};

use crate::engine::{Layer, PileRules};
use crate::engine::{PileRuleSet, Quantity};
use crate::text::say;
use crate::ui::widgets::Segmented;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub(super) quantity: Quantity,
    /// The blocking game's counts, in place of the outcomes that they decide.
    pub(super) automaton: bool,
    /// A Grundy value.
    pub(super) picked: Option<u16>,
    pub(super) lines: bool,
    /// The plain game's losing cells are marked too, shifted by this.
    pub(super) compared: Option<[i32; 2]>,
}

impl Style {
    pub(super) const FIRST: Self = Self {
        quantity: Quantity::Outcome,
        automaton: false,
        picked: None,
        lines: false,
        compared: None,
    };

    pub(super) fn name(self) -> &'static str {
        match self.quantity {
            _ if self.automaton => say!(by_automaton),
            Quantity::Outcome => say!(by_outcome),
            Quantity::Remoteness => say!(by_remoteness),
            Quantity::Grundy => say!(by_grundy),
        }
    }

    /// As the command line has it, in any language.
    pub(super) fn file_name(self) -> &'static str {
        match self.quantity {
            _ if self.automaton => "automaton",
            Quantity::Outcome => "outcome",
            Quantity::Remoteness => "remoteness",
            Quantity::Grundy => "grundy",
        }
    }

    /// What its colours and numbers stand for.
    pub(super) fn meaning(self) -> &'static str {
        match self.quantity {
            _ if self.automaton => say!(automaton_meaning),
            Quantity::Outcome => say!(outcome_meaning),
            Quantity::Remoteness => {
                say!(remoteness_meaning)
            }
            Quantity::Grundy => {
                say!(grundy_meaning)
            }
        }
    }

    pub(super) fn has_numbers(self) -> bool {
        self.automaton || self.quantity != Quantity::Outcome
    }

    pub(super) fn needs_grundy(self) -> bool {
        self.quantity == Quantity::Grundy || self.picked.is_some()
    }

    /// Without what these rules do not have.
    pub(super) fn suited_to(self, rules: &PileRuleSet) -> Self {
        let has_grundy = rules.rules.why_no_grundy().is_none();
        Self {
            quantity: if self.quantity == Quantity::Grundy && !has_grundy {
                Quantity::Outcome
            } else {
                self.quantity
            },
            automaton: self.automaton && has_automaton(&rules.rules),
            picked: self.picked.filter(|_| has_grundy),
            compared: self.compared.filter(|_| !rules.rule_set.is_plain()),
            ..self
        }
    }

    pub(super) fn choose_colours(self, ui: &Ui, place: Rect, rules: &PileRuleSet) -> Self {
        let by = |quantity, automaton| Self { quantity, automaton, ..self };
        let all = [
            by(Quantity::Outcome, false),
            by(Quantity::Remoteness, false),
            by(Quantity::Grundy, false),
            by(Quantity::Outcome, true),
        ];
        let options: Vec<_> = all
            .into_iter()
            .filter(|&it| it.suited_to(rules) == it)
            .map(|it| (it, it.name()))
            .collect();
        Segmented { id: "colours", name: say!(colour_by), options: &options, chosen: Some(self) }
            .show_at(ui, place)
            .unwrap_or(self)
    }
}

/// Whether its outcomes come from counting the losing options of each cell.
pub(super) fn has_automaton(rules: &PileRules) -> bool {
    matches!(Layer::holding(Quantity::Outcome, rules), Layer::Count(_))
}
