//! A balance at the end of a past day, or of each unit of a period.
//!
//! An account's is the sum of its entries up to that day. Stock and what is due are worked back from the present by
//! what has changed since, as Odoo does, which reads few rows for the recent days that people ask about.

use jiff::civil::Date;

use super::Job;
use super::fetch::Tally;
use super::figure::Figure;
use super::node::Node;
use super::plan::{Aggregate, Fit, Plan};
use super::scope::Scope;
use super::selection::{Selection, during, fields_in, spelt_out, tests_in};
use crate::knowledge::{History, MeasureCard};
use crate::query::result::Time;
use crate::query::{Cell, Condition, Dates, Format, Grouping, Operator, Period, Problem, Test};

impl<'a> Plan<'a> {
    pub fn balance(&mut self, job: &Job<'a>, term: &'a MeasureCard, scope: &Scope<'a>) -> Result<Figure, Problem> {
        let (today, dates) = (job.runner.today, job.dates(scope.when.as_ref())?);
        let (end, has_a_past) = (dates.to.map_or(today, |to| to.min(today)), term.has_a_past());
        let over_time: Vec<_> = self.by.iter().filter(|by| by.is_of_the_period()).collect();
        let is_present = matches!(scope.when, None | Some(Period::All | Period::TODAY));
        match over_time[..] {
            [] if term.cumulative && dates.to.is_none() => {
                self.figure(job, &term.is, &Scope { balance: Some(Time::Booked), ..scope.during(None) })
            }
            [] if is_present || has_a_past && dates.contains(end) => {
                // Entries can be posted ahead, and a period's closing balance must take in all of the period's.
                let end = dates.to.filter(|_| term.cumulative).unwrap_or(end);
                self.as_of(job, term, scope, end, Time::AsOf(end))
            }
            [Grouping::Time(..)] if has_a_past && dates.contains(end) => {
                self.at_each_end(job, term, scope, Dates { to: Some(end), ..dates })
            }
            _ => Err(Problem::Timeless(term.origin.id.clone())),
        }
    }

    fn as_of(
        &mut self,
        job: &Job<'a>,
        term: &'a MeasureCard,
        scope: &Scope<'a>,
        day: Date,
        time: Time,
    ) -> Result<Figure, Problem> {
        let scope =
            Scope { balance: Some(time), ..scope.during(term.cumulative.then(|| Period::days(None, Some(day)))) };
        let balance = self.figure(job, &term.is, &scope)?;
        match term.history.as_ref().filter(|_| day < job.runner.today) {
            Some(history) => {
                let since = self.changes(job, history, &scope, Dates { from: day.tomorrow().ok(), to: None })?;
                balance.with(Operator::Subtract, since)
            }
            None => Ok(balance),
        }
    }

    fn at_each_end(
        &mut self,
        job: &Job<'a>,
        term: &'a MeasureCard,
        scope: &Scope<'a>,
        dates: Dates,
    ) -> Result<Figure, Problem> {
        let (k, time) = (job.knowledge(), self.by.iter().position(Grouping::is_of_the_period));
        let is_an_age = |field: &str| k.fields.get(field).is_some_and(|card| card.days_since.is_some());
        let is_relative = |(field, test): (&str, &Test)| {
            is_an_age(field) || matches!(test, Test::During(period) if !period.is_fixed())
        };
        if self.by.iter().filter_map(Grouping::field).any(is_an_age)
            || tests_in(k, &scope.conditions).into_iter().any(is_relative)
        {
            return Err(Problem::invalid(
                "what is overdue differs by the day; define a measure for each date in `let`",
            ));
        }
        let within = Scope { balance: Some(Time::AtEachEnd(dates)), ..scope.during(None) };
        let mut changes = match &term.history {
            Some(history) => self.changes(job, history, &within, dates)?,
            None => self.figure(job, &term.is, &within.during(Some(Period::days(dates.from, dates.to))))?,
        };
        let others: Vec<_> = (0..self.by.len()).filter(|nth| Some(*nth) != time).collect();
        (self.fills_all, self.dates) = (true, dates);
        (changes.node, changes.additive) = (Node::Running(Box::new(changes.node), others, time), false);
        let Some(eve) = dates.from.and_then(|from| from.yesterday().ok()) else { return Ok(changes) };
        let mut before = self.regrouped(self.by.iter().filter(|by| !by.is_of_the_period()).cloned().collect());
        let opening = before.as_of(job, term, scope, eve, Time::AtEachEnd(dates))?;
        self.nest(before, opening, Fit::Opening)?.with(Operator::Add, changes)
    }

    /// What the balance of the scope's records changed by, on these days.
    fn changes(
        &mut self,
        job: &Job<'a>,
        history: &'a History,
        scope: &Scope<'a>,
        dates: Dates,
    ) -> Result<Figure, Problem> {
        let (k, present) = (job.knowledge(), Selection::new(job, scope, &self.by)?);
        let of_term = scope.term.map_or(&[][..], |term| &term.conditions);
        let balance = scope.term.and_then(|term| k.summed_field(&term.is));
        // That something is still due holds of the present. Of the past, the balance itself says it.
        let is_open = |part: &Condition| of_term.contains(part) && part.fields().into_iter().eq(balance);
        let timeless =
            |condition| spelt_out(k, condition).rewritten(&|part| is_open(part).then(|| Condition::All(Vec::new())));
        let carried: Vec<_> = present.conditions().map(timeless).collect();
        let mut sum = Figure::of(Node::Constant(Cell::Number(0.0)), Format::Number);
        for id in &history.of {
            let subject = k.subject(id)?;
            let grouped = self.by.iter().filter_map(Grouping::field);
            if !fields_in(k, &carried).into_iter().chain(grouped).all(|field| k.has_field(subject, field)) {
                return Err(Problem::Timeless(scope.term.map_or(id, |term| &term.origin.id).clone()));
            }
            let defined =
                subject.conditions.iter().chain(&carried).cloned().chain(during(&history.on, dates)).collect();
            let rows =
                Selection { subject, defined, asked: Vec::new(), date: Some(&history.on), dates, ..present.clone() };
            let aggregate = Aggregate { tally: Tally::Sum(&history.sum), rows: vec![rows], left_out: Vec::new() };
            sum = sum.with(Operator::Add, self.add(job, aggregate)?)?;
        }
        Ok(sum)
    }
}
