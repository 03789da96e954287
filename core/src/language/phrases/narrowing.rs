//! Phrases that narrow the records: names, "my", named filters, and their negations.

use super::{Reader, before};
use crate::knowledge::{Field, Filter, Knowledge, Role};
use crate::language::lexicon::Count;
use crate::language::names::Mention;
use crate::language::parts::Noun;
use crate::language::periods::Spoken;
use crate::language::tag::Tag;
use crate::language::token::Gap;
use crate::query::{Condition, Test, Unit, Value};

const NEGATIONS: [Role; 3] = [Role::Not, Role::Except, Role::Without];
const PREPOSITIONS: [Role; 3] = [Role::To, Role::From, Role::By];

impl<'k> Reader<'k, '_> {
    pub(super) fn names(&mut self) -> Option<()> {
        // Part of a name with another name right beside it is more likely one name that Odoo does not have.
        for pair in self.items.windows(2) {
            if let (Tag::Name(a), Tag::Name(b)) = (&pair[0].tag, &pair[1].tag) {
                ((a.whole && b.whole) || !pair[1].tight || pair[1].gap >= Gap::Comma).then_some(())?;
            }
        }
        for at in self.places() {
            match self.tag(at) {
                Some(Tag::Name(mention)) if self.is_a_month_among_others(at, mention) => return None,
                Some(Tag::Name(mention)) if mention.field.is_none() => self.company(at, mention)?,
                Some(Tag::Name(mention)) => self.name(at, mention.field?)?,
                _ => {}
            }
        }
        for at in self.places().filter(|at| self.is(*at, &[Role::Me])).collect::<Vec<_>>() {
            self.take(at);
            let relation = self.relation(at, at, None);
            let field = relation.map(|field| &field.origin.id).or(self.scene.subject.mine.as_ref())?;
            let mine = Condition::equals(field, vec![Value::Me]).negated_if(self.take_if(before(at), &[Role::Except]));
            if !self.parts.conditions.contains(&mine) {
                self.add_name_condition(field, mine)?;
            }
            self.parts.points_here |= *field == self.scene.subject.key;
            self.parts.cues.push(Role::Me);
        }
        Some(())
    }

    /// In "March, April and May", April is nobody's name.
    fn is_a_month_among_others(&self, at: usize, mention: &Mention) -> bool {
        let mut months = self.scene.knowledge.packs().flat_map(|pack| pack.months.iter().flatten());
        let is_a_month = |at: usize| matches!(self.any(at), Some(Tag::Period(Spoken::Nth(Unit::Month, ..))));
        let joins = |at: usize| self.was(at, &[Role::And, Role::Or]);
        let after_a_comma = |at: usize| self.items.get(at).is_some_and(|item| item.gap == Gap::Comma);
        let is_in_a_row = after_a_comma(at) && is_a_month(before(at))
            || after_a_comma(at + 1) && is_a_month(at + 1)
            || joins(before(at)) && is_a_month(before(before(at)))
            || joins(at + 1) && is_a_month(at + 2);
        is_in_a_row && months.any(|month| month.eq_ignore_ascii_case(mention.typed))
    }

    fn company(&mut self, at: usize, mention: &Mention) -> Option<()> {
        let [only] = &mention.values[..] else { return None };
        self.take(at);
        self.parts.company.replace(only.name().to_owned()).is_none().then_some(())
    }

    /// One name or a row of them, with their labels and any "except" before.
    fn name(&mut self, first: usize, field: &'k Field) -> Option<()> {
        let id = &field.origin.id;
        let start = if self.is_label(before(first), field) { before(first) } else { first };
        let (mut values, mut at, mut labelled, mut needs_label) = (Vec::new(), first, start < first, false);
        let mut all_named = false;
        let last = loop {
            let Some(Tag::Name(mention)) = self.tag(at) else { return None };
            needs_label |= mention.needs_label;
            values.push(match &mention.values[..] {
                [only] if !mention.doubtful => only.clone(),
                _ => {
                    self.parts.unsure.push(mention.clone());
                    Value::Text(mention.typed.to_owned())
                }
            });
            let Some(next) = self.next_in_row(at, field) else { break at };
            all_named |= (at..next).any(|at| self.is(at, &[Role::And]));
            if (at..next).any(|at| self.is(at, &[Role::Compare])) {
                self.parts.cues.push(Role::Compare);
            }
            (at..next).for_each(|at| self.take(at));
            at = next;
        };
        // "Tea and Paper Filter" adds a product to a category, where two conditions would leave nothing.
        if self.is(last + 1, &[Role::And, Role::Or])
            && self.items.get(last + 2).is_some_and(|next| next.tight && matches!(next.tag, Tag::Name(_)))
        {
            return None;
        }
        // In "the Retail team" the label follows. A plural there is more often what is asked for.
        let trails = !matches!(self.tag(last + 1), Some(Tag::Field(_, Count::Many) | Tag::Subject(_, Count::Many)))
            || values.len() > 1;
        let end = if !labelled && trails && self.is_label(last + 1, field) { last + 1 } else { last };
        labelled |= end > last;
        if needs_label && !labelled {
            return None;
        }
        (start..=end).for_each(|at| self.take(at));

        let relation = self.relation(start, end, Some(field));
        let lead = if self.is(before(start), &PREPOSITIONS) { before(start) } else { start };
        // Nothing is sold "to" a salesperson, so a customer of that name is meant.
        if self.is(lead, &[Role::To])
            && field.me.is_some()
            && self.scene.subject.party.as_ref().is_some_and(|party| party != id)
            && !self.was(before(lead), &[Role::Compare])
        {
            return None;
        }
        // "Not A, B" corrects A to B.
        (values.len() == 1 || all_named || !self.is(before(lead), &[Role::Not])).then_some(())?;
        let negated = self.take_if(before(lead), &NEGATIONS) || self.take_if(end + 1, &[Role::LeftOut]);
        if values.len() > 1 && !negated {
            self.parts.several = Some(field);
            self.parts.cues.extend(all_named.then_some(Role::Between));
        }
        if field.goods {
            self.parts.names_goods = true;
            self.parts.counts_goods |= self.was(before(start), &[Role::HowMany]);
        }
        let id = relation.map_or(id, |relation| &relation.origin.id);
        self.parts.points_here |=
            *id == self.scene.subject.key || field.of.as_ref() == Some(&self.scene.subject.origin.id);
        self.add_name_condition(id, Condition::equals(id, values).negated_if(negated))
    }

    /// Two separate names for one field cannot both hold, and one can be taken from another only in a tree.
    fn add_name_condition(&mut self, field: &str, condition: Condition) -> Option<()> {
        let is_a_tree = self.scene.knowledge.fields.get(field).is_some_and(|card| card.tree);
        let clashes = self.parts.names(field) && (matches!(condition, Condition::Field(..)) || !is_a_tree);
        self.parts.conditions.push(condition);
        (!clashes).then_some(())
    }

    fn is_label(&self, at: usize, field: &Field) -> bool {
        !matches!(self.tag(at), Some(Tag::Who(_)))
            && self.noun(at).is_some_and(|noun| noun.origin.id == field.origin.id)
    }

    /// The next name of the same field, if only "and", "or", "versus" or a comma lies between.
    fn next_in_row(&self, at: usize, field: &Field) -> Option<usize> {
        let joins = |at: usize| {
            self.is(at, &[Role::And, Role::Or, Role::Compare, Role::To, Role::From]) || self.is_label(at, field)
        };
        let next = (at + 1..).find(|at| !joins(*at))?;
        // "Compare A with B" has two, where "in A in B" narrows twice.
        let compares = (0..at).any(|at| self.was(at, &[Role::Compare]));
        let apart =
            next > at + 1 || self.items.get(next).is_some_and(|item| item.gap == Gap::Comma || !item.tight && compares);
        matches!(self.tag(next), Some(Tag::Name(mention)) if apart && mention.is_of(&field.origin.id)).then_some(next)
    }

    /// "Reports to" on either side of a name, which then filters on the manager and not the employee.
    fn relation(&mut self, start: usize, end: usize, named: Option<&Field>) -> Option<&'k Field> {
        let lead = if self.is(before(start), &PREPOSITIONS) { before(before(start)) } else { before(start) };
        let (at, field, verb) = [lead, end + 1].into_iter().find_map(|at| match self.tag(at) {
            Some(Tag::Relation(field, verb))
                if named.is_none_or(|named| field.names_of.as_ref() == Some(&named.origin.id)) =>
            {
                Some((at, *field, *verb))
            }
            _ => None,
        })?;
        self.take(at);
        if verb && at > end {
            self.parts.nouns.push(Noun::plain(field, at));
            return None;
        }
        self.parts.points_here = true;
        self.parts.cues.push(Role::Every);
        Some(field)
    }

    pub(super) fn filters(&mut self) -> Option<()> {
        let subject = self.scene.subject;
        for at in self.places() {
            match self.tag(at) {
                Some(Tag::Filter(filter)) if filter.of.contains(&subject.origin.id) => self.filter(at, filter)?,
                Some(Tag::Filter(_)) => {
                    let describes_party =
                        |at: usize| self.noun(at).is_some_and(|noun| Some(&noun.origin.id) == subject.party.as_ref());
                    (describes_party(before(at)) || (describes_party(at + 1) && !self.is(before(at), &NEGATIONS)))
                        .then_some(())?;
                    self.take(at);
                }
                Some(Tag::Field(field, _))
                    if self.is(before(at), &[Role::Without]) && !self.is_own(field) && !field.kind.is_numeric() =>
                {
                    self.parts.conditions.push(Condition::Field(field.origin.id.clone(), Test::Empty));
                    self.take(before(at));
                    self.take(at);
                }
                _ => {}
            }
        }
        Some(())
    }

    /// Whether the words around a filter leave it as a plain state of these records.
    fn is_said_rightly(&self, at: usize, filter: &Filter) -> bool {
        let (ours, has) = (filter.we_do.contains(&self.scene.subject.origin.id), |role| {
            self.places().any(|at| self.was(at, &[role]))
        });
        let own = self.places().find(|at| matches!(self.any(*at), Some(Tag::Subject(..))));
        let lead = if self.was(before(at), &[Role::Not]) { before(before(at)) } else { before(at) };
        // "Invoices we haven't paid" are bills, and "who hasn't paid" is a customer.
        let by_us = (self.was(lead, &[Role::We])
            || (self.was(lead, &[Role::Me]) && own.is_some() && self.items[at].tight))
            && own.is_none_or(|own| own < lead);
        let by_them =
            own.is_none() && !has(Role::We) && self.places().any(|at| matches!(self.any(at), Some(Tag::Who(_))));
        let misdirected = !filter.we_do.is_empty() && if ours { by_them } else { by_us };
        // "Paid last month" and "how much was paid on them" are about payments.
        let of_payments = matches!(self.any(at + 1), Some(Tag::Period(_)))
            || (has(Role::HowMuch)
                && filter.value_of(self.scene.subject).is_none()
                && own == Some(at + 1)
                && !self.items[at + 1].tight);
        // "Paid all their invoices" is about each of them.
        let of_all = own.is_some_and(|own| own > at && (at..own).any(|at| self.was(at, &[Role::Every])));
        !(misdirected || (filter.event && of_payments) || of_all)
    }

    fn filter(&mut self, at: usize, mut filter: &'k Filter) -> Option<()> {
        let k = self.scene.knowledge;
        self.take(at);
        let dated = self.places().any(|at| {
            matches!(self.any(at), Some(Tag::Period(_) | Tag::Grain(_) | Tag::Unit(_) | Tag::Role(Role::When)))
        });
        if let Some(undated) = filter.undated.as_ref().filter(|_| !dated) {
            filter = k.filters.get(undated)?;
        }
        self.is_said_rightly(at, filter).then_some(())?;
        let lead = if self.is(before(at), &[Role::We]) { before(before(at)) } else { before(at) };
        let mut negated = self.take_if(lead, &NEGATIONS);
        if let Some(opposite) = filter.opposite.as_ref().filter(|_| negated) {
            (filter, negated) = (k.filters.get(opposite)?, false);
        }
        let id = &filter.origin.id;
        let tested = |filter: &'k Filter| {
            filter
                .conditions
                .iter()
                .filter(|c| matches!(c, Condition::Field(_, Test::OneOf(_))))
                .flat_map(Condition::fields)
        };
        let overlaps = |other: &'k Filter| {
            contradicts(k, filter, other)
                || contradicts(k, other, filter)
                || tested(filter).any(|field| tested(other).any(|own| own == field))
        };
        if negated {
            // "Not cancelled" would drop the default of confirmed; "not hired last year" is no filter at all.
            let touches_default = self.scene.subject.default.iter().filter_map(|id| k.filters.get(id)).any(overlaps);
            if touches_default && !self.scene.subject.default.contains(id) {
                return Some(());
            }
            (!touches_default && filter.date.is_none() && !filter.conditions.is_empty()).then_some(())?;
            self.parts.conditions.push(Condition::Is(id.clone()).negated_if(true));
            return Some(());
        }
        self.parts.points_here |= filter.implies.contains(&self.scene.subject.origin.id);
        if self.parts.filters.iter().any(|known| known.origin.id == *id) {
            return Some(());
        }
        if self.is(before(at), &[Role::Or]) && matches!(self.any(before(before(at))), Some(Tag::Filter(_))) {
            self.take(before(at));
            let other = self.parts.conditions.pop()?;
            self.parts.conditions.push(Condition::Any(vec![other, Condition::Is(id.clone())]));
        } else if !self.is(before(at), &[Role::And]) && self.parts.filters.iter().any(|other| narrows(other, filter)) {
            // "Sent but not confirmed" says no more than "sent".
            return Some(());
        } else if self.parts.filters.iter().copied().any(overlaps) {
            return None;
        } else {
            self.parts.conditions.push(Condition::Is(id.clone()));
        }
        self.parts.filters.push(filter);
        Some(())
    }
}

/// Whether `other` holds only where the opposite of `filter` does: nothing is both paid and overdue.
fn contradicts(k: &Knowledge, filter: &Filter, other: &Filter) -> bool {
    let opposite = filter.opposite.as_ref().and_then(|id| k.filters.get(id));
    opposite.is_some_and(|opposite| opposite.conditions.iter().all(|condition| other.conditions.contains(condition)))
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
