//! Forecasts and patterns, computed from the totals of ordinary Queries and so within the asker's rights.
//!
//! | Job | Modules |
//! | --- | --- |
//! | say what is wanted | `study`, which `language::study` reads from words |
//! | fetch, and put into words | `forecast`, `cash`, `stock`, `busy`, `baskets`, `fading`, `chain`, `change`, `briefing` |
//! | the arithmetic, free of Odoo | `smoothing`, `chance` |
//!
//! Their words, and the wording of their methods, are in `knowledge/insights.yaml`.

mod baskets;
mod briefing;
mod busy;
mod cash;
mod chain;
mod chance;
mod change;
mod fading;
mod forecast;
mod request;
mod smoothing;
mod stock;

use std::collections::HashMap;

use futures_util::FutureExt;
use jiff::civil::Date;

pub use request::{Insight, InsightRequest};

use crate::knowledge::InsightCard;
use crate::query::{
    Cell, Chart, ChartKind, Condition, Describer, Format, Grouping, MAX_COMBINED, Measure, PAGE, Period, Problem,
    Query, QueryResult, Reading, Runner, Table, Test, Unit, Value, capitalised,
};

/// Rows that a sentence names before it leaves the rest to the table.
const NAMED: usize = 3;

#[derive(Debug, Default)]
pub struct Report {
    pub sentence: String,
    /// None if the history is too thin, which the sentence then says.
    pub tables: Vec<(Table, Reading)>,
    pub chart: Option<Chart>,
}

/// One study on its way to a report.
struct Analyst<'a> {
    runner: Runner<'a>,
    words: Describer<'a>,
    request: &'a InsightRequest,
    card: &'a InsightCard,
}

type Rows = Vec<Vec<Cell>>;

impl InsightRequest {
    pub async fn run(&self, runner: Runner<'_>, language: &str) -> Result<Report, Problem> {
        let (k, base_query) = (runner.knowledge, self.base_query(runner.knowledge)?);
        let words = Describer::new(k, language, runner.asker, Some(&base_query), runner.today);
        let analyst = Analyst { runner, words, request: self, card: k.insight(self.insight)? };
        let mut report = match self.insight {
            Insight::Forecast => analyst.forecast().boxed(),
            Insight::RunOut => analyst.run_out().boxed(),
            Insight::CashOutlook => analyst.cash_outlook().boxed(),
            Insight::BusyWeekdays => analyst.busy_weekdays().boxed(),
            Insight::BusyMonths => analyst.busy_months().boxed(),
            Insight::BoughtTogether => analyst.bought_together().boxed(),
            Insight::FadingCustomers | Insight::FadingVendors => analyst.fading().boxed(),
            Insight::DeadStock => analyst.dead_stock().boxed(),
            Insight::UnderRestocked => analyst.under_restocked().boxed(),
            Insight::SupplyChain => analyst.supply_chain().boxed(),
            Insight::WhyChange => analyst.why_change().boxed(),
            Insight::Briefing => analyst.briefing().boxed(),
        }
        .await?;
        let title = self.title(&words)?;
        let scope = report.tables.iter().find_map(|(_, reading)| reading.scope.as_deref());
        let scope = scope.map(|scope| format!(" {}.", capitalised(scope))).unwrap_or_default();
        report.sentence = format!("{title}: {}{scope}", report.sentence);
        report.chart = report.chart.map(|chart| Chart { title, ..chart });
        Ok(report)
    }
}

impl Analyst<'_> {
    /// Totals under the study's conditions. The first of `measures` is of the glossary, and gives the subject.
    fn query(&self, measures: &[&str], by: &[&str], when: Option<Period>) -> Result<Query, Problem> {
        let subject = &self.runner.knowledge.measure(measures.first().unwrap_or(&""))?.of;
        Ok(Query {
            measures: measures
                .iter()
                .map(|text| text.parse::<Measure>())
                .collect::<Result<_, _>>()
                .map_err(Problem::invalid)?,
            by: by.iter().map(|text| text.parse::<Grouping>()).collect::<Result<_, _>>().map_err(Problem::invalid)?,
            conditions: self.request.conditions.clone(),
            company: self.request.company.clone(),
            when,
            ..Query::of(subject)
        })
    }

    fn measure(&self) -> &str {
        self.request.measure.as_deref().unwrap_or(&self.card.measure)
    }

    /// Every row that has records, with the Query's own groupings and no others.
    async fn fetch(&self, query: Result<Query, Problem>) -> Result<QueryResult, Problem> {
        let mut result = self.runner.window(&query?, 0, MAX_COMBINED).boxed().await?;
        if result.total_rows > result.rows.len() {
            return Err(Problem::TooLarge);
        }
        let (by, keys) = (&result.query.by, result.keys);
        // Each product has one unit, so its column says nothing more.
        if keys > by.len()
            && !by.iter().filter_map(Grouping::field).any(|field| ["product", "variant"].contains(&field))
        {
            return Err(Problem::SeveralUnits);
        }
        if by.iter().any(Grouping::is_of_the_period) {
            result.rows.retain(|row| !row[keys..].iter().all(Cell::is_nothing));
        }
        result.columns.drain(by.len()..keys);
        result.rows.iter_mut().for_each(|row| drop(row.drain(by.len()..keys)));
        result.keys = by.len();
        Ok(result)
    }

    /// For what is held against stock or cash, where a part of the records would give a wrong answer.
    async fn fetch_whole(&self, query: Result<Query, Problem>) -> Result<QueryResult, Problem> {
        let result = self.fetch(query).await?;
        result.basis.partial.clone().map_or(Ok(result), |subject| Err(Problem::PartialAccess(subject)))
    }

    /// The study's period, or else so many days up to today.
    fn period_or(&self, days: i32) -> Period {
        self.request.when.clone().unwrap_or(Period::Rolling(Unit::Day, -days))
    }

    /// Whether the study's conditions on `field` let a record through, and the query without them.
    fn focus(&self, field: &str, query: &mut Query) -> Result<impl Fn(&Cell) -> bool + use<>, Problem> {
        let mut named = Vec::new();
        for condition in query.conditions.extract_if(.., |condition| condition.fields().contains(&field)) {
            let Condition::Field(_, Test::OneOf(values)) = condition else {
                return Err(Problem::invalid(format!("here `{field}` takes only names")));
            };
            named.extend(values);
        }
        let names = |value: &Value, cell: &Cell| match value {
            Value::Template { template } => {
                cell.name().is_some_and(|name| name.contains(&format!("{} (", template.name)))
            }
            _ => value.id().is_some() && value.id() == cell.id(),
        };
        Ok(move |cell: &Cell| named.is_empty() || named.iter().any(|value| names(value, cell)))
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.words.say(key, values)
    }

    fn number(&self, number: f64) -> String {
        self.words.locale.number(number)
    }

    fn declined(&self, key: &str, least: usize) -> Result<Report, Problem> {
        Ok(Report { sentence: self.say(key, &[("n", &least.to_string())]), ..Report::default() })
    }

    /// Each column is named by a message of the pack, or else by an entry of the glossary. `basis` gives the reading.
    fn table(&self, basis: &QueryResult, columns: &[(&str, Format)], rows: &[Vec<Cell>]) -> (Table, Reading) {
        let locale = self.words.locale;
        let heading =
            |id: &str| capitalised(&locale.pack.messages.get(id).cloned().unwrap_or_else(|| self.words.label(id)));
        let cells =
            |row: &Vec<Cell>| row.iter().zip(columns).map(|(cell, (_, format))| locale.json(cell, *format)).collect();
        let shown = rows.len().min(self.request.limit.unwrap_or(PAGE));
        let table = Table {
            columns: columns.iter().map(|(id, _)| heading(id)).collect(),
            rows: rows[..shown].iter().map(cells).collect(),
            total_rows: shown,
            formats: columns.iter().map(|(_, format)| *format).collect(),
            currency: locale.currency.clone(),
            links: Vec::new(),
            order_by: Vec::new(),
        };
        let mut reading = self.words.reading(basis, self.runner.asker);
        reading.definition = self.words.text(&self.card.method);
        reading.text = format!("{} · {}", reading.definition, reading.text);
        if shown < rows.len() {
            reading.add_note(
                &self.say("n_of_m", &[("n", &self.number(shown as f64)), ("m", &self.number(rows.len() as f64))]),
            );
        }
        (table, reading)
    }

    /// The first rows, each as the message `key` with its cells for `{0}`, `{1}` and so on.
    fn naming(&self, key: &str, table: &Table) -> String {
        let one = |row: &Vec<serde_json::Value>| {
            let cells = row.iter().zip(&table.formats).enumerate();
            let cells: Vec<_> = cells
                .map(|(nth, (cell, format))| (nth.to_string(), self.words.locale.written(cell, *format)))
                .collect();
            self.say(key, &cells.iter().map(|(nth, cell)| (nth.as_str(), cell.as_str())).collect::<Vec<_>>())
        };
        let more =
            table.rows.len().checked_sub(NAMED + 1).map(|more| self.say("n_more", &[("n", &(more + 1).to_string())]));
        table.rows.iter().take(NAMED).map(one).chain(more).collect::<Vec<_>>().join("; ")
    }

    /// A report of one table. Without rows, the sentence is the message `{key}_none`.
    fn listing(&self, key: &str, table: (Table, Reading)) -> Report {
        let sentence = match table.0.rows.is_empty() {
            true => self.say(&format!("{key}_none"), &[]),
            false => format!("{}.", self.naming(key, &table.0)),
        };
        Report { sentence, tables: vec![table], chart: None }
    }
}

fn chart(kind: ChartKind, y: &[usize]) -> Option<Chart> {
    Some(Chart { kind, title: String::new(), x: 0, y: y.to_vec() })
}

fn bars_if_few(rows: &Rows) -> Option<Chart> {
    chart(ChartKind::Bar, &[1]).filter(|_| (2..=crate::query::MAX_BARS).contains(&rows.len()))
}

/// Zero where there is none.
fn figure(row: &[Cell], column: usize) -> f64 {
    row.get(column).and_then(Cell::number).unwrap_or(0.0)
}

fn day(row: &[Cell], column: usize) -> Option<Date> {
    row.get(column)?.day()
}

fn day_cell(day: Option<Date>) -> Cell {
    day.map_or(Cell::Empty, |day| Cell::Date(Unit::Day, day))
}

/// To a tenth, since an estimate is no finer.
fn rough(number: f64) -> Cell {
    Cell::Number((number * 10.0).round() / 10.0)
}

/// More digits would claim what an outlook cannot know.
fn three_digits(value: f64) -> f64 {
    let unit = 10f64.powf(value.abs().max(1.0).log10().floor() - 2.0);
    (value / unit).round() * unit
}

/// By the record in their first cell.
fn by_record(result: &QueryResult) -> HashMap<i64, &[Cell]> {
    result.rows.iter().filter_map(|row| Some((row.first()?.id()?, &row[..]))).collect()
}

fn descending(rows: &mut Rows, column: usize) {
    rows.sort_by(|a, b| figure(b, column).total_cmp(&figure(a, column)));
}

/// One column of totals by `unit`, with a zero for each unit that has none, from the first that has any up to `end`.
fn series(result: &QueryResult, column: usize, unit: Unit, end: Date) -> Vec<(Date, f64)> {
    let known: HashMap<_, _> = result.rows.iter().filter_map(|row| Some((day(row, 0)?, figure(row, column)))).collect();
    let units = std::iter::successors(known.keys().min().copied(), |start| unit.shift(*start, 1));
    units.take_while(|start| *start < end).map(|start| (start, known.get(&start).copied().unwrap_or(0.0))).collect()
}
