//! An answer as a line of text, JSON or CSV. Only digits and fixed words go into it.

use super::args::AnswerFormat;
use crate::engine::{Answer, Natural, Number, Outcome};

pub(super) trait Decimal: Natural {
    fn write(&self, out: &mut Vec<u8>);
}

impl Decimal for u64 {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(itoa::Buffer::new().format(*self).as_bytes());
    }
}

impl Decimal for Number {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.decimal().as_bytes());
    }
}

/// The fixed words of a format, around the parts of an answer.
struct Words {
    opening: &'static str,
    /// From the position up to the remoteness, for a win and for a loss.
    outcomes: [&'static str; 2],
    before_best: &'static str,
    before_wins: &'static str,
    between_wins: &'static str,
    /// The rest of the line after the last win, after a losing position's best move, and after
    /// the remoteness where there is no move.
    endings: [&'static str; 3],
}

const TEXT: Words = Words {
    opening: "",
    outcomes: [": win, remoteness ", ": loss, remoteness "],
    before_best: ", best move to ",
    before_wins: ", winning moves to ",
    between_wins: " or ",
    endings: ["\n", ", no winning move\n", ", no move left\n"],
};
const JSON: Words = Words {
    opening: r#"{"position":""#,
    outcomes: [r#"","outcome":"win","remoteness":""#, r#"","outcome":"loss","remoteness":""#],
    before_best: r#"","best":""#,
    before_wins: r#"","winning":[""#,
    between_wins: r#"",""#,
    endings: ["\"]}\n", "\",\"winning\":[]}\n", "\",\"best\":null,\"winning\":[]}\n"],
};
const CSV: Words = Words {
    opening: "",
    outcomes: [",win,", ",loss,"],
    before_best: ",",
    before_wins: ",",
    between_wins: ";",
    endings: ["\n", ",\n", ",,\n"],
};

impl AnswerFormat {
    /// What comes before the first answer.
    pub(super) fn header(self) -> Vec<u8> {
        Vec::from(if self == Self::Csv { "position,outcome,remoteness,best,winning\n" } else { "" })
    }

    pub(super) fn write<N: Decimal>(self, answer: &Answer<N>, out: &mut Vec<u8>) {
        match self {
            Self::Text => TEXT.write(answer, out),
            Self::Json => JSON.write(answer, out),
            Self::Csv => CSV.write(answer, out),
        }
    }
}

impl Words {
    // So that each format's words are copied as constants.
    #[inline(always)]
    fn write<N: Decimal>(&self, answer: &Answer<N>, out: &mut Vec<u8>) {
        out.extend_from_slice(self.opening.as_bytes());
        write_piles(&answer.piles, out);
        let outcome = self.outcomes[usize::from(answer.outcome == Outcome::Loss)];
        out.extend_from_slice(outcome.as_bytes());
        answer.remoteness.write(out);
        let [after_wins, after_defence, at_the_end] = self.endings.map(str::as_bytes);
        let Some(best) = answer.best() else { return out.extend_from_slice(at_the_end) };
        out.extend_from_slice(self.before_best.as_bytes());
        let start = out.len();
        write_piles(best, out);
        let best = start..out.len();
        if answer.outcome == Outcome::Loss {
            return out.extend_from_slice(after_defence);
        }
        out.extend_from_slice(self.before_wins.as_bytes());
        out.extend_from_within(best);
        for piles in answer.winning().skip(1) {
            out.extend_from_slice(self.between_wins.as_bytes());
            write_piles(piles, out);
        }
        out.extend_from_slice(after_wins);
    }
}

fn write_piles<N: Decimal>([left, right]: &[N; 2], out: &mut Vec<u8>) {
    left.write(out);
    out.push(b' ');
    right.write(out);
}
