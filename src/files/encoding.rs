//! Where bytes become text. The manual promises UTF-8, UTF-16 and Windows-1252.

#[cfg(not(target_arch = "wasm32"))]
use {
    encoding_rs::Encoding,
    encoding_rs_io::DecodeReaderBytesBuilder,
    std::io::{self, Cursor, Read},
};

/// The label of the encoding that a file's first bytes show. Hoard's files begin with ASCII, so
/// a zero byte there means UTF-16 without its byte-order mark.
fn shown_by(opening: &[u8]) -> Option<&'static str> {
    match opening {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some("utf-16le"),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some("utf-16be"),
        [0xef, 0xbb, 0xbf, ..] => Some("utf-8"),
        _ => None,
    }
}

/// The text of a whole file.
pub(crate) fn file_text(bytes: &[u8]) -> String {
    shown_by(bytes).map_or_else(|| line_text(bytes), |label| decode(label, bytes))
}

/// The text of one line from [`byte_lines`].
pub(crate) fn line_text(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| decode("windows-1252", bytes), str::to_owned)
}

/// The same file in a form that can be cut into lines at its bytes: UTF-16 becomes UTF-8.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn byte_lines(mut file: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    // No more than two bytes, since whoever writes to a pipe may be waiting for an answer.
    let mut opening = Vec::new();
    file.by_ref().take(2).read_to_end(&mut opening)?;
    let utf16 = shown_by(&opening).and_then(|label| Encoding::for_label(label.as_bytes()));
    let whole = Cursor::new(opening).chain(file);
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(whole)),
        None => Box::new(whole),
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn decode(label: &str, bytes: &[u8]) -> String {
    let encoding = Encoding::for_label(label.as_bytes());
    encoding.map(|it| it.decode_with_bom_removal(bytes).0.into_owned()).unwrap_or_default()
}

/// The browser follows the same standard as `encoding_rs`, and already has its tables.
#[cfg(target_arch = "wasm32")]
fn decode(label: &str, bytes: &[u8]) -> String {
    let decoder = web_sys::TextDecoder::new_with_label(label);
    decoder.and_then(|it| it.decode_with_u8_array(bytes)).unwrap_or_default()
}
