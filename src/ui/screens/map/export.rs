//! The board as a file, made a slice at a time.

use std::cell::RefCell;
use std::f32::consts::GOLDEN_RATIO;
use std::io::{self, Write};
use std::rc::Rc;

use super::style::Style;
use super::tables::{CELLS_A_FRAME, MapTables};
use crate::engine::Piles;
use crate::export::{self, Shade};

/// In pixels. A smaller board has its cells enlarged to fill this.
const LEAST_PICTURE: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Csv,
}

pub(super) struct Export {
    tables: Rc<MapTables>,
    style: Style,
    file: SharedBytes,
    /// None for CSV.
    pixels: Option<png::StreamWriter<'static, SharedBytes>>,
    lines_done: u32,
    lines: u32,
}

/// The PNG writer never gives back what it writes to.
#[derive(Clone, Default)]
struct SharedBytes(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Export {
    pub(super) fn new(format: Format, tables: Rc<MapTables>, style: Style) -> io::Result<Self> {
        let file = SharedBytes::default();
        let (lines, pixels) = match format {
            Format::Csv => (tables.side(), None),
            Format::Png => {
                let lines = tables.side().max(LEAST_PICTURE);
                (
                    lines,
                    Some(export::start_png(file.clone(), lines as usize)?.into_stream_writer()?),
                )
            }
        };
        Ok(Self { tables, style, file, pixels, lines_done: 0, lines })
    }

    pub(super) fn progress(&self) -> f32 {
        self.lines_done as f32 / self.lines as f32
    }

    /// Does a frame's work. After the last, it returns the file's name and contents.
    pub(super) fn advance(&mut self) -> io::Result<Option<(String, Vec<u8>)>> {
        let (tables, style) = (&*self.tables, self.style);
        let until = (self.lines_done + CELLS_A_FRAME / self.lines).min(self.lines);
        for line in std::mem::replace(&mut self.lines_done, until)..until {
            match &mut self.pixels {
                Some(pixels) => pixels.write_all(&pixel_row(tables, style, self.lines, line))?,
                None => {
                    let value = |right| tables.value(style, Piles::new(line, right));
                    export::csv_row((0..tables.side()).map(value), &mut self.file.0.borrow_mut());
                }
            }
        }
        if until < self.lines {
            return Ok(None);
        }
        let extension = if self.pixels.is_some() { "png" } else { "csv" };
        self.pixels.take().map(png::StreamWriter::finish).transpose()?;
        let quantity = style.file_name();
        Ok(Some((
            format!(
                "{}-{quantity}-{}.{extension}",
                tables.plan.rules.rule_set.variant().name,
                tables.side()
            ),
            self.file.0.take(),
        )))
    }
}

/// As on the screen, with 0 and 0 at the bottom left.
fn pixel_row(tables: &MapTables, style: Style, pixels: u32, from_top: u32) -> Vec<u8> {
    let (cell, y) = (pixels / tables.side(), pixels - 1 - from_top);
    let is_on_a_line = |x: u32| {
        let [x, y] = [x, y].map(|it| it as f32 + 0.5 - cell as f32 / 2.0);
        (x.max(y) / GOLDEN_RATIO - x.min(y)).abs() < 0.6 && (x.max(y) as u32) % 16 < 8
    };
    let shade = |x| match tables.shade(style, Piles::new(x / cell, y / cell)) {
        Shade::LOSING => Shade::LOSING,
        _ if style
            .compared
            .is_some_and(|shift| tables.compared(shift, x / cell) == Some(y / cell)) =>
        {
            Shade::COMPARED
        }
        _ if style.lines && is_on_a_line(x) => Shade::LINE,
        shade => shade,
    };
    (0..pixels).map(|x| shade(x).index()).collect()
}
