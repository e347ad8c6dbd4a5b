use crate::{answer, assert_refused};

#[test]
fn up_to_lists_the_losing_cells_of_the_table() {
    for (rules, is_symmetric) in [
        ("wythoff", true),
        ("misere", true),
        ("terminal:5", true),
        ("altered:w1-2,l3-3,l4-1", false),
        ("multiples:3", true),
        ("f-wythoff", true),
        ("wyt:2", true),
        ("wyt:2,3", true),
        ("gdwn:1,2,2,3", true),
        ("modular:7", true),
        ("pass", true),
        ("blocking:4", true),
        ("splythoff", true),
    ] {
        let mut expected = String::new();
        for (x, row) in answer(&format!("table --size 61 --rules {rules}")).lines().enumerate() {
            let lost = row.split(',').enumerate().filter(|&(_, cell)| cell == "0");
            let listed = lost.filter(|&(y, _)| x <= y || !is_symmetric);
            expected.extend(listed.map(|(y, _)| format!("{x} {y}\n")));
        }
        assert_eq!(answer(&format!("pairs --up-to 60 --rules {rules}")), expected, "{rules}");
        let rest = answer(&format!("pairs --up-to 60 --from 3 --rules {rules}"));
        assert!(rest.lines().eq(expected.lines().skip(3)), "{rules}");
    }
}

#[test]
fn up_to_has_every_format_and_includes_its_limit() {
    assert_eq!(answer("pairs --up-to 0"), "0 0\n");
    assert_eq!(answer("pairs --up-to 0 --rules misere"), "");
    assert_eq!(answer("pairs --up-to 9 --from 9 --rules modular:3"), "");
    assert_eq!(answer("pairs --up-to 5 --format csv"), "n,lower,upper\n0,0,0\n1,1,2\n2,3,5\n");
    assert_eq!(answer("pairs --up-to 6 --from 1 --format bfile --of upper"), "1 2\n2 5\n");
    for extent in ["--up-to 165", "--count 3"] {
        let json = answer(&format!("pairs --from 61 {extent} --format json"));
        let lines: Vec<serde_json::Value> =
            json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(lines.len(), 3, "{extent}");
        assert_eq!(lines[2], serde_json::json!({"n": "63", "lower": "101", "upper": "164"}));
    }
    assert_eq!(answer("pairs --from 99 --count 2 --format bfile"), "99 160\n100 161\n");
}

#[test]
fn a_line_rule_is_counted_past_its_largest_table() {
    let all = answer("pairs --up-to 200000 --rules gdwn:1,2");
    let counted = answer("pairs --from 30000 --count 5 --rules gdwn:1,2");
    assert!(counted.lines().eq(all.lines().skip(30_000).take(5)) && !counted.is_empty());
}

#[test]
fn a_list_past_its_limit_is_refused_with_the_limit() {
    let long = "1".repeat(10_001);
    for (args, cause) in [
        ("--up-to 100000001 --rules gdwn:1,2", "piles of up to 100000000"),
        (&format!("--up-to {long} --rules multiples:2"), "piles of up to 100000000"),
        ("--count 100000001 --rules gdwn:1,2", "its first 100000000 pairs"),
        ("--from 100000000 --count 1 --rules gdwn:1,2", "its first 100000000 pairs"),
        ("--up-to 16384 --rules pass", "piles of up to 16383"),
        ("--up-to 1024 --rules wyt:2,3", "piles of up to 1023"),
        (&format!("--from {long} --count 1 --rules splythoff"), "up to 10000 digits"),
        ("--up-to -1", "negative"),
        ("--up-to 5 --count 5", "cannot be used with"),
        ("--from 5", "--up-to"),
        ("--up-to 5 --rules heaps", "for games of two piles"),
    ] {
        assert_refused(&format!("pairs {args}"), cause);
    }
}
