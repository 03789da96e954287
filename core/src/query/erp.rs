//! The reads that the core needs from Odoo, free of any protocol.

use std::collections::HashMap;
use std::sync::Arc;

pub use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Cell, Comparison, Unit};

pub type Pending<'a, T> = BoxFuture<'a, Result<T, ErpError>>;

/// Odoo, as one user.
pub trait Erp: Sync {
    fn schema<'a>(&'a self, model: &'a str) -> Pending<'a, Arc<Schema>>;
    /// One cell for each column, in each row.
    fn search<'a>(&'a self, search: &'a Search<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        self.search_from(search, 0)
    }
    /// The same, after the first `offset` rows.
    fn search_from<'a>(&'a self, search: &'a Search<'a>, offset: usize) -> Pending<'a, Vec<Vec<Cell>>>;
    fn count<'a>(&'a self, rows: &'a Rows<'a>) -> Pending<'a, usize>;
    /// One cell for each key and then each aggregate, in each row.
    fn group<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>>;
    /// Whether `group` takes dotted keys and honours `having`.
    fn groups_richly(&self) -> bool;
    /// Whether a domain may hold `Domain::Has`.
    fn filters_by_related_rows(&self) -> bool {
        false
    }
    /// How many groups the first key makes.
    fn count_groups<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, usize> {
        Box::pin(async move { Ok(self.group(group).await?.len()) })
    }
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum ErpError {
    #[error("Odoo refused access")]
    Forbidden,
    #[error("Odoo no longer accepts this login")]
    BadCredentials,
    /// Odoo understood the call and said no. The text has no traceback.
    #[error("{0}")]
    Rejected(String),
    /// Odoo does not have that model or method.
    #[error("{0}")]
    Missing(String),
    /// No connection was made, so nothing was sent.
    #[error("{0}")]
    Down(String),
    /// The gateway held the call back, so nothing was sent.
    #[error("too many calls are waiting for Odoo")]
    Busy { by_the_user: bool },
    /// No usable reply came, so a write may or may not have happened.
    #[error("{0}")]
    Unreachable(String),
    #[error("Odoo did not answer within {0} seconds")]
    TimedOut(u64),
    /// The reply was not read, so a write may or may not have happened.
    #[error("Odoo's reply is too large to take. Narrow the question by a period or a name.")]
    TooLarge,
}

/// What Odoo tells one user about a model.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Schema {
    pub installed: bool,
    pub readable: bool,
    pub fields: HashMap<String, Arc<LiveField>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveField {
    pub name: String,
    pub storage: Storage,
    pub stored: bool,
    pub searchable: bool,
}

impl LiveField {
    /// The row's id, as a number.
    pub fn id() -> Arc<Self> {
        Arc::new(Self { name: "id".to_owned(), storage: Storage::Number, stored: true, searchable: true })
    }

    pub fn itself() -> Arc<Self> {
        Arc::new(Self { name: "id".to_owned(), storage: Storage::Itself, stored: true, searchable: true })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Storage {
    /// The row itself: its id and its name.
    Itself,
    Text,
    Number,
    Flag,
    Date,
    Moment,
    /// Values with their labels.
    Choice(Vec<(String, String)>),
    One(String),
    Many(String),
}

/// The rows of a model that meet a domain.
#[derive(Debug, Clone)]
pub struct Rows<'a> {
    pub model: &'a str,
    pub domain: Domain,
    /// The first gives the currency.
    pub companies: Vec<i64>,
    pub archived_too: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Domain {
    Leaf(String, &'static str, Json),
    /// One and the same of the related rows meets the domain.
    Has(String, Box<Domain>),
    Not(Box<Domain>),
    /// True when empty.
    All(Vec<Domain>),
    /// False when empty.
    Any(Vec<Domain>),
}

impl Domain {
    pub fn leaf(path: &str, operator: &'static str, value: impl Into<Json>) -> Self {
        Self::Leaf(path.to_owned(), operator, value.into())
    }

    /// The rows of either. What both require is said once, so that the database can use it first.
    pub fn or(self, other: Self) -> Self {
        let (mut left, mut right) = (self.required(), other.required());
        let mut both: Vec<_> = left.extract_if(.., |part| right.contains(part)).collect();
        right.retain(|part| !both.contains(part));
        both.push(Self::Any(vec![Self::All(left), Self::All(right)]));
        Self::All(both)
    }

    fn required(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::required).collect(),
            other => vec![other],
        }
    }

    /// `text` for `ilike`, with no character left as a wildcard.
    pub fn literal(text: &str) -> String {
        text.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_")
    }
}

#[derive(Debug)]
pub struct Search<'a> {
    pub rows: Rows<'a>,
    pub columns: Vec<Arc<LiveField>>,
    /// A field, and whether it descends.
    pub order: Option<(String, bool)>,
    pub limit: usize,
}

#[derive(Debug)]
pub struct Group<'a> {
    pub rows: Rows<'a>,
    pub keys: Vec<Key>,
    pub aggregates: Vec<Aggregate>,
    /// By index of aggregate. An Odoo that does not group richly ignores these.
    pub having: Vec<(usize, Comparison, f64)>,
    /// The index of an aggregate, and whether it descends.
    pub order: Option<(usize, bool)>,
    pub limit: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Key {
    pub path: String,
    /// The field at the end of the path.
    pub field: Arc<LiveField>,
    /// For dates. The cell is the start of the unit, in the asker's zone.
    pub grain: Option<Unit>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Aggregate {
    Count,
    Sum(Arc<LiveField>),
    Distinct(Arc<LiveField>),
    Min(Arc<LiveField>),
    Max(Arc<LiveField>),
}
