//! `hoard-cli pairs`.

use std::io::{self, IsTerminal, Write};

use super::CHUNK;
use super::args::{PairFormat, Pairs, Sequence};
use super::failure::{Done, Failure, tell};
use super::progress::Progress;
use crate::engine::{Cause, Extent, Number, PairStep, RuleSet};

pub(super) fn run(rules: &RuleSet, Pairs { from, count, up_to, format, of }: Pairs) -> Done {
    let from: Number = from.parse()?;
    if of.is_some() && format != PairFormat::Bfile {
        return Err(Failure::Refusal("--of is for --format bfile".to_owned()));
    }
    let game = rules.two_piles()?;
    let extent = match up_to {
        Some(largest) => Extent::UpTo(largest.parse()?),
        None => Extent::Count(count.unwrap_or_default()),
    };
    if let Some((all, count)) = game.pair_count().zip(count) {
        rules.pair(&from)?;
        if all - from.to_u64().unwrap_or_default() < count {
            tell(format_args!("note: the losing pairs of {rules} end at number {}", all - 1));
        }
    }
    let mut searching = Progress::new();
    let pairs = game.pairs(&from, extent, |side, percent| {
        searching.show(format_args!("{percent}% of the piles below {side}"));
    });
    drop(searching);
    let pairs = pairs.map_err(|error| match error.0 {
        // The table of a typed rule may prove few of its pairs to be the first, or none.
        Cause::PairReach(_, Some(_), _) if rules.rule().is_some() => {
            Failure::Refusal(format!("{error}; --up-to lists all that lie within those piles"))
        }
        _ => error.into(),
    })?;

    let mut lines = Lines { format, of, number: from.decimal().into(), text: Vec::new() };
    if format == PairFormat::Csv {
        lines.text.extend(b"n,lower,upper\n");
    }
    let (mut out, mut progress) = (io::stdout().lock(), Progress::new());
    let is_on_screen = out.is_terminal();
    let mut digits = [itoa::Buffer::new(); 2];
    for step in pairs {
        match step {
            PairStep::Pair([lower, upper]) => {
                let [first, second] = &mut digits;
                lines.add(first.format(lower), second.format(upper));
            }
            PairStep::HugePair([lower, upper]) => lines.add(lower.decimal(), upper.decimal()),
            PairStep::Pause(percent) => progress.share(percent.into(), 100),
        }
        if lines.text.len() >= CHUNK {
            if is_on_screen {
                progress.clear();
            }
            out.write_all(&lines.text)?;
            lines.text.clear();
        }
    }
    drop(progress);
    out.write_all(&lines.text)?;
    Ok(out.flush()?)
}

/// The lines that have yet to be written.
struct Lines {
    format: PairFormat,
    of: Option<Sequence>,
    /// The digits of the next pair's number, which may be of any length.
    number: Vec<u8>,
    text: Vec<u8>,
}

impl Lines {
    fn add(&mut self, lower: &str, upper: &str) {
        let (n, lower, upper) = (&self.number[..], lower.as_bytes(), upper.as_bytes());
        let mut put = |parts: &[&[u8]]| parts.iter().for_each(|it| self.text.extend(*it));
        match (self.format, self.of) {
            (PairFormat::Text, _) => put(&[lower, b" ", upper, b"\n"]),
            (PairFormat::Csv, _) => put(&[n, b",", lower, b",", upper, b"\n"]),
            (PairFormat::Bfile, Some(Sequence::Upper)) => put(&[n, b" ", upper, b"\n"]),
            (PairFormat::Bfile, _) => put(&[n, b" ", lower, b"\n"]),
            // As strings, since many readers of JSON round a long number.
            (PairFormat::Json, _) => put(&[
                br#"{"n":""#,
                n,
                br#"","lower":""#,
                lower,
                br#"","upper":""#,
                upper,
                b"\"}\n",
            ]),
        }
        self.count_on();
    }

    fn count_on(&mut self) {
        for digit in self.number.iter_mut().rev() {
            if *digit < b'9' {
                return *digit += 1;
            }
            *digit = b'0';
        }
        self.number.insert(0, b'1');
    }
}
