//! The leave that someone has is what is left, and the leave that they get is neither that nor what they took.

use super::message::Message;
use super::plan::Understanding;
use super::tag::Tag;
use crate::query::Query;

impl Message<'_> {
    pub(super) fn as_held(&self, understanding: Understanding) -> Understanding {
        let held = match understanding {
            Understanding::Sure(query) => self.held(query).map(Understanding::Sure),
            Understanding::Choice { typed, options, more } => {
                let options: Option<_> =
                    options.into_iter().map(|(name, query)| Some((name, self.held(query)?))).collect();
                options.map(|options| Understanding::Choice { typed, options, more })
            }
            other => Some(other),
        };
        held.unwrap_or(Understanding::NotUnderstood { unknown: Vec::new() })
    }

    /// `None` if neither the balance nor the Query as it stands is what was asked.
    fn held(&self, query: Query) -> Option<Query> {
        let subject =
            self.knowledge.subjects.get(&query.of).filter(|subject| query.measures == subject.value.as_slice());
        let Some(held) = subject.and_then(|subject| subject.held.clone()) else { return Some(query) };
        let signals = self.signals();
        let holding: Vec<_> =
            signals.of("holding").chain(signals.of("have").filter(|have| have.end == self.tokens.len())).collect();
        let says_more = self.spans.iter().any(|span| {
            matches!(span.tag, Tag::Verb(..) | Tag::Filter(_)) && !holding.iter().any(|own| own.contains(&span.from))
        });
        match () {
            () if signals.has("due") => None,
            () if holding.is_empty() || says_more => Some(query),
            () => query.when.is_none().then(|| Query { measures: vec![held], ..query }),
        }
    }
}
