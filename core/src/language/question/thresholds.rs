//! Bounds on a record's value, or on a figure of each group.

use super::{Frame, Item};
use crate::knowledge::Role;
use crate::language::grammar::{Ask, Bound, BoundKind, Figure, Narrowing, Operand, Phrase};
use crate::language::spoken::{Settler, Spoken};
use crate::query::{self, Comparison, Condition, Grouping, Measure, Operator, Test, Threshold, Window};

impl<'k> Frame<'_, 'k> {
    /// Whether some phrase keeps or drops whole groups.
    pub(super) fn picks_groups(&self) -> bool {
        self.ledger.open().into_iter().any(|item| match item.phrase.condition() {
            Some(Narrowing::Bound(bound)) => !self.is_on_each_record(item, bound),
            other => matches!(other, Some(Narrowing::Extreme { .. })),
        })
    }

    /// "Orders over 2 million" are each that large, where "customers with total orders over 2 million" add them up.
    fn is_on_each_record(&self, item: Item, bound: &Bound) -> bool {
        let is_an_amount = |(_, operand): &(_, Operand)| matches!(operand, Operand::Number(_) | Operand::Amount(..));
        let is_on_the_value = matches!(bound.on, None | Some(Figure::Asked(Ask::Worth | Ask::HowMuch, None)));
        is_on_the_value
            && bound.kind != BoundKind::Percent
            && bound.tests.iter().all(is_an_amount)
            && self.anchor(item).is_some_and(|anchor| match anchor.phrase {
                _ if self.ledger.has(&[Role::Average, Role::Median]) && self.has_a_noun_before(anchor) => false,
                Phrase::Figure(Figure::Asked(ask, Some(_))) => {
                    let is_a_count = bound.tests.iter().all(|(_, operand)| matches!(operand, Operand::Number(_)));
                    !((is_a_count || *ask == Ask::Total) && self.has_a_noun_before(anchor))
                }
                other => other.noun().is_some(),
            })
    }

    /// The nearest word that an amount can be of: the subject's own noun or a figure.
    fn anchor(&self, item: Item) -> Option<Item<'_, 'k>> {
        let is_one = |own: &&Item| match own.phrase {
            Phrase::Figure(Figure::Term(_) | Figure::Arithmetic(..) | Figure::Asked(Ask::Quantity, _)) => true,
            Phrase::Noun(noun) | Phrase::Figure(Figure::Asked(_, Some(noun))) => noun.is_own(self.subject),
            _ => false,
        };
        let (before, after) = self.ledger.all().split_at(self.ledger.all().partition_point(|own| own.nth < item.nth));
        before.iter().rfind(is_one).or_else(|| after.iter().find(is_one)).copied()
    }

    fn has_a_noun_before(&self, item: Item) -> bool {
        let mut before = self.ledger.all().iter().take_while(|own| own.nth < item.nth);
        before.any(|own| {
            own.is(Role::Who)
                || own.phrase.inner_noun().is_some_and(|noun| noun.is_countable() && !noun.is_own(self.subject))
        })
    }

    pub(super) fn thresholds(&mut self) {
        for item in self.ledger.open() {
            let placed = match item.phrase.condition() {
                Some(Narrowing::Bound(bound)) if self.query.by.is_empty() || self.is_on_each_record(item, bound) => {
                    self.on_records(item, bound)
                }
                Some(Narrowing::Bound(bound)) => self.on_groups(item, bound),
                Some(Narrowing::Extreme { is_last, during }) if !self.query.by.is_empty() => {
                    self.on_a_date(*is_last, during)
                }
                _ => None,
            };
            if placed.is_some() {
                self.ledger.spend(item);
            }
        }
    }

    fn on_records(&mut self, item: Item, bound: &Bound<'k>) -> Option<()> {
        let measure = self.bounded(item, bound).filter(|_| bound.kind != BoundKind::Percent)?;
        let field = self.k.summed_field(&measure)?;
        let test = |(is, operand): &(Comparison, Operand)| {
            Some(Condition::Field(field.to_owned(), Test::Compare(*is, self.amount(operand)?)))
        };
        let conditions: Vec<_> = bound.tests.iter().map(test).collect::<Option<_>>()?;
        self.query.conditions.extend(conditions);
        Some(())
    }

    fn on_groups(&mut self, item: Item, bound: &Bound<'k>) -> Option<()> {
        let mut measure = self.bounded(item, bound)?;
        if bound.kind == BoundKind::Percent
            && !matches!(
                self.k.measures.get(measure.term().unwrap_or_default()).map_or(&measure, |term| &term.is),
                Measure::Arithmetic(Operator::Percent, ..)
            )
        {
            // "More than 10% of sales" is a share, and "grew more than 10%" is not.
            let changes = self.ledger.has(&[Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall]);
            (!changes && self.query.by.len() == 1).then_some(())?;
            measure = Measure::Window(Window::Share, Box::new(measure), Vec::new());
            self.ledger.spend_cues(&[Role::Share, Role::ShareOfEach]);
        }
        for (is, operand) in &bound.tests {
            let other = match operand {
                Operand::Mean(within) => {
                    let within = within
                        .iter()
                        .filter(|noun| !self.query.by.iter().filter_map(Grouping::field).any(|field| noun.is(field)));
                    let within = within.map(|noun| Some(Grouping::Field(self.field_of(noun)?.origin.id.clone())));
                    let within: Vec<_> = within.collect::<Option<_>>()?;
                    self.query.by.splice(0..0, within.clone());
                    Measure::Window(Window::Mean, Box::new(measure.clone()), within)
                }
                Operand::Figure(figure) => {
                    let other = self.measure(figure)?;
                    self.query
                        .measures
                        .extend(Some(other.clone()).filter(|other| !self.query.measures.contains(other)));
                    other
                }
                amount => Measure::Number(self.amount(amount)?),
            };
            self.query.having.push(Threshold { measure: measure.clone(), bound: query::Bound::Compare(*is, other) });
        }
        if !self.query.measures.contains(&measure) {
            self.query.measures.insert(0, measure);
        }
        Some(())
    }

    /// The measure that a bound is on.
    fn bounded(&mut self, item: Item, bound: &Bound<'k>) -> Option<Measure> {
        let is_a_count = bound.tests.iter().all(|(_, operand)| matches!(operand, Operand::Number(_)));
        let named = self.query.measures.iter().find(|measure| **measure != Measure::Count).cloned();
        match (&bound.on, self.anchor(item).map(|anchor| anchor.phrase.clone())) {
            (Some(Figure::Asked(Ask::Worth | Ask::HowMuch | Ask::Total, None)), _) => {
                named.filter(|own| self.is_money(own)).or_else(|| self.value())
            }
            (Some(Figure::Unit(unit)), _) if self.has_a_term() && self.subject.units.contains_key(unit) => named,
            (Some(on), _) => self.measure(on),
            _ if self.is_on_each_record(item, bound) => self.value(),
            _ if !self.query.by.is_empty() && self.ledger.has(&[Role::Average, Role::Median]) => named,
            (None, Some(Phrase::Figure(Figure::Asked(Ask::Total, Some(_))))) if is_a_count => {
                self.choices.pick(&[Some(Measure::Count), self.value()])?
            }
            (None, Some(Phrase::Figure(figure))) => self.measure(&figure),
            // "Products that sold more than 100".
            (None, _) if is_a_count => named.or_else(|| self.value()),
            (None, _) => named.filter(|own| self.is_money(own)).or_else(|| self.value()),
        }
    }

    fn on_a_date(&mut self, is_last: bool, during: &Spoken) -> Option<()> {
        let date = self.query.date_field(self.k, self.subject).filter(|_| self.query.when.is_none())?.to_owned();
        let measure = if is_last { Measure::Max(date) } else { Measure::Min(date) };
        let period = Settler { calendar: self.context.calendar, ahead: false, current: None }.settle(during)?;
        self.query.measures.insert(0, measure.clone());
        self.query.having.push(Threshold { measure, bound: query::Bound::During(period) });
        Some(())
    }
}
