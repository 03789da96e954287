//! Whether a message stands alone or leans on the last answer.

use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::Role;
use crate::language::grammar::{Ask, Figure, Function, Narrowing, Phrase};
use crate::language::tag::Tag;

/// A message that says it follows on is read afresh only if it cannot follow on.
const UNLINKED_COST: i32 = 8;

/// How a message hangs on the one before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Leaning {
    /// "Their invoices?", "harganya?"
    Pronoun,
    /// "And revenue?", "what about last year?"
    Continuation,
    /// "Per month": it makes no sense alone.
    Fragment,
    /// "How many orders?", "top 5 customers": whole, yet it says nothing of which records.
    Open,
}

impl Leaning {
    pub fn cost_of_standing_alone(self) -> i32 {
        if self == Self::Open { 0 } else { UNLINKED_COST }
    }
}

impl Frame<'_, '_> {
    /// Spends the pronouns that stand for something earlier in the same message.
    fn own_pronouns(&mut self) {
        for pronoun in self.ledger.open().into_iter().filter(|item| item.is(Role::Them)) {
            let is_last = self
                .ledger
                .after(pronoun)
                .is_none_or(|next| next.phrase.cue().is_some() || matches!(next.phrase, Phrase::Verb(_)));
            let stands_for = |item: &Item| {
                let is_apart = self.ledger.joint(item.nth, pronoun.nth) != Joint::None;
                match item.phrase {
                    Phrase::Condition(Narrowing::Named(named)) => {
                        named.may_be(|field| field.is_some_and(|field| !field.goods))
                    }
                    Phrase::Figure(Figure::Term(_)) => is_apart,
                    other => {
                        item.is(Role::Who) && is_apart
                            || other.inner_noun().is_some_and(|noun| {
                                is_apart
                                    || noun.is_countable()
                                        && (!is_last || self.context.last.is_none() && item.nth + 1 < pronoun.nth)
                            })
                    }
                }
            };
            if self.ledger.all().iter().take_while(|item| item.nth < pronoun.nth).any(stands_for) {
                self.ledger.spend(pronoun);
            }
        }
    }

    /// `None` if the message stands alone, or there is nothing to lean on.
    pub(super) fn leaning(&mut self) -> Option<Leaning> {
        self.own_pronouns();
        let first = self.ledger.all().first().copied();
        let opens = first.filter(|first| first.is(Role::And) || first.is(Role::But));
        opens.into_iter().for_each(|and| self.ledger.spend(and));
        let (ledger, _) = (&self.ledger, self.context.last?);
        let count = |is: &dyn Fn(&Phrase) -> bool| ledger.all().iter().filter(|item| is(item.phrase)).count();
        let is_named =
            count(&|phrase| matches!(phrase.condition(), Some(Narrowing::Named(_) | Narrowing::Mine { .. }))) > 0;
        let is_narrowed = count(&|phrase| phrase.condition().is_some() || phrase.period().is_some()) > 0
            || !self.query.conditions.is_empty();
        let nouns = count(&|phrase| phrase.inner_noun().is_some() && !matches!(phrase, Phrase::Criterion(_)));
        let terms = count(&|phrase| matches!(phrase.figure(), Some(Figure::Term(_))));
        let has_a_verb = count(&|phrase| matches!(phrase, Phrase::Verb(_))) > 0;
        let is_ranked = count(&|phrase| phrase.rank().is_some()) > 0;
        let names_a_subject = terms > 0
            || has_a_verb
            || count(&|phrase| phrase.inner_noun().is_some_and(|noun| noun.is_own(self.subject))) > 0;
        let is_ours = ledger.has(&[Role::We, Role::Our]);
        let continues = self.continues();

        let is_alone = !is_named && nouns + terms <= 1 && !is_ours && !is_ranked;
        let asks_a_field = continues && count(&|phrase| phrase.noun().is_some_and(|noun| !noun.is_countable())) > 0;
        let counts_nothing = nouns == 0
            && !is_named
            && count(&|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(Ask::HowMany, None)))) > 0
            && count(&|phrase| {
                matches!(phrase, Phrase::Plain(Tag::Unit(_)) | Phrase::Figure(Figure::Asked(Ask::Quantity, _)))
            }) == 0;
        let points_back = ledger.any(|phrase| phrase.cue() == Some(Role::Them) || matches!(phrase, Phrase::Row(_)));
        if points_back
            || counts_nothing
            || is_alone
                && (asks_a_field || ledger.has(&[Role::Its]) && (has_a_verb || nouns > 0 || !ledger.has(&[Role::Who])))
        {
            Some(Leaning::Pronoun)
        } else if continues && !(is_ours && names_a_subject)
            || is_ranked
                && !names_a_subject
                && ledger.has(&[Role::Only, Role::Every, Role::Who])
                && !is_narrowed
                && !ledger.has(&[Role::Which])
        {
            Some(Leaning::Continuation)
        } else if has_a_verb && nouns + terms == 0 && !is_narrowed && !is_ours
            || self.is_elliptical()
            || !names_a_subject && nouns == 0
        {
            Some(Leaning::Fragment)
        } else {
            (!is_narrowed && !is_ours && !ledger.has(&[Role::Every, Role::List])).then_some(Leaning::Open)
        }
    }

    /// Whether it opens with "and" or "what about", or closes with "instead".
    pub(super) fn continues(&self) -> bool {
        let all = self.ledger.all();
        all.first()
            .is_some_and(|first| [Role::And, Role::But, Role::Only, Role::FollowUp].iter().any(|role| first.is(*role)))
            || all.last().is_some_and(|last| last.is(Role::FollowUp))
    }

    /// "Which customers?", "for all customers", "and the price?": one noun, and a word that leans on the last answer.
    pub(super) fn is_elliptical(&self) -> bool {
        let (cues, others): (Vec<&Item>, Vec<_>) =
            self.ledger.all().iter().partition(|item| item.phrase.cue().is_some());
        let is_asked = |item: &&Item| item.phrase.noun().is_some_and(|noun| noun.function == Function::Asked);
        let leans =
            self.continues() || self.ledger.has(&[Role::Which, Role::Who, Role::Every]) || others.iter().any(is_asked);
        let stands_alone = cues.iter().any(|cue| [Role::We, Role::Our, Role::List].iter().any(|role| cue.is(*role)));
        leans
            && !stands_alone
            && others.len() <= 1
            && others.iter().all(|item| item.phrase.noun().is_some_and(|noun| noun.subjects.is_empty()))
    }
}
