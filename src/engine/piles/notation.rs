//! The words and numbers of a code of two piles, and the moves that they spell.

use super::{Blocks, LARGEST_PILE, Piles, Source, Take};
use crate::engine::model::BadNotation;
use crate::engine::quoting::quote_word;

/// Besides white space and dashes, these only set numbers and moves apart.
pub(crate) const SEPARATORS: &str = ",;:/\\|_+*&#.·×()[]{}<>\"'`‘’“”«»、\u{feff}\u{200b}";

pub(crate) fn write_take(take: Take) -> String {
    match take {
        Take::From(Source::LEFT, coins) => format!("L{coins}"),
        Take::From(Source::RIGHT, coins) => format!("R{coins}"),
        Take::From(Source::Both, coins) => format!("B{coins}"),
        Take::Uneven(Piles { left, right }) => format!("B{left}-{right}"),
        Take::Split(Piles { left, right }) => format!("S{left}-{right}"),
        Take::Pass => "P".to_owned(),
        Take::Forbid(blocks) if blocks.count() == 0 => "X".to_owned(),
        Take::Forbid(blocks) => {
            blocks.takes().map(|take| format!("X{}", write_take(take))).collect()
        }
    }
}

#[derive(Clone, Copy)]
enum Token {
    Number(u32),
    Source(Source),
    Split,
    Pass,
    /// With its source, unless nothing is forbidden.
    Forbid(Option<Source>),
}

/// The first take, and the tokens after it. `number` is its place in the game.
fn next_take(
    tokens: &[Token],
    number: usize,
    is_plain: bool,
) -> Result<(Take, &[Token]), BadNotation> {
    use Token::{Forbid, Number, Pass, Split};
    Ok(match *tokens {
        [Token::Source(Source::Both), Number(left), Number(right), ref rest @ ..] if !is_plain => {
            (Take::Uneven(Piles::new(left, right)), rest)
        }
        [Token::Source(source), Number(coins), ref rest @ ..] => (Take::From(source, coins), rest),
        [Split, Number(left), Number(right), ref rest @ ..] => {
            (Take::Split(Piles::new(left, right)), rest)
        }
        [Pass, ref rest @ ..] => (Take::Pass, rest),
        [Forbid(None), ref rest @ ..] => (Take::Forbid(Default::default()), rest),
        [Forbid(Some(_)), Number(_), ..] => {
            let (mut takes, mut rest) = (Vec::new(), tokens);
            while let [Forbid(Some(source)), Number(coins), ref after @ ..] = *rest {
                let (taken, take, after) = match (source, after) {
                    (Source::Both, &[Number(right), ref after @ ..]) => {
                        let taken = Piles::new(coins, right);
                        let even = Take::between(taken, Piles::new(0, 0));
                        (taken.larger(), even.unwrap_or(Take::Uneven(taken)), after)
                    }
                    _ => (coins, Take::From(source, coins), after),
                };
                if taken > LARGEST_PILE {
                    return Err(BadNotation::Huge(taken.to_string()));
                }
                takes.push(take);
                rest = after;
            }
            let blocks: Blocks = takes.iter().copied().collect();
            if let Some(&left_out) = takes.iter().find(|&&it| !blocks.contains(it)) {
                return Err(BadNotation::VariantWord(write_take(left_out)));
            }
            (Take::Forbid(blocks), rest)
        }
        [Split, ..] => return Err(BadNotation::NoShares(number)),
        [Number(_), ..] => return Err(BadNotation::NoSource(number)),
        _ => return Err(BadNotation::NoAmount(number)),
    })
}

/// Reads one move, such as `L2`, as a code would.
pub(super) fn read_take(text: &str, is_plain: bool) -> Option<Take> {
    let tokens = tokenise(&format!("0,0/{text}"), is_plain).ok()?;
    let (take, rest) = next_take(&tokens[2..], 1, is_plain).ok()?;
    rest.is_empty().then_some(take)
}

/// The moves of a code that are yet to be read.
pub(super) struct Takes {
    tokens: Vec<Token>,
    read: usize,
    is_plain: bool,
}

impl Takes {
    /// A move with no X before it had nothing forbidden.
    pub(super) fn read_next(
        &mut self,
        number: usize,
        is_forbidding: bool,
    ) -> Option<Result<Take, BadNotation>> {
        let unread = Some(&self.tokens[self.read..]).filter(|it| !it.is_empty())?;
        Some(match next_take(unread, number, self.is_plain) {
            Ok((take, _)) if is_forbidding && !matches!(take, Take::Forbid(_)) => {
                Ok(Take::Forbid(Blocks::default()))
            }
            Ok((take, rest)) => {
                self.read = self.tokens.len() - rest.len();
                Ok(take)
            }
            Err(fault) => Err(fault),
        })
    }
}

pub(super) fn read_code(code: &str, is_plain: bool) -> Result<(Piles, Takes), BadNotation> {
    let tokens = tokenise(code, is_plain)?;
    let piles = tokens.iter().take_while(|token| matches!(token, Token::Number(_))).count();
    let fault = match tokens[..piles] {
        [Token::Number(left), Token::Number(right)] => {
            return Ok((Piles::new(left, right), Takes { tokens, read: piles, is_plain }));
        }
        _ if tokens.is_empty() => BadNotation::Empty,
        [_, _, _, ..] if piles < tokens.len() => BadNotation::NoSource(1),
        _ => BadNotation::Piles(piles),
    };
    Err(fault)
}

fn tokenise(code: &str, is_plain: bool) -> Result<Vec<Token>, BadNotation> {
    let mut tokens = Vec::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let length = if first.is_ascii_digit() {
            let digits = leading(rest, |c| c.is_ascii_digit());
            let too_large = |_| BadNotation::Huge(quote_word(digits));
            tokens.push(Token::Number(digits.parse().map_err(too_large)?));
            digits.len()
        } else if first.is_ascii_alphabetic() {
            let word = leading(rest, |c| c.is_ascii_alphabetic());
            tokens.extend(token_named(word, tokens.len(), is_plain)?);
            word.len()
        } else {
            let before = code[..code.len() - rest.len()].chars().next_back();
            check_separator(before, first, rest.chars().nth(1))?;
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    Ok(tokens)
}

pub(crate) fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn token_named(
    word: &str,
    tokens_before: usize,
    is_plain: bool,
) -> Result<Option<Token>, BadNotation> {
    let source = |word: &str| match word {
        "l" | "left" => Some(Source::LEFT),
        "r" | "right" => Some(Source::RIGHT),
        "b" | "both" => Some(Source::Both),
        _ => None,
    };
    let lower = word.to_ascii_lowercase();
    Ok(Some(match (lower.as_str(), source(&lower), lower.strip_prefix('x').and_then(source)) {
        (_, Some(source), _) => Token::Source(source),
        ("and", ..) => return Ok(None),
        ("x", ..) if tokens_before == 1 => return Ok(None),
        _ if tokens_before < 2 => return Err(BadNotation::NotAPile(quote_word(word))),
        _ if is_plain => return Err(BadNotation::Word(quote_word(word))),
        ("s" | "split", ..) => Token::Split,
        ("p" | "pass", ..) => Token::Pass,
        ("x", _, forbidden) | (_, _, forbidden @ Some(_)) => Token::Forbid(forbidden),
        _ => return Err(BadNotation::VariantWord(quote_word(word))),
    }))
}

/// `9-14` is two piles, but `-9` and `1.5` must not pass for something they are not.
fn check_separator(
    before: Option<char>,
    mark: char,
    after: Option<char>,
) -> Result<(), BadNotation> {
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    match mark {
        '-' | '−' | '–' if is_digit(after) && !is_digit(before) => Err(BadNotation::Negative),
        '-' | '−' | '–' | '—' => Ok(()),
        '.' if is_digit(before) && is_digit(after) => Err(BadNotation::Fraction),
        _ if mark.is_whitespace() || SEPARATORS.contains(mark) => Ok(()),
        _ => Err(BadNotation::Character(mark)),
    }
}
