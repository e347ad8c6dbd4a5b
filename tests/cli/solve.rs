use dashu_int::UBig;

use crate::{answer, bytes_of, text};

#[test]
fn each_format_gives_a_win_a_loss_and_the_end() {
    let all = |format: &str| {
        let output =
            bytes_of(&format!("solve --batch - --format {format}"), b"9 14\n10 7\n13 8\n0 0");
        text(&output).to_owned()
    };
    assert_eq!(
        all("json"),
        r#"{"position":"9 14","outcome":"win","remoteness":"11","best":"8 13","winning":["8 13"]}
{"position":"10 7","outcome":"win","remoteness":"7","best":"7 4","winning":["7 4","4 7","10 6"]}
{"position":"13 8","outcome":"loss","remoteness":"10","best":"12 8","winning":[]}
{"position":"0 0","outcome":"loss","remoteness":"0","best":null,"winning":[]}
"#
    );
    assert_eq!(
        all("csv"),
        "position,outcome,remoteness,best,winning
9 14,win,11,8 13,8 13
10 7,win,7,7 4,7 4;4 7;10 6
13 8,loss,10,12 8,
0 0,loss,0,,
"
    );
    assert_eq!(
        all("text"),
        "9 14: win, remoteness 11, best move to 8 13, winning moves to 8 13
10 7: win, remoteness 7, best move to 7 4, winning moves to 7 4 or 4 7 or 10 6
13 8: loss, remoteness 10, best move to 12 8, no winning move
0 0: loss, remoteness 0, no move left
"
    );
}

#[test]
fn a_position_may_be_a_code_or_a_link() {
    for position in
        ["9,14", "wythoff/9,14", "wythoff/9,14/", "11,15/L2,R1", "https://example.org/#9,14"]
    {
        assert_eq!(answer(&format!("solve {position}")), answer("solve 9 14"), "{position}");
    }
    assert!(answer("solve wythoff/377,610").starts_with("377 610: loss"));
}

#[test]
fn pairs_that_short_cuts_call_winning_are_lost() {
    for pair in ["377 610", "4180 6764", "165580140 267914295", "72723460248141 117669030460994"] {
        assert!(answer(&format!("solve {pair}")).starts_with(&format!("{pair}: loss")), "{pair}");
    }
}

#[test]
fn the_pairs_where_a_word_would_overflow_are_lost() {
    for from in ["1920767760", "381966011250105140", "8249634742471189710", "18446744073709551610"]
    {
        let pairs = answer(&format!("pairs --from {from} --count 20"));
        let answers = bytes_of("solve --batch -", pairs.as_bytes());
        assert_eq!(text(&answers).matches(": loss").count(), 20, "{from}");
    }
}

#[test]
fn fibonacci_numbers_of_the_most_digits_lose_and_win_in_turn() {
    fn fibonacci(n: u32) -> (UBig, UBig) {
        if n == 0 {
            return (UBig::ZERO, UBig::ONE);
        }
        let (a, b) = fibonacci(n / 2);
        let (even, odd) = (&a * (&b * 2_u8 - &a), a.sqr() + b.sqr());
        if n.is_multiple_of(2) { (even, odd) } else { (odd.clone(), even + odd) }
    }
    for (n, outcome) in [(478_496, "loss"), (478_497, "win")] {
        let (low, high) = fibonacci(n);
        assert_eq!(high.to_string().len(), 100_000);
        let output = bytes_of("solve --batch - --format csv", format!("{low} {high}").as_bytes());
        assert_eq!(text(&output).lines().nth(1).unwrap().split(',').nth(1), Some(outcome));
    }
}

#[test]
fn explains_by_gap_partner_and_digits() {
    let told = answer("solve --explain 9 14");
    for words in
        ["that gap is 8 and 13. Taking 1 from both", "partner of 9 is 15", "10001 and 100001"]
    {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn lists_pairs_in_each_format() {
    assert_eq!(answer("pairs --count 3"), "0 0\n1 2\n3 5\n");
    assert_eq!(answer("pairs --count 0"), "");
    assert_eq!(
        answer("pairs --from 9 --count 2 --format csv"),
        "n,lower,upper\n9,14,23\n10,16,26\n"
    );
    // The first terms of OEIS A000201 and A001950.
    assert_eq!(answer("pairs --from 1 --count 3 --format bfile"), "1 1\n2 3\n3 4\n");
    assert_eq!(answer("pairs --from 1 --count 3 --format bfile --of upper"), "1 2\n2 5\n3 7\n");
    let far = answer(&format!("pairs --from 1{} --count 1", "0".repeat(30)));
    assert_eq!(far, "1618033988749894848204586834365 2618033988749894848204586834365\n");
}
