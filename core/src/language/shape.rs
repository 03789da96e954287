//! Gives a question's parts the shape of a Query, and holds the checks that every shape must pass.

mod figure;
mod order;
mod records;
mod totals;

use super::lexicon::Side;
use super::parts::{Noun, Parts, RankKind, Scene};
use crate::knowledge::{Kind, Role};
use crate::query::{Condition, Grouping, Measure, Period, Query, Unit, Value};

impl<'k> Scene<'k> {
    pub fn shape(&self, parts: &Parts<'k>) -> Option<Query> {
        let mut parts = parts.clone();
        self.settle_who(&mut parts)?;
        // "My reps" are not the asker.
        let mine = self.subject.mine.as_deref().filter(|_| parts.has(Role::Me));
        (!parts.nouns.iter().any(|noun| Some(noun.id()) == mine)).then_some(())?;
        // "Is the last invoice paid?" is not answered by the last paid invoice.
        (!parts.has(Role::Whether) || parts.filters.is_empty() || (parts.rank.is_none() && !parts.has(Role::Every)))
            .then_some(())?;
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
        let over_time = query.by.iter().any(|by| by.is_of_the_period());
        let terms: Vec<_> = query.measures.iter().filter_map(|measure| k.measures.get(measure.term()?)).collect();
        let has_a_past = !terms.is_empty() && terms.iter().all(|term| term.has_a_past());
        if query.date_field(k, self.subject).is_none()
            && !has_a_past
            && (over_time || query.when.as_ref().is_some_and(|when| ![Period::All, Period::TODAY].contains(when)))
        {
            return None;
        }
        if parts.has(Role::Worth) && !query.is_list() && !query.measures.iter().any(|measure| self.is_in_money(measure))
        {
            return None;
        }
        if over_time
            && query.named_date(k).is_none()
            && parts.terms.iter().any(|term| term.balance && !term.has_a_past())
        {
            return None;
        }
        // What has not happened yet is a forecast, and not a zero.
        let of_the_past =
            query.date_field(k, self.subject).and_then(|field| k.fields.get(field)).is_some_and(|field| !field.ahead);
        let to_come = query
            .when
            .as_ref()
            .and_then(|when| when.dates(self.calendar)?.from)
            .is_some_and(|from| from > self.calendar.today);
        let of_the_present = query.date_field(k, self.subject).is_none();
        if of_the_past && to_come || (of_the_past || of_the_present) && parts.has(Role::Will) {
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
        // A measure's own definition decides what it counts, and not the filter that lists its records.
        let is_implied = |id: &String| {
            self.subject.default.contains(id)
                || terms.len() == query.measures.len()
                    && terms.iter().map(|term| &term.listed_as).eq([&Some(id.clone())])
        };
        query.conditions.retain(|condition| !matches!(condition, Condition::Is(id) if is_implied(id)));
        query.measures.iter().try_for_each(|measure| measure.check(k, self.subject)).ok()?;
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
}
