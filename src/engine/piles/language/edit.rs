//! Changing a rule by its squares, while the rest of its text stays as it was typed.

use super::rule::Rule;
use super::words::{self, Kind, Token};
use crate::engine::piles::Piles;
use crate::engine::rule_fault::RuleFault;

/// Takes that are allowed or forbidden together, either way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Square(Piles),
    /// Every take in this one's direction.
    Line(Piles),
}

/// A clause that is either there or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Twist {
    Misere,
    Pass,
    Blocking,
}

impl Shape {
    /// The least take of a line, or a square's own.
    fn first(self) -> Piles {
        let (Self::Square(taken) | Self::Line(taken)) = self;
        let divides = |it: &u32| taken.left % it == 0 && taken.right % it == 0;
        let unit = (1..=taken.larger()).rfind(divides).filter(|_| self == Self::Line(taken));
        Piles::new(taken.left / unit.unwrap_or(1), taken.right / unit.unwrap_or(1))
    }

    /// Those that the piles have the coins for.
    fn takes(self, from: Piles) -> impl Iterator<Item = Piles> {
        let (first, most) =
            (self.first(), if let Self::Line(_) = self { from.larger() } else { 1 });
        let takes =
            (1..=most).map(move |times| Piles::new(first.left * times, first.right * times));
        takes.filter(move |&it| from.taken_to(it).is_some())
    }

    fn written(self) -> String {
        match (self, self.first().smaller(), self.first().larger()) {
            (Self::Line(_), 0, _) => "nim".to_owned(),
            (Self::Line(_), 1, 1) => "both".to_owned(),
            (Self::Line(_), a, b) => format!("line({a},{b})"),
            (Self::Square(_), a, b) => format!("jump({a},{b})"),
        }
    }
}

/// The pieces between one word, outside all brackets.
fn pieces(text: &str, word: &'static str) -> Vec<String> {
    let mut depth = 0;
    let is_parting = |token: &Token| {
        depth +=
            i32::from(token.kind == Kind::Word("(")) - i32::from(token.kind == Kind::Word(")"));
        depth == 0 && token.kind == Kind::Word(word)
    };
    words::tokens(text).split(is_parting).filter(|it| !it.is_empty()).map(words::tidied).collect()
}

fn allows(condition: &str, from: Piles, taken: Piles) -> bool {
    Rule::read(condition).is_ok_and(|it| it.allows(from, taken))
}

impl Rule {
    /// By its moves alone, whether or not the game is over there.
    pub(crate) fn allows(&self, from: Piles, taken: Piles) -> bool {
        taken.total() > 0 && self.moves.holds([from.left, from.right, taken.left, taken.right])
    }

    pub(crate) fn depends_on_piles(&self) -> bool {
        self.moves.mentions_a_pile()
    }

    /// Forbids the shape if all of it is allowed from these piles, and otherwise allows it.
    pub(crate) fn toggled(&self, shape: Shape, from: Piles) -> Result<Self, RuleFault> {
        let mut parts = pieces(self.text(), ";");
        let mut choices: Vec<_> = pieces(&parts[0], "or");
        if let Some(place) = choices.iter().position(|it| it == "wythoff") {
            choices.splice(place..=place, ["nim", "both"].map(str::to_owned));
        }
        let mut within: Vec<_> = shape.takes(from).map(|it| Shape::Square(it).written()).collect();
        within.push(shape.written());
        let is_whole = |moves: &str| shape.takes(from).all(|it| allows(moves, from, it));
        let was_allowed = is_whole(&parts[0]);
        choices.retain(|it| !within.contains(it) && it != "jump(0,0)");
        for choice in &mut choices {
            let mut terms = pieces(choice, "and");
            let is_exception = |term: &String| within.iter().any(|it| *term == format!("not {it}"));
            if terms.len() > 1 && !was_allowed {
                terms.retain(|it| !is_exception(it));
            } else if was_allowed && shape.takes(from).any(|it| allows(choice, from, it)) {
                terms.push(format!("not {}", shape.written()));
            }
            *choice = terms.join(" and ");
        }
        choices.retain(|it| !it.is_empty());
        if !was_allowed && !is_whole(&choices.join(" or ")) {
            choices.push(shape.written());
        }
        if ["nim", "both"].iter().all(|it| choices.iter().any(|choice| choice == it)) {
            choices.retain(|it| it != "nim" && it != "both");
            choices.insert(0, "wythoff".to_owned());
        }
        parts[0] = if choices.is_empty() { "jump(0,0)".to_owned() } else { choices.join(" or ") };
        Self::read(&parts.join(";"))
    }

    pub(crate) fn has(&self, twist: Twist) -> bool {
        match twist {
            Twist::Misere => self.clauses.is_misere,
            Twist::Pass => self.clauses.has_pass,
            Twist::Blocking => self.clauses.blocking.is_some(),
        }
    }

    /// A twist that cannot go with this one is dropped.
    pub(crate) fn with_twist_toggled(&self, twist: Twist) -> Result<Self, RuleFault> {
        let (clause, dropped): (_, &[_]) = match twist {
            Twist::Misere => ("misere", &["misere", "blocking"]),
            Twist::Pass => ("pass", &["pass", "blocking"]),
            Twist::Blocking => ("blocking 2", &["misere", "pass", "blocking"]),
        };
        let mut parts = pieces(self.text(), ";");
        parts.retain(|part| !dropped.iter().any(|it| part.starts_with(it)));
        parts.extend((!self.has(twist)).then(|| clause.to_owned()));
        Self::read(&parts.join(";"))
    }
}
