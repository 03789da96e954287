//! Runs a plan: fetches its aggregates, and joins their groups on the keys.

use futures_util::FutureExt;
use futures_util::future::try_join_all;
use indexmap::IndexMap;
use jiff::civil::Date;

use super::basis::Coverage;
use super::fetch::{Fetch, Grouped};
use super::node::{identity, mean};
use super::plan::{Aggregate, Fit, Input, Nested, Plan};
use super::selection::Selection;
use super::source::Needs;
use super::{Job, MAX_COMBINED};
use crate::knowledge::Subject;
use crate::query::erp::BoxFuture;
use crate::query::{Cell, Comparison, Grouping, Problem, Statistic};

/// The groups of a plan, each with a cell for every input.
pub(super) struct Frame {
    pub groups: Vec<Grouped>,
    /// How many groups there are, if Odoo sent only the first.
    pub cut_from: Option<usize>,
    /// A record may be in several groups.
    pub overlaps: bool,
    /// No record matched.
    pub empty: bool,
    pub coverage: Coverage,
}

/// What Odoo may spare itself the sending of, if one call gives all the groups. Figures are named by their input.
pub(super) enum Shortcut {
    Top { by: usize, descending: bool, limit: usize },
    Having(Vec<(usize, Comparison, f64)>),
}

impl Shortcut {
    pub const NONE: Self = Self::Having(Vec::new());
}

/// The inputs that one fetch gives.
type Bundle<'a> = (Vec<usize>, Fetch<'a>);

/// Groups by the identity of their keys.
type Joined = IndexMap<Vec<String>, Grouped>;

impl<'a> Plan<'a> {
    pub fn run<'s>(&'s self, job: &'s Job<'a>, shortcut: Shortcut) -> BoxFuture<'s, Result<Frame, Problem>> {
        async move {
            let nested = self.inputs.iter().enumerate().filter_map(|(index, input)| match input {
                Input::Nested(nested) => {
                    Some(async move { Ok::<_, Problem>((index, &**nested, nested.run(job).await?)) })
                }
                Input::Aggregate(_) => None,
            });
            let ((mut joined, mut frame), nested) =
                futures_util::try_join!(self.fetch(job, shortcut), try_join_all(nested))?;
            let nothing = self.nothing(job);
            let mut repeated = Vec::new();
            for (index, own, inner) in nested {
                let values = own.node.values(&inner.groups, job.calendar());
                let rows = inner.groups.into_iter().map(|(keys, _)| keys).zip(values);
                frame.coverage.add(inner.coverage);
                frame.empty &= inner.empty;
                let mut put = |keys: Vec<Cell>, value| set(entry(&mut joined, keys, &nothing), index, value);
                match own.fit {
                    Fit::Statistic { of, without_zeros } => {
                        statistics(rows, of, without_zeros).for_each(|(keys, value)| put(keys, value))
                    }
                    Fit::Earlier(..) => rows
                        .filter_map(|(keys, value)| Some((self.moved_on(job, keys, own.fit)?, value)))
                        .for_each(|(keys, value)| put(keys, value)),
                    Fit::Total | Fit::Opening => repeated.push((index, own, Vec::from_iter(rows))),
                }
            }
            let openings = repeated.iter().filter(|(_, own, _)| own.fit == Fit::Opening).flat_map(|(.., rows)| rows);
            let openings = openings.filter(|(_, value)| !value.is_nothing()).map(|(keys, _)| keys.clone()).collect();
            self.fill(job, &mut joined, openings, &nothing)?;
            for (index, own, rows) in repeated {
                let columns: Vec<_> =
                    own.plan.by.iter().filter_map(|by| self.by.iter().position(|outer| outer == by)).collect();
                let values: IndexMap<_, _> = rows
                    .into_iter()
                    .map(|(keys, value)| (Vec::from_iter(keys.iter().map(Cell::identity)), value))
                    .collect();
                for group in joined.values_mut() {
                    values
                        .get(&identity(&group.0, &columns))
                        .into_iter()
                        .for_each(|value| set(group, index, value.clone()));
                }
            }
            Ok(Frame { groups: joined.into_values().collect(), ..frame })
        }
        .boxed()
    }

    /// The inputs of a group that has no records.
    pub fn nothing(&self, job: &Job) -> Vec<Cell> {
        let of = |input: &Input| match input {
            Input::Aggregate(aggregate) => aggregate.tally.of_nothing(),
            Input::Nested(nested) if matches!(nested.fit, Fit::Statistic { .. }) => Cell::Empty,
            Input::Nested(nested) => {
                let none = [(Vec::new(), nested.plan.nothing(job))];
                nested.node.values(&none, job.calendar()).pop().unwrap_or(Cell::Empty)
            }
        };
        self.inputs.iter().map(of).collect()
    }

    async fn fetch(&self, job: &Job<'a>, shortcut: Shortcut) -> Result<(Joined, Frame), Problem> {
        let (bundles, mut coverage) = self.bundles(job).await?;
        let (mut cut_from, mut fetched) = (None, Vec::new());
        let only_totals = |input: &Input| !matches!(input, Input::Nested(nested) if nested.fit != Fit::Total);
        match &bundles[..] {
            [(inputs, fetch)]
                if self.inputs.iter().all(only_totals) && self.time().is_none() && !self.by.is_empty() =>
            {
                let tally = |input: usize| inputs.iter().position(|own| *own == input);
                let (top, having) = match shortcut {
                    Shortcut::Top { by, descending, limit } if let Some(by) = tally(by) => {
                        (fetch.top((by, descending), limit).await?, Vec::new())
                    }
                    Shortcut::Top { .. } => (None, Vec::new()),
                    Shortcut::Having(tests) => (
                        None,
                        tests.into_iter().filter_map(|(input, is, value)| Some((tally(input)?, is, value))).collect(),
                    ),
                };
                cut_from = top.as_ref().filter(|(groups, total)| *total > groups.len()).map(|(_, total)| *total);
                fetched.push(match top {
                    Some((groups, _)) => groups,
                    None => fetch.all(&having).await?,
                });
            }
            _ => fetched = try_join_all(bundles.iter().map(|(_, fetch)| fetch.all(&[]))).await?,
        }
        let (mut joined, nothing) = (Joined::new(), self.nothing(job));
        let empty = fetched.iter().flatten().all(|(_, values)| values.iter().all(Cell::is_nothing));
        let overlaps = bundles.iter().any(|(_, fetch)| fetch.overlaps());
        for ((inputs, fetch), groups) in bundles.into_iter().zip(fetched) {
            coverage.add(fetch.coverage);
            for (keys, values) in groups {
                let group = entry(&mut joined, keys, &nothing);
                inputs.iter().zip(values).for_each(|(input, value)| set(group, *input, value));
            }
        }
        Ok((joined, Frame { groups: Vec::new(), cut_from, overlaps, empty, coverage }))
    }

    /// Aggregates over the same rows share a fetch, where one table has them all.
    async fn bundles(&self, job: &Job<'a>) -> Result<(Vec<Bundle<'a>>, Coverage), Problem> {
        let (k, mut coverage) = (job.knowledge(), Coverage::default());
        let mut alike: Vec<(Vec<Selection<'a>>, Vec<_>)> = Vec::new();
        for (index, input) in self.inputs.iter().enumerate() {
            let Input::Aggregate(aggregate) = input else { continue };
            let mut rows = Vec::new();
            for (nth, own) in aggregate.rows.iter().enumerate() {
                rows.extend((nth == 0 || job.has(own.subject).await?).then(|| own.clone()));
            }
            for subject in &aggregate.left_out {
                coverage.left_out.extend(job.has(subject).await?.then(|| subject.origin.id.clone()));
            }
            // Instalments and payments give other sums than their invoices, so there each tally finds its own table.
            let is_split = |own: &Aggregate| {
                own.rows.iter().any(|rows| {
                    rows.split_by(k, &[rows.fields(k), Vec::from_iter(own.tally.field())].concat()).is_some()
                })
            };
            let shares = |known: &&mut (Vec<Selection>, Vec<(usize, &Aggregate)>)| {
                known.0 == rows && !is_split(aggregate) && !known.1.iter().any(|(_, own)| is_split(own))
            };
            match alike.iter_mut().find(shares) {
                Some((_, members)) => members.push((index, aggregate)),
                None => alike.push((rows, vec![(index, aggregate)])),
            }
        }
        let mut bundles = Vec::new();
        let together = alike.iter().map(|(rows, members)| async move {
            let bundle = async |members: &[(usize, &Aggregate<'a>)]| {
                let (inputs, tallies): (Vec<_>, Vec<_>) =
                    members.iter().map(|(index, own)| (*index, own.tally)).unzip();
                Ok::<_, Problem>((inputs, Fetch::of_all(job, rows, &self.by, &tallies).await?))
            };
            match bundle(members).await {
                Ok(whole) if !whole.1.would_double() => Ok(vec![whole]),
                Ok(_) | Err(Problem::NoSource { .. }) if members.len() > 1 => {
                    let mut each = Vec::new();
                    for member in members.chunks(1) {
                        each.push(bundle(member).await?);
                    }
                    Ok(each)
                }
                other => other.map(|whole| vec![whole]),
            }
        });
        bundles.extend(try_join_all(Vec::from_iter(together)).await?.into_iter().flatten());
        Ok((bundles, coverage))
    }

    /// The keys of the group that an earlier one is compared with, if that lies in the period and has begun.
    fn moved_on(&self, job: &Job, mut keys: Vec<Cell>, fit: Fit) -> Option<Vec<Cell>> {
        let (Fit::Earlier(step, count), Some((time, unit))) = (fit, self.time()) else { return None };
        let key = keys.get_mut(time)?;
        let start = job.calendar().start(unit, step.shift(key.day()?, count)?);
        *key = Cell::Date(unit, start);
        let first = self.dates.from.map(|from| job.calendar().start(unit, from));
        (start <= job.runner.today && crate::query::Dates { from: first, ..self.dates }.contains(start)).then_some(keys)
    }

    /// Adds the groups that have no records and belong there all the same: the whole, and each unit of the period.
    fn fill(&self, job: &Job, joined: &mut Joined, openings: Vec<Vec<Cell>>, nothing: &[Cell]) -> Result<(), Problem> {
        let is_added = |by: &Grouping| self.apart.contains(by) && !job.query.by.contains(by);
        let time = self.by.iter().rposition(|by| matches!(by, Grouping::Time(..)));
        let others: Vec<_> = (0..self.by.len()).filter(|nth| Some(*nth) != time).collect();
        let is_alone = others.iter().all(|nth| is_added(&self.by[*nth]));
        let own = joined.values().map(|(keys, _)| others.iter().map(|nth| keys[*nth].clone()).collect::<Vec<_>>());
        let mut rests: IndexMap<Vec<String>, Vec<Cell>> =
            own.chain(openings).map(|keys| (keys.iter().map(Cell::identity).collect(), keys)).collect();
        if rests.is_empty() && is_alone {
            rests.insert(Vec::new(), vec![Cell::Empty; others.len()]);
        }
        let Some((time, Grouping::Time(field, unit))) = time.map(|nth| (nth, &self.by[nth])) else {
            rests.into_values().for_each(|keys| _ = entry(joined, keys, nothing));
            return Ok(());
        };
        let found = || joined.values().filter_map(|(keys, _)| keys.get(time)?.day());
        let starts = self.starts(job, field.as_deref(), found().min(), found().max());
        let starts: Vec<_> = starts
            .into_iter()
            .flat_map(|(from, to)| job.calendar().starts(*unit, from, to))
            .take(MAX_COMBINED + 1)
            .collect();
        match starts.len() * rests.len() > MAX_COMBINED {
            true if self.fills_all => return Err(Problem::TooLarge),
            false if self.fills_all || is_alone => {}
            _ => return Ok(()),
        }
        for (rest, start) in rests.values().flat_map(|rest| starts.iter().map(move |start| (rest, start))) {
            let mut keys = rest.clone();
            keys.insert(time, Cell::Date(*unit, *start));
            entry(joined, keys, nothing);
        }
        Ok(())
    }

    /// The first and the last day to fill: those of the period as far as it has begun, or else those that were found.
    fn starts(&self, job: &Job, field: Option<&str>, first: Option<Date>, last: Option<Date>) -> Option<(Date, Date)> {
        let (k, today) = (job.knowledge(), job.runner.today);
        let date = self.aggregates().first().and_then(|aggregate| aggregate.rows.first()?.date);
        if field.is_some() && field != date {
            return first.zip(last);
        }
        let is_ahead = !self.fills_all && date.and_then(|date| k.fields.get(date)).is_some_and(|card| card.ahead);
        let to = self.dates.to.map(|to| if is_ahead { to } else { to.min(today) });
        self.dates.from.or(first).zip(to.or(last))
    }
}

impl<'a> Nested<'a> {
    async fn run(&self, job: &Job<'a>) -> Result<Frame, Problem> {
        // What a statistic goes by is not shown, so its records need no names.
        let hidden =
            self.plan.by.last().and_then(Grouping::field).filter(|_| matches!(self.fit, Fit::Statistic { .. }));
        let is_shown = |field: &&str| job.query.by.iter().any(|by| by.is_field(field));
        let members_of = hidden.filter(|field| !is_shown(field)).and_then(|field| job.knowledge().fields.get(field));
        let job = Job { members_of: members_of.map(|card| card.origin.id.as_str()), ..*job };
        self.plan.run(&job, Shortcut::NONE).await
    }
}

impl<'a> Job<'a> {
    /// Whether this Odoo has the app that holds the subject.
    async fn has(&self, subject: &'a Subject) -> Result<bool, Problem> {
        match self.source(subject, &Needs::default()).await {
            Err(Problem::NotInstalled(_)) => Ok(false),
            Err(fault @ Problem::Erp(_)) => Err(fault),
            _ => Ok(true),
        }
    }
}

fn entry<'j>(joined: &'j mut Joined, keys: Vec<Cell>, nothing: &[Cell]) -> &'j mut Grouped {
    joined.entry(keys.iter().map(Cell::identity).collect()).or_insert_with(|| (keys, nothing.to_vec()))
}

fn set((_, inputs): &mut Grouped, index: usize, value: Cell) {
    if let Some(slot) = inputs.get_mut(index) {
        *slot = value;
    }
}

/// One figure for all the groups that differ only in their last key. `None` is their average.
fn statistics(
    rows: impl Iterator<Item = (Vec<Cell>, Cell)>,
    of: Option<Statistic>,
    without_zeros: bool,
) -> impl Iterator<Item = (Vec<Cell>, Cell)> {
    let mut alike = Joined::new();
    for (mut keys, value) in rows {
        if keys.pop().is_some_and(|key| key != Cell::Empty)
            && value != Cell::Empty
            && !(without_zeros && value.is_nothing())
        {
            entry(&mut alike, keys, &[]).1.push(value);
        }
    }
    alike.into_values().map(move |(keys, mut values)| {
        values.sort_by(|a, b| a.order(b, false));
        let average = |cells: &[Cell]| mean(&Vec::from_iter(cells.iter().filter_map(Cell::number))).map(Cell::Number);
        let value = match of {
            None => average(&values),
            Some(Statistic::Median) => {
                values.get(values.len().saturating_sub(1) / 2..=values.len() / 2).and_then(average)
            }
            Some(Statistic::Least) => values.first().cloned(),
            Some(Statistic::Greatest) => values.pop(),
        };
        (keys, value.unwrap_or(Cell::Empty))
    })
}
