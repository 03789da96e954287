//! From vendor to product to revenue.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::{Analyst, Report, Rows, bars_if_few, descending, figure, rough};
use crate::query::{Cell, Format, Problem, Query};

const USUAL_DAYS: i32 = 365;

impl Analyst<'_> {
    pub(super) async fn supply_chain(&self) -> Result<Report, Problem> {
        let period = Some(self.period_or(USUAL_DAYS));
        let mut query = self.query(&["purchases", "quantity_purchased"], &["vendor", "variant"], period.clone())?;
        let is_wanted = self.focus("vendor", &mut query)?;
        let conditions = query.conditions.clone();
        let earned = self.query(&["revenue"], &["variant"], period).map(|query| Query { conditions, ..query });
        let (bought, earned) = futures_util::try_join!(self.fetch_whole(Ok(query)), self.fetch_whole(earned))?;
        if bought.rows.is_empty() {
            return self.declined("thin_purchases", 0);
        }
        let mut sources = HashMap::<_, Vec<_>>::new();
        for row in bought.rows.iter().filter(|row| figure(row, 3) > 0.0) {
            sources.entry(row.get(1).and_then(Cell::id)).or_default().push(row);
        }
        let mut links = Rows::new();
        for row in &earned.rows {
            let (Some(product), revenue) = (row.first(), figure(row, 1)) else { continue };
            let own = sources.get(&product.id()).filter(|_| product.id().is_some()).map_or(&[][..], Vec::as_slice);
            let quantity: f64 = own.iter().map(|source| figure(source, 3)).sum();
            let link = |vendor: &Cell, spent: f64, share: f64| {
                vec![vendor.clone(), product.clone(), Cell::Number(spent), Cell::Number(revenue * share)]
            };
            links.extend(own.iter().map(|source| link(&source[0], figure(source, 2), figure(source, 3) / quantity)));
            links.extend(own.is_empty().then(|| link(&Cell::Text(self.say("no_vendor", &[])), 0.0, 1.0)));
        }
        let whole: f64 = links.iter().map(|link| figure(link, 3)).sum();
        links.retain(|link| is_wanted(&link[0]));
        descending(&mut links, 3);

        let mut vendors = IndexMap::<_, (&Cell, f64, f64)>::new();
        for link in &links {
            let (_, revenue, products) = vendors.entry(link[0].id()).or_insert((&link[0], 0.0, 0.0));
            (*revenue, *products) = (*revenue + figure(link, 3), *products + 1.0);
        }
        let row = |(vendor, revenue, products): (&Cell, f64, f64)| {
            let share = if whole > 0.0 { rough(100.0 * revenue / whole) } else { Cell::Empty };
            vec![vendor.clone(), Cell::Number(revenue), share, Cell::Number(products)]
        };
        let mut rows: Rows = vendors.into_values().map(row).collect();
        descending(&mut rows, 1);
        rows.sort_by_key(|row| row[0].id().is_none());
        let columns = [
            ("vendor", Format::Text),
            ("revenue", Format::Money),
            ("share", Format::Percent),
            ("products", Format::Number),
        ];
        let mut report = self.listing("supplies", self.table(&earned, &columns, &rows));
        let columns = [
            ("vendor", Format::Text),
            ("product", Format::Text),
            ("purchases", Format::Money),
            ("revenue", Format::Money),
        ];
        report.tables.push(self.table(&bought, &columns, &links));
        Ok(Report { chart: bars_if_few(&rows), ..report })
    }
}
