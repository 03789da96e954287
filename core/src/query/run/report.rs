//! Runs a named report: its own Query, with the asker's conditions, period and groupings.

use super::{Job, MAX_COMBINED};
use crate::knowledge::{Knowledge, MeasureCard, Report};
use crate::query::result::{Heading, Layout};
use crate::query::{Cell, Column, Condition, Format, Measure, Period, Problem, Query, QueryResult, Test};

/// More columns than this cannot be read.
const MAX_STATEMENT_GROUPS: usize = 36;

impl Query {
    /// The report that is its one measure.
    pub fn report<'k>(&self, k: &'k Knowledge) -> Option<(&'k MeasureCard, &'k Report)> {
        let [Measure::Term(id)] = &self.measures[..] else { return None };
        let term = k.measures.get(id).filter(|_| !self.definitions.contains_key(id))?;
        Some((term, term.report.as_ref()?))
    }
}

impl Job<'_> {
    pub(super) async fn report(&self, term: &MeasureCard, report: &Report) -> Result<QueryResult, Problem> {
        let (asked, own) = (self.query, &report.query);
        let names = |field: &String| {
            asked
                .conditions
                .iter()
                .any(|c| matches!(c, Condition::Field(own, Test::OneOf(values)) if own == field && values.len() == 1))
        };
        if let Some(field) = report.needs.first().filter(|_| !report.needs.iter().any(names)) {
            return Err(Problem::NeedsName(field.clone()));
        }
        let is_reshaped =
            asked.limit.is_some() || asked.order.is_some() || !asked.having.is_empty() || asked.count_groups;
        if is_reshaped
            || asked.share
            || !asked.part.is_empty()
            || report.balance.is_some() && (!asked.by.is_empty() || asked.versus.is_some())
        {
            let id = &term.origin.id;
            return Err(Problem::invalid(format!(
                "`{id}` is a report; to rank or filter its figures, ask for them as measures"
            )));
        }
        let mut query = Query {
            by: asked.by.iter().filter(|by| !own.by.contains(by)).chain(&own.by).cloned().collect(),
            conditions: [&own.conditions[..], &asked.conditions].concat(),
            with: [&own.with[..], &asked.with].concat(),
            when: asked.when.clone().or(own.when.clone()),
            on: asked.on.clone().or(own.on.clone()),
            versus: asked.versus.clone(),
            ..own.clone()
        };
        let mut result = match self.all_of(report, &query).await {
            Err(Problem::NoChoice(_) | Problem::NoField(_) | Problem::NotStored(_)) if !report.detail.is_empty() => {
                query.measures.retain(|measure| !report.detail.contains(&measure.to_string()));
                query.show.retain(|field| !report.detail.contains(field));
                self.all_of(report, &query).await
            }
            result => result,
        }?;
        if let Some(balance) = &report.balance {
            self.run_on(balance, &query, &mut result).await?;
        } else if report.as_lines {
            self.turn_into_lines(&query, &mut result)?;
        }
        if report.closes && query.versus.is_none() {
            let closing = result.rows.iter().filter_map(|row| row.last()?.number()).sum();
            (result.layout, result.sum) = (Layout::Balances, result.sum.and(Some(closing)));
        }
        if result.layout != Layout::Table {
            result.total_rows = result.rows.len();
            result.rows.truncate(self.rows);
            result.rows.drain(..self.offset.min(result.rows.len()));
        }
        Ok(QueryResult { query: asked.clone(), ..result })
    }

    /// All its rows if the report goes on to work with them, and else those that are wanted.
    async fn all_of(&self, report: &Report, query: &Query) -> Result<QueryResult, Problem> {
        query.check(self.knowledge())?;
        let job = Job { query, subject: self.knowledge().subject(&query.of)?, ..*self };
        let is_whole = report.as_lines || report.balance.is_some() || report.closes && query.versus.is_none();
        let result = if is_whole { Job { rows: MAX_COMBINED, offset: 0, ..job } } else { job }.run().await?;
        if is_whole && result.total_rows > result.rows.len() { Err(Problem::TooLarge) } else { Ok(result) }
    }

    /// Puts the opening balance before the rows, and after each what the balance then is. Their last two figures are
    /// what came in and what went out.
    async fn run_on(&self, balance: &Measure, query: &Query, result: &mut QueryResult) -> Result<(), Problem> {
        let k = self.knowledge();
        let term = k.measure(balance.term().unwrap_or_default())?;
        let mut sum = 0.0;
        if let Some(eve) = result.basis.dates.from.and_then(|from| from.yesterday().ok()) {
            let (measures, when) = (vec![balance.clone()], Some(Period::days(None, Some(eve))));
            let before = Query { measures, when, conditions: query.conditions.clone(), ..Query::of(&term.of) };
            let before =
                Job { query: &before, subject: k.subject(&term.of)?, rows: 2, offset: 0, ..*self }.run().await?;
            let [row] = &before.rows[..] else { return Err(Problem::SeveralCurrencies) };
            sum = row.last().and_then(Cell::number).unwrap_or(0.0);
        }
        let mut opening = vec![Cell::Empty; result.columns.len()];
        opening.push(Cell::Number(sum));
        opening.splice(1..2, [Cell::Message("opening_balance".to_owned())]);
        for row in &mut result.rows {
            if let [.., came_in, went_out] = &row[..] {
                sum += came_in.number().unwrap_or(0.0) - went_out.number().unwrap_or(0.0);
            }
            row.push(Cell::Number(sum));
        }
        result.rows.insert(0, opening);
        let format = result.columns.last().map_or(Format::Number, |column| column.format);
        result.columns.push(Column { heading: Heading::Measure(balance.clone()), format, private: false });
        (result.layout, result.sum) = (Layout::Ledger, Some(sum));
        Ok(())
    }

    /// Each measure becomes a row, and each group a column.
    fn turn_into_lines(&self, query: &Query, result: &mut QueryResult) -> Result<(), Problem> {
        if result.rows.len() > MAX_STATEMENT_GROUPS {
            return Err(Problem::invalid(format!("a statement has at most {MAX_STATEMENT_GROUPS} columns")));
        }
        let (keys, groups) = (result.keys, std::mem::take(&mut result.rows));
        let each = (result.columns.len() - keys) / query.measures.len().max(1);
        let mut columns = vec![Column { heading: Heading::Line, format: Format::Text, private: false }];
        for (group, column) in
            groups.iter().flat_map(|group| result.columns[keys..keys + each].iter().map(move |own| (group, own)))
        {
            let said = (each > 1).then(|| Box::new(column.heading.clone()));
            columns.push(Column { heading: Heading::Group(group[..keys].to_vec(), said), ..column.clone() });
        }
        for (nth, measure) in query.measures.iter().enumerate() {
            let label =
                Cell::Label(Box::new(self.knowledge().measure(measure.term().unwrap_or_default())?.label.clone()));
            let cells = groups.iter().flat_map(|group| group.iter().skip(keys + nth * each).take(each).cloned());
            result.rows.push(std::iter::once(label).chain(cells).collect());
        }
        (result.columns, result.keys, result.layout, result.sum) = (columns, 1, Layout::Statement, None);
        Ok(())
    }
}
