//! `hoard-cli pairs --up-to` beside a program that knows only `gdwn:1,2`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use super::{OURS, THEIRS, hoard, median, peak_memory, report};

const KNIGHT: &str = "rule:wythoff or line(1,2)";
const MAHARAJA: &str = "rule:wythoff or jump(1,2)";

/// A bit for each line, and a forest that leads from a full word to a later one.
struct Lines {
    taken: Vec<u64>,
    later: Vec<u32>,
}

impl Lines {
    fn new(lines: usize) -> Self {
        Self { taken: vec![0; lines / 64 + 2], later: vec![0; lines / 64 + 2] }
    }

    fn take(&mut self, line: usize) {
        self.taken[line / 64] |= 1 << (line % 64);
    }

    /// How many lines in a row are taken, from this one up.
    fn run_from(&mut self, line: usize) -> usize {
        let first = line / 64;
        let near = (self.taken[first] >> (line % 64)).trailing_ones() as usize;
        if line % 64 + near < 64 {
            return near;
        }
        let step = |word: usize, later: &[u32]| (later[word] as usize).max(word + 1);
        let mut open = first + 1;
        while self.taken[open] == u64::MAX {
            open = step(open, &self.later);
        }
        let mut word = first + 1;
        while word < open {
            let next = step(word, &self.later);
            (self.later[word], word) = (open as u32, next);
        }
        64 * open + self.taken[open].trailing_ones() as usize - line
    }
}

/// The baseline. Every set is whole in memory, and the five families are written out.
fn knights_pairs(largest: usize, out: impl Write) {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let [mut columns, mut diagonals, mut steep, mut even, mut odd] =
        [1, 1, 3, 2, 2].map(|boards| Lines::new(boards * (largest + 1)));
    let (mut digits, mut x) = (itoa::Buffer::new(), 0);
    while x <= largest {
        let steep_line = |x: usize, y: usize| y + 2 * (largest - x);
        let flat_line = |x: usize, y: usize| y + (largest - x / 2);
        let (flat, mut y) = (if x % 2 == 0 { &mut even } else { &mut odd }, x);
        while y <= largest {
            let run = (diagonals.run_from(y - x).max(columns.run_from(y)))
                .max(steep.run_from(steep_line(x, y)))
                .max(flat.run_from(flat_line(x, y)));
            if run == 0 {
                columns.take(y);
                diagonals.take(y - x);
                flat.take(flat_line(x, y));
                steep.take(steep_line(x, y));
                steep.take(steep_line(y, x));
                for (pile, end) in [(x, b" "), (y, b"\n")] {
                    out.write_all(digits.format(pile).as_bytes()).unwrap();
                    out.write_all(end).unwrap();
                }
                break;
            }
            y += run;
        }
        x += 1 + columns.run_from(x + 1);
    }
    out.flush().unwrap();
}

fn pairs(rules: &str, largest: usize) -> Command {
    let mut command = hoard(&format!("pairs --up-to {largest} --rules"));
    command.arg(rules);
    command
}

fn time(rules: &str, largest: usize) -> f64 {
    median(5, OURS, || super::run(pairs(rules, largest).stdout(File::create(OURS).unwrap())))
}

pub fn run() {
    const LARGEST: usize = 10_000_000;
    let theirs = median(5, THEIRS, || knights_pairs(LARGEST, File::create(THEIRS).unwrap()));
    let ours = time(KNIGHT, LARGEST);
    assert!(fs::read(OURS).unwrap() == fs::read(THEIRS).unwrap());
    report("pairs to 10^7: Hoard / one game's program, s", ours, theirs, "at most 3");
    for (name, rules) in [("gdwn:1,2", KNIGHT), ("Maharaja", MAHARAJA)] {
        let [small, large] = [LARGEST / 10, LARGEST].map(|largest| time(rules, largest));
        report(&format!("{name} pairs: 10^7 / 10^6, s"), large, small, "at most 13");
    }
    let mut farthest = pairs(KNIGHT, 10 * LARGEST);
    farthest.stdout(Stdio::null());
    if let Some(peak) = peak_memory(farthest) {
        report("pairs to 10^8: peak memory / limit, GB", peak / 1e9, 1.0, "under 1");
    }
}
