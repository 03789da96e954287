//! Units of time, and the calendar that says where a week and a fiscal year begin.

use std::fmt;
use std::str::FromStr;

use jiff::Span;
use jiff::civil::{Date, DateTime, Weekday};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// No period is counted in hours.
    Hour,
    Day,
    Week,
    Month,
    Quarter,
    Half,
    Year,
    FiscalYear,
}

const CALENDAR_UNITS: [(Unit, &str); 7] = [
    (Unit::Day, "day"),
    (Unit::Week, "week"),
    (Unit::Month, "month"),
    (Unit::Quarter, "quarter"),
    (Unit::Half, "half"),
    (Unit::Year, "year"),
    (Unit::FiscalYear, "fiscal_year"),
];

impl Unit {
    pub fn months(self) -> Option<i32> {
        match self {
            Self::Hour | Self::Day | Self::Week => None,
            Self::Month => Some(1),
            Self::Quarter => Some(3),
            Self::Half => Some(6),
            Self::Year | Self::FiscalYear => Some(12),
        }
    }

    pub fn shift(self, day: Date, count: i32) -> Option<Date> {
        let span = match self.months() {
            Some(months) => Span::new().try_months(count.checked_mul(months)?),
            None => Span::new().try_days(count.checked_mul(if self == Self::Week { 7 } else { 1 })?),
        };
        day.checked_add(span.ok()?).ok()
    }

    /// Which quarter, half or month of its year `day` lies in, from 1.
    pub fn ordinal(self, day: Date) -> i32 {
        i32::from(day.month() - 1) / self.months().unwrap_or(1) + 1
    }

    /// The first day of the `ordinal`th quarter, half or month of `year`.
    pub fn nth_of(self, year: i16, ordinal: i32) -> Option<Date> {
        let month = ordinal.checked_sub(1)?.checked_mul(self.months()?)?.checked_add(1)?;
        Date::new(year, month.try_into().ok()?, 1).ok()
    }
}

impl FromStr for Unit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = CALENDAR_UNITS.iter().find(|(_, name)| *name == text).map(|(unit, _)| *unit);
        found.ok_or_else(|| format!("`{text}` is no unit; use day, week, month, quarter, half, year or fiscal_year"))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(CALENDAR_UNITS.iter().find(|(unit, _)| unit == self).map_or("hour", |(_, name)| name))
    }
}

/// A part of a date that comes round again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DatePart {
    Hour,
    /// From 1, for Monday.
    Weekday,
    DayOfMonth,
    MonthOfYear,
}

impl DatePart {
    const ALL: [Self; 4] = [Self::Hour, Self::Weekday, Self::DayOfMonth, Self::MonthOfYear];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hour => "hour",
            Self::Weekday => "weekday",
            Self::DayOfMonth => "day_of_month",
            Self::MonthOfYear => "month_of_year",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.name() == name)
    }

    pub fn values(self) -> std::ops::RangeInclusive<i8> {
        match self {
            Self::Hour => 0..=23,
            Self::Weekday => 1..=7,
            Self::DayOfMonth => 1..=31,
            Self::MonthOfYear => 1..=12,
        }
    }

    pub fn of(self, moment: DateTime) -> i8 {
        match self {
            Self::Hour => moment.hour(),
            Self::Weekday => moment.weekday().to_monday_one_offset(),
            Self::DayOfMonth => moment.day(),
            Self::MonthOfYear => moment.month(),
        }
    }
}

/// The first and the last day, both included.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Dates {
    pub from: Option<Date>,
    pub to: Option<Date>,
}

impl Dates {
    pub fn contains(self, day: Date) -> bool {
        self.from.is_none_or(|from| from <= day) && self.to.is_none_or(|to| day <= to)
    }
}

/// What turns a period into days, for one asker in one company.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Calendar {
    pub today: Date,
    pub week_start: Weekday,
    /// A month and a day.
    pub fiscal_year_end: (i8, i8),
}

impl Calendar {
    /// Weeks start on Monday, and the fiscal year is the calendar's.
    pub const fn plain(today: Date) -> Self {
        Self { today, week_start: Weekday::Monday, fiscal_year_end: (12, 31) }
    }

    /// The first day of the unit that holds `day`.
    pub fn start(self, unit: Unit, day: Date) -> Date {
        let start = match (unit, unit.months()) {
            (Unit::Week, _) => Unit::Day.shift(day, -i32::from(day.weekday().since(self.week_start))),
            (Unit::FiscalYear, _) => {
                let mut starts = [0, 1].into_iter().filter_map(|back| self.closing(day.year() - back)?.tomorrow().ok());
                starts.find(|start| *start <= day)
            }
            (_, Some(months)) => Unit::Month.shift(day.first_of_month(), -(i32::from(day.month() - 1) % months)),
            _ => None,
        };
        start.unwrap_or(day)
    }

    /// The last day of the fiscal year that ends in `year`. As in Odoo, 28 February stands for the end of the month.
    fn closing(self, year: i16) -> Option<Date> {
        let (month, day) = self.fiscal_year_end;
        let last = Date::new(year, month, 1).ok()?.last_of_month();
        if day >= last.day() || (month, day) == (2, 28) { Some(last) } else { Date::new(year, month, day).ok() }
    }

    /// The days of the unit that holds `day`.
    pub fn whole(self, unit: Unit, day: Date) -> Option<Dates> {
        let from = self.start(unit, day);
        Some(Dates { from: Some(from), to: Some(unit.shift(from, 1)?.yesterday().ok()?) })
    }

    /// The first day of each unit from the one that holds `from` to the one that holds `to`.
    pub fn starts(self, unit: Unit, from: Date, to: Date) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self.start(unit, from)), move |start| unit.shift(*start, 1))
            .take_while(move |start| *start <= to)
    }

    /// How many units of `dates` have begun by today, a part unit counting as its fraction.
    pub fn count(self, unit: Unit, dates: Dates) -> Option<f64> {
        let (from, to) = (dates.from?, dates.to.map_or(self.today, |to| to.min(self.today)));
        let days = |from, to| (days_between(from, to) + 1).max(0) as f64;
        let fraction = |start| {
            let end = self.whole(unit, start)?.to?;
            Some(days(from.max(start), to.min(end)) / days(start, end))
        };
        self.starts(unit, from, to).map(fraction).sum()
    }
}

pub(crate) fn days_between(from: Date, to: Date) -> i64 {
    from.duration_until(to).as_hours() / 24
}
