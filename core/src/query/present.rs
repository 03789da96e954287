//! Turns an outcome into what people get: a sentence, a table, a chart and the reading.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::outcome::Heading;
use super::reading::capitalised;
use super::{Asker, Cell, Condition, Currency, Describer, Format, Outcome, Period, Query, Reading, Test};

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
    pub describer: Describer<'a>,
    pub asker: &'a Asker,
    pub query: &'a Query,
    pub outcome: &'a Outcome,
}

impl Presenter<'_> {
    /// `link` gives the address of a record of a model.
    pub fn table(&self, link: impl Fn(&str, i64) -> String) -> Table {
        let Self { describer, query, outcome, .. } = self;
        let cells = |row: &Vec<Cell>| {
            row.iter().zip(&outcome.columns).map(|(cell, c)| describer.locale.json(cell, c.format)).collect()
        };
        let order_by = |heading: &Heading| match heading {
            Heading::Field(field) => Some(field.clone()),
            Heading::Grouping(grouping) if query.by.contains(grouping) => Some(grouping.to_string()),
            Heading::Measure(measure) if query.measures.contains(measure) => Some(measure.to_string()),
            Heading::During(measure, period) if query.when.as_ref() == Some(period) => Some(measure.to_string()),
            Heading::Change => Some(super::Order::CHANGE.to_owned()),
            _ => None,
        };
        Table {
            columns: outcome.columns.iter().map(|column| describer.heading(query, &column.heading)).collect(),
            rows: outcome.rows.iter().map(cells).collect(),
            total_rows: outcome.total_rows,
            formats: outcome.columns.iter().map(|column| column.format).collect(),
            currency: outcome.basis.company.currency.clone(),
            links: outcome.records.iter().flat_map(|(model, ids)| ids.iter().map(|id| link(model, *id))).collect(),
            order_by: outcome.columns.iter().map(|column| order_by(&column.heading)).collect(),
        }
    }

    pub fn answer(&self, link: impl Fn(&str, i64) -> String) -> Answer {
        let Self { describer, query, outcome, .. } = self;
        let (reading, table) = (describer.reading(query, outcome, self.asker), self.table(link));
        let title = self.title();
        let mut sentence = format!("{title}: {}.", self.findings());
        if outcome.tied > 0 {
            sentence = format!("{sentence} {}", describer.say("tied", &[("n", &outcome.tied.to_string())]));
        }
        let term = query.measures.first().and_then(|measure| describer.knowledge.terms.get(measure.term()?));
        if let Some(why) = term.and_then(|term| term.if_none.as_ref()).filter(|_| outcome.basis.empty) {
            sentence = format!("{sentence} {}.", describer.text(why));
        }
        if let Some(scope) = &reading.scope {
            sentence = format!("{sentence} {}.", capitalised(scope));
        }
        Answer { sentence, chart: self.chart(title), table, reading }
    }

    fn title(&self) -> String {
        let (k, basis) = (self.describer.knowledge, &self.outcome.basis);
        let balance =
            self.query.measures.iter().filter_map(|measure| k.terms.get(measure.term()?)).any(|term| term.balance);
        let timeless = basis.period == Period::All && (balance || basis.date_field.is_none() || self.is_fact());
        capitalised(&self.describer.title_for(self.query, (!timeless).then_some(&basis.period)))
    }

    fn is_fact(&self) -> bool {
        let key = self.describer.knowledge.subjects.get(&self.query.of).map(|subject| &subject.key);
        let names_it =
            |condition: &Condition| matches!(condition, Condition::Field(field, Test::OneOf(_)) if Some(field) == key);
        let is_named = self.query.is_list() && self.query.conditions.iter().any(names_it);
        (!self.query.show.is_empty() || is_named) && self.outcome.rows.len() == 1
    }

    fn findings(&self) -> String {
        let Self { describer, query, outcome, .. } = self;
        let count = describer.locale.number(outcome.total_rows as f64);
        let cut = outcome.total_rows > outcome.rows.len();
        match &outcome.rows[..] {
            [] => describer.say("nothing_found", &[]),
            [row] if self.is_fact() && !cut => {
                self.labelled(row, usize::from(row.len() > 1 && !query.conditions.is_empty()))
            }
            [row] if outcome.records.is_none() && outcome.keys == 0 => self.labelled(row, 0),
            rows if outcome.records.is_some() && query.limit.is_none() && rows.len() > NAMED_ROWS => match cut {
                true => describer.say("found_first", &[("m", &count), ("n", &rows.len().to_string())]),
                false => describer.say("found", &[("m", &count)]),
            },
            rows => {
                let mut named: Vec<_> = rows.iter().take(NAMED_ROWS).map(|row| self.row(row)).collect();
                if rows.len() > NAMED_ROWS {
                    named.push(describer.say("n_more", &[("n", &(rows.len() - NAMED_ROWS).to_string())]));
                }
                let sum = outcome
                    .sum
                    .zip(outcome.columns.get(outcome.keys))
                    .filter(|_| query.limit.is_none() && rows.len() > 1);
                let sum = sum.map(|(sum, column)| {
                    describer.say("in_all", &[("x", &describer.locale.figure(sum, column.format))])
                });
                let asides: Vec<_> = cut.then(|| describer.n_of_m(outcome)).into_iter().chain(sum).collect();
                if asides.is_empty() {
                    named.join("; ")
                } else {
                    format!("{} ({})", named.join("; "), asides.join(", "))
                }
            }
        }
    }

    /// The cells of a single row from `skip` on, each after its heading unless the title gave it.
    fn labelled(&self, row: &[Cell], skip: usize) -> String {
        let bare = row.len() == 1;
        let parts = row.iter().zip(&self.outcome.columns).skip(skip).map(|(cell, column)| {
            let value = self.describer.locale.cell(cell, column.format);
            if bare { value } else { format!("{} {value}", self.describer.heading(self.query, &column.heading)) }
        });
        parts.collect::<Vec<_>>().join("; ")
    }

    /// What names a row, and the figure that it is there for.
    fn row(&self, row: &[Cell]) -> String {
        let (outcome, locale) = (self.outcome, self.describer.locale);
        let written = |index: usize| Some(locale.cell(row.get(index)?, outcome.columns.get(index)?.format));
        let name = (0..outcome.keys.max(1)).filter_map(written).collect::<Vec<_>>().join(", ");
        let ordered = self.query.order.as_ref().map(|order| order.by.as_str());
        let figure = match outcome.records {
            Some(_) => outcome.columns.iter().position(|column| ordered.is_some() && column.field() == ordered),
            None => Some(outcome.keys),
        };
        figure.filter(|index| *index > 0).and_then(written).map_or(name.clone(), |figure| format!("{name} – {figure}"))
    }

    fn chart(&self, title: String) -> Option<Chart> {
        let outcome = self.outcome;
        let [key, first, ..] = &outcome.columns[..] else { return None };
        let over_time = key.format == Format::Date && self.query.order.is_none();
        if outcome.keys != 1
            || first.format == Format::Date
            || outcome.rows.len() < 2
            || (!over_time && outcome.rows.len() > MAX_BARS)
        {
            return None;
        }
        let y = if matches!(first.heading, Heading::During(..)) { vec![1, 2] } else { vec![1] };
        Some(Chart { kind: if over_time { ChartKind::Line } else { ChartKind::Bar }, title, x: 0, y })
    }
}
