//! What just happened, in a sentence or two.

use super::{Played, Side, Sitting};

/// "1 move", "2 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// It always names the piles, so that a listener can play from it alone.
pub(crate) fn narrate(sitting: &Sitting) -> String {
    match sitting.last_played() {
        None => opening(sitting),
        Some(last) if sitting.game().is_over() => ending(sitting, last),
        Some(Played { by, what }) => {
            format!("{} took {}, leaving {}.", by.name(), what.take, what.after)
        }
    }
}

fn opening(sitting: &Sitting) -> String {
    let start = sitting.game().start();
    let first = sitting.seats().mover(0);
    match (first, sitting.favourite() == first) {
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

fn ending(sitting: &Sitting, last: Played) -> String {
    if last.by != Side::You {
        return format!("{} took {} and won with the last coin.", last.by.name(), last.what.take);
    }
    let moves = count(sitting.human_moves(), "move");
    let pace = match sitting.par() {
        Some(_) if sitting.won_at_par() => format!("You won at par, in {moves}"),
        Some(par) => format!("You won in {moves}; par was {par}"),
        None => format!("You won in {moves}"),
    };
    match sitting.earnings() {
        Some(earned) if sitting.won_at_par() => format!("{pace}. That earns double: {earned}."),
        Some(earned) => format!("{pace}. That earns {earned}."),
        None => format!("{pace}. This game was unranked."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Seats};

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
            ("3,3/B3", you, false, "You won at par, in 1 move. This game was unranked."),
            ("3,7/R2,R1,B2,R1,B1", you, true, "You won at par, in 3 moves. That earns double: 20."),
            ("2,2/L1,L1,R2", you, true, "You won in 2 moves; par was 1. That earns 4."),
        ] {
            let told = narrate(&Sitting::new(Game::from_code(code).unwrap(), seats, ranked));
            assert!(told.contains(words), "{code}: {told}");
        }
    }
}
