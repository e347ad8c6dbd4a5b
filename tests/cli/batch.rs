use std::io::{BufRead, BufReader, Write};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::mangle::mangled;
use crate::{answer, command, feed, text};

fn solve(file: &[u8]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("batch"), file).unwrap();
    let mut command = command("solve --batch batch");
    command.current_dir(&folder);
    let output = feed(command, b"");
    (output.status.code(), text(&output.stdout).to_owned(), text(&output.stderr).to_owned())
}

#[test]
fn reads_files_as_people_save_them() {
    let answers = answer("solve 9 14") + &answer("solve 7 10");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (file, headings) in [
        (b"9 14\r7 10\r".to_vec(), 0),
        (b"\xef\xbb\xbf9,14\r\n\r\n,\r\n7.0,10.0\r\n\x1a".to_vec(), 0),
        (b"(9, 14)\n[7; 10],\n".to_vec(), 0),
        (b"Pi\xe8ces\n\n\x939\x94;\x9314\x94\n7\xa010".to_vec(), 1),
        (utf16("\u{feff}Class 7B\r\n\"x\"\t\"y\"\r\n9\t14\r\n7\t10\r\n"), 2),
    ] {
        let (status, output, notes) = solve(&file);
        assert_eq!((status, &output), (Some(0), &answers), "{file:?}");
        assert_eq!(
            (notes.lines().count(), notes.matches("note: skipped").count()),
            (headings, headings)
        );
    }
    assert_eq!(solve(b""), (Some(0), String::new(), String::new()));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let huge = "9".repeat(100_001);
    let file =
        format!("1.6E+17,3\r\n9 14\r\n\r\n-1 2\r\n2.5 4\r\n1 2 3\r\nx,y\r\n{huge} 1\r\n7 10\r\n");
    let (status, output, faults) = solve(file.as_bytes());
    assert_eq!((status, output), (Some(1), answer("solve 9 14") + &answer("solve 7 10")));
    let expected = [
        "line 1: “1.6E+17” is in scientific notation, which may have lost digits",
        "line 4: “-1” is negative",
        "line 5: “2.5” is a fraction, and coins come in whole numbers",
        "line 6: a position has 2 piles, and this has 3",
        "line 7: “x” is not a number of coins",
        "line 8: too many digits: 100001, and the limit is 100000",
    ];
    assert_eq!(faults.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_long_file_is_answered_in_order_around_its_bad_lines() {
    let line = |n: u32| if n % 3001 == 3000 { "9\n".to_owned() } else { format!("{n} 77\n") };
    let (status, output, notes) = solve((0..20_000).map(line).collect::<String>().as_bytes());
    let asked = (0..20_000).filter(|n| n % 3001 != 3000).map(|n| format!("{n} 77"));
    assert!(output.lines().map(|it| it.split(':').next().unwrap()).eq(asked));
    assert_eq!((status, notes.lines().count()), (Some(1), 6));
    assert!(notes.contains("line 3001: "), "{notes}");
}

#[test]
fn a_file_of_words_is_no_success() {
    for (lines, last_fault) in [(2, "no position after the heading"), (11, "line 11: “words”")]
    {
        let (status, _, faults) = solve("words\n".repeat(lines).as_bytes());
        assert!(
            status == Some(1) && faults.lines().last().unwrap().contains(last_fault),
            "{faults}"
        );
    }
}

fn piped(rules: &str, file: &str) -> (Option<i32>, Vec<String>, String) {
    let output = feed(command(&format!("solve --rules {rules} --batch -")), file.as_bytes());
    let asked = text(&output.stdout).lines().map(|it| it.split(':').next().unwrap().to_owned());
    (output.status.code(), asked.collect(), text(&output.stderr).to_owned())
}

#[test]
fn only_the_cells_that_hold_piles_are_read() {
    for (rules, file, positions) in [
        ("heaps", ",a,b,c\n0,3,4,6\n1,6,7,8\n", &["3 4 6", "6 7 8"][..]),
        ("heaps", ",0,1,2\n0,3,4,6\n", &["3 4 6"]),
        ("wythoff", "3\n3 5\n3 4\n1 9\n", &["3 5", "3 4", "1 9"]),
        ("wythoff", "Name;Right pile;Left pile\nA;14;9\n", &["9 14"]),
        ("wythoff", "９　１４\n", &["9 14"]),
        ("wythoff", &answer("pairs --from 2 --count 2 --format csv"), &["3 5", "4 7"]),
        ("wythoff", &answer("solve 11 15 --format csv"), &["11 15"]),
        ("heaps", &answer("solve 3 4 7 --rules heaps --format csv"), &["3 4 7"]),
    ] {
        let (status, asked, notes) = piped(rules, file);
        assert!(status == Some(0) && asked == positions, "{file}: {asked:?} {notes}");
        assert!(notes.lines().all(|it| it.starts_with("note: ")), "{notes}");
    }
}

#[test]
fn a_row_that_can_be_read_two_ways_or_none_is_refused() {
    for (rules, file, answered, fault) in [
        ("heaps", "1275,1300,1300\n\"1,275\",1300,1300\n1 275;1300;1300\n", 1, "line 2: “1,275”"),
        ("wythoff", "9,5;\n", 0, "line 1: “9,5”"),
        ("wythoff", "NaN,NaN\nn/a,n/a\n９,１４\n9,14\n", 2, "line 1: “NaN”"),
        ("wythoff", "7\n3 5\n", 1, "line 1: 7 is neither a position nor the count"),
    ] {
        let (status, asked, faults) = piped(rules, file);
        assert_eq!((status, asked.len()), (Some(1), answered), "{file}");
        assert!(faults.starts_with(fault), "{faults}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command("solve --batch -").spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for position in ["9 14", "3 5"] {
        writeln!(questions, "{position}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(position));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_mangled_line_gets_one_answer_or_one_refusal() {
    let batches: [(_, &[_]); 5] = [
        ("wythoff", &["9 14", "\"7.0\";\"10\"", "(165580140, 267914295)"]),
        ("heaps", &["3 4 6", "5,8,4,7", "1x4"]),
        ("twyst-off", &["1 2 1", "2,2"]),
        ("ordered-zeckendorf", &["2 1 3", "1,1,2"]),
        ("knot:knotter", &["2 2 + 1", "fo 2"]),
    ];
    for (rules, samples) in batches {
        let (mut runner, line) = (TestRunner::deterministic(), mangled(samples));
        // A line with nothing to read is passed over.
        let lines = std::iter::repeat_with(|| line.new_tree(&mut runner).unwrap().current())
            .filter(|it| it.contains(char::is_alphanumeric));
        let file = lines.take(400).collect::<Vec<_>>().join("\n");
        let output = feed(command(&format!("solve --rules {rules} --batch -")), file.as_bytes());
        let [answers, refusals] =
            [&output.stdout, &output.stderr].map(|it| text(it).lines().count());
        assert_eq!((output.status.code(), answers + refusals), (Some(1), 400), "{rules}");
        assert!(
            answers > 0 && text(&output.stderr).lines().all(|it| it.contains("line ")),
            "{rules}"
        );
    }
}
