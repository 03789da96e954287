//! Where the word classes of `knowledge/signals.yaml` stand in a message, and the wish for a person.

use std::ops::Range;

use super::message::Message;
use super::tag::Tag;
use crate::knowledge::Role;

/// Roles that say nothing of what is asked.
pub(super) const SOCIAL: [Role; 11] = [
    Role::Filler,
    Role::Polite,
    Role::Greeting,
    Role::Thanks,
    Role::Okay,
    Role::We,
    Role::Our,
    Role::Its,
    Role::Now,
    Role::Whether,
    Role::Still,
];

pub(super) struct Signals<'m, 'k> {
    pub message: &'m Message<'k>,
    found: Vec<(Range<usize>, &'k String)>,
}

impl Signals<'_, '_> {
    pub fn of<'s>(&'s self, class: &'s str) -> impl Iterator<Item = Range<usize>> + 's {
        self.found.iter().filter(move |(_, own)| *own == class).map(|(at, _)| at.clone())
    }

    pub fn has(&self, class: &str) -> bool {
        self.of(class).next().is_some()
    }

    /// Where the longest phrase of the class that starts at `at` ends.
    pub fn after(&self, class: &str, at: usize) -> Option<usize> {
        self.of(class).filter(|found| found.start == at).map(|found| found.end).max()
    }

    /// The tokens that belong to none of these classes and roles.
    pub fn rest(&self, classes: &[impl AsRef<str>], roles: &[Role]) -> Vec<usize> {
        let of_class = |at: &usize| classes.iter().any(|class| self.of(class.as_ref()).any(|found| found.contains(at)));
        let of_role = |at: &usize| {
            self.message.spans.iter().any(|span| span.covers(*at) && roles.iter().any(|role| span.is(*role)))
        };
        (0..self.message.tokens.len()).filter(|at| !of_class(at) && !of_role(at)).collect()
    }
}

impl<'k> Message<'k> {
    pub(super) fn signals(&self) -> Signals<'_, 'k> {
        Signals { message: self, found: self.knowledge.signals.find(self) }
    }

    pub fn asks_for_a_person(&self) -> bool {
        let signals = self.signals();
        let negated = |at: usize| {
            self.spans.iter().any(|span| span.is(Role::Not) && (at.saturating_sub(3)..at).contains(&span.from))
        };
        // The person follows the verb, with nothing but small words between: "talk to a real person".
        let idle = signals.rest(&["grammar", "about_a_person"], &SOCIAL);
        let names_one = |verb: &Range<usize>| {
            let mut nouns = signals.of("person").chain(signals.of("staff")).filter(|noun| noun.start >= verb.end);
            nouns.any(|noun| !idle.iter().any(|at| (verb.end..noun.start).contains(at)))
        };
        let alone =
            signals.has("person") && signals.rest(&["person", "talk", "grammar", "about_a_person"], &SOCIAL).is_empty();
        let asks = signals.of("talk").any(|verb| names_one(&verb) && !negated(verb.start));
        (asks || (alone && !signals.of("talk").any(|verb| negated(verb.start))))
            && !self.openings().iter().any(|at| self.after_role(*at, Role::Who).next().is_some())
            && !self.has(Role::HowMany)
    }

    pub fn is_frustrated(&self) -> bool {
        self.signals().has("frustration")
    }

    /// Whether it holds these words, in a row and whole.
    pub fn holds(&self, phrase: &str) -> bool {
        let wanted = Message::read(self.knowledge, phrase, "en").words;
        !wanted.is_empty() && self.words.windows(wanted.len()).any(|words| words == wanted)
    }

    /// Each way to cut it in two at a full stop or an "and".
    pub fn halves(&self) -> Vec<(&'k str, &'k str)> {
        let end = self.tokens.len();
        let cut = |at: usize| {
            let next = self.after_role(at, Role::And).chain(self.after_role(at, Role::But)).max();
            let next = next.or((self.tokens[at].after == super::token::Gap::Stop).then_some(at))?;
            (at >= 2 && next + 2 <= end).then(|| (self.typed(0, at), self.typed(next, end)))
        };
        (0..end).filter(|_| !self.too_long).filter_map(cut).collect()
    }

    /// Whether it opens as a question does, or has a question word.
    pub fn is_a_question(&self) -> bool {
        let asks = [Role::AnyFigure, Role::HowMany, Role::HowMuch, Role::Who, Role::Which, Role::When];
        let (signals, openings) = (self.signals(), self.openings());
        asks.into_iter().any(|role| self.has(role))
            || signals.has("question_word")
            || signals.of("question_opener").any(|found| openings.contains(&found.start) || found.start == 0)
    }

    /// Whether it points back at something, as "it" does.
    pub fn points_back(&self) -> bool {
        self.signals().has("pronoun") || self.has(Role::Them)
    }

    /// The words of its subject, or else its other words of the glossary, as they were typed.
    pub fn topic(&self) -> String {
        let is_subject = |tag: &Tag| matches!(tag, Tag::Subject(..));
        let has_subject = self.spans.iter().any(|span| is_subject(&span.tag));
        let is_topic = |at: &usize| {
            self.spans
                .iter()
                .any(|span| span.covers(*at) && span.tag.origin().is_some() && is_subject(&span.tag) == has_subject)
                && !self.knowledge.signals.word(&self.words[*at]).any(|class| class == "grammar")
        };
        (0..self.tokens.len()).filter(is_topic).map(|at| self.typed(at, at + 1)).collect::<Vec<_>>().join(" ")
    }
}
