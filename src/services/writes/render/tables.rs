//! A draft's records and lines as tables, with a column before and after for what changes.

use gerbang_core::knowledge::line;
use gerbang_core::query::{Cell, Currency, Format, Locale, Table, capitalised};

use super::DraftRenderer;
use crate::services::writes::draft::{Change, Row, StoredDraft};

/// One row of a table: its record's name, its currency, and its cells before and after.
struct Entry<'c> {
    name: &'c str,
    currency: &'c Currency,
    before: Option<&'c Row>,
    after: &'c Row,
}

impl DraftRenderer<'_> {
    /// The records, and then their lines.
    pub fn preview(&self, stored: &StoredDraft) -> Vec<Table> {
        self.tables(stored, &stored.draft.preview.changes)
    }

    pub(super) fn tables(&self, stored: &StoredDraft, changes: &[Change]) -> Vec<Table> {
        let note: Row =
            stored.draft.preview.note.iter().map(|note| ("note".to_owned(), Cell::Text(note.clone()))).collect();
        let mut records = Vec::new();
        let mut lines = Vec::new();
        for Change { name, currency, before, after, .. } in changes {
            let fields = if note.is_empty() { &after.fields } else { &note };
            records.push(Entry {
                name,
                currency,
                before: before.as_ref().filter(|_| note.is_empty()).map(|before| &before.fields),
                after: fields,
            });
            let name = if changes.len() > 1 { name } else { "" };
            let was = |nth| before.as_ref().map(|before| before.lines.get(nth).unwrap_or(&note));
            lines.extend(after.lines.iter().enumerate().map(|(nth, after)| Entry {
                name,
                currency,
                before: was(nth),
                after,
            }));
        }
        let links = changes
            .iter()
            .filter(|change| change.id != 0)
            .map(|change| self.odoo.record_url(&stored.draft.model, change.id));
        self.table(&records, links.collect()).into_iter().chain(self.table(&lines, Vec::new())).collect()
    }

    /// A field that changes in any row has a column before and a column after.
    fn table(&self, entries: &[Entry], links: Vec<String>) -> Option<Table> {
        let first = entries.first()?;
        let one_currency = entries.iter().all(|entry| entry.currency == first.currency);
        let mut table = Table {
            columns: Vec::new(),
            rows: vec![Vec::new(); entries.len()],
            total_rows: entries.len(),
            formats: Vec::new(),
            currency: first.currency.clone(),
            links,
            order_by: Vec::new(),
        };
        let mut add = |heading: String, format: Format, cell: &dyn Fn(&Entry) -> Option<Cell>| {
            for (row, entry) in table.rows.iter_mut().zip(entries) {
                row.push(
                    Locale { pack: self.pack, currency: entry.currency }
                        .json(&cell(entry).unwrap_or(Cell::Empty), format),
                );
            }
            table.columns.push(capitalised(&heading));
            table.formats.push(if format == Format::Money && !one_currency { Format::Number } else { format });
        };
        if !first.name.is_empty() {
            add(self.pack.word("record"), Format::Text, &|entry| Some(Cell::Text(entry.name.to_owned())));
        }
        for field in first.after.keys() {
            let (label, format) = (self.label(field), self.format(field));
            let after = |entry: &Entry| entry.after.get(field).cloned();
            let before = |entry: &Entry| entry.before?.get(field).cloned();
            // A new line differs in everything, which its quantity alone need show.
            let changes = |entry: &Entry| {
                entry.before.is_some_and(|row| !row.is_empty() || field == line::QUANTITY)
                    && before(entry) != after(entry)
            };
            if entries.iter().any(changes) {
                add(self.pack.say("before", &[("x", &label)]), format, &before);
                add(self.pack.say("after", &[("x", &label)]), format, &after);
            } else if entries.iter().any(|entry| {
                after(entry)
                    .is_some_and(|cell| cell != Cell::Empty && (field != line::DISCOUNT || cell != Cell::Number(0.0)))
            }) {
                add(label, format, &after);
            }
        }
        if !one_currency {
            add(self.label("currency"), Format::Text, &|entry| Some(Cell::Text(entry.currency.code.clone())));
        }
        Some(table)
    }
}
