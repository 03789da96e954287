//! Walks the ways to tag a whole message for one subject, cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lexicon::Side;
use super::message::Message;
use super::periods::{Spoken, Year};
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::{Knowledge, Role, Subject};

/// Enough for any real question; it bounds the work on a hostile one.
const MAX_STEPS: usize = 4000;

pub(super) struct Lattice<'k> {
    spans: Vec<Span<'k>>,
    /// For each token, the least cost of tagging the rest of the message.
    rest: Vec<Option<u32>>,
    /// Glossary phrases of several words, which must not be read word by word.
    phrases: Vec<(usize, usize)>,
    /// Partial paths by their least total cost, the furthest first.
    open: BinaryHeap<(Reverse<u32>, usize, u32, Vec<usize>)>,
    steps: usize,
}

impl<'k> Lattice<'k> {
    /// Tokens in `skipped` count as filler.
    pub fn new(message: &Message<'k>, subject: &'k Subject, skipped: &[usize]) -> Self {
        let (k, openings) = (
            message.knowledge,
            message.reach(&[Role::Greeting, Role::Okay, Role::Thanks, Role::And, Role::But, Role::FollowUp, Role::No]),
        );
        let mut spans: Vec<Span> = skipped.iter().map(|at| Span::new(*at, at + 1, Tag::Role(Role::Filler))).collect();
        for span in message.spans.iter().filter(|span| !is_misplaced(message, span)) {
            let tags = if is_absorbed(message, subject, &span.tag)
                || (span.is(Role::FollowUp) && !openings.contains(&span.from))
            {
                vec![Tag::Role(Role::Filler)]
            } else {
                readings(k, subject, &span.tag)
            };
            for tag in tags {
                let same = |known: &Span| {
                    (known.from, known.to) == (span.from, span.to)
                        && matches!((&known.tag, &tag), (Tag::Role(a), Tag::Role(b)) if a == b)
                };
                if !spans.iter().any(same) {
                    spans.push(Span { tag, ..span.clone() });
                }
            }
        }
        // A word that can do something in the question is not taken as filler.
        let working: Vec<_> = spans
            .iter()
            .filter(|span| matches!(span.tag, Tag::Role(role) if role != Role::Filler))
            .map(|span| (span.from, span.to))
            .collect();
        spans
            .iter_mut()
            .filter(|span| span.is(Role::Filler) && working.contains(&(span.from, span.to)))
            .for_each(|span| span.cost += 1);
        level_months_and_names(message, &mut spans);
        spans.sort_by_key(|span| span.from);

        let length = message.tokens.len();
        let mut rest = vec![None; length + 1];
        rest[length] = Some(0);
        for span in spans.iter().rev() {
            let through = rest[span.to].map(|cost| cost + span.cost);
            rest[span.from] = through.into_iter().chain(rest[span.from]).min();
        }
        let is_phrase = |span: &&Span| {
            span.to - span.from > 1
                && (span.tag.origin().is_some()
                    || span.is(Role::Beyond)
                    || matches!(span.tag, Tag::Period(Spoken::Known(_))))
        };
        let phrases = message.spans.iter().filter(is_phrase).map(|span| (span.from, span.to)).collect();
        let open = rest[0].map(|cost| (Reverse(cost), 0, 0, Vec::new())).into_iter().collect();
        Self { spans, rest, phrases, open, steps: 0 }
    }

    /// The next path that costs no more than `limit`.
    pub fn next_within(&mut self, limit: u32) -> Option<(u32, Vec<&Span<'k>>)> {
        while let Some((Reverse(total), at, spent, path)) = self.open.pop() {
            self.steps += 1;
            if total > limit || self.steps > MAX_STEPS {
                return None;
            }
            if at + 1 == self.rest.len() {
                return Some((total, path.iter().map(|index| &self.spans[*index]).collect()));
            }
            let first = self.spans.partition_point(|span| span.from < at);
            for (span, index) in self.spans[first..].iter().take_while(|span| span.from == at).zip(first..) {
                if let Some(rest) = self.rest[span.to].filter(|_| !self.splits_a_phrase(&path, span)) {
                    let spent = spent + span.cost;
                    self.open.push((Reverse(spent + rest), span.to, spent, [&path[..], &[index]].concat()));
                }
            }
        }
        None
    }

    /// "Purchase order" is never a purchase and an order, even where the phrase itself has no reading.
    fn splits_a_phrase(&self, path: &[usize], last: &Span) -> bool {
        let plain = |span: &&Span| !matches!(span.tag, Tag::Name(_));
        let mut earlier = path.iter().rev().map(|index| &self.spans[*index]).take_while(plain);
        plain(&last) && earlier.any(|first| self.phrases.contains(&(first.from, last.to)))
    }
}

/// What a tag can be in a question about `subject`.
fn readings<'k>(k: &'k Knowledge, subject: &'k Subject, tag: &Tag<'k>) -> Vec<Tag<'k>> {
    let id = &subject.origin.id;
    let has = |field: &crate::knowledge::Field| k.has_field(subject, &field.origin.id);
    let usable = match tag {
        Tag::Role(Role::Who) => {
            let of_terms = k.measures.values().filter(|term| term.of == *id).flat_map(|term| &term.who);
            let mut fields: Vec<_> = subject.who.iter().chain(&subject.party).chain(of_terms).collect();
            fields.sort();
            fields.dedup();
            let asked = fields.into_iter().filter_map(|field| k.fields.get(field)).map(Tag::Who);
            return asked.chain([tag.clone()]).collect();
        }
        Tag::Role(
            Role::Greeting
            | Role::Thanks
            | Role::Okay
            | Role::Polite
            | Role::In
            | Role::Now
            | Role::Named
            | Role::Distinct,
        ) => {
            return vec![Tag::Role(Role::Filler)];
        }
        Tag::Role(Role::No) => return vec![Tag::Role(Role::Filler)],
        Tag::Role(role) => !matches!(
            role,
            Role::Help
                | Role::Yes
                | Role::Forbidden
                | Role::Beyond
                | Role::Aside
                | Role::Create
                | Role::New
                | Role::Change
                | Role::Last
                | Role::Next
                | Role::Past
                | Role::Ago
                | Role::Previous
                | Role::SamePeriod
                | Role::Since
                | Role::Until
                | Role::Date
                | Role::Clock
                | Role::Morning
                | Role::Afternoon
                | Role::This
        ),
        Tag::Subject(other, _) | Tag::Verb(other, _) => other.origin.id == *id,
        Tag::Term(term, _) | Tag::TermRank(term, _) => term.of == *id,
        Tag::Field(field, _) | Tag::FieldRank(field, _) | Tag::Relation(field, _) | Tag::Who(field) => has(field),
        Tag::Filter(filter) => filter.of.contains(id) || describes_a_field(k, subject, &filter.origin.id),
        Tag::Name(mention) => mention.field.is_none_or(has),
        Tag::Month(_) | Tag::Weekday(_) | Tag::Ordinal(_) | Tag::Magnitude(_) => false,
        _ => true,
    };
    if usable { vec![tag.clone()] } else { Vec::new() }
}

/// Senses that the words around them rule out, whatever the subject.
fn is_misplaced(message: &Message, span: &Span) -> bool {
    let theirs =
        || message.starting(span.from).filter(|rival| rival.to == span.to && rival.tag.side() == Some(Side::Theirs));
    match span.tag {
        Tag::Role(Role::Whether) => span.from > 0,
        Tag::Role(Role::Filler) => span.from == 0 && message.after_role(0, Role::Whether).any(|to| to == span.to),
        // Only before a correction is "no" not a negation.
        Tag::Role(Role::No) => {
            span.from > 0 || !message.starting(span.to).any(|next| next.is(Role::FollowUp) && next.to > next.from + 1)
        }
        // In the middle of a clause, "thank you" and "good" are about something else.
        Tag::Role(Role::Thanks | Role::Okay | Role::Greeting) => {
            let pauses = |at: usize| message.tokens.get(at).is_none_or(|token| token.after >= Gap::Comma);
            !pauses(span.to)
                && !pauses(span.from)
                && !message.openings().contains(&span.from)
                && span.to + 2 < message.tokens.len()
        }
        // "In Sales" is the department of that name.
        Tag::Term(..) if is_a_place(message, span) => true,
        // We do not sell to us, nor owe us.
        Tag::Verb(_, Side::Ours) if message.has(Role::Us) => true,
        Tag::Term(_, Side::Ours) => message.has(Role::Us) && theirs().next().is_some(),
        // Orders are "placed" with us, so those that we placed are not these.
        Tag::Verb(subject, Side::Ours) => {
            let said_of_them =
                theirs().any(|rival| rival.tag.origin().is_some_and(|origin| origin.id == subject.origin.id));
            said_of_them && message.spans.iter().any(|we| we.to == span.from && we.is(Role::We))
        }
        _ => false,
    }
}

fn is_a_place(message: &Message, span: &Span) -> bool {
    let ordinary_name =
        |rival: &Span| matches!(&rival.tag, Tag::Name(name) if rival.to == span.to && !name.needs_label);
    let asks_who = message.has(Role::Who) && !message.has(Role::Top) && !message.has(Role::Most);
    let after_in = message.spans.iter().any(|word| word.to == span.from && word.is(Role::In));
    after_in && (asks_who || message.is_capitalised(span.from)) && message.starting(span.from).any(ordinary_name)
}

/// In "how much of my leave allowance is left", the allowance is only part of what "left" computes.
fn is_absorbed(message: &Message, subject: &Subject, tag: &Tag) -> bool {
    let Tag::Term(part, _) = tag else { return false };
    let made_of_it = |span: &Span| matches!(span.tag, Tag::Term(whole, _) if whole.of == subject.origin.id && whole.is.operands().iter().any(|operand| operand.term() == Some(&part.origin.id)));
    part.of != subject.origin.id && message.spans.iter().any(made_of_it)
}

/// Whether the filter holds anyway for the subject's other party, as in "active customers who…".
fn describes_a_field(k: &Knowledge, subject: &Subject, filter: &String) -> bool {
    subject
        .party
        .as_ref()
        .and_then(|party| k.subject_keyed_by(party))
        .is_some_and(|party| party.default.contains(filter))
}

/// A bare "April" with no "in" before it is as likely the person as the month, so the two must tie.
fn level_months_and_names(message: &Message, spans: &mut [Span]) {
    let bare_month =
        |span: &&Span| span.to - span.from == 1 && matches!(span.tag, Tag::Period(Spoken::Nth(_, _, Year::Unsaid)));
    let introduced = |month: &&Span| message.spans.iter().any(|span| span.to == month.from && span.is(Role::In));
    let months: Vec<_> = spans
        .iter()
        .filter(bare_month)
        .filter(|month| !introduced(month))
        .map(|month| (month.from, month.to, month.cost))
        .collect();
    for name in spans.iter_mut().filter(|span| matches!(span.tag, Tag::Name(_))) {
        if let Some((_, _, cost)) = months.iter().find(|(from, to, _)| (*from, *to) == (name.from, name.to)) {
            name.cost = *cost;
        }
    }
}
