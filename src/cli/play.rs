//! `hoard-cli play`. It keeps no record, and does not touch the app's save.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::args::Play;
use super::failure::{Done, Failure};
use super::lines::{self, LONGEST_LINE, Lines};
use crate::engine::Take;
use crate::game::{Invitation, Parlour, Pause, Seats, narrate};

const HELP: &str = "Type L, R or B and a number: L2 takes 2 from the left pile, and B1 takes 1 \
    from both. Or type undo, or quit.";

pub(super) fn run(Play { code }: Play) -> Done {
    let mut parlour = Parlour::new(rand::make_rng());
    let Invitation { game, seats } = match code.is_empty() {
        true => Invitation { game: parlour.sitting().game().clone(), seats: None },
        false => Invitation::read(&code.join(" "))?,
    };
    parlour.start_custom(game, seats.unwrap_or(Seats::YOU_FIRST));
    let mut out = io::stdout().lock();
    writeln!(out, "{HELP}\n{}", narrate(parlour.sitting()))?;
    let mut typed = Typed(None);
    while !parlour.sitting().game().is_over() {
        if parlour.tick(Duration::ZERO, Pause::Millis(0)).is_some() {
            writeln!(out, "{}", narrate(parlour.sitting()))?;
            continue;
        }
        if io::stdin().is_terminal() {
            write!(out, "> ")?;
            out.flush()?;
        }
        match typed.next()?.as_deref() {
            None | Some("q" | "quit" | "exit") => break,
            Some(line) => writeln!(out, "{}", respond(&mut parlour, line))?,
        }
    }
    Ok(writeln!(out, "The game's code is {}", parlour.sitting().fragment())?)
}

fn respond(parlour: &mut Parlour, line: &str) -> String {
    match line {
        "" | "?" | "h" | "help" => HELP.to_owned(),
        "u" | "undo" if !parlour.sitting().can_undo() => "There is no move to undo.".to_owned(),
        "u" | "undo" => {
            parlour.undo();
            format!("Back at {}.", parlour.sitting().game().piles())
        }
        _ => match Take::from_notation(line).map(|take| parlour.play(take)) {
            Some(Ok(_)) => narrate(parlour.sitting()),
            Some(Err(refusal)) => refusal.to_string(),
            None => format!("That is not a move. {HELP}"),
        },
    }
}

/// Standard input, which is not touched until the first question has been asked.
struct Typed(Option<Lines>);

impl Typed {
    /// In lower case. There is none once the input ends.
    fn next(&mut self) -> Result<Option<String>, Failure> {
        let unreadable = |error| Failure::Refusal(format!("cannot read the move: {error}"));
        let lines = match &mut self.0 {
            Some(lines) => lines,
            unopened => unopened.insert(Lines::new(io::stdin()).map_err(unreadable)?),
        };
        loop {
            if let Some(line) = lines.next_ready() {
                let too_long = |_| Failure::Refusal(format!("a line is over {LONGEST_LINE} bytes"));
                return Ok(Some(lines::text(line.map_err(too_long)?).trim().to_lowercase()));
            }
            if !lines.fill().map_err(unreadable)? {
                return Ok(None);
            }
        }
    }
}
