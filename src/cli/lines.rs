//! The lines of a text file, in any usual encoding and with any line ending, in bounded memory.

use std::io::{self, Read};

use crate::files::encoding;

/// In bytes. The largest position needs a fifth of this.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// In bytes. So many lines are enough to be worth sharing between threads.
const READ_AT_ONCE: usize = 1 << 19;

pub(super) struct Lines {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet handed out.
    start: usize,
    end: usize,
    after_return: bool,
    /// Within a line that has been refused.
    skipping: bool,
    at_end: bool,
    pub(super) bytes_read: u64,
}

pub(super) struct TooLong;

impl Lines {
    pub(super) fn new(source: impl Read + 'static) -> io::Result<Self> {
        Ok(Self {
            source: encoding::byte_lines(source)?,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            after_return: false,
            skipping: false,
            at_end: false,
            bytes_read: 0,
        })
    }

    /// Waits for more of the file. Returns false once every line has been handed out.
    pub(super) fn fill(&mut self) -> io::Result<bool> {
        if self.at_end {
            return Ok(false);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.buffer.resize(self.end + READ_AT_ONCE, 0);
        let length = match self.source.read(&mut self.buffer[self.end..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            length => length?,
        };
        self.bytes_read += length as u64;
        self.end += length;
        self.at_end = length == 0;
        if self.at_end && self.end > 0 {
            self.buffer[self.end] = b'\n';
            self.end += 1;
        }
        Ok(true)
    }

    /// The next line, if it is at hand without waiting.
    pub(super) fn next_ready(&mut self) -> Option<Result<&[u8], TooLong>> {
        loop {
            let (start, ready) = (self.start, &self.buffer[self.start..self.end]);
            let Some(length) = memchr::memchr2(b'\n', b'\r', ready) else {
                let refused = !self.skipping && ready.len() > LONGEST_LINE;
                self.skipping |= refused;
                if self.skipping {
                    self.start = self.end;
                }
                return refused.then_some(Err(TooLong));
            };
            let ends_in_return = ready[length] == b'\r';
            let is_rest_of_ending = self.after_return && length == 0 && !ends_in_return;
            self.after_return = ends_in_return;
            self.start += length + 1;
            if !std::mem::take(&mut self.skipping) && !is_rest_of_ending {
                let line = &self.buffer[start..start + length];
                return Some(if length > LONGEST_LINE { Err(TooLong) } else { Ok(line) });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::WINDOWS_1252;
    use proptest::prelude::*;
    use std::io::Cursor;

    /// Hands its bytes over a few at a time, as a pipe may.
    struct Trickle(Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(self.1);
            self.0.read(&mut buffer[..length])
        }
    }

    fn read(bytes: Vec<u8>, at_once: usize) -> Vec<Option<String>> {
        let mut lines = Lines::new(Trickle(Cursor::new(bytes), at_once)).unwrap();
        let mut all = Vec::new();
        while lines.fill().unwrap() {
            assert!(lines.buffer.len() <= LONGEST_LINE + READ_AT_ONCE);
            while let Some(line) = lines.next_ready() {
                all.push(line.ok().map(encoding::line_text));
            }
        }
        all
    }

    #[test]
    fn an_endless_line_is_refused_once_and_the_next_is_read() {
        let (longest, far_too_long) = ("7".repeat(LONGEST_LINE), "7".repeat(3 * LONGEST_LINE));
        let file = format!("a\r{far_too_long}\nb\r\n{longest}\n{longest}7\n{far_too_long}");
        let lengths: Vec<_> =
            read(file.into(), READ_AT_ONCE).into_iter().map(|it| Some(it?.len())).collect();
        assert_eq!(lengths, [Some(1), None, Some(1), Some(LONGEST_LINE), None, None]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn every_encoding_and_ending_gives_the_same_lines(
            rest in prop::collection::vec("([0-9 ,“]|é ){0,5}", 0..6),
            ending in prop::sample::select(&["\n", "\r\n", "\r"]),
            at_once in 1..9_usize,
        ) {
            let lines = [vec!["9 14".to_owned()], rest].concat();
            let file = lines.join(ending) + ending;
            let marked = format!("\u{feff}{file}");
            for bytes in [
                file.clone().into_bytes(),
                WINDOWS_1252.encode(&file).0.into_owned(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                file.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                file.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ] {
                let found: Vec<_> = read(bytes, at_once).into_iter().flatten().collect();
                prop_assert_eq!(&found, &lines);
            }
        }
    }
}
