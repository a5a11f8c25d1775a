//! Calendar dates in UTC, by which daily sprints are chosen and counted.

use std::fmt;
use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate, TimeDelta};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A day, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(pub(super) u32);

impl Date {
    /// The last day of the year 9999, which stands for any later date on a clock that is badly wrong.
    const LAST: Self = Self(2_932_896);

    /// The date at this time since the start of 1970.
    pub(crate) fn at(unix_time: Duration) -> Self {
        Self(u32::try_from(unix_time.as_secs() / SECONDS_PER_DAY).unwrap_or(u32::MAX)).min(Self::LAST)
    }

    pub(crate) fn days_since_1970(self) -> u32 {
        self.0
    }

    pub(super) fn day_before(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// The year, the month from 1 and the day from 1, in the Gregorian calendar.
    pub(crate) fn year_month_day(self) -> (u32, u32, u32) {
        let date = self.in_calendar();
        (date.year().unsigned_abs(), date.month(), date.day())
    }

    fn in_calendar(self) -> NaiveDate {
        DateTime::UNIX_EPOCH.date_naive() + TimeDelta::days(self.min(Self::LAST).0.into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_calendar().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_change_at_midnight_and_follow_the_rules_for_leap_years() {
        let expected = [
            (0, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (951_868_800, "2000-03-01"),
            (1_798_761_599, "2026-12-31"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-12-31"),
        ];
        for (seconds, date) in expected {
            assert_eq!(Date::at(Duration::from_secs(seconds)).to_string(), date);
        }
    }
}
