//! A date on the player's own calendar.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Local, Months, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(NaiveDate);

/// Text that is no date, or not written as `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadDay(pub(crate) String);

impl Day {
    /// The one place that reads the calendar.
    pub(crate) fn today() -> Self {
        Self(Local::now().date_naive())
    }

    pub(crate) fn plus(self, days: i32) -> Self {
        Self(self.0.checked_add_signed(TimeDelta::days(days.into())).unwrap_or(self.0))
    }

    /// From 0, which is Monday.
    pub(crate) fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// Counted from the week of 1 January of the year 1, which was a Monday.
    pub(super) fn week(self) -> u32 {
        (self.0.num_days_from_ce() - 1).div_euclid(7).unsigned_abs()
    }

    pub(crate) fn monday(self) -> Self {
        self.plus(-(self.weekday() as i32))
    }

    /// The year, the month from 1, and the day of the month.
    pub(crate) fn parts(self) -> [u32; 3] {
        [self.0.year().unsigned_abs(), self.0.month(), self.0.day()]
    }

    /// The first of the month that is so many after this one.
    pub(crate) fn first_of_month(self, later: i32) -> Self {
        let (first, months) =
            (self.plus(1 - self.0.day() as i32), Months::new(later.unsigned_abs()));
        let moved = match later {
            ..0 => first.0.checked_sub_months(months),
            _ => first.0.checked_add_months(months),
        };
        moved.map_or(first, Self)
    }
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Self, BadDay> {
        // A short year would be read as it stands, and 26-12-25 is not a day of the year 26.
        let day =
            text.trim().parse().ok().filter(|it: &NaiveDate| (1000..=9999).contains(&it.year()));
        day.map(Self).ok_or_else(|| BadDay(crate::engine::shortened(text, 20)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = BadDay;

    fn try_from(text: String) -> Result<Self, BadDay> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
