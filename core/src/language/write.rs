//! Reads a request to create a record: a verb, the record's noun, its name, and labelled details.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::lexicon::Count;
use super::message::Message;
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::{Action, Role};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WriteRequest {
    pub action: String,
    /// By input field, exactly as typed.
    #[serde(default)]
    pub values: IndexMap<String, String>,
}

const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];

impl Message<'_> {
    pub(super) fn write_request(&self) -> Option<WriteRequest> {
        let (action, mut at) = self.opening_of_write()?;
        // Words after the noun are skipped only where they cannot start a name.
        while let Some(to) = self
            .starting(at)
            .filter(|span| self.is_lower_case(span) && (span.is(Role::New) || span.is(Role::Named)))
            .map(|span| span.to)
            .max()
        {
            at = to;
        }
        let mut end = self.tokens.len();
        while let Some(span) = self
            .spans
            .iter()
            .find(|span| span.to == end && span.from >= at && span.is(Role::Polite) && self.is_lower_case(span))
        {
            end = span.from;
        }
        // Asking for a list or a figure of customers is no request to create one.
        if self.too_long
            || self.asks_something(at)
            || (at < end && (at..end).all(|at| self.is_known(at)) && !self.typed(at, end).contains(char::is_uppercase))
        {
            return None;
        }

        let label = |span: &Span| match span.tag {
            Tag::Field(field, _)
                if span.from > at
                    && span.to < end
                    && (self.is_lower_case(span) || self.tokens[span.from].after >= Gap::Comma) =>
            {
                action
                    .inputs
                    .iter()
                    .skip(1)
                    .find(|input| **input == field.origin.id)
                    .map(|input| (span.from, span.to, input))
            }
            _ => None,
        };
        let mut labels: Vec<_> = self.spans.iter().filter_map(label).collect();
        labels.sort_by_key(|(from, to, _)| (*from, std::cmp::Reverse(*to)));
        let mut values = IndexMap::new();
        let (mut input, mut from) = (action.inputs.first()?, at);
        for (start, to, next) in labels {
            if start > from && !values.contains_key(next) && next != input {
                values.insert(input.clone(), self.value(from, start, true));
                (input, from) = (next, to);
            }
        }
        values.insert(input.clone(), self.value(from, end, false));
        values.retain(|_, value| !value.is_empty());
        Some(WriteRequest { action: action.origin.id.clone(), values })
    }

    /// The action, and where its noun ends.
    fn opening_of_write(&self) -> Option<(&Action, usize)> {
        let k = self.knowledge;
        let mut places: Vec<_> = self.openings().into_iter().flat_map(|at| self.after_role(at, Role::Create)).collect();
        for _ in 0..3 {
            for at in &places {
                for span in self.starting(*at) {
                    let Tag::Field(field, Count::One | Count::Either) = span.tag else { continue };
                    let creates = |action: &&Action| {
                        k.subjects.get(&action.creates).is_some_and(|subject| subject.key == field.origin.id)
                    };
                    if let Some(action) = k.actions.values().find(creates) {
                        return Some((action, span.to));
                    }
                }
            }
            places = places
                .into_iter()
                .flat_map(|at| self.after_role(at, Role::Filler).chain(self.after_role(at, Role::New)))
                .collect();
        }
        None
    }

    /// "Buat" is also "for", so a question word after the noun makes it a question.
    fn asks_something(&self, from: usize) -> bool {
        let asks = [Role::Figure, Role::HowMany, Role::HowMuch, Role::Who, Role::Which, Role::When];
        self.spans
            .iter()
            .any(|span| span.from >= from && self.is_lower_case(span) && asks.iter().any(|role| span.is(*role)))
    }

    fn is_lower_case(&self, span: &Span) -> bool {
        !self.typed(span.from, span.to).contains(char::is_uppercase)
    }

    /// The text between two tokens as it was typed, less the words and marks that only join it to the rest.
    fn value(&self, from: usize, mut to: usize, before_label: bool) -> String {
        let joins = |to: usize| {
            self.spans.iter().find(|span| {
                span.to == to
                    && span.from > from
                    && self.is_lower_case(span)
                    && [Role::Filler, Role::And, Role::In].iter().any(|role| span.is(*role))
            })
        };
        while let Some(span) = joins(to).filter(|_| before_label) {
            to = span.from;
        }
        let start = from.checked_sub(1).and_then(|at| self.tokens.get(at)).map_or(0, |token| token.at.end);
        let end = self.tokens.get(to).map_or(self.text.len(), |token| token.at.start);
        let text = self
            .text
            .get(start..end)
            .unwrap_or_default()
            .trim_matches(|c: char| c.is_whitespace() || ",:;".contains(c));
        let text = text.trim_end_matches(['?', '!']);
        // A full stop ends the sentence, unless it closes an abbreviation such as "Co."
        let text = text
            .strip_suffix('.')
            .filter(|rest| rest.rsplit(' ').next().is_some_and(|word| word.len() > 3))
            .unwrap_or(text);
        let unquoted = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
        unquoted.unwrap_or(text).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
