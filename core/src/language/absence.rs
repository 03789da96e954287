//! Questions about what did not happen: "customers who bought A but never B".

use super::parts::{Parts, Scene};
use super::phrases::{self, Item};
use super::tag::Tag;
use crate::knowledge::Role;
use crate::query::{Condition, Measure, Query};

impl<'k> Scene<'k> {
    /// Where a negation opens a clause of its own.
    pub fn absent_clause(&self, items: &[Item]) -> Option<usize> {
        let is_own = |item: &Item| match item.tag {
            Tag::Field(field, _) | Tag::Who(field) => field.origin.id == self.subject.key,
            _ => matches!(item.tag, Tag::Subject(..) | Tag::Term(..)),
        };
        let has_own_noun =
            items.iter().any(is_own) || !items.iter().any(|item| matches!(item.tag, Tag::Field(..) | Tag::Who(_)));
        (0..items.len()).find(|at| {
            let mut rest = items[at + 1..]
                .iter()
                .filter(|item| !matches!(item.role(), Some(Role::We | Role::Its | Role::Us | Role::Our | Role::Still)));
            let after_but = at
                .checked_sub(1)
                .and_then(|at| items[at].role())
                .is_some_and(|role| matches!(role, Role::But | Role::And));
            let has_verb = items[..*at].iter().any(|item| matches!(item.tag, Tag::Verb(..)));
            let mut next = rest.next().map(|item| &item.tag);
            if items[*at].role() == Some(Role::Without) && matches!(next, Some(Tag::Filter(_))) {
                next = rest.next().map(|item| &item.tag);
            }
            matches!(items[*at].role(), Some(Role::Not | Role::Without))
                && match next {
                    Some(Tag::Verb(..) | Tag::Term(..) | Tag::Subject(..)) => true,
                    // "Never on sick leave" denies the leave, where "orders not in Bandung" only filters.
                    Some(Tag::Name(name))
                        if name.field.is_some_and(|field| field.of.as_ref() == Some(&self.subject.origin.id)) =>
                    {
                        !has_own_noun
                    }
                    Some(Tag::Filter(filter)) => !filter.implies.is_empty() && !has_own_noun,
                    Some(Tag::Name(_) | Tag::Period(_)) => after_but && has_verb,
                    _ => false,
                }
        })
    }

    /// The records of the leading noun that meet the clause before `at`, and not the one after it.
    pub fn absence(&self, items: &[Item<'k>], at: usize) -> Option<(Query, Parts<'k>)> {
        let k = self.knowledge;
        let (mut head, mut tail) = (items[..at].to_vec(), items[at + 1..].to_vec());
        // Each clause is read alone, so each is told whose doing it speaks of.
        let is_noun = |item: &Item| matches!(item.tag, Tag::Field(..) | Tag::Who(_));
        let noun = head.iter().find(|item| is_noun(item))?.clone();
        let (Tag::Field(field, _) | Tag::Who(field)) = noun.tag else { return None };
        if head.last().is_some_and(|item| matches!(item.role(), Some(Role::But | Role::And))) {
            head.pop();
        }
        if head.last().is_some_and(|item| item.role() == Some(Role::We)) {
            tail.insert(0, head.pop()?);
        }
        tail.retain(|item| !matches!(item.tag, Tag::Who(_) | Tag::Role(Role::Who)));
        tail.insert(0, noun);
        let (mut asked, mut missing) = (phrases::read(*self, &head)?, phrases::read(*self, &tail)?);

        let outer = k.subject_keyed_by(&field.origin.id).filter(|outer| outer.origin.id != self.subject.origin.id)?;
        let plain = |parts: &Parts| {
            let unused = [
                Role::HowMuch,
                Role::Share,
                Role::Average,
                Role::Growth,
                Role::Compare,
                Role::When,
                Role::Quantity,
                Role::Only,
                Role::Them,
                Role::Between,
                Role::Trend,
            ];
            parts.nouns.len() == 1
                && parts.rank.is_none()
                && parts.limit.is_none()
                && parts.groupings.is_empty()
                && parts.thresholds.is_empty()
                && parts.units.is_empty()
                && parts.variants.is_empty()
                && parts.currency.is_none()
                && !parts.has_any(&unused)
        };
        let is_party = self.subject.party.as_ref() == Some(&field.origin.id);
        let stated = |parts: &Parts| parts.nouns.iter().all(|noun| !noun.asked);
        (plain(&asked) && plain(&missing) && (is_party || stated(&asked)) && missing.company.is_none()).then_some(())?;

        let mut query = Query { company: asked.company.clone(), ..Query::of(&outer.origin.id) };
        if asked.names_subject() {
            // "Coffee last month but no tea" is all about that month, wherever it stands; "but never tea" is not.
            if missing.periods.is_empty() && items[at].shade != Some(Role::Never) {
                missing.periods.clone_from(&asked.periods);
            }
            if asked.periods.is_empty() && !missing.names_subject() && !missing.conditions.is_empty() {
                asked.periods.clone_from(&missing.periods);
            }
            query.conditions.push(Condition::within(&field.origin.id, self.clause(&asked)?));
        } else {
            query.conditions = std::mem::take(&mut asked.conditions);
            missing.periods.append(&mut asked.periods);
        }
        query.conditions.push(Condition::within(&field.origin.id, self.clause(&missing)?).negated_if(true));
        if asked.asks_figure() || missing.asks_figure() {
            query.measures = vec![Measure::Count];
        }
        query.check(k).ok()?;
        missing.unsure.append(&mut asked.unsure);
        missing.points_here = true;
        Some((query, missing))
    }

    fn clause(&self, parts: &Parts) -> Option<Query> {
        let mut query = Query { conditions: parts.conditions.clone(), ..Query::of(&self.subject.origin.id) };
        // A term such as receivables has conditions of its own, which a plain list would lose.
        query.measures = parts
            .terms
            .iter()
            .filter(|term| !term.conditions.is_empty())
            .map(|term| Measure::Term(term.origin.id.clone()))
            .collect();
        // A balance that has been used up still has its records.
        parts.terms.iter().all(|term| !term.balance || term.listed_as.is_some()).then_some(())?;
        self.time(parts, &mut query)?;
        query.when = query.when.take().or_else(|| parts.usual_period());
        self.finish(parts, query)
    }
}
