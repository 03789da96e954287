//! A reading for someone other than its asker, such as a reviewer. It holds nothing that came from Odoo.

use super::reading::SEPARATOR;
use super::{Condition, Describer, Query, Reading, Test, Value};
use crate::language::fold;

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
        query.conditions.iter_mut().chain(&mut query.part).for_each(|condition| self.hide_the_rest(condition));
        query.having.retain(|test| self.has_number(test.value));
        query
    }

    fn hide_the_rest(&self, condition: &mut Condition) {
        let test = match condition {
            Condition::Is(_) => return,
            Condition::Not(inner) => return self.hide_the_rest(inner),
            Condition::Any(parts) | Condition::All(parts) => {
                return parts.iter_mut().for_each(|part| self.hide_the_rest(part));
            }
            Condition::Field(_, test) => test,
        };
        let is_typed = match test {
            // Part of a list would tell who is in it, and its length is a figure.
            Test::OneOf(values) => values.iter().all(|value| match value {
                Value::Number(number) => self.has_number(*number),
                other => self.has_text(other.name()),
            }),
            Test::Compare(_, number) => self.has_number(*number),
            Test::Contains(text) => self.has_text(text),
            Test::In(inner) => return **inner = self.query((**inner).clone()),
            Test::Empty | Test::During(_) | Test::Clock(..) => true,
        };
        if !is_typed {
            *test = Test::OneOf(vec![Value::Text(HIDDEN.to_owned())]);
        }
    }
}
