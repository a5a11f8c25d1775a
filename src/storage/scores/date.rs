//! Calendar dates in UTC, by which daily sprints are chosen and counted.

use std::fmt;
use std::time::Duration;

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
        let (mut year, mut month, mut days) = (1970, 1, self.0);
        while days >= days_in_month(year, month) {
            days -= days_in_month(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        (year, month, days + 1)
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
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
