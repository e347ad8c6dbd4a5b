//! The solvers of the games beyond two piles, as `hoard-cli` runs them.

use std::process::{Command, Stdio};

use super::{OURS, hoard, median, peak_memory, report};

/// The largest of each that is dealt, then the largest that is solved.
const STARTS: [&str; 11] = [
    "heaps/20,20,20,20,19",
    "three-piles/26,26,25",
    "twyst-off/7x5",
    "zeckendorf/1x100",
    "ordered-zeckendorf/1x20",
    "knot:knotter/2,2,2,2,2,2",
    "heaps/99,99,99,99,98",
    "three-piles/99,99,98",
    "twyst-off/16,16,17,17",
    "zeckendorf/1x200",
    "ordered-zeckendorf/1x25",
];

fn solve(code: &str) -> Command {
    let mut command = hoard(&format!("solve {code}"));
    command.stdout(Stdio::null());
    command
}

fn time(code: &str) -> f64 {
    median(11, OURS, || super::run(&mut solve(code)))
}

pub fn run() {
    for code in STARTS {
        println!("{code:<28} {:>8.1} ms", 1e3 * time(code));
    }
    // Without the start of the process, which would flatter the smaller game's side of the ratio.
    let idle = time("ordered-zeckendorf/1x2");
    let [small, large] = [(20, 200_959.0), (25, 4_915_135.0)].map(|(ones, positions)| {
        1e9 * (time(&format!("ordered-zeckendorf/1x{ones}")) - idle) / positions
    });
    report("ordered, a position: 25 / 20 ones, ns", large, small, "at most 2");
    if let Some(peak) = peak_memory(solve("ordered-zeckendorf/1x25")) {
        report("ordered, 25 ones: peak memory / limit, GB", peak / 1e9, 0.5, "under 1");
    }
}
