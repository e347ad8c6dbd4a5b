//! The words and signs of a rule. No word needs a space after it, so the longest one is taken.

use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{alt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::LocatingSlice;
use winnow::token::{any, literal, take_while};

/// A word comes before any that it begins with.
const WORDS: [&str; 37] = [
    "wythoff", "nim", "both", "jump", "line", "or", "and", "not", "div", "mod", "min", "max",
    "abs", "isqrt", "phi", "lost", "won", "misere", "pass", "blocking", "x", "y", "i", "j", "!=",
    "<=", ">=", "=", "<", ">", "+", "-", "*", "(", ")", ",", ";",
];
const OTHER_SPELLINGS: [(&str, &str); 7] = [
    ("==", "="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("−", "-"),
    ("×", "*"),
    ("misère", "misere"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Word(&'static str),
    Digits(&'a str),
    Unknown(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    /// In bytes.
    pub(super) start: usize,
}

fn word(input: &mut LocatingSlice<&str>) -> Result<&'static str, EmptyError> {
    let mut spellings = OTHER_SPELLINGS.into_iter().chain(WORDS.map(|it| (it, it)));
    let mut is_next =
        |spelling| literal::<_, _, EmptyError>(Caseless(spelling)).parse_next(input).is_ok();
    spellings.find(|&(spelling, _)| is_next(spelling)).map(|(_, word)| word).ok_or(EmptyError)
}

/// Every character that is not a space is in one.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let spaces = || take_while(0.., char::is_whitespace);
    let kind = alt((word.map(Kind::Word), digit1.map(Kind::Digits), any.map(Kind::Unknown)));
    let token = kind.with_span().map(|(kind, span)| Token { kind, start: span.start });
    let mut all = preceded(spaces(), repeat(0.., terminated(token, spaces())));
    all.parse(LocatingSlice::new(text)).unwrap_or_default()
}

/// In lower case, and spaced as the manual writes rules.
pub(super) fn tidied(tokens: &[Token]) -> String {
    use Kind::{Digits, Word};
    const CALLS: [&str; 7] = ["jump", "line", "min", "max", "abs", "isqrt", "phi"];
    let ends_a_value = |it| matches!(it, Digits(_) | Word("x" | "y" | "i" | "j" | ")"));
    let (mut text, mut depth, mut is_tight) = (String::new(), 0, true);
    for (index, token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or(Word("("), |it| tokens[it].kind);
        let is_call = |it| matches!(it, Word(word) if CALLS.contains(&word));
        let (no_space_before, no_space_after) = match token.kind {
            Word("-") if !ends_a_value(before) => (false, true),
            Word("+" | "-") => (depth > 0, depth > 0),
            Word("*" | ",") => (true, true),
            Word(")" | ";") => (true, false),
            Word("(") => (is_call(before) || matches!(before, Digits(_)), true),
            kind => (matches!(before, Digits(_)) && (ends_a_value(kind) || is_call(kind)), false),
        };
        if !(is_tight || no_space_before) {
            text.push(' ');
        }
        match token.kind {
            Word(word) | Digits(word) => text.push_str(word),
            Kind::Unknown(other) => text.push(other),
        }
        depth += i32::from(token.kind == Word("(")) - i32::from(token.kind == Word(")"));
        is_tight = no_space_after;
    }
    text.trim_end_matches(';').to_owned()
}
