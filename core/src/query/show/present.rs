//! Turns an outcome into what people get: a sentence, a table, a chart and the reading.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::{Describer, Locale, Reading, capitalised};
use crate::query::result::{Heading, Layout, Time};
use crate::query::{Asker, Cell, Condition, Currency, Format, Measure, Order, Period, Query, QueryResult, Test};

/// More bars than this cannot be read.
pub(crate) const MAX_BARS: usize = 30;
/// Rows that a sentence names before it leaves the rest to the table.
const NAMED_ROWS: usize = 3;

#[derive(Debug, Clone)]
pub struct Answer {
    pub sentence: String,
    pub table: Table,
    pub chart: Option<Chart>,
    pub reading: Reading,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Table {
    pub columns: Vec<String>,
    /// Numbers as numbers, percentages from 0 to 100, days as `2026-03-31`, months as `2026-03`.
    #[schema(value_type = Vec<Vec<Value>>)]
    pub rows: Vec<Vec<Json>>,
    /// How many rows there are in all; `rows` may hold only the first.
    pub total_rows: usize,
    /// One for each column.
    pub formats: Vec<Format>,
    pub currency: Currency,
    /// For a list of records, each row's address in Odoo.
    pub links: Vec<String>,
    /// For each column, what a Query's `order.by` calls it, if it can be ordered by.
    #[serde(default)]
    pub order_by: Vec<Option<String>>,
}

/// How to draw the first table.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Chart {
    pub kind: ChartKind,
    pub title: String,
    /// The index of the column that holds the labels.
    pub x: usize,
    /// The indexes of the columns that hold the series. A line with four is a forecast: actual, expected, low and high.
    pub y: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChartKind {
    Line,
    Bar,
}

pub struct Presenter<'a> {
    describer: Describer<'a>,
    asker: &'a Asker,
    query: &'a Query,
    result: &'a QueryResult,
}

impl<'a> Presenter<'a> {
    pub fn new(describer: Describer<'a>, asker: &'a Asker, result: &'a QueryResult) -> Self {
        let currency = result.basis.currency.as_ref().unwrap_or(describer.locale.currency);
        let describer = Describer { locale: Locale { currency, ..describer.locale }, ..describer };
        Self { describer, asker, query: &result.query, result }
    }

    /// `link` gives the address of a record of a model.
    pub fn table(&self, link: impl Fn(&str, i64) -> String) -> Table {
        let Self { describer, query, result, .. } = self;
        let cells = |row: &Vec<Cell>| {
            row.iter().zip(&result.columns).map(|(cell, c)| describer.locale.json(cell, c.format)).collect()
        };
        let order_by = |heading: &Heading| match heading {
            _ if query.report(describer.knowledge).is_some() => None,
            Heading::Field(field) if query.is_list() => Some(field.clone()),
            Heading::Grouping(grouping) if query.by.contains(grouping) => Some(grouping.to_string()),
            Heading::Measure(measure) if query.measures.contains(measure) => Some(measure.to_string()),
            Heading::During(measure, period) if query.when.as_ref() == Some(period) => Some(measure.to_string()),
            Heading::Change => Some(Order::CHANGE.to_owned()),
            Heading::Growth => Some(Order::GROWTH.to_owned()),
            _ => None,
        };
        Table {
            columns: result.columns.iter().map(|column| describer.heading(query, &column.heading)).collect(),
            rows: result.rows.iter().map(cells).collect(),
            total_rows: result.total_rows,
            formats: result.columns.iter().map(|column| column.format).collect(),
            currency: describer.locale.currency.clone(),
            links: result.records.iter().flat_map(|(model, ids)| ids.iter().map(|id| link(model, *id))).collect(),
            order_by: result.columns.iter().map(|column| order_by(&column.heading)).collect(),
        }
    }

    pub fn answer(&self, link: impl Fn(&str, i64) -> String) -> Answer {
        let Self { describer, query, result, .. } = self;
        let (reading, table) = (describer.reading(result, self.asker), self.table(link));
        let title = self.title();
        let mut sentence = format!("{title}: {}.", self.findings());
        if result.tied > 0 {
            sentence = format!("{sentence} {}", describer.say("tied", &[("n", &result.tied.to_string())]));
        }
        let term = query.measures.first().and_then(|measure| describer.knowledge.measures.get(measure.term()?));
        if let Some(why) = term.and_then(|term| term.if_none.as_ref()).filter(|_| result.basis.empty) {
            sentence = format!("{sentence} {}.", describer.text(why));
        }
        for (column, cell) in &result.asides {
            let figure = describer.locale.cell(cell, column.format);
            sentence = format!("{sentence} {}: {figure}.", describer.heading(query, &column.heading));
        }
        if let Some(scope) = &reading.scope {
            sentence = format!("{sentence} {}.", capitalised(scope));
        }
        Answer { sentence, chart: self.chart(title), table, reading }
    }

    fn title(&self) -> String {
        let (Self { describer, query, .. }, basis) = (self, &self.result.basis);
        let as_of = |time: &Time| match time {
            Time::AsOf(day) => Some(describer.say("as_of", &[("day", &describer.locale.day(*day))])),
            _ => None,
        };
        let has_other_periods = query.definitions.values().any(|own| own.when.is_some());
        let periods = match basis.times.iter().map(as_of).collect::<Option<Vec<_>>>() {
            Some(days) if basis.period != Period::All && days.len() == 1 + usize::from(query.versus.is_some()) => days,
            _ if basis.period == Period::All && (!basis.is_of_events() || self.is_fact() || has_other_periods) => {
                Vec::new()
            }
            _ => [&basis.period]
                .into_iter()
                .chain(&query.versus)
                .map(|own| describer.locale.period(own, describer.calendar))
                .collect(),
        };
        capitalised(&describer.title_for(query, periods))
    }

    fn is_fact(&self) -> bool {
        let key = self.describer.knowledge.subjects.get(&self.query.of).map(|subject| &subject.key);
        let names_it =
            |condition: &Condition| matches!(condition, Condition::Field(field, Test::OneOf(_)) if Some(field) == key);
        let is_named = self.query.is_list() && self.query.conditions.iter().any(names_it);
        (!self.query.show.is_empty() || is_named) && self.result.rows.len() == 1
    }

    fn findings(&self) -> String {
        let Self { describer, query, result, .. } = self;
        let count = describer.locale.number(result.total_rows as f64);
        let cut = result.total_rows > result.rows.len();
        match &result.rows[..] {
            [] => describer.say("nothing_found", &[]),
            [.., last] if result.layout == Layout::Statement && last.len() > 2 => {
                let (named, others) = last.split_at(last.len().min(NAMED_ROWS + 2));
                let more = (!others.is_empty()).then(|| describer.say("n_more", &[("n", &others.len().to_string())]));
                let figures = Vec::from_iter([self.labelled(named, 1)].into_iter().chain(more)).join("; ");
                format!("{} – {figures}", describer.locale.cell(&last[0], Format::Text))
            }
            rows if result.layout == Layout::Statement => {
                Vec::from_iter(rows[rows.len().saturating_sub(NAMED_ROWS)..].iter().map(|row| self.row(row))).join("; ")
            }
            [opening, ..] if result.layout == Layout::Ledger => {
                let written = |row: &Vec<Cell>| Some(describer.locale.cell(row.last()?, result.columns.last()?.format));
                let (opening, closing) = (written(opening).unwrap_or_default(), result.sum.unwrap_or_default());
                let closing = written(&vec![Cell::Number(closing)]).unwrap_or_default();
                let entries = describer.locale.number(result.total_rows.saturating_sub(1) as f64);
                describer.say("ledger", &[("opening", &opening), ("n", &entries), ("closing", &closing)])
            }
            [row] if self.is_fact() && !cut => {
                self.labelled(row, usize::from(row.len() > 1 && !query.conditions.is_empty()))
            }
            [row] if result.records.is_none() && result.keys == 0 => self.labelled(row, 0) + &self.unit(),
            rows if result.records.is_some() && query.limit.is_none() && rows.len() > NAMED_ROWS => match cut {
                true => describer.say("found_first", &[("m", &count), ("n", &rows.len().to_string())]),
                false => describer.say("found", &[("m", &count)]),
            },
            rows => {
                let mut named: Vec<_> = rows.iter().take(NAMED_ROWS).map(|row| self.row(row)).collect();
                if rows.len() > NAMED_ROWS {
                    named.push(describer.say("n_more", &[("n", &(rows.len() - NAMED_ROWS).to_string())]));
                }
                let is_of_the_told = result.layout == Layout::Balances || self.told_column() == Some(result.keys);
                let sum = result
                    .sum
                    .zip(result.columns.get(result.keys))
                    .filter(|_| query.limit.is_none() && rows.len() > 1 && is_of_the_told);
                let sum = sum.map(|(sum, column)| {
                    describer.say("in_all", &[("x", &describer.locale.figure(sum, column.format))])
                });
                let asides: Vec<_> = cut.then(|| describer.n_of_m(result)).into_iter().chain(sum).collect();
                if asides.is_empty() {
                    named.join("; ")
                } else {
                    format!("{} ({})", named.join("; "), asides.join(", "))
                }
            }
        }
    }

    /// What follows a single quantity.
    fn unit(&self) -> String {
        let is_plain =
            matches!(self.query.measures[..], [Measure::Term(_) | Measure::Sum(_)]) && self.result.columns.len() == 1;
        let is_a_quantity = self.query.measures.iter().any(|own| self.describer.knowledge.summed_field(own).is_some());
        self.result.basis.unit.iter().filter(|_| is_plain && is_a_quantity).map(|unit| format!(" {unit}")).collect()
    }

    /// The cells of a single row from `skip` on, each after its heading unless the title gave it.
    fn labelled(&self, row: &[Cell], skip: usize) -> String {
        let bare = row.len() == 1;
        let parts = row.iter().zip(&self.result.columns).skip(skip).map(|(cell, column)| {
            let value = self.describer.locale.cell(cell, column.format);
            if bare { value } else { format!("{} {value}", self.describer.heading(self.query, &column.heading)) }
        });
        parts.collect::<Vec<_>>().join("; ")
    }

    /// What names a row, and the figure that it is there for.
    fn row(&self, row: &[Cell]) -> String {
        let (result, locale) = (self.result, self.describer.locale);
        let written = |index: usize| Some(locale.cell(row.get(index)?, result.columns.get(index)?.format));
        let name = (0..result.keys.max(1)).filter_map(written).collect::<Vec<_>>().join(", ");
        let Some((index, figure)) = self.told_column().and_then(|index| Some((index, written(index)?))) else {
            return name;
        };
        match result.columns.get(index).filter(|_| self.query.measures.len() > 1) {
            Some(column) => format!("{name} – {} {figure}", self.describer.heading(self.query, &column.heading)),
            None => format!("{name} – {figure}"),
        }
    }

    /// The column whose figures the sentence gives: the one that the rows are ranked by, or else the first.
    fn told_column(&self) -> Option<usize> {
        let (result, order) = (self.result, self.query.order.as_ref());
        let column = match result.records {
            Some(_) => order.and_then(|order| result.columns.iter().position(|own| own.field() == Some(&order.by))),
            None if result.layout == Layout::Balances => result.columns.len().checked_sub(1),
            None => {
                let is_ranked_by = |heading: &Heading| match (heading, order) {
                    (Heading::Measure(measure), Some(order)) => order.is_by(measure),
                    _ => false,
                };
                result.columns.iter().position(|column| is_ranked_by(&column.heading)).or(Some(result.keys))
            }
        };
        column.filter(|index| *index > 0)
    }

    fn chart(&self, title: String) -> Option<Chart> {
        let result = self.result;
        let [key, first, ..] = &result.columns[..] else { return None };
        let over_time = key.format == Format::Date && self.query.order.is_none();
        if result.keys != 1
            || result.layout != Layout::Table
            || first.format == Format::Date
            || result.rows.len() < 2
            || (!over_time && result.rows.len() > MAX_BARS)
        {
            return None;
        }
        let y = if matches!(first.heading, Heading::During(..)) { vec![1, 2] } else { vec![1] };
        Some(Chart { kind: if over_time { ChartKind::Line } else { ChartKind::Bar }, title, x: 0, y })
    }
}
