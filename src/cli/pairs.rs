//! `hoard-cli pairs`.

use std::io::{self, BufWriter, Write};

use super::CHUNK;
use super::args::{PairFormat, Pairs, Sequence};
use super::failure::{Done, Failure};
use super::progress::Progress;
use crate::engine::{Natural, Number, Position, RuleSet};

pub(super) fn run(rules: &RuleSet, Pairs { from, count, format, of }: Pairs) -> Done {
    let mut n: Number = from.parse()?;
    if of.is_some() && format != PairFormat::Bfile {
        return Err(Failure::Refusal("--of is for --format bfile".to_owned()));
    }
    let mut out = BufWriter::with_capacity(CHUNK, io::stdout().lock());
    let (mut progress, one) = (Progress::beside_stdout(), Number::from(1));
    if format == PairFormat::Csv {
        writeln!(out, "n,lower,upper")?;
    }
    for done in 0..count {
        let Position([lower, upper]) = rules.pair(&n)?;
        match (format, of) {
            (PairFormat::Text, _) => writeln!(out, "{lower} {upper}"),
            (PairFormat::Csv, _) => writeln!(out, "{n},{lower},{upper}"),
            (PairFormat::Bfile, Some(Sequence::Upper)) => writeln!(out, "{n} {upper}"),
            (PairFormat::Bfile, _) => writeln!(out, "{n} {lower}"),
        }?;
        n = n.plus(&one);
        progress.share(done, count);
    }
    Ok(out.flush()?)
}
