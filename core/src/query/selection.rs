//! Which records a Query is about: definition, default filters, conditions and period together.

use super::outcome::Basis;
use super::run::Job;
use super::{Condition, Dates, Grouping, Period, Problem, Query, Test};
use crate::knowledge::{Knowledge, Subject, Term};

/// The filter that leaves out what Odoo has archived.
const ACTIVE: &str = "active";

#[derive(Debug, Clone)]
pub(super) struct Selection<'a> {
    pub subject: &'a Subject,
    /// From the glossary, with default filters spelt out.
    pub defined: Vec<Condition>,
    pub asked: Vec<Condition>,
    pub defaults: Vec<String>,
    pub period: Period,
    pub dates: Dates,
    pub date: Option<&'a str>,
    /// The end of an interval that starts at `date`.
    pub until: Option<&'a str>,
    pub archived_too: bool,
}

impl PartialEq for Selection<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.subject.origin.id == other.subject.origin.id
            && (&self.defined, &self.asked, self.archived_too) == (&other.defined, &other.asked, other.archived_too)
            && (self.dates, self.date, self.until) == (other.dates, other.date, other.until)
    }
}

impl Query {
    /// The field that the period and any grouping by time apply to.
    pub fn date_field<'a>(&'a self, k: &'a Knowledge, subject: &'a Subject) -> Option<&'a str> {
        self.named_date(k).or(subject.date.as_deref())
    }

    /// The date field, where the question or one of its filters names it.
    pub fn named_date<'a>(&'a self, k: &'a Knowledge) -> Option<&'a str> {
        let of_filter = |condition: &Condition| match condition {
            Condition::Is(filter) => k.filters.get(filter)?.date.as_deref(),
            _ => None,
        };
        self.on.as_deref().or_else(|| self.conditions.iter().find_map(of_filter))
    }

    /// The field that stands for `field` under the Query's variants.
    pub(super) fn varied<'a>(&self, k: &'a Knowledge, field: &'a str) -> &'a str {
        self.with.iter().find_map(|variant| k.variants.get(variant)?.swap.get(field)).map_or(field, String::as_str)
    }
}

impl<'a> Selection<'a> {
    /// `term` is the measure being read, if any; `extra` are asked for beside the Query's conditions.
    pub fn new(
        job: &Job<'a>,
        subject: &'a Subject,
        term: Option<&'a Term>,
        extra: &[Condition],
        when: Option<&Period>,
    ) -> Result<Self, Problem> {
        let (k, query) = (job.runner.knowledge, job.query);
        job.runner.admit(subject.origin.area.as_deref())?;
        let asked: Vec<_> = query.conditions.iter().chain(extra).map(|condition| vary(k, query, condition)).collect();
        asked.iter().try_for_each(|condition| condition.check(k, subject))?;

        let of_term = term.map_or(&[][..], |term| &term.conditions);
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
        let mut settled = fields_in(k, &asked);
        settled.extend(replaced);
        settled
            .extend(query.by.iter().filter_map(|by| if let Grouping::Field(f) = by { Some(f.as_str()) } else { None }));
        let mut defaults = Vec::new();
        for id in subject.default.iter().filter(|id| !(by_name || archived_too && *id == ACTIVE)) {
            let conditions = &k.filter(id)?.conditions;
            if fields_in(k, conditions).iter().all(|field| !settled.contains(field)) {
                defined.extend_from_slice(conditions);
                defaults.push(id.clone());
            }
        }

        let named_date = query.named_date(k).or(term.and_then(|term| term.date.as_deref()));
        let date = named_date.or(subject.date.as_deref());
        let period = match when {
            Some(period) if date.is_some() => period.clone(),
            None | Some(Period::All | Period::Relative(super::Unit::Day, 0)) => Period::All,
            Some(_) => return Err(Problem::Timeless(subject.origin.id.clone())),
        };
        let dates = job.dates(&period)?;
        let until = subject.until.as_deref().filter(|_| named_date.is_none());
        let mut selection = Self { subject, defined, asked, defaults, period, dates, date, until, archived_too };
        selection.align_grain(k);
        Ok(selection)
    }

    pub fn basis(&self, job: &Job, partial: bool, empty: bool) -> Basis {
        Basis {
            company: job.company.clone(),
            defaults: self.defaults.clone(),
            period: self.period.clone(),
            dates: self.dates,
            date_field: self.date.map(str::to_owned),
            overlap: self.until.is_some(),
            partial,
            empty,
        }
    }

    /// The named filters that hold for every selected record.
    pub fn filters(&self) -> Vec<&str> {
        let asked =
            self.asked.iter().filter_map(|condition| if let Condition::Is(id) = condition { Some(id) } else { None });
        self.defaults.iter().chain(asked).map(String::as_str).collect()
    }

    /// Every field that the selection reads.
    pub fn fields<'s>(&'s self, k: &'s Knowledge) -> Vec<&'s str> {
        let mut fields = fields_in(k, &self.defined);
        fields.extend(fields_in(k, &self.asked));
        if self.dates != Dates::default() {
            fields.extend(self.date.into_iter().chain(self.until));
        }
        fields
    }
}

impl Job<'_> {
    pub(super) fn dates(&self, period: &Period) -> Result<Dates, Problem> {
        period.dates(self.runner.today).ok_or_else(|| Problem::invalid(format!("`{period}` holds no days")))
    }
}

/// The fields that conditions test, those of named filters included.
pub(super) fn fields_in<'a>(k: &'a Knowledge, conditions: &'a [Condition]) -> Vec<&'a str> {
    let of_leaf = |leaf: &'a Condition| match leaf {
        Condition::Is(id) => k.filters.get(id).map_or_else(Vec::new, |filter| fields_in(k, &filter.conditions)),
        _ => leaf.fields(),
    };
    conditions.iter().flat_map(Condition::leaves).flat_map(of_leaf).collect()
}

fn vary(k: &Knowledge, query: &Query, condition: &Condition) -> Condition {
    rewrite(condition, &|field, test| Some(Condition::Field(query.varied(k, field).to_owned(), test.clone())))
}

/// A copy of `condition` in which `replace` has had its say on each field test.
pub(super) fn rewrite(condition: &Condition, replace: &dyn Fn(&str, &Test) -> Option<Condition>) -> Condition {
    let each = |parts: &[Condition]| parts.iter().map(|part| rewrite(part, replace)).collect();
    match condition {
        Condition::Is(_) => condition.clone(),
        Condition::Field(field, test) => replace(field, test).unwrap_or_else(|| condition.clone()),
        Condition::Not(inner) => Condition::Not(Box::new(rewrite(inner, replace))),
        Condition::Any(parts) => Condition::Any(each(parts)),
        Condition::All(parts) => Condition::All(each(parts)),
    }
}
