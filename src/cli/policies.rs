//! `hoard-cli policies`.

use std::io::{self, Write};

use super::args::{AnswerFormat, Policies};
use super::failure::Done;
use crate::engine::boards::Policy;
use crate::game::count;

pub(super) fn run(Policies { ones, format }: Policies) -> Done {
    let mut out = Vec::from(if format == AnswerFormat::Csv { "policy,ones,moves\n" } else { "" });
    for policy @ Policy { name, .. } in Policy::ALL {
        let moves = policy.game_length(ones)?;
        match format {
            AnswerFormat::Text => writeln!(out, "{name}: {}", count(moves as usize, "move")),
            AnswerFormat::Json => {
                writeln!(out, r#"{{"policy":"{name}","ones":{ones},"moves":{moves}}}"#)
            }
            AnswerFormat::Csv => writeln!(out, "{name},{ones},{moves}"),
        }?;
    }
    Ok(io::stdout().write_all(&out)?)
}
