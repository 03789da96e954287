//! Aligns the names that Odoo holds with a message.

use std::collections::HashMap;
use std::sync::Arc;

use super::message::Message;
use super::tag::{SPAN_COST, Span, Tag};
use super::token::Token;
use crate::knowledge::{Field, Knowledge, Role};
use crate::query::Value;

/// A whole name beats part of one, and a plain word beats a name that is spelt like it.
const PARTIAL_COST: u32 = 3;
const KNOWN_WORDS_COST: u32 = 2;
const DOUBT_COST: u32 = 4;

/// Names that a field can take.
#[derive(Debug, Default)]
pub struct NameList {
    /// The tokens of each name, alias or code, with what it stands for.
    pub(super) names: Vec<(Vec<Token>, Value)>,
    pub(super) by_word: HashMap<String, Vec<usize>>,
    /// Odoo had more than it sent.
    pub(super) cut: bool,
    /// From the wider net: these are only ever suggested.
    pub(super) doubtful: bool,
    /// Those of the values that are one of several variants of a product.
    pub(super) variants: Vec<Value>,
}

/// A stretch of the message that names one of these values.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Mention<'k> {
    /// `None` for one of the asker's companies.
    pub field: Option<&'k Field>,
    pub values: Vec<Value>,
    pub typed: &'k str,
    pub whole: bool,
    /// Spelt differently, or one of more than were fetched: to be confirmed, never assumed.
    pub doubtful: bool,
    /// Spelt like a business word, so it is a name only next to its field's word.
    pub needs_label: bool,
}

impl Mention<'_> {
    pub fn is_of(&self, field: &str) -> bool {
        self.field.is_some_and(|own| own.origin.id == field)
    }
}

impl NameList {
    pub fn add(&mut self, k: &Knowledge, name: &str, value: &Value) {
        let tokens = k.lexicon.split(name);
        for token in &tokens {
            self.by_word.entry(token.text.clone()).or_default().push(self.names.len());
        }
        self.names.push((tokens, value.clone()));
    }

    /// Each value once, in the order of the table.
    pub fn values(&self) -> Vec<Value> {
        let mut values: Vec<_> = self.names.iter().map(|(_, value)| value.clone()).collect();
        values.dedup();
        values
    }

    pub(super) fn has_text(&self, text: &str) -> bool {
        let first = super::token::fold(text.split_whitespace().next().unwrap_or_default());
        let mut alike = self.sharing(&first).filter_map(|index| self.names.get(index));
        alike.any(|(_, value)| value.name().to_lowercase() == text.to_lowercase())
    }

    /// The names that share a word with `text`, in the singular or as typed.
    fn sharing(&self, text: &str) -> impl Iterator<Item = usize> {
        let forms = [Some(text), text.strip_suffix('s'), text.strip_suffix("es")];
        forms.into_iter().flatten().filter_map(|form| self.by_word.get(form)).flatten().copied()
    }
}

/// How a stretch of the message fits one name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    exact: bool,
    whole: bool,
}

impl<'k> Message<'k> {
    /// Tags every stretch that names something in `list`. With `loosely`, a word may have one slip.
    pub fn add_names(&mut self, field: Option<&'k Field>, list: &NameList, loosely: bool) {
        let mut candidates: Vec<_> = match loosely {
            true => (0..list.names.len()).collect(),
            false => self.tokens.iter().flat_map(|token| list.sharing(&token.text)).collect(),
        };
        candidates.sort_unstable();
        candidates.dedup();
        let mut found: Vec<((usize, usize), Fit, &Value)> = Vec::new();
        for (name, value) in candidates.into_iter().filter_map(|index| list.names.get(index)) {
            for from in 0..self.tokens.len() {
                found.extend(self.fits(from, name, loosely).into_iter().map(|(to, fit)| ((from, to), fit, value)));
            }
        }
        let rules = field.and_then(|field| field.names.as_ref());
        found.retain(|(_, fit, _)| fit.whole || !rules.is_some_and(|rules| rules.whole));
        found.sort_by_key(|(range, fit, _)| (*range, std::cmp::Reverse(*fit)));

        let mut spans = Vec::new();
        for rivals in found.chunk_by(|a, b| a.0 == b.0) {
            let Some(&((from, to), best, _)) = rivals.first() else { continue };
            // Part of a name that the message gives more of is no mention of its own.
            let within_longer =
                found.iter().any(|((a, b), fit, _)| *a <= from && *b >= to && b - a > to - from && fit.exact);
            let all_known = (from..to).all(|at| self.is_known(at) || self.tokens[at].is_symbol());
            if !best.whole && (within_longer || (all_known && !self.may_be_a_first_name(from, to))) {
                continue;
            }
            let mut values: Vec<Value> = Vec::new();
            for (_, _, value) in rivals.iter().filter(|(_, fit, _)| *fit == best) {
                if !values.contains(value) {
                    values.push((*value).clone());
                }
            }
            let is_a_template = |value: &Value| matches!(value, Value::Template { .. });
            if values.iter().any(is_a_template) {
                values.retain(
                    |value| if self.wants_variants { !is_a_template(value) } else { !list.variants.contains(value) },
                );
            }
            let doubtful = !best.exact || list.doubtful || (!best.whole && (list.cut || self.is_everyday(from, to)));
            let business = self.spans.iter().any(|span| {
                (span.from, span.to) == (from, to)
                    && !matches!(
                        span.tag,
                        Tag::Name(_) | Tag::Month(_) | Tag::Period(_) | Tag::Verb(..) | Tag::Word | Tag::Class(_)
                    )
            });
            let needs_label = all_known && business && !rules.is_some_and(|rules| rules.ordinary);
            // Part of a company's name is as likely meant as a whole country's.
            let costs = [
                (!best.whole && field.is_some(), PARTIAL_COST),
                (
                    all_known && (business || !self.is_capitalised(from) || self.may_be_a_first_name(from, to)),
                    KNOWN_WORDS_COST,
                ),
                (doubtful, DOUBT_COST),
            ];
            let cost = SPAN_COST + costs.iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum::<u32>();
            let mention =
                Mention { field, values, typed: self.typed(from, to), whole: best.whole, doubtful, needs_label };
            spans.push(Span { cost, ..Span::new(from, to, Tag::Name(Arc::new(mention))) });
        }
        self.spans.extend(spans);
    }

    fn is_everyday(&self, from: usize, to: usize) -> bool {
        let listed = |at: usize| self.knowledge.packs().any(|pack| pack.everyday_words.contains(&self.tokens[at].text));
        (from..to).all(|at| self.is_known(at) || (listed(at) && !self.is_capitalised(at))) && (from..to).any(listed)
    }

    /// April and Mei are people as well as months.
    fn may_be_a_first_name(&self, from: usize, to: usize) -> bool {
        let month = |at| self.starting(at).any(|span| matches!(span.tag, Tag::Month(_)));
        (from..to).all(month) && !self.spans.iter().any(|span| span.covers(from) && matches!(span.tag, Tag::Role(_)))
    }

    /// Each end up to which the message, from `from`, runs through words of `name` in their order.
    fn fits(&self, from: usize, name: &[Token], loosely: bool) -> Vec<(usize, Fit)> {
        let words = name.iter().filter(|token| !token.is_symbol()).count();
        let (mut fits, mut rest, mut matched, mut exact) = (Vec::new(), name.iter(), 0, true);
        for (token, at) in self.tokens.iter().zip(0..).skip(from) {
            let is_and = || self.starting(at).any(|span| span.is(Role::And));
            let same = |part: &&Token| is_form_of(&token.text, &part.text) || (part.text == "&" && is_and());
            let near = |part: &&Token| loosely && !self.is_known(at) && is_near(&token.text, &part.text);
            let Some(part) = rest.find(|part| same(part) || near(part)) else { break };
            exact &= same(&part);
            matched += usize::from(!part.is_symbol());
            if matched > 0
                && (!part.is_symbol() || rest.len() == 0)
                && !(self.tokens[from].is_word() && is_and() && at == from)
            {
                fits.push((at + 1, Fit { exact, whole: matched == words }));
            }
        }
        fits
    }
}

fn is_form_of(typed: &str, word: &str) -> bool {
    typed.strip_prefix(word).is_some_and(|ending| ending.is_empty() || (word.len() > 2 && matches!(ending, "s" | "es")))
}

fn is_near(typed: &str, word: &str) -> bool {
    let letters = |text: &str| text.chars().all(char::is_alphabetic);
    typed.len() >= 4
        && letters(typed)
        && letters(word)
        && typed.len().abs_diff(word.len()) <= 2
        && strsim::osa_distance(typed, word) <= 1 + typed.len() / 9
}
