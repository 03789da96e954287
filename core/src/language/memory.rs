//! Requests to remember and forget, and the putting in of what a user's own terms mean.

use super::message::Message;
use super::signals::{SOCIAL, Signals};
use super::tag::Tag;
use crate::knowledge::Role;

const MAX_TERM_WORDS: usize = 6;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Debug, Clone, PartialEq)]
pub enum MemoryRequest {
    Term {
        term: String,
        meaning: String,
    },
    /// Amounts in thousands, millions or billions; or in full again.
    Scale(Option<u64>),
    Forget(String),
    ForgetAll,
    List,
    /// It asks to remember something that is neither.
    Unclear,
}

impl Message<'_> {
    pub fn memory_request(&self) -> Option<MemoryRequest> {
        let (signals, end) = (self.signals(), self.tokens.len());
        if signals.has("recall") && signals.rest(&["recall", "grammar"], &SOCIAL).is_empty() {
            return Some(MemoryRequest::List);
        }
        if !["remember", "forget", "always", "meaning_lead"].iter().any(|class| signals.has(class)) {
            return None;
        }
        let opened = |class| self.openings().into_iter().filter_map(|at| signals.after(class, at)).max();
        if let Some(scale) = scale(&signals) {
            return Some(MemoryRequest::Scale(scale.filter(|_| !signals.has("forget"))));
        }
        if let Some(from) = opened("forget") {
            if [Role::Except, Role::But, Role::Not, Role::Without, Role::Only].into_iter().any(|role| self.has(role))
                && signals.has("all_memories")
            {
                return Some(MemoryRequest::Unclear);
            }
            let rest = |classes: &[&str]| {
                signals.rest(classes, &SOCIAL).into_iter().filter(|at| *at >= from).collect::<Vec<_>>()
            };
            if signals.has("all_memories") && rest(&["all_memories", "recall", "grammar"]).is_empty() {
                return Some(MemoryRequest::ForgetAll);
            }
            // "Forget it" drops a question, and is about no memory.
            return (!rest(&["grammar"]).is_empty()).then(|| MemoryRequest::Forget(self.typed(from, end).to_owned()));
        }
        let from = opened("remember")?;
        Some(term(&signals, signals.after("meaning_lead", from).unwrap_or(from)).unwrap_or(MemoryRequest::Unclear))
    }

    /// A term does not stand for its meaning within a name, nor after a "not" that would then deny only a part of it.
    fn may_stand_for(&self, term: std::ops::Range<usize>, meaning: &str) -> bool {
        let is_in_a_name = self.is_capitalised(term.start)
            && [term.start.wrapping_sub(1), term.end].into_iter().any(|at| self.is_capitalised(at));
        let is_denied = self
            .spans
            .iter()
            .any(|span| (span.is(Role::Not) || span.is(Role::Never)) && (span.to..span.to + 2).contains(&term.start));
        !(is_in_a_name || is_denied && meaning.split_whitespace().count() > 2)
    }

    /// The text from a token on, with amounts in digits alone, since "10M" and "1.500" differ between the languages.
    fn in_digits(&self, from: usize) -> Option<String> {
        let (mut text, mut copied, mut at) = (String::new(), self.tokens.get(from.checked_sub(1)?)?.at.end, from);
        while at < self.tokens.len() {
            let amounts = self.starting(at).filter_map(|span| match span.tag {
                Tag::Amount(amount, currency) => Some((span.to, amount, currency)),
                Tag::Number(number) if self.typed(at, span.to).contains(['.', ',']) => Some((span.to, number, None)),
                _ => None,
            });
            let Some((to, amount, currency)) =
                amounts.filter(|(_, amount, _)| amount.fract() == 0.0).max_by_key(|(to, ..)| *to)
            else {
                at += 1;
                continue;
            };
            text.extend([
                self.text.get(copied..self.tokens[at].at.start)?,
                format!("{} {amount}", currency.unwrap_or_default()).trim_start(),
            ]);
            (copied, at) = (self.tokens[to - 1].at.end, to);
        }
        Some(text + self.text.get(copied..)?)
    }

    /// The text with each of these terms replaced by its meaning, and the indexes of those that were.
    pub fn with_meanings(&self, terms: &[(&str, &str)]) -> (String, Vec<usize>) {
        let words: Vec<_> = terms.iter().map(|(term, _)| Message::read(self.knowledge, term, "en").words).collect();
        let (mut text, mut used, mut copied, mut at) = (String::new(), Vec::new(), 0, 0);
        while at < self.tokens.len() {
            let fitting =
                words.iter().enumerate().filter(|(_, term)| !term.is_empty() && self.words[at..].starts_with(term));
            let Some((nth, term)) = fitting
                .max_by_key(|(_, term)| term.len())
                .filter(|(nth, term)| self.may_stand_for(at..at + term.len(), terms[*nth].1))
            else {
                at += 1;
                continue;
            };
            text.extend([self.text.get(copied..self.tokens[at].at.start).unwrap_or_default(), terms[nth].1]);
            used.extend((!used.contains(&nth)).then_some(nth));
            at += term.len();
            copied = self.tokens[at - 1].at.end;
        }
        (text + self.text.get(copied..).unwrap_or_default(), used)
    }
}

/// The scale, if the whole message is about one.
fn scale(signals: &Signals) -> Option<Option<u64>> {
    let classes = ["remember", "forget", "always", "amounts", "in_full", "grammar"];
    let scale_at = |at: usize| {
        let magnitude = signals
            .message
            .starting(at)
            .find_map(|span| if let Tag::Magnitude(size) = span.tag { Some(size) } else { None });
        let named = [("thousands", 1_000), ("millions", 1_000_000), ("billions", 1_000_000_000)];
        named
            .into_iter()
            .find(|(class, size)| signals.after(class, at).is_some() || magnitude == Some(*size))
            .map(|(_, size)| size)
    };
    match signals.rest(&classes, &[&SOCIAL[..], &[Role::Me, Role::In, Role::Every]].concat())[..] {
        [] => signals.has("in_full").then_some(None),
        [at] => scale_at(at).map(Some),
        _ => None,
    }
}

/// "key accounts I mean Acme and Globex", from the token `from` on.
fn term(signals: &Signals, from: usize) -> Option<MemoryRequest> {
    let message = signals.message;
    let after_quote = |at: usize| {
        message
            .text
            .get(..message.tokens[at].at.start)
            .is_some_and(|text| text.trim_end_matches([' ', ',']).ends_with(QUOTES))
    };
    // "Is" stands in any remark, so it counts only after a term in quotes.
    let links = signals.of("means").chain(signals.of("is").filter(|link| after_quote(link.start)));
    let link = links.filter(|link| link.start > from).min_by_key(|link| (link.start, std::cmp::Reverse(link.end)))?;
    let meaning = message.in_digits(link.end)?;
    let says_something = signals.rest(&["grammar"], &SOCIAL).iter().any(|at| (from..link.start).contains(at));
    let meaning = meaning.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c) || ".,:!".contains(c));
    (says_something && link.start - from <= MAX_TERM_WORDS && meaning.contains(char::is_alphanumeric))
        .then(|| MemoryRequest::Term { term: message.typed(from, link.start).to_owned(), meaning: meaning.to_owned() })
}
