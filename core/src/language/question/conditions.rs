//! The phrases that narrow the records, apart from names and periods.

use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::{Field, Filter, Kind, Knowledge, Role};
use crate::language::grammar::{Ask, Bound, BoundKind, Figure, Key, Narrowing, Operand, Phrase};
use crate::language::tag::Tag;
use crate::query::{Comparison, Condition, DatePart, Grouping, Period, Query, Test, Unit, Value};

impl<'k> Frame<'_, 'k> {
    pub(super) fn conditions(&mut self) {
        // A bound on days needs the filter that they are the days of.
        let (bounds, others): (Vec<_>, Vec<_>) =
            self.ledger.open().into_iter().partition(|item| item.phrase.bound().is_some());
        for item in others.into_iter().chain(bounds) {
            if let Some(conditions) = item.phrase.condition().and_then(|own| self.condition(item, own)) {
                self.said.conditions.resize(self.said.conditions.len() + conditions.len(), item.from);
                self.query.conditions.extend(conditions);
                self.ledger.spend(item);
            }
        }
        // However the phrases were ordered: names, then other tests, then filters.
        let mut placed: Vec<_> = self.query.conditions.drain(..).zip(self.said.conditions.drain(..)).collect();
        placed.sort_by_key(|(condition, _)| match condition.leaves().first() {
            Some(Condition::Field(_, Test::OneOf(_))) => 0,
            Some(Condition::Field(..)) => 1,
            _ => 2,
        });
        (self.query.conditions, self.said.conditions) = placed.into_iter().unzip();
        let is_against_us =
            |filter: &&Filter| !filter.we_do.is_empty() && !filter.we_do.contains(&self.subject.origin.id);
        if self.has_a_term() || !self.said.filters.iter().any(is_against_us) {
            self.ledger.spend_cues(&[Role::We]);
        }
        let is_by_us = |filter: &&Filter| filter.we_do.contains(&self.subject.origin.id);
        if self.names_its_subject() || !self.said.filters.iter().any(is_by_us) {
            self.ledger.spend_cues(&[Role::Us]);
        }
    }

    /// Some phrases are true of every record anyway, and give no condition.
    fn condition(&mut self, item: Item, condition: &Narrowing<'k>) -> Option<Vec<Condition>> {
        let (subject, on_date) = (self.subject, |test| Some(vec![Condition::Field(self.subject.date.clone()?, test)]));
        match condition {
            Narrowing::Named(named) => self.named(item, named, false),
            Narrowing::Filter(senses) => self.filter(item, senses, false),
            Narrowing::Mine { relation, .. } => self.mine(*relation, false),
            Narrowing::Not(inner) => match &**inner {
                Narrowing::Named(named) => self.named(item, named, true),
                Narrowing::Filter(senses) => self.filter(item, senses, true),
                Narrowing::Mine { relation, .. } => self.mine(*relation, true),
                other @ (Narrowing::Empty(_) | Narrowing::Weekdays(_)) => {
                    Some(vec![self.condition(item, other)?.pop()?.negated_if(true)])
                }
                _ => None,
            },
            Narrowing::Either(both) => {
                let earlier = std::mem::take(&mut self.said.filters);
                let first = self.condition(item, &both.0)?.pop()?;
                let of_first = std::mem::take(&mut self.said.filters);
                let second = self.condition(item, &both.1)?.pop()?;
                self.said.filters.extend(earlier.into_iter().chain(of_first));
                Some(vec![Condition::Any(vec![first, second])])
            }
            Narrowing::Empty(noun) => {
                let field = self.field_of(noun).filter(|field| field.origin.id != subject.key)?;
                Some(vec![Condition::Field(field.origin.id.clone(), Test::Empty)])
            }
            Narrowing::Clock(is, time) => on_date(Test::Clock(*is, *time)),
            Narrowing::Weekdays(days) => on_date(Test::Part(DatePart::Weekday, days.clone())),
            Narrowing::AllCompanies if self.query.company.is_none() => {
                self.query.company = Some(Query::ALL_COMPANIES.to_owned());
                Some(Vec::new())
            }
            Narrowing::Bound(bound) => self.bound_on_a_field(item, bound),
            Narrowing::AllCompanies | Narrowing::Extreme { .. } => None,
        }
    }

    fn mine(&mut self, relation: Option<&'k Field>, negated: bool) -> Option<Vec<Condition>> {
        let me = |field: &str| Condition::equals(field, vec![Value::Me]);
        if let Some(relation) = relation {
            return Some(vec![self.related(me(&relation.origin.id), relation)?.negated_if(negated)]);
        }
        let field = self.subject.mine.as_deref()?;
        // "My reps" are not the asker.
        if self.ledger.all().iter().filter_map(|item| item.phrase.inner_noun()).any(|noun| noun.is(field)) {
            return None;
        }
        self.said.is_implied |= field == self.subject.key;
        let mine = me(field).negated_if(negated);
        if self.query.conditions.contains(&mine) { Some(Vec::new()) } else { (!self.names(field)).then(|| vec![mine]) }
    }

    fn filter(&mut self, item: Item, senses: &[&'k Filter], mut negated: bool) -> Option<Vec<Condition>> {
        let (k, id) = (self.k, &self.subject.origin.id);
        let Some(mut filter) = senses.iter().copied().find(|filter| filter.of.contains(id)) else {
            return self.filter_of_a_neighbour(item, senses, negated);
        };
        if let Some(undated) = filter.undated.as_ref().filter(|_| !self.speaks_of_time()) {
            filter = k.filters.get(undated)?;
        }
        // "Who hasn't paid" is no question about the bills that we pay.
        let is_by_them = self.ledger.has(&[Role::Who]) && !self.ledger.has(&[Role::We]) && self.said.own.is_none();
        if is_by_them && filter.we_do.contains(id) || filter.event && self.asks_about_the_event(item, filter) {
            return None;
        }
        if let Some(opposite) = filter.opposite.as_ref().filter(|_| negated) {
            (filter, negated) = (k.filters.get(opposite)?, false);
        }
        let condition = Condition::Is(filter.origin.id.clone());
        if negated {
            return self.all_but(filter);
        }
        self.said.is_implied |= filter.implies.contains(id);
        // "Sent but not confirmed" says no more than "sent".
        if self.said.filters.iter().any(|known| *known == filter || narrows(known, filter)) {
            return Some(Vec::new());
        }
        if self.said.filters.iter().any(|known| overlap(k, known, filter)) {
            return None;
        }
        self.said.filters.push(filter);
        Some(vec![condition])
    }

    /// A condition on the field of a default filter replaces that filter, so then it must be kept by name.
    fn all_but(&self, filter: &'k Filter) -> Option<Vec<Condition>> {
        let (k, subject) = (self.k, self.subject);
        if filter.conditions.is_empty() || subject.default.contains(&filter.origin.id) {
            return None;
        }
        let not = Condition::Is(filter.origin.id.clone()).negated_if(true);
        let default = subject.default.iter().filter_map(|id| k.filters.get(id)).find(|own| overlap(k, own, filter));
        let is_by_its_field = |item: &Item| {
            let Phrase::Key(Key::Noun(noun), _) = item.phrase else { return false };
            chosen_fields(filter).any(|field| noun.is(field))
        };
        Some(match default {
            Some(default) if narrows(filter, default) => {
                vec![Condition::All(vec![Condition::Is(default.origin.id.clone()), not])]
            }
            Some(_) if !self.ledger.all().iter().any(is_by_its_field) => Vec::new(),
            _ if filter.date.is_some() => return None,
            _ => vec![not],
        })
    }

    /// "Archived customers", in a question about orders.
    fn filter_of_a_neighbour(&mut self, item: Item, senses: &[&'k Filter], negated: bool) -> Option<Vec<Condition>> {
        let k = self.k;
        let nouns = self.ledger.beside(item).filter_map(|own| own.phrase.inner_noun());
        let mut fields =
            nouns.flat_map(|noun| noun.fields.iter()).filter(|field| k.has_field(self.subject, &field.origin.id));
        let (field, other, filter) = fields.find_map(|field| {
            let other = k.subject_keyed_by(&field.origin.id)?;
            Some((field, other, senses.iter().find(|filter| filter.of.contains(&other.origin.id))?))
        })?;
        if negated || filter.date.is_some() {
            return None;
        }
        let those = Query { conditions: vec![Condition::Is(filter.origin.id.clone())], ..Query::of(&other.origin.id) };
        let is_default = other.default.contains(&filter.origin.id);
        Some(if is_default { Vec::new() } else { vec![Condition::within(&field.origin.id, those)] })
    }

    fn speaks_of_time(&self) -> bool {
        self.ledger.all().iter().any(|item| match item.phrase {
            Phrase::Plain(Tag::Period(_) | Tag::Unit(_) | Tag::Role(Role::When)) | Phrase::AsOf(_) => true,
            Phrase::Key(Key::Fixed(by), _) => matches!(by, Grouping::Time(..)),
            Phrase::Condition(Narrowing::Bound(bound)) => matches!(bound.on, Some(Figure::Unit(_))),
            _ => false,
        })
    }

    /// "Paid last month" and "how much was paid on them" are about the payments, and not about a state.
    fn asks_about_the_event(&self, item: Item, filter: &Filter) -> bool {
        let next = self.ledger.after(item).filter(|next| next.joint == Joint::None);
        let asks_how_much =
            self.ledger.any(|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(Ask::HowMuch, None))));
        let is_a_verb =
            next.is_some_and(|next| self.said.own.is_some_and(|own| own.nth == next.nth) && next.from > item.to);
        next.is_some_and(|next| next.phrase.period().is_some())
            || asks_how_much && is_a_verb && filter.value_of(self.subject).is_none()
    }

    /// A bound on a field of each record. The others need to know the groups, and are left to `thresholds`.
    fn bound_on_a_field(&mut self, item: Item, bound: &Bound<'k>) -> Option<Vec<Condition>> {
        let numeric = |own: &Item<'_, 'k>| own.phrase.noun().is_some_and(|noun| noun.is_numeric());
        let days = self.said.filters.iter().find_map(|filter| self.k.fields.get(filter.days.as_ref()?));
        let (field, scale, noun) = match (&bound.on, days) {
            (Some(Figure::Unit(unit)), Some(days)) => (days, days_in(*unit)?, None),
            (Some(Figure::Unit(unit)), None) if bound.kind == BoundKind::Age => return self.age(*unit, bound),
            (Some(Figure::Field(noun)), _) => (self.field_of(noun)?, 1.0, None),
            (None | Some(Figure::Asked(Ask::Quantity | Ask::Worth | Ask::HowMuch, None)), _) => {
                let open = self.ledger.open();
                let before = open.iter().rfind(|own| own.nth < item.nth && numeric(own));
                let noun = *before.or_else(|| open.iter().find(|own| numeric(own)))?;
                (self.field_of(noun.phrase.noun()?)?, 1.0, Some(noun))
            }
            _ => return None,
        };
        if bound.kind == BoundKind::Percent && (field.kind != Kind::Number || !field.per_record) {
            return None;
        }
        let test = |(is, operand): &(Comparison, Operand<'k>)| match operand {
            Operand::Figure(Figure::Field(other)) => Some(Test::Against(*is, self.field_of(other)?.origin.id.clone())),
            other => Some(Test::Compare(*is, self.amount(other)? * scale)),
        };
        let conditions = bound.tests.iter().map(|own| Some(Condition::Field(field.origin.id.clone(), test(own)?)));
        let conditions: Vec<_> = conditions.collect::<Option<_>>()?;
        // Two bounds on the same side are of two ranges, and no record lies in both.
        let side = |own: &Condition| match own {
            Condition::Field(id, Test::Compare(is, _)) => Some((id.clone(), is.holds(1.0, 0.0))),
            _ => None,
        };
        if self
            .query
            .conditions
            .iter()
            .filter_map(side)
            .any(|old| conditions.iter().filter_map(side).any(|new| new == old))
        {
            return None;
        }
        self.said.is_implied |= field.of.as_ref() == Some(&self.subject.origin.id);
        noun.into_iter().for_each(|noun| self.ledger.spend(noun));
        Some(conditions)
    }

    /// An amount in another currency would be compared as if it were the company's.
    pub(super) fn amount(&self, operand: &Operand) -> Option<f64> {
        match *operand {
            Operand::Number(value) | Operand::Amount(value, None) => Some(value),
            Operand::Amount(value, Some(code)) if self.is_own_currency(code) => Some(value),
            _ => None,
        }
    }

    /// "Older than 30 days" goes by the subject's own date.
    fn age(&self, unit: Unit, bound: &Bound) -> Option<Vec<Condition>> {
        let [(is, Operand::Number(count))] = bound.tests[..] else { return None };
        let then = unit.shift(self.context.calendar.today, -(count.abs() as i32)).filter(|_| unit != Unit::Hour)?;
        let days = match is {
            Comparison::Above => Period::days(None, Some(then.yesterday().ok()?)),
            Comparison::AtLeast => Period::days(None, Some(then)),
            Comparison::Below => Period::days(Some(then.tomorrow().ok()?), None),
            _ => return None,
        };
        Some(vec![Condition::Field(self.subject.date.clone()?, Test::During(days))])
    }
}

fn days_in(unit: Unit) -> Option<f64> {
    match unit {
        Unit::Day => Some(1.0),
        Unit::Week => Some(7.0),
        Unit::Month => Some(30.0),
        Unit::Year => Some(365.0),
        _ => None,
    }
}

/// The fields of which the filter picks some choices.
fn chosen_fields(filter: &Filter) -> impl Iterator<Item = &str> {
    let choices = filter.conditions.iter().filter(|own| matches!(own, Condition::Field(_, Test::OneOf(_))));
    choices.flat_map(Condition::fields)
}

/// Whether both pick choices of one field, or one holds only where the other's opposite does.
fn overlap(k: &Knowledge, a: &Filter, b: &Filter) -> bool {
    let contradicts = |filter: &Filter, other: &Filter| {
        let opposite = filter.opposite.as_ref().and_then(|id| k.filters.get(id));
        opposite.is_some_and(|opposite| opposite.conditions.iter().all(|own| other.conditions.contains(own)))
    };
    let adds_to = |narrow: &Filter, wide: &Filter| wide.conditions.iter().all(|own| narrow.conditions.contains(own));
    let differ =
        chosen_fields(a).any(|field| chosen_fields(b).any(|own| own == field)) && !adds_to(a, b) && !adds_to(b, a);
    contradicts(a, b) || contradicts(b, a) || differ
}

/// Whether `narrow` allows only some of the values that `wide` does.
fn narrows(narrow: &Filter, wide: &Filter) -> bool {
    match (&narrow.conditions[..], &wide.conditions[..]) {
        ([Condition::Field(a, Test::OneOf(few))], [Condition::Field(b, Test::OneOf(many))]) => {
            a == b && few.iter().all(|value| many.contains(value))
        }
        _ => false,
    }
}
