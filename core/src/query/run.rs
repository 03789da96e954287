//! Runs a Query, and withholds answers that only the asker's limited rights would produce.

use futures_util::FutureExt;
use jiff::civil::Date;

use super::erp::BoxFuture;
use super::selection::Selection;
use super::{Asker, Cell, Company, Condition, Erp, Grouping, Measure, Outcome, Problem, Query, Test, Value};
use crate::knowledge::{Knowledge, Me, Subject};

/// Rows in an answer whose question gave no number.
pub const PAGE: usize = 100;
/// The most rows that a question may ask for.
pub const MAX_ROWS: usize = 1000;
/// The most groups or ids that are combined in memory. Past it the answer is refused, never cut.
pub const MAX_COMBINED: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub knowledge: &'a Knowledge,
    pub erp: &'a dyn Erp,
    pub asker: &'a Asker,
    /// In the asker's zone.
    pub today: Date,
}

/// One Query on its way through the compiler.
pub(super) struct Job<'a> {
    pub runner: Runner<'a>,
    pub query: &'a Query,
    pub subject: &'a Subject,
    pub company: &'a Company,
    /// How many rows are wanted, with the first `offset` of them, which are then left out.
    pub rows: usize,
    pub offset: usize,
}

impl<'a> Runner<'a> {
    pub async fn run(self, query: &Query) -> Result<Outcome, Problem> {
        self.window(query, 0, query.limit.unwrap_or(PAGE)).await
    }

    /// So many of its rows, after the first `offset`.
    pub async fn window(self, query: &Query, offset: usize, rows: usize) -> Result<Outcome, Problem> {
        query.check(self.knowledge)?;
        let job = Job { offset, ..self.job(query, offset + rows)? };
        let outcome = match (job.run().await, &job.subject.fallback) {
            (Err(Problem::NoField(field) | Problem::NotStored(field)), Some(variant))
                if self.knowledge.variant(variant)?.swap.contains_key(&field) =>
            {
                let varied = Query { with: vec![variant.clone()], ..query.clone() };
                Job { query: &varied, ..job }.run().await
            }
            (outcome, _) => outcome,
        }?;
        if outcome.basis.partial && offset == 0 && job.would_mislead(&outcome) {
            return Err(Problem::OutOfSight(query.of.clone()));
        }
        Ok(outcome)
    }

    fn job<'q>(self, query: &'q Query, rows: usize) -> Result<Job<'q>, Problem>
    where
        'a: 'q,
    {
        let subject = self.knowledge.subject(&query.of)?;
        let company = self.asker.company_named(query.company.as_deref())?;
        Ok(Job { runner: self, query, subject, company, rows, offset: 0 })
    }

    /// Whether the Query asks only for the asker's own records.
    pub fn is_own(self, query: &Query) -> bool {
        self.job(query, 0).is_ok_and(|job| job.is_own())
    }

    /// Refuses what belongs to an area that the site has not enabled.
    pub fn admit(&self, area: Option<&str>) -> Result<(), Problem> {
        match area {
            Some(area) if !self.asker.areas.contains(area) => Err(Problem::AreaOff(area.to_owned())),
            _ => Ok(()),
        }
    }

    /// The record id that "me" stands for in `field`.
    pub fn me(&self, field: &str) -> Result<i64, Problem> {
        match self.knowledge.field(field)?.me {
            Some(Me::Employee) => self.asker.employee.as_ref().map(|me| me.id).ok_or(Problem::NoEmployee),
            _ => Ok(self.asker.user.id),
        }
    }
}

/// The values that a field takes in a subquery.
pub(super) struct Members {
    pub values: Vec<Cell>,
    /// Some may be missing for want of rights.
    pub partial: bool,
}

impl Job<'_> {
    async fn run(&self) -> Result<Outcome, Problem> {
        let mut outcome = if self.query.is_list() { self.list().await } else { self.totals().await }?;
        outcome.basis.partial &= !self.is_own();
        Ok(outcome)
    }

    pub(super) fn members<'s>(&'s self, field: &'s str, inner: &'s Query) -> BoxFuture<'s, Result<Members, Problem>> {
        async move {
            let k = self.runner.knowledge;
            let subject = k.subject(&inner.of)?;
            let mut query = Query { company: Some(self.company.name.clone()), ..inner.clone() };
            let is_row = k.tables_of(subject).any(|table| table.fields.get(field).is_some_and(|path| path == "id"));
            if query.is_list() && (is_row || query.order.is_some() || !query.show.is_empty()) {
                query.show = vec![field.to_owned()];
            } else {
                query.by = vec![Grouping::Field(field.to_owned())];
                if query.is_list() {
                    query.measures = vec![Measure::Count];
                }
            }
            let job = self.runner.job(&query, query.limit.unwrap_or(MAX_COMBINED))?;
            let outcome = job.run().await?;
            if query.limit.is_none() && outcome.total_rows > outcome.rows.len() {
                return Err(Problem::TooLarge);
            }
            let column = outcome.columns.iter().position(|column| column.field() == Some(field)).unwrap_or(0);
            let values = outcome.rows.into_iter().filter_map(|row| row.into_iter().nth(column));
            let partial = outcome.basis.partial;
            Ok(Members { values: values.filter(|cell| *cell != Cell::Empty).collect(), partial })
        }
        .boxed()
    }

    pub(super) fn selection(&self) -> Result<Selection<'_>, Problem> {
        Selection::new(self, self.subject, None, &[], self.query.when.as_ref())
    }

    /// The fields through which the subject's sources limit what people see.
    fn own_fields(&self) -> Vec<&str> {
        let k = self.runner.knowledge;
        let sight = |source| super::source::sight(k, source);
        self.subject.sources.iter().filter_map(|source| sight(source)?.own.as_deref()).collect()
    }

    /// Whether the Query asks only for the asker's own records, all of which the asker sees.
    fn is_own(&self) -> bool {
        let own = self.own_fields();
        self.query.conditions.iter().any(|condition| match condition {
            Condition::Field(field, Test::OneOf(values)) if own.contains(&field.as_str()) => match &values[..] {
                [Value::Me] => true,
                [Value::Record(record)] => self.runner.me(field).is_ok_and(|me| me == record.id),
                _ => false,
            },
            _ => false,
        })
    }

    /// Whether a result drawn from part of the records would pass for a fact about other people.
    fn would_mislead(&self, outcome: &Outcome) -> bool {
        let (query, own) = (self.query, self.own_fields());
        let by_owner = query.by.iter().any(|by| matches!(by, Grouping::Field(field) if own.contains(&field.as_str())));
        let part_by_owner = query.part.iter().flat_map(Condition::fields).any(|field| own.contains(&field));
        let several_owners = query.conditions.iter().any(|condition| {
            matches!(condition, Condition::Field(field, Test::OneOf(values)) if values.len() > 1 && own.contains(&field.as_str()))
        });
        outcome.basis.empty || part_by_owner || several_owners || (by_owner && (query.share || query.limit.is_some()))
    }
}
