//! How a command ends badly.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::engine::Error;
use crate::game::CodeError;
use crate::text;

pub(super) type Done = Result<(), Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    Refusal(String),
    /// Of writing the answers.
    Output(io::Error),
    /// Each fault has had its own line.
    Reported,
}

impl Failure {
    pub(super) fn of_file(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::Refusal(format!("cannot {verb} {}: {error}", path.display()))
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            // The reader, `head` perhaps, has all that it wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => tell(format_args!("error: cannot write the output: {error}")),
            Self::Refusal(why) => tell(format_args!("error: {why}")),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if nobody listens.
pub(super) fn tell(message: impl Display) {
    io::stderr().write_all(format!("{message}\n").as_bytes()).ok();
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refusal(error.to_string())
    }
}

impl From<CodeError> for Failure {
    fn from(error: CodeError) -> Self {
        Self::Refusal(text::code_error(&error))
    }
}
