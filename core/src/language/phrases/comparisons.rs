//! Phrases that compare: "over 2 million", "more than 10 orders", "60 days overdue", "after 8am".

use super::{Reader, before};
use crate::knowledge::{Field, Kind, Role};
use crate::language::parts::{Bound, Criterion, is_groupable};
use crate::language::tag::Tag;
use crate::language::token::Gap;
use crate::query::{Comparison, Condition, Period, Test, Unit};

type Bounds = Vec<(Comparison, f64)>;

impl<'k> Reader<'k, '_> {
    pub(super) fn comparisons(&mut self) -> Option<()> {
        for at in self.places() {
            if let Some(Tag::Clock(time)) = self.tag(at) {
                let is = match self.role(before(at))? {
                    Role::After | Role::Above | Role::AtLeast => Comparison::Above,
                    Role::Before | Role::Below | Role::AtMost => Comparison::Below,
                    _ => return None,
                };
                self.parts.conditions.push(Condition::Field(self.scene.subject.date.clone()?, Test::Clock(is, *time)));
                self.take(before(at));
                self.take(at);
            } else if let Some((start, end, bounds)) = self.bounds(at) {
                (start..=end).for_each(|at| self.take(at));
                self.bound(start, end, &bounds)?;
            }
        }
        Some(())
    }

    /// An amount in another currency would be compared as if it were the company's.
    fn amount(&self, at: usize) -> Option<f64> {
        match self.tag(at)? {
            Tag::Number(number) | Tag::Amount(number, None) => Some(*number),
            Tag::Amount(number, Some(code)) => {
                let company = self.scene.asker.company_named(self.parts.company.as_deref()).ok()?;
                (company.currency.code == *code).then_some(*number)
            }
            _ => None,
        }
    }

    fn comparison(&self, at: usize) -> Option<Comparison> {
        Some(match self.role(at)? {
            Role::Above | Role::Older => Comparison::Above,
            Role::Below => Comparison::Below,
            Role::AtLeast => Comparison::AtLeast,
            Role::AtMost => Comparison::AtMost,
            Role::Exactly => Comparison::Exactly,
            _ => return None,
        })
    }

    /// The first and last place of a comparison with the amount at `at`, and its bounds.
    fn bounds(&self, at: usize) -> Option<(usize, usize, Bounds)> {
        let low = self.amount(at)?;
        let between = self.is(before(at), &[Role::Between]);
        let linked = self.is(at + 1, &[Role::To]) || (between && self.is(at + 1, &[Role::And]));
        let end = at + 1 + usize::from(linked);
        if let Some(high) = self.amount(end).filter(|_| linked || self.items[end].gap == Gap::Hyphen) {
            // In "1 to 5 million" the magnitude belongs to both.
            let shared = matches!((self.tag(at), self.tag(end)), (Some(Tag::Number(_)), Some(Tag::Amount(..))))
                && high >= 1000.0
                && low < 1000.0;
            let low = if shared { low * 1000f64.powi(high.log(1000.0).floor() as i32) } else { low };
            let start = if between { before(at) } else { at };
            return (low <= high).then(|| (start, end, vec![(Comparison::AtLeast, low), (Comparison::AtMost, high)]));
        }
        if let Some(is) = self.comparison(before(at)) {
            return Some((before(at), at, vec![(is, low)]));
        }
        let is = self.comparison(at + 1).filter(|_| self.amount(at + 2).is_none())?;
        Some((at, at + 1, vec![(is, low)]))
    }

    fn bound(&mut self, start: usize, end: usize, bounds: &[(Comparison, f64)]) -> Option<()> {
        let (on, scale) = match self.tag(end + 1) {
            Some(Tag::Unit(unit)) => {
                self.take(end + 1);
                match (self.days_field(), unit) {
                    (Some(days), Unit::Day) => (Criterion::Field(days), 1.0),
                    (Some(days), Unit::Week) => (Criterion::Field(days), 7.0),
                    (Some(days), Unit::Month) => (Criterion::Field(days), 30.0),
                    (Some(days), Unit::Year) => (Criterion::Field(days), 365.0),
                    _ if self.places().any(|at| self.was(at, &[Role::Older])) => return self.age(*unit, bounds),
                    _ => (Criterion::Unit(*unit), 1.0),
                }
            }
            _ if self.was(start, &[Role::Older]) => return None,
            _ => (self.counted_after(end).or_else(|| self.measured_before(start))?, 1.0),
        };
        for (is, value) in bounds.iter().copied() {
            match on {
                Criterion::Field(field) => {
                    self.parts.points_here |= field.of.as_ref() == Some(&self.scene.subject.origin.id);
                    self.parts
                        .conditions
                        .push(Condition::Field(field.origin.id.clone(), Test::Compare(is, value * scale)));
                }
                _ => self.parts.thresholds.push(Bound { on, is, value }),
            }
        }
        Some(())
    }

    /// "Older than 30 days" goes by the subject's own date.
    fn age(&mut self, unit: Unit, bounds: &[(Comparison, f64)]) -> Option<()> {
        let [(Comparison::Above, count)] = bounds else { return None };
        let last = unit
            .shift(self.scene.calendar.today, -(count.abs() as i32))
            .filter(|_| unit != Unit::Hour)?
            .yesterday()
            .ok()?;
        self.parts
            .conditions
            .push(Condition::Field(self.scene.subject.date.clone()?, Test::During(Period::days(None, Some(last)))));
        self.places()
            .filter(|at| self.was(*at, &[Role::Older]))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|at| self.take(at));
        Some(())
    }

    fn days_field(&self) -> Option<&'k Field> {
        let of_filter = |at| if let Some(Tag::Filter(filter)) = self.any(at) { filter.days.as_ref() } else { None };
        self.scene.knowledge.fields.get(self.places().find_map(of_filter)?)
    }

    /// "More than 10 orders", "over 50 units", "at least 3 times".
    fn counted_after(&mut self, end: usize) -> Option<Criterion<'k>> {
        let noun = (end + 1..).find(|at| !matches!(self.tag(*at), Some(Tag::Filter(_))))?;
        let plain_number =
            matches!(self.any(end), Some(Tag::Number(_))) && self.items.get(end + 1).is_some_and(|item| item.tight);
        match self.any(noun).filter(|_| plain_number)? {
            Tag::Subject(..) => Some(Criterion::Count),
            Tag::Field(field, _) if self.is_own(field) => Some(Criterion::Count),
            Tag::Name(mention) if mention.field?.goods => Some(Criterion::Quantity),
            Tag::Role(Role::Quantity) if self.measured_field(end).is_none() => {
                self.take(noun);
                Some(Criterion::Quantity)
            }
            Tag::Role(Role::Quantity) => {
                self.take(noun);
                None
            }
            Tag::Role(Role::Times) => {
                self.take(noun);
                Some(Criterion::Count)
            }
            _ => None,
        }
    }

    /// The place of the nearest numeric field before `start`, or right after the comparison.
    fn measured_field(&self, start: usize) -> Option<usize> {
        let numeric = |at: &usize| matches!(self.tag(*at), Some(Tag::Field(field, _)) if field.kind.is_numeric());
        (0..start).rev().find(numeric).or_else(|| (start..self.items.len()).find(numeric))
    }

    /// What an amount is of, going by the nearest word before it that can have one.
    fn measured_before(&mut self, start: usize) -> Option<Criterion<'k>> {
        if let Some(at) = self.measured_field(start) {
            let field = self.noun(at)?;
            self.take(at);
            return Some(Criterion::Field(field));
        }
        let grouped = self.places().any(|at| {
            self.noun(at).is_some_and(|field| is_groupable(field) && !self.is_own(field))
                || matches!(self.tag(at), Some(Tag::Unit(_) | Tag::Grain(_)))
        });
        let anchor = (0..start).rev().find(|at| {
            self.is_own_noun(*at) || matches!(self.tag(*at), Some(Tag::Term(..) | Tag::Role(Role::Quantity)))
        });
        let anchor = anchor.or_else(|| self.places().find(|at| matches!(self.tag(*at), Some(Tag::Term(..)))));
        // "Worth" and "a total of" belong to the comparison, and do not ask for a figure.
        let mut lead = before(start);
        while self.take_if(lead, &[Role::HowMuch, Role::Total]) {
            lead = before(lead);
        }
        Some(match anchor.map(|at| (at, self.tag(at))) {
            Some((_, Some(Tag::Term(term, _)))) if grouped || term.by.is_some() => Criterion::Term(term),
            Some((at, Some(Tag::Role(_)))) => {
                self.take(at);
                Criterion::Quantity
            }
            Some((at, _)) if grouped && self.is_own_noun(at) && self.was(before(at), &[Role::HowMany]) => {
                self.take(before(at));
                Criterion::Count
            }
            Some((at, _))
                if grouped && (self.was(before(at), &[Role::Total]) || self.was(before(start), &[Role::Total])) =>
            {
                Criterion::Value
            }
            Some(_) => Criterion::RecordValue,
            None if self.places().any(|at| self.noun(at).is_some_and(|field| field.goods))
                && matches!(self.any(before(start)), Some(Tag::Verb(..)))
                && matches!(self.any(start + 1), Some(Tag::Number(..1e5))) =>
            {
                Criterion::Quantity
            }
            None if grouped => Criterion::Value,
            None => Criterion::RecordValue,
        })
        .filter(|on| !matches!(on, Criterion::RecordValue | Criterion::Value) || self.has_value())
    }

    fn has_value(&self) -> bool {
        let k = self.scene.knowledge;
        let summed = self.scene.subject.value.as_ref().and_then(|value| k.summed_field(value));
        summed
            .and_then(|field| k.fields.get(field))
            .is_some_and(|field| matches!(field.kind, Kind::Money | Kind::Number))
    }
}
