//! From words to a tree. A bracket may hold a condition or a number, so one grammar reads both,
//! and never has to go back.

use winnow::combinator::{eof, opt, peek};
use winnow::error::ParserError;
use winnow::prelude::*;
use winnow::stream::{Stateful, Stream, TokenSlice};
use winnow::token::any;

use crate::engine::rule_fault::{Expected, Problem};

use super::syntax::{Clauses, Condition, Function, Operator, Relation, Term, Variable};
use super::words::{Kind, Token};

pub(crate) const DEEPEST_BRACKETS: usize = 32;
/// A rule is refused if any part of it could pass this on a table, so no value ever wraps.
pub(crate) const LARGEST_VALUE: i64 = 1_000_000_000_000_000_000;
pub(crate) const MOST_BLOCKING: u32 = 1000;
/// No pile is larger where an ending is asked about.
pub(in crate::engine::piles) const LARGEST_ENDING: usize = 16_384;

type Input<'a> = Stateful<TokenSlice<'a, Token<'a>>, Scope>;
type Read<T> = Result<T, Stop>;

#[derive(Debug, Default)]
struct Scope {
    depth: usize,
    is_ending: bool,
}

/// With the number of tokens from the place to the end.
pub(super) struct Stop(pub(super) usize, pub(super) Problem);

impl ParserError<Input<'_>> for Stop {
    type Inner = Self;

    fn from_input(input: &Input) -> Self {
        Self(input.eof_offset(), Problem::Expected(Expected::More))
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

enum Part {
    /// With a bound on its size at any position of a table.
    Number(Term, u128),
    Truth(Condition),
}

fn stop<T>(input: &Input, problem: Problem) -> Read<T> {
    Err(Stop(input.eof_offset(), problem))
}

/// The meaning of the next word, if it is one of these.
fn next_of<T: Copy>(input: &mut Input, words: &[(&'static str, T)]) -> Read<Option<T>> {
    let meaning =
        |it: &Token| words.iter().find(|(word, _)| it.kind == Kind::Word(word)).map(|it| it.1);
    opt(any.verify_map(meaning)).parse_next(input)
}

fn takes(input: &mut Input, word: &'static str) -> Read<bool> {
    Ok(next_of(input, &[(word, ())])?.is_some())
}

fn sign(input: &mut Input, sign: &'static str) -> Read<()> {
    let expected = Expected::Sign(sign.chars().next().unwrap_or_default());
    if takes(input, sign)? { Ok(()) } else { stop(input, Problem::Expected(expected)) }
}

fn digits(input: &mut Input) -> Read<Option<i64>> {
    let place = input.eof_offset();
    let digits = any.verify_map(|it: &Token| match it.kind {
        Kind::Digits(digits) => Some(digits.parse().ok().filter(|&it| it <= LARGEST_VALUE)),
        _ => None,
    });
    let number: Option<Option<i64>> = opt::<_, _, Stop, _>(digits).parse_next(input)?;
    number.map(|it| it.ok_or(Stop(place, Problem::TooLarge))).transpose()
}

fn whole_number(input: &mut Input) -> Read<i64> {
    digits(input)?.map_or_else(|| stop(input, Problem::Expected(Expected::WholeNumber)), Ok)
}

/// The moves, and then the clauses.
pub(super) fn rule<'a>(tokens: &'a [Token<'a>]) -> Read<(Condition, Clauses)> {
    let input = &mut Stateful { input: TokenSlice::new(tokens), state: Scope::default() };
    let (moves, mut clauses) = (condition(input)?, Clauses::default());
    input.state.is_ending = true;
    while takes(input, ";")? && input.eof_offset() > 0 {
        clause(input, &mut clauses)?;
    }
    eof::<_, Stop>.parse_next(input)?;
    Ok((moves, clauses))
}

fn clause(input: &mut Input, clauses: &mut Clauses) -> Read<()> {
    let (place, was_blocking) = (input.eof_offset(), clauses.blocking.is_some());
    let words = ["lost", "won", "misere", "pass", "blocking"].map(|it| (it, it));
    match next_of(input, &words)? {
        Some("lost") => clauses.lost.push(condition(input)?),
        Some("won") => clauses.won.push(condition(input)?),
        Some("misere") => clauses.is_misere = true,
        Some("pass") => clauses.has_pass = true,
        Some(_) if was_blocking => return Err(Stop(place, Problem::BlockingClash)),
        Some(_) => {
            let number = digits(input)?.and_then(|it| u32::try_from(it).ok());
            let unfit = Stop(place - 1, Problem::Expected(Expected::BlockingNumber));
            clauses.blocking =
                Some(number.filter(|it| (1..=MOST_BLOCKING).contains(it)).ok_or(unfit)?);
        }
        None => return stop(input, Problem::Expected(Expected::Clause)),
    }
    match clauses.blocking.is_some() && (clauses.is_misere || clauses.has_pass) {
        true => Err(Stop(place, Problem::BlockingClash)),
        false => Ok(()),
    }
}

fn condition(input: &mut Input) -> Read<Condition> {
    let part = either(input, Expected::Condition)?;
    truth(input, part)
}

/// Of a part that has just been read.
fn truth(input: &Input, part: Part) -> Read<Condition> {
    match part {
        Part::Truth(condition) => Ok(condition),
        Part::Number(..) => stop(input, Problem::Expected(Expected::Comparison)),
    }
}

/// Reads a part that must be a number.
fn number(input: &mut Input, read: Reader) -> Read<(Term, u128)> {
    let place = input.eof_offset();
    match read(input, Expected::Value)? {
        Part::Number(term, bound) => Ok((term, bound)),
        Part::Truth(_) => Err(Stop(place, Problem::Expected(Expected::Value))),
    }
}

/// It is told what to ask for if no part begins here.
type Reader = fn(&mut Input, Expected) -> Read<Part>;

fn joined(
    input: &mut Input,
    wanted: Expected,
    (word, read): (&'static str, Reader),
    join: fn(Vec<Condition>) -> Condition,
) -> Read<Part> {
    let (mut last, mut parts) = (read(input, wanted)?, Vec::new());
    while input.first().is_some_and(|it| it.kind == Kind::Word(word)) {
        parts.push(truth(input, last)?);
        takes(input, word)?;
        last = read(input, Expected::Condition)?;
    }
    if parts.is_empty() {
        return Ok(last);
    }
    parts.push(truth(input, last)?);
    Ok(Part::Truth(join(parts)))
}

fn either(input: &mut Input, wanted: Expected) -> Read<Part> {
    joined(input, wanted, ("or", all), Condition::Any)
}

fn all(input: &mut Input, wanted: Expected) -> Read<Part> {
    joined(input, wanted, ("and", negation), Condition::All)
}

/// Whether a word comes an odd number of times, if it comes at all.
fn repeats(input: &mut Input, word: &'static str) -> Read<Option<bool>> {
    let mut is_odd = None;
    while takes(input, word)? {
        is_odd = Some(is_odd != Some(true));
    }
    Ok(is_odd)
}

fn negation(input: &mut Input, wanted: Expected) -> Read<Part> {
    let Some(is_negated) = repeats(input, "not")? else { return comparison(input, wanted) };
    let part = comparison(input, Expected::Condition)?;
    let condition = truth(input, part)?;
    Ok(Part::Truth(if is_negated { Condition::Not(Box::new(condition)) } else { condition }))
}

fn comparison(input: &mut Input, wanted: Expected) -> Read<Part> {
    use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    const SIGNS: [(&str, Relation); 6] = [
        ("=", Equal),
        ("!=", Unequal),
        ("<", Less),
        ("<=", AtMost),
        (">", Greater),
        (">=", AtLeast),
    ];
    let (mut left, bound) = match sum(input, wanted)? {
        Part::Number(term, bound) => (term, bound),
        truth => return Ok(truth),
    };
    let mut links = Vec::new();
    while let Some(relation) = next_of(input, &SIGNS)? {
        let (right, _) = number(input, sum)?;
        links.push(Condition::Compare(
            std::mem::replace(&mut left, right.clone()),
            relation,
            right,
        ));
    }
    Ok(match links.len() {
        0 => Part::Number(left, bound),
        1 => Part::Truth(links.remove(0)),
        _ => Part::Truth(Condition::All(links)),
    })
}

fn bounded(place: usize, bound: u128) -> Read<u128> {
    if bound <= LARGEST_VALUE as u128 { Ok(bound) } else { Err(Stop(place, Problem::TooLarge)) }
}

fn chain(
    input: &mut Input,
    wanted: Expected,
    read: Reader,
    operator: impl Fn(&mut Input, &Term) -> Read<Option<Operator>>,
) -> Read<Part> {
    let (first, mut bound) = match read(input, wanted)? {
        Part::Number(term, bound) => (term, bound),
        truth => return Ok(truth),
    };
    let mut rest: Vec<(Operator, Term)> = Vec::new();
    while let Some(operator) = operator(input, rest.last().map_or(&first, |it| &it.1))? {
        let (place, (term, other)) = (input.eof_offset(), number(input, read)?);
        bound = match operator {
            Operator::Times => bounded(place, bound * other)?,
            Operator::Div => bound,
            Operator::Mod => other,
            _ => bounded(place, bound + other)?,
        };
        rest.push((operator, term));
    }
    Ok(Part::Number(
        if rest.is_empty() { first } else { Term::Chain(Box::new(first), rest) },
        bound,
    ))
}

fn sum(input: &mut Input, wanted: Expected) -> Read<Part> {
    chain(input, wanted, product, |input, _| {
        next_of(input, &[("+", Operator::Plus), ("-", Operator::Minus)])
    })
}

fn product(input: &mut Input, wanted: Expected) -> Read<Part> {
    const FACTORS: [&str; 10] = ["x", "y", "i", "j", "(", "min", "max", "abs", "isqrt", "phi"];
    chain(input, wanted, signed, |input, last| {
        let factors = FACTORS.map(|it| (it, Operator::Times));
        let unwritten = peek(|input: &mut Input| next_of(input, &factors)).parse_next(input)?;
        let written = [("*", Operator::Times), ("div", Operator::Div), ("mod", Operator::Mod)];
        Ok(next_of(input, &written)?.or(unwritten.filter(|_| matches!(last, Term::Number(_)))))
    })
}

fn signed(input: &mut Input, wanted: Expected) -> Read<Part> {
    let Some(is_negated) = repeats(input, "-")? else { return single(input, wanted) };
    let (term, bound) = number(input, single)?;
    let term = match term {
        _ if !is_negated => term,
        Term::Number(number) => Term::Number(-number),
        _ => Term::Apply(Function::Negate, Box::new(term)),
    };
    Ok(Part::Number(term, bound))
}

fn bracketed<T>(input: &mut Input, read: impl FnOnce(&mut Input) -> Read<T>) -> Read<T> {
    if input.state.depth == DEEPEST_BRACKETS {
        return stop(input, Problem::TooDeep);
    }
    sign(input, "(")?;
    input.state.depth += 1;
    let inside = read(input)?;
    input.state.depth -= 1;
    sign(input, ")").map(|()| inside)
}

fn two<T>(input: &mut Input, read: impl Fn(&mut Input) -> Read<T>) -> Read<[T; 2]> {
    bracketed(input, |input| {
        let first = read(input)?;
        sign(input, ",")?;
        Ok([first, read(input)?])
    })
}

fn single(input: &mut Input, wanted: Expected) -> Read<Part> {
    let (place, is_ending) = (input.eof_offset(), input.state.is_ending);
    if let Some(number) = digits(input)? {
        return Ok(Part::Number(Term::Number(number), number as u128));
    }
    let word = match input.first().map(|it| it.kind) {
        Some(Kind::Word("(")) => return bracketed(input, |input| either(input, wanted)),
        Some(Kind::Word(word)) => word,
        _ => "",
    };
    takes(input, word)?;
    let largest = if is_ending { LARGEST_ENDING } else { super::moves::LONGEST_TABLE as usize };
    let variable = |it| Part::Number(Term::Variable(it), largest as u128);
    let apply = |input: &mut Input, function, bound: fn(u128) -> u128| {
        let (term, inner) = bracketed(input, |input| number(input, sum))?;
        Ok::<_, Stop>(Part::Number(
            Term::Apply(function, Box::new(term)),
            bounded(place, bound(inner))?,
        ))
    };
    Ok(match word {
        "i" | "j" | "nim" | "both" | "wythoff" | "jump" | "line" if is_ending => {
            return Err(Stop(place, Problem::TakeInEnding));
        }
        "x" => variable(Variable::X),
        "y" => variable(Variable::Y),
        "i" => variable(Variable::I),
        "j" => variable(Variable::J),
        "nim" => Part::Truth(Condition::Nim),
        "both" => Part::Truth(Condition::Both),
        "wythoff" => Part::Truth(Condition::Any(vec![Condition::Nim, Condition::Both])),
        "jump" => Part::Truth(Condition::Jump(two(input, whole_number)?)),
        "line" => Part::Truth(Condition::Line(two(input, whole_number)?)),
        "abs" => apply(input, Function::Abs, |it| it)?,
        "isqrt" => apply(input, Function::Isqrt, u128::isqrt)?,
        "phi" => apply(input, Function::Phi, |it| 2 * it)?,
        "min" | "max" => {
            let [(first, bound), (second, other)] = two(input, |input| number(input, sum))?;
            let operator = if word == "min" { Operator::Min } else { Operator::Max };
            Part::Number(Term::Chain(Box::new(first), vec![(operator, second)]), bound.max(other))
        }
        _ => return Err(Stop(place, Problem::Expected(wanted))),
    })
}
