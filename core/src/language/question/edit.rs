//! A follow-up that changes the last Query, and keeps its shape.

use super::Frame;
use super::figures::Wanted;
use super::groups::Head;
use crate::knowledge::Role;
use crate::language::grammar::{Key, Phrase, Spread};
use crate::language::lexicon::Count;
use crate::language::tag::Tag;
use crate::query::{Condition, Grouping, Measure, Order, Query, Test};

impl Frame<'_, '_> {
    /// The same question, with what the message changes.
    pub(super) fn edit(&mut self, before: &Query) -> Option<()> {
        let is_same = before.of == self.subject.origin.id;
        let says_the_same = !self.said.conditions.is_empty() || self.ledger.any(|phrase| phrase.period().is_some());
        let Query { of, conditions, company, when, on, .. } = self.query.clone();
        self.query = Query { of, conditions, company, when, on, ..before.clone() };
        if !before.part.is_empty() {
            let is_the_part =
                |own: &Condition| before.part.iter().any(|old| old.fields().first() == own.fields().first());
            let at = self.query.conditions.iter().rposition(is_the_part)?;
            self.query.part = vec![self.query.conditions.remove(at)];
        }
        if self
            .ledger
            .any(|phrase| matches!(phrase, Phrase::Key(Key::Fixed(_) | Key::Noun(_), Spread::By | Spread::Per)))
        {
            let query = &mut self.query;
            (query.by, query.order, query.limit, query.show, query.having) = Default::default();
            (query.limit_per, query.count_groups) = Default::default();
            self.keys();
            if self.query.is_list() {
                self.query.measures = std::iter::once(Measure::Count).chain(self.value()).collect();
            }
        }
        self.passing_nouns();
        let wanted = self.wanted();
        if !wanted.named.is_empty() || !is_same && !before.is_list() {
            self.other_figure(before, &wanted)?;
        } else if self.said.own.is_some() && is_same && !before.is_list() && !before.measures.contains(&Measure::Count)
        {
            return None;
        }
        self.time(&[])?;
        self.over_time(&wanted)?;
        if let Some((field, _)) = self.said.several.filter(|_| self.query.by.is_empty() && !self.query.is_list()) {
            self.query.by = vec![Grouping::Field(field.origin.id.clone())];
        }
        self.said.measure = self.query.measures.iter().find(|measure| **measure != Measure::Count).cloned();
        if self.picks_groups() {
            self.query.having.clear();
        }
        self.thresholds();
        self.growth(false);
        self.running_total();
        self.rank_again(before)?;
        self.ledger.spend_cues(&[Role::Only, Role::Every, Role::Which, Role::Still, Role::Whether]);
        (self.query != *before
            || says_the_same
            || self.ledger.any(|phrase| matches!(phrase, Phrase::Plain(Tag::Variant(_)) | Phrase::Conversion(_))))
        .then_some(())
    }

    fn other_figure(&mut self, before: &Query, wanted: &Wanted) -> Option<()> {
        let counts = before.measures.first() == Some(&Measure::Count) && wanted.named.is_empty();
        let mut measures = if counts { vec![Measure::Count] } else { self.measures(wanted)? };
        if let Some(Measure::Average(_, per)) = before.measures.first() {
            measures = vec![Measure::Average(Box::new(measures.first()?.clone()), per.clone())];
        }
        let (query, by) = (&mut self.query, measures.first()?.to_string());
        (query.measures, query.show, query.with) = (measures, Vec::new(), Vec::new());
        query.order = query.order.take().filter(|_| !before.is_list()).map(|order| Order { by, ..order });
        query.limit = query.limit.filter(|_| !before.is_list());
        (query.having.is_empty() && query.definitions.is_empty()).then_some(())
    }

    /// A new ranking keeps the number of rows, and a new number the ranking.
    fn rank_again(&mut self, before: &Query) -> Option<()> {
        let limit = self.ledger.find(Phrase::limit);
        let (kept, is_ranked) = (self.query.limit, self.is_ranked());
        let has_a_criterion = self.ledger.any(|phrase| matches!(phrase, Phrase::Criterion(_)));
        if let Some((item, limit)) = limit.filter(|_| !is_ranked && self.query.order.is_some()) {
            self.query.limit = Some(limit);
            self.ledger.spend(item);
        } else if self.query.is_list() {
            self.order_records()?;
        } else if has_a_criterion
            && !is_ranked
            && !self.ledger.has(&[Role::Sort])
            && let Some(order) = self.query.order.clone()
        {
            let figure = self.ledger.take(Phrase::figure)?;
            let measure = self.measure(figure)?;
            (self.query.order, self.query.measures) = (Some(Order { by: measure.to_string(), ..order }), vec![measure]);
        } else if let Some(by) = self.query.by.last().cloned() {
            let number = if before.limit.is_some_and(|limit| limit > 1) { Count::Many } else { Count::One };
            self.order_groups(Some(&Head { by, field: None, number, is_asked: false }), &self.query.limit_per.clone())?;
        }
        if limit.is_none() && self.query.limit.is_some() {
            self.query.limit = kept.or(self.query.limit);
        }
        Some(())
    }

    /// "Compared with Agus": the name joins the one before, and each gets a row.
    pub(super) fn compare_names(&mut self, before: &Query) -> Option<()> {
        let added = std::mem::replace(&mut self.query, before.clone()).conditions;
        let [Condition::Field(field, Test::OneOf(new))] = &added[..] else { return None };
        let old = self.query.conditions.iter_mut().find_map(|condition| match condition {
            Condition::Field(own, Test::OneOf(values)) if own == field => Some(values),
            _ => None,
        })?;
        old.extend(new.iter().cloned());
        self.query.by.insert(0, Grouping::Field(field.clone()));
        self.query.by.dedup();
        self.ledger.spend_cues(&[Role::Compare, Role::Them]);
        (!self.names_its_subject()).then_some(())
    }

    /// "And everyone?", "for all customers": the one name goes.
    pub(super) fn widen(&mut self, before: &Query) -> Option<()> {
        let noun = self.ledger.take(Phrase::noun);
        let is_meant = |own: &Condition| match own {
            Condition::Field(field, Test::OneOf(_)) => noun.is_none_or(|noun| noun.is(field)),
            _ => false,
        };
        self.query = before.clone();
        self.query.conditions.retain(|condition| !is_meant(condition));
        self.ledger.spend_cues(&[Role::Every, Role::Now]);
        (self.query.conditions.len() + 1 == before.conditions.len()).then_some(())
    }
}
