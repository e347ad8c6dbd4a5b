//! NumPy's array file, version 1.0.

use crate::engine::Quantity;

fn bytes_per_value(quantity: Quantity) -> usize {
    if quantity == Quantity::Outcome { 1 } else { 2 }
}

pub(crate) fn header(quantity: Quantity, side: usize) -> Vec<u8> {
    /// With the ten bytes before it, this ends on a multiple of 64, as the format asks.
    const LENGTH: u16 = 118;
    let width = bytes_per_value(quantity);
    let fields =
        format!("{{'descr': '<u{width}', 'fortran_order': False, 'shape': ({side}, {side}), }}");
    let padded = format!("{fields:0$}\n", usize::from(LENGTH) - 1);
    [b"\x93NUMPY\x01\x00".as_slice(), &LENGTH.to_le_bytes(), padded.as_bytes()].concat()
}

pub(crate) fn row(quantity: Quantity, row: &[u16], out: &mut Vec<u8>) {
    match bytes_per_value(quantity) {
        1 => out.extend(row.iter().map(|&value| value as u8)),
        _ => out.extend(row.iter().flat_map(|value| value.to_le_bytes())),
    }
}
