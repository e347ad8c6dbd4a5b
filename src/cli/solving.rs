//! Solving one position for `solve` and its batches.

use std::cmp::Reverse;

use super::answers::{Answers, Solved, Written};
use super::failure::Done;
use super::progress::Progress;
use crate::engine::boards::{Board, read_row};
use crate::engine::{
    Answer, Moment, Natural, Number, Outcome, Position, RuleSet, Situation, Solution,
};

pub(super) fn plain<N: Written + Natural>(answer: &Answer<N>, answers: &mut Answers) -> Done {
    Ok(answers.add(Solved {
        position: &answer.piles,
        outcome: answer.outcome,
        remoteness: &answer.remoteness,
        best: answer.best(),
        wins: answer.winning(),
        is_forbidding: false,
    })?)
}

/// All that the rules can say of a position.
pub(super) fn two_piles(rules: &RuleSet, position: &Position, answers: &mut Answers) -> Done {
    let piles = position.within(rules.reach() - 1).filter(|_| !position.passed);
    if let Some(piles) = piles.filter(|&it| !rules.has_solved(it)) {
        let mut progress = Progress::new();
        rules.fill_table(piles, |percent| progress.share(percent.into(), 100));
    }
    let is_forbidding = piles.is_some_and(|it| Situation::new(rules, it).blocks_due().is_some());
    match rules.solve(position) {
        Ok(solution) => add_solution(position, &solution, is_forbidding, answers),
        Err(fault) => {
            let outcome = rules.outcome_by_formula(position).ok_or(fault)?;
            Ok(answers.add_outcome(&position.to_string(), outcome)?)
        }
    }
}

pub(super) fn add_solution(
    position: &Position,
    solution: &Solution,
    is_forbidding: bool,
    answers: &mut Answers,
) -> Done {
    Ok(answers.add(Solved {
        position,
        outcome: solution.outcome(),
        remoteness: solution.remoteness(),
        best: solution.best_move().as_ref(),
        wins: solution.winning_moves().iter(),
        is_forbidding,
    })?)
}

pub(super) fn on_board(
    rules: &RuleSet,
    board: &dyn Board,
    text: &str,
    answers: &mut Answers,
) -> Done {
    match board.read(text) {
        Ok(spot) => moment(Moment::new(rules, spot), answers),
        Err(fault) => {
            let numbers = read_row(text).unwrap_or_default();
            let outcome = board.outcome_by_formula(&numbers).ok_or(fault)?;
            let numbers: Vec<_> = numbers.iter().map(Number::decimal).collect();
            Ok(answers.add_outcome(&numbers.join(" "), outcome)?)
        }
    }
}

pub(super) fn moment(moment: Moment, answers: &mut Answers) -> Done {
    Progress::new().wait_for(|| moment.prepare());
    let (value, mut moves) = (moment.value(), moment.moves());
    moves.sort_by_cached_key(|&it| Reverse(moment.worth(it).preference()));
    let mut wins = Vec::new();
    for win in moves.iter().filter(|&&it| moment.worth(it).outcome == Outcome::Win) {
        wins.extend(Some(win.after.spaced()).filter(|it| !wins.contains(it)));
    }
    Ok(answers.add(Solved {
        position: &moment.spot.spaced(),
        outcome: value.outcome,
        remoteness: &u64::from(value.remoteness),
        best: moves.first().map(|it| it.after.spaced()).as_ref(),
        wins: wins.iter(),
        is_forbidding: false,
    })?)
}
