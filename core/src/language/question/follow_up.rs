//! A message that leans on the last answer takes its records over.

use super::leaning::Leaning;
use super::subject::IMPLIED_COST;
use super::{Frame, Item, LastAnswer};
use crate::knowledge::{Knowledge, Role};
use crate::language::grammar::{Ask, Figure, Function, Phrase, Spread};
use crate::language::tag::Tag;
use crate::query::{Condition, Grouping, Measure, Order, Query, Test};

const FRAGMENT_COST: i32 = 1;

impl Frame<'_, '_> {
    /// The conditions of the message are in the Query by now.
    pub(super) fn follow(&mut self, leaning: Leaning) -> Option<()> {
        let last = self.context.last?;
        let (before, is_same) = (&last.query, last.query.of == self.subject.origin.id);
        let has_a_noun = self.ledger.any(|phrase| phrase.inner_noun().is_some());
        self.cost += match leaning {
            Leaning::Open => self.open_question(before, is_same)?,
            Leaning::Fragment => is_same.then_some(FRAGMENT_COST)?,
            _ if is_same => 0,
            Leaning::Pronoun => self.evidence().or(has_a_noun.then_some(IMPLIED_COST))?,
            Leaning::Continuation => self.evidence().filter(|_| self.names_its_subject())?,
        };
        let is_bare =
            self.query.conditions.is_empty() && self.ledger.open().iter().all(|item| item.phrase.cue().is_some());
        if self.ledger.has(&[Role::Compare]) && is_same && !self.ledger.any(|phrase| phrase.period().is_some()) {
            return self.compare_names(before);
        }
        if self.is_elliptical()
            && self.ledger.has(&[Role::Every])
            && !self.ledger.has(&[Role::Which, Role::Who, Role::Them])
        {
            return self.widen(before).filter(|()| is_same);
        }
        // After one figure, "the biggest" is the biggest of its records.
        let ranks_records = self.is_ranked() && !before.is_list() && before.by.is_empty() && self.said.own.is_none();
        let reshapes = self.reshapes(leaning, is_bare)
            || ranks_records && !self.ledger.any(|phrase| matches!(phrase, Phrase::Key(..)));
        self.take_over(leaning, last)?;
        if reshapes { self.reshape(before) } else { self.edit(before) }
    }

    /// Recounting the same records follows on. Anything else ties with the fresh reading, so that the person is asked.
    fn open_question(&mut self, before: &Query, is_same: bool) -> Option<i32> {
        let is_ranked = self.is_ranked();
        let evidence = self.evidence();
        if before.when.is_none() && before.conditions.is_empty() && !(is_ranked && is_same) {
            return None;
        }
        let recounts = is_same
            && self.names_its_subject()
            && self.only_recounts()
            && !self.ledger.any(|phrase| matches!(phrase, Phrase::Key(..)));
        self.doubtful = true;
        self.said.measure = None;
        evidence
            .or(is_same.then_some(if is_ranked { IMPLIED_COST } else { 0 }))
            .map(|cost| cost - i32::from(recounts) * 2)
    }

    fn only_recounts(&self) -> bool {
        !self.has_a_term() || self.is_ranked()
    }

    /// Whether it asks for another kind of answer than the last, and not just a change to it.
    fn reshapes(&self, leaning: Leaning, is_bare: bool) -> bool {
        let ledger = &self.ledger;
        let party = self.subject.party.as_deref().unwrap_or_default();
        // In "those whose customer is in Paris", the noun only leads up to the name.
        let leads_up = !self.query.conditions.is_empty() && !self.is_ranked();
        let asks_anew = |phrase: &Phrase| match phrase {
            Phrase::Noun(noun) => !(leads_up && noun.is(party) && noun.function != Function::Asked),
            Phrase::Figure(Figure::Asked(ask, noun)) => *ask != Ask::Any || noun.is_some() || is_bare,
            Phrase::Plain(Tag::Unit(_)) | Phrase::Key(_, Spread::Asked(_)) | Phrase::Figure(Figure::Arithmetic(..)) => {
                true
            }
            _ => false,
        };
        let changes = [
            Role::Sort,
            Role::Ascending,
            Role::Descending,
            Role::Growth,
            Role::GrowthRate,
            Role::YearOnYear,
            Role::Running,
        ];
        ledger.any(asks_anew)
            || ledger.has(&[
                Role::Average,
                Role::Median,
                Role::Share,
                Role::List,
                Role::Who,
                Role::When,
                Role::Contents,
                Role::Trend,
            ])
            || leaning != Leaning::Continuation && self.names_its_subject()
            || is_bare
                && ledger.has(&[Role::Them, Role::Which])
                && self.query.company.is_none()
                && !self.names_its_subject()
                && !ledger.has(&changes)
    }

    /// Takes over the conditions and the period that the message does not replace.
    fn take_over(&mut self, leaning: Leaning, last: &LastAnswer) -> Option<()> {
        let (k, subject, before) = (self.k, self.subject, &last.query);
        let is_same = before.of == subject.origin.id;
        let fits = |condition: &Condition| condition.check(k, subject).is_ok();
        let names = || {
            before
                .conditions
                .iter()
                .filter(|own| matches!(own, Condition::Field(_, Test::OneOf(_))) && fits(own))
                .cloned()
                .collect::<Vec<_>>()
        };
        let row = self.ledger.take(|phrase| if let Phrase::Row(nth) = phrase { Some(*nth) } else { None });
        let rows = match (&last.rows, row) {
            (Some((field, values)), Some(nth)) => Some(Condition::equals(field, vec![values.get(nth)?.clone()])),
            (None, Some(_)) => return None,
            (rows, None) => rows.as_ref().map(|(field, values)| Condition::equals(field, values.clone())),
        };
        self.ledger.spend_cues(&[Role::Them]);
        let mut kept: Vec<_>;
        if leaning == Leaning::Open && !(is_same && self.only_recounts()) {
            kept = Some(names()).filter(|names| !names.is_empty())?;
        } else if leaning == Leaning::Pronoun && !is_same {
            // "Their" must be somebody, and the other names came with the old subject.
            kept = Some(rows.filter(fits).map_or_else(names, |rows| vec![rows])).filter(|names| !names.is_empty())?;
        } else {
            kept = before.conditions.iter().chain(&before.part).cloned().collect();
            let was_picked = before.limit.is_some() || !before.having.is_empty() || row.is_some();
            let asks_anew = self.names_its_subject()
                || self.ledger.any(|phrase| phrase.noun().is_some() || phrase.figure().is_some());
            if was_picked
                && asks_anew
                && (leaning == Leaning::Pronoun || self.is_elliptical() && leaning == Leaning::Fragment)
            {
                let rows = rows?;
                kept.retain(|old| !replaces(k, &rows, old));
                kept.push(rows);
            } else if row.is_some() {
                return None;
            }
            kept.iter().all(fits).then_some(())?;
            let is_a_balance = |item: &Item| match item.phrase.figure() {
                Some(Figure::Term(senses)) => senses.iter().any(|(term, _)| term.balance),
                _ => false,
            };
            let is_timeless = self.ledger.all().iter().any(is_a_balance) || subject.date.is_none() && !is_same;
            if !is_timeless && (is_same || before.on.is_none()) {
                (self.query.when, self.query.on) = (before.when.clone(), before.on.clone());
            }
        }
        // After "excluding A", "and B" may exclude B too or ask for B.
        let is_excluded =
            |field: &str| kept.iter().any(|old| matches!(old, Condition::Not(_)) && old.fields() == [field]);
        if self.continues()
            && self.query.conditions.iter().any(|new| matches!(new, Condition::Field(field, _) if is_excluded(field)))
        {
            return None;
        }
        let is_bounded = self.ledger.any(|phrase| phrase.bound().is_some());
        let is_on_an_amount = |old: &Condition| match old {
            Condition::Field(id, Test::Compare(..)) => k.fields.get(id).is_some_and(|field| !field.per_record),
            _ => false,
        };
        kept.retain(|old| {
            !(is_bounded && is_on_an_amount(old)) && !self.query.conditions.iter().any(|new| replaces(k, new, old))
        });
        self.query.conditions.splice(0..0, kept);
        self.query.conditions.retain(|own| !matches!(own, Condition::Is(id) if subject.default.contains(id)));
        self.query.company = self.query.company.take().or_else(|| before.company.clone());
        Some(())
    }

    /// A new question about the same records.
    fn reshape(&mut self, before: &Query) -> Option<()> {
        let k = self.k;
        for condition in &self.query.conditions {
            match condition {
                Condition::Is(id) => {
                    self.said.filters.extend(k.filters.get(id).filter(|filter| !self.said.filters.contains(filter)))
                }
                Condition::Field(id, Test::OneOf(values)) => {
                    let field = k.fields.get(id)?;
                    self.said.names_goods |= field.goods;
                    self.said.several =
                        self.said.several.or((values.len() > 1 && *id != self.subject.key).then_some((field, None)));
                }
                _ => {}
            }
        }
        let first = before.measures.first().filter(|_| before.of == self.subject.origin.id && !self.has_a_term());
        let plain = first.map(|first| if let Measure::Average(inner, _) = first { &**inner } else { first });
        self.said.measure = plain
            .filter(|measure| matches!(measure, Measure::Term(_) | Measure::Sum(_)))
            .cloned()
            .or(self.said.measure.take());
        let only_cues = self.ledger.open().iter().all(|item| item.phrase.cue().is_some()) && self.said.own.is_none();
        if only_cues && !self.ledger.has(&[Role::Trend, Role::Average, Role::Median, Role::Share]) {
            // "Show them" lists whatever was counted.
            let by = match first {
                Some(_) if before.count_groups => Some(before.by.clone()),
                Some(Measure::Distinct(id)) => Some(vec![Grouping::Field(id.clone())]),
                _ => None,
            };
            if let Some(by) = by {
                let measures =
                    if before.count_groups { before.measures.clone() } else { vec![self.value().unwrap_or_default()] };
                self.query = Query { by, measures, count_groups: false, ..before.clone() };
                self.ledger.spend_cues(&[Role::List, Role::Which, Role::Who, Role::Every]);
                return Some(());
            }
        }
        // "How many is that?" after a breakdown may count its rows, or the records within them.
        let counts =
            self.ledger.any(|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(Ask::HowMany | Ask::Any, None))));
        if counts
            && self.ledger.open().iter().filter(|item| item.phrase.cue().is_none()).count() == 1
            && !before.by.is_empty()
            && !self.names_its_subject()
        {
            return None;
        }
        // "And products?" after a ranking is the same ranking.
        let ranking = before.order.as_ref().filter(|_| {
            self.continues() && self.is_elliptical() && !before.is_list() && !self.ledger.has(&[Role::Which])
        });
        self.shape()?;
        if let Some((order, first)) = ranking.zip(self.query.measures.first()) {
            (self.query.order, self.query.limit) =
                (Some(Order { by: first.to_string(), ..order.clone() }), before.limit);
        }
        let term = first.and_then(|measure| k.measures.get(measure.term()?));
        if self.query.measures.iter().all(|measure| measure.term().is_none()) {
            self.query.conditions.extend(term.and_then(|term| term.listed_as.clone()).map(Condition::Is));
        }
        Some(())
    }
}

/// Whether `new` takes the place of `old`, instead of narrowing it further.
fn replaces(k: &Knowledge, new: &Condition, old: &Condition) -> bool {
    let choices = |id: &String| {
        let conditions = k.filters.get(id).into_iter().flat_map(|filter| &filter.conditions);
        conditions
            .flat_map(Condition::leaves)
            .filter(|leaf| matches!(leaf, Condition::Field(_, Test::OneOf(_))))
            .flat_map(Condition::fields)
            .collect::<Vec<_>>()
    };
    let adds_to = |narrow: &String, wide: &String| {
        k.filters
            .get(narrow)
            .zip(k.filters.get(wide))
            .is_some_and(|(narrow, wide)| wide.conditions.iter().all(|c| narrow.conditions.contains(c)))
    };
    // A product takes the place of a category, as one customer does of another.
    let goods = |id: &String| k.fields.get(id).is_some_and(|field| field.goods);
    match (new, old) {
        (Condition::Field(a, Test::OneOf(_)), Condition::Field(b, Test::OneOf(_))) => a == b || (goods(a) && goods(b)),
        (Condition::Field(a, Test::Compare(..)), Condition::Field(b, Test::Compare(..))) => a == b,
        (Condition::Is(a), Condition::Is(b)) => {
            a == b
                || k.filters.get(a).is_some_and(|a| a.opposite.as_ref() == Some(b))
                || (!adds_to(a, b) && choices(a).iter().any(|field| choices(b).contains(field)))
        }
        (Condition::Not(inner), other) | (other, Condition::Not(inner)) => **inner == *other,
        _ => false,
    }
}
