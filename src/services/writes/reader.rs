//! A table's records in glossary fields, as far as its card allows and this Odoo has them.

use std::sync::Arc;

use futures_util::future::try_join_all;
use gerbang_core::knowledge::{Facts, Lines, line};
use gerbang_core::query::erp::{LiveField, Storage};
use gerbang_core::query::{Cell, Erp, Path, Problem, Source};
use indexmap::IndexMap;
use serde_json::Value as Json;

use super::draft::{Row, Snapshot};
use crate::adapters::odoo::{Form, Values};
use crate::services::users::RequestContext;

pub(super) struct RecordReader<'a> {
    cx: &'a RequestContext<'a>,
    pub source: Source<'a>,
    paths: IndexMap<String, Path>,
    /// The fields that Odoo's form fills in.
    pub filled: Vec<Arc<LiveField>>,
    /// Those, and each field that a path starts with.
    pub live: Vec<Arc<LiveField>>,
}

#[derive(Debug, Default, Clone)]
pub(super) struct RecordValues {
    pub id: i64,
    pub name: String,
    pub values: Values,
    pub row: Row,
    pub lines: Vec<RecordValues>,
}

impl RecordValues {
    /// When it was last changed, to the second.
    pub fn stamp(&self) -> String {
        self.values.get("write_date").and_then(Json::as_str).unwrap_or_default().to_owned()
    }

    pub fn snapshot<'f>(&self, fields: impl IntoIterator<Item = &'f String>) -> Snapshot {
        Snapshot {
            fields: part(&self.row, fields),
            lines: self.lines.iter().map(|line| part(&line.row, line::SHOWN)).collect(),
        }
    }
}

pub(super) fn part(row: &Row, fields: impl IntoIterator<Item = impl AsRef<str>>) -> Row {
    let cell = |field: &str| Some((field.to_owned(), row.get(field)?.clone()));
    fields.into_iter().filter_map(|field| cell(field.as_ref())).collect()
}

impl<'a> RecordReader<'a> {
    pub async fn open(cx: &'a RequestContext<'a>, model: &str, fields: Vec<&str>) -> Result<Self, Problem> {
        let table = cx.knowledge.table(model)?;
        let source = cx.runner().open(table, model).await?;
        let mut paths = IndexMap::new();
        for field in fields {
            match source.drafted_path(field).await {
                Ok(path) => drop(paths.insert(field.to_owned(), path)),
                Err(Problem::NoField(_)) => {}
                Err(problem) => return Err(problem),
            }
        }
        let schema = cx.odoo.schema(source.model).await?;
        let filled: Vec<_> = table.writes.filled.iter().filter_map(|name| schema.fields.get(name).cloned()).collect();
        let mut live: Vec<_> = paths.values().map(|path| path.first().clone()).chain(filled.clone()).collect();
        live.sort_by(|a, b| a.name.cmp(&b.name));
        live.dedup();
        Ok(Self { cx, source, paths, filled, live })
    }

    /// The reader of this table's lines, with `more` fields than are shown.
    pub async fn of_lines(&self, more: Vec<&str>) -> Result<Option<(&'a Lines, RecordReader<'a>)>, Problem> {
        let Some(lines) = &self.source.table.writes.lines else { return Ok(None) };
        Ok(Some((lines, Self::open(self.cx, &lines.table, [&line::SHOWN[..], &more].concat()).await?)))
    }

    pub fn model(&self) -> &'a str {
        self.source.model
    }

    pub fn form(&self, id: Option<i64>) -> Form<'_> {
        Form { model: self.model(), company: self.cx.asker.company.id, id, fields: &self.live }
    }

    /// Those of the values that its form holds.
    pub fn on_form(&self, values: &Values) -> Values {
        self.live.iter().filter_map(|field| Some((field.name.clone(), values.get(&field.name)?.clone()))).collect()
    }

    /// The Odoo field that `field` is written to.
    pub fn writable(&self, field: &str) -> Result<&Arc<LiveField>, Problem> {
        let direct = self.paths.get(field).filter(|path| path.is_direct());
        direct.map(|path| &path.end).ok_or_else(|| Problem::NoField(field.to_owned()))
    }

    /// In the order of their ids. A record that the user cannot see is left out.
    pub async fn read(
        &self,
        ids: &[i64],
        lines: Option<&(&Lines, RecordReader<'_>)>,
    ) -> Result<Vec<RecordValues>, Problem> {
        let mut found = self.read_flat(ids, lines.map(|(lines, _)| lines.field.as_str())).await?;
        let Some((lines, reader)) = lines else { return Ok(found) };
        let ids_of = |record: &RecordValues| -> Vec<i64> {
            record
                .values
                .get(&lines.field)
                .and_then(Json::as_array)
                .into_iter()
                .flatten()
                .filter_map(Json::as_i64)
                .collect()
        };
        let mut all = reader.read_flat(&found.iter().flat_map(ids_of).collect::<Vec<_>>(), None).await?;
        // Sections and notes have neither a product nor an amount.
        all.retain(|line| is_filled(line.row.get(line::PRODUCT)) || is_filled(line.row.get(line::PRICE)));
        for line in all.iter_mut().filter(|line| !is_filled(line.row.get(line::PRODUCT))) {
            line.row.insert(line::PRODUCT.to_owned(), Cell::Text(line.name.clone()));
        }
        for record in &mut found {
            let own = ids_of(record);
            record.lines = all.extract_if(.., |line| own.contains(&line.id)).collect();
        }
        Ok(found)
    }

    async fn read_flat(&self, ids: &[i64], also: Option<&str>) -> Result<Vec<RecordValues>, Problem> {
        let names: Vec<_> =
            self.live.iter().map(|field| field.name.as_str()).chain(also).chain(["write_date"]).collect();
        let records = self.cx.odoo.read(self.model(), self.cx.asker.company.id, ids, &names).await?;
        let rows = self.rows(&records).await?;
        let found = |(values, row): (Values, Row)| RecordValues {
            id: values.get("id").and_then(Json::as_i64).unwrap_or_default(),
            name: values.get("display_name").and_then(Json::as_str).unwrap_or_default().to_owned(),
            values,
            row,
            lines: Vec::new(),
        };
        Ok(records.into_iter().zip(rows).map(found).collect())
    }

    pub async fn rows(&self, records: &[Values]) -> Result<Vec<Row>, Problem> {
        let columns = try_join_all(self.paths.values().map(|path| self.column(records, path))).await?;
        let row = |nth: usize| {
            let cells = columns.iter().map(move |column| column.get(nth).cloned().unwrap_or(Cell::Empty));
            self.paths.keys().cloned().zip(cells).collect()
        };
        Ok((0..records.len()).map(row).collect())
    }

    async fn column(&self, records: &[Values], path: &Path) -> Result<Vec<Cell>, Problem> {
        let cells = self.cx.odoo.cells(records, path.first(), self.cx.asker.company.id).await?;
        let mut rows: Vec<_> = cells.into_iter().map(|cell| vec![cell]).collect();
        self.source.follow(path, &mut rows, 0).await?;
        Ok(rows.into_iter().flatten().collect())
    }

    pub fn meets(&self, facts: &Facts, row: &Row) -> bool {
        facts.iter().all(|(field, wanted)| {
            let is = |wanted: &Json| match (row.get(field), wanted) {
                (None, wanted) => wanted.is_null(),
                (cell, Json::Bool(filled)) => is_filled(cell) == *filled,
                (Some(cell), wanted) if wanted == "@me" => {
                    cell.id().is_some() && cell.id() == self.cx.runner().me(field).ok()
                }
                (Some(cell), wanted) => self.cell(field, wanted).as_ref() == Some(cell),
            };
            wanted.as_array().map_or_else(|| is(wanted), |any| any.iter().any(is))
        })
    }

    /// A card's value as the cell that Odoo would give for it. Of a list, the first that this Odoo knows.
    pub fn cell(&self, field: &str, value: &Json) -> Option<Cell> {
        match (value, &self.paths.get(field)?.end.storage) {
            (Json::Array(any), _) => any.iter().find_map(|value| self.cell(field, value)),
            (Json::String(value), Storage::Choice(choices)) => {
                let key = *self.source.table.choices_for(field, value, choices).first()?;
                choices.iter().find(|(known, _)| known == key).map(|(_, label)| Cell::Text(label.clone()))
            }
            (Json::String(text), _) => Some(Cell::Text(text.clone())),
            (Json::Bool(flag), Storage::Flag) => Some(Cell::Flag(*flag)),
            _ => value.as_f64().map(Cell::Number),
        }
    }
}

pub(super) fn is_filled(cell: Option<&Cell>) -> bool {
    !matches!(cell, None | Some(Cell::Empty | Cell::Flag(false) | Cell::Number(0.0)))
}
