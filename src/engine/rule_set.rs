//! A variant with its parameters.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use super::boards::{Board, Role};
use super::error::{Cause, quote};
use super::line::{Line, Stride};
use super::rules::{LARGEST_ENDING, Rules, Twist};
use super::variants::{CATALOGUE, Parameters, Variant};
use super::{Error, Outcome, Piles};

/// A game to ask about, read from a name such as `wythoff`, `misere` or `terminal:2`.
/// The default is the plain game, `wythoff`. Clones share what has been solved.
#[derive(Clone)]
pub struct RuleSet(Arc<Shared>);

struct Shared {
    variant: &'static Variant,
    numbers: Vec<u32>,
    rules: Box<dyn Rules>,
    strides: Option<Vec<Stride>>,
    why_no_grundy: OnceLock<Option<&'static str>>,
    /// Preferences, by the left pile and then the right.
    solved: Mutex<Vec<Vec<u16>>>,
}

impl RuleSet {
    pub(crate) fn plain() -> &'static Self {
        static PLAIN: LazyLock<RuleSet> = LazyLock::new(|| CATALOGUE[0].usual());
        &PLAIN
    }

    /// `numbers` must be such as the variant's parameters accept.
    pub(super) fn new(variant: &'static Variant, numbers: Vec<u32>) -> Self {
        let rules = (variant.build)(&numbers);
        Self(Arc::new(Shared {
            variant,
            numbers,
            strides: rules.strides(),
            rules,
            why_no_grundy: OnceLock::new(),
            solved: Mutex::default(),
        }))
    }

    pub(crate) fn variant(&self) -> &'static Variant {
        self.0.variant
    }

    pub(crate) fn numbers(&self) -> &[u32] {
        &self.0.numbers
    }

    /// The same variant with other parameters, if they are valid.
    pub(crate) fn with_numbers(&self, numbers: Vec<u32>) -> Option<Self> {
        Some(Self::new(self.variant(), self.variant().parameters.check(numbers)?))
    }

    /// A board keeps one table at a time, so each game on one needs its own.
    pub(crate) fn for_one_game(&self) -> Self {
        match self.board() {
            Some(_) => Self::new(self.variant(), self.numbers().to_vec()),
            None => self.clone(),
        }
    }

    pub(crate) fn board(&self) -> Option<&dyn Board> {
        self.0.rules.board()
    }

    pub(crate) fn check_two_piles(&self) -> Result<(), Error> {
        self.board().map_or(Ok(()), |_| Err(Error(Cause::NotTwoPiles(self.variant().name))))
    }

    /// That of the first mover, where the players want different things.
    pub(crate) fn first_role(&self) -> Option<Role> {
        matches!(self.variant().parameters, Parameters::FirstRole)
            .then(|| Role::BOTH[self.numbers()[0] as usize])
    }

    /// The same game, begun by the other role.
    pub(crate) fn with_roles_swapped(&self) -> Self {
        match self.first_role() {
            Some(_) => Self::new(self.variant(), vec![1 - self.numbers()[0]]),
            None => self.clone(),
        }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.variant() == CATALOGUE[0]
    }

    /// The rule, in a sentence.
    pub(crate) fn sentence(&self) -> String {
        self.variant().parameters.fill_in(self.variant().rule, self.numbers())
    }

    pub(crate) fn twist(&self) -> Twist {
        self.0.rules.twist()
    }

    /// The outcome for a player who faces this, if it ends the game by decree.
    pub(crate) fn ending(&self, piles: Piles) -> Option<Outcome> {
        self.0.rules.ending(piles)
    }

    /// Every position that one move leads to, once and in order. A pass is not among them.
    pub(crate) fn options(&self, piles: Piles) -> Vec<Piles> {
        let mut lines = Vec::new();
        self.lines(piles, &mut lines);
        let mut options: Vec<Piles> = lines.into_iter().flat_map(Line::iter).collect();
        options.sort_unstable();
        options.dedup();
        options
    }

    pub(super) fn allows(&self, before: Piles, after: Piles) -> bool {
        let mut lines = Vec::new();
        self.lines(before, &mut lines);
        lines.into_iter().any(|line| line.holds(after))
    }

    /// Why there are no Grundy values, as a clause, if there are none.
    pub(crate) fn why_no_grundy(&self) -> Option<&'static str> {
        if matches!(self.twist(), Twist::Forbid(_)) {
            return Some("the moves depend on what the opponent forbids");
        }
        let mut endings = Piles::up_to(LARGEST_ENDING).filter_map(|piles| self.ending(piles));
        *self.0.why_no_grundy.get_or_init(|| {
            endings.any(|it| it == Outcome::Win).then_some("the last move can lose")
        })
    }

    pub(super) fn lines(&self, from: Piles, lines: &mut Vec<Line>) {
        lines.clear();
        if self.ending(from).is_none() {
            let strides = self.strides().unwrap_or(&[Stride::LEFT, Stride::RIGHT]);
            lines.extend(strides.iter().filter_map(|stride| stride.line(from)));
            self.0.rules.add_lines(from, lines);
        }
    }

    pub(super) fn strides(&self) -> Option<&[Stride]> {
        self.0.strides.as_deref()
    }

    pub(super) fn definition(&self) -> &dyn Rules {
        &*self.0.rules
    }

    pub(super) fn solved(&self) -> &Mutex<Vec<Vec<u16>>> {
        &self.0.solved
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::plain().clone()
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        (self.variant(), self.numbers()) == (other.variant(), other.numbers())
    }
}

impl Eq for RuleSet {}

/// Reads a name in any case, and any parameters after a colon.
impl FromStr for RuleSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, parameters) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().to_lowercase().replace('è', "e");
        let variant = CATALOGUE.into_iter().find(|variant| variant.name == name);
        let variant = variant.ok_or_else(|| Error(Cause::RuleSet(quote(&name))))?;
        let numbers = variant.parameters.read(parameters);
        Ok(Self::new(
            variant,
            numbers.ok_or_else(|| Error(Cause::Parameters(variant, quote(text.trim()))))?,
        ))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.variant().parameters.write(self.numbers());
        let colon = if parameters.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{parameters}", self.variant().name))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
