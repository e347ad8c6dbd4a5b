//! The language in which people type rules of their own.

mod compile;
mod edit;
mod ending_rows;
mod evaluate;
mod far_out;
mod fault;
mod grammar;
mod moves;
mod rule;
mod syntax;
mod words;
mod write;

pub(crate) use edit::{Shape, Twist};
pub(in crate::engine) use far_out::Ray;
pub(crate) use fault::{Expected, Problem, RuleFault};
pub(super) use moves::TypedMoves;
pub(crate) use rule::{DEEPEST_BRACKETS, LARGEST_VALUE, LONGEST_RULE, MOST_BLOCKING, Rule};
pub(super) use syntax::Condition;
