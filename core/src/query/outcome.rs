//! What running a Query gives, before any language is put to it.

use std::cmp::Ordering;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::{Company, Dates, Grouping, Measure, Period, Query, Record, Unit};
use crate::knowledge::Kind;

#[derive(Debug, Clone)]
pub struct Outcome {
    /// The Query as it ran, which may differ in form from the one given.
    pub query: Query,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
    /// How many rows there are before the limit.
    pub total_rows: usize,
    /// How many leading columns are groupings.
    pub keys: usize,
    /// The first measure over all groups, where groups can be added up.
    pub sum: Option<f64>,
    /// Rows left out by the limit whose figure equals that of the last one shown.
    pub tied: usize,
    /// For a list: the model, and the id of each row.
    pub records: Option<(String, Vec<i64>)>,
    pub basis: Basis,
}

/// What was really asked of Odoo, beyond what the Query spells out.
#[derive(Debug, Clone)]
pub struct Basis {
    pub company: Company,
    /// The subject's default filters that applied.
    pub defaults: Vec<String>,
    pub period: Period,
    pub dates: Dates,
    pub date_field: Option<String>,
    /// Records are intervals, and count where they overlap the period.
    pub overlap: bool,
    /// Odoo's record rules may have left rows out.
    pub partial: bool,
    /// No record matched.
    pub empty: bool,
}

#[derive(Debug, Clone)]
pub struct Column {
    pub heading: Heading,
    pub format: Format,
    pub private: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Heading {
    Field(String),
    Grouping(Grouping),
    Measure(Measure),
    During(Measure, Period),
    Change,
    Growth,
    Whole,
    Groups,
    Share,
}

impl Column {
    /// The field whose values this column holds.
    pub fn field(&self) -> Option<&str> {
        match &self.heading {
            Heading::Field(field) | Heading::Grouping(Grouping::Field(field)) => Some(field),
            _ => None,
        }
    }
}

/// How a column's cells are written for people.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Text,
    Number,
    /// In the table's currency.
    Money,
    Percent,
    Date,
}

impl From<Kind> for Format {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Money => Self::Money,
            Kind::Number | Kind::OwnMoney => Self::Number,
            Kind::Date => Self::Date,
            _ => Self::Text,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Empty,
    Flag(bool),
    Number(f64),
    Text(String),
    Record(Record),
    /// The calendar unit that starts on this day.
    Date(Unit, Date),
    /// In the asker's zone.
    Moment(DateTime),
    /// A range of days: above the first bound, up to the second.
    Days(Option<i32>, Option<i32>),
    /// From 0, for Monday.
    Weekday(i8),
}

impl Cell {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Date(_, day) => Some(*day),
            Self::Moment(moment) => Some(moment.date()),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Text(name) | Self::Record(Record { name, .. }) => Some(name),
            _ => None,
        }
    }

    pub fn id(&self) -> Option<i64> {
        if let Self::Record(record) = self { Some(record.id) } else { None }
    }

    /// Equal for the same group, and different for two records of one name.
    pub(super) fn identity(&self) -> String {
        self.id().map_or_else(|| format!("{self:?}"), |id| id.to_string())
    }

    pub(super) fn negated_if(self, negate: bool) -> Self {
        match self {
            Self::Number(number) if negate => Self::Number(0.0 - number),
            other => other,
        }
    }

    /// Empty cells come last, whichever way the rest runs.
    pub(super) fn order(&self, other: &Self, descending: bool) -> Ordering {
        let rising = match (self, other) {
            (Self::Empty, _) | (_, Self::Empty) => return (*self == Self::Empty).cmp(&(*other == Self::Empty)),
            (Self::Number(a), Self::Number(b)) => a.total_cmp(b),
            (Self::Flag(a), Self::Flag(b)) => a.cmp(b),
            (Self::Moment(a), Self::Moment(b)) => a.cmp(b),
            (Self::Days(a, _), Self::Days(b, _)) => a.cmp(b),
            (Self::Weekday(a), Self::Weekday(b)) => a.cmp(b),
            (a, b) => (a.day(), a.name()).cmp(&(b.day(), b.name())),
        };
        if descending { rising.reverse() } else { rising }
    }
}
