//! Each variant's tables beside the plain game's, in memory, so that no disk evens them out.

use std::hint::black_box;
use std::time::Instant;

use hoard::{Quantity, RuleSet};

const QUICK: [&str; 9] = [
    "misere",
    "terminal:2",
    "altered:w1-2,l3-3,l4-1",
    "pass",
    "gdwn:1,2",
    "gdwn:1,2,2,3,3,5,5,8",
    "multiples:2",
    "r-wythoff",
    "shifted:2",
];
const LINE_RULES: [&str; 6] = [
    "gdwn:1,2",
    "gdwn:1,2,2,3,3,5,5,8",
    "multiples:2",
    "rule:wythoff or jump(1,2)",
    "rule:both or line(0,2)",
    "rule:both or line(1,2)",
];
const BLOCKING: [&str; 2] = ["blocking:2", "blocking:1000"];
const SLOW: [&str; 9] = [
    "modular:1",
    "modular:7",
    "e-wythoff",
    "f-wythoff",
    "ratio:1",
    "wyt:2",
    "wyt:2,3",
    "wyt:99,99",
    "splythoff",
];

/// The median, in seconds, if there is such a table.
fn time(name: &str, quantity: Quantity, side: usize, runs: usize) -> Option<f64> {
    let rules: RuleSet = name.parse().unwrap();
    let time = |_| {
        let began = Instant::now();
        rules.table(quantity, side).ok()?.for_each(|row| drop(black_box(row)));
        Some(began.elapsed())
    };
    let mut times = (0..runs).map(time).collect::<Option<Vec<_>>>()?;
    times.sort();
    Some(times[runs / 2].as_secs_f64())
}

pub fn run() {
    for quantity in [Quantity::Outcome, Quantity::Remoteness] {
        let blocking = BLOCKING.into_iter().filter(|_| quantity == Quantity::Outcome);
        for name in QUICK.into_iter().chain(blocking) {
            let [ours, plain] = [name, "wythoff"].map(|it| time(it, quantity, 2048, 21).unwrap());
            let what = format!("{name} / wythoff, {quantity:?}, ms");
            super::report(&what, 1e3 * ours, 1e3 * plain, "at most 5");
        }
    }
    let plain = time("wythoff", Quantity::Grundy, 4096, 11).unwrap();
    for name in LINE_RULES {
        let ours = time(name, Quantity::Grundy, 4096, 5).unwrap();
        super::report(&format!("{name} / wythoff, Grundy 4096, s"), ours, plain, "at most 10");
    }
    println!("\n{:<28} {:>14} {:>14}", "512 a side, ms", "remoteness", "Grundy");
    for name in ["wythoff"].into_iter().chain(QUICK).chain(BLOCKING).chain(SLOW) {
        let [remoteness, grundy] = [Quantity::Remoteness, Quantity::Grundy].map(|quantity| {
            time(name, quantity, 512, 5).map_or("none".to_owned(), |it| format!("{:.1}", 1e3 * it))
        });
        println!("{name:<28} {remoteness:>14} {grundy:>14}");
    }
}
