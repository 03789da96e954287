//! All that a Query reads, through its subqueries and the glossary's definitions.

use std::collections::BTreeSet;

use super::{Condition, Part, Query};
use crate::knowledge::{Knowledge, Origin};

#[derive(Default)]
pub struct Mentions<'k> {
    pub subjects: BTreeSet<&'k str>,
    pub fields: BTreeSet<&'k str>,
    pub terms: BTreeSet<&'k str>,
    filters: BTreeSet<&'k str>,
    variants: BTreeSet<&'k str>,
}

/// Who wrote a condition.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Asker,
    Glossary,
}

impl Query {
    pub fn mentions<'k>(&self, k: &'k Knowledge) -> Mentions<'k> {
        let mut mentions = Mentions::default();
        mentions.add(k, self.clone().parts(), Author::Asker);
        let swaps = mentions.variants.iter().filter_map(|id| k.variants.get(*id)).flat_map(|variant| &variant.swap);
        let swapped: Vec<_> = swaps.filter(|(field, _)| mentions.fields.contains(field.as_str())).collect();
        swapped.into_iter().for_each(|(_, field)| mentions.field(k, field));
        mentions
    }

    /// Whether it shows, filters, groups or orders by a private field, so that even its rows give that away.
    pub fn is_private(&self, k: &Knowledge) -> bool {
        self.mentions(k).fields.iter().any(|field| k.fields.get(*field).is_some_and(|card| card.private))
    }
}

/// Each entry is looked into once, since a definition may lead back to itself.
fn is_new<'k>(seen: &mut BTreeSet<&'k str>, entry: &'k Origin) -> bool {
    seen.insert(&entry.id)
}

impl<'k> Mentions<'k> {
    fn add(&mut self, k: &'k Knowledge, parts: Vec<Part>, author: Author) {
        for part in parts {
            match part {
                Part::Subject(id) => self.subject(k, id),
                Part::Filter(id) => self.filter(k, id),
                Part::Term(name) => self.term(k, name),
                Part::Variant(id) => self.variants.extend(k.variants.get(id).map(|variant| variant.origin.id.as_str())),
                // A definition that only joins on a field tells nothing of its values.
                Part::Joined(_) if author == Author::Glossary => {}
                Part::Field(id) | Part::Joined(id) => self.field(k, id),
                Part::Test(..)
                | Part::Number(_)
                | Part::Bound(_)
                | Part::Period(_)
                | Part::Versus(_)
                | Part::Limit(_)
                | Part::Company(_)
                | Part::Currency(_) => {}
            }
        }
    }

    fn conditions(&mut self, k: &'k Knowledge, conditions: &[Condition]) {
        conditions.iter().for_each(|condition| self.add(k, condition.clone().parts(), Author::Glossary));
    }

    fn subject(&mut self, k: &'k Knowledge, id: &str) {
        let Some(subject) = k.subjects.get(id).filter(|own| is_new(&mut self.subjects, &own.origin)) else { return };
        self.conditions(k, &subject.conditions);
        self.conditions(k, &subject.where_present);
        subject.default.iter().for_each(|filter| self.filter(k, filter));
        subject.date.iter().chain(&subject.until).for_each(|field| self.field(k, field));
        subject.also.iter().for_each(|other| self.subject(k, other));
    }

    fn filter(&mut self, k: &'k Knowledge, id: &str) {
        let Some(filter) = k.filters.get(id).filter(|own| is_new(&mut self.filters, &own.origin)) else { return };
        self.conditions(k, &filter.conditions);
        filter.date.iter().for_each(|field| self.field(k, field));
    }

    fn term(&mut self, k: &'k Knowledge, name: &str) {
        let Some(term) = k.measures.get(name) else { return self.field(k, name) };
        if !is_new(&mut self.terms, &term.origin) {
            return;
        }
        let flows = term.history.iter().flat_map(|history| &history.of);
        flows.chain(&term.also).chain([&term.of]).for_each(|subject| self.subject(k, subject));
        self.conditions(k, &term.conditions);
        term.report.iter().for_each(|report| self.add(k, report.query.clone().parts(), Author::Glossary));
        term.date.iter().for_each(|field| self.field(k, field));
        for measure in term.report.iter().flat_map(|report| &report.balance).chain(&term.aside).chain([&term.is]) {
            self.add(k, measure.clone().parts(), Author::Glossary);
        }
    }

    fn field(&mut self, k: &'k Knowledge, id: &str) {
        let Some(field) = k.fields.get(id).filter(|own| is_new(&mut self.fields, &own.origin)) else { return };
        self.field(k, k.stored_as(id));
        if let Some(query) = &field.looked_up {
            self.add(k, query.clone().parts(), Author::Glossary);
        }
    }
}
