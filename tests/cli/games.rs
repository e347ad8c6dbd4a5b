use std::io::{BufRead, BufReader, Write};

use crate::{answer, assert_refused, bytes_of, command, text};

#[test]
fn review_judges_both_sides() {
    assert_eq!(
        answer("review --format json wythoff/11,15/L2,R1,R3,B6,R5"),
        r#"{"move":1,"player":1,"take":"L2","from":"11 15","to":"9 15","verdict":"slower","best":"6 10"}
{"move":2,"player":2,"take":"R1","from":"9 15","to":"9 14","verdict":"longest","best":"9 14"}
{"move":3,"player":1,"take":"R3","from":"9 14","to":"9 11","verdict":"blunder","best":"8 13"}
{"move":4,"player":2,"take":"B6","from":"9 11","to":"3 5","verdict":"fastest","best":"3 5"}
{"move":5,"player":1,"take":"R5","from":"3 5","to":"3 0","verdict":"shorter","best":"2 4"}
"#
    );
    let told = answer("review 11,15/L2,R1,R3");
    assert!(told.contains("3. R3 to 9 11: blunder. Player 1 held the win at 9 and 14."), "{told}");
}

#[test]
fn the_best_moves_of_solve_beat_the_machine_at_par() {
    let mut child = command("play").spawn().unwrap();
    let mut moves = child.stdin.take().unwrap();
    let mut told = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap).skip(1);
    let numbers = |text: &str| -> Vec<u32> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    loop {
        let [.., left, right] = numbers(&told.next().unwrap())[..] else { panic!("no piles") };
        let best = numbers(&answer(&format!("solve {left} {right}")));
        match (left - best[3], right - best[4]) {
            (0, coins) => writeln!(moves, "r{coins}"),
            (coins, 0) => writeln!(moves, "L {coins}"),
            (coins, _) => writeln!(moves, "both {coins}"),
        }
        .unwrap();
        let result = told.next().unwrap();
        if best[3..5] == [0, 0] {
            assert!(
                result.starts_with("You won at par") && result.ends_with("unranked."),
                "{result}"
            );
            break;
        }
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_slip_costs_nothing_and_the_code_is_given_on_leaving() {
    let output = bytes_of("play 3,4", b"undo\nhello\nL9\nR1\nundo\nB2\n");
    let told: Vec<_> = text(&output).lines().skip(2).collect();
    let expected = [
        "There is no move to undo.",
        "That is not a move.",
        "That cannot be played: the left pile has only 3.",
        "You took 1 from the right pile, leaving 3 and 3.",
        "The machine took 3 from both piles and won",
        "The game's code is 3,4/R1,B3",
    ];
    assert!(
        told.len() == 6 && told.iter().zip(expected).all(|(line, it)| line.starts_with(it)),
        "{told:?}"
    );

    let output = bytes_of("play 9,14", b"B1\nundo\nquit\nB1\n");
    assert!(text(&output).ends_with("Back at 9 and 14.\nThe game's code is 9,14\n"));
    assert!(answer("play 3,4&first=machine").ends_with("3,4/B2&first=machine\n"));
}

#[test]
fn hints_go_a_step_further_each_time_and_start_again_after_a_move() {
    let output = bytes_of("play 9,14", b"hint\nhint\nhint\nB1\nhint\n");
    let hints: Vec<_> = text(&output).lines().filter_map(|it| it.strip_prefix("Hint ")).collect();
    assert_eq!(hints[2], "3 of 3: Take 1 from both piles, leaving 8 and 13.");
    assert!(hints.len() == 4 && hints[3].starts_with("1 of 3"), "{hints:?}");
}

#[test]
fn solve_reads_every_code_that_review_does() {
    for code in ["(11 15) l2 r1 r3", "11,15 L2R1R3", "11-15-L2-R1-R3"] {
        assert_eq!(answer(&format!("solve {code}")), answer("solve 9 11"));
    }
}

#[test]
fn a_typo_does_not_start_the_hints_again() {
    let output = bytes_of("play 9,14", b"hint\nhnit\nL99\nhint\n");
    assert_eq!(["Hint 1 of 3", "Hint 2 of 3"].map(|it| text(&output).matches(it).count()), [1, 1]);
}

#[test]
fn review_never_says_that_a_move_holds_out_no_moves_longer() {
    let told = answer("review altered:w1-2/1,3/R1");
    assert!(told.contains("holds out until the opponent has replied once more"), "{told}");
}

#[test]
fn a_rival_is_named_takes_a_gift_and_stays_in_the_code() {
    let output = bytes_of("play 3,4 --rival owl", b"L3\n");
    assert!(text(&output).contains("The Owl took 4"), "{}", text(&output));
    assert!(text(&output).ends_with("3,4/L3,R4&rival=owl\n"));
    assert_refused("play --rival wolf", "mouse");
}

#[test]
fn daily_prints_the_days_code_alone() {
    assert_eq!(answer("daily 2027-01-02"), "gdwn:1,2/8,13\n");
    assert!(answer(&format!("solve {}", answer("daily"))).contains("win"));
    assert_refused("daily 2027-02-30", "2027-02-30");
}
