//! Gives a question's parts the shape of a Query: a fact, a list, a figure, a breakdown or a ranking.

use super::lexicon::{Count, Side};
use super::parts::{Criterion, Noun, Parts, RankKind, Scene};
use super::periods::Spoken;
use super::timing::Calendar;
use crate::knowledge::{Kind, Role};
use crate::query::{Condition, Grouping, Measure, Order, Period, Query, Test, Threshold, Unit, Value};

/// Rows in a ranking that gives no number.
const TOP: usize = 10;

impl<'k> Scene<'k> {
    pub fn shape(&self, parts: &Parts<'k>) -> Option<Query> {
        let mut parts = parts.clone();
        self.settle_who(&mut parts)?;
        // "My reps" are not the asker.
        let mine = self.subject.mine.as_deref().filter(|_| parts.has(Role::Me));
        (!parts.nouns.iter().any(|noun| Some(noun.id()) == mine)).then_some(())?;
        // "Per order" needs something to be said of each.
        (!parts.has(Role::Per) || parts.has(Role::Average) || !parts.nouns.is_empty()).then_some(())?;
        let mut query = Query {
            conditions: parts.conditions.clone(),
            with: parts.variants.clone(),
            company: parts.company.clone(),
            when: parts.inherited.when.clone(),
            on: parts.inherited.on.clone(),
            ..Query::of(&self.subject.origin.id)
        };
        self.time(&parts, &mut query)?;
        if query.when.is_none() && parts.rank.is_none() && !parts.has(Role::When) {
            query.when = parts.usual_period();
        }
        if parts.names(&self.subject.key)
            && parts.terms.is_empty()
            && parts.groupings.is_empty()
            && !parts.has(Role::Quantity)
        {
            self.fact(&parts, &mut query)?;
        } else if parts.has(Role::When) {
            self.when(&parts, &mut query)?;
        } else if self.wants_list(&parts) {
            self.list(&parts, &mut query)?;
        } else {
            self.totals(&mut parts, &mut query)?;
        }
        self.finish(&parts, query)
    }

    /// Checks that hold for every shape, new or edited.
    pub fn finish(&self, parts: &Parts, mut query: Query) -> Option<Query> {
        let k = self.knowledge;
        if let Some(code) = parts.currency {
            let field = k.fields_of(self.subject).find(|field| field.kind == Kind::Currency);
            let home = self.asker.company_named(query.company.as_deref()).ok()?.currency.code == code;
            // "Sales in USD" may ask for a conversion; only of records is it surely a filter.
            match query.measures.first() {
                None | Some(Measure::Count) if field.is_some() => {
                    query.conditions.push(Condition::equals(&field?.origin.id, vec![Value::Text(code.to_owned())]))
                }
                _ => home.then_some(())?,
            }
        }
        for id in &query.with {
            let swap = &k.variants.get(id)?.swap;
            let mut used: Vec<_> = query
                .conditions
                .iter()
                .flat_map(Condition::fields)
                .chain(query.show.iter().map(String::as_str))
                .collect();
            used.extend(query.order.iter().map(|order| order.by.as_str()));
            used.extend(
                query
                    .measures
                    .iter()
                    .filter_map(|m| k.summed_field(if let Measure::Average(inner, _) = m { inner } else { m })),
            );
            used.iter()
                .any(|field| swap.contains_key(*field) || swap.values().any(|other| other == field))
                .then_some(())?;
        }
        let over_time = query.by.iter().any(|by| matches!(by, Grouping::Time(None, _) | Grouping::Weekday));
        if query.date_field(k, self.subject).is_none()
            && (over_time || query.when.as_ref().is_some_and(|when| ![Period::All, Period::TODAY].contains(when)))
        {
            return None;
        }
        if parts.has(Role::Worth) && !query.is_list() && !query.measures.iter().any(|measure| self.is_in_money(measure))
        {
            return None;
        }
        if over_time && query.named_date(k).is_none() && parts.terms.iter().any(|term| term.balance) {
            return None;
        }
        // "Who is working today" is not answered by who is employed.
        if query.date_field(k, self.subject).is_none() && parts.verb.is_some() && !parts.periods.is_empty() {
            return None;
        }
        // "New employees" says nothing without a period.
        let dated = query.when.is_some()
            || over_time
            || parts.has(Role::When)
            || parts.rank.is_some_and(|rank| rank.kind == RankKind::Time);
        (dated || parts.filters.iter().all(|filter| filter.date.is_none() || !filter.conditions.is_empty()))
            .then_some(())?;
        // Whole months, where "the last 6 months" are shown month by month.
        if let Some(Period::Rolling(unit, count @ ..-1)) = query.when.clone().filter(|_| over_time)
            && query.by.contains(&Grouping::Time(None, unit))
            && unit != Unit::Day
        {
            query.when = Some(Period::between(Period::Relative(unit, count + 1), Period::Relative(unit, 0)));
        }
        query.check(k).ok().map(|()| query)
    }

    /// "Who" is one field, chosen by the verb, or else only introduces the noun that follows.
    fn settle_who(&self, parts: &mut Parts<'k>) -> Option<()> {
        let subject = self.subject;
        let person = |noun: &Noun| !noun.asked && noun.field.kind == Kind::Record && !noun.field.goods;
        let named =
            parts.nouns.iter().chain(parts.own.iter().filter(|_| subject.who.contains(&subject.key))).any(person);
        if parts.has(Role::Who) {
            parts.cues.push(Role::Which);
            return named.then_some(());
        }
        let Some(who) = parts.nouns.iter().chain(&parts.own).find(|noun| noun.asked) else { return Some(()) };
        let of_term = parts.terms.iter().map(|term| &term.who).find(|who| !who.is_empty());
        let toward = parts.has(Role::We)
            || parts.has(Role::Us)
            || parts.has(Role::Me)
            || who.after.is_some_and(|role| matches!(role, Role::To | Role::From));
        let id = who.id().to_owned();
        let fits = match (of_term, &subject.mine) {
            _ if parts.has(Role::Us) || who.after == Some(Role::To) || (toward && parts.verb.is_some()) => {
                subject.party.as_ref() == Some(&id)
            }
            (Some(who), _) if !parts.has(Role::Me) => who.contains(&id),
            (_, Some(mine)) if parts.verb == Some(Side::Ours) && subject.who.contains(mine) => *mine == id,
            _ => subject.who.contains(&id) || subject.party.as_ref() == Some(&id),
        };
        let open = id == subject.key || !parts.names(&id);
        parts.cues.push(Role::Which);
        (fits && open && !named).then_some(())
    }

    pub fn time(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let k = self.knowledge;
        query.on = parts.on.map(str::to_owned).or(query.on.take());
        let ahead =
            query.date_field(k, self.subject).and_then(|field| k.fields.get(field)).is_some_and(|field| field.ahead);
        let current = query.when.clone();
        let calendar = Calendar { today: self.today, ahead, current: current.as_ref() };
        let compares =
            parts.has_any(&[Role::Growth, Role::YearOnYear]) || (parts.has(Role::Compare) && parts.several.is_none());
        let pair = match &parts.periods[..] {
            [] if !compares => return Some(()),
            [one] if !compares => {
                query.when = Some(calendar.settle(one)?);
                query.versus = None;
                return Some(());
            }
            [a, b] if compares || parts.has(Role::Compare) => calendar.pair(a, b)?,
            [Spoken::Range(a, b)] => calendar.pair(a, b)?,
            [baseline] if parts.period_is_baseline => {
                let baseline = calendar.settle(baseline)?;
                let present =
                    if let Period::Relative(unit, -1) = baseline { Some(Period::Relative(unit, 0)) } else { None };
                calendar.later_first(current.clone().filter(|current| *current != baseline).or(present)?, baseline)?
            }
            periods @ ([] | [_]) => {
                let when = periods.first().map_or(current.clone(), |one| calendar.settle(one))?;
                // "Compare sales by team" compares the teams.
                if !parts.has_any(&[Role::Growth, Role::YearOnYear]) {
                    query.when = Some(when);
                    return (!parts.groupings.is_empty()).then_some(());
                }
                let before = if parts.has(Role::YearOnYear) {
                    when.shifted(Unit::Year, -1, self.today)
                } else {
                    when.previous(self.today)
                };
                (when, before?)
            }
            _ => return None,
        };
        (query.when, query.versus) = (Some(pair.0), Some(pair.1));
        Some(())
    }

    /// A question about records that are named: their fields, or their lines.
    fn fact(&self, parts: &Parts, query: &mut Query) -> Option<()> {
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
        let show: Vec<_> = show.into_iter().map(str::to_owned).collect();
        query.conditions.retain(|condition| matches!(condition, Condition::Field(..)));
        // "How many employees do I have" is not about the asker's own record.
        let whole_record = !parts.has(Role::Me)
            && (subject.value.is_some() || !parts.asks_figure())
            && (parts.verb.is_none() || subject.value.is_some());
        (!show.is_empty() || whole_record).then_some(())?;
        (parts.own.is_none_or(|own| own.asked) || !parts.has(Role::Me)).then_some(())?;
        query.show = show;
        Some(())
    }

    /// "When did they last order?"
    fn when(&self, parts: &Parts, query: &mut Query) -> Option<()> {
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

    fn wants_list(&self, parts: &Parts) -> bool {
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
        let sums =
            parts.own.is_none() && parts.rank.is_none() && !parts.has(Role::List) && parts.nouns.iter().any(summed);
        !figure
            && !sums
            && !per_group
            && !by_number
            && parts.groupings.is_empty()
            && !parts.nouns.iter().any(leads)
            && !parts.has(Role::Weekday)
    }

    fn list(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let (k, subject) = (self.knowledge, self.subject);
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

    pub fn order_list(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let (k, subject) = (self.knowledge, self.subject);
        let sorts = parts.has_any(&[Role::Sort, Role::Ascending, Role::Descending]);
        if parts.rank.is_none() && !sorts {
            query.limit = parts.limit.or(query.limit);
            return Some(());
        }
        let named = parts.nouns.iter().find(|noun| noun.field.kind.is_numeric() || noun.field.kind == Kind::Date);
        let by = match (parts.ranked_by, named, parts.rank.map(|rank| rank.kind)) {
            (Some(Criterion::Field(field)), ..) => field.origin.id.clone(),
            (None, Some(noun), kind) if (noun.field.kind == Kind::Date) == (kind == Some(RankKind::Time)) => {
                noun.id().to_owned()
            }
            (None, None, Some(RankKind::Time)) => query.date_field(k, subject)?.to_owned(),
            (criterion, None, _) => {
                k.summed_field(&self.measure_of(parts, criterion.unwrap_or(Criterion::Value))?)?.to_owned()
            }
            _ => return None,
        };
        let descending = self.descending(parts, k.fields.get(&by)?.kind.is_numeric());
        query.order = Some(Order { by, descending });
        let count = parts.own.map_or(Count::Either, |own| own.count);
        let latest = parts.rank.is_some_and(|rank| rank.kind == RankKind::Time);
        let alone = count == Count::Either
            && !parts.has_any(&[Role::Every, Role::List])
            && (latest || parts.own.is_none() || parts.asks_figure());
        query.limit = self.limit(parts, if alone { Count::One } else { count });
        Some(())
    }

    fn descending(&self, parts: &Parts, by_default: bool) -> bool {
        match parts.rank {
            _ if parts.has(Role::Ascending) => false,
            _ if parts.has(Role::Descending) => true,
            Some(rank) => rank.descending,
            None => by_default,
        }
    }

    fn limit(&self, parts: &Parts, count: Count) -> Option<usize> {
        let usual = match count {
            _ if parts.rank.is_none() || parts.has(Role::Sort) => return parts.limit,
            Count::One => 1,
            Count::Either if parts.has(Role::Which) && !parts.has_any(&[Role::Every, Role::List]) => 1,
            _ => TOP,
        };
        Some(parts.limit.unwrap_or(usual))
    }

    pub fn thresholds(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        for bound in &parts.thresholds {
            let measure = self.measure_of(parts, bound.on)?;
            if query.by.is_empty() || matches!(bound.on, Criterion::RecordValue) {
                let field = self.knowledge.summed_field(&measure)?;
                query.conditions.push(Condition::Field(field.to_owned(), Test::Compare(bound.is, bound.value)));
            } else {
                if !query.measures.contains(&measure) {
                    query.measures.insert(0, measure.clone());
                }
                query.having.push(Threshold { measure, is: bound.is, value: bound.value });
            }
        }
        Some(())
    }

    fn totals(&self, parts: &mut Parts<'k>, query: &mut Query) -> Option<()> {
        // "Me" among employees is one record, of which there is nothing to add up.
        (!parts.has(Role::Me) || !parts.names(&self.subject.key) || !parts.terms.is_empty()).then_some(())?;
        let (amounts, others): (Vec<Noun>, Vec<Noun>) =
            parts.nouns.iter().partition(|noun| noun.field.kind.is_numeric() && !noun.is_groupable());
        query.by = parts.groupings.iter().map(|(grouping, _)| grouping.clone()).collect();
        let given = query.by.len();
        let (focus, counted) = self.focus(parts, &others, query)?;
        let grouped_by_focus = query.by.len() > given;
        if let Some(field) = parts.several.filter(|_| query.by.is_empty() || parts.has(Role::Compare)) {
            let together = parts.has(Role::Total) && !parts.has(Role::Compare);
            query.by.extend((!together && !parts.has(Role::Share)).then(|| Grouping::Field(field.origin.id.clone())));
        }
        // "Who bought A and B" wants both of each customer, and "only A" wants nothing else.
        let of_lines = parts.several.is_some_and(|field| self.knowledge.is_line_field(self.subject, &field.origin.id));
        if focus.is_some()
            && parts.rank.is_none()
            && ((of_lines && parts.has(Role::Between)) || (parts.has(Role::Only) && parts.verb.is_some()))
        {
            return None;
        }
        if query.by.is_empty() && counted.is_none() {
            query.by.extend(self.implied_grouping(parts, query));
        }
        if parts.own.is_some()
            && query.when.is_some()
            && parts.terms.iter().any(|term| term.balance)
            && query.named_date(self.knowledge).is_none()
        {
            query.on.clone_from(&self.subject.date);
        }
        query.conditions.extend(
            parts
                .terms
                .iter()
                .filter(|_| parts.own.is_some_and(|own| own.after == Some(Role::HowMany)))
                .filter_map(|term| term.listed_as.clone())
                .map(Condition::Is),
        );

        query.measures = self.measures(parts, &amounts, &query.by)?;
        if parts.has(Role::Average) {
            self.average(parts, &amounts, query)?;
        }
        if let Some(noun) = counted {
            return self.count_distinct(parts, noun, query);
        }
        self.thresholds(parts, query)?;
        if parts.has(Role::Share) {
            self.share(parts, query)?;
        }
        if query.versus.is_some() {
            query.measures.truncate(if parts.has(Role::And) { 2 } else { 1 });
        }
        // The top of each group would need a ranking within groups.
        (parts.rank.is_none() || !grouped_by_focus || given == 0 || parts.has(Role::Average) && query.by.len() == 1)
            .then_some(())?;
        (parts.rank.is_none()
            || grouped_by_focus
            || given == 0
            || parts.own.is_none()
            || parts.has(Role::Sort)
            || parts.rank.is_some_and(|rank| rank.kind == RankKind::Number))
        .then_some(())?;
        let count = focus.map(|noun| noun.count).or((grouped_by_focus).then_some(if parts.limit.is_some() {
            Count::Many
        } else {
            Count::One
        }));
        self.order_totals(parts, count.or((given == 0).then_some(Count::Either)), query)
    }

    /// Sorts the free nouns into the one that the answer is about, or the one that is counted.
    fn focus(
        &self,
        parts: &mut Parts<'k>,
        nouns: &[Noun<'k>],
        query: &mut Query,
    ) -> Option<(Option<Noun<'k>>, Option<Noun<'k>>)> {
        let picks =
            parts.rank.is_some() || parts.thresholds.iter().any(|bound| !matches!(bound.on, Criterion::RecordValue));
        let (mut focus, mut counted) = (None, None);
        for noun in nouns {
            noun.is_groupable().then_some(())?;
            let cued = matches!(noun.after, Some(Role::HowMany | Role::Figure | Role::Total))
                && !(noun.describes && !parts.terms.is_empty());
            let cued_late = noun.at == 0
                && parts.has_any(&[Role::Figure, Role::HowMany])
                && !parts.has_any(&[Role::HowMuch, Role::Total, Role::Quantity, Role::Which])
                && parts.units.is_empty()
                && (parts.terms.is_empty() || picks);
            let ranked = matches!(noun.after, Some(Role::Most | Role::Fewest)) && focus.is_some();
            let just_a_word =
                noun.describes || parts.asks_figure() || matches!(noun.after, Some(Role::To | Role::From));
            let general = noun.field.goods || self.subject.party.as_deref() == Some(noun.id());
            if (cued || cued_late)
                && parts.rank.is_none()
                && counted.is_none()
                && !noun.asked
                && !parts.has(Role::Share)
            {
                counted = Some(*noun);
            } else if ranked {
                parts.inherited.measure = Some(Measure::Distinct(noun.id().to_owned())).filter(|_| !noun.field.goods);
                parts.cues.extend(noun.field.goods.then_some(Role::Quantity));
            } else if just_a_word
                && general
                && !noun.asked
                && (focus.is_some()
                    || !query.by.is_empty()
                    || !(picks
                        || parts.has_any(&[Role::Which, Role::List])
                        || (noun.at == 0 && parts.terms.is_empty())))
            {
                parts.names_goods |= noun.field.goods;
            } else if !query.by.contains(&noun.grouping()) {
                // A second noun is grouped by too, as in "top customers and their cities".
                (focus.is_none() || parts.has(Role::And)).then_some(())?;
                focus = focus.or(Some(*noun));
                query.by.push(noun.grouping());
            }
        }
        // "Which month…", "the best day": a unit that is no measure of the subject is a grouping.
        let asks_which = picks || parts.has(Role::Which);
        if let Some(at) = parts.units.iter().position(|unit| {
            asks_which
                && focus.is_none()
                && *unit != Unit::Hour
                && (!self.subject.units.contains_key(unit) || parts.units.len() > 1)
        }) {
            query.by.push(Grouping::Time(None, parts.units.remove(at)));
        }
        query.by.extend((parts.has(Role::Weekday)).then_some(Grouping::Weekday));
        Some((focus, counted))
    }

    /// The grouping that a question needs and does not name.
    fn implied_grouping(&self, parts: &Parts, query: &Query) -> Option<Grouping> {
        let field = |id: &String| (!parts.names(id)).then(|| Grouping::Field(id.clone()));
        if parts.has(Role::Trend) {
            let short = query
                .when
                .as_ref()
                .and_then(|when| when.dates(self.today)?.count(Unit::Month, self.today))
                .is_some_and(|months| months <= 1.1);
            return Some(Grouping::Time(None, if short { Unit::Day } else { Unit::Month }));
        }
        let whole = parts.has_any(&[Role::Total, Role::Average, Role::Share])
            && parts.rank.is_none()
            && parts.thresholds.is_empty();
        if let Some(by) = parts.terms.iter().find_map(|term| term.by.as_ref()).filter(|_| !whole) {
            return field(by).filter(|_| !parts.has(Role::Me));
        }
        if parts.terms.iter().any(|term| term.balance) && (parts.rank.is_some() || parts.has(Role::List)) {
            return field(self.subject.party.as_ref()?);
        }
        let what = parts.has(Role::Contents)
            || (parts.verb.is_some()
                && parts.terms.is_empty()
                && parts.own.is_none()
                && parts.has(Role::Which)
                && !parts.asks_figure());
        field(&self.goods().filter(|_| what)?.origin.id)
    }

    fn count_distinct(&self, parts: &Parts, noun: Noun, query: &mut Query) -> Option<()> {
        let narrows = parts.terms.iter().any(|term| !term.conditions.is_empty())
            || parts.thresholds.iter().any(|bound| !matches!(bound.on, Criterion::RecordValue));
        (parts.limit.is_none() && !parts.has(Role::Average)).then_some(())?;
        if narrows {
            query.by.is_empty().then_some(())?;
            (query.by, query.count_groups) = (vec![noun.grouping()], true);
        } else {
            // "How many products did we sell" may be kinds or units, so it gets both.
            let quantity = self.subject.quantity.clone().filter(|_| noun.field.goods && !noun.field.tree);
            query.measures = std::iter::once(Measure::Distinct(noun.id().to_owned())).chain(quantity).collect();
        }
        self.thresholds(parts, query)
    }

    /// The share of each group, or of the one condition that is given.
    fn share(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        query.measures.truncate(1);
        let by_name = |condition: &Condition| matches!(condition, Condition::Field(_, Test::OneOf(_)));
        if !query.by.is_empty() {
            query.share = true;
            return query.conditions.iter().all(by_name).then_some(());
        }
        let named_now = query.conditions.len() - parts.conditions.len().min(query.conditions.len());
        (query.conditions.len() == 1 || named_now == 1).then_some(())?;
        query.part.extend(query.conditions.pop());
        Some(())
    }

    /// `count` is the number of the noun that is ranked; without one, all groups are only sorted.
    pub fn order_totals(&self, parts: &Parts, count: Option<Count>, query: &mut Query) -> Option<()> {
        if parts.rank.is_none() && !parts.has_any(&[Role::Sort, Role::Ascending, Role::Descending]) {
            return parts.limit.is_none().then_some(());
        }
        (!query.by.is_empty() && parts.rank.is_none_or(|rank| rank.kind != RankKind::Time)).then_some(())?;
        let by_key = query.by.iter().find(|by| matches!((by, parts.ranked_by), (Grouping::Field(id), Some(Criterion::Field(field))) if *id == field.origin.id));
        let by = match (by_key.map(Grouping::to_string), parts.ranked_by) {
            _ if query.versus.is_some() && parts.has(Role::Growth) => return None,
            (Some(key), _) => key,
            (None, Some(criterion)) if !parts.has(Role::Average) => {
                let measure = self.measure_of(parts, criterion)?;
                query.measures.retain(|other| *other != measure);
                query.measures.insert(0, measure.clone());
                measure.to_string()
            }
            _ => query.measures.first()?.to_string(),
        };
        query.order = Some(Order { descending: self.descending(parts, by_key.is_none()), by });
        query.limit = count.map_or(parts.limit, |count| self.limit(parts, count));
        Some(())
    }
}
