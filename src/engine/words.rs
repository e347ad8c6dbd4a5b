//! Small pieces of sentences.

/// "1, 2 and 3".
pub(crate) fn listed(mut items: Vec<String>) -> String {
    match items.pop() {
        None => "nothing".to_owned(),
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
    }
}

/// At most so many characters, and an ellipsis if there were more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 move", "2 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The start of a faulty word of a code, in characters that any font has.
pub(super) fn quote_word(word: &str) -> String {
    const LONGEST: usize = 12;
    shortened(word, LONGEST).replace(|c: char| !c.is_ascii_graphic() && c != '…', "?")
}
