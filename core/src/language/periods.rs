//! The grammar of periods and times of day.

use jiff::civil::{Date, Time};

use super::message::Message;
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::Role;
use crate::query::{Period, Unit};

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

const YEARS: std::ops::RangeInclusive<f64> = 1990.0..=2099.0;

type Parses<T> = Vec<(usize, T)>;

pub(super) fn spans<'k>(message: &Message<'k>) -> Vec<Span<'k>> {
    let grammar = Grammar(message);
    let points: Vec<_> = (0..=message.tokens.len()).map(|at| grammar.point(at)).collect();
    let mut spans = Vec::new();
    for from in 0..message.tokens.len() {
        let mut found = points[from].clone();
        found.extend(grammar.stretch(from, &points));
        found.dedup();
        spans.extend(found.into_iter().map(|(to, spoken)| Span::new(from, to, Tag::Period(spoken))));
        spans.extend(grammar.clock(from).into_iter().map(|(to, time)| Span::new(from, to, Tag::Clock(time))));
    }
    spans
}

struct Grammar<'m, 'k>(&'m Message<'k>);

impl Grammar<'_, '_> {
    fn tagged<T>(&self, at: usize, read: impl Fn(&Tag) -> Option<T>) -> Parses<T> {
        self.0.starting(at).filter_map(|span| Some((span.to, read(&span.tag)?))).collect()
    }

    fn role(&self, at: usize, role: Role) -> impl Iterator<Item = usize> {
        self.0.after_role(at, role)
    }

    /// `at` itself, and the end of an optional word there.
    fn maybe(&self, at: usize, role: Role) -> impl Iterator<Item = usize> {
        std::iter::once(at).chain(self.role(at, role))
    }

    fn unit(&self, at: usize) -> Parses<Unit> {
        self.tagged(
            at,
            |tag| if let Tag::Unit(unit) = tag { Some(*unit).filter(|unit| *unit != Unit::Hour) } else { None },
        )
    }

    fn after_unit(&self, at: usize, unit: Unit) -> impl Iterator<Item = usize> {
        self.unit(at).into_iter().filter(move |(_, found)| *found == unit).map(|(to, _)| to)
    }

    fn whole(&self, at: usize, range: std::ops::RangeInclusive<f64>) -> Parses<i32> {
        self.tagged(at, |tag| match tag {
            Tag::Number(number) if number.fract() == 0.0 && range.contains(number) => Some(*number as i32),
            _ => None,
        })
    }

    /// "3", "3rd" or "third".
    fn nth(&self, at: usize, most: i32) -> Parses<i32> {
        let mut found = self.whole(at, 1.0..=most.into());
        found.extend(self.tagged(at, |tag| {
            if let Tag::Ordinal(n) = tag { i32::try_from(*n).ok().filter(|n| *n <= most) } else { None }
        }));
        found
    }

    /// Which way a word next to a unit points: -1, 0 or 1.
    fn pointer(&self, at: usize) -> Parses<i32> {
        let roles = [(Role::Last, -1), (Role::This, 0), (Role::Next, 1)];
        roles.into_iter().flat_map(|(role, offset)| self.role(at, role).map(move |to| (to, offset))).collect()
    }

    /// "last month", "bulan lalu", "two months ago".
    fn relative(&self, at: usize) -> Parses<(Unit, i32)> {
        let mut found = Vec::new();
        for (next, offset) in self.pointer(at).into_iter().filter(|_| self.leads(at)) {
            found.extend(self.unit(next).into_iter().map(|(to, unit)| (to, (unit, offset))));
        }
        for (next, unit) in self.unit(at) {
            found.extend(
                self.pointer(next).into_iter().filter(|_| !self.leads(next)).map(|(to, offset)| (to, (unit, offset))),
            );
        }
        for (next, count) in self.whole(at, 1.0..=1000.0) {
            for (next, unit) in self.unit(next) {
                found.extend(self.role(next, Role::Ago).map(|to| (to, (unit, -count))));
            }
        }
        found
    }

    /// Whether the word's language puts "last" before its unit: in "by month last year" it is the year's.
    fn leads(&self, at: usize) -> bool {
        let k = self.0.knowledge;
        let languages = self.0.words.get(at).and_then(|word| k.lexicon.languages(word)).unwrap_or(0);
        k.packs().enumerate().any(|(index, pack)| pack.adjective_first && languages >> index & 1 == 1)
    }

    fn year(&self, at: usize) -> Parses<Year> {
        let starts = std::iter::once(at).chain(self.after_unit(at, Unit::Year));
        let mut found: Parses<_> =
            starts.flat_map(|at| self.whole(at, YEARS)).map(|(to, year)| (to, Year::Of(year as i16))).collect();
        found.extend(
            self.relative(at)
                .into_iter()
                .filter(|(_, (unit, _))| *unit == Unit::Year)
                .map(|(to, (_, n))| (to, Year::Offset(n))),
        );
        found
    }

    /// What may follow a month or a quarter to say which year's it is.
    fn year_after(&self, at: usize) -> Parses<Year> {
        let mut found = vec![(at, Year::Unsaid)];
        found.extend(self.maybe(at, Role::Filler).chain(self.role(at, Role::Per)).flat_map(|at| self.year(at)));
        if !self.leads(at) {
            let years = self.pointer(at).into_iter();
            found.extend(years.map(|(to, way)| (to, pointed_year(way))));
        }
        found
    }

    fn month(&self, at: usize) -> Parses<i8> {
        let starts =
            std::iter::once(at).chain(self.after_unit(at, Unit::Month).flat_map(|at| self.maybe(at, Role::Filler)));
        starts
            .flat_map(|at| self.tagged(at, |tag| if let Tag::Month(month) = tag { Some(*month) } else { None }))
            .collect()
    }

    fn day_number(&self, at: usize) -> Parses<i8> {
        self.maybe(at, Role::Date).flat_map(|at| self.nth(at, 31)).map(|(to, day)| (to, day as i8)).collect()
    }

    /// "March", "Q3", "first half", "semester 1".
    fn part_of_year(&self, at: usize) -> Parses<(Unit, i32)> {
        let mut found: Parses<_> =
            self.month(at).into_iter().map(|(to, month)| (to, (Unit::Month, month.into()))).collect();
        for (unit, most) in [(Unit::Quarter, 4), (Unit::Half, 2)] {
            found.extend(self.after_unit(at, unit).flat_map(|at| self.nth(at, most)).map(|(to, n)| (to, (unit, n))));
            let ordinals = self.tagged(at, |tag| {
                if let Tag::Ordinal(n) = tag { i32::try_from(*n).ok().filter(|n| *n <= most) } else { None }
            });
            found.extend(
                ordinals.into_iter().flat_map(|(next, n)| self.after_unit(next, unit).map(move |to| (to, (unit, n)))),
            );
        }
        found
    }

    /// A period that is not a range.
    fn point(&self, at: usize) -> Parses<Spoken> {
        let known = |(to, period)| (to, Spoken::Known(period));
        let mut found: Parses<_> =
            self.tagged(at, |tag| if let Tag::Period(spoken) = tag { Some(spoken.clone()) } else { None });
        found.extend(
            self.relative(at).into_iter().map(|(to, (unit, offset))| (to, Period::Relative(unit, offset))).map(known),
        );
        found.extend(self.rolling(at).into_iter().map(known));
        for (next, year) in self.year(at) {
            if let Year::Of(_) = year {
                found.push((next, Spoken::Nth(Unit::Year, 1, year)));
                found.extend(
                    self.part_of_year(next).into_iter().map(|(to, (unit, n))| (to, Spoken::Nth(unit, n, year))),
                );
            }
        }
        for (next, (unit, n)) in self.part_of_year(at) {
            found.extend(self.year_after(next).into_iter().map(|(to, year)| (to, Spoken::Nth(unit, n, year))));
        }
        for (next, way) in self.pointer(at).into_iter().filter(|_| self.leads(at)) {
            found.extend(
                self.month(next)
                    .into_iter()
                    .map(|(to, month)| (to, Spoken::Nth(Unit::Month, month.into(), pointed_year(way)))),
            );
        }
        found.extend(self.day(at));
        found.extend(self.weekday(at));
        found.extend(self.earlier(at));
        found
    }

    /// "the last 30 days", "30 hari terakhir", "the past week".
    fn rolling(&self, at: usize) -> Parses<Period> {
        let counted = |at| {
            let counts = self.whole(at, 1.0..=10_000.0).into_iter();
            counts
                .flat_map(|(next, count)| self.unit(next).into_iter().map(move |(to, unit)| (to, (unit, count))))
                .collect::<Vec<_>>()
        };
        let mut found = Vec::new();
        for (role, sign) in [(Role::Last, -1), (Role::Past, -1), (Role::Next, 1)] {
            for next in self.role(at, role).filter(|_| self.leads(at)) {
                found.extend(
                    counted(next).into_iter().map(|(to, (unit, count))| (to, Period::Rolling(unit, sign * count))),
                );
                found.extend(
                    self.unit(next)
                        .into_iter()
                        .filter(|_| role == Role::Past)
                        .map(|(to, unit)| (to, Period::Rolling(unit, -1))),
                );
            }
        }
        for (next, (unit, count)) in counted(at) {
            for (role, sign) in
                [(Role::Past, -1), (Role::This, -1), (Role::Next, 1)].into_iter().filter(|_| !self.leads(next))
            {
                found.extend(self.role(next, role).map(|to| (to, Period::Rolling(unit, sign * count))));
            }
        }
        found
    }

    fn day(&self, at: usize) -> Parses<Spoken> {
        let mut dated = Vec::new();
        for (next, day) in self.day_number(at) {
            dated.extend(
                self.maybe(next, Role::Filler).flat_map(|at| self.month(at)).map(|(to, month)| (to, (month, day))),
            );
        }
        for (next, month) in self.month(at) {
            dated.extend(self.day_number(next).into_iter().map(|(to, day)| (to, (month, day))));
        }
        let with_year = |(next, (month, day))| {
            self.year_after(next).into_iter().map(move |(to, year)| (to, Spoken::Day(month, day, year)))
        };
        let mut found: Parses<_> = dated.into_iter().flat_map(with_year).collect();
        for at in self.maybe(at, Role::Date) {
            let written = self.0.words.get(at).map(|word| in_digits(word, self.day_first()));
            found.extend(written.into_iter().flatten().map(|spoken| (at + 1, spoken)));
        }
        found
    }

    /// One date in the message that can only be read one way settles the others.
    fn day_first(&self) -> Option<bool> {
        let settles = |word: &String| {
            let numbers = numbers_in(word);
            let (a, b) = (*numbers.first()?, *numbers.get(1)?);
            (a.min(b) <= 12 && (13..=31).contains(&a.max(b))).then_some(a > 12)
        };
        self.0.words.iter().find_map(settles).or(self.0.pack.day_first)
    }

    fn weekday(&self, at: usize) -> Parses<Spoken> {
        let named = |at| self.tagged(at, |tag| if let Tag::Weekday(day) = tag { Some(*day) } else { None });
        let mut found = Vec::new();
        for (next, day) in named(at) {
            found.push((next, Spoken::Weekday(day, None)));
            found.extend(
                self.role(next, Role::Last).filter(|_| !self.leads(next)).map(|to| (to, Spoken::Weekday(day, None))),
            );
            let weeks = self.relative(next).into_iter().filter(|(_, (unit, _))| *unit == Unit::Week);
            found.extend(weeks.map(|(to, (_, week))| (to, Spoken::Weekday(day, Some(week)))));
        }
        for next in self.role(at, Role::Last).filter(|_| self.leads(at)) {
            found.extend(named(next).into_iter().map(|(to, day)| (to, Spoken::Weekday(day, None))));
        }
        found
    }

    /// "the month before", "bulan sebelumnya", "the same period last year".
    fn earlier(&self, at: usize) -> Parses<Spoken> {
        let mut found = Vec::new();
        for next in self.role(at, Role::Previous) {
            found.push((next, Spoken::Previous(None)));
            found.extend(self.unit(next).into_iter().map(|(to, unit)| (to, Spoken::Previous(Some(unit)))));
        }
        for (next, unit) in self.unit(at) {
            found.extend(
                self.role(next, Role::Previous)
                    .chain(self.role(next, Role::Before))
                    .map(|to| (to, Spoken::Previous(Some(unit)))),
            );
        }
        for next in self.role(at, Role::SamePeriod).flat_map(|at| self.maybe(at, Role::Filler)) {
            found.extend(
                self.year(next)
                    .into_iter()
                    .filter(|(_, year)| *year == Year::Offset(-1))
                    .map(|(to, _)| (to, Spoken::YearBefore)),
            );
        }
        found
    }

    /// A range, open or closed.
    fn stretch(&self, at: usize, points: &[Parses<Spoken>]) -> Parses<Spoken> {
        let point =
            |at: usize| self.maybe(at, Role::Filler).flat_map(|at| points.get(at).into_iter().flatten().cloned());
        let mut found = Vec::new();
        type Open = fn(Box<Spoken>) -> Spoken;
        let open: [(Role, Open); 4] = [
            (Role::Since, Spoken::Since),
            (Role::Until, Spoken::Until),
            (Role::After, Spoken::After),
            (Role::Before, Spoken::Before),
        ];
        for (role, make) in open {
            found.extend(self.role(at, role).flat_map(point).map(|(to, spoken)| (to, make(Box::new(spoken)))));
        }
        let openers = self.maybe(at, Role::From).chain(self.role(at, Role::Since)).map(|at| (at, false));
        for (start, between) in openers.chain(self.role(at, Role::Between).map(|at| (at, true))) {
            let links = |at: usize| {
                let dash = self.0.tokens.get(at).is_some_and(|token| token.after == Gap::Hyphen).then_some(at);
                let and = self.role(at, Role::And).filter(move |_| between);
                self.role(at, Role::To).chain(self.role(at, Role::Until)).chain(dash).chain(and)
            };
            let range = |from: &Spoken, to: Spoken| Spoken::Range(Box::new(from.clone()), Box::new(to));
            for (next, first) in points.get(start).into_iter().flatten() {
                for at in links(*next) {
                    found.extend(point(at).map(|(to, last)| (to, range(first, last))));
                    found.extend(self.role(at, Role::Now).map(|to| (to, range(first, Spoken::Known(Period::TODAY)))));
                    if let Spoken::Day(month, _, Year::Unsaid) = first {
                        for (next, day) in self.day_number(at) {
                            found.extend(
                                self.year_after(next)
                                    .into_iter()
                                    .map(|(to, year)| (to, range(first, Spoken::Day(*month, day, year)))),
                            );
                        }
                    }
                }
            }
            // "1 to 15 March"
            for (next, day) in self.day_number(start) {
                for (to, last) in links(next).flat_map(point) {
                    if let Spoken::Day(month, _, year) = last {
                        found.push((to, range(&Spoken::Day(month, day, year), last)));
                    }
                }
            }
        }
        found
    }

    /// "8am", "08:30", "jam 8 pagi". A bare number is no time.
    fn clock(&self, at: usize) -> Parses<Time> {
        let mut found = Vec::new();
        for start in self.maybe(at, Role::Clock) {
            let Some(word) = self.0.words.get(start) else { continue };
            let (hour, minute) = word.split_once([':', '.']).unwrap_or((word, "00"));
            let (Ok(hour), Ok(minutes), 2) = (hour.parse::<i8>(), minute.parse::<i8>(), minute.len()) else { continue };
            let mut ends: Parses<_> = self.role(start + 1, Role::Morning).map(|to| (to, hour % 12)).collect();
            ends.extend(self.role(start + 1, Role::Afternoon).map(|to| (to, hour % 12 + 12)));
            // "After 5" with no word for the time of day could be either.
            if (start > at || word.contains([':', '.'])) && (hour >= 6 || word.starts_with('0')) {
                ends.push((start + 1, hour));
            }
            found.extend(ends.into_iter().filter_map(|(to, hour)| Some((to, Time::new(hour, minutes, 0, 0).ok()?))));
        }
        found
    }
}

fn pointed_year(way: i32) -> Year {
    match way {
        0 => Year::Offset(0),
        ..0 => Year::Past,
        _ => Year::Coming,
    }
}

fn numbers_in(word: &str) -> Vec<i16> {
    let dotted = word.matches('.').count() == 2;
    let parts = word.split(|c| matches!(c, '/' | '-') || (dotted && c == '.'));
    parts.map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
}

/// The readings of a date in digits. Two mean that people are asked.
fn in_digits(word: &str, day_first: Option<bool>) -> Vec<Spoken> {
    let is_year = |year: i16| YEARS.contains(&year.into());
    let day = |month: i16, day: i16, year: Year| {
        let (month, day) = (i8::try_from(month).ok()?, i8::try_from(day).ok()?);
        Date::new(2000, month, day).ok().map(|_| Spoken::Day(month, day, year))
    };
    let (a, b, year) = match numbers_in(word)[..] {
        [year, month, date] if is_year(year) => return day(month, date, Year::Of(year)).into_iter().collect(),
        [year, month @ 1..=12] | [month @ 1..=12, year] if is_year(year) => {
            return vec![Spoken::Nth(Unit::Month, month.into(), Year::Of(year))];
        }
        [a, b, year] if is_year(year) => (a, b, Year::Of(year)),
        [a, b, year @ 10..=99] => (a, b, Year::Of(2000 + year)),
        [a, b] if word.contains('/') => (a, b, Year::Unsaid),
        _ => return Vec::new(),
    };
    match (day(b, a, year), day(a, b, year), day_first) {
        (Some(only), _, Some(true)) | (_, Some(only), Some(false)) => vec![only],
        (one, other, _) => one.into_iter().chain(other.filter(|_| a != b)).collect(),
    }
}
