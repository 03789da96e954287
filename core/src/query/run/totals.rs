//! Answers a Query that has measures: works out its columns, then filters, orders and cuts the groups.

use std::collections::{HashMap, HashSet};

use super::columns::{Columns, Test};
use super::fetch::Grouped;
use super::frame::{Frame, Shortcut};
use super::node::{Node, difference, identity};
use super::ranking::{Sorting, keep_first, sort};
use super::{Job, PAGE};
use crate::knowledge::Kind;
use crate::query::outcome::Heading;
use crate::query::{self, Cell, Column, Condition, Format, Grouping, Outcome, Problem, Query};

/// The groupings that were added to keep units or currencies apart, and that proved to have one value.
type Uniform = Vec<(usize, Cell)>;

impl<'a> Job<'a> {
    pub(super) async fn totals(&self) -> Result<Outcome, Problem> {
        let (mut outcome, asides) = futures_util::try_join!(Box::pin(self.groups()), Box::pin(self.asides()))?;
        outcome.asides = asides;
        Ok(outcome)
    }

    async fn groups(&self) -> Result<Outcome, Problem> {
        let (k, query) = (self.knowledge(), self.query);
        let (own, mut frame, uniform) = self.frame().await?;
        let by = &own.plan.by;
        let is_apart = |nth: &usize| own.plan.apart.contains(&by[*nth]) && !uniform.iter().any(|(key, _)| key == nth);
        let apart: Vec<_> = (0..by.len()).filter(is_apart).map(|nth| &by[nth]).collect();
        let currency = apart
            .iter()
            .find(|by| by.field().is_none_or(|id| k.field(id).is_ok_and(|card| card.kind == Kind::Currency)));
        let is_an_amount = |test: &Test| matches!(test, Test::Compare(figure, _, other) if (figure.format == Format::Money || figure.own_money) && matches!(other.node, Node::Constant(ref bound) if !bound.is_nothing()));
        if currency.is_some_and(|by| {
            query.limit.is_some() && !query.limit_per.contains(by) || own.tests.iter().any(is_an_amount)
        }) {
            return Err(Problem::SeveralCurrencies);
        }
        if frame.cut_from.is_none() {
            self.add_zeros(&mut frame.groups, &own, &uniform).await?;
        }

        let mut columns = by.iter().map(|grouping| self.key_column(grouping)).collect::<Result<Vec<_>, _>>()?;
        columns.extend(own.figures.iter().map(|(heading, figure)| {
            let format = match figure.format {
                Format::Money if currency.is_some() => Format::Number,
                _ if figure.own_money && currency.is_none() => Format::Money,
                other => other,
            };
            Column { heading: heading.clone(), format, private: figure.private }
        }));
        let (order, fetched) = (self.order_among(&columns, by.len()), frame.groups.len());
        let mut rows = self.rows_of(&own, std::mem::take(&mut frame.groups), order);
        let adds_up =
            own.figures.first().is_some_and(|(_, figure)| figure.additive) && !frame.overlaps && apart.is_empty();
        let sum = rows.iter().filter_map(|row| row.get(by.len())?.number()).sum::<f64>();
        let sum = (adds_up && frame.cut_from.is_none() && !query.by.is_empty()).then_some(sum);

        sort(&mut rows, order);
        let per: Vec<_> = query.limit_per.iter().filter_map(|per| by.iter().position(|by| by == per)).collect();
        let mut total_rows = frame.cut_from.map_or(rows.len(), |total| total - (fetched - rows.len()));
        let tied = keep_first(&mut rows, query.limit, &per, order);
        if !per.is_empty() {
            total_rows = rows.len();
        }
        let selections: Vec<_> =
            own.plan.aggregates().into_iter().filter_map(|aggregate| aggregate.rows.first()).collect();
        let mut basis = self.basis(&selections, frame.coverage, frame.empty || rows.is_empty())?;
        if query.count_groups {
            let column = Column { heading: Heading::Groups, format: Format::Number, private: false };
            let count =
                rows.iter().map(|row| identity(row, &Vec::from_iter(0..query.by.len()))).collect::<HashSet<_>>().len();
            return Ok(Outcome::new(query, vec![column], vec![vec![Cell::Number(count as f64)]], basis));
        }
        rows.truncate(self.rows);
        rows.drain(..self.offset.min(rows.len()));

        for (nth, value) in uniform.iter().rev() {
            let is_a_unit =
                by[*nth].field().is_some_and(|field| k.fields.values().any(|card| card.unit.as_deref() == Some(field)));
            basis.unit = value.name().filter(|_| is_a_unit).map(str::to_owned).or(basis.unit.take());
            columns.remove(*nth);
            rows.iter_mut().for_each(|row| drop(row.remove(*nth)));
        }
        let mut outcome = Outcome {
            total_rows,
            keys: by.len() - uniform.len(),
            sum,
            tied,
            ..Outcome::new(query, columns, rows, basis)
        };
        if currency == Some(&&Grouping::Company) {
            self.add_currencies(&mut outcome);
        }
        Ok(outcome)
    }

    async fn frame(&self) -> Result<(Columns<'a>, Frame, Uniform), Problem> {
        let own = Columns::of(self, &[])?;
        let mut frame = own.plan.run(self, self.shortcut(&own)).await?;
        let (mut uniform, mut has_gaps) = (Uniform::new(), false);
        for (nth, grouping) in own.plan.by.iter().enumerate().skip(self.query.by.len()) {
            let Some(card) = grouping.field().and_then(|field| self.knowledge().fields.get(field)) else { continue };
            let cells = || frame.groups.iter().filter_map(|(keys, _)| keys.get(nth));
            let values: HashMap<_, _> =
                cells().filter(|cell| **cell != Cell::Empty).map(|cell| (cell.identity(), cell)).collect();
            let is_foreign =
                |cell: &&Cell| card.kind == Kind::Currency && cell.name() != Some(&self.company().currency.code);
            if values.len() <= 1 && !values.values().any(is_foreign) {
                has_gaps |= !values.is_empty() && cells().any(|cell| *cell == Cell::Empty);
                uniform.push((nth, values.into_values().next().cloned().unwrap_or(Cell::Empty)));
            }
        }
        // Rows with no unit, such as a down payment's, belong with the rest.
        if has_gaps {
            let settled: Vec<_> = uniform.iter().map(|(nth, _)| own.plan.by[*nth].clone()).collect();
            let own = Columns::of(self, &settled)?;
            let frame = own.plan.run(self, self.shortcut(&own)).await?;
            return Ok((own, frame, Uniform::new()));
        }
        // Odoo has counted the values of the first key, and each may come in several units.
        let is_a_product =
            |field| self.knowledge().field(self.knowledge().stored_as(field)).is_ok_and(|card| card.template.is_some());
        let has_units = own.plan.by.len() > self.query.by.len() + uniform.len();
        if frame.cut_from.is_some() && has_units && !self.query.by.iter().filter_map(Grouping::field).any(is_a_product)
        {
            frame = own.plan.run(self, Shortcut::NONE).await?;
        }
        Ok((own, frame, uniform))
    }

    fn shortcut(&self, own: &Columns) -> Shortcut {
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
            let is_idle = (hides_zeros || row[..keys] == [Cell::Empty] || row[..query.by.len()] == [Cell::Empty])
                && row[keys..].iter().all(Cell::is_nothing);
            rows.extend((!is_no_one && !is_idle && passed.iter().all(|test| test[nth])).then_some(row));
        }
        rows
    }

    /// The Query of all that the one grouping can be, where the measure says that zeros matter.
    fn everything(&self) -> Option<(&str, Query)> {
        let (k, query) = (self.knowledge(), self.query);
        let term = k.terms.get(query.measures.first()?.term()?)?;
        let [Grouping::Field(field)] = &query.by[..] else { return None };
        if term.by.as_deref() != Some(k.stored_as(field)) {
            return None;
        }
        let mut every = term.every.clone()?;
        every.conditions.extend(query.conditions.iter().cloned());
        (every.measures, every.by) = (vec![crate::query::Measure::Count], query.by.clone());
        let from_above = query.limit.is_some() && query.order.as_ref().is_some_and(|order| order.descending);
        let zero_passes =
            query.having.iter().all(|test| test.with_number().is_none_or(|(is, value)| is.holds(0.0, value)));
        (every.check(k).is_ok() && zero_passes && !from_above && (!query.count_groups || !query.having.is_empty()))
            .then_some((field.as_str(), every))
    }

    /// A product that is out of stock has no stock records, and is the one that people look for.
    async fn add_zeros(&self, groups: &mut Vec<Grouped>, own: &Columns<'_>, uniform: &Uniform) -> Result<(), Problem> {
        let Some((field, every)) = self.everything() else { return Ok(()) };
        let present: HashSet<_> = groups.iter().filter_map(|(keys, _)| keys.first()?.id()).collect();
        let values = self.members(field, &every).await?.values;
        let unit = |nth| uniform.iter().find(|(key, _)| *key == nth).map_or(Cell::Empty, |(_, value)| value.clone());
        for cell in values.into_iter().filter(|cell| cell.id().is_some_and(|id| !present.contains(&id))) {
            groups.push((
                std::iter::once(cell).chain((1..own.plan.by.len()).map(unit)).collect(),
                own.plan.nothing(self),
            ));
        }
        Ok(())
    }

    /// What the first measure says is worth a mention beside it, unless that is nothing.
    async fn asides(&self) -> Result<Vec<(Column, Cell)>, Problem> {
        let (k, query) = (self.knowledge(), self.query);
        let aside = query.measures.first().and_then(|first| k.terms.get(first.term()?)?.aside.clone());
        let Some(aside) = aside.filter(|_| query.having.is_empty() && query.limit.is_none()) else {
            return Ok(Vec::new());
        };
        let own = Query { measures: vec![aside], conditions: query.conditions.clone(), ..Query::of(&query.of) };
        let outcome = Job { query: &own, rows: 1, offset: 0, ..*self }.groups().await?;
        let cells = outcome.columns.into_iter().zip(outcome.rows.into_iter().flatten());
        Ok(cells.filter(|(_, cell)| !cell.is_nothing()).collect())
    }

    /// Says which currency each company's amounts are in.
    fn add_currencies(&self, outcome: &mut Outcome) {
        let company = outcome.columns.iter().position(|column| column.heading == Heading::Grouping(Grouping::Company));
        let heading = Heading::Field("currency".to_owned());
        outcome.columns.insert(outcome.keys, Column { heading, format: Format::Text, private: false });
        for row in &mut outcome.rows {
            let id = company.and_then(|column| row.get(column)?.id());
            let own = self.runner.asker.companies().find(|company| Some(company.id) == id);
            row.insert(outcome.keys, own.map_or(Cell::Empty, |company| Cell::Text(company.currency.code.clone())));
        }
        outcome.keys += 1;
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
