use crate::{answer, assert_refused, bytes_of, command, feed, text};

#[test]
fn solve_answers_on_every_board_and_reads_its_own_moves_back() {
    for (rules, position, value) in [
        ("heaps", "3 4 6", "win, remoteness 5"),
        ("three-piles", "4 7 10", "loss, remoteness 4"),
        ("twyst-off", "1 2 1", "win, remoteness "),
        ("zeckendorf", "1x12", "loss, remoteness 12"),
        ("ordered-zeckendorf", "1x12", "win, remoteness 23"),
        ("knot:knotter", "2 2 + 3", "win, remoteness 7"),
    ] {
        let told = answer(&format!("solve --rules {rules} {position}"));
        assert!(told.starts_with(&format!("{position}: {value}")), "{told}");
        assert_eq!(answer(&format!("solve {rules}/{position}")), told);
        let best = told.split_once("best move to ").unwrap().1.split_once(',').unwrap().0;
        let batch = format!("Positions\r\n\r\n\"{best}\"\r\n");
        let next = feed(
            command(&format!("solve --rules {rules} --format csv --batch -")),
            batch.as_bytes(),
        );
        let outcome = if value.starts_with("win") { "loss" } else { "win" };
        assert!(
            text(&next.stdout).contains(&format!("\n{best},{outcome},")),
            "{}",
            text(&next.stdout)
        );
    }
}

#[test]
fn huge_heaps_have_an_exact_outcome() {
    // The triangular number of 10^20.
    let floor = "5000000000000000000050000000000000000000";
    for (tallest, outcome) in [
        ("5000000000000000000150000000000000000000", "loss"),
        ("5000000000000000000150000000000000000001", "win"),
    ] {
        let piles = format!("{floor} {tallest} {floor} {floor}");
        assert_eq!(
            answer(&format!("solve --rules heaps {piles}")),
            format!("{piles}: {outcome}, by formula\n")
        );
    }
}

#[test]
fn review_and_play_take_each_boards_notation() {
    assert_eq!(
        answer("review --format json twyst-off/1,2,1/0-1-1"),
        r#"{"move":1,"player":1,"take":"0-1-1","from":"1 2 1","to":"1 1","verdict":"blunder","best":"2 1"}"#.to_owned() + "\n"
    );
    for (code, typed, ending) in [
        ("heaps/2,2,2", "1 2 1\n2 2 2\n", "heaps/2,2,2/2-2-2"),
        ("three-piles/2,2,5", "L2\n2-2-5\n", "three-piles/2,2,5/2-2-5"),
        ("zeckendorf/1,2", "1+1\n1+2\n", "zeckendorf/1,2/1+2"),
        ("ordered-zeckendorf/3,1", "2\n1\n", "ordered-zeckendorf/3,1/1"),
        ("knot:unknotter/1", "F2\nr1\n", "knot:unknotter/1/R1"),
    ] {
        let played = bytes_of(&format!("play {code}"), typed.as_bytes());
        let told = text(&played);
        assert!(
            told.contains("\nThat ")
                && told.contains("You won at par")
                && told.trim_end().ends_with(ending),
            "{told}"
        );
    }
    assert!(text(&bytes_of("play --rules zeckendorf", b"")).contains("The machine merged 1 and 1"));
}

#[test]
fn policies_gives_each_game_length() {
    assert_eq!(
        answer("policies 12 --format csv"),
        "policy,ones,moves\ncombine largest,12,9\nsplit largest,12,9\ncombine smallest,12,12\nsplit smallest,12,17\n"
    );
}

#[test]
fn what_is_past_a_limit_or_no_position_is_refused_with_the_reason() {
    for (args, cause) in [
        ("solve ordered-zeckendorf/1x26", "sums of up to 25"),
        ("solve zeckendorf/1x201", "sums of up to 200"),
        ("solve zeckendorf/1,6", "6 is not a Fibonacci number"),
        ("solve knot:knotter/2,1,2", "is a link of two loops"),
        ("solve knot:knotter/7+7", "at most 12 crossings"),
        ("solve three-piles/1,2,100", "at most 99"),
        ("solve heaps/1x6", "3 to 5 piles"),
        ("solve heaps/,8,7,4", "has an empty cell"),
        ("solve heaps/5,,7,4", "has an empty cell"),
        ("solve heaps/1,-2,3", "is negative"),
        ("solve heaps/1,2,3 --explain", "wythoff alone"),
        ("review ordered-zeckendorf/1x21/1", "at most 20"),
        ("table --size 4 --rules heaps", "for games of two piles"),
        ("pairs --count 4 --rules zeckendorf", "for games of two piles"),
        ("policies 1000001", "from 1 to 1000000"),
    ] {
        assert_refused(args, cause);
    }
}

#[test]
fn a_lone_fibonacci_number_is_not_taken_for_so_many_ones() {
    let output = feed(command("solve zeckendorf/13"), b"");
    assert!(text(&output.stdout).ends_with("no move left\n"));
    assert!(text(&output.stderr).contains("13 ones are written 1x13"));
}
