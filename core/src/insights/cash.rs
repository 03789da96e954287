//! Cash in the coming weeks, from open invoices and bills, and how late each customer usually pays.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{Analyst, Report, Rows, chart, day, figure, three_digits};
use crate::query::{
    Cell, ChartKind, Condition, Format, Order, Problem, Query, QueryResult, Test, Unit, Value, days_between,
};

const SETTLEMENTS: &str = "account.partial.reconcile";
const LATEST_PAYMENTS: usize = 2000;
const FEWEST_PAYMENTS: usize = 10;
/// With fewer, a customer is taken to pay as all do.
const FEWEST_OWN: usize = 3;
const USUAL_DAYS: i32 = 56;
const MOST_DAYS: i64 = 366;

fn median(days: &mut [i64]) -> i32 {
    days.sort_unstable();
    days.get(days.len() / 2).and_then(|days| i32::try_from(*days).ok()).unwrap_or(0)
}

impl Analyst<'_> {
    /// Each with its customer, its due date and its day.
    async fn payments(&self) -> Result<QueryResult, Problem> {
        let is = |field: &str, value: &str| {
            Condition::Field(field.to_owned(), Test::OneOf(vec![Value::Text(value.to_owned())]))
        };
        let query = Query {
            show: ["customer", "due_date", "payment_date"].map(str::to_owned).to_vec(),
            conditions: vec![is("document_type", "out_invoice"), is("settled_by", "entry")],
            order: Some(Order { by: "payment_date".to_owned(), descending: true }),
            company: self.request.company.clone(),
            ..Query::of(SETTLEMENTS)
        };
        self.runner.window(&query, 0, LATEST_PAYMENTS).await
    }

    pub(super) async fn cash_outlook(&self) -> Result<Report, Problem> {
        let (today, locale) = (self.runner.today, self.words.locale);
        let end = self
            .request
            .when
            .as_ref()
            .map_or(Unit::Day.shift(today, USUAL_DAYS), |period| period.dates(self.words.calendar)?.to);
        let Some(end) = end.filter(|end| (0..=MOST_DAYS).contains(&days_between(today, *end))) else {
            return self.declined("cash_days_only", 0);
        };
        let (cash, owed, owing, payments) = futures_util::try_join!(
            self.fetch_whole(self.query(&["cash"], &[], None)),
            self.fetch_whole(self.query(&["receivables"], &["customer", "due_date"], None)),
            self.fetch_whole(self.query(&["payables"], &["due_date"], None)),
            self.payments(),
        )?;
        let column = |field| payments.columns.iter().position(|column| column.field() == Some(field)).unwrap_or(0);
        let (mut all, mut own) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for row in &payments.rows {
            if let Some((due, paid)) = day(row, column("due_date")).zip(day(row, column("payment_date"))) {
                all.push(days_between(due, paid));
                own.entry(row.get(column("customer")).and_then(Cell::id)).or_default().push(days_between(due, paid));
            }
        }
        if all.len() < FEWEST_PAYMENTS {
            return self.declined("thin_payments", FEWEST_PAYMENTS);
        }
        let usual = median(&mut all);
        let late: HashMap<_, _> = own
            .into_iter()
            .filter(|(_, days)| days.len() >= FEWEST_OWN)
            .map(|(id, mut days)| (id, median(&mut days)))
            .collect();

        let (mut flows, mut doubtful) = (Vec::<(Date, [f64; 2])>::new(), 0.0);
        for row in &owed.rows {
            let (due, amount) = (day(row, 1).unwrap_or(today), figure(row, 2));
            match Unit::Day.shift(due, *late.get(&row.first().and_then(Cell::id)).unwrap_or(&usual)).unwrap_or(due) {
                // It has outlasted its customer's habit, so that says nothing of when it will come.
                expected if expected.max(due) < today => doubtful += amount,
                expected => flows.push((expected.max(today), [amount, 0.0])),
            }
        }
        flows.extend(owing.rows.iter().map(|row| (day(row, 0).unwrap_or(today).max(today), [0.0, figure(row, 1)])));
        flows.retain(|(day, _)| *day <= end);

        let opening = cash.rows.first().map_or(0.0, |row| figure(row, 0));
        let (mut rows, mut balance) = (Rows::new(), opening);
        for week in
            std::iter::successors(Some(self.words.calendar.start(Unit::Week, today)), |week| Unit::Week.shift(*week, 1))
                .take_while(|week| *week <= end)
        {
            let [received, paid] = [0, 1].map(|side| {
                flows
                    .iter()
                    .filter(|(day, _)| self.words.calendar.start(Unit::Week, *day) == week)
                    .map(|(_, flow)| flow[side])
                    .sum::<f64>()
            });
            balance += received - paid;
            rows.push(
                [Cell::Date(Unit::Week, week)].into_iter().chain([balance, received, paid].map(Cell::Number)).collect(),
            );
        }
        let [received, paid] = [2, 3].map(|column| rows.iter().map(|row| figure(row, column)).sum::<f64>());
        let [opening, closing, received, paid, unsure] =
            [opening, three_digits(balance), three_digits(received), three_digits(paid), doubtful]
                .map(|amount| locale.money(amount));
        let mut sentence = self.say(
            "cash_by",
            &[("x", &closing), ("day", &locale.day(end)), ("now", &opening), ("in", &received), ("out", &paid)],
        );
        if doubtful > 0.0 {
            sentence = format!("{sentence} {}", self.say("cash_doubtful", &[("x", &unsure)]));
        }
        let columns = [
            ("week", Format::Date),
            ("cash_at_end", Format::Money),
            ("cash_in", Format::Money),
            ("cash_out", Format::Money),
        ];
        let habit = self.say("usual_lateness", &[("n", &self.number(all.len() as f64)), ("x", &usual.to_string())]);
        let chart = chart(ChartKind::Line, &[1]).filter(|_| rows.len() > 1);
        Ok(Report { sentence: format!("{sentence} {habit}"), tables: vec![self.table(&owed, &columns, &rows)], chart })
    }
}
