//! Numbers as people and spreadsheets write them. What could mean two things is refused.

use std::borrow::Cow;

use super::Cells;
use crate::engine::error::{Cause, Error, Flaw, quote};

pub(super) const MOST_DIGITS: usize = 100_000;
const WRAPPERS: &str = "\"'`‘’“”„«»()[]{}<>";

/// East Asian keyboards type full-width digits, letters and commas.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |character: char| match u32::from(character) {
        wide @ 0xff01..=0xff5e => char::from_u32(wide - 0xfee0).unwrap_or(character),
        0x3000 => ' ',
        0x3001 => ',',
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// Between the cells of a spreadsheet's row.
pub(crate) fn parts_cells(character: char) -> bool {
    matches!(character, ',' | ';' | '\t')
}

/// The pieces of a line, without their quotes and brackets.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> {
    // Files that were joined have byte-order marks inside, and DOS ends a file with Ctrl+Z.
    let parts = |c: char| parts_cells(c) || c.is_whitespace() || "\u{feff}\u{1a}".contains(c);
    let bare = line.split(parts).map(|field| field.trim_matches(|c| WRAPPERS.contains(c)));
    bare.filter(|field| !field.is_empty())
}

/// Digits and nothing else, if they fit.
pub(in crate::engine) fn bare<N: std::str::FromStr>(text: &str) -> Option<N> {
    Some(text.trim()).filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))?.parse().ok()
}

/// The small numbers between these marks. A mark in front might be a minus, so it is refused.
pub(in crate::engine) fn parted_by(marks: &[char], word: &str) -> Option<Vec<u8>> {
    word.split(marks).filter(|it| !it.is_empty() || word.starts_with(marks)).map(bare).collect()
}

/// The digits of each number on a line.
pub(in crate::engine) fn list(line: &str) -> Result<Vec<&str>, Error> {
    check_one_reading(line)?;
    fields(line).map(digits).collect()
}

/// In a row of any length, a number that is left out would make it another position.
pub(in crate::engine) fn check_no_cell_is_empty(line: &str) -> Result<(), Error> {
    let between = [',', ';', '\t'].into_iter().find(|&it| line.contains(it)).unwrap_or(',');
    let is_empty = |cell: &&str| fields(cell).next().is_none();
    let from_the_gap = line.split(between).skip_while(|it| !is_empty(it));
    match from_the_gap.filter(|it| !is_empty(it)).count() {
        0 => Ok(()),
        _ => Err(Error(Cause::Numeral(Flaw::EmptyCell, quote(line.trim())))),
    }
}

/// Refuses a line in which a mark between two numbers might instead be inside one.
pub(in crate::engine) fn check_one_reading(line: &str) -> Result<(), Error> {
    let refuse = |flaw, text| Err(Error(Cause::Numeral(flaw, quote(text))));
    let line = line.trim();
    // In 1,000 the zeros give the comma away. In 1,234 nothing does, so that is two numbers.
    let is_group = |cell: &str| {
        cell.starts_with('0') && cell.bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    let mut joins = line.split(',').zip(line.split(',').skip(1));
    if joins.any(|(head, tail)| is_group(tail) && head.ends_with(|c: char| c.is_ascii_digit())) {
        return refuse(Flaw::Thousands, line);
    }
    if !line.contains(parts_cells) {
        return Ok(());
    }
    let Cells { separator, texts } = Cells::of(line);
    // A spreadsheet quotes a whole position that has a comma in it, and pads its row with commas.
    let is_one_of_several = texts.iter().filter(|it| !it.is_empty()).count() > 1;
    if separator.is_none() || separator == Some(',') && !is_one_of_several {
        return Ok(());
    }
    for cell in &texts {
        let groups: Vec<_> = cell.split(|c: char| c == ',' || c.is_whitespace()).collect();
        let is_number = |it: &&str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
        match &groups[..] {
            _ if !groups.iter().all(is_number) => {}
            [first, rest @ ..]
                if first.len() <= 3 && !rest.is_empty() && rest.iter().all(|it| it.len() == 3) =>
            {
                return refuse(Flaw::Thousands, cell);
            }
            _ if cell.contains(',') => return refuse(Flaw::DecimalComma, cell),
            _ => {}
        }
    }
    Ok(())
}

/// A number's decimal digits, with no zero in front.
pub(in crate::engine) fn digits(field: &str) -> Result<&str, Error> {
    let whole = whole_part(field).map_err(|flaw| Error(Cause::Numeral(flaw, quote(field))))?;
    let digits = &whole[whole.find(|c| c != '0').unwrap_or(whole.len() - 1)..];
    if digits.len() > MOST_DIGITS {
        return Err(Error(Cause::TooManyDigits { found: digits.len(), most: MOST_DIGITS }));
    }
    Ok(digits)
}

fn whole_part(field: &str) -> Result<&str, Flaw> {
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = field.strip_prefix(['+', '-', '−', '–']).unwrap_or(field);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unzip();
    let mantissa = mantissa.unwrap_or(unsigned);
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_numeric = all_digits(whole) && all_digits(decimals) && whole.len() + decimals.len() > 0;
    match exponent {
        _ if !is_numeric => Err(Flaw::NotANumber),
        Some(power) if power.parse::<i32>().is_err() => Err(Flaw::NotANumber),
        _ if unsigned.len() < field.len() && !field.starts_with('+') => Err(Flaw::Negative),
        Some(_) => Err(Flaw::Exponent),
        None if whole.is_empty() || decimals.contains(|c| c != '0') => Err(Flaw::Fraction),
        // Much of Europe writes seven thousand as 7.000.
        None if decimals.len() == 3 && whole.len() <= 3 && whole != "0" => Err(Flaw::Thousands),
        None => Ok(whole),
    }
}
