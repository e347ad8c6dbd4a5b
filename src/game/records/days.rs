//! How each day's deal has gone. No clock is read here, so a wrong one can erase nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mark, Records};
use crate::game::{Daily, Day};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DayResult {
    pub(crate) mark: Mark,
    /// Up to the first that was won at par.
    pub(crate) tries: u32,
    /// Won by a try that began on its day.
    pub(crate) on_time: bool,
}

const UNTRIED: DayResult = DayResult { mark: Mark::Tried, tries: 0, on_time: false };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Days(BTreeMap<Day, DayResult>);

impl Days {
    pub(super) fn note(&mut self, daily: Daily, mark: Mark) {
        let it = self.0.entry(daily.day).or_insert(UNTRIED);
        it.tries = it.tries.saturating_add((it.mark < Mark::WonAtPar).into());
        it.mark = it.mark.max(mark);
        it.on_time |= mark >= Mark::Won && !daily.is_late;
    }

    /// The better result stands, with the tries that it took.
    pub(super) fn join(&mut self, other: &Self) {
        for (&day, theirs) in &other.0 {
            let ours = self.0.entry(day).or_insert(UNTRIED);
            (ours.mark, ours.tries) = (ours.mark, ours.tries).max((theirs.mark, theirs.tries));
            ours.on_time |= theirs.on_time;
        }
    }
}

impl Records {
    pub(crate) fn day(&self, day: Day) -> Option<DayResult> {
        self.days.0.get(&day).copied()
    }

    /// The days in a row that were won on time. Today may still be open, and after a journey west
    /// tomorrow may be won already.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let is_kept = |day: &Day| self.day(*day).is_some_and(|it| it.on_time);
        let run = |from, by| {
            std::iter::successors(Some(from), move |day: &Day| Some(day.plus(by)))
                .take_while(is_kept)
        };
        run(today.plus(-1), -1).chain(run(today, 1)).count()
    }
}
