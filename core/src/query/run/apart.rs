//! Keeps figures in different units and currencies apart, by groupings that show only where they tell rows apart.

use std::collections::HashMap;

use super::Job;
use super::columns::{Columns, Test};
use super::frame::{Frame, Shortcut};
use super::node::Node;
use super::plan::Plan;
use crate::knowledge::Kind;
use crate::query::result::Heading;
use crate::query::{Cell, Column, Format, Grouping, Problem, QueryResult};

/// What became of the groupings by unit and by currency.
pub(super) struct Apart {
    /// The places of those that were added to the Query's and proved to have one value, with that value.
    uniform: Vec<(usize, Cell)>,
    /// Whether any of them divides the rows.
    pub divides: bool,
    /// The one that divides them by currency.
    pub currency: Option<Grouping>,
}

impl Apart {
    fn new(job: &Job, plan: &Plan, uniform: Vec<(usize, Cell)>) -> Self {
        let divides =
            |(nth, by): &(usize, &Grouping)| plan.apart.contains(by) && uniform.iter().all(|(place, _)| place != nth);
        let dividing: Vec<_> = plan.by.iter().enumerate().filter(divides).map(|(_, by)| by).collect();
        let is_a_currency = |id| job.knowledge().field(id).is_ok_and(|card| card.kind == Kind::Currency);
        let currency = dividing.iter().copied().find(|by| by.field().is_none_or(is_a_currency)).cloned();
        Self { divides: !dividing.is_empty(), currency, uniform }
    }

    pub fn uniform_value(&self, key: usize) -> Option<&Cell> {
        self.uniform.iter().find(|(place, _)| *place == key).map(|(_, value)| value)
    }

    /// Amounts in several currencies can be neither ranked together nor held against one number.
    pub fn check(&self, job: &Job, tests: &[Test]) -> Result<(), Problem> {
        let Some(currency) = &self.currency else { return Ok(()) };
        let is_against_an_amount = |test: &Test| match test {
            Test::Compare(figure, _, other) if let Node::Constant(bound) = &other.node => {
                (figure.format == Format::Money || figure.own_money) && !bound.is_nothing()
            }
            _ => false,
        };
        let is_ranked = job.query.limit.is_some() && !job.query.limit_per.contains(currency);
        if is_ranked || tests.iter().any(is_against_an_amount) { Err(Problem::SeveralCurrencies) } else { Ok(()) }
    }

    /// Moves a unit that all rows share into the reading, and gives each company's row its currency.
    pub fn tidy(&self, job: &Job, by: &[Grouping], result: &mut QueryResult) {
        let is_a_unit = |field| job.knowledge().fields.values().any(|card| card.unit.as_deref() == Some(field));
        for (nth, value) in self.uniform.iter().rev() {
            let unit = value.name().filter(|_| by[*nth].field().is_some_and(is_a_unit));
            result.basis.unit = unit.map(str::to_owned).or(result.basis.unit.take());
            result.columns.remove(*nth);
            result.rows.iter_mut().for_each(|row| drop(row.remove(*nth)));
            result.keys -= 1;
        }
        if self.currency == Some(Grouping::Company) {
            job.add_currencies(result);
        }
    }
}

impl<'a> Job<'a> {
    /// The Query's groups, divided further by unit and currency.
    pub(super) async fn frame(&self) -> Result<(Columns<'a>, Frame, Apart), Problem> {
        let k = self.knowledge();
        let mut own = Columns::of(self, &[])?;
        let mut frame = own.plan.run(self, self.shortcut(&own)).await?;
        let mut uniform = self.uniform(&own.plan, &frame);
        let has_gaps = |(nth, value): &(usize, Cell)| {
            *value != Cell::Empty && frame.groups.iter().any(|(keys, _)| keys.get(*nth) == Some(&Cell::Empty))
        };
        let is_a_product = |field| k.field(k.stored_as(field)).is_ok_and(|card| card.template.is_some());
        if uniform.iter().any(has_gaps) {
            // Rows with no unit, such as a down payment's, belong with the rest. Only Odoo can merge distinct counts.
            own = Columns::of(self, &Vec::from_iter(uniform.drain(..).map(|(nth, _)| own.plan.by[nth].clone())))?;
            frame = own.plan.run(self, self.shortcut(&own)).await?;
        } else if frame.cut_from.is_some()
            && own.plan.by.len() > self.query.by.len() + uniform.len()
            && !self.query.by.iter().filter_map(Grouping::field).any(is_a_product)
        {
            // Odoo has counted the values of the first key, and each may come in several units.
            frame = own.plan.run(self, Shortcut::NONE).await?;
        }
        let apart = Apart::new(self, &own.plan, uniform);
        Ok((own, frame, apart))
    }

    /// The added keys that have at most one value, unless that is a foreign currency.
    fn uniform(&self, plan: &Plan, frame: &Frame) -> Vec<(usize, Cell)> {
        let only_value = |(nth, by): (usize, &Grouping)| {
            let card = self.knowledge().fields.get(by.field()?)?;
            let cells = frame.groups.iter().filter_map(|(keys, _)| keys.get(nth)).filter(|cell| **cell != Cell::Empty);
            let values: HashMap<_, _> = cells.map(|cell| (cell.identity(), cell)).collect();
            let is_foreign =
                |cell: &&Cell| card.kind == Kind::Currency && cell.name() != Some(&self.company().currency.code);
            (values.len() <= 1 && !values.values().any(is_foreign))
                .then(|| (nth, values.into_values().next().cloned().unwrap_or(Cell::Empty)))
        };
        plan.by.iter().enumerate().skip(self.query.by.len()).filter_map(only_value).collect()
    }

    fn add_currencies(&self, result: &mut QueryResult) {
        let company = result.columns.iter().position(|column| column.heading == Heading::Grouping(Grouping::Company));
        let heading = Heading::Field("currency".to_owned());
        result.columns.insert(result.keys, Column { heading, format: Format::Text, private: false });
        for row in &mut result.rows {
            let id = company.and_then(|column| row.get(column)?.id());
            let own = self.runner.asker.companies().find(|company| Some(company.id) == id);
            row.insert(result.keys, own.map_or(Cell::Empty, |company| Cell::Text(company.currency.code.clone())));
        }
        result.keys += 1;
    }
}
