//! The figures that a Query shows and tests. `versus`, `share` and `part` are spelt out here as ordinary measures.

use super::Job;
use super::figure::Figure;
use super::node::Node;
use super::plan::Plan;
use super::selection::Selection;
use crate::query::result::Heading;
use crate::query::{Bound, Comparison, Dates, Earlier, Format, Grouping, Operator, Problem, Window};

pub(super) struct Columns<'a> {
    pub plan: Plan<'a>,
    pub figures: Vec<(Heading, Figure)>,
    pub tests: Vec<Test>,
}

/// A threshold of the Query.
pub(super) enum Test {
    Compare(Figure, Comparison, Figure),
    During(Node, Dates),
}

impl<'a> Columns<'a> {
    /// With a grouping for each unit and currency that figures would otherwise be added across, but for `settled` ones.
    pub fn of(job: &Job<'a>, settled: &[Grouping]) -> Result<Self, Problem> {
        let first = Self::by(job, job.query.by.clone(), Vec::new())?;
        let apart: Vec<_> = first.plan.apart.iter().filter(|by| !settled.contains(by)).cloned().collect();
        if apart.is_empty() {
            return Ok(first);
        }
        let added = apart.iter().filter(|by| !job.query.by.contains(by));
        Self::by(job, job.query.by.iter().chain(added).cloned().collect(), apart)
    }

    fn by(job: &Job<'a>, by: Vec<Grouping>, apart: Vec<Grouping>) -> Result<Self, Problem> {
        let (query, scope) = (job.query, job.scope());
        let mut plan = Plan::new(by, apart, job.dates(query.when.as_ref())?);
        let mut figures = Vec::new();
        if !query.part.is_empty() {
            let defaults = |scope| Selection::new(job, &scope, &query.by).map(|rows| rows.defaults);
            // Cancelled orders are no part of confirmed ones, so the one has no share in the other.
            if defaults(scope.narrowed(&query.part).during(None))? != defaults(scope.during(None))? {
                return Err(Problem::invalid(
                    "`part` lies outside the subject's default filter; widen `where` to hold it",
                ));
            }
        }
        let in_part = scope.narrowed(&query.part);
        for measure in &query.measures {
            let whole = plan.figure(job, measure, &scope)?;
            let shown = plan.figure(job, measure, &in_part)?;
            let of_whole = |part: Figure, whole| {
                if query.part.is_empty() { Ok(part) } else { part.with(Operator::Percent, whole) }
            };
            let lead = of_whole(shown.clone(), whole.clone())?;
            match query.when.as_ref().zip(query.versus.as_ref()) {
                Some((when, versus)) => {
                    let mut then = |scope| plan.at_another_time(job, measure, scope, versus.clone(), None);
                    let before = of_whole(then(&in_part)?, then(&scope)?)?;
                    figures.extend([
                        (Heading::During(measure.clone(), when.clone()), lead.clone()),
                        (Heading::During(measure.clone(), versus.clone()), before.clone()),
                        (
                            Heading::Change,
                            Figure { additive: false, ..lead.clone().against(Earlier::Change, before.clone())? },
                        ),
                        (Heading::Growth, lead.against(Earlier::Growth, before)?),
                    ]);
                }
                None if query.part.is_empty() => figures.push((Heading::Measure(measure.clone()), lead)),
                None => figures.extend([
                    (Heading::Share, lead),
                    (Heading::Measure(measure.clone()), shown),
                    (Heading::Whole, whole),
                ]),
            }
        }
        if let Some(first) = query.measures.first().filter(|_| query.share) {
            figures.push((Heading::Share, plan.window(job, Window::Share, first, &[], &in_part)?));
        }
        let mut tests = Vec::new();
        for threshold in &query.having {
            let figure = plan.figure(job, &threshold.measure, &scope)?;
            tests.push(match &threshold.bound {
                Bound::During(period) if figure.format == Format::Date => {
                    Test::During(figure.node, job.dates(Some(period))?)
                }
                Bound::During(_) => return Err(Problem::invalid("`during` is for a measure that is a date")),
                Bound::Compare(is, other) => {
                    let other = plan.figure(job, other, &scope)?;
                    figure.clone().with(Operator::Subtract, other.clone())?;
                    Test::Compare(figure, *is, other)
                }
            });
        }
        Ok(Self { plan, figures, tests })
    }
}
