//! The words of the games of two piles.

use super::{Telling, Words};
use crate::engine::{
    Blocks, BrokenRule, Endings, IllegalTake, Outcome, Pile, PileGame, PileMove, PilePosition,
    Piles, Source, SpecialMove, Step, Take, shortened, write_take,
};
use crate::game::Player;
use crate::text::common::{any_of, commas, piles, sentences};
use crate::text::messages::{key, say};

/// As [`say!`], for a message that uses `part-taken`. It gives `$take`, `$coins` and `$right`.
macro_rules! say_take {
    ($id:ident, $take:expr $(, $($rest:tt)*)?) => {{
        let [coins, right] = $crate::text::take_numbers($take);
        $crate::text::say!($id, take = $take, coins, right $(, $($rest)*)?)
    }};
}
pub(crate) use say_take;

/// The same for `part-forbidden`.
macro_rules! say_blocks {
    ($id:ident, $blocks:expr $(, $($rest:tt)*)?) => {
        say!($id, blocks = $blocks.count(), takes = few_takes($blocks) $(, $($rest)*)?)
    };
}

/// `$coins` and `$right`. A message uses only those that its kind of take has.
pub(crate) fn take_numbers(take: Take) -> [u32; 2] {
    match take {
        Take::From(_, coins) => [coins, coins],
        Take::Uneven(Piles { left, right }) | Take::Split(Piles { left, right }) => [left, right],
        Take::Pass | Take::Forbid(_) => [0, 0],
    }
}

impl From<Source> for key::Take {
    fn from(source: Source) -> Self {
        match source {
            Source::One(Pile::Left) => Self::Left,
            Source::One(Pile::Right) => Self::Right,
            Source::Both => Self::Both,
        }
    }
}

impl From<Take> for key::Take {
    fn from(take: Take) -> Self {
        match take {
            Take::From(source, _) => source.into(),
            Take::Uneven(_) => Self::Uneven,
            Take::Split(_) => Self::Split,
            // Forbidding has messages of its own. Like a pass, it takes no coin.
            Take::Pass | Take::Forbid(_) => Self::Pass,
        }
    }
}

impl From<Pile> for key::Pile {
    fn from(pile: Pile) -> Self {
        if pile == Pile::Left { Self::Left } else { Self::Right }
    }
}

fn few_takes(blocks: Blocks) -> String {
    any_of(blocks.takes().take(3).map(|take| say_take!(piles_taken, take)))
}

pub(in crate::text) fn moved_and_forbade(who: Player, moved: PileMove, blocks: Blocks) -> String {
    say_take!(
        moved_and_forbade,
        moved.take,
        who,
        after = moved.after,
        blocks = blocks.count(),
        takes = few_takes(blocks)
    )
}

/// For a picture of the position before the take.
pub(crate) fn from_here(who: Player, take: Take) -> String {
    match take {
        Take::Forbid(blocks) => say_blocks!(forbid_from_here, blocks, who),
        _ => say_take!(piles_from_here, take, who),
    }
}

/// Where the moves that would win lead, if none were forbidden.
fn threats(game: &PileGame, at: PilePosition) -> Vec<Piles> {
    let moves = at.moves_of_coins(&game.rules).into_iter();
    moves.filter(|it| game.worth(at, it.take).outcome == Outcome::Win).map(|it| it.after).collect()
}

/// It names the threats if there are no more than so many.
fn what_to_forbid(win: &Step<PileGame>, most_named: usize) -> String {
    match threats(&win.game, win.before) {
        none if none.is_empty() => say!(forbid_longest).to_owned(),
        few if few.len() <= most_named => {
            say!(forbid_these, pairs = any_of(few.into_iter().map(piles)))
        }
        many => say!(forbid_so_many, moves = many.len()),
    }
}

fn ending(last: &Step<PileGame>) -> key::Ending {
    let endings = &last.game.rules.endings;
    match (endings.at(last.after.piles), endings) {
        (Some(Outcome::Win), Endings::Listed(_) | Endings::Typed(_)) => key::Ending::Trap,
        (Some(Outcome::Loss), Endings::Listed(_) | Endings::Typed(_)) => key::Ending::Haven,
        (Some(Outcome::Win), _) => key::Ending::LastCoinLoses,
        (Some(Outcome::Loss), _) => key::Ending::FewEnough,
        (None, _) if last.game.rules.when_stuck == Outcome::Win => key::Ending::NoMoveWins,
        (None, _) if last.after.piles.total() > 0 => key::Ending::NoMove,
        (None, _) => key::Ending::LastCoinWins,
    }
}

impl Words for PileGame {
    fn position(at: PilePosition) -> String {
        piles(at.piles)
    }

    fn label(at: PilePosition) -> String {
        at.piles.figures()
    }

    fn tally(at: PilePosition) -> (&'static str, u32) {
        (say!(piles_coins_left), at.piles.total())
    }

    fn tell(step: &Step<Self>, telling: Telling) -> String {
        let after = step.after.piles;
        match (step.action, telling) {
            (Take::Forbid(blocks), Telling::Order | Telling::ShortOrder) => {
                say_blocks!(forbid_order, blocks)
            }
            (Take::Forbid(blocks), Telling::Brief) => say!(forbid_brief, blocks = blocks.count()),
            (Take::Forbid(blocks), Telling::Played(who)) => {
                say_blocks!(forbid_played, blocks, who, after)
            }
            (Take::Forbid(blocks), Telling::Blunder(who)) => {
                say_blocks!(forbid_blunder, blocks, who, opponent = who.opponent(), after)
            }
            (Take::Forbid(blocks), Telling::Last(who)) => {
                say_blocks!(forbid_last, blocks, who, after)
            }
            (take, Telling::Order) => say_take!(piles_order, take, after),
            (take, Telling::ShortOrder) => say_take!(piles_short_order, take),
            (take, Telling::Brief) => say_take!(piles_brief, take),
            (take, Telling::Played(who)) => say_take!(piles_played, take, who, after),
            (take, Telling::Blunder(who)) => {
                say_take!(piles_blunder, take, who, opponent = who.opponent(), after)
            }
            (take, Telling::Last(who)) => {
                say_take!(piles_last, take, who, after, ending = ending(step))
            }
        }
    }

    fn why_illegal(why: &IllegalTake) -> String {
        illegal_take(why)
    }

    fn how_to_write(&self, _: PilePosition) -> String {
        let special = self.rules.special_moves().map(|special| match special {
            SpecialMove::Uneven => say!(uneven_notation),
            SpecialMove::Split => say!(split_notation),
            SpecialMove::Pass => say!(pass_notation),
            SpecialMove::Forbid(_) => say!(forbid_notation),
        });
        sentences([say!(piles_notation)].into_iter().chain(special).map(str::to_owned))
    }

    fn first_hint(win: &Step<Self>) -> String {
        match win.action {
            Take::Forbid(_) => what_to_forbid(win, 0),
            take => say!(piles_first_hint, take),
        }
    }

    fn second_hint(win: &Step<Self>) -> String {
        match win.action {
            Take::Forbid(_) => what_to_forbid(win, 3),
            Take::Pass => say!(piles_pass_hint, after = win.after.piles),
            _ => say!(aim_for, after = win.after.piles),
        }
    }

    fn why_lost(&self, at: PilePosition) -> String {
        let piles = at.piles;
        match (at.blocks_due(&self.rules), at.forbidden) {
            (Some(most), _) => {
                say!(piles_lost_forbidding, piles, moves = threats(self, at).len(), most)
            }
            (None, Some(_)) => say!(piles_lost_forbidden, piles),
            (None, None) => say!(piles_lost, piles),
        }
    }

    fn after_the_end(number: usize, end: PilePosition) -> String {
        match end.piles.total() {
            0 => say!(code_after_last_coin, number),
            _ => say!(code_after_the_end, number, position = end.piles),
        }
    }

    /// Where several moves are forbidden, each as it would be typed.
    fn unseen_at_a_terminal(at: PilePosition) -> Option<String> {
        let several = at.forbidden.filter(|blocks| blocks.count() > 1)?;
        Some(say!(forbidden_moves, moves = commas(several.takes().map(write_take))))
    }
}

pub(crate) fn illegal_take(why: &IllegalTake) -> String {
    let rule = match *why {
        IllegalTake::NoCoins => return say!(illegal_no_coins).to_owned(),
        IllegalTake::TooMany { pile, holds } => return say!(illegal_too_many, pile, holds),
        IllegalTake::Rule(ref rule) => rule,
    };
    match *rule {
        BrokenRule::GameOver => say!(illegal_game_over).to_owned(),
        BrokenRule::NoSuchTake => say!(illegal_no_such_take).to_owned(),
        BrokenRule::Unequal => say!(illegal_unequal).to_owned(),
        BrokenRule::NoPass => say!(illegal_no_pass).to_owned(),
        BrokenRule::NotByRule { ref rule, before, taken } => {
            let moves = rule.text().split(';').next().unwrap_or_default();
            say!(
                illegal_by_rule,
                i = taken.left,
                j = taken.right,
                x = before.left,
                y = before.right,
                rule = shortened(moves, 60)
            )
        }
        BrokenRule::NoSplit => say!(illegal_no_split).to_owned(),
        BrokenRule::SplitOfOnePile => say!(illegal_split_of_one_pile).to_owned(),
        BrokenRule::NotForbidding => say!(illegal_not_forbidding).to_owned(),
        BrokenRule::ForbidFirst => say!(illegal_forbid_first).to_owned(),
        BrokenRule::Forbidden => say!(illegal_forbidden).to_owned(),
        BrokenRule::SmallerPileAlone => say!(illegal_smaller_pile).to_owned(),
        BrokenRule::EmptiesAPile => say!(illegal_empties_a_pile).to_owned(),
        BrokenRule::LessFromSmaller => say!(illegal_less_from_smaller).to_owned(),

        BrokenRule::SplitTotal(total) => say!(illegal_split_total, total),
        BrokenRule::TooManyForbidden(most) => say!(illegal_too_many_forbidden, most),
        BrokenRule::NotAMultiple(unit) => say!(illegal_not_a_multiple, unit),
        BrokenRule::BelowFloor(floor) => say!(illegal_below_floor, floor),
        BrokenRule::Quotient { old, new, most } if most == old => {
            say!(illegal_quotient_changes, old, new)
        }
        BrokenRule::Quotient { old, new, most } => say!(illegal_quotient_rises, old, new, most),
        BrokenRule::NotInRatios(ref pairs) => {
            let ratios = any_of(pairs.iter().map(|&[first, second]| say!(ratio, first, second)));
            say!(illegal_ratio, ratios)
        }
        BrokenRule::NotCongruent(modulus) => say!(illegal_not_congruent, modulus),
        BrokenRule::NotNearlyEqual { apart, few } => say!(illegal_too_far_apart, apart, few),
        BrokenRule::NoSecondHalf(pile, coins) => say!(illegal_no_second_half, coins, pile),
    }
}
