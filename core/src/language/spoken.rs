//! Periods as they were said, and the days that they come to.

use jiff::civil::Date;

use crate::query::{Calendar, Period, Unit};

/// A period as it was said. Some need the rest of the question to be settled.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Spoken {
    Known(Period),
    /// The nth month, quarter or half of a year.
    Nth(Unit, i32, Year),
    Day(i8, i8, Year),
    /// A day of the week, in a week counted from this one or else the nearest.
    Weekday(i8, Option<i32>),
    /// The one before the period under discussion.
    Previous(Option<Unit>),
    /// The period under discussion, a year earlier.
    YearBefore,
    Range(Box<Spoken>, Box<Spoken>),
    Since(Box<Spoken>),
    Until(Box<Spoken>),
    After(Box<Spoken>),
    Before(Box<Spoken>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Year {
    Unsaid,
    Of(i16),
    /// Counted from this year.
    Offset(i32),
    /// "Last March", "next March".
    Past,
    Coming,
}

/// Turns periods as they were said into those of a Query.
#[derive(Clone, Copy)]
pub(super) struct Settler<'a> {
    pub calendar: Calendar,
    /// The date may lie ahead, so a month with no year is the nearest and not the latest.
    pub ahead: bool,
    /// The period under discussion.
    pub current: Option<&'a Period>,
}

impl Spoken {
    /// Three or more months or quarters that follow one another, as one range and its unit.
    pub fn in_a_row(periods: &[&Self]) -> Option<(Self, Unit)> {
        let [first @ Self::Nth(unit, ..), _, .., last] = *periods else { return None };
        let in_a_year = if *unit == Unit::Month { 12 } else { 4 };
        let follows = |pair: &[&Self]| match pair {
            [Self::Nth(a, n, Year::Unsaid), Self::Nth(b, next, _)] => a == b && n % in_a_year + 1 == *next,
            _ => false,
        };
        periods.windows(2).all(follows).then(|| (Self::Range(Box::new(first.clone()), Box::new(last.clone())), *unit))
    }

    /// Whether it may be an end of a range.
    pub fn is_a_point(&self) -> bool {
        !matches!(self, Self::Range(..) | Self::Since(_) | Self::Until(_) | Self::After(_) | Self::Before(_))
    }

    /// Whether it is this year, this month or the like.
    pub fn is_current(&self) -> bool {
        matches!(self, Self::Known(Period::Relative(_, 0)))
    }

    pub fn as_a_year(&self) -> Option<Year> {
        match self {
            Self::Nth(Unit::Year, _, year) => Some(*year),
            Self::Known(Period::Relative(Unit::Year, offset)) => Some(Year::Offset(*offset)),
            _ => None,
        }
    }

    /// A month or a day whose year was not said, in that year.
    pub fn with_year(&self, year: Year) -> Option<Self> {
        match *self {
            Self::Nth(unit, nth, Year::Unsaid) => Some(Self::Nth(unit, nth, year)),
            Self::Day(month, day, Year::Unsaid) => Some(Self::Day(month, day, year)),
            _ => None,
        }
    }

    fn year(&self) -> Option<Year> {
        match self {
            Self::Nth(_, _, year) | Self::Day(_, _, year) => Some(*year),
            _ => None,
        }
    }

    fn in_year(&self, year: i16) -> Option<Period> {
        match self {
            Self::Nth(unit, n, _) => Some(Period::Fixed(*unit, unit.nth_of(year, *n)?)),
            Self::Day(month, day, _) => Some(Period::Fixed(Unit::Day, Date::new(year, *month, *day).ok()?)),
            _ => None,
        }
    }

    /// Whether it leans on another period to mean anything.
    fn leans(&self) -> bool {
        matches!(self, Self::Previous(_) | Self::YearBefore) || self.year() == Some(Year::Unsaid)
    }
}

impl Settler<'_> {
    pub fn settle(&self, spoken: &Spoken) -> Option<Period> {
        let today = self.calendar.today;
        let dates = |spoken| self.settle(spoken)?.dates(self.calendar);
        let period = match spoken {
            Spoken::Known(period) => period.clone(),
            Spoken::Nth(_, _, year) | Spoken::Day(_, _, year) => self.in_some_year(spoken, *year)?,
            Spoken::Weekday(day, week) => {
                let start = Unit::Week.shift(self.calendar.start(Unit::Week, today), week.unwrap_or(0))?;
                let day =
                    Unit::Day.shift(start, (*day - start.weekday().to_monday_zero_offset()).rem_euclid(7).into())?;
                match week {
                    None if self.ahead => return None,
                    None if day >= today => Period::Fixed(Unit::Day, Unit::Week.shift(day, -1)?),
                    _ => Period::Fixed(Unit::Day, day),
                }
            }
            Spoken::Previous(unit) => match (self.current.filter(|current| **current != Period::All), unit) {
                (Some(current), Some(unit)) => current.shifted(*unit, -1, self.calendar)?,
                (Some(current), None) => current.previous(self.calendar)?,
                (None, unit) => Period::Relative((*unit)?, -1),
            },
            Spoken::YearBefore => self.current?.shifted(Unit::Year, -1, self.calendar)?,
            Spoken::Range(from, to) => self.range(from, to)?,
            Spoken::Since(start) => Period::days(dates(start)?.from, Some(today)),
            Spoken::Until(end) => Period::days(None, Some(dates(end)?.to?)),
            Spoken::After(start) => Period::days(Some(dates(start)?.to?.tomorrow().ok()?), None),
            Spoken::Before(end) => Period::days(None, Some(dates(end)?.from?.yesterday().ok()?)),
        };
        period.dates(self.calendar).map(|_| period)
    }

    fn start(&self, period: &Period) -> Option<Date> {
        period.dates(self.calendar)?.from
    }

    fn in_some_year(&self, spoken: &Spoken, year: Year) -> Option<Period> {
        let this_year = self.calendar.today.year();
        let nearby = || (-1..=1).filter_map(|offset| spoken.in_year(this_year + offset));
        let ended = |period: &Period| {
            period.dates(self.calendar).and_then(|dates| dates.to).is_some_and(|to| to < self.calendar.today)
        };
        let begun = |period: &Period| self.start(period).is_some_and(|start| start <= self.calendar.today);
        let discussed =
            self.current.and_then(|current| current.dates(self.calendar)).and_then(|dates| dates.from.zip(dates.to));
        match year {
            Year::Of(year) => spoken.in_year(year),
            Year::Offset(offset) => spoken.in_year(this_year.checked_add(offset.try_into().ok()?)?),
            Year::Past => nearby().rfind(ended),
            Year::Coming => nearby().find(|period| !begun(period)),
            Year::Unsaid => {
                let same_year = discussed
                    .filter(|(from, to)| from.year() == to.year())
                    .and_then(|(from, _)| spoken.in_year(from.year()));
                match same_year.filter(|period| self.ahead || begun(period)) {
                    Some(period) => Some(period),
                    None if self.ahead => nearby().min_by_key(|period| {
                        self.start(period).map(|start| start.duration_until(self.calendar.today).abs())
                    }),
                    None => nearby().rfind(begun),
                }
            }
        }
    }

    /// An end with no year takes the one that keeps the range in order.
    fn range(&self, from: &Spoken, to: &Spoken) -> Option<Period> {
        let (first, last) = match (from.year(), to.year()) {
            (Some(Year::Unsaid), _) => {
                let last = self.settle(to)?;
                let end = last.dates(self.calendar)?.to?;
                let before = [0, -1].into_iter().filter_map(|back| from.in_year(end.year() + back));
                (before.into_iter().find(|first| self.start(first) <= Some(end))?, last)
            }
            (_, Some(Year::Unsaid)) => {
                let first = self.settle(from)?;
                let start = self.start(&first)?;
                let mut after = [0, 1].into_iter().filter_map(|on| to.in_year(start.year() + on));
                (first, after.find(|last| self.start(last) >= Some(start))?)
            }
            _ => (self.settle(from)?, self.settle(to)?),
        };
        let simple = |period: &Period| !matches!(period, Period::Between(..) | Period::All);
        (simple(&first) && simple(&last)).then(|| Period::between(first, last))
    }

    /// Two periods to compare, the later one first. Either may lean on the other.
    pub fn pair(&self, a: &Spoken, b: &Spoken) -> Option<(Period, Period)> {
        let (firm, leaning) = if a.leans() && !b.leans() { (b, a) } else { (a, b) };
        let firm = self.settle(firm)?;
        let other = match leaning.leans() && a.leans() && b.leans() && leaning.year().is_some() {
            true => self.settle(leaning)?,
            false => Settler { current: Some(&firm), ..*self }.settle(leaning)?,
        };
        self.later_first(firm, other)
    }

    pub fn later_first(&self, a: Period, b: Period) -> Option<(Period, Period)> {
        let (first, second) = (a.dates(self.calendar)?, b.dates(self.calendar)?);
        (first != second).then(|| if first.from? >= second.from? { Some((a, b)) } else { Some((b, a)) })?
    }
}
