//! Questions whose answer is records: a fact about one, its last date, or a list.

use crate::knowledge::{Kind, Role};
use crate::language::lexicon::Count;
use crate::language::parts::{Criterion, Noun, Parts, RankKind, Scene};
use crate::query::{Condition, Grouping, Measure, Query, Test};

impl<'k> Scene<'k> {
    /// A question about records that are named: their fields, or their lines.
    pub(super) fn fact(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let (k, subject) = (self.knowledge, self.subject);
        let plain =
            parts.rank.is_none() && parts.thresholds.is_empty() && parts.units.is_empty() && parts.periods.is_empty();
        (plain && parts.limit.is_none() && !parts.has_any(&[Role::Share, Role::Average, Role::Growth, Role::HowMany]))
            .then_some(())?;
        query.when = None;
        let bought_what = parts.nouns.is_empty() && parts.verb.is_some() && parts.has(Role::Which);
        if let Some(goods) = self
            .goods()
            .filter(|_| parts.has(Role::Contents) || bought_what || parts.nouns.iter().any(|noun| noun.field.goods))
        {
            query.by = vec![Grouping::Field(goods.origin.id.clone())];
            query.measures = subject.quantity.iter().chain(&subject.value).cloned().collect();
            return Some(());
        }
        let mut show: Vec<&str> = parts.nouns.iter().map(Noun::id).collect();
        if parts.has(Role::When) && !parts.nouns.iter().any(|noun| noun.field.kind == Kind::Date) {
            show.push(query.date_field(k, subject)?);
        }
        // "Is it paid?" is answered by what decides it, and never by an empty list.
        show.extend(
            parts
                .filters
                .iter()
                .filter(|_| !parts.has(Role::When))
                .flat_map(|filter| &filter.conditions)
                .flat_map(Condition::fields),
        );
        let wants_amount = parts.has(Role::HowMuch)
            && !show.is_empty()
            && parts.filters.is_empty()
            && !parts.nouns.iter().any(|noun| noun.field.kind.is_numeric());
        show.extend(subject.value.as_ref().and_then(|value| k.summed_field(value)).filter(|_| wants_amount));
        let varied =
            parts.variants.iter().filter_map(|id| k.variants.get(id)).flat_map(|variant| variant.swap.values());
        show.extend(varied.map(String::as_str));
        let show: Vec<_> = show.into_iter().map(str::to_owned).collect();
        query.conditions.retain(|condition| matches!(condition, Condition::Field(..)));
        // "How many employees do I have" is not about the asker's own record.
        // "Do we have it?" of a product asks for more than its name.
        let whole_record = !parts.has(Role::Me)
            && !parts.names_goods
            && (subject.value.is_some() || !parts.asks_figure())
            && (parts.verb.is_none() || subject.value.is_some());
        (!show.is_empty() || whole_record).then_some(())?;
        (parts.own.is_none_or(|own| own.asked) || !parts.has(Role::Me)).then_some(())?;
        query.show = show;
        Some(())
    }

    /// "When did they last order?"
    pub(super) fn when(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let date = query.date_field(self.knowledge, self.subject)?.to_owned();
        match parts.rank {
            Some(rank) if rank.kind == RankKind::Time && parts.limit.is_none() && parts.thresholds.is_empty() => {
                query.measures = vec![if rank.descending { Measure::Max(date) } else { Measure::Min(date) }];
                query.by = parts
                    .groupings
                    .iter()
                    .map(|(grouping, _)| grouping.clone())
                    .chain(parts.nouns.iter().map(Noun::grouping))
                    .collect();
                query.by.extend(parts.several.map(|field| Grouping::Field(field.origin.id.clone())));
                Some(())
            }
            None if parts.terms.is_empty() && parts.groupings.is_empty() && !parts.asks_figure() => {
                self.list(parts, query)
            }
            _ => None,
        }
    }

    pub(super) fn wants_list(&self, parts: &Parts) -> bool {
        let value = parts.value(self.subject);
        let attribute = |noun: &Noun| !noun.is_groupable() && (!noun.field.kind.is_numeric() || noun.field.per_record);
        let shows_attributes =
            parts.nouns.iter().any(attribute) && !parts.has_any(&[Role::HowMany, Role::Average, Role::Total]);
        let by_number = parts.rank.is_some_and(|rank| rank.kind == RankKind::Number);
        let one_record = parts.rank.is_some()
            && parts.own.is_some_and(|own| {
                own.count == Count::One
                    && matches!(own.after, Some(Role::Top | Role::Bottom | Role::Latest | Role::Earliest))
            })
            && !parts.has(Role::HowMuch)
            && !parts.has(Role::HowMany);
        // A noun that leads the question is what the answer is about: "customers with overdue invoices".
        let leads = |noun: &Noun| {
            noun.is_groupable()
                && !one_record
                && match (noun.asked, parts.own) {
                    (true, _) => {
                        by_number || (value.is_some() && (self.subject.until.is_none() || parts.rank.is_some()))
                    }
                    (false, Some(own)) => {
                        (noun.at < own.at && !(noun.modifies && parts.rank.is_none()))
                            || by_number
                            || noun.after == Some(Role::Which)
                    }
                    (false, None) => {
                        self.subject.until.is_none()
                            || parts.rank.is_some()
                            || self.subject.party.as_deref() != Some(noun.id())
                    }
                }
        };
        let ranks_records = parts.rank.is_some()
            && !by_number
            && parts.units.is_empty()
            && parts.terms.iter().all(|term| term.by.is_none() && !term.balance);
        let summed = |noun: &Noun| noun.field.kind.is_numeric() && !noun.field.per_record;
        let per_group = parts.thresholds.iter().any(|bound| !matches!(bound.on, Criterion::RecordValue));
        let figure = match () {
            () if parts.has_any(&[
                Role::Growth,
                Role::Trend,
                Role::Compare,
                Role::YearOnYear,
                Role::Share,
                Role::Average,
                Role::Contents,
            ]) || !parts.units.is_empty() =>
            {
                true
            }
            () if ranks_records => {
                parts.has(Role::HowMany)
                    || (parts.has(Role::Total) && parts.limit.is_some() && parts.ranked_by.is_none())
            }
            () if self.subject.totalled
                && parts.filters.is_empty()
                && parts.thresholds.is_empty()
                && parts.nouns.is_empty()
                && !parts.has_any(&[Role::List, Role::Which, Role::Every, Role::Them, Role::Sort]) =>
            {
                true
            }
            () if shows_attributes => !parts.terms.is_empty(),
            () if !parts.terms.is_empty() => {
                let listable =
                    parts.terms.iter().all(|term| term.by.is_none() && (!term.balance || parts.own.is_some()));
                parts.asks_figure()
                    || !listable
                    || !(parts.has(Role::List)
                        || parts.own.is_some_and(|own| own.at <= 1 && !parts.has(Role::And))
                        || !parts.thresholds.is_empty())
            }
            () if parts.own.is_none() && parts.verb.is_some() && value.is_some() && self.subject.until.is_none() => {
                !parts.has_any(&[Role::List, Role::When])
            }
            () => {
                parts.asks_figure()
                    && !(parts.own.is_some()
                        && parts.has(Role::And)
                        && parts.has_any(&[Role::List, Role::Which])
                        && !parts.has(Role::HowMany))
            }
        };
        // "The expected revenue of open deals" is one figure, where "deals with their expected revenue" are many.
        let is_asked_for = |noun: &Noun| {
            parts.own.is_none_or(|own| noun.at < own.at && own.count != Count::One && parts.nouns.len() == 1)
        };
        let sums = parts.rank.is_none()
            && !parts.has(Role::List)
            && (parts.own.is_none() || !parts.has_any(&[Role::Every, Role::Sort, Role::Which]))
            && parts.nouns.iter().any(|noun| summed(noun) && is_asked_for(noun));
        !figure
            && !sums
            && !per_group
            && !by_number
            && parts.groupings.is_empty()
            && !parts.nouns.iter().any(leads)
            && !parts.has(Role::Weekday)
    }

    pub(super) fn list(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let (k, subject) = (self.knowledge, self.subject);
        // "Customers whose first order was last year" is not about the year's first order.
        let of_each = parts.nouns.iter().any(|noun| noun.is_groupable() && !noun.asked && noun.at == 0);
        (!of_each || parts.rank.is_none() || parts.periods.is_empty()).then_some(())?;
        // "Highest sales" does not say of what: an order, a month or a customer.
        let of_nothing =
            parts.own.is_none() && parts.ranked_by.is_none() && parts.nouns.is_empty() && parts.filters.is_empty();
        (!of_nothing || parts.rank.is_none_or(|rank| rank.kind == RankKind::Time)).then_some(())?;
        query.conditions.extend(parts.terms.iter().filter_map(|term| term.listed_as.clone()).map(Condition::Is));
        self.thresholds(parts, query)?;
        let mut shown: Vec<String> = parts.nouns.iter().map(|noun| noun.id().to_owned()).collect();
        shown.extend(query.conditions.iter().filter_map(|condition| match condition {
            Condition::Field(field, Test::Compare(..)) if !k.is_line_field(subject, field) => Some(field.clone()),
            _ => None,
        }));
        shown.extend(query.named_date(k).map(str::to_owned));
        if shown.iter().any(|field| !subject.list.contains(field)) {
            let usual = subject.list.iter().filter(|field| **field != subject.key && !shown.contains(field)).take(2);
            let in_every_source = |field: &&String| {
                k.tables_of(subject).filter(|table| !table.lines).all(|table| table.fields.contains_key(*field))
            };
            query.show = usual.filter(in_every_source).cloned().chain(shown.iter().cloned()).collect();
            query.show.dedup();
        }
        self.order_list(parts, query)
    }
}
