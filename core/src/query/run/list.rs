//! Answers a Query that has no measures: a list of records, or one record's fields.

use std::collections::HashMap;

use super::basis::Coverage;
use super::fetch::{Fetch, Tally};
use super::grain::Join;
use super::ranking::{keep_first, sort};
use super::selection::Selection;
use super::source::{Needs, Path, Source};
use super::{Job, MAX_COMBINED};
use crate::knowledge::{Field, Kind};
use crate::query::erp::{Domain, LiveField, Search, Storage};
use crate::query::result::Heading;
use crate::query::{
    Cell, Column, Condition, Grouping, Measure, Order, Problem, Query, QueryResult, Record, Value, days_between,
};

/// One column of a list.
struct Shown<'a> {
    card: &'a Field,
    /// `None` where the value comes from the record's instalments or payments.
    path: Option<Path>,
}

impl<'a> Job<'a> {
    pub(super) async fn list(&self) -> Result<QueryResult, Problem> {
        let (k, query, subject, erp) = (self.knowledge(), self.query, self.subject, self.runner.erp);
        let order = query.order.as_ref().map(|order| (k.varied(&query.with, &order.by), order.descending));
        let mut asked: Vec<_> = query.show.iter().map(|field| k.varied(&query.with, field)).collect();
        asked.extend(
            order.map(|(field, _)| field).into_iter().chain(query.limit_per.iter().filter_map(Grouping::field)),
        );
        if let Some(by_lines) = self.summed_from_lines(&asked, order) {
            return Job { query: &by_lines, ..*self }.totals().await;
        }

        let whole = Selection { per_record: true, ..Selection::new(self, &self.scope(), &[])? };
        self.mind_thresholds(&whole)?;
        let (selection, joins) = whole.joins(k, None);
        let on_records = asked.iter().copied().filter(|field| whole.split_by(k, &[field]).is_none());
        let fields = selection.fields(k).into_iter().chain(on_records).collect();
        let whole_records = k.tables_of(subject).any(|table| !table.lines);
        let needs = Needs { fields, whole_records, filters: selection.filters(), ..Needs::default() };
        let source = self.source(subject, &needs).await?.across(self.companies);
        let (rows, partial) = source.select(self, &selection, &joins).await?;
        let shown = self.shown_fields(source, &asked, &joins).await?;
        let has_amounts = shown.iter().any(|column| column.card.kind == Kind::Money);
        if has_amounts && (self.conversion.is_some() || self.mixes_currencies(self.companies)) {
            return Err(Problem::invalid(
                "a list has amounts in one company's currency; name a company, or use `measures`",
            ));
        }

        let column = |field: &str| shown.iter().position(|column| column.card.origin.id == field);
        let newest_first = selection.date.map(|date| (date, true));
        let sorted = order.or(newest_first).and_then(|(field, descending)| Some((column(field)?, descending)));
        // Odoo 14 silently ignores an order that it cannot run, so those are sorted here.
        let by_odoo = sorted.and_then(|(column, descending)| {
            let Shown { card, path: Some(path) } = shown.get(column)? else { return None };
            let name = if path.end.storage == Storage::Itself { "name" } else { &path.end.name };
            let reversed = card.days_since.is_some() || (subject.negate && card.kind == Kind::Money);
            (path.is_direct() && path.end.stored && card.looked_up.is_none())
                .then(|| (name.to_owned(), descending != reversed))
        });
        let sort_here = order.is_some() && by_odoo.is_none() || !query.limit_per.is_empty();
        let first = |column: &Shown| column.path.as_ref().map_or_else(LiveField::id, |path| path.first().clone());
        let mut search = Search {
            rows,
            columns: shown.iter().map(first).chain([LiveField::id()]).collect(),
            order: by_odoo,
            limit: if sort_here { MAX_COMBINED } else { self.rows - self.offset } + 1,
        };
        let skipped = if sort_here { 0 } else { self.offset };
        // Odoo sorts empty values as the greatest, and "the latest" is never a record with no date.
        if let Some((field, _)) = search.order.as_ref().filter(|_| order.is_some() && query.limit.is_some())
            && sorted
                .and_then(|(column, _)| search.columns.get(column))
                .is_some_and(|own| own.storage != Storage::Number)
        {
            let filled = Domain::leaf(field, "!=", false);
            search.rows.domain = Domain::All(vec![search.rows.domain, filled]);
        }
        let mut rows = erp.search_from(&search, skipped).await?;
        let mut total_rows = match rows.len() {
            found if found < search.limit && (found > 0 || skipped == 0) => skipped + found,
            _ if sort_here => return Err(Problem::TooLarge),
            found if !self.counts_the_rest => skipped + found,
            _ => erp.count(&search.rows).await?,
        };

        self.fill_in(source, &shown, &whole, &joins, &mut rows).await?;
        if sort_here {
            sort(&mut rows, sorted);
        }
        if !query.limit_per.is_empty() {
            let per: Vec<_> = query.limit_per.iter().filter_map(|per| column(per.field()?)).collect();
            keep_first(&mut rows, query.limit, &per, sorted);
            total_rows = rows.len();
        }
        rows.truncate(self.rows - skipped);
        rows.drain(..(self.offset - skipped).min(rows.len()));
        let ids = rows.iter_mut().filter_map(|row| Some(row.pop()?.number()? as i64)).collect();
        let column = |Shown { card, .. }: &Shown| Column {
            heading: Heading::Field(card.origin.id.clone()),
            format: card.kind.into(),
            private: card.private,
        };
        let coverage = Coverage { partial: partial.then(|| subject.origin.id.clone()), ..Coverage::default() };
        let basis = self.basis(&[&whole], coverage, rows.is_empty())?;
        let records = Some((source.model.to_owned(), ids));
        Ok(QueryResult {
            total_rows,
            records,
            ..QueryResult::new(query, shown.iter().map(column).collect(), rows, basis)
        })
    }

    /// Turns what Odoo sent into the columns' values. The last cell of each row is its id.
    async fn fill_in(
        &self,
        source: Source<'a>,
        shown: &[Shown<'a>],
        selection: &Selection<'a>,
        joins: &[Join<'a>],
        rows: &mut [Vec<Cell>],
    ) -> Result<(), Problem> {
        let k = self.knowledge();
        let id = |row: &[Cell]| Some(row.last()?.number()? as i64);
        let record = |row: &Vec<Cell>| Some(Value::Record(Record { id: id(row)?, name: String::new() }));
        let these = Condition::equals(&self.subject.key, rows.iter().filter_map(record).collect());
        let from_splits = shown.iter().enumerate().filter(|(_, column)| column.path.is_none() && !rows.is_empty());
        let fetch = async |(column, Shown { card, .. }): (usize, &Shown<'a>)| {
            let field = k.stored_as(&card.origin.id);
            let join = joins.iter().find(|join| !join.negated && k.offers(self.subject, join.source, field));
            let mut own = join.map_or_else(|| selection.only(|_| false), |join| join.rows.clone());
            own.defined.push(these.clone());
            // Of what falls due the earliest matters, and of payments the last.
            let tally = if k.field(field)?.ahead { Tally::Min(field) } else { Tally::of_record(k.field(field)?) };
            let groups =
                Fetch::of(self, &own, &[Grouping::Field(self.subject.key.clone())], &[tally]).await?.all(&[]).await?;
            let values = groups.into_iter().filter_map(|(keys, mut values)| keys.first()?.id().zip(values.pop()));
            Ok::<_, Problem>((column, tally, HashMap::<_, _>::from_iter(values)))
        };
        for (column, tally, values) in
            futures_util::future::try_join_all(Vec::from_iter(from_splits.map(fetch))).await?
        {
            for row in rows.iter_mut() {
                row[column] = id(row).and_then(|id| values.get(&id).cloned()).unwrap_or(tally.of_nothing());
            }
        }
        for (column, Shown { card, path }) in shown.iter().enumerate() {
            if let Some(path) = path {
                source.follow(path, rows, column).await?;
            }
            if let Some(query) = &card.looked_up {
                self.look_up(query, rows, column).await?;
            }
            let negate =
                path.as_ref().is_some_and(|path| path.negated != (self.subject.negate && card.kind == Kind::Money));
            for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
                match cell.day().filter(|_| card.days_since.is_some()) {
                    Some(day) => *cell = Cell::Number(days_between(day, self.runner.today) as f64),
                    None => *cell = std::mem::replace(cell, Cell::Empty).negated_if(negate),
                }
            }
        }
        Ok(())
    }

    /// Where only the lines have an amount in company currency, a list by it is a sum for each record.
    fn summed_from_lines(&self, asked: &[&str], order: Option<(&str, bool)>) -> Option<Query> {
        let (k, subject) = (self.knowledge(), self.subject);
        let summed = |field: &str| {
            k.is_line_field(subject, field) && k.fields.get(field).is_some_and(|f| f.kind.is_numeric() && !f.per_record)
        };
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
    async fn shown_fields(
        &self,
        source: Source<'a>,
        asked: &[&str],
        joins: &[Join<'a>],
    ) -> Result<Vec<Shown<'a>>, Problem> {
        let (k, subject) = (self.knowledge(), self.subject);
        let usual = if self.query.show.is_empty() { &subject.list[..] } else { std::slice::from_ref(&subject.key) };
        let mut wanted: indexmap::IndexSet<&str> =
            usual.iter().map(String::as_str).filter(|field| !field.is_empty()).chain(asked.iter().copied()).collect();
        for card in Vec::from_iter(wanted.iter().filter_map(|field| k.fields.get(*field))) {
            wanted.extend(card.unit.as_deref());
            if card.kind == Kind::OwnMoney {
                wanted.insert(k.currency_field(subject)?);
            }
        }
        let mut shown = Vec::new();
        for field in wanted {
            let (card, stored) = (k.field(field)?, k.stored_as(field));
            // An overdue invoice shows what of it is overdue, and since when.
            let is_of_joined = |join: &Join| {
                let adds_up = card.kind.is_numeric()
                    && k.tables.get(&join.source.table).is_some_and(|table| table.stores(stored));
                !join.negated && (adds_up || join.source.splits_by(k, field))
            };
            let is_split_off =
                !source.table.fields.contains_key(stored) && subject.sources.iter().any(|own| own.splits_by(k, field));
            if is_split_off || joins.iter().any(is_of_joined) {
                shown.push(Shown { card, path: None });
                continue;
            }
            let path = if asked.contains(&field) { source.path(stored).await } else { source.shown_path(stored).await };
            match path {
                Ok(path) => shown.push(Shown { card, path: Some(path) }),
                Err(Problem::NoField(_)) if !asked.contains(&field) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(shown)
    }
}
