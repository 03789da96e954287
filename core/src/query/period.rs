//! Periods as people say them, and the days that they come to.

use std::fmt;
use std::str::FromStr;

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::written_as_text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// Only ever an amount of time: no period is counted in hours.
    Hour,
    Day,
    Week,
    Month,
    Quarter,
    Half,
    Year,
}

const CALENDAR_UNITS: [(Unit, &str); 6] = [
    (Unit::Day, "day"),
    (Unit::Week, "week"),
    (Unit::Month, "month"),
    (Unit::Quarter, "quarter"),
    (Unit::Half, "half"),
    (Unit::Year, "year"),
];

impl Unit {
    pub fn months(self) -> Option<i32> {
        match self {
            Self::Hour | Self::Day | Self::Week => None,
            Self::Month => Some(1),
            Self::Quarter => Some(3),
            Self::Half => Some(6),
            Self::Year => Some(12),
        }
    }

    /// The first day of the unit that holds `day`. Weeks start on Monday.
    pub fn start(self, day: Date) -> Date {
        let back = match (self, self.months()) {
            (Self::Week, _) => Self::Day.shift(day, -i32::from(day.weekday().to_monday_zero_offset())),
            (_, Some(months)) => Self::Month.shift(day.first_of_month(), -(i32::from(day.month() - 1) % months)),
            _ => None,
        };
        back.unwrap_or(day)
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

    fn whole(self, day: Date) -> Option<Dates> {
        let from = self.start(day);
        Some(Dates { from: Some(from), to: Some(self.shift(from, 1)?.yesterday().ok()?) })
    }
}

impl FromStr for Unit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = CALENDAR_UNITS.iter().find(|(_, name)| *name == text).map(|(unit, _)| *unit);
        found.ok_or_else(|| format!("`{text}` is no unit; use day, week, month, quarter, half or year"))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(CALENDAR_UNITS.iter().find(|(unit, _)| unit == self).map_or("hour", |(_, name)| name))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Period {
    All,
    /// A whole calendar unit, counted from the current one.
    Relative(Unit, i32),
    /// So many units ending today, if negative; starting today, if positive.
    Rolling(Unit, i32),
    /// From the start of the current unit until today.
    ToDate(Unit),
    /// The calendar unit that holds this day.
    Fixed(Unit, Date),
    /// From the start of one until the end of the other. `All` leaves that side open.
    Between(Box<Period>, Box<Period>),
}

/// The first and the last day, both included.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Dates {
    pub from: Option<Date>,
    pub to: Option<Date>,
}

impl Period {
    pub const TODAY: Self = Self::Relative(Unit::Day, 0);

    /// Whether it names days that stay the same as time passes.
    pub fn is_fixed(&self) -> bool {
        match self {
            Self::Between(from, to) => from.is_fixed() || to.is_fixed(),
            other => matches!(other, Self::Fixed(..)),
        }
    }

    pub fn between(from: Self, to: Self) -> Self {
        Self::Between(Box::new(from), Box::new(to))
    }

    pub fn days(from: Option<Date>, to: Option<Date>) -> Self {
        let end = |day: Option<Date>| day.map_or(Self::All, |day| Self::Fixed(Unit::Day, day));
        Self::between(end(from), end(to))
    }

    /// `None` if the period ends before it starts, or lies off the calendar.
    pub fn dates(&self, today: Date) -> Option<Dates> {
        let dates = match self {
            Self::All => Dates::default(),
            Self::Relative(unit, offset) => unit.whole(unit.shift(unit.start(today), *offset)?)?,
            Self::Rolling(unit, count @ ..0) => {
                Dates { from: Some(unit.shift(today, *count)?.tomorrow().ok()?), to: Some(today) }
            }
            Self::Rolling(unit, count) => Dates { from: Some(today), to: Some(unit.shift(today, *count)?) },
            Self::ToDate(unit) => Dates { from: Some(unit.start(today)), to: Some(today) },
            Self::Fixed(unit, day) => unit.whole(*day)?,
            Self::Between(from, to) => Dates { from: from.dates(today)?.from, to: to.dates(today)?.to },
        };
        let sane = |day: Option<Date>| day.is_none_or(|day| (1000..9000).contains(&day.year()));
        let ordered = dates.from.zip(dates.to).is_none_or(|(from, to)| from <= to);
        (ordered && sane(dates.from) && sane(dates.to)).then_some(dates)
    }

    /// The same stretch, `count` units later.
    pub fn shifted(&self, unit: Unit, count: i32, today: Date) -> Option<Self> {
        match self {
            Self::Relative(own, offset) if *own == unit => Some(Self::Relative(unit, offset.checked_add(count)?)),
            Self::Relative(own, _) | Self::Fixed(own, _) => {
                Some(Self::Fixed(*own, own.start(unit.shift(self.dates(today)?.from?, count)?)))
            }
            _ => {
                let Dates { from, to } = self.dates(today)?;
                // Shifting the day after keeps the end of a month at the end of a month.
                let to = unit.shift(to?.tomorrow().ok()?, count)?.yesterday().ok()?;
                Some(Self::days(Some(unit.shift(from?, count)?), Some(to)))
            }
        }
    }

    /// The like period just before this one.
    pub fn previous(&self, today: Date) -> Option<Self> {
        match self {
            Self::Relative(unit, _) | Self::Fixed(unit, _) | Self::ToDate(unit) => self.shifted(*unit, -1, today),
            Self::Rolling(unit, count) => self.shifted(*unit, -count.abs(), today),
            Self::All | Self::Between(..) => None,
        }
    }
}

impl Dates {
    /// How many units of the period have begun by `today`, a part unit counting as its fraction.
    pub fn count(self, unit: Unit, today: Date) -> Option<f64> {
        let (from, to) = (self.from?, self.to.map_or(today, |to| to.min(today)));
        let days = |from: Date, to: Date| from.duration_until(to).as_hours() as f64 / 24.0 + 1.0;
        let mut count = 0.0;
        let mut day = from;
        while day <= to {
            let whole = unit.whole(day)?;
            count += days(day, whole.to?.min(to)) / days(whole.from?, whole.to?);
            day = whole.to?.tomorrow().ok()?;
        }
        Some(count)
    }
}

written_as_text!(
    Period,
    "all, today, yesterday, this_month, last_year, next_week, month-2, last_30_days, next_2_weeks, year_to_date, 2026, 2026-Q3, 2026-03, 2026-03-15, or FROM..TO with either side open"
);

impl FromStr for Period {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| if text.is_empty() { Some(Self::All) } else { parse_simple(text) };
        let parsed = match text.split_once("..") {
            Some((from, to)) => side(from).zip(side(to)).map(|(from, to)| Self::between(from, to)),
            None => parse_simple(text),
        };
        parsed.ok_or_else(|| {
            format!("`{text}` is no period; write it like last_month, last_30_days, 2026-Q3 or 2026-03-01..2026-03-15")
        })
    }
}

fn parse_simple(text: &str) -> Option<Period> {
    if let Some(year) = text.get(..4).and_then(|year| year.parse().ok()) {
        let nth = |unit: Unit, ordinal: &str| Some(Period::Fixed(unit, unit.nth_of(year, ordinal.parse().ok()?)?));
        return match text.split('-').collect::<Vec<_>>()[..] {
            [_] if text.len() == 4 => nth(Unit::Year, "1"),
            [_, part] => match part.split_at_checked(1)? {
                ("Q", ordinal) => nth(Unit::Quarter, ordinal),
                ("H", ordinal) => nth(Unit::Half, ordinal),
                _ => nth(Unit::Month, part),
            },
            _ => Some(Period::Fixed(Unit::Day, Date::strptime("%F", text).ok()?)),
        };
    }
    let unit = |name: &str| name.trim_end_matches('s').parse::<Unit>().ok();
    let count = |digits: &str| digits.parse::<u16>().ok().filter(|count| *count > 0).map(i32::from);
    Some(match text.split('_').collect::<Vec<_>>()[..] {
        ["all"] => Period::All,
        ["today"] => Period::TODAY,
        ["yesterday"] => Period::Relative(Unit::Day, -1),
        ["tomorrow"] => Period::Relative(Unit::Day, 1),
        ["this", name] => Period::Relative(unit(name)?, 0),
        ["last", name] => Period::Relative(unit(name)?, -1),
        ["next", name] => Period::Relative(unit(name)?, 1),
        [name, "to", "date"] => Period::ToDate(unit(name)?),
        ["last", digits, name] => Period::Rolling(unit(name)?, -count(digits)?),
        ["next", digits, name] => Period::Rolling(unit(name)?, count(digits)?),
        ["week", "of", day] => Period::Fixed(Unit::Week, Date::strptime("%F", day).ok()?),
        [shifted] => {
            let (name, offset) = shifted.split_at(shifted.find(['-', '+'])?);
            Period::Relative(unit(name)?, offset.parse().ok()?)
        }
        _ => return None,
    })
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Relative(Unit::Day, 0) => f.write_str("today"),
            Self::Relative(Unit::Day, -1) => f.write_str("yesterday"),
            Self::Relative(Unit::Day, 1) => f.write_str("tomorrow"),
            Self::Relative(unit, 0) => write!(f, "this_{unit}"),
            Self::Relative(unit, -1) => write!(f, "last_{unit}"),
            Self::Relative(unit, 1) => write!(f, "next_{unit}"),
            Self::Relative(unit, offset) => write!(f, "{unit}{offset:+}"),
            Self::Rolling(unit, count @ ..0) => write!(f, "last_{}_{unit}s", count.unsigned_abs()),
            Self::Rolling(unit, count) => write!(f, "next_{count}_{unit}s"),
            Self::ToDate(unit) => write!(f, "{unit}_to_date"),
            Self::Fixed(Unit::Year, day) => write!(f, "{}", day.year()),
            Self::Fixed(Unit::Half, day) => write!(f, "{}-H{}", day.year(), Unit::Half.ordinal(*day)),
            Self::Fixed(Unit::Quarter, day) => write!(f, "{}-Q{}", day.year(), Unit::Quarter.ordinal(*day)),
            Self::Fixed(Unit::Month, day) => write!(f, "{}-{:02}", day.year(), day.month()),
            Self::Fixed(Unit::Week, day) => write!(f, "week_of_{day}"),
            Self::Fixed(Unit::Day | Unit::Hour, day) => write!(f, "{day}"),
            Self::Between(from, to) => {
                let side = |side: &Self| if *side == Self::All { String::new() } else { side.to_string() };
                write!(f, "{}..{}", side(from), side(to))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 3, 31);

    fn days(period: &Period) -> String {
        let dates = period.dates(TODAY).unwrap();
        Period::days(dates.from, dates.to).to_string()
    }

    #[test]
    fn periods_come_to_their_days_and_are_written_as_read() {
        for (text, expected) in [
            ("last_month", "2026-02-01..2026-02-28"),
            ("this_week", "2026-03-30..2026-04-05"),
            ("quarter-2", "2025-07-01..2025-09-30"),
            ("last_30_days", "2026-03-02..2026-03-31"),
            ("next_7_days", "2026-03-31..2026-04-07"),
            ("year_to_date", "2026-01-01..2026-03-31"),
            ("2025-H2", "2025-07-01..2025-12-31"),
            ("2024-02", "2024-02-01..2024-02-29"),
            ("2025-Q4..last_month", "2025-10-01..2026-02-28"),
            ("..yesterday", "..2026-03-30"),
        ] {
            let period: Period = text.parse().unwrap();
            assert_eq!((days(&period).as_str(), period.to_string().as_str()), (expected, text));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["2026-13", "2026-Q5", "2026-02-30", "last_0_days", "soon", "20261", "é"] {
            assert!(text.parse::<Period>().is_err(), "{text}");
        }
        assert_eq!("2026..2025".parse::<Period>().unwrap().dates(TODAY), None);
    }

    #[test]
    fn the_previous_period_is_a_like_one() {
        let previous = |text: &str| days(&text.parse::<Period>().unwrap().previous(TODAY).unwrap());
        assert_eq!(previous("last_30_days"), "2026-01-31..2026-03-01");
        assert_eq!(previous("month_to_date"), "2026-02-01..2026-02-28");
    }

    #[test]
    fn only_units_that_have_begun_are_counted() {
        let months = |text: &str| text.parse::<Period>().unwrap().dates(TODAY).unwrap().count(Unit::Month, TODAY);
        assert_eq!((months("last_year"), months("this_year"), months("all")), (Some(12.0), Some(3.0), None));
    }
}
