//! Fetches the groups of one set of rows, from every table and company that it takes, and merges them.

use std::collections::HashSet;

use futures_util::future::try_join_all;
use indexmap::IndexMap;

use super::Job;
use super::basis::Coverage;
use super::call::{Call, Read, Shape, Slot};
use super::companies::Batch;
use super::selection::Selection;
use super::source::{Needs, Source};
use crate::knowledge::{Field, Kind};
use crate::query::erp::{Domain, Storage};
use crate::query::{Cell, Comparison, Condition, Grouping, Problem, Unit};

/// What Odoo works out for each group, of a field of the glossary.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tally<'a> {
    /// Of the subject's records.
    Count,
    /// Of the table's rows, be they records or lines.
    Rows,
    /// The same, in the table that has this field.
    RowsWith(&'a str),
    Sum(&'a str),
    Distinct(&'a str),
    /// The units of time that a date takes.
    Units(&'a str, Unit),
    Min(&'a str),
    Max(&'a str),
}

impl<'a> Tally<'a> {
    /// What gives the value of a field for one record.
    pub fn of_record(field: &'a Field) -> Self {
        let id = field.origin.id.as_str();
        if field.kind.is_numeric() && !field.per_record { Self::Sum(id) } else { Self::Max(id) }
    }

    pub fn field(self) -> Option<&'a str> {
        match self {
            Self::Count | Self::Rows => None,
            Self::RowsWith(field)
            | Self::Sum(field)
            | Self::Distinct(field)
            | Self::Units(field, _)
            | Self::Min(field)
            | Self::Max(field) => Some(field),
        }
    }

    pub fn is_distinct(self) -> bool {
        matches!(self, Self::Distinct(_) | Self::Units(..))
    }

    /// Its value for a group that has no records.
    pub fn of_nothing(self) -> Cell {
        if matches!(self, Self::Min(_) | Self::Max(_)) { Cell::Empty } else { Cell::Number(0.0) }
    }
}

/// The keys of a group, and the value of each tally.
pub(super) type Grouped = (Vec<Cell>, Vec<Cell>);

pub(super) struct Fetch<'a> {
    job: Job<'a>,
    calls: Vec<Call<'a>>,
    keys: usize,
    /// A record is counted under several values of a key.
    overlaps: bool,
    pub coverage: Coverage,
}

impl<'a> Fetch<'a> {
    pub async fn of(
        job: &Job<'a>,
        rows: &Selection<'a>,
        by: &[Grouping],
        tallies: &[Tally<'a>],
    ) -> Result<Self, Problem> {
        Box::pin(Self::of_all(job, std::slice::from_ref(rows), by, tallies)).await
    }

    /// The first selection is of the Query's own subject. Each is counted if Odoo has it and the asker may read it.
    pub async fn of_all(
        job: &Job<'a>,
        selections: &[Selection<'a>],
        by: &[Grouping],
        tallies: &[Tally<'a>],
    ) -> Result<Self, Problem> {
        let mut fetch =
            Self { job: *job, calls: Vec::new(), keys: by.len(), overlaps: false, coverage: Coverage::default() };
        let (mut first_problem, mut counted, mut withheld) = (None, Vec::new(), Vec::new());
        for (nth, selection) in selections.iter().enumerate() {
            let id = selection.subject.origin.id.clone();
            match fetch.add(selection, by, tallies).await {
                Ok(()) => {
                    counted.push(&selection.subject.key);
                    fetch.coverage.added.extend((nth > 0).then_some(id));
                }
                Err(problem @ Problem::NotInstalled(_)) => drop(first_problem.get_or_insert(problem)),
                Err(problem @ Problem::NoRight(_)) => {
                    first_problem.get_or_insert(problem);
                    withheld.push(selection.subject);
                    fetch.coverage.left_out.push(id);
                }
                Err(Problem::NoField(_) | Problem::NoSource { .. }) if nth > 0 && !fetch.calls.is_empty() => {
                    fetch.coverage.left_out.push(id);
                }
                Err(problem) => return Err(first_problem.unwrap_or(problem)),
            }
        }
        // Where the till is counted but for a rare kind of order, it is enough that the reading says so.
        if let Some(subject) = withheld.into_iter().find(|subject| !counted.contains(&&subject.key)) {
            fetch.coverage.partial.get_or_insert(subject.origin.id.clone());
        }
        first_problem.filter(|_| fetch.calls.is_empty()).map_or(Ok(fetch), Err)
    }

    async fn add(&mut self, selection: &Selection<'a>, by: &[Grouping], tallies: &[Tally<'a>]) -> Result<(), Problem> {
        let (job, k, subject) = (self.job, self.job.knowledge(), selection.subject);
        let keys = by.iter().map(|grouping| key_field(&job, selection, grouping)).collect::<Result<Vec<_>, _>>()?;
        let wanted: Vec<_> = keys.iter().flatten().copied().chain(tallies.iter().filter_map(|t| t.field())).collect();
        let needs_of = |rows: &'_ Selection<'a>| Needs {
            keys: wanted.clone(),
            summed: tallies
                .iter()
                .filter_map(|t| if let Tally::Sum(field) = t { Some(*field) } else { None })
                .collect(),
            whole_records: rows.tests_amounts(k),
            ..Needs::default()
        };
        // Instalments are read where they are asked about and have all that is wanted. A count of the records
        // that lack such an instalment cannot be had from them.
        let on_its_own = selection.split_by(k, &selection.fields(k)).filter(|source| {
            let rest = selection.joins(k, Some(source)).0;
            Needs { fields: rest.fields(k), ..needs_of(&rest) }.are_met_by(k, subject, source)
                && !(tallies.iter().any(|tally| !matches!(tally, Tally::Sum(_)))
                    && selection.excludes_rows_of(k, source))
        });
        let (mut rows, joins) = selection.joins(k, selection.split_by(k, &wanted).or(on_its_own));
        let as_it_is = Needs { fields: rows.fields(k), filters: rows.filters(), ..needs_of(&rows) };
        rows.on_lines = !subject.sources.iter().any(|source| as_it_is.are_met_by(k, subject, source))
            && wanted.iter().any(|field| k.is_line_field(subject, field));
        let needs = Needs { fields: rows.fields(k), filters: rows.filters(), ..needs_of(&rows) };
        let source = job.source(subject, &needs).await?;
        let is_money = |field: &str| k.fields.get(field).is_some_and(|card| card.kind == Kind::Money);
        let money = tallies.iter().any(|tally| tally.field().is_some_and(is_money));

        let mut calls = Vec::new();
        for batch in job.batches(rows.companies, by.contains(&Grouping::Company), money) {
            let source = source.across(batch.companies);
            let reader = Reader { job, source, selection: &rows, batch: &batch };
            let (selected, partial) = source.select(&job, &rows, &joins).await?;
            if partial {
                self.coverage.partial.get_or_insert(subject.origin.id.clone());
            }
            let tallies = try_join_all(tallies.iter().map(|tally| reader.tally(*tally))).await?;
            let keys = try_join_all(by.iter().zip(&keys).map(|(grouping, field)| reader.key(grouping, *field))).await?;
            let call = Call { source, rows: selected, keys, tallies, today: rows.today, correction: Vec::new() };
            for call in in_each_column(call).await? {
                calls.extend(if money { corrected(call).await? } else { vec![call] });
            }
        }
        let in_several_columns = |field: &&str| source.table.further.contains_key(*field);
        self.overlaps |= keys.iter().flatten().any(in_several_columns)
            || (source.table.shared && by.contains(&Grouping::Company))
            || calls.iter().any(Call::overlaps);
        calls.into_iter().for_each(|call| self.push(call));
        Ok(())
    }

    /// Where one table holds the rows of two subjects, Odoo can add them up in one call.
    fn push(&mut self, call: Call<'a>) {
        let is_alike = |known: &&mut Call| {
            (known.rows.model, &known.rows.companies, known.rows.archived_too, &known.keys, &known.tallies)
                == (call.rows.model, &call.rows.companies, call.rows.archived_too, &call.keys, &call.tallies)
                && known.correction == call.correction
        };
        match self.calls.iter_mut().find(is_alike) {
            Some(known) => known.rows.domain = known.rows.domain.clone().or(call.rows.domain),
            None => self.calls.push(call),
        }
    }

    /// The one call, if Odoo can order and filter its groups.
    fn left_to_odoo(&self) -> Option<&Call<'a>> {
        let [call] = &self.calls[..] else { return None };
        (call.is_as_wanted() && call.computed().is_none()).then_some(call)
    }

    pub fn overlaps(&self) -> bool {
        self.overlaps
    }

    pub fn would_double(&self) -> bool {
        self.calls.iter().any(Call::would_double)
    }

    /// Every group. Thresholds on tallies only spare Odoo the sending; the caller still applies them.
    pub async fn all(&self, having: &[(usize, Comparison, f64)]) -> Result<Vec<Grouped>, Problem> {
        // Distinct counts of finer groups cannot be added up, so their values are fetched.
        let by_value = self.left_to_odoo().is_none();
        let having = if by_value { &[] } else { having };
        let sent = try_join_all(self.calls.iter().map(|call| call.all(&self.job, by_value, having))).await?;
        Ok(self.merged(sent.into_iter().flatten(), by_value))
    }

    /// The first `limit` groups by one tally and how many there are, if Odoo can tell.
    pub async fn top(&self, order: (usize, bool), limit: usize) -> Result<Option<(Vec<Grouped>, usize)>, Problem> {
        let Some(call) = self.left_to_odoo() else { return Ok(None) };
        let (rows, total) = call.top(&self.job, order, limit).await?;
        Ok(Some((self.merged(rows, false), total)))
    }

    fn merged(&self, rows: impl IntoIterator<Item = Vec<Cell>>, by_value: bool) -> Vec<Grouped> {
        let mut alike: IndexMap<Vec<String>, Vec<Vec<Cell>>> = IndexMap::new();
        for row in rows {
            let identity = row.iter().take(self.keys).map(Cell::identity).collect();
            alike.entry(identity).or_insert_with(|| Vec::with_capacity(1)).push(row);
        }
        let tallies = self.calls.first().map_or(&[][..], |call| &call.tallies);
        let grouped = |rows: Vec<Vec<Cell>>| {
            let value = |(nth, (tally, _)): (usize, &(Tally, _))| {
                let cells = rows.iter().filter_map(|row| row.get(self.keys + nth)).filter(|cell| **cell != Cell::Empty);
                match tally {
                    _ if by_value && tally.is_distinct() => {
                        Cell::Number(cells.map(Cell::identity).collect::<HashSet<_>>().len() as f64)
                    }
                    Tally::Min(_) | Tally::Max(_) => {
                        cells.min_by(|a, b| a.order(b, matches!(tally, Tally::Max(_)))).cloned().unwrap_or(Cell::Empty)
                    }
                    _ => Cell::Number(cells.filter_map(Cell::number).fold(0.0, |sum, number| sum + number)),
                }
            };
            (rows.iter().flatten().take(self.keys).cloned().collect(), tallies.iter().enumerate().map(value).collect())
        };
        alike.into_values().map(grouped).collect()
    }
}

/// The field that a grouping reads. A subject that has no unit or currency has its figures under none.
fn key_field<'a>(job: &Job<'a>, rows: &Selection<'a>, grouping: &Grouping) -> Result<Option<&'a str>, Problem> {
    let (k, subject) = (job.knowledge(), rows.subject);
    match grouping.field() {
        _ if *grouping == Grouping::Company => Ok(None),
        Some(field) if !k.has_field(subject, field) && !job.query.by.contains(grouping) && k.is_a_unit(field) => {
            Ok(None)
        }
        Some(field) => Ok(Some(&k.field_of(subject, field)?.origin.id)),
        None => rows.date.map(Some).ok_or_else(|| Problem::Timeless(subject.origin.id.clone())),
    }
}

/// Finds keys and tallies on one source.
struct Reader<'r, 'a> {
    job: Job<'a>,
    source: Source<'a>,
    selection: &'r Selection<'a>,
    batch: &'r Batch<'a>,
}

impl<'a> Reader<'_, 'a> {
    async fn key(&self, grouping: &Grouping, field: Option<&'a str>) -> Result<Slot<'a>, Problem> {
        let Some(field) = field else {
            let company = self.batch.companies.first(self.job.runner.asker);
            return Ok(Slot::Fixed(if *grouping == Grouping::Company { company.cell() } else { Cell::Empty }));
        };
        let card = self.job.knowledge().field(field)?;
        let shape = match grouping {
            Grouping::Time(_, unit) => Shape::Unit(*unit),
            Grouping::Part(_, part) => Shape::Part(*part),
            _ if card.days_since.is_some() => Shape::Ages(&card.buckets),
            _ => self.shape_as_key(card),
        };
        self.read(card, shape).await
    }

    fn shape_as_key(&self, card: &Field) -> Shape<'a> {
        match card.kind {
            Kind::Date => Shape::Unit(Unit::Day),
            _ if card.template.is_some() => Shape::Template,
            _ if self.job.members_of == Some(&card.origin.id) => Shape::Id,
            _ => Shape::Plain,
        }
    }

    async fn tally(&self, tally: Tally<'a>) -> Result<(Tally<'a>, Slot<'a>), Problem> {
        let (k, key) = (self.job.knowledge(), self.selection.subject.key.as_str());
        let by_key = self.source.table.lines || k.fields.get(key).is_some_and(|card| card.template.is_some());
        let tally = if tally == Tally::Count && by_key { Tally::Distinct(key) } else { tally };
        let one_each = (Tally::Rows, Slot::Fixed(Cell::Number(1.0)));
        let Some(field) = tally.field().filter(|_| !matches!(tally, Tally::RowsWith(_))) else { return Ok(one_each) };
        let card = k.field(field)?;
        let shape = match tally {
            Tally::Units(_, unit) => Shape::Unit(unit),
            _ if card.days_since.is_some() => Shape::DaysSince,
            Tally::Distinct(_) => self.shape_as_key(card),
            _ if card.kind == Kind::Money => {
                Shape::Money(self.batch.factor * if self.selection.negate { -1.0 } else { 1.0 })
            }
            _ => Shape::Plain,
        };
        Ok(match self.read(card, shape).await? {
            Slot::Read(read)
                if tally.is_distinct() && read.path.end.storage == Storage::Itself && read.looked_up.is_none() =>
            {
                one_each
            }
            slot => (tally, slot),
        })
    }

    async fn read(&self, card: &'a Field, shape: Shape<'a>) -> Result<Slot<'a>, Problem> {
        let field = card.origin.id.as_str();
        let path = match shape {
            Shape::Template => self.source.template_path(field).await?,
            _ => self.source.path(self.job.knowledge().stored_as(field)).await?,
        };
        let shape = match shape {
            Shape::Money(factor) if path.negated => Shape::Money(-factor),
            Shape::Plain if path.negated => Shape::Negated,
            other => other,
        };
        Ok(Slot::Read(Read { field, path, looked_up: card.looked_up.as_ref(), shape }))
    }
}

/// One call for each column that holds a key, as each analytic plan has its own.
async fn in_each_column(call: Call<'_>) -> Result<Vec<Call<'_>>, Problem> {
    let is_spread =
        |slot: &Slot| matches!(slot, Slot::Read(read) if call.source.table.further.contains_key(read.field));
    let Some((nth, Slot::Read(read))) = call.keys.iter().enumerate().find(|(_, slot)| is_spread(slot)) else {
        return Ok(vec![call]);
    };
    let mut calls = Vec::new();
    for path in call.source.paths(read.field).await? {
        let mut own = call.narrowed(Domain::leaf(&path.dotted(), "!=", false));
        own.keys.splice(nth..=nth, [Slot::Read(Read { path, ..read.clone() })]);
        calls.push(own);
    }
    Ok(calls)
}

/// The call for the rows whose amounts count as they stand, and one for those that the table's card corrects.
async fn corrected(call: Call<'_>) -> Result<Vec<Call<'_>>, Problem> {
    let source = call.source;
    let Some(card) = &source.table.corrected else { return Ok(vec![call]) };
    let irregular = Condition::All(card.conditions.clone());
    let correction = try_join_all(card.sign.iter().chain([&card.rate]).map(|field| source.path(field))).await?;
    let regular = call.narrowed(source.domain(&[irregular.clone().negated_if(true)]).await?);
    Ok(vec![regular, Call { correction, ..call.narrowed(source.domain(&[irregular]).await?) }])
}
