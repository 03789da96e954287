//! What is kept of an answer for the next message.

use serde::{Deserialize, Serialize};

use crate::knowledge::{Kind, Knowledge, Subject};
use crate::query::{Cell, Condition, Query, QueryResult, Value};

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

    /// Its own subject, and those of whoever it named: "their phone number".
    pub(in crate::language) fn subjects<'k>(&self, k: &'k Knowledge) -> Vec<&'k Subject> {
        let fields =
            self.query.conditions.iter().flat_map(Condition::fields).chain(self.rows.iter().map(|(field, _)| &**field));
        k.subjects.get(&self.query.of).into_iter().chain(fields.filter_map(|field| k.subject_keyed_by(field))).collect()
    }
}
