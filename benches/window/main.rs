//! Hoard's start-up time, memory and idle frames, beside a blank eframe window's.
//! It watches a bare X server, so run it as `xvfb-run -a cargo bench --bench window`.

#[cfg(target_os = "linux")]
mod compare;

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    compare::main()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The window benchmark runs on Linux only.");
}
