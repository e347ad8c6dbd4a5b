//! The answer to a position, as a line of text, JSON or CSV. None of a user's text goes into it.

use std::io::{self, Write};

use serde::Serialize;

use super::args::AnswerFormat;
use crate::engine::{Number, Outcome, Position};

/// A position or a number, as an answer gives it.
pub(super) trait Written {
    fn write(&self, out: &mut String);
}

impl Written for u64 {
    fn write(&self, out: &mut String) {
        out.push_str(itoa::Buffer::new().format(*self));
    }
}

impl Written for Number {
    fn write(&self, out: &mut String) {
        out.push_str(self.decimal());
    }
}

impl<N: Written> Written for [N; 2] {
    fn write(&self, out: &mut String) {
        self[0].write(out);
        out.push(' ');
        self[1].write(out);
    }
}

impl Written for Position {
    fn write(&self, out: &mut String) {
        out.push_str(&self.to_string());
    }
}

impl Written for String {
    fn write(&self, out: &mut String) {
        out.push_str(self);
    }
}

/// A solved position. A move is the position that it leads to.
pub(super) struct Solved<'a, P, N, W> {
    pub(super) position: &'a P,
    pub(super) outcome: Outcome,
    pub(super) remoteness: &'a N,
    pub(super) best: Option<&'a P>,
    pub(super) wins: W,
    /// Whether the opponent has yet to forbid some moves.
    pub(super) is_forbidding: bool,
}

/// Where a formula gives the outcome alone, the last three are None.
#[derive(Serialize)]
struct Line<'a> {
    position: &'a str,
    outcome: &'static str,
    remoteness: Option<&'a str>,
    best: Option<&'a str>,
    winning: Option<&'a [String]>,
}

/// Answers that are waiting to be printed.
pub(super) struct Answers {
    format: AnswerFormat,
    out: Vec<u8>,
    /// The parts of the last answer. A long batch would be slow to allocate them for each line.
    parts: [String; 3],
    wins: Vec<String>,
}

impl Answers {
    pub(super) fn new(format: AnswerFormat) -> Self {
        let is_csv = format == AnswerFormat::Csv;
        let out = Vec::from(if is_csv { "position,outcome,remoteness,best,winning\n" } else { "" });
        Self { format, out, parts: Default::default(), wins: Vec::new() }
    }

    pub(super) fn add<'a, P: Written>(
        &mut self,
        solved: Solved<'a, P, impl Written, impl Iterator<Item = &'a P>>,
    ) -> io::Result<()> {
        self.parts.iter_mut().for_each(String::clear);
        let [position, remoteness, best] = &mut self.parts;
        solved.position.write(position);
        solved.remoteness.write(remoteness);
        solved.best.inspect(|it| it.write(best));
        let mut wins = 0;
        for win in solved.wins {
            wins += 1;
            self.wins.resize_with(self.wins.len().max(wins), String::new);
            let written = &mut self.wins[wins - 1];
            written.clear();
            if solved.best.is_some_and(|best| std::ptr::eq(best, win)) {
                written.push_str(best);
            } else {
                win.write(written);
            }
        }
        let line = Line {
            position,
            outcome: name(solved.outcome),
            remoteness: Some(remoteness),
            best: solved.best.map(|_| best.as_str()),
            winning: Some(&self.wins[..wins]),
        };
        line.write(self.format, solved.is_forbidding, &mut self.out)
    }

    pub(super) fn add_outcome(&mut self, position: &str, outcome: Outcome) -> io::Result<()> {
        let outcome = name(outcome);
        let line = Line { position, outcome, remoteness: None, best: None, winning: None };
        line.write(self.format, false, &mut self.out)
    }

    pub(super) fn print(&mut self) -> io::Result<()> {
        io::stdout().write_all(&self.out)?;
        self.out.clear();
        Ok(())
    }
}

fn name(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "win" } else { "loss" }
}

impl Line<'_> {
    fn write(
        &self,
        format: AnswerFormat,
        is_forbidding: bool,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match format {
            AnswerFormat::Json => return write_json(out, self),
            AnswerFormat::Csv => {
                let [remoteness, best] =
                    [self.remoteness, self.best].map(Option::unwrap_or_default);
                push(out, [self.position, ",", self.outcome, ",", remoteness, ",", best, ","]);
                self.push_wins(";", out);
            }
            AnswerFormat::Text => self.push_text(is_forbidding, out),
        }
        out.write_all(b"\n")
    }

    fn push_text(&self, is_forbidding: bool, out: &mut Vec<u8>) {
        push(out, [self.position, ": ", self.outcome]);
        let Some(remoteness) = self.remoteness else { return push(out, [", by formula"]) };
        push(out, [", remoteness ", remoteness]);
        match (self.best, self.winning) {
            (None, _) if is_forbidding => push(out, [", every move can be forbidden"]),
            (None, _) => push(out, [", no move left"]),
            (Some(best), Some([_, ..])) => {
                push(out, [", best move to ", best, ", winning moves to "]);
                self.push_wins(" or ", out);
            }
            (Some(best), _) => push(out, [", best move to ", best, ", no winning move"]),
        }
    }

    fn push_wins(&self, between: &str, out: &mut Vec<u8>) {
        for (index, win) in self.winning.into_iter().flatten().enumerate() {
            push(out, [if index == 0 { "" } else { between }, win]);
        }
    }
}

fn push<const N: usize>(out: &mut Vec<u8>, parts: [&str; N]) {
    parts.into_iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}

/// One object, on a line of its own.
pub(super) fn write_json(mut out: impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, object)?;
    out.write_all(b"\n")
}
