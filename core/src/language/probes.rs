//! Which words of a message may be a name, and the Odoo domains that look for them.

use super::message::Message;
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::{Field, Role};
use crate::query::erp::Domain;

impl Message<'_> {
    /// Whether a name of `field` is likely enough to be looked for before the message is first read.
    pub(super) fn may_name(&self, field: &Field) -> bool {
        let invites = |span: &Span| {
            matches!(span.tag, Tag::Month(_))
                || self.is_capitalised(span.from)
                || matches!(span.tag, Tag::Field(label, _) if label.origin.id == field.origin.id)
        };
        field.names.as_ref().is_some_and(|names| names.ordinary)
            || self.spans.iter().any(invites)
            || !self.probes(true).is_empty()
            || !self.probes(false).is_empty()
    }

    /// Runs of tokens that may be part of a name in a big table: those already named in full, or the others.
    pub(super) fn probes(&self, already_named: bool) -> Vec<Vec<usize>> {
        let named = |at: usize| {
            self.spans.iter().any(|span| span.covers(at) && matches!(&span.tag, Tag::Name(name) if name.whole))
        };
        let capital = |at: usize| self.is_capitalised(at);
        let in_period = |at: usize| self.spans.iter().any(|span| span.covers(at) && matches!(span.tag, Tag::Period(_)));
        // Known words with capitals, two or more in a row, may be a name too: "sales to Best Value".
        let titled = |at: usize| capital(at) && !in_period(at) && (capital(at + 1) || capital(at.wrapping_sub(1)));
        let probed = (0..self.tokens.len()).filter(|at| {
            !self.tokens[*at].is_symbol() && named(*at) == already_named && (!self.is_known(*at) || titled(*at))
        });
        let probed: Vec<_> = probed.collect();
        let runs = probed.chunk_by(|a, b| a + 1 == *b && self.tokens[*b].after < Gap::Comma);
        // Capitals may also just be a title's, so an unknown word is searched for without them.
        let narrowed = |run: &[usize]| match run.iter().copied().filter(|at| !self.is_known(*at)).collect::<Vec<_>>() {
            unknown if unknown.is_empty() => run.to_vec(),
            unknown => unknown,
        };
        runs.map(narrowed).collect()
    }

    /// Each word of these runs by itself, if the message may have a remark: a name in one runs on into other words.
    pub(super) fn probes_in_remarks(&self, runs: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let has_one = [Role::Chatter, Role::Reason, Role::Aside].into_iter().any(|role| self.has(role));
        let words = runs.iter().filter(|run| has_one && run.len() > 1).flatten();
        words.filter(|at| self.tokens[**at].text.len() > 3).map(|at| vec![*at]).collect()
    }

    /// The token as an `ilike` pattern, in the singular and with any kind of apostrophe.
    fn pattern(&self, at: usize) -> String {
        let typed = Domain::literal(self.typed(at, at + 1)).replace(['\'', '’'], "_");
        let singular = typed.strip_suffix("es").or(typed.strip_suffix('s')).filter(|stem| stem.len() > 2);
        singular.unwrap_or(&typed).to_owned()
    }

    pub(super) fn having_all(&self, probes: &[Vec<usize>], name: &str) -> Vec<Domain> {
        let all = |run: &Vec<usize>| {
            Domain::All(run.iter().map(|at| Domain::leaf(name, "ilike", self.pattern(*at))).collect())
        };
        probes.iter().map(all).collect()
    }

    pub(super) fn with_neighbours(&self, probes: &[Vec<usize>], name: &str) -> Vec<Domain> {
        let ends = probes.iter().filter_map(|run| Some((*run.first()?, *run.last()? + 1)));
        let widened = ends.flat_map(|(from, to)| {
            (from.saturating_sub(3)..=from).flat_map(move |a| (to..=to + 3).map(move |b| (a, b)))
        });
        let texts = widened.map(|(from, to)| self.typed(from, to)).filter(|text| !text.is_empty());
        texts.map(|text| Domain::leaf(name, "=ilike", Domain::literal(text))).collect()
    }

    /// Names that hold a run with one slip or accent in each word, or its first or last word as typed.
    pub(super) fn nearly(&self, probes: &[Vec<usize>], name: &str) -> Vec<Domain> {
        let near = |at: &usize| {
            let letters: Vec<_> = self.tokens[*at].text.chars().collect();
            let gap = |cut: usize, width: usize, wildcard: &str| {
                let (before, after) = (letters.iter().take(cut), letters.iter().skip(cut + width));
                format!(
                    "{}{wildcard}{}",
                    Domain::literal(&before.collect::<String>()),
                    Domain::literal(&after.collect::<String>())
                )
            };
            let patterns: Vec<_> = match letters.len() {
                _ if !self.tokens[*at].is_word() => vec![self.pattern(*at)],
                ..=2 => vec![self.pattern(*at)],
                3..=4 => (0..letters.len()).map(|cut| gap(cut, 1, "_")).collect(),
                length @ 5..=24 => (1..length - 1).map(|cut| gap(cut, 2, "%")).chain([gap(0, 1, "_")]).collect(),
                _ => vec![self.pattern(*at)],
            };
            Domain::Any(patterns.into_iter().map(|pattern| Domain::leaf(name, "ilike", pattern)).collect())
        };
        let mut domains = Vec::new();
        for run in probes {
            domains.push(Domain::All(run.iter().map(near).collect()));
            // Two names may stand side by side.
            let ends = run.windows(2).take(1).chain(run.windows(2).skip(1).last()).filter(|_| run.len() > 2);
            domains.extend(self.having_all(&ends.map(<[usize]>::to_vec).collect::<Vec<_>>(), name));
        }
        domains
    }
}
