//! Who and what accounts for the difference between two periods. Each table adds up to it.

use futures_util::future::try_join_all;

use super::{Analyst, Report, Rows, chart, figure};
use crate::query::{Cell, ChartKind, Format, Period, Problem, Query, QueryResult, Unit};

const LEADING: usize = 5;

impl Analyst<'_> {
    /// A period that is still running is held against as many days of the one before.
    pub(super) fn with_the_one_before(
        &self,
        when: Period,
        versus: Option<Period>,
    ) -> Result<(Period, Period), Problem> {
        let calendar = self.words.calendar;
        let running = |unit: &Unit| when.dates(calendar) == Period::Relative(*unit, 0).dates(calendar);
        let unit = [Unit::Week, Unit::Month, Unit::Quarter, Unit::Half, Unit::Year, Unit::FiscalYear]
            .into_iter()
            .find(running);
        let is_the_one_before = |versus: &Period| {
            when.previous(calendar).and_then(|before| before.dates(calendar)) == versus.dates(calendar)
        };
        let (when, versus) = match unit.filter(|_| versus.as_ref().is_none_or(is_the_one_before)) {
            Some(unit) => (Period::ToDate(unit), None),
            None => (when, versus),
        };
        versus.or_else(|| when.previous(calendar)).map(|versus| (when, versus)).ok_or(Problem::NeedsPeriod)
    }

    pub(super) async fn why_change(&self) -> Result<Report, Problem> {
        let (k, locale) = (self.runner.knowledge, self.words.locale);
        let when = self.request.when.clone().unwrap_or(Period::Relative(Unit::Month, -1));
        let (when, versus) = self.with_the_one_before(when, self.request.versus.clone())?;
        let subject = k.subject(&k.measure(self.measure())?.of)?;
        let fields = subject.party.as_deref().into_iter().chain(["product", "salesperson"]);
        let fields: Vec<_> = fields.filter(|field| k.has_field(subject, field)).collect();
        let compared = |by: &[&str]| {
            self.fetch(
                self.query(&[self.measure()], by, Some(when.clone()))
                    .map(|query| Query { versus: Some(versus.clone()), ..query }),
            )
        };
        let groups = try_join_all(fields.iter().map(|field| compared(&[*field])).collect::<Vec<_>>()).await?;
        let Some(first) = groups.first() else { return Err(Problem::invalid("nothing divides this measure")) };
        let [now, before] = totals(first);
        if before == 0.0 {
            return self.declined("thin_before", 0);
        }

        let format = first.columns.get(1).map_or(Format::Number, |column| column.format);
        let [this, that] = [&when, &versus].map(|period| locale.period(period, self.words.calendar));
        let signed =
            |change: f64| format!("{}{}", if change < 0.0 { "−" } else { "+" }, locale.figure(change.abs(), format));
        let growth = locale.figure(100.0 * (now - before).abs() / before.abs(), Format::Percent);
        let [x, y, change] = [now, before, (now - before).abs()].map(|figure| locale.figure(figure, format));
        let values =
            [("x", &*x), ("y", &y), ("this", &this), ("that", &that), ("change", &change), ("growth", &growth)];
        let mut report =
            Report { sentence: self.say(if now < before { "fell" } else { "rose" }, &values), ..Report::default() };
        for (field, result) in fields.iter().zip(&groups) {
            let rows = leading(result, Cell::Text(self.say("all_others", &[])));
            let named: Vec<_> = rows
                .iter()
                .take(2)
                .map(|row| format!("{} {}", locale.cell(&row[0], Format::Text), signed(figure(row, 1))))
                .collect();
            report.sentence +=
                &format!(" {}", self.say("most_by", &[("field", &self.words.field(field)), ("x", &named.join(", "))]));
            report.tables.push(self.table(
                result,
                &[(field, Format::Text), ("change", format), (&this, format), (&that, format)],
                &rows,
            ));
        }
        Ok(Report { chart: chart(ChartKind::Bar, &[1]), ..report })
    }
}

fn totals(result: &QueryResult) -> [f64; 2] {
    [1, 2].map(|column| result.rows.iter().map(|row| figure(row, column)).sum())
}

/// The largest changes either way, and then all the others as one.
fn leading(result: &QueryResult, others: Cell) -> Rows {
    let row = |name: &Cell, [now, before]: [f64; 2]| {
        vec![name.clone(), Cell::Number(now - before), Cell::Number(now), Cell::Number(before)]
    };
    let mut rows: Rows =
        result.rows.iter().filter_map(|own| Some(row(own.first()?, [figure(own, 1), figure(own, 2)]))).collect();
    rows.sort_by(|a, b| figure(b, 1).abs().total_cmp(&figure(a, 1).abs()));
    if rows.len() > LEADING + 1 {
        let rest = rows.split_off(LEADING);
        rows.push(row(&others, [2, 3].map(|column| rest.iter().map(|row| figure(row, column)).sum())));
    }
    rows
}
