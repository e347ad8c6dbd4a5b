//! `hoard-cli` beside its baselines. Each side writes a file, and the two files must agree.

mod boards;
mod pairs;
mod plain;
mod variants;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::SmallRng};

const OURS: &str = "ours";
const THEIRS: &str = "theirs";
const NPY_HEADER: usize = 128;

fn hoard(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoard-cli"));
    command.args(args.split(' '));
    command
}

/// Of so many runs, in seconds. The file that each makes is removed before the next.
fn median(runs: usize, file: &str, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        fs::remove_file(file).ok();
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort();
    times[runs / 2].as_secs_f64()
}

fn run(command: &mut Command) {
    assert!(command.status().expect("the command should start").success(), "{command:?}");
}

fn table(of: &str, side: usize) -> Command {
    hoard(&format!("table --size {side} --of {of} --format npy --output {OURS}"))
}

fn time_table(of: &str, side: usize) -> f64 {
    median(11, OURS, || run(&mut table(of, side)))
}

/// In bytes. Only Linux tells it.
fn peak_memory(mut command: Command) -> Option<f64> {
    let mut child = command.spawn().ok()?;
    let mut peak = None;
    while child.try_wait().ok()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    peak.map(|kibibytes: f64| kibibytes * 1024.0)
}

fn report(what: &str, over: f64, under: f64, target: &str) {
    println!("{what:<44} {over:>7.3} / {under:<7.3} = {:>5.1}   {target}", over / under);
}

fn tables() {
    let plain = median(3, THEIRS, || fs::write(THEIRS, plain::grundy(8192)).unwrap());
    let [small, large] = [2048, 8192].map(|side| time_table("grundy", side));
    assert!(fs::read(OURS).unwrap()[NPY_HEADER..] == fs::read(THEIRS).unwrap());
    report("Grundy 8192: plain bit sets / Hoard, s", plain, large, "at least 25");
    report("Grundy: 8192 / 2048, s", large, small, "at most 24");
    if let Some(peak) = peak_memory(table("grundy", 8192)) {
        report(
            "Grundy 8192: peak memory / table, GB",
            peak / 1e9,
            2.0 * 8192.0 * 8192.0 / 1e9,
            "under 1.5",
        );
    }
    let [small, large] = [2048, 8192].map(|side| time_table("remoteness", side));
    report("remoteness: 8192 / 2048, s", large, small, "at most 20");
}

fn against_python(what: &str, batch: &str, target: &str) {
    fs::write("batch", batch).unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solvers/closed_form.py");
    let into = |file| Stdio::from(File::create(file).unwrap());
    let python = median(3, THEIRS, || {
        run(Command::new("python3").arg(&script).arg("batch").stdout(into(THEIRS)));
    });
    let ours =
        median(11, OURS, || run(hoard("solve --format json --batch batch").stdout(into(OURS))));
    assert!(fs::read(OURS).unwrap() == fs::read(THEIRS).unwrap());
    report(&format!("{what}: Python / Hoard, s"), python, ours, target);
}

fn positions() {
    let mut rng = SmallRng::seed_from_u64(1907);
    let mut pile = || rng.random_range(0..10_u64.pow(18));
    let million: String = (0..1_000_000).map(|_| format!("{} {}\n", pile(), pile())).collect();
    against_python("a million positions", &million, "at least 25");
    let mut digits = || (1..100_000).map(|_| rng.random_range('0'..='9')).collect::<String>();
    against_python("100,000 digits", &format!("6{} 8{}\n", digits(), digits()), "at least 20");
}

/// `cargo bench --bench solvers -- tables` runs that part alone, and so for the others.
fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let parts: [(&str, fn()); 5] = [
        ("tables", tables),
        ("positions", positions),
        ("variants", variants::run),
        ("pairs", pairs::run),
        ("boards", boards::run),
    ];
    let is_asked = |part: &str| std::env::args().any(|arg| arg == part);
    let is_all = !parts.iter().any(|(part, _)| is_asked(part));
    parts.iter().filter(|(part, _)| is_all || is_asked(part)).for_each(|(_, run)| run());
}
