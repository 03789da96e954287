//! The weekdays and months that are busier or quieter than chance explains.

use super::chance::{mean, standing_out};
use super::{Analyst, Report, Rows, chart, rough, series};
use crate::query::{Cell, ChartKind, DatePart, Format, Problem, QueryResult, Unit};

const USUAL_DAYS: i32 = 365;
const FEWEST_WEEKS: usize = 8;
const FEWEST_RECORDS: f64 = 50.0;
/// Each month must have come twice.
const FEWEST_MONTHS: usize = 24;

impl Analyst<'_> {
    pub(super) async fn busy_weekdays(&self) -> Result<Report, Problem> {
        let result =
            self.fetch(self.query(&[self.measure(), "count"], &["day"], Some(self.period_or(USUAL_DAYS)))).await?;
        let today = self.runner.today;
        let end = result.basis.dates.to.and_then(|to| to.tomorrow().ok()).map_or(today, |end| end.min(today));
        let [amounts, counts] = [1, 2].map(|column| {
            let mut weekdays = vec![Vec::new(); 7];
            for (day, figure) in series(&result, column, Unit::Day, end) {
                weekdays[usize::from(day.weekday().to_monday_zero_offset().unsigned_abs())].push(figure);
            }
            weekdays
        });
        if counts.iter().any(|days| days.len() < FEWEST_WEEKS) || counts.concat().iter().sum::<f64>() < FEWEST_RECORDS {
            return self.declined("thin_weeks", FEWEST_WEEKS);
        }
        let rows: Rows = (1..=7)
            .zip(counts.iter().zip(&amounts))
            .map(|(nth, (counts, amounts))| {
                vec![Cell::Part(DatePart::Weekday, nth), rough(mean(counts)), rough(mean(amounts))]
            })
            .collect();
        let format = result.columns.get(1).map_or(Format::Number, |column| column.format);
        let of_measure = self.say("per_day", &[("x", &self.words.label(self.measure()))]);
        let of_count = self.say("per_day", &[("x", &self.words.label(&result.query.of))]);
        Ok(self.standing(
            &result,
            &[("weekday", Format::Text), (&of_count, Format::Number), (&of_measure, format)],
            &rows,
            &counts,
        ))
    }

    pub(super) async fn busy_months(&self) -> Result<Report, Problem> {
        let result = self.fetch(self.query(&[self.measure()], &["month"], Some(self.history()))).await?;
        let (months, _) = self.months(&result, 1);
        let figures: Vec<_> = months.iter().map(|(_, figure)| *figure).collect();
        let Some(shares) = against_the_trend(&figures) else { return self.declined("thin_months", FEWEST_MONTHS) };
        let mut calendar = vec![Vec::new(); 12];
        months
            .iter()
            .zip(shares)
            .for_each(|((month, _), share)| calendar[usize::from(month.month().unsigned_abs()) - 1].push(share));
        let names =
            self.words.locale.pack.months.iter().map(|words| Cell::Text(words.first().cloned().unwrap_or_default()));
        let rows: Rows =
            names.zip(&calendar).map(|(name, shares)| vec![name, rough(100.0 * (mean(shares) - 1.0))]).collect();
        Ok(self.standing(&result, &[("month", Format::Text), ("against_trend", Format::Percent)], &rows, &calendar))
    }

    /// Names the rows whose group stands out, or says that none does.
    fn standing(&self, basis: &QueryResult, columns: &[(&str, Format)], rows: &Rows, groups: &[Vec<f64>]) -> Report {
        let sides = standing_out(groups);
        let name =
            |row: &Vec<Cell>| row.first().map(|cell| self.words.locale.cell(cell, Format::Text)).unwrap_or_default();
        let named = |side: i8, key| {
            let mut own: Rows =
                rows.iter().zip(&sides).filter(|(_, own)| **own == side).map(|(row, _)| row.clone()).collect();
            super::descending(&mut own, 1);
            (!own.is_empty()).then(|| self.say(key, &[("x", &own.iter().map(name).collect::<Vec<_>>().join(", "))]))
        };
        let found: Vec<_> = named(1, "busier").into_iter().chain(named(-1, "quieter")).collect();
        let mut ranked: Vec<_> = rows.iter().zip(groups).collect();
        ranked.sort_by(|a, b| mean(b.1).total_cmp(&mean(a.1)));
        let [highest, lowest] =
            [ranked.first(), ranked.last()].map(|end| end.map(|(row, _)| name(row)).unwrap_or_default());
        let ends = self.say("highest_and_lowest", &[("x", &highest), ("y", &lowest)]);
        let sentence =
            format!("{}. {ends}", if found.is_empty() { self.say("none_stands_out", &[]) } else { found.join("; ") });
        Report { sentence, tables: vec![self.table(basis, columns, rows)], chart: chart(ChartKind::Bar, &[1]) }
    }
}

/// Each month as a share of a steady growth from the first twelve to the last twelve, which no season bears on.
fn against_the_trend(months: &[f64]) -> Option<Vec<f64>> {
    let span = months.len().checked_sub(12).filter(|_| months.len() >= FEWEST_MONTHS)?;
    let (first, last) = (mean(&months[..12]), mean(&months[span..]));
    let trend = |nth: usize| first * (last / first).powf((nth as f64 - 5.5) / span as f64);
    (first > 0.0 && last > 0.0).then(|| months.iter().enumerate().map(|(nth, month)| month / trend(nth)).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn growth_is_no_season() {
        let months: Vec<_> = (0..30).map(|nth| 1.03f64.powi(nth) * if nth % 12 == 4 { 1.5 } else { 1.0 }).collect();
        let shares = super::against_the_trend(&months).unwrap();
        assert!((shares[4] / shares[3] - 1.5).abs() < 0.01 && (shares[0] - shares[29]).abs() < 0.02);
        assert!(super::against_the_trend(&months[..23]).is_none());
    }
}
