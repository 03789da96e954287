//! Tells a question about the company's records from one about its rules, which only a document answers.

use jiff::civil::Date;

use super::lexicon::Count;
use super::message::Message;
use super::signals::Signals;
use super::spoken::Spoken;
use super::tag::{Span, Tag};
use crate::knowledge::{Kind, Role};

impl Message<'_> {
    /// Whether no policy could answer it, however well its words fit one.
    pub fn is_about_records(&self, today: Date) -> bool {
        let signals = self.signals();
        let is_of_rules = signals.has("rule") || self.asks_how_it_is_done(&signals);
        let is_all_known = (0..self.tokens.len()).all(|at| self.is_known(at) || self.is_named(at));
        // The rules on passwords do not say what anyone's is.
        let wants_a_secret = self.has(Role::Forbidden) && !signals.has("about_a_secret");
        !is_of_rules
            && (is_all_known
                || wants_a_secret
                || self.is_dated_or_named(today)
                || self.asks_which()
                || self.asks_what_happened(&signals))
    }

    /// "How are expenses approved?" does not ask for the approved ones.
    pub(super) fn asks_how_it_is_done(&self, signals: &Signals) -> bool {
        let is_done_to = |noun: &Span, deed: &Span| match deed.tag {
            Tag::Filter(_) | Tag::Verb(..) => matches!(noun.tag, Tag::Subject(..)) && noun.to <= deed.from,
            Tag::Term(..) => {
                matches!(noun.tag, Tag::Subject(_, Count::Many) | Tag::Field(_, Count::Many)) && noun.to == deed.from
            }
            _ => false,
        };
        let mut last = self.spans.iter().filter(|span| span.to == self.tokens.len());
        signals.has("how")
            && !signals.has("what_about")
            && last.any(|deed| self.spans.iter().any(|noun| is_done_to(noun, deed)))
    }

    fn is_dated_or_named(&self, today: Date) -> bool {
        let of_records = |span: &Span| match &span.tag {
            Tag::Period(Spoken::Known(period)) => period
                .dates(crate::query::Calendar::plain(today))
                .and_then(|dates| dates.from)
                .is_some_and(|from| from <= today),
            Tag::Name(mention) => {
                let is_searched =
                    mention.field.and_then(|field| field.names.as_ref()).is_some_and(|names| names.search);
                mention.whole && !mention.doubtful && is_searched
            }
            _ => false,
        };
        self.is_about_business() && self.spans.iter().any(of_records)
    }

    fn after_opening(&self, role: Role) -> Option<usize> {
        self.after_role(0, role).next()
    }

    /// "Which goods…", "how many invoices…" and "pelanggan mana…" want records, where "what is…" may want a rule.
    fn asks_which(&self) -> bool {
        let is_noun = |span: &&Span| matches!(span.tag, Tag::Subject(..) | Tag::Field(..));
        let noun_after =
            |role| self.after_opening(role).is_some_and(|next| self.starting(next).any(|span| is_noun(&span)));
        let noun_first =
            self.starting(0).filter(is_noun).any(|noun| self.after_role(noun.to, Role::Which).next().is_some());
        let our_total = self.after_opening(Role::HowMuch).is_some()
            && self.has(Role::We)
            && self.spans.iter().any(|span| matches!(span.tag, Tag::Term(..)));
        (noun_after(Role::Which) || noun_after(Role::HowMany) || noun_first || our_total) && !self.has(Role::Me)
    }

    fn asks_what_happened(&self, signals: &Signals) -> bool {
        let counts =
            [Role::HowMany, Role::HowMuch, Role::Who].into_iter().any(|role| self.after_opening(role).is_some());
        let is_of_records = |span: &Span| match span.tag {
            Tag::Field(field, _) => field.kind == Kind::Record,
            _ => matches!(span.tag, Tag::Subject(..)),
        };
        let of_ours = signals.after("are_our", 0).is_some_and(|at| self.starting(at).any(is_of_records));
        counts && signals.has("records") || of_ours || signals.after("has_it_happened", 0).is_some()
    }
}
