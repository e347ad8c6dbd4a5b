//! An answer as a line of text, JSON or CSV. None of a user's text goes into it.

use std::cmp::Reverse;

use super::args::AnswerFormat;
use super::progress::Progress;
use crate::engine::boards::{Board, read_row};
use crate::engine::{
    Answer, Error, Moment, Natural, Number, Outcome, Position, RuleSet, Situation, Solution,
    Solved, Spot,
};

pub(super) trait Decimal {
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

impl<N: Decimal> Decimal for [N; 2] {
    fn write(&self, out: &mut Vec<u8>) {
        self[0].write(out);
        out.push(b' ');
        self[1].write(out);
    }
}

impl Decimal for Position {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.to_string().as_bytes());
    }
}

impl Decimal for Spot {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.spaced().as_bytes());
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
    /// The rest of the line where only the outcome is known.
    outcome_only: [&'static str; 2],
}

const TEXT: Words = Words {
    opening: "",
    outcomes: [": win, remoteness ", ": loss, remoteness "],
    before_best: ", best move to ",
    before_wins: ", winning moves to ",
    between_wins: " or ",
    endings: ["\n", ", no winning move\n", ", no move left\n"],
    outcome_only: [": win, by formula\n", ": loss, by formula\n"],
};
/// For `blocking`, before anything is forbidden.
const TEXT_BEFORE_BLOCKS: Words = Words {
    endings: [TEXT.endings[0], TEXT.endings[1], ", every move can be forbidden\n"],
    ..TEXT
};
const JSON: Words = Words {
    opening: r#"{"position":""#,
    outcomes: [r#"","outcome":"win","remoteness":""#, r#"","outcome":"loss","remoteness":""#],
    before_best: r#"","best":""#,
    before_wins: r#"","winning":[""#,
    between_wins: r#"",""#,
    endings: ["\"]}\n", "\",\"winning\":[]}\n", "\",\"best\":null,\"winning\":[]}\n"],
    outcome_only: [
        "\",\"outcome\":\"win\",\"remoteness\":null,\"best\":null,\"winning\":null}\n",
        "\",\"outcome\":\"loss\",\"remoteness\":null,\"best\":null,\"winning\":null}\n",
    ],
};
const CSV: Words = Words {
    opening: "",
    outcomes: [",win,", ",loss,"],
    before_best: ",",
    before_wins: ",",
    between_wins: ";",
    endings: ["\n", ",\n", ",,\n"],
    outcome_only: [",win,,,\n", ",loss,,,\n"],
};

impl AnswerFormat {
    /// What comes before the first answer.
    pub(super) fn header(self) -> Vec<u8> {
        Vec::from(if self == Self::Csv { "position,outcome,remoteness,best,winning\n" } else { "" })
    }

    fn words(self) -> &'static Words {
        match self {
            Self::Text => &TEXT,
            Self::Json => &JSON,
            Self::Csv => &CSV,
        }
    }

    /// All that the rules can say of a position.
    pub(super) fn answer(
        self,
        rules: &RuleSet,
        position: &Position,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let piles = position.within(rules.reach() - 1).filter(|_| !position.passed);
        if let Some(piles) = piles.filter(|&it| !rules.has_solved(it)) {
            let mut progress = Progress::new();
            rules.fill_table(piles, |percent| progress.share(percent.into(), 100));
        }
        let has_blocks = piles.is_some_and(|it| Situation::new(rules, it).blocks_due().is_some());
        match rules.solve(position) {
            Ok(solution) if has_blocks && self == Self::Text => {
                TEXT_BEFORE_BLOCKS.write_tabled(position, &solution, out)
            }
            Ok(solution) => self.write_solution(position, &solution, out),
            Err(fault) => {
                let outcome = rules.outcome_by_formula(position).ok_or(fault)?;
                self.words().write_outcome(&position.to_string(), outcome, out);
            }
        }
        Ok(())
    }

    /// As [`Self::answer`], for the text of a position on another board.
    pub(super) fn answer_on(
        self,
        rules: &RuleSet,
        board: &dyn Board,
        text: &str,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match board.read(text) {
            Ok(spot) => self.write_moment(Moment::new(rules, spot), out),
            Err(fault) => {
                let numbers = read_row(text).unwrap_or_default();
                let outcome = board.outcome_by_formula(&numbers).ok_or(fault)?;
                let numbers: Vec<_> = numbers.iter().map(Number::decimal).collect();
                self.words().write_outcome(&numbers.join(" "), outcome, out);
            }
        }
        Ok(())
    }

    pub(super) fn write_moment(self, moment: Moment, out: &mut Vec<u8>) {
        Progress::new().wait_for(|| moment.prepare());
        let (value, mut moves) = (moment.value(), moment.moves());
        moves.sort_by_cached_key(|&it| Reverse(moment.worth(it).appeal()));
        let mut wins = Vec::new();
        for win in moves.iter().filter(|&&it| moment.worth(it).outcome == Outcome::Win) {
            wins.extend(Some(win.after).filter(|it| !wins.contains(it)));
        }
        let (value, best) =
            ((value.outcome, &u64::from(value.remoteness)), moves.first().map(|it| &it.after));
        self.words().write(&moment.spot, value, best, wins.iter(), out);
    }

    pub(super) fn write_solution(
        self,
        position: &Position,
        solution: &Solution,
        out: &mut Vec<u8>,
    ) {
        if let Solved::Closed(answer, false) = &solution.0 {
            return self.write(answer, out);
        }
        self.words().write_tabled(position, solution, out);
    }

    pub(super) fn write<N: Decimal + Natural>(self, it: &Answer<N>, out: &mut Vec<u8>) {
        let (value, best) = ((it.outcome, &it.remoteness), it.best());
        match self {
            Self::Text => TEXT.write(&it.piles, value, best, it.winning(), out),
            Self::Json => JSON.write(&it.piles, value, best, it.winning(), out),
            Self::Csv => CSV.write(&it.piles, value, best, it.winning(), out),
        }
    }
}

impl Words {
    fn write_outcome(&self, position: &str, outcome: Outcome, out: &mut Vec<u8>) {
        for part in
            [self.opening, position, self.outcome_only[usize::from(outcome == Outcome::Loss)]]
        {
            out.extend_from_slice(part.as_bytes());
        }
    }

    fn write_tabled(&self, position: &Position, solution: &Solution, out: &mut Vec<u8>) {
        let (best, wins) = (solution.best_move(), solution.winning_moves());
        self.write(
            position,
            (solution.outcome(), solution.remoteness()),
            best.as_ref(),
            wins.iter(),
            out,
        );
    }

    // So that each format's words are copied as constants.
    #[inline(always)]
    fn write<'a, P: Decimal>(
        &self,
        position: &P,
        (outcome, remoteness): (Outcome, &impl Decimal),
        best: Option<&'a P>,
        wins: impl Iterator<Item = &'a P>,
        out: &mut Vec<u8>,
    ) {
        out.extend_from_slice(self.opening.as_bytes());
        position.write(out);
        out.extend_from_slice(self.outcomes[usize::from(outcome == Outcome::Loss)].as_bytes());
        remoteness.write(out);
        let [after_wins, after_defence, at_the_end] = self.endings.map(str::as_bytes);
        let Some(best) = best else { return out.extend_from_slice(at_the_end) };
        out.extend_from_slice(self.before_best.as_bytes());
        let start = out.len();
        best.write(out);
        let written = start..out.len();
        if outcome == Outcome::Loss {
            return out.extend_from_slice(after_defence);
        }
        out.extend_from_slice(self.before_wins.as_bytes());
        for (index, win) in wins.enumerate() {
            if index > 0 {
                out.extend_from_slice(self.between_wins.as_bytes());
            }
            if std::ptr::eq(win, best) {
                out.extend_from_within(written.clone())
            } else {
                win.write(out)
            }
        }
        out.extend_from_slice(after_wins);
    }
}
