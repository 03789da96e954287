//! Stock held against sales: what runs out, what lies still, and what is not bought back.

use futures_util::try_join;

use super::{Analyst, Insight, Report, Rows, bars_if_few, by_record, day, day_cell, descending, figure, rough};
use crate::query::{
    Cell, Comparison, Condition, Format, Period, Problem, Query, QueryResult, Test, Threshold, Unit, days_between,
};

const PACE_DAYS: i32 = 90;
const YEAR_DAYS: i32 = 365;
const FEWEST_DAYS: usize = 28;
const FEWEST_ORDERS: f64 = 3.0;
/// A product counts as selling from so many orders in a year.
const SELLING_ORDERS: f64 = 10.0;

/// The stock of each product, what was sold of each, and over how many days.
struct Pace {
    stock: QueryResult,
    sold: QueryResult,
    days: f64,
}

impl Analyst<'_> {
    /// `None` if sales began too lately to have a pace.
    async fn pace(&self, period: Period) -> Result<Option<Pace>, Problem> {
        let first =
            self.query(&["sales", "min:order_date"], &[], None).map(|query| Query { conditions: Vec::new(), ..query });
        let (sold, first) = try_join!(
            self.fetch_whole(self.query(&["quantity_sold", "count"], &["variant"], Some(period))),
            self.fetch_whole(first),
        )?;
        // The whole catalogue may be too large to fetch. What was sold counts even with no stock, and the rest only with some.
        let mut stock = self.query(&["stock"], &["variant"], None)?;
        let products = sold.rows.iter().filter_map(|row| row.first()?.value());
        match products.collect::<Vec<_>>() {
            products if products.is_empty() || self.request.insight == Insight::DeadStock => {
                stock.having = stock
                    .measures
                    .iter()
                    .map(|measure| Threshold::new(measure.clone(), Comparison::Above, 0.0))
                    .collect();
            }
            products => stock.conditions.push(Condition::Field("product".to_owned(), Test::OneOf(products))),
        }
        let stock = self.fetch_whole(Ok(stock)).await?;
        let (dates, today) = (sold.basis.dates, self.runner.today);
        let from = first
            .rows
            .first()
            .and_then(|row| day(row, 1))
            .map(|first| dates.from.map_or(first, |from| from.max(first)));
        let days = from.map_or(0, |from| days_between(from, dates.to.map_or(today, |to| to.min(today))) + 1) as f64;
        Ok((days >= FEWEST_DAYS as f64).then_some(Pace { stock, sold, days }))
    }

    pub(super) async fn run_out(&self) -> Result<Report, Problem> {
        let today = self.runner.today;
        let until = match &self.request.when {
            Some(period) => Some(
                period
                    .dates(self.words.calendar)
                    .and_then(|dates| dates.to)
                    .filter(|to| *to >= today)
                    .ok_or(Problem::NeedsPeriod)?,
            ),
            None => None,
        };
        let Some(pace) = self.pace(Period::Rolling(Unit::Day, -PACE_DAYS)).await? else {
            return self.declined("thin_days", FEWEST_DAYS);
        };
        let sold = by_record(&pace.sold);
        let row = |row: &Vec<Cell>| {
            let own =
                sold.get(&row.first()?.id()?).filter(|own| figure(own, 1) > 0.0 && figure(own, 2) >= FEWEST_ORDERS)?;
            let daily = figure(own, 1) / pace.days;
            let left = (figure(row, 1).max(0.0) / daily).floor();
            let end = Unit::Day.shift(today, left as i32).filter(|_| left <= 10.0 * f64::from(YEAR_DAYS));
            Some((
                end,
                vec![
                    row[0].clone(),
                    Cell::Number(left),
                    day_cell(end),
                    Cell::Number(figure(row, 1)),
                    Cell::Number(daily),
                ],
            ))
        };
        let paced: Vec<_> = pace.stock.rows.iter().filter_map(row).collect();
        if paced.is_empty() {
            return self.declined("thin_pace", FEWEST_ORDERS as usize);
        }
        let in_time = |(end, _): &(Option<_>, _)| until.is_none_or(|until| end.is_some_and(|end| end <= until));
        let mut rows: Rows = paced.into_iter().filter(in_time).map(|(_, row)| row).collect();
        rows.sort_by(|a, b| figure(a, 1).total_cmp(&figure(b, 1)));
        let columns = [
            ("product", Format::Text),
            ("days_left", Format::Number),
            ("runs_out_on", Format::Date),
            ("stock", Format::Number),
            ("sold_per_day", Format::Number),
        ];
        let mut report = self.listing("runs_out", self.table(&pace.sold, &columns, &rows));
        if let Some(until) = until {
            report.sentence =
                format!("{}: {}", self.say("runs_out_by", &[("day", &self.words.locale.day(until))]), report.sentence);
        }
        Ok(Report { chart: bars_if_few(&rows), ..report })
    }

    pub(super) async fn dead_stock(&self) -> Result<Report, Problem> {
        let today = self.runner.today;
        if self.request.when.as_ref().and_then(|when| when.dates(self.words.calendar)?.to).is_some_and(|to| to < today)
        {
            return Err(Problem::Timeless(self.card.measure.clone()));
        }
        let ever = self.fetch_whole(self.query(&["quantity_sold", "max:order_date"], &["variant"], None));
        let (pace, ever) = try_join!(self.pace(self.period_or(PACE_DAYS)), ever)?;
        let Some(pace) = pace else { return self.declined("thin_days", FEWEST_DAYS) };
        let (sold, ever) = (by_record(&pace.sold), by_record(&ever));
        let row = |row: &Vec<Cell>| {
            let (id, stock) = (row.first()?.id()?, figure(row, 1));
            let sold = sold.get(&id).map_or(0.0, |own| figure(own, 1));
            let last = day_cell(ever.get(&id).and_then(|own| day(own, 2)));
            let is_slow = stock > 0.0 && stock > sold / pace.days * f64::from(YEAR_DAYS);
            is_slow.then(|| vec![row[0].clone(), Cell::Number(stock), Cell::Number(sold), last])
        };
        let mut rows: Rows = pace.stock.rows.iter().filter_map(row).collect();
        let turnover = |row: &[Cell]| figure(row, 2) / figure(row, 1);
        rows.sort_by(|a, b| turnover(a).total_cmp(&turnover(b)));
        let columns = [
            ("product", Format::Text),
            ("stock", Format::Number),
            ("quantity_sold", Format::Number),
            ("last_sold", Format::Date),
        ];
        Ok(self.listing("lies_still", self.table(&pace.sold, &columns, &rows)))
    }

    pub(super) async fn under_restocked(&self) -> Result<Report, Problem> {
        let period = self.period_or(YEAR_DAYS);
        let bought = self.fetch_whole(self.query(&["quantity_purchased", "count"], &["variant"], Some(period.clone())));
        let (pace, bought) = try_join!(self.pace(period), bought)?;
        let Some(pace) = pace else { return self.declined("thin_days", FEWEST_DAYS) };
        // A company that does not buy through Odoo would see every product here.
        if bought.rows.is_empty() {
            return self.declined("thin_purchases", 0);
        }
        let (sold, bought) = (by_record(&pace.sold), by_record(&bought));
        let row = |row: &Vec<Cell>| {
            let id = row.first()?.id()?;
            let sold = figure(sold.get(&id).filter(|own| figure(own, 2) >= SELLING_ORDERS)?, 1);
            let (quantity, orders) = bought.get(&id).map_or((0.0, 0.0), |own| (figure(own, 1), figure(own, 2)));
            let figures = [sold, quantity, orders, figure(row, 1)].map(Cell::Number);
            (quantity < sold / 2.0)
                .then(|| [row[0].clone()].into_iter().chain(figures).chain([rough(sold - quantity)]).collect())
        };
        let mut rows: Rows = pace.stock.rows.iter().filter_map(row).collect();
        descending(&mut rows, 5);
        let columns = ["product", "quantity_sold", "quantity_purchased", "purchase_orders", "stock", "shortfall"];
        let columns = columns.map(|id| (id, if id == "product" { Format::Text } else { Format::Number }));
        Ok(self.listing("not_restocked", self.table(&pace.sold, &columns, &rows)))
    }
}
