//! What the manner of asking adds to a reading. Its words are idle to the planner, so it is applied to the result.

use super::lexicon::Count;
use super::message::Message;
use super::plan::Understanding;
use super::signals::Signals;
use super::tag::{Span, Tag};
use crate::knowledge::{Knowledge, Role};
use crate::query::{Condition, Grouping, Measure, Period, Query, Test, Unit};

const MONTHS_OF_A_TREND: i32 = 12;

impl Message<'_> {
    pub(super) fn in_its_manner(&self, understanding: Understanding) -> Understanding {
        let signals = self.signals();
        let meant = |query| {
            faring(&signals, query)
                .filter(|query| !wants_all_at_once(&signals, query) && !asks_after_my_one(signals.message, query))
                .map(|query| held(&signals, query))
                .unwrap_or_default()
        };
        let (typed, options, more) = match understanding {
            Understanding::Sure(query) => match <[_; 1]>::try_from(meant(query)) {
                Ok([only]) => return Understanding::Sure(only),
                Err(several) => (None, several.into_iter().map(|query| (None, query)).collect(), false),
            },
            Understanding::Choice { typed, options, more } => {
                let each = |(name, query): (Option<String>, _)| {
                    let meant = meant(query);
                    let name = name.filter(|_| meant.len() == 1);
                    meant.into_iter().map(move |query| (name.clone(), query))
                };
                (typed, options.into_iter().flat_map(each).collect::<Vec<_>>(), more)
            }
            Understanding::Both(both) => match [both.0, both.1].map(|half| <[_; 1]>::try_from(meant(half))) {
                [Ok([first]), Ok([second])] => return Understanding::Both(Box::new((first, second))),
                _ => (None, Vec::new(), false),
            },
            other => return other,
        };
        match options.is_empty() {
            true => Understanding::NotUnderstood { unknown: Vec::new() },
            false => Understanding::Choice { typed, options, more },
        }
    }
}

/// "How are sales doing?" is answered by neither their total of all time nor a list.
fn faring(signals: &Signals, query: Query) -> Option<Query> {
    let k = signals.message.knowledge;
    match () {
        () if !signals.has("how") => Some(query),
        () if signals.message.asks_how_it_is_done(signals) => None,
        () if query.is_list() && signals.has("faring") => Some(lately(k, figure_of(k, query)?)),
        // "Bagaimana dengan Bandung?" keeps the period of the question before.
        () if signals.message.has(Role::FollowUp) => Some(query),
        () => Some(lately(k, query)),
    }
}

/// "Orders with A and B" are not those with either.
fn wants_all_at_once(signals: &Signals, query: &Query) -> bool {
    let message = signals.message;
    let has_several_goods = |condition: &Condition| {
        matches!(condition, Condition::Field(field, Test::OneOf(values))
            if values.len() > 1 && message.knowledge.fields.get(field).is_some_and(|card| card.goods))
    };
    let follows_records = |with: std::ops::Range<usize>| {
        message.spans.iter().any(|span| span.to <= with.start && matches!(span.tag, Tag::Subject(..)))
    };
    message.has(Role::And)
        && query.conditions.iter().any(has_several_goods)
        && signals.of("containing").any(follows_records)
}

/// "Has my request been approved?" is not answered by my approved requests.
fn asks_after_my_one(message: &Message, query: &Query) -> bool {
    let nouns = message.after_role(0, Role::Whether).flat_map(|at| message.after_role(at, Role::Me));
    let is_of_one =
        nouns.flat_map(|at| message.starting(at)).any(|span| matches!(span.tag, Tag::Subject(_, Count::One)));
    let key = message.knowledge.subjects.get(&query.of).map(|subject| subject.key.as_str());
    let is_named = query.conditions.iter().flat_map(Condition::fields).any(|field| Some(field) == key);
    is_of_one && !is_named && query.is_list() && message.spans.iter().any(|span| matches!(span.tag, Tag::Filter(_)))
}

/// For a list of named records, the figure that such records are ranked by.
fn figure_of(k: &Knowledge, list: Query) -> Option<Query> {
    let [Condition::Field(field, _)] = &list.conditions[..] else { return None };
    let measure = k.fields.get(field)?.ranked_by.clone().filter(|_| list.show.is_empty())?;
    let of = &k.measures.get(measure.term()?)?.of;
    let Query { conditions, when, company, .. } = list;
    Some(Query { measures: vec![measure], conditions, when, company, ..Query::of(of) })
        .filter(|query| query.check(k).is_ok())
}

fn lately(k: &Knowledge, query: Query) -> Query {
    let flows = |measure: &Measure| measure.term().and_then(|id| k.measures.get(id)).is_some_and(|term| !term.balance);
    let is_dated = k.subjects.get(&query.of).is_some_and(|subject| query.date_field(k, subject).is_some());
    let is_by_long_units =
        query.by.iter().any(|by| matches!(by, Grouping::Time(_, Unit::Quarter | Unit::Half | Unit::Year)));
    if !is_dated || is_by_long_units || query.when.is_some() || !query.measures.first().is_some_and(flows) {
        return query;
    }
    let year = Period::between(Period::Relative(Unit::Month, 1 - MONTHS_OF_A_TREND), Period::Relative(Unit::Month, 0));
    let by = if query.by.is_empty() { vec![Grouping::Time(None, Unit::Month)] } else { query.by.clone() };
    Some(Query { when: Some(year), by, ..query.clone() }).filter(|trend| trend.check(k).is_ok()).unwrap_or(query)
}

/// The leave that someone has is what is left, and the leave that they get is neither that nor what they took.
/// Gives each Query that may be meant.
fn held(signals: &Signals, query: Query) -> Vec<Query> {
    let message = signals.message;
    let Some(subject) = message.knowledge.subjects.get(&query.of) else { return vec![query] };
    let Some((held, used)) = subject.held.clone().zip(subject.value.clone()) else { return vec![query] };
    let of_a_person =
        query.conditions.iter().flat_map(Condition::fields).any(|field| subject.mine.as_deref() == Some(field));
    let how_much = message.has(Role::Figure) && of_a_person && query.by.is_empty() && !signals.has("requests");
    if query.measures != [used.clone()] && !(query.measures == [Measure::Count] && how_much) {
        return vec![query];
    }
    let at_the_end = signals.of("have").filter(|have| have.end == message.tokens.len());
    let still = signals.of("still_held").filter(|_| how_much);
    let holding: Vec<_> = signals.of("holding").chain(at_the_end).chain(still).collect();
    // "Off" in "days off" is no filter.
    let is_its_own = |span: &&Span| {
        !holding.iter().any(|own| own.contains(&span.from))
            && !message
                .spans
                .iter()
                .any(|wider| wider.from < span.from && span.to <= wider.to && matches!(wider.tag, Tag::Term(..)))
    };
    let says = |is: fn(&Tag) -> bool| message.spans.iter().filter(is_its_own).any(|span| is(&span.tag));
    let balance = Query { measures: vec![held], when: None, ..query.clone() };
    let taken = Query { measures: vec![used], ..query.clone() };
    match () {
        () if signals.has("due") => Vec::new(),
        () if says(|tag| matches!(tag, Tag::Verb(..))) => vec![taken],
        () if says(|tag| matches!(tag, Tag::Filter(_))) => vec![query],
        () if !holding.is_empty() && query.when.is_none() => vec![balance],
        () if !holding.is_empty() || how_much && (query.when.is_none() || query != taken) => vec![balance, taken],
        () => vec![query],
    }
}
