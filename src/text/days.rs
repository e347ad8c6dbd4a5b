//! Dates, and how a day's deal has gone.

use super::messages::{Argument, key, say};
use crate::game::{Day, DayResult, Mark, Records};

impl From<Day> for Argument {
    fn from(date: Day) -> Self {
        let [_, month, day] = date.parts();
        say!(date, weekday = date.weekday(), month, day).into()
    }
}

impl From<Mark> for key::Mark {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Tried => Self::Tried,
            Mark::Won => Self::Won,
            Mark::WonAtPar => Self::Par,
        }
    }
}

pub(crate) fn day_result(result: Option<DayResult>) -> String {
    let Some(DayResult { mark, tries, on_time }) = result else {
        return say!(day_unplayed).to_owned();
    };
    let late = (mark >= Mark::Won && !on_time).then(|| say!(day_was_late).to_owned());
    super::common::sentences([Some(say!(day_result, mark, tries)), late])
}

/// None until there is one.
pub(crate) fn streak(records: &Records, today: Day) -> Option<String> {
    Some(records.streak(today)).filter(|&days| days > 0).map(|days| say!(streak, days))
}

/// A few lines that name no move. `link` may be a code.
pub(crate) fn shared_day(records: &Records, date: Day, today: Day, link: String) -> String {
    let result = records.day(date);
    let streak = streak(records, today).filter(|_| result.is_some_and(|it| it.on_time));
    let heading = say!(shared_day, date, year = date.parts()[0]);
    let lines = [Some(heading), result.map(|it| day_result(Some(it))), streak, Some(link)];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
