//! Answers a Query that has measures: fetches groups, joins them, computes, orders and cuts.

use std::collections::HashSet;

use futures_util::future::try_join_all;
use indexmap::IndexMap;

use super::formula::{Expression, Figures, Leaf, percent};
use super::groups::{Fetch, Grouped};
use super::outcome::Heading;
use super::run::Job;
use super::{Cell, Column, Format, Grouping, Order, Outcome, PAGE, Problem, Query};
use crate::knowledge::Kind;

/// The column to order by and whether it descends; `None` orders by the keys.
type Sorting = Option<(usize, bool)>;

/// The leaves that share a selection, and so one call.
struct Part<'a> {
    leaves: Vec<usize>,
    fetch: Fetch<'a>,
}

impl Job<'_> {
    pub(super) async fn totals(&self) -> Result<Outcome, Problem> {
        let query = self.query;
        let mut figures = Figures::of(self)?;
        let mut by = self.groupings(&figures.leaves)?;
        let (mut columns, mut order) = self.columns(&figures, &by)?;
        let parts = self.parts(&figures.leaves, &by).await?;
        let (mut groups, cut_from) = self.fetch(&figures, &parts, &by, order).await?;
        if by.len() > query.by.len() {
            let home = Some(self.company.currency.code.as_str());
            if cut_from.is_none() && groups.iter().all(|(keys, _)| keys.last().and_then(Cell::name) == home) {
                // All of it is in the company's currency after all.
                by.pop();
                groups.iter_mut().for_each(|(keys, _)| drop(keys.pop()));
                groups.extend((groups.is_empty() && by.is_empty()).then(|| (Vec::new(), figures.nothing())));
                figures.in_company_currency();
                (columns, order) = self.columns(&figures, &by)?;
            } else if query.limit.is_some() || !query.having.is_empty() {
                return Err(Problem::invalid(
                    "amounts in several currencies cannot be ranked or held against a threshold",
                ));
            }
        }
        if cut_from.is_none() {
            self.add_zeros(&mut groups, &figures).await?;
        }
        let empty =
            groups.iter().all(|(_, leaves)| leaves.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Number(0.0))));

        let overlaps = parts.iter().any(|part| part.fetch.overlaps());
        let first = figures.columns.first().map(|(_, figure)| figure).filter(|figure| figure.additive && !overlaps);
        let sum_of = |groups: &[Grouped]| {
            first.map(|first| {
                groups.iter().filter_map(|(_, leaves)| first.expression.value(leaves).number()).sum::<f64>()
            })
        };
        let whole = sum_of(&groups);
        let passes = |(_, leaves): &Grouped| {
            let mut tests = query.having.iter().zip(&figures.thresholds);
            tests.all(|(test, figure)| figure.value(leaves).number().is_some_and(|n| test.is.holds(n, test.value)))
        };
        // "No customer" is a group, but not a customer.
        let counts = |(keys, _): &Grouped| !(query.count_groups && keys.contains(&Cell::Empty));
        let groups: Vec<_> = groups.into_iter().filter(passes).filter(counts).collect();
        let sum = sum_of(&groups).filter(|_| cut_from.is_none() && !by.is_empty());

        let computed = |(keys, leaves): Grouped| {
            keys.into_iter().chain(figures.columns.iter().map(|(_, figure)| figure.expression.value(&leaves))).collect()
        };
        let mut rows: Vec<Vec<Cell>> = groups.into_iter().map(computed).collect();
        if query.share {
            let whole = whole.ok_or_else(|| Problem::invalid("these groups do not add up, so they have no shares"))?;
            columns.push(Column { heading: Heading::Share, format: Format::Percent, private: false });
            for row in &mut rows {
                let share = row.get(by.len()).and_then(Cell::number).map(|part| percent(part, whole));
                row.push(share.filter(|share| share.is_finite()).map_or(Cell::Empty, Cell::Number));
            }
        }
        sort(&mut rows, order);
        let total_rows = cut_from.unwrap_or(rows.len());
        let rest = rows.split_off(self.rows.min(rows.len()));
        let last = order.zip(rows.last()).filter(|_| query.limit.is_some());
        let tied =
            last.map_or(0, |((column, _), last)| rest.iter().filter(|row| row.get(column) == last.get(column)).count());

        let partial = parts.iter().any(|part| part.fetch.partial);
        let own = figures.leaves.iter().map(|leaf| &leaf.selection).find(|s| s.subject.origin.id == query.of);
        let basis = own.cloned().map_or_else(|| self.selection(), Ok)?.basis(self, partial, empty || rows.is_empty());
        if query.count_groups {
            let columns = vec![Column { heading: Heading::Groups, format: Format::Number, private: false }];
            let rows = vec![vec![Cell::Number(total_rows as f64)]];
            return Ok(Outcome {
                query: query.clone(),
                columns,
                rows,
                total_rows: 1,
                keys: 0,
                sum: None,
                tied: 0,
                records: None,
                basis,
            });
        }
        rows.drain(..self.offset.min(rows.len()));
        Ok(Outcome { query: query.clone(), columns, rows, total_rows, keys: by.len(), sum, tied, records: None, basis })
    }

    /// The columns, and which of them orders the rows.
    fn columns(&self, figures: &Figures, by: &[Grouping]) -> Result<(Vec<Column>, Sorting), Problem> {
        let mut columns = by.iter().map(|grouping| self.key_column(grouping)).collect::<Result<Vec<_>, _>>()?;
        columns.extend(figures.columns.iter().map(|(heading, figure)| figure.column(heading.clone())));
        let order = self.order_among(&columns, by.len());
        Ok((columns, order))
    }

    /// The Query of all that the one grouping can be, where the measure says that zeros matter.
    fn everything(&self) -> Option<(&str, Query)> {
        let (k, query) = (self.runner.knowledge, self.query);
        let term = k.terms.get(query.measures.first()?.term()?)?;
        let field = term.by.as_deref().filter(|field| query.by == [Grouping::Field((*field).to_owned())])?;
        let mut every = term.every.clone()?;
        every.conditions.extend(query.conditions.iter().cloned());
        let from_above = query.limit.is_some() && query.order.as_ref().is_some_and(|order| order.descending);
        let zero_passes = query.having.iter().all(|test| test.is.holds(0.0, test.value));
        (every.check(k).is_ok() && zero_passes && !from_above && (!query.count_groups || !query.having.is_empty()))
            .then_some((field, every))
    }

    /// A product that is out of stock has no stock records, and is the one that people look for.
    async fn add_zeros(&self, groups: &mut Vec<Grouped>, figures: &Figures<'_>) -> Result<(), Problem> {
        let Some((field, every)) = self.everything() else { return Ok(()) };
        let present: HashSet<_> = groups.iter().filter_map(|(keys, _)| keys.first()?.id()).collect();
        let absent = self
            .members(field, &every)
            .await?
            .values
            .into_iter()
            .filter(|cell| cell.id().is_some_and(|id| !present.contains(&id)));
        groups.extend(absent.map(|cell| (vec![cell], figures.nothing())));
        Ok(())
    }

    /// The Query's groupings, and the currency if amounts in several would otherwise be added up.
    fn groupings(&self, leaves: &[Leaf]) -> Result<Vec<Grouping>, Problem> {
        let k = self.runner.knowledge;
        let mut by = self.query.by.clone();
        let mut fields = leaves.iter().filter_map(|leaf| k.fields.get(leaf.tally.field()?));
        if fields.any(|field| field.kind == Kind::OwnMoney) {
            let currency = Grouping::Field(self.currency_field()?.to_owned());
            if !by.contains(&currency) {
                by.push(currency);
            }
        }
        Ok(by)
    }

    pub(super) fn currency_field(&self) -> Result<&str, Problem> {
        let found = self.runner.knowledge.fields_of(self.subject).find(|field| field.kind == Kind::Currency);
        found.map(|field| field.origin.id.as_str()).ok_or_else(|| Problem::invalid("the card has no currency field"))
    }

    fn key_column(&self, grouping: &Grouping) -> Result<Column, Problem> {
        let (format, private) = match grouping {
            Grouping::Field(field) => match self.runner.knowledge.field(field)? {
                card if card.days_since.is_some() => (Format::Text, card.private),
                card => (card.kind.into(), card.private),
            },
            Grouping::Time(field, _) => {
                (Format::Date, field.iter().any(|f| self.runner.knowledge.field(f).is_ok_and(|card| card.private)))
            }
            Grouping::Weekday => (Format::Text, false),
        };
        Ok(Column { heading: Heading::Grouping(grouping.clone()), format, private })
    }

    fn order_among(&self, columns: &[Column], keys: usize) -> Sorting {
        let k = self.runner.knowledge;
        let Some(order) = &self.query.order else {
            let in_sequence = |column: &Column| match column.field() {
                Some(field) => column.format == Format::Date || k.stored_as(field) != field,
                None => true,
            };
            return (!columns.iter().take(keys).any(in_sequence)).then_some((keys, true));
        };
        let named = |column: &Column| match &column.heading {
            Heading::Grouping(grouping) => grouping.to_string() == order.by,
            Heading::Measure(measure) | Heading::During(measure, _) => measure.to_string() == order.by,
            Heading::Change => order.by == Order::CHANGE,
            _ => false,
        };
        columns.iter().position(named).map(|column| (column, order.descending))
    }

    async fn parts<'a, 'l>(&'a self, leaves: &'l [Leaf<'a>], by: &[Grouping]) -> Result<Vec<Part<'a>>, Problem> {
        let mut alike: Vec<(&Leaf, Vec<usize>)> = Vec::new();
        for (index, leaf) in leaves.iter().enumerate() {
            match alike.iter_mut().find(|(first, _)| first.selection == leaf.selection) {
                Some((_, indexes)) => indexes.push(index),
                None => alike.push((leaf, vec![index])),
            }
        }
        let plan = |first: &'l Leaf<'a>, indexes: Vec<usize>| async move {
            let tallies: Vec<_> = indexes.iter().filter_map(|index| Some(leaves.get(*index)?.tally)).collect();
            Ok::<_, Problem>(Part { fetch: Fetch::plan(self, &first.selection, by, &tallies).await?, leaves: indexes })
        };
        let parts = try_join_all(alike.into_iter().map(|(first, indexes)| plan(first, indexes))).await?;
        if !parts.iter().any(|part| part.fetch.would_double()) {
            return Ok(parts);
        }
        try_join_all(leaves.iter().enumerate().map(|(index, leaf)| plan(leaf, vec![index]))).await
    }

    /// The groups with all their leaves, and how many there are if Odoo sent only the first.
    async fn fetch(
        &self,
        figures: &Figures<'_>,
        parts: &[Part<'_>],
        by: &[Grouping],
        order: Sorting,
    ) -> Result<(Vec<Grouped>, Option<usize>), Problem> {
        let query = self.query;
        let leaf = |expression: &Expression| if let Expression::Leaf(index) = expression { Some(*index) } else { None };
        if let [Part { fetch, .. }] = parts
            && !by.is_empty()
            && !query.share
        {
            let first_key_decides = by.len() == 1 || by.first() == Some(&Grouping::Field(self.subject.key.clone()));
            let ranked = order.and_then(|(column, descending)| {
                Some((leaf(&figures.columns.get(column.checked_sub(by.len())?)?.1.expression)?, descending))
            });
            if let Some((tally, descending)) = ranked.filter(|(_, descending)| {
                (*descending || self.everything().is_none())
                    && first_key_decides
                    && query.having.is_empty()
                    && !query.count_groups
                    && fetch.is_left_to_odoo()
            }) {
                let (groups, total) = fetch.top(tally, descending, self.rows.max(PAGE)).await?;
                let cut_from = (total > groups.len()).then_some(total);
                return Ok((groups, cut_from));
            }
            // A group that Odoo held back would pass for one with no records.
            let tests = query.having.iter().zip(&figures.thresholds).filter(|_| self.everything().is_none());
            let having: Vec<_> =
                tests.filter_map(|(test, figure)| Some((leaf(figure)?, test.is, test.value))).collect();
            return Ok((fetch.all(&having).await?, None));
        }

        let nothing = figures.nothing();
        let mut joined: IndexMap<Vec<String>, Grouped> = IndexMap::new();
        if by.is_empty() {
            joined.insert(Vec::new(), (Vec::new(), nothing.clone()));
        }
        for (part, groups) in parts.iter().zip(try_join_all(parts.iter().map(|part| part.fetch.all(&[]))).await?) {
            for (keys, values) in groups {
                let (_, leaves) =
                    joined.entry(keys.iter().map(Cell::identity).collect()).or_insert((keys, nothing.clone()));
                for (index, value) in part.leaves.iter().zip(values) {
                    if let Some(slot) = leaves.get_mut(*index) {
                        *slot = value;
                    }
                }
            }
        }
        Ok((joined.into_values().collect(), None))
    }
}

/// Orders by one column, and what ties there by every column from the left.
pub(super) fn sort(rows: &mut [Vec<Cell>], order: Sorting) {
    rows.sort_by(|a, b| {
        let chosen = order.and_then(|(column, descending)| Some(a.get(column)?.order(b.get(column)?, descending)));
        let mut steps = chosen.into_iter().chain(a.iter().zip(b).map(|(a, b)| a.order(b, false)));
        steps.find(|step| step.is_ne()).unwrap_or(std::cmp::Ordering::Equal)
    });
}
