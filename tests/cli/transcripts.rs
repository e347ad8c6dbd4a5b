//! The output of every command, for every rule set and format, is what it was when released.

use std::fmt::Write;

use crate::{command, feed, pinned, text};

/// A PNG is given by its pixels, since another version of its compressor may pack them otherwise.
fn summary(bytes: &[u8]) -> String {
    let mut bytes = bytes.to_vec();
    if let Ok(mut png) = png::Decoder::new(std::io::Cursor::new(bytes.clone())).read_info() {
        bytes = vec![0; png.output_buffer_size().unwrap()];
        png.next_frame(&mut bytes).unwrap();
        bytes.extend(png.info().palette.as_deref().unwrap());
    }
    let fnv = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325, fnv);
    format!("{} bytes, FNV-1a {hash:016x}\n", bytes.len())
}

/// Runs each `$` line of a transcript. What follows `<<<` is the input, with `|` between lines.
fn check(name: &str) {
    let (released, mut today) = (pinned::transcript(name), String::new());
    for line in released.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let (args, input) = line.split_once(" <<< ").unwrap_or((line, ""));
        let output = feed(command(args), input.replace('|', "\n").as_bytes());
        writeln!(today, "$ {line}").unwrap();
        today += &String::from_utf8(output.stdout).unwrap_or_else(|it| summary(it.as_bytes()));
        text(&output.stderr).lines().for_each(|line| writeln!(today, "! {line}").unwrap());
        if !output.status.success() {
            writeln!(today, "exit {}", output.status.code().unwrap()).unwrap();
        }
    }
    assert!(!today.is_empty());
    pinned::assert_matches(name, &today);
}

#[test]
fn every_game_of_two_piles() {
    check("cli-two-piles.txt");
}

#[test]
fn every_game_on_another_board() {
    check("cli-boards.txt");
}

#[test]
fn the_list_of_rules_and_the_refusals() {
    check("cli-refusals.txt");
}
