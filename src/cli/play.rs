//! `hoard-cli play`. It keeps no record, and does not touch the app's save.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::Asked;
use super::args::Play;
use super::failure::{Done, Failure};
use super::lines::{LONGEST_LINE, Lines};
use super::progress::Progress;
use crate::coach::Tutor;
use crate::engine::{RuleSet, Size, SpecialMove};
use crate::files::encoding;
use crate::game::{CodeError, GameSlots, LiveGame, Opponent, Pause, Seats, SharedGame, can_deal};
use crate::text;

fn help(live: &LiveGame) -> String {
    format!("{} Or type hint, undo or quit.", text::how_to_write(live.record().position()))
}

/// The narration, and whatever else a player would see on the board.
fn news(live: &LiveGame) -> String {
    let position = live.record().position();
    let reason = text::judgement(position).map(|[reason, _]| reason);
    text::sentences([reason, Some(text::narration(live)), text::unseen_at_a_terminal(position)])
}

/// A Small deal, solved, with the player on its winning side.
fn deal(rules: &RuleSet, opponent: Opponent) -> Result<LiveGame, Failure> {
    if !can_deal(rules) {
        let game = rules.two_piles()?;
        game.check_playable()?;
        let most = game.rules.largest_dealt();
        let why = match game.has_a_move_up_to(most) {
            true => {
                format!("no start of up to {most} a pile can be won under {rules}: give a code")
            }
            false => {
                format!("there is no move from any start of up to {most} a pile under {rules}")
            }
        };
        return Err(Failure::Refusal(why));
    }
    let mut slots = GameSlots::new(rand::make_rng());
    slots.open(rules, Size::Small, opponent);
    Progress::new().wait_for(|| slots.solve());
    Ok(LiveGame::new(slots.on_table().record().clone(), slots.on_table().seats(), false))
}

pub(super) fn run(asked: &Asked, Play { code, rival }: Play) -> Done {
    let mut live = if code.is_empty() {
        deal(&asked.usual, rival.unwrap_or_default())?
    } else {
        let SharedGame { game, seats, .. } = asked.read_code(&code)?;
        let seats = seats.unwrap_or(Seats::YOU_FIRST);
        if rival.is_some() && seats.two_players() {
            return Err(CodeError::RivalOfTwoPlayers.into());
        }
        LiveGame::new(game, seats.against(rival.unwrap_or(seats.opponent())), false)
    };
    let mut out = io::stdout().lock();
    // A deal may have given the machine the first move, and so changed the name.
    let named = if code.is_empty() { &asked.usual } else { live.record().rules() };
    if !named.is_plain() {
        writeln!(out, "{named}: {}", text::rule(named))?;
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
    match line {
        "hint" => {
            let (step, hint) = tutor.next_hint(live);
            text::numbered_hint(hint, step)
        }
        "" | "?" | "h" | "help" => help(live),
        "u" | "undo" if !live.can_undo() => "There is no move to undo.".to_owned(),
        "u" | "undo" => {
            live.undo();
            tutor.note_move();
            // A variant's position is more than its piles.
            let position = live.record().position();
            let more = match position
                .two_piles()
                .and_then(|it| it.at.special_moves(&it.game.rules).next())
            {
                Some(SpecialMove::Pass) => " The pass is unused.".to_owned(),
                Some(SpecialMove::Forbid(_)) => format!(" {}", news(live)),
                _ => String::new(),
            };
            format!("Back at {}.{more}", text::position(position))
        }
        _ => match live.record().position().read_move(line).map(|meant| live.play(meant)) {
            Some(Ok(_)) => {
                tutor.note_move();
                news(live)
            }
            Some(Err(refusal)) => text::refusal(&refusal),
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
