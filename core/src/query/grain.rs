//! Gives a condition one meaning, whether the records or their lines are read, and whoever wrote it.

use super::run::Job;
use super::selection::{Selection, rewrite};
use super::{Condition, Measure, Query, Test, Threshold};
use crate::knowledge::{Kind, Knowledge};

impl Selection<'_> {
    /// Where a subject has both records and lines, the glossary's conditions get the grain that asked ones have.
    pub fn align_grain(&mut self, k: &Knowledge) {
        let subject = self.subject;
        let Some(lines) = k.tables_of(subject).find(|table| table.lines) else { return };
        if k.tables_of(subject).all(|table| table.lines) {
            return;
        }
        let has_a_grain = |condition: &Condition| {
            is_a_threshold(k, condition) || condition.fields().iter().any(|field| k.is_line_field(subject, field))
        };
        for asked in std::mem::take(&mut self.asked) {
            match (spelt_out(k, &asked), &asked) {
                (spelt, _) if !has_a_grain(&spelt) => self.asked.push(asked),
                // The rest of a filter stays the glossary's, which may name choices that only some versions have.
                (Condition::All(parts), Condition::Is(_)) => {
                    for part in parts {
                        if has_a_grain(&part) { &mut self.asked } else { &mut self.defined }.push(part);
                    }
                }
                (spelt, _) => self.asked.push(spelt),
            }
        }
        // A subquery on the subject itself would hold the same definition again, so it reads the bare table.
        let by_sum = |field: &str, test: &Test| match test {
            Test::Compare(is, value) if k.is_line_field(subject, field) => {
                let sum = Measure::Sum(field.to_owned());
                let having = vec![Threshold { measure: sum.clone(), is: *is, value: *value }];
                Some(Condition::within(&subject.key, Query { measures: vec![sum], having, ..Query::of(&lines.model) }))
            }
            _ => None,
        };
        self.defined = self.defined.iter().map(|condition| rewrite(&spelt_out(k, condition), &by_sum)).collect();
    }

    /// Whether it holds a threshold that must be tested on whole records, never line by line.
    pub fn tests_amounts(&self, k: &Knowledge) -> bool {
        let has_records = k.tables_of(self.subject).any(|table| !table.lines);
        let defined = self.defined.iter().filter(|_| has_records);
        self.asked.iter().chain(defined).any(|condition| is_a_threshold(k, condition))
    }

    /// Turns conditions that only a record's lines can settle into membership by the record's key.
    ///
    /// "Orders over 2 million" is about each order's sum. With `per_record`, "orders without tea"
    /// are those with no such line, whereas "sales without tea" just leaves those lines out.
    pub fn lift_lines(&mut self, job: &Job, per_record: bool) {
        let (k, subject) = (job.runner.knowledge, self.subject);
        let on_lines = |condition: &Condition| condition.fields().iter().any(|field| k.is_line_field(subject, field));
        if !self.asked.iter().any(on_lines) {
            return;
        }
        let same_records = Query {
            conditions: self.asked.iter().filter(|condition| !on_lines(condition)).cloned().collect(),
            when: Some(self.period.clone()),
            on: job.query.on.clone(),
            ..Query::of(&subject.origin.id)
        };
        let picks_lines = |c: &&Condition| on_lines(c) && matches!(c, Condition::Field(_, Test::OneOf(_)));
        let chosen_lines: Vec<_> = self.asked.iter().filter(picks_lines).cloned().collect();
        let lift = |field: &str, test: &Test| {
            let mut query = same_records.clone();
            match test {
                _ if !k.is_line_field(subject, field) => return None,
                Test::Compare(is, value) => {
                    // A quantity is of the product named; an amount is of the whole record.
                    if k.fields.get(field)?.kind == Kind::Number {
                        query.conditions.extend_from_slice(&chosen_lines);
                    }
                    query.measures = vec![Measure::Sum(field.to_owned())];
                    query.having = vec![Threshold { measure: Measure::Sum(field.to_owned()), is: *is, value: *value }];
                }
                _ if per_record => query.conditions.push(Condition::Field(field.to_owned(), test.clone())),
                _ => return None,
            }
            Some(Condition::within(&subject.key, query))
        };
        self.asked = self.asked.iter().map(|condition| rewrite(condition, &lift)).collect();
    }

    /// Whether counting lines by their key would misread the conditions.
    pub fn needs_whole_records(&self, k: &Knowledge) -> bool {
        let on_lines = |c: &&Condition| c.fields().iter().any(|field| k.is_line_field(self.subject, field));
        let line_conditions: Vec<_> = self.asked.iter().filter(on_lines).collect();
        !matches!(line_conditions[..], [] | [Condition::Field(..)])
    }
}

fn is_a_threshold(k: &Knowledge, condition: &Condition) -> bool {
    condition.leaves().into_iter().any(|leaf| match leaf {
        Condition::Field(field, Test::Compare(..)) => k.fields.get(field).is_some_and(|f| f.days_since.is_none()),
        _ => false,
    })
}

/// With each named filter replaced by its conditions.
fn spelt_out(k: &Knowledge, condition: &Condition) -> Condition {
    let each = |parts: &[Condition]| parts.iter().map(|part| spelt_out(k, part)).collect();
    match condition {
        Condition::Is(id) if let Some(filter) = k.filters.get(id) => Condition::All(each(&filter.conditions)),
        Condition::Is(_) | Condition::Field(..) => condition.clone(),
        Condition::Not(inner) => Condition::Not(Box::new(spelt_out(k, inner))),
        Condition::Any(parts) => Condition::Any(each(parts)),
        Condition::All(parts) => Condition::All(each(parts)),
    }
}
