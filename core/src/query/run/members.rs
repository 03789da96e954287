//! Conditions that another call settles first: subqueries, and tests on a record's lines or history.

use std::collections::HashMap;

use futures_util::FutureExt;
use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::domain::{Compiler, DEFINED, Polarity, negate};
use super::fetch::{Fetch, Tally};
use super::grain::Join;
use super::node::difference;
use super::selection::Selection;
use super::source::{Needs, Path};
use super::{Job, MAX_COMBINED};
use crate::knowledge::{Field, Kind};
use crate::query::erp::{BoxFuture, Domain, Storage};
use crate::query::{Bound, Cell, Comparison, Condition, Dates, Grouping, Measure, Problem, Query, QueryResult, Test};
use crate::query::{Threshold, Value};

/// The values that a field takes in a subquery.
pub(super) struct Members {
    pub values: Vec<Cell>,
    /// The subject of which some may be missing for want of rights.
    pub partial: Option<String>,
}

impl<'a> Job<'a> {
    /// Every row of a subquery, in the same companies unless it names its own.
    fn subquery<'s>(&'s self, query: &'s Query, field: Option<&'s str>) -> BoxFuture<'s, Result<QueryResult, Problem>> {
        async move {
            let rows = query.limit.filter(|_| query.limit_per.is_empty());
            let job = self.runner.job(query, rows.unwrap_or(MAX_COMBINED))?;
            let companies = if query.company.is_some() { job.companies } else { self.companies };
            let result = Job { companies, conversion: self.conversion, members_of: field, ..job }.run().await?;
            if rows.is_none() && result.total_rows > result.rows.len() { Err(Problem::TooLarge) } else { Ok(result) }
        }
        .boxed()
    }

    pub(super) async fn members(&self, field: &str, inner: &Query) -> Result<Members, Problem> {
        let (k, mut query) = (self.knowledge(), inner.clone());
        let field = inner.joined_on(field);
        let mut tables = k.tables_of(k.subject(&inner.of)?);
        let is_row = tables.any(|table| table.fields.get(field).is_some_and(|path| path == "id"));
        if !query.is_list() {
            query.by.extend(query.by.is_empty().then(|| Grouping::Field(field.to_owned())));
        } else if is_row || query.order.is_some() || query.limit.is_some() {
            query.show = vec![field.to_owned()];
        } else {
            (query.show, query.measures) = (Vec::new(), vec![Measure::Count]);
            query.by = vec![Grouping::Field(field.to_owned())];
        }
        let is_bare = inner.is_list() || inner.having.is_empty() && inner.limit.is_none();
        let result = self.subquery(&query, is_bare.then_some(field)).await?;
        let column = result.columns.iter().position(|column| column.field() == Some(field)).unwrap_or(0);
        let values = result.rows.into_iter().filter_map(|row| row.into_iter().nth(column));
        Ok(Members { values: values.filter(|cell| *cell != Cell::Empty).collect(), partial: result.basis.partial })
    }

    /// Replaces the record in `column` of each row with what `query` gives for it.
    pub(super) async fn look_up(&self, query: &Query, rows: &mut [Vec<Cell>], column: usize) -> Result<(), Problem> {
        let records =
            rows.iter().filter_map(|row| row.get(column)?.value()).filter_map(|value| Some((value.id()?, value)));
        let records: Vec<Value> = IndexMap::<_, _>::from_iter(records).into_values().collect();
        let (Some(key), false) = (query.by.first().and_then(Grouping::field), records.is_empty()) else {
            return Ok(());
        };
        let mut narrowed = query.clone();
        narrowed.conditions.push(Condition::equals(key, records));
        let result = self.subquery(&narrowed, None).await?;
        if let Some(subject) = result.basis.partial {
            return Err(Problem::PartialAccess(subject));
        }
        let found: HashMap<_, _> =
            result.rows.into_iter().filter_map(|mut row| Some((row.first()?.id()?, row.pop()?))).collect();
        for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
            *cell = cell.id().and_then(|id| found.get(&id)).cloned().unwrap_or(Cell::Empty);
        }
        Ok(())
    }

    /// One tally of each selected record, by its key.
    async fn of_each_record(
        &self,
        rows: &Selection<'a>,
        tally: Tally<'a>,
        having: Option<(Comparison, f64)>,
    ) -> Result<(Vec<(Cell, Cell)>, Option<String>), Problem> {
        let job = Job { members_of: Some(&rows.subject.key), ..*self };
        let fetch = Fetch::of(&job, rows, &[Grouping::Field(rows.subject.key.clone())], &[tally]).await?;
        let groups = fetch.all(&Vec::from_iter(having.map(|(is, value)| (0, is, value)))).await?;
        let pairs = groups.into_iter().filter_map(|(mut keys, mut values)| keys.pop().zip(values.pop()));
        Ok((pairs.collect(), fetch.coverage.partial))
    }
}

impl<'a> Compiler<'_, 'a> {
    /// The rows whose `field` is among a subquery's values.
    pub async fn among(
        &self,
        field: &Field,
        path: &Path,
        query: &Query,
        polarity: Polarity,
    ) -> Result<Domain, Problem> {
        if field.kind == Kind::Date {
            return self.within_intervals(path, query, polarity).await;
        }
        let members = self.within()?.0.members(&field.origin.id, query).await?;
        self.saw_part_of(members.partial, polarity)?;
        self.holding(&field.origin.id, path, &members.values).await
    }

    async fn holding(&self, field: &str, path: &Path, values: &[Cell]) -> Result<Domain, Problem> {
        let dotted = match values.first() {
            Some(Cell::Template(_)) => self.source.template_path(field).await?.dotted(),
            _ => path.dotted(),
        };
        let sent = |cell: &Cell| cell.id().map_or_else(|| json!(cell.name()), Json::from);
        Ok(Domain::leaf(&dotted, "in", Vec::from_iter(values.iter().map(sent))))
    }

    /// The rows whose `key` is among `members`, or with a negated stance is not.
    async fn picking(&self, key: &str, members: Members, polarity: Polarity) -> Result<Domain, Problem> {
        self.saw_part_of(members.partial, polarity)?;
        let path = self.source.path(key).await?;
        let domain = self.holding(key, &path, &members.values).await?;
        Ok(if polarity.negated { negate(domain, &path, &Test::OneOf(Vec::new())) } else { domain })
    }

    /// The records that pass a test as a whole.
    pub async fn lifted(&self, field: &Field, test: &Test, polarity: Polarity) -> Result<Domain, Problem> {
        let (job, selection) = self.within()?;
        let (k, mut rows) = (job.knowledge(), selection.without_lines(job.knowledge()));
        let field = k.field(&field.origin.id)?;
        let id = field.origin.id.as_str();
        let (passing, partial) = match test {
            Test::Against(is, other) => {
                let each = |field| job.of_each_record(&rows, Tally::of_record(field), None);
                let ((left, partial), (right, _)) = futures_util::try_join!(each(field), each(k.field(other)?))?;
                let right: HashMap<_, _> = right.into_iter().map(|(key, value)| (key.identity(), value)).collect();
                let passes = |(key, value): &(Cell, Cell)| {
                    right
                        .get(&key.identity())
                        .and_then(|other| difference(value, other))
                        .is_some_and(|by| is.holds(by, 0.0))
                };
                (left.into_iter().filter(passes).collect(), partial)
            }
            Test::Compare(is, value) if !field.per_record && k.is_line_field(selection.subject, id) => {
                // A quantity is of the product named; an amount is of the whole record.
                let picks_lines = |c: &&Condition| matches!(c, Condition::Field(own, Test::OneOf(_)) if k.is_line_field(selection.subject, own));
                rows.asked
                    .extend(selection.asked.iter().filter(picks_lines).filter(|_| field.kind == Kind::Number).cloned());
                let (mut sums, partial) = job.of_each_record(&rows, Tally::Sum(id), Some((*is, *value))).await?;
                sums.retain(|(_, sum)| sum.number().is_some_and(|sum| is.holds(sum, *value)));
                (sums, partial)
            }
            _ => {
                if polarity.trusted { &mut rows.defined } else { &mut rows.asked }
                    .push(Condition::Field(id.to_owned(), test.clone()));
                job.of_each_record(&rows, Tally::Rows, None).await?
            }
        };
        // The subquery reads the very records that this one does, so it misses none of them.
        self.saw_part_of(partial, DEFINED)?;
        let members = Members { values: Vec::from_iter(passing.into_iter().map(|(key, _)| key)), partial: None };
        self.picking(&selection.subject.key, members, polarity).await
    }

    /// A test on a field that a Query of its own gives for each record.
    pub async fn looked_up(
        &self,
        field: &Field,
        query: &Query,
        test: &Test,
        polarity: Polarity,
    ) -> Result<Domain, Problem> {
        let (job, mut query) = (self.within()?.0, query.clone());
        let bound = match test {
            Test::During(period) => Some(Bound::During(period.clone())),
            Test::Compare(is, value) => Some(Bound::Compare(*is, Measure::Number(*value))),
            Test::Empty => None,
            _ => return Err(Problem::invalid(format!("test `{}` with during, above or below", field.origin.id))),
        };
        let polarity = Polarity { negated: polarity.negated != bound.is_none(), ..polarity };
        let measure = query.measures.first().cloned();
        query.having.extend(measure.zip(bound).map(|(measure, bound)| Threshold { measure, bound }));
        let key = job.knowledge().stored_as(&field.origin.id);
        let members = job.members(key, &query).await?;
        // One person's records do not tell when a customer first bought.
        self.saw_part_of(members.partial.clone(), Polarity { negated: true, ..polarity })?;
        self.picking(key, members, polarity).await
    }

    /// The records that have such a row, or have none.
    pub async fn join(&self, join: &Join<'a>) -> Result<Domain, Problem> {
        let (job, key) = (self.within()?.0, &join.rows.subject.key);
        let (k, polarity) = (job.knowledge(), Polarity { negated: join.negated, ..DEFINED });
        let link = k.table(&join.source.table)?.listed_in.as_ref();
        if let Some(link) = link.filter(|_| job.runner.erp.filters_by_related_rows()) {
            let needs = Needs { fields: join.rows.fields(k), ..Needs::default() };
            let source = job.source(join.rows.subject, &needs).await?.across(self.source.companies);
            let (inner, _) = Box::pin(source.selected(job, &join.rows, &[])).await?;
            let path = self.source.path(key).await?;
            let dotted =
                if path.end.storage == Storage::Itself { link.clone() } else { format!("{}.{link}", path.dotted()) };
            let has = Domain::Has(dotted, Box::new(inner));
            return Ok(if join.negated { Domain::Not(Box::new(has)) } else { has });
        }
        let (found, _) = Box::pin(job.of_each_record(&join.rows, Tally::Rows, None)).await?;
        self.picking(key, Members { values: found.into_iter().map(|(key, _)| key).collect(), partial: None }, polarity)
            .await
    }

    /// The rows whose date lies between the last two fields of a row of the list that agrees with them in the others.
    async fn within_intervals(&self, path: &Path, list: &Query, polarity: Polarity) -> Result<Domain, Problem> {
        let (job, selection) = self.within()?;
        let (matched, mut list) = (&list.show[..list.show.len().saturating_sub(2)], list.clone());
        let is_on_matched = |c: &&Condition| {
            c.leaves().iter().all(|leaf| matches!(leaf, Condition::Field(field, _) if matched.contains(field)))
        };
        list.conditions.extend(selection.asked.iter().filter(is_on_matched).cloned());
        let result = job.subquery(&list, None).await?;
        self.saw_part_of(result.basis.partial, polarity)?;
        let column = |field: &String| result.columns.iter().position(|column| column.field() == Some(field));
        let columns: Option<Vec<_>> = list.show.iter().map(column).collect();
        // Most rows differ only in the first field, so those are asked for together.
        let mut alike: IndexMap<String, (Vec<Cell>, Vec<Cell>)> = IndexMap::new();
        for row in &result.rows {
            let cells: Vec<_> = columns.iter().flatten().filter_map(|column| row.get(*column).cloned()).collect();
            if let [first, rest @ ..] = &cells[..] {
                let same = Vec::from_iter(rest.iter().map(Cell::identity)).join(" ");
                alike.entry(same).or_insert_with(|| (Vec::new(), rest.to_vec())).0.push(first.clone());
            }
        }
        let mut any = Vec::new();
        for (firsts, rest) in alike.into_values() {
            let [others @ .., from, to] = &rest[..] else { continue };
            let mut all = vec![self.during(path, Dates { from: from.day(), to: to.day() })?];
            for (field, values) in matched.iter().zip(std::iter::once(&firsts[..]).chain(others.chunks(1))) {
                all.push(self.holding(field, &self.source.path(field).await?, values).await?);
            }
            any.push(Domain::All(all));
        }
        Ok(Domain::Any(any))
    }
}
