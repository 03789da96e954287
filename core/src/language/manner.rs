//! What the manner of asking adds to a reading. Its words are idle to the planner, so it is applied to the result.

use super::message::Message;
use super::plan::Understanding;
use super::signals::Signals;
use super::tag::Tag;
use crate::query::{Grouping, Measure, Period, Query, Unit};

const MONTHS_OF_A_TREND: i32 = 12;

impl Message<'_> {
    pub(super) fn in_its_manner(&self, understanding: Understanding) -> Understanding {
        let signals = self.signals();
        let meant = |query| held(&signals, faring(&signals, query));
        let (typed, options, more) = match understanding {
            Understanding::Sure(query) => match <[_; 1]>::try_from(meant(query)) {
                Ok([only]) => return Understanding::Sure(only),
                Err(several) => (None, Some(several.into_iter().map(|query| (None, query)).collect()), false),
            },
            Understanding::Choice { typed, options, more } => {
                let only = |(name, query)| <[_; 1]>::try_from(meant(query)).ok().map(|[only]| (name, only));
                (typed, options.into_iter().map(only).collect::<Option<Vec<_>>>(), more)
            }
            other => return other,
        };
        match options.filter(|options| !options.is_empty()) {
            Some(options) => Understanding::Choice { typed, options, more },
            None => Understanding::NotUnderstood { unknown: Vec::new() },
        }
    }
}

/// "How are sales doing?" is not answered by their total of all time.
fn faring(signals: &Signals, query: Query) -> Query {
    let k = signals.message.knowledge;
    let flows = |measure: &Measure| measure.term().and_then(|id| k.terms.get(id)).is_some_and(|term| !term.balance);
    let is_dated = k.subjects.get(&query.of).is_some_and(|subject| query.date_field(k, subject).is_some());
    if !(signals.has("faring") && is_dated && query.when.is_none() && query.measures.first().is_some_and(flows)) {
        return query;
    }
    let year = Period::between(Period::Relative(Unit::Month, 1 - MONTHS_OF_A_TREND), Period::Relative(Unit::Month, 0));
    let by = if query.by.is_empty() { vec![Grouping::Time(None, Unit::Month)] } else { query.by.clone() };
    let is_by_long_units = by.iter().any(|by| matches!(by, Grouping::Time(_, Unit::Quarter | Unit::Half | Unit::Year)));
    let trend = Query { when: Some(year), by, ..query.clone() };
    if trend.check(k).is_ok() && !is_by_long_units { trend } else { query }
}

/// The leave that someone has is what is left, and the leave that they get is neither that nor what they took.
/// Gives each Query that may be meant.
fn held(signals: &Signals, query: Query) -> Vec<Query> {
    let message = signals.message;
    let is_plain = |value: &Measure| {
        query.measures == [value.clone()] || query.measures == [Measure::Count] && signals.has("how_much_held")
    };
    let subject = message.knowledge.subjects.get(&query.of);
    let Some((held, used)) =
        subject.and_then(|subject| subject.held.clone().zip(subject.value.clone())).filter(|(_, used)| is_plain(used))
    else {
        return vec![query];
    };
    let at_the_end = signals.of("have").filter(|have| have.end == message.tokens.len());
    let holding: Vec<_> = signals.of("holding").chain(signals.of("how_much_held")).chain(at_the_end).collect();
    let says_more = message.spans.iter().any(|span| {
        matches!(span.tag, Tag::Verb(..) | Tag::Filter(_)) && !holding.iter().any(|own| own.contains(&span.from))
    });
    let balance = Query { measures: vec![held], when: None, ..query.clone() };
    match () {
        () if signals.has("due") => Vec::new(),
        () if holding.is_empty() || says_more => vec![query],
        () if query.when.is_none() => vec![balance],
        () => vec![balance, Query { measures: vec![used], ..query }],
    }
}
