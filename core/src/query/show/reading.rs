//! The reading under each answer, written from the Query that ran.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Describer, capitalised};
use crate::knowledge::MeasureCard;
use crate::query::result::{Basis, Time};
use crate::query::{Asker, Comparison, Condition, Measure, Query, QueryResult};

/// Stands between the parts of a reading.
pub(super) const SEPARATOR: &str = " · ";

/// How a question was understood. It holds no figures from Odoo.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Reading {
    /// All of the reading in one line.
    pub text: String,
    pub definition: String,
    /// The first and last day, if the period has them.
    pub from: Option<String>,
    pub to: Option<String>,
    pub filters: Vec<String>,
    pub company: String,
    pub currency: String,
    pub time_zone: String,
    /// Present when the asker's rights may hide some records.
    pub scope: Option<String>,
    pub notes: Vec<String>,
    /// The Query that ran.
    #[schema(value_type = Object)]
    pub query: Query,
}

impl Reading {
    pub fn add_note(&mut self, note: &str) {
        self.text = format!("{}{SEPARATOR}{note}", self.text);
        self.notes.push(note.to_owned());
    }
}

impl<'a> Describer<'a> {
    /// The glossary's measures that the Query names.
    fn terms(&self, query: &Query) -> Vec<&'a MeasureCard> {
        let ids: IndexSet<_> = query.all_measures().flat_map(Measure::leaves).filter_map(Measure::term).collect();
        let own = ids.into_iter().filter(|id| !query.definitions.contains_key(*id));
        own.filter_map(|id| self.knowledge.measures.get(id)).collect()
    }

    fn definition(&self, query: &Query, basis: &Basis) -> String {
        let k = self.knowledge;
        let mut parts: IndexSet<_> = self.terms(query).iter().map(|term| self.text(&term.means)).collect();
        let own = parts.is_empty().then_some(&query.of);
        let subjects = own.into_iter().chain(query.definitions.values().filter_map(|own| own.of.as_ref()));
        parts.extend(subjects.filter_map(|id| k.subjects.get(id)).map(|subject| self.text(&subject.means)));
        let added = basis.added.iter().filter_map(|id| k.subjects.get(id));
        parts.extend(added.map(|subject| self.say("and_also", &[("x", &self.text(&subject.means))])));
        let summed = query.measures.iter().filter_map(|measure| match measure {
            Measure::Average(inner, _) => k.summed_field(inner),
            other => k.summed_field(other),
        });
        parts.extend(summed.map(|field| self.say("sum_of", &[("x", &self.field(k.varied(&query.with, field)))])));
        Vec::from_iter(parts).join(", ")
    }

    fn times(&self, query: &Query, times: &[Time]) -> String {
        let (mut text, mut label) = (String::new(), String::new());
        for time in times {
            let (own, days) = match time {
                Time::All => (String::new(), self.say("all_time", &[])),
                Time::Booked => (String::new(), self.say("as_booked", &[])),
                Time::During(field, dates) => (self.field(field), self.locale.dates(*dates)),
                Time::Overlapping(dates) => (self.say("overlapping", &[]), self.locale.dates(*dates)),
                Time::AsOf(day) => (String::new(), self.say("as_of", &[("day", &self.locale.day(*day))])),
                Time::AtEachEnd(dates) => (self.say("at_each_end", &[]), self.locale.dates(*dates)),
            };
            let link = self.say(if query.versus.is_some() { "versus" } else { "and" }, &[]);
            text = match (text.is_empty(), own == label) {
                (true, _) => format!("{own} {days}").trim().to_owned(),
                (_, true) => format!("{text} {link} {days}"),
                (_, false) => format!("{text}; {}", format!("{own} {days}").trim()),
            };
            label = own;
        }
        text
    }

    fn notes(&self, query: &Query, basis: &Basis) -> Vec<String> {
        let terms = self.terms(query);
        let mut notes: IndexSet<_> = terms.iter().filter_map(|term| Some(self.text(term.note.as_ref()?))).collect();
        let is_a_ceiling = |(is, _)| matches!(is, Comparison::Below | Comparison::AtMost);
        let from_below = query.order.as_ref().is_some_and(|order| !order.descending && query.limit.is_some())
            || query.having.iter().filter_map(|test| test.with_number()).any(is_a_ceiling);
        let by_records = query.by.iter().any(|by| !by.is_of_the_period());
        if from_below && by_records && terms.iter().all(|term| term.every.is_none()) {
            notes.insert(self.say("only_with_records", &[]));
        }
        notes.extend(basis.left_out.iter().map(|id| self.say("not_counted", &[("x", &self.subject_named(id))])));
        notes.extend(basis.unit.iter().map(|unit| self.say("in_unit", &[("x", unit)])));
        for (rate, to) in basis.rates.iter().zip(basis.currency.iter().cycle()) {
            let (factor, day) = (self.locale.rate(rate.factor), self.locale.day(rate.day));
            notes.insert(self.say("at_rate", &[("from", &rate.from), ("x", &factor), ("to", &to.code), ("day", &day)]));
        }
        notes.into_iter().collect()
    }

    pub(crate) fn reading(&self, result: &QueryResult, asker: &Asker) -> Reading {
        let (query, basis) = (&result.query, &result.basis);
        let defaults = basis.defaults.iter().map(|id| self.condition(query, &Condition::Is(id.clone())));
        let filters: Vec<_> = IndexSet::<_>::from_iter(defaults).into_iter().chain(self.filters(query)).collect();
        let (definition, notes) = (capitalised(&self.definition(query, basis)), self.notes(query, basis));
        let shown = (result.total_rows > result.rows.len()).then(|| self.n_of_m(result));
        let scope = basis.partial.as_ref().map(|id| self.say("scope", &[("x", &self.subject_named(id))]));
        let company = basis.companies();
        let currency = basis.currency.as_ref().map_or_else(|| self.say("own_currencies", &[]), |own| own.code.clone());
        let time_zone = asker.zone.iana_name().unwrap_or("UTC").to_owned();
        let parts =
            [definition.clone()].into_iter().chain(filters.iter().cloned()).chain([self.times(query, &basis.times)]);
        let parts = parts.chain(shown).chain([company, currency.clone(), time_zone.clone()]).chain(scope.clone());
        Reading {
            text: parts.chain(notes.iter().cloned()).collect::<Vec<_>>().join(SEPARATOR),
            definition,
            from: basis.dates.from.map(|day| day.to_string()),
            to: basis.dates.to.map(|day| day.to_string()),
            filters,
            company: basis.company.name.clone(),
            currency,
            time_zone,
            scope,
            notes,
            query: query.clone(),
        }
    }

    pub(super) fn n_of_m(&self, result: &QueryResult) -> String {
        let count = |count: usize| self.locale.number(count as f64);
        self.say("n_of_m", &[("n", &count(result.rows.len())), ("m", &count(result.total_rows))])
    }
}
