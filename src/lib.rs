//! Hoard is Wythoff's game against a perfect machine.
//!
//! There are two piles of coins. A move takes any number from one pile, or the same number from
//! both, and the last coin wins.
//!
//! This crate holds the `hoard` app, and has no public API: the hidden items serve the app's own
//! executable, tests and benchmarks, and may change in any release.

// The app is the only user of the other modules.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
// No input may cause a panic.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod coach;
mod engine;
mod game;
mod store;
#[cfg(feature = "gui")]
mod ui;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use ui::{App, run};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1907),
        failure_persistence: None,
        ..Default::default()
    }
}
