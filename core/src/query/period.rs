//! Periods as people say them, and the days that they come to.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use super::{Calendar, Dates, Unit, written_as_text};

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
    pub fn dates(&self, calendar: Calendar) -> Option<Dates> {
        let today = calendar.today;
        let dates = match self {
            Self::All => Dates::default(),
            Self::Relative(unit, offset) => {
                calendar.whole(*unit, unit.shift(calendar.start(*unit, today), *offset)?)?
            }
            Self::Rolling(unit, count @ ..0) => {
                Dates { from: Some(unit.shift(today, *count)?.tomorrow().ok()?), to: Some(today) }
            }
            Self::Rolling(unit, count) => Dates { from: Some(today), to: Some(unit.shift(today, *count)?) },
            Self::ToDate(unit) => Dates { from: Some(calendar.start(*unit, today)), to: Some(today) },
            Self::Fixed(unit, day) => calendar.whole(*unit, *day)?,
            Self::Between(from, to) => Dates { from: from.dates(calendar)?.from, to: to.dates(calendar)?.to },
        };
        let sane = |day: Option<Date>| day.is_none_or(|day| (1000..9000).contains(&day.year()));
        let ordered = dates.from.zip(dates.to).is_none_or(|(from, to)| from <= to);
        (ordered && sane(dates.from) && sane(dates.to)).then_some(dates)
    }

    /// The same stretch, `count` units later.
    pub fn shifted(&self, unit: Unit, count: i32, calendar: Calendar) -> Option<Self> {
        match self {
            Self::Relative(own, offset) if *own == unit => Some(Self::Relative(unit, offset.checked_add(count)?)),
            Self::Relative(own, _) | Self::Fixed(own, _)
                if *own <= unit || (*own, unit) == (Unit::FiscalYear, Unit::Year) =>
            {
                Some(Self::Fixed(*own, calendar.start(*own, unit.shift(self.dates(calendar)?.from?, count)?)))
            }
            _ => {
                let Dates { from, to } = self.dates(calendar)?;
                // Shifting the day after keeps the end of a month at the end of a month.
                let to = unit.shift(to?.tomorrow().ok()?, count)?.yesterday().ok()?;
                Some(Self::days(Some(unit.shift(from?, count)?), Some(to)))
            }
        }
    }

    /// The like period just before this one.
    pub fn previous(&self, calendar: Calendar) -> Option<Self> {
        match self {
            Self::Relative(unit, _) | Self::Fixed(unit, _) | Self::ToDate(unit) => self.shifted(*unit, -1, calendar),
            Self::Rolling(unit, count) => self.shifted(*unit, -count.abs(), calendar),
            Self::All | Self::Between(..) => None,
        }
    }
}

written_as_text!(
    Period,
    "all, today, yesterday, this_month, last_year, next_week, month-2, last_30_days, next_2_weeks, year_to_date, this_fiscal_year, 2026, 2026-Q3, 2026-03, 2026-03-15, or FROM..TO with either side open"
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
    // Its name holds the underscore that parts the words.
    let text = &text.replace("fiscal_year", "fiscal");
    let unit = |name: &str| name.trim_end_matches('s').replace("fiscal", "fiscal_year").parse::<Unit>().ok();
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
        [name, "of", day] => Period::Fixed(unit(name)?, Date::strptime("%F", day).ok()?),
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
            Self::Fixed(unit @ (Unit::Week | Unit::FiscalYear), day) => write!(f, "{unit}_of_{day}"),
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

    const TODAY: Calendar = Calendar::plain(date(2026, 3, 31));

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
    fn weeks_and_fiscal_years_start_where_the_calendar_says() {
        for (text, end, expected) in [
            ("this_fiscal_year", (3, 31), "2025-04-01..2026-03-31"),
            ("this_fiscal_year", (3, 30), "2026-03-31..2027-03-30"),
            ("last_fiscal_year", (12, 31), "2025-01-01..2025-12-31"),
            ("fiscal_year-3", (2, 28), "2023-03-01..2024-02-29"),
            ("fiscal_year_to_date", (6, 30), "2025-07-01..2026-03-31"),
            ("fiscal_year_of_2024-01-15", (4, 5), "2023-04-06..2024-04-05"),
            ("this_week", (12, 31), "2026-03-29..2026-04-04"),
        ] {
            let calendar = Calendar { fiscal_year_end: end, week_start: jiff::civil::Weekday::Sunday, ..TODAY };
            let period: Period = text.parse().unwrap();
            let Dates { from, to } = period.dates(calendar).unwrap();
            assert_eq!([Period::days(from, to).to_string(), period.to_string()], [expected, text]);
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
        let months = |text: &str| TODAY.count(Unit::Month, text.parse::<Period>().unwrap().dates(TODAY).unwrap());
        assert_eq!((months("last_year"), months("this_year"), months("all")), (Some(12.0), Some(3.0), None));
    }
}
