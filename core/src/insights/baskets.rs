//! Products that share an order more often than chance explains.

use std::collections::{BTreeMap, HashMap};

use super::chance::{LEVEL, at_most};
use super::{Analyst, Report, Rows, descending, figure, rough};
use crate::query::{Cell, Format, Measure, Period, Problem, Query, QueryResult, Unit};

const YEAR_DAYS: f64 = 365.0;
/// A busier year is shortened to about so many orders, which are enough to tell a pair from chance.
const ENOUGH_ORDERS: f64 = 2000.0;
const FEWEST_ORDERS: usize = 50;
const FEWEST_TOGETHER: usize = 5;
/// Large orders alone give any two products a lift above one.
const LEAST_LIFT: f64 = 2.0;
/// An order of more is a stock-up, which says nothing of any pair and makes very many.
const MAX_BASKET: usize = 50;

/// Each pair with the number of its orders, and its lift.
fn pairs(baskets: &[Vec<i64>]) -> Vec<([i64; 2], usize, f64)> {
    let (mut alone, mut together) = (HashMap::<i64, usize>::new(), BTreeMap::<[i64; 2], usize>::new());
    for basket in baskets {
        for one in basket {
            *alone.entry(*one).or_default() += 1;
            basket
                .iter()
                .filter(|other| one < *other)
                .for_each(|other| *together.entry([*one, *other]).or_default() += 1);
        }
    }
    let tests = (alone.len() * alone.len().saturating_sub(1) / 2) as f64;
    let found = |(pair, seen): ([i64; 2], usize)| {
        let [a, b] = pair.map(|id| alone.get(&id).copied().unwrap_or(seen));
        let (tries, chance) = (a.min(b), a.max(b) as f64 / baskets.len() as f64);
        let lift = seen as f64 / (tries as f64 * chance);
        (seen >= FEWEST_TOGETHER && lift >= LEAST_LIFT && 1.0 - at_most(seen - 1, tries, chance) <= LEVEL / tests)
            .then_some((pair, seen, lift))
    };
    together.into_iter().filter_map(found).collect()
}

impl Analyst<'_> {
    /// The lines of the last year, or of as much of it as is enough and can be fetched.
    async fn lately(&self, query: Query) -> Result<QueryResult, Problem> {
        let over = |days: f64| Query { when: Some(Period::Rolling(Unit::Day, -(days.ceil() as i32))), ..query.clone() };
        let counted =
            self.fetch(Ok(Query { measures: vec![Measure::Count], by: Vec::new(), ..over(YEAR_DAYS) })).await?;
        let orders = counted.rows.first().map_or(0.0, |row| figure(row, 0));
        let days = YEAR_DAYS * ENOUGH_ORDERS / orders.max(ENOUGH_ORDERS);
        match self.fetch(Ok(over(days))).await {
            // The orders are long, or most of them are recent.
            Err(Problem::TooLarge) => self.fetch(Ok(over(days / 8.0))).await,
            fetched => fetched,
        }
    }

    pub(super) async fn bought_together(&self) -> Result<Report, Problem> {
        let mut query = self.query(&["quantity_sold"], &["order", "variant"], self.request.when.clone())?;
        let is_wanted = self.focus("product", &mut query)?;
        let result = if query.when.is_some() { self.fetch(Ok(query)).await } else { self.lately(query).await }?;
        let (mut orders, mut products) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for row in result.rows.iter().filter(|row| figure(row, 2) > 0.0) {
            if let [order, product @ Cell::Record(record), ..] = &row[..] {
                orders.entry(order.name()).or_default().push(record.id);
                products.insert(record.id, product);
            }
        }
        let baskets: Vec<_> = orders.into_values().filter(|basket| basket.len() <= MAX_BASKET).collect();
        if baskets.len() < FEWEST_ORDERS {
            return self.declined("thin_orders", FEWEST_ORDERS);
        }
        let row = |([a, b], seen, lift): ([i64; 2], usize, f64)| {
            let (a, b) = (*products.get(&a)?, *products.get(&b)?);
            let (a, b) = if is_wanted(a) { (a, b) } else { (b, a) };
            let support = rough(100.0 * seen as f64 / baskets.len() as f64);
            is_wanted(a).then(|| vec![a.clone(), b.clone(), Cell::Number(seen as f64), support, rough(lift)])
        };
        let mut rows: Rows = pairs(&baskets).into_iter().filter_map(row).collect();
        descending(&mut rows, 2);
        let columns = [
            ("product", Format::Text),
            ("bought_with", Format::Text),
            ("orders", Format::Number),
            ("support", Format::Percent),
            ("lift", Format::Number),
        ];
        Ok(self.listing("pair", self.table(&result, &columns, &rows)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::chance::noise;

    #[test]
    fn a_planted_pair_is_found_and_noise_has_none() {
        let found = |seed, planted: f64| {
            let mut next = noise(seed);
            let mut basket = || {
                let mut own: Vec<i64> = (0..20).filter(|id| next() < 0.3 / (1.0 + *id as f64 / 3.0)).collect();
                own.extend((own.contains(&3) && !own.contains(&9) && next() < planted).then_some(9));
                own
            };
            super::pairs(&(0..600).map(|_| basket()).collect::<Vec<_>>())
                .into_iter()
                .map(|(pair, ..)| pair)
                .collect::<Vec<_>>()
        };
        assert!((0..20).all(|seed| found(seed, 0.5).contains(&[3, 9])));
        assert!((0..100).filter(|seed| !found(*seed, 0.0).is_empty()).count() <= 5);
    }
}
