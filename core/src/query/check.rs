//! Holds a Query against the cards, before Odoo sees any of it. Each error says how to repair it.

use indexmap::IndexMap;

use super::model::VERSION;
use super::{Condition, Definition, Grouping, MAX_ROWS, Measure, Order, Per, Problem, Query, Test, Unit, Value};
use crate::knowledge::{Field, Kind, Knowledge, Subject};

const MAX_GROUPINGS: usize = 3;
const MAX_MEASURES: usize = 12;
/// Of all the formulas of a Query, with its definitions spelt out.
const MAX_OPERANDS: usize = 200;
/// Of conditions within conditions, subqueries included. Each level takes stack.
const MAX_DEPTH: usize = 12;
/// How many of those levels a subquery counts for.
const SUBQUERY_DEPTH: usize = 4;

fn ensure(holds: bool, otherwise: impl Into<String>) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(Problem::invalid(otherwise)) }
}

impl Knowledge {
    /// The card of `field`, if some source of `subject` has it.
    pub fn field_of(&self, subject: &Subject, field: &str) -> Result<&Field, Problem> {
        match self.fields.get(field) {
            Some(card) if self.has_field(subject, field) => Ok(card),
            Some(_) => Err(Problem::NotOf {
                field: field.to_owned(),
                subject: subject.origin.id.clone(),
                own: self.fields_of(subject).map(|card| card.origin.id.clone()).collect(),
            }),
            None => Err(Problem::unknown("field", field, self.fields_of(subject).map(|card| &card.origin.id))),
        }
    }

    pub fn fields_of<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = &'a Field> {
        self.fields.values().filter(|field| self.has_field(subject, &field.origin.id))
    }

    pub(super) fn currency_field<'a>(&'a self, subject: &'a Subject) -> Result<&'a str, Problem> {
        let found = self.fields_of(subject).find(|field| field.kind == Kind::Currency);
        found.map(|field| field.origin.id.as_str()).ok_or_else(|| Problem::invalid("the card has no currency field"))
    }

    fn date_of(&self, subject: &Subject, field: &str) -> Result<(), Problem> {
        ensure(self.field_of(subject, field)?.kind == Kind::Date, format!("`{field}` is not a date"))
    }
}

impl Query {
    pub fn check(&self, k: &Knowledge) -> Result<(), Problem> {
        ensure(self.version == VERSION, format!("this gateway reads version {VERSION} of the Query"))?;
        ensure(self.depth() <= MAX_DEPTH, "it is nested too deeply; split the question")?;
        let subject = k.subject(&self.of)?;
        self.conditions.iter().chain(&self.part).try_for_each(|condition| condition.check(k, subject))?;
        let mut formulas = Formulas { k, definitions: Some(&self.definitions), within: Vec::new(), operands: 0 };
        self.definitions.keys().try_for_each(|name| formulas.check(&Measure::Term(name.clone()), subject))?;
        let is_defined = |measure: &&Measure| self.definitions.values().any(|own| std::ptr::eq(&own.measure, *measure));
        self.all_measures().filter(|own| !is_defined(own)).try_for_each(|measure| formulas.check(measure, subject))?;
        self.show.iter().try_for_each(|field| k.field_of(subject, field).map(drop))?;
        self.with.iter().try_for_each(|variant| k.variant(variant).map(drop))?;
        self.on.iter().try_for_each(|field| k.date_of(subject, field))?;
        for grouping in self.by.iter().chain(&self.limit_per) {
            match grouping {
                Grouping::Field(field) => drop(k.field_of(subject, field)?),
                _ => grouping.field().into_iter().try_for_each(|field| k.date_of(subject, field))?,
            }
        }
        ensure(self.limit.is_none_or(|limit| (1..=MAX_ROWS).contains(&limit)), format!("`limit` is 1 to {MAX_ROWS}"))?;
        ensure(self.limit_per.is_empty() || self.limit.is_some(), "`limit_per` needs a `limit`")?;
        if self.is_list() { self.check_list(k, subject) } else { self.check_totals() }
    }

    fn depth(&self) -> usize {
        let defined = self.definitions.values().flat_map(|own| &own.conditions);
        let conditions = self.conditions.iter().chain(&self.part).chain(defined).map(Condition::depth);
        conditions.max().unwrap_or(0)
    }

    fn check_list(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        let plain = self.by.is_empty() && self.having.is_empty() && self.part.is_empty() && !self.count_groups;
        ensure(
            plain && self.versus.is_none() && !self.share && self.definitions.is_empty(),
            "by, having, let, versus, share and part need `measures`",
        )?;
        ensure(
            self.limit_per.iter().all(|by| matches!(by, Grouping::Field(_))),
            "in a list, `limit_per` takes fields",
        )?;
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
        ensure(self.limit_per.iter().all(|per| self.by.contains(per)), "what is in `limit_per` must be in `by` too")?;
        ensure(self.versus.is_none() || self.when.is_some(), "`versus` needs `when`")?;
        let Some(order) = self.order.as_ref().filter(|order| !self.measures.iter().any(|own| order.is_by(own))) else {
            return Ok(());
        };
        let mut known: Vec<_> = self.measures.iter().map(Measure::to_string).collect();
        known.extend(self.by.iter().map(Grouping::to_string));
        known.extend(self.versus.iter().flat_map(|_| [Order::CHANGE, Order::GROWTH].map(str::to_owned)));
        known.extend((self.share || !self.part.is_empty() && self.versus.is_none()).then(|| Order::SHARE.to_owned()));
        if known.contains(&order.by) { Ok(()) } else { Err(Problem::unknown("order", &order.by, known)) }
    }
}

impl Definition {
    /// The subject that it names, itself or by its measure.
    pub(crate) fn subject<'a>(&'a self, k: &'a Knowledge) -> Option<&'a str> {
        self.of.as_deref().or_else(|| Some(&k.measures.get(self.measure.term()?)?.of))
    }
}

impl Measure {
    /// Whether it is one of that subject alone.
    pub fn check(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        Formulas { k, definitions: None, within: Vec::new(), operands: 0 }.check(self, subject)
    }

    /// The same for a formula of the glossary, which may draw on the terms of other subjects.
    pub(crate) fn check_as_formula(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        Formulas { k, definitions: Some(&IndexMap::new()), within: Vec::new(), operands: 0 }.check(self, subject)
    }
}

struct Formulas<'a> {
    k: &'a Knowledge,
    /// `None` where only the subject's own terms are allowed.
    definitions: Option<&'a IndexMap<String, Definition>>,
    /// The definitions that are being looked into.
    within: Vec<String>,
    operands: usize,
}

impl Formulas<'_> {
    fn check(&mut self, measure: &Measure, subject: &Subject) -> Result<(), Problem> {
        let k = self.k;
        self.operands += 1;
        ensure(self.operands <= MAX_OPERANDS, "the formulas are too long; split the question")?;
        match measure {
            Measure::Term(name) | Measure::Min(name) | Measure::Max(name) => return self.name(name, subject),
            Measure::Sum(field) => {
                let card = k.field_of(subject, field)?;
                ensure(card.kind.is_numeric() && card.days_since.is_none(), format!("`{field}` cannot be added up"))?;
            }
            Measure::Distinct(field) if field.parse::<Unit>().is_err() => drop(k.field_of(subject, field)?),
            Measure::Average(inner, Per::Field(field)) | Measure::Statistic(_, inner, Per::Field(field)) => {
                let of =
                    inner.term().and_then(|id| k.measures.get(id)).map_or(Ok(subject), |term| k.subject(&term.of))?;
                ensure(
                    !k.field_of(of, field)?.kind.is_numeric(),
                    format!("to divide by `{field}`, put spaces around the /"),
                )?;
            }
            _ => {}
        }
        measure.operands().into_iter().try_for_each(|operand| self.check(operand, subject))
    }

    fn name(&mut self, name: &str, subject: &Subject) -> Result<(), Problem> {
        let (k, id) = (self.k, &subject.origin.id);
        if let Some(own) = self.definitions.and_then(|definitions| definitions.get(name)) {
            ensure(
                name.parse() == Ok(Measure::Term(name.to_owned())),
                format!("`{name}` is no name; use letters and _"),
            )?;
            ensure(!self.within.iter().any(|outer| outer == name), format!("`{name}` is made of itself; rename it"))?;
            let subject = own.subject(k).map_or(Ok(subject), |of| k.subject(of))?;
            own.conditions.iter().try_for_each(|condition| condition.check(k, subject))?;
            own.with.iter().try_for_each(|variant| k.variant(variant).map(drop))?;
            own.on.iter().try_for_each(|field| k.date_of(subject, field))?;
            self.within.push(name.to_owned());
            self.check(&own.measure, subject)?;
            self.within.pop();
            return Ok(());
        }
        match (k.measures.get(name), k.fields.contains_key(name)) {
            (Some(term), _) => ensure(
                self.definitions.is_some() || term.of == *id,
                format!("`{name}` is a measure of `{}`, not of `{id}`", term.of),
            ),
            (None, true) => {
                let card = k.field_of(subject, name)?;
                ensure(
                    card.kind == Kind::Date || card.kind.is_numeric(),
                    format!("`{name}` is no number or date; put it in `by`"),
                )
            }
            (None, false) => {
                let fields = k.fields_of(subject).filter(|card| card.kind.is_numeric()).map(|card| &card.origin.id);
                let defined = self.definitions.into_iter().flat_map(IndexMap::keys);
                Err(Problem::unknown("measure", name, k.measures.keys().chain(defined).chain(fields)))
            }
        }
    }
}

impl Condition {
    fn depth(&self) -> usize {
        match self {
            Self::Not(inner) => 1 + inner.depth(),
            Self::Any(inner) | Self::All(inner) => 1 + inner.iter().map(Self::depth).max().unwrap_or(0),
            Self::Field(_, Test::In(query)) => SUBQUERY_DEPTH + query.depth(),
            Self::Field(..) | Self::Is(_) => 0,
        }
    }

    pub fn check(&self, k: &Knowledge, subject: &Subject) -> Result<(), Problem> {
        let id = &subject.origin.id;
        self.leaves().into_iter().try_for_each(|leaf| match leaf {
            Self::Is(filter) if k.filters.get(filter).is_some_and(|filter| filter.of.contains(id)) => Ok(()),
            Self::Is(filter) => {
                let own = k.filters.iter().filter(|(_, filter)| filter.of.contains(id));
                Err(Problem::unknown("filter", filter, own.map(|(id, _)| id)))
            }
            Self::Field(field, test) => check_test(k, subject, k.field_of(subject, field)?, test),
            _ => Ok(()),
        })
    }
}

fn check_test(k: &Knowledge, subject: &Subject, field: &Field, test: &Test) -> Result<(), Problem> {
    let (id, kind) = (&field.origin.id, field.kind);
    let fits = match test {
        Test::OneOf(values) => {
            let fits = |value: &Value| match value {
                Value::Me => field.me.is_some(),
                Value::Flag(_) => matches!(kind, Kind::Flag | Kind::Choice),
                Value::Number(_) => kind.is_numeric() && field.days_since.is_none(),
                Value::Text(_) => matches!(kind, Kind::Text | Kind::Record | Kind::Choice | Kind::Currency),
                Value::Record(_) => kind == Kind::Record,
                Value::Template { .. } => k.field(k.stored_as(id)).is_ok_and(|card| card.template.is_some()),
            };
            !values.is_empty() && values.iter().all(fits)
        }
        Test::Compare(..) => kind.is_numeric(),
        Test::Against(_, other) => {
            let hint = |_| {
                Problem::invalid(format!(
                    "`{other}` is no field of `{}`; for a date use during, and for a measure `having`",
                    subject.origin.id
                ))
            };
            k.field_of(subject, other).map_err(hint)?.kind == kind && (kind.is_numeric() || kind == Kind::Date)
        }
        Test::Contains(text) => matches!(kind, Kind::Text | Kind::Record) && !text.trim().is_empty(),
        Test::Empty => true,
        Test::During(_) | Test::Clock(..) | Test::Part(..) => kind == Kind::Date,
        Test::In(query) => return check_subquery(k, subject, field, query),
    };
    ensure(fits, format!("that test does not fit `{id}`, which is of kind {kind:?}"))
}

fn check_subquery(k: &Knowledge, subject: &Subject, field: &Field, query: &Query) -> Result<(), Problem> {
    let (id, inner) = (&field.origin.id, k.subject(&query.of)?);
    let by_itself = Query { by: vec![Grouping::Field(id.clone())], ..query.clone() };
    if query.is_list() || !query.by.is_empty() { query } else { &by_itself }.check(k)?;
    if field.kind == Kind::Date {
        let [matched @ .., from, to] = &query.show[..] else {
            return Err(Problem::invalid(
                "a date is `in` a list that shows the fields to agree in, a first day and a last day",
            ));
        };
        ensure(!matched.is_empty(), "show a field to agree in before the two days")?;
        matched.iter().try_for_each(|field| k.field_of(subject, field).map(drop))?;
        return k.date_of(inner, from).and(k.date_of(inner, to));
    }
    let other = k.field_of(inner, query.joined_on(id))?;
    let names = |card: &Field| k.names_of(card).and_then(|card| card.names.as_ref()).map(|names| names.table.clone());
    let is_alike = other.origin.id == *id
        || field.kind == Kind::Record
            && other.kind == Kind::Record
            && names(field).is_some()
            && names(field) == names(other);
    let is_given = query.by.is_empty() || query.by.iter().any(|by| by.is_field(&other.origin.id));
    ensure(
        is_alike && is_given && !query.count_groups && matches!(field.kind, Kind::Text | Kind::Record),
        format!("the query after `in` must be `by` or `show` `{id}`, or one field that holds the same kind of record"),
    )
}
