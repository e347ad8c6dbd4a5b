//! The catalogue's games in the language.

use super::language::Rule;
use super::{Endings, PileRules, TakeRule};
use crate::engine::Outcome;

impl PileRules {
    /// There is none for a split, or for more painted cells than a rule has room for.
    pub(crate) fn as_rule(&self) -> Option<Rule> {
        if let Some(rule) = &self.typed {
            return Some(Rule::clone(rule));
        }
        let moves: Vec<_> = self.takes.iter().map(condition).collect::<Option<_>>()?;
        let moves = moves.join(" or ");
        let mut parts = vec![match moves.strip_prefix("nim or both") {
            Some(rest) => format!("wythoff{rest}"),
            None => moves,
        }];
        let word = |outcome| if outcome == Outcome::Loss { "lost" } else { "won" };
        match &self.endings {
            Endings::TotalAtMost(0, Outcome::Win) => parts.push("misere".to_owned()),
            Endings::TotalAtMost(total, outcome) => {
                parts.push(format!("{} x + y <= {total}", word(*outcome)))
            }
            Endings::Listed(cells) => {
                parts.extend([Outcome::Loss, Outcome::Win].into_iter().filter_map(|outcome| {
                    let cells = cells.iter().filter(|it| *it.1 == outcome);
                    let cells: Vec<_> = cells
                        .map(|(it, _)| format!("(x={} and y={})", it.left, it.right))
                        .collect();
                    (!cells.is_empty()).then(|| format!("{} {}", word(outcome), cells.join(" or ")))
                }))
            }
            Endings::None | Endings::Typed(_) => {}
        }
        parts.extend(self.has_pass.then(|| "pass".to_owned()));
        parts.extend(self.forbids.map(|most| format!("blocking {}", most + 1)));
        Rule::read(&parts.join(";")).ok()
    }
}

/// Some count on the rules allowing any take from one pile as well.
fn condition(take: &TakeRule) -> Option<String> {
    const QUOTIENTS: [&str; 2] = ["(max(x,y)-i) div (min(x,y)-i)", "max(x,y) div min(x,y)"];
    let [after, before] = QUOTIENTS;
    Some(match take {
        TakeRule::OnePile => "nim".to_owned(),
        TakeRule::LargerPile => "(j = 0 and x >= y) or (i = 0 and y >= x)".to_owned(),
        TakeRule::Both => "both".to_owned(),
        TakeRule::BothInMultiples(unit) => format!("line({unit},{unit})"),
        TakeRule::BothAboveFloor(floor) => format!("(both and min(x,y) - i >= {floor})"),
        TakeRule::BothNearQuotient(0) => format!("(both and {after} = {before})"),
        TakeRule::BothNearQuotient(change) => format!("(both and {after} <= {before} + {change})"),
        TakeRule::InRatios(pairs) => {
            pairs.iter().map(|[p, q]| format!("line({p},{q})")).collect::<Vec<_>>().join(" or ")
        }
        TakeRule::Congruent(modulus) => format!("(i-j) mod {modulus} = 0"),
        TakeRule::NearlyEqual { apart, few: 1 } => format!("abs(i-j) < {apart}"),
        TakeRule::NearlyEqual { apart, few } => format!("abs(i-j) < {apart} or min(i,j) < {few}"),
        TakeRule::MoreFromSmaller => "(x <= y and i >= j) or (y <= x and j >= i)".to_owned(),
        TakeRule::Split | TakeRule::Jump(_) | TakeRule::Typed(_) => return None,
    })
}
