//! Tests on dates, as ranges that every Odoo takes.

use jiff::civil::{Date, DateTime, Time};

use super::domain::Compiler;
use super::fetch::{Fetch, Tally};
use super::selection::tests_in;
use super::source::Path;
use crate::knowledge::Field;
use crate::query::erp::{Domain, Storage};
use crate::query::{Calendar, Comparison, DatePart, Dates, Problem, Test, Unit};

/// A time of day is one range for each day. These are five years of them.
const MAX_RANGES: usize = 1830;

impl Compiler<'_, '_> {
    /// Its day is that of the balance, within one.
    pub fn calendar(&self) -> Calendar {
        match self.within() {
            Ok((job, selection)) => Calendar { today: selection.today, ..job.calendar() },
            Err(_) => self.source.runner.calendar(),
        }
    }

    pub fn during(&self, path: &Path, dates: Dates) -> Result<Domain, Problem> {
        self.between(path, dates.from.map(DateTime::from), dates.to.and_then(|to| Some(to.tomorrow().ok()?.into())))
    }

    /// Dates are sent as they are, and moments in UTC. The end is left out.
    fn between(&self, path: &Path, start: Option<DateTime>, end: Option<DateTime>) -> Result<Domain, Problem> {
        let bounds = start.map(|start| (">=", start)).into_iter().chain(end.map(|end| ("<", end)));
        Ok(Domain::All(bounds.map(|(operator, bound)| self.bound(path, operator, bound)).collect::<Result<_, _>>()?))
    }

    fn bound(&self, path: &Path, operator: &'static str, local: DateTime) -> Result<Domain, Problem> {
        if path.end.storage != Storage::Moment {
            return Ok(Domain::leaf(&path.dotted(), operator, local.date().to_string()));
        }
        let moment = self.source.runner.asker.zone.to_timestamp(local).map_err(|_| Problem::NeedsPeriod)?;
        Ok(Domain::leaf(&path.dotted(), operator, moment.strftime("%F %T").to_string()))
    }

    pub fn days_ago(&self, path: &Path, is: Comparison, days: f64) -> Result<Domain, Problem> {
        let today = self.calendar().today;
        let ago = |more: i32| Unit::Day.shift(today, (-days as i32).saturating_sub(more)).ok_or(Problem::NeedsPeriod);
        let (from, to) = match is {
            Comparison::Above => (None, Some(ago(1)?)),
            Comparison::AtLeast => (None, Some(ago(0)?)),
            Comparison::Below => (Some(ago(-1)?), None),
            Comparison::AtMost => (Some(ago(0)?), None),
            Comparison::Exactly => (Some(ago(0)?), Some(ago(0)?)),
        };
        self.during(path, Dates { from, to })
    }

    pub async fn clock(&self, field: &Field, path: &Path, is: Comparison, time: Time) -> Result<Domain, Problem> {
        has_a_time_of_day(path)?;
        let on_day = |day: Date| {
            let side = self.bound(path, is.symbol(), day.to_datetime(time))?;
            Ok(Domain::All(vec![self.during(path, Dates { from: Some(day), to: Some(day) })?, side]))
        };
        Ok(Domain::Any(self.days_of(field).await?.into_iter().map(on_day).collect::<Result<_, Problem>>()?))
    }

    pub async fn date_part(
        &self,
        field: &Field,
        path: &Path,
        part: DatePart,
        values: &[i8],
    ) -> Result<Domain, Problem> {
        let hours = if part == DatePart::Hour { has_a_time_of_day(path).map(|()| 1)? } else { 24 };
        let mut ranges: Vec<(DateTime, DateTime)> = Vec::new();
        for day in self.days_of(field).await? {
            let starts = (0..24).step_by(hours).map(|hour| day.at(hour, 0, 0, 0));
            for start in starts.filter(|start| values.contains(&part.of(*start))) {
                let end = start.saturating_add(jiff::SignedDuration::from_hours(hours as i64));
                match ranges.last_mut() {
                    Some((_, last)) if *last == start => *last = end,
                    _ => ranges.push((start, end)),
                }
            }
        }
        if ranges.len() > MAX_RANGES {
            return Err(Problem::NeedsPeriod);
        }
        let each = ranges.into_iter().map(|(start, end)| self.between(path, Some(start), Some(end)));
        Ok(Domain::Any(each.collect::<Result<_, _>>()?))
    }

    /// Every day that the field can have: those of the period, or else from its first value to its last.
    async fn days_of(&self, field: &Field) -> Result<Vec<Date>, Problem> {
        let (job, selection) = self.within()?;
        let (k, id) = (job.knowledge(), &job.knowledge().field(&field.origin.id)?.origin.id);
        let mut ends = selection.dates.from.zip(selection.dates.to).filter(|_| selection.date == Some(id));
        if ends.is_none() {
            let is_plain = |(_, test): (&str, &Test)| !matches!(test, Test::Clock(..) | Test::Part(..));
            let rows = selection.only(|own| tests_in(k, std::slice::from_ref(own)).into_iter().all(is_plain));
            let found = Fetch::of(job, &rows, &[], &[Tally::Min(id), Tally::Max(id)]).await?.all(&[]).await?;
            ends = found.first().and_then(|(_, ends)| ends.first()?.day().zip(ends.last()?.day()));
        }
        let days = ends.into_iter().flat_map(|(from, to)| self.calendar().starts(Unit::Day, from, to));
        let days: Vec<_> = days.take(MAX_RANGES + 1).collect();
        if days.len() > MAX_RANGES { Err(Problem::NeedsPeriod) } else { Ok(days) }
    }
}

pub(super) fn has_a_time_of_day(path: &Path) -> Result<(), Problem> {
    if path.end.storage == Storage::Moment { Ok(()) } else { Err(Problem::invalid("that date has no time of day")) }
}
