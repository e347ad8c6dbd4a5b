//! `row`, and `solve --grundy`.

use crate::{answer, assert_refused, bytes_of, command, feed, text};

fn grundy(args: &str) -> String {
    let line = answer(&format!("solve --grundy --format csv {args}"));
    line.trim_end().rsplit(',').next().unwrap().to_owned()
}

#[test]
fn a_row_gives_its_period_as_text_or_json() {
    assert_eq!(answer("row 8"), "row 8: preperiod 102, period 24\n");
    assert_eq!(answer("row 20 --format json"), "{\"row\":20,\"preperiod\":1165,\"period\":384}\n");
}

#[test]
fn the_grundy_value_is_one_more_field_in_each_format() {
    assert_eq!(
        answer("solve --grundy 10 7"),
        answer("solve 10 7").replace(", best", ", grundy 15, best")
    );
    assert_eq!(
        answer("solve --grundy --format json 10 7"),
        answer("solve --format json 10 7").replace('}', ",\"grundy\":\"15\"}")
    );
    assert_eq!(
        answer("solve --grundy --format csv 0 0"),
        "position,outcome,remoteness,best,winning,grundy\n0 0,loss,0,,,0\n"
    );
}

#[test]
fn a_small_pile_has_a_value_beside_one_of_any_size() {
    // Row 1 goes 1, 2, 0, 4, 5, 3, and 10^50 is 1 more than a multiple of 3.
    let huge = format!("1{}", "0".repeat(50));
    let one_more = format!("1{}1", "0".repeat(49));
    assert_eq!(grundy(&format!("1 {huge}")), one_more);
    assert_eq!(grundy(&format!("{one_more} 1")), "9".repeat(50));
    assert_eq!(grundy(&format!("--rules pass 1 {huge} passed")), one_more);
    assert_eq!(grundy("165580140 267914295"), "0");
    assert_eq!(grundy("1000 1000"), "1499");
}

#[test]
fn a_batch_gives_the_values_of_the_table() {
    let piles = [0, 3, 40, 1, 99, 100, 129, 7];
    let cells = || piles.into_iter().flat_map(|left| piles.map(|right| (left, right)));
    let batch: String = cells().map(|(left, right)| format!("{left} {right}\n")).collect();
    for rules in ["wythoff", "gdwn:1,2", "pass", "altered:l3-1,l0-7", "rule:i*(j-1)=0"] {
        let table = answer(&format!("table --size 130 --of grundy --rules {rules}"));
        let table: Vec<Vec<_>> = table.lines().map(|row| row.split(',').collect()).collect();
        let args = format!("solve --grundy --format csv --batch - --rules {rules}");
        let answers = bytes_of(&args, batch.as_bytes());
        let values = text(&answers).lines().skip(1).filter_map(|it| it.rsplit(',').next());
        assert!(values.eq(cells().map(|(left, right)| table[left][right])), "{rules}");
    }
}

#[test]
fn a_line_out_of_reach_does_not_stop_a_batch() {
    let output = feed(command("solve --grundy --batch -"), b"1 1\n100 20000\n2 2\n");
    assert_eq!((output.status.code(), text(&output.stdout).lines().count()), (Some(1), 2));
    assert!(text(&output.stderr).starts_with("line 2: that is out of reach"));
}

#[test]
fn where_there_is_no_value_the_refusal_says_why() {
    for (args, cause) in [
        ("row 100", "rows 0 to 99"),
        ("row 99999999999999999999999", "rows 0 to 99"),
        ("row -1", "negative"),
        ("row 3 --rules gdwn:1,2", "for wythoff alone, and not for gdwn:1,2"),
        ("solve --grundy 100 16384", "up to 16383, or where one pile is at most 99"),
        ("solve --grundy --rules terminal:2 3 1024", "for piles of up to 1023"),
        ("solve --grundy --rules misere 0 1", "no Grundy values, since the last move can lose"),
        ("solve --grundy --rules blocking:2 --batch -", "what the opponent forbids"),
        ("solve --grundy --rules heaps 3 4 6", "for games of two piles"),
        ("table --size 4097 --of grundy --rules gdwn:1,2", "from 1 to 4096"),
    ] {
        assert_refused(args, cause);
    }
}
