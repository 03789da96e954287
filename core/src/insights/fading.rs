//! Customers and vendors whose orders have stopped or thinned, against their own rhythm.

use super::chance::{at_most, bar};
use super::{Analyst, Report, Rows, by_record, day, day_cell, descending, figure, rough};
use crate::query::{Cell, Format, Period, Problem, Unit, days_between};

const DAYS: i32 = 730;
const RECENT_DAYS: i32 = 90;
const FEWEST_ORDERS: usize = 5;

/// Days are counted back from today.
#[derive(Clone, Copy)]
struct Rhythm {
    orders: usize,
    recent: usize,
    first: f64,
    last: f64,
}

impl Rhythm {
    /// The chance of so long a silence, or so few recent orders, if orders came at a steady rate since the first.
    fn chance(self) -> f64 {
        let silence = ((self.first - self.last) / self.first).powf((self.orders - 1) as f64);
        let share = f64::from(RECENT_DAYS) / self.first;
        // Among many orders even a slight dip is beyond chance, and that is no fading.
        let has_halved = share < 0.5 && (self.recent as f64) < 0.5 * share * (self.orders - 1) as f64;
        let thinning = if has_halved { at_most(self.recent, self.orders - 1, share) } else { 1.0 };
        2.0 * silence.min(thinning)
    }
}

fn are_fading(rhythms: &[Rhythm]) -> Vec<bool> {
    let bar = bar(rhythms.iter().map(|rhythm| rhythm.chance()).collect());
    rhythms.iter().map(|rhythm| rhythm.chance() <= bar).collect()
}

impl Analyst<'_> {
    pub(super) async fn fading(&self) -> Result<Report, Problem> {
        let (k, measure) = (self.runner.knowledge, self.measure());
        let subject = k.subject(&k.measure(measure)?.of)?;
        let party = subject.party.as_deref().unwrap_or_default();
        let [first, last] = ["min", "max"].map(|end| format!("{end}:{}", subject.date.as_deref().unwrap_or_default()));
        let since = |days: i32| Some(Period::Rolling(Unit::Day, -days));
        let (all, recent) = futures_util::try_join!(
            self.fetch(self.query(&[measure, "count", &first, &last], &[party], since(DAYS))),
            self.fetch(self.query(&[measure, "count"], &[party], since(RECENT_DAYS))),
        )?;
        let (recent, ago) = (by_record(&recent), |day| days_between(day, self.runner.today) as f64);
        let known = |row: &Vec<Cell>| {
            let recent = recent.get(&row.first()?.id()?).map_or(0.0, |row| figure(row, 2)) as usize;
            let rhythm =
                Rhythm { orders: figure(row, 2) as usize, recent, first: ago(day(row, 3)?), last: ago(day(row, 4)?) };
            // Orders that all came within a month are one purchase, and no rhythm.
            (rhythm.orders >= FEWEST_ORDERS && rhythm.first - rhythm.last > 30.0).then_some(rhythm)
        };
        let (parties, rhythms): (Vec<_>, Vec<_>) = all.rows.iter().filter_map(|row| Some((row, known(row)?))).unzip();
        if rhythms.is_empty() {
            return self.declined("thin_rhythm", FEWEST_ORDERS);
        }
        let row = |((row, rhythm), _): ((&Vec<Cell>, &Rhythm), bool)| {
            let usual = rough((rhythm.first - rhythm.last) / (rhythm.orders - 1) as f64);
            let figures = [rhythm.last, rhythm.recent as f64, figure(row, 1)].map(Cell::Number);
            [row[0].clone(), usual, day_cell(day(row, 4))].into_iter().chain(figures).collect()
        };
        let mut rows: Rows =
            parties.into_iter().zip(&rhythms).zip(are_fading(&rhythms)).filter(|(_, fades)| *fades).map(row).collect();
        descending(&mut rows, 5);
        let columns = [
            (party, Format::Text),
            ("usual_gap", Format::Number),
            ("last_order", Format::Date),
            ("days_since", Format::Number),
            ("recent_orders", Format::Number),
            (measure, Format::Money),
        ];
        Ok(self.listing("fading", self.table(&all, &columns, &rows)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::chance::noise;
    use super::*;

    #[test]
    fn one_who_stops_or_slows_is_found_and_steady_ones_seldom_are() {
        let found = |seed, lately: f64| {
            let mut next = noise(seed);
            let party = |nth: i32| {
                let rate = |ago: i32| {
                    if nth > 0 {
                        0.02 + f64::from(nth) / 200.0
                    } else if ago < 120 {
                        lately
                    } else {
                        0.4
                    }
                };
                let days: Vec<_> = (0..DAYS).filter(|ago| next() < rate(*ago)).collect();
                let recent = days.iter().filter(|ago| **ago < RECENT_DAYS).count();
                Rhythm { orders: days.len(), recent, first: days[days.len() - 1].into(), last: days[0].into() }
            };
            are_fading(&(0..30).map(party).collect::<Vec<_>>())
        };
        assert!((0..10).all(|seed| found(seed, 0.0)[0] && found(seed, 0.05)[0]));
        assert!((0..60).filter(|seed| found(*seed, 0.4).contains(&true)).count() <= 4);
    }
}
