//! All that a Query reads, through its subqueries and the glossary's definitions.

use std::collections::BTreeSet;

use super::{Condition, Grouping, Measure, Per, Query, Test};
use crate::knowledge::Knowledge;

#[derive(Default)]
pub struct Mentions<'a> {
    pub subjects: BTreeSet<&'a str>,
    pub fields: BTreeSet<&'a str>,
    /// The named filters and terms that have been looked into, since a definition may lead back to itself.
    definitions: BTreeSet<(Definition, &'a str)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Definition {
    Filter,
    Term,
}

/// Who wrote a condition.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Asker,
    Glossary,
}

impl Query {
    pub fn mentions<'a>(&'a self, k: &'a Knowledge) -> Mentions<'a> {
        let mut mentions = Mentions::default();
        mentions.query(k, self, Author::Asker);
        mentions
    }

    /// Whether it shows, filters, groups or orders by a private field, so that even its rows give that away.
    pub fn is_private(&self, k: &Knowledge) -> bool {
        self.mentions(k).fields.iter().any(|field| k.fields.get(*field).is_some_and(|card| card.private))
    }
}

impl<'a> Mentions<'a> {
    fn query(&mut self, k: &'a Knowledge, query: &'a Query, author: Author) {
        let Query { of, measures, show, by, conditions, having, with, on, part, order, .. } = query;
        self.subject(k, of);
        conditions.iter().chain(part).for_each(|condition| self.condition(k, condition, author));
        measures.iter().chain(having.iter().map(|test| &test.measure)).for_each(|measure| self.measure(k, measure));
        for grouping in by {
            if let Grouping::Field(field) | Grouping::Time(Some(field), _) = grouping {
                self.field(k, field);
            }
        }
        let ordered = order.iter().map(|order| &order.by).filter(|_| query.is_list());
        show.iter().chain(on).chain(ordered).for_each(|field| self.field(k, field));
        for (field, swapped) in with.iter().filter_map(|id| k.variants.get(id)).flat_map(|variant| &variant.swap) {
            if self.fields.contains(field.as_str()) {
                self.field(k, swapped);
            }
        }
    }

    fn subject(&mut self, k: &'a Knowledge, id: &'a str) {
        let Some(subject) = k.subjects.get(id).filter(|_| self.subjects.insert(id)) else { return };
        for condition in subject.conditions.iter().chain(&subject.where_present) {
            self.condition(k, condition, Author::Glossary);
        }
        subject.default.iter().for_each(|filter| self.filter(k, filter));
        subject.date.iter().chain(&subject.until).for_each(|field| self.field(k, field));
    }

    fn filter(&mut self, k: &'a Knowledge, id: &'a str) {
        let Some(filter) = k.filters.get(id).filter(|_| self.definitions.insert((Definition::Filter, id))) else {
            return;
        };
        filter.conditions.iter().for_each(|condition| self.condition(k, condition, Author::Glossary));
        filter.date.iter().for_each(|field| self.field(k, field));
    }

    fn condition(&mut self, k: &'a Knowledge, condition: &'a Condition, author: Author) {
        for leaf in condition.leaves() {
            match leaf {
                Condition::Is(filter) => self.filter(k, filter),
                Condition::Field(field, Test::In(inner)) => {
                    self.query(k, inner, author);
                    // A definition that only joins on a field tells nothing of its values.
                    if author == Author::Asker {
                        self.field(k, field);
                    }
                }
                other => other.fields().into_iter().for_each(|field| self.field(k, field)),
            }
        }
    }

    fn measure(&mut self, k: &'a Knowledge, measure: &'a Measure) {
        match measure {
            Measure::Count => {}
            Measure::Sum(field) | Measure::Distinct(field) | Measure::Min(field) | Measure::Max(field) => {
                self.field(k, field)
            }
            Measure::Average(inner, per) => {
                self.measure(k, inner);
                if let Per::Field(field) = per {
                    self.field(k, field);
                }
            }
            Measure::Term(id) => {
                let Some(term) = k.terms.get(id).filter(|_| self.definitions.insert((Definition::Term, id))) else {
                    return;
                };
                self.subject(k, &term.of);
                term.conditions.iter().for_each(|condition| self.condition(k, condition, Author::Glossary));
                term.is.operands().into_iter().for_each(|operand| self.measure(k, operand));
                term.date.iter().for_each(|field| self.field(k, field));
            }
        }
    }

    fn field(&mut self, k: &'a Knowledge, field: &'a str) {
        self.fields.extend([field, k.stored_as(field)]);
    }
}
