//! Adds the groups that have no records, where a measure says that those matter.

use std::collections::HashSet;

use super::Job;
use super::apart::Apart;
use super::frame::Frame;
use super::plan::Plan;
use crate::query::{Cell, Grouping, Measure, Problem, Query};

impl Job<'_> {
    /// The Query of all that the one grouping can be, where the measure says that zeros matter.
    pub(super) fn everything(&self) -> Option<(&str, Query)> {
        let (k, query) = (self.knowledge(), self.query);
        let term = k.measures.get(query.measures.first()?.term()?)?;
        let [Grouping::Field(field)] = &query.by[..] else { return None };
        if term.by.as_deref() != Some(k.stored_as(field)) {
            return None;
        }
        let mut every = term.every.clone()?;
        every.conditions.extend(query.conditions.iter().cloned());
        (every.measures, every.by) = (vec![Measure::Count], query.by.clone());
        let from_above = query.limit.is_some() && query.order.as_ref().is_some_and(|order| order.descending);
        let zero_passes =
            query.having.iter().all(|test| test.with_number().is_none_or(|(is, value)| is.holds(0.0, value)));
        (every.check(k).is_ok() && zero_passes && !from_above && (!query.count_groups || !query.having.is_empty()))
            .then_some((field.as_str(), every))
    }

    /// A product that is out of stock has no stock records, and is the one that people look for.
    pub(super) async fn add_zeros(&self, frame: &mut Frame, plan: &Plan<'_>, apart: &Apart) -> Result<(), Problem> {
        let Some((field, every)) = self.everything().filter(|_| frame.cut_from.is_none()) else { return Ok(()) };
        let groups = &mut frame.groups;
        let present: HashSet<_> = groups.iter().filter_map(|(keys, _)| keys.first()?.id()).collect();
        let values = self.members(field, &every).await?.values;
        for cell in values.into_iter().filter(|cell| cell.id().is_some_and(|id| !present.contains(&id))) {
            let units = (1..plan.by.len()).map(|nth| apart.uniform_value(nth).cloned().unwrap_or(Cell::Empty));
            groups.push((std::iter::once(cell).chain(units).collect(), plan.nothing(self)));
        }
        Ok(())
    }
}
