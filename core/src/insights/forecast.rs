//! A measure in the coming months.

use jiff::civil::Date;

use super::smoothing::{self, FEWEST_MONTHS, Method};
use super::{Analyst, Report, Rows, chart, series, three_digits};
use crate::query::{Cell, ChartKind, Format, Period, Problem, Unit};

const LEARNT_MONTHS: i32 = 60;
const SHOWN_MONTHS: usize = 8;
const USUAL_AHEAD: i32 = 3;
const MOST_AHEAD: i32 = 23;

impl Analyst<'_> {
    /// The finished months of one column, and this month so far. The first month of all may be half a month, and is left out.
    pub(super) fn months(&self, result: &crate::query::QueryResult, column: usize) -> (Vec<(Date, f64)>, f64) {
        let mut months = series(result, column, Unit::Month, self.runner.today.tomorrow().unwrap_or(self.runner.today));
        let so_far = months.pop().map_or(0.0, |(_, figure)| figure);
        (months.into_iter().skip(1).collect(), so_far)
    }

    pub(super) fn history(&self) -> Period {
        Period::between(Period::Relative(Unit::Month, -LEARNT_MONTHS), Period::TODAY)
    }

    /// The first and the last month that are wanted, if the period is whole months that are not all past.
    fn wanted_months(&self) -> Option<(Date, Date)> {
        let (today, month) = (self.runner.today, |nth| Unit::Month.shift(self.runner.today.first_of_month(), nth));
        let (first, last) = match &self.request.when {
            None => (month(0)?, month(USUAL_AHEAD)?),
            Some(Period::Rolling(unit, count @ 1..)) => (month(1)?, month(count.checked_mul(unit.months()?)?)?),
            Some(period) => {
                let dates = period.dates(self.words.calendar)?;
                let first = dates.from.filter(|from| *from != today).unwrap_or(today.first_of_month());
                (
                    Some(first).filter(|first| first.day() == 1)?,
                    dates.to.filter(|to| *to == to.last_of_month())?.first_of_month(),
                )
            }
        };
        (month(-11)? <= first && (month(0)?..=month(MOST_AHEAD)?).contains(&last)).then_some((first, last))
    }

    pub(super) async fn forecast(&self) -> Result<Report, Problem> {
        let Some((first, last)) = self.wanted_months() else { return self.declined("forecast_months_only", 0) };
        let result = self.fetch(self.query(&[self.measure()], &["month"], Some(self.history()))).await?;
        let (past, so_far) = self.months(&result, 1);
        let coming =
            std::iter::successors(Some(self.runner.today.first_of_month()), |month| Unit::Month.shift(*month, 1));
        let coming: Vec<_> = coming.take_while(|month| *month <= last).collect();
        let history: Vec<_> = past.iter().map(|(_, figure)| *figure).collect();
        let Some(mut outlook) = smoothing::outlook(&history, coming.len()) else {
            return self.declined("thin_months", FEWEST_MONTHS);
        };
        // This month is not learnt from, but it will hardly end below what it has reached.
        outlook
            .months
            .iter_mut()
            .take(1)
            .flatten()
            .filter(|_| so_far > 0.0)
            .for_each(|value| *value = value.max(so_far));

        let format = result.columns.get(1).map_or(Format::Number, |column| column.format);
        let (locale, name) = (self.words.locale, |month: &Date| Cell::Date(Unit::Month, *month));
        let actual = |(month, figure): &(Date, f64)| {
            vec![name(month), Cell::Number(*figure), Cell::Empty, Cell::Empty, Cell::Empty]
        };
        let mut rows: Rows = past[past.len() - SHOWN_MONTHS..].iter().map(actual).collect();
        let (mut said, mut total) =
            (Vec::new(), past.iter().filter(|(month, _)| *month >= first).map(|(_, figure)| figure).sum::<f64>());
        for (month, estimate) in coming.iter().zip(outlook.months.iter().map(|estimate| estimate.map(three_digits))) {
            rows.push([name(month), Cell::Empty].into_iter().chain(estimate.map(Cell::Number)).collect());
            if *month >= first {
                let [point, low, high] = estimate.map(|value| locale.figure(value, format));
                let month = locale.cell(&name(month), Format::Date);
                said.push(
                    self.say("forecast_month", &[("month", &month), ("x", &point), ("low", &low), ("high", &high)]),
                );
                total += estimate[0];
            }
        }
        said.truncate(USUAL_AHEAD as usize + 1);
        let mut sentence = format!("{}.", said.join("; "));
        if first != last && self.request.when.is_some() {
            let period = locale.dates(crate::query::Dates { from: Some(first), to: Some(last.last_of_month()) });
            let total =
                self.say("forecast_total", &[("period", &period), ("x", &locale.figure(three_digits(total), format))]);
            sentence = format!("{total} {sentence}");
        }

        let columns = [
            ("month", Format::Date),
            ("actual", format),
            ("forecast", format),
            ("low_end", format),
            ("high_end", format),
        ];
        let (table, mut reading) = self.table(&result, &columns, &rows);
        let key = match outlook.method {
            Method::SeasonalNaive => "by_seasonal_naive",
            Method::Smoothing => "by_smoothing",
            Method::SeasonalSmoothing => "by_seasonal_smoothing",
        };
        let [own, naive] = outlook.errors.map(|error| locale.figure(three_digits(error), format));
        reading.add_note(&self.say(key, &[("n", &history.len().to_string())]));
        // Administrators see readings, so the errors go in the sentence.
        let sentence = format!("{sentence} {}", self.say("backtest", &[("x", &own), ("y", &naive)]));
        Ok(Report { sentence, tables: vec![(table, reading)], chart: chart(ChartKind::Line, &[1, 2, 3, 4]) })
    }
}
