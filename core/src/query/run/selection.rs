//! Which records of one subject are meant: definition, default filters, conditions and period together.

use jiff::civil::Date;

use super::Job;
use super::scope::Scope;
use crate::knowledge::{Knowledge, Subject};
use crate::query::result::Time;
use crate::query::{Companies, Condition, Dates, Grouping, Period, Problem, Test};

/// The filter that leaves out what Odoo has archived.
const ACTIVE: &str = "active";

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Selection<'a> {
    pub subject: &'a Subject,
    /// From the glossary, with the default filters and the period spelt out.
    pub defined: Vec<Condition>,
    pub asked: Vec<Condition>,
    pub defaults: Vec<String>,
    pub date: Option<&'a str>,
    pub dates: Dates,
    pub time: Time,
    /// The day that the glossary's "yesterday" and days overdue count from.
    pub today: Date,
    pub companies: Companies<'a>,
    pub archived_too: bool,
    /// Odoo stores the amounts as negatives.
    pub negate: bool,
    /// A condition on lines picks whole records, and not just those lines.
    pub per_record: bool,
    /// Lines are read, so what only the records can tell picks them by their key.
    pub on_lines: bool,
}

impl<'a> Selection<'a> {
    pub fn new(job: &Job<'a>, scope: &Scope<'a>, by: &[Grouping]) -> Result<Self, Problem> {
        let (k, subject) = (job.knowledge(), scope.subject);
        job.runner.admit(subject.origin.area.as_deref())?;
        let asked: Vec<_> = scope.conditions.iter().map(|condition| settled(job, scope, condition)).collect();
        asked.iter().try_for_each(|condition| condition.check(k, subject))?;

        let of_term = scope.term.map_or(&[][..], |term| &term.conditions);
        let replaced = fields_in(k, of_term);
        let kept = subject.conditions.iter().filter(|own| own.fields().iter().all(|field| !replaced.contains(field)));
        let mut defined: Vec<_> = kept.chain(of_term).cloned().collect();

        // A record that is asked for by name is wanted whatever its state.
        let by_name =
            asked.iter().any(|c| matches!(c, Condition::Field(field, Test::OneOf(_)) if *field == subject.key));
        // Whoever did something in a period did it, also if they have been archived since.
        let by_history = asked.iter().any(
            |c| matches!(c, Condition::Field(field, Test::In(inner)) if *field == subject.key && inner.when.is_some()),
        );
        let archived_too = by_name || by_history && subject.default.iter().any(|id| id == ACTIVE);
        let mut decided = fields_in(k, &asked);
        decided.extend(replaced.into_iter().chain(by.iter().filter_map(Grouping::field)));
        let mut defaults = Vec::new();
        for id in subject.default.iter().filter(|id| !(by_name || archived_too && *id == ACTIVE)) {
            let conditions = &k.filter(id)?.conditions;
            if fields_in(k, conditions).iter().all(|field| !decided.contains(field)) {
                defined.extend_from_slice(conditions);
                defaults.push(id.clone());
            }
        }

        let (date, today) = (scope.date(k), job.runner.today);
        let dates = match (&scope.when, date) {
            (when, Some(_)) => job.dates(when.as_ref())?,
            (None | Some(Period::All | Period::TODAY), None) => Dates::default(),
            (Some(_), None) => return Err(Problem::Timeless(subject.origin.id.clone())),
        };
        let until = subject.until.as_deref().filter(|_| date == subject.date.as_deref() && !scope.names_its_date(k));
        let time = match (date, until) {
            (None, _) => Time::AsOf(today),
            _ if dates == Dates::default() => Time::All,
            (Some(date), Some(until)) => {
                defined.extend(during(until, Dates { to: None, ..dates }));
                defined.extend(during(date, Dates { from: None, ..dates }));
                Time::Overlapping(dates)
            }
            (Some(date), None) => {
                k.field_of(subject, date)?;
                defined.extend(during(date, dates));
                Time::During(date.to_owned(), dates)
            }
        };
        let time = scope.balance.clone().unwrap_or(time);
        Ok(Self {
            subject,
            defined,
            asked,
            defaults,
            date,
            dates,
            today: if let Time::AsOf(day) = time { day } else { today },
            time,
            companies: scope.companies,
            archived_too,
            negate: subject.negate,
            per_record: false,
            on_lines: false,
        })
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.defined.iter().chain(&self.asked)
    }

    /// The same with only the conditions that `keep` lets through.
    pub fn only(&self, keep: impl Fn(&Condition) -> bool) -> Self {
        let kept = |conditions: &[Condition]| conditions.iter().filter(|own| keep(own)).cloned().collect();
        Self { defined: kept(&self.defined), asked: kept(&self.asked), ..self.clone() }
    }

    /// The named filters that hold for every selected record.
    pub fn filters(&self) -> Vec<&str> {
        let asked =
            self.asked.iter().filter_map(|condition| if let Condition::Is(id) = condition { Some(id) } else { None });
        self.defaults.iter().chain(asked).map(String::as_str).collect()
    }
}

impl Scope<'_> {
    fn names_its_date(&self, k: &Knowledge) -> bool {
        self.on.is_some()
            || self.term.is_some_and(|term| term.date.is_some())
            || self
                .conditions
                .iter()
                .any(|c| matches!(c, Condition::Is(id) if k.filter(id).is_ok_and(|f| f.date.is_some())))
    }
}

/// `None` for all time.
pub(super) fn during(field: &str, dates: Dates) -> Option<Condition> {
    let condition = Condition::Field(field.to_owned(), Test::During(Period::days(dates.from, dates.to)));
    (dates != Dates::default()).then_some(condition)
}

/// With the fields of the scope's variants, and with its periods as days, whatever day a balance is for.
fn settled(job: &Job, scope: &Scope, condition: &Condition) -> Condition {
    condition.rewritten(&|part| match part {
        Condition::Field(field, Test::During(period)) => during(field, period.dates(job.calendar())?),
        Condition::Field(field, test) => {
            Some(Condition::Field(job.knowledge().varied(&scope.with, field).to_owned(), test.clone()))
        }
        _ => None,
    })
}

/// The field tests of conditions, those of named filters included.
pub(super) fn tests_in<'c>(k: &'c Knowledge, conditions: &'c [Condition]) -> Vec<(&'c str, &'c Test)> {
    let of_leaf = |leaf: &'c Condition| match leaf {
        Condition::Is(id) => k.filters.get(id).map_or_else(Vec::new, |filter| tests_in(k, &filter.conditions)),
        Condition::Field(field, test) => vec![(field.as_str(), test)],
        _ => Vec::new(),
    };
    conditions.iter().flat_map(Condition::leaves).flat_map(of_leaf).collect()
}

pub(super) fn fields_in<'c>(k: &'c Knowledge, conditions: &'c [Condition]) -> Vec<&'c str> {
    tests_in(k, conditions).into_iter().map(|(field, _)| field).collect()
}

/// With each named filter replaced by its conditions.
pub(super) fn spelt_out(k: &Knowledge, condition: &Condition) -> Condition {
    condition.rewritten(&|part| match part {
        Condition::Is(id) => Some(Condition::All(k.filters.get(id)?.conditions.clone())),
        _ => None,
    })
}
