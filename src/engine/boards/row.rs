//! A row of numbers, as the positions of several boards are written.

use crate::engine::error::Cause;
use crate::engine::{Error, Number, numeral};

/// The numbers of a row, in which `1x3` is short for `1 1 1`.
pub(crate) fn read_row(text: &str) -> Result<Vec<Number>, Error> {
    const LONGEST: u64 = 1000;
    let mut row = Vec::new();
    let text = &*numeral::narrowed(text);
    numeral::check_one_reading(text)?;
    numeral::check_no_cell_is_empty(text)?;
    for field in numeral::fields(text) {
        let (number, times) = field.split_once(['x', 'X', '×']).unwrap_or((field, "1"));
        if number.is_empty() || times.is_empty() {
            field.parse::<Number>()?;
        }
        let (number, times): (Number, Number) = (number.parse()?, times.parse()?);
        match times.to_u64().filter(|&times| times <= LONGEST - row.len() as u64) {
            Some(times) => row.extend((0..times).map(|_| number.clone())),
            None => return Err(Error(Cause::RowTooLong(LONGEST as u32))),
        }
    }
    Ok(row)
}
