//! `hoard-cli solve --batch`: a position on each line, answered as it is read.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;
use std::{io, thread};

use super::answer_position;
use super::answers::Answers;
use super::args::AnswerFormat;
use super::failure::{Done, Failure, tell};
use super::heading::{Columns, MOST_HEADINGS, is_heading, numbers_its_columns};
use super::lines::{LONGEST_LINE, Lines, TooLong};
use super::progress::Progress;
use crate::engine::{Answer, RuleSet, numeral};
use crate::files::encoding;

/// The most digits of a pile that is solved in a `u64`.
const WORD_DIGITS: usize = 18;

pub(super) fn run(rules: &RuleSet, path: &Path, format: AnswerFormat, with_grundy: bool) -> Done {
    let unreadable = |error| Failure::of_file("read", path, &error);
    let (mut lines, size) = open(path).map_err(unreadable)?;
    let mut batch = Batch {
        rules,
        with_grundy,
        has_short_cut: rules.is_plain() && !with_grundy,
        answers: Answers::new(format, with_grundy),
        waiting: Vec::new(),
        later_answers: Answers::without_header(format),
        progress: Progress::beside_stdout(),
        line: 0,
        headings: 0,
        columns: None,
        count: None,
        rows: 0,
        has_failed: false,
    };
    while lines.fill().map_err(unreadable)? {
        while let Some(line) = lines.next_ready() {
            batch.answer(line)?;
        }
        // Before any wait, so that another program can ask and be answered line by line.
        batch.answer_waiting()?;
        batch.answers.print()?;
        match size {
            Some(size) if lines.bytes_read <= size => batch.progress.share(lines.bytes_read, size),
            _ => batch.progress.show(format_args!("{} lines", batch.line)),
        }
    }
    batch.check_count()?;
    match batch {
        Batch { has_failed: true, .. } => Err(Failure::Reported),
        Batch { rows: 0, headings: 1.., count: None, .. } => {
            Err(Failure::Refusal("there is no position after the heading".to_owned()))
        }
        _ => Ok(()),
    }
}

/// With the file's size, where progress can be measured by it.
fn open(path: &Path) -> io::Result<(Lines, Option<u64>)> {
    if path == "-" {
        return Ok((Lines::new(io::stdin())?, None));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok((Lines::new(file)?, Some(size)))
}

struct Batch<'a> {
    rules: &'a RuleSet,
    with_grundy: bool,
    /// Whether the closed form gives all that is asked.
    has_short_cut: bool,
    answers: Answers,
    /// A run of the usual lines, read but not yet answered.
    waiting: Vec<[u64; 2]>,
    /// Those that a second thread gives.
    later_answers: Answers,
    progress: Progress,
    line: u64,
    headings: u32,
    columns: Option<Columns>,
    /// The line of a lone number at the top, and that number.
    count: Option<(u64, u64)>,
    /// Those that held a position, good or bad.
    rows: u64,
    has_failed: bool,
}

impl Batch<'_> {
    fn answer(&mut self, line: Result<&[u8], TooLong>) -> Done {
        self.line += 1;
        let Ok(line) = line else {
            return self.refuse(format_args!("too long: the limit is {LONGEST_LINE} bytes"));
        };
        if let Some(piles) =
            plain_piles(line).filter(|_| self.has_short_cut && self.columns.is_none())
        {
            self.rows += 1;
            self.waiting.push(piles);
            return Ok(());
        }
        self.answer_waiting()?;
        let decoded = encoding::line_text(line);
        let whole = numeral::narrowed(&decoded);
        if numeral::fields(&whole).next().is_none() {
            return Ok(());
        }
        let picked = self.columns.as_ref().and_then(|it| it.pick(&whole));
        let text = picked.as_deref().unwrap_or(&whole);
        let (rules, out) = (self.rules, &mut self.answers);
        let answered = match rules.two_piles() {
            Ok(game) => text
                .parse()
                .map_err(Failure::from)
                .and_then(|it| answer_position::two_piles(&game, &it, self.with_grundy, out)),
            Err(_) => answer_position::from_text(rules.game(), text, out).map(drop),
        };
        match answered {
            Err(Failure::Refusal(_)) if self.rows == 0 && self.takes_as_heading(&whole) => {
                self.headings += 1;
                match self.count {
                    Some((line, _)) if line == self.line => Ok(()),
                    _ => self
                        .remark(format!("note: skipped line {} as a title or header", self.line)),
                }
            }
            Err(Failure::Refusal(why)) => self.refuse(why),
            answered => answered.map(|()| self.rows += 1),
        }
    }

    /// For a line at the top that is no position.
    fn takes_as_heading(&mut self, line: &str) -> bool {
        let fields: Vec<_> = numeral::fields(line).collect();
        if self.headings == MOST_HEADINGS {
            false
        } else if let (&[only], None) = (&fields[..], self.count)
            && let Ok(count) = only.parse()
        {
            self.count = Some((self.line, count));
            true
        } else if numbers_its_columns(line) || is_heading(line) {
            self.columns =
                Columns::under(line, self.rules.two_piles().is_ok()).or(self.columns.take());
            true
        } else {
            false
        }
    }

    /// Only the end shows whether a lone number counted the rows, or was one with a pile missing.
    fn check_count(&mut self) -> Done {
        let Some((line, count)) = self.count else { return Ok(()) };
        if count == self.rows {
            return self.remark(format!("note: skipped line {line} as the count of the positions"));
        }
        self.has_failed = true;
        let rows = self.rows;
        self.remark(format!(
            "line {line}: {count} is neither a position nor the count of the {rows} after it"
        ))
    }

    /// Writing the answers takes longer than solving, so a long run is shared between two threads.
    fn answer_waiting(&mut self) -> Done {
        const WORTH_A_THREAD: usize = 500;
        let answer_all = |positions: &[[u64; 2]], answers: &mut Answers| {
            positions.iter().try_for_each(|&it| answer_position::plain(&Answer::of(it), answers))
        };
        let Self { waiting, answers, later_answers, .. } = self;
        if waiting.len() < WORTH_A_THREAD {
            answer_all(waiting, answers)?;
        } else {
            // This thread also prints, so it takes the smaller share.
            let (first, later) = waiting.split_at(waiting.len() * 2 / 5);
            let shared = thread::scope(|scope| {
                let helper =
                    thread::Builder::new().spawn_scoped(scope, || answer_all(later, later_answers));
                answer_all(first, answers)?;
                answers.print()?;
                Ok::<_, Failure>(helper.ok().and_then(|it| it.join().ok()))
            })?;
            shared.unwrap_or_else(|| answer_all(later, later_answers))?;
            later_answers.print()?;
        }
        waiting.clear();
        Ok(())
    }

    fn refuse(&mut self, why: impl Display) -> Done {
        (self.rows, self.has_failed) = (self.rows + 1, true);
        self.remark(format!("line {}: {why}", self.line))
    }

    /// In its place among the answers, for anyone who sees both streams.
    fn remark(&mut self, words: String) -> Done {
        self.answer_waiting()?;
        self.answers.print()?;
        self.progress.clear();
        tell(words);
        Ok(())
    }
}

/// A short cut for the usual line: two numbers that fit in a word, and nothing out of the way.
fn plain_piles(line: &[u8]) -> Option<[u64; 2]> {
    let (left, rest) = leading_number(line)?;
    let ([b',' | b';', b' ', rest @ ..] | [b' ' | b',' | b';' | b'\t', rest @ ..]) = rest else {
        return None;
    };
    let (right, rest) = leading_number(rest)?;
    rest.is_empty().then_some([left, right])
}

fn leading_number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut number, mut length) = (0, 0);
    for digit in text.iter().take(WORD_DIGITS).take_while(|byte| byte.is_ascii_digit()) {
        (number, length) = (10 * number + u64::from(digit - b'0'), length + 1);
    }
    (length == 1 || length > 1 && text[0] != b'0').then_some((number, &text[length..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded(2048))]

        #[test]
        fn the_short_cut_reads_what_the_full_reader_would(
            line in "[0-9]{0,20}[ ,;\t./:]{0,2}[0-9]{0,20}|[0-9]{1,3},[01]{1,4}[ .,]?",
        ) {
            if let Some([left, right]) = plain_piles(line.as_bytes()) {
                prop_assert_eq!(line.parse(), Ok(Position::new(left, right)));
            }
        }

        #[test]
        fn the_usual_line_takes_the_short_cut(piles in prop::array::uniform2(0..10_u64.pow(18))) {
            let line = format!("{}, {}", piles[0], piles[1]);
            prop_assert_eq!(plain_piles(line.as_bytes()), Some(piles));
        }
    }
}
