//! The constructors of numbers, periods and times of day.

use serde::Deserialize;

use super::make::Pool;
use super::phrase::Phrase;
use crate::language::digits::{FIRST_PLAIN_HOUR, YEARS};
use crate::language::spoken::{Spoken, Year};
use crate::language::tag::Tag;
use crate::query::{Period, Unit};

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum MakeValue {
    /// Tens and ones.
    Plus,
    /// A number and a magnitude.
    Scaled,
    /// An amount and a currency.
    Money,
    /// The matched period itself.
    Period,
    /// A whole unit, so many from this one.
    Relative,
    Ago,
    /// So many units that end today.
    Past,
    /// So many units that start today.
    Coming,
    ToDate,
    Year,
    /// A month, or the nth quarter or half.
    Part,
    /// A day's number and a month.
    Day,
    InYear,
    /// The latest such month or day that is over.
    LastOne,
    NextOne,
    /// A day of the week, and any week that it is in.
    Weekday,
    /// The period before the one under discussion, or one unit before it.
    Previous,
    YearBefore,
    Since,
    Until,
    After,
    Before,
    Range,
    /// A day, and the number of the day of its month that the range starts on.
    FromDay,
    /// A day, and the number of the day of its month that the range ends on.
    ToDay,
    Morning,
    Afternoon,
    /// An hour on the clock of 24.
    Clock,
}

impl MakeValue {
    pub fn run<'k>(self, pool: &mut Pool<'k>) -> Option<Tag<'k>> {
        let amount = |tag: &Tag| match *tag {
            Tag::Number(number) | Tag::Amount(number, None) => Some(number),
            _ => None,
        };
        let hour = |tag: &Tag| if let Tag::Hour(time) = tag { Some(*time) } else { None };
        Some(match self {
            Self::Plus => {
                let (tens, ones) = (pool.whole(20..=90)?, pool.whole(1..=9)?);
                (tens % 10 == 0).then_some(Tag::Number((tens + ones).into()))?
            }
            Self::Scaled => {
                let factor =
                    pool.take_tag(|tag| if let Tag::Magnitude(factor) = tag { Some(*factor) } else { None })?;
                Tag::Amount(Some(pool.take_tag(amount)? * factor as f64).filter(|amount| *amount < 1e18)?, None)
            }
            Self::Money => {
                let code = pool.take_tag(|tag| if let Tag::Currency(code) = tag { Some(*code) } else { None })?;
                Tag::Amount(pool.take_tag(amount)?, Some(code))
            }
            Self::Morning | Self::Afternoon => {
                let (time, noon) = (pool.take_tag(hour)?, if matches!(self, Self::Morning) { 0 } else { 12 });
                Tag::Clock(time.with().hour(time.hour() % 12 + noon).build().ok()?)
            }
            Self::Clock => Tag::Clock(pool.take_tag(hour).filter(|time| time.hour() >= FIRST_PLAIN_HOUR)?),
            _ => Tag::Period(self.period(pool)?),
        })
    }

    fn period(self, pool: &mut Pool) -> Option<Spoken> {
        let period = |pool: &mut Pool| pool.take(|phrase: &Phrase| phrase.period().cloned());
        let point = |pool: &mut Pool| period(pool).filter(Spoken::is_a_point).map(Box::new);
        let unit = |pool: &mut Pool| pool.unit().filter(|unit| *unit != Unit::Hour);
        let month =
            |pool: &mut Pool| pool.take_tag(|tag| if let Tag::Month(month) = tag { Some(*month) } else { None });
        Some(match self {
            Self::Relative => Spoken::Known(Period::Relative(unit(pool)?, pool.whole(-2..=2)?)),
            Self::Ago => Spoken::Known(Period::Relative(unit(pool)?, -pool.whole(1..=1000)?)),
            Self::Past => Spoken::Known(Period::Rolling(unit(pool)?, -pool.whole(1..=10_000)?)),
            Self::Coming => Spoken::Known(Period::Rolling(unit(pool)?, pool.whole(1..=10_000)?)),
            Self::ToDate => Spoken::Known(Period::ToDate(unit(pool)?)),
            Self::Year if pool.unit().is_some_and(|unit| unit != Unit::Year) => return None,
            Self::Year => Spoken::Nth(Unit::Year, 1, Year::Of(i16::try_from(pool.whole(YEARS)?).ok()?)),
            Self::Part => match (month(pool), pool.unit()) {
                (Some(month), None | Some(Unit::Month)) => Spoken::Nth(Unit::Month, month.into(), Year::Unsaid),
                (None, Some(Unit::Quarter)) => Spoken::Nth(Unit::Quarter, pool.whole(1..=4)?, Year::Unsaid),
                (None, Some(Unit::Half)) => Spoken::Nth(Unit::Half, pool.whole(1..=2)?, Year::Unsaid),
                _ => return None,
            },
            Self::Day => Spoken::Day(month(pool)?, i8::try_from(pool.whole(1..=31)?).ok()?, Year::Unsaid),
            Self::InYear => {
                let year = pool.take(|phrase| phrase.period()?.as_a_year())?;
                period(pool)?.with_year(year)?
            }
            Self::LastOne => period(pool)?.with_year(Year::Past)?,
            Self::NextOne => period(pool)?.with_year(Year::Coming)?,
            Self::Weekday => {
                let day = pool.take_tag(|tag| if let Tag::Weekday(day) = tag { Some(*day) } else { None })?;
                match period(pool) {
                    None => Spoken::Weekday(day, None),
                    Some(Spoken::Known(Period::Relative(Unit::Week, week))) => Spoken::Weekday(day, Some(week)),
                    Some(_) => return None,
                }
            }
            Self::Previous => Spoken::Previous(pool.unit()),
            Self::YearBefore => match period(pool) {
                None | Some(Spoken::Known(Period::Relative(Unit::Year, -1)) | Spoken::Previous(Some(Unit::Year))) => {
                    Spoken::YearBefore
                }
                Some(_) => return None,
            },
            Self::Since => Spoken::Since(point(pool)?),
            Self::Until => Spoken::Until(point(pool)?),
            Self::After => Spoken::After(point(pool)?),
            Self::Before => Spoken::Before(point(pool)?),
            Self::Range => Spoken::Range(point(pool)?, point(pool)?),
            Self::FromDay | Self::ToDay => {
                let (number, day) = (i8::try_from(pool.whole(1..=31)?).ok()?, point(pool)?);
                let Spoken::Day(month, _, said) = *day else { return None };
                let year = pool.take(|phrase| phrase.period()?.as_a_year()).unwrap_or(said);
                let other = Box::new(Spoken::Day(month, number, year));
                if matches!(self, Self::FromDay) { Spoken::Range(other, day) } else { Spoken::Range(day, other) }
            }
            _ => period(pool)?,
        })
    }
}
