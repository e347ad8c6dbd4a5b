//! What just happened, in a sentence or two.

use super::{LiveGame, Played, Side};
use crate::engine::count;

/// It always names the piles, so that a listener can play from it alone.
pub(crate) fn narrate(live: &LiveGame) -> String {
    let told = match (live.last_played(), live.winner()) {
        (None, _) => opening(live),
        (Some(last), Some(winner)) => return ending(live, &last, winner),
        // The machine forbids a moment after it moves, too soon for the move to have been read.
        (Some(Played { by: Side::Machine, what }), None) if what.is_block() => {
            match live.record().moves().iter().nth_back(1) {
                Some(moved) => {
                    format!("The machine {}, and forbade {}.", moved.deed(), what.object())
                }
                None => format!("The machine {}.", what.deed()),
            }
        }
        (Some(Played { by, what }), None) => format!("{} {}.", by.name(), what.deed()),
    };
    let due = live.record().position().two_piles().and_then(|it| it.at.blocks_due(&it.game.rules));
    match due.zip(live.turn()) {
        Some((_, Side::Machine)) | None => told,
        Some((most, by)) => {
            let moves = if most == 1 { "a move".to_owned() } else { format!("up to {most} moves") };
            let who = if by == Side::You { "Now" } else { &format!("{}:", by.name()) };
            format!("{told} {who} forbid {} {moves}.", by.opponent().lower_name())
        }
    }
}

fn opening(live: &LiveGame) -> String {
    let start = live.record().start();
    let first = live.seats().mover(0);
    let is_plain = live.record().rules().is_plain();
    if start.two_piles().is_none() {
        let role = live.role_of(first).map(|role| format!(", as the {}", role.name()));
        let moves = if first == Side::You { "move" } else { "moves" };
        let prospect = match live.favourite() {
            Side::You => " You can win.",
            Side::Machine => " The machine will win.",
            _ => "",
        };
        return format!(
            "{start}. {} {moves} first{}.{prospect}",
            first.name(),
            role.unwrap_or_default()
        );
    }
    match (first, live.favourite() == first) {
        (Side::You, true) if !is_plain => format!("{start}. You move first, and can win."),
        (Side::PlayerOne | Side::PlayerTwo, true) if !is_plain => {
            format!("{start}. {} moves first.", first.name())
        }
        (Side::You, true) => format!("{start}. Your move. Whoever takes the last coin wins."),
        (Side::You, false) => {
            format!("{start} is a losing pair, and it is your move: the machine will win.")
        }
        (Side::Machine, true) => {
            format!("{start}. The machine moves first and will win: a losing start for you.")
        }
        (Side::Machine, false) => {
            format!("{start} is a losing pair, and the machine moves first: you can win.")
        }
        (_, true) => format!("{start}. {} moves first. The last coin wins.", first.name()),
        (_, false) => format!("{start} is a losing pair for {}, who moves first.", first.name()),
    }
}

fn ending(live: &LiveGame, last: &Played, winner: Side) -> String {
    let is_plain = live.record().rules().is_plain();
    let close = match last.what.after().judgement() {
        Some(judgement) => judgement.verdict.to_owned(),
        None => format!("{} {}, {}.", last.by.name(), last.what.deed(), last.what.why_over()),
    };
    match winner {
        Side::You => {}
        _ if is_plain => {
            return format!(
                "{} took {} and won with the last coin.",
                last.by.name(),
                last.what.object()
            );
        }
        _ => return format!("{close} {} won.", winner.name()),
    }
    let moves = count(live.human_moves(), "move");
    let pace = match live.par() {
        Some(_) if live.won_at_par() => format!("You won at par, in {moves}"),
        Some(par) => format!("You won in {moves}; par was {par}"),
        None => format!("You won in {moves}"),
    };
    match live.earnings() {
        _ if !is_plain => format!("{close} {pace}."),
        Some(earned) if live.won_at_par() => format!("{pace}. That earns double: {earned}."),
        Some(earned) => format!("{pace}. That earns {earned}."),
        None => format!("{pace}. This game was unranked."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameRecord, Seats};

    #[test]
    fn tells_each_kind_of_moment() {
        let (you, machine, two) = (Seats::YOU_FIRST, Seats::MACHINE_FIRST, Seats::PLAYER_TWO_FIRST);
        for (code, seats, ranked, words) in [
            ("9,14", you, true, "9 and 14. Your move."),
            ("8,13", you, false, "8 and 13 is a losing pair, and it is your move"),
            ("9,14", machine, false, "a losing start for you"),
            ("8,13", machine, false, "you can win"),
            ("8,13", two, false, "a losing pair for Player 2"),
            ("10,15/R1,L1", you, true, "The machine took 1 from the left pile, leaving 9 and 14."),
            ("3,4/R1,B3", two, false, "Player 1 took 3 from both piles and won"),
            (
                "blocking:2/4,11/X,R2,X,R2,XB2",
                you,
                false,
                "leaving 4 and 7, and forbade taking 2 from both",
            ),
            (
                "altered:w1-2/5,6/B4",
                you,
                false,
                "leaving 1 and 2, which is a trap. The machine won.",
            ),
            ("misere/3,3/B3", two, false, "and the last coin loses. Player 1 won."),
            ("3,3/B3", you, false, "You won at par, in 1 move. This game was unranked."),
            ("3,7/R2,R1,B2,R1,B1", you, true, "You won at par, in 3 moves. That earns double: 20."),
            ("2,2/L1,L1,R2", you, true, "You won in 2 moves; par was 1. That earns 4."),
        ] {
            let told = narrate(&LiveGame::new(GameRecord::from_code(code).unwrap(), seats, ranked));
            assert!(told.contains(words), "{code}: {told}");
        }
    }
}
