//! Clauses about other records of a noun: "customers who bought tea but never coffee".

use super::ledger::Ledger;
use super::subject::{IMPLIED_COST, distinct, implied_by, named_by};
use super::{Frame, Item};
use crate::knowledge::{Field, Role};
use crate::language::grammar::{Clause, Figure, Function, Narrowing, Phrase};
use crate::query::{Condition, Grouping, Measure, Query};

impl<'c, 'k> Frame<'c, 'k> {
    /// A condition for each such clause. It runs up to the next one, and hands back what it has no slot for.
    pub(super) fn sets(&mut self) -> Option<Vec<Condition>> {
        let marker =
            |item: Item<'c, 'k>| if let Phrase::Clause(clause) = item.phrase { Some((item, *clause)) } else { None };
        let markers: Vec<_> = self.ledger.open().into_iter().filter_map(marker).collect();
        let Some((first, opening)) = markers.first().copied() else { return Some(Vec::new()) };
        let mut clauses = Vec::new();
        for (marker, clause) in markers.into_iter().rev() {
            clauses.insert(0, (clause, self.ledger.hand_over(|item| item.nth >= marker.nth).split_off(1)));
        }
        let (noun, link) = self.link(first, opening)?;
        let is_only_the_noun = self.subject.key == link.origin.id;
        self.said.is_implied |= is_only_the_noun;

        let is_a_period = |item: &Item| item.phrase.period().is_some();
        let (mut conditions, mut earlier) = (Vec::new(), (!is_only_the_noun).then_some(self.subject));
        let mut period = self.ledger.open().into_iter().find(is_a_period);
        for (clause, mut items) in clauses {
            if is_only_the_noun && conditions.is_empty() {
                // "Last year, which products did we not sell to Acme?" says all of that about the sales.
                let goes_down: Vec<_> =
                    self.ledger.open().into_iter().filter(|item| self.has_no_slot_for(*item, link)).collect();
                items.splice(0..0, self.ledger.hand_over(|item| goes_down.iter().any(|own| own.nth == item.nth)));
            }
            let mut subjects = named_by(self.k, &items);
            let has_own_words = !subjects.is_empty();
            if !has_own_words {
                subjects = if clause.continues { Vec::from_iter(earlier) } else { implied_by(self.k, &items) };
            }
            subjects.retain(|subject| subject.key != link.origin.id && self.k.has_field(subject, &link.origin.id));
            let subject = self.choices.pick(&distinct(subjects))?;
            // "Coffee last month but no tea" is all about that month, wherever it stands.
            let shares_a_period = clause.continues && !clause.ever && earlier == Some(subject);
            let is_of_a_flow = !is_only_the_noun && self.subject.date.is_some() && !clause.continues && !clause.negated;
            match (items.iter().copied().find(is_a_period), period) {
                (None, Some(period)) if shares_a_period => items.push(period),
                (Some(own), None) if shares_a_period && !has_own_words && items.len() > 1 => self.ledger.add(own),
                // "Sales to customers with overdue invoices last year" does not say what the year is of.
                (Some(own), None) if is_of_a_flow && items.last().is_some_and(|last| last.nth == own.nth) => {
                    return None;
                }
                (own, _) => period = own.or(period),
            }
            // The noun tells whose doing the clause speaks of.
            let mut inner = Frame::new(
                self.context,
                subject,
                Ledger::of(&Vec::from_iter(noun.into_iter().chain(items))),
                self.choices,
            );
            noun.into_iter().for_each(|noun| inner.ledger.spend(noun));
            inner.members(link, has_own_words || clause.continues)?;
            for item in inner.ledger.open() {
                if is_of_the_whole_question(item) { self.ledger.add(item) } else { self.ledger.strand(item) }
            }
            (self.cost, self.doubtful, earlier) =
                (self.cost + inner.cost, self.doubtful || inner.doubtful, Some(subject));
            self.unsure.append(&mut inner.unsure);
            if clause.negated && clause.continues {
                self.ledger.spend_cues(&[Role::Formerly]);
            }
            conditions.push(Condition::within(&link.origin.id, inner.query).negated_if(clause.negated));
        }
        Some(conditions)
    }

    /// The noun that the clauses are about, and its field.
    fn link(&self, marker: Item, clause: Clause) -> Option<(Option<Item<'c, 'k>>, &'k Field)> {
        let (k, subject) = (self.k, self.subject);
        let is_a_thing = |item: &Item| {
            item.phrase.inner_noun().is_some_and(|noun| noun.is_countable() && noun.function != Function::Passing)
        };
        let mut nouns = self.ledger.open().into_iter().filter(|item| item.nth < marker.nth).filter(is_a_thing);
        if let Some(noun) = if clause.negated || clause.continues { nouns.next() } else { nouns.next_back() } {
            return Some((Some(noun), self.field_of(noun.phrase.inner_noun()?)?));
        }
        match self.ledger.find(|phrase| phrase.cue().filter(|cue| *cue == Role::Who)) {
            Some((who, _)) => Some((Some(who), k.fields.get(subject.party.as_ref().unwrap_or(&subject.key))?)),
            None => Some((None, self.goods().filter(|_| self.ledger.has(&[Role::Which]))?)),
        }
    }

    fn has_no_slot_for(&self, item: Item<'c, 'k>, link: &Field) -> bool {
        let is_had = |field: &Field| self.k.has_field(self.subject, &field.origin.id);
        match item.phrase {
            Phrase::Condition(Narrowing::Named(named)) => !named.may_be(|field| field.is_none_or(is_had)),
            Phrase::Condition(Narrowing::Mine { is_doer, .. }) => *is_doer,
            Phrase::Noun(noun) => !noun.is(&link.origin.id) && !noun.fields.iter().copied().any(is_had),
            other => item.is(Role::We) || other.period().is_some() && !self.ledger.any(is_a_dated_filter),
        }
    }

    /// Lowers a clause into the Query of the values of `link` that it is true of.
    fn members(&mut self, link: &'k Field, is_named: bool) -> Option<()> {
        self.anchors();
        self.conditions();
        if !is_named {
            self.cost += self.said.is_implied.then_some(IMPLIED_COST)?;
        }
        for item in self.ledger.open() {
            let Phrase::Figure(Figure::Term(senses)) = item.phrase else { continue };
            // A balance that has been used up still has its records.
            let term = self.term(senses).filter(|term| term.of == self.subject.origin.id);
            let term = term.filter(|term| !term.balance || term.listed_as.is_some())?;
            self.said.measure = Some(Measure::Term(term.origin.id.clone()));
            // A term such as receivables has conditions of its own, which a plain list would lose.
            self.query.measures.extend(self.said.measure.clone().filter(|_| !term.conditions.is_empty()));
            self.ledger.spend(item);
        }
        self.passing_nouns();
        self.time(&[])?;
        if self.picks_groups() {
            self.query.by = vec![Grouping::Field(link.origin.id.clone())];
        }
        self.thresholds();
        if !self.query.having.is_empty() && self.query.is_list() {
            self.query.measures.push(Measure::Count);
        }
        self.ledger.spend_cues(&[Role::To, Role::From, Role::Still, Role::Them]);
        let Query { versus: None, .. } = self.query else { return None };
        self.said.several.is_none_or(|(_, joint)| !matches!(joint, Some(Role::And | Role::Both))).then_some(())
    }
}

/// What may follow the last clause and still be about the noun: "… ada berapa?", "…, by city".
fn is_of_the_whole_question(item: Item) -> bool {
    matches!(item.phrase, Phrase::Figure(Figure::Asked(_, None)) | Phrase::Key(..))
        || [Role::Who, Role::Which, Role::Every, Role::List, Role::Its, Role::Our, Role::Holds, Role::FollowUp]
            .iter()
            .any(|role| item.is(*role))
}

fn is_a_dated_filter(phrase: &Phrase) -> bool {
    matches!(phrase.condition(), Some(Narrowing::Filter(senses)) if senses.iter().any(|filter| filter.date.is_some()))
}
