//! Holds a sample of the groups that Odoo gives against a plain sum of each one's records.

use std::sync::{Arc, Mutex, PoisonError};

use futures_util::FutureExt;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::erp::{Aggregate, Domain, ErpError, Group, Key, LiveField, Pending, Rows, Schema, Search, Storage};
use super::{Cell, Erp};

/// A group with more records than this is passed over.
const MAX_RECORDS: usize = 2000;

/// The same Odoo, with the first, the middle and the last group of each reply checked.
pub struct CrossChecked<'a> {
    erp: &'a dyn Erp,
    zone: &'a TimeZone,
    samples: Mutex<Samples>,
}

#[derive(Default)]
pub struct Samples {
    pub checked: usize,
    /// What Odoo's grouping said of a group, and what its records come to.
    pub mismatches: Vec<(f64, f64)>,
}

/// Within what rounding each of so many records to a cent can add up to.
pub fn agree(a: f64, b: f64, records: usize) -> bool {
    (a - b).abs() <= 0.005 * (records + 1) as f64 + 1e-9 * a.abs()
}

impl<'a> CrossChecked<'a> {
    pub fn new(erp: &'a dyn Erp, zone: &'a TimeZone) -> Self {
        Self { erp, zone, samples: Mutex::default() }
    }

    pub fn into_samples(self) -> Samples {
        self.samples.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    async fn check(&self, group: &Group<'_>, row: &[Cell]) -> Result<(), ErpError> {
        let own = group.keys.iter().zip(row).map(|(key, cell)| self.domain_of(key, cell));
        let Some(mut domain) = own.collect::<Option<Vec<_>>>() else { return Ok(()) };
        domain.push(group.rows.domain.clone());
        let rows = Rows { domain: Domain::All(domain), ..group.rows.clone() };
        for (aggregate, figure) in group.aggregates.iter().zip(row.iter().skip(group.keys.len())) {
            let column = match aggregate {
                Aggregate::Count => LiveField::id(),
                Aggregate::Sum(field) | Aggregate::Distinct(field) => field.clone(),
                Aggregate::Min(_) | Aggregate::Max(_) => continue,
            };
            let search = Search { rows: rows.clone(), columns: vec![column], order: None, limit: MAX_RECORDS + 1 };
            let cells: Vec<_> = self.erp.search(&search).await?.into_iter().flatten().collect();
            if cells.len() > MAX_RECORDS {
                return Ok(());
            }
            let plain = match aggregate {
                Aggregate::Sum(_) => cells.iter().filter_map(Cell::number).sum(),
                _ => {
                    let values = cells.iter().filter(|cell| **cell != Cell::Empty).map(Cell::identity);
                    values.collect::<std::collections::HashSet<_>>().len() as f64
                }
            };
            let (grouped, rounded) = (figure.number().unwrap_or(0.0), matches!(aggregate, Aggregate::Sum(_)));
            let mut samples = self.samples.lock().unwrap_or_else(PoisonError::into_inner);
            samples.checked += 1;
            samples
                .mismatches
                .extend((!agree(grouped, plain, if rounded { cells.len() } else { 0 })).then_some((grouped, plain)));
        }
        Ok(())
    }

    /// The records that have this key. `None` if Odoo cannot be asked for them.
    fn domain_of(&self, key: &Key, cell: &Cell) -> Option<Domain> {
        let equal_to = |value: serde_json::Value| Domain::leaf(&key.path, "=", value);
        Some(match (cell, &key.field.storage) {
            // Along a path, a record can be empty at any link.
            _ if !key.field.searchable || *cell == Cell::Empty && key.path.contains('.') => return None,
            (Cell::Empty, _) => equal_to(false.into()),
            (Cell::Flag(flag), _) => equal_to((*flag).into()),
            (Cell::Record(record), _) => Domain::leaf(&key.path, "in", vec![record.id]),
            (Cell::Text(label), Storage::Choice(choices)) => {
                equal_to(choices.iter().find(|(_, known)| known == label)?.0.as_str().into())
            }
            (Cell::Text(text), _) if !text.is_empty() => equal_to(text.as_str().into()),
            (Cell::Date(unit, start), storage) => {
                let bound = |operator, day: Date| {
                    let moment = self.zone.to_timestamp(day.into()).ok()?.strftime("%F %T").to_string();
                    Some(Domain::leaf(
                        &key.path,
                        operator,
                        if *storage == Storage::Moment { moment } else { day.to_string() },
                    ))
                };
                Domain::All(vec![bound(">=", *start)?, bound("<", unit.shift(*start, 1)?)?])
            }
            _ => return None,
        })
    }
}

impl Erp for CrossChecked<'_> {
    fn schema<'a>(&'a self, model: &'a str) -> Pending<'a, Arc<Schema>> {
        self.erp.schema(model)
    }

    fn search_from<'a>(&'a self, search: &'a Search<'a>, offset: usize) -> Pending<'a, Vec<Vec<Cell>>> {
        self.erp.search_from(search, offset)
    }

    fn count<'a>(&'a self, rows: &'a Rows<'a>) -> Pending<'a, usize> {
        self.erp.count(rows)
    }

    fn group<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        async move {
            let rows = self.erp.group(group).await?;
            let sampled = std::collections::BTreeSet::from([0, rows.len() / 2, rows.len().saturating_sub(1)]);
            for nth in sampled {
                if let Some(row) = rows.get(nth) {
                    self.check(group, row).await?;
                }
            }
            Ok(rows)
        }
        .boxed()
    }

    fn groups_richly(&self) -> bool {
        self.erp.groups_richly()
    }

    fn filters_by_related_rows(&self) -> bool {
        self.erp.filters_by_related_rows()
    }
}
