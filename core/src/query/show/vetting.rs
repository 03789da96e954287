//! A reading for someone other than its asker, such as a reviewer. It holds nothing that came from Odoo.

use super::reading::SEPARATOR;
use super::{Describer, Reading};
use crate::language::fold;
use crate::query::{Measure, Part, Query, Test, Value};

const HIDDEN: &str = "…";

impl Describer<'_> {
    /// Keeps only the names and numbers that `question` itself holds. Others may have come from an earlier answer.
    pub fn vetted(&self, reading: Reading, question: &str) -> Reading {
        // The default filters come before the asked ones, and the days follow both.
        let defaults = reading.filters.len().saturating_sub(self.filters(&reading.query).len());
        let opening = [std::slice::from_ref(&reading.definition), &reading.filters].concat().join(SEPARATOR);
        let days = reading.text.strip_prefix(&opening).and_then(|rest| rest.split(SEPARATOR).nth(1));
        let query = Typed::from(question).query(reading.query);
        let filters: Vec<_> = reading.filters.into_iter().take(defaults).chain(self.filters(&query)).collect();
        let parts = std::iter::once(&reading.definition).chain(&filters).map(String::as_str).chain(days);
        let ending = [&reading.company, &reading.currency, &reading.time_zone].into_iter().chain(&reading.scope);
        let text = Vec::from_iter(parts.chain(ending.map(String::as_str))).join(SEPARATOR);
        Reading { text, filters, notes: Vec::new(), query, ..reading }
    }
}

struct Typed {
    folded: String,
    digits: String,
}

impl Typed {
    fn from(question: &str) -> Self {
        Self { folded: fold(question), digits: question.chars().filter(char::is_ascii_digit).collect() }
    }

    fn has_text(&self, text: &str) -> bool {
        self.folded.contains(&fold(text))
    }

    /// "2.5 million" has the digits of 2500000.
    fn has_number(&self, number: f64) -> bool {
        let digits: String = number.to_string().chars().filter(char::is_ascii_digit).collect();
        self.digits.contains(digits.trim_matches('0'))
    }

    fn query(&self, mut query: Query) -> Query {
        for part in query.parts() {
            match part {
                Part::Test(_, test) if !self.has_all_of(test) => {
                    *test = Test::OneOf(vec![Value::Text(HIDDEN.to_owned())])
                }
                Part::Number(measure) | Part::Bound(measure) if matches!(*measure, Measure::Number(number) if !self.has_number(number)) =>
                {
                    *measure = Measure::Term(HIDDEN.to_owned());
                }
                _ => {}
            }
        }
        query
    }

    fn has_all_of(&self, test: &Test) -> bool {
        match test {
            // Part of a list would tell who is in it, and its length is a figure.
            Test::OneOf(values) => values.iter().all(|value| match value {
                Value::Number(number) => self.has_number(*number),
                other => self.has_text(other.name()),
            }),
            Test::Compare(_, number) => self.has_number(*number),
            Test::Contains(text) => self.has_text(text),
            Test::Empty | Test::During(_) | Test::Clock(..) | Test::Part(..) | Test::Against(..) | Test::In(_) => true,
        }
    }
}
