//! One call for the groups of one table. Where Odoo cannot group as asked, it groups more finely or sends the records,
//! and the caller merges them.

use jiff::civil::Date;

use super::dates::has_a_time_of_day;
use super::fetch::Tally;
use super::source::{Path, Source};
use super::{Job, MAX_COMBINED};
use crate::query::erp::{Aggregate, Domain, ErpError, Group, Key, LiveField, Rows, Search, Storage};
use crate::query::{Cell, Comparison, DatePart, Problem, Query, Record, Unit, days_between};

#[derive(Clone)]
pub(super) struct Call<'a> {
    pub source: Source<'a>,
    pub rows: Rows<'a>,
    pub keys: Vec<Slot<'a>>,
    pub tallies: Vec<(Tally<'a>, Slot<'a>)>,
    /// The day that days overdue count to.
    pub today: Date,
    /// For rows whose amounts Odoo does not hold as they count: the fields that give the sign, and then the rate.
    pub correction: Vec<Path>,
}

/// Where a key or a tally comes from.
#[derive(Clone, PartialEq)]
pub(super) enum Slot<'a> {
    Fixed(Cell),
    Read(Read<'a>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Read<'a> {
    pub field: &'a str,
    pub path: Path,
    /// What gives the field's value for the record at the end of the path.
    pub looked_up: Option<&'a Query>,
    pub shape: Shape<'a>,
}

/// What is made of the value that was read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape<'a> {
    Plain,
    /// An amount, times this.
    Money(f64),
    Negated,
    Template,
    /// A record whose name is not needed.
    Id,
    Unit(Unit),
    Part(DatePart),
    DaysSince,
    /// The days since, in ranges with these upper bounds.
    Ages(&'a [i32]),
}

impl<'a> Slot<'a> {
    fn read(&self) -> Option<&Read<'a>> {
        if let Self::Read(read) = self { Some(read) } else { None }
    }
}

impl Read<'_> {
    /// What a number that Odoo sends is multiplied by.
    fn factor(&self) -> f64 {
        match self.shape {
            Shape::Money(factor) => factor,
            Shape::Negated => -1.0,
            _ => 1.0,
        }
    }

    fn is_many(&self) -> bool {
        matches!(self.path.end.storage, Storage::Many(_))
    }

    /// Whether Odoo can aggregate it where it stands.
    fn is_a_column(&self) -> bool {
        self.path.is_direct() && self.looked_up.is_none() && self.shape != Shape::DaysSince
    }
}

impl<'a> Call<'a> {
    pub fn narrowed(&self, domain: Domain) -> Self {
        let mut narrowed = self.clone();
        narrowed.rows.domain = Domain::All(vec![narrowed.rows.domain, domain]);
        narrowed
    }

    fn read_keys(&self) -> impl Iterator<Item = &Read<'a>> {
        self.keys.iter().filter_map(Slot::read)
    }

    fn read_tallies(&self) -> impl Iterator<Item = (Tally<'a>, &Read<'a>)> {
        self.tallies.iter().filter_map(|(tally, slot)| Some((*tally, slot.read()?)))
    }

    /// What Odoo groups by. Unless that is the whole path, the rest of it is read afterwards.
    fn key(&self, read: &Read) -> Key {
        let path = &read.path;
        if !path.is_direct() && !(self.source.runner.erp.groups_richly() && path.hops().all(|hop| hop.stored)) {
            return Key { path: path.first().name.clone(), field: path.first().clone(), grain: None };
        }
        // Odoo has no half-years or fiscal years, and starts its weeks on the day that the user's language does.
        let grain = match read.shape {
            _ if read.looked_up.is_some() => None,
            Shape::Unit(Unit::Half) => Some(Unit::Quarter),
            Shape::Unit(Unit::Week | Unit::FiscalYear) | Shape::Ages(_) | Shape::DaysSince => Some(Unit::Day),
            Shape::Unit(unit) => Some(unit),
            Shape::Part(DatePart::Hour) => Some(Unit::Hour),
            Shape::Part(DatePart::MonthOfYear) => Some(Unit::Month),
            Shape::Part(_) => Some(Unit::Day),
            _ => None,
        };
        Key { path: path.dotted(), field: path.end.clone(), grain }
    }

    /// Whether the records themselves must be fetched.
    fn scans(&self) -> bool {
        !self.correction.is_empty()
            || self.read_keys().any(|read| read.path.end.storage == Storage::Itself)
            || self.read_tallies().any(|(tally, read)| !tally.is_distinct() && !read.is_a_column())
    }

    /// Whether each of Odoo's groups is one of those wanted.
    pub fn is_as_wanted(&self) -> bool {
        let as_sent = |read: &Read| {
            let key = self.key(read);
            let whole = key.grain.is_none_or(|grain| read.shape == Shape::Unit(grain));
            whole && key.path == read.path.dotted() && read.looked_up.is_none()
        };
        // Odoo's classic call drops an aggregate of a field that it groups by.
        let is_dropped =
            |read: &Read| !self.source.runner.erp.groups_richly() && self.read_keys().any(|key| key.path == read.path);
        let countable = |read: &Read| {
            read.is_a_column()
                && !is_dropped(read)
                && read.path.end.stored
                && !read.is_many()
                && self.key(read).grain.is_none_or(|grain| grain == Unit::Day && read.path.end.storage == Storage::Date)
        };
        !self.scans()
            && self.read_keys().all(as_sent)
            && self.read_tallies().all(|(tally, read)| !tally.is_distinct() || countable(read))
    }

    /// A field that Odoo does not store. Some versions can use it all the same, but never order by it.
    pub fn computed(&self) -> Option<&'a str> {
        // A tally is likelier to be at fault than a key, which may just be inherited.
        let mut reads = self.read_tallies().map(|(_, read)| read).chain(self.read_keys());
        reads.find(|read| !self.key(read).field.stored).map(|read| read.field)
    }

    /// Whether a record can be in several groups, as a task is under each of its assignees.
    pub fn overlaps(&self) -> bool {
        self.read_keys().any(Read::is_many)
    }

    /// Whether counting the values of one tally would count a record once for each of its links in the others.
    pub fn would_double(&self) -> bool {
        self.tallies.len() > 1 && self.read_tallies().any(|(_, read)| read.is_many())
    }

    /// With `by_value`, the values of each distinct count are keys. Gives the request, and where each slot is in its rows.
    fn request(&self, by_value: bool, limit: usize) -> (Group<'a>, Vec<Option<usize>>) {
        let (mut keys, mut aggregates, mut places) = (Vec::new(), Vec::new(), Vec::new());
        let mut key_of = |slot: &Slot| {
            let key = self.key(slot.read()?);
            Some(keys.iter().position(|known| *known == key).unwrap_or_else(|| {
                keys.push(key);
                keys.len() - 1
            }))
        };
        places.extend(self.keys.iter().map(&mut key_of).map(|place| (false, place)));
        for (tally, slot) in &self.tallies {
            let aggregate = match (tally, slot.read()) {
                (_, Some(_)) if by_value && tally.is_distinct() => {
                    places.push((false, key_of(slot)));
                    continue;
                }
                (_, None) => Aggregate::Count,
                (Tally::Sum(_), Some(read)) => Aggregate::Sum(read.path.end.clone()),
                (Tally::Min(_) | Tally::Max(_), Some(read)) => {
                    match matches!(tally, Tally::Min(_)) == (read.factor() > 0.0) {
                        true => Aggregate::Min(read.path.end.clone()),
                        false => Aggregate::Max(read.path.end.clone()),
                    }
                }
                (_, Some(read)) => Aggregate::Distinct(read.path.end.clone()),
            };
            places.push((true, Some(aggregates.len())));
            aggregates.push(aggregate);
        }
        let places =
            places.into_iter().map(|(after_keys, place)| Some(place? + if after_keys { keys.len() } else { 0 }));
        let places = places.collect();
        aggregates.extend(aggregates.is_empty().then_some(Aggregate::Count));
        (Group { rows: self.rows.clone(), keys, aggregates, having: Vec::new(), order: None, limit }, places)
    }

    fn factor_of(&self, tally: usize) -> f64 {
        self.tallies.get(tally).and_then(|(_, slot)| slot.read()).map_or(1.0, Read::factor)
    }

    /// A cell for each key and then each tally. `having` is by index of tally, and only spares Odoo the sending.
    pub async fn all(
        &self,
        job: &Job<'a>,
        by_value: bool,
        having: &[(usize, Comparison, f64)],
    ) -> Result<Vec<Vec<Cell>>, Problem> {
        if self.scans() {
            return self.scan(job).await;
        }
        let (mut request, places) = self.request(by_value, MAX_COMBINED + 1);
        for (tally, is, value) in having {
            let factor = self.factor_of(*tally);
            request.having.push((*tally, if factor < 0.0 { is.mirrored() } else { *is }, value / factor));
        }
        match (self.source.runner.erp.group(&request).await, self.computed()) {
            (Ok(rows), _) if rows.len() > MAX_COMBINED => Err(Problem::TooLarge),
            (Ok(rows), _) => self.placed(job, rows, &places, request.keys.len()).await,
            (Err(ErpError::Rejected(_)), Some(field)) if by_value || !self.has_distinct() => match self.scan(job).await
            {
                Err(Problem::TooLarge) => Err(Problem::NotStored(field.to_owned())),
                scanned => scanned,
            },
            (Err(error), _) => Err(error.into()),
        }
    }

    fn has_distinct(&self) -> bool {
        self.read_tallies().any(|(tally, _)| tally.is_distinct())
    }

    /// The first `limit` groups by one tally, and how many values the first key has in all.
    pub async fn top(
        &self,
        job: &Job<'a>,
        (tally, descending): (usize, bool),
        limit: usize,
    ) -> Result<(Vec<Vec<Cell>>, usize), Problem> {
        let (erp, (mut request, places)) = (self.source.runner.erp, self.request(false, limit + 1));
        request.order = Some((tally, descending == (self.factor_of(tally) > 0.0)));
        let rows = erp.group(&request).await?;
        let (mut total, keys) = (rows.len(), request.keys.len());
        if let Some(key) = request.keys.first().cloned().filter(|_| total > limit) {
            let counted = if key.path.contains('.') || key.grain.is_some() || self.overlaps() {
                erp.count_groups(&Group { keys: vec![key], order: None, limit: MAX_COMBINED, ..request }).await?
            } else {
                let aggregates = vec![Aggregate::Distinct(key.field)];
                let counted = erp.group(&Group { keys: Vec::new(), aggregates, order: None, ..request }).await?;
                let distinct = counted.first().and_then(|row| row.first()?.number()).unwrap_or(0.0) as usize;
                distinct + usize::from(rows.iter().any(|row| row.first() == Some(&Cell::Empty)))
            };
            total = total.max(counted);
        }
        Ok((self.placed(job, rows, &places, keys).await?, total))
    }

    fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        self.keys.iter().chain(self.tallies.iter().map(|(_, slot)| slot))
    }

    /// Odoo's groups with a cell for each slot. Its first `keys` columns are keys.
    async fn placed(
        &self,
        job: &Job<'a>,
        sent: Vec<Vec<Cell>>,
        places: &[Option<usize>],
        keys: usize,
    ) -> Result<Vec<Vec<Cell>>, Problem> {
        let cell = |row: &[Cell], (slot, place): (&Slot, &Option<usize>)| match (slot, place.and_then(|at| row.get(at)))
        {
            (_, Some(cell)) | (Slot::Fixed(cell), None) => cell.clone(),
            (Slot::Read(_), None) => Cell::Empty,
        };
        let place = |row: Vec<Cell>| self.slots().zip(places).map(|slot| cell(&row, slot)).collect();
        let mut rows: Vec<Vec<Cell>> = sent.into_iter().map(place).collect();
        for (column, (slot, place)) in self.slots().zip(places).enumerate() {
            let Some(read) = slot.read() else { continue };
            if place.is_some_and(|place| place < keys) && self.key(read).path != read.path.dotted() {
                self.source.follow(&read.path, &mut rows, column).await?;
            }
            self.finish(job, read, &mut rows, column).await?;
        }
        Ok(rows)
    }

    /// Each record as a group of its own.
    async fn scan(&self, job: &Job<'a>) -> Result<Vec<Vec<Cell>>, Problem> {
        let reads = || self.slots().filter_map(Slot::read);
        if let Some(many) = reads().find(|read| read.is_many()) {
            return Err(Problem::NotStored(many.field.to_owned()));
        }
        let column = |read: &Read| match (read.shape, &read.path.end.storage) {
            (Shape::Id, Storage::Itself) => LiveField::id(),
            _ => read.path.first().clone(),
        };
        let corrections = self.correction.iter().map(|path| path.first().clone());
        let columns = reads().map(column).chain(corrections).chain([LiveField::id()]).collect();
        let (order, limit) = (Some(("id".to_owned(), false)), MAX_COMBINED + 1);
        let mut rows =
            self.source.runner.erp.search(&Search { rows: self.rows.clone(), columns, order, limit }).await?;
        if rows.len() > MAX_COMBINED {
            return Err(Problem::TooLarge);
        }
        for (column, path) in reads().map(|read| &read.path).chain(&self.correction).enumerate() {
            self.source.follow(path, &mut rows, column).await?;
        }
        for row in rows.iter_mut().filter(|_| !self.correction.is_empty()) {
            let (cells, correction) = row.split_at_mut(reads().count());
            let numbers: Vec<_> =
                correction.iter().take(self.correction.len()).map(|cell| cell.number().unwrap_or(0.0)).collect();
            let Some((rate, signs)) = numbers.split_last() else { continue };
            let factor = signs.iter().product::<f64>().signum() / if *rate > 0.0 { *rate } else { 1.0 };
            for (cell, _) in cells.iter_mut().zip(reads()).filter(|(_, read)| matches!(read.shape, Shape::Money(_))) {
                *cell = Cell::Number(cell.number().unwrap_or(0.0).abs() * factor);
            }
        }
        for (column, read) in reads().enumerate() {
            self.finish(job, read, &mut rows, column).await?;
        }
        let place = |row: Vec<Cell>| {
            let mut read = row.into_iter();
            let cell = |slot: &Slot| if let Slot::Fixed(cell) = slot { Some(cell.clone()) } else { read.next() };
            self.slots().filter_map(cell).collect()
        };
        Ok(rows.into_iter().map(place).collect())
    }

    /// Looks up and shapes one column.
    async fn finish(
        &self,
        job: &Job<'a>,
        read: &Read<'a>,
        rows: &mut [Vec<Cell>],
        column: usize,
    ) -> Result<(), Problem> {
        if let Some(query) = read.looked_up {
            job.look_up(query, rows, column).await?;
        } else if read.shape == Shape::Part(DatePart::Hour) {
            has_a_time_of_day(&read.path)?;
        }
        let is_counted = self.tallies.iter().any(|(tally, slot)| tally.is_distinct() && slot.read() == Some(read));
        for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
            let age = |day| days_between(day, self.today);
            *cell = match (read.shape, &*cell, cell.day()) {
                (Shape::Money(_) | Shape::Negated, Cell::Number(number), _) if !is_counted => {
                    Cell::Number(number * read.factor() + 0.0)
                }
                (Shape::Template, Cell::Record(record), _) => Cell::Template(record.clone()),
                (Shape::Id, Cell::Number(id), _) if read.path.end.storage == Storage::Itself => {
                    Cell::Record(Record { id: *id as i64, name: String::new() })
                }
                (Shape::Unit(unit), _, Some(day)) => Cell::Date(unit, job.calendar().start(unit, day)),
                (Shape::Part(part), Cell::Moment(moment), _) => Cell::Part(part, part.of(*moment)),
                (Shape::Part(part), _, Some(day)) => Cell::Part(part, part.of(day.into())),
                (Shape::DaysSince, _, Some(day)) => Cell::Number(age(day) as f64),
                (Shape::Ages(bounds), _, Some(day)) => {
                    let (passed, ahead): (Vec<i32>, Vec<i32>) =
                        bounds.iter().partition(|bound| age(day) > i64::from(**bound));
                    Cell::Days(passed.into_iter().max(), ahead.into_iter().min())
                }
                _ => continue,
            };
        }
        Ok(())
    }
}
