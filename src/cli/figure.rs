//! `hoard-cli figure`.

use std::io::Write;
use std::path::Path;

use super::args;
use super::failure::{Done, Failure};
use super::progress::Progress;
use crate::engine::RuleSet;
use crate::export::drawing::{PageFormat, Printing};
use crate::export::{Figure, Shading};
use crate::files::write_whole;
use crate::text;

pub(super) fn run(rules: &RuleSet, args::Figure { size, of, output }: args::Figure) -> Done {
    let (format, game, quantity) = (format_for(&output)?, rules.two_piles()?, of.into());
    let layer = game.layer(quantity)?;
    let mut rows = game.rows(layer, size)?;
    // The file is opened first, so that a bad path is refused before the long work.
    let written = write_whole(&output, |file| {
        Progress::new().wait_for(|| rows.prepare());
        let mut figure = Figure::new(&game.rules, size as u32, layer, Shading::of(quantity));
        let mut progress = Progress::new();
        for (row, done) in rows.zip(0..) {
            figure.add_row(&row);
            progress.share(done, size as u64);
        }
        let page = figure.page(&text::figure_words(&figure, rules));
        file.write_all(&Printing::new(page, format)?.finish()?)
    });
    written.map_err(|error| Failure::of_file("write", &output, &error))
}

fn format_for(path: &Path) -> Result<PageFormat, Failure> {
    let extension = path.extension().unwrap_or_default();
    let format =
        PageFormat::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
    format.ok_or_else(|| {
        let name = path.display();
        Failure::Refusal(format!("a figure's name ends in .svg, .pdf or .png, and {name} does not"))
    })
}

/// What the command writes, for the Map's tests to compare with.
#[cfg(test)]
#[cfg(feature = "gui")]
pub(crate) fn figure_file(rules: &RuleSet, size: usize, of: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (of, output) = (clap::ValueEnum::from_str(of, false).unwrap(), folder.path().join(name));
    run(rules, args::Figure { size, of, output: output.clone() }).unwrap();
    std::fs::read(output).unwrap()
}
