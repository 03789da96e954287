//! The rows that a measure is asked over, before the glossary's definitions are spelt out.

use crate::knowledge::{Knowledge, MeasureCard, Subject};
use crate::query::result::Time;
use crate::query::{Asker, Companies, Condition, Definition, Period, Problem, Query};

#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub subject: &'a Subject,
    /// The glossary's measure that is being read.
    pub term: Option<&'a MeasureCard>,
    pub conditions: Vec<Condition>,
    pub with: Vec<String>,
    pub when: Option<Period>,
    pub on: Option<String>,
    pub companies: Companies<'a>,
    /// Within a balance, the time that it is for.
    pub balance: Option<Time>,
    /// The subject's own records are meant, and none that a term would add to them.
    pub own_records: bool,
    /// `when` has been moved, to compare with.
    pub moved: bool,
}

impl<'a> Scope<'a> {
    pub fn of(query: &Query, subject: &'a Subject, companies: Companies<'a>) -> Self {
        Self {
            subject,
            term: None,
            conditions: query.conditions.clone(),
            with: query.with.clone(),
            when: query.when.clone(),
            on: query.on.clone(),
            companies,
            balance: None,
            own_records: false,
            moved: false,
        }
    }

    pub fn within(&self, own: &Definition, k: &'a Knowledge, asker: &'a Asker) -> Result<Self, Problem> {
        if self.moved && own.when.is_some() {
            return Err(Problem::invalid("a definition with a `when` of its own cannot be had for an earlier period"));
        }
        Ok(Self {
            subject: own.subject(k).map_or(Ok(self.subject), |id| k.subject(id))?,
            with: [&own.with[..], &self.with].concat(),
            when: own.when.clone().or(self.when.clone()),
            on: own.on.clone().or(self.on.clone()),
            companies: own.company.as_deref().map_or(Ok(self.companies), |name| asker.companies_named(Some(name)))?,
            ..self.narrowed(&own.conditions)
        })
    }

    pub fn narrowed(&self, more: &[Condition]) -> Self {
        Self { conditions: [&self.conditions[..], more].concat(), ..self.clone() }
    }

    pub fn during(&self, when: Option<Period>) -> Self {
        Self { when, ..self.clone() }
    }

    /// The date field, where the question or one of its filters names it.
    pub fn named_date(&self, k: &'a Knowledge) -> Option<&'a str> {
        named_date(k, self.on.as_deref(), &self.conditions)
    }

    /// The field that the period and any grouping by time apply to.
    pub fn date(&self, k: &'a Knowledge) -> Option<&'a str> {
        self.named_date(k).or(self.term.and_then(|term| term.date.as_deref())).or(self.subject.date.as_deref())
    }
}

fn named_date<'k>(k: &'k Knowledge, on: Option<&str>, conditions: &[Condition]) -> Option<&'k str> {
    let of_filter = |condition: &Condition| match condition {
        Condition::Is(filter) => k.filters.get(filter)?.date.as_deref(),
        _ => None,
    };
    on.and_then(|on| Some(k.fields.get(on)?.origin.id.as_str())).or_else(|| conditions.iter().find_map(of_filter))
}

impl Query {
    /// The field that the period and any grouping by time apply to.
    pub fn date_field<'k>(&self, k: &'k Knowledge, subject: &'k Subject) -> Option<&'k str> {
        self.named_date(k).or(subject.date.as_deref())
    }

    /// The date field, where the question or one of its filters names it.
    pub fn named_date<'k>(&self, k: &'k Knowledge) -> Option<&'k str> {
        named_date(k, self.on.as_deref(), &self.conditions)
    }
}
