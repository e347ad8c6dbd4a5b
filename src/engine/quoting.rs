//! Cutting a user's text short, for a message to repeat.

/// At most so many characters, and an ellipsis if there were more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The start of a faulty word of a code, in characters that any font has.
pub(super) fn quote_word(word: &str) -> String {
    const LONGEST: usize = 12;
    shortened(word, LONGEST).replace(|c: char| !c.is_ascii_graphic() && c != '…', "?")
}
