//! A line as a spreadsheet's row. Quotes and the row's own separator mark its cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// A row that has several kinds is parted by the earliest of these. The others are then inside
/// its cells, as the decimal comma is in much of Europe.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

pub(crate) struct Cells {
    /// None for a row of one cell.
    pub(crate) separator: Option<char>,
    /// Without their quotes, or the spaces round them.
    pub(crate) texts: Vec<String>,
}

impl Cells {
    pub(crate) fn of(line: &str) -> Self {
        let present = SEPARATORS.into_iter().filter(|&it| line.contains(it));
        let mut parted = present.map(|it| Self::parted_by(line, it));
        parted.find(|it| it.separator.is_some()).unwrap_or_else(|| Self::parted_by(line, ','))
    }

    pub(crate) fn parted_by(line: &str, separator: char) -> Self {
        let texts = split(line, separator);
        Self { separator: (texts.len() > 1).then_some(separator), texts }
    }
}

fn split(line: &str, separator: char) -> Vec<String> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    // A quote counts only at the very start of its cell.
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let (mut rest, mut buffer) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut cells, mut length) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let cell = String::from_utf8_lossy(&buffer[..std::mem::take(&mut length)]);
                cells.push(cell.trim().to_owned());
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return cells,
        }
    }
}
