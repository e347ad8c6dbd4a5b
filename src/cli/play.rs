//! `hoard-cli play`. It keeps no record, and does not touch the app's save.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::Asked;
use super::args::Play;
use super::failure::{Done, Failure};
use super::lines::{LONGEST_LINE, Lines};
use super::progress::Progress;
use crate::coach::Tutor;
use crate::engine::{Spot, Take, Twist};
use crate::files::encoding;
use crate::game::{
    Invitation, Parlour, Pause, Seats, Size, can_deal, how_to_write, narrate, notation, sentence,
};

fn help(parlour: &Parlour) -> String {
    if parlour.rules().board().is_some() {
        return format!(
            "{} Or type hint, undo or quit.",
            sentence(&how_to_write(parlour.sitting().game().spot()))
        );
    }
    let special = match parlour.rules().twist() {
        Twist::None | Twist::Forbid(0) => "",
        Twist::Uneven => " B1-2 takes 1 from the left and 2 from the right.",
        Twist::Split => " S1-2 is the split that leaves 1 and 2.",
        Twist::Pass => " P is the pass.",
        Twist::Forbid(_) => " XL2 forbids L2, XL2 XB1 forbids two moves, and X forbids none.",
    };
    format!(
        "Type L, R or B and a number: L2 takes 2 from the left pile, and B1 takes 1 from both.{special} \
         Or type hint, undo or quit."
    )
}

/// The narration, and where several moves are forbidden, each as it would be typed.
fn news(parlour: &Parlour) -> String {
    if let Spot::Shadow(shadow) = parlour.sitting().game().spot() {
        let told = narrate(parlour.sitting());
        return match shadow.is_finished() {
            true => format!("{} {told}", shadow.reason()),
            false => format!("{told} The diagram is {}.", Spot::Shadow(shadow).spaced()),
        };
    }
    let several = parlour.sitting().game().situation().forbidden.filter(|it| it.count() > 1);
    let list = several.map(|it| it.takes().map(notation).collect::<Vec<_>>().join(", "));
    narrate(parlour.sitting()) + &list.map(|it| format!(" Forbidden: {it}.")).unwrap_or_default()
}

pub(super) fn run(asked: &Asked, Play { code }: Play) -> Done {
    let mut parlour = Parlour::new(rand::make_rng());
    let rules = &asked.usual;
    if code.is_empty() && !rules.is_plain() {
        if !can_deal(rules) {
            return Err(Failure::Refusal(format!(
                "no start of up to 99 a pile can be won under {rules}: give a code"
            )));
        }
        parlour.open_variant(rules, Size::Small);
        Progress::new().wait_for(|| parlour.prepare());
    }
    let Invitation { game, seats } = match code.is_empty() {
        true => Invitation {
            game: parlour.sitting().game().clone(),
            seats: Some(parlour.sitting().seats()),
        },
        false => asked.read_code(&code)?,
    };
    parlour.start_custom(game, seats.unwrap_or(Seats::YOU_FIRST));
    let mut out = io::stdout().lock();
    if !parlour.rules().is_plain() {
        // A deal may have given the machine the first move, and so changed the name.
        let named = if code.is_empty() { rules } else { parlour.rules() };
        writeln!(out, "{named}: {}", named.sentence())?;
    }
    writeln!(out, "{}\n{}", help(&parlour), news(&parlour))?;
    let (mut typed, mut tutor) = (Typed(None), Tutor::default());
    while !parlour.sitting().game().is_over() {
        if parlour.tick(Duration::ZERO, Pause::Millis(0)).is_some() {
            writeln!(out, "{}", news(&parlour))?;
            continue;
        }
        if io::stdin().is_terminal() {
            write!(out, "> ")?;
            out.flush()?;
        }
        match typed.next()?.as_deref() {
            None | Some("q" | "quit" | "exit") => break,
            Some(line) => writeln!(out, "{}", respond(&mut parlour, &mut tutor, line))?,
        }
    }
    Ok(writeln!(out, "The game's code is {}", parlour.sitting().fragment())?)
}

fn respond(parlour: &mut Parlour, tutor: &mut Tutor, line: &str) -> String {
    if line != "hint" {
        tutor.note_move();
    }
    match line {
        "hint" => {
            tutor.next_hint(parlour.sitting().game(), false);
            tutor.hint_words(parlour.sitting()).unwrap_or_default()
        }
        "" | "?" | "h" | "help" => help(parlour),
        "u" | "undo" if !parlour.sitting().can_undo() => "There is no move to undo.".to_owned(),
        "u" | "undo" => {
            parlour.undo();
            // A variant's position is more than its piles.
            let game = parlour.sitting().game();
            let more = match game.situation().rules.twist() {
                Twist::Pass => " The pass is unused.".to_owned(),
                Twist::Forbid(1..) => format!(" {}", news(parlour)),
                _ => String::new(),
            };
            format!("Back at {}.{more}", game.spot())
        }
        _ => match Take::from_notation(line, parlour.sitting().game())
            .map(|take| parlour.play(take))
        {
            Some(Ok(_)) => news(parlour),
            Some(Err(refusal)) => refusal.to_string(),
            None => format!("That is not a move. {}", help(parlour)),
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
                return Ok(Some(
                    encoding::line_text(line.map_err(too_long)?).trim().to_lowercase(),
                ));
            }
            if !lines.fill().map_err(unreadable)? {
                return Ok(None);
            }
        }
    }
}
