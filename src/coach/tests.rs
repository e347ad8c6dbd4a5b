//! Every move from every position of a dealt size, against a brute force that shares no code with
//! the engine. Each sentence is read back, and its numbers are checked against the position.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::hint::{Hint, HintStep};
use super::*;
use crate::engine::{AnyMove, PileMove, Piles};
use crate::game::{GameRecord, LiveGame, Player, Seats};
use crate::text::{self, Feedback};

type Position = (u32, u32);

const LARGEST: u32 = 26;
/// Far enough to hold the pair of every gap, and the partner of every pile.
const SOLVED: usize = 70;

fn options((x, y): Position) -> Vec<Position> {
    let smaller = (0..=x).flat_map(|i| (0..=y).map(move |j| (i, j)));
    smaller.filter(|&(i, j)| (i, j) != (x, y) && (i == x || j == y || x - i == y - j)).collect()
}

fn remoteness((x, y): Position) -> u32 {
    static TABLE: LazyLock<Vec<[u32; SOLVED]>> = LazyLock::new(|| {
        let mut table = vec![[0u32; SOLVED]; SOLVED];
        for (x, y) in (0..SOLVED).flat_map(|x| (0..SOLVED).map(move |y| (x, y))) {
            let next = options((x as u32, y as u32));
            let next = || next.iter().map(|&(i, j)| table[i as usize][j as usize]);
            let best = next().filter(|r| r % 2 == 0).min().or(next().max());
            table[x][y] = best.map_or(0, |r| r + 1);
        }
        table
    });
    TABLE[x as usize][y as usize]
}

fn is_lost(position: Position) -> bool {
    remoteness(position).is_multiple_of(2)
}

fn gap((x, y): Position) -> u32 {
    x.abs_diff(y)
}

fn position(piles: Piles) -> Position {
    (piles.left, piles.right)
}

fn all_positions() -> impl Iterator<Item = Piles> {
    (0..=LARGEST).flat_map(|x| (0..=LARGEST).map(move |y| Piles::new(x, y))).skip(1)
}

/// What a sentence may speak of: the position, and what a move from it left.
#[derive(Clone, Copy)]
struct Facts {
    before: Position,
    after: Position,
}

impl Facts {
    fn is_best(self, left: Position) -> bool {
        options(self.before).contains(&left) && remoteness(left) + 1 == remoteness(self.before)
    }

    fn gap_wins(self) -> bool {
        options(self.before).into_iter().any(|it| gap(it) == gap(self.before) && is_lost(it))
    }

    /// What is left by the take that the sentence names.
    fn after_take(self, sentence: &str, coins: u32) -> Position {
        let from = |pile: &str| {
            if sentence.contains(pile) || sentence.contains("both") { coins } else { 0 }
        };
        (self.before.0 - from("the left pile"), self.before.1 - from("the right pile"))
    }

    /// Returns the sentence's pattern. One that is not known here fails.
    fn check(self, sentence: &str) -> String {
        let Self { before, after } = self;
        let words = || sentence.split([' ', ',', ':', '(', ')']).filter(|word| !word.is_empty());
        let numbers: Vec<u32> = words().filter_map(|word| word.parse().ok()).collect();
        let pattern: Vec<_> =
            words().map(|it| if it.parse::<u32>().is_ok() { "#" } else { it }).collect();
        let pattern = ["the left pile", "the right pile", "both piles"]
            .iter()
            .fold(pattern.join(" "), |pattern, source| pattern.replace(source, "there"))
            .replace("# moves", "# move");
        let fastest = |left| self.is_best(left) && is_lost(left);
        let taken = |coins| self.after_take(sentence, coins);
        let sooner = |best, turns| {
            fastest(best) && is_lost(after) && remoteness(after) == remoteness(best) + 2 * turns
        };
        let holds = match (pattern.as_str(), &numbers[..]) {
            ("You took the last coin", []) => after == (0, 0),
            ("You found the fastest win" | "That is the fastest win", []) => fastest(after),
            (
                "You kept the win with # and # but # and # wins # move sooner",
                &[a, b, x, y, turns],
            ) => (a, b) == after && sooner((x, y), turns),
            ("That wins though # and # wins # move sooner", &[x, y, turns]) => {
                sooner((x, y), turns)
            }
            ("You held the win at # and #", &[x, y]) => (x, y) == before && !is_lost(before),
            ("Leaving # and # lets the machine reach the losing pair # and #", &[a, b, x, y]) => {
                (a, b) == after && options(after).contains(&(x, y)) && is_lost((x, y))
            }
            ("Leaving # and # lets the machine win", &[a, b]) => (a, b) == after && !is_lost(after),
            ("Leaving # and # lets the machine take the last coin", &[a, b]) => {
                (a, b) == after && options(after).contains(&(0, 0))
            }
            ("# and # is a losing pair so no move could save it", &[x, y])
            | ("# and # is a losing pair every move loses", &[x, y]) => {
                (x, y) == before && is_lost(before)
            }
            ("Leaving # and # holds out longest", &[x, y]) => {
                (x, y) == after && self.is_best(after)
            }
            ("Leaving # and # holds out # move longer", &[x, y, turns]) => {
                self.is_best((x, y))
                    && turns > 0
                    && remoteness((x, y)) == remoteness(after) + 2 * turns
            }
            ("The piles are equal take # from there", &[coins]) => {
                gap(before) == 0 && taken(coins) == (0, 0)
            }
            ("Only one pile is left take # from there", &[coins]) => {
                before.0.min(before.1) == 0 && taken(coins) == (0, 0)
            }
            (
                "The gap is # and the losing pair with gap # is # and # take # from there",
                &[d, e, x, y, coins],
            ) => {
                [d, e, gap((x, y))] == [gap(before); 3] && taken(coins) == (x, y) && fastest((x, y))
            }
            ("The gap is # but its pair # and # is out of reach", &[d, x, y]) => {
                [d, gap((x, y))] == [gap(before); 2] && is_lost((x, y)) && !self.gap_wins()
            }
            (
                "The partner of # is # take # from there leaving the losing pair # and #",
                &[kept, partner, coins, x, y],
            ) => {
                let left = taken(coins);
                fastest(left)
                    && left == (x, y)
                    && (left == (before.0, partner) && kept == before.0
                        || left == (partner, before.1) && kept == before.1)
            }
            ("The last coin is within reach", []) => fastest((0, 0)),
            ("Look at the gap between the piles and take from both", []) => {
                options(before).into_iter().any(|it| gap(it) == gap(before) && fastest(it))
            }
            ("The gap wins but a partner is faster take from one pile", []) => {
                self.gap_wins()
                    && !options(before).into_iter().any(|it| gap(it) == gap(before) && fastest(it))
            }
            (
                "The gap cannot work here so take from one pile" | "Look for a pile’s partner",
                [],
            ) => !self.gap_wins() && !is_lost(before),
            ("Aim for # and #", &[x, y]) => fastest((x, y)),
            ("Aim for # and # the pair with gap #", &[x, y, d]) => {
                fastest((x, y)) && [gap((x, y)), gap(before)] == [d; 2]
            }
            ("Aim for # and # the pair that holds #", &[x, y, kept]) => {
                fastest((x, y)) && ([x, before.0] == [kept; 2] || [y, before.1] == [kept; 2])
            }
            ("Take # from there leaving # and #", &[coins, x, y]) => {
                taken(coins) == (x, y) && fastest((x, y))
            }
            ("# and # can be won", &[x, y]) => (x, y) == before && !is_lost(before),
            ("# and # is the losing pair with gap #", &[x, y, d]) => {
                (x, y) == before && is_lost(before) && gap(before) == d
            }
            ("Try another move" | "You never held the win" | "Right", []) => true,
            _ => panic!("unknown sentence: {sentence:?} ({pattern})"),
        };
        assert!(holds, "{sentence:?} is false of {before:?} and {after:?}");
        pattern
    }

    fn check_all(self, words: &str) -> Vec<String> {
        words.strip_suffix('.').unwrap().split(". ").map(|sentence| self.check(sentence)).collect()
    }
}

#[test]
fn every_move_has_the_right_verdict_mark_and_explanation() {
    let mut patterns = HashSet::new();
    for piles in all_positions() {
        let before = position(piles);
        let reached: HashSet<_> = PileMove::all_from(piles).map(|it| position(it.after)).collect();
        assert_eq!(reached, options(before).into_iter().collect());
        for what in PileMove::all_from(piles) {
            let after = position(what.after);
            let rivals = || reached.iter().copied();
            let expected = match (rivals().any(is_lost), is_lost(after)) {
                (true, false) => Verdict::Blunder,
                (true, true)
                    if rivals().any(|it| is_lost(it) && remoteness(it) < remoteness(after)) =>
                {
                    Verdict::Slower
                }
                (true, true) => Verdict::Fastest,
                (false, _) if rivals().any(|it| remoteness(it) > remoteness(after)) => {
                    Verdict::Shorter
                }
                (false, _) => Verdict::Longest,
            };
            let mut game = GameRecord::dealt(piles);
            let step = game.play(AnyMove::Piles(what.take)).unwrap();
            let verdict = Verdict::of(&step);
            assert_eq!([verdict, Verdict::in_plain_game(what)], [expected; 2], "{what:?}");
            assert_eq!(
                MoveValue::of(step.worth()),
                MoveValue { wins: is_lost(after), remoteness: remoteness(after) }
            );

            let facts = Facts { before, after };
            let explanation =
                text::explanation(&Review::of(&LiveGame::new(game, Seats::YOU_FIRST, false)), 1);
            assert!(
                verdict != Verdict::Blunder || explanation.contains(": take "),
                "{explanation}"
            );
            patterns.extend(facts.check_all(&explanation));
            let retried = Retry::of(step.clone(), Player::YOU).map(Feedback::from);
            assert_eq!(
                retried.as_ref().map(|it| it.tone == Tone::Right),
                (!is_lost(before)).then_some(is_lost(after))
            );
            patterns.extend(retried.into_iter().flat_map(|it| facts.check_all(&it.words)));
        }
    }
    assert_eq!(patterns.len(), 18, "{patterns:#?}");
}

#[test]
fn every_hint_leads_to_the_fastest_win_and_the_first_step_gives_no_number_away() {
    for piles in all_positions() {
        let facts = Facts { before: position(piles), after: position(piles) };
        let game = GameRecord::dealt(piles);
        let hint = Hint::for_game(&game);
        match hint.win.as_ref().and_then(|it| it.on_two_piles()) {
            Some(win) => {
                assert!(
                    is_lost(position(win.after)) && facts.is_best(position(win.after)),
                    "{win:?}"
                );
                assert!(!text::hint(&hint, HintStep::Idea).contains(|c: char| c.is_ascii_digit()));
            }
            None => assert!(is_lost(facts.before) && hint.last_won.is_none()),
        }
        for step in [HintStep::Idea, HintStep::Pair, HintStep::Move] {
            facts.check_all(&text::hint(&hint, step));
        }
        let answer = Quiz::is_it_lost(piles).answer(usize::from(!is_lost(facts.before))).unwrap();
        assert_eq!(answer.tone, Tone::Right);
        facts.check_all(&Feedback::from(answer).words);
    }
}

#[test]
fn a_lost_hint_goes_back_to_the_same_sides_last_win() {
    let last_won = |code| {
        let game = GameRecord::from_code(code).unwrap();
        Hint::for_game(&game).last_won.map(|(moves, it)| (moves, it.in_plain_game().unwrap()))
    };
    assert_eq!(last_won("11,15/L2,R1,R3,B6,R1,B2"), Some((2, Piles::new(9, 14))));
    assert_eq!(last_won("9,14/B1"), None, "only the other side held it");
}

#[test]
fn every_habit_is_true_of_its_blunder_and_only_blunders_have_one() {
    let mut met = Vec::new();
    for what in all_positions().flat_map(PileMove::all_from) {
        let (before, after) = (position(what.before), position(what.after));
        let wins: Vec<_> = options(before).into_iter().filter(|&it| is_lost(it)).collect();
        let way = |(x, y): Position| (x < before.0, y < before.1);
        let one_off = |&win: &Position| {
            way(win) == way(after) && win.0.abs_diff(after.0).max(win.1.abs_diff(after.1)) == 1
        };
        let from_both = |&left: &Position| way(left) == (true, true);
        let expected = [
            (Habit::EqualPiles, after.0 == after.1),
            (Habit::EmptyPile, after.0 == 0 || after.1 == 0),
            (Habit::GapMisused, from_both(&after) && !wins.iter().any(from_both)),
            (Habit::OneOff, wins.iter().any(one_off)),
            (Habit::WrongGapPair, from_both(&after)),
            (
                Habit::MissedBoth,
                super::verdict::fastest_win(what.before)
                    .is_some_and(|it| from_both(&position(it.after))),
            ),
            (Habit::MissedPartner, wins.iter().any(|it| !from_both(it))),
        ];
        let is_blunder = !wins.is_empty() && !is_lost(after);
        let expected = expected.into_iter().find(|&(_, fits)| fits && is_blunder).map(|it| it.0);
        assert_eq!((Habit::behind(what), expected.is_some()), (expected, is_blunder), "{what:?}");
        met.extend(expected.filter(|habit| !met.contains(habit)));
    }
    assert_eq!(met.len(), 7);
}

#[test]
fn whatever_is_played_no_early_lesson_uses_an_idea_or_names_a_pair_that_comes_later() {
    for lesson in [Lesson::Rule, Lesson::Gifts, Lesson::FirstPair, Lesson::FourPairs] {
        let mut said = String::new();
        for (index, step) in lesson.steps().into_iter().enumerate() {
            said += &text::prompt(step.prompt);
            let mut puzzle = match step.exercise {
                Exercise::Coins(puzzle) => puzzle,
                Exercise::Quiz(mut quiz) => {
                    said += &Feedback::from(quiz.answer(0).unwrap()).words;
                    continue;
                }
                _ => continue,
            };
            for first in PileMove::all_from(puzzle.record().start().in_plain_game().unwrap()) {
                for _ in 0..3 {
                    said += &Feedback::from(puzzle.play(first.take))
                        .words
                        .replace(&first.after.to_string(), "it");
                    said.extend(puzzle.reply().map(|it| Feedback::from(it).words));
                    said += &Feedback::from(puzzle.again()).words;
                }
                let Exercise::Coins(fresh) = lesson.steps().remove(index).exercise else { break };
                puzzle = fresh;
            }
        }
        let pairs = ["3 and 5", "5 and 3", "4 and 7", "7 and 4", "6 and 10"];
        let spoilers = pairs.into_iter().filter(|_| lesson < Lesson::Discovery);
        for spoiler in spoilers.chain(["gap", "partner"]) {
            assert!(!said.contains(spoiler), "{lesson:?} says {spoiler}");
        }
    }
}

/// The winning moves of each step on the coins, as L, R and B, the fastest first.
#[test]
fn each_lessons_positions_are_won_in_the_way_that_it_teaches() {
    let ways = |lesson: Lesson| -> Vec<String> {
        let starts = lesson.steps().into_iter().filter_map(|step| match step.exercise {
            Exercise::Coins(puzzle) => {
                Some(position(puzzle.record().start().in_plain_game().unwrap()))
            }
            _ => None,
        });
        let letters = |(x, y)| {
            let mut wins: Vec<_> = options((x, y)).into_iter().filter(|&it| is_lost(it)).collect();
            wins.sort_by_key(|&it| remoteness(it));
            wins.iter()
                .map(|&(i, j)| {
                    if j == y {
                        'L'
                    } else if i == x {
                        'R'
                    } else {
                        'B'
                    }
                })
                .collect()
        };
        starts.map(letters).collect()
    };
    assert_eq!(ways(Lesson::Gap), ["B", "B", "B"]);
    assert_eq!(ways(Lesson::Partner), ["R", "L"]);
    assert_eq!(ways(Lesson::GoldenRatio), ["B"]);
    assert_eq!(ways(Lesson::Fibonacci), ["R"]);
    assert_eq!(ways(Lesson::Par), ["BL", "RBL", "BR"]);
    let avoids_both = options((1, 3)).into_iter().filter(|&(x, y)| x != y && x.min(y) > 0);
    assert_eq!(avoids_both.collect::<Vec<_>>(), [(1, 2)], "as the second lesson's check says");
}
