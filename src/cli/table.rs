//! `hoard-cli table`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ValueEnum;

use super::CHUNK;
use super::args::{Table, TableFormat};
use super::failure::{Done, Failure, tell};
use super::progress::Progress;
use crate::engine::{Layer, Quantity, Rows, RuleSet};
use crate::export::{self, Colouring, npy};
use crate::files::{has_synced, write_whole};

const SYNC_EVERY: Duration = Duration::from_millis(20);

pub(super) fn run(rules: &RuleSet, Table { size, of, format, output }: Table) -> Done {
    let output = output.filter(|path| path != "-");
    let format = format.unwrap_or_else(|| output.as_deref().map_or(TableFormat::Csv, format_for));
    let quantity = of.into();
    let game = rules.two_piles()?;
    let layer = game.layer(quantity)?;
    let rows = match format {
        TableFormat::Png => game.rows(layer, size)?,
        _ => rules.table(quantity, size)?,
    };
    let progress = if output.is_some() { Progress::new() } else { Progress::beside_stdout() };
    let mut job = Job { quantity, size, progress };
    let first_pass = (format == TableFormat::Png && layer.is_quick(&game.rules))
        .then(|| game.rows(layer, size))
        .transpose()?;
    let write = |out: &mut dyn Write| match (format, Job::prepared(rows)) {
        (TableFormat::Csv, rows) => job.write(rows, Vec::new(), out, export::csv_row),
        (TableFormat::Npy, rows) => {
            job.write(rows, npy::header(quantity, size), out, |row, out| {
                npy::row(quantity, &row, out)
            })
        }
        (TableFormat::Png, rows) => match first_pass {
            Some(first_pass) => job.draw(layer, first_pass, rows, out),
            None => {
                let rows: Vec<_> = rows.collect();
                job.draw(layer, rows.iter().cloned(), rows.iter().cloned(), out)
            }
        },
    };
    match output {
        Some(path) => stream_to_file(&path, write).map_err(|it| match it.kind() {
            io::ErrorKind::BrokenPipe => it.into(),
            _ => Failure::of_file("write", &path, &it),
        }),
        None if format != TableFormat::Csv && io::stdout().is_terminal() => {
            Err(Failure::Refusal("that format is not text: add --output FILE".to_owned()))
        }
        None => Ok(write(&mut io::stdout().lock())?),
    }
}

fn format_for(path: &Path) -> TableFormat {
    let Some(extension) = path.extension().map(|it| it.to_string_lossy()) else {
        return TableFormat::Csv;
    };
    TableFormat::from_str(&extension, true).unwrap_or_else(|_| {
        tell(format_args!("warning: {extension:?} is not csv, npy or png, so this table is CSV"));
        TableFormat::Csv
    })
}

fn stream_to_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    write_whole(path, |file| {
        if !file.metadata()?.is_file() {
            return write(file);
        }
        let (copy, (is_writing, written)) = (file.try_clone()?, mpsc::channel::<()>());
        // The disk takes the first rows while the rest are solved, so the last wait is short.
        let syncing = thread::Builder::new().spawn(move || {
            while written.recv_timeout(SYNC_EVERY) == Err(RecvTimeoutError::Timeout) {
                has_synced(copy.sync_data())?;
            }
            io::Result::Ok(())
        })?;
        write(file)?;
        drop(is_writing);
        syncing.join().unwrap_or(Ok(()))
    })
}

struct Job {
    quantity: Quantity,
    size: usize,
    progress: Progress,
}

impl Job {
    fn prepared(mut rows: Rows) -> Rows {
        Progress::new().wait_for(|| rows.prepare());
        rows
    }

    /// One thread solves the rows, while this one encodes and writes them.
    fn write(
        &mut self,
        mut rows: impl Iterator<Item = Vec<u16>> + Send,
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
    fn draw(
        &mut self,
        layer: Layer,
        first_pass: impl Iterator<Item = Vec<u16>>,
        rows: impl Iterator<Item = Vec<u16>> + Send,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let quantity = self.quantity;
        let largest = first_pass.filter_map(|row| {
            self.progress.share(0, 1);
            row.into_iter().map(|value| layer.read(quantity, value)).max()
        });
        let colouring = Colouring { layer, quantity, largest: largest.max().unwrap_or(0) };
        let shades: Vec<u8> = (0..=u16::MAX).map(|it| colouring.shade(it).index()).collect();
        let mut out = KeepsError { out, error: None };
        let encode = || {
            let mut picture = export::start_png(&mut out, self.size)?;
            let mut pixels = picture.stream_writer()?;
            self.write(rows, Vec::new(), &mut pixels, |row, out| {
                out.extend(row.into_iter().map(|value| shades[usize::from(value)]));
            })?;
            pixels.finish()?;
            Ok(picture.finish()?)
        };
        let encoded = encode();
        out.error.map_or(encoded, Err)
    }
}

/// The PNG encoder loses the kind of an error, by which a closed pipe is known.
struct KeepsError<'a> {
    out: &'a mut dyn Write,
    error: Option<io::Error>,
}

impl KeepsError<'_> {
    fn keep(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        self.error.get_or_insert(error);
        kind.into()
    }
}

impl Write for KeepsError<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map(|()| bytes.len()).map_err(|error| self.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.keep(error))
    }
}
