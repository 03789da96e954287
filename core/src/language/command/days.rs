//! The days that a request names. People speak of days ahead more loosely than they ask about the past.

use jiff::civil::{Date, Weekday};

use super::Reader;
use crate::knowledge::Role;
use crate::language::spoken::{Settler, Spoken};
use crate::language::tag::{Span, Tag};
use crate::query::Unit;

/// The first and the last day.
pub(super) type Days = (Date, Date);

impl Reader<'_> {
    /// Each way to read days from `at`, with where it ends.
    pub(super) fn days_at(&self, at: usize, ahead: bool) -> Vec<(usize, Days)> {
        let message = &self.message;
        let periods = |at| {
            message
                .starting(at)
                .filter_map(|span| if let Tag::Period(spoken) = &span.tag { Some((span.to, spoken)) } else { None })
        };
        let pointers = |at| {
            [(Role::This, 0), (Role::Next, 1)]
                .into_iter()
                .flat_map(move |(role, week)| message.after_role(at, role).map(move |to| (to, week)))
        };
        let mut said: Vec<_> = periods(at).map(|(to, spoken)| (to, spoken, None)).collect();
        // "Next Monday", "Senin depan".
        for (next, week) in pointers(at) {
            said.extend(
                periods(next).filter(|(_, spoken)| is_weekday(spoken)).map(|(to, spoken)| (to, spoken, Some(week))),
            );
        }
        for (next, spoken) in periods(at).filter(|(_, spoken)| is_weekday(spoken)) {
            said.extend(pointers(next).map(|(to, week)| (to, spoken, Some(week))));
        }
        let mut found: Vec<_> =
            said.into_iter().filter_map(|(to, spoken, week)| Some((to, self.days(spoken, week, ahead)?))).collect();

        let ordinal = |span: &Span| if let Tag::Ordinal(day) = span.tag { Some(i64::from(day)) } else { None };
        let number = |at| message.starting(at).find_map(|span| Some((span.to, span.whole_number().or(ordinal(span))?)));
        // "January 12 and 13".
        for (next, (first, _)) in found.clone().into_iter().filter(|(_, (first, last))| first == last) {
            let then = message.after_role(next, Role::And).filter_map(number);
            let following = first.tomorrow().ok();
            found.extend(
                then.filter_map(|(to, day)| {
                    Some((to, (first, following.filter(|last| i64::from(last.day()) == day)?)))
                }),
            );
        }
        for start in std::iter::once(at).chain(message.after_role(at, Role::Date)) {
            let Some((next, day)) = number(start) else { continue };
            // "12 and 13 January".
            for (to, last) in message.after_role(next, Role::And).flat_map(periods) {
                let days = self.days(last, None, ahead).and_then(|(last, _)| Some((last.yesterday().ok()?, last)));
                found.extend(days.filter(|(first, _)| i64::from(first.day()) == day).map(|days| (to, days)));
            }
            // "Tanggal 12", "the 12th".
            let is_a_day = start > at
                || message.typed(start, next).starts_with(|c: char| c.is_ascii_digit())
                    && message.starting(start).any(|span| ordinal(span).is_some());
            let around = |n: i32| match self.near {
                Some(near) => Unit::Day.shift(near, if n % 2 == 0 { n / 2 } else { -n / 2 - 1 }),
                None => Unit::Day.shift(self.calendar.today, if ahead { n } else { -n }),
            };
            let bare = (0..62).filter_map(around).find(|date| is_a_day && i64::from(date.day()) == day);
            found.extend(bare.map(|date| (next, (date, date))));
        }
        found
    }

    fn days(&self, spoken: &Spoken, week: Option<i32>, ahead: bool) -> Option<Days> {
        let settler = Settler { calendar: self.calendar, ahead, current: None };
        let day = match spoken {
            Spoken::Weekday(day, None) if week.is_some() => {
                return self.days(&Spoken::Weekday(*day, week), None, ahead);
            }
            Spoken::Weekday(day, None) if ahead => on_or_after(self.calendar.today.tomorrow().ok()?, *day)?,
            Spoken::Since(start) | Spoken::Until(start) if ahead => return self.days(start, week, ahead),
            Spoken::Range(first, last) if is_weekday(spoken) || is_weekday(last) => {
                let own = if let Spoken::Weekday(_, own) = **last { own } else { None };
                let (first, _) = self.days(first, week.or(own), ahead)?;
                return match **last {
                    Spoken::Weekday(day, None) => Some((first, on_or_after(first, day)?)),
                    _ => Some((first, self.days(last, None, ahead)?.1)),
                };
            }
            _ => return settler.settle(spoken)?.dates(self.calendar).and_then(|dates| dates.from.zip(dates.to)),
        };
        Some((day, day))
    }
}

fn is_weekday(spoken: &Spoken) -> bool {
    match spoken {
        Spoken::Range(first, _) | Spoken::Since(first) => is_weekday(first),
        other => matches!(other, Spoken::Weekday(..)),
    }
}

fn on_or_after(start: Date, weekday: i8) -> Option<Date> {
    Unit::Day.shift(start, (weekday - start.weekday().to_monday_zero_offset()).rem_euclid(7).into())
}

/// The working days from `start` on. Odoo counts them anew, by the employee's own settler.
pub(super) fn working_days(start: Date) -> impl Iterator<Item = Date> {
    let days = std::iter::successors(Some(start), |day| day.tomorrow().ok());
    days.filter(|day| !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday))
}
