//! The words about typed rules.

use super::messages::say;
use crate::engine::PileGame;
use crate::engine::language::{
    DEEPEST_BRACKETS, Expected, LARGEST_VALUE, LONGEST_RULE, MOST_BLOCKING, Problem, RuleFault,
};
use crate::game::{LONGEST_NAME, MOST_KEPT, NotKept};

pub(crate) fn rule_fault(RuleFault { place, found, problem }: &RuleFault) -> String {
    let why = match *problem {
        Problem::TooLong => return say!(rule_too_long, most = LONGEST_RULE),
        Problem::TooDeep => say!(rule_too_deep, most = DEEPEST_BRACKETS),
        Problem::TooLarge => say!(rule_too_large, digits = LARGEST_VALUE.ilog10()),
        Problem::TakeInEnding => say!(rule_take_in_ending).to_owned(),
        Problem::BlockingClash => say!(rule_blocking_clash).to_owned(),
        Problem::Reserved(sign, Some(word)) => {
            say!(rule_sign_for_word, sign = sign.to_string(), word)
        }
        Problem::Reserved(sign, None) => say!(rule_sign_is_reserved, sign = sign.to_string()),
        Problem::Expected(Expected::Condition) => say!(rule_needs_condition).to_owned(),
        Problem::Expected(Expected::Value) => say!(rule_needs_value).to_owned(),
        Problem::Expected(Expected::Comparison) => say!(rule_needs_comparison).to_owned(),
        Problem::Expected(Expected::WholeNumber) => say!(rule_needs_number).to_owned(),
        Problem::Expected(Expected::Sign(sign)) => say!(rule_needs_sign, sign = sign.to_string()),
        Problem::Expected(Expected::More) => say!(rule_needs_more).to_owned(),
        Problem::Expected(Expected::Clause) => say!(rule_needs_clause).to_owned(),
        Problem::Expected(Expected::BlockingNumber) => {
            say!(rule_needs_blocking, most = MOST_BLOCKING)
        }
    };
    match found.is_empty() {
        true => say!(rule_fault_at_end, place = place + 1, why),
        false => say!(rule_fault, place = place + 1, found, why),
    }
}

pub(crate) fn not_kept(why: NotKept) -> String {
    match why {
        NotKept::NameTooLong => say!(rule_name_too_long, most = LONGEST_NAME),
        NotKept::Full => say!(kept_rules_are_full, most = MOST_KEPT),
    }
}

/// Published games, each with its name, its rule and its source.
pub(crate) fn starting_points() -> [[&'static str; 3]; 5] {
    [
        [say!(maharaja_title), "wythoff or jump(1,2)", say!(maharaja_source)],
        [say!(fraenkel_title), "nim or max(i,j) < 2*min(i,j) + 2", say!(fraenkel_source)],
        [say!(connell_title), "both or (nim and (i+j) mod 2 = 0)", say!(connell_source)],
        [say!(ryuo_title), "nim or i + j < 3", say!(ryuo_source)],
        [
            say!(euclid_title),
            "(j = 0 and i mod y = 0) or (i = 0 and j mod x = 0)",
            say!(euclid_source),
        ],
    ]
}

/// Why no start can be dealt.
pub(crate) fn no_deal(game: &PileGame) -> String {
    let most = game.rules.largest_dealt();
    match game.has_a_move_up_to(most) {
        true => say!(no_deal, most),
        false => say!(rule_has_no_move, most),
    }
}
