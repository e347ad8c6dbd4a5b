//! What the player has achieved in the games that count, and the last games of any kind.

mod days;
mod devices;
mod recent;
mod rivals;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use days::DayResult;
use days::Days;
use devices::ResultsByDevice;
pub(crate) use devices::{MOST_ORIGINS, Origin, Results};
use recent::Recent;
pub(crate) use recent::{BadRecent, MOST_RECENT};
use rivals::Rivalries;
pub(crate) use rivals::WINS_FOR_A_COIN;

use super::{BySize, Daily, Deal, GameId, LiveGame, Opponent};
use crate::engine::{RuleSet, Size};

/// Far more than anyone finishes while an old window or export still holds one of them.
const MOST_CLOSED: usize = 200;

/// The best that a deal has gone. A deal without a mark is unplayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Mark {
    Tried,
    Won,
    WonAtPar,
}

impl Mark {
    pub(super) fn of_win(at_par: bool) -> Self {
        if at_par { Self::WonAtPar } else { Self::Won }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    /// The score of the present run.
    pub(crate) score: u32,
    /// The wins in the present run.
    pub(crate) run: u32,
    pub(crate) best_score: u32,
    pub(crate) longest_run: u32,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

impl Tally {
    fn end_run(&mut self) {
        self.score = 0;
        self.run = 0;
    }

    fn keep_bests_of(&mut self, other: &Self) {
        self.best_score = self.best_score.max(other.best_score);
        self.longest_run = self.longest_run.max(other.longest_run);
        self.wins = self.wins.max(other.wins);
        self.losses = self.losses.max(other.losses);
    }
}

/// Records change only by events, so that two windows can add theirs to the same save.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RecordEvent {
    Won {
        size: Size,
        deal: Deal,
        at_par: bool,
    },
    Lost {
        size: Size,
        deal: Deal,
    },
    WonVariant {
        rules: String,
        deal: String,
        at_par: bool,
    },
    GaveUpRun(Size),
    /// A deal of the plain game was won, or else lost or given up.
    MetRival {
        rival: Opponent,
        is_won: bool,
    },
    TriedDay(Daily, Mark),
    /// So many coins for the hoard.
    Earned(u32),
    /// A game can count no longer, with what it did to the records. Only its first closing counts.
    Closed(GameId, Vec<Self>),
    Finished(LiveGame),
    Erased,
    Imported(Box<Records>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Records {
    /// Tells records that were erased on purpose from records that are merely behind.
    erasures: u32,
    tallies: BySize<Tally>,
    hoard: BTreeMap<Deal, Mark>,
    #[serde(default)]
    origin: Origin,
    /// The part of the tallies' wins and losses that was played elsewhere.
    #[serde(default)]
    imported: ResultsByDevice,
    #[serde(default)]
    recent: Recent,
    /// By the name of the rule set with its parameters, and then by the deal as a code writes it.
    #[serde(default)]
    variants: BTreeMap<String, BTreeMap<String, Mark>>,
    /// The games that can count no longer, the latest last.
    #[serde(default)]
    closed: Vec<GameId>,
    #[serde(default)]
    rivals: Rivalries,
    #[serde(default)]
    days: Days,
    /// The coins won at each origin. They only grow, so the larger count is the later.
    #[serde(default)]
    coins: BTreeMap<Origin, u32>,
}

impl Records {
    pub(super) fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// For records from before there were origins.
    pub(crate) fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn is_closed(&self, game: GameId) -> bool {
        self.closed.contains(&game)
    }

    /// Returns whether it was still open.
    fn close(&mut self, game: GameId) -> bool {
        let was_open = !self.is_closed(game);
        if was_open {
            self.closed.push(game);
            self.closed.drain(..self.closed.len().saturating_sub(MOST_CLOSED));
        }
        was_open
    }

    pub(crate) fn tally(&self, size: Size) -> &Tally {
        &self.tallies[size]
    }

    pub(crate) fn mark(&self, deal: Deal) -> Option<Mark> {
        self.hoard.get(&deal).copied()
    }

    /// How many deals of a size have gone at least this well.
    pub(crate) fn deals_marked(&self, size: Size, least: Mark) -> usize {
        Deal::all(size).iter().filter(|&&deal| self.mark(deal) >= Some(least)).count()
    }

    /// As [`Self::deals_marked`], over every size.
    pub(crate) fn all_deals_marked(&self, least: Mark) -> usize {
        Size::ALL.into_iter().map(|size| self.deals_marked(size, least)).sum()
    }

    pub(super) fn won_under(&self, rules: &RuleSet) -> Option<&BTreeMap<String, Mark>> {
        self.variants.get(&rules.to_string())
    }

    /// How many of a variant's deals have gone at least this well, under any parameters.
    pub(crate) fn variant_deals(&self, name: &str, least: Mark) -> usize {
        let own = self.variants.iter().filter(|(rules, _)| rules.split(':').next() == Some(name));
        own.flat_map(|(_, deals)| deals.values()).filter(|&&mark| mark >= least).count()
    }

    fn raise_variant_mark(&mut self, rules: &str, deal: &str, mark: Mark) {
        let held = self
            .variants
            .entry(rules.to_owned())
            .or_default()
            .entry(deal.to_owned())
            .or_insert(mark);
        *held = mark.max(*held);
    }

    /// All that two windows and two devices join alike.
    fn join_lists(&mut self, other: &Self) {
        self.recent.fill_from(&other.recent);
        self.rivals.join(&other.rivals);
        self.days.join(&other.days);
        for (&origin, &coins) in &other.coins {
            let held = self.coins.entry(origin).or_default();
            *held = coins.max(*held);
        }
        for (rules, deals) in &other.variants {
            deals.iter().for_each(|(deal, &mark)| self.raise_variant_mark(rules, deal, mark));
        }
    }

    pub(crate) fn variants_differ_from(&self, other: &Self) -> bool {
        self.variants != other.variants
    }

    pub(crate) fn rivals_differ_from(&self, other: &Self) -> bool {
        self.rivals != other.rivals
    }

    pub(crate) fn days_differ_from(&self, other: &Self) -> bool {
        self.days != other.days
    }

    /// All the coins that have been won.
    pub(crate) fn coins(&self) -> u32 {
        self.coins.values().fold(0, |sum, &coins| sum.saturating_add(coins))
    }

    /// For records from before coins were counted: each deal that is won earns its coins once.
    /// All such records share an origin, since one of them may hold an import of another.
    pub(crate) fn count_coins(&mut self) {
        if !self.coins.is_empty() {
            return;
        }
        let won = Size::ALL.into_iter().flat_map(Deal::all).filter_map(|&deal| {
            let mark = self.mark(deal).filter(|&mark| mark >= Mark::Won)?;
            Some(deal.earnings(mark == Mark::WonAtPar))
        });
        if let coins @ 1.. = won.sum() {
            self.coins.insert(Origin::default(), coins);
        }
    }

    /// The latest first.
    pub(crate) fn recent_games(&self) -> &[LiveGame] {
        self.recent.games()
    }

    pub(crate) fn scores_differ_from(&self, other: &Self) -> bool {
        self.tallies != other.tallies || self.hoard != other.hoard
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.hoard.is_empty()
            && self.variants.is_empty()
            && self.rivals == Rivalries::default()
            && self.days == Days::default()
            && self.recent_games().is_empty()
            && self.tallies == BySize::default()
    }

    pub(crate) fn apply(&mut self, event: &RecordEvent) {
        match *event {
            RecordEvent::Won { size, deal, at_par } => {
                let tally = &mut self.tallies[size];
                tally.score = tally.score.saturating_add(deal.earnings(at_par));
                tally.run = tally.run.saturating_add(1);
                tally.wins = tally.wins.saturating_add(1);
                tally.best_score = tally.best_score.max(tally.score);
                tally.longest_run = tally.longest_run.max(tally.run);
                self.raise_mark(deal, Mark::of_win(at_par));
            }
            RecordEvent::Lost { size, deal } => {
                let tally = &mut self.tallies[size];
                tally.losses = tally.losses.saturating_add(1);
                tally.end_run();
                self.raise_mark(deal, Mark::Tried);
            }
            RecordEvent::WonVariant { ref rules, ref deal, at_par } => {
                self.raise_variant_mark(rules, deal, Mark::of_win(at_par));
            }
            RecordEvent::GaveUpRun(size) => self.tallies[size].end_run(),
            RecordEvent::MetRival { rival, is_won } => self.rivals.note(rival, is_won),
            RecordEvent::TriedDay(daily, mark) => self.days.note(daily, mark),
            RecordEvent::Earned(coins) => {
                let own = self.coins.entry(self.origin).or_default();
                *own = own.saturating_add(coins);
            }
            RecordEvent::Closed(game, ref results) => {
                if self.close(game) {
                    results.iter().for_each(|result| self.apply(result));
                }
            }
            RecordEvent::Finished(ref live) => self.recent.add(live),
            RecordEvent::Erased => {
                // A count that starts again would pass elsewhere for an old copy of this one.
                let erasures = self.erasures.saturating_add(1);
                let closed = std::mem::take(&mut self.closed);
                *self = Self { erasures, closed, ..Self::new(self.origin.mixed_with(erasures)) };
            }
            RecordEvent::Imported(ref other) => self.import(other),
        }
    }

    /// Raises everything that only ever grows to at least what `other` has.
    /// If only one of the two has seen an erasure, that one stands as it is.
    pub(crate) fn keep_bests_of(&mut self, other: &Self) {
        match self.erasures.cmp(&other.erasures) {
            Ordering::Less => return self.clone_from(other),
            Ordering::Greater => return,
            Ordering::Equal => {}
        }
        for size in Size::ALL {
            self.tallies[size].keep_bests_of(other.tally(size));
        }
        self.imported.raise_to(&other.imported);
        for &game in &other.closed {
            if self.closed.len() < MOST_CLOSED {
                self.close(game);
            }
        }
        self.join_lists(other);
        for (&deal, &mark) in &other.hoard {
            self.raise_mark(deal, mark);
        }
    }

    fn raise_mark(&mut self, deal: Deal, mark: Mark) {
        let held = self.hoard.entry(deal).or_insert(mark);
        *held = mark.max(*held);
    }
}
