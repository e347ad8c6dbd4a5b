//! A rule that has been read, with its text.

use super::grammar::{self, Stop};
use super::syntax::{Clauses, Condition};
use super::words::{self, Kind};
use crate::engine::error::quote;
use crate::engine::rule_fault::{Problem, RuleFault};

/// In characters.
pub(crate) const LONGEST_RULE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    text: String,
    pub(in crate::engine::piles) moves: Condition,
    pub(in crate::engine::piles) clauses: Clauses,
}

impl Rule {
    pub(crate) fn read(text: &str) -> Result<Self, RuleFault> {
        let fault = |start: usize, problem| RuleFault {
            place: text[..start].chars().count(),
            found: quote(text[start..].trim_end()),
            problem,
        };
        if let Some((start, _)) = text.char_indices().nth(LONGEST_RULE) {
            return Err(fault(start, Problem::TooLong));
        }
        let tokens = words::tokens(text);
        let (moves, clauses) = grammar::rule(&tokens).map_err(|Stop(left, problem)| {
            let Some(token) = tokens.get(tokens.len() - left) else {
                return fault(text.len(), problem);
            };
            let reserved =
                [('/', Some("div")), ('%', Some("mod")), ('&', Some("and")), ('#', None)];
            let sign = reserved.into_iter().find(|it| token.kind == Kind::Unknown(it.0));
            fault(token.start, sign.map_or(problem, |(sign, word)| Problem::Reserved(sign, word)))
        })?;
        // Its text must be read again, so it may not grow past the limit.
        let tidy = Some(words::tidied(&tokens)).filter(|it| it.len() <= LONGEST_RULE);
        let text = tidy.unwrap_or_else(|| {
            text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
        });
        Ok(Self { text, moves, clauses })
    }

    /// In one case and spacing, so that one rule has one name.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}
