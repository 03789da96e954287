//! Fetches the groups of one selection. Where Odoo cannot group as asked, it groups more finely
//! and the complete groups are merged here.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::erp::{Aggregate, ErpError, Group, Key, Rows, Storage};
use super::formula::Tally;
use super::run::{Job, MAX_COMBINED};
use super::selection::Selection;
use super::source::{Needs, Path, Source};
use super::{Cell, Comparison, Grouping, Problem, Unit};
use crate::knowledge::Kind;

/// One grouped call, ready to send.
pub(super) struct Fetch<'a> {
    source: Source<'a>,
    rows: Rows<'a>,
    /// The groupings asked for, then any fields whose distinct values are counted here.
    keys: Vec<KeyPlan<'a>>,
    wanted_keys: usize,
    aggregates: Vec<Aggregate>,
    takes: Vec<Take>,
    /// A field among the keys and aggregates that Odoo does not store. Some versions can use it all the same.
    computed: Option<String>,
    pub partial: bool,
}

struct KeyPlan<'a> {
    sent: Key,
    /// Odoo groups by the first link, and the rest of this path is read afterwards.
    follow: Option<Path>,
    bucket: Bucket<'a>,
}

impl KeyPlan<'_> {
    fn is_many(&self) -> bool {
        matches!(self.sent.field.storage, Storage::Many(_))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bucket<'a> {
    AsSent,
    Unit(Unit),
    Weekday,
    DaysSince(&'a [i32]),
}

/// Where the value of a tally comes from.
#[derive(Clone, Copy)]
enum Take {
    Aggregate { index: usize, negate: bool },
    DistinctKey(usize),
}

/// The keys of a group, and the value of each tally.
pub(super) type Grouped = (Vec<Cell>, Vec<Cell>);

impl<'a> Fetch<'a> {
    pub async fn plan(
        job: &'a Job<'a>,
        selection: &Selection<'a>,
        by: &[Grouping],
        tallies: &[Tally<'a>],
    ) -> Result<Self, Problem> {
        let (k, subject) = (job.runner.knowledge, selection.subject);
        let date = || selection.date.ok_or_else(|| Problem::Timeless(subject.origin.id.clone()));
        let mut groupings = Vec::new();
        for grouping in by {
            groupings.push(match grouping {
                Grouping::Field(field) => match k.field(field)? {
                    card if card.days_since.is_some() => (k.stored_as(field), Bucket::DaysSince(&card.buckets)),
                    card if card.kind == Kind::Date => (field.as_str(), Bucket::Unit(Unit::Day)),
                    _ => (field.as_str(), Bucket::AsSent),
                },
                Grouping::Time(field, unit) => (field.as_deref().map_or_else(date, Ok)?, Bucket::Unit(*unit)),
                Grouping::Weekday => (date()?, Bucket::Weekday),
            });
        }
        let mut needs = Needs {
            fields: selection.fields(k),
            whole_records: selection.tests_amounts(k),
            filters: selection.filters(),
            ..Needs::default()
        };
        needs
            .keys
            .extend(groupings.iter().map(|(field, _)| *field).chain(tallies.iter().filter_map(|tally| tally.field())));
        let source = job.source(subject, &needs).await?;
        let (rows, partial) = source.select(job, selection).await?;
        let mut fetch = Self {
            source,
            rows,
            keys: Vec::new(),
            wanted_keys: by.len(),
            aggregates: Vec::new(),
            takes: Vec::new(),
            computed: None,
            partial,
        };
        for (field, bucket) in groupings {
            fetch.add_key(field, bucket).await?;
        }
        let counted = |tally: &Tally<'a>| match tally {
            Tally::Count if source.table.lines => Tally::Distinct(&subject.key),
            other => *other,
        };
        // Distinct counts of finer groups cannot be added up, so their values become keys too.
        let mut merging = fetch.merges();
        for tally in tallies.iter().map(counted) {
            if let Tally::Distinct(field) = tally {
                let path = source.path(k.stored_as(field)).await?;
                merging |= !path.via.is_empty()
                    || !path.end.stored
                    || matches!(path.end.storage, Storage::Moment | Storage::Many(_));
            }
        }
        for tally in tallies.iter().map(counted) {
            let take = fetch.add_tally(tally, merging, subject.negate).await?;
            fetch.takes.push(take);
        }
        Ok(fetch)
    }

    async fn add_key(&mut self, field: &str, bucket: Bucket<'a>) -> Result<(), Problem> {
        let path = self.source.path(field).await?;
        let direct =
            path.via.is_empty() || (self.source.runner.erp.groups_richly() && path.hops().all(|hop| hop.stored));
        let (grain, bucket) = match bucket {
            _ if !direct => (None, bucket),
            Bucket::AsSent => (None, bucket),
            // Odoo has no half-years, and starts its weeks on the day that the user's language does.
            Bucket::Unit(Unit::Half) => (Some(Unit::Quarter), bucket),
            Bucket::Unit(Unit::Week) | Bucket::Weekday | Bucket::DaysSince(_) => (Some(Unit::Day), bucket),
            Bucket::Unit(unit) => (Some(unit), Bucket::AsSent),
        };
        let sent = match direct {
            true => Key { path: path.dotted(), field: path.end.clone(), grain },
            false => Key { path: path.first().name.clone(), field: path.first().clone(), grain },
        };
        if sent.field.storage == Storage::Itself {
            return Err(Problem::invalid(format!("each record is its own `{field}`; ask for a list")));
        }
        self.computed = self.computed.take().or((!sent.field.stored).then(|| field.to_owned()));
        self.keys.push(KeyPlan { sent, follow: (!direct).then_some(path), bucket });
        Ok(())
    }

    async fn add_tally(&mut self, tally: Tally<'a>, merging: bool, negate: bool) -> Result<Take, Problem> {
        let Some(field) = tally.field() else { return Ok(self.add_aggregate(Aggregate::Count, false)) };
        let card = self.source.runner.knowledge.field(field)?;
        let path = self.source.path(field).await?;
        let negate = negate && card.kind == Kind::Money;
        // It is likelier to be at fault than a key, which may just be inherited.
        self.computed = (!path.end.stored).then(|| field.to_owned()).or(self.computed.take());
        let aggregate = match tally {
            Tally::Distinct(_) if path.end.storage == Storage::Itself => Aggregate::Count,
            Tally::Distinct(_) if merging => {
                self.add_key(field, if card.kind == Kind::Date { Bucket::Unit(Unit::Day) } else { Bucket::AsSent })
                    .await?;
                return Ok(Take::DistinctKey(self.keys.len() - 1));
            }
            Tally::Count | Tally::Distinct(_) => return Ok(self.add_aggregate(Aggregate::Distinct(path.end), false)),
            _ if !path.via.is_empty() => {
                return Err(Problem::invalid(format!("`{field}` belongs to a related record")));
            }
            Tally::Sum(_) => Aggregate::Sum(path.end),
            Tally::Min(_) | Tally::Max(_) if matches!(tally, Tally::Min(_)) != negate => Aggregate::Min(path.end),
            Tally::Min(_) | Tally::Max(_) => Aggregate::Max(path.end),
        };
        Ok(self.add_aggregate(aggregate, negate))
    }

    fn add_aggregate(&mut self, aggregate: Aggregate, negate: bool) -> Take {
        self.aggregates.push(aggregate);
        Take::Aggregate { index: self.aggregates.len() - 1, negate }
    }

    /// Whether Odoo's groups are finer than those wanted.
    pub fn merges(&self) -> bool {
        self.keys.len() > self.wanted_keys
            || self.keys.iter().any(|key| key.follow.is_some() || key.bucket != Bucket::AsSent)
    }

    /// Whether Odoo can order or filter the groups. By what it does not store, it fails or goes by record ids.
    pub fn is_left_to_odoo(&self) -> bool {
        !self.merges() && self.computed.is_none()
    }

    /// Whether a record can be in several groups, as a task is under each of its assignees.
    pub fn overlaps(&self) -> bool {
        self.keys.iter().take(self.wanted_keys).any(KeyPlan::is_many)
    }

    /// Whether merging would count a record once for each of its links.
    pub fn would_double(&self) -> bool {
        self.takes.len() > 1 && self.keys.iter().skip(self.wanted_keys).any(KeyPlan::is_many)
    }

    async fn send(&self, request: &Group<'_>) -> Result<Vec<Vec<Cell>>, Problem> {
        self.source.runner.erp.group(request).await.map_err(|error| match (error, &self.computed) {
            (ErpError::Rejected(_), Some(field)) => Problem::NotStored(field.clone()),
            (error, _) => error.into(),
        })
    }

    fn request(&self, limit: usize) -> Group<'a> {
        let keys = self.keys.iter().map(|key| key.sent.clone()).collect();
        Group {
            rows: self.rows.clone(),
            keys,
            aggregates: self.aggregates.clone(),
            having: Vec::new(),
            order: None,
            limit,
        }
    }

    /// Every group. Thresholds on tallies only spare Odoo the sending; the caller still applies them.
    pub async fn all(&self, having: &[(usize, Comparison, f64)]) -> Result<Vec<Grouped>, Problem> {
        let mut request = self.request(MAX_COMBINED + 1);
        for (tally, is, value) in having.iter().filter(|_| self.is_left_to_odoo()) {
            if let Some(Take::Aggregate { index, negate }) = self.takes.get(*tally) {
                request.having.push(if *negate { (*index, is.mirrored(), -value) } else { (*index, *is, *value) });
            }
        }
        let rows = self.send(&request).await?;
        if rows.len() > MAX_COMBINED {
            return Err(Problem::TooLarge);
        }
        self.merge(rows).await
    }

    /// The first `limit` groups by one tally, and how many values the first key has in all.
    pub async fn top(&self, tally: usize, descending: bool, limit: usize) -> Result<(Vec<Grouped>, usize), Problem> {
        let mut request = self.request(limit + 1);
        if let Some(Take::Aggregate { index, negate }) = self.takes.get(tally) {
            request.order = Some((*index, descending != *negate));
        }
        let rows = self.send(&request).await?;
        let mut total = rows.len();
        if let Some(key) = self.keys.first().filter(|_| total > limit) {
            if key.sent.path.contains('.') || key.sent.grain.is_some() || key.is_many() {
                total = self.all(&[]).await?.len();
            } else {
                let aggregates = vec![Aggregate::Distinct(key.sent.field.clone())];
                let counted = self.send(&Group { keys: Vec::new(), aggregates, order: None, ..request }).await?;
                let distinct = counted.first().and_then(|row| row.first()?.number()).unwrap_or(0.0) as usize;
                total = total.max(distinct + usize::from(rows.iter().any(|row| row.first() == Some(&Cell::Empty))));
            }
        }
        Ok((self.merge(rows).await?, total))
    }

    async fn merge(&self, mut rows: Vec<Vec<Cell>>) -> Result<Vec<Grouped>, Problem> {
        for (column, key) in self.keys.iter().enumerate() {
            if let Some(path) = &key.follow {
                self.source.follow(path, &mut rows, column).await?;
            }
        }
        let mut merged: IndexMap<Vec<String>, Vec<Vec<Cell>>> = IndexMap::new();
        for mut row in rows {
            for (cell, key) in row.iter_mut().zip(&self.keys) {
                self.put_in_bucket(cell, key.bucket);
            }
            merged
                .entry(row.iter().take(self.wanted_keys).map(Cell::identity).collect())
                .or_insert_with(|| Vec::with_capacity(1))
                .push(row);
        }
        let grouped = |rows: Vec<Vec<Cell>>| {
            let keys = rows.iter().flatten().take(self.wanted_keys).cloned().collect();
            (keys, self.takes.iter().map(|take| self.take(*take, &rows)).collect())
        };
        Ok(merged.into_values().map(grouped).collect())
    }

    fn put_in_bucket(&self, cell: &mut Cell, bucket: Bucket) {
        let Some(day) = cell.day() else { return };
        *cell = match bucket {
            Bucket::AsSent => return,
            Bucket::Unit(unit) => Cell::Date(unit, unit.start(day)),
            Bucket::Weekday => Cell::Weekday(day.weekday().to_monday_zero_offset()),
            Bucket::DaysSince(bounds) => {
                let days = days_between(day, self.source.runner.today);
                let above = bounds.iter().copied().filter(|bound| days > i64::from(*bound)).max();
                Cell::Days(above, bounds.iter().copied().filter(|bound| days <= i64::from(*bound)).min())
            }
        };
    }

    fn take(&self, take: Take, rows: &[Vec<Cell>]) -> Cell {
        let column =
            |index: usize| rows.iter().filter_map(move |row| row.get(index)).filter(|cell| **cell != Cell::Empty);
        match take {
            Take::DistinctKey(key) => {
                Cell::Number(column(key).map(Cell::identity).collect::<HashSet<_>>().len() as f64)
            }
            Take::Aggregate { index, negate } => {
                let cells = column(self.keys.len() + index);
                let extreme =
                    |greatest| cells.clone().min_by(|a, b| a.order(b, greatest)).cloned().unwrap_or(Cell::Empty);
                let value = match self.aggregates.get(index) {
                    Some(Aggregate::Min(_)) => extreme(false),
                    Some(Aggregate::Max(_)) => extreme(true),
                    _ => Cell::Number(cells.clone().filter_map(Cell::number).fold(0.0, |sum, number| sum + number)),
                };
                value.negated_if(negate)
            }
        }
    }
}

pub(crate) fn days_between(from: jiff::civil::Date, to: jiff::civil::Date) -> i64 {
    from.duration_until(to).as_hours() / 24
}
