//! Breaks measures down into the aggregates that Odoo computes, and the arithmetic between them.

use super::outcome::Heading;
use super::run::Job;
use super::selection::Selection;
use super::{Cell, Column, Condition, Format, Grouping, Measure, Per, Period, Problem};
use crate::knowledge::{Formula, Kind, Subject, Term};

/// One aggregate over one selection of records.
#[derive(Debug, PartialEq)]
pub(super) struct Leaf<'a> {
    pub selection: Selection<'a>,
    pub tally: Tally<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tally<'a> {
    Count,
    Sum(&'a str),
    Distinct(&'a str),
    Min(&'a str),
    Max(&'a str),
}

impl<'a> Tally<'a> {
    pub fn field(self) -> Option<&'a str> {
        match self {
            Self::Count => None,
            Self::Sum(field) | Self::Distinct(field) | Self::Min(field) | Self::Max(field) => Some(field),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Expression {
    Leaf(usize),
    Constant(f64),
    Apply(fn(f64, f64) -> f64, Box<Expression>, Box<Expression>),
}

impl Expression {
    fn apply(self, operation: fn(f64, f64) -> f64, other: Self) -> Self {
        Self::Apply(operation, Box::new(self), Box::new(other))
    }

    /// A division by zero gives an empty cell.
    pub fn value(&self, leaves: &[Cell]) -> Cell {
        match self {
            Self::Leaf(index) => leaves.get(*index).cloned().unwrap_or(Cell::Empty),
            Self::Constant(number) => Cell::Number(*number),
            Self::Apply(operation, left, right) => {
                let operands = left.value(leaves).number().zip(right.value(leaves).number());
                operands.map(|(a, b)| operation(a, b)).filter(|n| n.is_finite()).map_or(Cell::Empty, Cell::Number)
            }
        }
    }
}

pub(super) fn percent(part: f64, whole: f64) -> f64 {
    100.0 * part / whole
}

/// A measure's arithmetic, with what is known about its result.
#[derive(Clone)]
pub(super) struct Figure {
    pub expression: Expression,
    pub format: Format,
    pub private: bool,
    /// In each record's own currency.
    own_money: bool,
    /// Its groups add up to its total.
    pub additive: bool,
}

/// Where in the definitions a measure is being read.
#[derive(Clone, Copy)]
struct Place<'a, 'p> {
    subject: &'a Subject,
    term: Option<&'a Term>,
    extra: &'p [Condition],
    when: Option<&'p Period>,
}

/// The figures that a Query needs.
pub(super) struct Figures<'a> {
    job: &'a Job<'a>,
    pub leaves: Vec<Leaf<'a>>,
    pub columns: Vec<(Heading, Figure)>,
    /// One for each of the Query's thresholds.
    pub thresholds: Vec<Expression>,
}

impl<'a> Figures<'a> {
    pub fn of(job: &'a Job<'a>) -> Result<Self, Problem> {
        let query = job.query;
        let mut figures = Self { job, leaves: Vec::new(), columns: Vec::new(), thresholds: Vec::new() };
        let here = Place { subject: job.subject, term: None, extra: &[], when: query.when.as_ref() };
        for measure in &query.measures {
            let figure = figures.figure(measure, here)?;
            let derived = |operation, other: &Figure, format| Figure {
                expression: figure.expression.clone().apply(operation, other.expression.clone()),
                format,
                private: figure.private,
                own_money: figure.own_money && format != Format::Percent,
                additive: false,
            };
            if let Some((when, versus)) = query.when.as_ref().zip(query.versus.as_ref()) {
                if figure.format == Format::Date {
                    return Err(Problem::invalid("dates cannot be compared between periods"));
                }
                let before = figures.figure(measure, Place { when: Some(versus), ..here })?;
                let change = derived(|now, before| now - before, &before, figure.format);
                let growth = derived(|now, before| percent(now - before, before.abs()), &before, Format::Percent);
                figures.columns.extend([
                    (Heading::During(measure.clone(), when.clone()), figure),
                    (Heading::During(measure.clone(), versus.clone()), before),
                    (Heading::Change, change),
                    (Heading::Growth, growth),
                ]);
            } else if query.part.is_empty() {
                figures.columns.push((Heading::Measure(measure.clone()), figure));
            } else {
                let part = figures.figure(measure, Place { extra: &query.part, ..here })?;
                figures.ensure_part_of_whole(here)?;
                let share = derived(|whole, part| percent(part, whole), &part, Format::Percent);
                let columns =
                    [(Heading::Share, share), (Heading::Measure(measure.clone()), part), (Heading::Whole, figure)];
                figures.columns.extend(columns);
            }
        }
        for threshold in &query.having {
            let figure = figures.figure(&threshold.measure, here)?;
            figures.thresholds.push(figure.expression);
        }
        Ok(figures)
    }

    /// The leaves of a group that has no records.
    pub fn nothing(&self) -> Vec<Cell> {
        let nothing = |leaf: &Leaf| {
            if matches!(leaf.tally, Tally::Min(_) | Tally::Max(_)) { Cell::Empty } else { Cell::Number(0.0) }
        };
        self.leaves.iter().map(nothing).collect()
    }

    /// Treats amounts in their own currency as plain money, once that has proved to be the company's.
    pub fn in_company_currency(&mut self) {
        self.columns
            .iter_mut()
            .filter(|(_, figure)| figure.own_money)
            .for_each(|(_, figure)| figure.format = Format::Money);
    }

    /// Cancelled orders are no part of confirmed ones, so the one has no share in the other.
    fn ensure_part_of_whole(&self, here: Place<'a, '_>) -> Result<(), Problem> {
        let defaults = |extra| Selection::new(self.job, here.subject, None, extra, here.when).map(|s| s.defaults);
        if defaults(&self.job.query.part)? == defaults(&[])? {
            return Ok(());
        }
        Err(Problem::invalid("`part` lies outside the subject's default filter; widen `where` to hold it"))
    }

    fn figure(&mut self, measure: &'a Measure, place: Place<'a, '_>) -> Result<Figure, Problem> {
        let (k, query) = (self.job.runner.knowledge, self.job.query);
        let tally = match measure {
            Measure::Term(id) => return self.term(id, place),
            Measure::Average(inner, per) => return self.average(inner, per, place),
            Measure::Count => Tally::Count,
            Measure::Sum(field) => Tally::Sum(query.varied(k, field)),
            Measure::Distinct(field) => Tally::Distinct(field),
            Measure::Min(field) => Tally::Min(query.varied(k, field)),
            Measure::Max(field) => Tally::Max(query.varied(k, field)),
        };
        self.leaf(tally, place)
    }

    fn leaf(&mut self, tally: Tally<'a>, place: Place<'a, '_>) -> Result<Figure, Problem> {
        let (k, query) = (self.job.runner.knowledge, self.job.query);
        let mut selection = Selection::new(self.job, place.subject, place.term, place.extra, place.when)?;
        selection.lift_lines(self.job, tally == Tally::Count && selection.needs_whole_records(k));
        let leaf = Leaf { selection, tally };
        let index = self.leaves.iter().position(|known| *known == leaf).unwrap_or(self.leaves.len());
        if index == self.leaves.len() {
            self.leaves.push(leaf);
        }
        let field = tally.field().map(|field| k.field(field)).transpose()?;
        // An order counts once under each of its products.
        let by_lines = query.by.iter().any(|by| matches!(by, Grouping::Field(f) if k.is_line_field(place.subject, f)));
        let (format, additive) = match (tally, field) {
            (Tally::Count | Tally::Distinct(_), _) | (_, None) => (Format::Number, tally == Tally::Count && !by_lines),
            (_, Some(field)) => (field.kind.into(), matches!(tally, Tally::Sum(_)) && field.kind != Kind::OwnMoney),
        };
        Ok(Figure {
            expression: Expression::Leaf(index),
            format,
            private: field.is_some_and(|f| f.private),
            own_money: field.is_some_and(|f| f.kind == Kind::OwnMoney),
            additive,
        })
    }

    fn term(&mut self, id: &str, place: Place<'a, '_>) -> Result<Figure, Problem> {
        let (k, query) = (self.job.runner.knowledge, self.job.query);
        let term = k.term(id)?;
        let mut place = Place { subject: k.subject(&term.of)?, term: Some(term), ..place };
        if term.balance && query.named_date(k).is_none() {
            let over_time = query.by.iter().any(|by| matches!(by, Grouping::Time(None, _) | Grouping::Weekday));
            if over_time || place.when.is_some_and(|when| ![Period::All, Period::TODAY].contains(when)) {
                return Err(Problem::Timeless(id.to_owned()));
            }
            place.when = None;
        }
        let (a, b, operation): (_, _, fn(f64, f64) -> f64) = match &term.is {
            Formula::Just(measure) => return self.figure(measure, place),
            Formula::Difference(a, b) => (a, b, |a, b| a - b),
            Formula::Product(a, b) => (a, b, |a, b| a * b),
            Formula::Ratio(a, b) => (a, b, |a, b| a / b),
            Formula::Percent(a, b) => (a, b, percent),
        };
        let (a, b) = (self.figure(a, place)?, self.figure(b, place)?);
        let format = match term.is {
            Formula::Percent(..) => Format::Percent,
            Formula::Ratio(..) if b.format == Format::Money => Format::Number,
            Formula::Product(..) if b.format == Format::Money => Format::Money,
            _ => a.format,
        };
        let additive = matches!(term.is, Formula::Difference(..)) && a.additive && b.additive;
        Ok(Figure {
            expression: a.expression.apply(operation, b.expression),
            format,
            private: a.private || b.private,
            own_money: false,
            additive,
        })
    }

    fn average(&mut self, inner: &'a Measure, per: &'a Per, place: Place<'a, '_>) -> Result<Figure, Problem> {
        let total = self.figure(inner, place)?;
        // The divisor counts the very records that were added up.
        let term = inner.term().map(|id| self.job.runner.knowledge.term(id)).transpose()?;
        let when = place.when.filter(|_| term.is_none_or(|term| !term.balance) || self.job.query.on.is_some());
        let same = Place { term: term.or(place.term), when, ..place };
        let divisor = match per {
            Per::Record => self.leaf(Tally::Count, same)?.expression,
            Per::Field(field) => self.leaf(Tally::Distinct(field), same)?.expression,
            Per::Unit(_) if self.job.query.by.iter().any(|by| !matches!(by, Grouping::Field(_))) => {
                return Err(Problem::invalid("an average per unit of time cannot also be grouped by time"));
            }
            Per::Unit(unit) => {
                let dates = self.job.dates(place.when.unwrap_or(&Period::All))?;
                Expression::Constant(dates.count(*unit, self.job.runner.today).ok_or(Problem::NeedsPeriod)?)
            }
        };
        Ok(Figure { expression: total.expression.apply(|a, b| a / b, divisor), additive: false, ..total })
    }
}

impl Figure {
    pub fn column(&self, heading: Heading) -> Column {
        Column { heading, format: self.format, private: self.private }
    }
}
