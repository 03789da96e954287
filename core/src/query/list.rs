//! Answers a Query that has no measures: a list of records, or one record's fields.

use super::erp::{Domain, LiveField, Search, Storage};
use super::groups::days_between;
use super::outcome::Heading;
use super::run::{Job, MAX_COMBINED};
use super::source::{Needs, Path, Source};
use super::totals::sort;
use super::{Cell, Column, Grouping, Measure, Order, Outcome, Problem, Query};
use crate::knowledge::{Field, Kind};

impl Job<'_> {
    pub(super) async fn list(&self) -> Result<Outcome, Problem> {
        let (k, subject, erp) = (self.runner.knowledge, self.subject, self.runner.erp);
        let order = self.query.order.as_ref().map(|order| (self.query.varied(k, &order.by), order.descending));
        let mut asked: Vec<_> = self.query.show.iter().map(|field| self.query.varied(k, field)).collect();
        asked.extend(order.map(|(field, _)| field));
        if let Some(by_lines) = self.summed_from_lines(&asked, order) {
            return Job { query: &by_lines, ..*self }.totals().await;
        }

        let mut selection = self.selection()?;
        selection.lift_lines(self, !subject.key.is_empty());
        let fields = [selection.fields(k), asked.clone()].concat();
        let whole_records = k.tables_of(subject).any(|table| !table.lines);
        let source = self
            .source(subject, &Needs { fields, whole_records, filters: selection.filters(), ..Needs::default() })
            .await?;
        let (rows, partial) = source.select(self, &selection).await?;
        let shown = self.shown_fields(source, &asked).await?;

        let newest_first = selection.date.map(|date| (date, true));
        let sorted = order.or(newest_first).and_then(|(field, descending)| {
            Some((shown.iter().position(|(card, _)| card.origin.id == field)?, descending))
        });
        // Odoo 14 silently ignores an order that it cannot run, so those are sorted here.
        let by_odoo = sorted.and_then(|(column, descending)| {
            let (card, path) = shown.get(column)?;
            let name = if path.end.storage == Storage::Itself { "name" } else { &path.end.name };
            let reversed = card.days_since.is_some() || (subject.negate && card.kind == Kind::Money);
            (path.via.is_empty() && path.end.stored).then(|| (name.to_owned(), descending != reversed))
        });
        let sort_here = order.is_some() && by_odoo.is_none();
        let mut search = Search {
            rows,
            columns: shown.iter().map(|(_, path)| path.first().clone()).chain([LiveField::id()]).collect(),
            order: by_odoo,
            limit: if sort_here { MAX_COMBINED } else { self.rows - self.offset } + 1,
        };
        let skipped = if sort_here { 0 } else { self.offset };
        // Odoo sorts empty values as the greatest, and "the latest" is never a record with no date.
        if let Some((field, _)) = search.order.as_ref().filter(|_| order.is_some() && self.query.limit.is_some())
            && sorted
                .and_then(|(column, _)| shown.get(column))
                .is_some_and(|(_, path)| path.end.storage != Storage::Number)
        {
            let filled = Domain::leaf(field, "!=", false);
            search.rows.domain = Domain::All(vec![search.rows.domain, filled]);
        }
        let mut rows = erp.search_from(&search, skipped).await?;
        let total_rows = match rows.len() {
            found if found < search.limit && (found > 0 || skipped == 0) => skipped + found,
            _ if sort_here => return Err(Problem::TooLarge),
            _ => erp.count(&search.rows).await?,
        };

        for (column, (card, path)) in shown.iter().enumerate() {
            source.follow(path, &mut rows, column).await?;
            for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
                *cell = self.shown_cell(card, std::mem::replace(cell, Cell::Empty));
            }
        }
        if sort_here {
            sort(&mut rows, sorted);
        }
        rows.truncate(self.rows - skipped);
        rows.drain(..(self.offset - skipped).min(rows.len()));
        let ids = rows.iter_mut().filter_map(|row| Some(row.pop()?.number()? as i64)).collect();
        let column = |(card, _): &(&Field, Path)| Column {
            heading: Heading::Field(card.origin.id.clone()),
            format: card.kind.into(),
            private: card.private,
        };
        Ok(Outcome {
            query: self.query.clone(),
            columns: shown.iter().map(column).collect(),
            basis: selection.basis(self, partial, rows.is_empty()),
            rows,
            total_rows,
            keys: 0,
            sum: None,
            tied: 0,
            records: Some((source.model.to_owned(), ids)),
        })
    }

    /// Where only the lines have an amount in company currency, a list by it is a sum for each record.
    fn summed_from_lines(&self, asked: &[&str], order: Option<(&str, bool)>) -> Option<Query> {
        let (k, subject) = (self.runner.knowledge, self.subject);
        let summed =
            |field: &str| k.is_line_field(subject, field) && k.fields.get(field).is_some_and(|f| f.kind.is_numeric());
        if subject.key.is_empty()
            || k.tables_of(subject).all(|table| table.lines)
            || !asked.iter().any(|field| summed(field))
        {
            return None;
        }
        let mut query = Query { show: Vec::new(), ..self.query.clone() };
        for field in std::iter::once(subject.key.as_str()).chain(subject.party.as_deref()).chain(asked.iter().copied())
        {
            let (sum, grouping) = (Measure::Sum(field.to_owned()), Grouping::Field(field.to_owned()));
            match summed(field) {
                true if !query.measures.contains(&sum) => query.measures.push(sum),
                false if !query.by.contains(&grouping) => query.by.push(grouping),
                _ => {}
            }
        }
        query.order = order.map(|(field, descending)| Order {
            by: if summed(field) { Measure::Sum(field.to_owned()).to_string() } else { field.to_owned() },
            descending,
        });
        Some(query)
    }

    /// The fields asked for, after the key; or else those of the usual columns that the source has.
    async fn shown_fields<'a>(
        &'a self,
        source: Source<'a>,
        asked: &[&'a str],
    ) -> Result<Vec<(&'a Field, Path)>, Problem> {
        let k = self.runner.knowledge;
        let usual =
            if self.query.show.is_empty() { &self.subject.list[..] } else { std::slice::from_ref(&self.subject.key) };
        let mut wanted: indexmap::IndexSet<&str> =
            usual.iter().map(String::as_str).chain(asked.iter().copied()).collect();
        if wanted.iter().any(|field| k.fields.get(*field).is_some_and(|card| card.kind == Kind::OwnMoney)) {
            wanted.insert(self.currency_field()?);
        }
        let mut shown = Vec::new();
        for field in wanted {
            let stored = k.stored_as(field);
            let path = if asked.contains(&field) { source.path(stored).await } else { source.shown_path(stored).await };
            match path {
                Ok(path) => shown.push((k.field(field)?, path)),
                Err(Problem::NoField(_)) if !asked.contains(&field) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(shown)
    }

    fn shown_cell(&self, card: &Field, cell: Cell) -> Cell {
        match cell.day().filter(|_| card.days_since.is_some()) {
            Some(day) => Cell::Number(days_between(day, self.runner.today) as f64),
            None => cell.negated_if(self.subject.negate && card.kind == Kind::Money),
        }
    }
}
