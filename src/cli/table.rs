//! `hoard-cli table`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use atomic_write_file::AtomicWriteFile;
use clap::ValueEnum;

use super::CHUNK;
use super::args::{Table, TableFormat};
use super::failure::{Done, Failure};
use super::progress::Progress;
use crate::engine::{Quantity, Rows, RuleSet};
use crate::export::{self, Colouring, npy};

pub(super) fn run(rules: &RuleSet, Table { size, of, format, output }: Table) -> Done {
    let output = output.filter(|path| path != "-");
    let by_extension = || TableFormat::from_str(output.as_ref()?.extension()?.to_str()?, true).ok();
    let format = format.or_else(by_extension).unwrap_or(TableFormat::Csv);
    let quantity = of.into();
    let rows = rules.table(quantity, size)?;
    let progress = if output.is_some() { Progress::new() } else { Progress::beside_stdout() };
    let mut job = Job { quantity, size, progress };
    let first_pass = rules.table(quantity, size)?;
    let write = |out: &mut dyn Write| match format {
        TableFormat::Csv => job.write(rows, Vec::new(), out, export::csv_row),
        TableFormat::Npy => job.write(rows, npy::header(quantity, size), out, |row, out| {
            npy::row(quantity, &row, out)
        }),
        TableFormat::Png => job.draw(first_pass, rows, out),
    };
    match output {
        Some(path) => write_whole(&path, write).map_err(|it| match it.kind() {
            io::ErrorKind::BrokenPipe => it.into(),
            _ => Failure::of_file("write", &path, &it),
        }),
        None if format != TableFormat::Csv && io::stdout().is_terminal() => {
            Err(Failure::Refusal("that format is not text: add --output FILE".to_owned()))
        }
        None => Ok(write(&mut io::stdout().lock())?),
    }
}

fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A device or a pipe must not be replaced, and nor must a link.
    if path.exists() && !path.is_file() {
        return write(&mut File::create(path)?);
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    write(&mut file)?;
    file.commit()
}

struct Job {
    quantity: Quantity,
    size: usize,
    progress: Progress,
}

impl Job {
    /// One thread solves the rows, while this one encodes and writes them.
    fn write(
        &mut self,
        mut rows: Rows,
        mut bytes: Vec<u8>,
        out: &mut dyn Write,
        encode: impl Fn(Vec<u16>, &mut Vec<u8>),
    ) -> io::Result<()> {
        const ROWS_AHEAD: usize = 256;
        thread::scope(|scope| {
            let (sender, solved) = mpsc::sync_channel(ROWS_AHEAD);
            thread::Builder::new()
                .spawn_scoped(scope, move || rows.try_for_each(|it| sender.send(it)))?;
            for (row, done) in solved.into_iter().zip(0..) {
                encode(row, &mut bytes);
                if bytes.len() >= CHUNK {
                    out.write_all(&bytes)?;
                    bytes.clear();
                    self.progress.share(done, self.size as u64);
                }
            }
            out.write_all(&bytes)?;
            out.flush()
        })
    }

    /// The scale ends at the largest value. Solving twice to find it saves holding the table.
    fn draw(&mut self, first_pass: Rows, rows: Rows, out: &mut dyn Write) -> io::Result<()> {
        let largest = first_pass.filter_map(|row| {
            self.progress.share(0, 1);
            row.into_iter().max()
        });
        let colouring = Colouring { quantity: self.quantity, largest: largest.max().unwrap_or(0) };
        let shades: Vec<u8> =
            (0..=colouring.largest).map(|it| colouring.shade(it).index()).collect();
        let mut picture = export::start_png(out, self.size)?;
        let mut pixels = picture.stream_writer().map_err(export::png_error)?;
        self.write(rows, Vec::new(), &mut pixels, |row, out| {
            out.extend(row.into_iter().map(|value| shades[usize::from(value)]));
        })?;
        pixels.finish().map_err(export::png_error)?;
        picture.finish().map_err(export::png_error)
    }
}
