//! What running a Query gives, before any language is put to it.

use std::cmp::Ordering;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::{Company, Currency, DatePart, Dates, Grouping, Measure, Period, Query, Record, Unit, Value};
use crate::knowledge::{Kind, Text};

#[derive(Debug, Clone)]
pub struct QueryResult {
    /// The Query as it ran, which may differ in form from the one given.
    pub query: Query,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
    /// How many rows there are before the limit.
    pub total_rows: usize,
    /// How many leading columns are groupings.
    pub keys: usize,
    /// The first measure over all groups, where groups can be added up. Of a ledger or of balances, the closing balance.
    pub sum: Option<f64>,
    /// Rows left out by the limit whose figure equals that of the last one shown.
    pub tied: usize,
    /// For a list: the model, and the id of each row.
    pub records: Option<(String, Vec<i64>)>,
    /// Figures that the sentence mentions beside the table.
    pub asides: Vec<(Column, Cell)>,
    pub layout: Layout,
    pub basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layout {
    Table,
    /// Each row is one measure, and the last rows are the totals.
    Statement,
    /// The first row is the opening balance, and the last column runs on from it.
    Ledger,
    /// Each row goes from an opening balance to a closing one, in the last column.
    Balances,
}

impl QueryResult {
    /// All the rows that there are, with no groupings among the columns.
    pub(crate) fn new(query: &Query, columns: Vec<Column>, rows: Vec<Vec<Cell>>, basis: Basis) -> Self {
        let (query, total_rows, asides, layout) = (query.clone(), rows.len(), Vec::new(), Layout::Table);
        Self { query, columns, rows, total_rows, keys: 0, sum: None, tied: 0, records: None, asides, layout, basis }
    }
}

/// What was really asked of Odoo, beyond what the Query spells out.
#[derive(Debug, Clone)]
pub struct Basis {
    pub company: Company,
    /// Its branches, or the other companies, that were read with it.
    pub other_companies: Vec<String>,
    /// That of the amounts. `None` if each company's are in its own.
    pub currency: Option<Currency>,
    pub rates: Vec<Rate>,
    /// The default filters that applied.
    pub defaults: Vec<String>,
    /// The Query's own period.
    pub period: Period,
    pub dates: Dates,
    /// The time of each set of rows.
    pub times: Vec<Time>,
    /// The subjects whose records were counted beside the Query's own, and those that could not be.
    pub added: Vec<String>,
    pub left_out: Vec<String>,
    /// The unit that all the quantities are in.
    pub unit: Option<String>,
    /// The subject of which Odoo's record rules may have left rows out.
    pub partial: Option<String>,
    /// No record matched.
    pub empty: bool,
}

/// What one unit of a currency was converted to, by Odoo's rate of that day.
#[derive(Debug, Clone)]
pub struct Rate {
    pub from: String,
    pub factor: f64,
    pub day: Date,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Time {
    All,
    /// By this date field.
    During(String, Dates),
    /// Records are intervals, and count where they overlap these days.
    Overlapping(Dates),
    /// The state at the end of this day.
    AsOf(Date),
    /// The state after every entry, those dated ahead too.
    Booked,
    /// The state at the end of each unit of these days.
    AtEachEnd(Dates),
}

impl Basis {
    /// The names of all that were read, branches included.
    pub(crate) fn companies(&self) -> String {
        Vec::from_iter([&self.company.name].into_iter().chain(&self.other_companies).cloned()).join(" + ")
    }

    /// Whether it is about things that happen, so that it can be asked for another period.
    pub fn is_of_events(&self) -> bool {
        matches!(self.times.first(), Some(Time::All | Time::During(..) | Time::Overlapping(_)))
    }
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
    /// Above the measures of a statement.
    Line,
    /// Above one group of a statement, with what is said of it if there is more than one thing.
    Group(Vec<Cell>, Option<Box<Heading>>),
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
    /// A product with all its variants.
    Template(Record),
    /// Words of the glossary.
    Label(Box<Text>),
    /// The key of a message of the language packs.
    Message(String),
    /// The calendar unit that starts on this day.
    Date(Unit, Date),
    /// In the asker's zone.
    Moment(DateTime),
    /// A range of days: above the first bound, up to the second.
    Days(Option<i32>, Option<i32>),
    Part(DatePart, i8),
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
            Self::Text(name) | Self::Record(Record { name, .. }) | Self::Template(Record { name, .. }) => Some(name),
            _ => None,
        }
    }

    pub fn id(&self) -> Option<i64> {
        if let Self::Record(record) | Self::Template(record) = self { Some(record.id) } else { None }
    }

    /// What a condition would name it by.
    pub fn value(&self) -> Option<Value> {
        match self {
            Self::Record(record) => Some(Value::Record(record.clone())),
            Self::Template(template) => Some(Value::Template { template: template.clone() }),
            Self::Text(text) => Some(Value::Text(text.clone())),
            _ => None,
        }
    }

    /// Zero, but for the rounding that sums of amounts leave.
    pub fn is_nothing(&self) -> bool {
        self.number().map_or(*self == Self::Empty, |number| number.abs() < 1e-4)
    }

    /// Equal for the same group, and different for two records of one name.
    pub(crate) fn identity(&self) -> String {
        self.id().map_or_else(|| format!("{self:?}"), |id| id.to_string())
    }

    pub(crate) fn negated_if(self, negate: bool) -> Self {
        match self {
            Self::Number(number) if negate => Self::Number(0.0 - number),
            other => other,
        }
    }

    /// Empty cells come last, whichever way the rest runs.
    pub(crate) fn order(&self, other: &Self, descending: bool) -> Ordering {
        let rising = match (self, other) {
            (Self::Empty, _) | (_, Self::Empty) => return (*self == Self::Empty).cmp(&(*other == Self::Empty)),
            (Self::Number(a), Self::Number(b)) => a.total_cmp(b),
            (Self::Flag(a), Self::Flag(b)) => a.cmp(b),
            (Self::Moment(a), Self::Moment(b)) => a.cmp(b),
            (Self::Days(a, _), Self::Days(b, _)) => a.cmp(b),
            (Self::Part(_, a), Self::Part(_, b)) => a.cmp(b),
            (a, b) => (a.day(), a.name()).cmp(&(b.day(), b.name())),
        };
        if descending { rising.reverse() } else { rising }
    }
}
