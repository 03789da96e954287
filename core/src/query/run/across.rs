//! Measures that look across groups: totals and shares, statistics of finer groups, and earlier periods.

use super::Job;
use super::figure::Figure;
use super::node::Node;
use super::plan::{Fit, Input, Nested, Plan};
use super::scope::Scope;
use crate::query::{Earlier, Format, Grouping, Measure, Operator, Per, Period, Problem, Statistic, Unit, Window};

impl<'a> Plan<'a> {
    /// An empty plan with the same days, for other groupings.
    pub fn regrouped(&self, by: Vec<Grouping>) -> Self {
        Self::new(by, self.apart.clone(), self.dates)
    }

    /// Makes a figure of `plan` one of this plan's.
    pub fn nest(&mut self, plan: Self, figure: Figure, fit: Fit) -> Result<Figure, Problem> {
        plan.apart.iter().for_each(|grouping| self.keep_apart(grouping.clone()));
        let node = self.input(Input::Nested(Box::new(Nested { plan, node: figure.node, fit })))?;
        Ok(Figure { node, additive: false, hides_zeros: false, ..figure })
    }

    pub fn window(
        &mut self,
        job: &Job<'a>,
        window: Window,
        inner: &Measure,
        within: &[Grouping],
        scope: &Scope<'a>,
    ) -> Result<Figure, Problem> {
        if let Some(stray) = within.iter().find(|grouping| !self.by.contains(grouping)) {
            return Err(Problem::invalid(format!("to work within `{stray}`, put it in `by` too")));
        }
        let time = self.time().map(|(nth, _)| nth).filter(|_| window == Window::Running);
        // Through time, a running total starts anew under each other key.
        let is_kept = |(nth, by): &(usize, &Grouping)| {
            within.contains(by)
                || self.apart.contains(by)
                || time.is_some_and(|time| time != *nth && !matches!(by, Grouping::Time(..)))
        };
        let (kept, by): (Vec<_>, Vec<_>) =
            self.by.iter().enumerate().filter(is_kept).map(|(nth, by)| (nth, by.clone())).unzip();
        if kept.len() == self.by.len() {
            return Err(match self.apart.iter().any(|apart| job.query.by.contains(apart)) {
                true => Problem::SeveralCurrencies,
                false => Problem::invalid(format!("`{}` needs a grouping in `by` to look across", window.name())),
            });
        }
        if let Window::Total | Window::Share = window {
            let mut whole = self.regrouped(by);
            let figure = whole.figure(job, inner, scope)?;
            let total = self.nest(whole, figure, Fit::Total)?;
            return if window == Window::Total {
                Ok(total)
            } else {
                self.figure(job, inner, scope)?.with(Operator::Percent, total)
            };
        }
        let figure = self.figure(job, inner, scope)?;
        let (inner, is_a_share) = (Box::new(figure.node), matches!(inner, Measure::Window(Window::Share, ..)));
        let node = match window {
            _ if figure.format == Format::Date => return Err(Problem::invalid("dates cannot be added up")),
            Window::Mean => Node::Mean(inner, kept),
            _ if figure.additive || is_a_share => Node::Running(inner, kept, time),
            _ => return Err(Problem::invalid("these groups do not add up, so they have no running total")),
        };
        Ok(Figure { node, additive: false, hides_zeros: false, ..figure })
    }

    pub fn statistic(
        &mut self,
        job: &Job<'a>,
        of: Option<Statistic>,
        inner: &Measure,
        per: &Per,
        scope: &Scope<'a>,
    ) -> Result<Figure, Problem> {
        let k = job.knowledge();
        let mut scope = scope.clone();
        let key = match per {
            Per::Unit(unit) => Grouping::Time(None, *unit),
            Per::Field(field) => Grouping::Field(field.clone()),
            Per::Record => {
                let subject = inner
                    .term()
                    .and_then(|id| k.measures.get(id))
                    .map_or(Ok(scope.subject), |term| k.subject(&term.of))?;
                scope.own_records = true;
                Grouping::Field(subject.key.clone())
            }
        };
        let mut finer = self.regrouped([&self.by[..], &[key]].concat());
        (finer.dates, finer.fills_all) = (job.dates(scope.when.as_ref())?, matches!(per, Per::Unit(_)));
        let figure = finer.figure(job, inner, &scope)?;
        if figure.format == Format::Date && matches!(of, None | Some(Statistic::Median)) {
            return Err(Problem::invalid("dates have no average; take their difference from another date"));
        }
        let fit = Fit::Statistic { of, without_zeros: figure.hides_zeros };
        self.nest(finer, figure, fit)
    }

    pub fn earlier(
        &mut self,
        job: &Job<'a>,
        how: Earlier,
        inner: &Measure,
        unit: Option<Unit>,
        scope: &Scope<'a>,
    ) -> Result<Figure, Problem> {
        if let Measure::Term(name) = inner
            && let Some(own) = job.query.definitions.get(name).filter(|_| scope.term.is_none())
        {
            return self.earlier(job, how, &own.measure, unit, &scope.within(own, job.knowledge(), job.runner.asker)?);
        }
        let (calendar, when) = (job.calendar(), scope.when.clone().unwrap_or(Period::All));
        let step = match (unit, self.time()) {
            // So that each week meets a whole week.
            (Some(Unit::Year), Some((_, Unit::Week))) => Some((Unit::Week, 52)),
            (Some(unit), _) | (None, Some((_, unit))) => Some((unit, 1)),
            (None, None) => None,
        };
        let period = match step {
            Some(_) if when == Period::All && self.time().is_some() => Some(Period::All),
            Some((unit, count)) => when.shifted(unit, -count, calendar),
            None => when.previous(calendar),
        };
        let period =
            period.ok_or_else(|| Problem::invalid("give a `when` such as last_month, or a unit to go back by"))?;
        let before = self.at_another_time(job, inner, scope, period, step)?;
        if how == Earlier::Previous { Ok(before) } else { self.figure(job, inner, scope)?.against(how, before) }
    }

    /// The measure for an earlier period. By time, its groups are moved on by `step`, or else to the start of this one.
    pub fn at_another_time(
        &mut self,
        job: &Job<'a>,
        measure: &Measure,
        scope: &Scope<'a>,
        period: Period,
        step: Option<(Unit, i32)>,
    ) -> Result<Figure, Problem> {
        let dates = job.dates(Some(&period))?;
        let then = Scope { moved: true, ..scope.during(Some(period)) };
        let Some((_, unit)) = self.time() else { return self.figure(job, measure, &then) };
        let units_between = || {
            let (from, to) = dates.from.zip(self.dates.from)?;
            let units = job.calendar().starts(unit, from.min(to), from.max(to)).skip(1).count() as i32;
            Some((unit, if from <= to { units } else { -units }))
        };
        let (unit, count) = step.or_else(units_between).ok_or(Problem::NeedsPeriod)?;
        let mut earlier = Self { dates, ..self.regrouped(self.by.clone()) };
        let figure = earlier.figure(job, measure, &then)?;
        self.nest(earlier, figure, Fit::Earlier(unit, count))
    }
}

impl Figure {
    /// The change from `before`, or that as a percentage of it.
    pub fn against(self, how: Earlier, before: Self) -> Result<Self, Problem> {
        if self.format == Format::Date {
            return Err(Problem::invalid("dates cannot be compared between periods"));
        }
        let size = Self { node: Node::Magnitude(Box::new(before.node.clone())), ..before.clone() };
        let change = self.with(Operator::Subtract, before)?;
        if how == Earlier::Growth { change.with(Operator::Percent, size) } else { Ok(change) }
    }
}
