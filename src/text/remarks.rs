//! What a lesson or a drill says before an answer, and of one.

use super::advice::{blunder_allows, hint, hint_without_gap, praise, why_it_wins};
use super::common::{commas, piles, sentences};
use super::feedback::Feedback;
use super::games::{illegal_take, say_take};
use super::lessons::decimal;
use super::messages::say;
use crate::coach::{
    Choice, Evidence, Exercise, Filled, LineKind, LineQuestion, Multiple, NumberLine, Remark,
    Response, Tone,
};
use crate::engine::{FibonacciDigits, Pair, PileMove};
use crate::game::Player;

pub(crate) fn invitation(exercise: &Exercise) -> String {
    match exercise {
        Exercise::Coins(puzzle) => say!(invite_coins, piles = puzzle.piles()),
        Exercise::Quiz(_) => say!(invite_quiz).to_owned(),
        Exercise::Sieve(_) => say!(invite_sieve).to_owned(),
        Exercise::Line(_) => say!(invite_line).to_owned(),
        Exercise::Digits(_) => say!(invite_digits).to_owned(),
    }
}

impl From<Response> for Feedback {
    fn from(Response { tone, remark }: Response) -> Self {
        Self { tone, words: words(&remark, tone) }
    }
}

fn words(remark: &Remark, tone: Tone) -> String {
    let took = |who: Player, it: PileMove| {
        say!(full_stop, words = say_take!(piles_played, it.take, who, after = it.after))
    };
    let punished = |reply: PileMove| say_take!(machine_punishes, reply.take, piles = reply.before);
    let judged =
        || if tone == Tone::Right { say!(answer_right) } else { say!(answer_wrong) }.to_owned();
    match *remark {
        Remark::Illegal(ref why) => say!(cannot_be_played, why = illegal_take(why)),
        Remark::WouldLeave(piles, take) => say_take!(would_leave, take, piles),
        Remark::AlreadyTried(take) => say_take!(already_tried, take),
        Remark::YouTook(played) => took(Player::YOU, played),
        Remark::NotSoonest(played) => {
            sentences([took(Player::YOU, played), say!(not_soonest).to_owned()])
        }
        Remark::LastCoin => say!(took_last_coin).to_owned(),
        Remark::Praise(ref it) => praise(it),
        Remark::AtPar(par) => say!(right_at_par, par),
        Remark::MachineFaces(piles) => say!(machine_faces, piles),
        Remark::WinningMove(win) => sentences([judged(), why_it_wins(win)]),
        Remark::MachineWon(reply) => punished(reply),
        Remark::MachineWonWithMore(reply, moves) => {
            sentences([punished(reply), say!(moves_to_go, moves)])
        }
        Remark::EveryMoveLoses(reply, piles, moves) => {
            sentences([punished(reply), say!(all_moves_lose, moves, piles)])
        }
        Remark::Blunder(played) => blunder_allows(played, Player::YOU),
        Remark::MachineTook(reply) => took(Player::YOU.opponent(), reply),
        Remark::Back(position) => say!(back_at, position),
        Remark::BackWithMore(position, moves) => {
            sentences([say!(back_at, position), say!(moves_to_go, moves)])
        }
        Remark::BackWithHint { piles, hint: ref given, step, knows_gap } => {
            let help = if knows_gap { hint(given, step) } else { hint_without_gap(given, step) };
            sentences([say!(back_at, position = piles), help])
        }

        Remark::Quiz(why) => sentences([judged(), evidence(why)]),

        Remark::AlreadyFound(square) => say!(square_already_found, square),
        Remark::Reaches(square, lost) => say!(square_reaches, square, lost),
        Remark::TooSoon(square) => say!(square_too_soon, square),
        Remark::Found { square, is_last } => {
            let found = if square.total() == 0 {
                say!(corner_found, square)
            } else {
                say!(square_found, square)
            };
            sentences([Some(found), (!is_last).then(|| say!(find_the_next).to_owned())])
        }

        Remark::WrongNumber(picked, LineQuestion::PartnerOf(number)) => {
            say!(line_not_partner, picked, number)
        }
        Remark::WrongNumber(picked, LineQuestion::WhereFalls(_)) => say!(line_not_there, picked),
        Remark::RightNumber(picked, filled) => {
            sentences([Some(say!(line_right, picked)), filled.map(conclusion)])
        }

        Remark::Digits(digits) => digits_make(digits),
        Remark::NeighbouringDigits(digits) => {
            sentences([digits_make(digits), say!(digits_neighbours).to_owned()])
        }
        Remark::RightDigits(digits, pair) => sentences([
            Some(judged()),
            Some(digits_make(digits)),
            pair.map(|pair| say!(digits_pair, pair)),
        ]),
    }
}

fn evidence(evidence: Evidence) -> String {
    match evidence {
        Evidence::WonBy(win) => sentences([say!(can_be_won, piles = win.before), why_it_wins(win)]),
        Evidence::PairOfGap(piles) => say!(pair_of_gap, piles, gap = piles.gap()),
        Evidence::WonByTake(win) => {
            say_take!(can_be_won_by, win.take, piles = win.before, after = win.after)
        }
        Evidence::IsAPair(piles) => say!(is_a_pair, piles),
        Evidence::Reach { smaller, needed } => say!(pair_needs, smaller, needed),
        Evidence::Gaps(pair, piles) => {
            say!(two_gaps, pair, pair_gap = pair.gap(), piles, gap = piles.gap())
        }
    }
}

/// Its label, and any key that chooses it.
pub(crate) fn choice(choice: Choice) -> (String, Option<char>) {
    match choice {
        Choice::Yes => (say!(choice_yes).to_owned(), say!(choice_key_yes).chars().next()),
        Choice::No => (say!(choice_no).to_owned(), say!(choice_key_no).chars().next()),
        Choice::Pair(pair) => (piles(pair.both_ways()[0]), None),
    }
}

fn unit(multiple: Multiple) -> &'static str {
    if multiple.is_of_square { "φ²" } else { "φ" }
}

pub(crate) fn line_question(question: LineQuestion) -> String {
    match question {
        LineQuestion::PartnerOf(number) => say!(line_pick_partner, number),
        LineQuestion::WhereFalls(it) => {
            say!(line_where_falls, times = it.times, unit = unit(it), decimal = decimal(it))
        }
    }
}

pub(crate) fn line_label(spot: &Filled) -> String {
    match spot.multiple {
        Some(multiple) => format!("{}{}", multiple.times, unit(multiple)),
        None => say!(line_with, partner = Pair::partner_of(spot.number)),
    }
}

fn conclusion(kind: LineKind) -> String {
    match kind {
        LineKind::Partners => {
            let all = (1..=NumberLine::LENGTH).map(|number| (number, Pair::partner_of(number)));
            let beyond = all.filter(|&(_, partner)| partner > NumberLine::LENGTH);
            say!(
                line_partners_done,
                pairs =
                    commas(beyond.map(|(number, partner)| say!(line_number_with, number, partner)))
            )
        }
        LineKind::MultiplesOfPhi => say!(line_phi_done).to_owned(),
        LineKind::MultiplesOfItsSquare => {
            let pairs = NumberLine::pairs().map(|it| piles(it.both_ways()[0]));
            let pairs = pairs.reduce(|first, second| say!(list_semicolon, first, second));
            say!(line_square_done, pairs = pairs.unwrap_or_default())
        }
    }
}

fn digits_make(digits: FibonacciDigits) -> String {
    let (terms, total): (Vec<_>, u32) =
        (digits.terms().map(|it| it.to_string()).collect(), digits.terms().sum());
    let sum = if terms.len() > 1 {
        format!("{} = {total}", terms.join(" + "))
    } else {
        total.to_string()
    };
    say!(digits_make, digits = digits.to_string(), sum)
}
