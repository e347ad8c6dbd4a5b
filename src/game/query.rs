//! Reading a position to solve from bare piles, a code or a link.

use super::code::{CodeError, split_rules};
use super::link::{SharedGame, decoded_fragment};
use crate::engine::{Blocks, PileRuleSet, Position, RuleSet};

/// A position that someone has asked about.
pub(crate) struct Query {
    pub(crate) rules: PileRuleSet,
    pub(crate) position: Position,
    /// Where a code stops between the forbidding and the move.
    pub(crate) forbidden: Option<Blocks>,
}

impl Query {
    /// Bare piles may be of any size. A link, or a code with moves, stands for where its game is.
    /// `usual` are the rules if the text names none.
    pub(crate) fn read(text: &str, usual: &RuleSet) -> Result<Self, CodeError> {
        let fragment = decoded_fragment(text)?;
        let (named, code) = split_rules(&fragment)?;
        let (rules, code) =
            (named.unwrap_or_else(|| usual.clone()), code.trim_end().trim_end_matches('/'));
        let rules = rules.two_piles().map_err(CodeError::Engine)?;
        let bare = code.parse();
        let is_code = code.contains(['/', '&', '#']);
        // An apostrophe parts the numbers of a code, but Swiss thousands too.
        let may_be_code = !code.contains(['\'', '’']) || code.contains(char::is_alphabetic);
        let shared = ((bare.is_err() && (may_be_code || is_code))
            .then(|| SharedGame::read_under(text, usual)))
        .filter(|read| is_code || read.is_ok())
        .transpose()?;
        Ok(match shared.and_then(|it| Some(it.game.position().two_piles()?.at)) {
            Some(at) => {
                let position = Position { passed: at.passed, ..at.piles.into() };
                Self { rules, position, forbidden: at.forbidden }
            }
            None => Self { rules, position: bare.map_err(CodeError::Engine)?, forbidden: None },
        })
    }
}

/// The rules that a code or link names, if it does, and the rest of its code.
pub(crate) fn named_rules(text: &str) -> Result<(Option<RuleSet>, String), CodeError> {
    let fragment = decoded_fragment(text)?;
    split_rules(&fragment).map(|(rules, code)| (rules, code.to_owned()))
}
