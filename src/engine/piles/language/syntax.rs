//! What a rule says, as a tree. Long sums and long lists stay flat, so only brackets add depth.

/// The piles are `X` and `Y`, and a move takes `I` and `J` from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variable {
    X,
    Y,
    I,
    J,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Negate,
    Abs,
    Isqrt,
    Phi,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Div,
    Mod,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Number(i64),
    Variable(Variable),
    Apply(Function, Box<Self>),
    /// Worked out from the left.
    Chain(Box<Self>, Vec<(Operator, Self)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Nim,
    Both,
    Jump([i64; 2]),
    Line([i64; 2]),
    Compare(Term, Relation, Term),
    Not(Box<Self>),
    All(Vec<Self>),
    /// With none, it never holds.
    Any(Vec<Self>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::piles) struct Clauses {
    pub(in crate::engine::piles) lost: Vec<Condition>,
    pub(in crate::engine::piles) won: Vec<Condition>,
    pub(in crate::engine::piles) is_misere: bool,
    pub(in crate::engine::piles) has_pass: bool,
    pub(in crate::engine::piles) blocking: Option<u32>,
}

impl Term {
    fn mentions_a_pile(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Variable(it) => matches!(it, Variable::X | Variable::Y),
            Self::Apply(_, term) => term.mentions_a_pile(),
            Self::Chain(first, rest) => {
                first.mentions_a_pile() || rest.iter().any(|(_, it)| it.mentions_a_pile())
            }
        }
    }

    fn size(&self) -> u32 {
        match self {
            Self::Number(_) | Self::Variable(_) => 1,
            Self::Apply(_, term) => 4 + term.size(),
            Self::Chain(first, rest) => {
                rest.iter().map(|(_, it)| 2 + it.size()).sum::<u32>() + first.size()
            }
        }
    }
}

impl Condition {
    pub(super) fn mentions_a_pile(&self) -> bool {
        match self {
            Self::Compare(left, _, right) => left.mentions_a_pile() || right.mentions_a_pile(),
            Self::Not(it) => it.mentions_a_pile(),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(Self::mentions_a_pile),
            _ => false,
        }
    }

    /// About the steps that it takes to work out.
    pub(super) fn size(&self) -> u32 {
        match self {
            Self::Compare(left, _, right) => left.size() + right.size(),
            Self::Not(it) => it.size(),
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::size).sum(),
            _ => 1,
        }
    }

    /// False only where its form shows that every take is from one pile, or equal.
    pub(super) fn may_be_uneven(&self) -> bool {
        use Term::{Number, Variable as Of};
        use Variable::{I, J};
        match self {
            Self::Nim | Self::Both => false,
            Self::Jump([a, b]) | Self::Line([a, b]) => a != b && *a.min(b) > 0,
            Self::Compare(left, Relation::Equal, right) => !matches!(
                (left, right),
                (Of(I | J), Number(0)) | (Number(0), Of(I | J)) | (Of(I), Of(J)) | (Of(J), Of(I))
            ),
            Self::All(parts) => parts.iter().all(Self::may_be_uneven),
            Self::Any(parts) => parts.iter().any(Self::may_be_uneven),
            Self::Compare(..) | Self::Not(_) => true,
        }
    }

    /// The conditions that `or` joins, through any brackets.
    pub(in crate::engine::piles) fn alternatives(&self) -> Vec<&Self> {
        match self {
            Self::Any(parts) => parts.iter().flat_map(Self::alternatives).collect(),
            _ => vec![self],
        }
    }
}
