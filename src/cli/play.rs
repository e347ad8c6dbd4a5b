//! `hoard-cli play`. It keeps no record, and does not touch the app's save.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::Asked;
use super::args::Play;
use super::failure::{Done, Failure};
use super::lines::{LONGEST_LINE, Lines};
use super::progress::Progress;
use crate::coach::Tutor;
use crate::engine::{RuleSet, Spot, Take, Twist};
use crate::files::encoding;
use crate::game::{
    GameSlots, LiveGame, Pause, Seats, SharedGame, Size, can_deal, how_to_write, narrate, notation,
    sentence,
};

fn help(live: &LiveGame) -> String {
    if live.record().rules().board().is_some() {
        return format!(
            "{} Or type hint, undo or quit.",
            sentence(&how_to_write(live.record().spot()))
        );
    }
    let special = match live.record().rules().twist() {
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
fn news(live: &LiveGame) -> String {
    if let Spot::Shadow(shadow) = live.record().spot() {
        let told = narrate(live);
        return match shadow.is_finished() {
            true => format!("{} {told}", shadow.reason()),
            false => format!("{told} The diagram is {}.", Spot::Shadow(shadow).spaced()),
        };
    }
    let several = live.record().situation().forbidden.filter(|it| it.count() > 1);
    let list = several.map(|it| it.takes().map(notation).collect::<Vec<_>>().join(", "));
    narrate(live) + &list.map(|it| format!(" Forbidden: {it}.")).unwrap_or_default()
}

/// A Small deal, solved, with the player on its winning side.
fn deal(rules: &RuleSet) -> Result<LiveGame, Failure> {
    if !can_deal(rules) {
        let why = format!("no start of up to 99 a pile can be won under {rules}: give a code");
        return Err(Failure::Refusal(why));
    }
    let mut slots = GameSlots::new(rand::make_rng());
    slots.open(rules, Size::Small);
    Progress::new().wait_for(|| slots.solve());
    Ok(LiveGame::new(slots.on_table().record().clone(), slots.on_table().seats(), false))
}

pub(super) fn run(asked: &Asked, Play { code }: Play) -> Done {
    let mut live = if code.is_empty() {
        deal(&asked.usual)?
    } else {
        let SharedGame { game, seats } = asked.read_code(&code)?;
        LiveGame::new(game, seats.unwrap_or(Seats::YOU_FIRST), false)
    };
    let mut out = io::stdout().lock();
    // A deal may have given the machine the first move, and so changed the name.
    let named = if code.is_empty() { &asked.usual } else { live.record().rules() };
    if !named.is_plain() {
        writeln!(out, "{named}: {}", named.sentence())?;
    }
    writeln!(out, "{}\n{}", help(&live), news(&live))?;
    let (mut typed, mut tutor, mut rng) = (Typed(None), Tutor::default(), rand::rng());
    while !live.record().is_over() {
        if live.advance(Duration::ZERO, Pause::Millis(0), &mut rng).is_some() {
            writeln!(out, "{}", news(&live))?;
            continue;
        }
        if io::stdin().is_terminal() {
            write!(out, "> ")?;
            out.flush()?;
        }
        match typed.next()?.as_deref() {
            None | Some("q" | "quit" | "exit") => break,
            Some(line) => writeln!(out, "{}", respond(&mut live, &mut tutor, line))?,
        }
    }
    Ok(writeln!(out, "The game's code is {}", live.fragment())?)
}

fn respond(live: &mut LiveGame, tutor: &mut Tutor, line: &str) -> String {
    if line != "hint" {
        tutor.note_move();
    }
    match line {
        "hint" => {
            tutor.next_hint(live.record(), false);
            tutor.hint_words(live).unwrap_or_default()
        }
        "" | "?" | "h" | "help" => help(live),
        "u" | "undo" if !live.can_undo() => "There is no move to undo.".to_owned(),
        "u" | "undo" => {
            live.undo();
            // A variant's position is more than its piles.
            let game = live.record();
            let more = match game.situation().rules.twist() {
                Twist::Pass => " The pass is unused.".to_owned(),
                Twist::Forbid(1..) => format!(" {}", news(live)),
                _ => String::new(),
            };
            format!("Back at {}.{more}", game.spot())
        }
        _ => match Take::from_notation(line, live.record()).map(|take| live.play(take)) {
            Some(Ok(_)) => news(live),
            Some(Err(refusal)) => refusal.to_string(),
            None => format!("That is not a move. {}", help(live)),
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
