//! Compiles a Query into calls to Odoo, and makes them.
//!
//! | Step | Modules |
//! | --- | --- |
//! | break measures into aggregates | `columns`, `plan`, `figure`, `across` (windows and earlier periods), `balance` |
//! | say which rows each is over | `scope`, `selection`, `grain` (records or lines), `companies` |
//! | find them in Odoo | `source`, `domain`, `dates`, `members`, `trees` |
//! | fetch and combine | `fetch`, `call`, `frame`, `node` |
//! | shape the result | `totals`, `apart` (units and currencies), `zeros`, `list`, `ranking`, `report`, `basis` |

mod across;
mod apart;
mod balance;
mod basis;
mod call;
mod columns;
mod companies;
mod dates;
mod domain;
mod fetch;
mod figure;
mod frame;
mod grain;
mod list;
mod members;
mod node;
mod plan;
mod ranking;
mod report;
mod scope;
mod selection;
mod source;
mod totals;
mod trees;
mod zeros;

use jiff::civil::Date;

pub use source::{Path, Source};

use super::{Asker, Calendar, Companies, Company, Condition, Dates, Erp, Period, Problem, Query, QueryResult, Test};
use crate::knowledge::{Knowledge, Me, Subject};
use companies::Conversion;
use scope::Scope;

/// Rows in an answer whose question gave no number.
pub const PAGE: usize = 100;
/// The most rows that a question may ask for.
pub const MAX_ROWS: usize = 1000;
/// The most groups, records or ids that are combined in memory. Past it the answer is refused, never cut.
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
#[derive(Clone, Copy)]
struct Job<'a> {
    runner: Runner<'a>,
    query: &'a Query,
    subject: &'a Subject,
    companies: Companies<'a>,
    conversion: Option<&'a Conversion>,
    /// Only the values of this field are wanted, for another Query's condition.
    members_of: Option<&'a str>,
    /// How many rows are wanted, with the first `offset` of them, which are then left out.
    rows: usize,
    offset: usize,
    /// Whether a list's records beyond those are counted, which is one more call.
    counts_the_rest: bool,
}

impl<'a> Runner<'a> {
    pub async fn run(self, query: &Query) -> Result<QueryResult, Problem> {
        let rows = if query.limit_per.is_empty() { query.limit.unwrap_or(PAGE) } else { PAGE };
        self.window(query, 0, rows).await
    }

    /// So many of its rows, after the first `offset`.
    pub async fn window(self, query: &Query, offset: usize, rows: usize) -> Result<QueryResult, Problem> {
        self.stretch(query, offset, rows, true).await
    }

    /// The same for one who reads on to the end. A list's `total_rows` then only tells whether more follow.
    pub async fn next_window(self, query: &Query, offset: usize, rows: usize) -> Result<QueryResult, Problem> {
        self.stretch(query, offset, rows, false).await
    }

    async fn stretch(
        self,
        query: &Query,
        offset: usize,
        rows: usize,
        counts_the_rest: bool,
    ) -> Result<QueryResult, Problem> {
        query.check(self.knowledge)?;
        let job = Job { offset, counts_the_rest, ..self.job(query, offset + rows)? };
        // Boxed, as each kind of run is, since every future that awaits this one would grow by it.
        let conversion = Box::pin(job.find_rates()).await?;
        let job = Job { conversion: conversion.as_ref(), ..job };
        let result = match (job.run().await, &job.subject.fallback) {
            (Err(Problem::NoField(field) | Problem::NotStored(field)), Some(variant))
                if self.knowledge.variant(variant)?.swap.contains_key(&field) =>
            {
                let varied = Query { with: vec![variant.clone()], ..query.clone() };
                Job { query: &varied, ..job }.run().await
            }
            (result, _) => result,
        }?;
        match &result.basis.partial {
            Some(subject) if offset == 0 && job.would_mislead(subject, &result)? => {
                Err(Problem::PartialAccess(subject.clone()))
            }
            _ => Ok(result),
        }
    }

    fn job<'q>(self, query: &'q Query, rows: usize) -> Result<Job<'q>, Problem>
    where
        'a: 'q,
    {
        let (subject, companies) =
            (self.knowledge.subject(&query.of)?, self.asker.companies_named(query.company_read())?);
        Ok(Job {
            runner: self,
            query,
            subject,
            companies,
            conversion: None,
            members_of: None,
            rows,
            offset: 0,
            counts_the_rest: true,
        })
    }

    /// That of the asker's default company.
    pub fn calendar(self) -> Calendar {
        self.asker.calendar(&self.asker.company, self.today)
    }

    /// Whether the Query asks only for the asker's own records.
    pub fn is_own(self, query: &Query) -> bool {
        self.knowledge.subject(&query.of).is_ok_and(|subject| self.picks_own(subject, &query.conditions))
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

impl<'a> Job<'a> {
    async fn run(&self) -> Result<QueryResult, Problem> {
        match self.query.report(self.runner.knowledge) {
            Some((term, report)) => Box::pin(self.report(term, report)).await,
            None if self.query.is_list() => Box::pin(self.list()).await,
            None => Box::pin(self.totals()).await,
        }
    }

    fn knowledge(&self) -> &'a Knowledge {
        self.runner.knowledge
    }

    fn company(&self) -> &'a Company {
        self.companies.first(self.runner.asker)
    }

    fn calendar(&self) -> Calendar {
        self.runner.asker.calendar(self.company(), self.runner.today)
    }

    fn dates(&self, period: Option<&Period>) -> Result<Dates, Problem> {
        let period = period.unwrap_or(&Period::All);
        period.dates(self.calendar()).ok_or_else(|| Problem::invalid(format!("`{period}` holds no days")))
    }

    fn scope(&self) -> Scope<'a> {
        Scope::of(self.query, self.subject, self.companies)
    }

    /// Whether a result drawn from part of the records of `subject` would pass for a fact about other people.
    fn would_mislead(&self, subject: &str, result: &QueryResult) -> Result<bool, Problem> {
        let (k, query) = (self.knowledge(), self.query);
        let own = source::own_fields(k, k.subject(subject)?);
        let by_owner = query.by.iter().any(|by| own.iter().any(|field| by.is_field(field)));
        let mut parts = query.part.iter().chain(query.definitions.values().flat_map(|own| &own.conditions));
        let part_by_owner = parts.any(|condition| condition.fields().iter().any(|field| own.contains(field)));
        let several_owners = query.conditions.iter().any(|condition| match condition {
            Condition::Field(field, Test::OneOf(values)) => values.len() > 1 && own.contains(&field.as_str()),
            Condition::Field(field, Test::In(_)) => own.contains(&field.as_str()),
            _ => false,
        });
        let compares = query.share || query.limit.is_some() || query.looks_across_groups();
        Ok(result.basis.empty || part_by_owner || several_owners || (by_owner && compares))
    }
}
