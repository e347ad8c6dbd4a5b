//! The words of each variant in the catalogue.

use super::common::{commas, piles};
use super::messages::{Argument, key, say};
use crate::engine::boards::zeckendorf::{Kind, Policy};
use crate::engine::catalogue::{Meaning, Parameter, Variant, VariantId, cells_of};
use crate::engine::{Outcome, Piles, RuleSet, shortened};

pub(crate) struct VariantWords {
    pub(crate) title: &'static str,
    pub(crate) known: &'static str,
    pub(crate) source: &'static str,
    /// The part of the rule that gives the paper's results, but was not seen in its text.
    pub(crate) our_reading: Option<&'static str>,
}

pub(crate) fn variant(variant: &Variant) -> VariantWords {
    let (title, known, source, our_reading) = match variant.id {
        VariantId::Wythoff => {
            (say!(wythoff_title), say!(wythoff_known), say!(wythoff_source), None)
        }
        VariantId::Misere => (say!(misere_title), say!(misere_known), say!(misere_source), None),
        VariantId::Terminal => {
            (say!(terminal_title), say!(terminal_known), say!(terminal_source), None)
        }
        VariantId::Altered => {
            (say!(altered_title), say!(altered_known), say!(altered_source), None)
        }
        VariantId::Multiples => {
            (say!(multiples_title), say!(multiples_known), say!(multiples_source), None)
        }
        VariantId::RWythoff => {
            (say!(r_wythoff_title), say!(r_wythoff_known), say!(r_wythoff_source), None)
        }
        VariantId::FWythoff => {
            (say!(f_wythoff_title), say!(f_wythoff_known), say!(f_wythoff_source), None)
        }
        VariantId::Ratio => {
            (say!(ratio_title), say!(ratio_known), say!(ratio_source), Some(say!(ratio_reading)))
        }
        VariantId::Shifted => (
            say!(shifted_title),
            say!(shifted_known),
            say!(shifted_source),
            Some(say!(shifted_reading)),
        ),
        VariantId::Wyt => (say!(wyt_title), say!(wyt_known), say!(wyt_source), None),
        VariantId::Gdwn => (say!(gdwn_title), say!(gdwn_known), say!(gdwn_source), None),
        VariantId::Modular => {
            (say!(modular_title), say!(modular_known), say!(modular_source), None)
        }
        VariantId::EWythoff => (
            say!(e_wythoff_title),
            say!(e_wythoff_known),
            say!(e_wythoff_source),
            Some(say!(e_wythoff_reading)),
        ),
        VariantId::Pass => (say!(pass_title), say!(pass_known), say!(pass_source), None),
        VariantId::Blocking => {
            (say!(blocking_title), say!(blocking_known), say!(blocking_source), None)
        }
        VariantId::Splythoff => {
            (say!(splythoff_title), say!(splythoff_known), say!(splythoff_source), None)
        }
        VariantId::Heaps => (say!(heaps_title), say!(heaps_known), say!(heaps_source), None),
        VariantId::ThreePiles => {
            (say!(three_piles_title), say!(three_piles_known), say!(three_piles_source), None)
        }
        VariantId::TwystOff => {
            (say!(twyst_off_title), say!(twyst_off_known), say!(twyst_off_source), None)
        }
        VariantId::Zeckendorf => {
            (say!(zeckendorf_title), say!(zeckendorf_known), say!(zeckendorf_source), None)
        }
        VariantId::OrderedZeckendorf => (
            say!(ordered_zeckendorf_title),
            say!(ordered_zeckendorf_known),
            say!(ordered_zeckendorf_source),
            None,
        ),
        VariantId::Knot => (say!(knot_title), say!(knot_known), say!(knot_source), None),
        VariantId::Typed => (say!(typed_title), say!(typed_known), say!(typed_source), None),
    };
    VariantWords { title, known, source, our_reading }
}

/// In one sentence.
pub(crate) fn rule(rules: &RuleSet) -> String {
    match rules.rule() {
        Some(rule) => say!(typed_rule, rule = shortened(rule.text(), 120)),
        None => sentence(rules.variant(), Some(rules.numbers())),
    }
}

/// With a letter for each parameter.
pub(crate) fn rule_in_letters(variant: &Variant) -> String {
    sentence(variant, None)
}

fn sentence(variant: &Variant, numbers: Option<&[u32]>) -> String {
    let letter = |index: usize| variant.parameters.named()[index].letter;
    let parameter = |index: usize| -> Argument {
        numbers.map_or_else(|| letter(index).to_string().into(), |numbers| numbers[index].into())
    };
    match variant.id {
        VariantId::Wythoff => say!(wythoff_rule).to_owned(),
        VariantId::Misere => say!(misere_rule).to_owned(),
        VariantId::Terminal => say!(terminal_rule, k = parameter(0)),
        VariantId::Multiples => say!(multiples_rule, b = parameter(0)),
        VariantId::RWythoff => say!(r_wythoff_rule).to_owned(),
        VariantId::FWythoff => say!(f_wythoff_rule).to_owned(),
        VariantId::Ratio => say!(ratio_rule, k = parameter(0)),
        VariantId::Shifted => say!(shifted_rule, k = parameter(0)),
        VariantId::Modular => say!(modular_rule, m = parameter(0)),
        VariantId::EWythoff => say!(e_wythoff_rule).to_owned(),
        VariantId::Pass => say!(pass_rule).to_owned(),
        VariantId::Splythoff => say!(splythoff_rule).to_owned(),
        VariantId::Heaps => say!(heaps_rule).to_owned(),
        VariantId::ThreePiles => say!(three_piles_rule).to_owned(),
        VariantId::TwystOff => say!(twyst_off_rule).to_owned(),
        VariantId::Zeckendorf => say!(zeckendorf_rule).to_owned(),
        VariantId::OrderedZeckendorf => say!(ordered_zeckendorf_rule).to_owned(),
        VariantId::Knot => say!(knot_rule).to_owned(),
        VariantId::Typed => say!(typed_rule_in_letters).to_owned(),

        VariantId::Blocking => match numbers {
            Some(numbers) => say!(blocking_rule, most = numbers[0] - 1),
            None => say!(blocking_rule, most = format!("{}-1", letter(0))),
        },
        VariantId::Altered => match numbers {
            Some(numbers) => say!(
                altered_rule,
                lost = cells(numbers, Outcome::Loss),
                won = cells(numbers, Outcome::Win)
            ),
            None => {
                say!(altered_rule, lost = say!(altered_lost_cells), won = say!(altered_won_cells))
            }
        },
        VariantId::Wyt => match numbers {
            Some([_, 1]) => say!(wyt_rule, a = parameter(0)),
            _ => say!(wyt_rule_with_smaller, a = parameter(0), b = parameter(1)),
        },
        VariantId::Gdwn => {
            let more = numbers.unwrap_or_default().as_chunks().0.iter().skip(1);
            let more = more.map(|&[p, q]| piles(Piles::new(p, q)));
            match more.reduce(|first, second| say!(gdwn_more_pairs, first, second)) {
                Some(pairs) => say!(gdwn_rule_with_more, p = parameter(0), q = parameter(1), pairs),
                None => say!(gdwn_rule, p = parameter(0), q = parameter(1)),
            }
        }
    }
}

fn cells(numbers: &[u32], outcome: Outcome) -> String {
    const MOST_NAMED: usize = 4;
    let cells = cells_of(numbers).into_iter().filter(|&(_, it)| it == outcome);
    let cells: Vec<_> = cells.map(|(it, _)| format!("{}·{}", it.left, it.right)).collect();
    match cells.len() {
        0 => say!(altered_no_cells).to_owned(),
        1..=MOST_NAMED => commas(cells),
        cells => say!(altered_many_cells, cells),
    }
}

/// `index` is its place among the rule set's numbers, which may go on in pairs.
pub(crate) fn parameter(parameter: &Parameter, index: usize) -> String {
    let meaning = match parameter.meaning {
        Meaning::FinishingTotal => key::Meaning::FinishingTotal,
        Meaning::Multiple => key::Meaning::Multiple,
        Meaning::LargestChange => key::Meaning::LargestChange,
        Meaning::Floor => key::Meaning::Floor,
        Meaning::Difference => key::Meaning::Difference,
        Meaning::SmallerTake => key::Meaning::SmallerTake,
        Meaning::LargerTake => key::Meaning::LargerTake,
        Meaning::Modulus => key::Meaning::Modulus,
        Meaning::ForbidFewerThan => key::Meaning::ForbidFewerThan,
    };
    let letter = parameter.letter.to_string();
    match index / 2 + 1 {
        1 => say!(parameter, meaning, letter),
        pair => say!(parameter_of_pair, meaning, pair, letter),
    }
}

pub(crate) fn policy(policy: Policy) -> String {
    let policy = match (policy.prefers[0] == Kind::Split, policy.largest_first) {
        (false, true) => key::Policy::CombineLargest,
        (true, true) => key::Policy::SplitLargest,
        (false, false) => key::Policy::CombineSmallest,
        (true, false) => key::Policy::SplitSmallest,
    };
    say!(policy_name, policy)
}
