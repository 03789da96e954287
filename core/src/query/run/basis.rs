//! What was really asked of Odoo, gathered for the reading.

use indexmap::IndexSet;

use super::Job;
use super::selection::Selection;
use crate::query::result::{Basis, Time};
use crate::query::{Period, Problem};

/// Whose records the calls took in.
#[derive(Default)]
pub(super) struct Coverage {
    /// The subjects that were counted beside the Query's own, and those that could not be.
    pub added: Vec<String>,
    pub left_out: Vec<String>,
    /// A subject of which the asker sees only part.
    pub partial: Option<String>,
}

impl Coverage {
    pub fn add(&mut self, other: Self) {
        self.added.extend(other.added);
        self.left_out.extend(other.left_out);
        self.partial = self.partial.take().or(other.partial);
    }
}

impl Job<'_> {
    pub(super) fn basis(&self, selections: &[&Selection], coverage: Coverage, empty: bool) -> Result<Basis, Problem> {
        let once = |ids: Vec<String>| Vec::from_iter(IndexSet::<String>::from_iter(ids));
        let mut times: Vec<Time> = Vec::new();
        for rows in selections {
            times.extend((!times.contains(&rows.time)).then(|| rows.time.clone()));
        }
        let is_present = times.iter().all(|time| *time == Time::AsOf(self.runner.today));
        let period = self.query.when.clone().filter(|_| !is_present).unwrap_or(Period::All);
        let own = || self.conversion.map_or(&self.company().currency, |conversion| &conversion.currency).clone();
        Ok(Basis {
            company: self.company().clone(),
            other_companies: self
                .companies
                .each(self.runner.asker)
                .iter()
                .skip(1)
                .map(|other| other.name.clone())
                .collect(),
            currency: (!self.mixes_currencies(self.companies)).then(own),
            rates: self.conversion.map(|conversion| conversion.rates.clone()).unwrap_or_default(),
            defaults: once(selections.iter().flat_map(|rows| rows.defaults.clone()).collect()),
            dates: self.dates(Some(&period))?,
            period,
            times,
            added: once(coverage.added),
            left_out: once(coverage.left_out),
            unit: None,
            partial: coverage.partial,
            empty,
        })
    }
}
