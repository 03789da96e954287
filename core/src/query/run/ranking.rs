//! Orders rows, and keeps the first few of them.

use indexmap::IndexMap;

use super::Job;
use super::node::{by_keys, identity};
use crate::knowledge::Kind;
use crate::query::result::Heading;
use crate::query::{Cell, Column, Grouping, Order};

/// The column to order by and whether it descends; `None` orders by the keys.
pub(super) type Sorting = Option<(usize, bool)>;

impl Job<'_> {
    pub(super) fn order_among(&self, columns: &[Column], keys: usize) -> Sorting {
        let (k, query) = (self.knowledge(), self.query);
        let Some(order) = &query.order else {
            let in_sequence = |by: &Grouping| match by {
                Grouping::Field(field) => {
                    k.field(field).is_ok_and(|card| card.kind == Kind::Date || card.days_since.is_some())
                }
                Grouping::Time(..) | Grouping::Part(..) => true,
                Grouping::Company => false,
            };
            return (!query.by.iter().filter(|by| !query.limit_per.contains(by)).any(in_sequence))
                .then_some((keys, true));
        };
        let named = |column: &Column| match &column.heading {
            Heading::Grouping(grouping) => grouping.to_string() == order.by,
            Heading::Measure(measure) | Heading::During(measure, _) => order.is_by(measure),
            Heading::Change => order.by == Order::CHANGE,
            Heading::Growth => order.by == Order::GROWTH,
            Heading::Share => order.by == Order::SHARE,
            _ => false,
        };
        columns.iter().position(named).map(|column| (column, order.descending))
    }
}

/// Orders by one column, and what ties there by every column from the left.
pub(super) fn sort(rows: &mut [Vec<Cell>], order: Sorting) {
    rows.sort_by(|a, b| {
        let chosen = order.and_then(|(column, descending)| Some(a.get(column)?.order(b.get(column)?, descending)));
        chosen.unwrap_or(std::cmp::Ordering::Equal).then_with(|| by_keys(a, b))
    });
}

/// Keeps the first `limit` of the ordered rows that agree in the columns `per`, and puts those rows together.
/// Gives how many of the others tie with the last one kept.
pub(super) fn keep_first(rows: &mut Vec<Vec<Cell>>, limit: Option<usize>, per: &[usize], order: Sorting) -> usize {
    let Some(limit) = limit else { return 0 };
    let mut alike: IndexMap<_, Vec<Vec<Cell>>> = IndexMap::new();
    rows.drain(..).for_each(|row| alike.entry(identity(&row, per)).or_default().push(row));
    let keys = |own: &[Vec<Cell>]| Vec::from_iter(per.iter().filter_map(|key| own.first()?.get(*key).cloned()));
    alike.sort_by(|_, a, _, b| by_keys(&keys(a), &keys(b)));
    let mut tied = 0;
    for mut own in alike.into_values() {
        let rest = own.split_off(limit.min(own.len()));
        if let Some(((column, _), last)) = order.zip(own.last()) {
            tied += rest.iter().filter(|row| row.get(column) == last.get(column)).count();
        }
        rows.extend(own);
    }
    tied
}
