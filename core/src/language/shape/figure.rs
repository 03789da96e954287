//! Decides which measures a question asks for.

use crate::knowledge::{Field, Kind, MeasureCard, Role};
use crate::language::lexicon::Count;
use crate::language::parts::{Criterion, Noun, Parts, RankKind, Scene, Spread};
use crate::query::{Grouping, Measure, Per, Query};

fn named(term: &MeasureCard) -> Measure {
    Measure::Term(term.origin.id.clone())
}

impl<'k> Scene<'k> {
    /// The field that holds the subject's goods.
    pub fn goods(&self) -> Option<&'k Field> {
        self.knowledge
            .fields_of(self.subject)
            .find(|field| field.goods && !field.tree && field.origin.id != self.subject.key)
    }

    fn is_money(&self, measure: &Measure) -> bool {
        let field = self.knowledge.summed_field(measure).and_then(|field| self.knowledge.fields.get(field));
        field.is_some_and(|field| field.kind == Kind::Money)
    }

    /// Whether the measure is an amount of money, through any formula or average.
    pub fn is_in_money(&self, measure: &Measure) -> bool {
        match measure {
            Measure::Average(inner, _) => self.is_in_money(inner),
            Measure::Arithmetic(_, left, right) => self.is_in_money(left) || self.is_in_money(right),
            Measure::Term(id) => self.knowledge.measures.get(id).is_some_and(|term| self.is_in_money(&term.is)),
            other => self.is_money(other),
        }
    }

    pub fn measure_of(&self, parts: &Parts, criterion: Criterion) -> Option<Measure> {
        match criterion {
            Criterion::Term(term) => Some(named(term)),
            Criterion::Field(field) => {
                (field.kind.is_numeric() && !field.per_record).then(|| Measure::Sum(field.origin.id.clone()))
            }
            Criterion::Count => Some(Measure::Count),
            Criterion::Quantity => self.subject.quantity.clone(),
            Criterion::Unit(unit) => self.in_unit(parts, unit),
            Criterion::Value | Criterion::RecordValue => {
                parts.terms.first().map(|term| named(term)).or_else(|| parts.value(self.subject))
            }
        }
    }

    /// "Days" next to "leave balance" is that balance; on its own it is the subject's measure in days.
    fn in_unit(&self, parts: &Parts, unit: crate::query::Unit) -> Option<Measure> {
        let own = self.subject.units.get(&unit)?;
        let summed = self.knowledge.summed_field(own);
        let alike = |term: &&&MeasureCard| summed.is_some() && self.knowledge.summed_field(&named(term)).is_none();
        Some(parts.terms.iter().find(alike).map_or_else(|| own.clone(), |term| named(term)))
    }

    /// The measures, the leading one first. `amounts` are the numeric fields named; `by` the groupings.
    pub fn measures(&self, parts: &Parts, amounts: &[Noun], by: &[Grouping]) -> Option<Vec<Measure>> {
        let subject = self.subject;
        let value = parts.value(subject);
        let mut measures: Vec<_> = parts.terms.iter().map(|term| named(term)).collect();
        for amount in amounts {
            (!amount.field.per_record || parts.has(Role::Average)).then_some(())?;
            measures.push(Measure::Sum(amount.id().to_owned()));
        }
        for unit in &parts.units {
            measures.push(self.in_unit(parts, *unit)?);
        }
        let counted = parts.own.is_some_and(|own| matches!(own.after, Some(Role::HowMany | Role::Most | Role::Fewest)));
        let by_goods = by.iter().any(
            |by| matches!(by, Grouping::Field(id) if self.knowledge.fields.get(id).is_some_and(|field| field.goods)),
        );
        let of_goods = (parts.names_goods || by_goods) && parts.own.is_none();
        let by_number = parts.rank.is_some_and(|rank| rank.kind == RankKind::Number);
        let wants_quantity = parts.has(Role::Quantity)
            || (parts.counts_goods && parts.own.is_none())
            || (of_goods && parts.has(Role::HowMany));

        if parts.has(Role::Times) {
            parts.terms.iter().all(|term| term.conditions.is_empty()).then_some(())?;
            measures = vec![Measure::Count];
        } else if wants_quantity {
            // In "how many units did we sell", the term only says which records.
            let quantity = subject.quantity.clone()?;
            measures.retain(|measure| {
                !self.is_money(measure) || parts.has(Role::And) || parts.has(Role::HowMuch) || parts.rank.is_some()
            });
            measures.insert(0, quantity);
            measures.extend(value.filter(|_| parts.has(Role::HowMuch) && parts.has(Role::And)));
        } else if measures.is_empty() {
            let (quantity, count) = (subject.quantity.clone(), Some(Measure::Count));
            let by_value = parts.has(Role::HowMuch) || (parts.rank.is_some() && !by_number && value.is_some());
            let chosen = match () {
                () if parts.has(Role::HowMany) && parts.has(Role::HowMuch) => [count, value],
                () if parts.has(Role::HowMany) => [count, None],
                () if of_goods && quantity.is_some() && parts.verb.is_some() && (by_number || !by_value) => {
                    [quantity, value]
                }
                () if of_goods && quantity.is_some() && parts.verb.is_some() => [value, quantity],
                () if by_value => [Some(value?), None],
                () if parts.has(Role::Average) && parts.has(Role::Per) => [Some(value?), None],
                () if by_number
                    && value.as_ref().is_some_and(|value| !self.is_money(value))
                    && parts.own.is_none_or(|own| own.count != Count::Many) =>
                {
                    [value, None]
                }
                // Intervals are counted where they overlap the period, and added up where they start.
                () if subject.until.is_some() => {
                    [if parts.has(Role::Total) && parts.filters.is_empty() { value } else { count }, None]
                }
                // "Total orders" and "berapa retur" may be their number or their value, so they get both.
                () if parts.own.is_some() => [count, value],
                () if parts.has(Role::Figure) && parts.verb.is_none() && parts.inherited.measure.is_none() => {
                    [count, value]
                }
                () if value.is_some() => [value, None],
                () => [count, None],
            };
            measures.extend(chosen.into_iter().flatten());
        } else if counted
            || (parts.own.is_some()
                && (parts.has(Role::And) || parts.own.is_some_and(|own| own.after == Some(Role::Figure))))
        {
            // A term's own conditions would not reach a count beside it.
            let alone = !parts.has(Role::And);
            (!alone || parts.terms.iter().all(|term| term.conditions.is_empty() || term.listed_as.is_some()))
                .then_some(())?;
            measures.insert(if alone { 0 } else { measures.len() }, Measure::Count);
        } else if parts.has(Role::HowMany) && measures.iter().all(|measure| self.is_money(measure)) {
            parts.terms.iter().all(|term| term.conditions.is_empty()).then_some(())?;
            measures.insert(0, Measure::Count);
        }
        let mut unique = Vec::new();
        for measure in measures {
            if !unique.contains(&measure) {
                unique.push(measure);
            }
        }
        Some(unique)
    }

    /// Makes the leading measure an average. "Per month" is then the divisor, and no longer a grouping.
    pub fn average(&self, parts: &Parts, amounts: &[Noun], query: &mut Query) -> Option<()> {
        let per =
            parts.groupings.iter().find(|(grouping, spread)| *spread == Spread::Per && query.by.contains(grouping));
        let of_each_record =
            parts.has(Role::Per) || !amounts.is_empty() || (parts.own.is_some() && parts.has(Role::HowMuch));
        let first = query.measures.first()?.clone();
        let (inner, per) = match per.filter(|_| !of_each_record).map(|(grouping, _)| grouping) {
            Some(grouping) => {
                query.by.retain(|by| by != grouping);
                match grouping {
                    Grouping::Time(None, unit) => (first, Per::Unit(*unit)),
                    Grouping::Field(field) => (first, Per::Field(field.clone())),
                    _ => return None,
                }
            }
            // "Average sales" with nothing to divide by could be by order, by month or by customer.
            None if parts.own.is_none()
                && !of_each_record
                && !parts.terms.iter().all(|term| term.by.is_none() && !self.is_money(&named(term))) =>
            {
                return None;
            }
            None if first == Measure::Count => {
                (parts.value(self.subject).filter(|_| !parts.has(Role::HowMany))?, Per::Record)
            }
            None => (first, Per::Record),
        };
        query.measures = vec![Measure::Average(Box::new(inner), per)];
        Some(())
    }
}
