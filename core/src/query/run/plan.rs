//! Breaks measures down into aggregates, each with its own rows, and the arithmetic between them.

use super::Job;
use super::fetch::Tally;
use super::figure::Figure;
use super::grain::is_a_threshold;
use super::node::Node;
use super::scope::Scope;
use super::selection::{Selection, spelt_out, tests_in};
use crate::knowledge::{Field, Kind, MeasureCard, Subject};
use crate::query::{Cell, Condition, Dates, Format, Grouping, Measure, Operator, Per, Problem, Statistic, Test, Unit};

/// Each is at least one call to Odoo, unless it shares its rows with another.
const MAX_AGGREGATES: usize = 40;

/// All that must be fetched for one set of groups.
#[derive(PartialEq)]
pub(super) struct Plan<'a> {
    pub by: Vec<Grouping>,
    /// Those of the groupings that figures are never added across: units and currencies.
    pub apart: Vec<Grouping>,
    /// The days that a grouping by time covers.
    pub dates: Dates,
    pub inputs: Vec<Input<'a>>,
    /// Each unit of time gets a group under each of the other keys, and not just where time is the only one.
    pub fills_all: bool,
}

#[derive(PartialEq)]
pub(super) enum Input<'a> {
    Aggregate(Aggregate<'a>),
    Nested(Box<Nested<'a>>),
}

#[derive(PartialEq)]
pub(super) struct Aggregate<'a> {
    pub tally: Tally<'a>,
    /// Of its own subject, and then of each whose records count too.
    pub rows: Vec<Selection<'a>>,
    /// Those that would count too, and lack something that is asked about.
    pub left_out: Vec<&'a Subject>,
}

/// A figure that has groups of its own.
#[derive(PartialEq)]
pub(super) struct Nested<'a> {
    pub plan: Plan<'a>,
    pub node: Node,
    pub fit: Fit,
}

/// How the groups of a nested figure give the outer ones their value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// They have fewer keys.
    Total,
    /// They lack the key of time, and each of them belongs in every unit of it.
    Opening,
    /// They have one key more. `None` is their average.
    Statistic { of: Option<Statistic>, without_zeros: bool },
    /// They lie so many units earlier.
    Earlier(Unit, i32),
}

/// What a bare name in a formula stands for.
enum Named<'a> {
    /// One of the Query's own, with its rows.
    Definition(&'a Measure, Scope<'a>),
    Term(&'a MeasureCard),
    Field(&'a Field),
}

impl<'a> Plan<'a> {
    pub fn new(by: Vec<Grouping>, apart: Vec<Grouping>, dates: Dates) -> Self {
        Self { by, apart, dates, inputs: Vec::new(), fills_all: false }
    }

    /// Where the grouping is that divides the period into units.
    pub fn time(&self) -> Option<(usize, Unit)> {
        let unit =
            |(nth, by): (usize, &Grouping)| if let Grouping::Time(_, unit) = by { Some((nth, *unit)) } else { None };
        self.by.iter().enumerate().find_map(unit)
    }

    /// Its own, and those of the figures nested in it.
    pub fn aggregates(&self) -> Vec<&Aggregate<'a>> {
        let mut found = Vec::new();
        for input in &self.inputs {
            match input {
                Input::Aggregate(aggregate) => found.push(aggregate),
                Input::Nested(nested) => found.extend(nested.plan.aggregates()),
            }
        }
        found
    }

    pub fn input(&mut self, input: Input<'a>) -> Result<Node, Problem> {
        let index = self.inputs.iter().position(|known| *known == input).unwrap_or(self.inputs.len());
        self.inputs.extend((index == self.inputs.len()).then_some(input));
        if self.aggregates().len() > MAX_AGGREGATES {
            return Err(Problem::invalid(format!("a Query may hold at most {MAX_AGGREGATES} aggregates")));
        }
        Ok(Node::Input(index))
    }

    pub fn keep_apart(&mut self, grouping: Grouping) {
        if !self.apart.contains(&grouping) {
            self.apart.push(grouping);
        }
    }

    pub fn figure(&mut self, job: &Job<'a>, measure: &Measure, scope: &Scope<'a>) -> Result<Figure, Problem> {
        let k = job.knowledge();
        let field = |id: &str| k.field_of(scope.subject, k.varied(&scope.with, id)).map(|card| card.origin.id.as_str());
        let tally = match measure {
            Measure::Term(name) => return self.named(job, name, scope),
            Measure::Average(inner, per) => return self.average(job, inner, per, scope),
            Measure::Statistic(of, inner, per) => return self.statistic(job, Some(*of), inner, per, scope),
            Measure::Window(window, inner, within) => return self.window(job, *window, inner, within, scope),
            Measure::Earlier(how, inner, unit) => return self.earlier(job, *how, inner, *unit, scope),
            Measure::Arithmetic(operator, left, right) => {
                return self.figure(job, left, scope)?.with(*operator, self.figure(job, right, scope)?);
            }
            Measure::Number(number) => return Ok(Figure::of(Node::Constant(Cell::Number(*number)), Format::Number)),
            Measure::Today => {
                return Ok(Figure::of(Node::Constant(Cell::Date(Unit::Day, job.runner.today)), Format::Date));
            }
            Measure::Count if job.members_of.is_some() => Tally::Rows,
            Measure::Count => Tally::Count,
            Measure::Sum(id) => Tally::Sum(field(id)?),
            Measure::Distinct(id) => match id.parse().ok().zip(scope.date(k)) {
                Some((unit, date)) => Tally::Units(date, unit),
                None => Tally::Distinct(field(id)?),
            },
            Measure::Min(name) | Measure::Max(name) => {
                let least = matches!(measure, Measure::Min(_));
                match resolve(job, name, scope)? {
                    // The largest order is not the largest line.
                    Named::Field(card)
                        if card.per_record || card.kind == Kind::Date || !k.is_line_field(scope.subject, name) =>
                    {
                        if least {
                            Tally::Min(field(name)?)
                        } else {
                            Tally::Max(field(name)?)
                        }
                    }
                    _ => {
                        let of = if least { Statistic::Least } else { Statistic::Greatest };
                        return self.statistic(job, Some(of), &Measure::Term(name.clone()), &Per::Record, scope);
                    }
                }
            }
        };
        self.aggregate(job, tally, scope)
    }

    fn named(&mut self, job: &Job<'a>, name: &str, scope: &Scope<'a>) -> Result<Figure, Problem> {
        let k = job.knowledge();
        let term = match resolve(job, name, scope)? {
            Named::Definition(measure, own) => return self.figure(job, measure, &own),
            Named::Field(card) => {
                let tally = Tally::of_record(card);
                let is_the_key =
                    |by: &Grouping| matches!(by, Grouping::Field(id) if k.stored_as(id) == scope.subject.key);
                if !matches!(tally, Tally::Sum(_)) && !self.by.iter().any(is_the_key) {
                    let key = &scope.subject.key;
                    return Err(Problem::invalid(format!(
                        "`{name}` is of one record: group by `{key}`, or use avg:, min: or max:"
                    )));
                }
                return self.aggregate(job, tally, scope);
            }
            Named::Term(term) => term,
        };
        if term.report.is_some() {
            return Err(Problem::invalid(format!("`{name}` is a report; give it as the only measure")));
        }
        let scope = Scope { subject: k.subject(&term.of)?, term: Some(term), ..scope.clone() };
        term.apart.iter().for_each(|field| self.keep_apart(Grouping::Field(field.clone())));
        let figure = match term.balance && scope.balance.is_none() && scope.named_date(k).is_none() {
            true => self.balance(job, term, &scope)?,
            false => self.figure(job, &term.is, &scope)?,
        };
        Ok(Figure { hides_zeros: term.hide_zeros, ..figure })
    }

    pub fn aggregate(&mut self, job: &Job<'a>, tally: Tally<'a>, scope: &Scope<'a>) -> Result<Figure, Problem> {
        let k = job.knowledge();
        let mut own = Selection::new(job, scope, &self.by)?;
        own.per_record = tally == Tally::Count && own.needs_whole_records(k, &self.by);
        let mut aggregate = Aggregate { tally, rows: vec![own], left_out: Vec::new() };
        for id in also(job, tally, scope) {
            let other = k.subject(id)?;
            match self.rows_of_other(job, other, tally, scope) {
                Some(rows) => aggregate.rows.push(rows),
                None => aggregate.left_out.push(other),
            }
        }
        self.add(job, aggregate)
    }

    pub fn add(&mut self, job: &Job<'a>, aggregate: Aggregate<'a>) -> Result<Figure, Problem> {
        let (k, tally) = (job.knowledge(), aggregate.tally);
        let field = tally.field().map(|field| k.field(field)).transpose()?;
        let measured = field.filter(|_| matches!(tally, Tally::Sum(_) | Tally::Min(_) | Tally::Max(_)));
        let Some(rows) = aggregate.rows.first() else { return Err(Problem::invalid("an aggregate needs rows")) };
        self.mind_currencies(job, rows, measured)?;
        if let Some(unit) = measured.and_then(|card| card.unit.as_ref()).filter(|unit| k.has_field(rows.subject, unit))
        {
            self.keep_apart(Grouping::Field(unit.clone()));
        }
        // An order counts once under each of its products, and a product under each of its variants.
        let divides = |field: &str| {
            k.is_line_field(rows.subject, field)
                || rows.split_by(k, &[field]).is_some()
                || k.fields.get(field).is_some_and(|card| card.variant_of.as_ref() == Some(&rows.subject.key))
        };
        let by_lines = self.by.iter().filter_map(Grouping::field).any(divides);
        Ok(Figure {
            format: measured.map_or(Format::Number, |card| card.kind.into()),
            private: field.is_some_and(|card| card.private),
            own_money: measured.is_some_and(|card| card.kind == Kind::OwnMoney),
            additive: (matches!(tally, Tally::Sum(_) | Tally::Rows) || tally == Tally::Count && !by_lines)
                && measured.is_none_or(|card| !card.per_record),
            hides_zeros: false,
            node: self.input(Input::Aggregate(aggregate))?,
        })
    }

    fn mind_currencies(&mut self, job: &Job<'a>, rows: &Selection<'a>, field: Option<&Field>) -> Result<(), Problem> {
        let (k, asker) = (job.knowledge(), job.runner.asker);
        job.mind_thresholds(rows)?;
        let is_foreign = rows.companies.first(asker).currency.code != job.company().currency.code;
        match field.map(|card| card.kind) {
            Some(Kind::OwnMoney) if job.conversion.is_some() => return Err(Problem::SeveralCurrencies),
            Some(Kind::OwnMoney) => self.keep_apart(Grouping::Field(k.currency_field(rows.subject)?.to_owned())),
            Some(Kind::Money) if job.mixes_currencies(rows.companies) => self.keep_apart(Grouping::Company),
            Some(Kind::Money) if is_foreign && job.conversion.is_none() => return Err(Problem::SeveralCurrencies),
            _ => {}
        }
        Ok(())
    }

    /// The rows of a subject that counts too, unless the question asks about something that it lacks.
    fn rows_of_other(
        &self,
        job: &Job<'a>,
        other: &'a Subject,
        tally: Tally,
        scope: &Scope<'a>,
    ) -> Option<Selection<'a>> {
        let k = job.knowledge();
        let is_usual =
            |condition: &&Condition| matches!(condition, Condition::Is(id) if scope.subject.default.contains(id));
        let conditions: Vec<_> = scope.conditions.iter().filter(|c| !is_usual(c)).map(|c| spelt_out(k, c)).collect();
        let about_records =
            |(field, test): (&str, &Test)| is_a_threshold(k, field, test) || matches!(test, Test::Against(..));
        let mut fields = self.by.iter().filter_map(Grouping::field).chain(tally.field());
        if tests_in(k, &conditions).into_iter().any(about_records) || !fields.all(|field| k.has_field(other, field)) {
            return None;
        }
        let on = scope.named_date(k).map(str::to_owned);
        Selection::new(job, &Scope { subject: other, term: None, conditions, on, ..scope.clone() }, &self.by).ok()
    }

    fn average(&mut self, job: &Job<'a>, inner: &Measure, per: &Per, scope: &Scope<'a>) -> Result<Figure, Problem> {
        let k = job.knowledge();
        // The divisor counts the very records that were added up.
        let (mut same, mut summed) = (scope.clone(), None);
        match inner {
            Measure::Term(name) => match resolve(job, name, scope)? {
                Named::Definition(measure, own) => return self.average(job, measure, per, &own),
                Named::Field(card) => summed = Some(card),
                Named::Term(term)
                    if !term.balance && (term.is == Measure::Count || k.summed_field(inner).is_some()) =>
                {
                    (same.subject, same.term) = (k.subject(&term.of)?, Some(term));
                }
                Named::Term(term) if !term.balance && matches!(per, Per::Unit(_)) => {}
                Named::Term(_) => return self.statistic(job, None, inner, per, scope),
            },
            Measure::Sum(field) => summed = Some(k.field_of(scope.subject, k.varied(&scope.with, field))?),
            Measure::Count => {}
            _ => return self.statistic(job, None, inner, per, scope),
        }
        if let Some(card) = summed.filter(|card| card.kind == Kind::Date) {
            return Err(Problem::invalid(format!(
                "`{}` is a date; average its difference from another",
                card.origin.id
            )));
        }
        let divisor = match per {
            Per::Record => {
                same.own_records = true;
                // A price or a discount is averaged over the rows that have one.
                let rows = summed.filter(|card| card.per_record).map(|card| Tally::RowsWith(&card.origin.id));
                self.aggregate(job, rows.unwrap_or(Tally::Count), &same)?
            }
            Per::Field(field) => {
                same.conditions.push(Condition::Field(field.clone(), Test::Empty).negated_if(true));
                self.aggregate(job, Tally::Distinct(&k.field_of(same.subject, field)?.origin.id), &same)?
            }
            Per::Unit(_) if self.by.iter().any(|by| matches!(by, Grouping::Part(..))) => {
                return self.statistic(job, None, inner, per, scope);
            }
            Per::Unit(unit) => {
                let (dates, time) = (job.dates(scope.when.as_ref())?, self.time().map(|(nth, _)| nth));
                if dates.from.is_none() && time.is_none() {
                    return Err(Problem::NeedsPeriod);
                }
                Figure::of(Node::Units(*unit, dates, time), Format::Number)
            }
        };
        let total = match summed {
            Some(card) => self.aggregate(job, Tally::Sum(&card.origin.id), &same)?,
            None => self.figure(job, inner, &Scope { subject: scope.subject, term: scope.term, ..same })?,
        };
        if !total.additive && *inner != Measure::Count && matches!(per, Per::Unit(_)) {
            return self.statistic(job, None, inner, per, scope);
        }
        total.with(Operator::Divide, divisor)
    }
}

impl Job<'_> {
    /// A bound on an amount means nothing across currencies.
    pub(super) fn mind_thresholds(&self, rows: &Selection) -> Result<(), Problem> {
        let (k, asker) = (self.knowledge(), self.runner.asker);
        let is_on_money = |(field, test): (&str, &Test)| {
            matches!(test, Test::Compare(_, bound) if *bound != 0.0)
                && k.field(field).is_ok_and(|card| card.kind == Kind::Money)
        };
        let converts = self.conversion.is_some_and(|conversion| !conversion.rates.is_empty());
        match (converts || !rows.companies.have_one_currency(asker))
            && tests_in(k, &rows.asked).into_iter().any(is_on_money)
        {
            true => {
                Err(Problem::invalid("across currencies, hold amounts against a number with `having`, not `where`"))
            }
            false => Ok(()),
        }
    }
}

/// The glossary's own formulas never mean a definition of the Query.
fn resolve<'a>(job: &Job<'a>, name: &str, scope: &Scope<'a>) -> Result<Named<'a>, Problem> {
    let k = job.knowledge();
    if let Some(own) = job.query.definitions.get(name).filter(|_| scope.term.is_none()) {
        return Ok(Named::Definition(&own.measure, scope.within(own, k, job.runner.asker)?));
    }
    match k.measures.get(name) {
        Some(term) => Ok(Named::Term(term)),
        None => k.field_of(scope.subject, k.varied(&scope.with, name)).map(Named::Field),
    }
}

/// The subjects whose records count too: those of the term, and for who took part and when, those of the subject.
fn also<'a>(job: &Job<'a>, tally: Tally, scope: &Scope<'a>) -> &'a [String] {
    let key = scope.subject.key.as_str();
    let is_a_date = |field: &str| job.knowledge().field(field).is_ok_and(|card| card.kind == Kind::Date);
    match (tally, scope.term) {
        _ if scope.own_records => &[],
        (Tally::Count, _) => &[],
        (Tally::Distinct(field), _) if field == key => &[],
        (_, Some(term)) => &term.also,
        (Tally::Distinct(_) | Tally::Units(..), _) => &scope.subject.also,
        (Tally::Rows, _) if job.members_of.is_some_and(|field| field != key) => &scope.subject.also,
        (Tally::Min(field) | Tally::Max(field), _) if is_a_date(field) => &scope.subject.also,
        _ => &[],
    }
}
