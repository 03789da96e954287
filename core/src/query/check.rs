//! Holds a Query against the cards, before Odoo sees any of it.

use super::model::VERSION;
use super::{Condition, Grouping, MAX_ROWS, Measure, Order, Per, Problem, Query, Test, Value};
use crate::knowledge::{Field, Kind, Knowledge, Subject};

const MAX_GROUPINGS: usize = 3;
const MAX_MEASURES: usize = 6;

fn ensure(holds: bool, otherwise: impl Into<String>) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(Problem::invalid(otherwise)) }
}

impl Knowledge {
    /// The card of `field`, if some source of `subject` has it.
    pub fn field_of(&self, subject: &Subject, field: &str) -> Result<&Field, Problem> {
        let found = self.fields.get(field).filter(|_| self.has_field(subject, field));
        found.ok_or_else(|| Problem::unknown("field", field, self.fields_of(subject).map(|field| &field.origin.id)))
    }

    pub fn fields_of<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = &'a Field> {
        self.fields.values().filter(|field| self.has_field(subject, &field.origin.id))
    }

    fn date_of(&self, subject: &Subject, field: &str) -> Result<(), Problem> {
        ensure(self.field_of(subject, field)?.kind == Kind::Date, format!("`{field}` is not a date"))
    }
}

impl Query {
    pub fn check(&self, k: &Knowledge) -> Result<(), Problem> {
        ensure(self.version == VERSION, format!("this gateway reads version {VERSION} of the Query"))?;
        let subject = k.subject(&self.of)?;
        self.conditions.iter().chain(&self.part).try_for_each(|condition| condition.check(k, subject))?;
        let thresholds = self.having.iter().map(|threshold| &threshold.measure);
        self.measures.iter().chain(thresholds).try_for_each(|measure| measure.check(k, subject))?;
        self.show.iter().try_for_each(|field| k.field_of(subject, field).map(drop))?;
        self.with.iter().try_for_each(|variant| k.variant(variant).map(drop))?;
        self.on.iter().try_for_each(|field| k.date_of(subject, field))?;
        for grouping in &self.by {
            match grouping {
                Grouping::Field(field) => drop(k.field_of(subject, field)?),
                Grouping::Time(Some(field), _) => k.date_of(subject, field)?,
                Grouping::Time(None, _) | Grouping::Weekday => {}
            }
        }
        ensure(self.limit.is_none_or(|limit| (1..=MAX_ROWS).contains(&limit)), format!("`limit` is 1 to {MAX_ROWS}"))?;
        if self.is_list() { self.check_list(k, subject) } else { self.check_totals() }
    }

    fn check_list(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        let plain = self.by.is_empty() && self.having.is_empty() && self.part.is_empty() && !self.count_groups;
        ensure(plain && self.versus.is_none() && !self.share, "by, having, versus, share and part need `measures`")?;
        self.order.iter().try_for_each(|order| k.field_of(subject, &order.by).map(drop))
    }

    fn check_totals(&self) -> Result<(), Problem> {
        ensure(self.show.is_empty(), "`show` is for lists; with `measures`, use `by`")?;
        ensure(self.by.len() <= MAX_GROUPINGS, format!("at most {MAX_GROUPINGS} groupings"))?;
        ensure(self.measures.len() <= MAX_MEASURES, format!("at most {MAX_MEASURES} measures"))?;
        ensure(
            !self.by.is_empty() || (self.having.is_empty() && !self.share && !self.count_groups),
            "having, share and count_groups need `by`",
        )?;
        let extras = [self.versus.is_some(), self.share, !self.part.is_empty()];
        ensure(extras.iter().filter(|given| **given).count() <= 1, "use only one of versus, share and part")?;
        if self.versus.is_some() {
            let by_time = self.by.iter().any(|grouping| matches!(grouping, Grouping::Time(..)));
            ensure(self.when.is_some() && !by_time, "`versus` needs `when`, and no grouping by time")?;
        }
        let Some(order) = &self.order else { return Ok(()) };
        let mut known: Vec<_> = self.measures.iter().map(Measure::to_string).collect();
        known.extend(self.by.iter().map(Grouping::to_string).chain(self.versus.iter().map(|_| Order::CHANGE.into())));
        if known.contains(&order.by) { Ok(()) } else { Err(Problem::unknown("order", &order.by, known)) }
    }
}

impl Measure {
    pub fn check(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        let id = &subject.origin.id;
        match self {
            Self::Count => Ok(()),
            Self::Term(term) => {
                let of = &k.term(term)?.of;
                ensure(of == id, format!("`{term}` is a measure of `{of}`, not of `{id}`"))
            }
            Self::Sum(field) => {
                let card = k.field_of(subject, field)?;
                ensure(card.kind.is_numeric() && card.days_since.is_none(), format!("`{field}` cannot be added up"))
            }
            Self::Min(field) | Self::Max(field) => {
                let card = k.field_of(subject, field)?;
                let ordered = card.kind == Kind::Date || (card.kind.is_numeric() && card.days_since.is_none());
                ensure(ordered, format!("`{field}` has no least or greatest value"))
            }
            Self::Distinct(field) => k.field_of(subject, field).map(drop),
            Self::Average(inner, per) => {
                if let Per::Field(field) = per {
                    k.field_of(subject, field)?;
                }
                ensure(matches!(**inner, Self::Term(_) | Self::Sum(_) | Self::Count), "average a sum or a count")?;
                inner.check(k, subject)
            }
        }
    }
}

impl Condition {
    pub fn check(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        let id = &subject.origin.id;
        self.leaves().into_iter().try_for_each(|leaf| match leaf {
            Self::Is(filter) if k.filters.get(filter).is_some_and(|filter| filter.of.contains(id)) => Ok(()),
            Self::Is(filter) => {
                let own = k.filters.iter().filter(|(_, filter)| filter.of.contains(id));
                Err(Problem::unknown("filter", filter, own.map(|(id, _)| id)))
            }
            Self::Field(field, test) => check_test(k, k.field_of(subject, field)?, test),
            _ => Ok(()),
        })
    }
}

fn check_test(k: &Knowledge, field: &Field, test: &Test) -> Result<(), Problem> {
    let kind = field.kind;
    let fits = match test {
        Test::OneOf(values) => {
            let fits = |value: &Value| match value {
                Value::Me => field.me.is_some(),
                Value::Flag(_) => matches!(kind, Kind::Flag | Kind::Choice),
                Value::Number(_) => kind.is_numeric() && field.days_since.is_none(),
                Value::Text(_) => matches!(kind, Kind::Text | Kind::Record | Kind::Choice | Kind::Currency),
                Value::Record(_) => kind == Kind::Record,
            };
            !values.is_empty() && values.iter().all(fits)
        }
        Test::Compare(..) => kind.is_numeric(),
        Test::Contains(text) => matches!(kind, Kind::Text | Kind::Record) && !text.trim().is_empty(),
        Test::Empty => true,
        Test::During(_) | Test::Clock(..) => kind == Kind::Date,
        Test::In(query) => {
            query.check(k)?;
            k.field_of(k.subject(&query.of)?, &field.origin.id)?;
            let by_itself = query.by.is_empty() || query.by == [Grouping::Field(field.origin.id.clone())];
            by_itself && matches!(kind, Kind::Text | Kind::Record)
        }
    };
    ensure(fits, format!("that test does not fit `{}`, which is of kind {kind:?}", field.origin.id))
}
