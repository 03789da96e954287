//! Gives a condition one meaning, whether a subject's records, their lines or their instalments are read.

use std::slice;

use super::selection::{Selection, fields_in, tests_in};
use crate::knowledge::{Knowledge, Source, Table};
use crate::query::{Condition, Grouping, Test};

/// Conditions that one and the same row of a source that splits the records must meet.
#[derive(Clone)]
pub(super) struct Join<'a> {
    pub source: &'a Source,
    pub rows: Selection<'a>,
    /// The record must have no such row.
    pub negated: bool,
}

impl<'a> Selection<'a> {
    /// Whether a test is settled for each whole record by a call of its own, and so picks records by their key.
    ///
    /// "Orders over 2 million" is about each order's sum. With `per_record`, "orders without tea" are those with no
    /// such line, whereas "sales without tea" just leaves those lines out.
    pub fn lifts(&self, k: &Knowledge, field: &str, test: &Test) -> bool {
        let on_lines = k.is_line_field(self.subject, field) && field != self.subject.key;
        !self.subject.key.is_empty()
            && match test {
                Test::Against(..) => true,
                _ if self.on_lines && !on_lines => {
                    let is_on_lines = |table: &Table| table.fields.contains_key(k.stored_as(field));
                    self.split_by(k, &[field]).is_none()
                        && (is_a_threshold(k, field, test) || !k.lines_of(self.subject).any(is_on_lines))
                }
                // Where there are only lines, the glossary's own conditions are about those.
                _ if is_a_threshold(k, field, test) => {
                    on_lines && (self.has_records(k) || tests_in(k, &self.asked).contains(&(field, test)))
                }
                _ => on_lines && self.per_record && self.has_records(k),
            }
    }

    fn has_records(&self, k: &Knowledge) -> bool {
        k.tables_of(self.subject).any(|table| !table.lines)
    }

    /// The same without what only the lines can settle, as the rows for settling it.
    pub fn without_lines(&self, k: &Knowledge) -> Self {
        let is_plain = |(field, test): (&str, &Test)| {
            !self.lifts(k, field, test) && !(self.has_records(k) && k.is_line_field(self.subject, field))
        };
        let rows = self.only(|condition| tests_in(k, slice::from_ref(condition)).into_iter().all(is_plain));
        Self { per_record: false, on_lines: false, ..rows }
    }

    /// The fields that the table which is read must have.
    pub fn fields<'s>(&'s self, k: &'s Knowledge) -> Vec<&'s str> {
        let needed = |(field, test)| if self.lifts(k, field, test) { self.subject.key.as_str() } else { field };
        self.tests(k).into_iter().map(needed).collect()
    }

    fn tests<'s>(&'s self, k: &'s Knowledge) -> Vec<(&'s str, &'s Test)> {
        [tests_in(k, &self.defined), tests_in(k, &self.asked)].concat()
    }

    /// Whether it holds a threshold that must be tested on whole records, never line by line.
    pub fn tests_amounts(&self, k: &Knowledge) -> bool {
        let of_records = |(field, test)| is_a_threshold(k, field, test) && !self.lifts(k, field, test);
        self.has_records(k) && self.tests(k).into_iter().any(of_records)
    }

    /// Whether counting lines by their key would misread the conditions.
    ///
    /// Where the groups are of lines, what is excluded leaves out groups, and not the records that hold such a line.
    pub fn needs_whole_records(&self, k: &Knowledge, by: &[Grouping]) -> bool {
        let is_of_lines = |field: &str| k.is_line_field(self.subject, field);
        let groups_lines = by.iter().filter_map(Grouping::field).any(is_of_lines);
        let picks = |c: &&Condition| {
            fields_in(k, slice::from_ref(c)).into_iter().any(is_of_lines)
                && !(groups_lines && matches!(c, Condition::Not(_)))
        };
        !matches!(Vec::from_iter(self.asked.iter().filter(picks))[..], [] | [Condition::Field(..)])
    }

    /// The source that splits the records by one of these fields.
    pub fn split_by(&self, k: &Knowledge, fields: &[&str]) -> Option<&'a Source> {
        self.subject.sources.iter().find(|source| fields.iter().any(|field| source.splits_by(k, field)))
    }

    /// Whether a record must have no row of `source` that is like something.
    pub fn excludes_rows_of(&self, k: &Knowledge, source: &Source) -> bool {
        self.conditions().any(|condition| matches!(condition, Condition::Not(_)) && touches(k, source, condition))
    }

    /// Takes out the conditions on the rows of each source that splits the records, unless that source is `read`.
    pub fn joins(&self, k: &Knowledge, read: Option<&Source>) -> (Self, Vec<Join<'a>>) {
        let others = || self.subject.sources.iter().filter(|source| read.is_none_or(|read| read.table != source.table));
        let rest = self.only(|condition| !others().any(|source| touches(k, source, condition)));
        let mut joins = Vec::new();
        for source in others() {
            let is_on_it = |condition: &Condition| {
                let fits = |(field, test): (&str, &Test)| {
                    k.offers(self.subject, source, field)
                        && !self.lifts(k, field, test)
                        && (source.splits_by(k, field) || !is_a_threshold(k, field, test))
                };
                tests_in(k, slice::from_ref(condition)).into_iter().all(fits)
            };
            let is_negated = |condition: &Condition| matches!(condition, Condition::Not(_));
            let rows = self.only(|own| if touches(k, source, own) { !is_negated(own) } else { is_on_it(own) });
            let rows = Self { per_record: false, ..rows };
            for condition in self.conditions().filter(|condition| touches(k, source, condition)) {
                if let Condition::Not(inner) = condition {
                    let mut rows = rows.only(|own| !touches(k, source, own));
                    rows.asked.push((**inner).clone());
                    joins.push(Join { source, rows, negated: true });
                }
            }
            if rows.conditions().any(|condition| touches(k, source, condition)) {
                joins.push(Join { source, rows, negated: false });
            }
        }
        (rest, joins)
    }
}

fn touches(k: &Knowledge, source: &Source, condition: &Condition) -> bool {
    let tests = tests_in(k, slice::from_ref(condition));
    tests.into_iter().any(|(field, test)| source.splits_by(k, field) && !matches!(test, Test::Against(..)))
}

/// A bound on something that adds up over a record's lines.
pub(super) fn is_a_threshold(k: &Knowledge, field: &str, test: &Test) -> bool {
    matches!(test, Test::Compare(..)) && k.fields.get(field).is_some_and(|card| !card.per_record)
}
