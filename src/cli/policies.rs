//! `hoard-cli policies`.

use std::io::{self, Write};

use serde::Serialize;

use super::answers::write_json;
use super::args::{AnswerFormat, Policies};
use super::failure::{Done, Failure};
use crate::engine::RuleSet;
use crate::engine::boards::zeckendorf::Policy;

#[derive(Serialize)]
struct Length {
    policy: &'static str,
    ones: u64,
    moves: u32,
}

pub(super) fn run(rules: Option<&RuleSet>, Policies { ones, format }: Policies) -> Done {
    if let Some(other) = rules.filter(|it| it.variant().name != "zeckendorf") {
        return Err(Failure::Refusal(format!(
            "the policies are for zeckendorf, and not for {other}"
        )));
    }
    let mut out = Vec::from(if format == AnswerFormat::Csv { "policy,ones,moves\n" } else { "" });
    for policy @ Policy { name, .. } in Policy::ALL {
        let moves = policy.game_length(ones)?;
        match format {
            AnswerFormat::Text => {
                writeln!(out, "{name}: {moves} move{}", if moves == 1 { "" } else { "s" })
            }
            AnswerFormat::Json => write_json(&mut out, &Length { policy: name, ones, moves }),
            AnswerFormat::Csv => writeln!(out, "{name},{ones},{moves}"),
        }?;
    }
    Ok(io::stdout().write_all(&out)?)
}
