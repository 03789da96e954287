//! Puts a Query into words. The reading under each answer is written here, from the Query that ran.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::outcome::Heading;
use super::{Asker, Comparison, Condition, Grouping, Locale, Measure, Outcome, Per, Period, Query, Test, Value};
use crate::knowledge::{Kind, Knowledge, Text};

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

#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub knowledge: &'a Knowledge,
    pub locale: Locale<'a>,
    pub today: Date,
}

impl<'a> Describer<'a> {
    pub fn new(knowledge: &'a Knowledge, language: &str, asker: &'a Asker, query: Option<&Query>, today: Date) -> Self {
        let company = asker.company_named(query.and_then(|query| query.company.as_deref())).unwrap_or(&asker.company);
        Self { knowledge, locale: Locale { pack: knowledge.pack(language), currency: &company.currency }, today }
    }

    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.locale.pack.say(key, values)
    }

    pub fn text(&self, text: &Text) -> String {
        text.get(&self.locale.pack.language).to_owned()
    }

    /// The label of a term, subject or field.
    pub fn label(&self, id: &str) -> String {
        let k = self.knowledge;
        let label = k.terms.get(id).map(|term| &term.label).or(k.subjects.get(id).map(|subject| &subject.label));
        label.map_or_else(|| self.field(id), |label| self.text(label))
    }

    pub fn field(&self, id: &str) -> String {
        self.knowledge.fields.get(id).map_or_else(|| id.to_owned(), |field| self.text(&field.label))
    }

    fn subject(&self, query: &Query) -> String {
        self.knowledge.subjects.get(&query.of).map_or_else(|| query.of.clone(), |subject| self.text(&subject.label))
    }

    pub fn measure(&self, query: &Query, measure: &Measure) -> String {
        let of_field = |key, field: &str| self.say(key, &[("x", &self.field(query.varied(self.knowledge, field)))]);
        match measure {
            Measure::Term(id) => {
                let variants =
                    query.with.iter().filter_map(|id| Some(self.text(&self.knowledge.variants.get(id)?.label)));
                std::iter::once(self.label(id)).chain(variants).collect::<Vec<_>>().join(" ")
            }
            Measure::Count => self.say("count_of", &[("x", &self.subject(query))]),
            Measure::Sum(field) => self.field(query.varied(self.knowledge, field)),
            Measure::Distinct(field) => of_field("distinct_of", field),
            Measure::Min(field) | Measure::Max(field) => {
                let date = self.knowledge.fields.get(field).is_some_and(|card| card.kind == Kind::Date);
                let keys = if date { ["earliest_of", "latest_of"] } else { ["lowest_of", "highest_of"] };
                of_field(keys[usize::from(matches!(measure, Measure::Max(_)))], field)
            }
            Measure::Average(inner, per) => {
                let per = match per {
                    Per::Record => {
                        self.knowledge.subjects.get(&query.of).map(|s| self.field(&s.key)).unwrap_or_default()
                    }
                    Per::Unit(unit) => self.say(&unit.to_string(), &[]),
                    Per::Field(field) => self.field(field),
                };
                self.say("average_of", &[("x", &self.measure(query, inner)), ("per", &per)])
            }
        }
    }

    fn grouping(&self, grouping: &Grouping) -> String {
        match grouping {
            Grouping::Field(field) => self.field(field),
            Grouping::Time(Some(field), unit) => {
                format!("{} ({})", self.say(&unit.to_string(), &[]), self.field(field))
            }
            Grouping::Time(None, _) | Grouping::Weekday => self.say(&grouping.to_string(), &[]),
        }
    }

    fn groupings(&self, query: &Query) -> String {
        let by: Vec<_> = query.by.iter().map(|grouping| self.grouping(grouping)).collect();
        by.join(&format!(" {} ", self.say("and", &[])))
    }

    pub(super) fn heading(&self, query: &Query, heading: &Heading) -> String {
        capitalised(&match heading {
            Heading::Field(field) => self.field(field),
            Heading::Grouping(grouping) => self.grouping(grouping),
            Heading::Measure(measure) => self.measure(query, measure),
            Heading::During(measure, period) if query.measures.len() > 1 => {
                format!("{}, {}", self.measure(query, measure), self.locale.period(period, self.today))
            }
            Heading::During(_, period) => self.locale.period(period, self.today),
            Heading::Change => self.say("change", &[]),
            Heading::Growth => self.say("growth", &[]),
            Heading::Groups => self.say("distinct_of", &[("x", &self.groupings(query))]),
            Heading::Whole => self.say("whole", &[]),
            Heading::Share => self.say("share", &[]),
        })
    }

    fn condition(&self, query: &Query, condition: &Condition) -> String {
        let joined = |parts: &[Condition], key| {
            let parts: Vec<_> = parts.iter().map(|part| self.condition(query, part)).collect();
            format!("({})", parts.join(&format!(" {} ", self.say(key, &[]))))
        };
        match condition {
            Condition::Is(id) => {
                self.knowledge.filters.get(id).map_or_else(|| id.clone(), |filter| self.text(&filter.label))
            }
            Condition::Not(inner) => self.say("not", &[("x", &self.condition(query, inner))]),
            Condition::Any(parts) => joined(parts, "or"),
            Condition::All(parts) => joined(parts, "and"),
            Condition::Field(field, test) => {
                let field = query.varied(self.knowledge, field);
                format!("{} {}", self.field(field), self.test(field, test))
            }
        }
    }

    fn test(&self, field: &str, test: &Test) -> String {
        let format = self.knowledge.fields.get(field).map_or(super::Format::Number, |card| card.kind.into());
        match test {
            Test::OneOf(values) => {
                let written = values.iter().map(|value| match value {
                    Value::Me => self.say("you", &[]),
                    Value::Flag(flag) => self.say(if *flag { "yes" } else { "no" }, &[]),
                    Value::Number(number) => self.locale.exactly(*number, format),
                    Value::Text(text) => text.clone(),
                    Value::Record(record) => record.name.clone(),
                });
                written.collect::<Vec<_>>().join(&format!(" {} ", self.say("or", &[])))
            }
            Test::Compare(is, value) => format!("{} {}", sign(*is), self.locale.exactly(*value, format)),
            Test::Contains(text) => self.say("contains", &[("x", text)]),
            Test::Empty => self.say("is_empty", &[]),
            Test::During(period) => self.locale.dates(period.dates(self.today).unwrap_or_default()),
            Test::Clock(is, time) => format!("{} {}", sign(*is), time.strftime("%H:%M")),
            Test::In(query) => self.say("among", &[("x", &self.title(query))]),
        }
    }

    pub(crate) fn filters(&self, query: &Query) -> Vec<String> {
        let mut filters: Vec<_> = query.conditions.iter().map(|condition| self.condition(query, condition)).collect();
        for test in &query.having {
            filters.push(format!(
                "{} {} {}",
                self.measure(query, &test.measure),
                sign(test.is),
                self.locale.number(test.value)
            ));
        }
        if !query.part.is_empty() {
            let parts: Vec<_> = query.part.iter().map(|condition| self.condition(query, condition)).collect();
            filters.push(self.say("share_of", &[("x", &parts.join(", "))]));
        }
        filters
    }

    /// What is asked, in a phrase: "revenue by customer (city Bandung), December 2026".
    pub fn title(&self, query: &Query) -> String {
        self.title_for(query, query.when.as_ref())
    }

    pub(super) fn title_for(&self, query: &Query, period: Option<&Period>) -> String {
        let and = format!(" {} ", self.say("and", &[]));
        let mut title = match query.measures.first() {
            Some(measure @ (Measure::Term(_) | Measure::Count)) if query.measures.len() == 1 => {
                self.measure(query, measure)
            }
            Some(measure @ Measure::Average(..)) if measure.term().is_some() => self.measure(query, measure),
            Some(_) if query.measures.len() > 1 && query.measures.iter().all(|m| matches!(m, Measure::Term(_))) => {
                query.measures.iter().map(|measure| self.measure(query, measure)).collect::<Vec<_>>().join(&and)
            }
            Some(measure) if query.measures.len() == 1 => {
                format!("{}, {}", self.subject(query), self.measure(query, measure))
            }
            _ => self.subject(query),
        };
        if !query.by.is_empty() {
            let key = if query.count_groups { "count_of_y_with_x" } else { "x_by_y" };
            title = self.say(key, &[("x", &title), ("y", &self.groupings(query))]);
        }
        let filters: Vec<_> = query.company.iter().cloned().chain(self.filters(query)).collect();
        if !filters.is_empty() {
            title = format!("{title} ({})", filters.join("; "));
        }
        let periods: Vec<_> =
            period.into_iter().chain(&query.versus).map(|p| self.locale.period(p, self.today)).collect();
        if periods.is_empty() {
            title
        } else {
            format!("{title}, {}", periods.join(&format!(" {} ", self.say("versus", &[]))))
        }
    }

    fn definition(&self, query: &Query) -> String {
        let k = self.knowledge;
        let terms = query.measures.iter().filter_map(|measure| k.terms.get(measure.term()?));
        let mut parts: Vec<_> = terms.map(|term| self.text(&term.means)).collect();
        if parts.is_empty() {
            parts.extend(k.subjects.get(&query.of).map(|subject| self.text(&subject.means)));
        }
        let summed = query.measures.iter().filter_map(|measure| match measure {
            Measure::Average(inner, _) => k.summed_field(inner),
            other => k.summed_field(other),
        });
        parts.extend(summed.map(|field| self.say("sum_of", &[("x", &self.field(query.varied(k, field)))])));
        parts.dedup();
        parts.join(", ")
    }

    pub(crate) fn reading(&self, query: &Query, outcome: &Outcome, asker: &Asker) -> Reading {
        let (k, basis) = (self.knowledge, &outcome.basis);
        let defaults = basis.defaults.iter().map(|id| self.condition(query, &Condition::Is(id.clone())));
        let filters: Vec<_> = defaults.chain(self.filters(query)).collect();
        let terms = || query.measures.iter().filter_map(|measure| k.terms.get(measure.term()?));
        let mut notes: Vec<_> = terms().filter_map(|term| Some(self.text(term.note.as_ref()?))).collect();
        let from_below = query.order.as_ref().is_some_and(|order| !order.descending && query.limit.is_some())
            || query.having.iter().any(|test| matches!(test.is, Comparison::Below | Comparison::AtMost));
        if from_below && !query.is_list() && terms().all(|term| term.every.is_none()) {
            notes.push(self.say("only_with_records", &[]));
        }

        let when = match &basis.date_field {
            Some(field) if basis.period != Period::All => {
                let versus = query.versus.iter().filter_map(|period| period.dates(self.today));
                let dates: Vec<_> = std::iter::once(basis.dates).chain(versus).map(|d| self.locale.dates(d)).collect();
                let label = if basis.overlap { self.say("overlapping", &[]) } else { self.field(field) };
                format!("{label} {}", dates.join(&format!(" {} ", self.say("versus", &[]))))
            }
            Some(_) if !terms().any(|term| term.balance) => self.say("all_time", &[]),
            _ => self.say("as_of", &[("day", &self.locale.day(self.today))]),
        };
        let shown = (outcome.total_rows > outcome.rows.len()).then(|| self.n_of_m(outcome));
        let scope = basis.partial.then(|| self.say("scope", &[("x", &self.subject(query))]));
        let (definition, currency) = (capitalised(&self.definition(query)), basis.company.currency.code.clone());
        let time_zone = asker.zone.iana_name().unwrap_or("UTC").to_owned();
        let parts = [definition.clone()].into_iter().chain(filters.iter().cloned()).chain([when]).chain(shown);
        let parts = parts.chain([basis.company.name.clone(), currency.clone(), time_zone.clone()]).chain(scope.clone());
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

    pub(super) fn n_of_m(&self, outcome: &Outcome) -> String {
        let count = |count: usize| self.locale.number(count as f64);
        self.say("n_of_m", &[("n", &count(outcome.rows.len())), ("m", &count(outcome.total_rows))])
    }
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::AtLeast => "≥",
        Comparison::AtMost => "≤",
        other => other.symbol(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
