//! The words and numbers of a game code, and the moves that they spell.

use super::code::CodeError;
use crate::engine::{Piles, Source, Take, fibonacci, shortened};

/// How much of a faulty piece a message repeats.
const LONGEST_QUOTE: usize = 12;
/// Besides white space and dashes, these only set numbers and moves apart.
pub(super) const SEPARATORS: &str = ",;:/\\|_+*&#.·×()[]{}<>\"'`‘’“”«»、\u{feff}\u{200b}";

pub(crate) fn notation(take: Take) -> String {
    match take {
        Take::From(Source::LEFT, coins) => format!("L{coins}"),
        Take::From(Source::RIGHT, coins) => format!("R{coins}"),
        Take::From(Source::Both, coins) => format!("B{coins}"),
        Take::Uneven(Piles { left, right }) => format!("B{left}-{right}"),
        Take::Split(Piles { left, right }) => format!("S{left}-{right}"),
        Take::Several(taken) => taken.joined("-"),
        Take::Rewrite(rewrite) => rewrite.0.map(|place| fibonacci(place).to_string()).join("+"),
        Take::Seam(seam, _) => (seam + 1).to_string(),
        Take::Cross(crossing, over) => format!("{}{}", over.letter(), crossing + 1),
        Take::Pass => "P".to_owned(),
        Take::Forbid(blocks) if blocks.count() == 0 => "X".to_owned(),
        Take::Forbid(blocks) => blocks.takes().map(|take| format!("X{}", notation(take))).collect(),
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Number(u32),
    Source(Source),
    Split,
    Pass,
    /// With its source, unless nothing is forbidden.
    Forbid(Option<Source>),
}

/// The first take, and the tokens after it. `number` is its place in the game.
pub(super) fn next_take(
    tokens: &[Token],
    number: usize,
    is_plain: bool,
) -> Result<(Take, &[Token]), CodeError> {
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
                if coins > super::LARGEST_PILE {
                    return Err(CodeError::Huge(coins.to_string()));
                }
                takes.push(Take::From(source, coins));
                rest = after;
            }
            (Take::Forbid(takes.into_iter().collect()), rest)
        }
        [Split, ..] => return Err(CodeError::NoShares(number)),
        [Number(_), ..] => return Err(CodeError::NoSource(number)),
        _ => return Err(CodeError::NoAmount(number)),
    })
}

impl Take {
    /// Reads one move, such as `L2`, as a code would.
    pub(crate) fn from_notation(text: &str, game: &super::GameRecord) -> Option<Self> {
        if game.rules().board().is_some() {
            return super::board_code::read_take(text, game.spot());
        }
        let is_plain = game.rules().is_plain();
        let tokens = tokenise(&format!("0,0/{text}"), is_plain).ok()?;
        let (take, rest) = next_take(&tokens[2..], 1, is_plain).ok()?;
        rest.is_empty().then_some(take)
    }
}

pub(super) fn tokenise(code: &str, is_plain: bool) -> Result<Vec<Token>, CodeError> {
    let mut tokens = Vec::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let length = if first.is_ascii_digit() {
            let digits = leading(rest, |c| c.is_ascii_digit());
            let too_large = |_| CodeError::Huge(quote(digits));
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

/// East Asian keyboards type full-width digits, letters and commas.
pub(super) fn narrow(character: char) -> char {
    match u32::from(character) {
        wide @ 0xff01..=0xff5e => char::from_u32(wide - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

pub(super) fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn token_named(
    word: &str,
    tokens_before: usize,
    is_plain: bool,
) -> Result<Option<Token>, CodeError> {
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
        _ if tokens_before < 2 => return Err(CodeError::NotAPile(quote(word))),
        _ if is_plain => return Err(CodeError::Word(quote(word))),
        ("s" | "split", ..) => Token::Split,
        ("p" | "pass", ..) => Token::Pass,
        ("x", _, forbidden) | (_, _, forbidden @ Some(_)) => Token::Forbid(forbidden),
        _ => return Err(CodeError::VariantWord(quote(word))),
    }))
}

/// `9-14` is two piles, but `-9` and `1.5` must not pass for something they are not.
fn check_separator(before: Option<char>, mark: char, after: Option<char>) -> Result<(), CodeError> {
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    match mark {
        '-' | '−' | '–' if is_digit(after) && !is_digit(before) => Err(CodeError::Negative),
        '-' | '−' | '–' | '—' => Ok(()),
        '.' if is_digit(before) && is_digit(after) => Err(CodeError::Fraction),
        _ if mark.is_whitespace() || SEPARATORS.contains(mark) => Ok(()),
        _ => Err(CodeError::Character(mark)),
    }
}

pub(super) fn quote(text: &str) -> String {
    shortened(text, LONGEST_QUOTE).replace(|c: char| !c.is_ascii_graphic() && c != '…', "?")
}
