//! Answers a Query that has measures: works out its columns, then filters, orders and cuts the groups.

use std::collections::HashSet;

use super::apart::Apart;
use super::columns::{Columns, Test};
use super::fetch::Grouped;
use super::frame::Shortcut;
use super::node::{Node, difference, identity};
use super::ranking::{Sorting, keep_first, sort};
use super::{Job, PAGE};
use crate::query::result::Heading;
use crate::query::{self, Cell, Column, Condition, Format, Grouping, Problem, Query, QueryResult};

impl Job<'_> {
    pub(super) async fn totals(&self) -> Result<QueryResult, Problem> {
        let (mut result, asides) = futures_util::try_join!(Box::pin(self.groups()), Box::pin(self.asides()))?;
        result.asides = asides;
        Ok(result)
    }

    async fn groups(&self) -> Result<QueryResult, Problem> {
        let query = self.query;
        let (own, mut frame, apart) = self.frame().await?;
        apart.check(self, &own.tests)?;
        self.add_zeros(&mut frame, &own.plan, &apart).await?;

        let (by, columns) = (&own.plan.by, self.columns(&own, &apart)?);
        let (order, fetched) = (self.order_among(&columns, by.len()), frame.groups.len());
        let mut rows = self.rows_of(&own, frame.groups, order);
        let adds_up =
            own.figures.first().is_some_and(|(_, figure)| figure.additive) && !frame.overlaps && !apart.divides;
        let sum = (adds_up && frame.cut_from.is_none() && !query.by.is_empty())
            .then(|| rows.iter().filter_map(|row| row.get(by.len())?.number()).sum());

        sort(&mut rows, order);
        let per: Vec<_> = query.limit_per.iter().filter_map(|per| by.iter().position(|by| by == per)).collect();
        let before_the_cut = frame.cut_from.map_or(rows.len(), |total| total - (fetched - rows.len()));
        let tied = keep_first(&mut rows, query.limit, &per, order);
        let total_rows = if per.is_empty() { before_the_cut } else { rows.len() };

        let selections: Vec<_> =
            own.plan.aggregates().into_iter().filter_map(|aggregate| aggregate.rows.first()).collect();
        let basis = self.basis(&selections, frame.coverage, frame.empty || rows.is_empty())?;
        if query.count_groups {
            let column = Column { heading: Heading::Groups, format: Format::Number, private: false };
            let keys = Vec::from_iter(0..query.by.len());
            let count = rows.iter().map(|row| identity(row, &keys)).collect::<HashSet<_>>().len();
            return Ok(QueryResult::new(query, vec![column], vec![vec![Cell::Number(count as f64)]], basis));
        }
        let rows = rows.into_iter().take(self.rows).skip(self.offset).collect();
        let mut result =
            QueryResult { total_rows, keys: by.len(), sum, tied, ..QueryResult::new(query, columns, rows, basis) };
        apart.tidy(self, by, &mut result);
        Ok(result)
    }

    /// One for each key, and then one for each figure.
    fn columns(&self, own: &Columns, apart: &Apart) -> Result<Vec<Column>, Problem> {
        let figures = own.figures.iter().map(|(heading, figure)| {
            let format = match figure.format {
                Format::Money if apart.currency.is_some() => Format::Number,
                _ if figure.own_money && apart.currency.is_none() => Format::Money,
                other => other,
            };
            Ok(Column { heading: heading.clone(), format, private: figure.private })
        });
        own.plan.by.iter().map(|grouping| self.key_column(grouping)).chain(figures).collect()
    }

    pub(super) fn shortcut(&self, own: &Columns) -> Shortcut {
        let query = self.query;
        let compared =
            own.tests.iter().filter_map(|test| if let Test::Compare(a, _, b) = test { Some([a, b]) } else { None });
        let mut figures = own.figures.iter().map(|(_, figure)| figure).chain(compared.flatten());
        if figures.any(|figure| figure.node.needs_all_groups()) {
            return Shortcut::NONE;
        }
        let keys = own.plan.by.iter().filter_map(|grouping| self.key_column(grouping).ok());
        let headings = own.figures.iter().map(|(heading, _)| Column {
            heading: heading.clone(),
            format: Format::Number,
            private: false,
        });
        let ranked = self.order_among(&Vec::from_iter(keys.chain(headings)), own.plan.by.len());
        let first_key_decides =
            query.by.len() == 1 || query.by.first().is_some_and(|by| by.is_field(&self.subject.key));
        if let Some((column, descending)) = ranked
            && let Some((_, figure)) = column.checked_sub(own.plan.by.len()).and_then(|nth| own.figures.get(nth))
            && let Node::Input(by) = figure.node
            && (descending || self.everything().is_none())
            && first_key_decides
            && !figure.own_money
            && query.having.is_empty()
            && query.limit_per.is_empty()
            && !query.count_groups
        {
            // One more, in case the group of no one is among them.
            return Shortcut::Top { by, descending, limit: self.rows.max(PAGE) + 1 };
        }
        let test = |test: &Test| match test {
            Test::Compare(figure, is, other) => match (&figure.node, &other.node) {
                (Node::Input(input), Node::Constant(Cell::Number(value))) => Some((*input, *is, *value)),
                _ => None,
            },
            Test::During(..) => None,
        };
        // A group that Odoo held back would pass for one with no records.
        Shortcut::Having(own.tests.iter().filter(|_| self.everything().is_none()).filter_map(test).collect())
    }

    /// The keys and figures of each group that passes the thresholds and is of interest.
    fn rows_of(&self, own: &Columns, groups: Vec<Grouped>, order: Sorting) -> Vec<Vec<Cell>> {
        let (query, keys) = (self.query, own.plan.by.len());
        let values = |node: &Node| node.values(&groups, self.calendar());
        let passes = |test: &Test| match test {
            Test::During(node, dates) => {
                values(node).iter().map(|cell| cell.day().is_some_and(|day| dates.contains(day))).collect()
            }
            Test::Compare(left, is, right) => {
                let differences =
                    values(&left.node).into_iter().zip(values(&right.node)).map(|(a, b)| difference(&a, &b));
                Vec::from_iter(differences.map(|by| by.is_some_and(|by| is.holds(by, 0.0))))
            }
        };
        let passed: Vec<Vec<bool>> = own.tests.iter().map(passes).collect();
        let mut figures: Vec<_> = own.figures.iter().map(|(_, figure)| values(&figure.node).into_iter()).collect();
        let hides_zeros = own.figures.iter().any(|(_, figure)| figure.hides_zeros)
            && own.plan.time().is_none()
            && !query.by.is_empty();
        // "No customer" is a group, but it is not a customer to count, to rank or to pick.
        let is_of_a_set = |by: &Grouping| {
            let mut leaves = query.conditions.iter().flat_map(Condition::leaves);
            leaves.any(|leaf| matches!(leaf, Condition::Field(field, query::Test::In(_)) if by.is_field(field)))
        };
        let picks = query.limit.is_some() && order.is_some_and(|(column, _)| column >= keys)
            || !query.having.is_empty()
            || query.by.iter().any(is_of_a_set);
        let ranked: Vec<_> = (0..query.by.len()).filter(|nth| !query.limit_per.contains(&query.by[*nth])).collect();
        let mut rows = Vec::new();
        for (nth, (mut row, _)) in groups.into_iter().enumerate() {
            let is_no_one = query.count_groups && row[..query.by.len()].contains(&Cell::Empty)
                || picks && !ranked.is_empty() && ranked.iter().all(|key| row[*key] == Cell::Empty);
            row.extend(figures.iter_mut().filter_map(Iterator::next));
            let is_unnamed = query.by.len() <= 1 && row[..keys].first() == Some(&Cell::Empty);
            let is_idle = (hides_zeros || is_unnamed) && row[keys..].iter().all(Cell::is_nothing);
            rows.extend((!is_no_one && !is_idle && passed.iter().all(|test| test[nth])).then_some(row));
        }
        rows
    }

    /// What the first measure says is worth a mention beside it, unless that is nothing.
    async fn asides(&self) -> Result<Vec<(Column, Cell)>, Problem> {
        let (k, query) = (self.knowledge(), self.query);
        let aside = query.measures.first().and_then(|first| k.measures.get(first.term()?)?.aside.clone());
        let Some(aside) = aside.filter(|_| query.having.is_empty() && query.limit.is_none()) else {
            return Ok(Vec::new());
        };
        let own = Query { measures: vec![aside], conditions: query.conditions.clone(), ..Query::of(&query.of) };
        let result = Job { query: &own, rows: 1, offset: 0, ..*self }.groups().await?;
        let cells = result.columns.into_iter().zip(result.rows.into_iter().flatten());
        Ok(cells.filter(|(_, cell)| !cell.is_nothing()).collect())
    }

    fn key_column(&self, grouping: &Grouping) -> Result<Column, Problem> {
        let card = grouping.field().map(|field| self.knowledge().field(field)).transpose()?;
        let format = match (grouping, card) {
            (Grouping::Field(_), Some(card)) if card.days_since.is_none() => card.kind.into(),
            (Grouping::Time(..), _) => Format::Date,
            _ => Format::Text,
        };
        Ok(Column {
            heading: Heading::Grouping(grouping.clone()),
            format,
            private: card.is_some_and(|card| card.private),
        })
    }
}
