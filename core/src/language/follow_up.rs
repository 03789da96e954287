//! A follow-up is an edit of the session's last Query.

use serde::{Deserialize, Serialize};

use super::lexicon::Count;
use super::parts::{Criterion, Noun, Parts, Rank, RankKind, Scene};
use crate::knowledge::{Kind, Knowledge, Role};
use crate::query::{Cell, Condition, Grouping, Measure, Order, Period, Query, QueryResult, Test, Value};

/// What a later message may refer to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LastAnswer {
    pub query: Query,
    /// The records that the answer named, if it named all that were asked for: what "them" is.
    pub rows: Option<(String, Vec<Value>)>,
}

impl LastAnswer {
    pub fn new(k: &Knowledge, query: &Query, result: &QueryResult) -> Self {
        let whole = query.limit.is_some() || result.total_rows == result.rows.len();
        let named = |field: &&str| k.fields.get(*field).is_some_and(|card| card.names.is_some());
        let field = result.columns.first().and_then(|column| column.field()).filter(named).filter(|_| whole);
        let rows = field.map(|field| {
            let is_record = k.fields.get(field).is_some_and(|card| card.kind == Kind::Record);
            let value = |row: &Vec<Cell>| match row.first()? {
                Cell::Record(record) if is_record => Some(Value::Record(record.clone())),
                template @ Cell::Template(_) => template.value(),
                other => Some(Value::Text(other.name()?.to_owned())),
            };
            (field.to_owned(), result.rows.iter().filter_map(value).collect::<Vec<_>>())
        });
        Self { query: query.clone(), rows: rows.filter(|(_, values)| !values.is_empty()) }
    }
}

/// How a message hangs on the one before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Link {
    /// "Their invoices?", "harganya?"
    Pronoun,
    /// "And revenue?", "what about last year?"
    Continuation,
    /// "Per month": it makes no sense alone.
    Fragment,
    /// "How many orders?", "top 5 customers": whole, yet silent on whose and when.
    Possible,
}

impl Parts<'_> {
    pub(super) fn link(&self) -> Option<Link> {
        let named = self.conditions.iter().any(|condition| matches!(condition, Condition::Field(_, Test::OneOf(_))));
        let nouns = self.nouns.iter().chain(&self.own).filter(|noun| !noun.asked).count();
        let ours = self.has_any(&[Role::We, Role::Our]);
        let alone =
            !named && nouns + self.terms.len() <= 1 && !ours && self.rank.is_none() && self.thresholds.is_empty();
        let dangling =
            self.has(Role::Its) && alone && (self.verb.is_some() || self.nouns.iter().all(|noun| !noun.asked));
        let asks_attribute = self.continues && alone && self.nouns.iter().any(|noun| !noun.is_groupable());
        let narrows = self.has(Role::Only)
            || (self.has(Role::Every) && !self.has(Role::Which))
            || (self.has(Role::Who) && self.is_bare() && !ours);
        // "Who bought the most?" does not say of what, or when.
        let bare_verb = self.verb.is_some() && self.own.is_none() && self.terms.is_empty() && self.is_bare() && !ours;
        if self.has(Role::Them) || dangling || asks_attribute || (self.counts_nothing && !named) {
            Some(Link::Pronoun)
        } else if (self.continues && !(ours && self.names_subject()))
            || (narrows && self.rank.is_some() && !self.names_subject())
        {
            Some(Link::Continuation)
        } else if bare_verb || self.is_elliptical() || (!self.names_subject() && nouns == 0) {
            Some(Link::Fragment)
        } else {
            let open = !named
                && !ours
                && !self.has_any(&[Role::Every, Role::List])
                && (self.periods.is_empty() || self.own.is_none() && self.terms.is_empty() && nouns == 0);
            open.then_some(Link::Possible)
        }
    }

    /// Whether it brings no measure or filter of its own, and so may be about the last question's records.
    pub(super) fn only_recounts(&self) -> bool {
        self.filters.is_empty() && (self.terms.is_empty() || self.rank.is_some())
    }

    fn is_bare(&self) -> bool {
        self.conditions.is_empty() && self.periods.is_empty()
    }

    /// "Which customers?", "for all customers", "and the price?": one noun, and a word that leans on the last answer.
    pub(super) fn is_elliptical(&self) -> bool {
        let leans = self.continues || self.has_any(&[Role::Which, Role::Who, Role::Every]);
        let stands_alone = self.has_any(&[Role::We, Role::Our, Role::List])
            || self.asks_figure()
            || self.rank.is_some()
            || self.verb.is_some();
        let is_party = |own: &Noun| own.field.names.as_ref().is_some_and(|names| !names.whole);
        leans
            && !stands_alone
            && self.is_bare()
            && self.terms.is_empty()
            && self.groupings.is_empty()
            && self.own.iter().all(is_party)
            && self.nouns.len() + self.own.iter().len() <= 1
    }

    /// Whether it asks for another kind of answer than the last, and not just a change to it.
    fn reshapes(&self, link: Link) -> bool {
        let bare = self.conditions.is_empty()
            && self.periods.is_empty()
            && self.groupings.is_empty()
            && self.rank.is_none()
            && self.limit.is_none()
            && self.variants.is_empty()
            && self.thresholds.is_empty();
        !self.nouns.is_empty()
            || self.own.is_some_and(|own| own.asked)
            || !self.units.is_empty()
            || self.has_any(&[
                Role::HowMany,
                Role::Times,
                Role::HowMuch,
                Role::Total,
                Role::Quantity,
                Role::Average,
                Role::Share,
                Role::List,
                Role::Who,
                Role::When,
                Role::Contents,
                Role::Trend,
            ])
            || (link != Link::Continuation && self.names_subject())
            || (bare
                && self.has_any(&[Role::Them, Role::Which, Role::Figure])
                && self.company.is_none()
                && !self.names_subject()
                && !self.has_any(&[Role::Sort, Role::Ascending, Role::Descending, Role::Growth, Role::YearOnYear]))
    }
}

impl<'k> Scene<'k> {
    pub fn follow(&self, parts: &Parts<'k>, link: Link, last: &LastAnswer) -> Option<Query> {
        let (k, before) = (self.knowledge, &last.query);
        let same = before.of == self.subject.origin.id;
        // In "those whose customer is in Jakarta", the noun only leads up to the name.
        let mut parts = parts.clone();
        if !parts.conditions.is_empty() && parts.rank.is_none() && !parts.has(Role::Which) {
            parts.nouns.retain(|noun| !(noun.describes && self.subject.party.as_deref() == Some(noun.id())));
        }
        let parts = &parts;
        let mut carried = self.carried(parts, link, last)?;
        if parts.has(Role::Compare) && parts.periods.is_empty() {
            return self.compare_names(parts, before).filter(|_| same);
        }
        if parts.is_elliptical()
            && parts.has(Role::Every)
            && !parts.has_any(&[Role::Which, Role::Who, Role::Them])
            && parts.nouns.iter().chain(&parts.own).all(|noun| !noun.asked)
        {
            return widen(parts, before).filter(|_| same);
        }
        // After "excluding A", "and B" may exclude B too or ask for B.
        let excluded = |field: &str| {
            before.conditions.iter().any(|old| matches!(old, Condition::Not(_)) && old.fields() == [field])
        };
        if parts.continues
            && parts.conditions.iter().any(|new| matches!(new, Condition::Field(field, _) if excluded(field)))
        {
            return None;
        }
        if !parts.thresholds.is_empty() {
            let on_amount = |old: &Condition| matches!(old, Condition::Field(id, Test::Compare(..)) if k.fields.get(id).is_some_and(|field| !field.per_record));
            carried.conditions.retain(|old| !on_amount(old));
        }
        let replaced = |old: &Condition| parts.conditions.iter().any(|new| replaces(k, new, old));
        carried.conditions.retain(|old| !replaced(old));
        carried.conditions.extend(parts.conditions.iter().cloned());
        carried.company = parts.company.clone().or(carried.company);
        if parts.reshapes(link) { self.reshape(parts, carried, before) } else { self.edit(parts, carried, before) }
    }

    /// The conditions and period that the new question takes over.
    fn carried(&self, parts: &Parts, link: Link, last: &LastAnswer) -> Option<Query> {
        let (k, before) = (self.knowledge, &last.query);
        let same = before.of == self.subject.origin.id;
        let mut query = Query { company: before.company.clone(), ..Query::of(&self.subject.origin.id) };
        let fits = |condition: &Condition| condition.check(k, self.subject).is_ok();
        let is_name = |condition: &&Condition| matches!(condition, Condition::Field(_, Test::OneOf(_)));
        let rows = last.rows.as_ref().map(|(field, values)| Condition::equals(field, values.clone()));
        let picked = before.limit.is_some() || !before.having.is_empty();
        if link == Link::Possible && !(same && parts.only_recounts()) {
            query.conditions = before.conditions.iter().filter(is_name).filter(|name| fits(name)).cloned().collect();
            return (!query.conditions.is_empty()).then_some(query);
        }
        if link == Link::Pronoun && !same {
            query.conditions = rows
                .filter(fits)
                .map_or_else(|| before.conditions.iter().filter(is_name).cloned().collect(), |rows| vec![rows]);
            // "Their" must be somebody, and the other names came with the old subject.
            query.conditions.retain(fits);
            return (!query.conditions.is_empty()).then_some(query);
        }
        query.conditions = before.conditions.iter().chain(&before.part).cloned().collect();
        if (link == Link::Pronoun || (link == Link::Fragment && parts.is_elliptical()))
            && picked
            && (parts.names_subject() || !parts.nouns.is_empty() || parts.asks_figure())
        {
            let rows = rows?;
            query.conditions.retain(|old| !replaces(k, &rows, old));
            query.conditions.push(rows);
        }
        query.conditions.iter().all(fits).then_some(())?;
        let timeless = parts.terms.iter().any(|term| term.balance) || (self.subject.date.is_none() && !same);
        if !timeless && (same || before.on.is_none()) {
            (query.when, query.on) = (before.when.clone(), before.on.clone());
        }
        Some(query)
    }

    fn reshape(&self, parts: &Parts<'k>, carried: Query, before: &Query) -> Option<Query> {
        let k = self.knowledge;
        let mut parts = parts.clone();
        for condition in &carried.conditions {
            match condition {
                Condition::Is(id) if !parts.conditions.contains(condition) => parts.filters.extend(k.filters.get(id)),
                Condition::Field(id, Test::OneOf(values)) => {
                    let field = k.fields.get(id)?;
                    parts.names_goods |= field.goods;
                    parts.several = parts.several.or((values.len() > 1 && *id != self.subject.key).then_some(field));
                }
                _ => {}
            }
        }
        (parts.conditions, parts.company) = (carried.conditions, carried.company);
        (parts.inherited.when, parts.inherited.on) = (carried.when, carried.on);
        // "And products?" after a ranking is the same ranking.
        if let Some(order) = before
            .order
            .as_ref()
            .filter(|_| parts.continues && parts.is_elliptical() && !before.is_list() && !parts.has(Role::Which))
        {
            (parts.rank, parts.limit) =
                (Some(Rank { kind: RankKind::Value, descending: order.descending }), before.limit);
        }
        let first = before.measures.first().filter(|_| before.of == self.subject.origin.id);
        if parts.terms.is_empty() {
            parts.inherited.measure =
                first.filter(|measure| matches!(measure, Measure::Term(_) | Measure::Sum(_))).cloned();
        }
        let wants_records = !parts.asks_figure()
            && parts.terms.is_empty()
            && parts.groupings.is_empty()
            && parts.units.is_empty()
            && !parts.has(Role::Trend);
        if wants_records && parts.nouns.iter().all(|noun| noun.asked) && parts.own.is_none() {
            // "Show them" lists whatever was counted.
            if before.count_groups && first.is_some() {
                return self.finish(&parts, Query { count_groups: false, ..before.clone() });
            }
            if let Some(Measure::Distinct(id)) = first {
                parts.nouns = vec![Noun::plain(k.fields.get(id)?, 0)];
            }
        }
        let term = first.and_then(|measure| k.measures.get(measure.term()?)).filter(|_| parts.terms.is_empty());
        let mut query = self.shape(&parts)?;
        if query.measures.iter().all(|measure| measure.term().is_none()) {
            query.conditions.extend(term.and_then(|term| term.listed_as.clone()).map(Condition::Is));
        }
        // "How many is that?" after a breakdown counts within the same groups.
        let counts_rows = query.by.is_empty()
            && !query.is_list()
            && !before.by.is_empty()
            && !parts.names_subject()
            && parts.has_any(&[Role::HowMany, Role::Figure])
            && !parts.has_any(&[Role::Total, Role::HowMuch, Role::Quantity]);
        (!counts_rows).then_some(query)
    }

    fn edit(&self, parts: &Parts<'k>, carried: Query, before: &Query) -> Option<Query> {
        let same = before.of == self.subject.origin.id;
        let mut query = Query {
            of: carried.of,
            conditions: carried.conditions,
            company: carried.company,
            when: carried.when,
            on: carried.on,
            ..before.clone()
        };
        if !before.part.is_empty() {
            let field_of = |condition: &Condition| condition.fields().first().map(|field| (*field).to_owned());
            let at = query
                .conditions
                .iter()
                .rposition(|condition| before.part.iter().any(|old| field_of(old) == field_of(condition)))?;
            query.part = vec![query.conditions.remove(at)];
        }
        if !parts.terms.is_empty() || (!same && !before.is_list()) {
            let counted = before.measures.first() == Some(&Measure::Count) && parts.terms.is_empty();
            query.measures = if counted { vec![Measure::Count] } else { self.measures(parts, &[], &query.by)? };
            if let Some(Measure::Average(_, per)) = before.measures.first() {
                query.measures = vec![Measure::Average(Box::new(query.measures.first()?.clone()), per.clone())];
            }
            (query.show, query.with) = (Vec::new(), Vec::new());
            query.having.is_empty().then_some(())?;
            let by = query.measures.first()?.to_string();
            query.order = query.order.filter(|_| !before.is_list()).map(|order| Order { by, ..order });
            query.limit = query.limit.filter(|_| !before.is_list());
        } else if same && parts.own.is_some() && !before.is_list() && !before.measures.contains(&Measure::Count) {
            return None;
        }
        if !parts.variants.is_empty() {
            query.with.clone_from(&parts.variants);
        }
        self.time(parts, &mut query)?;
        if !parts.groupings.is_empty() {
            query.by = parts.groupings.iter().map(|(grouping, _)| grouping.clone()).collect();
            (query.order, query.limit, query.show, query.having) = (None, None, Vec::new(), Vec::new());
            if query.is_list() {
                query.measures = std::iter::once(Measure::Count).chain(parts.value(self.subject)).collect();
            }
        }
        if let Some(field) = parts.several.filter(|_| query.by.is_empty() && !query.is_list()) {
            query.by = vec![Grouping::Field(field.origin.id.clone())];
        }
        let mut parts = parts.clone();
        parts.inherited.measure = query.measures.iter().find(|measure| **measure != Measure::Count).cloned();
        if !query.by.is_empty() {
            parts
                .thresholds
                .iter_mut()
                .filter(|bound| matches!(bound.on, Criterion::RecordValue))
                .for_each(|bound| bound.on = Criterion::Value);
        }
        query.having.retain(|_| parts.thresholds.is_empty());
        self.thresholds(&parts, &mut query)?;
        match (parts.rank, parts.limit) {
            (None, Some(limit)) if query.order.is_some() => query.limit = Some(limit),
            _ if query.is_list() => self.order_list(&parts, &mut query)?,
            _ => self.order_totals(
                &parts,
                Some(if before.limit.is_some_and(|limit| limit > 1) { Count::Many } else { Count::One }),
                &mut query,
            )?,
        }
        if let Some(limit) =
            before.limit.filter(|_| parts.limit.is_none() && parts.groupings.is_empty() && query.limit.is_some())
        {
            query.limit = Some(limit);
        }
        let query = self.finish(&parts, query)?;
        (query != *before
            || parts.periods.iter().any(|_| query.when != Some(Period::All))
            || !parts.conditions.is_empty())
        .then_some(query)
    }

    /// "Compared with Agus": the name joins the one before, and each gets a row.
    fn compare_names(&self, parts: &Parts, before: &Query) -> Option<Query> {
        let [Condition::Field(field, Test::OneOf(new))] = &parts.conditions[..] else { return None };
        let mut query = before.clone();
        let old = query.conditions.iter_mut().find_map(|condition| match condition {
            Condition::Field(own, Test::OneOf(values)) if own == field => Some(values),
            _ => None,
        })?;
        old.extend(new.iter().cloned());
        query.by.insert(0, Grouping::Field(field.clone()));
        query.by.dedup();
        (!parts.names_subject() && parts.nouns.is_empty() && parts.groupings.is_empty()).then_some(())?;
        self.finish(parts, query)
    }
}

/// "And everyone?", "for all customers": the one name goes.
fn widen(parts: &Parts, before: &Query) -> Option<Query> {
    let meant = |condition: &Condition| matches!(condition, Condition::Field(field, Test::OneOf(_)) if parts.nouns.iter().all(|noun| noun.id() == field));
    let mut query = before.clone();
    query.conditions.retain(|condition| !meant(condition));
    (query.conditions.len() + 1 == before.conditions.len()).then_some(query)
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
