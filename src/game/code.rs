//! Game codes: `9,14` is a start, and `11,15/L2,R1,R3` a start with both sides' moves in turn.
//! The name of the rule set may come first, as in `wythoff/9,14`.

use std::fmt;

use super::history::{BadStart, Game};
use crate::engine::{Error, IllegalTake, Piles, RuleSet, Source, Take};

/// In characters. The longest game there is, written with spaces, needs under half of this.
pub(crate) const LONGEST_CODE: usize = 2000;
/// How much of a faulty piece a message repeats.
const LONGEST_QUOTE: usize = 12;
/// Besides white space and dashes, these only set numbers and moves apart.
const SEPARATORS: &str = ",;:/\\|_+*&#.·×()[]{}<>\"'`‘’“”«»、\u{feff}\u{200b}";

impl Game {
    /// The start and the moves played so far.
    pub(crate) fn code(&self) -> String {
        let mut code = format!("{},{}", self.start().left, self.start().right);
        for (index, played) in self.moves().iter().enumerate() {
            code.push(if index == 0 { '/' } else { ',' });
            code.push_str(&notation(played.take));
        }
        code
    }

    /// Reads a code whatever its case, spacing and separators, and replays it through the rules.
    pub(crate) fn from_code(code: &str) -> Result<Self, CodeError> {
        if code.chars().nth(LONGEST_CODE).is_some() {
            return Err(CodeError::TooLong);
        }
        let code: String = code.chars().map(narrow).collect();
        let tokens = tokenise(split_rules(&code)?.1)?;
        let piles = tokens.iter().take_while(|token| matches!(token, Token::Number(_))).count();
        let (start, moves) = tokens.split_at(piles);
        let [Token::Number(left), Token::Number(right)] = *start else {
            return Err(match piles {
                _ if tokens.is_empty() => CodeError::Empty,
                3.. if !moves.is_empty() => CodeError::NoSource(1),
                _ => CodeError::Piles(piles),
            });
        };
        let mut game = Self::new(Piles::new(left, right)).map_err(CodeError::Start)?;
        for (pair, number) in moves.chunks(2).zip(1..) {
            let take = match *pair {
                [Token::Source(source), Token::Number(coins)] => Take::new(source, coins),
                [Token::Number(_), ..] => return Err(CodeError::NoSource(number)),
                _ => return Err(CodeError::NoAmount(number)),
            };
            if game.is_over() {
                return Err(CodeError::AfterTheEnd(number));
            }
            game.play(take).map_err(|why| CodeError::Illegal { number, take, why })?;
        }
        Ok(game)
    }
}

/// The rule set that a code names, if it does, and the rest of the code.
pub(super) fn split_rules(code: &str) -> Result<(Option<RuleSet>, &str), CodeError> {
    let start = code.trim_start_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
    let word = leading(start, |c| c.is_ascii_alphabetic());
    match start.split_once('/') {
        Some((name, rest)) if !word.is_empty() && source_named(word, 0).is_err() => {
            Ok((Some(name.parse().map_err(CodeError::Engine)?), rest))
        }
        _ => Ok((None, code)),
    }
}

impl Take {
    /// Reads one move, such as `L2`, as a code would.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn from_notation(text: &str) -> Option<Self> {
        match tokenise(text).ok()?[..] {
            [Token::Source(source), Token::Number(coins)] => Some(Self::new(source, coins)),
            _ => None,
        }
    }
}

pub(crate) fn notation(take: Take) -> String {
    let letter = match take.source {
        Source::LEFT => 'L',
        Source::RIGHT => 'R',
        Source::Both => 'B',
    };
    format!("{letter}{}", take.coins)
}

#[derive(Clone, Copy)]
enum Token {
    Number(u32),
    Source(Source),
}

fn tokenise(code: &str) -> Result<Vec<Token>, CodeError> {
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
            tokens.extend(source_named(word, tokens.len())?.map(Token::Source));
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
fn narrow(character: char) -> char {
    match u32::from(character) {
        wide @ 0xff01..=0xff5e => char::from_u32(wide - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn source_named(word: &str, tokens_before: usize) -> Result<Option<Source>, CodeError> {
    match word.to_ascii_lowercase().as_str() {
        "l" | "left" => Ok(Some(Source::LEFT)),
        "r" | "right" => Ok(Some(Source::RIGHT)),
        "b" | "both" => Ok(Some(Source::Both)),
        "and" => Ok(None),
        "x" if tokens_before == 1 => Ok(None),
        _ if tokens_before < 2 => Err(CodeError::NotAPile(quote(word))),
        _ => Err(CodeError::Word(quote(word))),
    }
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

fn quote(ascii: &str) -> String {
    match ascii.split_at_checked(LONGEST_QUOTE) {
        Some((head, tail)) if !tail.is_empty() => format!("{head}…"),
        _ => ascii.to_owned(),
    }
}

/// Moves are numbered from 1, through both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    Empty,
    TooLong,
    Character(char),
    NotAPile(String),
    Word(String),
    Huge(String),
    Negative,
    Fraction,
    Piles(usize),
    Start(BadStart),
    NoSource(usize),
    NoAmount(usize),
    AfterTheEnd(usize),
    Illegal { number: usize, take: Take, why: IllegalTake },
    BareLink,
    Seats,
    Engine(Error),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXAMPLE: &str = "A code looks like 9,14 or 11,15/L2,R1.";
        match self {
            Self::Empty => write!(f, "The code is empty. {EXAMPLE}"),
            Self::TooLong => write!(f, "The code is longer than {LONGEST_CODE} characters."),
            Self::Character(c) if c.is_ascii_graphic() => {
                write!(f, "“{c}” has no place in a code. {EXAMPLE}")
            }
            // By number, since it may be invisible or outside the font.
            Self::Character(c) => {
                write!(f, "The character U+{:04X} has no place in a code.", u32::from(*c))
            }
            Self::NotAPile(word) => write!(f, "“{word}” is not a number of coins. {EXAMPLE}"),
            Self::Word(word) => write!(f, "“{word}” is not L, R or B. {EXAMPLE}"),
            Self::Huge(digits) => {
                write!(f, "{digits} is too large. A pile holds at most {}.", super::LARGEST_PILE)
            }
            Self::Negative => f.write_str("A number of coins cannot be negative."),
            Self::Fraction => {
                f.write_str("Coins come in whole numbers. Put a comma between piles.")
            }
            Self::Piles(found) => {
                write!(f, "A code starts with two piles, as in 9,14. This one has {found}.")
            }
            Self::Start(fault) => fault.fmt(f),
            Self::NoSource(number) => write!(f, "Move {number} needs L, R or B before its number."),
            Self::NoAmount(number) => write!(f, "Move {number} needs a number after its letter."),
            Self::AfterTheEnd(number) => write!(f, "Move {number} comes after the last coin."),
            Self::Illegal { number, take, why } => {
                write!(f, "Move {number}, {}, cannot be played: {why}.", notation(*take))
            }
            Self::BareLink => f.write_str("That link has no game in it. One ends like #9,14."),
            Self::Seats => f.write_str("After “first=” comes you, machine, player1 or player2."),
            Self::Engine(fault) => {
                let mut clause = fault.to_string();
                clause.get_mut(..1).map(str::make_ascii_uppercase);
                write!(f, "{clause}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded;
    use proptest::prelude::*;

    #[test]
    fn reads_codes_as_people_write_them() {
        let canonical = |code| Game::from_code(code).map(|game| game.code());
        for code in [
            " 9 14\r\n",
            "(9, 14)",
            "9;14",
            "9-14",
            "9 - 14",
            "9x14",
            "9 · 14",
            "#9,14",
            "“9 and 14”.",
            "\u{feff}09\t14/",
            "９，１４",
            "wythoff/9,14",
            "# Wythoff / 9 14/",
            "and/9/14",
        ] {
            assert_eq!(canonical(code).as_deref(), Ok("9,14"), "{code}");
        }
        for code in
            ["11 15 l2 r1 b3", "11,15:L2R1B3", "11/15 / left 2; RIGHT 1; Both 3", "11-15-L2-R1-B3"]
        {
            assert_eq!(canonical(code).as_deref(), Ok("11,15/L2,R1,B3"), "{code}");
        }
    }

    #[test]
    fn a_bad_code_is_told_its_fault() {
        for (code, fault) in [
            (" ,", "The code is empty"),
            ("9", "This one has 1"),
            ("1,2,3", "This one has 3"),
            ("L2", "This one has 0"),
            ("0,0", "at least one coin"),
            ("9,100", "The right pile is too tall. A pile holds at most 99"),
            ("4294967295,4294967295", "The left pile is too tall"),
            ("9,99999999999999999999", "999999999999… is too large"),
            ("-9,14", "negative"),
            ("9,-14", "negative"),
            ("9,14/L-1", "negative"),
            ("1.5", "whole numbers"),
            ("9,14/Q2", "“Q” is not L, R or B"),
            ("9,14/X2", "“X” is not L, R or B"),
            ("9,14/2L", "Move 1 needs L, R or B before"),
            ("hello", "“hello” is not a number of coins"),
            ("nim/9,14", "There is no rule set “nim”; the choice is wythoff."),
            ("9,14!", "“!” has no place"),
            ("9,14\u{1b}", "U+001B"),
            ("9,14/L1,2", "Move 2 needs L, R or B"),
            ("9,14/L1,R", "Move 2 needs a number"),
            ("9,14/L0", "Move 1, L0, cannot be played: a move takes at least one coin"),
            ("9,14/L2,B8", "Move 2, B8, cannot be played: the left pile has only 7"),
            ("2,2/B2,L1", "Move 2 comes after the last coin"),
            (&" ".repeat(2001), "longer than 2000 characters"),
        ] {
            let message = Game::from_code(code).unwrap_err().to_string();
            assert!(message.contains(fault), "{code}: {message}");
        }
    }

    #[test]
    fn the_longest_game_fits_in_a_code() {
        let code = format!("99, 99 / {}", "L1, R1, ".repeat(99));
        assert!(Game::from_code(&code).unwrap().is_over());
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn every_game_survives_its_code(
            start in (1..=99u32, 0..=99u32),
            takes in prop::collection::vec((0..3usize, 1..30u32), 0..40),
        ) {
            let mut game = Game::new(Piles::new(start.0, start.1)).unwrap();
            for (source, coins) in takes {
                game.play(Take::new([Source::LEFT, Source::RIGHT, Source::Both][source], coins)).ok();
            }
            prop_assert_eq!(Game::from_code(&game.code()), Ok(game));
        }

        #[test]
        fn any_text_is_a_game_or_gets_a_short_sentence(text in "[0-9LRBx,/ .é−-]{0,16}|\\PC{0,40}") {
            match Game::from_code(&text) {
                Ok(game) => prop_assert_eq!(Game::from_code(&game.code()), Ok(game)),
                Err(fault) => {
                    let message = fault.to_string();
                    prop_assert!(message.ends_with('.') && message.len() < 100, "{}", message);
                }
            }
        }
    }
}
