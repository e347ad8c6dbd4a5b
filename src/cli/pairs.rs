//! `hoard-cli pairs`.

use std::io::{self, BufWriter, Write};

use super::CHUNK;
use super::args::{PairFormat, Pairs, Sequence};
use super::failure::{Done, Failure, tell};
use super::progress::Progress;
use crate::engine::{Natural, Number, Position, RuleSet};

pub(super) fn run(rules: &RuleSet, Pairs { from, count, format, of }: Pairs) -> Done {
    let mut n: Number = from.parse()?;
    if of.is_some() && format != PairFormat::Bfile {
        return Err(Failure::Refusal("--of is for --format bfile".to_owned()));
    }
    let game = rules.two_piles()?;
    let count = match game.pair_count() {
        Some(all) => {
            rules.pair(&n)?;
            let left = all - n.to_u64().unwrap_or_default();
            if left < count {
                tell(format_args!("note: the losing pairs of {rules} end at number {}", all - 1));
            }
            count.min(left)
        }
        None => count,
    };
    // Found first, so that a list which would pass the limit is refused whole.
    let first = n.to_u64().and_then(|n| usize::try_from(n).ok()).unwrap_or(usize::MAX);
    let end = first.saturating_add(count.try_into().unwrap_or(usize::MAX));
    let search = || {
        let mut progress = Progress::new();
        game.first_pairs(end, |side, percent| {
            progress.show(format_args!("{percent}% of the piles below {side}"));
        })
    };
    let listed = (!game.has_pair_formula()).then(search).transpose()?;
    let mut out = BufWriter::with_capacity(CHUNK, io::stdout().lock());
    let (mut progress, one) = (Progress::beside_stdout(), Number::from(1));
    if format == PairFormat::Csv {
        writeln!(out, "n,lower,upper")?;
    }
    for done in 0..count {
        let Position { piles: [lower, upper], .. } = match &listed {
            Some(pairs) => pairs[first + done as usize].into(),
            None => rules.pair(&n)?,
        };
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
