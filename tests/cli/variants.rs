use crate::{answer, assert_refused, bytes_of, text};

const HUGE: &str = "1618033988749894848204586834365 2618033988749894848204586834365";

/// One of each game of two piles that `rules` lists, with parameters that are valid.
fn rule_sets() -> Vec<String> {
    let listed = answer("rules");
    let forms =
        listed.lines().filter(|it| !it.starts_with(' ')).filter_map(|it| it.split(' ').next());
    let fill = |form: &str| match form.split_once(':') {
        Some((name, "CELLS")) => format!("{name}:l3-3"),
        Some((name, letters)) => format!("{name}:{}", &"2,3"[..letters.len()]),
        None => form.to_owned(),
    };
    forms.take_while(|&it| it != "heaps").map(fill).collect()
}

#[test]
fn every_command_takes_every_rule_set_and_they_agree() {
    let rule_sets = rule_sets();
    assert_eq!(rule_sets.len(), 16);
    for rules in rule_sets {
        let table = answer(&format!("table --size 12 --of outcome --rules {rules}"));
        let cells: Vec<_> = table.lines().flat_map(|row| row.split(',')).collect();
        let batch: String = (0..144).map(|it| format!("{} {}\n", it / 12, it % 12)).collect();
        let solved = bytes_of(&format!("solve --batch - --rules {rules}"), batch.as_bytes());
        let outcomes = text(&solved).lines().map(|it| if it.contains(": win") { "1" } else { "0" });
        assert_eq!(outcomes.collect::<Vec<_>>(), cells, "{rules}");

        let pairs = answer(&format!("pairs --count 2 --format csv --rules {rules}"));
        let (_, pair) = pairs.lines().last().unwrap().split_once(',').unwrap();
        assert!(answer(&format!("solve {rules}/{pair}")).contains(": loss"), "{rules}: {pair}");

        assert!(answer(&format!("review {rules}/9,14/R1")).contains("R1 to 9 13"), "{rules}");
        let played = bytes_of(&format!("play --rules {rules}"), b"");
        assert!(text(&played).contains(rules.trim_start_matches("wythoff")), "{rules}");
    }
}

#[test]
fn special_moves_are_written_and_read() {
    for (args, expected) in [
        ("solve pass/1,2", "1 2: win, remoteness 3, best move to 1 2 passed"),
        ("solve pass/3,5/P", "3 5 passed: loss, remoteness 4"),
        ("solve splythoff/4,7", "best move to 1 2"),
        ("solve misere/0,0", "0 0: win, remoteness 0"),
        (
            "solve blocking:2/1,1/XB1",
            "1 1: win, remoteness 1, best move to 0 1, winning moves to 0 1 or 1 0",
        ),
        ("review gdwn:1,2/6,9/B2-4", "B2-4 to 4 5: fastest"),
        ("solve blocking:2/0,1", "0 1: loss, remoteness 0, every move can be forbidden"),
        ("review blocking:3/3,7/X", "taking 1 from both piles, or 6 from the right pile. (XB1XR6)"),
        ("review pass/1,2/P,R1", "With the pass gone, 1 and 2 is a losing pair"),
    ] {
        assert!(answer(args).contains(expected), "{args}: {}", answer(args));
    }
    let played = bytes_of("play blocking:2/9,14/XB5,L1,XL1&first=player1", b"undo\nundo\n");
    assert!(text(&played).contains("Back at 9 and 14. Player 2 forbade taking 5 from both"));
    assert!(text(&bytes_of("play 9,14", b"b1 1\n")).contains("That is not a move"));
    let played = bytes_of("play gdwn:1,2/2,4", b"b1-3\nb2-4\n");
    assert!(text(&played).contains("the ratio 1 to 2") && text(&played).contains("You won"));
}

#[test]
fn a_formula_answers_for_huge_piles() {
    assert_eq!(
        answer(&format!("solve {HUGE} --rules e-wythoff")),
        format!("{HUGE}: loss, by formula\n")
    );
    assert_eq!(
        answer(&format!("solve {HUGE} --rules modular:7 --format json")),
        format!(
            r#"{{"position":"{HUGE}","outcome":"win","remoteness":null,"best":null,"winning":null}}"#
        ) + "\n"
    );
    // The first 31 digits of the square root of 2.
    let pair = answer("pairs --rules wyt:2 --count 1 --from 1000000000000000000000000000000");
    assert!(pair.contains("1414213562373095048801688724209"), "{pair}");
}

#[test]
fn what_does_not_exist_or_is_out_of_reach_is_refused_with_the_limit() {
    for (args, cause) in [
        ("solve 9 14 --rules blocking", "blocking:K takes K from 1 to 1000"),
        ("solve 9 14 --rules gdwn:2,1", "0 < P < Q ≤ 99"),
        ("solve 9 14 --rules misere:1", "takes no parameter"),
        ("solve 9 14 --rules altered:x1-1", "cells such as w1-2,l4-1"),
        ("solve 9 14 --rules blockng:2", "pass, blocking:K, splythoff"),
        ("solve 9 4096 --rules pass", "piles of up to 4095"),
        ("solve 9 1024 --rules wyt:2,3", "piles of up to 1023"),
        ("solve misere/9,14 --rules pass", "misere"),
        ("solve misere/9,14 --explain", "wythoff alone"),
        ("table --size 9 --of grundy --rules blocking:2", "no Grundy values"),
        ("table --size 9 --of grundy --rules misere", "no Grundy values"),
        ("table --size 1025 --rules splythoff", "from 1 to 1024"),
        ("pairs --count 1 --from 5 --rules modular:7", "is number 4"),
        ("pairs --count 99999999 --rules wyt:2,3", "searched with piles of up to 1023"),
        ("play --rules blocking:1000", "can be won"),
    ] {
        assert_refused(args, cause);
    }
}
